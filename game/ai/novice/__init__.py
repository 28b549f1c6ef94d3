"""The novice: it pursues its force's goals in the plain, sensible way, with no look-ahead."""

from game.ai.novice.player import Novice

__all__ = ["Novice"]
