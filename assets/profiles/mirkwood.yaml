# The Elves and spiders of Mirkwood.

mirkwood-spider:
  name: Mirkwood Spider
  short: Spider
  epithet: It hunts with fang and web
  emblem: spider
  alignment: evil
  keywords: [Spider, Mirkwood, Infantry, Warrior]
  move: 10
  fight: 2
  shoot: 5
  strength: 5
  defence: 3
  attacks: 2
  wounds: 2
  courage: 2
  base_mm: 60
  height: 1.0
  points: 20
  wargear: [natural-weapons]
  rules: [poisoned-fangs, swift-movement, terror, spider-webs]

mirkwood-captain:
  name: Mirkwood Captain
  short: Elf Captain
  epithet: Of Thranduil's halls
  emblem: elf-helmet
  alignment: good
  keywords: [Elf, Mirkwood, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 6
  shoot: 3
  strength: 4
  defence: 6
  attacks: 2
  wounds: 2
  courage: 6
  might: 2
  will: 1
  fate: 1
  base_mm: 25
  points: 75
  wargear: [heavy-armour, elven-made-glaive]
  rules: [woodland-creature]
  heroic_actions: [march]

mirkwood-elf:
  name: Mirkwood Elf
  short: Elf
  plural: Mirkwood Elves
  emblem: elf-ear
  alignment: good
  keywords: [Elf, Mirkwood, Infantry, Warrior]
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

mirkwood-ranger-captain:
  name: Mirkwood Ranger Captain
  short: Ranger Captain
  epithet: A warden of the forest paths
  emblem: woman-elf-face
  alignment: good
  keywords: [Elf, Mirkwood, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 6
  shoot: 3
  strength: 4
  defence: 4
  attacks: 2
  wounds: 2
  courage: 6
  might: 2
  will: 1
  fate: 1
  base_mm: 25
  points: 75
  wargear: [elf-bow, elven-made-dagger, elven-cloak]
  rules: [woodland-creature, knife-fighters]
  heroic_actions: [accuracy]

mirkwood-ranger:
  name: Mirkwood Ranger
  short: Ranger
  emblem: leaf
  alignment: good
  keywords: [Elf, Mirkwood, Infantry, Warrior]
  move: 6
  fight: 5
  shoot: 3
  strength: 3
  defence: 3
  attacks: 1
  wounds: 1
  courage: 5
  base_mm: 25
  points: 14
  wargear: [elf-bow, elven-made-dagger, elven-cloak]
  rules: [woodland-creature, knife-fighters]

giant-spider:
  name: Giant Spider
  epithet: Of the brood of Ungoliant
  emblem: spider
  alignment: evil
  keywords: [Spider, Mirkwood, Infantry, Warrior]
  move: 10
  fight: 4
  shoot: 6
  strength: 5
  defence: 3
  attacks: 2
  wounds: 2
  courage: 3
  base_mm: 40
  height: 0.9
  points: 20
  wargear: [natural-weapons]
  rules: [poisoned-fangs, swift-movement, terror]
