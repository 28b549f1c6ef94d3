"""The table for the Pass of Caradhras."""

from game.ui.caradhras.portrait import portrait
from game.ui.caradhras.projector import Projector
from game.ui.caradhras.scene import CONTROLS, TableScene

__all__ = ["CONTROLS", "Projector", "TableScene", "portrait"]
