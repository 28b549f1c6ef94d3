"""The computer at the card game of the stairs."""

from game.ai.treachery.players import Novice, Veteran

Master = Veteran  # who already looks ahead to the end of the game

__all__ = ["Master", "Novice", "Veteran"]
