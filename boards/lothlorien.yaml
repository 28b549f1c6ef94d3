format: 1
title: Lothlórien
number: 15
minutes: 75
emblem: leaf
story: >-
  Eight come out of Moria, grieving and footsore, and Moria comes out after
  them. The Golden Wood is just ahead, and it is not as empty as it looks.
size: [48, 48]

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins, wargear: [sting, mithril-coat]}
      - {id: sam, profile: samwise-gamgee}
      - {id: merry, profile: meriadoc-brandybuck}
      - {id: pippin, profile: peregrin-took}
      - {id: aragorn, profile: aragorn-strider, wargear: [bow]}
      - {id: legolas, profile: legolas-greenleaf}
      - {id: gimli, profile: gimli}
      - {id: boromir, profile: boromir-of-gondor, wargear: [shield]}
      - {id: haldir, profile: haldir, wargear: [elf-bow]}
      - {id: elf, profile: wood-elf-warrior, count: 6, wargear: [elf-bow]}
    goals:
      - {text: Get Frodo and three more out east,
         escape: &eight [frodo, sam, merry, pippin, aragorn, legolas, gimli, boromir]}
      - {text: Keep Frodo alive, guard: frodo}
  evil:
    models:
      - {id: captain, profile: moria-goblin-captain, count: 2}
      - {id: shield, profile: moria-goblin-warrior, count: 8, wargear: [shield]}
      - {id: spear, profile: moria-goblin-warrior, count: 8, wargear: [spear]}
      - {id: archer, profile: moria-goblin-warrior, count: 8, wargear: [orc-bow]}
      - {id: chieftain, profile: wild-warg-chieftain}
      - {id: warg, profile: wild-warg, count: 18}
    goals:
      - {text: Slay Frodo, slay: frodo}
      - {text: Or slay four of the Fellowship, slay: *eight}

deployment:
  - {models: *eight, zone: {rect: [12, 0, 18, 48]},
     near: [[17.5, 24.5], [17.5, 23.5], [17.5, 25.5], [17.5, 22.5], [16.4, 24.5], [16.4, 25.6],
            [16.4, 23.4], [16.4, 22.3]]}
  - {models: [captain, shield, spear, archer], zone: {rect: [0, 0, 6, 48]}, near: [[5.5, 24]]}

rules:
  - {rule: exit, models: *eight, edge: east}
  - {rule: hidden, models: [haldir, elf], markers_in: {rect: [24, 0, 48, 48]},
     markers_at: [[28, 12], [28, 24], [28, 36], [41, 12], [41, 24], [41, 36]],
     sprung_by: {rect: [36, 0, 48, 48]}}
  - {rule: ban, title: Weary from the Chase, models: good, heroic_actions: [march]}
  - {rule: waves, title: The Wargs, models: [chieftain, warg], edges: [north, east, south, west],
     priority_picks_edge: true}

options: [unknown-forest, haunted-forest, spider-infested-forest, guarded-forest, wrathful-forest,
  haven-forest]

victory:
  - {winner: good, escaped: *eight, at_least: 4, including: frodo,
     reason: The Fellowship is safe in the Golden Wood}
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: evil, slain: *eight, at_least: 4, reason: Four of the Fellowship have fallen}

