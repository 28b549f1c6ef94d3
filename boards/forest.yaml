format: 1
title: The Forest
minutes: 40
emblem: forest
story: >-
  Two companies have taken the same road. Neither asked whose forest it is.
size: [36, 24]

skirmish: {prize: [18, 12], edges: [west, east]}

forces:
  good:
    name: The Woodland Wardens
    models:
      - {profile: mirkwood-captain}
      - {profile: mirkwood-elf, count: 3, wargear: [shield]}
      - {profile: mirkwood-elf, count: 3, wargear: [elven-made-glaive]}
      - {profile: mirkwood-ranger, count: 3}
    goals:
      - {text: Drive the enemy from the field, slay: evil}
  evil:
    name: The White Hand Scouts
    models:
      - {profile: uruk-hai-scout-captain, wargear: [shield]}
      - {profile: uruk-hai-scout, count: 7, wargear: [shield]}
      - {profile: uruk-hai-scout, count: 3, wargear: [uruk-hai-bow]}
      - {profile: uruk-hai-berserker, count: 2}
    goals:
      - {text: Drive the enemy from the field, slay: good}

deployment:
  - {models: good, zone: {rect: [0, 7, 6, 17]}}
  - {models: evil, zone: {rect: [30, 7, 36, 17]}}

rules:
  - unknown-forest
  - {rule: breaking, models: [good, evil]}

victory:
  - {winner: good, slain: evil, reason: The last of the enemy is slain or fled}
  - {winner: evil, slain: good, reason: The last of the enemy is slain or fled}
  - {winner: draw, after_turn: 30, reason: Both companies draw off}

plain: Rolled at random
variants:
  normal:
    title: Normal
    note: Only trees.
    rules:
      - {rule: breaking, models: [good, evil]}
    look:
      ground: oakwood
      light: day
      dapple: 0.3
      patches:
        - {kind: ferns, at: [3, 15.5], radius: 1.3}
        - {kind: flowers, at: [33, 8.6], radius: 1.3}
        - {kind: ferns, at: [20.5, 15], radius: 1.3}
        - {kind: flowers, at: [15.5, 9], radius: 1.3}
        - {kind: ferns, at: [7.4, 15], radius: 1.3}
        - {kind: flowers, at: [28.6, 9], radius: 1.3}
        - {kind: ferns, at: [2.5, 9], radius: 1.3}
        - {kind: flowers, at: [33, 14.5], radius: 1.3}
      seed: 33
  haunted:
    title: Haunted
    note: 'In Angmar, voices in the trees root a listener to the spot.'
    rules:
      - haunted-forest
      - {rule: breaking, models: [good, evil]}
    look:
      ground: pinewood
      light: dusk
      mist: 0.55
      lamps:
        - {kind: wisp, at: [7.6, 15.4]}
        - {kind: wisp, at: [28.4, 8.6]}
        - {kind: wisp, at: [20.4, 16]}
        - {kind: wisp, at: [15.6, 8]}
      patches:
        - {kind: bones, at: [3, 15.5], radius: 1.3}
        - {kind: toadstools, at: [33, 8.6], radius: 1.3}
        - {kind: bones, at: [20.5, 15], radius: 1.3}
        - {kind: toadstools, at: [15.5, 9], radius: 1.3}
        - {kind: bones, at: [7.4, 15], radius: 1.3}
        - {kind: toadstools, at: [28.6, 9], radius: 1.3}
        - {kind: bones, at: [2.5, 9], radius: 1.3}
        - {kind: toadstools, at: [33, 14.5], radius: 1.3}
      seed: 33
  spider-infested:
    title: Spider-infested
    note: 'In Mirkwood, another Spider drops from the boughs every turn.'
    rules:
      - spider-infested-forest
      - {rule: breaking, models: [good, evil]}
    look:
      ground: forest
      light: murk
      mist: 0.2
      patches:
        - {kind: web, at: [3, 15.5], radius: 1.3}
        - {kind: web, at: [33, 8.6], radius: 1.3}
        - {kind: toadstools, at: [20.5, 15], radius: 1.3}
        - {kind: web, at: [15.5, 9], radius: 1.3}
        - {kind: web, at: [7.4, 15], radius: 1.3}
        - {kind: toadstools, at: [28.6, 9], radius: 1.3}
        - {kind: web, at: [2.5, 9], radius: 1.3}
        - {kind: web, at: [33, 14.5], radius: 1.3}
      seed: 33
  guarded:
    title: Guarded
    note: 'In Drúadan, unseen archers shoot at anyone near the trees.'
    rules:
      - guarded-forest
      - {rule: breaking, models: [good, evil]}
    look:
      ground: pinewood
      light: morning
      sunbeams: 0.4
      patches:
        - {kind: ferns, at: [3, 15.5], radius: 1.3}
        - {kind: stones, at: [33, 8.6], radius: 1.3}
        - {kind: ferns, at: [20.5, 15], radius: 1.3}
        - {kind: stones, at: [15.5, 9], radius: 1.3}
        - {kind: ferns, at: [7.4, 15], radius: 1.3}
        - {kind: stones, at: [28.6, 9], radius: 1.3}
        - {kind: ferns, at: [2.5, 9], radius: 1.3}
        - {kind: stones, at: [33, 14.5], radius: 1.3}
      seed: 33
  wrathful:
    title: Wrathful
    note: 'In Fangorn, the trees strike anyone who touches them.'
    rules:
      - wrathful-forest
      - {rule: breaking, models: [good, evil]}
    look:
      ground: forest
      light: gloom
      dapple: 0.6
      patches:
        - {kind: roots, at: [3, 15.5], radius: 1.3}
        - {kind: ferns, at: [33, 8.6], radius: 1.3}
        - {kind: roots, at: [20.5, 15], radius: 1.3}
        - {kind: ferns, at: [15.5, 9], radius: 1.3}
        - {kind: roots, at: [7.4, 15], radius: 1.3}
        - {kind: ferns, at: [28.6, 9], radius: 1.3}
        - {kind: roots, at: [2.5, 9], radius: 1.3}
        - {kind: ferns, at: [33, 14.5], radius: 1.3}
      seed: 33
  haven:
    title: Haven
    note: 'In Lothlórien, Evil loses heart under the golden leaves.'
    rules:
      - haven-forest
      - {rule: breaking, models: [good, evil]}
    look:
      ground: golden-wood
      light: golden
      sunbeams: 0.5
      patches:
        - {kind: elanor, at: [3, 15.5], radius: 1.3}
        - {kind: leaves, at: [33, 8.6], radius: 1.3}
        - {kind: elanor, at: [20.5, 15], radius: 1.3}
        - {kind: leaves, at: [15.5, 9], radius: 1.3}
        - {kind: elanor, at: [7.4, 15], radius: 1.3}
        - {kind: leaves, at: [28.6, 9], radius: 1.3}
        - {kind: elanor, at: [2.5, 9], radius: 1.3}
        - {kind: leaves, at: [33, 14.5], radius: 1.3}
      seed: 33

