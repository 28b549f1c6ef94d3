# The servants of the Enemy. Defence includes the armour listed here.

witch-king:
  name: The Witch-king of Angmar
  short: the Witch-king
  epithet: Lord of the Nazgûl
  emblem: crowned-skull
  alignment: evil
  keywords: [Spirit, Ringwraith, Mordor, Angmar, Infantry, Hero]
  tier: legend
  move: 6
  fight: 5
  shoot: 4
  strength: 4
  defence: 8
  attacks: 1
  wounds: 1
  courage: 6
  might: 0
  will: 10
  fate: 0
  base_mm: 25
  points: 70
  wargear: [heavy-armour, sword]
  rules: [harbinger-of-evil, terror, will-of-evil]
  heroic_actions: [resolve, channelling, strike, strength, challenge]
  powers:
    - {rule: drain-courage, range: 12, casting: 2}
    - {rule: transfix, range: 12, casting: 3}
    - {rule: compel, range: 12, casting: 4}
    - {rule: instill-fear, range: 3, casting: 4}
    - {rule: your-staff-is-broken, range: 12, casting: 4}
    - {rule: black-dart, range: 12, casting: 5}
    - {rule: sap-will, range: 12, casting: 5}

ringwraith:
  name: Ringwraith
  epithet: One of the Nine
  emblem: hood
  alignment: evil
  keywords: [Spirit, Ringwraith, Mordor, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 5
  shoot: 4
  strength: 4
  defence: 8
  attacks: 1
  wounds: 1
  courage: 6
  might: 0
  will: 7
  fate: 0
  base_mm: 25
  points: 55
  wargear: [heavy-armour, sword]
  rules: [harbinger-of-evil, terror, will-of-evil, one-of-nine]
  heroic_actions: [march, channelling]
  powers:
    - {rule: drain-courage, range: 12, casting: 2}
    - {rule: transfix, range: 12, casting: 3}
    - {rule: compel, range: 12, casting: 4}
    - {rule: black-dart, range: 12, casting: 5}
    - {rule: instill-fear, range: 3, casting: 5}
    - {rule: sap-will, range: 12, casting: 5}

orc-captain:
  name: Orc Captain
  emblem: orc-head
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
  might: 2
  will: 1
  fate: 1
  base_mm: 25
  points: 40
  wargear: [armour, sword]
  heroic_actions: [march]

orc-warrior:
  name: Orc Warrior
  emblem: orc-head
  alignment: evil
  keywords: [Orc, Mordor, Infantry, Warrior]
  move: 6
  fight: 3
  shoot: 5
  strength: 3
  defence: 4
  attacks: 1
  wounds: 1
  courage: 2
  base_mm: 25
  points: 5
  wargear: [armour, sword]

moria-goblin-captain:
  name: Moria Goblin Captain
  short: Goblin Captain
  emblem: goblin-head
  alignment: evil
  keywords: [Goblin, Moria, Infantry, Hero]
  tier: fortitude
  move: 5
  fight: 3
  shoot: 5
  strength: 4
  defence: 5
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
  rules: [cave-dweller]
  heroic_actions: [march]

moria-goblin-warrior:
  name: Moria Goblin Warrior
  short: Goblin
  emblem: goblin-head
  alignment: evil
  keywords: [Goblin, Moria, Infantry, Warrior]
  move: 5
  fight: 2
  shoot: 5
  strength: 3
  defence: 4
  attacks: 1
  wounds: 1
  courage: 2
  base_mm: 25
  height: 0.9
  points: 4
  wargear: [armour, sword]
  rules: [cave-dweller]

uruk-hai-scout-captain:
  name: Uruk-hai Scout Captain
  short: Uruk Captain
  emblem: hand
  alignment: evil
  keywords: [Uruk-hai, Isengard, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 5
  shoot: 4
  strength: 5
  defence: 5
  attacks: 2
  wounds: 2
  courage: 4
  might: 2
  will: 1
  fate: 1
  base_mm: 25
  points: 55
  wargear: [armour, sword]
  heroic_actions: [march]

uruk-hai-scout:
  name: Uruk-hai Scout
  short: Uruk
  emblem: hand
  alignment: evil
  keywords: [Uruk-hai, Isengard, Infantry, Warrior]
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

wild-warg:
  name: Wild Warg
  short: Warg
  emblem: wolf-head
  alignment: evil
  keywords: [Warg, Infantry, Warrior]
  move: 10
  fight: 3
  shoot: 5
  strength: 4
  defence: 4
  attacks: 1
  wounds: 1
  courage: 2
  base_mm: 40
  height: 1.0
  points: 7
  wargear: [natural-weapons]

barrow-wight:
  name: Barrow-wight
  short: Wight
  epithet: A cold thing of the downs
  emblem: haunting
  alignment: evil
  keywords: [Spirit, Angmar, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 3
  shoot: 4
  strength: 3
  defence: 7
  attacks: 1
  wounds: 2
  courage: 6
  might: 0
  will: 5
  fate: 0
  base_mm: 25
  height: 1.2
  points: 50
  wargear: [heavy-armour, sword]
  rules: [blades-of-the-dead, terror]
  powers:
    - {rule: paralyse, range: 6, casting: 4}

old-forest-tree:
  name: Old Forest Tree
  short: Tree
  epithet: Old, awake and unfriendly
  emblem: willow-tree
  alignment: evil
  keywords: [Tree, Infantry, Warrior]
  move: 6
  fight: 2
  shoot: 5
  strength: 3
  defence: 3
  attacks: 1
  wounds: 1
  courage: 2
  base_mm: 40
  height: 3.0
  wargear: [natural-weapons]
