"""The table for the Pass of Caradhras."""

from game.ui.caradhras.portrait import portrait
from game.ui.caradhras.scene import CONTROLS, TableScene

__all__ = ["CONTROLS", "TableScene", "portrait"]
