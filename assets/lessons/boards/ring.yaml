format: 1
title: Unseen in the Woods
emblem: ring
story: An Orc watches the woodland road, and something in black is close behind. Frodo has one way past.
size: [26, 15]

profiles:
  wraith: {like: ringwraith, powers: []}

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins, without: [throw-stones], start: {might: 0}}
    goals:
      - {text: Reach the boat, escape: frodo}
  evil:
    models:
      - {id: snaga, name: Snaga, profile: orc-warrior, wargear: [orc-bow]}
      - {id: wraith, profile: wraith}
    goals:
      - {text: Slay Frodo, slay: frodo}

deployment:
  - {models: frodo, at: [12.4, 7.5]}
  - {models: [snaga, wraith], each_at: [[17.4, 10], [1.2, 8.4]]}

rules:
  - simple-rules
  - {rule: exit, models: frodo, touching: boat}

victory:
  - {winner: good, escaped: frodo, reason: Frodo slips away over the water}
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: draw, after_turn: 7, reason: The hunters lose the scent}

look:
  ground: autumn
  light: sunset
  mist: 0.12
  seed: 6
  patches:
    - {kind: leaves, at: [8, 9.6], radius: 2.4}
    - {kind: leaves, at: [16, 5], radius: 2}
    - {kind: toadstools, at: [11, 5], radius: 0.8}
    - {kind: ferns, at: [18, 10.6], radius: 1.6}

terrain:
  - {kind: road, line: {width: 2, points: [[0, 8.6], [5, 8.2], [10, 7.5], [15, 7.5], [21, 7.6]]}}
  - {kind: river, polygon: [[21.6, 0], [26, 0], [26, 15], [22, 15], [21.2, 11], [20.8, 7.5], [21, 4]]}
  - {kind: boat, id: boat, name: The boat, line: {width: 1.1, points: [[20.9, 7.6], [23, 8]]}}
  - {kind: wood, polygon: [[0, 12], [5, 11.8], [10, 11], [15, 11.4], [19.6, 12.6], [20, 15], [0, 15]]}
  - {kind: wood, polygon: [[0, 0], [19.6, 0], [19, 2.6], [14, 3.6], [8, 3.4], [3, 4.4], [0, 4.4]]}
  - {kind: rock, polygon: [[8.8, 9.6], [9.8, 9.3], [10.5, 10], [10, 10.8], [9, 10.6]]}
  - {kind: rock, polygon: [[14, 4.8], [15, 4.5], [15.6, 5.2], [15.1, 5.9], [14.2, 5.8]]}
