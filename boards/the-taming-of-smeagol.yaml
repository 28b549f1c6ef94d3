format: 1
title: The Taming of Sméagol
number: 20
minutes: 10
emblem: fishbone
story: >-
  Lost among the knife-edged hills, two Hobbits have lain down to sleep. Something
  that has followed them since Moria is coming down the cliff, head first.
size: [24, 24]

profiles:
  smeagol: {like: smeagol, alignment: evil, epithet: Not tamed yet}

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins, wargear: [sting, mithril-coat, elven-cloak]}
      - {id: sam, profile: samwise-gamgee, wargear: [elven-cloak]}
    goals:
      - {text: "Subdue Sméagol, with Sam alive", slay: smeagol}
  evil:
    models:
      - {profile: smeagol}
    goals:
      - {text: Slay Frodo, slay: frodo}

deployment:
  - {models: good, each_at: [[11.5, 12], [12.5, 12]]}
  - {models: smeagol, edge: east, near: [[24, 12]]}

rules:
  - {rule: sleeping, title: Sleeping Hobbits, models: good, prowler: smeagol}
  - {rule: subduing, title: Subduing Sméagol, model: smeagol, cowed_by: frodo}

victory:
  - {winner: good, captured: smeagol, reason: Sméagol is subdued}
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: draw, captured: smeagol, and_slain: sam, reason: "Sméagol is subdued, but Sam is dead"}

look:
  ground: limestone
  light: moonlit
  mist: 0.2
  seed: 20
  patches:
    - {kind: stones, at: [9, 11], radius: 1.5}
    - {kind: stones, at: [15, 9], radius: 2}
    - {kind: stones, at: [21, 8], radius: 1.8}
    - {kind: stones, at: [3, 19], radius: 1.6}
    - {kind: stones, at: [13, 17], radius: 1.4}
    - {kind: stones, at: [10, 2.5], radius: 2}
    - {kind: puddles, at: [15, 3], radius: 1.4}
    - {kind: puddles, at: [3, 12], radius: 1.1}
    - {kind: tussocks, at: [11, 14.5], radius: 1.2}
    - {kind: tussocks, at: [22, 13.5], radius: 1.3}
    - {kind: tussocks, at: [8, 15], radius: 1}
    - {kind: bones, at: [22.6, 11], radius: 0.7}

terrain:
  # Crags
  - {kind: crag, polygon: [[0, 10], [3.5, 9.8], [7, 9], [13, 7.2], [19, 5], [14, 4.6], [9, 5],
     [4.5, 6], [0, 7.5]]}
  - {kind: crag, polygon: [[0, 24], [7, 24], [11, 22.6], [14, 20.5], [9, 20.5], [4, 21.2], [0, 22]]}
  - {kind: crag, polygon: [[15, 24], [24, 24], [24, 20.5], [20.5, 21], [17.5, 22.4]]}
  - {kind: crag, polygon: [[16, 0], [18.6, 1.9], [21.5, 3.1], [24, 3.5], [24, 0]]}
  # Boulders and scree
  - {kind: rock, polygon: [[20, 16.5], [20.3, 15.5], [21.2, 15.5], [22, 15.7], [21.6, 16.4],
     [20.5, 16.8]]}
  - {kind: rock, polygon: [[6.3, 13.3], [5.7, 13], [5.5, 12.3], [5.7, 11.9], [6.3, 12],
     [6.5, 12.7]]}
  - {kind: rock, polygon: [[4.7, 2.5], [4.3, 1.9], [4.5, 1.2], [5.3, 1], [5.6, 1.7], [5.3, 2.3]]}
  - {kind: rock, polygon: [[16.2, 18.4], [15.8, 18.8], [15.2, 18.6], [14.9, 18.1], [15.2, 17.8],
     [15.9, 17.9]]}
  - {kind: rock, polygon: [[19.5, 12.1], [18.8, 12], [18.1, 11.2], [18.4, 10.6], [19.1, 10.5],
     [19.8, 11.3]]}
  - {kind: rock, polygon: [[4.5, 17.1], [4.8, 16.7], [5.4, 16.6], [5.6, 16.8], [5.5, 17.3],
     [5, 17.5]]}
  - {kind: rock, polygon: [[18, 14.5], [17.4, 15], [16.7, 14.8], [16.3, 14.3], [16.9, 13.8],
     [17.7, 14.1]]}
  - {kind: rubble, polygon: [[0.6, 15.8], [0.1, 14.9], [0.5, 13.9], [1.2, 13.3], [1.9, 13.9],
     [1.5, 15.3]]}
  - {kind: rubble, polygon: [[9.2, 17.7], [8.5, 18.5], [7.3, 18.6], [6.7, 17.7], [7.2, 17],
     [8.6, 17.1]]}
  - {kind: rubble, polygon: [[21.2, 19.3], [19.9, 19.6], [18.8, 18.9], [18.9, 18.1], [19.8, 17.7],
     [21, 18.6]]}
  - {kind: rubble, polygon: [[0.7, 3], [0.6, 2.5], [1.5, 1.8], [2.6, 2], [2.2, 3], [1.5, 3.3]]}
