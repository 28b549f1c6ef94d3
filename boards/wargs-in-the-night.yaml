format: 1
title: Wargs in the Night
number: 10
minutes: 60
emblem: moon
story: >-
  The mountain has thrown the Fellowship back, and the howling has followed
  them down. They build up the fire, turn their faces outward, and wait for
  morning.
size: [48, 48]

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins, wargear: [sting, mithril-coat]}
      - {id: sam, profile: samwise-gamgee}
      - {id: merry, profile: meriadoc-brandybuck}
      - {id: pippin, profile: peregrin-took}
      - {id: gandalf, profile: gandalf-the-grey}
      - {id: aragorn, profile: aragorn-strider, wargear: [bow]}
      - {id: legolas, profile: legolas-greenleaf}
      - {id: gimli, profile: gimli}
      - {id: boromir, profile: boromir-of-gondor, wargear: [shield]}
      - {id: bill, profile: bill-the-pony}
    goals:
      - {text: "Last the night, with Frodo alive", guard: frodo}
  evil:
    models:
      - {id: chieftain, profile: wild-warg-chieftain, rules: [fearless]}
      - {id: north, profile: wild-warg, count: 6, rules: [fearless]}
      - {id: east, profile: wild-warg, count: 6, rules: [fearless]}
      - {id: west, profile: wild-warg, count: 6, rules: [fearless]}
    goals:
      - {text: Slay five of the Fellowship,
         slay: &nine [frodo, sam, merry, pippin, gandalf, aragorn, legolas, gimli, boromir]}

deployment:
  - {models: good, zone: {circle: {at: [24, 24], radius: 3}},
     near: [[24, 24], [23, 24], [25, 24], [24, 25], [22.3, 25.7], [24, 26.4], [25.7, 25.7],
            [26.4, 24], [21.6, 24], [24, 22.6]]}
  - {models: chieftain, one_of: [[24, 0.788], [24, 47.212], [47.212, 24], [0.788, 24]]}
  - {models: north, edge: north, near: [[24, 48]]}
  - {models: east, edge: east, near: [[48, 24]]}
  - {models: west, edge: west, near: [[0, 24]]}

rules:
  - {rule: reinforcements, title: Never-ending Pack, returning: wild-warg, rested: true,
     optional: true, edges: [north, east, south, west], priority_picks_edge: true}
  - {rule: random-end, title: Fending off the Pack, from_turn: 11}

victory:
  - {winner: evil, slain: *nine, at_least: 5, reason: The pack has had its fill}
  - {winner: good, at_game_end: true, reason: The pack slinks away at dawn}
  - {winner: draw, slain: frodo, at_game_end: true, reason: "The pack is gone, but so is Frodo"}

look:
  postcard: {at: [16, 24], width: 32}
  ground: heath
  light: moonlit
  mist: 0.16
  seed: 10
  hills:
    - {at: [15.5, 43], radius: 5}
    - {at: [35.5, 39], radius: 5}
  lamps:
    - {kind: campfire, at: [24, 24]}
  patches:
    - {kind: dust, at: [24, 24], radius: 2.2}
    - {kind: stones, at: [24, 24], radius: 1.2}
    - {kind: stones, at: [11, 8], radius: 3.2}
    - {kind: stones, at: [35, 4], radius: 3}
    - {kind: stones, at: [4, 25], radius: 2.6}
    - {kind: stones, at: [36, 39], radius: 2.4}
    - {kind: stones, at: [38, 13], radius: 3.4}
    - {kind: ferns, at: [10, 44], radius: 2.1}
    - {kind: ferns, at: [41, 39], radius: 2}
    - {kind: ferns, at: [26, 8], radius: 1.3}
    - {kind: ferns, at: [13, 11], radius: 1.7}
    - {kind: ferns, at: [19, 4], radius: 1.8}
    - {kind: ferns, at: [36, 33], radius: 1.9}
    - {kind: ferns, at: [10, 44], radius: 1.3}
    - {kind: ferns, at: [32, 16], radius: 1.5}
    - {kind: ferns, at: [7, 44], radius: 1.7}
    - {kind: bones, at: [13, 33], radius: 1}

