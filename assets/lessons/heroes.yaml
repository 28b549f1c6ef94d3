number: 3
title: Heroes
summary: Might, Will and Fate, and a Heroic Move.
minutes: 4
opening: >-
  Heroes have three stores that warriors lack: Might, Will and Fate. The strip above shows what each
  has left, in gold, blue and green. Evil has Priority, and is about to pounce.
closing: Might bends the dice, Will steadies the nerve and Fate turns a blow. None of them comes back.
teaches: [heroic-action, courage, might, fate]
dice: [
  1, 2,  # Faramir's Courage is 1 short
  2, 4, 5, 5,  # so is his Duel; then he wounds
  2, 1, 6, 3,  # Madril loses his
  4, 5, 1,  # the Captain wounds with Might, and Fate saves
]

steps:
  - {asked: declare, until: heroic-action, model: faramir, offer: heroic-move,
     say: "Evil would move first. For 1 Might, Faramir can call a Heroic Move and go before them. His gold badge says that he has something to call."}
  - {asked: rally, turn: 1, offer: "no",
     say: "Faramir could call on friends nearby to move early with him. This time, let him go alone."}
  - {until: courage, model: faramir, target: spectre,
     say: "The Spectre causes Terror: whoever Charges it must first pass a Courage test."}
  - {asked: courage, offer: will,
     say: "The dice have fallen short. A warrior would freeze, but a Hero can spend Will to make up the difference."}
  - {turn: 1, say: "That is Faramir's move made. Evil goes next, for it has Priority."}
  - {turn: 1, side: evil, model: captain, target: madril,
     say: "The Orc Captain is a Hero too, with Might, Will and Fate of his own."}
  - {asked: might, until: might, offer: might,
     say: "This roll is not quite enough. Might can change a die after you have seen it."}
  - {asked: might, side: evil, turn: 1, offer: might,
     say: "Evil's Heroes have Might as well. The game offers it only when it would change the result."}
  - {asked: fate, until: fate,
     say: "The blow has struck home, but a Hero has one more hope."}
