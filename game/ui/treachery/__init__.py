"""The table for Sméagol’s Treachery."""

from game.ui.treachery.portrait import portrait
from game.ui.treachery.projector import Projector
from game.ui.treachery.scene import CONTROLS, TableScene

__all__ = ["CONTROLS", "Projector", "TableScene", "portrait"]
