format: 1
title: Boromir's Redemption
number: 17
minutes: 50
emblem: arrows
story: >-
  Boromir tried to take the Ring, and would give anything to undo it. What he
  has to give is himself, and two Hobbits are in need of it.
size: [48, 48]

forces:
  good:
    models:
      - {id: merry, profile: meriadoc-brandybuck, wargear: [elven-cloak]}
      - {id: pippin, profile: peregrin-took, wargear: [elven-cloak]}
      - {id: boromir, profile: boromir-of-gondor, wargear: [elven-cloak]}
    goals:
      - {text: Keep Merry and Pippin from capture, guard: &hobbits [merry, pippin]}
  evil:
    models:
      - {id: captain, profile: uruk-hai-scout-captain, wargear: [two-handed-weapon]}
      - {id: shield, profile: uruk-hai-scout, count: 6, wargear: [shield]}
      - {id: sword, profile: uruk-hai-scout, count: 6}
      - {id: archer, profile: uruk-hai-scout, count: 6, wargear: [uruk-hai-bow]}
    goals:
      - {text: Carry off both Hobbits, subdue: *hobbits}

deployment:
  - {models: boromir, at: [24, 24]}
  - {models: *hobbits, of: boromir, within: 3, near: [[25.2, 23.6], [24.4, 22.8]]}
  - {models: evil, zone: {polygon: [[0, 0], [3, 0], [3, 45], [48, 45], [48, 48], [0, 48]]},
     near: [[2.5, 24], [24, 45.5]]}

rules:
  - {rule: random-end, from_turn: 11, or_without: evil}
  - {rule: ban, title: Find the Halflings!, models: evil, shooting: *hobbits}
  - {rule: knocked-out, models: *hobbits}
  - {rule: carrying, title: Over the shoulder, models: evil, loads: *hobbits, as_object: light}
  - {rule: capture, models: evil, edges: [north, east, south, west]}

options: [unknown-forest, haunted-forest, spider-infested-forest, guarded-forest, wrathful-forest,
  haven-forest]

victory:
  - {winner: evil, captured: *hobbits, reason: Merry and Pippin are taken}
  - {winner: draw, captured: *hobbits, at_least: 1, at_game_end: true,
     reason: "One Hobbit is taken, and one is safe"}
  - {winner: good, at_game_end: true, reason: Merry and Pippin are still free}

look:
  ground: beechwood
  light: afternoon
  dapple: 0.6
  sunbeams: 0.9
  mist: 0.08
  seed: 17
  patches:
    - {kind: ferns, at: [41, 18], radius: 1.6}
    - {kind: ferns, at: [38, 9], radius: 1.6}
    - {kind: ferns, at: [22, 20], radius: 1.4}
    - {kind: ferns, at: [36, 10], radius: 1.2}
    - {kind: ferns, at: [1, 41], radius: 2.1}
    - {kind: ferns, at: [2, 3], radius: 1.6}
    - {kind: ferns, at: [31, 1], radius: 2.1}
    - {kind: ferns, at: [33, 43], radius: 1.3}
    - {kind: ferns, at: [3, 18], radius: 1.6}
    - {kind: ferns, at: [15, 7], radius: 2}
    - {kind: ferns, at: [3, 18], radius: 1.3}
    - {kind: ferns, at: [12, 33], radius: 1.3}
    - {kind: ferns, at: [13, 43], radius: 1.4}
    - {kind: ferns, at: [8, 45], radius: 1.6}
    - {kind: toadstools, at: [27, 26], radius: 0.7}
    - {kind: toadstools, at: [14, 18], radius: 0.9}
    - {kind: toadstools, at: [39, 24], radius: 0.8}
    - {kind: stones, at: [19.5, 32.5], radius: 2.6}
    - {kind: stones, at: [23.4, 16], radius: 3}
    - {kind: stones, at: [35, 27.5], radius: 3.6}

