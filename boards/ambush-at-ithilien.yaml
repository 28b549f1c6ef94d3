format: 1
title: Ambush at Ithilien
number: 22
minutes: 120
emblem: elephant
story: >-
  A column from the far South is marching to the Black Gate, with two grey hills
  walking in its midst. Faramir's bowmen lie in the woods on either hand, and Sam
  is about to see his Oliphaunt.
size: [48, 48]

forces:
  good:
    models:
      - {profile: faramir, wargear: [bow]}
      - {profile: madril}
      - {profile: damrod}
      - {profile: anborn}
      - {profile: mablung}
      - {id: frodo, profile: frodo-baggins, wargear: [sting, mithril-coat, elven-cloak]}
      - {id: sam, profile: samwise-gamgee, wargear: [elven-cloak]}
      - {profile: smeagol}
      - {id: ranger, profile: ranger-of-gondor, count: 16}
      - {id: ranger-spear, profile: ranger-of-gondor, count: 8, wargear: [spear]}
    goals:
      - {text: Bring down both Mûmakil, slay: war-mumak-of-harad}
  evil:
    models:
      - {id: north-mumak, profile: war-mumak-of-harad, howdah: howdah}
      - {id: north-commander, profile: haradrim-commander, aboard: north-mumak}
      - {id: north-archer, profile: haradrim-warrior, count: 12, wargear: [poisoned-bow],
         aboard: north-mumak}
      - {id: south-mumak, profile: war-mumak-of-harad, howdah: howdah}
      - {id: south-commander, profile: haradrim-commander, aboard: south-mumak}
      - {id: south-archer, profile: haradrim-warrior, count: 12, wargear: [poisoned-bow],
         aboard: south-mumak}
      - {id: spearman, profile: haradrim-warrior, count: 24, wargear: [spear]}
    goals:
      - {text: Get both Mûmakil off the east edge, escape: war-mumak-of-harad}
      - {text: Drive off the Rangers, slay: good}

deployment:
  - {models: [north-mumak, south-mumak], each_at: [[3.55, 27.5], [3.55, 20.5]]}
  - {models: spearman, within: 6, of: war-mumak-of-harad,
     near: [[4, 33], [4, 15], [7, 33], [7, 15], [9.5, 32.5], [9.5, 15.5]]}
  - {models: faramir, and_any: 12, among: ranger-of-gondor, zone: {rect: [0, 0, 48, 6]},
     near: [[23, 5.55], [19, 5.55], [20, 5.55], [21, 5.55], [22, 5.55], [24, 5.55], [25, 5.55],
            [26, 5.55], [20.5, 4.4], [21.5, 4.4], [22.5, 4.4], [23.5, 4.4], [24.5, 4.4]]}
  - {models: [madril, damrod, anborn, mablung, frodo, sam, smeagol, ranger-of-gondor],
     zone: {rect: [0, 42, 48, 48]},
     near: [[23, 42.5], [21, 42.5], [25, 42.5], [24, 42.5], [28, 45], [29, 45], [30, 45],
            [19, 42.5], [20, 42.5], [22, 42.5], [26, 42.5], [19.5, 43.6], [20.5, 43.6],
            [21.5, 43.6], [22.5, 43.6], [23.5, 43.6], [24.5, 43.6], [25.5, 43.6], [18, 42.5]]}

rules:
  - {rule: exit, models: war-mumak-of-harad, edge: east}
  - {rule: unseen-hunters, models: good, turns: 3}

options: [unknown-forest, haunted-forest, spider-infested-forest, guarded-forest, wrathful-forest,
  haven-forest]

victory:
  - {winner: good, slain: war-mumak-of-harad, reason: Both Mûmakil are brought down}
  - {winner: evil, escaped: war-mumak-of-harad, reason: Both Mûmakil go on to Mordor}
  - {winner: draw, escaped: north-mumak, and_slain: south-mumak,
     reason: Only the northern Mûmak gets through}
  - {winner: draw, escaped: south-mumak, and_slain: north-mumak,
     reason: Only the southern Mûmak gets through}

