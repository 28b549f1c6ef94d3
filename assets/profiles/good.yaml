# The Free Peoples. Defence includes the armour listed here.

frodo-baggins:
  name: Frodo Baggins
  short: Frodo
  epithet: The Ringbearer
  emblem: ring
  alignment: good
  keywords: [Hobbit, Fellowship, Infantry, Hero]
  tier: fortitude
  move: 4
  fight: 3
  shoot: 3
  strength: 2
  defence: 3
  attacks: 1
  wounds: 2
  courage: 6
  might: 2
  will: 3
  fate: 3
  base_mm: 25
  height: 0.9
  points: 60
  wargear: [dagger, the-one-ring]
  rules: [resistant-to-magic, {rule: throw-stones, range: 8, strength: 1}]
  heroic_actions: [defence]

samwise-gamgee:
  name: Samwise Gamgee
  short: Sam
  epithet: The faithful gardener
  emblem: cooking-pot
  alignment: good
  keywords: [Hobbit, Fellowship, Infantry, Hero]
  tier: fortitude
  move: 4
  fight: 3
  shoot: 3
  strength: 2
  defence: 3
  attacks: 1
  wounds: 2
  courage: 6
  might: 2
  will: 2
  fate: 2
  base_mm: 25
  height: 0.9
  points: 40
  wargear: [dagger]
  rules: [resistant-to-magic, {rule: throw-stones, range: 8, strength: 1}, longshanks]
  heroic_actions: [strike, strength]

meriadoc-brandybuck:
  name: Meriadoc Brandybuck
  short: Merry
  epithet: Of Brandy Hall
  emblem: shiny-apple
  alignment: good
  keywords: [Hobbit, Fellowship, Infantry, Hero]
  tier: minor
  move: 4
  fight: 3
  shoot: 3
  strength: 2
  defence: 3
  attacks: 1
  wounds: 1
  courage: 4
  might: 0
  will: 0
  fate: 1
  base_mm: 25
  height: 0.9
  points: 10
  wargear: [dagger]
  rules: [resistant-to-magic, {rule: throw-stones, range: 8, strength: 1}, for-the-shire]

peregrin-took:
  name: Peregrin Took
  short: Pippin
  epithet: Of the Great Smials
  emblem: smoking-pipe
  alignment: good
  keywords: [Hobbit, Fellowship, Infantry, Hero]
  tier: minor
  move: 4
  fight: 3
  shoot: 3
  strength: 2
  defence: 3
  attacks: 1
  wounds: 1
  courage: 4
  might: 0
  will: 0
  fate: 1
  base_mm: 25
  height: 0.9
  points: 10
  wargear: [dagger]
  rules: [resistant-to-magic, {rule: throw-stones, range: 8, strength: 1}, for-the-shire]

aragorn-strider:
  name: Aragorn – Strider
  short: Aragorn
  epithet: Ranger of the North
  emblem: broadsword
  alignment: good
  keywords: [Man, Fellowship, Infantry, Hero]
  tier: valour
  move: 6
  fight: 6
  shoot: 3
  strength: 4
  defence: 5
  attacks: 3
  wounds: 3
  courage: 6
  might: 3
  will: 3
  fate: 3
  base_mm: 25
  points: 160
  wargear: [sword]
  rules: [horse-lord, mighty-hero]
  heroic_actions: [resolve, march, accuracy, strike, strength, defence, challenge]

warrior-of-rohan:
  name: Warrior of Rohan
  emblem: horse-head
  alignment: good
  keywords: [Man, Rohan, Infantry, Warrior]
  move: 6
  fight: 3
  shoot: 4
  strength: 3
  defence: 4
  attacks: 1
  wounds: 1
  courage: 3
  base_mm: 25
  points: 6
  wargear: [armour, sword]

ranger-of-gondor:
  name: Ranger of Gondor
  emblem: archer
  alignment: good
  keywords: [Man, Gondor, Infantry, Warrior]
  move: 6
  fight: 4
  shoot: 3
  strength: 3
  defence: 4
  attacks: 1
  wounds: 1
  courage: 3
  base_mm: 25
  points: 8
  wargear: [armour, sword, bow]

galadhrim-warrior:
  name: Galadhrim Warrior
  short: Galadhrim
  emblem: elf-ear
  alignment: good
  keywords: [Elf, Lórien, Infantry, Warrior]
  move: 6
  fight: 5
  shoot: 3
  strength: 3
  defence: 5
  attacks: 1
  wounds: 1
  courage: 5
  base_mm: 25
  points: 9
  wargear: [heavy-armour, elven-made-hand-and-a-half-sword]
  rules: [woodland-creature]