terrain:
  - {kind: road, line: {width: 1.6, points: [[-1, 33], [7, 32], [14, 28.6], [20, 25.4], [27, 23],
     [34, 22.6], [41, 20], [49, 19.4]]}}
  # Rocks
  - {kind: rock, polygon: [[28.9, 34.1], [27.2, 33.9], [26.3, 32.9], [26.9, 31.8], [29.1, 32.2],
     [29.6, 33.1]]}
  - {kind: rock, polygon: [[36.5, 15.5], [34.7, 16.5], [33.5, 16], [33.6, 14.7], [35.1, 13.6],
     [36.2, 14]]}
  - {kind: rock, polygon: [[12.5, 19.5], [11.1, 20.3], [10.2, 19.9], [9.4, 18.7], [10.5, 17.7],
     [12, 18]]}
  # The kings of old, and a fallen shrine
  - {kind: statue, name: Stone head, polygon: [[21.1, 33.16], [20.16, 34.1], [18.84, 34.1],
     [17.9, 33.16], [17.9, 31.84], [18.84, 30.9], [20.16, 30.9], [21.1, 31.84]]}
  - {kind: statue, line: {width: 1.8, points: [[21, 15.6], [25.8, 16.8]]}}
  - {kind: ruin, rect: [32, 25, 38, 30]}
  - {kind: wall, line: {width: 0.5, points: [[34.6, 29.8], [37.8, 29.8], [37.8, 26.6]]}}
  - {kind: pillar, circle: {at: [32.5, 25.6], radius: 0.45}}
  # Beeches
  - {kind: wood, polygon: [[12.7, 41.8], [10, 42.9], [7.5, 41.6], [5.9, 39.4], [5.8, 37.4],
     [8.2, 36.4], [11.2, 36.7], [13.8, 38.1], [14.3, 40.2]]}
  - {kind: wood, polygon: [[41.6, 38.7], [40.8, 40.9], [37.9, 42.1], [34.1, 42.1], [32.8, 40.3],
     [31.8, 38.4], [34.8, 36.3], [37.4, 35.2], [40.6, 36.2]]}
  - {kind: wood, polygon: [[13.7, 8.7], [12.4, 11.3], [9.1, 12.2], [6.1, 11.3], [4.9, 9.3],
     [4.5, 7], [7.2, 4.8], [10.3, 4.6], [12.7, 6.1]]}
  - {kind: wood, polygon: [[30.5, 6.2], [26.6, 8], [23.5, 6.9], [21.1, 5], [21, 3.1], [23.2, 0.8],
     [26, 0.2], [29.7, 1.2], [31.5, 3.8]]}
  - {kind: wood, polygon: [[48, 6.7], [47.6, 9.8], [44.6, 11.9], [41.5, 10.8], [39.6, 7.9],
     [39.6, 3.9], [41.8, 1.6], [45.4, 1.2], [47.9, 2.5]]}
  - {kind: wood, polygon: [[48, 31], [47.1, 33.3], [45.1, 34.7], [43.4, 33.2], [42.6, 30.5],
     [43.3, 27.4], [45.1, 26], [46.9, 26.3], [48, 28.6]]}
  - {kind: wood, polygon: [[26.1, 41.5], [25.3, 42.8], [23.3, 43.1], [20.8, 42.4], [20.4, 40.9],
     [20.6, 39], [22.8, 38.1], [24.9, 38.5], [26.4, 39.5]]}
  - {kind: tree, circle: {at: [4.3, 20], radius: 0.4}}
  - {kind: tree, circle: {at: [16.7, 24.1], radius: 0.4}}
  - {kind: tree, circle: {at: [6.4, 27.2], radius: 0.4}}
  - {kind: tree, circle: {at: [19, 9.9], radius: 0.4}}
  - {kind: tree, circle: {at: [34.3, 8.5], radius: 0.4}}
  - {kind: tree, circle: {at: [43.6, 17.9], radius: 0.4}}
  - {kind: tree, circle: {at: [43.4, 43.4], radius: 0.4}}
  - {kind: tree, circle: {at: [10.7, 26.3], radius: 0.4}}
  - {kind: tree, circle: {at: [16.5, 15.6], radius: 0.4}}
  - {kind: tree, circle: {at: [13.5, 2], radius: 0.4}}
  - {kind: tree, circle: {at: [32.7, 20.7], radius: 0.4}}
  - {kind: tree, circle: {at: [26.9, 11.8], radius: 0.4}}
  - {kind: tree, circle: {at: [37.5, 1.2], radius: 0.4}}
  - {kind: tree, circle: {at: [13.7, 31.6], radius: 0.4}}
  - {kind: tree, circle: {at: [16.7, 3.9], radius: 0.4}}
  - {kind: tree, circle: {at: [40.5, 24.1], radius: 0.4}}
  - {kind: tree, circle: {at: [6.5, 15.9], radius: 0.4}}
  - {kind: tree, circle: {at: [41.1, 14.8], radius: 0.4}}
  - {kind: tree, circle: {at: [16.4, 43.5], radius: 0.4}}
  - {kind: tree, circle: {at: [29.5, 43.9], radius: 0.4}}
  - {kind: bush, polygon: [[46.1, 40.7], [45.3, 40.4], [44.6, 39.1], [45.1, 38.2], [45.9, 38.6],
     [46.7, 39.9]]}
