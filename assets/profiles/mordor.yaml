# Mordor, and the things that haunt its borders. Defence includes the armour listed here.

smeagol:
  name: Sméagol
  epithet: Sworn on the Precious
  emblem: fishbone
  alignment: good
  keywords: [Hobbit, Infantry, Hero]
  tier: independent
  move: 5
  fight: 4
  shoot: 4
  strength: 4
  defence: 4
  attacks: 2
  wounds: 2
  courage: 4
  might: 1
  will: 0
  fate: 1
  base_mm: 25
  height: 0.9
  points: 30
  wargear: [natural-weapons]
  rules: [cave-dweller, serve-the-master]

gollum:
  name: Gollum
  epithet: He wants it back
  emblem: fishbone
  alignment: evil
  keywords: [Hobbit, Infantry, Hero]
  tier: independent
  move: 5
  fight: 4
  shoot: 4
  strength: 4
  defence: 4
  attacks: 2
  wounds: 2
  courage: 4
  might: 1
  will: 0
  fate: 1
  base_mm: 25
  height: 0.9
  points: 35
  wargear: [natural-weapons]
  rules: [cave-dweller, the-precious, strangler]
  heroic_actions: [march]

dead-marsh-spectre:
  name: Dead Marsh Spectre
  short: Spectre
  emblem: candle-light
  alignment: evil
  keywords: [Spirit, Angmar, Infantry, Warrior]
  move: 6
  fight: 2
  shoot: 4
  strength: 3
  defence: 5
  attacks: 1
  wounds: 1
  courage: 6
  base_mm: 25
  points: 15
  wargear: [heavy-armour, sword]
  rules: [blades-of-the-dead, terror, a-fell-light-is-in-them]

