"""Free skirmishes: companies, their rosters, and the battle that two of them make on a location."""
