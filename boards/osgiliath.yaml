format: 1
title: Osgiliath
number: 23
minutes: 120
emblem: white-tower
story: >-
  Faramir has brought his prisoners to the broken city on the day that the Orcs
  cross the river. They want the streets. The thing overhead wants something else.
size: [48, 24]

profiles:
  ringwraith: {like: ringwraith, might: 2, will: 10, fate: 2}

forces:
  good:
    models:
      - {profile: faramir, wargear: [bow]}
      - {id: frodo, profile: frodo-baggins, wargear: [sting, mithril-coat, elven-cloak]}
      - {id: sam, profile: samwise-gamgee, wargear: [elven-cloak]}
      - {profile: smeagol}
      - {profile: madril}
      - {profile: damrod}
      - {profile: anborn}
      - {profile: mablung}
      - {id: gondor-shield, profile: warrior-of-minas-tirith, count: 4, wargear: [shield]}
      - {id: gondor-spear, profile: warrior-of-minas-tirith, count: 4, wargear: [spear, shield]}
      - {id: gondor-archer, profile: warrior-of-minas-tirith, count: 4, wargear: [bow]}
      - {id: gondor-banner, profile: warrior-of-minas-tirith, wargear: [banner]}
      - {id: ranger-spear, profile: ranger-of-gondor, count: 4, wargear: [spear]}
      - {id: ranger, profile: ranger-of-gondor, count: 8}
      - {id: veteran-shield, profile: osgiliath-veteran, count: 2, wargear: [shield]}
      - {id: veteran-spear, profile: osgiliath-veteran, count: 2, wargear: [spear]}
      - {id: veteran-archer, profile: osgiliath-veteran, count: 2, wargear: [bow]}
    goals:
      - {text: Get Frodo off the east edge, escape: frodo}
      - {text: "Keep him alive, and the Ring off", guard: frodo}
      - {text: Hold the west hall, hold: &west {rect: [4.5, 9, 11, 23]}}
      - {text: Hold the Dome, hold: &dome {rect: [23, 13.5, 29, 21.5]}}
      - {text: Hold the east hall, hold: &east {rect: [33, 2.5, 46, 9]}}
  evil:
    models:
      - {id: captain, profile: orc-captain, count: 3, wargear: [shield]}
      - {id: wraith, profile: ringwraith, mount: fell-beast}
      - {id: orc-shield, profile: orc-warrior, count: 12, wargear: [shield]}
      - {id: orc-spear, profile: orc-warrior, count: 12, wargear: [spear]}
      - {id: orc-archer, profile: orc-warrior, count: 6, wargear: [orc-bow]}
      - {id: orc-hewer, profile: orc-warrior, count: 6, wargear: [two-handed-weapon]}
      - {id: orc-banner, profile: orc-warrior, wargear: [banner]}
    goals:
      - {text: Slay Frodo, slay: frodo}
      - {text: Hold the west hall, hold: *west}
      - {text: Hold the Dome, hold: *dome}
      - {text: Hold the east hall, hold: *east}

deployment:
  - {models: [frodo, faramir, sam, smeagol], each_at: [[12, 12], [13, 12], [12, 13], [12, 11]]}
  - {models: [madril, damrod, anborn, mablung, warrior-of-minas-tirith, ranger-of-gondor,
              osgiliath-veteran],
     zone: {rect: [9, 0, 39, 15]},
     # A line of two ranks across Frodo's road, and a few bows in or by each building
     near: [[21.5, 12.1], [21.5, 6.6], [35.4, 11.3], [14, 14.3], [21.5, 11], [21.5, 9.9],
       [21.5, 8.8], [21.5, 7.7], [20.5, 11], [20.5, 9.9], [20.5, 8.8], [20.5, 7.7], [24.3, 12.6],
       [25.45, 12.6], [26.6, 12.6], [27.75, 12.6], [20.5, 12.1], [20.5, 6.6], [20.5, 5.5],
       [20.5, 4.4], [37, 6.25], [21.5, 5.5], [21.5, 4.4], [36.15, 10.4], [38, 7.4], [38, 6.25],
       [38, 5.1], [9.7, 11], [9.7, 12.2], [21.5, 14.3], [21.5, 13.2], [20.5, 14.3], [20.5, 13.2],
       [12.9, 14.4], [11.8, 14.4]]}
  - {models: [captain, orc-warrior],
     zone: {polygon: [[0, 0], [3, 0], [3, 21], [45, 21], [45, 0], [48, 0], [48, 24], [0, 24]]},
     # A company on each of three sides
     near: [[2.4, 14.75], [33.25, 21.7], [45.6, 13.45], [2.4, 12.45], [2.4, 13.6], [2.4, 15.9],
       [2.4, 17.05], [30.95, 21.7], [32.1, 21.7], [34.4, 21.7], [35.55, 21.7], [45.6, 11.15],
       [45.6, 12.3], [45.6, 14.6], [45.6, 15.75], [1.4, 12.45], [1.4, 13.6], [1.4, 15.9],
       [1.4, 17.05], [30.95, 22.7], [32.1, 22.7], [34.4, 22.7], [35.55, 22.7], [46.6, 11.15],
       [46.6, 12.3], [46.6, 14.6], [46.6, 15.75], [1.4, 11.3], [1.4, 18.2], [29.8, 22.7],
       [36.7, 22.7], [46.6, 10], [46.6, 16.9], [2.4, 11.3], [2.4, 18.2], [29.8, 21.7],
       [36.7, 21.7], [45.6, 10], [45.6, 16.9], [33.25, 22.7]]}

