# The linked campaign. docs/campaign.md explains every key.
#
# A leg's `if_good_won` and `if_evil_won` are the bonuses for winning the leg before it. Each is a
# list of changes to this leg's board, which find a rule, a step or a model by what it names.

bearer: frodo-baggins
heroes: [frodo-baggins, samwise-gamgee, meriadoc-brandybuck, peregrin-took, aragorn-strider,
  gandalf-the-grey, legolas-greenleaf, gimli, boromir-of-gondor, smeagol, faramir, madril, damrod,
  anborn, mablung]
new_profiles:  # these start fresh, unless the Hero has died
  aragorn-king-elessar: aragorn-strider
  meriadoc-knight-of-the-mark: meriadoc-brandybuck
  peregrin-guard-of-the-citadel: peregrin-took

fork:
  long: [aragorns-stand, boromirs-redemption, breaking-of-the-fellowship]
  short: ambush-at-amon-hen

legs:
  - board: farmer-maggots-crop
    apart: true

  - board: short-cuts-make-long-delays
    if_good_won:
      title: Elves on the road
      text: Gildor may start anywhere within 3" of his usual place.
      changes: [{step: gildor, within: 3}]
    if_evil_won:
      title: The wrong side of the hedge
      text: The Hobbits must start on the west side of the hedge.
      changes:
        - step: frodo
          set: {touching: null, zone: {rect: [10.25, 0, 12, 48]}, near: [[11, 24]]}

  - board: buckleberry-ferry
    rest: Crickhollow
    if_good_won:
      title: A good start
      text: The Hobbits may start 3" nearer to the river.
      changes: [{step: frodo, set: {zone: {rect: [6, 0, 15, 48]}, near: [[14.4, 25.4]]}}]
    if_evil_won:
      title: Hard on their heels
      text: Evil has Priority on the first turn.
      changes: [{add: {rule: first-priority, force: evil}}]

  - board: the-old-forest
    if_good_won:
      title: Through the High Hay
      text: The Hobbits may start anywhere within 3" of their usual place.
      changes: [{step: frodo, within: 3}]
    if_evil_won:
      title: A sleepless night
      text: The Hobbits have half their Move on the first turn.
      changes: [{add: {rule: slow-start, models: good}}]

  - board: fog-on-the-barrow-downs
    rest: the house of Tom Bombadil
    if_good_won:
      title: The rhyme remembered
      text: Tom Bombadil hears a call for help on a 4+.
      changes: [{rule: call-for-help, set: {roll: 4}}]
    if_evil_won:
      title: Cold hearts
      text: A Barrow-wight's sacrifice succeeds on a 3+.
      changes: [{rule: sacrifice, set: {roll: 3}}]

  - board: nazgul-in-bree
    if_good_won:
      title: A steady hand
      text: Frodo takes again the first test that he fails against the Lure of the Ring.
      changes: [{rule: lure-of-the-ring, set: {second_chance: true}}]
    if_evil_won:
      title: The chill of the barrows
      text: Good models have half their Move on the first turn.
      changes: [{add: {rule: slow-start, models: good}}]

  - board: weathertop
    if_good_won:
      title: Strider is near
      text: Aragorn returns on a 3+.
      changes: [{rule: arrival, naming: aragorn, set: {roll: 3}}]
    if_evil_won:
      title: Strider is far afield
      text: Aragorn returns only on a 5+.
      changes: [{rule: arrival, naming: aragorn, set: {roll: 5}}]

  - board: flight-to-the-ford
    rest: Rivendell
    if_good_won:
      title: Scorched
      text: The Witch-king starts with only 4 Will.
      changes: [{model: witch-king, set: {start: {will: 4}}}]
    if_evil_won:
      title: The scent of blood
      text: Each Ringwraith may roll again for how far its horse goes.
      changes: [{rule: rolled-move, set: {reroll: true}}]

  - board: the-pass-of-caradhras
    apart: true
    if_good_won:
      title: Healed by Elrond
      text: Frodo ignores his first Wound.
      changes: [{model: frodo, set: {ignores: 1}}]
    if_evil_won:
      title: The mountain is waiting
      text: Before play begins, Evil buries a card in the first column.
      changes: [{set: {opening_avalanche: true}}]

  - board: wargs-in-the-night
    if_good_won:
      title: Keen eyes
      text: Good models roll again each shot that fails To Hit.
      changes: [{add: {rule: rerolls, models: good, dice: shots-to-hit}}]
    if_evil_won:
      title: Numb with cold
      text: Once, Evil may seize Priority. Good cannot call a Heroic Move in that turn.
      changes: [{add: {rule: seize-priority, force: evil}}]

  - board: the-gates-of-moria
    if_good_won:
      title: On their guard
      text: Those who start at the gate may be up to 3" from it.
      changes: [{step: gandalf, within: 3}]
    if_evil_won:
      title: Caught by the ankle
      text: Frodo cannot move on the first turn.
      changes: [{add: {rule: slow-start, models: frodo, halted: true}}]

  - board: balins-tomb
    if_good_won:
      title: More than meets the eye
      text: Frodo may roll again each failed roll for Fate.
      changes: [{add: {rule: rerolls, models: frodo, dice: fate}}]
    if_evil_won:
      title: Roused to fury
      text: The Cave Troll rolls again each failure To Wound.
      changes:
        - add: {rule: rerolls, models: troll, dice: strikes}
        - add: {rule: rerolls, models: troll, dice: shots-to-wound}

  - board: escape-from-dwarrowdelf
    if_good_won:
      title: Sound stone
      text: No Chasm Marker can be placed in the first four turns.
      changes: [{rule: crumbling, set: {from_turn: 5}}]
    if_evil_won:
      title: The broken stair
      text: Evil places a Chasm Marker before play, 6" or more from every Good model.
      changes: [{rule: crumbling, set: {opening_gap: 6}}]

  - board: the-bridge-of-khazad-dum
    parting: [gandalf-the-grey]
    if_good_won:
      title: Strength in hand
      text: Gandalf may roll one casting die again whenever he blasts the bridge.
      changes: [{rule: breakable-bridge, set: {reroll: true}}]
    if_evil_won:
      title: Drums in the deep
      text: Evil may take 1 from each roll for the Balrog's coming.
      changes: [{rule: drawing-nearer, naming: balrog, set: {rule: close-behind}}]

  - board: lothlorien
    rest: Caras Galadhon
    if_good_won:
      title: The wardens are watching
      text: Good may roll again for the marker at which the Elves appear.
      changes: [{rule: hidden, set: {rerolled_by: good}}]
    if_evil_won:
      title: Astray in the wood
      text: Evil may have the roll for the Elves' marker made again.
      changes: [{rule: hidden, set: {rerolled_by: evil}}]

  - board: aragorns-stand
    if_good_won:
      title: Friends within call
      text: The roll for Legolas and Gimli to come to the rescue is 1 easier.
      changes: [{rule: drawing-nearer, naming: legolas, set: {total: 9}}]
    if_evil_won:
      title: Scattered on the hill
      text: The roll for Legolas and Gimli to come to the rescue is 1 harder.
      changes: [{rule: drawing-nearer, naming: legolas, set: {total: 11}}]

  - board: boromirs-redemption
    lasts_as_long_as: aragorns-stand
    if_good_won:
      title: The shield of Gondor
      text: Boromir has his shield.
      optional: true
      changes: [{model: boromir, set: {wargear: [shield]}}]
    if_evil_won:
      title: Marked for death
      text: In a Fight, Evil models roll again each failure To Wound Boromir.
      changes: [{add: {rule: rerolls, models: evil, dice: strikes, against: boromir}}]

  - board: breaking-of-the-fellowship
    as_stated: [boromir-of-gondor]
    if_good_won:
      title: Still on his feet
      text: Boromir starts with 2 Wounds.
      changes: [{model: boromir, set: {start: {wounds: 2}}}]
    if_evil_won:
      title: Pierced by many arrows
      text: Boromir starts with only 2 Might.
      changes: [{model: boromir, set: {start: {might: 2}}}]

  - board: ambush-at-amon-hen

  - board: the-taming-of-smeagol
    if_good_won:
      title: Resolved to go on
      text: The Hobbits roll again each failure To Wound.
      changes:
        - add: {rule: rerolls, models: good, dice: strikes}
        - add: {rule: rerolls, models: good, dice: shots-to-wound}
    if_evil_won:
      title: Worn out
      text: The first 6 that would wake the Hobbits is ignored.
      changes: [{rule: sleeping, set: {ignores_first_six: true}}]

  - board: the-dead-marshes
    if_good_won:
      title: A willing guide
      text: Good models may start anywhere within 6" of their usual place.
      changes: [{step: frodo, within: 6}]
    if_evil_won:
      title: Wraiths on wings
      text: The Ringwraith may start anywhere within 6" of its usual place.
      changes: [{step: wraith, within: 6}]

  - board: ambush-at-ithilien
    rest: Henneth Annûn
    if_good_won:
      title: Time to take aim
      text: Good Heroes roll again each shot that fails To Wound.
      changes:
        - add:
            rule: rerolls
            models: [faramir, madril, damrod, anborn, mablung, frodo, sam, smeagol]
            dice: shots-to-wound
    if_evil_won:
      title: Already on the move
      text: One Mûmak may move before the first turn.
      changes: [{add: {rule: head-start, models: war-mumak-of-harad}}]

  - board: osgiliath
    if_good_won:
      title: Gondor takes heart
      text: Gondor's fallen Warriors return on a 3+.
      changes: [{rule: rallying, naming: ranger-of-gondor, set: {roll: 3}}]
    if_evil_won:
      title: Mordor presses on
      text: Mordor's fallen Warriors return on a 3+.
      changes: [{rule: rallying, naming: orc-warrior, set: {roll: 3}}]

  - board: smeagols-treachery
    apart: true
    if_good_won:
      title: Sam is watchful
      text: Sam goes first.
      changes: [{set: {first: good}}]
    if_evil_won:
      title: Poison in his ear
      text: Gollum goes first.
      changes: [{set: {first: evil}}]

  - board: shelobs-lair
    if_good_won:
      title: Never far behind
      text: Sam may start anywhere within 6" of his usual place.
      changes: [{step: sam, within: 6}]
    if_evil_won:
      title: Sent home
      text: Sam cannot move on the first turn.
      changes: [{add: {rule: slow-start, models: sam, halted: true}}]

  - board: cirith-ungol
    if_good_won:
      title: Shagrat's temper
      text: Shagrat rolls again each 1 To Wound.
      changes: [{add: {rule: rerolls, models: shagrat, dice: strikes, ones: true}}]
    if_evil_won:
      title: Gorbag's greed
      text: Gorbag rolls again each 1 To Wound.
      changes: [{add: {rule: rerolls, models: gorbag, dice: strikes, ones: true}}]

  - board: plateau-of-gorgoroth
    if_good_won:
      title: Samwise the stout-hearted
      text: Sam rolls again each failure To Wound.
      changes:
        - add: {rule: rerolls, models: sam, dice: strikes}
        - add: {rule: rerolls, models: sam, dice: shots-to-wound}
    if_evil_won:
      title: The hunt is up
      text: The Hobbits are discovered on a 5+.
      changes: [{rule: disguise, set: {roll: 5}}]

  - board: the-end-of-all-things
    if_good_won:
      title: One last effort
      text: Frodo ignores a Wound on a natural 6.
      changes: [{add: {rule: hardy, models: frodo}}]
    if_evil_won:
      title: Nothing left to give
      text: The Ring's power of Exhaustion works on a 2+.
      changes: [{rule: power-of-the-ring, set: {exhaustion: 2}}]