look:
  ground: woodland
  light: afternoon
  dapple: 0.4
  seed: 33
  patches:
    - {kind: ferns, at: [3, 15.5], radius: 1.3}
    - {kind: leaves, at: [33, 8.6], radius: 1.3}
    - {kind: flowers, at: [20.5, 15], radius: 1.3}
    - {kind: ferns, at: [15.5, 9], radius: 1.3}
    - {kind: leaves, at: [7.4, 15], radius: 1.3}
    - {kind: flowers, at: [28.6, 9], radius: 1.3}
    - {kind: ferns, at: [2.5, 9], radius: 1.3}
    - {kind: leaves, at: [33, 14.5], radius: 1.3}

terrain:
  - kind: road
    line:
      width: 2
      points: [[-2, 12.6], [6, 13], [12, 12.6], [18, 12], [24, 11.4], [30, 11], [38, 11.4]]
  - kind: road
    line: {width: 1.6, points: [[19.4, 26], [18.6, 19], [18, 12], [17.4, 5], [16.6, -2]]}
  - kind: wood
    polygon: [[6, 24], [3.6, 24.5], [1, 24.4], [-1, 22.9], [-1.5, 20.8], [-0.8, 18.7], [1.6, 17.6],
      [4.1, 17.2], [6.5, 18.3], [7.8, 20.1], [7.5, 22.2]]
  - kind: wood
    polygon: [[15.8, 15.3], [17.1, 17.7], [17.4, 20.4], [15.7, 22.4], [13.5, 24], [10.8, 23.7],
      [8.3, 22.1], [7.5, 19.3], [8.6, 16.8], [10.4, 15], [13.1, 14.4]]
  - kind: wood
    polygon: [[29.3, 20.9], [28.3, 22.8], [26.4, 24.1], [23.9, 24.5], [21.4, 24.3], [20.4, 22.5],
      [20.3, 20.7], [21.6, 19], [23.9, 17.7], [26.5, 18.2], [28.5, 19.2]]
  - kind: wood
    polygon: [[29.1, 19.2], [30.1, 16.8], [31.9, 15.3], [34.1, 15.7], [35.8, 17.1], [36.6, 19.4],
      [36.6, 22.1], [35.1, 24.2], [33, 24.4], [31, 23.7], [29.7, 21.8]]
  - kind: wood
    polygon: [[10.8, 10.9], [8.6, 10.4], [7.3, 9.1], [7, 7.7], [7.5, 6.4], [9.3, 5.8], [11.5, 5.9],
      [13.6, 6.7], [14.6, 8.2], [14.3, 9.6], [13, 10.6]]
  - kind: wood
    polygon: [[30, 0], [32.4, -0.5], [35, -0.4], [37, 1.1], [37.5, 3.2], [36.8, 5.3], [34.4, 6.4],
      [31.9, 6.8], [29.5, 5.7], [28.2, 3.9], [28.5, 1.8]]
  - kind: wood
    polygon: [[20.2, 8.7], [18.9, 6.3], [18.6, 3.6], [20.3, 1.6], [22.5, 0], [25.2, 0.3],
      [27.7, 1.9], [28.5, 4.7], [27.4, 7.2], [25.6, 9], [22.9, 9.6]]
  - kind: wood
    polygon: [[6.7, 3.1], [7.7, 1.2], [9.6, -0.1], [12.1, -0.5], [14.6, -0.3], [15.6, 1.5],
      [15.7, 3.3], [14.4, 5], [12.1, 6.3], [9.5, 5.8], [7.5, 4.8]]
  - kind: wood
    polygon: [[6.9, 4.8], [5.9, 7.2], [4.1, 8.7], [1.9, 8.3], [0.2, 6.9], [-0.6, 4.6], [-0.6, 1.9],
      [0.9, -0.2], [3, -0.4], [5, 0.3], [6.3, 2.2]]
  - kind: wood
    polygon: [[25.2, 13.1], [27.4, 13.6], [28.7, 14.9], [29, 16.3], [28.5, 17.6], [26.7, 18.2],
      [24.5, 18.1], [22.4, 17.3], [21.4, 15.8], [21.7, 14.4], [23, 13.4]]
  - {kind: ruin, name: The crossroads, tags: [objective], circle: {at: [18, 12], radius: 2.4}}
  - {kind: ruin, name: North waystone, tags: [objective], circle: {at: [18.9, 20.2], radius: 1.6}}
  - {kind: ruin, name: South waystone, tags: [objective], circle: {at: [17.1, 3.8], radius: 1.6}}
  - {kind: tree, circle: {at: [12, 19.5], radius: 0.55}}
  - {kind: tree, circle: {at: [24, 4.5], radius: 0.55}}
  - {kind: tree, circle: {at: [25, 21], radius: 0.5}}
  - {kind: tree, circle: {at: [11, 3], radius: 0.5}}
  - {kind: tree, circle: {at: [10.4, 8.2], radius: 0.5}}
  - {kind: tree, circle: {at: [25.6, 15.8], radius: 0.5}}
  - {kind: standing-stone, circle: {at: [15.4, 13.9], radius: 0.35}}
  - {kind: standing-stone, circle: {at: [20.6, 10.1], radius: 0.35}}
  - {kind: rock, polygon: [[5.2, 8.8], [5.9, 8.6], [6.3, 9.1], [6.1, 9.7], [5.3, 9.8], [4.9, 9.3]]}
  - kind: rock
    polygon: [[30.8, 15.2], [30.1, 15.4], [29.7, 14.9], [29.9, 14.3], [30.7, 14.2], [31.1, 14.7]]
  - kind: bush
    polygon: [[20.7, 17], [20.4, 16.5], [20.9, 16.1], [21.6, 16], [22.1, 16.4], [22, 17],
      [21.4, 17.3]]
  - kind: bush
    polygon: [[15.3, 7], [15.6, 7.5], [15.1, 7.9], [14.4, 8], [13.9, 7.6], [14, 7], [14.6, 6.7]]
