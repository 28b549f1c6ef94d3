format: 1
title: Ambush at Amon Hen
number: 19
minutes: 90
emblem: canoe
story: >-
  Frodo has made up his mind, and the boats are a long way down the hill. The
  Fellowship is scattered through the trees, and the woods are full of
  Uruk-hai.
size: [48, 48]

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins, wargear: [sting, mithril-coat, elven-cloak]}
      - {id: sam, profile: samwise-gamgee, wargear: [elven-cloak]}
      - {id: merry, profile: meriadoc-brandybuck, wargear: [elven-cloak]}
      - {id: pippin, profile: peregrin-took, wargear: [elven-cloak]}
      - {id: aragorn, profile: aragorn-strider, wargear: [bow, elven-cloak]}
      - {id: legolas, profile: legolas-greenleaf, wargear: [elven-cloak]}
      - {id: gimli, profile: gimli, wargear: [elven-cloak]}
      - {id: boromir, profile: boromir-of-gondor, wargear: [elven-cloak]}
    goals:
      - {text: Get Frodo to the boats, escape: frodo}
      - {text: Keep the Hobbits from capture, guard: &hobbits [frodo, sam, merry, pippin]}
  evil:
    models:
      - {id: lurtz, profile: lurtz}
      - {id: captain, profile: uruk-hai-scout-captain}
      - {id: shield, profile: uruk-hai-scout, count: 8, wargear: [shield]}
      - {id: sword, profile: uruk-hai-scout, count: 8}
      - {id: archer, profile: uruk-hai-scout, count: 8, wargear: [uruk-hai-bow]}
    goals:
      - {text: Carry off Frodo, subdue: frodo}
      - {text: "For a draw, two other Hobbits", subdue: &others [sam, merry, pippin]}

deployment:
  - {models: [frodo, aragorn], touching: seat, near: [[36.5, 25.8], [36.5, 26.6]]}
  - {models: [legolas, gimli], zone: {circle: {at: [48, 48], radius: 6}}, near: [[44, 44]]}
  # From 6" to 12" of the boats, each within 1" of another
  - {models: boromir, clear_of: boats, by: 6, near: [[14, 24]],
     zone: &shore {polygon: [[3, 10], [7.6, 10.9], [11.5, 13.5], [14.1, 17.4], [15, 22], [15, 26],
                             [14.1, 30.6], [11.5, 34.5], [7.6, 37.1], [3, 38]]}}
  - {models: merry, zone: *shore, clear_of: boats, by: 6, of: boromir, within: 1,
     near: [[13, 24.6]]}
  - {models: pippin, zone: *shore, clear_of: boats, by: 6, of: [boromir, merry], within: 1,
     near: [[13, 23.4]]}
  # Within 6" of the Seeing Seat
  - {models: captain, and_any: 12, among: uruk-hai-scout, near: [[32, 24]],
     zone: {polygon: [[31, 22], [31.8, 19], [34, 16.8], [37, 16], [43, 16], [46, 16.8], [48, 18.7],
                      [48, 29.3], [46, 31.2], [43, 32], [37, 32], [34, 31.2], [31.8, 29], [31, 26]]}}
  - {models: [lurtz, uruk-hai-scout], of: boromir, within: 12, beyond: 6, near: [[22, 24]]}
  - {models: sam, zone: {rect: [3, 0, 48, 48]}, apart: 12, near: [[28, 35]]}

rules:
  - {rule: exit, models: frodo, touching: boats}
  - {rule: knocked-out, title: Find the Halflings!, models: *hobbits}
  - {rule: reviving, models: good}
  - {rule: carrying, title: Over the shoulder, models: evil, loads: *hobbits, as_object: heavy}
  - {rule: capture, models: evil, edges: &inland [north, east, south]}
  - {rule: reinforcements, title: The Legions of Isengard, returning: uruk-hai-scout, roll: 4,
     optional: true, edges: *inland}

options: [unknown-forest, haunted-forest, spider-infested-forest, guarded-forest, wrathful-forest,
  haven-forest]

victory:
  - {winner: good, escaped: frodo, reason: Frodo is away on the river}
  - {winner: evil, captured: frodo, reason: Frodo is taken}
  - {winner: draw, captured: *others, at_least: 2, and_escaped: frodo,
     reason: "Frodo is away, but two of his friends are taken"}

look:
  ground: pinewood
  light: afternoon
  dapple: 0.45
  sunbeams: 0.5
  seed: 19
  hills:
    - {at: [39, 24], radius: 9.5}
  patches:
    - {kind: ferns, at: [18, 33], radius: 1.3}
    - {kind: ferns, at: [12, 25], radius: 1.6}
    - {kind: ferns, at: [40, 37], radius: 1.3}
    - {kind: ferns, at: [24, 41], radius: 1.4}
    - {kind: ferns, at: [25, 28], radius: 1.5}
    - {kind: ferns, at: [15, 18], radius: 1.9}
    - {kind: ferns, at: [15, 7], radius: 2.1}
    - {kind: ferns, at: [23, 29], radius: 1.8}
    - {kind: ferns, at: [13, 17], radius: 2}
    - {kind: ferns, at: [38, 30], radius: 1.3}
    - {kind: ferns, at: [23, 23], radius: 2.2}
    - {kind: ferns, at: [27, 22], radius: 1.6}
    - {kind: ferns, at: [20, 42], radius: 1.3}
    - {kind: ferns, at: [41, 11], radius: 1.2}
    - {kind: flowers, at: [6, 28], radius: 1}
    - {kind: flowers, at: [7, 19], radius: 1.1}
    - {kind: flowers, at: [5.6, 9], radius: 0.9}
    - {kind: stones, at: [20, 28.4], radius: 2.4}
    - {kind: stones, at: [23.4, 19.2], radius: 2.6}

