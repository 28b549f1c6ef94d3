format: 1
title: The Gates of Moria
number: 11
minutes: 25
emblem: doors
story: >-
  The password is found and the doors stand open. Behind Frodo, who is last,
  something has begun to stir in the black water.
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
      - {text: Get Frodo and four more inside, escape: good}
      - {text: Keep Frodo alive, guard: frodo}
  evil:
    models:
      - {id: watcher, profile: watcher-in-the-water,
         without: [from-the-deep, dragged-to-the-depths]}
    goals:
      - {text: Slay Frodo, slay: frodo}
      - {text: Or slay any five, slay: good}

deployment:
  - {models: watcher, at: [2.56, 2.56]}
  - {models: frodo, touching: pool, near: [[13, 10]]}
  - {models: [sam, merry, pippin], of: frodo, within: 6.25, beyond: 5.75, clear_of: pool, by: 0.01,
     near: [[20, 11], [20, 12.4], [20, 9.6]]}
  - {models: [gandalf, aragorn, legolas, gimli, boromir], touching: gate,
     near: [[22.9, 14], [22.9, 11], [22.9, 13], [22.9, 12], [22.9, 10]]}

rules:
  - {rule: exit, models: good, door: [[24, 9.5], [24, 14.5]], door_called: the gates}
  - {rule: surprise, force: evil}
  - {rule: undying, model: watcher}
  - {rule: shallows, models: good, piece: pool, sure_footed: legolas}

victory:
  - {winner: good, escaped: good, at_least: 5, including: frodo,
     reason: The Fellowship is inside the mountain}
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: evil, slain: good, at_least: 5, reason: Five of the Fellowship have fallen}

look:
  postcard: {at: [12, 8]}
  ground: scree
  light: moonlit
  mist: 0.18
  seed: 11
  lamps:
    - {kind: elf-lamp, at: [21.6, 9.4]}
    - {kind: elf-lamp, at: [21.6, 14.6]}
  patches:
    - {kind: tussocks, at: [13.6, 7.8], radius: 1.2}
    - {kind: tussocks, at: [13.4, 1.6], radius: 1.2}
    - {kind: tussocks, at: [10.6, 10.6], radius: 0.8}
    - {kind: ferns, at: [17.5, 17], radius: 1.6}
    - {kind: ferns, at: [3, 16.5], radius: 1.4}
    - {kind: stones, at: [22.4, 3], radius: 2}
    - {kind: stones, at: [22.4, 20.5], radius: 2}
    - {kind: stones, at: [9.5, 19], radius: 2.4}
    - {kind: stones, at: [18, 6.8], radius: 2.2}
    - {kind: stones, at: [14, 22], radius: 1.5}
    - {kind: roots, at: [22.9, 7.6], radius: 2}
    - {kind: roots, at: [22.9, 16.4], radius: 2}
    - {kind: puddles, at: [13.8, 3.5], radius: 1.2}
    - {kind: puddles, at: [13.6, 9.6], radius: 0.9}
    - {kind: bones, at: [14.2, 6.4], radius: 0.8}
    - {kind: bones, at: [20.4, 17.8], radius: 0.7}

terrain:
  - {kind: shallow-water, id: pool, name: The pool, tags: [stagnant], polygon: [[0, 0], [12, 0],
     [12, 9], [11.77, 10.15], [11.12, 11.12], [10.15, 11.77], [9, 12], [0, 12]]}
  # The Walls of Moria, and the Doors between their two hollies
  - {kind: cliff, name: The Walls of Moria, rect: [23.4, 0, 24, 9.5]}
  - {kind: cliff, name: The Walls of Moria, rect: [23.4, 14.5, 24, 24]}
  - {kind: doorway, id: gate, name: The Doors of Durin, tags: [moon-letters], rect: [23.4, 9.5, 24,
     14.5]}
  - {kind: tree, name: Holly, tags: [holly], circle: {at: [22.9, 7.6], radius: 0.5}}
  - {kind: tree, name: Holly, tags: [holly], circle: {at: [22.9, 16.4], radius: 0.5}}
  - {kind: street, name: The old road, line: {width: 1.8, points: [[-1, 13.9], [5, 13.6],
     [10, 13.9], [14, 12.6], [18, 12], [22, 12]]}}
  # Rocks and dead trees
  - {kind: rock, polygon: [[10.4, 20], [9.4, 19.9], [8.5, 18.8], [9.1, 18], [10.3, 18],
     [11.1, 19.1]]}
  - {kind: rock, polygon: [[19.2, 7], [18.6, 7.8], [17.6, 8.1], [16.9, 7.5], [17.4, 6.7],
     [18.7, 6.4]]}
  - {kind: tree, name: Dead tree, circle: {at: [6, 22], radius: 0.3}}
  - {kind: tree, name: Dead tree, circle: {at: [5, 16], radius: 0.3}}
  - {kind: tree, name: Dead tree, circle: {at: [16, 14.5], radius: 0.3}}
  - {kind: tree, name: Dead tree, circle: {at: [20, 21], radius: 0.3}}
  - {kind: tree, name: Dead tree, circle: {at: [17, 3.4], radius: 0.3}}
