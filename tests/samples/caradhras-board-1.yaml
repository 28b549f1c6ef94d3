format: 1
game: caradhras
title: The Pass of Caradhras
number: 9
minutes: 10
emblem: mountains
story: >-
  The south road is watched, so the Nine Walkers climb. There is a voice on the
  wind, and it knows which ledge they will choose. Or it thinks that it does.

mountain: {columns: 6, rows: 4, last_column: 2}

fellowship:
  - {id: frodo, name: Frodo, profile: frodo-baggins, emblem: ring, wounds: 2}
  - {id: sam, name: Sam, profile: samwise-gamgee, emblem: cooking-pot, wounds: 2}
  - {id: merry, name: Merry, profile: meriadoc-brandybuck, emblem: shiny-apple, wounds: 2}
  - {id: pippin, name: Pippin, profile: peregrin-took, emblem: smoking-pipe, wounds: 2}
  - {id: gandalf, name: Gandalf, profile: gandalf-the-grey, emblem: wizard-staff, wounds: 3}
  - {id: aragorn, name: Aragorn, profile: aragorn-strider, emblem: broadsword, wounds: 3}
  - {id: legolas, name: Legolas, profile: legolas-greenleaf, emblem: high-shot, wounds: 3, steps: 2}
  - {id: gimli, name: Gimli, profile: gimli, emblem: battle-axe, wounds: 3}
  - {id: boromir, name: Boromir, profile: boromir-of-gondor, emblem: hunting-horn, wounds: 3}

to_cross: 5
to_bury: 5
