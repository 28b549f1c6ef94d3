# The folk of the Shire, Bree, the Old Forest and Rivendell.

farmer-maggot:
  name: Farmer Maggot
  short: Maggot
  epithet: Of Bamfurlong, in the Marish
  emblem: scythe
  alignment: good
  keywords: [Hobbit, Infantry, Hero]
  tier: fortitude
  move: 4
  fight: 3
  shoot: 3
  strength: 3
  defence: 3
  attacks: 2
  wounds: 2
  courage: 5
  might: 1
  will: 2
  fate: 2
  base_mm: 25
  height: 0.9
  points: 45
  wargear: [two-handed-pick]
  rules: [resistant-to-magic, {rule: throw-stones, range: 8, strength: 1}, maggots-hounds]

grip:
  name: Grip
  epithet: One of Maggot's dogs
  emblem: sitting-dog
  alignment: good
  keywords: [Dog, Infantry, Warrior]
  move: 8
  fight: 3
  shoot: 4
  strength: 3
  defence: 3
  attacks: 1
  wounds: 1
  courage: 3
  base_mm: 25
  height: 0.8
  points: 0
  wargear: [natural-weapons]
  rules: [maggots-hounds]

fang:
  name: Fang
  epithet: One of Maggot's dogs
  emblem: sitting-dog
  alignment: good
  keywords: [Dog, Infantry, Warrior]
  move: 8
  fight: 3
  shoot: 4
  strength: 3
  defence: 3
  attacks: 1
  wounds: 1
  courage: 3
  base_mm: 25
  height: 0.8
  points: 0
  wargear: [natural-weapons]
  rules: [maggots-hounds]

wolf:
  name: Wolf
  epithet: One of Maggot's dogs
  emblem: sitting-dog
  alignment: good
  keywords: [Dog, Infantry, Warrior]
  move: 8
  fight: 3
  shoot: 4
  strength: 3
  defence: 3
  attacks: 1
  wounds: 1
  courage: 3
  base_mm: 25
  height: 0.8
  points: 0
  wargear: [natural-weapons]
  rules: [maggots-hounds]

gildor-inglorion:
  name: Gildor Inglorion
  short: Gildor
  epithet: Of the house of Finrod
  emblem: elf-helmet
  alignment: good
  keywords: [Elf, Rivendell, Infantry, Hero]
  tier: fortitude
  move: 8
  fight: 6
  shoot: 3
  strength: 4
  defence: 4
  attacks: 2
  wounds: 2
  courage: 6
  might: 1
  will: 4
  fate: 1
  base_mm: 25
  height: 1.2
  points: 70
  wargear: [elven-made-sword, elven-cloak]
  rules: [terror, woodland-creature]
  powers:
    - {rule: immobilise, range: 12, casting: 3}
  heroic_actions: [channelling, resolve, march, defence]

# Tom and Goldberry are beyond measuring. Nothing reads their figures but Move and Will.
tom-bombadil:
  name: Tom Bombadil
  short: Tom
  epithet: Eldest, and Master of wood and hill
  emblem: feather
  alignment: good
  keywords: [Spirit, Infantry, Hero]
  tier: independent
  unrated: true
  move: 6
  fight: 1
  shoot: 6
  strength: 1
  defence: 10
  attacks: 1
  wounds: 1
  courage: 10
  will: 15
  base_mm: 25
  height: 1.2
  points: 160
  wargear: [unarmed]
  rules: [tom-is-master, merry-dol]
  powers:
    - {rule: refreshing-song, range: 3, casting: 2}
    - {rule: banishment, range: 6, casting: 3}

goldberry:
  name: Goldberry
  epithet: Daughter of the River
  emblem: lotus-flower
  alignment: good
  keywords: [Spirit, Infantry, Hero]
  tier: independent
  unrated: true
  move: 6
  fight: 1
  shoot: 6
  strength: 1
  defence: 10
  attacks: 1
  wounds: 1
  courage: 10
  will: 10
  base_mm: 25
  height: 1.2
  points: 140
  wargear: [unarmed]
  rules: [river-daughter, merry-dol, goldberry-is-waiting]
  powers:
    - {rule: refreshing-song, range: 3, casting: 2}

barliman-butterbur:
  name: Barliman Butterbur
  short: Barliman
  epithet: Landlord of the Prancing Pony
  emblem: beer-stein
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
  will: 3
  fate: 2
  base_mm: 25
  height: 1.2
  points: 40
  wargear: [club]
  rules: [at-your-service, barlimans-pony]
  heroic_actions: [resolve, defence]

harry-goatleaf:
  name: Harry Goatleaf
  short: Harry
  epithet: Keeper of the West-gate
  emblem: old-lantern
  alignment: good
  keywords: [Man, Ruffian, Infantry, Hero]
  tier: minor
  move: 6
  fight: 3
  shoot: 4
  strength: 3
  defence: 3
  attacks: 1
  wounds: 2
  courage: 3
  might: 1
  will: 3
  fate: 1
  base_mm: 25
  height: 1.2
  points: 40
  wargear: [dagger, lantern]
  rules: [gatekeeper]

arwen-undomiel:
  name: Arwen Undómiel
  short: Arwen
  epithet: The Evenstar
  emblem: woman-elf-face
  alignment: good
  keywords: [Elf, Rivendell, Infantry, Hero]
  tier: minor
  move: 6
  fight: 6
  shoot: 3
  strength: 3
  defence: 3
  attacks: 1
  wounds: 2
  courage: 6
  might: 1
  will: 4
  fate: 1
  base_mm: 25
  height: 1.2
  points: 60
  wargear: [elven-made-sword]
  rules: [expert-rider, woodland-creature]
  powers:
    - {rule: wrath-of-bruinen, casting: 4}
  heroic_actions: [resolve, channelling, defence]

glorfindel:
  name: Glorfindel
  epithet: Lord of the West
  emblem: elf-helmet
  alignment: good
  keywords: [Elf, Rivendell, Infantry, Hero]
  tier: valour
  move: 6
  fight: 7
  shoot: 3
  strength: 4
  defence: 5
  attacks: 3
  wounds: 3
  courage: 7
  might: 3
  will: 3
  fate: 3
  base_mm: 25
  height: 1.2
  points: 145
  wargear: [elven-made-hand-and-a-half-sword]
  rules: [expert-rider, horse-lord, terror, woodland-creature, lord-of-the-west,
          unbending-resolve]
  heroic_actions: [resolve, strike, strength, challenge]
