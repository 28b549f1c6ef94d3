format: 1
title: Flight to the Ford
number: 8
minutes: 50
emblem: big-wave
story: >-
  The wound is working inward, and Rivendell lies over the river. One Elf-horse
  is fresh. The Nine are coming on horses that are not.
size: [48, 48]

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins, passenger_of: arwen, start: {might: 0, fate: 0}}
      - {id: arwen, profile: arwen-undomiel, mount: asfaloth, without: [wrath-of-bruinen]}
      - &sam {id: sam, profile: samwise-gamgee, start: {might: 0}}
      - &merry {id: merry, profile: meriadoc-brandybuck}
      - &pippin {id: pippin, profile: peregrin-took}
      - &aragorn {id: aragorn, profile: aragorn-strider, start: {might: 0}}
    goals: &goals
      - {text: Slay all nine Ringwraiths, slay: evil}
      - {text: Keep Frodo alive, guard: frodo}
  evil: &nine
    models:
      - {id: witch-king, profile: witch-king, mount: horse, start: {will: 5}}
      - {id: hunter, profile: ringwraith, count: 4, mount: horse, start: {will: 3}}
      - {id: straggler, profile: ringwraith, count: 4, mount: horse, start: {will: 3}}
    goals:
      - {text: Slay Frodo, slay: frodo}

deployment:
  - {models: arwen, zone: &start {rect: [0, 0, 6, 48]}, near: [[6, 24]]}
  - &hunt {models: [witch-king, hunter], zone: *start,
           near: [[6, 26.8], [6, 21.2], [6, 29], [6, 19], [2.4, 24]]}

rules:
  - {rule: flood, ford: ford, rider: arwen, roll: 4}
  - {rule: reinforcements, title: Following on foot, models: [sam, merry, pippin, aragorn],
     edges: [west]}
  - &imladris {rule: sanctuary, title: Protection of Imladris, models: good,
               zone: {rect: [42, 0, 48, 48]}}
  - &horses {rule: rolled-move, title: Weary horses, models: evil, plus: 4, mounts: true}
  - &stragglers {rule: reinforcements, title: The rest of the Nine, models: straggler,
                 edges: [north, south], inside: {rect: [0, 0, 36, 48]}, from_turn: 2, roll: 4,
                 lost_on: 1}

victory:
  - {winner: good, slain: evil, at_end_of_turn: true, reason: The Nine are gone}
  - {winner: evil, slain: frodo, at_end_of_turn: true, reason: Frodo is slain}
  - {winner: draw, slain: [evil, frodo], at_end_of_turn: true,
     reason: "The Nine are gone, but so is Frodo"}

variants:
  glorfindel:
    title: Glorfindel
    note: As the book tells it. Frodo rides Asfaloth alone, and Glorfindel runs behind.
    forces:
      good:
        models:
          - {id: frodo, profile: frodo-baggins, mount: asfaloth, start: {might: 0, fate: 0}}
          - {id: glorfindel, profile: glorfindel}
          - *sam
          - *merry
          - *pippin
          - *aragorn
        goals: *goals
      evil: *nine
    deployment:
      - {models: frodo, zone: *start, near: [[6, 24]]}
      - *hunt
    rules:
      - {rule: flood, ford: ford, rider: frodo, roll: 4}
      - {rule: reinforcements, title: Following on foot,
         models: [glorfindel, sam, merry, pippin, aragorn], edges: [west]}
      - *imladris
      - *horses
      - *stragglers

