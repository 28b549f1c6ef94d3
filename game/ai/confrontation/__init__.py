"""The computer at the Confrontation."""

from game.ai.confrontation.novice import Novice

Veteran = Master = Novice

__all__ = ["Master", "Novice", "Veteran"]
