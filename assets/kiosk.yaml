# The kiosk's playlist. To change it, copy this file and run: ringbearer kiosk --playlist FILE
# docs/kiosk.md explains each key. Only `scenarios` is needed.
format: 1

# The show, in order. The slowest battles are left out.
scenarios:
  - weathertop
  - buckleberry-ferry
  - the-bridge-of-khazad-dum
  - the-pass-of-caradhras
  - shelobs-lair
  - flight-to-the-ford
  - farmer-maggots-crop
  - aragorns-stand
  - the-taming-of-smeagol
  - fog-on-the-barrow-downs
  - the-gates-of-moria
  - boromirs-redemption
  - smeagols-treachery
  - nazgul-in-bree
  - the-dead-marshes
  - the-confrontation
  - breaking-of-the-fellowship
  - short-cuts-make-long-delays
  - plateau-of-gorgoroth
shuffle: false
player: novice        # plays both sides of the show
pace: 1.25            # how fast models and dice move, from 0.5 to 8
longest_minutes: 20   # a game that takes longer is logged, and the next begins

sound: always         # or visitors (the show is silent), or never
volume: 0.7

# Visitors
short_battles: [shelobs-lair, the-gates-of-moria, the-taming-of-smeagol]
opponent: novice      # plays against somebody who is alone
idle_seconds: 90
