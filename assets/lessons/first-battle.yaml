number: 1
title: Your first battle
summary: Move, Charge and fight, in a small battle from start to finish.
minutes: 10
opening: >-
  Orcs are coming over the brook to burn the farm. Good has the four blue models, and Evil the four
  red ones. The first side to slay three enemies wins.
closing: >-
  That is the heart of the game: Priority, Move, Fight, and round again. Every battle of the Quest is
  built on it.
teaches: [move, priority, charge, duel, back-away, to-wound]
to_the_end: true
seed: 5
dice: [
  5, 2,  # Good keeps Priority
  3, 5, 2, 2, 5,  # two win against one, and the second blow wounds
  4, 4, 3,  # a Duel goes to the better Fight value
  3, 2, 6, 1, 4,  # Evil draws level
  6, 3,  # Good has Priority again
]

steps:
  - turn: 1
    model: ceorl
    to: [12.4, 8]
    first: Good goes first. Models move one at a time, in any order.
    say: The pale area shows all the ground that Ceorl can reach.
  - turn: 1
    model: hild
    to: [12.4, 10.2]
    first: Each of these models can go 6" a turn.
    say: As you aim, the tag at the end of the path counts the inches before you commit to them.
  - turn: 1
    model: baldor
    to: [11, 6]
    first: Brambles, woods and water are difficult ground, where each inch costs two.
    say: See how the brambles dent Baldor's pale area. The game finds the cheapest way round.
  - turn: 1
    model: wulf
    to: [10.8, 9]
    say: Bring up Wulf behind the others. If a move ever goes wrong, Undo takes it back.
  - turn: 1
    say: >-
      The Orcs are too far off to reach this turn, so now let them move. Nobody here has a bow, and
      the Shoot phase will pass by itself.

  - {turn: 1, side: evil, model: snaga, to: [16.6, 8.2],
     say: "Now Evil moves, in the same way. The ford is firm ground, so Snaga crosses at full speed."}
  - {turn: 1, side: evil, model: lagduf, to: [17.6, 10.4],
     first: Lagduf has no ford in front of him.,
     say: "The brook is difficult ground, so Lagduf's pale area falls short beyond it."}
  - {turn: 1, side: evil, model: muzgash, to: [17.4, 6.2],
     say: Keep the Orcs close enough to help each other.}
  - {turn: 1, side: evil, model: radbug, to: [18.2, 8],
     say: Radbug follows by the road. He can join whichever Fight needs him.}
  - {turn: 1, side: evil,
     say: "Nobody is touching an enemy, so that will be the end of the turn."}

  - until: charge
    model: ceorl
    target: snaga
    first: The Orcs are within reach now, and Ceorl is the one to begin.
    say: >-
      The hatched ring round each enemy is its control zone. The only way in is to Charge: to move
      right up until the two models touch.
  - turn: 2
    model: wulf
    target: snaga
    say: >-
      Numbers win Fights. Two models against Snaga will roll two dice to his one.
  - turn: 2
    model: hild
    target: lagduf
    say: >-
      A Charge also pins an enemy where it stands. Aim at one, and you are shown the odds of the
      Fight before you commit.
  - turn: 2
    model: baldor
    to: [13.4, 5.8]
    first: Nobody has to Charge. Bring Baldor up to guard the flank.
    say: Aim at the spot before you go, and red dashes show who could Charge him there.
  - turn: 2
    say: The Fights are not fought until both sides have moved.

  - {turn: 2, side: evil, model: muzgash, target: baldor,
     say: "Snaga and Lagduf are pinned, but the others are free. To Charge, move one right up to an enemy."}
  - {turn: 2, side: evil, model: radbug, target: baldor,
     say: "Two against one means two dice against one, and two blows if they win."}
  - {turn: 2, side: evil, say: "Both sides have moved, so the Fights come next."}
