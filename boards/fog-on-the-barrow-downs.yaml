format: 1
title: Fog on the Barrow-downs
number: 5
minutes: 35
emblem: dolmen
story: >-
  They only meant to rest at noon. They wake in a cold white fog among the
  mounds of dead kings, and try to remember the rhyme that Tom taught them.
size: [48, 48]

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins}
      - {id: sam, profile: samwise-gamgee}
      - {id: merry, profile: meriadoc-brandybuck}
      - {id: pippin, profile: peregrin-took}
      - {id: tom, profile: tom-bombadil}
      - {id: goldberry, profile: goldberry}
    goals:
      - {text: Get Frodo and two more out east, escape: &hobbits [frodo, sam, merry, pippin]}
      - {text: Keep the Hobbits from the barrows, guard: *hobbits}
  evil:
    models:
      - {id: wight, profile: barrow-wight, count: 4}
    goals:
      - {text: "Sacrifice Frodo, or any two", subdue: *hobbits}

deployment:
  - {models: *hobbits, zone: {rect: [12, 0, 24, 48]},
     near: [[23.5, 24.5], [23.5, 23.5], [23.5, 25.5], [23.5, 22.5]]}
  - {models: wight-1, touching: barrow-1, near: [[26, 24]]}
  - {models: wight-2, touching: barrow-2, near: [[33, 24]]}
  - {models: wight-3, touching: barrow-3, near: [[26, 24]]}
  - {models: wight-4, touching: barrow-4, near: [[33, 24]]}

rules:
  - {rule: exit, models: *hobbits, edge: east}
  - {rule: sight-limit, title: The fog, models: *hobbits, reach: 6, until_arrival_of: tom}
  - {rule: straying, title: Lost in the fog, models: *hobbits, strays_on: [1],
     until_arrival_of: tom}
  - {rule: call-for-help, title: Ho! Tom Bombadil!, callers: *hobbits, model: tom, roll: 5,
     edges: [west], at_start: true, may_charge: true}
  - {rule: arrival, title: Goldberry follows, model: goldberry, after: tom, roll: 6, edges: [west],
     at_start: true, may_charge: true}
  - {rule: barrow-power, models: evil, reach: 3}
  - {rule: carrying, title: Dragged away, models: evil, loads: *hobbits, dragged: true}
  - {rule: sacrifice, models: evil, roll: 4}

victory:
  - {winner: good, escaped: *hobbits, at_least: 3, including: frodo,
     reason: Frodo and his friends are off the Downs}
  - {winner: evil, slain: frodo, reason: Frodo is sacrificed}
  - {winner: evil, slain: [sam, merry, pippin], at_least: 2, reason: Two Hobbits are sacrificed}

