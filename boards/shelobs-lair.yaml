format: 1
title: Shelob's Lair
number: 25
minutes: 20
emblem: spider
story: >-
  Frodo has sent Sam home, and gone on alone into the pass. His guide has slipped
  away. The one who lives here has not eaten anything but Orc for a long time.
size: [48, 48]

profiles:
  smeagol: {like: smeagol, alignment: evil, epithet: She might do it}

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins, wargear: [sting, mithril-coat, elven-cloak]}
      - {id: sam, profile: samwise-gamgee,
         wargear: [elven-cloak, {rule: terror, title: Phial of Galadriel}],
         rules: [{rule: fearless, title: Samwise the Brave}]}
    goals:
      - {text: "Slay Shelob, or put her to flight", slay: shelob}
  evil:
    models:
      - {profile: shelob}
      - {profile: smeagol}
    goals:
      - {text: Slay both Hobbits, slay: good}

deployment:
  - {models: frodo, at: [24, 24]}
  - {models: sam, at: [0.5, 24]}
  - {models: shelob, at: [24, 1.182]}
  - {models: smeagol, zone: {rect: [0, 0, 48, 48]}, of: [frodo, sam, shelob], beyond: 12,
     near: [[37, 21]]}

rules:
  - {rule: ban, title: Too close to the Eye, models: frodo, the_ring: true}
  - {rule: ban, title: Shadowed hunter, models: shelob, will_for_courage: true}
  - {rule: spiders-bane, spider: shelob, heir: sam}

victory:
  - {winner: good, slain: shelob, reason: Shelob is driven off}
  - {winner: evil, slain: good, reason: Both Hobbits are slain}

look:
  postcard: {at: [24, 6.5], width: 28}
  ground: cavern
  light: murk
  mist: 0.2
  seed: 25
  lamps:
    - {kind: foxfire, at: [17.5, 22]}
    - {kind: foxfire, at: [30.5, 25.5]}
    - {kind: foxfire, at: [8, 28.5]}
    - {kind: foxfire, at: [38, 27]}
    - {kind: foxfire, at: [25, 10]}
    - {kind: foxfire, at: [12, 8]}
    - {kind: foxfire, at: [5, 20]}
    - {kind: foxfire, at: [31, 3]}
    - {kind: foxfire, at: [24, 34]}
    - {kind: foxfire, at: [40.5, 33]}
    - {kind: foxfire, at: [9, 37]}
    - {kind: foxfire, at: [44, 16]}
    - {kind: foxfire, at: [27, 44]}
    - {kind: daylight, at: [24, 21]}
  patches:
    - {kind: cocoons, at: [27.5, 24.5], radius: 1.2}
    - {kind: cocoons, at: [22, 5], radius: 1.6}
    - {kind: cocoons, at: [19, 12], radius: 1.2}
    - {kind: cocoons, at: [37, 9], radius: 1.4}
    - {kind: cocoons, at: [6, 17], radius: 1.2}
    - {kind: cocoons, at: [31, 36], radius: 1.4}
    - {kind: cocoons, at: [43, 34], radius: 1.2}
    - {kind: cocoons, at: [11, 30], radius: 1}
    - {kind: web, at: [24, 3.5], radius: 3.4}
    - {kind: web, at: [19, 10.5], radius: 2.4}
    - {kind: web, at: [37, 8], radius: 2.8}
    - {kind: web, at: [29, 22], radius: 2.2}
    - {kind: web, at: [5, 17], radius: 2.4}
    - {kind: web, at: [30, 36], radius: 2.8}
    - {kind: web, at: [44, 35], radius: 2.4}
    - {kind: web, at: [10, 30], radius: 2.2}
    - {kind: web, at: [10, 6.5], radius: 2}
    - {kind: web, at: [22, 39], radius: 2}
    - {kind: bones, at: [25, 7], radius: 1.6}
    - {kind: bones, at: [27, 4.5], radius: 1.2}
    - {kind: bones, at: [21, 21], radius: 1}
    - {kind: bones, at: [33, 8], radius: 1.2}
    - {kind: bones, at: [5, 29], radius: 1}
    - {kind: bones, at: [39, 23], radius: 1}
    - {kind: stones, at: [4, 21], radius: 2}
    - {kind: stones, at: [27, 16], radius: 2.4}
    - {kind: stones, at: [44, 23], radius: 2}
    - {kind: stones, at: [9, 45], radius: 2}

