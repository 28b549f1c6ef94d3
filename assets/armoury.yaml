# What a company can be made of: each profile that it may field, with its options and their points.
# A bare number is the price of the wargear or mount of that name. docs/skirmishes.md has the rest.

frodo-baggins:
  unique: true
  options:
    mithril-coat: 15
    sting: 5
    elven-cloak: 5
samwise-gamgee:
  unique: true
  options:
    elven-cloak: 5
meriadoc-brandybuck:
  unique: true
  options:
    elven-cloak: 5
peregrin-took:
  unique: true
  options:
    elven-cloak: 5
gandalf-the-grey:
  unique: true
  options:
    cart: 25
    horse: 10
aragorn-strider:
  unique: true
  options:
    anduril: 40
    horse: 10
    armour: 5
    bow: 5
    elven-cloak: 5
legolas-greenleaf:
  unique: true
  options:
    horse: 10
    armour: 5
    elven-cloak: 5
gimli:
  unique: true
  options:
    elven-cloak: 5
boromir-of-gondor:
  unique: true
  options:
    horse: 10
    elven-cloak: 5
    shield: 5
bill-the-pony:
  unique: true
smeagol:
  unique: true
  needs: frodo-baggins
farmer-maggot:
  unique: true
  comes_with: [grip, fang, wolf]
gildor-inglorion:
  unique: true
tom-bombadil:
  unique: true
goldberry:
  unique: true
  needs: tom-bombadil
barliman-butterbur:
  unique: true
  options:
    bill-the-pony: {points: 10, unique: true}
harry-goatleaf:
  unique: true
arwen-undomiel:
  unique: true
  options:
    asfaloth: {points: 10, unique: true}
    horse: 10
    elven-cloak: 5
glorfindel:
  unique: true
  options:
    armour-of-gondolin: 15
    asfaloth: {points: 10, unique: true}
haldir:
  unique: true
  options:
    heavy-armour: 10
    elf-bow: 5
    elven-cloak: 5
wood-elf-warrior:
  options:
    banner: 25
    elf-bow: 2
    throwing-daggers: 2
    wood-elf-spear: 1
faramir:
  unique: true
  options:
    armoured-horse: 15
    horse: 10
    bow: 5
    heavy-armour: 5
    lance: 5
    shield: 5
madril:
  unique: true
damrod:
  unique: true
anborn:
  unique: true
mablung:
  unique: true
ranger-of-gondor:
  options:
    spear: 1
warrior-of-minas-tirith:
  options:
    war-horn: 30
    banner: 25
    bow: 1
    shield: 1
    spear: 1
osgiliath-veteran:
  options:
    bow: 1
    shield: 1
    spear: 1
aragorn-king-elessar:
  unique: true
  options:
    armoured-horse: 15
gandalf-the-white:
  unique: true
  options:
    shadowfax: 20
meriadoc-knight-of-the-mark:
  unique: true
  options:
    elven-cloak: 5
    pony: 5
    shield: 5
peregrin-guard-of-the-citadel:
  unique: true
  options:
    elven-cloak: 5
eomer:
  unique: true
  options:
    armoured-horse: 15
    horse: 10
    shield: 5
    throwing-spears: 5
warrior-of-rohan:
  options:
    axe: {points: 0, replaces: sword}
    war-horn: 30
    banner: 25
    throwing-spears: 2
    bow: 1
    shield: 1
gollum:
  unique: true
witch-king:
  unique: true
  options:
    armoured-fell-beast: 70
    fell-beast: 50
    crown-of-morgul: 25
    armoured-horse: 15
    horse: 10
    morgul-blade: 10
    two-handed-flail: 5
    extra-might: {points: 5, most: 3, raises: might}
    extra-will: {points: 5, most: 10, raises: will}
    extra-fate: {points: 5, most: 3, raises: fate}
ringwraith:
  options:
    armoured-fell-beast: 70
    fell-beast: 50
    horse: 10
    extra-might: {points: 5, most: 2, raises: might}
    extra-will: {points: 5, most: 7, raises: will}
    extra-fate: {points: 5, most: 2, raises: fate}
old-forest-tree:
  points: 5
barrow-wight: {}
wild-warg-chieftain: {}
wild-warg: {}
watcher-in-the-water:
  unique: true
moria-goblin-captain:
  options:
    orc-bow: 5
    shield: 5
moria-goblin-warrior:
  options:
    orc-bow: 1
    shield: 1
    spear: 1
cave-troll:
  options:
    troll-chain: 5
    hand-and-a-half-hammer: {points: 5, replaces: spear}
balrog:
  unique: true
