format: 1
title: Lake-town
minutes: 40
emblem: anchor
story: >-
  Orcs have crept in on a freezing night. Nobody lives long in the lake.
size: [36, 24]

skirmish: {prize: [18, 12], edges: [west, east]}

forces:
  good:
    name: The Town Watch
    models:
      - {profile: lake-town-guard-captain}
      - {profile: lake-town-militia-captain, wargear: [shield]}
      - {profile: lake-town-guard, count: 3, wargear: [spear]}
      - {profile: lake-town-guard, count: 3, wargear: [bow]}
      - {profile: lake-town-militia, count: 5, wargear: [shield]}
    goals:
      - {text: Drive the enemy from the field, slay: evil}
  evil:
    name: The Night Raiders
    models:
      - {profile: morannon-orc-captain, wargear: [shield]}
      - {profile: morannon-orc, count: 3, wargear: [shield]}
      - {profile: orc-warrior, count: 6, wargear: [shield]}
      - {profile: orc-warrior, count: 3, wargear: [spear]}
      - {profile: orc-tracker, count: 3}
    goals:
      - {text: Drive the enemy from the field, slay: good}

deployment:
  - {models: good, zone: {rect: [0, 6, 6, 18]}}
  - {models: evil, zone: {rect: [30, 6, 36, 18]}}

rules:
  - freezing-lake
  - doorways
  - boats
  - ice-floes
  - {rule: barrels, models: [good, evil]}
  - fish-baskets
  - lanterns
  - slippery-walkways
  - {rule: fenders, models: [good, evil]}
  - outhouses
  - {rule: breaking, models: [good, evil]}

victory:
  - {winner: good, slain: evil, reason: The last of the enemy is slain or fled}
  - {winner: evil, slain: good, reason: The last of the enemy is slain or fled}
  - {winner: draw, after_turn: 30, reason: Both companies draw off}

plain: By night
variants:
  by-day:
    title: By day
    note: 'The lanterns are out, and everyone can see across the town.'
    story: >-
      Orcs have come over the bridge on a freezing morning, and the watch has turned out with
      whatever came to hand. The planks are wet, the ice is moving, and nobody lives long in the
      lake.
    rules:
      - freezing-lake
      - doorways
      - boats
      - ice-floes
      - {rule: barrels, models: [good, evil]}
      - fish-baskets
      - slippery-walkways
      - {rule: fenders, models: [good, evil]}
      - outhouses
      - {rule: breaking, models: [good, evil]}
    look: {ground: scree, light: overcast, mist: 0.2, seed: 32}

look: {ground: scree, light: moonlit, mist: 0.15, seed: 32}

