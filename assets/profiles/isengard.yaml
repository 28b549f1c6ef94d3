# The fighting Uruk-hai of Isengard.

uruk-hai-captain:
  name: Uruk-hai Captain
  short: Uruk Captain
  epithet: Of the White Hand
  emblem: hand
  alignment: evil
  keywords: [Uruk-hai, Isengard, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 5
  shoot: 4
  strength: 5
  defence: 6
  attacks: 2
  wounds: 2
  courage: 4
  might: 2
  will: 1
  fate: 1
  base_mm: 25
  points: 60
  wargear: [heavy-armour, sword]
  heroic_actions: [march]

uruk-hai-warrior:
  name: Uruk-hai Warrior
  short: Uruk
  emblem: hand
  alignment: evil
  keywords: [Uruk-hai, Isengard, Infantry, Warrior]
  move: 6
  fight: 4
  shoot: 4
  strength: 4
  defence: 5
  attacks: 1
  wounds: 1
  courage: 3
  base_mm: 25
  points: 9
  wargear: [heavy-armour, sword]

uruk-hai-berserker:
  name: Uruk-hai Berserker
  short: Berserker
  emblem: two-handed
  alignment: evil
  keywords: [Uruk-hai, Isengard, Infantry, Warrior]
  move: 6
  fight: 4
  shoot: 4
  strength: 4
  defence: 5
  attacks: 2
  wounds: 1
  courage: 7
  base_mm: 25
  points: 15
  wargear: [berserker-blade]
  rules: [oblivious-to-pain, impervious-to-bow-fire]
