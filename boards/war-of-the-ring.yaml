# Every number of the game is in this file, under the name of whoever chose it.
# docs/war-of-the-ring.md explains the keys.
format: 1
game: war-of-the-ring
title: War of the Ring
minutes: 45
emblem: ring
story: >-
  The Fellowship slips towards Mordor while the Nazgûl search. Our own game on
  the outline of SPI’s, with William Sariego’s variant.

variants:
  hunt: {title: The Hunt, mode: hunt}
  war:
    title: The War
    mode: war
    note: The same hunt, while hosts march on the citadels of the West.
  sauron-returns:
    title: Sauron returns
    mode: sauron-returns
    note: The Ring is lost. Hold out, or bring Sauron down.

# The few numbers that are known of SPI's game of 1977.
spi:
  last_turn: 20
  first_draw: 3
  draw: 1
  hand: 3

# William Sariego's variant. `leads: false` is a Morale that he gives in brackets.
sariego:
  characters:
    mountain-giant: {name: the Mountain Giant, emblem: fist, combat: 3, morale: 3, leads: false, endurance: 5}
    great-worm: {name: the Great Worm, emblem: fangs, combat: 4, morale: 3, leads: false, endurance: 5}
    king-of-rhun: {name: the King of Rhûn, emblem: throne, folk: man, combat: 2, morale: 1, endurance: 4, ring: 0, move: 5}
    sultan-of-harad: {name: the Sultan of Harad, emblem: turban, folk: man, combat: 3, morale: 2, endurance: 5, ring: 0, move: 6}
    radagast: {name: Radagast, emblem: sparrow, combat: 2, morale: 2, leads: false, endurance: 5, ring: 4, capture: 2, escape: 2, sorcery: [C], move: 7}
    sauron: {name: Sauron, emblem: burning-eye, combat: 5, morale: 4, endurance: 6, sorcery: [A, C], defence: -1, move: 7}
    cirdan: {name: Círdan, emblem: anchor, folk: elf, combat: 2, morale: 2, leads: false, endurance: 4, sorcery: [C], move: 5}
  foot_move: 5  # of his units on foot, and so of ours
  monsters: [mountain-giant, great-worm]
  arrivals:
    - {after: 2, at: rhun, troops: {men: 25}, leader: king-of-rhun}
    - {after: 3, at: far-harad, troops: {mumakil: 5}, leader: sultan-of-harad}
  fear: {nazgul: 3, shift: 1, fearless: [gandalf, gandalf-the-white, aragorn, galadriel, elrond]}
  radagast: {arrives: [bree, bree, dimrill-dale, dimrill-dale, esgaroth, esgaroth], traitors_ring: 3, cards_lost: 1}
  shadowfax: {returns_to: edoras, also_carries: [gimli]}
  mumakil: {move: 6, rampage_up_to: 2, charge_from: 5, shift: 1}
  return:
    shadow_points: 20
    objectives: [grey-havens, rivendell, lorien]
    deserting_percent: 50
    elf_lords_move: 5
    elves: {rivendell: 1, grey-havens: 5}
    nazgul_morale: 2
    western_replacements: 2
    most_uruk_hai: 1
    most_cavalry: 1
    men_at: umbar

