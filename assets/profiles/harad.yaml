# The Haradrim. Defence includes the armour listed here.

war-mumak-of-harad:
  name: War Mûmak of Harad
  plural: War Mûmakil of Harad
  short: Mûmak
  epithet: War Beast of Harad
  emblem: elephant
  alignment: evil
  keywords: [Mûmak, Monster, War Beast]
  move: 8
  fight: 4
  shoot: 5
  strength: 9
  defence: 7
  attacks: 3
  wounds: 10
  courage: 2
  base_mm: 140
  base_length_mm: 180
  height: 6
  points: 275
  wargear: [natural-weapons]
  rules: [terror, war-beast, {rule: trample, hits: 3, strength: 9}, awesome-presence]

# A structure: only its Defence and Wounds are ever used.
howdah:
  name: Howdah
  emblem: elephant
  alignment: evil
  keywords: [Structure]
  move: 0
  fight: 1
  shoot: 6
  strength: 1
  defence: 9
  attacks: 0
  wounds: 5
  courage: 1

haradrim-commander:
  name: Haradrim Commander
  short: Commander
  epithet: Driver of a Mûmak
  emblem: turban
  alignment: evil
  keywords: [Man, Haradrim, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 4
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
  wargear: [armour, war-spear]
  heroic_actions: [march]

haradrim-warrior:
  name: Haradrim Warrior
  short: Haradrim
  emblem: scimitar
  alignment: evil
  keywords: [Man, Haradrim, Infantry, Warrior]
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
  wargear: [armour, dagger]

mahud-beastmaster-chieftain:
  name: Mahûd Beastmaster Chieftain
  short: Beastmaster
  epithet: Of Far Harad
  emblem: turban
  alignment: evil
  keywords: [Man, Mahûd, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 4
  shoot: 3
  strength: 5
  defence: 5
  attacks: 2
  wounds: 2
  courage: 5
  might: 3
  will: 2
  fate: 2
  base_mm: 25
  points: 0
  wargear: [armour, dagger]
  heroic_actions: [march]
