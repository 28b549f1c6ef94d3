number: 2
title: Shooting
summary: Range, moving and shooting, and what is In The Way.
minutes: 3
opening: >-
  Three Rangers have sighted an Orc patrol. Shooting comes after both sides have moved, so where an
  archer stands is settled before he draws.
closing: Stand still to shoot well, and keep something between you and the enemy's bows.
teaches: [to-hit, move-and-shoot, in-the-way]
dice: [
  3, 5,  # a clear shot hits and wounds
  3,  # the same roll misses after a move
  5, 2,  # the wall stops a hit
  5, 2,  # Evil misses twice
]

steps:
  - until: move-and-shoot
    model: hirgon
    to: [4.8, 8.4]
    say: >-
      A bow reaches 24", and Hirgon is just out of range. An archer may use half his Move and still
      shoot, so take him no more than 3".
  - offer: finish
    turn: 1
    say: >-
      The other two are in range, and shoot best standing still. The game will check that you mean
      to leave them.

  - {turn: 1, side: evil, model: ufthak, to: [25.6, 5.2],
     say: "An Orc bow reaches only 18\". Take Ufthak up behind the wall, for cover."}
  - {turn: 1, side: evil, offer: finish,
     say: "Leave the others standing, so that they can shoot well. The game will check that you mean to."}

  - {asked: shoot, until: to-hit, model: derufin, offer: shoot, target: lagduf,
     first: Derufin has a clear shot.,
     say: "Enemies in range and in sight are ringed, and aiming at one shows the odds."}
  - {asked: shoot, until: move-and-shoot, model: hirgon, offer: shoot, target: snaga,
     say: "Hirgon is in range now, but he has moved. See what that does to his odds."}
  - {asked: shoot, until: in-the-way, model: ingold, offer: shoot, target: ufthak,
     say: "Ufthak is behind a wall. He can be seen, so he can be shot at, but the wall is In The Way."}

  - {asked: shoot, turn: 1, side: evil, model: ufthak, offer: shoot, target: ingold,
     say: "Now Evil shoots back. A wall that the archer is touching is not In The Way of his own shot."}