# Everything else is ours and not SPI's, but for the Balrog's defence.
ours:
  mobilisation: 4
  parties: 4
  shadow_points: {cards: [7, 9], in_war: 5, walk: 1, fly: 2, assault: 3, march: 2, attack: 2, escort: 1}
  search:
    target: 5
    most_hunters: 3
    garrison: 2
    servant: 4
    size: [{from: 1, add: -1}, {from: 4, add: 1}, {from: 7, add: 2}]
    eye: 1
    ring: 2
  pass_needs: 4
  rescue: 2
  healing: 1
  gollum: {from_turn: 6, tells_up_to: 1, guides_from: 5, cover: 1, snatches_up_to: 1}
  fight:
    rounds: 3
    most_hunters: 3
    most_edge: 3
    assistance: 1
    wounds_from: [3, 6, 8]
    drives_off: 2
    nazgul_return: 3
    sorcery: {A: [0, 1, 2, 2, 3, 3], B: [0, 1, 1, 1, 2, 2], C: [0, 0, 1, 1, 1, 2]}
  ring:
    most_burden: 5
    burden: {wearing: 1, clinging: 1, handing_on: 1, haven: 1}
    burden_per_point: 2
    hobbit_friend: 1
    vanishes_in_party_of: 3
    eludes_nazgul_up_to: 5
    saruman_needs: 3
  assault: {target: 6, most_nazgul: 3, repair: 1}
  items:
    sting: {name: Sting, holder: frodo, is_elven: true}
    anduril: {name: Andúril, holder: aragorn, is_elven: true}
    glamdring: {name: Glamdring, holder: gandalf, is_elven: true}
    mail: {name: the mithril mail, holder: frodo, amount: 1}
    shadowfax: {name: Shadowfax, holder: gandalf, amount: 10}
    light: {name: Galadriel’s Light, amount: 2}

  events:
    elven-cloaks: {copies: 2}
    lembas: {copies: 2, amount: 3}
    athelas: {copies: 2, amount: 2}
    the-passes-are-open: {copies: 1}
    false-trail: {copies: 1}
    the-eagles: {copies: 1}
    the-white-rider: {copies: 1}
    muster: {copies: 1, amount: 2}
    elbereth: {copies: 1, amount: 1}
    crebain: {copies: 2}
    the-will-of-sauron: {copies: 2, amount: 3}
    orc-patrol: {copies: 2}
    palantir: {copies: 1}
    storm: {copies: 1, amount: 2}
    morgul-blade: {copies: 1, amount: 1}
    boromirs-temptation: {copies: 1, amount: 1}
    despair: {copies: 1, amount: 2}
    fell-beasts: {copies: 1, amount: 1}

  characters:
    frodo: {name: Frodo, emblem: ring, folk: hobbit, combat: 1, endurance: 4, ring: 4, capture: 1, escape: 3, move: 5}
    sam: {name: Sam, emblem: cooking-pot, folk: hobbit, combat: 1, endurance: 4, ring: 4, capture: 1, escape: 3, move: 5}
    merry: {name: Merry, emblem: shiny-apple, folk: hobbit, combat: 1, endurance: 3, ring: 3, capture: 2, escape: 3, move: 5}
    pippin: {name: Pippin, emblem: smoking-pipe, folk: hobbit, combat: 1, endurance: 3, ring: 3, capture: 2, escape: 3, move: 5}
    aragorn: {name: Aragorn, emblem: broadsword, folk: man, combat: 4, morale: 3, endurance: 5, ring: 3, capture: 1, escape: 3, move: 7}
    boromir: {name: Boromir, emblem: hunting-horn, folk: man, combat: 3, morale: 2, endurance: 4, ring: 1, capture: 2, escape: 2, move: 6}
    legolas: {name: Legolas, emblem: high-shot, folk: elf, combat: 3, morale: 1, leads: false, endurance: 4, ring: 2, capture: 1, escape: 3, move: 7}
    gimli: {name: Gimli, emblem: battle-axe, combat: 3, morale: 1, leads: false, endurance: 5, ring: 2, capture: 2, escape: 2, move: 6}
    gandalf: {name: Gandalf, emblem: pointy-hat, combat: 3, morale: 2, endurance: 5, ring: 3, capture: 1, escape: 3, sorcery: [B], move: 7}
    gandalf-the-white: {name: Gandalf the White, emblem: pointy-hat, combat: 4, morale: 3, endurance: 6, ring: 3, capture: 1, escape: 3, sorcery: [A], move: 7}
    eowyn: {name: Éowyn, emblem: woman-elf-face, combat: 2, morale: 1, endurance: 3, ring: 2, capture: 2, escape: 2, move: 7}
    elrond: {name: Elrond, emblem: elf-helmet, folk: elf, combat: 3, morale: 3, endurance: 5, ring: 3, capture: 1, escape: 3, sorcery: [B]}
    galadriel: {name: Galadriel, emblem: lotus-flower, folk: elf, combat: 3, morale: 3, endurance: 5, ring: 3, capture: 1, escape: 3, sorcery: [B]}
    theoden: {name: Théoden, emblem: horse-head, folk: man, combat: 2, morale: 2, endurance: 4, capture: 2, escape: 2, move: 7}
    faramir: {name: Faramir, emblem: quiver, folk: man, combat: 2, morale: 2, endurance: 4, capture: 2, escape: 2, move: 7}
    imrahil: {name: Imrahil, emblem: crested-helmet, folk: man, combat: 2, morale: 2, endurance: 4, capture: 2, escape: 2, move: 7}
    brand: {name: Brand, emblem: archer, folk: man, combat: 2, morale: 1, endurance: 4, capture: 2, escape: 2, move: 7}
    dunlending-chief: {name: the Dunlending chief, emblem: horned-helm, folk: man, combat: 2, morale: 1, endurance: 4, capture: 2, escape: 2, move: 7}

    witch-king: {name: the Witch-king, emblem: crowned-skull, folk: nazgul, combat: 5, morale: 3, endurance: 6, sorcery: [B]}
    gothmog: {name: Gothmog, emblem: hooded-figure, folk: nazgul, combat: 4, morale: 2, endurance: 5, sorcery: [C]}
    nazgul-3: {name: Nazgûl 3, emblem: hood, folk: nazgul, combat: 3, morale: 1, leads: false, endurance: 4}
    nazgul-4: {name: Nazgûl 4, emblem: hood, folk: nazgul, combat: 3, morale: 1, leads: false, endurance: 4}
    nazgul-5: {name: Nazgûl 5, emblem: hood, folk: nazgul, combat: 3, morale: 1, leads: false, endurance: 4}
    nazgul-6: {name: Nazgûl 6, emblem: hood, folk: nazgul, combat: 3, morale: 1, leads: false, endurance: 4}
    nazgul-7: {name: Nazgûl 7, emblem: hood, folk: nazgul, combat: 3, morale: 1, leads: false, endurance: 4}
    nazgul-8: {name: Nazgûl 8, emblem: hood, folk: nazgul, combat: 3, morale: 1, leads: false, endurance: 4}
    nazgul-9: {name: Nazgûl 9, emblem: hood, folk: nazgul, combat: 3, morale: 1, leads: false, endurance: 4}
    saruman: {name: Saruman, emblem: wizard-staff, combat: 2, morale: 2, endurance: 5, sorcery: [B], stays_in: [rohan, dunland]}
    mouth-of-sauron: {name: the Mouth of Sauron, emblem: shouting, folk: man, combat: 3, morale: 1, endurance: 4, sorcery: [C], stays_in: [mordor, marches]}

    balrog: {name: the Balrog, emblem: balrog, combat: 5, endurance: 6, sorcery: [B], defence: -1}
    shelob: {name: Shelob, emblem: spider, combat: 4, endurance: 5}
    cave-troll: {name: the Cave-troll, emblem: troll, combat: 3, endurance: 5}
    watcher: {name: the Watcher, emblem: giant-squid, combat: 3, endurance: 4}
    spiders: {name: the Spider brood, emblem: spider, combat: 3, endurance: 4}
    wights: {name: the Wight, emblem: haunting, combat: 2, endurance: 4}
    wargs: {name: the Warg pack, emblem: wolf-head, combat: 2, endurance: 3}
    orc-band: {name: the Orc band, emblem: orc-head, combat: 2, endurance: 3}
    rumour-1: {name: a frightening rumour, emblem: ghost, combat: 0, endurance: 1}
    rumour-2: {name: a frightening rumour, emblem: ghost, combat: 0, endurance: 1}

  the_nine: [frodo, sam, merry, pippin, aragorn, boromir, legolas, gimli, gandalf]
  start: rivendell
  elf_lords: {elrond: rivendell, galadriel: lorien}
  allies: {eowyn: dunharrow}
  hunters:
    witch-king: minas-morgul
    gothmog: dol-guldur
    nazgul-3: dol-guldur
    nazgul-4: dol-guldur
    nazgul-5: minas-morgul
    nazgul-6: minas-morgul
    nazgul-7: barad-dur
    nazgul-8: barad-dur
    nazgul-9: barad-dur
    saruman: isengard
    mouth-of-sauron: barad-dur
  servants: [balrog, shelob, cave-troll, watcher, spiders, wights, wargs, orc-band]
  rumours: [rumour-1, rumour-2]

  troops:
    men: {name: Men, emblem: visored-helm}
    cavalry: {name: cavalry, emblem: horse-head, move: 7}
    elves: {name: Elves, emblem: leaf}
    dunlendings: {name: Dunlendings, emblem: horned-helm}
    orcs: {name: Orcs, emblem: orc-head}
    black-uruks: {name: Uruk-hai of Mordor, emblem: lurtz}
    trolls: {name: trolls, emblem: troll}
    mumakil: {name: Mûmakil, emblem: elephant}
    isengard-orcs: {name: Saruman’s Orcs, emblem: goblin-head}
    uruk-hai: {name: Saruman’s Uruk-hai, emblem: hand}
  war:
    closed: [moria, cirith-ungol]
    good:
      - {at: helms-deep, troops: {men: 8}}
      - {at: edoras, troops: {cavalry: 12}, leader: theoden}
      - {at: dunharrow, troops: {men: 4}}
      - {at: minas-tirith, troops: {men: 15}, leader: faramir}
      - {at: osgiliath, troops: {men: 4}}
      - {at: pelargir, troops: {men: 4}}
      - {at: dol-amroth, troops: {men: 8}, leader: imrahil}
      - {at: esgaroth, troops: {men: 8}, leader: brand}
      - {at: lorien, troops: {elves: 8}}
    evil:
      - {at: minas-morgul, troops: {orcs: 60}}
      - {at: morannon, troops: {orcs: 60, trolls: 5}}
      - {at: dol-guldur, troops: {orcs: 60}}
      - {at: isengard, troops: {isengard-orcs: 40, uruk-hai: 40}}
      - {at: dunland, troops: {dunlendings: 8}, leader: dunlending-chief}
      - {at: umbar, troops: {men: 10}}
      - {after: 3, at: far-harad, troops: {men: 15, cavalry: 5}}
    # Where our map has the strongholds that Sariego names for replacements.
    orcs_at: [barad-dur, minas-morgul, morannon, dol-guldur]
  battle:
    fortress: 2
    most_leadership: 2
    rough_cover: 2
    rough_shift: 1
    retreat_from: 40
    leader_falls_up_to: 1
    # Each cell is the attacker's loss and the defender's, in percent. The first row is a 1 or less.
    table:
      odds: ["1:2", "1:1", "2:1", "3:1", "4:1"]
      rows:
        - [50/0, 40/10, 30/10, 20/20, 20/30]
        - [40/10, 30/10, 20/20, 20/30, 10/40]
        - [30/10, 20/20, 20/30, 10/40, 10/50]
        - [30/20, 20/20, 10/30, 10/50, 10/60]
        - [20/20, 10/30, 10/40, 10/60, 0/80]
        - [20/30, 10/40, 10/50, 0/70, 0/100]
  short_scenario:
    turn: 8
    parties:
      edoras: [aragorn, legolas, gimli]
      minas-tirith: [gandalf-the-white, pippin]
      dunharrow: [merry]

  regions:
    eriador: Eriador
    wilderland: Wilderland
    anduin: the Anduin vale
    rohan: Rohan
    gondor: Gondor
    marches: the Marches
    mordor: Mordor
  places:
    grey-havens: {name: the Grey Havens, region: eriador, at: [4, 20], cover: 1, is: [haven]}
    shire: {name: the Shire, region: eriador, at: [15, 19], cover: 1}
    bree: {name: Bree, region: eriador, at: [25, 18], cover: 0}
    rivendell: {name: Rivendell, region: eriador, at: [40, 15], cover: 2, is: [haven]}
    hollin: {name: Hollin, region: eriador, at: [37, 28], cover: 1}
    dunland: {name: Dunland, region: eriador, at: [30, 42], cover: 0}
    high-pass: {name: the High Pass, region: wilderland, at: [48, 12], cover: 1, is: [pass, lair]}
    carrock: {name: the Carrock, region: wilderland, at: [56, 14], cover: 1}
    mirkwood: {name: Mirkwood, region: wilderland, at: [66, 15], cover: 2, is: [lair]}
    esgaroth: {name: Esgaroth, region: wilderland, at: [76, 10], cover: 0, walls: 1}
    dol-guldur: {name: Dol Guldur, region: wilderland, at: [63, 30], cover: 1, is: [stronghold]}
    redhorn: {name: the Redhorn, region: anduin, at: [45, 23], cover: 1, is: [pass]}
    moria: {name: Moria, region: anduin, at: [44, 33], cover: 2, is: [lair]}
    dimrill-dale: {name: Dimrill Dale, region: anduin, at: [50, 28], cover: 1}
    lorien: {name: Lórien, region: anduin, at: [54, 35], cover: 2, is: [haven]}
    brown-lands: {name: the Brown Lands, region: anduin, at: [64, 40], cover: 0}
    rauros: {name: Rauros, region: anduin, at: [57, 49], cover: 1}
    emyn-muil: {name: the Emyn Muil, region: anduin, at: [64, 48], cover: 2}
    isengard: {name: Isengard, region: rohan, at: [37, 47], cover: 0, is: [stronghold]}
    fangorn: {name: Fangorn, region: rohan, at: [47, 43], cover: 2}
    helms-deep: {name: Helm’s Deep, region: rohan, at: [38, 56], cover: 1, walls: 2}
    edoras: {name: Edoras, region: rohan, at: [46, 57], cover: 0}
    dunharrow: {name: Dunharrow, region: rohan, at: [44, 65], cover: 1, walls: 1}
    anorien: {name: Anórien, region: gondor, at: [55, 61], cover: 1}
    minas-tirith: {name: Minas Tirith, region: gondor, at: [59, 69], cover: 0, walls: 3}
    osgiliath: {name: Osgiliath, region: gondor, at: [66, 70], cover: 1}
    pelargir: {name: Pelargir, region: gondor, at: [57, 80], cover: 0}
    dol-amroth: {name: Dol Amroth, region: gondor, at: [41, 80], cover: 0, walls: 2}
    dead-marshes: {name: the Dead Marshes, region: marches, at: [69, 54], cover: 2, is: [lair]}
    dagorlad: {name: Dagorlad, region: marches, at: [76, 47], cover: 0}
    ithilien: {name: Ithilien, region: marches, at: [70, 63], cover: 2}
    harad-road: {name: the Harad Road, region: marches, at: [69, 85], cover: 0}
    rhun: {name: Rhûn, region: marches, at: [90, 31], cover: 0}
    umbar: {name: Umbar, region: marches, at: [52, 95], cover: 0}
    far-harad: {name: Far Harad, region: marches, at: [76, 96], cover: 0}
    morannon: {name: the Morannon, region: mordor, at: [78, 55], cover: 0, is: [stronghold, lair]}
    udun: {name: Udûn, region: mordor, at: [84, 57], cover: 1}
    cirith-ungol: {name: Cirith Ungol, region: mordor, at: [76, 65], cover: 2, is: [lair]}
    minas-morgul: {name: Minas Morgul, region: mordor, at: [74, 74], cover: 1, is: [stronghold]}
    morgai: {name: the Morgai, region: mordor, at: [81, 71], cover: 2}
    gorgoroth: {name: Gorgoroth, region: mordor, at: [90, 75], cover: 1}
    nurn: {name: Nurn, region: mordor, at: [86, 86], cover: 1, is: [lair]}
    mount-doom: {name: Mount Doom, region: mordor, at: [88, 66], cover: 1}
    barad-dur: {name: Barad-dûr, region: mordor, at: [96, 61], cover: 0, is: [stronghold]}
  # Each link goes both ways, and is given once with its cost.
  links:
    grey-havens: {shire: 4}
    shire: {bree: 3}
    bree: {rivendell: 5, dunland: 5}
    rivendell: {hollin: 4, high-pass: 4}
    hollin: {dunland: 4, redhorn: 4, moria: 3}
    dunland: {isengard: 4, helms-deep: 5}
    high-pass: {carrock: 3}
    carrock: {mirkwood: 4, dol-guldur: 5, dimrill-dale: 5}
    mirkwood: {esgaroth: 3, dol-guldur: 5}
    esgaroth: {rhun: 5}
    dol-guldur: {lorien: 3, brown-lands: 3}
    redhorn: {dimrill-dale: 3}
    moria: {dimrill-dale: 3}
    dimrill-dale: {lorien: 2, fangorn: 5}
    lorien: {fangorn: 3, brown-lands: 4, rauros: 5}
    brown-lands: {emyn-muil: 3, dagorlad: 5}
    rauros: {emyn-muil: 2, edoras: 5, anorien: 4}
    emyn-muil: {dead-marshes: 4}
    isengard: {fangorn: 3, helms-deep: 3}
    fangorn: {edoras: 4}
    helms-deep: {edoras: 2}
    edoras: {dunharrow: 2, anorien: 4}
    anorien: {minas-tirith: 3}
    minas-tirith: {osgiliath: 2, pelargir: 4}
    osgiliath: {ithilien: 2, minas-morgul: 4}
    pelargir: {dol-amroth: 4, harad-road: 3, umbar: 5}
    dead-marshes: {dagorlad: 3, ithilien: 4}
    dagorlad: {ithilien: 4, rhun: 5, morannon: 3}
    ithilien: {harad-road: 4, cirith-ungol: 5, minas-morgul: 4}
    harad-road: {umbar: 5, far-harad: 5, nurn: 5}
    morannon: {udun: 3}
    udun: {morgai: 4, gorgoroth: 3, barad-dur: 4}
    cirith-ungol: {morgai: 3}
    minas-morgul: {morgai: 4}
    morgai: {gorgoroth: 3, mount-doom: 5}
    gorgoroth: {nurn: 5, mount-doom: 3, barad-dur: 4}
    mount-doom: {barad-dur: 3}
