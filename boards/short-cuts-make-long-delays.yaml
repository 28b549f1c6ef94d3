format: 1
title: Short Cuts Make Long Delays
number: 2
minutes: 35
emblem: forest
story: >-
  Leaving the road seemed wise at breakfast. Now the Woody End all looks alike,
  something is sniffing behind the hedge, and far off there is Elvish singing.
size: [48, 48]

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins, rules: [stalk-unseen]}
      - {id: sam, profile: samwise-gamgee, rules: [stalk-unseen]}
      - {id: pippin, profile: peregrin-took, rules: [stalk-unseen]}
      - {id: gildor, profile: gildor-inglorion}  # his cloak does the same
    goals:
      - {text: Get Frodo off the east edge, escape: frodo}
      - {text: Keep Frodo alive, guard: frodo}
  evil:
    models:
      - {id: ringwraith, profile: ringwraith, count: 3}
    goals:
      - {text: Slay Frodo, slay: frodo}

deployment:
  - {models: [frodo, sam, pippin], touching: hedge, near: [[13, 24], [13, 25.1], [13, 22.9]]}
  - {models: gildor, at: [47.507, 24]}
  - {models: evil, each_at: [[24, 47.507], [24, 0.493], [0.493, 24]]}

rules:
  - {rule: exit, models: good, edge: east}
  - {rule: sentries, title: The Search, models: evil}
  - {rule: call-of-the-ring, models: evil, distance: 6}
  - {rule: straying, title: Lost in the Woods, models: [frodo, sam, pippin], courage: true,
     until_alarm: true}
  - {rule: cry-of-the-nazgul, force: evil, penalty: 3, after_alarm: true}

options: [unknown-forest, haunted-forest, spider-infested-forest, guarded-forest, wrathful-forest,
  haven-forest]

victory:
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: good, escaped: frodo, reason: Frodo is out of the woods}
  - {winner: good, slain: evil, reason: All the Ringwraiths are gone}

look:
  ground: woodland
  light: afternoon
  dapple: 0.7
  sunbeams: 0.3
  seed: 2
  patches:
    - {kind: flowers, at: [44, 24], radius: 3}
    - {kind: flowers, at: [30, 29], radius: 2}
    - {kind: flowers, at: [9, 17], radius: 1.6}
    - {kind: flowers, at: [23, 37], radius: 1.6}
    - {kind: flowers, at: [33, 11], radius: 1.6}
    - {kind: leaves, at: [15, 33], radius: 2.5}
    - {kind: leaves, at: [24, 16], radius: 3}
    - {kind: leaves, at: [35, 37], radius: 3}
    - {kind: leaves, at: [9, 38], radius: 2}
    - {kind: leaves, at: [15, 10], radius: 2}
    - {kind: leaves, at: [41, 12], radius: 2.5}
    - {kind: leaves, at: [5, 24], radius: 2.5}
    - {kind: toadstools, at: [23.6, 28.4], radius: 0.8}
    - {kind: toadstools, at: [14, 17], radius: 0.8}
    - {kind: toadstools, at: [35.6, 22], radius: 0.8}
    - {kind: toadstools, at: [8.2, 33], radius: 0.6}
    - {kind: ferns, at: [14, 36], radius: 1.2}
    - {kind: ferns, at: [24, 43], radius: 1.6}
    - {kind: ferns, at: [33, 38.6], radius: 1.2}
    - {kind: ferns, at: [23.2, 17], radius: 1}
    - {kind: ferns, at: [34.4, 11], radius: 1.4}
    - {kind: ferns, at: [44, 32.6], radius: 1.6}
    - {kind: ferns, at: [4, 10.6], radius: 1}
    - {kind: ferns, at: [24, 3], radius: 1.2}
    - {kind: ferns, at: [45, 14], radius: 1.2}