rules:
  - {rule: exit, models: frodo, edge: east}
  - {rule: control, title: Capturing buildings}
  - {rule: arrival, title: Nazgûl!, model: wraith, from_turn: 3, roll: 1, edges: [west]}
  - {rule: cry-of-the-nazgul, by: wraith}
  - {rule: consuming-ring, model: frodo}
  - {rule: rallying, title: Gondor's reserves, optional: true, edges: [south],
     returning: [warrior-of-minas-tirith, ranger-of-gondor, osgiliath-veteran]}
  - {rule: rallying, title: Mordor's reserves, optional: true, edges: [north, east, west],
     returning: orc-warrior}
  - {rule: ban, title: Poor Sméagol, models: smeagol, leading: true}

options:
  - {rule: chilling-aura, tag: hall-floor}
  - {rule: restless-dead, tag: hall-floor}

victory:
  - {winner: good, escaped: frodo, reason: Frodo is out of the city}
  - {winner: evil, slain: frodo, reason: Frodo is lost}
  - {winner: draw, escaped: frodo, and_ahead: evil,
     reason: "Frodo is out, but the Orcs hold more of the city"}

look:
  ground: city
  light: smoky
  mist: 0.15
  seed: 23
  lamps:
    - {kind: smoulder, at: [16.6, 12.9]}
    - {kind: smoulder, at: [39.7, 19.2]}
    - {kind: smoulder, at: [6, 5]}
    - {kind: smoulder, at: [30.2, 10.2]}
  patches:
    - {kind: dust, at: [13, 20], radius: 2.5}
    - {kind: dust, at: [22, 2.5], radius: 2.5}
    - {kind: dust, at: [43, 14], radius: 2.5}
    - {kind: stones, at: [13, 6], radius: 1.8}
    - {kind: stones, at: [33, 12], radius: 1.8}
    - {kind: stones, at: [21, 18], radius: 1.6}
    - {kind: stones, at: [3, 22], radius: 1.4}
    - {kind: puddles, at: [34, 21], radius: 1.4}
    - {kind: puddles, at: [19, 6], radius: 1.3}

