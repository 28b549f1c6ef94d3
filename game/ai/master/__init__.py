"""The master: a veteran who tries its choices out, in imagined games, before it makes one."""

from game.ai.master.player import Master

__all__ = ["Master"]
