"""War Beasts: the Trample, the Stampede, and the crew who ride in a howdah."""
