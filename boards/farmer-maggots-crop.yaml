format: 1
title: Farmer Maggot's Crop
number: 1
minutes: 25
emblem: carrot
story: >-
  The best vegetables in the Marish grow behind one low fence. Four young
  Hobbits have brought a sack. The farmer has three dogs.
size: [48, 48]

# Nobody dies over cabbages: each Hobbit can take three bites, and has nothing else to spend
profiles:
  frodo-baggins: {like: frodo-baggins, wounds: 3, might: 0, will: 0, fate: 0}
  samwise-gamgee: {like: samwise-gamgee, wounds: 3, might: 0, will: 0, fate: 0}
  meriadoc-brandybuck: {like: meriadoc-brandybuck, wounds: 3, might: 0, will: 0, fate: 0}
  peregrin-took: {like: peregrin-took, wounds: 3, might: 0, will: 0, fate: 0}

forces:
  good: &farm
    models:
      - {id: maggot, profile: farmer-maggot, rules: [terror]}
      - {profile: grip, rules: [terror]}
      - {profile: fang, rules: [terror]}
      - {profile: wolf, rules: [terror]}
    goals:
      - {text: Chase off every Hobbit, slay: evil}
  evil:
    name: The Hobbits
    models:
      - {id: frodo, profile: frodo-baggins, without: [the-one-ring]}
      - {id: sam, profile: samwise-gamgee}
      - {id: merry, profile: meriadoc-brandybuck}
      - {id: pippin, profile: peregrin-took}
    goals:
      - {text: Bring 5 loads to the Stash, gather: evil}

deployment:
  - &dogs {models: [grip, fang, wolf], touching: kennel, near: [[15, 33.6], [14.2, 32], [13, 32]]}
  # Some part of each base within 3" of the Stash
  - {models: evil, zone: {circle: {at: [24, 12], radius: 4.47}},
     near: [[23.4, 15.8], [24.6, 15.8], [22.4, 15.3], [25.6, 15.3]]}

rules:
  - {rule: plunder, models: evil, field: crop, home: [24, 12]}
  - &kennel {rule: kennel, models: [grip, fang, wolf], piece: kennel, master: maggot}
  - &maggot {rule: arrival, title: Farmer Maggot, model: maggot, after_alarm: true, roll: 3,
             touching: house}
  - &fleeing {rule: fleeing, models: evil}
  - &manners {rule: ban, title: Respect for elders, models: evil, harming: maggot,
              special_strikes: true}

victory:
  - {winner: evil, scored: evil, at_least: 5, reason: The Stash is full}
  - &routed {winner: good, slain: evil, reason: Every Hobbit has fled}

