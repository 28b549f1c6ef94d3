format: 1
title: Buckleberry Ferry
number: 3
minutes: 35
emblem: raft
story: >-
  Black Riders are casting about in the woods of the Marish. Beyond them lie
  the Brandywine, one small ferry, and the lamps of Buckland.
size: [48, 48]

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins}
      - {id: sam, profile: samwise-gamgee}
      - {id: merry, profile: meriadoc-brandybuck}
      - {id: pippin, profile: peregrin-took}
    goals:
      - {text: Get Frodo off the east edge, escape: frodo}
      - {text: Keep Frodo alive, guard: frodo}
  evil:
    models:
      - {id: ringwraith, profile: ringwraith, count: 3}
    goals:
      - {text: Slay Frodo, slay: frodo}

deployment:
  - {models: evil, zone: {rect: [21, 0, 27, 48]}, near: [[24, 23.5], [24, 31], [24, 16]]}
  - {models: good, zone: {rect: [6, 0, 12, 48]},
     near: [[10.2, 25.6], [11.4, 24.8], [11.4, 26.2], [10, 24.3]]}

rules:
  - {rule: exit, models: good, edge: east}
  - {rule: sentries, title: The Search, models: evil}
  - {rule: call-of-the-ring, models: evil, distance: 6}
  - {rule: ferry, piece: ferry, crew: good}
  - {rule: fear-of-water, title: The Brandywine, models: good}
  - {rule: barred-from-water, models: evil}
  - {rule: cry-of-the-nazgul, force: evil, penalty: 3, after_alarm: true}

options: [unknown-forest, haunted-forest, spider-infested-forest, guarded-forest, wrathful-forest,
  haven-forest]

victory:
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: good, escaped: frodo, reason: Frodo escapes into Buckland}

look:
  postcard: {at: [28, 24], width: 40}
  ground: meadow
  light: dusk
  mist: 0.25
  seed: 3
  lamps:
    - {kind: lantern, at: [34.15, 25.2]}
    - {kind: lantern, at: [34.15, 22.8]}
    - {kind: lantern, at: [43.85, 25.2]}
    - {kind: lantern, at: [43.85, 22.8]}
  captions:
    - {text: The Brandywine, note: Deep water, at: [39, 30]}

