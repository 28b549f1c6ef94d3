format: 1
title: Arrows in Ithilien
emblem: high-shot
story: Three Rangers have found an Orc patrol among the old walls of Ithilien.
size: [32, 17]

profiles:
  orc-archer: {like: orc-warrior, wargear: [armour, sword, orc-bow]}

forces:
  good:
    models:
      - {id: hirgon, name: Hirgon, profile: ranger-of-gondor}
      - {id: derufin, name: Derufin, profile: ranger-of-gondor}
      - {id: ingold, name: Ingold, profile: ranger-of-gondor}
    goals:
      - {text: Slay the Orcs, slay: evil}
  evil:
    models:
      - {id: snaga, name: Snaga, profile: orc-archer}
      - {id: lagduf, name: Lagduf, profile: orc-archer}
      - {id: ufthak, name: Ufthak, profile: orc-archer}
      - {id: radbug, name: Radbug, profile: orc-archer}
    goals:
      - {text: Slay the Rangers, slay: good}

deployment:
  - {models: [hirgon, derufin, ingold], each_at: [[2.4, 8.4], [10, 11.4], [10.4, 5.4]]}
  - {models: [snaga, lagduf, ufthak, radbug], each_at: [[28, 8.6], [27.6, 11.6], [27.8, 5.2], [29.4, 10.2]]}

rules: [simple-rules]

victory:
  - {winner: good, slain: evil, reason: The patrol is destroyed}
  - {winner: evil, slain: good, reason: The Rangers have fallen}
  - {winner: draw, after_turn: 6, reason: Both sides slip away}

look:
  ground: glade
  light: morning
  sunbeams: 0.3
  dapple: 0.3
  seed: 5
  patches:
    - {kind: blossom, at: [12, 13.6], radius: 2}
    - {kind: ferns, at: [7, 3.4], radius: 2}
    - {kind: flowers, at: [21, 3], radius: 1}
    - {kind: stones, at: [24, 3.4], radius: 1.6}

terrain:
  - {kind: road, tags: [flagged], line: {width: 2.4, points: [[17, 0], [17.6, 5], [18.8, 11], [20.6, 17]]}}
  - {kind: wall, name: Old wall, line: {width: 0.6, points: [[24.4, 3], [24.6, 6.8]]}}
  - {kind: statue, circle: {at: [15, 2.6], radius: 0.9}}
  - {kind: pillar, circle: {at: [22.4, 14], radius: 0.5}}
  - {kind: pillar, circle: {at: [17.4, 14.4], radius: 0.5}}
  - {kind: wood, polygon: [[0, 12], [3.6, 12.4], [7, 14.2], [13, 15], [14, 17], [0, 17]]}
  - {kind: wood, polygon: [[0, 0], [12, 0], [11, 1.6], [5, 2.6], [2.6, 4.4], [0, 4.8]]}
  - {kind: wood, polygon: [[24.6, 17], [25.6, 15], [29, 14.2], [32, 13.4], [32, 17]]}
  - {kind: wood, polygon: [[26, 0], [27, 1.8], [32, 2.8], [32, 0]]}