lurtz:
  unique: true
  options:
    shield: 0
uruk-hai-scout-captain:
  options:
    uruk-hai-bow: 5
    shield: 5
    two-handed-weapon: 5
uruk-hai-scout:
  options:
    banner: 25
    uruk-hai-bow: 1
    shield: 1
dead-marsh-spectre: {}
war-mumak-of-harad:
  howdah: howdah
  driver: haradrim-commander
  options:
    gnarled-hide: 30
    mahud-beastmaster-chieftain: 25
    rocks: {points: 20, for_crew: true}
    sigils-of-defiance: 20
    tusk-weapons: 20
    foul-temperament: 15
    rappelling-lines: 10
haradrim-warrior:
  options:
    war-horn: 30
    banner: 25
    poisoned-bow: 1
    spear: 1
    howdah-crew: 0
orc-captain:
  options:
    pick: {points: 0, replaces: sword}
    warg: 10
    orc-bow: 5
    shield: 5
orc-warrior:
  options:
    pick: {points: 0, replaces: sword}
    banner: 25
    orc-bow: 1
    shield: 1
    spear: 1
    two-handed-weapon: 1
orc-taskmaster: {}
shelob:
  unique: true
shagrat:
  unique: true
  options:
    shield-of-cirith-ungol: 10
    heavy-armour: 5
gorbag:
  unique: true
  options:
    shield: 5
mordor-uruk-hai:
  options:
    banner: 25
    orc-bow: 1
    shield: 1
    two-handed-mace: 1
mordor-troll-chieftain: {}
mouth-of-sauron:
  unique: true
  options:
    armoured-horse: 15
morannon-orc-captain:
  options:
    shield: 5
    two-handed-weapon: 5
morannon-orc:
  options:
    axe: {points: 0, replaces: sword}
    mace: {points: 0, replaces: sword}
    banner: 25
    shield: 1
    spear: 1
mirkwood-spider: {}
lake-town-guard-captain: {}
lake-town-guard:
  options:
    bow: 1
    spear: 1
lake-town-militia-captain:
  options:
    shield: 5
lake-town-militia:
  options:
    axe: {points: 0, replaces: sword}
    bow: 1
    shield: 1
    spear: 1
dwarf-captain:
  options:
    shield: 5
    throwing-axes: 5
    two-handed-axe: 5
dwarf-warrior:
  options:
    war-horn: 30
    banner: 25
    dwarf-bow: 1
    shield: 1
    two-handed-axe: {points: 1, replaces: axe, also: dagger}
dwarf-ranger:
  options:
    dwarf-longbow: 1
    throwing-axes: 1
    two-handed-axe: 1
khazad-guard: {}
mirkwood-captain: {}
mirkwood-elf:
  options:
    banner: 25
    elf-bow: 2
    elven-made-glaive: 2
    shield: 1
mirkwood-ranger-captain: {}
mirkwood-ranger:
  options:
    war-horn: 30
galadhrim-warrior:
  options:
    war-horn: 30
    banner: 25
    elf-bow: 2
    shield: 1
    spear: 1
captain-of-rohan:
  options:
    axe: {points: 0, replaces: sword}
    horse: 10
    bow: 5
    heavy-armour: 5
    shield: 5
    throwing-spears: 5
rider-of-rohan:
  options:
    axe: {points: 0, replaces: sword}
    war-horn: 30
    banner: 25
    throwing-spears: 2
captain-of-minas-tirith:
  options:
    horse: 10
    bow: 5
    lance: 5
    shield: 5
knight-of-minas-tirith:
  options:
    banner: 25
    shield: 1
goblin-king:
  unique: true
goblin-captain:
  options:
    pick: {points: 0, replaces: sword}
goblin-warrior:
  options:
    pick: {points: 0, replaces: sword}
    mace: {points: 0, replaces: sword}
    flail: {points: 0, replaces: sword}
    two-handed-axe: 1
giant-spider: {}
warg-rider:
  options:
    banner: 25
    orc-bow: 1
    shield: 1
    throwing-spears: 1
orc-tracker:
  options:
    warg: 7
mordor-troll:
  options:
    hand-and-a-half-club: {points: 0, replaces: hand-and-a-half-sword}
    hand-and-a-half-hammer: {points: 0, replaces: hand-and-a-half-sword}
    war-drum: 30
uruk-hai-captain:
  options:
    crossbow: 5
    shield: 5
    two-handed-weapon: 5
uruk-hai-warrior:
  options:
    banner: 25
    crossbow: 2
    pike: 1
    shield: 1
uruk-hai-berserker: {}
