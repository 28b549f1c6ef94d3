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
  - {models: evil, zone: {rect: [21, 0, 27, 48]}}
  - {models: good, zone: {rect: [6, 0, 12, 48]}}

rules:
  - {rule: exit, models: good, edge: east}
  - {rule: sentries, title: The Search, models: evil}
  - {rule: call-of-the-ring, models: evil, distance: 6}
  - {rule: ferry, piece: ferry, crew: good}
  - {rule: fear-of-water, title: The Brandywine, models: good}
  - {rule: barred-from-water, models: evil}
  - {rule: cry-of-the-nazgul, force: evil, penalty: 3, after_alarm: true}

victory:
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: good, escaped: frodo, reason: Frodo escapes into Buckland}

look:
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
  # The Marish north of the lane. The ways between the woods are at least 2.5" wide
  - {kind: wood, polygon: [[0, 40.5], [2.8, 39.6], [6, 41], [7.4, 44.4], [6.6, 48], [0, 48]]}
  - {kind: wood, polygon: [[0, 30.6], [3.2, 30], [5.8, 31.8], [5.9, 35], [3.4, 37], [0, 36.8]]}
  - {kind: wood, polygon: [[11, 42.4], [14, 40.8], [17.8, 41.6], [19.6, 44.6], [18.8, 48], [10.6, 48],
     [10, 45]]}
  - {kind: wood, polygon: [[12.8, 30.4], [15.6, 28], [19, 28.2], [20.6, 31.4], [19.6, 35.6],
     [16.4, 37.8], [13.4, 36.8], [12.2, 33.6]]}
  - {kind: wood, polygon: [[23, 41.6], [25.8, 40.2], [29, 41.2], [30, 44.4], [29.4, 48], [23, 48],
     [22.3, 44.6]]}
  - {kind: wood, polygon: [[24.2, 31], [27, 29.9], [29.6, 31.2], [30, 34.8], [28, 37.4], [24.8, 37.2],
     [23.3, 34.2]]}
  - {kind: bush, polygon: [[7.8, 37.4], [9, 36.6], [10.4, 37.2], [10.6, 38.6], [9.4, 39.3], [8.1, 38.8]]}
  - {kind: hedge, line: {points: [[7.4, 29.3], [9, 29], [10.6, 28.4]], width: 0.6}}
  - {kind: hedge, line: {points: [[22.8, 26], [26, 26.3], [29.4, 26.9]], width: 0.6}}
  - {kind: tree, circle: {at: [9, 33], radius: 0.3}}
  # The Marish south of the lane
  - {kind: wood, polygon: [[0, 16.6], [3, 15.8], [5.6, 17.6], [6, 21], [3.8, 23.6], [0, 24]]}
  - {kind: wood, polygon: [[0, 0], [7.4, 0], [8, 3.4], [6.2, 6.8], [3, 8.4], [0, 8]]}
  - {kind: wood, polygon: [[13, 14.8], [16, 13], [19.4, 13.8], [20.6, 17], [19, 20], [15.4, 21.2],
     [12.4, 19.8], [11.9, 17]]}
  - {kind: wood, polygon: [[11.4, 0], [19.2, 0], [20, 3.8], [18.6, 8.2], [15.4, 10.2], [12.2, 8.8],
     [10.7, 4.4]]}
  - {kind: wood, polygon: [[24.4, 11.8], [27.4, 10.8], [29.8, 12.6], [30, 16], [27.8, 18.2],
     [24.8, 17.8], [23.3, 14.8]]}
  - {kind: wood, polygon: [[23.2, 0], [29.6, 0], [30, 4], [28.4, 7.2], [25.2, 8], [22.7, 4.6]]}
  - {kind: bush, polygon: [[0.6, 11.4], [2.4, 11], [4, 11.6], [3.8, 12.9], [2, 13.2], [0.5, 12.8]]}
  - {kind: bush, polygon: [[7, 11.2], [8.2, 10], [9.6, 10.6], [10, 12.2], [8.8, 13.4], [7.2, 12.8]]}
  - {kind: hedge, line: {points: [[8, 23.6], [9.4, 23.3], [10.8, 22.8]], width: 0.6}}
  - {kind: hedge, line: {points: [[22.4, 20.7], [25.6, 21.1], [28.6, 21.5]], width: 0.6}}
  - {kind: tree, circle: {at: [8.9, 18], radius: 0.3}}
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