look:
  postcard: {at: [24, 18], width: 34}
  ground: downs
  light: dusk
  mist: 0.2
  seed: 5
  hills:
    - {at: [12, 12], radius: 6.5}
    - {at: [36, 12], radius: 7}
    - {at: [12, 36], radius: 6.5}
    - {at: [36, 36], radius: 7}
    - {at: [27, 24], radius: 6}
  doors:
    - {at: [13.4, 13.4]}
    - {at: [34, 12]}
    - {at: [13.4, 34.6]}
    - {at: [36, 34]}
  lamps:
    - {kind: wisp, at: [21, 42]}
    - {kind: wisp, at: [44, 19]}
    - {kind: wisp, at: [22, 6]}
    - {kind: wisp, at: [31, 29.5]}
    - {kind: wisp, at: [17.5, 21]}
    - {kind: wisp, at: [31.5, 15]}
    - {kind: foxfire, at: [6.4, 27]}
    - {kind: foxfire, at: [6.2, 9]}
    - {kind: foxfire, at: [15.6, 9.4]}
    - {kind: foxfire, at: [38.6, 33]}
  patches:
    - {kind: grey-grass, at: [19, 17], radius: 5}
    - {kind: grey-grass, at: [30, 17.5], radius: 4}
    - {kind: grey-grass, at: [14, 25], radius: 4.5}
    - {kind: grey-grass, at: [38, 23], radius: 4.5}
    - {kind: grey-grass, at: [23, 32], radius: 4.5}
    - {kind: grey-grass, at: [42, 34], radius: 3.5}
    - {kind: grey-grass, at: [19, 43], radius: 4}
    - {kind: grey-grass, at: [18, 4], radius: 3.5}
    - {kind: grey-grass, at: [35, 44], radius: 3.5}
    - {kind: grey-grass, at: [33, 4], radius: 3}
    - {kind: heather, at: [9, 20], radius: 3.5}
    - {kind: heather, at: [31, 8.5], radius: 3.5}
    - {kind: heather, at: [42, 16], radius: 3.5}
    - {kind: heather, at: [20.5, 11], radius: 2.6}
    - {kind: heather, at: [30, 30], radius: 3}
    - {kind: heather, at: [7, 32], radius: 2.6}
    - {kind: heather, at: [43, 42], radius: 3.5}
    - {kind: heather, at: [19.5, 37], radius: 2.6}
    - {kind: heather, at: [43, 4], radius: 3}
    - {kind: spiral, at: [27, 24], radius: 3.8}
    - {kind: spiral, at: [25, 39], radius: 3.2}
    - {kind: spiral, at: [25, 10.5], radius: 2.6}
    - {kind: roundel, at: [17.5, 21], radius: 2.4}
    - {kind: roundel, at: [44.6, 23.8], radius: 2}
    - {kind: puddles, at: [20, 15.5], radius: 2.2}
    - {kind: puddles, at: [35, 28], radius: 2.2}
    - {kind: puddles, at: [15, 29], radius: 2}
    - {kind: bones, at: [14.8, 14.8], radius: 1.5}
    - {kind: bones, at: [32.4, 12], radius: 1.5}
    - {kind: bones, at: [14.8, 33.2], radius: 1.5}
    - {kind: bones, at: [36, 32.2], radius: 1.5}
    - {kind: stones, at: [29.4, 13.4], radius: 2}
    - {kind: stones, at: [27, 24], radius: 1.6}
    - {kind: stones, at: [41, 28], radius: 2}
    - {kind: bracken, at: [12, 19.5], radius: 3}
    - {kind: bracken, at: [37.5, 18], radius: 3}
    - {kind: bracken, at: [26, 35], radius: 2.6}
    - {kind: bracken, at: [15, 5], radius: 3}
    - {kind: toadstools, at: [6.4, 27], radius: 1}
    - {kind: toadstools, at: [6.2, 9], radius: 1}

