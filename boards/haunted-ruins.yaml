format: 1
title: The Haunted Ruins
minutes: 40
emblem: haunting
story: >-
  Nobody has kept these walls since Arnor fell, and there is said to be gold under them. Two
  companies have come to dig. In one of the seven ruins, its last lord is still at home.
size: [36, 24]

skirmish: {prize: [18, 12], edges: [west, east]}

forces:
  good:
    name: The Tower Guard
    models:
      - {profile: captain-of-minas-tirith, wargear: [shield]}
      - {profile: warrior-of-minas-tirith, count: 4, wargear: [shield]}
      - {profile: warrior-of-minas-tirith, count: 2, wargear: [shield, spear]}
      - {profile: warrior-of-minas-tirith, wargear: [banner]}
      - {profile: ranger-of-gondor, count: 2}
      - {profile: knight-of-minas-tirith, wargear: [shield]}
    goals:
      - {text: Drive the enemy from the field, slay: evil}
  evil:
    name: The Grave-robbers
    models:
      - {profile: orc-captain, wargear: [shield]}
      - {profile: orc-warrior, count: 8, wargear: [shield]}
      - {profile: orc-warrior, count: 4, wargear: [spear]}
      - {profile: orc-warrior, count: 2, wargear: [two-handed-weapon]}
      - {profile: orc-tracker, count: 2}
      - {profile: warg-rider, count: 2, wargear: [shield]}
    goals:
      - {text: Drive the enemy from the field, slay: good}

deployment:
  - {models: good, zone: {rect: [0, 0, 6, 24]}}
  - {models: evil, zone: {rect: [30, 0, 36, 24]}}

rules:
  - chilling-aura
  - restless-dead
  - {rule: breaking, models: [good, evil]}

victory:
  - {winner: good, slain: evil, reason: The last of the enemy is slain or fled}
  - {winner: evil, slain: good, reason: The last of the enemy is slain or fled}
  - {winner: draw, after_turn: 30, reason: Both companies draw off}

look:
  ground: moor
  light: moonlit
  mist: 0.4
  seed: 31
  lamps:
    - {kind: campfire, at: [2.6, 8.6]}
    - {kind: campfire, at: [33.4, 15.4]}
    - {kind: wisp, at: [18, 14.8]}
    - {kind: wisp, at: [9.4, 18]}
    - {kind: wisp, at: [26.6, 18.4]}
    - {kind: wisp, at: [17, 3]}
    - {kind: wisp, at: [9.8, 5.2]}
    - {kind: wisp, at: [26.4, 6.2]}
    - {kind: wisp, at: [19, 21]}
  patches:
    - {kind: ferns, at: [13.4, 8.6], radius: 1.2}
    - {kind: ferns, at: [22.6, 14.6], radius: 1}
    - {kind: bones, at: [19.5, 10.5], radius: 0.8}
    - {kind: bones, at: [9, 17], radius: 0.7}
    - {kind: stones, at: [13, 14.5], radius: 1.2}
    - {kind: stones, at: [23.2, 9], radius: 1.2}
    - {kind: tussocks, at: [4, 16], radius: 2}
    - {kind: tussocks, at: [31.5, 7], radius: 2}
    - {kind: toadstools, at: [24, 15.5], radius: 0.8}
    - {kind: puddles, at: [12, 10.6], radius: 1}

