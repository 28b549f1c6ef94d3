format: 1
title: Lights on the Downs
emblem: wizard-staff
story: A Ringwraith and its Orcs wait for Gandalf among the standing stones.
size: [26, 15]

profiles:
  wizard:
    like: gandalf-the-grey
    powers:
      - {rule: immobilise, range: 12, casting: 3}
      - {rule: sorcerous-blast, range: 12, casting: 5}
  wraith:
    like: ringwraith
    powers:
      - {rule: transfix, range: 12, casting: 3}
      - {rule: black-dart, range: 12, casting: 5}

forces:
  good:
    models:
      - {id: gandalf, profile: wizard}
    goals:
      - {text: Slay the Ringwraith, slay: wraith}
  evil:
    models:
      - {id: wraith, profile: wraith}
      - {id: snaga, name: Snaga, profile: orc-warrior}
    goals:
      - {text: Slay Gandalf, slay: gandalf}

deployment:
  - {models: gandalf, at: [7, 7.4]}
  - {models: [wraith, snaga], each_at: [[17.6, 9], [14.6, 5.6]]}

rules: [simple-rules]

victory:
  - {winner: good, slain: wraith, reason: The Ringwraith is banished}
  - {winner: evil, slain: gandalf, reason: Gandalf has fallen}
  - {winner: draw, after_turn: 6, reason: Dawn breaks}

look:
  ground: downs
  light: moonlit
  mist: 0.25
  seed: 2
  hills:
    - {at: [13, 7.5], radius: 8}
  lamps:
    - {kind: campfire, at: [5.4, 6]}
    - {kind: wisp, at: [20, 10.4]}
    - {kind: wisp, at: [15, 11]}
  patches:
    - {kind: tussocks, at: [11, 9], radius: 2}
    - {kind: flowers, at: [9, 4.6], radius: 1.6}

terrain:
  - {kind: barrow, circle: {at: [23, 11.4], radius: 2.2}}
  - {kind: standing-stone, circle: {at: [9, 11.2], radius: 0.55}}
  - {kind: standing-stone, circle: {at: [12.6, 12.2], radius: 0.6}}
  - {kind: standing-stone, circle: {at: [16.4, 11.8], radius: 0.5}}
  - {kind: standing-stone, circle: {at: [20.6, 6.6], radius: 0.6}}
  - {kind: standing-stone, circle: {at: [16, 2.6], radius: 0.55}}
  - {kind: standing-stone, circle: {at: [12, 2.6], radius: 0.6}}
  - {kind: standing-stone, circle: {at: [8.4, 3.6], radius: 0.5}}
  - {kind: bush, polygon: [[1.4, 9.4], [3, 9], [3.8, 10.2], [3, 11.4], [1.6, 11]]}
  - {kind: tree, circle: {at: [2.4, 2.8], radius: 0.3}}
  - {kind: rock, polygon: [[22.4, 3], [23.4, 2.6], [24, 3.4], [23.4, 4.1], [22.6, 3.9]]}
