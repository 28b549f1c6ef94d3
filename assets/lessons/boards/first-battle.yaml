format: 1
title: Raiders at the Ford
emblem: crossed-swords
story: Orcs have come over the hills to burn a farm of the Westfold. Four of its people stand in their way.
size: [28, 16]

profiles:
  farmer: {like: warrior-of-rohan, fight: 4, defence: 3, wargear: [sword]}
  raider: {like: orc-warrior, defence: 3, wargear: [sword]}

forces:
  good:
    models:
      - {id: ceorl, name: Ceorl, profile: farmer}
      - {id: hild, name: Hild, profile: farmer}
      - {id: baldor, name: Baldor, profile: farmer}
      - {id: wulf, name: Wulf, profile: farmer}
    goals:
      - {text: Slay three of the Orcs, slay: evil}
  evil:
    models:
      - {id: snaga, name: Snaga, profile: raider}
      - {id: lagduf, name: Lagduf, profile: raider}
      - {id: muzgash, name: Muzgash, profile: raider}
      - {id: radbug, name: Radbug, profile: raider}
    goals:
      - {text: Slay three of the farmers, slay: good}

deployment:
  - {models: [ceorl, hild, baldor, wulf], each_at: [[7, 8.2], [7.2, 10.6], [6.4, 5.6], [5.4, 9.2]]}
  - {models: [snaga, lagduf, muzgash, radbug], each_at: [[21.4, 8.6], [22, 10.8], [21.6, 6], [23.4, 7.4]]}

rules: [simple-rules]

victory:
  - {winner: good, slain: evil, at_least: 3, reason: The raiders are routed}
  - {winner: evil, slain: good, at_least: 3, reason: The farm is overrun}
  - {winner: draw, after_turn: 7, reason: Night parts the two sides}

look:
  ground: meadow
  light: afternoon
  seed: 3
  doors:
    - {at: [3.2, 11.6]}
  patches:
    - {kind: flowers, at: [6.6, 11.8], radius: 0.8}
    - {kind: tussocks, at: [13, 3.6], radius: 2}
    - {kind: flowers, at: [23, 4], radius: 0.9}
    - {kind: straw, at: [2.4, 5.6], radius: 1.8}
    - {kind: stones, at: [17.4, 11.8], radius: 1.2}

terrain:
  - {kind: road, line: {width: 2, points: [[0, 8.6], [4, 8.4], [8, 8], [12, 8], [16, 8.2], [20, 8.4], [24, 8], [28, 7.2]]}}
  - {kind: road, line: {width: 1.2, points: [[3.2, 11.6], [3.5, 10], [4.2, 8.6]]}}
  - {kind: shallow-water, name: Brook, line: {width: 1.7, points: [[17.4, 16], [18.6, 13.8], [19.4, 11.6], [19.3, 9.6]]}}
  - {kind: shallow-water, name: Brook, line: {width: 1.7, points: [[19.2, 7], [19, 4.8], [19.6, 2.4], [21, 0]]}}
  - {kind: ford, name: Ford, line: {width: 1.9, points: [[19.3, 9.7], [19.2, 6.9]]}}
  - {kind: house, name: Farmhouse, rect: [0.8, 11.6, 5.6, 15]}
  - {kind: haystack, circle: {at: [2, 5.4], radius: 0.9}}
  - {kind: field, polygon: [[0, 0], [10, 0], [10.2, 2.6], [0, 3.2]]}
  - {kind: fence, line: {width: 0.3, points: [[0, 3.5], [5, 3.2], [10.4, 2.9]]}}
  - {kind: bush, name: Brambles, polygon: [[7.6, 4.6], [8.8, 4.1], [10, 4.6], [10.1, 6.2], [9, 6.7], [7.7, 6.4]]}
  - {kind: well, circle: {at: [7.2, 13.2], radius: 0.6}}
  - {kind: wood, polygon: [[9.4, 16], [9.8, 13.6], [12.6, 12.8], [15.4, 13.4], [16, 16]]}
  - {kind: wood, polygon: [[21.6, 16], [22.2, 13.2], [25, 12], [28, 11.4], [28, 16]]}
  - {kind: wood, polygon: [[23, 0], [23.6, 2], [25.6, 3.4], [28, 3.8], [28, 0]]}
  - {kind: tree, tags: [willow], circle: {at: [17, 1.6], radius: 0.3}}
  - {kind: rock, polygon: [[25.4, 10], [26.3, 9.7], [26.8, 10.4], [26.2, 11], [25.5, 10.8]]}