terrain:
  - {kind: road, tags: [flagged], line: {width: 2.4, points: [[-2, 11.6], [8, 12.3], [14, 12]]}}
  - {kind: road, tags: [flagged], line: {width: 2.4, points: [[22, 12], [28, 11.7], [38, 12.4]]}}
  - {kind: hall-floor, name: The King's hall, tags: [ruin, objective], rect: [14, 8.5, 22, 15.5]}
  - kind: ruined-wall
    polygon: [[14, 8.5], [16.6, 8.5], [16.6, 8.9], [14.4, 8.9], [14.4, 10.6], [14, 10.6]]
  - kind: ruined-wall
    polygon: [[22, 8.5], [20.4, 8.5], [20.4, 8.9], [21.6, 8.9], [21.6, 10.7], [22, 10.7]]
  - kind: ruined-wall
    polygon: [[22, 15.5], [19.4, 15.5], [19.4, 15.1], [21.6, 15.1], [21.6, 13.4], [22, 13.4]]
  - kind: ruined-wall
    polygon: [[14, 15.5], [15.6, 15.5], [15.6, 15.1], [14.4, 15.1], [14.4, 13.3], [14, 13.3]]
  - {kind: hall-floor, name: North gatehouse, tags: [ruin, objective], rect: [15.5, 18.5, 21.5, 23]}
  - {kind: hall-floor, name: South gatehouse, tags: [ruin, objective], rect: [14.5, 1, 20.5, 5.5]}
  - kind: ruined-wall
    polygon: [[15.5, 18.5], [17.3, 18.5], [17.3, 18.9], [15.9, 18.9], [15.9, 19.7], [15.5, 19.7]]
  - kind: ruined-wall
    polygon: [[20.5, 5.5], [18.7, 5.5], [18.7, 5.1], [20.1, 5.1], [20.1, 4.3], [20.5, 4.3]]
  - kind: ruined-wall
    polygon: [[21.5, 18.5], [19.7, 18.5], [19.7, 18.9], [21.1, 18.9], [21.1, 19.7], [21.5, 19.7]]
  - kind: ruined-wall
    polygon: [[14.5, 5.5], [16.3, 5.5], [16.3, 5.1], [14.9, 5.1], [14.9, 4.3], [14.5, 4.3]]
  - kind: ruined-wall
    polygon: [[21.5, 23], [18.7, 23], [18.7, 22.6], [21.1, 22.6], [21.1, 21.6], [21.5, 21.6]]
  - kind: ruined-wall
    polygon: [[14.5, 1], [17.3, 1], [17.3, 1.4], [14.9, 1.4], [14.9, 2.4], [14.5, 2.4]]
  - {kind: hall-floor, name: West barracks, tags: [ruin], rect: [7, 15, 12.5, 20.5]}
  - {kind: hall-floor, name: East barracks, tags: [ruin], rect: [23.5, 3.5, 29, 9]}
  - kind: ruined-wall
    polygon: [[7, 15], [8.6, 15], [8.6, 15.4], [7.4, 15.4], [7.4, 16.6], [7, 16.6]]
  - kind: ruined-wall
    polygon: [[29, 9], [27.4, 9], [27.4, 8.6], [28.6, 8.6], [28.6, 7.4], [29, 7.4]]
  - kind: ruined-wall
    polygon: [[12.5, 20.5], [10.3, 20.5], [10.3, 20.1], [12.1, 20.1], [12.1, 18.8], [12.5, 18.8]]
  - kind: ruined-wall
    polygon: [[23.5, 3.5], [25.7, 3.5], [25.7, 3.9], [23.9, 3.9], [23.9, 5.2], [23.5, 5.2]]
  - kind: ruined-wall
    polygon: [[7, 20.5], [10, 20.5], [10, 20.1], [7.4, 20.1], [7.4, 18.7], [7, 18.7]]
  - kind: ruined-wall
    polygon: [[29, 3.5], [26, 3.5], [26, 3.9], [28.6, 3.9], [28.6, 5.3], [29, 5.3]]
  - {kind: ruin, name: West watchtower, circle: {at: [9.5, 5.5], radius: 2.5}}
  - {kind: ruin, name: East watchtower, circle: {at: [26.5, 18.5], radius: 2.5}}
  - {kind: wall, arc: {at: [9.5, 5.5], radius: 2.6, width: 0.45, bearings: [150, 260]}}
  - {kind: wall, arc: {at: [26.5, 18.5], radius: 2.6, width: 0.45, bearings: [330, 80]}}
  - {kind: wall, arc: {at: [9.5, 5.5], radius: 2.6, width: 0.45, bearings: [330, 40]}}
  - {kind: wall, arc: {at: [26.5, 18.5], radius: 2.6, width: 0.45, bearings: [150, 220]}}
  - kind: rubble
    polygon: [[12.9, 22.8], [12.1, 22.2], [12.6, 21.3], [13.7, 21.1], [14.4, 21.9], [14, 22.7]]
  - kind: rubble
    polygon: [[23.1, 1.2], [23.9, 1.8], [23.4, 2.7], [22.3, 2.9], [21.6, 2.1], [22, 1.3]]
  - kind: rubble
    polygon: [[11.8, 8.3], [12.1, 7.6], [12.9, 7.6], [13.4, 8.1], [13.1, 8.8], [12.2, 9]]
  - kind: rubble
    polygon: [[24.2, 15.7], [23.9, 16.4], [23.1, 16.4], [22.6, 15.9], [22.9, 15.2], [23.8, 15]]
  - {kind: tree, tags: [dead], circle: {at: [3, 21], radius: 0.45}}
  - {kind: tree, tags: [dead], circle: {at: [33, 3], radius: 0.45}}
  - {kind: tree, tags: [dead], circle: {at: [4.4, 2.6], radius: 0.4}}
  - {kind: tree, tags: [dead], circle: {at: [31.6, 21.4], radius: 0.4}}
  - kind: bush
    polygon: [[23.9, 23], [23.1, 23.3], [22.2, 23], [22.1, 22.1], [22.8, 21.6], [23.8, 21.5],
      [24.1, 22.3]]
  - kind: bush
    polygon: [[12.1, 1], [12.9, 0.7], [13.8, 1], [13.9, 1.9], [13.2, 2.4], [12.2, 2.5], [11.9, 1.7]]
  - {kind: rock, polygon: [[1.9, 5.7], [2.3, 6.2], [2, 6.6], [1.3, 6.7], [0.7, 6.3], [1.2, 5.8]]}
  - kind: rock
    polygon: [[34.1, 18.3], [33.7, 17.8], [34, 17.4], [34.7, 17.3], [35.3, 17.7], [34.8, 18.2]]
  - {kind: pillar, circle: {at: [17, 9.6], radius: 0.35}}
  - {kind: pillar, circle: {at: [19, 14.4], radius: 0.35}}
  - {kind: pillar, circle: {at: [17, 14.4], radius: 0.35}}
  - {kind: pillar, circle: {at: [19, 9.6], radius: 0.35}}
  - {kind: statue, polygon: [[5.2, 8.2], [7.6, 8.9], [7.3, 9.8], [4.9, 9.1]]}
  - {kind: standing-stone, circle: {at: [29.6, 15], radius: 0.5}}
