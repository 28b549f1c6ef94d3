format: 1
title: Balin's Tomb
number: 12
minutes: 75
emblem: tomb
story: >-
  The book of the Dwarves ends in mid-sentence, and now the same drums are
  beating again. There is one door, and the enemy is coming through it.
size: [24, 24]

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
      - {text: "Last ten turns, with Frodo alive", guard: frodo}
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
  - {models: good, zone: {circle: {at: [12, 12], radius: 6}},
     near: [[12, 12.5], [12, 11.4], [9.9, 13], [14.1, 13], [14, 11], [11.4, 8.6], [10, 11],
            [12.6, 8.6], [9.8, 9]]}
  - {models: [captain, shield, spear, archer], zone: {circle: {at: [12, 0], radius: 6}},
     near: [[12, 5.5]]}

rules:
  - {rule: underground}
  - {rule: goblin-tide, returning: moria-goblin-warrior, optional: true,
     door: &doorway [[9, 0], [15, 0]], door_called: the doorway}
  - {rule: bursting-in, model: troll, from_turn: 4, door: *doorway, door_called: the doorway}

options: [sound-of-battle]

victory:
  - {winner: good, after_turn: 10, reason: The Fellowship has held the chamber}
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: evil, slain: good, at_least: 5, reason: Five of the Fellowship have fallen}

look:
  ground: hall
  light: underground
  seed: 12
  lamps:
    - {kind: daylight, at: [12, 12]}
    - {kind: torch, at: [8.5, 0.6]}
    - {kind: torch, at: [15.5, 0.6]}
    - {kind: torch, at: [0.5, 4]}
    - {kind: torch, at: [23.5, 4]}
    - {kind: torch, at: [0.4, 13.6]}
    - {kind: torch, at: [23.6, 13.6]}
    - {kind: torch, at: [0.5, 22]}
    - {kind: torch, at: [23.5, 22]}
    - {kind: torch, at: [12, 23.6]}
  patches:
    - {kind: mosaic, at: [12, 12], radius: 5.4}
    - {kind: dust, at: [6, 19.5], radius: 2}
    - {kind: dust, at: [18, 5], radius: 1.8}
    - {kind: dust, at: [18, 19], radius: 2.2}
    - {kind: dust, at: [2, 2], radius: 2}
    - {kind: dust, at: [21, 22.5], radius: 2}
    - {kind: bones, at: [7, 17.8], radius: 1.4}
    - {kind: bones, at: [17, 6.8], radius: 1.3}
    - {kind: bones, at: [14, 14.6], radius: 0.7}
    - {kind: bones, at: [6.6, 6.4], radius: 1.1}
    - {kind: bones, at: [17.4, 18.8], radius: 1.2}
    - {kind: bones, at: [1.6, 22], radius: 1}
    - {kind: bones, at: [22.2, 2], radius: 1}
    - {kind: bones, at: [12, 22.5], radius: 1}
    - {kind: bones, at: [10.2, 3.6], radius: 0.9}
    - {kind: stones, at: [6, 12], radius: 1.4}
    - {kind: stones, at: [18, 12.5], radius: 1.4}
    - {kind: stones, at: [10, 19.8], radius: 1.4}
    - {kind: stones, at: [4, 1.5], radius: 1.2}
    - {kind: stones, at: [22.4, 16], radius: 1.2}

terrain:
  - {kind: ledge, id: ledge, polygon: [[0, 0], [9, 0], [9, 3], [3, 3], [3, 21], [21, 21], [21, 3],
     [15, 3], [15, 0], [24, 0], [24, 24], [0, 24]]}
  - {kind: stairs, rect: [7, 3, 9, 4]}
  - {kind: stairs, rect: [15, 3, 17, 4]}
  - {kind: tomb, id: tomb, name: Balin's tomb, rect: [11, 10.5, 13, 13.5]}
  - {kind: well, id: well, circle: {at: [12, 15], radius: 0.75}}
  - {kind: column, polygon: [[5, 5.91], [4.41, 6.5], [3.59, 6.5], [3, 5.91], [3, 5.09], [3.59, 4.5],
     [4.41, 4.5], [5, 5.09]]}
  - {kind: column, polygon: [[5, 9.91], [4.41, 10.5], [3.59, 10.5], [3, 9.91], [3, 9.09],
     [3.59, 8.5], [4.41, 8.5], [5, 9.09]]}
  - {kind: column, polygon: [[5, 14.91], [4.41, 15.5], [3.59, 15.5], [3, 14.91], [3, 14.09],
     [3.59, 13.5], [4.41, 13.5], [5, 14.09]]}
  - {kind: column, polygon: [[5, 18.91], [4.41, 19.5], [3.59, 19.5], [3, 18.91], [3, 18.09],
     [3.59, 17.5], [4.41, 17.5], [5, 18.09]]}
  - {kind: column, polygon: [[21, 5.91], [20.41, 6.5], [19.59, 6.5], [19, 5.91], [19, 5.09],
     [19.59, 4.5], [20.41, 4.5], [21, 5.09]]}
  - {kind: column, polygon: [[21, 9.91], [20.41, 10.5], [19.59, 10.5], [19, 9.91], [19, 9.09],
     [19.59, 8.5], [20.41, 8.5], [21, 9.09]]}
  - {kind: column, polygon: [[21, 14.91], [20.41, 15.5], [19.59, 15.5], [19, 14.91], [19, 14.09],
     [19.59, 13.5], [20.41, 13.5], [21, 14.09]]}
  - {kind: column, polygon: [[21, 18.91], [20.41, 19.5], [19.59, 19.5], [19, 18.91], [19, 18.09],
     [19.59, 17.5], [20.41, 17.5], [21, 18.09]]}
  - {kind: trapdoor, id: trapdoor-west, rect: [1, 11.5, 2, 12.5]}
  - {kind: trapdoor, id: trapdoor-east, rect: [22, 11.5, 23, 12.5]}
  - {kind: doorway, id: doorway, name: The doorway, rect: [9, 0, 15, 0.5]}