look:
  ground: golden-wood
  light: golden
  mist: 0.1
  dapple: 0.45
  sunbeams: 0.7
  seed: 15
  lamps:
    - {kind: elf-lamp, at: [38, 21.2]}
    - {kind: elf-lamp, at: [43, 20.8]}
    - {kind: elf-lamp, at: [46.8, 25]}
    - {kind: elf-lamp, at: [41.4, 39.6]}
    - {kind: elf-lamp, at: [39.4, 8.4]}
  patches:
    - {kind: elanor, at: [23, 30], radius: 1.6}
    - {kind: elanor, at: [43, 19], radius: 1.8}
    - {kind: elanor, at: [39, 36], radius: 2.2}
    - {kind: elanor, at: [38, 33], radius: 1.8}
    - {kind: elanor, at: [30, 40], radius: 1.8}
    - {kind: elanor, at: [43, 12], radius: 2.2}
    - {kind: elanor, at: [30, 7], radius: 1.8}
    - {kind: elanor, at: [25, 43], radius: 2}
    - {kind: elanor, at: [39, 7], radius: 1.3}
    - {kind: elanor, at: [18, 20], radius: 1.7}
    - {kind: elanor, at: [23, 5], radius: 1.9}
    - {kind: elanor, at: [30, 41], radius: 1.2}
    - {kind: elanor, at: [33, 15], radius: 2.1}
    - {kind: elanor, at: [18, 30], radius: 2.1}
    - {kind: elanor, at: [30, 40], radius: 1.6}
    - {kind: elanor, at: [41, 35], radius: 1.6}
    - {kind: elanor, at: [42, 29], radius: 1.7}
    - {kind: elanor, at: [33, 23], radius: 1.8}
    - {kind: ferns, at: [18, 20], radius: 2}
    - {kind: ferns, at: [22, 45], radius: 1.8}
    - {kind: ferns, at: [21, 13], radius: 1.4}
    - {kind: ferns, at: [16, 11], radius: 1.5}
    - {kind: ferns, at: [16, 13], radius: 1.5}
    - {kind: stones, at: [3, 17], radius: 2}
    - {kind: stones, at: [3, 38], radius: 2}
    - {kind: stones, at: [2.6, 28], radius: 1.6}

