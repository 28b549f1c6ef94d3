# A board in format 1. It must open in every later release, so never edit it.
format: 1
title: The Ford of Éothen
minutes: 10
emblem: waves
story: >-
  A Rider and his rabble have reached the ford first.
size: [14, 10]

profiles:
  old-king: {like: witch-king, short: the Old King, might: 2}
  ferryman:
    name: Ferryman
    epithet: Of the ford
    emblem: raft
    alignment: good
    keywords: [Man, Infantry, Hero]
    tier: minor
    move: 6
    fight: 3
    shoot: 4
    strength: 3
    defence: 4
    attacks: 1
    wounds: 2
    courage: 4
    might: 1
    will: 1
    fate: 1
    base_mm: 25
    height: 1.2
    points: 20
    wargear: [sword, {rule: bow, range: 18}]
    heroic_actions: [strike]

forces:
  good:
    name: Travellers
    models:
      - {id: frodo, profile: frodo-baggins}
      - {id: hob, profile: ferryman, name: Hob, wargear: [{rule: flaming-brand, throwable: true}]}
      - {id: ranger, profile: ranger-of-gondor, rules: [cave-dweller]}
    goals:
      - {text: Get Frodo across, escape: frodo}
      - {text: Keep Frodo alive, guard: frodo}
  hunters:
    alignment: evil
    seat: evil
    models:
      - {id: king, profile: old-king, wargear: [morgul-blade]}
      - {id: orc, profile: orc-warrior, count: 2}
    goals:
      - {text: Slay Frodo, slay: frodo}
      - {text: Hold the bank, hold: {rect: [6, 0, 9, 10]}}

deployment:
  - {models: frodo, at: [7, 3]}
  - {models: hob, within: 1, of: frodo}
  - {models: king, touching: stone}
  - {models: orc, zone: {rect: [3, 5.5, 9, 10]}, near: [[6, 6], [7.5, 6]]}

rules:
  - {rule: arrival, title: Help at hand, model: ranger, touching: stone, from_turn: 2, roll: 3,
     summoned_by: cry-of-the-nazgul}
  - {rule: cry-of-the-nazgul, force: hunters, penalty: 2}
  - {rule: exit, models: good, edge: east}
  - {rule: ferry, piece: punt, crew: [frodo, hob]}
  - {rule: fear-of-water, models: frodo}
  - {rule: barred-from-water, models: king}
  - {rule: call-of-the-ring, models: king, distance: 3}

victory:
  - {winner: hunters, slain: frodo, reason: Frodo is slain}
  - {winner: good, escaped: frodo, reason: Frodo is across}
  - {winner: good, slain: hunters, at_least: 3, reason: The hunt is broken}
  - {winner: draw, after_turn: 6, reason: Night falls}

look:
  ground: moor
  light: dusk
  mist: 0.1
  seed: 4
  hills: [{at: [2, 8], radius: 3}]
  lamps: [{kind: lantern, at: [8.5, 1]}]
  captions: [{text: The Éothen, note: Deep water, at: [10.5, 8]}]

terrain:
  - {kind: deep-water, id: river, name: The Éothen, rect: [9, 0, 12, 10]}
  - {kind: raft, id: punt, rect: [9, 1.5, 11, 4]}
  - {kind: rock, id: stone, circle: {at: [4, 7.5], radius: 0.5}}
  - {kind: hedge, line: {points: [[1, 5], [3.5, 4.8]], width: 0.5}, height: 0.8, in_the_way: 4}
  - {kind: wall, arc: {at: [2, 2], radius: 2, width: 0.4, bearings: [20, 100]}, tags: [old]}
  - {kind: rubble, polygon: [[0, 8], [1.5, 8.5], [1, 10], [0, 10]], going: difficult, cover: none}
