format: 1
title: Breaking of the Fellowship
number: 18
minutes: 60
emblem: crossed-swords
story: >-
  The Hobbits are gone, two by boat and two by force. Boromir is still on his
  feet, barely, and three friends are running toward the sound of his horn.
size: [48, 48]

forces:
  good:
    models:
      - {id: aragorn, profile: aragorn-strider, wargear: [bow, elven-cloak]}
      - {id: legolas, profile: legolas-greenleaf, wargear: [elven-cloak]}
      - {id: gimli, profile: gimli, wargear: [elven-cloak]}
      - {id: boromir, profile: boromir-of-gondor, wargear: [elven-cloak],
         rules: [last-stand], start: {wounds: 1, might: 3}}
    goals:
      - {text: "Slay them all, and keep two alive", slay: evil}
  evil:
    models:
      - {id: lurtz, profile: lurtz, wargear: [shield], rules: [shield-throw]}
      - {id: captain, profile: uruk-hai-scout-captain, wargear: [two-handed-weapon]}
      - {id: shield, profile: uruk-hai-scout, count: 8, wargear: [shield]}
      - {id: sword, profile: uruk-hai-scout, count: 8}
      - {id: archer, profile: uruk-hai-scout, count: 8, wargear: [uruk-hai-bow]}
    goals:
      - {text: Slay any three, slay: good}

deployment:
  - {models: boromir, at: [6, 24]}
  - {models: &hunters [aragorn, legolas, gimli], zone: {rect: [42, 0, 48, 48]},
     near: [[42.5, 24], [43.6, 24], [42.5, 22.9]]}
  - {models: lurtz, at: [24, 24]}
  - {models: captain, and_any: 9, among: uruk-hai-scout, of: boromir, within: 12, near: [[11, 24]]}
  - {models: uruk-hai-scout, of: *hunters, within: 12, near: [[35, 24]]}

options: [unknown-forest, haunted-forest, spider-infested-forest, guarded-forest, wrathful-forest,
  haven-forest]

victory:
  - {winner: good, slain: evil, reason: The last of the Uruk-hai is down}
  - {winner: evil, slain: good, at_least: 3, reason: Three of the four have fallen}

look:
  ground: oakwood
  light: sunset
  dapple: 0.4
  sunbeams: 0.5
  mist: 0.2
  seed: 18
  patches:
    - {kind: ferns, at: [30, 7], radius: 1.4}
    - {kind: ferns, at: [33, 10], radius: 1.3}
    - {kind: ferns, at: [33, 25], radius: 1.8}
    - {kind: ferns, at: [3, 17], radius: 1.5}
    - {kind: ferns, at: [18, 11], radius: 1.3}
    - {kind: ferns, at: [5, 29], radius: 1.4}
    - {kind: ferns, at: [21, 9], radius: 1.6}
    - {kind: ferns, at: [11, 39], radius: 1.7}
    - {kind: ferns, at: [44, 21], radius: 1.3}
    - {kind: ferns, at: [32, 2], radius: 1.8}
    - {kind: ferns, at: [12, 41], radius: 1.9}
    - {kind: ferns, at: [40, 12], radius: 1.5}
    - {kind: ferns, at: [19, 34], radius: 1.4}
    - {kind: ferns, at: [39, 28], radius: 1.4}
    - {kind: stones, at: [14.5, 17.6], radius: 3}
    - {kind: stones, at: [34, 16.4], radius: 2.4}
    - {kind: stones, at: [13, 31], radius: 3}