terrain:
  - {kind: lake, name: The Long Lake, rect: [0, 0, 36, 24]}
  - {kind: boardwalk, name: The fish market, tags: [objective], rect: [13.5, 8.5, 22.5, 15.5]}
  - {kind: boardwalk, name: West quay, rect: [0, 6, 6, 18]}
  - {kind: boardwalk, name: East quay, rect: [30, 6, 36, 18]}
  - {kind: boardwalk, rect: [6, 10.6, 13.5, 13.4]}
  - {kind: boardwalk, rect: [22.5, 10.6, 30, 13.4]}
  - {kind: boardwalk, rect: [3.5, 18, 11, 20.4]}
  - {kind: boardwalk, rect: [25, 3.6, 32.5, 6]}
  - {kind: boardwalk, rect: [13.5, 15.5, 16.5, 17]}
  - {kind: boardwalk, rect: [19.5, 7, 22.5, 8.5]}
  - {kind: boardwalk, name: North landing, tags: [objective], rect: [16.5, 18, 23.5, 22]}
  - {kind: boardwalk, name: South landing, tags: [objective], rect: [12.5, 2, 19.5, 6]}
  - {kind: boardwalk, rect: [18.7, 15.5, 21, 18]}
  - {kind: boardwalk, rect: [15, 6, 17.3, 8.5]}
  - {kind: boardwalk, rect: [23.5, 19.8, 32.5, 22]}
  - {kind: boardwalk, rect: [3.5, 2, 12.5, 4.2]}
  - {kind: boardwalk, rect: [30.2, 18, 32.5, 19.8]}
  - {kind: boardwalk, rect: [3.5, 4.2, 5.8, 6]}
  - {kind: stilt-house, name: North hall, rect: [11, 17, 16.5, 22.4]}
  - {kind: stilt-house, name: South hall, rect: [19.5, 1.6, 25, 7]}
  - {kind: house-door, rect: [10.8, 18.6, 11.2, 19.8]}
  - {kind: house-door, rect: [24.8, 4.2, 25.2, 5.4]}
  - {kind: house-door, rect: [14.4, 16.8, 15.6, 17.2]}
  - {kind: house-door, rect: [20.4, 6.8, 21.6, 7.2]}
  - {kind: house-door, rect: [16.3, 19.4, 16.7, 20.6]}
  - {kind: house-door, rect: [19.3, 3.4, 19.7, 4.6]}
  - {kind: stilt-house, rect: [6, 13.4, 10.4, 18]}
  - {kind: stilt-house, rect: [25.6, 6, 30, 10.6]}
  - {kind: house-door, rect: [5.8, 15.2, 6.2, 16.4]}
  - {kind: house-door, rect: [29.8, 7.6, 30.2, 8.8]}
  - {kind: house-door, rect: [7.6, 13.2, 8.8, 13.6]}
  - {kind: house-door, rect: [27.2, 10.4, 28.4, 10.8]}
  - {kind: house-door, rect: [7.6, 17.8, 8.8, 18.2]}
  - {kind: house-door, rect: [27.2, 5.8, 28.4, 6.2]}
  - {kind: outhouse, rect: [21.9, 20.4, 23.5, 22]}
  - {kind: outhouse, rect: [12.5, 2, 14.1, 3.6]}
  - {kind: house-door, rect: [21.7, 20.7, 22.1, 21.7]}
  - {kind: house-door, rect: [13.9, 2.3, 14.3, 3.3]}
  - kind: rowboat
    polygon: [[23.4, 14.2], [23.65, 14.65], [24.2, 14.88], [25.6, 14.88], [26.15, 14.65],
      [26.4, 14.2], [26.15, 13.75], [25.6, 13.52], [24.2, 13.52], [23.65, 13.75]]
  - kind: rowboat
    polygon: [[12.6, 9.8], [12.35, 9.35], [11.8, 9.12], [10.4, 9.12], [9.85, 9.35], [9.6, 9.8],
      [9.85, 10.25], [10.4, 10.48], [11.8, 10.48], [12.35, 10.25]]
  - kind: rowboat
    polygon: [[26.8, 22.8], [27.05, 23.25], [27.6, 23.48], [29, 23.48], [29.55, 23.25],
      [29.8, 22.8], [29.55, 22.35], [29, 22.12], [27.6, 22.12], [27.05, 22.35]]
  - kind: rowboat
    polygon: [[9.2, 1.2], [8.95, 0.75], [8.4, 0.52], [7, 0.52], [6.45, 0.75], [6.2, 1.2],
      [6.45, 1.65], [7, 1.88], [8.4, 1.88], [8.95, 1.65]]
  - kind: ice-floe
    polygon: [[25.1, 16.7], [25.9, 16.1], [27.2, 16], [27.9, 16.7], [28, 17.6], [27.2, 18.3],
      [26, 18.5], [25.2, 17.7]]
  - kind: ice-floe
    polygon: [[10.9, 7.3], [10.1, 7.9], [8.8, 8], [8.1, 7.3], [8, 6.4], [8.8, 5.7], [10, 5.5],
      [10.8, 6.3]]
  - kind: ice-floe
    polygon: [[33.8, 22.9], [33, 22.1], [33.1, 21], [34, 20.2], [35.1, 20.6], [35.4, 21.7],
      [34.9, 22.7]]
  - kind: ice-floe
    polygon: [[2.2, 1.1], [3, 1.9], [2.9, 3], [2, 3.8], [0.9, 3.4], [0.6, 2.3], [1.1, 1.3]]
  - kind: ice-floe
    polygon: [[5, 22.3], [5.6, 21.4], [6.9, 21.3], [8.1, 21.8], [7.8, 22.7], [6.9, 23.4],
      [5.6, 23.2]]
  - kind: ice-floe
    polygon: [[31, 1.7], [30.4, 2.6], [29.1, 2.7], [27.9, 2.2], [28.2, 1.3], [29.1, 0.6],
      [30.4, 0.8]]
  - {kind: fish-basket, circle: {at: [15.2, 9.1], radius: 0.42}}
  - {kind: fish-basket, circle: {at: [20.8, 14.9], radius: 0.42}}
  - {kind: fish-basket, circle: {at: [20.4, 9.1], radius: 0.42}}
  - {kind: fish-basket, circle: {at: [15.6, 14.9], radius: 0.42}}
  - {kind: fish-basket, circle: {at: [18.6, 21.4], radius: 0.42}}
  - {kind: fish-basket, circle: {at: [17.4, 2.6], radius: 0.42}}
  - {kind: lantern-post, circle: {at: [13.9, 15.1], radius: 0.12}}
  - {kind: lantern-post, circle: {at: [22.1, 8.9], radius: 0.12}}
  - {kind: lantern-post, circle: {at: [5.6, 9.9], radius: 0.12}}
  - {kind: lantern-post, circle: {at: [30.4, 14.1], radius: 0.12}}
  - {kind: lantern-post, circle: {at: [23.1, 18.4], radius: 0.12}}
  - {kind: lantern-post, circle: {at: [12.9, 5.6], radius: 0.12}}
  - {kind: barrel, circle: {at: [15.2, 13.9], radius: 0.45}}
  - {kind: barrel, circle: {at: [20.8, 10.1], radius: 0.45}}
  - {kind: barrel, circle: {at: [17.4, 18.8], radius: 0.45}}
  - {kind: barrel, circle: {at: [18.6, 5.2], radius: 0.45}}
  - {kind: fender, circle: {at: [9.4, 11.1], radius: 0.4}}
  - {kind: fender, circle: {at: [26.6, 12.9], radius: 0.4}}
  - {kind: fender, circle: {at: [4.2, 19.7], radius: 0.4}}
  - {kind: fender, circle: {at: [31.8, 4.3], radius: 0.4}}
