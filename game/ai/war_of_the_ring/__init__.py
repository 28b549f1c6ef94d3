"""The computer at War of the Ring."""

from game.ai.war_of_the_ring.novice import Novice

__all__ = ["Novice"]
