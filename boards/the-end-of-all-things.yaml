format: 1
title: The End of All Things
number: 28
minutes: 200
emblem: volcano
story: >-
  The Captains of the West stand before the Black Gate with no hope of winning, so
  that the Eye will look their way. Far behind it, two Hobbits begin to climb.
size: [48, 48]
areas: [[0, 0, 48, 48], [54, 0, 78, 24]]

profiles:
  mordor-troll-chieftain: {like: mordor-troll-chieftain, might: 3, will: 2, fate: 2}

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins}
      - {id: sam, profile: samwise-gamgee, wargear: [sting]}
      - {id: aragorn, profile: aragorn-king-elessar}
      - {id: gandalf, profile: gandalf-the-white, without: [staff-of-power]}
      - {id: legolas, profile: legolas-greenleaf}
      - {id: gimli, profile: gimli}
      - {id: merry, profile: meriadoc-knight-of-the-mark, wargear: [shield]}
      - {id: pippin, profile: peregrin-guard-of-the-citadel}
      - {id: eomer, profile: eomer}
      - {id: gondor-banner, profile: warrior-of-minas-tirith, wargear: [banner]}
      - {id: rohan-banner, profile: warrior-of-rohan, wargear: [banner]}
      - {id: gondor-archer, profile: warrior-of-minas-tirith, count: 8, wargear: [bow]}
      - {id: rohan-archer, profile: warrior-of-rohan, count: 8, wargear: [bow]}
      - {id: gondor-spear, profile: warrior-of-minas-tirith, count: 8, wargear: [spear, shield]}
      - {id: rohan-thrower, profile: warrior-of-rohan, count: 8, wargear: [throwing-spears, shield]}
      - {id: gondor-shield, profile: warrior-of-minas-tirith, count: 8, wargear: [shield]}
      - {id: rohan-shield, profile: warrior-of-rohan, count: 8, wargear: [shield]}
    goals:
      - {text: "Bring Frodo to the precipice, and destroy the Ring", guard: frodo}
      - {text: Keep a Hero alive at the Gate,
         guard: &captains [aragorn, gandalf, legolas, gimli, merry, pippin, eomer]}
      - {text: Hold the ring of shields, hold: {circle: {at: [24, 24], radius: 7}}}
  evil:
    models:
      - {id: troll, profile: mordor-troll-chieftain,
         rules: [{rule: fearless, title: Greatest of the Trolls}]}
      - {id: mouth, profile: mouth-of-sauron, mount: armoured-horse}
      - {profile: gollum}
      - {id: captain, profile: morannon-orc-captain, count: 3, wargear: [shield]}
      - {id: orc-banner, profile: morannon-orc, count: 2, wargear: [banner]}
      - {id: orc-shield, profile: morannon-orc, count: 12, wargear: [shield]}
      - {id: orc, profile: morannon-orc, count: 12}
      - {id: orc-guard, profile: morannon-orc, count: 12, wargear: [spear, shield]}
      - {id: orc-spear, profile: morannon-orc, count: 12, wargear: [spear]}
    goals:
      - {text: "Slay Frodo, or let the Ring take him", slay: frodo}
      - {text: Slay all seven Heroes at the Gate, slay: *captains}

