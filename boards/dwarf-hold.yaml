format: 1
title: The Fallen Hold
minutes: 40
emblem: dwarf-helmet
story: >-
  Dwarves have come back to look for what their fathers left, and Uruk-hai have followed them in.
  Every blow rings through miles of empty halls. They are not empty.
size: [36, 24]

skirmish: {prize: [18, 12], edges: [west, east]}

forces:
  good:
    name: Balin's Pioneers
    models:
      - {profile: dwarf-captain, wargear: [shield]}
      - {profile: dwarf-warrior, count: 5, wargear: [shield]}
      - {profile: dwarf-warrior, count: 3, wargear: [dwarf-bow]}
      - {profile: khazad-guard, count: 3}
    goals:
      - {text: Drive the enemy from the field, slay: evil}
  evil:
    name: The Isengard Column
    models:
      - {profile: uruk-hai-captain, wargear: [shield]}
      - {profile: uruk-hai-warrior, count: 4, wargear: [shield]}
      - {profile: uruk-hai-warrior, count: 3, wargear: [pike]}
      - {profile: uruk-hai-warrior, count: 2, wargear: [crossbow]}
      - {profile: uruk-hai-berserker}
    goals:
      - {text: Drive the enemy from the field, slay: good}

deployment:
  - {models: good, zone: {rect: [0, 6, 5, 18]}}
  - {models: evil, zone: {rect: [31, 6, 36, 18]}}

rules:
  - chasms
  - sound-of-battle
  - {rule: breaking, models: [good, evil]}

victory:
  - {winner: good, slain: evil, reason: The last of the enemy is slain or fled}
  - {winner: evil, slain: good, reason: The last of the enemy is slain or fled}
  - {winner: draw, after_turn: 30, reason: Both companies draw off}

look:
  ground: hall
  light: underground
  seed: 35
  lamps:
    - {kind: daylight, at: [18, 12]}
    - {kind: torch, at: [9.5, 14.1]}
    - {kind: torch, at: [26.5, 9.9]}
    - {kind: torch, at: [9.5, 9.9]}
    - {kind: torch, at: [26.5, 14.1]}
    - {kind: torch, at: [15, 22.9]}
    - {kind: torch, at: [21, 1.1]}
    - {kind: torch, at: [3.6, 19.6]}
    - {kind: torch, at: [32.4, 4.4]}
    - {kind: torch, at: [15, 2.6]}
    - {kind: torch, at: [21, 21.4]}
    - {kind: torch, at: [1, 12]}
    - {kind: torch, at: [35, 12]}
  patches:
    - {kind: mosaic, at: [18, 12], radius: 2.2}
    - {kind: bones, at: [8, 20.5], radius: 0.8}
    - {kind: bones, at: [28, 3.5], radius: 0.8}
    - {kind: dust, at: [4, 8], radius: 2}
    - {kind: dust, at: [32, 16], radius: 2}
    - {kind: stones, at: [15.5, 6.5], radius: 1}
    - {kind: bones, at: [20.8, 8.8], radius: 0.7}

terrain:
  - kind: chasm
    polygon: [[11.2, -1], [13.6, -1], [13.2, 5], [13.9, 9], [13.4, 14], [12.3, 16.4], [12.1, 17.6],
      [13.4, 20], [13.8, 25], [11, 25], [10.6, 20], [11, 17.6], [10.9, 16.4], [10.4, 13], [10.9, 8],
      [10.5, 4]]
  - kind: chasm
    polygon: [[24.8, 25], [22.4, 25], [22.8, 19], [22.1, 15], [22.6, 10], [23.7, 7.6], [23.9, 6.4],
      [22.6, 4], [22.2, -1], [25, -1], [25.4, 4], [25, 6.4], [25.1, 7.6], [25.6, 11], [25.1, 16],
      [25.5, 20]]
  - {kind: walkway, rect: [9.8, 10.3, 14.4, 13.7]}
  - {kind: walkway, rect: [21.6, 10.3, 26.2, 13.7]}
  - {kind: walkway, rect: [9.8, 3.2, 14.2, 5.4]}
  - {kind: walkway, rect: [21.8, 18.6, 26.2, 20.8]}
  - {kind: walkway, rect: [10, 20.2, 14.2, 22.4]}
  - {kind: walkway, rect: [21.8, 1.6, 26, 3.8]}
  - {kind: ruin, name: The crossing, tags: [objective], circle: {at: [18, 12], radius: 2.8}}
  - {kind: ruin, name: North vault, tags: [objective], circle: {at: [18, 20.6], radius: 2}}
  - {kind: ruin, name: South vault, tags: [objective], circle: {at: [18, 3.4], radius: 2}}
  - {kind: column, circle: {at: [16, 16.6], radius: 0.8}}
  - {kind: column, circle: {at: [20, 7.4], radius: 0.8}}
  - {kind: column, circle: {at: [20, 16.6], radius: 0.8}}
  - {kind: column, circle: {at: [16, 7.4], radius: 0.8}}
  - {kind: column, circle: {at: [7.4, 17.4], radius: 0.8}}
  - {kind: column, circle: {at: [28.6, 6.6], radius: 0.8}}
  - {kind: column, circle: {at: [7.4, 6.6], radius: 0.8}}
  - {kind: column, circle: {at: [28.6, 17.4], radius: 0.8}}
  - {kind: column, circle: {at: [2.4, 20.8], radius: 0.8}}
  - {kind: column, circle: {at: [33.6, 3.2], radius: 0.8}}
  - {kind: column, circle: {at: [2.4, 3.2], radius: 0.8}}
  - {kind: column, circle: {at: [33.6, 20.8], radius: 0.8}}
  - kind: rubble
    polygon: [[6.7, 21.8], [6.5, 22.8], [5.3, 23.1], [4.3, 22.6], [4.5, 21.7], [5.6, 21.1]]
  - kind: rubble
    polygon: [[29.3, 2.2], [29.5, 1.2], [30.7, 0.9], [31.7, 1.4], [31.5, 2.3], [30.4, 2.9]]
  - kind: rubble
    polygon: [[20, 23], [20.6, 22.4], [21.5, 22.5], [22, 23], [21.5, 23.7], [20.5, 23.6]]
  - {kind: rubble, polygon: [[16, 1], [15.4, 1.6], [14.5, 1.5], [14, 1], [14.5, 0.3], [15.5, 0.4]]}
  - {kind: tomb, rect: [7.2, 0.8, 9.2, 1.9]}
  - {kind: statue, polygon: [[26.8, 22.2], [29.2, 22.6], [29.1, 23.5], [26.7, 23.1]]}
