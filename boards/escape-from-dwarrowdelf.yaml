format: 1
title: Escape from Dwarrowdelf
number: 13
minutes: 50
emblem: stairs
story: >-
  The way out is a thread of stone over nothing at all. It is two abreast at
  the widest, it is very old, and the Goblins know every way onto it.
size: [36, 24]

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins, wargear: [sting, mithril-coat]}
      - {id: sam, profile: samwise-gamgee}
      - {id: merry, profile: meriadoc-brandybuck}
      - {id: pippin, profile: peregrin-took}
      - {id: gandalf, profile: gandalf-the-grey}
      - {id: aragorn, profile: aragorn-strider, wargear: [bow]}
      - {id: legolas, profile: legolas-greenleaf}
      - {id: gimli, profile: gimli}
      - {id: boromir, profile: boromir-of-gondor, wargear: [shield]}
    goals:
      - {text: Get Frodo and four more out east, escape: good}
      - {text: Keep Frodo alive, guard: frodo}
  evil:
    models:
      - {id: captain, profile: moria-goblin-captain, count: 2}
      - {id: shield, profile: moria-goblin-warrior, count: 8, wargear: [shield]}
      - {id: spear, profile: moria-goblin-warrior, count: 8, wargear: [spear]}
      - {id: archer, profile: moria-goblin-warrior, count: 8, wargear: [orc-bow]}
      - {id: troll, profile: cave-troll, without: [spear],
         wargear: [hand-and-a-half-hammer, troll-chain]}
    goals:
      - {text: Slay Frodo, slay: frodo}
      - {text: Or slay any five, slay: good}

deployment:
  - {models: good, zone: {rect: [0, 5, 6, 7]},
     near: [[3.5, 6.5], [3.5, 5.5], [2.5, 6.5], [2.5, 5.5], [4.5, 6.5], [5.5, 6.5], [1.5, 6],
            [4.5, 5.5], [5.5, 5.5]]}

rules:
  - {rule: underground}
  - {rule: exit, models: good, door: [[36, 5], [36, 12]], door_called: the east edge}
  - {rule: pursuit, models: evil, returning: moria-goblin-warrior, heroes_count: 3,
     monsters_count: 5, edges: [west, east]}
  - {rule: crumbling, force: evil, apart: 3}

options: [sound-of-battle, {rule: rickety-walkways, tag: walkway}]

victory:
  - {winner: good, escaped: good, at_least: 5, including: frodo,
     reason: The Fellowship is down the great stair}
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: evil, slain: good, at_least: 5, reason: Five of the Fellowship have fallen}

look:
  ground: hall
  light: underground
  seed: 13
  lamps:
    - {kind: inferno, at: [0, 6]}
    - {kind: torch, at: [11.85, 5.15]}
    - {kind: torch, at: [10.15, 18.85]}
    - {kind: torch, at: [23.85, 18.85]}
    - {kind: torch, at: [22.15, 5.15]}
    - {kind: torch, at: [34.15, 11.85]}
    - {kind: daylight, at: [33, 6]}
    - {kind: daylight, at: [17, 18]}
  patches:
    - {kind: bones, at: [11, 13], radius: 0.6}
    - {kind: bones, at: [28, 6], radius: 0.6}
    - {kind: stones, at: [6, 6], radius: 0.7}
    - {kind: stones, at: [17, 18], radius: 0.7}
    - {kind: stones, at: [23, 10], radius: 0.7}

terrain:
  - {kind: chasm, id: chasm, name: The depths of Moria, rect: [0, 0, 36, 24]}
  - {kind: walkway, id: walkway-1, rect: [0, 5, 12, 7]}
  - {kind: walkway, id: walkway-2, rect: [10, 7, 12, 19]}
  - {kind: walkway, id: walkway-3, rect: [12, 17, 24, 19]}
  - {kind: walkway, id: walkway-4, rect: [22, 5, 24, 17]}
  - {kind: walkway, id: walkway-5, polygon: [[24, 5], [36, 5], [36, 12], [34, 12], [34, 7],
     [24, 7]]}