terrain:
  # Crags
  - {kind: cliff, name: Crag, tags: [webbed],
     polygon: [[8, 25], [16, 24.9], [25, 25.5], [33, 27.4], [41, 30],
     [41, 33.5], [31, 32.2], [20, 30], [13, 27.6]]}
  - {kind: cliff, name: Crag, tags: [webbed],
     polygon: [[0, 8.5], [8, 9.9], [15, 11.8], [22, 14], [11, 14.4],
     [0, 14]]}
  - {kind: cliff, name: Crag, tags: [webbed],
     polygon: [[40, 0], [40.1, 4.2], [41, 8], [44.2, 11], [48, 13],
     [48, 0]]}
  - {kind: cliff, name: Crag, tags: [webbed],
     polygon: [[27, 48], [33, 44.4], [41, 40.6], [48, 38], [48, 48]]}
  # Great rocks, and heaps of small ones
  - {kind: rock, polygon: [[19.8, 45], [18.7, 45.4], [17, 44.1], [16.8, 42.4], [18, 42],
     [19.9, 43.5]]}
  - {kind: rock, polygon: [[12.8, 3.9], [13, 2.9], [14.2, 2.1], [15, 2.4], [15.3, 3.3],
     [13.7, 4.4]]}
  - {kind: rock, polygon: [[4.8, 36.5], [5.1, 35.4], [5.9, 34.6], [7.1, 34.9], [7.1, 36.2],
     [6.3, 36.8]]}
  - {kind: rock, polygon: [[7.4, 41], [7.6, 40.1], [9, 40], [9.7, 40.5], [9.5, 41.3], [8, 41.6]]}
  - {kind: rock, polygon: [[28.4, 41.5], [26.7, 42], [24.9, 40.9], [24.7, 39.4], [26, 39.1],
     [27.9, 39.9]]}
  - {kind: rock, polygon: [[42.5, 26.6], [42, 27], [40.6, 26.5], [40.5, 25.7], [41, 25.4],
     [42.2, 25.5]]}
  - {kind: rock, polygon: [[15.2, 33.6], [13.9, 34.2], [12.1, 33.5], [11.8, 32.6], [13.2, 31.6],
     [14.7, 32.2]]}
  - {kind: rock, polygon: [[33.3, 20.7], [32.8, 19.7], [33.4, 18.3], [34.4, 18.3], [35.1, 19.2],
     [34.5, 20.4]]}
  - {kind: rock, polygon: [[32.8, 4.5], [33.4, 3.9], [34.6, 4], [35, 4.5], [34.6, 5.3],
     [33.6, 5.2]]}
  - {kind: rock, polygon: [[12.6, 18.3], [13, 17.7], [14.8, 17.5], [15.6, 18.2], [15, 19.1],
     [13.6, 19.4]]}
  - {kind: rock, polygon: [[30.1, 11.6], [28.9, 12], [27, 11], [27.3, 9.6], [28.7, 9.1],
     [30.1, 10]]}
  - {kind: rock, polygon: [[39, 15.5], [39.8, 14.6], [40.8, 14.7], [41.6, 15.1], [41.1, 15.9],
     [39.7, 16]]}
  - {kind: rock, polygon: [[43.7, 19.6], [43.7, 18.9], [45.1, 18.3], [45.9, 18.6], [45.4, 19.7],
     [44.6, 20]]}
  - {kind: rock, polygon: [[4.6, 3.7], [4.8, 2.8], [6.1, 1.9], [7, 2.3], [7, 3.5], [5.5, 4.4]]}
  - {kind: rock, polygon: [[3.2, 45.5], [3.1, 44.4], [3.8, 43.8], [5, 43.6], [5, 44.6],
     [4.1, 45.7]]}
  - {kind: rock, polygon: [[37.4, 38.7], [36.4, 39], [35.1, 37.7], [34.8, 36.7], [36.7, 36.5],
     [37.4, 37.5]]}
  - {kind: rock, polygon: [[35.4, 14.2], [35, 13.2], [35.4, 12.3], [36.2, 12.1], [36.4, 12.9],
     [35.9, 13.9]]}
  - {kind: rubble, polygon: [[28.3, 2.4], [28.3, 0.9], [29.6, 0.5], [31.2, 0.8], [30.8, 2],
     [29.3, 2.8]]}
  - {kind: rubble, polygon: [[20.8, 32.8], [21.5, 32.1], [22.8, 32], [23.7, 32.8], [23.4, 33.8],
     [21.3, 33.9]]}
  - {kind: rubble, polygon: [[33.4, 41.7], [32, 41.3], [31.6, 39.9], [32.4, 38.6], [33.5, 39.2],
     [34, 41]]}
  - {kind: rubble, polygon: [[15.6, 7.7], [14.6, 7.7], [14, 6.3], [14.3, 5.6], [15.3, 5.8],
     [16.1, 7]]}
  - {kind: rubble, polygon: [[8.7, 21.5], [8.3, 20.2], [9, 18.7], [10.2, 18.3], [10.8, 19.5],
     [10.1, 20.7]]}
  - {kind: rubble, polygon: [[37.6, 20], [37.6, 19.2], [38.6, 18.2], [40, 18.4], [39.8, 19.7],
     [38.9, 20.6]]}
  - {kind: rubble, polygon: [[14, 42.3], [12.5, 41.4], [12.6, 39.5], [13.4, 38.6], [14.9, 39.4],
     [14.9, 41]]}
  - {kind: rubble, polygon: [[37.1, 25.8], [35.6, 26.5], [33.9, 26.1], [33.3, 24.2], [34.4, 23.4],
     [36.5, 24]]}
  - {kind: rubble, polygon: [[21.7, 7], [20.6, 7.3], [19.6, 6], [19.9, 4.5], [21.3, 4.8],
     [21.9, 5.9]]}
  - {kind: rubble, polygon: [[18, 19.1], [17.2, 18.1], [16.8, 16.7], [17.6, 15.5], [19.2, 16.5],
     [19, 18.3]]}
  - {kind: rubble, polygon: [[24.4, 44.9], [23.5, 46], [21.7, 46.1], [21.3, 45], [21.8, 44.1],
     [23.3, 44.2]]}