terrain:
  # Crags
  - {kind: rock, polygon: [[4.7, 26.5], [3.9, 26.9], [2.8, 24.8], [3.6, 23.3], [4.9, 23.4],
     [5.6, 25]]}
  - {kind: rock, polygon: [[12.4, 9.5], [10, 9.3], [9, 7.5], [9.8, 6.4], [12, 6.7], [13, 8.4]]}
  - {kind: rock, polygon: [[37.3, 3.7], [35.7, 5.2], [34, 5.3], [33.1, 4.3], [34, 2.8],
     [35.7, 2.6]]}
  - {kind: rock, polygon: [[36.8, 40.1], [35.6, 40.4], [34.8, 39.9], [35.2, 39], [36.1, 38.5],
     [37.1, 39]]}
  - {kind: rock, polygon: [[15.4, 43], [14.6, 43.3], [13.7, 43.1], [13.6, 42.2], [14.6, 41.6],
     [15.3, 42]]}
  # The old road of Hollin, and what is left of a wayside hall
  - {kind: road, line: {width: 1.8, points: [[-1, 14], [7, 14.6], [14, 16.4], [21, 17.4],
     [28, 17.6], [34, 19.6], [41, 23], [49, 24.4]]}}
  - {kind: ruin, name: Elven ruin, rect: [35, 11, 41, 16]}
  - {kind: wall, line: {width: 0.5, points: [[37.5, 11.2], [40.8, 11.2], [40.8, 14.4]]}}
  - {kind: pillar, circle: {at: [35.4, 15.5], radius: 0.45}}
  # Holly and pine
  - {kind: wood, polygon: [[6.2, 41.9], [3.8, 41.3], [1.6, 39.1], [1.2, 36.6], [3, 34], [5.8, 34.1],
     [7.3, 35.9], [8.2, 38.5], [7.7, 40.5]]}
  - {kind: wood, polygon: [[47.6, 47.2], [45.3, 48], [42.5, 47.6], [40.8, 46.1], [40.9, 44.4],
     [42.4, 41.8], [45.1, 41.8], [47.7, 42.8], [48, 44.6]]}
  - {kind: wood, polygon: [[6.5, 3.4], [6, 5.4], [3.3, 6.3], [0.9, 6], [0, 3.8], [0, 1.8], [1.5, 0],
     [3.8, 0], [6.1, 1.1]]}
  - {kind: wood, polygon: [[48, 3.8], [47.5, 6.8], [45.6, 8.3], [44.3, 7.4], [42.8, 4.9],
     [42.9, 2.8], [44.3, 0.6], [46.2, 0.4], [47.7, 1]]}
  - {kind: wood, polygon: [[22.4, 9.4], [20.5, 10.3], [18.4, 9.9], [16.7, 8.9], [16.1, 7.1],
     [17.6, 6.1], [19.4, 5.7], [21.6, 6.3], [22.9, 7.9]]}
  - {kind: wood, polygon: [[42.5, 29], [42.6, 30.6], [41.4, 32], [39.4, 32.8], [37.6, 32.5],
     [37.4, 31.3], [37.9, 29.6], [39.3, 28.4], [41.2, 28.2]]}
  - {kind: tree, circle: {at: [25.8, 43.4], radius: 0.35}}
  - {kind: tree, circle: {at: [12.1, 22.6], radius: 0.35}}
  - {kind: tree, circle: {at: [16, 27.2], radius: 0.35}}
  - {kind: tree, circle: {at: [29.6, 35.1], radius: 0.35}}
  - {kind: tree, circle: {at: [18.8, 35.9], radius: 0.35}}
  - {kind: tree, circle: {at: [28.3, 13.1], radius: 0.35}}
  - {kind: tree, circle: {at: [37.1, 23.5], radius: 0.35}}
  - {kind: tree, circle: {at: [32.7, 30.6], radius: 0.35}}
  - {kind: tree, circle: {at: [27.4, 5.5], radius: 0.35}}
  - {kind: tree, circle: {at: [9.4, 26], radius: 0.35}}
  - {kind: tree, circle: {at: [17.9, 14.6], radius: 0.35}}
  - {kind: tree, circle: {at: [41.7, 19.9], radius: 0.35}}
  - {kind: tree, circle: {at: [4.6, 19.5], radius: 0.35}}
  - {kind: tree, circle: {at: [25.3, 32.9], radius: 0.35}}
  - {kind: tree, circle: {at: [20.8, 42.5], radius: 0.35}}
  - {kind: bush, polygon: [[10.5, 32.5], [10.4, 31.3], [11, 30.6], [11.9, 30.8], [12, 32.1],
     [11.5, 33]]}
  - {kind: bush, polygon: [[43.3, 35.5], [44, 34.1], [44.9, 33.8], [45.4, 34.7], [44.8, 35.9],
     [43.8, 36.1]]}
  - {kind: bush, polygon: [[31, 24.1], [32.5, 23.9], [33.3, 24.5], [33.1, 25.3], [31.9, 25.7],
     [30.7, 24.9]]}
  - {kind: bush, polygon: [[29.4, 41.8], [30.4, 40.9], [31.6, 40.9], [31.7, 42], [30.7, 42.7],
     [29.8, 42.5]]}
  - {kind: bush, polygon: [[23.4, 38.3], [23.1, 37], [23.8, 36.3], [24.7, 36.9], [24.8, 37.9],
     [24, 38.7]]}
  - {kind: bush, polygon: [[4.7, 12.3], [4.1, 11.2], [4.3, 9.8], [5.2, 10], [5.8, 10.9],
     [5.7, 11.9]]}
  - {kind: bush, polygon: [[32.2, 9.9], [33.3, 9.1], [34.4, 9.4], [34.3, 10.3], [33.6, 10.8],
     [32.1, 10.7]]}
