number: 5
title: The Ring
summary: Put it on, slip past, and feel its pull.
minutes: 3
opening: >-
  Frodo must reach the boat. An Orc archer watches the road, a Ringwraith is coming up behind, and a Hobbit is
  no match for either. But he has the Ring.
closing: The Ring hides Frodo from all but his worst enemies, and one move in three is not his own.
teaches: [ring, unseen, pull]
to_the_end: true
dice: [
  1, 2,  # Snaga's nerve fails
  4, 2, 2, 2, 2,  # Good keeps Priority, the Ring takes hold, and Snaga fails again
  5, 1, 5,  # Frodo goes first, and masters it
]

steps:
  - {until: ring, model: frodo, offer: ring,
     say: "Frodo can put on the Ring at any point in his move."}
  - {turn: 1, model: frodo, to: [16.3, 7.5],
     say: "Snaga cannot see Frodo now, so his bow is useless. Walk right past him, down the road."}
  - {side: evil, until: unseen, model: snaga, target: frodo,
     say: "Snaga heard something go by. He may try to Charge it, if he has the nerve."}
  - {side: evil, turn: 1, model: wraith, to: [7, 8],
     say: "A Ringwraith sees the wearer plainly, and could Charge him like anybody else. Close in."}
  - {side: evil, turn: 2, model: wraith, to: [12.6, 7.6],
     say: The Ringwraith is gaining on him.}
  - {side: evil, turn: 2, model: snaga, target: frodo,
     say: "Snaga may try again each turn. The further off Frodo is, the harder he is to find."}
  - {asked: guide, side: evil, model: frodo, to: [18, 5.6],
     say: "The Ring has taken hold, so Evil moves Frodo. Lead him off the road."}
  - {model: frodo, to: [21, 7.6],
     say: "Frodo is his own master for now. Run for the boat."}