look:
  postcard: {at: [24, 24], width: 48}
  ground: autumn
  light: afternoon
  mist: 0.08
  dapple: 0.45
  sunbeams: 0.25
  seed: 8
  hills:
    - {at: [17, 44], radius: 8}
    - {at: [20, 3], radius: 7}
  patches:
    - {kind: dry-grass, at: [4, 33], radius: 5}
    - {kind: dry-grass, at: [18, 29], radius: 3.5}
    - {kind: dry-grass, at: [31, 29], radius: 3.5}
    - {kind: dry-grass, at: [18, 19.5], radius: 3.5}
    - {kind: dry-grass, at: [29, 18], radius: 4.5}
    - {kind: dry-grass, at: [3, 13], radius: 5}
    - {kind: dry-grass, at: [45, 29.5], radius: 3}
    - {kind: dry-grass, at: [45, 19], radius: 3}
    - {kind: dry-grass, at: [19, 46], radius: 3}
    - {kind: dry-grass, at: [18, 3], radius: 3}
    - {kind: bracken, at: [11, 38], radius: 3.5}
    - {kind: bracken, at: [25, 38], radius: 3.5}
    - {kind: bracken, at: [17, 33], radius: 2.5}
    - {kind: bracken, at: [21, 11], radius: 3.5}
    - {kind: bracken, at: [12, 10.5], radius: 3}
    - {kind: bracken, at: [31, 44], radius: 2.5}
    - {kind: bracken, at: [31, 4], radius: 2.5}
    - {kind: bracken, at: [45, 40], radius: 2.5}
    - {kind: bracken, at: [45, 8], radius: 2.5}
    - {kind: heather, at: [31.5, 36], radius: 3}
    - {kind: heather, at: [11, 17.5], radius: 2.5}
    - {kind: heather, at: [30.5, 11], radius: 3}
    - {kind: heather, at: [3, 41], radius: 3}
    - {kind: heather, at: [4, 6], radius: 2.5}
    - {kind: heather, at: [10.5, 31], radius: 2}
    - {kind: shingle, at: [35.5, 24], radius: 2.6}
    - {kind: shingle, at: [35.6, 28.5], radius: 1.6}
    - {kind: shingle, at: [35.6, 19.5], radius: 1.8}
    - {kind: shingle, at: [42.6, 23.5], radius: 2.2}
    - {kind: shingle, at: [35.2, 32], radius: 1.6}
    - {kind: shingle, at: [35.2, 15], radius: 1.6}
    - {kind: shingle, at: [35, 41], radius: 2}
    - {kind: shingle, at: [35, 7], radius: 2}
    - {kind: leaves, at: [28, 31], radius: 2.8}
    - {kind: leaves, at: [23.4, 17], radius: 2.8}
  captions:
    - {text: The Bruinen, note: Deep water, at: [39, 34]}