look:
  postcard: {at: [20, 26.5], width: 42}
  ground: glade
  light: afternoon
  dapple: 0.55
  sunbeams: 0.3
  seed: 22
  hills:
    - {at: [15, 39], radius: 6}
    - {at: [38, 10], radius: 6}
    - {at: [40, 38], radius: 5}
    - {at: [8, 10], radius: 5}
  patches:
    - {kind: roundel, at: [26, 23.6], radius: 5}
    - {kind: meadow-grass, at: [6, 32], radius: 4}
    - {kind: meadow-grass, at: [18, 30.5], radius: 3.5}
    - {kind: meadow-grass, at: [36, 30.5], radius: 4}
    - {kind: meadow-grass, at: [16, 17.5], radius: 4}
    - {kind: meadow-grass, at: [36, 17.5], radius: 4}
    - {kind: meadow-grass, at: [45, 20], radius: 3}
    - {kind: meadow-grass, at: [4, 15], radius: 3.5}
    - {kind: meadow-grass, at: [45, 29], radius: 3}
    - {kind: bluebells, at: [11, 36], radius: 4}
    - {kind: bluebells, at: [22, 34.5], radius: 4.5}
    - {kind: bluebells, at: [41, 35], radius: 4}
    - {kind: bluebells, at: [23, 13.5], radius: 4}
    - {kind: bluebells, at: [11, 11], radius: 3.5}
    - {kind: bluebells, at: [34, 40], radius: 3}
    - {kind: bluebells, at: [42, 12], radius: 3.5}
    - {kind: daisies, at: [31, 31], radius: 2.6}
    - {kind: daisies, at: [21, 18.5], radius: 2.2}
    - {kind: daisies, at: [17, 40], radius: 2.6}
    - {kind: daisies, at: [29, 9], radius: 2.8}
    - {kind: daisies, at: [5, 39], radius: 2.4}
    - {kind: poppies, at: [31.5, 17.5], radius: 2.6}
    - {kind: poppies, at: [13, 29.5], radius: 2.2}
    - {kind: poppies, at: [41, 28.6], radius: 1.8}
    - {kind: buttercups, at: [10, 19], radius: 2.2}
    - {kind: buttercups, at: [29, 38], radius: 2.6}
    - {kind: buttercups, at: [17, 8.5], radius: 2.4}
    - {kind: stones, at: [21, 28], radius: 1.4}
    - {kind: stones, at: [31, 20], radius: 1.4}

