# The Dwarves of Khazad-dûm.

dwarf-captain:
  name: Dwarf Captain
  epithet: Of Durin's folk
  emblem: dwarf-helmet
  alignment: good
  keywords: [Dwarf, Khazad-dûm, Infantry, Hero]
  tier: fortitude
  move: 5
  fight: 5
  shoot: 4
  strength: 4
  defence: 7
  attacks: 2
  wounds: 2
  courage: 5
  might: 2
  will: 1
  fate: 1
  base_mm: 25
  height: 0.9
  points: 60
  wargear: [dwarf-armour, axe]
  heroic_actions: [march]

dwarf-warrior:
  name: Dwarf Warrior
  short: Dwarf
  emblem: dwarf-face
  alignment: good
  keywords: [Dwarf, Khazad-dûm, Infantry, Warrior]
  move: 5
  fight: 4
  shoot: 4
  strength: 3
  defence: 6
  attacks: 1
  wounds: 1
  courage: 4
  base_mm: 25
  height: 0.9
  points: 8
  wargear: [dwarf-armour, axe]

dwarf-ranger:
  name: Dwarf Ranger
  short: Ranger
  emblem: mountains
  alignment: good
  keywords: [Dwarf, Khazad-dûm, Infantry, Warrior]
  move: 5
  fight: 4
  shoot: 3
  strength: 3
  defence: 5
  attacks: 1
  wounds: 1
  courage: 4
  base_mm: 25
  height: 0.9
  points: 8
  wargear: [armour, axe]
  rules: [mountain-dweller]

khazad-guard:
  name: Khazâd Guard
  short: Guard
  emblem: battle-axe
  alignment: good
  keywords: [Dwarf, Khazad-dûm, Infantry, Warrior]
  move: 5
  fight: 4
  shoot: 4
  strength: 4
  defence: 7
  attacks: 1
  wounds: 1
  courage: 4
  base_mm: 25
  height: 0.9
  points: 11
  wargear: [heavy-dwarf-armour, two-handed-axe, axe]
  rules: [bodyguard]
