number: 5
title: The Ring
summary: Put it on, slip past, and feel its pull.
minutes: 3
opening: >-
  Frodo must reach the boat. An Orc bars the road, a Ringwraith is coming up behind, and a Hobbit is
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
     say: "Snaga's control zone has gone, for he cannot see Frodo. Walk straight through him."}
  - {side: evil, until: unseen, model: snaga, target: frodo,
     say: "Snaga heard something go by. He may try to Charge it, if he has the nerve."}
  - {side: evil, turn: 1, model: wraith, to: [7, 8],
     say: "A Ringwraith sees the wearer plainly, and could Charge him like anybody else. Close in."}
  - {side: evil, turn: 2, model: wraith, to: [12.6, 7.6],
     say: The Ringwraith is gaining on him.}
  - {model: frodo, offer: begin,
     say: "The Ring has a will of its own. Before each move, Frodo must roll to master it."}
  - {asked: guide, side: evil, model: frodo, to: [17.6, 6],
     say: "The Ring has taken hold, so Evil moves Frodo. Lead him off the road."}
  - {model: frodo, to: [21, 7.6],
     say: "Frodo is his own master for now. Run for the boat."}
