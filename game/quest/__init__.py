"""Rules peculiar to one scenario of the Quest. Importing a module registers its rules."""

from game.quest import buckleberry_ferry, weathertop

__all__ = ["buckleberry_ferry", "weathertop"]
