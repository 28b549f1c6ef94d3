# The scenarios that every new tournament starts with. docs/tournament.md describes the format.
format: 1
scenarios:
  - number: 4
    name: The Seventh Palantír
    note: “The stone” is The Ithil-stone, or Fate of the Ithil-stone once it is inverted.
    checks:
      in-play: The stone is in play
      escort: Faramir or Boromir II was at Barad-dûr with the company that played or inverted it
      haven: It has been stored at a Haven
      rivendell: It has been stored at Rivendell, with Denethor II in the company
    easy: {in-play + haven + rivendell: 1}
    medium: {escort: 1, haven + rivendell: 1}
    difficult: {escort: 1, rivendell: 1}

  - number: 5
    name: Alliance of Free Peoples
    note: >-
      A weapon qualifies if it was played away from a Haven, by a member of a company that held an Elf,
      a Man and a Dwarf, each of mind 7 or more.
    checks:
      alliance: Alliance of Free Peoples is in play
      factions: A faction each of Men, Elves and Dwarves is in play
      sword: A qualifying Valiant Sword is in play, whoever bears it
      man: A Man bears a qualifying Valiant Sword
      dwarf: A Dwarf bears a qualifying axe
      elf: An Elf bears a qualifying bow
      minds: All three bearers have mind 7 or more
    easy: {alliance: 1, factions: 1, sword + man: 1}
    medium: {alliance: 1, factions: 1, man + dwarf + elf: 2}
    difficult: {alliance: 1, factions: 1, man + dwarf + elf: 3, minds: 1}

  - number: 13
    name: The Firstborn
    checks:
      cirdan: Círdan is in play
      elrond: Elrond is in play
      galadriel: Galadriel is in play
      glorfindel: Glorfindel is in play
      thranduil: Thranduil is in play
      allies: {text: How many of these control a unique ally, up_to: 5}
      factions: {text: Elf factions in play, up_to: 9}
    easy: {cirdan + elrond + galadriel + glorfindel + thranduil: 4, allies: 1, factions: 1}
    medium: {elrond + galadriel + thranduil: 3, cirdan + glorfindel: 1, allies: 2, factions: 1}
    difficult: {cirdan + elrond + galadriel + glorfindel + thranduil: 5, allies: 2, factions: 2}

  - number: 23
    name: Raiders of the Lost Artefacts
    checks:
      deck: No Dwarf or Hobbit was recruited, even for the starting company
      deeps: {text: Different Under-deeps sites that reached the discard pile, up_to: 20}
      surface: {text: Surface sites of the Under-deeps that reached it, up_to: 20}
      foundations: A To the Uttermost Foundations was stored
      light-stone: Dwarven Light-stone is in play
      lantern: Noldo-lantern is in play
      helm: Dragon-helm is in play
      aiglos: Aiglos is in play
      secret: An item set aside under the player’s Great Secrets Buried There is in play
    easy: {deck: 1, deeps: 3, surface: 1, foundations: 1, light-stone + lantern: 1, helm + aiglos: 1}
    medium: {deck: 1, deeps: 3, surface: 2, foundations: 1, light-stone + lantern: 1, helm + aiglos: 2}
    difficult:
      {deck: 1, deeps: 4, surface: 2, foundations: 1, light-stone + lantern: 2, helm + aiglos: 2, secret: 1}