terrain:
  - {kind: river, id: river, name: The Anduin, rect: [0, 0, 3, 48]}
  - {kind: boat, id: boats, name: The boats, rect: [1, 22, 3, 26]}
  - {kind: ruin, name: The summit of Amon Hen, circle: {at: [38.8, 24], radius: 5}}
  - {kind: seat, id: seat, rect: [37, 22, 43, 26]}
  - {kind: stairs, id: steps, height: 1, rect: [35, 23, 37, 25]}
  - {kind: road, line: {width: 1.6, points: [[3.4, 24], [8, 23.6], [13, 22.2], [18, 22.6], [23, 25],
     [28, 25.4], [34.4, 24]]}}
  # The woods along three edges, with ways through them
  - {kind: wood, tags: [pine, oak, fir, gold, pine], polygon: [[6, 48], [6.4, 44.4], [9, 43],
     [13, 43.3], [17, 42.8], [19.6, 44.4], [20, 48]]}
  - {kind: wood, tags: [pine, oak, fir, gold, pine], polygon: [[23, 48], [23.2, 44.6], [26, 43],
     [31, 43.3], [36, 42.8], [38.6, 44.6], [39, 48]]}
  - {kind: wood, tags: [pine, oak, fir, gold, pine], polygon: [[42, 48], [42.4, 43], [43.2, 38],
     [42.9, 33], [44.6, 30], [48, 29.6], [48, 48]]}
  - {kind: wood, tags: [pine, oak, fir, gold, pine], polygon: [[48, 18.4], [44.6, 18], [42.9, 15],
     [43.2, 10], [42.4, 5], [42, 0], [48, 0]]}
  - {kind: wood, tags: [pine, oak, fir, gold, pine], polygon: [[39, 0], [38.6, 3.4], [36, 5.2],
     [31, 4.7], [26, 5], [23.2, 3.4], [23, 0]]}
  - {kind: wood, tags: [pine, oak, fir, gold, pine], polygon: [[20, 0], [19.6, 3.6], [17, 5.2],
     [13, 4.7], [9, 5], [6.4, 3.6], [6, 0]]}
  # The slopes between the Seat and the lawn of Parth Galen
  - {kind: wood, tags: [pine, oak, fir, hawthorn], polygon: [[15.9, 38.6], [12.7, 39.3],
     [10.5, 37.8], [8.8, 35.6], [9.3, 33.8], [11.7, 32], [14.5, 32.5], [16.4, 34.6], [16.7, 37.1]]}
  - {kind: wood, tags: [pine, oak, fir, hawthorn], polygon: [[29.9, 36.2], [28.9, 38.3],
     [26.7, 38.8], [23.6, 38.3], [22.1, 36.8], [22.6, 34.2], [24.4, 32.3], [27.1, 32],
     [30.3, 33.7]]}
  - {kind: wood, tags: [pine, oak, fir, hawthorn], polygon: [[17.3, 13.3], [15.3, 15.4],
     [12.3, 15.6], [10.5, 14.3], [9.8, 11.9], [11.3, 9.6], [13.6, 9], [16.7, 9.4], [17.9, 10.7]]}
  - {kind: wood, tags: [pine, oak, fir, hawthorn], polygon: [[32.5, 13.2], [31.2, 15.3],
     [27.8, 15.6], [24.9, 14.6], [23.8, 13.1], [23.5, 10.6], [26.9, 8.8], [29.7, 9.4],
     [32.3, 11.2]]}
  - {kind: statue, name: Stone head, polygon: [[21.4, 28.98], [20.58, 29.8], [19.42, 29.8],
     [18.6, 28.98], [18.6, 27.82], [19.42, 27], [20.58, 27], [21.4, 27.82]]}
  - {kind: statue, line: {width: 1.6, points: [[21.4, 18.4], [25.2, 20.2]]}}
  - {kind: tree, circle: {at: [38.1, 33.5], radius: 0.3}}
  - {kind: tree, circle: {at: [28.8, 27.1], radius: 0.3}}
  - {kind: tree, circle: {at: [10.2, 26.7], radius: 0.3}}
  - {kind: tree, circle: {at: [29, 21.9], radius: 0.3}}
  - {kind: tree, circle: {at: [19.7, 40.7], radius: 0.3}}
  - {kind: tree, circle: {at: [34.8, 16.8], radius: 0.3}}
  - {kind: tree, circle: {at: [36.3, 37.9], radius: 0.3}}
  - {kind: tree, circle: {at: [10.5, 21], radius: 0.3}}
  - {kind: tree, circle: {at: [37.2, 12.6], radius: 0.3}}
  - {kind: tree, circle: {at: [15.9, 19.1], radius: 0.3}}
  - {kind: tree, circle: {at: [6.5, 38.6], radius: 0.3}}
  - {kind: tree, circle: {at: [31.3, 30], radius: 0.3}}
  - {kind: bush, polygon: [[16.2, 25.8], [15.2, 25.8], [14.4, 24.7], [14.7, 23.8], [15.5, 23.8],
     [16.3, 25]]}
  - {kind: bush, polygon: [[37.7, 9.4], [37.9, 8.5], [38.5, 7.6], [39.7, 7.7], [39.6, 8.8],
     [38.8, 9.6]]}
