format: 1
title: Nazgûl in Bree
number: 6
minutes: 40
emblem: beer-stein
story: >-
  Hooves at the West-gate, long after dark. In the Prancing Pony a Ranger wakes
  four Hobbits and tells them to leave their boots and questions for later.
size: [48, 48]

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins}
      - {id: sam, profile: samwise-gamgee}
      - {id: merry, profile: meriadoc-brandybuck}
      - {id: pippin, profile: peregrin-took}
      - {id: aragorn, profile: aragorn-strider}
      - {id: barliman, profile: barliman-butterbur}
      - {id: harry, profile: harry-goatleaf}
    goals:
      - {text: "Get Frodo, Aragorn and two more out",
         escape: &travellers [frodo, sam, merry, pippin, aragorn]}
      - {text: Keep Frodo alive, guard: frodo}
  evil:
    models:
      - {id: ringwraith, profile: ringwraith, count: 4, mount: horse}
    goals:
      - {text: Slay Frodo, slay: frodo}

deployment:
  - {models: harry, at: [3.49, 24]}

rules:
  - {rule: exit, models: good, edge: east}
  - {rule: reinforcements, title: Out of the inn,
     models: &guests [frodo, sam, merry, pippin, aragorn, barliman],
     door: [[24, 23.4], [24, 24.6]], door_called: the door of the inn, at_start: true,
     may_charge: true}
  - {rule: ban, title: Move Quietly, models: good, heroic_actions: [march]}
  - {rule: reinforcements, title: Through the gates, models: evil, door: [[0, 21], [0, 27]],
     door_called: the gates, at_start: true, may_charge: true}
  - {rule: straying, title: Hunting the Ringbearer, models: evil, strays_on: [4, 5, 6], from_turn: 2,
     until_alarm: true}
  - {rule: spotting, title: Spotting the Heroes, seekers: evil, models: *guests, reach: 12, roll: 5}
  - {rule: lure-of-the-ring, model: frodo}
  - {rule: call-of-the-ring, models: evil, distance: 6, optional: true}

victory:
  - {winner: good, escaped: *travellers, at_least: 4, including: [frodo, aragorn],
     reason: Strider has led them out of Bree}
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: evil, slain: aragorn, reason: Aragorn is slain}
  - {winner: evil, slain: [sam, merry, pippin], at_least: 2,
     reason: Too few Hobbits are left to go on}

look:
  postcard: {at: [20, 29], width: 40}
  ground: meadow
  light: lamplit
  mist: 0.12
  seed: 6
  doors:
    - {at: [24, 24], sign: horse-head}
    - {at: [6.8, 28.2]}
    - {at: [9, 41]}
    - {at: [18, 34]}
    - {at: [41.5, 39]}
    - {at: [38, 29]}
    - {at: [10.5, 18]}
    - {at: [42, 17]}
    - {at: [31, 9]}
  lamps:
    - {kind: street-lamp, at: [0.9, 27.1]}
    - {kind: street-lamp, at: [0.9, 20.9]}
    - {kind: street-lamp, at: [12, 27.8]}
    - {kind: street-lamp, at: [12, 20.2]}
    - {kind: street-lamp, at: [23.85, 24.8]}
    - {kind: street-lamp, at: [18.2, 14.4]}
    - {kind: street-lamp, at: [32.6, 31]}
    - {kind: street-lamp, at: [32.6, 17]}
    - {kind: street-lamp, at: [46, 26.6]}
    - {kind: street-lamp, at: [40.4, 21.2]}
    - {kind: street-lamp, at: [26.8, 38]}
    - {kind: street-lamp, at: [18, 5]}
    - {kind: street-lamp, at: [18.4, 31.2]}
  patches:
    - {kind: puddles, at: [7, 23], radius: 1.5}
    - {kind: puddles, at: [16.5, 26], radius: 1.4}
    - {kind: puddles, at: [20, 20], radius: 1.1}
    - {kind: puddles, at: [34, 22], radius: 1.4}
    - {kind: puddles, at: [43, 24.4], radius: 1.2}
    - {kind: puddles, at: [24, 14.6], radius: 1.2}
    - {kind: puddles, at: [27, 33], radius: 1}
    - {kind: straw, at: [33, 26.6], radius: 1.8}
    - {kind: straw, at: [4, 6], radius: 2.2}
  captions:
    - {text: The Prancing Pony, at: [27.5, 24]}