deployment:
  - {models: [frodo, sam], each_at: [[55, 1.4], [54.5, 0.5]]}
  - {models: &host [aragorn, gandalf, legolas, gimli, merry, pippin, eomer,
                    warrior-of-minas-tirith, warrior-of-rohan],
     zone: {circle: {at: [24, 24], radius: 6}},
     # A ring of shields, with spears, banners and archers behind it
     near: [[29.36, 24], [25.5, 24], [21.83, 27.77], [21.32, 28.64], [23.3, 23.2], [23.3, 24.8],
       [21.32, 19.36], [28.35, 24], [25.72, 27.99], [24.76, 28.28], [23.75, 28.34],
       [22.75, 28.17], [21.01, 27.16], [23.75, 19.66], [24.76, 19.72], [25.72, 20.01],
       [26.6, 20.51], [27.33, 21.2], [27.89, 22.05], [28.23, 23], [28.23, 25], [27.89, 25.95],
       [27.33, 26.8], [26.6, 27.49], [27.2, 19.7], [28.11, 20.55], [28.79, 21.59], [29.22, 22.76],
       [29.22, 25.24], [28.79, 26.41], [28.11, 27.45], [27.2, 28.3], [21.82, 20.23],
       [20.37, 26.39], [19.91, 25.49], [19.68, 24.51], [19.68, 23.49], [19.91, 22.51],
       [20.37, 21.61], [21.01, 20.84], [22.75, 19.83], [26.12, 28.92], [23.69, 29.35],
       [20.32, 27.9], [18.96, 25.83], [18.68, 23.38], [19.52, 21.05], [22.46, 18.87],
       [24.93, 18.72], [24.93, 29.28], [22.46, 29.13], [19.52, 26.95], [18.68, 24.62],
       [18.96, 22.17], [20.32, 20.1], [23.69, 18.65], [26.12, 19.08]]}
  - {models: [troll, mouth, captain, morannon-orc], zone: {rect: [0, 0, 48, 48]},
     of: *host, beyond: 6,
     # Six companies in two ranks, and the Troll before the Gate
     near: [[37.3, 24], [40.4, 24], [20.5, 36.21], [11.68, 20.93], [27.5, 11.79], [36.82, 31.4],
       [11.18, 16.6], [35.21, 29.76], [34.59, 30.83], [24.62, 36.58], [23.38, 36.58],
       [13.41, 30.83], [12.79, 29.76], [12.79, 18.24], [13.41, 17.17], [23.38, 11.42],
       [24.62, 11.42], [34.59, 17.17], [35.21, 18.24], [35.72, 28.64], [33.87, 31.83],
       [25.84, 36.46], [22.16, 36.46], [14.13, 31.83], [12.28, 28.64], [12.28, 19.36],
       [14.13, 16.17], [22.16, 11.54], [25.84, 11.54], [33.87, 16.17], [35.72, 19.36],
       [36.11, 30.23], [35.45, 31.38], [24.67, 37.6], [23.33, 37.6], [12.55, 31.38],
       [11.89, 30.23], [11.89, 17.77], [12.55, 16.62], [23.33, 10.4], [24.67, 10.4],
       [35.45, 16.62], [36.11, 17.77], [36.66, 29.01], [34.67, 32.46], [25.99, 37.47],
       [22.01, 37.47], [13.33, 32.46], [11.34, 29.01], [11.34, 18.99], [13.33, 15.54],
       [22.01, 10.53], [25.99, 10.53], [34.67, 15.54], [36.66, 18.99]]}

rules:
  - {rule: power-of-the-ring, model: frodo, thief: gollum}
  - {rule: contest-of-wills, model: frodo, piece: precipice}
  - {rule: carrying, title: I can carry you, models: sam, loads: frodo, prone: true,
     as_object: heavy}
  - {rule: ban, title: Too close to the Eye, models: frodo, the_ring: true}
  - {rule: teeming-hordes, returning: [captain, morannon-orc], optional: true,
     door: [[43, 17], [43, 31]], door_called: the Black Gate}
  - {rule: tether, models: *host, at: [24, 24], reach: 12}

victory:
  - {winner: good, when: ring-destroyed, reason: The Ring is destroyed}
  - {winner: evil, when: taken-by-the-ring, reason: The Ring has taken Frodo}
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: draw, when: ring-destroyed, and_slain: *captains,
     reason: "The Ring is destroyed, but the Captains of the West are dead"}

look:
  ground: slag
  light: volcanic
  seed: 28
  hills:
    - {at: [24, 24], radius: 7}
  lamps:
    - {kind: cresset, at: [42.4, 17]}
    - {kind: cresset, at: [42.4, 31]}
    - {kind: cresset, at: [42.4, 11]}
    - {kind: cresset, at: [42.4, 37]}
  patches:
    - {kind: fissures, at: [8, 13], radius: 2.4}
    - {kind: fissures, at: [30, 4.5], radius: 2.4}
    - {kind: fissures, at: [15, 42], radius: 2.4}
    - {kind: fissures, at: [39, 44], radius: 2}
    - {kind: bones, at: [9, 26], radius: 1.4}
    - {kind: bones, at: [28, 42], radius: 1.4}
    - {kind: bones, at: [17, 7], radius: 1.4}
    - {kind: bones, at: [39, 20], radius: 1}
    - {kind: puddles, at: [4, 30], radius: 2}
    - {kind: puddles, at: [38, 7], radius: 1.6}
    - {kind: stones, at: [4, 17], radius: 2.4}
    - {kind: stones, at: [29, 39], radius: 2}
    - {kind: stones, at: [20, 6], radius: 2}

