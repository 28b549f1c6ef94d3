number: 4
title: Magic
summary: Cast a spell with Will, and resist one.
minutes: 3
opening: >-
  Gandalf meets a Ringwraith on the downs. Spells are cast during the caster's move, one a turn, at
  a target in range and in sight. They are paid for in Will.
closing: Will both casts and resists, so each spell leaves its caster a little less safe.
teaches: [cast, resist]
dice: [
  2, 5, 3, 5,  # the blast is cast, throws Snaga 3", and wounds
  5, 3, 2, 6,  # the dart is cast, and resisted
]

steps:
  - {until: cast, model: gandalf, offer: "cast:gandalf:sorcerous-blast", target: snaga,
     say: "A caster's spells appear above the prompt when he is selected. Snaga has no Will, so he cannot resist."}
  - {asked: cast, until: cast, offer: will, number: 2,
     say: "Each point of Will buys a die, and one die must reach the casting value. Gandalf's staff gives him a point free each turn."}
  - {turn: 1, offer: finish,
     say: "A caster may still move after his spell. For now, let Gandalf stand his ground."}
  - {side: evil, until: resist, model: wraith, offer: "cast:wraith:black-dart", target: gandalf,
     say: "Now the Ringwraith answers. Black Dart is hard to cast, but it strikes with terrible Strength."}
  - {asked: cast, side: evil, until: resist, offer: will, number: 2,
     say: "More dice make a spell surer. But a Ringwraith lives on its Will, and is gone when that runs out."}
  - {asked: resist, until: resist, offer: will, number: 2,
     say: "A target with Will can resist. Each point buys a die, and one of them must match the caster's best."}
  - {turn: 1, side: evil, offer: finish,
     say: "One spell a turn is all that a caster gets."}