terrain:
  - {kind: deep-water, id: brandywine, name: The Brandywine, rect: [36, 0, 42, 48]}
  - {kind: raft, id: ferry, name: The Ferry, rect: [36, 22.5, 39, 25.5]}
  - {kind: jetty, rect: [34, 22.7, 36, 25.3]}
  - {kind: jetty, rect: [42, 22.7, 44, 25.3]}
  - {kind: road, name: Ferry Lane, line: {width: 2.4,
     points: [[0, 27], [3, 27], [7, 26.5], [14, 24.5], [18, 23.4], [22, 23.1], [28, 24], [34.2, 24]]}}
  - {kind: road, line: {points: [[43.8, 24], [45.2, 24.1], [46.8, 24.5], [48, 24.5]], width: 2.4}}
  # The Marish, north of the lane. The ways between the woods are at least 2.5" wide
  - {kind: wood, polygon: [[0, 41.2], [2.7, 40.3], [5.4, 42.4], [9, 43], [11.3, 45.3], [10.8, 48],
     [0, 48]]}
  - {kind: wood, polygon: [[0, 30.3], [3.2, 29.9], [5.4, 31.7], [4.7, 34.4], [2.5, 36.1],
     [0, 36.8]]}
  - {kind: wood, polygon: [[12.7, 29.9], [16, 27.5], [19.2, 27.3], [19.6, 30.2], [17.2, 32.9],
     [16.5, 36.9], [13.6, 38.1], [12.2, 34.4]]}
  - {kind: wood, polygon: [[16.4, 43.5], [19.1, 41], [20, 37.7], [23.1, 38.3], [24.2, 42.2],
     [22.2, 44.9], [21.5, 48], [16.1, 48]]}
  - {kind: wood, polygon: [[23.7, 30.8], [26.8, 29.8], [29.6, 30.1], [30, 33.5], [29.5, 37.3],
     [27.1, 37], [25.9, 34.4], [23.5, 33.4]]}
  - {kind: wood, polygon: [[27.7, 43.1], [30, 42.4], [30, 48], [25.3, 48], [25.9, 45.7]]}
  - {kind: bush, polygon: [[7, 37.4], [8.2, 36.4], [9.6, 37], [9.8, 38.6], [8.8, 39.5], [7.4, 39]]}
  - {kind: hedge, line: {points: [[6.6, 28.5], [8.4, 28.1], [10, 27.6]], width: 0.6}}
  - {kind: hedge, line: {points: [[22.6, 25.5], [26, 25.9], [29.6, 26.4]], width: 0.7}}
  - {kind: tree, circle: {at: [9, 32.4], radius: 0.3}}
  # The Marish, south of the lane
  - {kind: wood, polygon: [[0, 15.9], [2.5, 16.4], [4, 19], [5.6, 21.3], [4.3, 23.6], [0, 24.2]]}
  - {kind: wood, polygon: [[0, 0], [8.6, 0], [8.1, 2.7], [5.2, 4.3], [4.1, 7.2], [2, 8.6],
     [0, 8.3]]}
  - {kind: wood, polygon: [[12.6, 17.3], [15.5, 16], [18.4, 14], [20.6, 15.3], [20, 18.5],
     [17.5, 20.5], [14.1, 21.2], [12.4, 19.8]]}
  - {kind: wood, polygon: [[9.9, 7.1], [12.6, 4.7], [15.4, 3.5], [17.6, 5.3], [17.1, 9.2],
     [14.4, 12.1], [11.8, 12.3], [11.1, 9.6]]}
  - {kind: wood, polygon: [[24.6, 13.5], [26, 10.8], [29.1, 10.6], [30, 13.7], [29.8, 17.3],
     [27.3, 18], [24.4, 16.9]]}
  - {kind: wood, polygon: [[20.6, 0], [30, 0], [29.6, 3.4], [26.8, 4.9], [24.4, 7.4], [22.1, 6.8],
     [21.7, 3.2]]}
  - {kind: bush, polygon: [[5, 12.2], [6.4, 11], [8.2, 11.2], [8.7, 12.8], [7.4, 14.2], [5.6, 13.9]]}
  - {kind: bush, polygon: [[0, 11.6], [1.6, 11.5], [2.4, 12.2], [1.8, 13], [0, 12.9]]}
  - {kind: hedge, line: {points: [[8.2, 24.1], [9.6, 23.8], [11, 23.4]], width: 0.6}}
  - {kind: hedge, line: {points: [[22.8, 21], [25.8, 21.4], [29, 21.9]], width: 0.7}}
  - {kind: tree, circle: {at: [8.6, 18], radius: 0.3}}
  - {kind: tree, circle: {at: [21.4, 11], radius: 0.3}}
  # The water meadows
  - {kind: rock, polygon: [[32.4, 29.4], [33.2, 29], [33.8, 29.6], [33.5, 30.4], [32.6, 30.3]]}
  - {kind: rock, polygon: [[32.4, 18], [33.1, 17.5], [33.8, 18], [33.6, 18.9], [32.7, 18.9]]}
  - {kind: bush, polygon: [[33, 38.4], [34.2, 37.8], [35, 38.8], [34.8, 40.4], [33.4, 40.2]]}
  - {kind: bush, polygon: [[33.2, 5.6], [34.4, 5], [35.1, 6.2], [34.6, 7.6], [33.3, 7.2]]}
  - {kind: tree, circle: {at: [33.6, 45], radius: 0.3}}
  - {kind: tree, circle: {at: [33.4, 11.4], radius: 0.3}}
  # Buckland
  - {kind: field, polygon: [[43.6, 29.4], [48, 29.2], [48, 40], [43.9, 40.2]]}
  - {kind: field, polygon: [[43.8, 3], [48, 2.8], [48, 10.6], [43.6, 10.8]]}
  - {kind: hedge, line: {points: [[44.4, 28.4], [48, 28.3]], width: 0.6}}
  - {kind: bush, polygon: [[44.6, 13.4], [46, 12.8], [47.2, 13.6], [46.8, 15], [45.2, 15.1]]}
  - {kind: tree, circle: {at: [45.8, 19], radius: 0.35}}
  - {kind: tree, circle: {at: [45.6, 44], radius: 0.35}}
