"""The battle on screen."""

from game.ui.battle.scene import BattleScene

__all__ = ["BattleScene"]
