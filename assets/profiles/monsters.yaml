# What the Fellowship meets between Hollin and the Great River.

wild-warg-chieftain:
  name: Wild Warg Chieftain
  short: Warg Chieftain
  emblem: wolf-howl
  alignment: evil
  keywords: [Warg, Infantry, Hero]
  tier: fortitude
  move: 10
  fight: 5
  shoot: 5
  strength: 6
  defence: 5
  attacks: 3
  wounds: 3
  courage: 4
  might: 2
  will: 2
  fate: 1
  base_mm: 40
  height: 1.0
  points: 80
  wargear: [natural-weapons]
  rules: [terror, packlord]
  heroic_actions: [march, strength]

watcher-in-the-water:
  name: The Watcher in the Water
  short: the Watcher
  epithet: Many arms, one hunger
  emblem: giant-squid
  alignment: evil
  keywords: [Kraken, Monster, Infantry, Hero]
  tier: independent
  move: 4
  fight: 6
  shoot: 3
  strength: 6
  defence: 6
  attacks: 6
  wounds: 6
  courage: 3
  might: 1
  will: 5
  fate: 1
  base_mm: 130
  height: 3.0
  points: 200
  wargear: [natural-weapons]
  rules: [harbinger-of-evil, resistant-to-magic, terror, from-the-deep, many-tentacles, tentacles,
          water-dweller, dragged-to-the-depths]
  heroic_actions: [strength]

cave-troll:
  name: Cave Troll
  emblem: troll
  alignment: evil
  keywords: [Troll, Monster, Infantry, Warrior]
  move: 6
  fight: 6
  shoot: 5
  strength: 6
  defence: 6
  attacks: 3
  wounds: 3
  courage: 3
  base_mm: 40
  height: 2.4
  points: 75
  wargear: [spear]
  rules: [burly, terror, {rule: throw-stones, range: 12, strength: 8}]

balrog:
  name: The Balrog
  short: the Balrog
  epithet: Durin's Bane
  emblem: balrog
  alignment: evil
  keywords: [Spirit, Monster, Infantry, Hero]
  tier: legend
  move: 6
  fight: 10
  shoot: 3
  strength: 9
  defence: 9
  attacks: 4
  wounds: 10
  courage: 7
  might: 0
  will: 10
  fate: 0
  base_mm: 60
  height: 5.0
  points: 350
  wargear: [giant-flaming-sword, fiery-lash]
  rules: [ancient-evil, fearless, resistant-to-magic, terror, goblin-mastery, flame-of-udun,
          demon-of-the-ancient-world]

lurtz:
  name: Lurtz
  epithet: Saruman's hunter
  emblem: lurtz
  alignment: evil
  keywords: [Uruk-hai, Isengard, Infantry, Hero]
  tier: valour
  move: 6
  fight: 5
  shoot: 3
  strength: 5
  defence: 6
  attacks: 3
  wounds: 3
  courage: 5
  might: 3
  will: 1
  fate: 1
  base_mm: 25
  points: 90
  wargear: [armour, sword, uruk-hai-bow]
  rules: [find-the-halflings]
  heroic_actions: [march, strike, strength, challenge]