terrain:
  - {kind: hedge, id: hedge, name: The hedge, rect: [11.65, 0, 12.35, 48]}
  - {kind: road, name: The Stock road, line: {width: 1.9, points: [[10, 0], [9.6, 5.2], [9.6, 9.2],
     [10, 13.8], [10, 18.2], [9.8, 22.8], [9.8, 26.8], [10, 30.2], [9.9, 34.2], [9.4, 38.8],
     [9.4, 42.8], [9.9, 48]]}}
  - {kind: road, line: {width: 1.5, points: [[0, 24], [3, 24], [4.8, 23.8], [6.2, 23.2],
     [7.7, 23.1], [9.6, 23.4]]}}
  - {kind: road, name: Woodland path, line: {width: 1.2, points: [[13, 24.4], [16, 23.6],
     [18.2, 23.9], [20.8, 25.1], [23, 26.2], [25, 27.4], [27.2, 27.9], [29.8, 27.7], [32.2, 26.8],
     [34.8, 25.2], [37.5, 24.1], [40.5, 23.6], [43, 23.5], [45, 23.9], [46.5, 24], [48, 24]]}}
  # West of the hedge. The ways between the woods are at least 2.5" wide
  - {kind: wood, polygon: [[5.8, 45.4], [6.7, 43.3], [6.3, 41.1], [4.4, 40.2], [2.2, 41.2],
     [0, 40.4], [0, 48], [6.8, 48]]}
  - {kind: wood, polygon: [[2, 36.6], [3.6, 36], [5.5, 34.7], [5.3, 31.9], [7, 30], [6.7, 28.3],
     [4.8, 29], [2.5, 27.9], [0, 28.3], [0, 36]]}
  - {kind: wood, polygon: [[2.3, 20.3], [4.4, 19.3], [6.6, 19], [7.1, 16.1], [6.3, 13.9],
     [3.7, 13.7], [2.2, 12], [0, 12.8], [0, 19.9]]}
  - {kind: wood, polygon: [[3.2, 7.4], [5.3, 8.9], [6.4, 7.8], [5.6, 4.7], [7, 2.4], [6.7, 0],
     [0, 0], [0, 8.1]]}
  # The Woody End, north of the path
  - {kind: wood, polygon: [[20.5, 45.1], [19.1, 42.8], [19.3, 39.9], [17.5, 38.6], [16.1, 39.4],
     [16.8, 41.4], [15.7, 44.5], [15.7, 48], [20.1, 48]]}
  - {kind: wood, polygon: [[19.2, 32.4], [21.4, 31.8], [21.8, 30], [19.8, 28], [17.5, 27.2],
     [15.8, 28.3], [16.3, 31.4], [15.8, 33.9], [17.7, 34.4]]}
  - {kind: wood, polygon: [[28.2, 38.8], [30.1, 37.5], [29.2, 35], [30.5, 32.4], [29.2, 31.2],
     [26.6, 31.6], [25.8, 34.6], [23.4, 36.7], [23.8, 39.1], [26.3, 40.5]]}
  - {kind: wood, polygon: [[34.9, 44.9], [35.2, 42.2], [33.7, 41.4], [28.7, 45], [28.1, 48],
     [36.6, 48]]}
  - {kind: wood, polygon: [[39, 34.2], [39.9, 30.9], [41.5, 28.7], [40.2, 27.4], [36.9, 28.1],
     [34.6, 29.9], [35.1, 32.6], [34.3, 35.4], [36.5, 36.5]]}
  - {kind: wood, polygon: [[44.1, 36.3], [42.6, 39.1], [40.1, 40.8], [39.7, 43.9], [41.4, 48],
     [48, 48], [48, 35.7]]}
  - {kind: bush, polygon: [[46.9, 29.2], [45.3, 29.6], [45.1, 31.1], [46.3, 32.2], [47.9, 31.6],
     [48, 31.1], [48, 29.9]]}
  # South of the path
  - {kind: wood, polygon: [[17, 20.5], [21.1, 20.8], [20.7, 18.4], [21.2, 16], [19.2, 15],
     [17.5, 13.3], [15.8, 14.2], [16.3, 17], [15.8, 19.7]]}
  - {kind: wood, polygon: [[16.5, 3.6], [15.7, 7], [16, 9.2], [17.8, 8.9], [20.2, 8], [21, 5.7],
     [19.4, 3.1], [20.1, 0], [15.7, 0]]}
  - {kind: wood, polygon: [[30.3, 23.7], [33.1, 21.6], [33.6, 18.8], [32.4, 17.3], [29.7, 18.6],
     [26.8, 18], [25.2, 19.7], [25.5, 22.1], [27.6, 24.2]]}
  - {kind: wood, polygon: [[26.7, 13.3], [29.4, 13.8], [31.7, 12.2], [31.7, 9.4], [28.9, 7.9],
     [27.3, 5.4], [25.5, 6], [25.3, 8.8], [23.8, 11.6], [25, 13.3]]}
  - {kind: wood, polygon: [[42.8, 19.7], [42.3, 17.2], [42.6, 14.5], [37.8, 12.7], [36.3, 14.3],
     [37.7, 17.2], [37.7, 20], [40.4, 20.3]]}
  - {kind: wood, polygon: [[31.4, 3.1], [34.1, 4.9], [35.5, 7.3], [37, 7.6], [37.3, 5.4],
     [38.8, 2.9], [38.3, 0], [30.4, 0]]}
  - {kind: wood, polygon: [[43.5, 4.8], [41.8, 7.5], [42.6, 9.7], [45.4, 10.9], [48, 11.7],
     [48, 0], [43.3, 0]]}
  - {kind: bush, polygon: [[47.1, 15.7], [46.1, 17.1], [46.5, 18.9], [47.7, 19.3], [48, 18.9],
     [48, 16.2]]}
  # Lone trees
  - {kind: tree, circle: {at: [20, 36.5], radius: 0.3}}
  - {kind: tree, circle: {at: [20.5, 11.5], radius: 0.3}}
  - {kind: tree, circle: {at: [23.5, 43], radius: 0.3}}
  - {kind: tree, circle: {at: [24, 16.5], radius: 0.3}}
  - {kind: tree, circle: {at: [27.5, 2], radius: 0.3}}
  - {kind: tree, circle: {at: [33, 38.5], radius: 0.3}}
  - {kind: tree, circle: {at: [35, 10.5], radius: 0.3}}
  - {kind: tree, circle: {at: [37, 39.5], radius: 0.3}}
  - {kind: tree, circle: {at: [39.5, 10], radius: 0.3}}
  - {kind: tree, circle: {at: [42.5, 33.5], radius: 0.3}}
  - {kind: tree, circle: {at: [43.5, 26.5], radius: 0.3}}