terrain:
  # The Black Gate
  - {kind: road, line: {width: 8, points: [[-2, 24], [44, 24]]}}
  - {kind: curtain-wall, name: The wall, height: 8, rect: [43, 0, 48, 12]}
  - {kind: curtain-wall, name: The wall, height: 8, rect: [43, 36, 48, 48]}
  - {kind: tower, name: Tower of the Teeth, rect: [43, 12, 48, 17]}
  - {kind: tower, name: Tower of the Teeth, rect: [43, 31, 48, 36]}
  - {kind: great-gate, id: black-gate, name: The Black Gate, rect: [43, 17, 48, 31]}
  - {kind: rock, polygon: [[6.5, 7.5], [5.6, 7.9], [4.4, 7.4], [4.4, 6.5], [5.1, 6.1], [6.3, 6.5]]}
  - {kind: rock, polygon: [[12.4, 46.8], [12.8, 46.1], [13.4, 45.8], [14, 46.2], [13.8, 47],
     [13.1, 47.2]]}
  - {kind: rock, polygon: [[7.3, 37], [6.9, 36.5], [7.4, 35.6], [8.3, 35.6], [8.5, 36.2],
     [7.9, 37]]}
  - {kind: rock, polygon: [[1.6, 47.1], [0.9, 47.1], [0.4, 46], [0.7, 45.3], [1.4, 45.4],
     [2, 46.4]]}
  - {kind: rock, polygon: [[33.3, 43.1], [32.7, 42.3], [33.5, 41], [34.3, 40.9], [35, 41.6],
     [34.2, 42.8]]}
  - {kind: rock, polygon: [[37.7, 12.1], [37.1, 11.4], [37.3, 10.5], [38.1, 10.2], [38.6, 10.7],
     [38.4, 11.8]]}
  - {kind: rubble, polygon: [[34.5, 38.7], [33.9, 37.3], [34.5, 35.7], [35.8, 35.1], [36.3, 36.2],
     [36.1, 38]]}
  - {kind: rubble, polygon: [[23, 46.7], [21.7, 46.6], [21.1, 45.7], [21.4, 44.9], [22.4, 44.8],
     [23.2, 46.1]]}
  - {kind: rubble, polygon: [[12.6, 8.9], [11.2, 9.3], [9.8, 7.8], [9.9, 6.3], [11.3, 5.8],
     [13.2, 7.7]]}
  - {kind: rubble, polygon: [[23.5, 3.2], [22.8, 2.1], [23.2, 1.1], [24.1, 0.2], [24.8, 1.3],
     [24.3, 2.5]]}
  - {kind: rubble, polygon: [[4.3, 45.1], [4.8, 44.3], [6.7, 44.1], [7.1, 44.9], [6.3, 45.9],
     [5.1, 46.1]]}
  - {kind: rubble, polygon: [[37.2, 4.9], [35.5, 5.2], [34, 4.5], [33.4, 3.3], [34.7, 2.4],
     [36.6, 3.1]]}
  # Mount Doom
  - {kind: scree, polygon: [[54, 0], [78, 0], [54, 24]]}
  - {kind: lava, id: lava, polygon: [[78, 0], [78, 24], [54, 24]]}
  - {kind: cliff, name: The mountainside, polygon: [[78, 0], [78, 1.6], [66.6, 13], [65.9, 12.1]]}
  - {kind: cliff, name: The mountainside, polygon: [[54, 24], [64.1, 13.9], [64.7, 14.9],
     [55.6, 24]]}
  - {kind: mountain-path, id: path, line: {width: 2, points: [[53.6, -0.7], [58, 7], [67, 8.5],
     [57.5, 11.5], [65, 13]]}}
  - {kind: walkway, id: walkway, name: The walkway, line: {width: 2.5, points: [[64.1, 11.8],
     [71, 21]]}}
  - {kind: precipice, id: precipice, name: The precipice, line: {width: 2.5, points: [[70.4, 20.2],
     [71, 21]]}}
  - {kind: doorway, name: The Sammath Naur, tags: [portal],
     line: {width: 0.5, points: [[64.3, 14.1], [66.3, 12.6]]}}
