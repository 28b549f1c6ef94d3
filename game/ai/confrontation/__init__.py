"""The computer at the Confrontation."""

from game.ai.confrontation.master import Master
from game.ai.confrontation.novice import Novice
from game.ai.confrontation.veteran import Veteran

__all__ = ["Master", "Novice", "Veteran"]
