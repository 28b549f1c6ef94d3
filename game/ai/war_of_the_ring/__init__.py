"""The computer at War of the Ring."""

from game.ai.war_of_the_ring.novice import Novice
from game.ai.war_of_the_ring.veteran import Veteran

Master = Veteran

__all__ = ["Master", "Novice", "Veteran"]
