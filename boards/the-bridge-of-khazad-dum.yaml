format: 1
title: The Bridge of Khazad-dûm
number: 14
minutes: 75
emblem: bridge
story: >-
  One more hall, one narrow bridge, and then daylight. But the Goblins are
  drawing back from something, and somebody will have to stay behind and face
  it.
size: [48, 48]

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
      - {text: "Get five out, and break the bridge",
         escape: &eight [frodo, sam, merry, pippin, aragorn, legolas, gimli, boromir]}
      - {text: Keep Frodo alive, guard: frodo}
  evil:
    models:
      - {id: captain, profile: moria-goblin-captain, count: 2}
      - {id: shield, profile: moria-goblin-warrior, count: 8, wargear: [shield]}
      - {id: spear, profile: moria-goblin-warrior, count: 8, wargear: [spear]}
      - {id: archer, profile: moria-goblin-warrior, count: 8, wargear: [orc-bow]}
      - {id: balrog, profile: balrog}
    goals:
      - {text: "Slay Frodo, or stop Gandalf", slay: [frodo, gandalf]}
      - {text: Or slay any five, slay: good}

deployment:
  - {models: good, zone: {rect: [6, 18, 12, 30]},
     near: [[11.5, 24.5], [11.5, 23.5], [11.5, 25.5], [11.5, 22.5], [10.4, 24], [11.5, 26.6],
            [10.4, 25.5], [11.5, 20.4], [11.5, 21.4]]}
  - {models: captain-1, and_any: 12, among: moria-goblin-warrior, zone: {rect: [0, 36, 36, 48]},
     near: [[34, 36.5]]}
  - {models: [captain-2, moria-goblin-warrior], zone: {rect: [0, 0, 36, 12]}, near: [[34, 11.5]]}

rules:
  - {rule: underground}
  - {rule: exit, models: good, touching: stairs}
  - {rule: drawing-nearer, title: The Balrog, models: balrog, door: [[0, 22.5], [0, 25.5]],
     door_called: the middle of the west edge}
  - {rule: breakable-bridge, piece: bridge, wizard: gandalf}

options: [sound-of-battle]

victory:
  - {winner: good, escaped: *eight, at_least: 5, including: frodo, and_destroyed: bridge,
     reason: "The bridge is down, and the Fellowship is out of Moria"}
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: evil, slain: good, at_least: 5, reason: Five of the Fellowship have fallen}
  - {winner: evil, slain: *eight, at_least: 4, reason: Too few are left for five to escape}
  - {winner: evil, slain: gandalf, and_standing: bridge, reason: Nobody is left to break the bridge}
  - {winner: evil, escaped: gandalf, and_standing: bridge, reason: Gandalf has left the bridge whole}
  - {winner: evil, cut_off: frodo, and_destroyed: bridge, reason: Frodo is on the wrong side}
  - {winner: evil, cut_off: good, at_least: 5, and_destroyed: bridge,
     reason: Too many are on the wrong side}

look:
  postcard: {at: [26, 28], width: 42}
  ground: hall
  light: firelit
  mist: 0.14
  seed: 14
  lamps:
    - {kind: conflagration, at: [0, 24]}
    - {kind: inferno, at: [39, 9]}
    - {kind: inferno, at: [39, 39]}
    - {kind: daylight, at: [45, 2.4]}
    - {kind: daylight, at: [24.5, 24]}
    - {kind: daylight, at: [17, 5.6]}
    - {kind: daylight, at: [21, 42]}
    - {kind: torch, at: [35.5, 25.6]}
    - {kind: torch, at: [35.5, 22.4]}
    - {kind: torch, at: [42.5, 25.6]}
    - {kind: torch, at: [42.5, 22.4]}
    - {kind: torch, at: [19, 31.6]}
    - {kind: torch, at: [19, 13.6]}
    - {kind: torch, at: [30, 31.6]}
    - {kind: torch, at: [30, 13.6]}
    - {kind: torch, at: [8, 47.5]}
    - {kind: torch, at: [30, 47.5]}
    - {kind: torch, at: [9, 0.5]}
    - {kind: torch, at: [30, 0.5]}
  patches:
    - {kind: fissures, at: [33.5, 19.5], radius: 2.6}
    - {kind: fissures, at: [33.5, 29], radius: 2.2}
    - {kind: fissures, at: [17.5, 27.5], radius: 2}
    - {kind: mosaic, at: [24.5, 24], radius: 5}
    - {kind: mosaic, at: [12.5, 24], radius: 3}
    - {kind: fissures, at: [0.5, 24], radius: 5.5}
    - {kind: fissures, at: [1, 17.5], radius: 3.4}
    - {kind: fissures, at: [1, 31], radius: 3.6}
    - {kind: fissures, at: [0, 40], radius: 3}
    - {kind: fissures, at: [0, 9], radius: 3}
    - {kind: bones, at: [21, 35.5], radius: 1.2}
    - {kind: bones, at: [15, 13], radius: 1.2}
    - {kind: bones, at: [32, 10], radius: 1.3}
    - {kind: bones, at: [45, 30], radius: 1.1}
    - {kind: bones, at: [7, 43], radius: 1.2}
    - {kind: bones, at: [33, 29], radius: 0.9}
    - {kind: stones, at: [12.5, 41.5], radius: 3.4}
    - {kind: stones, at: [26, 6], radius: 3.4}
    - {kind: stones, at: [31.5, 44], radius: 2.4}
    - {kind: stones, at: [4, 4.5], radius: 2.4}
    - {kind: stones, at: [45, 13], radius: 1.8}
    - {kind: stones, at: [19, 3], radius: 2}
    - {kind: stones, at: [20, 45], radius: 2}
    - {kind: dust, at: [14, 36], radius: 3}
    - {kind: dust, at: [22, 11], radius: 3}
    - {kind: dust, at: [45, 35], radius: 2.4}

