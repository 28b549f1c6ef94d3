format: 1
title: The Dead Marshes
number: 21
minutes: 30
emblem: candle-light
story: >-
  Sméagol knows a way that no Orc will take. There are faces under the water, and
  little candles, and something with wings is quartering the sky.
size: [48, 48]

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins, wargear: [sting, mithril-coat, elven-cloak]}
      - {id: sam, profile: samwise-gamgee, wargear: [elven-cloak]}
      - {profile: smeagol}
    goals:
      - {text: Get Frodo off the east edge, escape: frodo}
      - {text: Keep him alive, guard: frodo}
  evil:
    models:
      - {id: wraith, profile: ringwraith, mount: fell-beast}
      - {id: spectre, profile: dead-marsh-spectre, count: 6}
    goals:
      - {text: Slay Frodo, slay: frodo}

profiles:
  ringwraith: {like: ringwraith, will: 10}

deployment:
  - {models: good, each_at: [[0.5, 24], [0.5, 25], [0.5, 23]]}
  - {models: spectre,
     each_at: [[24, 24], [21.5, 42], [39.5, 39], [8.5, 34.5], [10, 11.5], [34.5, 8.5]]}
  - {models: wraith, at: [46.818, 24]}

rules:
  - {rule: exit, models: frodo, edge: east}
  - {rule: lone-sentries, title: Hunt the Ringbearer, models: evil, hear_the_ring: wraith}
  - {rule: marsh-lights, title: Don't follow the lights, models: good, haunts: spectre}

victory:
  - {winner: good, escaped: frodo, reason: Frodo is across the marshes}
  - {winner: evil, slain: frodo, reason: Frodo is lost}

look:
  ground: fen
  light: pallid
  mist: 0.4
  seed: 21
  patches:
    - {kind: tussocks, at: [5, 25], radius: 3}
    - {kind: tussocks, at: [13, 26], radius: 2.4}
    - {kind: tussocks, at: [27, 33], radius: 2.6}
    - {kind: tussocks, at: [36, 17], radius: 3}
    - {kind: tussocks, at: [43, 22], radius: 2.6}
    - {kind: tussocks, at: [23, 16], radius: 2.2}
    - {kind: tussocks, at: [12, 45], radius: 2.4}
    - {kind: tussocks, at: [33, 45], radius: 2.4}
    - {kind: tussocks, at: [2, 5], radius: 2}
    - {kind: tussocks, at: [45, 31], radius: 2.4}
    - {kind: tussocks, at: [26, 2], radius: 2}
    - {kind: puddles, at: [6, 21], radius: 2}
    - {kind: puddles, at: [40, 33], radius: 1.6}
    - {kind: puddles, at: [29, 16], radius: 2}
    - {kind: puddles, at: [18, 35], radius: 1.8}
    - {kind: puddles, at: [44, 17], radius: 1.8}
    - {kind: bones, at: [14, 17], radius: 1}
    - {kind: bones, at: [33, 29], radius: 1}

terrain:
  # The six marshes
  - {kind: marsh, tags: [haunted],
     polygon: [[31.6, 23.7], [30.9, 26], [29.7, 27.5], [26.5, 28.7], [24, 28.9],
     [21.7, 28.7], [18.8, 27.4], [17.1, 25.7], [16.8, 24.2], [17.2, 21.7], [19, 20.2], [20.7, 19.6],
     [24, 19.2], [27.3, 19.6], [29.1, 20.2], [31, 21.7]]}
  - {kind: marsh, tags: [haunted],
     polygon: [[28.5, 42], [28, 43.4], [26.5, 44.6], [23.8, 45.7], [21.2, 45.9],
     [18.3, 45.7], [16.2, 44.8], [14.9, 43.5], [14.5, 42.2], [15.3, 40.3], [16.7, 38.9],
     [18.8, 38.4], [21.4, 38], [24.6, 38.5], [25.9, 39.1], [28.3, 40.5]]}
  - {kind: marsh, tags: [haunted],
     polygon: [[45.5, 39], [45.1, 40.4], [44, 41.4], [41.8, 42.3], [39.8, 42.4],
     [37.3, 42.4], [35.3, 41.6], [34.2, 40.4], [33.4, 39.2], [34.1, 37.5], [35.3, 36.4],
     [37.5, 35.6], [39.4, 35.4], [42.2, 35.8], [44, 36.7], [44.9, 37.6]]}
  - {kind: marsh, tags: [haunted],
     polygon: [[15.3, 34.8], [15.3, 36], [13.2, 37.8], [10.7, 38.6], [8.8, 38.9],
     [6, 38.6], [4, 37.8], [1.6, 36], [1.5, 34.3], [1.7, 32.9], [3.5, 31.2], [5.4, 30.6],
     [8.9, 29.9], [11.6, 30.4], [13.4, 31.3], [15, 33]]}
  - {kind: marsh, tags: [haunted],
     polygon: [[16.4, 11.5], [15.7, 13.3], [14.6, 14.9], [13, 15.5], [9.8, 16.1],
     [7.5, 15.6], [5.3, 14.8], [4, 12.9], [3.7, 11.8], [3.9, 10.1], [5, 8.4], [7.7, 7.4], [10, 7.1],
     [12.4, 7.4], [14.2, 8.2], [16.1, 9.7]]}
  - {kind: marsh, tags: [haunted],
     polygon: [[42.7, 8.5], [42.5, 10.6], [40.4, 12.3], [38.3, 12.9], [35.1, 13.6],
     [31.6, 13.3], [28.6, 12.2], [27, 10.5], [26.1, 8.6], [27, 6.3], [28.5, 4.9], [31.9, 3.9],
     [34.6, 3.5], [38.2, 3.8], [40.4, 4.8], [42.4, 6.6]]}
  # Rocks, thorn and scrub
  - {kind: rock, polygon: [[10.6, 20.5], [9.4, 20.6], [8.7, 19.9], [8.4, 18.7], [9.8, 18.5],
     [10.4, 19.3]]}
  - {kind: rock, polygon: [[38.5, 30.2], [37.8, 29.7], [37.6, 28.4], [38.5, 27.7], [39.1, 28],
     [39.3, 29.5]]}
  - {kind: rock, polygon: [[13.4, 4.7], [13, 4.2], [12.9, 3.1], [13.4, 2.7], [14, 3.3], [14.1, 4]]}
  - {kind: rock, polygon: [[18.7, 2.7], [18.2, 1.7], [18.5, 0.1], [19.4, 0], [20.2, 0.6],
     [19.7, 2]]}
  - {kind: rock, polygon: [[8.1, 5.1], [6.9, 4.4], [6.5, 3.1], [7.1, 2.3], [8.2, 3], [8.5, 4.2]]}
  - {kind: rock, polygon: [[17.2, 18.2], [16.6, 17.4], [17.1, 16.1], [18.3, 15.7], [18.9, 16.7],
     [18.5, 17.8]]}
  - {kind: rock, polygon: [[30.8, 31.9], [30.6, 31.1], [31.7, 30.2], [32.4, 30.4], [32.6, 31.3],
     [31.5, 32]]}
  - {kind: hedge, line: {width: 0.5, points: [[8.3, 42.1], [10.9, 44]]}}
  - {kind: hedge, line: {width: 0.5, points: [[33.9, 24.1], [35.9, 26.5]]}}
  - {kind: hedge, line: {width: 0.5, points: [[30.9, 34.5], [27.5, 35.9]]}}
  - {kind: hedge, line: {width: 0.5, points: [[19.4, 31], [22.2, 32.1]]}}
  - {kind: hedge, line: {width: 0.5, points: [[17.5, 6.9], [20, 7.7]]}}
  - {kind: bush, polygon: [[46.8, 14], [45.9, 13.8], [45.1, 12.5], [45.3, 11.6], [46.3, 11.7],
     [46.9, 12.7]]}
  - {kind: bush, polygon: [[33.4, 21.5], [32.6, 21.6], [32.1, 20.7], [32.4, 20.1], [33.1, 20.1],
     [33.5, 20.7]]}
  - {kind: bush, polygon: [[4.8, 46.4], [4.2, 45.9], [4.1, 44.2], [4.6, 43.8], [5.6, 44.1],
     [5.7, 45.7]]}
  - {kind: bush, polygon: [[36.5, 19.5], [37.1, 18.7], [38.4, 18.4], [39.3, 19.3], [38.8, 20.2],
     [37.2, 20.3]]}
  - {kind: bush, polygon: [[24.2, 13.4], [23.3, 14.1], [22, 13.6], [21.9, 12.3], [23.1, 11.7],
     [24.1, 12.3]]}
  - {kind: bush, polygon: [[44.2, 45.8], [43, 46], [42.5, 45], [42.8, 43.7], [43.4, 43.7],
     [44.5, 44.7]]}
  - {kind: bush, polygon: [[22.3, 3], [22.6, 2], [23.6, 1.5], [24.8, 1.7], [24.4, 2.8],
     [23.5, 3.3]]}
  - {kind: bush, polygon: [[44.3, 2], [44.3, 1], [45.3, 0], [46.4, 0.2], [46.5, 1.1], [45.6, 2.1]]}
  - {kind: bush, polygon: [[13.3, 22.4], [13.8, 21.5], [14.9, 21.3], [15.6, 21.9], [15.2, 22.7],
     [13.8, 22.9]]}
  - {kind: bush, polygon: [[39.8, 26], [39.8, 25.3], [40.8, 25], [41.7, 25.3], [41.5, 25.9],
     [40.3, 26.4]]}
  - {kind: bush, polygon: [[46.9, 46.2], [46.2, 45.7], [46, 44.7], [46.7, 44], [47.3, 44.6],
     [47.5, 45.6]]}
  - {kind: bush, polygon: [[3.1, 19.1], [2.3, 19.9], [1.4, 19.6], [1, 18.8], [1.5, 18.4],
     [2.5, 18.5]]}
