"""The rules that any profile or board may name. Importing a module registers its rules."""

from game.battle.fights import weapons
from game.battle.magic import paralysis, powers
from game.battle.rules import (
    arrival,
    carrying,
    cry,
    exits,
    fire,
    folk,
    limits,
    objects,
    ring,
    sentries,
    special,
    unawares,
    wargear,
)

REGISTERED = (
    *(arrival, carrying, cry, exits, fire, folk, limits, objects, ring, sentries, special),
    *(unawares, wargear, paralysis, powers, weapons),
)
