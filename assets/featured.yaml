# What the program picks when nobody has chosen.
showcase: weathertop   # short, and with few rules of its own
short_battles: [shelobs-lair, the-gates-of-moria, the-taming-of-smeagol]   # for a kiosk's visitors
armies:   # that `bench` sets against each other: a Hero, and a warrior
  good: [boromir-of-gondor, ranger-of-gondor]
  evil: [orc-captain, orc-warrior]