terrain:
  - {kind: road, line: {width: 1.8, points: [[-1, 23], [6, 24], [12, 25.4], [18, 24.8], [24, 24],
     [30, 22.4], [36, 21.8], [42, 23], [49, 24]]}}
  - {kind: ruin, name: Old court, circle: {at: [24, 24], radius: 3.8}}
  # Rocks
  - {kind: rock, polygon: [[22.7, 31.8], [20.9, 32.5], [19.9, 32.1], [19.7, 30.9], [21.2, 30.3],
     [22.7, 30.8]]}
  - {kind: rock, polygon: [[41, 31.2], [39.8, 30.9], [39.2, 29.9], [39.7, 29], [40.9, 28.9],
     [41.6, 30]]}
  - {kind: rock, polygon: [[9.5, 11.2], [8.2, 12.4], [6.6, 12], [6.7, 10.4], [7.8, 9.7],
     [9.6, 10.2]]}
  - {kind: rock, polygon: [[28.6, 10.5], [27.3, 11.1], [26.1, 10.8], [25.3, 9.6], [26.2, 8.9],
     [28, 9.1]]}
  # Ruins of Gondor
  - {kind: pillar, circle: {at: [27, 27], radius: 0.5}}
  - {kind: pillar, circle: {at: [21, 21], radius: 0.5}}
  - {kind: pillar, circle: {at: [27, 21], radius: 0.5}}
  - {kind: statue, line: {width: 1.8, points: [[12.4, 18.8], [16.6, 16.6]]}}
  - {kind: statue, name: Stone head, polygon: [[35.5, 17.02], [34.62, 17.9], [33.38, 17.9],
     [32.5, 17.02], [32.5, 15.78], [33.38, 14.9], [34.62, 14.9], [35.5, 15.78]]}
  - {kind: ruin, rect: [10, 29, 16, 33.5]}
  - {kind: wall, line: {width: 0.5, points: [[10.2, 30.4], [10.2, 33.3], [14, 33.3]]}}
  # Woods
  - {kind: wood, polygon: [[9.1, 44.7], [6.6, 47.9], [2.6, 48], [0, 46.3], [0, 41.8], [0.5, 38.2],
     [3.5, 37.3], [7.7, 37.8], [10.1, 41.8]]}
  - {kind: wood, polygon: [[25.7, 43.5], [23.9, 46.8], [20.2, 47.5], [16.3, 46.5], [13.6, 43.8],
     [15.5, 41], [17, 38.9], [21.6, 38.4], [25.6, 41]]}
  - {kind: wood, polygon: [[37.7, 44.7], [34.6, 44.3], [32.6, 43.2], [31.9, 40.3], [32.8, 37.9],
     [35.9, 37.1], [37.9, 37.7], [40.1, 40.1], [40.1, 42.9]]}
  - {kind: wood, polygon: [[7.4, 3.8], [5.7, 6.2], [2.7, 6.8], [0, 5.8], [0, 3.1], [0, 0.6],
     [1.8, 0], [4.4, 0], [6.8, 0.7]]}
  - {kind: wood, polygon: [[22.4, 6.6], [19.5, 8.3], [16.7, 8.6], [14.5, 7], [13.5, 4.2],
     [15.1, 1.7], [18.1, 1], [20.4, 1.9], [22.4, 4]]}
  - {kind: wood, polygon: [[41, 7.6], [38.8, 9.6], [36.1, 9.4], [33.3, 7.8], [32.4, 4.6],
     [34.1, 2.5], [36.8, 1], [39.5, 1.6], [41.4, 3.7]]}
  - {kind: wood, polygon: [[34, 33.1], [32, 33.4], [30.9, 32.5], [29.9, 30.5], [30.3, 29.2],
     [31.8, 28.3], [33.1, 28.6], [34.6, 30.2], [34.8, 32.5]]}
  - {kind: tree, circle: {at: [46.3, 32.5], radius: 0.35}}
  - {kind: tree, circle: {at: [1.2, 27.7], radius: 0.35}}
  - {kind: tree, circle: {at: [36, 25.5], radius: 0.35}}
  - {kind: tree, circle: {at: [26.3, 4.2], radius: 0.35}}
  - {kind: tree, circle: {at: [2.1, 19.1], radius: 0.35}}
  - {kind: tree, circle: {at: [39.5, 17.9], radius: 0.35}}
  - {kind: tree, circle: {at: [25.5, 34.6], radius: 0.35}}
  - {kind: tree, circle: {at: [21.2, 13.4], radius: 0.35}}
  - {kind: tree, circle: {at: [16.9, 28.3], radius: 0.35}}
  - {kind: tree, circle: {at: [4.4, 32.7], radius: 0.35}}
  - {kind: tree, circle: {at: [13.3, 10.8], radius: 0.35}}
  - {kind: tree, circle: {at: [46.8, 39.7], radius: 0.35}}
  - {kind: tree, circle: {at: [26, 15.8], radius: 0.35}}
  - {kind: tree, circle: {at: [1.2, 12.9], radius: 0.35}}
  - {kind: tree, circle: {at: [45.2, 12.7], radius: 0.35}}
  - {kind: tree, circle: {at: [41.1, 24.6], radius: 0.35}}
  - {kind: tree, circle: {at: [44.6, 43.5], radius: 0.35}}
  - {kind: tree, circle: {at: [15.7, 23.3], radius: 0.35}}
  - {kind: bush, polygon: [[30.6, 46], [29.3, 46.5], [28.4, 46], [28.3, 45.2], [29.1, 44.6],
     [30.5, 45]]}
  - {kind: bush, polygon: [[40.3, 34.8], [41.4, 34.4], [42.4, 35.1], [42, 35.9], [40.8, 36.2],
     [39.9, 35.3]]}
