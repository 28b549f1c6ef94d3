format: 1
title: Buckleberry Ferry
number: 3
minutes: 35
emblem: raft
story: >-
  Black Riders are casting about in the woods of the Marish. Beyond them lie
  the Brandywine, one small ferry, and the lamps of Buckland.
size: [48, 48]

forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins}
      - {id: sam, profile: samwise-gamgee}
      - {id: merry, profile: meriadoc-brandybuck}
      - {id: pippin, profile: peregrin-took}
    goals:
      - {text: Get Frodo off the east edge, escape: frodo}
      - {text: Keep Frodo alive, guard: frodo}
  evil:
    models:
      - {id: ringwraith, profile: ringwraith, count: 3}
    goals:
      - {text: Slay Frodo, slay: frodo}

deployment:
  - {models: evil, zone: {rect: [21, 0, 27, 48]}}
  - {models: good, zone: {rect: [6, 0, 12, 48]}}

rules:
  - {rule: exit, models: good, edge: east}
  - {rule: sentries, title: The Search, models: evil}
  - {rule: call-of-the-ring, models: evil, distance: 6}
  - {rule: ferry, piece: ferry, crew: good}
  - {rule: fear-of-water, title: The Brandywine, models: good}
  - {rule: barred-from-water, models: evil}
  - {rule: cry-of-the-nazgul, force: evil, penalty: 3, after_alarm: true}

victory:
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: good, escaped: frodo, reason: Frodo escapes into Buckland}

look:
  ground: meadow
  light: dusk
  mist: 0.25
  seed: 3
  lamps:
    - {kind: lantern, at: [35.7, 25.8]}
    - {kind: lantern, at: [35.7, 22.2]}
    - {kind: lantern, at: [42.3, 25.8]}
    - {kind: lantern, at: [42.3, 22.2]}
  captions:
    - {text: The Brandywine, note: Deep water, at: [39, 30]}

terrain:
  - {kind: deep-water, id: brandywine, name: The Brandywine, rect: [36, 0, 42, 48]}
  - {kind: raft, id: ferry, name: The Ferry, rect: [36, 22.5, 39, 25.5]}
  - {kind: jetty, rect: [34, 22.7, 36, 25.3]}
  - {kind: jetty, rect: [42, 22.7, 44, 25.3]}
  - {kind: road, name: Ferry Lane, line: {width: 2.4,
     points: [[0, 27], [7, 26.5], [14, 24.5], [21, 23], [28, 24], [34, 24]]}}
  - {kind: road, line: {points: [[44, 24], [48, 24.6]], width: 2.4}}
  - {kind: wood, polygon: [[14, 28], [19, 27], [21, 31], [18, 34], [14, 33]]}
  - {kind: wood, polygon: [[14, 16], [19, 15], [20, 19], [15, 21]]}
  - {kind: hedge, line: {points: [[23, 26.5], [29, 27]], width: 0.6}}
