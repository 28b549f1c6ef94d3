"""The veteran: it prices every model by what the scenario stakes on it, and plays the odds."""

from game.ai.veteran.player import Veteran

__all__ = ["Veteran"]
