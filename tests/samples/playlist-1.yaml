# Every key of the first format.
format: 1
scenarios:
  - weathertop
  - The Pass of Caradhras
  - board-1.yaml
shuffle: true
player: random
pace: 1.5
longest_minutes: 12
sound: visitors
volume: 0.4
short_battles: [the-taming-of-smeagol, smeagols-treachery]
opponent: novice
idle_seconds: 45
