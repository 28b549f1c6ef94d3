# The Men of Lake-town.

lake-town-guard-captain:
  name: Lake-town Guard Captain
  short: Guard Captain
  epithet: In the Master's pay
  emblem: anchor
  alignment: good
  keywords: [Man, Lake-town, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 4
  shoot: 4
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

lake-town-guard:
  name: Lake-town Guard
  short: Guard
  emblem: spear
  alignment: good
  keywords: [Man, Lake-town, Infantry, Warrior]
  move: 6
  fight: 3
  shoot: 4
  strength: 3
  defence: 4
  attacks: 1
  wounds: 1
  courage: 2
  base_mm: 25
  points: 5
  wargear: [armour, sword]

lake-town-militia-captain:
  name: Lake-town Militia Captain
  short: Militia Captain
  epithet: "A bargeman, when there is peace"
  emblem: anchor
  alignment: good
  keywords: [Man, Lake-town, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 3
  shoot: 4
  strength: 4
  defence: 5
  attacks: 2
  wounds: 2
  courage: 4
  might: 2
  will: 1
  fate: 1
  base_mm: 25
  points: 40
  wargear: [armour, pick, spear]
  heroic_actions: [march]

lake-town-militia:
  name: Lake-town Militia
  short: Militiaman
  plural: Lake-town Militia
  emblem: fishing-net
  alignment: good
  keywords: [Man, Lake-town, Infantry, Warrior]
  move: 6
  fight: 2
  shoot: 4
  strength: 3
  defence: 4
  attacks: 1
  wounds: 1
  courage: 3
  base_mm: 25
  points: 5
  wargear: [armour, sword]
  rules: [men-of-esgaroth]
