"""Rules peculiar to one scenario of the Quest. Importing a module registers its rules."""

from game.quest import (
    buckleberry_ferry,
    farmer_maggots_crop,
    flight_to_the_ford,
    fog_on_the_barrow_downs,
    the_old_forest,
    weathertop,
)

REGISTERED = (
    farmer_maggots_crop,
    buckleberry_ferry,
    the_old_forest,
    fog_on_the_barrow_downs,
    weathertop,
    flight_to_the_ford,
)