terrain:
  - {kind: deep-water, id: bruinen-north, name: The Bruinen, rect: [36, 27, 42, 48]}
  - {kind: deep-water, id: bruinen-south, name: The Bruinen, rect: [36, 0, 42, 21]}
  - {kind: ford, id: ford, name: The Ford of Bruinen, rect: [36, 21, 42, 27]}
  - {kind: road, name: The East Road, line: {width: 3, points: [[0, 25], [3.8, 25], [6.8, 25.4],
     [10.2, 26.2], [13.8, 26], [17.2, 24.6], [20.8, 23.6], [24.2, 23], [27.5, 23], [30.5, 23.6],
     [33, 24], [36.2, 24]]}}
  - {kind: road, line: {width: 2.6, points: [[41.8, 24], [43.5, 24], [44.6, 24.2], [45.8, 24.6],
     [46.8, 24.8], [48, 24.8]]}}
  # The Trollshaws, north of the road
  - {kind: wood, polygon: [[6.4, 48], [6.8, 44.6], [9, 43.4], [10, 40.4], [13, 39.8], [14.6, 42.6],
     [16, 44.6], [16.6, 48]]}
  - {kind: wood, polygon: [[21, 48], [22.4, 45], [23, 42], [26, 41.6], [28, 40], [29.9, 41.6],
     [29.2, 45], [30, 48]]}
  - {kind: wood, polygon: [[16.8, 36.4], [17.6, 33.4], [20, 33], [22, 31], [24.4, 32], [24, 35],
     [22, 37.6], [19, 38.2]]}
  - {kind: bush, polygon: [[8.4, 35], [9.4, 35.9], [10.7, 35.9], [11.4, 35], [10.7, 34],
     [9.1, 34]]}
  - {kind: bush, polygon: [[26.7, 36.7], [27.5, 37.5], [28.8, 37.6], [29.5, 36.5], [28.6, 35.7],
     [27.3, 35.8]]}
  - {kind: hedge, line: {width: 0.7, points: [[22.6, 27.6], [27.6, 27.2]]}}
  - {kind: tree, circle: {at: [13.6, 31.6], radius: 0.35}}
  - {kind: tree, circle: {at: [28, 31.4], radius: 0.35}}
  - {kind: tree, circle: {at: [2.6, 45], radius: 0.35}}
  - {kind: rock, polygon: [[20.1, 41.9], [19.6, 41.2], [18.6, 41.4], [18.3, 42.1], [18.8, 42.8],
     [19.8, 42.6]]}
  # South of the road
  - {kind: wood, polygon: [[6.4, 0], [16.4, 0], [15.8, 3], [13.6, 4.6], [13, 7.6], [10, 8.2],
     [8.6, 5.2], [6.6, 3.6]]}
  - {kind: wood, polygon: [[20.4, 0], [30, 0], [29.2, 3.2], [29.8, 6.6], [27.4, 8.8], [24.6, 7.8],
     [23.6, 4.8], [21.2, 3.2]]}
  - {kind: wood, polygon: [[12.8, 16.6], [13.2, 13.4], [15.4, 11.4], [18.4, 11], [20.6, 12.8],
     [19.4, 15.2], [17.2, 15.8], [15.6, 18]]}
  - {kind: bush, polygon: [[8.4, 12.1], [7.6, 12.9], [8.3, 13.8], [9.6, 14], [10.3, 13.1],
     [9.7, 12.1]]}
  - {kind: bush, polygon: [[25.7, 13.7], [27.3, 14], [28.4, 13.4], [28.2, 12.3], [26.8, 12],
     [25.6, 12.6]]}
  - {kind: hedge, line: {width: 0.7, points: [[9.6, 21], [14.6, 21.4]]}}
  - {kind: tree, circle: {at: [23.4, 17.4], radius: 0.35}}
  - {kind: tree, circle: {at: [8.6, 17.6], radius: 0.35}}
  - {kind: tree, circle: {at: [2.6, 3], radius: 0.35}}
  - {kind: rock, polygon: [[19, 7.7], [19.7, 7.2], [19.5, 6.5], [18.6, 6.2], [17.8, 6.8],
     [18.1, 7.6]]}
  # The stony banks
  - {kind: rock, polygon: [[33.7, 41.9], [34.8, 41.6], [35, 40.7], [34.2, 40.1], [33.2, 40.4],
     [33, 41.3]]}
  - {kind: rock, polygon: [[34.4, 31.4], [33.7, 31.6], [33.7, 32.4], [34.4, 32.7], [34.9, 32]]}
  - {kind: rock, polygon: [[33, 6.9], [33.4, 8], [34.4, 8], [35.1, 7.1], [34.6, 6], [33.6, 5.9]]}
  - {kind: rock, polygon: [[34.8, 15], [34, 14.8], [33.7, 15.5], [34.2, 16.1], [34.9, 15.7]]}
  - {kind: rock, polygon: [[44.7, 10.4], [44.7, 9.4], [43.6, 9.2], [43.1, 10.1], [43.8, 10.8]]}
  - {kind: rock, polygon: [[44.3, 37.9], [43.4, 38], [43.3, 38.9], [44.1, 39.3], [44.8, 38.7]]}
  # The eaves of Rivendell
  - {kind: wood, polygon: [[48, 40.7], [46, 41.4], [44.3, 43.3], [44.3, 46.6], [45.4, 48],
     [48, 48], [48, 40.8]]}
  - {kind: wood, polygon: [[45, 0.7], [44.1, 3.4], [45, 6.3], [47.1, 7.3], [48, 7], [48, 0],
     [45.5, 0]]}
  - {kind: tree, circle: {at: [46.2, 33.4], radius: 0.35}}
  - {kind: tree, circle: {at: [46.2, 15], radius: 0.35}}
