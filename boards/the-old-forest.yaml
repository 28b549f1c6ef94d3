format: 1
title: The Old Forest
number: 4
minutes: 25
emblem: willow-tree
story: >-
  Beyond the High Hay the air is thick and the paths will not stay put. There is
  no enemy here at all, only trees, and they were further apart a moment ago.
size: [24, 24]

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins}
      - {id: sam, profile: samwise-gamgee}
      - {id: merry, profile: meriadoc-brandybuck}
      - {id: pippin, profile: peregrin-took}
    goals:
      - {text: Bring all four to the east edge, escape: good}
  evil:
    name: The Forest
    models:
      - {id: tree, profile: old-forest-tree, count: 24}
    goals:
      - {text: Knock out all four Hobbits, subdue: good}

deployment:
  - {models: evil,
     each_at: [[4, 5], [4, 9], [4, 13], [4, 17],
               [7.5, 7], [7.5, 11], [7.5, 15], [7.5, 19],
               [11, 5], [11, 9], [11, 13], [11, 17],
               [14.5, 7], [14.5, 11], [14.5, 15], [14.5, 19],
               [18, 5], [18, 9], [18, 13], [18, 17],
               [21.5, 7], [21.5, 11], [21.5, 15], [21.5, 19]]}
  - {models: good, each_at: [[0.493, 12.493], [0.493, 11.507], [0.493, 13.479], [0.493, 10.521]]}

rules:
  - {rule: exit, models: good, edge: east, together: true}
  - {rule: living-trees, models: evil}
  - {rule: rolled-move, title: Creeping roots, models: evil}
  - {rule: knocked-out, models: good}
  - {rule: carrying, title: Carrying a friend, models: good, loads: good}

options: [unknown-forest, haunted-forest, spider-infested-forest, guarded-forest, wrathful-forest,
  haven-forest]

victory:
  - {winner: good, escaped: good, reason: All four are out of the Forest}
  - {winner: evil, helpless: good, at_end_of_turn: true, reason: The Forest has them all}

look:
  ground: forest
  light: gloom
  mist: 0.22
  dapple: 0.55
  sunbeams: 0.8
  seed: 4
  patches:
    - {kind: roots, at: [2.5, 22], radius: 5}
    - {kind: roots, at: [9, 22.2], radius: 6}
    - {kind: roots, at: [15, 22], radius: 5}
    - {kind: roots, at: [21.5, 22], radius: 5.5}
    - {kind: roots, at: [3.5, 1.8], radius: 5.5}
    - {kind: roots, at: [10, 2], radius: 5}
    - {kind: roots, at: [16.5, 1.8], radius: 6}
    - {kind: roots, at: [22.5, 2], radius: 4.6}
    - {kind: roots, at: [5.8, 15.6], radius: 2.4}
    - {kind: roots, at: [12.6, 8], radius: 2.6}
    - {kind: roots, at: [17.4, 15.2], radius: 2.6}
    - {kind: roots, at: [21, 7.4], radius: 2}
    - {kind: leaves, at: [8, 11.6], radius: 2}
    - {kind: leaves, at: [15, 11], radius: 2.2}
    - {kind: leaves, at: [21, 11.6], radius: 1.6}
    - {kind: leaves, at: [3, 12], radius: 1.4}
    - {kind: leaves, at: [5, 15], radius: 3.5}
    - {kind: leaves, at: [12, 8], radius: 4}
    - {kind: leaves, at: [19, 16], radius: 4}
    - {kind: leaves, at: [20, 7], radius: 3}
    - {kind: leaves, at: [4, 7], radius: 3}
    - {kind: leaves, at: [12, 17], radius: 3}
    - {kind: toadstools, at: [2.2, 17.6], radius: 1}
    - {kind: toadstools, at: [9.2, 9], radius: 0.9}
    - {kind: toadstools, at: [12.8, 15], radius: 0.9}
    - {kind: toadstools, at: [16.2, 5], radius: 1}
    - {kind: toadstools, at: [19.8, 13.2], radius: 0.9}
    - {kind: toadstools, at: [6, 4.2], radius: 0.8}
    - {kind: toadstools, at: [23, 9], radius: 0.8}
    - {kind: toadstools, at: [16.4, 19.6], radius: 0.8}
    - {kind: ferns, at: [1.5, 19.6], radius: 1.4}
    - {kind: ferns, at: [6, 19.8], radius: 1.5}
    - {kind: ferns, at: [13, 20], radius: 1.3}
    - {kind: ferns, at: [19.4, 19.8], radius: 1.4}
    - {kind: ferns, at: [1.4, 4.6], radius: 1.4}
    - {kind: ferns, at: [7.4, 4], radius: 1.2}
    - {kind: ferns, at: [13.4, 4.2], radius: 1.4}
    - {kind: ferns, at: [20, 4.2], radius: 1.3}
    - {kind: ferns, at: [9.4, 15.4], radius: 1}
    - {kind: ferns, at: [16.4, 7.6], radius: 1}
    - {kind: ferns, at: [23, 16], radius: 1.2}
    - {kind: ferns, at: [5.6, 7.6], radius: 0.9}

terrain:
  # The thicket that hems in the path. The trees between are models, and they walk
  - {kind: wood, name: Thicket, rect: [0, 21, 24, 24]}
  - {kind: wood, name: Thicket, rect: [0, 0, 24, 3]}
  - {kind: road, name: Faint path, line: {width: 1, points: [[0, 12], [2.2, 12], [3.8, 11.7],
     [5.2, 10.9], [6.9, 11.1], [8.6, 12.1], [10.4, 12.6], [12.1, 12.6], [13.8, 11.9], [15.2, 10.7],
     [17, 10.2], [19, 10.8], [20.6, 11.4], [21.9, 12.2], [22.9, 12.6], [24, 12.6]]}}
