format: 1
scenarios:
  - number: 101
    name: The Beacons
    note: A scenario of our club's own.
    checks:
      herald: The herald is in play
      horn: He bears the horn
      beacons: {text: Beacons lit, up_to: 7}
    easy: {beacons: 3}
    medium: {beacons: 5, herald + horn: 1}
    difficult: {beacons: 7, herald + horn: 2}
  - {number: 7, name: Veins of Arda}
