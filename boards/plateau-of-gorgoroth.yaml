format: 1
title: Plateau of Gorgoroth
number: 27
minutes: 25
emblem: whip
story: >-
  There is one road across the ash, and a company of Orcs is being driven along it.
  Two very short soldiers in stolen helmets need to get to the other side.
size: [24, 24]

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins, wargear: [&disguise {rule: armour, title: Orc armour}]}
      - {id: sam, profile: samwise-gamgee, wargear: [*disguise]}
    goals:
      - {text: Get Frodo off the east edge in ten turns, escape: frodo}
      - {text: Keep him alive, guard: frodo}
  evil:
    models:
      - {id: captain, profile: orc-captain, wargear: [shield]}
      - {id: taskmaster, profile: orc-taskmaster}
      - {id: shield, profile: orc-warrior, count: 8, wargear: [shield]}
      - {id: spear, profile: orc-warrior, count: 8, wargear: [spear]}
      - {id: archer, profile: orc-warrior, count: 4, wargear: [orc-bow]}
      - {id: hewer, profile: orc-warrior, count: 4, wargear: [two-handed-weapon]}
    goals:
      - {text: "Discover Frodo, and slay him", slay: frodo}

deployment:
  - {models: good, each_at: [[0.5, 12.5], [0.5, 11.5]]}
  - {models: evil, zone: {circle: {at: [12, 0], radius: 6}}, near: [[12, 3]]}

rules:
  - {rule: exit, models: frodo, edge: east}
  - {rule: disguise, models: good}
  - {rule: on-the-march, models: evil, edge: north, halted_by: taskmaster}
  - {rule: ban, title: Too close to the Eye, models: frodo, the_ring: true}

victory:
  - {winner: good, escaped: frodo, reason: Frodo is past the column}
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: draw, after_turn: 10, reason: "Frodo lives, but is still on the plain"}

look:
  ground: ash
  light: volcanic
  seed: 27
  lamps:
    - {kind: smoulder, at: [21.5, 21.5]}
  patches:
    - {kind: fissures, at: [20.5, 21], radius: 2.4}
    - {kind: fissures, at: [4, 2], radius: 2}
    - {kind: fissures, at: [19, 14.5], radius: 1.5}
    - {kind: fissures, at: [6, 18.5], radius: 1.4}
    - {kind: stones, at: [4, 11], radius: 1.6}
    - {kind: stones, at: [18, 5], radius: 1.6}
    - {kind: bones, at: [8, 14], radius: 0.9}

terrain:
  - {kind: road, line: {width: 6, points: [[12, -2], [11.6, 8], [12.4, 16], [12, 26]]}}
  # Crags
  - {kind: cliff, name: Crag, polygon: [[0, 15], [1.6, 18.4], [3, 24], [0, 24]]}
  - {kind: cliff, name: Crag, polygon: [[21.5, 0], [22.3, 4.4], [24, 8], [24, 0]]}
  # Rocks and dead thorn
  - {kind: rock, polygon: [[19, 18.7], [18.8, 18], [19.1, 17.4], [19.9, 17.2], [20.1, 18],
     [19.8, 18.6]]}
  - {kind: rock, polygon: [[5.7, 22.2], [5.4, 21.8], [5.5, 21.1], [5.9, 20.8], [6.4, 21.2],
     [6.2, 22]]}
  - {kind: rock, polygon: [[17.7, 21.9], [17.8, 21.4], [18.3, 21], [18.8, 21], [18.8, 21.6],
     [18.2, 21.9]]}
  - {kind: rock, polygon: [[2.3, 5.3], [2.5, 4.6], [3.5, 4.3], [3.9, 4.6], [3.8, 5.2], [2.7, 5.6]]}
  - {kind: rock, polygon: [[5.6, 8.9], [5.1, 8.9], [4.9, 8.1], [5.3, 7.7], [5.7, 7.9], [5.8, 8.4]]}
  - {kind: bush, name: Dead thorn, tags: [dead], polygon: [[3.4, 16.8], [3.3, 15.8], [4, 15.3],
     [4.7, 15.5], [4.9, 16.4], [4.1, 16.9]]}
  - {kind: bush, name: Dead thorn, tags: [dead], polygon: [[22.1, 13.3], [21.6, 14.1], [20.7, 14],
     [20.1, 13.1], [20.5, 12.6], [21.8, 12.6]]}
  - {kind: bush, name: Dead thorn, tags: [dead], polygon: [[20.6, 2.5], [20, 2.8], [19.3, 2.3],
     [19.3, 1.4], [19.9, 1.3], [20.6, 1.9]]}
  - {kind: bush, name: Dead thorn, tags: [dead], polygon: [[16.3, 8.4], [16.6, 8], [17.5, 7.9],
     [18, 8.3], [17.7, 8.7], [16.7, 8.9]]}
  - {kind: bush, name: Dead thorn, tags: [dead], polygon: [[21.4, 10.7], [21.1, 10.1], [21.8, 9.2],
     [22.9, 8.9], [23, 10], [22.4, 10.6]]}
