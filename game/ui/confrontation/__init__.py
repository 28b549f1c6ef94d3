"""The table for The Confrontation."""

from game.ui.confrontation.articles import articles
from game.ui.confrontation.portrait import portrait
from game.ui.confrontation.projector import Projector
from game.ui.confrontation.scene import CONTROLS, TableScene

__all__ = ["CONTROLS", "Projector", "TableScene", "articles", "portrait"]