orc-taskmaster:
  name: Orc Taskmaster
  short: the Taskmaster
  emblem: whip
  alignment: evil
  keywords: [Orc, Mordor, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 4
  shoot: 5
  strength: 4
  defence: 5
  attacks: 2
  wounds: 2
  courage: 3
  might: 1
  will: 1
  fate: 1
  base_mm: 25
  points: 50
  wargear: [armour, mace, whip]
  rules: [whip-of-the-masters]
  heroic_actions: [march]

shelob:
  name: Shelob
  epithet: The last child of Ungoliant
  emblem: spider
  alignment: evil
  keywords: [Spider, Mordor, Monster, Infantry, Hero]
  tier: independent
  move: 10
  fight: 7
  shoot: 6
  strength: 7
  defence: 7
  attacks: 1
  wounds: 6
  courage: 4
  might: 0
  will: 6
  fate: 0
  base_mm: 60
  points: 90
  wargear: [natural-weapons]
  rules: [monstrous-charge, survival-instinct, swift-movement, terror, venom, caught-in-a-web,
    lone-hunter]

shagrat:
  name: Shagrat, Captain of Cirith Ungol
  short: Shagrat
  epithet: Captain of Cirith Ungol
  emblem: horned-helm
  alignment: evil
  keywords: [Uruk-hai, Mordor, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 5
  shoot: 4
  strength: 5
  defence: 5
  attacks: 3
  wounds: 3
  courage: 4
  might: 3
  will: 3
  fate: 3
  base_mm: 25
  points: 100
  wargear: [armour, sword]
  rules: [blood-and-glory]
  heroic_actions: [strike, strength, challenge]

gorbag:
  name: Gorbag, Orc Captain
  short: Gorbag
  epithet: Of Minas Morgul
  emblem: curvy-knife
  alignment: evil
  keywords: [Orc, Mordor, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 4
  shoot: 5
  strength: 4
  defence: 5
  attacks: 2
  wounds: 2
  courage: 4
  might: 3
  will: 1
  fate: 1
  base_mm: 25
  points: 55
  wargear: [armour, sword]
  rules: [orcish-brawler]
  heroic_actions: [strike, strength]

mordor-uruk-hai:
  name: Mordor Uruk-hai
  plural: Mordor Uruk-hai
  short: Uruk
  emblem: spiked-armor
  alignment: evil
  keywords: [Uruk-hai, Mordor, Infantry, Warrior]
  move: 6
  fight: 4
  shoot: 4
  strength: 4
  defence: 4
  attacks: 1
  wounds: 1
  courage: 3
  base_mm: 25
  points: 8
  wargear: [armour, sword]

mordor-troll-chieftain:
  name: Mordor Troll Chieftain
  short: the Troll Chieftain
  emblem: troll
  alignment: evil
  keywords: [Troll, Mordor, Monster, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 7
  shoot: 5
  strength: 7
  defence: 8
  attacks: 3
  wounds: 3
  courage: 4
  might: 2
  will: 1
  fate: 1
  base_mm: 60
  height: 3.0
  points: 140
  wargear: [heavy-armour, sword]
  rules: [terror, {rule: throw-stones, range: 12, strength: 8}]
  heroic_actions: [strike, strength]

mouth-of-sauron:
  name: The Mouth of Sauron
  short: the Mouth of Sauron
  epithet: Lieutenant of the Dark Tower
  emblem: fangs
  alignment: evil
  keywords: [Man, Mordor, Infantry, Hero]
  tier: valour
  move: 6
  fight: 5
  shoot: 4
  strength: 4
  defence: 6
  attacks: 2
  wounds: 2
  courage: 5
  might: 2
  will: 4
  fate: 1
  base_mm: 25
  points: 70
  wargear: [heavy-armour, hand-and-a-half-sword]
  rules: [terror]
  heroic_actions: [march, channelling]
  powers:
    - {rule: drain-courage, range: 12, casting: 2}
    - {rule: transfix, range: 12, casting: 3}
    - {rule: instill-fear, range: 3, casting: 5}

morannon-orc-captain:
  name: Morannon Orc Captain
  short: Morannon Captain
  emblem: burning-eye
  alignment: evil
  keywords: [Orc, Mordor, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 4
  shoot: 5
  strength: 5
  defence: 6
  attacks: 2
  wounds: 2
  courage: 3
  might: 2
  will: 1
  fate: 1
  base_mm: 25
  points: 50
  wargear: [heavy-armour, sword]
  heroic_actions: [march]

morannon-orc:
  name: Morannon Orc
  emblem: orc-head
  alignment: evil
  keywords: [Orc, Mordor, Infantry, Warrior]
  move: 6
  fight: 3
  shoot: 5
  strength: 4
  defence: 5
  attacks: 1
  wounds: 1
  courage: 2
  base_mm: 25
  points: 7
  wargear: [heavy-armour, sword]

warg-rider:
  name: Warg Rider
  emblem: wolf-head
  alignment: evil
  keywords: [Orc, Mordor, Cavalry, Warrior]
  move: 6
  fight: 3
  shoot: 5
  strength: 3
  defence: 4
  attacks: 1
  wounds: 1
  courage: 2
  base_mm: 25
  points: 11
  mount: warg
  wargear: [armour, sword]

orc-tracker:
  name: Orc Tracker
  short: Tracker
  emblem: orc-head
  alignment: evil
  keywords: [Orc, Mordor, Infantry, Warrior]
  move: 6
  fight: 3
  shoot: 4
  strength: 3
  defence: 3
  attacks: 1
  wounds: 1
  courage: 2
  base_mm: 25
  points: 5
  wargear: [dagger, orc-bow]

mordor-troll:
  name: Mordor Troll
  short: Troll
  emblem: troll
  alignment: evil
  keywords: [Troll, Mordor, Monster, Infantry, Warrior]
  move: 6
  fight: 7
  shoot: 5
  strength: 7
  defence: 7
  attacks: 3
  wounds: 3
  courage: 4
  base_mm: 60
  height: 3.0
  points: 100
  wargear: [armour, hand-and-a-half-sword]
  rules: [terror, {rule: throw-stones, range: 12, strength: 8}]
