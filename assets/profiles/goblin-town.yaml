# The Goblins of the Misty Mountains.

goblin-king:
  name: The Goblin King
  short: Goblin King
  epithet: Master of the High Pass
  emblem: crown
  alignment: evil
  keywords: [Goblin, Monster, Infantry, Hero]
  tier: legend
  move: 6
  fight: 6
  shoot: 5
  strength: 5
  defence: 5
  attacks: 3
  wounds: 3
  courage: 3
  might: 3
  will: 2
  fate: 1
  base_mm: 40
  height: 2.4
  points: 130
  wargear: [two-handed-pick]
  rules:
    - burly
    - cave-dweller
    - resistant-to-magic
    - terror
    - relentless-advance
    - goblin-projectile
    - blubbery-mass
  heroic_actions: [strike, strength, challenge]

goblin-captain:
  name: Goblin Captain
  epithet: Of Goblin-town
  emblem: goblin-head
  alignment: evil
  keywords: [Goblin, Infantry, Hero]
  tier: fortitude
  move: 5
  fight: 3
  shoot: 5
  strength: 4
  defence: 4
  attacks: 2
  wounds: 2
  courage: 3
  might: 2
  will: 1
  fate: 1
  base_mm: 25
  height: 0.9
  points: 35
  wargear: [armour, sword]
  rules: [cave-dweller, chittering-hordes]
  heroic_actions: [march]

goblin-warrior:
  name: Goblin Warrior
  short: Goblin
  emblem: goblin-head
  alignment: evil
  keywords: [Goblin, Infantry, Warrior]
  move: 5
  fight: 2
  shoot: 5
  strength: 3
  defence: 3
  attacks: 1
  wounds: 1
  courage: 2
  base_mm: 25
  height: 0.9
  points: 4
  wargear: [sword]
  rules: [cave-dweller, chittering-hordes]