terrain:
  - {kind: road, tags: [flagged],
     line: {width: 7, points: [[-2, 24], [12, 24.6], [26, 23.4], [38, 24.4], [50, 24]]}}
  # The woods along the north and south edges
  - {kind: wood, polygon: [[9.9, 45], [8.2, 46.9], [6.3, 47.5], [3.6, 47.7], [1.1, 46.6],
     [0.1, 45], [1.3, 43.1], [3.6, 42], [6.4, 42.5], [8.9, 43.3]]}
  - {kind: wood, polygon: [[20.1, 45.55], [19.7, 46.9], [17.4, 47.9], [14.5, 47.8], [12.4, 46.9],
     [12, 45.55], [12.7, 43.8], [14.5, 42.9], [17.2, 42.8], [19.6, 44]]}
  - {kind: wood, polygon: [[32.4, 44.8], [31.5, 46.8], [29.5, 47.8], [26.5, 47.9], [23.7, 46.5],
     [23.3, 44.8], [24.3, 42.9], [26.5, 41.9], [29.6, 41.8], [31.6, 42.8]]}
  - {kind: wood, polygon: [[46.1, 45], [45.1, 46.9], [42.8, 47.8], [39.4, 47.5], [36.4, 46.6],
     [35.7, 45], [36.9, 43.3], [39.5, 42.5], [42.6, 42], [45.4, 43.4]]}
  - {kind: wood, polygon: [[11.1, 2.8], [9.8, 4.6], [7.6, 5.5], [4.4, 5.5], [2.1, 4.5],
     [0.6, 2.8], [2.1, 1.1], [4.5, 0.2], [7.6, 0], [10, 1]]}
  - {kind: wood, polygon: [[22, 3], [21.7, 4.6], [19.3, 5.9], [16.6, 5.6], [14.8, 4.9],
     [13.7, 3], [14.6, 1.4], [16.5, 0.4], [19.3, 0.5], [21.6, 1.4]]}
  - {kind: wood, polygon: [[34.3, 2.6], [34, 4.3], [31.2, 5], [28.5, 4.8], [26.6, 4.1],
     [25.7, 2.6], [26.2, 1.1], [28.7, 0.3], [31.3, 0.4], [33.7, 1.2]]}
  - {kind: wood, polygon: [[47.3, 3.2], [45.5, 5], [43.5, 5.8], [40.5, 5.8], [37.8, 4.8],
     [37, 3.2], [37.8, 1.5], [40.5, 0.6], [43.4, 0.1], [46.2, 1.6]]}
  # Trees, which thin out towards the lane
  - {kind: tree, circle: {at: [2.5, 46.5], radius: 0.45}}
  - {kind: tree, circle: {at: [7, 46.8], radius: 0.5}}
  - {kind: tree, circle: {at: [15, 47], radius: 0.5}}
  - {kind: tree, circle: {at: [26, 46.6], radius: 0.4}}
  - {kind: tree, circle: {at: [31, 46.2], radius: 0.4}}
  - {kind: tree, circle: {at: [39, 46.8], radius: 0.5}}
  - {kind: tree, circle: {at: [44, 45.6], radius: 0.5}}
  - {kind: tree, circle: {at: [3, 1.2], radius: 0.5}}
  - {kind: tree, circle: {at: [8.5, 1], radius: 0.45}}
  - {kind: tree, circle: {at: [17, 1], radius: 0.45}}
  - {kind: tree, circle: {at: [29, 1], radius: 0.5}}
  - {kind: tree, circle: {at: [32.5, 1.6], radius: 0.45}}
  - {kind: tree, circle: {at: [40, 1.2], radius: 0.4}}
  - {kind: tree, circle: {at: [45, 2.4], radius: 0.45}}
  - {kind: tree, circle: {at: [12.5, 37.5], radius: 0.45}}
  - {kind: tree, circle: {at: [24, 35], radius: 0.5}}
  - {kind: tree, circle: {at: [35, 38.5], radius: 0.4}}
  - {kind: tree, circle: {at: [43, 35.5], radius: 0.45}}
  - {kind: tree, circle: {at: [3.5, 38], radius: 0.5}}
  - {kind: tree, circle: {at: [13, 10.5], radius: 0.45}}
  - {kind: tree, circle: {at: [22.5, 12.8], radius: 0.5}}
  - {kind: tree, circle: {at: [34, 9.5], radius: 0.45}}
  - {kind: tree, circle: {at: [42.5, 12.5], radius: 0.4}}
  - {kind: tree, circle: {at: [3, 9.5], radius: 0.5}}
  # Hedges and bushes
  - {kind: hedge, line: {width: 0.5, points: [[7, 41], [10.5, 40.6], [13.5, 41.1]]}}
  - {kind: hedge, line: {width: 0.5, points: [[19, 41.755], [26, 41.755]]}}
  - {kind: hedge, line: {width: 0.5, points: [[31, 40.4], [34, 41], [37, 40.8]]}}
  - {kind: hedge, line: {width: 0.5, points: [[27.5, 34.4], [31, 35.2]]}}
  - {kind: hedge, line: {width: 0.5, points: [[7.5, 7], [11, 7.5], [14, 7]]}}
  - {kind: hedge, line: {width: 0.5, points: [[19, 6.295], [26, 6.295]]}}
  - {kind: hedge, line: {width: 0.5, points: [[35, 7.2], [38.5, 7.8]]}}
  - {kind: hedge, line: {width: 0.5, points: [[27, 13.4], [30.5, 12.6]]}}
  - {kind: bush, polygon: [[11.8, 44], [11.4, 44.8], [10.3, 44.7], [9.8, 44], [10.3, 43.3],
     [11.3, 43.3]]}
  - {kind: bush, polygon: [[23, 43.6], [22.4, 44.4], [21.2, 44.3], [20.6, 43.6], [21.2, 42.9],
     [22.4, 42.8]]}
  - {kind: bush, polygon: [[35.4, 44], [34.9, 44.7], [33.8, 44.8], [33.3, 44], [33.8, 43.3],
     [35, 43.2]]}
  - {kind: bush, polygon: [[18.7, 37.5], [18.1, 38.2], [17, 38.2], [16.5, 37.5], [16.9, 36.8],
     [18, 36.8]]}
  - {kind: bush, polygon: [[40, 37], [39.5, 37.7], [38.4, 37.7], [37.9, 37], [38.5, 36.295],
     [39.6, 36.2]]}
  - {kind: bush, polygon: [[47.1, 39.5], [46.6, 40.2], [45.5, 40.2], [45, 39.5], [45.5, 38.9],
     [46.6, 38.7]]}
  - {kind: bush, polygon: [[19, 33.4], [18.6, 34.1], [17.5, 34.1], [16.9, 33.4], [17.4, 32.7],
     [18.6, 32.8]]}
  - {kind: bush, polygon: [[37.2, 33], [36.6, 33.7], [35.5, 33.6], [35, 33], [35.4, 32.2],
     [36.5, 32.3]]}
  - {kind: bush, polygon: [[13.3, 4], [12.7, 4.8], [11.6, 4.7], [11.2, 4], [11.6, 3.3],
     [12.7, 3.3]]}
  - {kind: bush, polygon: [[25, 4], [24.6, 4.7], [23.4, 4.7], [22.8, 4], [23.5, 3.3],
     [24.6, 3.3]]}
  - {kind: bush, polygon: [[36.9, 4.2], [36.4, 4.9], [35.2, 4.9], [34.6, 4.2], [35.3, 3.5],
     [36.3, 3.4]]}
  - {kind: bush, polygon: [[18.5, 10], [18, 10.8], [17, 10.7], [16.3, 10], [17, 9.3],
     [18.1, 9.3]]}
  - {kind: bush, polygon: [[30.5, 9], [30.1, 9.7], [28.9, 9.7], [28.5, 9], [29, 8.3],
     [30, 8.4]]}
  - {kind: bush, polygon: [[47.1, 9], [46.6, 9.7], [45.4, 9.7], [45, 9], [45.4, 8.4],
     [46.5, 8.4]]}
  - {kind: bush, polygon: [[18.2, 14.6], [17.6, 15.3], [16.5, 15.3], [15.8, 14.6], [16.4, 13.9],
     [17.5, 13.9]]}
  - {kind: bush, polygon: [[38.1, 14.8], [37.6, 15.6], [36.4, 15.6], [35.8, 14.8], [36.5, 14],
     [37.6, 14.1]]}
