# Mounts. They take the side of their rider, and `height` is to the shoulder.

horse:
  name: Horse
  emblem: horse-head
  alignment: good
  keywords: [Horse, Mount]
  move: 10
  fight: 3
  shoot: 6
  strength: 3
  defence: 4
  attacks: 0
  wounds: 1
  courage: 3
  base_mm: 40
  height: 1.0

armoured-horse:
  name: Armoured Horse
  emblem: horse-head
  alignment: good
  keywords: [Horse, Mount]
  move: 10
  fight: 3
  shoot: 6
  strength: 3
  defence: 5
  attacks: 0
  wounds: 1
  courage: 3
  base_mm: 40
  height: 1.0

asfaloth:
  name: Asfaloth
  short: Asfaloth
  epithet: The Elf-horse
  emblem: horse-head
  alignment: good
  keywords: [Horse, Mount]
  move: 12
  fight: 3
  shoot: 6
  strength: 3
  defence: 4
  attacks: 0
  wounds: 1
  courage: 3
  base_mm: 40
  height: 1.0
  rules: [fleetfoot]

fell-beast:
  name: Fell Beast
  emblem: wyvern
  alignment: evil
  keywords: [Monster, Mount]
  move: 3
  fight: 5
  shoot: 5
  strength: 6
  defence: 6
  attacks: 2
  wounds: 3
  courage: 3
  base_mm: 60
  height: 3.0
  wargear: [natural-weapons]
  rules: [fly, monstrous-charge, terror, feral]

shadowfax:
  name: Shadowfax
  short: Shadowfax
  epithet: Lord of horses
  emblem: horse-head
  alignment: good
  keywords: [Horse, Mount]
  move: 12
  fight: 1
  shoot: 6
  strength: 4
  defence: 5
  attacks: 0
  wounds: 1
  courage: 5
  will: 2
  fate: 1
  base_mm: 40
  height: 1.0

pony:
  name: Pony
  plural: Ponies
  emblem: donkey
  alignment: good
  keywords: [Pony, Mount]
  move: 8
  fight: 2
  shoot: 6
  strength: 2
  defence: 3
  attacks: 0
  wounds: 1
  courage: 2
  base_mm: 40
  height: 0.8
  rules: [timid-pony]

cart:
  name: Cart
  emblem: old-wagon
  alignment: good
  keywords: [Mount]
  move: 8
  fight: 1
  shoot: 6
  strength: 3
  defence: 5
  attacks: 0
  wounds: 3
  courage: 3
  base_mm: 60
  height: 1.0
  rules: [fireworks]

warg:
  name: Warg
  emblem: wolf-head
  alignment: evil
  keywords: [Warg, Mount]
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
  wargear: [natural-weapons]

armoured-fell-beast:
  name: Armoured Fell Beast
  emblem: wyvern
  alignment: evil
  keywords: [Monster, Mount]
  move: 3
  fight: 5
  shoot: 5
  strength: 6
  defence: 7
  attacks: 2
  wounds: 3
  courage: 3
  base_mm: 60
  height: 3.0
  wargear: [natural-weapons]
  rules: [fly, monstrous-charge, terror, feral]