terrain:
  - {kind: chasm, id: chasm, name: The chasm, rect: [36, 0, 42, 48]}
  - {kind: bridge, id: bridge, name: The Bridge of Khazad-dûm, rect: [36, 23, 42, 25]}
  - {kind: steps-out, id: stairs, name: The stairs, rect: [42, 0, 48, 3]}
  # The pillars of the Second Hall
  - {kind: column, polygon: [[7.25, 15.52], [6.52, 16.25], [5.48, 16.25], [4.75, 15.52],
     [4.75, 14.48], [5.48, 13.75], [6.52, 13.75], [7.25, 14.48]]}
  - {kind: column, polygon: [[7.25, 33.52], [6.52, 34.25], [5.48, 34.25], [4.75, 33.52],
     [4.75, 32.48], [5.48, 31.75], [6.52, 31.75], [7.25, 32.48]]}
  - {kind: column, polygon: [[20.25, 15.52], [19.52, 16.25], [18.48, 16.25], [17.75, 15.52],
     [17.75, 14.48], [18.48, 13.75], [19.52, 13.75], [20.25, 14.48]]}
  - {kind: column, polygon: [[20.25, 33.52], [19.52, 34.25], [18.48, 34.25], [17.75, 33.52],
     [17.75, 32.48], [18.48, 31.75], [19.52, 31.75], [20.25, 32.48]]}
  - {kind: column, polygon: [[31.25, 15.52], [30.52, 16.25], [29.48, 16.25], [28.75, 15.52],
     [28.75, 14.48], [29.48, 13.75], [30.52, 13.75], [31.25, 14.48]]}
  - {kind: column, polygon: [[31.25, 33.52], [30.52, 34.25], [29.48, 34.25], [28.75, 33.52],
     [28.75, 32.48], [29.48, 31.75], [30.52, 31.75], [31.25, 32.48]]}
  # What has fallen from the roof
  - {kind: rubble, polygon: [[14.4, 42.7], [12.7, 42.9], [11, 42.2], [10.2, 40.9], [11.5, 40.1],
     [13.1, 40.2], [14.6, 41.4]]}
  - {kind: rubble, polygon: [[28.3, 5.5], [27.4, 7], [25.3, 7.4], [24, 7.1], [24.1, 5.5],
     [25.4, 4.8], [27.4, 4.5]]}
  - {kind: rubble, polygon: [[24.8, 40], [24, 39], [24, 37.8], [24.6, 37], [25.6, 37.4], [26, 38.3],
     [25.9, 39.7]]}
  - {kind: rubble, polygon: [[13.3, 9.6], [11.9, 10.3], [11, 9.9], [10.6, 8.7], [11.2, 8.1],
     [12.7, 7.9], [13.5, 8.8]]}
  - {kind: rubble, polygon: [[47.3, 41.6], [46.2, 42], [45.3, 41.2], [45.1, 39.2], [45.9, 38.2],
     [47, 38.3], [47.7, 39.7]]}
  - {kind: rock, polygon: [[32.9, 44], [32.2, 44.7], [30.7, 44.8], [30.1, 44], [31.1, 43],
     [32.3, 43.2]]}
  - {kind: rock, polygon: [[5, 5.1], [3.9, 5.6], [2.8, 5], [2.9, 3.9], [4.1, 3.4], [5.2, 4.1]]}
