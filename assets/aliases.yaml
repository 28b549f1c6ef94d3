# What rosters and other programs call our profiles and wargear, where the names differ.
profiles:
  merry: meriadoc-brandybuck
  pippin: peregrin-took
  frodo: frodo-baggins
  sam: samwise-gamgee
  strider: aragorn-strider
  legolas: legolas-greenleaf
  boromir: boromir-of-gondor
  glorfindel-lord-of-the-west: glorfindel
  merry-knight-of-the-mark: meriadoc-knight-of-the-mark
  pippin-guard-of-the-citadel: peregrin-guard-of-the-citadel
  arwen: arwen-undomiel
  dead-march-spectre: dead-marsh-spectre
  spectre: dead-marsh-spectre
  moria-goblin: moria-goblin-warrior
  mirkwood-giant-spider: giant-spider
  mordor-orc-captain: orc-captain
  mordor-orc-warrior: orc-warrior
  mordor-orc-tracker: orc-tracker
  mordor-orc-taskmaster: orc-taskmaster
  mordor-warg-rider: warg-rider
  morannon-orc-warrior: morannon-orc
  mirkwood-elf-captain: mirkwood-captain
  mirkwood-elf-warrior: mirkwood-elf
  war-mumak: war-mumak-of-harad
  mumak: war-mumak-of-harad
  nazgul: ringwraith

wargear:
  morgal-blade: morgul-blade
  might: extra-might
  will: extra-will
  fate: extra-fate
  anduril-flame-of-west: anduril
  war-drum-mordor: war-drum
  bow-with-poisoned-arrows: poisoned-bow
  claws-and-teeth: natural-weapons
