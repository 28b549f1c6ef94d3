# The rest of the Fellowship, and the Elves of Lórien. Defence includes the armour listed here.

gandalf-the-grey:
  name: Gandalf the Grey
  short: Gandalf
  epithet: The Grey Pilgrim
  emblem: wizard-staff
  alignment: good
  keywords: [Wizard, Fellowship, Infantry, Hero]
  tier: legend
  move: 6
  fight: 5
  shoot: 4
  strength: 4
  defence: 5
  attacks: 1
  wounds: 3
  courage: 7
  might: 3
  will: 6
  fate: 3
  base_mm: 25
  points: 170
  wargear: [staff-of-power, glamdring, narya]
  powers:
    - {rule: blinding-light, casting: 2}
    - {rule: terrifying-aura, casting: 2}
    - {rule: immobilise, range: 12, casting: 3}
    - {rule: command, range: 12, casting: 4}
    - {rule: protection-of-the-valar, range: 3, casting: 4}
    - {rule: strengthen-will, range: 12, casting: 4}
    - {rule: collapse-rocks, range: 6, casting: 5}
    - {rule: sorcerous-blast, range: 12, casting: 5}
  heroic_actions: [resolve, channelling, strike]

legolas-greenleaf:
  name: Legolas Greenleaf
  short: Legolas
  epithet: Prince of Mirkwood
  emblem: high-shot
  alignment: good
  keywords: [Elf, Mirkwood, Fellowship, Infantry, Hero]
  tier: valour
  move: 6
  fight: 6
  shoot: 3
  strength: 4
  defence: 4
  attacks: 2
  wounds: 2
  courage: 6
  might: 3
  will: 2
  fate: 3
  base_mm: 25
  points: 100
  wargear: [elven-made-dagger, elf-bow]
  rules: [woodland-creature, deadly-shot, final-count]
  heroic_actions: [accuracy, strike]

gimli:
  name: Gimli, son of Glóin
  short: Gimli
  epithet: Of the Lonely Mountain
  emblem: battle-axe
  alignment: good
  keywords: [Dwarf, Erebor, Fellowship, Infantry, Hero]
  tier: valour
  move: 5
  fight: 6
  shoot: 4
  strength: 4
  defence: 8
  attacks: 2
  wounds: 2
  courage: 6
  might: 3
  will: 2
  fate: 2
  base_mm: 25
  height: 0.9
  points: 100
  wargear: [heavy-dwarf-armour, master-forged-two-handed-axe, two-axes, throwing-axes]
  rules: [axes-of-the-dwarves, sitting-pretty]
  heroic_actions: [strike, strength]

boromir-of-gondor:
  name: Boromir of Gondor
  short: Boromir
  epithet: Captain of the White Tower
  emblem: hunting-horn
  alignment: good
  keywords: [Man, Gondor, Fellowship, Infantry, Hero]
  tier: valour
  move: 6
  fight: 6
  shoot: 4
  strength: 4
  defence: 5
  attacks: 3
  wounds: 3
  courage: 6
  might: 6
  will: 1
  fate: 0
  base_mm: 25
  points: 95
  wargear: [armour, sword, horn-of-gondor]
  heroic_actions: [march, strike, strength, defence]

bill-the-pony:
  name: Bill the Pony
  short: Bill
  epithet: Sam's pony
  emblem: donkey
  alignment: good
  keywords: [Pony, Infantry, Hero]
  tier: independent
  move: 8
  fight: 1
  shoot: 6
  strength: 3
  defence: 4
  attacks: 1
  wounds: 2
  courage: 3
  might: 0
  will: 1
  fate: 1
  base_mm: 40
  height: 1.0
  points: 25
  wargear: [natural-weapons]
  rules: [official-meals, second-breakfast, only-a-pony]

haldir:
  name: Haldir
  epithet: Warden of the northern marches
  emblem: elf-helmet
  alignment: good
  keywords: [Elf, Lórien, Infantry, Hero]
  tier: valour
  move: 6
  fight: 6
  shoot: 3
  strength: 4
  defence: 4
  attacks: 2
  wounds: 2
  courage: 6
  might: 3
  will: 1
  fate: 1
  base_mm: 25
  points: 70
  wargear: [elven-made-hand-and-a-half-sword]
  rules: [expert-shot, woodland-creature, allies-til-the-end, one-final-blow]
  heroic_actions: [accuracy, strike, strength]

wood-elf-warrior:
  name: Wood Elf Warrior
  short: Wood Elf
  emblem: elf-ear
  alignment: good
  keywords: [Elf, Lórien, Infantry, Warrior]
  move: 6
  fight: 5
  shoot: 3
  strength: 3
  defence: 3
  attacks: 1
  wounds: 1
  courage: 5
  base_mm: 25
  points: 8
  wargear: [elven-made-hand-and-a-half-sword, elven-cloak]
  rules: [woodland-creature]
