format: 1
title: Goblin-town
minutes: 40
emblem: goblin-head
story: >-
  The short way over the mountains turned out to go under them. Nothing here was built to bear a
  battle, and the Great Goblin alone weighs as much as five.
size: [36, 24]

skirmish: {prize: [18, 12], edges: [west, east]}

forces:
  good:
    name: Durin's Wayfarers
    models:
      - {profile: dwarf-captain, wargear: [shield]}
      - {profile: dwarf-warrior, count: 5, wargear: [shield]}
      - {profile: dwarf-warrior, count: 2, wargear: [dagger, two-handed-axe], without: [axe]}
      - {profile: dwarf-ranger, count: 3, wargear: [dwarf-longbow]}
      - {profile: dwarf-ranger, count: 2, wargear: [throwing-axes]}
      - {profile: khazad-guard, count: 3}
    goals:
      - {text: Drive the enemy from the field, slay: evil}
  evil:
    name: The Goblin King's Mob
    models:
      - {profile: goblin-king}
      - {profile: goblin-warrior, count: 12}
      - {profile: goblin-warrior, count: 4, wargear: [two-handed-axe]}
    goals:
      - {text: Drive the enemy from the field, slay: good}

deployment:
  - {models: good, zone: {rect: [0, 5, 5.8, 19]}}
  - {models: evil, zone: {rect: [30.2, 5, 36, 19]}}

rules:
  - chasms
  - rickety-walkways
  - {rule: breaking, models: [good, evil]}

victory:
  - {winner: good, slain: evil, reason: The last of the enemy is slain or fled}
  - {winner: evil, slain: good, reason: The last of the enemy is slain or fled}
  - {winner: draw, after_turn: 30, reason: Both companies draw off}

look:
  ground: basalt
  light: torchlit
  seed: 34
  lamps:
    - {kind: torch, at: [14.8, 14.7]}
    - {kind: torch, at: [21.2, 9.3]}
    - {kind: torch, at: [14.8, 9.3]}
    - {kind: torch, at: [21.2, 14.7]}
    - {kind: torch, at: [15.8, 22.1]}
    - {kind: torch, at: [20.2, 1.9]}
    - {kind: torch, at: [20.2, 18.9]}
    - {kind: torch, at: [15.8, 5.1]}
    - {kind: torch, at: [5.6, 14.2]}
    - {kind: torch, at: [30.4, 9.8]}
    - {kind: torch, at: [5.4, 7.6]}
    - {kind: torch, at: [30.6, 16.4]}
    - {kind: campfire, at: [4.4, 19.6]}
    - {kind: campfire, at: [31.6, 4.4]}
  patches:
    - {kind: bones, at: [3, 16.5], radius: 1}
    - {kind: bones, at: [33, 7.5], radius: 1}
    - {kind: bones, at: [4.5, 5], radius: 1}
    - {kind: bones, at: [31.5, 19], radius: 1}
    - {kind: bones, at: [1.5, 9], radius: 1}
    - {kind: bones, at: [34.5, 15], radius: 1}

terrain:
  - kind: chasm
    name: The deep
    tags: [lightless]
    polygon: [[6.6, -1], [7.2, 3], [6.2, 6.4], [6.9, 10], [6.4, 14], [7.3, 17.6], [6.4, 21],
      [6.8, 25], [29.4, 25], [28.8, 21], [29.8, 17.6], [29.1, 14], [29.6, 10], [28.7, 6.4],
      [29.6, 3], [29.2, -1]]
  - {kind: rickety-walkway, name: The King's platform, tags: [objective], rect: [14.5, 9, 21.5, 15]}
  - {kind: rickety-walkway, rect: [5.8, 10.6, 14.5, 13.4]}
  - {kind: rickety-walkway, rect: [21.5, 10.6, 30.2, 13.4]}
  - {kind: rickety-walkway, name: North platform, tags: [objective], rect: [15.5, 18.6, 20.5, 22.4]}
  - {kind: rickety-walkway, name: South platform, tags: [objective], rect: [15.5, 1.6, 20.5, 5.4]}
  - {kind: rickety-walkway, rect: [16.8, 15, 19.2, 18.6]}
  - {kind: rickety-walkway, rect: [16.8, 5.4, 19.2, 9]}
  - {kind: rickety-walkway, line: {width: 2.2, points: [[5.9, 18.6], [11, 20.5], [15.5, 20.5]]}}
  - {kind: rickety-walkway, line: {width: 2.2, points: [[30.1, 5.4], [25, 3.5], [20.5, 3.5]]}}
  - {kind: rickety-walkway, line: {width: 2.2, points: [[20.5, 20.5], [25.4, 20.5], [30.2, 18.2]]}}
  - {kind: rickety-walkway, line: {width: 2.2, points: [[15.5, 3.5], [10.6, 3.5], [5.8, 5.8]]}}
  - kind: hovel
    polygon: [[3.5, 21.8], [2.7, 22.6], [1.5, 22.5], [0.7, 21.6], [1.2, 20.5], [2.3, 19.9],
      [3.5, 20.6]]
  - kind: hovel
    polygon: [[32.5, 2.2], [33.3, 1.4], [34.5, 1.5], [35.3, 2.4], [34.8, 3.5], [33.7, 4.1],
      [32.5, 3.4]]
  - kind: hovel
    polygon: [[3.6, 3.4], [2.3, 3.6], [1.2, 3], [1.2, 1.9], [2.2, 1.1], [3.7, 1.3], [4.2, 2.4]]
  - kind: hovel
    polygon: [[32.4, 20.6], [33.7, 20.4], [34.8, 21], [34.8, 22.1], [33.8, 22.9], [32.3, 22.7],
      [31.8, 21.6]]
  - kind: rock
    polygon: [[-0.1, 17.8], [0.1, 16.9], [0.8, 16.6], [1.3, 17.4], [1.2, 18.5], [0.4, 18.6]]
  - kind: rock
    polygon: [[36.1, 6.2], [35.9, 7.1], [35.2, 7.4], [34.7, 6.6], [34.8, 5.5], [35.6, 5.4]]
  - kind: rubble
    polygon: [[5.7, 22.9], [5, 23.5], [4, 23.4], [3.6, 22.7], [4.3, 22.2], [5.2, 22.2]]
  - kind: rubble
    polygon: [[30.3, 1.1], [31, 0.5], [32, 0.6], [32.4, 1.3], [31.7, 1.8], [30.8, 1.8]]
