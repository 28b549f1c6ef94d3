format: 1
title: Cirith Ungol
number: 26
minutes: 75
emblem: tower-flag
story: >-
  The prisoner had a shirt of silver rings, and two companies want it. While they
  settle the matter, a small figure with a bright sword walks in at the gate.
size: [24, 24]

profiles:
  samwise-gamgee: {like: samwise-gamgee, attacks: 2}

forces:
  good:
    name: The Uruk-hai
    models:
      - {id: sam, profile: samwise-gamgee, wargear: [sting, elven-cloak],
         rules: [terror, {rule: mighty-hero, title: For my old Gaffer}]}
      - {profile: shagrat}
      - {id: uruk, profile: mordor-uruk-hai, count: 15}
    goals:
      - {text: Have the Coat when Sam arrives or falls, gather: [shagrat, uruk]}
  evil:
    name: The Orcs
    models:
      - {profile: gorbag}
      - {id: shield, profile: orc-warrior, count: 8, wargear: [shield]}
      - {id: spear, profile: orc-warrior, count: 8, wargear: [spear]}
      - {id: archer, profile: orc-warrior, count: 4, wargear: [orc-bow]}
      - {id: hewer, profile: orc-warrior, count: 4, wargear: [two-handed-weapon]}
    goals:
      - {text: Have the Coat when Sam arrives or falls, gather: evil}

deployment:
  - {models: sam, at: [0.5, 0.5]}
  - {models: &garrison [evil, shagrat, uruk], by_turns: true, apart: 2, near: [[13.5, 13.5]],
     zone: {polygon: [[6, 8.5], [8.5, 6], [24, 6], [24, 24], [6, 24]]}}

rules:
  - {rule: spoils, title: The Mithril Coat, called: the Mithril Coat, icon: chain-mail,
     models: *garrison, at: [[12.5, 12.5]]}
  - {rule: changing-hands, title: Controlling Sam, model: sam}
  - {rule: tower-climb, model: sam, door: tower-door}
  - {rule: ban, title: On nobody's side, models: sam, leading: true}
  - {rule: passages}

victory:
  - {winner: good, at_game_end: true, and_ahead: good, reason: The Uruk-hai have the Coat}
  - {winner: evil, at_game_end: true, and_ahead: evil, reason: The Orcs have the Coat}
  - {winner: draw, at_game_end: true, and_ahead: nobody, reason: Nobody has the Coat}

look:
  ground: basalt
  light: torchlit
  seed: 26
  rock_faces: [north, east]
  lamps:
    - {kind: torch, at: [6.4, 9.4]}
    - {kind: torch, at: [9.4, 6.4]}
    - {kind: torch, at: [6.4, 15]}
    - {kind: torch, at: [15, 6.4]}
    - {kind: torch, at: [6.4, 21.5]}
    - {kind: torch, at: [21.5, 6.4]}
    - {kind: torch, at: [12.4, 17]}
    - {kind: torch, at: [17, 12.4]}
    - {kind: cresset, at: [15.5, 15.5]}
    - {kind: cresset, at: [14.6, 22.4]}
    - {kind: cresset, at: [22.4, 14.6]}
    - {kind: cresset, at: [2.6, 5]}
    - {kind: cresset, at: [5, 2.6]}
  patches:
    - {kind: bones, at: [8, 18], radius: 1}
    - {kind: bones, at: [18, 8.2], radius: 1}
    - {kind: stones, at: [1.5, 12], radius: 1.5}
    - {kind: stones, at: [13, 1.5], radius: 1.5}

terrain:
  - {kind: courtyard, polygon: [[3, 6], [6, 3], [24, 3], [24, 24], [3, 24]]}
  # The outer wall, with the gate between its arms
  - {kind: curtain-wall, tags: [watcher], polygon: [[3, 6], [6, 8.5], [6, 24], [3, 24]]}
  - {kind: curtain-wall, tags: [watcher], polygon: [[6, 3], [8.5, 6], [24, 6], [24, 3]]}
  # The inner wall, and the tower on its base
  - {kind: rampart, id: inner-wall, name: The inner wall, rect: [12, 12, 24, 24]}
  - {kind: rampart, id: tower-base, name: The tower's base, height: 6, tags: [sheer],
     rect: [15, 15, 24, 24]}
  - {kind: cliff, name: The mountainside, polygon: [[19.4, 24], [24, 24], [24, 19.4],
     [23.6, 19.7], [23.7, 21.1], [23.1, 22.3], [22.3, 23.1], [21.1, 23.7], [19.7, 23.6]]}
  - {kind: tower, id: tower, name: The tower, circle: {at: [20.5, 20.5], radius: 3.25}}
  # Two stairs. Only the landing of each meets the wall
  - {kind: stairs, height: 1.2, rect: [10, 19, 11.95, 22.5]}
  - {kind: stairs, height: 2.6, rect: [10, 22.5, 12, 24]}
  - {kind: parapet, rect: [9.85, 20, 10, 24]}
  - {kind: stairs, height: 1.2, rect: [19, 10, 22.5, 11.95]}
  - {kind: stairs, height: 2.6, rect: [22.5, 10, 24, 12]}
  - {kind: parapet, rect: [20, 9.85, 24, 10]}
  # Doors
  - {kind: tower-door, tags: [passage], rect: [14.85, 19.75, 15, 21.25]}
  - {kind: trapdoor, tags: [passage], rect: [15.5, 21.5, 16.5, 22.5]}
  - {kind: tower-door, tags: [passage], rect: [19.75, 14.85, 21.25, 15]}
  - {kind: trapdoor, tags: [passage], rect: [21.5, 15.5, 22.5, 16.5]}
  - {kind: tower-door, id: tower-door, name: The tower door, polygon: [[17.65, 18.55],
     [18.55, 17.65], [18.7, 17.8], [17.8, 18.7]]}
