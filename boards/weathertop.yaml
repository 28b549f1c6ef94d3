format: 1
title: Weathertop
number: 7
minutes: 20
emblem: tower-fall
story: >-
  Night falls on Amon Sûl, the ruined watchtower. Five shadows climb the hill,
  and Strider has not come back.
size: [24, 24]

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins}
      - {id: sam, profile: samwise-gamgee, wargear: [flaming-brand]}
      - {id: merry, profile: meriadoc-brandybuck, wargear: [flaming-brand]}
      - {id: pippin, profile: peregrin-took, wargear: [flaming-brand]}
      - {id: aragorn, profile: aragorn-strider, wargear: [{rule: flaming-brand, throwable: true}]}
    goals:
      - {text: Slay every Ringwraith, slay: evil}
      - {text: Keep Frodo alive, guard: frodo}
  evil:
    models:
      - {id: witch-king, profile: witch-king, wargear: [morgul-blade]}
      - {id: ringwraith, profile: ringwraith, count: 4}
    goals:
      - {text: Slay Frodo, slay: frodo}

deployment:
  - {models: frodo, at: [12, 12]}
  - {models: [sam, merry, pippin], within: 1, of: frodo}
  - {models: evil, touching: amon-sul}

rules:
  - {rule: arrival, title: Strider returns, model: aragorn, from_turn: 2, roll: 4,
     touching: amon-sul, summoned_by: cry-of-the-nazgul}
  - {rule: cry-of-the-nazgul, force: evil, penalty: 3}

options: [chilling-aura, restless-dead]

victory:
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: good, slain: evil, reason: All the Ringwraiths are gone}

look:
  ground: moor
  light: night
  mist: 0.2
  seed: 7
  hills:
    - {at: [12, 12], radius: 11}
  lamps:
    - {kind: campfire, at: [12, 9.5]}

terrain:
  - {kind: ruin, id: amon-sul, name: Amon Sûl, circle: {at: [12, 12], radius: 6}}
  # The rim: five low walls, with a 2" gap between each and the next
  - {kind: wall, arc: {at: [12, 12], radius: 6, width: 0.8, bearings: [10.5, 61.5]}}
  - {kind: wall, arc: {at: [12, 12], radius: 6, width: 0.8, bearings: [82.5, 133.5]}}
  - {kind: wall, arc: {at: [12, 12], radius: 6, width: 0.8, bearings: [154.5, 205.5]}}
  - {kind: wall, arc: {at: [12, 12], radius: 6, width: 0.8, bearings: [226.5, 277.5]}}
  - {kind: wall, arc: {at: [12, 12], radius: 6, width: 0.8, bearings: [298.5, 349.5]}}
  # A pillar stands in the middle of each wall
  - {kind: pillar, circle: {at: [15.22, 16.43], radius: 0.5}}
  - {kind: pillar, circle: {at: [17.21, 10.31], radius: 0.5}}
  - {kind: pillar, circle: {at: [12, 6.52], radius: 0.5}}
  - {kind: pillar, circle: {at: [6.79, 10.31], radius: 0.5}}
  - {kind: pillar, circle: {at: [8.78, 16.43], radius: 0.5}}
  # The hillside
  - {kind: wood, polygon: [[0, 18.4], [2.4, 18.2], [4.2, 19.8], [5, 22], [4.4, 24], [0, 24]]}
  - {kind: wood, polygon: [[19, 0], [24, 0], [24, 5.2], [21.8, 5.2], [20.2, 3.8], [18.8, 2]]}
  - {kind: rubble, polygon: [[17.8, 18.4], [19, 17.2], [20.4, 17], [21.2, 18.2], [20.4, 19.6],
     [18.6, 20]]}
  - {kind: rubble, polygon: [[3.2, 5.4], [4, 4], [5.6, 3.2], [6.6, 3.9], [5.8, 5.4], [4.2, 6.5]]}
  - {kind: bush, polygon: [[1.4, 14], [2.6, 13.5], [3.5, 14.4], [3.1, 15.6], [1.8, 15.5]]}
  - {kind: hedge, line: {points: [[9, 2.2], [11.4, 1.7], [13.8, 2]], width: 0.6}}
  - {kind: hedge, line: {points: [[7.6, 21.4], [10.2, 22.1]], width: 0.6}}
  - {kind: tree, circle: {at: [22, 11], radius: 0.3}}
  - {kind: tree, circle: {at: [1.8, 9.4], radius: 0.3}}
  - {kind: tree, circle: {at: [22.2, 22.2], radius: 0.3}}
  - {kind: rock, polygon: [[19.3, 7.4], [20, 7], [20.7, 7.5], [20.6, 8.3], [19.8, 8.4]]}
  - {kind: rock, polygon: [[15, 21.4], [15.9, 21.1], [16.4, 21.9], [15.8, 22.6], [15, 22.3]]}