terrain:
  - {kind: barrow, id: barrow-1, circle: {at: [12, 12], radius: 2}}
  - {kind: barrow, id: barrow-2, circle: {at: [36, 12], radius: 2}}
  - {kind: barrow, id: barrow-3, circle: {at: [12, 36], radius: 2}}
  - {kind: barrow, id: barrow-4, circle: {at: [36, 36], radius: 2}}
  # A track winds from the forest, round the middle down, to the gateway
  - {kind: road, name: An old track, line: {width: 1.5, points: [[0, 24], [5, 24.2], [10, 23.6],
     [14, 22], [17.5, 21], [20.6, 19], [24, 17.4], [28, 17.2], [31.6, 17.8], [35, 19.6], [38, 22.4],
     [41.4, 23.6], [44.6, 23.8], [48, 23.8]]}}
  # The eaves of the Old Forest, with three ways in from the west edge
  - {kind: wood, name: The Old Forest, polygon: [[0, 0], [4.8, 0], [5, 3.6], [4, 7.4], [2, 9.4],
     [0, 9.6]]}
  - {kind: wood, name: The Old Forest, polygon: [[0, 13], [2.6, 13.2], [4.6, 15.2], [4.9, 18.8],
     [3, 21.6], [0, 22]]}
  - {kind: wood, name: The Old Forest, polygon: [[0, 26], [2.8, 26.3], [4.8, 28.6], [4.6, 32.4],
     [2.6, 34.8], [0, 35]]}
  - {kind: wood, name: The Old Forest, polygon: [[0, 38.4], [2.4, 38.6], [4.4, 41], [5, 44.6],
     [4.6, 48], [0, 48]]}
  # A lone stone crowns the middle down, and two more make a gateway in the east
  - {kind: standing-stone, polygon: [[26.8, 24.5], [27.5, 24.6], [27.7, 24], [27.2, 23.5],
     [26.5, 23.5], [26.4, 24]]}
  - {kind: standing-stone, polygon: [[44.7, 22.1], [45.2, 21.8], [45.1, 21.4], [44.5, 21.1],
     [44, 21.4], [44, 21.8]]}
  - {kind: standing-stone, polygon: [[44, 26.1], [44.6, 26.3], [45.2, 25.9], [45.2, 25.5],
     [44.6, 25.4], [44, 25.7]]}
  # The stones that watch the barrows
  - {kind: standing-stone, polygon: [[8, 15.6], [7.9, 16], [8.3, 16.2], [8.8, 16], [8.9, 15.6],
     [8.5, 15.4]]}
  - {kind: standing-stone, polygon: [[9, 8.4], [9, 7.8], [8.6, 7.4], [8.3, 7.7], [8.2, 8.2],
     [8.6, 8.5]]}
  - {kind: standing-stone, polygon: [[39.5, 15.6], [39.4, 16.1], [39.8, 16.5], [40.1, 16.4],
     [40.2, 15.9], [39.8, 15.5]]}
  - {kind: standing-stone, polygon: [[41.3, 10.2], [41.2, 9.7], [40.6, 9.6], [40.3, 9.8],
     [40.5, 10.3], [41, 10.4]]}
  - {kind: standing-stone, polygon: [[8.7, 39.7], [8.6, 39.3], [8.1, 39.2], [7.7, 39.5],
     [7.7, 39.9], [8.3, 40]]}
  - {kind: standing-stone, polygon: [[14.4, 41], [14.2, 40.5], [13.8, 40.6], [13.6, 41],
     [13.8, 41.4], [14.2, 41.5]]}
  - {kind: standing-stone, polygon: [[31.9, 38.7], [31.4, 38.6], [31.1, 38.9], [31.2, 39.3],
     [31.8, 39.4], [32.1, 39.1]]}
  - {kind: standing-stone, polygon: [[40.4, 39.5], [40.7, 39.3], [40.8, 38.8], [40.4, 38.5],
     [40.1, 38.7], [40.1, 39.2]]}
  - {kind: standing-stone, polygon: [[25.2, 44.5], [25.4, 45], [25.8, 45.1], [26, 44.7],
     [25.8, 44.2], [25.4, 44.1]]}
  - {kind: standing-stone, polygon: [[25.6, 2.5], [25.2, 2.5], [25, 3], [25.2, 3.5], [25.6, 3.5],
     [25.8, 3]]}
  # Rocks and gorse
  - {kind: rock, polygon: [[28.3, 11.2], [27.9, 12.1], [28.5, 12.8], [29.7, 12.8], [30.3, 11.9],
     [29.5, 11.3]]}
  - {kind: rock, polygon: [[39.2, 4], [38.6, 3.3], [37.4, 3.3], [36.8, 4], [37.4, 4.8],
     [38.7, 4.8]]}
  - {kind: rock, polygon: [[42.6, 29.3], [42.5, 28.4], [41.7, 28], [40.7, 28.3], [40.6, 29.2],
     [41.5, 29.7]]}
  - {kind: rock, polygon: [[8, 21.5], [8.2, 20.8], [7.6, 20.3], [6.9, 20.8], [7.2, 21.6]]}
  - {kind: bush, polygon: [[28.2, 33.9], [28.9, 33.1], [28.3, 32.2], [27, 32.1], [26.3, 32.9],
     [26.9, 33.8]]}
  - {kind: bush, polygon: [[34.3, 21], [33.7, 20.2], [32.3, 20], [31.5, 20.9], [32.2, 21.9],
     [33.7, 21.9]]}
  - {kind: bush, polygon: [[44.4, 45.2], [46, 44.9], [46.6, 43.8], [45.5, 42.9], [44, 43.1],
     [43.4, 44.2]]}
  - {kind: bush, polygon: [[43.7, 5.7], [44.1, 7.2], [45.4, 7.6], [46.2, 6.3], [45.8, 4.8],
     [44.6, 4.5]]}
  - {kind: bush, polygon: [[9.1, 27.8], [8.1, 28.4], [8, 29.5], [8.9, 30.2], [9.9, 29.6],
     [9.9, 28.5]]}
  - {kind: bush, polygon: [[8.8, 2.4], [8.6, 3.4], [9.8, 4], [11, 3.6], [11.2, 2.6], [10.2, 2.1]]}
  - {kind: bush, polygon: [[32.1, 46.1], [32.2, 45.1], [31, 44.6], [29.9, 45.1], [29.7, 46.1],
     [31, 46.5]]}
