"""The rules that any profile or board may name. Importing a module registers its rules."""

from game.battle.fights import weapons
from game.battle.magic import powers
from game.battle.rules import arrival, cry, exits, fire, ring, sentries, special, wargear

REGISTERED = (arrival, cry, exits, fire, powers, ring, sentries, special, wargear, weapons)
