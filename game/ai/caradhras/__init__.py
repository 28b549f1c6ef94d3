"""The computer at the Pass of Caradhras."""

from game.ai.caradhras.players import Master, Novice, Veteran

__all__ = ["Master", "Novice", "Veteran"]