terrain:
  - {kind: deep-water, name: The Nimrodel, rect: [6, 26, 12, 48]}
  - {kind: ford, id: ford, name: The ford, going: shallow-water, rect: [6, 22, 12, 26]}
  - {kind: deep-water, name: The Nimrodel, rect: [6, 0, 12, 22]}
  - {kind: road, line: {width: 1.7, points: [[-1, 24.4], [6, 24]]}}
  - {kind: road, line: {width: 1.7, points: [[12, 24], [17, 24.4], [22, 23.4], [28, 21.6],
     [33, 19.6], [38, 19.8], [43, 22.4], [49, 23.4]]}}
  # Three lines of rocks
  - {kind: rock, polygon: [[33.2, 37.6], [33.4, 39.4], [32.4, 41.3], [31.5, 40.6], [31.4, 39.1],
     [32.5, 37.4]]}
  - {kind: rock, polygon: [[34.9, 31.2], [34.9, 32.3], [34.1, 34.2], [33.4, 34.1], [33.4, 32],
     [34, 30.9]]}
  - {kind: rock, polygon: [[36.5, 24.9], [36.3, 26.8], [35.3, 27.8], [34.5, 26.7], [35, 24.8],
     [35.8, 24.1]]}
  - {kind: rock, polygon: [[36.5, 10.5], [37, 11.8], [36.5, 13.2], [35.8, 13.1], [35.2, 12],
     [35.7, 10.6]]}
  - {kind: rock, polygon: [[37.7, 5.1], [37.8, 6.6], [36.9, 7.7], [36.1, 7.1], [36.1, 5.8],
     [36.9, 5]]}
  - {kind: rock, polygon: [[23.1, 12.8], [21.9, 11], [21.5, 8.5], [21.9, 6.7], [23.1, 8.7],
     [23.6, 11.7]]}
  # The eaves of the wood
  - {kind: tree, tags: [pine], circle: {at: [1.4, 42], radius: 0.3}}
  - {kind: tree, tags: [pine], circle: {at: [1.6, 7], radius: 0.3}}
  - {kind: tree, tags: [pine], circle: {at: [1.2, 33], radius: 0.3}}
  - {kind: tree, tags: [hawthorn], circle: {at: [16, 44.5], radius: 0.3}}
  - {kind: tree, tags: [hawthorn], circle: {at: [15.6, 4], radius: 0.3}}
  - {kind: tree, tags: [hawthorn], circle: {at: [17.4, 35], radius: 0.3}}
  # Mallorns, which grow greater and closer to the east
  - {kind: wood, name: Mallorn grove, polygon: [[47.3, 47.3], [45.3, 48], [41.7, 48], [38.8, 47.5],
     [37.4, 45.2], [39.8, 42.9], [43.3, 41.8], [46.3, 42.9], [48, 44.9]]}
  - {kind: wood, name: Mallorn grove, polygon: [[48, 2.8], [48, 5], [45.4, 6.2], [42.9, 5.3],
     [41, 4], [41.6, 1.3], [43.1, 0], [46.1, 0], [48, 0.5]]}
  - {kind: wood, name: Mallorn grove, polygon: [[32.4, 47.3], [30.9, 48], [28.3, 48], [25.8, 47.3],
     [24.9, 45.6], [26.2, 44.3], [29, 43.6], [30.9, 43.9], [32.6, 45.3]]}
  - {kind: wood, name: Mallorn grove, polygon: [[33.1, 2.3], [32.2, 4.1], [29.6, 4.8], [27.2, 4.6],
     [25.5, 3.1], [25.2, 1.1], [26.9, 0], [30.3, 0], [32.6, 0.6]]}
  - {kind: tree, name: Mallorn, tags: [mallorn], circle: {at: [46.6, 38.6], radius: 0.6}}
  - {kind: tree, name: Mallorn, tags: [mallorn], circle: {at: [37.6, 36.9], radius: 0.6}}
  - {kind: tree, name: Mallorn, tags: [mallorn], circle: {at: [45.8, 33.4], radius: 0.6}}
  - {kind: tree, name: Mallorn, tags: [mallorn], circle: {at: [40, 30.6], radius: 0.6}}
  - {kind: tree, name: Mallorn, tags: [mallorn], circle: {at: [44.6, 28], radius: 0.6}}
  - {kind: tree, name: Mallorn, tags: [mallorn], circle: {at: [39.4, 16.8], radius: 0.6}}
  - {kind: tree, name: Mallorn, tags: [mallorn], circle: {at: [45.4, 18.6], radius: 0.6}}
  - {kind: tree, name: Mallorn, tags: [mallorn], circle: {at: [46.4, 13.6], radius: 0.6}}
  - {kind: tree, name: Mallorn, tags: [mallorn], circle: {at: [42.6, 8.8], radius: 0.6}}
  - {kind: tree, name: Mallorn, tags: [mallorn], circle: {at: [47.2, 9.4], radius: 0.6}}
  - {kind: tree, name: Mallorn, circle: {at: [28.9, 27.8], radius: 0.45}}
  - {kind: tree, name: Mallorn, circle: {at: [28.2, 18], radius: 0.45}}
  - {kind: tree, name: Mallorn, circle: {at: [31.4, 22.3], radius: 0.45}}
  - {kind: tree, name: Mallorn, circle: {at: [30.8, 9.7], radius: 0.45}}
  - {kind: tree, name: Mallorn, circle: {at: [31.4, 13.6], radius: 0.45}}
  - {kind: tree, name: Mallorn, circle: {at: [27.6, 39.5], radius: 0.45}}
  - {kind: tree, name: Mallorn, circle: {at: [34, 17.6], radius: 0.45}}
  - {kind: tree, name: Mallorn, circle: {at: [27.2, 32], radius: 0.45}}
  - {kind: tree, name: Mallorn, circle: {at: [27.5, 8.5], radius: 0.45}}
  - {kind: tree, name: Young mallorn, tags: [young-mallorn], circle: {at: [24.4, 27.7],
     radius: 0.3}}
  - {kind: tree, name: Young mallorn, tags: [young-mallorn], circle: {at: [20.8, 39.5],
     radius: 0.3}}
  - {kind: tree, name: Young mallorn, tags: [young-mallorn], circle: {at: [21.3, 33.3],
     radius: 0.3}}
  - {kind: tree, name: Young mallorn, tags: [young-mallorn], circle: {at: [20.1, 29.3],
     radius: 0.3}}
  - {kind: tree, name: Young mallorn, tags: [young-mallorn], circle: {at: [21.2, 19.3],
     radius: 0.3}}
  - {kind: bush, polygon: [[19.4, 44.3], [19.8, 43.3], [20.8, 42.6], [21.7, 43.1], [21.6, 44],
     [20.3, 44.8]]}
  - {kind: bush, polygon: [[20.5, 3.8], [19.1, 3.7], [18.6, 2.9], [19, 2.1], [20.2, 2.3],
     [21.1, 3.3]]}