terrain:
  # The village wall, with the West-gate standing open
  - {kind: palisade, name: The village wall, rect: [0, 27, 0.6, 48]}
  - {kind: palisade, name: The village wall, rect: [0, 0, 0.6, 21]}
  - {kind: gate, name: The West-gate, rect: [0.6, 27, 0.85, 29.4]}
  - {kind: gate, name: The West-gate, rect: [0.6, 18.6, 0.85, 21]}
  - {kind: house, name: The gatekeeper's lodge, circle: {at: [5, 30], radius: 2.5}}
  - {kind: wall, rect: [11.7, 20, 12.3, 28]}
  # The inn
  - {kind: townhouse, id: inn, name: The Prancing Pony, rect: [24, 18, 31, 30]}
  - {kind: barrels, rect: [31, 18.2, 31.8, 20.6]}
  - {kind: cart, rect: [31, 26.4, 32.5, 29.4]}
  # The houses
  - {kind: house, rect: [6, 41, 12, 46]}
  - {kind: townhouse, rect: [14, 34, 22, 41]}
  - {kind: house, rect: [38, 39, 45, 46]}
  - {kind: townhouse, rect: [36, 29, 40, 33]}
  - {kind: townhouse, rect: [7, 11, 14, 18]}
  - {kind: house, rect: [39, 13, 45, 17]}
  - {kind: house, rect: [27, 2, 35, 9]}
  # The streets
  - {kind: street, name: The inn square, polygon: [[0, 21], [6, 20.4], [9, 18], [14, 18], [17, 14],
     [22, 13], [31, 13.4], [35, 15], [37, 19.5], [41, 21.6], [48, 21.8], [48, 26.2], [41, 26.6],
     [39.6, 29], [36, 29], [35, 32.6], [31, 34.4], [22, 34], [15, 34], [10, 30.6], [7, 27.6], [0, 27]]}
  - {kind: street, line: {width: 3, points: [[25, 33], [25, 37.5], [25.4, 40.2], [26, 42.8],
     [26.4, 45], [26.4, 48]]}}
  - {kind: street, line: {width: 3, points: [[20, 14.5], [19.5, 10.4], [19.7, 7.8], [20.3, 5.2],
     [20.6, 3], [20.6, 0]]}}
  - {kind: road, line: {width: 1.6, points: [[11.6, 31], [10.4, 34], [9.8, 35.8], [9.2, 37.2],
     [9, 38.8], [9, 41]]}}
  - {kind: road, line: {width: 1.6, points: [[33, 33], [35.2, 35.2], [37.4, 36.1], [40.1, 36.5],
     [41.5, 37.2], [41.5, 39]]}}
  - {kind: road, line: {width: 1.6, points: [[31, 14], [31, 9]]}}
  - {kind: road, line: {width: 1.6, points: [[42, 22], [42, 17]]}}
  # Gardens and yards. Every way between them is wide enough for a horse
  - {kind: well, circle: {at: [18.4, 30.2], radius: 0.8}}
  - {kind: barrels, rect: [14, 11.4, 14.8, 13.8]}
  - {kind: barrels, rect: [22, 38.6, 22.8, 40.2]}
  - {kind: cart, line: {width: 1.5, points: [[23.6, 10.6], [24.2, 7.8]]}}
  - {kind: crop, name: Kitchen garden, rect: [29.6, 39, 34.6, 44]}
  - {kind: crop, name: Kitchen garden, rect: [9, 3.6, 15, 7.4]}
  - {kind: crop, name: Kitchen garden, rect: [39, 5, 44, 9]}
  - {kind: wall, line: {width: 0.5, points: [[29, 44.6], [29, 38.4], [33, 38.4]]}}
  - {kind: wall, line: {width: 0.5, points: [[10, 8.1], [15.7, 8.1], [15.7, 3.4]]}}
  - {kind: fence, line: {width: 0.3, points: [[38.4, 4.6], [38.4, 9.6], [43, 9.6]]}}
  - {kind: wall, line: {width: 0.5, points: [[40, 32.75], [44.6, 32.75]]}}
  - {kind: hedge, line: {width: 0.7, points: [[15, 45], [22, 45]]}}
  - {kind: haystack, circle: {at: [4, 5.4], radius: 1}}
  - {kind: tree, circle: {at: [4.4, 37.4], radius: 0.3}}
  - {kind: tree, circle: {at: [44, 29.6], radius: 0.3}}
  - {kind: tree, circle: {at: [3.8, 12], radius: 0.3}}
  - {kind: tree, circle: {at: [45.4, 2.6], radius: 0.3}}
  - {kind: tree, circle: {at: [35, 46], radius: 0.3}}
