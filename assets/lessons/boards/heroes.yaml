format: 1
title: A Stand in the Ruins
emblem: fist
story: Faramir and Madril are caught at dusk in a fallen city, by an Orc Captain and something worse.
size: [26, 15]

profiles:
  shade: {like: dead-marsh-spectre, rules: [terror]}

forces:
  good:
    models:
      - {id: faramir, profile: faramir, without: [his-lords-will]}
      - {id: madril, profile: madril, without: [bow]}
    goals:
      - {text: Slay the Spectre and the Captain, slay: evil}
  evil:
    models:
      - {id: spectre, profile: shade}
      - {id: captain, profile: orc-captain}
    goals:
      - {text: Slay both Heroes, slay: good}

deployment:
  - {models: [faramir, madril], each_at: [[9.6, 9.4], [10.4, 5.4]]}
  - {models: [spectre, captain], each_at: [[14.8, 9.6], [15.8, 5.6]]}

rules:
  - {rule: first-priority, force: evil}
  - {rule: ban, title: Plain blows, models: [good, evil], special_strikes: true}

victory:
  - {winner: good, slain: evil, reason: The ruins are cleared}
  - {winner: evil, slain: good, reason: The captains of Gondor have fallen}
  - {winner: draw, after_turn: 6, reason: Both sides draw off}

look:
  ground: city
  light: dusk
  mist: 0.15
  seed: 4
  lamps:
    - {kind: cresset, at: [7.4, 7.4]}
    - {kind: wisp, at: [17.4, 10.4]}
    - {kind: smoulder, at: [20.6, 4.6]}
  patches:
    - {kind: mosaic, at: [12.8, 7.5], radius: 3}
    - {kind: stones, at: [19, 7.6], radius: 1.6}
    - {kind: puddles, at: [5, 6], radius: 1.6}

terrain:
  - {kind: street, tags: [flagged], rect: [0, 5.6, 26, 9.4]}
  - {kind: hall-floor, rect: [7, 3.2, 18.6, 11.8]}
  - {kind: ruined-wall, line: {width: 0.6, points: [[7, 10], [7, 11.8], [11, 11.8]]}}
  - {kind: ruined-wall, line: {width: 0.6, points: [[14.6, 11.8], [18.6, 11.8], [18.6, 10.4]]}}
  - {kind: ruined-wall, line: {width: 0.6, points: [[7, 4.8], [7, 3.2], [10, 3.2]]}}
  - {kind: ruined-wall, line: {width: 0.6, points: [[13, 3.2], [18.6, 3.2], [18.6, 4.6]]}}
  - {kind: statue, circle: {at: [22, 10.8], radius: 0.9}}
  - {kind: pillar, circle: {at: [4.4, 10], radius: 0.5}}
  - {kind: pillar, circle: {at: [4.4, 5], radius: 0.5}}
  - {kind: rubble, polygon: [[11.2, 12], [14.4, 12], [14.8, 13.8], [12.6, 14.4], [10.8, 13.6]]}
  - {kind: rubble, polygon: [[20, 2], [23.6, 1.4], [24.6, 3.6], [22.4, 5], [20.2, 4.2]]}
  - {kind: tree, circle: {at: [1.8, 12.4], radius: 0.3}}
  - {kind: tree, circle: {at: [2.2, 2.2], radius: 0.3}}
  - {kind: tree, circle: {at: [24.6, 13.4], radius: 0.3}}