variants:
  five-players:
    title: Five players
    note: Each Hobbit has a player and a Stash of his own. The first to three wins.
    forces:
      good: *farm
      evil:
        name: The Hobbits
        seat: frodo
        models:
          - {id: frodo, seat: frodo, profile: frodo-baggins, without: [the-one-ring]}
          - {id: sam, seat: sam, profile: samwise-gamgee}
          - {id: merry, seat: merry, profile: meriadoc-brandybuck}
          - {id: pippin, seat: pippin, profile: peregrin-took}
        goals:
          - {text: Be first to bring in 3 loads, gather: evil}
    deployment:
      - *dogs
      - {models: frodo, zone: &anywhere {rect: [0, 0, 48, 48]}, clear_of: crop, by: 12, apart: 6,
         near: [[20.4, 9.5]]}
      - {models: sam, zone: *anywhere, clear_of: crop, by: 12, apart: 6, near: [[27.6, 9.5]]}
      - {models: merry, zone: *anywhere, clear_of: crop, by: 12, apart: 6, near: [[13.6, 12]]}
      - {models: pippin, zone: *anywhere, clear_of: crop, by: 12, apart: 6, near: [[34.4, 12]]}
    rules:
      - {rule: plunder, models: evil, field: crop}
      - *kennel
      - *maggot
      - *fleeing
      - *manners
    victory:
      - {winner: frodo, scored: frodo, at_least: 3, reason: Frodo's Stash is full}
      - {winner: sam, scored: sam, at_least: 3, reason: Sam's Stash is full}
      - {winner: merry, scored: merry, at_least: 3, reason: Merry's Stash is full}
      - {winner: pippin, scored: pippin, at_least: 3, reason: Pippin's Stash is full}
      - *routed

look:
  postcard: {at: [24, 27.5], width: 48}
  ground: pasture
  light: afternoon
  dapple: 0.45
  sunbeams: 0.3
  seed: 1
  doors:
    - {at: [24, 34]}
    - {at: [14, 34]}
    - {at: [5.5, 19]}
  patches:
    - {kind: swathes, at: [14.5, 12], radius: 4.5}
    - {kind: swathes, at: [31.6, 22.6], radius: 3.6}
    - {kind: swathes, at: [28.6, 13], radius: 3}
    - {kind: meadow-grass, at: [5, 33], radius: 4}
    - {kind: meadow-grass, at: [4, 26], radius: 3.5}
    - {kind: meadow-grass, at: [41, 22], radius: 5}
    - {kind: meadow-grass, at: [17, 24], radius: 3.5}
    - {kind: meadow-grass, at: [19, 5], radius: 3.5}
    - {kind: meadow-grass, at: [39, 4], radius: 3.5}
    - {kind: meadow-grass, at: [7, 43], radius: 3.5}
    - {kind: meadow-grass, at: [42, 44], radius: 3}
    - {kind: buttercups, at: [13, 24], radius: 3}
    - {kind: buttercups, at: [42, 26], radius: 2.6}
    - {kind: buttercups, at: [29, 4.5], radius: 2.6}
    - {kind: buttercups, at: [9.5, 38], radius: 2.4}
    - {kind: daisies, at: [18.5, 19.5], radius: 2.6}
    - {kind: daisies, at: [24, 44], radius: 2.2}
    - {kind: daisies, at: [38, 19], radius: 2.4}
    - {kind: poppies, at: [42, 33], radius: 2}
    - {kind: poppies, at: [8.4, 5], radius: 2}
    - {kind: poppies, at: [29.4, 19.4], radius: 1.8}
    - {kind: poppies, at: [12, 14.5], radius: 1.8}
    - {kind: bluebells, at: [15, 27.6], radius: 2.6}
    - {kind: bluebells, at: [44.4, 23], radius: 3}
    - {kind: bluebells, at: [10, 10], radius: 2.4}
    - {kind: flowers, at: [20.4, 28], radius: 1.4}
    - {kind: flowers, at: [27.6, 27.8], radius: 1.4}
    - {kind: puddles, at: [19.4, 31.6], radius: 1.6}
    - {kind: puddles, at: [35, 29.4], radius: 1.2}
    - {kind: shingle, at: [24, 33], radius: 2.2}
    - {kind: shingle, at: [16.4, 38.2], radius: 1.7}
    - {kind: straw, at: [32.6, 38], radius: 3.2}
    - {kind: straw, at: [14.6, 33.4], radius: 1.5}
    - {kind: straw, at: [8, 17], radius: 1.8}
    - {kind: toadstools, at: [17.4, 26], radius: 0.7}

terrain:
  # The farmyard
  - {kind: house, id: house, name: Maggot's farmhouse, rect: [19, 34, 29, 42]}
  - {kind: shed, id: kennel, name: The kennel, rect: [12, 33, 14, 35]}
  - {kind: road, name: The farmyard, polygon: [[14, 32.6], [16.5, 31], [21, 29.6], [27, 29.4],
     [31, 30.6], [33.4, 33], [33, 35.6], [29, 35.6], [29, 34.2], [19, 34.2], [17, 35.6], [14, 35.4]]}
  - {kind: road, name: The farm lane, line: {width: 2.2, points: [[28, 31], [32.5, 29.8],
     [35.5, 29.3], [38.5, 29.1], [41.2, 29.4], [43.8, 30], [45.8, 30.4], [48, 30.4]]}}
  - {kind: road, line: {width: 1.4, points: [[24, 30.5], [24, 26]]}}
  - {kind: road, line: {width: 1.4, points: [[24, 22], [24, 19.8], [23.5, 18], [22.5, 16],
     [22.4, 13.8], [23.2, 11.2], [23.6, 8.5], [23.4, 5.5], [23.4, 3], [23.4, 0]]}}
  - {kind: road, line: {width: 1.8, points: [[18, 31.6], [13.5, 30.9], [11.2, 29.5], [9.4, 27.1],
     [8.4, 24.8], [8.2, 22.2], [7.8, 20.5], [7.2, 19.5], [6.6, 19], [5.4, 19]]}}
  - {kind: haystack, circle: {at: [32.4, 40.6], radius: 1.1}}
  - {kind: haystack, circle: {at: [32.8, 44.2], radius: 1.1}}
  - {kind: cart, name: Maggot's waggon, line: {width: 1.5, points: [[31.3, 34.6], [32.3, 37.2]]}}
  - {kind: well, circle: {at: [16.4, 38.6], radius: 0.8}}
  - {kind: barrels, rect: [15.4, 41.6, 17, 43.2]}
  # The field. Its fence has a 1.5" gap in the north side and another in the south
  - {kind: crop, id: crop, name: Maggot's crop, rect: [21, 22, 27, 26]}
  - {kind: fence, line: {width: 0.3, points: [[23.25, 26.15], [20.85, 26.15], [20.85, 21.85],
     [23.25, 21.85]]}}
  - {kind: fence, line: {width: 0.3, points: [[24.75, 26.15], [27.15, 26.15], [27.15, 21.85],
     [24.75, 21.85]]}}
  # The hedged cornfields
  - {kind: hedge, line: {width: 0.8, points: [[36, 34], [36, 48]]}}
  - {kind: hedge, line: {width: 0.8, points: [[33, 16], [48, 16]]}}
  - {kind: hedge, line: {width: 0.8, points: [[26.5, 0], [26.5, 7]]}}
  - {kind: field, name: Corn, polygon: [[37.2, 34.2], [48, 34], [48, 40.2], [37.2, 40.4]]}
  - {kind: field, name: Corn, polygon: [[33.4, 8.6], [48, 8.2], [48, 14.9], [33.2, 14.9]]}
  - {kind: field, name: Corn, polygon: [[0, 0], [7, 0], [6.8, 12.6], [0, 13]]}
  # The barn and the duck pond
  - {kind: shed, name: The barn, height: 3, rect: [1.6, 16.2, 5.5, 21.8]}
  - {kind: haystack, circle: {at: [9.6, 15.6], radius: 1}}
  - {kind: shallow-water, polygon: [[7.3, 38.4], [7.5, 37.4], [7.3, 36.4], [6.2, 35.8], [5, 35.3],
     [3.7, 35.1], [2.8, 35.7], [2.5, 36.5], [2.8, 37.5], [3.8, 38.3], [5, 38.9], [6.3, 38.9]]}
  # Trees and bushes
  - {kind: tree, circle: {at: [5, 43], radius: 0.4}}
  - {kind: tree, circle: {at: [42, 43], radius: 0.4}}
  - {kind: tree, circle: {at: [15, 28], radius: 0.4}}
  - {kind: tree, circle: {at: [44, 25], radius: 0.4}}
  - {kind: tree, circle: {at: [10, 10], radius: 0.4}}
  - {kind: tree, circle: {at: [40, 5], radius: 0.4}}
  - {kind: tree, circle: {at: [9, 45], radius: 0.3}}
  - {kind: tree, circle: {at: [45.4, 45.4], radius: 0.3}}
  - {kind: tree, circle: {at: [45, 21], radius: 0.3}}
  - {kind: tree, circle: {at: [44, 3], radius: 0.3}}
  - {kind: tree, circle: {at: [21, 45.6], radius: 0.3}}
  - {kind: tree, circle: {at: [26, 45.4], radius: 0.3}}
  - {kind: bush, polygon: [[3.7, 26.1], [2.2, 26], [1.4, 27], [2.3, 27.9], [3.8, 28], [4.5, 27]]}
  - {kind: bush, polygon: [[15.2, 18.3], [14, 18.1], [13.3, 18.9], [13.7, 19.8], [15, 20],
     [15.8, 19.2]]}
  - {kind: bush, polygon: [[37.8, 23.8], [37.4, 22.8], [36.2, 22.6], [35.2, 23.2], [35.5, 24.2],
     [36.8, 24.5]]}
  - {kind: bush, polygon: [[15.3, 4.3], [15.4, 3.1], [14.3, 2.4], [12.8, 2.8], [12.4, 3.9],
     [13.8, 4.5]]}
  - {kind: bush, polygon: [[32.3, 2], [31.6, 3.1], [32.4, 4.2], [33.8, 4.1], [34.2, 2.9],
     [33.5, 1.9]]}
  - {kind: bush, polygon: [[11.8, 42.2], [11.4, 43.3], [12.3, 44.2], [13.4, 43.9], [13.7, 42.7],
     [12.9, 41.8]]}
