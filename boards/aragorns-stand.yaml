format: 1
title: Aragorn's Stand
number: 16
minutes: 50
emblem: throne
story: >-
  Sting is shining blue on the hill of Amon Hen. Aragorn tells Frodo to run,
  draws his sword, and walks down to meet what is coming up.
size: [24, 48]

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins, wargear: [sting, mithril-coat, elven-cloak]}
      - {id: aragorn, profile: aragorn-strider, wargear: [bow, elven-cloak]}
      - {id: legolas, profile: legolas-greenleaf, wargear: [elven-cloak]}
      - {id: gimli, profile: gimli, wargear: [elven-cloak]}
    goals:
      - {text: Get Frodo off the south edge, escape: frodo}
      - {text: Keep Frodo and Aragorn alive, guard: frodo}
  evil:
    models:
      - {id: lurtz, profile: lurtz}
      - {id: captain, profile: uruk-hai-scout-captain, wargear: [two-handed-weapon]}
      - {id: shield, profile: uruk-hai-scout, count: 8, wargear: [shield]}
      - {id: sword, profile: uruk-hai-scout, count: 8}
      - {id: archer, profile: uruk-hai-scout, count: 8, wargear: [uruk-hai-bow]}
    goals:
      - {text: Slay Frodo or Aragorn, slay: [frodo, aragorn]}

deployment:
  - {models: [frodo, aragorn], touching: seat, near: [[14.5, 36.4], [13.6, 35.4]]}
  - {models: lurtz, and_any: 12, among: uruk-hai-scout, zone: {rect: [0, 45, 24, 48]},
     near: [[8, 45.5]]}

rules:
  - {rule: exit, models: frodo, edge: south}
  - {rule: drawing-nearer, title: To the Rescue!, models: [legolas, gimli], total: 10,
     optional: true, edges: &anywhere [north, east, south, west]}
  - {rule: reinforcements, title: Scouting Uruk-hai, models: [captain, uruk-hai-scout],
     returning: uruk-hai-scout, roll: 4, optional: true, edges: *anywhere,
     priority_picks_edge: true}

options: [unknown-forest, haunted-forest, spider-infested-forest, guarded-forest, wrathful-forest,
  haven-forest]

victory:
  - {winner: good, escaped: frodo, reason: Frodo has slipped away}
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: evil, slain: aragorn, reason: Aragorn is slain}

look:
  ground: pinewood
  light: day
  dapple: 0.35
  sunbeams: 0.35
  seed: 16
  hills:
    - {at: [12, 38], radius: 12}
  patches:
    - {kind: ferns, at: [22, 17], radius: 1.9}
    - {kind: ferns, at: [16, 29], radius: 1.8}
    - {kind: ferns, at: [15, 23], radius: 1.4}
    - {kind: ferns, at: [15, 2], radius: 1.5}
    - {kind: ferns, at: [9, 13], radius: 1.5}
    - {kind: ferns, at: [14, 3], radius: 1.9}
    - {kind: ferns, at: [16, 8], radius: 1.5}
    - {kind: ferns, at: [8, 2], radius: 1.7}
    - {kind: ferns, at: [8, 21], radius: 1.6}
    - {kind: ferns, at: [15, 30], radius: 2.2}
    - {kind: ferns, at: [18, 8], radius: 1.4}
    - {kind: ferns, at: [1, 29], radius: 1.6}
    - {kind: stones, at: [18, 31.6], radius: 2.4}
    - {kind: stones, at: [5.4, 31.6], radius: 2.4}
    - {kind: stones, at: [4, 44], radius: 2}
    - {kind: stones, at: [20, 44], radius: 2}

terrain:
  - {kind: ruin, name: The summit of Amon Hen, circle: {at: [12, 38.4], radius: 5.6}}
  - {kind: seat, id: seat, rect: [10, 36, 14, 42]}
  - {kind: stairs, id: steps, height: 1, rect: [11, 34, 13, 36]}
  - {kind: road, line: {width: 1.6, points: [[12, 33.4], [11.6, 29.5], [12.6, 25], [13.6, 20.5],
     [12.4, 16], [10.6, 11.5], [11, 6], [12, -1]]}}
  # What is left of the battlement, and of the kings
  - {kind: wall, line: {width: 0.5, points: [[5.6, 36], [5.4, 39], [6.2, 41.4]]}}
  - {kind: wall, line: {width: 0.5, points: [[18.4, 36], [18.6, 39], [17.8, 41.4]]}}
  - {kind: statue, name: Stone head, polygon: [[19.3, 32.14], [18.54, 32.9], [17.46, 32.9],
     [16.7, 32.14], [16.7, 31.06], [17.46, 30.3], [18.54, 30.3], [19.3, 31.06]]}
  - {kind: statue, line: {width: 1.5, points: [[3.6, 32.6], [7.2, 31]]}}
  # The wooded slopes
  - {kind: wood, polygon: [[7.4, 25.5], [6, 26.9], [3.5, 28.1], [0.5, 27.1], [0, 25], [0, 23.2],
     [2.4, 21.6], [4.8, 21.4], [7.3, 22.7]]}
  - {kind: wood, polygon: [[24, 24.2], [23.2, 26.4], [20, 26.8], [17.3, 26], [16.6, 24.3],
     [17.4, 21.7], [19.9, 20.4], [22.3, 20.5], [24, 22.4]]}
  - {kind: wood, polygon: [[8, 17.8], [5.3, 18.5], [2.7, 17.5], [1.7, 15.6], [1.6, 12.4], [3, 11.3],
     [5.9, 11.4], [7.4, 13.1], [8.7, 15.3]]}
  - {kind: wood, polygon: [[24, 12.3], [22.7, 14.3], [19.8, 16.7], [17, 15.8], [15.4, 14.7],
     [15.7, 11.5], [17, 9.6], [20, 8.5], [23.1, 9.9]]}
  - {kind: wood, polygon: [[6.9, 6.2], [3.5, 7.6], [1.1, 7.7], [0, 5.8], [0, 2.7], [0.2, 0.9],
     [3.7, 0.5], [6.1, 1.6], [7.5, 4.2]]}
  - {kind: wood, polygon: [[24, 3.6], [22.8, 5.1], [19.9, 5.9], [17, 4.8], [15.8, 2.7], [16.8, 0.9],
     [18.4, 0], [22.3, 0], [23.4, 1.2]]}
  - {kind: tree, circle: {at: [13.9, 8.1], radius: 0.3}}
  - {kind: tree, circle: {at: [11.5, 21], radius: 0.3}}
  - {kind: tree, circle: {at: [10.7, 27], radius: 0.3}}
  - {kind: tree, circle: {at: [14.3, 26.8], radius: 0.3}}
  - {kind: tree, circle: {at: [8.4, 9.3], radius: 0.3}}
  - {kind: tree, circle: {at: [15, 18.9], radius: 0.3}}
  - {kind: tree, circle: {at: [1.3, 41.8], radius: 0.3}}
  - {kind: tree, circle: {at: [23.1, 41.7], radius: 0.3}}
  - {kind: tree, circle: {at: [22.6, 34.8], radius: 0.3}}
  - {kind: tree, circle: {at: [1, 36.6], radius: 0.3}}
