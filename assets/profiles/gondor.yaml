# Gondor, and the Captains of the West. Defence includes the armour listed here.

faramir:
  name: Faramir, Captain of Gondor
  short: Faramir
  epithet: Captain of Gondor
  emblem: white-tower
  alignment: good
  keywords: [Man, Gondor, Infantry, Hero]
  tier: valour
  move: 6
  fight: 5
  shoot: 3
  strength: 4
  defence: 5
  attacks: 2
  wounds: 2
  courage: 6
  might: 3
  will: 3
  fate: 2
  base_mm: 25
  points: 80
  wargear: [armour, sword]
  rules: [woodland-creature, his-lords-will]
  heroic_actions: [resolve, accuracy, strike, defence]

madril:
  name: Madril, Captain of Ithilien
  short: Madril
  epithet: Captain of Ithilien
  emblem: hooded-figure
  alignment: good
  keywords: [Man, Gondor, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 4
  shoot: 3
  strength: 4
  defence: 5
  attacks: 2
  wounds: 2
  courage: 4
  might: 3
  will: 1
  fate: 1
  base_mm: 25
  points: 55
  wargear: [armour, sword, bow]
  rules: [woodland-creature, master-of-ambush]
  heroic_actions: [march, accuracy]

damrod:
  name: Damrod, Ranger of Ithilien
  short: Damrod
  epithet: Ranger of Ithilien
  emblem: quiver
  alignment: good
  keywords: [Man, Gondor, Infantry, Hero]
  tier: minor
  move: 6
  fight: 4
  shoot: 3
  strength: 4
  defence: 5
  attacks: 1
  wounds: 1
  courage: 4
  might: 1
  will: 1
  fate: 1
  base_mm: 25
  points: 25
  wargear: [armour, sword, bow]
  rules: [woodland-creature]
  heroic_actions: [accuracy]

anborn:
  name: Anborn, Ranger of Ithilien
  short: Anborn
  epithet: Ranger of Ithilien
  emblem: bullseye
  alignment: good
  keywords: [Man, Gondor, Infantry, Hero]
  tier: minor
  move: 6
  fight: 4
  shoot: 3
  strength: 4
  defence: 5
  attacks: 1
  wounds: 1
  courage: 4
  might: 1
  will: 1
  fate: 1
  base_mm: 25
  points: 35
  wargear: [armour, sword, bow]
  rules: [woodland-creature, lethal-aim]
  heroic_actions: [accuracy]

mablung:
  name: Mablung, Ranger of Ithilien
  short: Mablung
  epithet: Ranger of Ithilien
  emblem: sparrow
  alignment: good
  keywords: [Man, Gondor, Infantry, Hero]
  tier: minor
  move: 6
  fight: 4
  shoot: 3
  strength: 4
  defence: 5
  attacks: 1
  wounds: 1
  courage: 4
  might: 1
  will: 1
  fate: 1
  base_mm: 25
  points: 35
  wargear: [armour, sword, bow]
  rules: [woodland-creature, birdcalls]
  heroic_actions: [accuracy]

warrior-of-minas-tirith:
  name: Warrior of Minas Tirith
  short: Man of Gondor
  emblem: holy-oak
  alignment: good
  keywords: [Man, Gondor, Infantry, Warrior]
  move: 6
  fight: 3
  shoot: 4
  strength: 3
  defence: 5
  attacks: 1
  wounds: 1
  courage: 3
  base_mm: 25
  points: 7
  wargear: [heavy-armour, sword]
  rules: [shieldwall]

osgiliath-veteran:
  name: Osgiliath Veteran
  short: Veteran
  emblem: broken-shield
  alignment: good
  keywords: [Man, Gondor, Infantry, Warrior]
  move: 6
  fight: 3
  shoot: 4
  strength: 3
  defence: 5
  attacks: 1
  wounds: 1
  courage: 4
  base_mm: 25
  points: 8
  wargear: [heavy-armour, sword]
  rules: [loyal-to-the-captains]

aragorn-king-elessar:
  name: Aragorn, King Elessar
  short: Aragorn
  epithet: The King returned
  emblem: crown
  alignment: good
  keywords: [Man, Gondor, Infantry, Hero]
  tier: legend
  move: 6
  fight: 6
  shoot: 3
  strength: 4
  defence: 7
  attacks: 3
  wounds: 3
  courage: 6
  might: 3
  will: 3
  fate: 3
  base_mm: 25
  points: 225
  wargear: [heavy-armour, anduril]
  rules: [horse-lord, mighty-hero, stand-men-of-the-west]
  heroic_actions: [resolve, march, strike, strength, defence, challenge]

gandalf-the-white:
  name: Gandalf the White
  short: Gandalf
  epithet: The White Rider
  emblem: wizard-staff
  alignment: good
  keywords: [Wizard, Infantry, Hero]
  tier: valour
  move: 6
  fight: 5
  shoot: 4
  strength: 4
  defence: 6
  attacks: 2
  wounds: 3
  courage: 7
  might: 3
  will: 6
  fate: 3
  base_mm: 25
  points: 220
  wargear: [staff-of-power, glamdring, narya]
  heroic_actions: [resolve, channelling, strike]
  powers:
    - {rule: blinding-light, casting: 2}
    - {rule: immobilise, range: 12, casting: 2}
    - {rule: terrifying-aura, casting: 2}
    - {rule: command, range: 12, casting: 3}
    - {rule: fortify-spirit, range: 12, casting: 3}
    - {rule: strengthen-will, range: 12, casting: 3}
    - {rule: banishment, range: 12, casting: 4}
    - {rule: sorcerous-blast, range: 12, casting: 4}
    - {rule: your-staff-is-broken, range: 12, casting: 4}

meriadoc-knight-of-the-mark:
  name: Meriadoc Brandybuck, Knight of the Mark
  short: Merry
  epithet: Knight of the Mark
  emblem: shiny-apple
  alignment: good
  keywords: [Hobbit, Rohan, Infantry, Hero]
  tier: independent
  move: 4
  fight: 3
  shoot: 3
  strength: 2
  defence: 4
  attacks: 1
  wounds: 1
  courage: 4
  might: 1
  will: 1
  fate: 2
  base_mm: 25
  height: 0.9
  points: 25
  wargear: [armour, dagger]
  rules: [resistant-to-magic, {rule: throw-stones, range: 8, strength: 1}]
  heroic_actions: [strike]

peregrin-guard-of-the-citadel:
  name: Peregrin Took, Guard of the Citadel
  short: Pippin
  epithet: Guard of the Citadel
  emblem: smoking-pipe
  alignment: good
  keywords: [Hobbit, Gondor, Infantry, Hero]
  tier: independent
  move: 4
  fight: 3
  shoot: 3
  strength: 2
  defence: 4
  attacks: 1
  wounds: 1
  courage: 4
  might: 1
  will: 1
  fate: 2
  base_mm: 25
  height: 0.9
  points: 25
  wargear: [armour, dagger]
  rules: [resistant-to-magic, {rule: throw-stones, range: 8, strength: 1}]
  heroic_actions: [defence]

eomer:
  name: Éomer, Marshal of the Riddermark
  short: Éomer
  epithet: Marshal of the Riddermark
  emblem: crested-helmet
  alignment: good
  keywords: [Man, Rohan, Infantry, Hero]
  tier: valour
  move: 6
  fight: 5
  shoot: 4
  strength: 4
  defence: 6
  attacks: 3
  wounds: 3
  courage: 5
  might: 3
  will: 3
  fate: 3
  base_mm: 25
  points: 100
  wargear: [heavy-armour, sword]
  rules: [expert-rider, horse-lord, the-price-of-grief]
  heroic_actions: [strike, strength]

captain-of-rohan:
  name: Captain of Rohan
  short: Captain
  plural: Captains of Rohan
  epithet: Of the Riddermark
  emblem: crested-helmet
  alignment: good
  keywords: [Man, Rohan, Infantry, Hero]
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
  points: 45
  wargear: [armour, sword]
  rules: [expert-rider, horse-lord, arise-riders-of-theoden]
  heroic_actions: [march]

rider-of-rohan:
  name: Rider of Rohan
  short: Rider
  plural: Riders of Rohan
  emblem: horse-head
  alignment: good
  keywords: [Man, Rohan, Cavalry, Warrior]
  move: 6
  fight: 3
  shoot: 4
  strength: 3
  defence: 5
  attacks: 1
  wounds: 1
  courage: 3
  base_mm: 25
  points: 14
  mount: horse
  wargear: [armour, sword, shield, bow]
  rules: [expert-rider, arise-riders-of-theoden]

captain-of-minas-tirith:
  name: Captain of Minas Tirith
  short: Captain
  plural: Captains of Minas Tirith
  epithet: Of the Tower of Guard
  emblem: white-tower
  alignment: good
  keywords: [Man, Gondor, Infantry, Hero]
  tier: fortitude
  move: 6
  fight: 4
  shoot: 4
  strength: 4
  defence: 6
  attacks: 2
  wounds: 2
  courage: 4
  might: 2
  will: 1
  fate: 1
  base_mm: 25
  points: 50
  wargear: [heavy-armour, sword]
  rules: [shieldwall]
  heroic_actions: [march]

knight-of-minas-tirith:
  name: Knight of Minas Tirith
  short: Knight
  plural: Knights of Minas Tirith
  emblem: visored-helm
  alignment: good
  keywords: [Man, Gondor, Cavalry, Warrior]
  move: 6
  fight: 3
  shoot: 4
  strength: 3
  defence: 5
  attacks: 1
  wounds: 1
  courage: 3
  base_mm: 25
  points: 13
  mount: horse
  wargear: [heavy-armour, sword, lance]
  rules: [shieldwall]