terrain:
  - {kind: street, tags: [flagged], line: {width: 3, points: [[11, 11.3], [50, 11.3]]}}
  - {kind: street, tags: [flagged], line: {width: 3, points: [[13.4, -2], [13.4, 26]]}}
  - {kind: street, tags: [flagged], line: {width: 2.6, points: [[31.2, -2], [31.2, 26]]}}
  # West hall
  - {kind: hall-floor, id: west-hall, name: West hall, tags: [objective], rect: [4.5, 9, 11, 23]}
  - {kind: ruined-wall, polygon: [[4.5, 9], [6.75, 9], [6.75, 9.4], [4.9, 9.4], [4.9, 15],
     [4.5, 15]]}
  - {kind: ruined-wall, polygon: [[4.5, 23], [6.75, 23], [6.75, 22.6], [4.9, 22.6], [4.9, 17],
     [4.5, 17]]}
  - {kind: ruined-wall, polygon: [[11, 9], [8.75, 9], [8.75, 9.4], [10.6, 9.4], [10.6, 15],
     [11, 15]]}
  - {kind: ruined-wall, polygon: [[11, 23], [8.75, 23], [8.75, 22.6], [10.6, 22.6], [10.6, 17],
     [11, 17]]}
  # The Dome
  - {kind: hall-floor, id: dome, name: The Dome, tags: [objective, dome],
     rect: [23, 13.5, 29, 21.5]}
  - {kind: ruined-wall, polygon: [[23, 13.5], [25, 13.5], [25, 13.9], [23.4, 13.9], [23.4, 16.5],
     [23, 16.5]]}
  - {kind: ruined-wall, polygon: [[23, 21.5], [25, 21.5], [25, 21.1], [23.4, 21.1], [23.4, 18.5],
     [23, 18.5]]}
  - {kind: ruined-wall, polygon: [[29, 13.5], [27, 13.5], [27, 13.9], [28.6, 13.9], [28.6, 16.5],
     [29, 16.5]]}
  - {kind: ruined-wall, polygon: [[29, 21.5], [27, 21.5], [27, 21.1], [28.6, 21.1], [28.6, 18.5],
     [29, 18.5]]}
  # East hall
  - {kind: hall-floor, id: east-hall, name: East hall, tags: [objective], rect: [33, 2.5, 46, 9]}
  - {kind: ruined-wall, polygon: [[33, 2.5], [38.5, 2.5], [38.5, 2.9], [33.4, 2.9], [33.4, 4.75],
     [33, 4.75]]}
  - {kind: ruined-wall, polygon: [[33, 9], [38.5, 9], [38.5, 8.6], [33.4, 8.6], [33.4, 6.75],
     [33, 6.75]]}
  - {kind: ruined-wall, polygon: [[46, 2.5], [40.5, 2.5], [40.5, 2.9], [45.6, 2.9], [45.6, 4.75],
     [46, 4.75]]}
  - {kind: ruined-wall, polygon: [[46, 9], [40.5, 9], [40.5, 8.6], [45.6, 8.6], [45.6, 6.75],
     [46, 6.75]]}
  # Lesser ruins
  - {kind: wall, line: {width: 0.5, points: [[41.8, 21.4], [45.3, 22.3]]}}
  - {kind: wall, line: {width: 0.5, points: [[1.7, 1.3], [2.5, 4.5]]}}
  - {kind: wall, line: {width: 0.5, points: [[37.6, 12.4], [36.4, 15.5]]}}
  - {kind: wall, line: {width: 0.5, points: [[15.5, 8], [17, 10.2]]}}
  - {kind: wall, line: {width: 0.5, points: [[8.7, 1.8], [11.1, 3.5]]}}
  - {kind: wall, line: {width: 0.5, points: [[26.6, 3.9], [24.1, 5.6]]}}
  - {kind: wall, line: {width: 0.5, points: [[18.4, 20.1], [15.1, 21.2]]}}
  - {kind: pillar, circle: {at: [1.2, 9.3], radius: 0.53}}
  - {kind: pillar, circle: {at: [20.4, 2.8], radius: 0.52}}
  - {kind: pillar, circle: {at: [40.7, 12], radius: 0.53}}
  - {kind: pillar, circle: {at: [32, 14.3], radius: 0.48}}
  - {kind: pillar, circle: {at: [30.2, 1.9], radius: 0.53}}
  - {kind: pillar, circle: {at: [19.2, 15.9], radius: 0.48}}
  - {kind: rock, polygon: [[0.7, 19.9], [0.4, 19.1], [0.6, 18.1], [1.2, 17.8], [1.7, 18.6],
     [1.4, 19.5]]}
  - {kind: rock, polygon: [[46.9, 18.5], [46.2, 18.5], [45.6, 18], [45.6, 17.4], [46.5, 17.3],
     [46.9, 17.9]]}
  - {kind: rubble, polygon: [[15.5, 13.7], [15.4, 12.6], [16.6, 12], [17.7, 12.3], [17.8, 13.4],
     [16.5, 13.9]]}
  - {kind: rubble, polygon: [[39.4, 20.4], [38.6, 19.3], [39.5, 18.1], [40.3, 17.7], [40.7, 19],
     [40.5, 20]]}
  - {kind: rubble, polygon: [[14.6, 2.5], [15.5, 1.3], [17, 1.2], [17.9, 1.9], [17.4, 2.9],
     [15.2, 3.2]]}
  - {kind: rubble, polygon: [[27.6, 7.2], [28.1, 6.3], [29.1, 6.1], [29.9, 6.8], [29.7, 7.6],
     [28.1, 7.9]]}
  - {kind: rubble, polygon: [[2.6, 8.4], [2.6, 7.6], [3.3, 6.4], [4.3, 6.2], [4.5, 7.2],
     [3.7, 8.3]]}
  - {kind: rubble, polygon: [[36, 18.8], [35.3, 18.7], [34.5, 17.8], [34.9, 17], [35.6, 16.9],
     [36.1, 17.8]]}
  - {kind: rubble, polygon: [[2, 14.9], [1.4, 14.7], [0.8, 13.8], [0.8, 12.9], [2.1, 13.2],
     [2.7, 14.2]]}
  - {kind: rubble, polygon: [[45.6, 15.4], [45.3, 14.5], [45.8, 13.7], [46.8, 13.6], [47.1, 14.3],
     [46.5, 15.2]]}
  - {kind: rubble, polygon: [[26, 10.8], [25.3, 11.1], [24, 10.3], [24.1, 9.6], [24.9, 9],
     [25.8, 9.7]]}
  - {kind: rubble, polygon: [[32.9, 22.7], [31.7, 22.6], [31, 21.9], [31.2, 20.9], [32, 20.8],
     [32.7, 21.6]]}
  - {kind: rubble, polygon: [[7.1, 5.7], [6.4, 6], [5, 5.3], [5, 4.1], [6.2, 4], [7.1, 4.7]]}
  - {kind: rubble, polygon: [[29.3, 11], [29.2, 10.3], [29.8, 9.3], [31.1, 9.4], [31.2, 10.1],
     [30.4, 11]]}
