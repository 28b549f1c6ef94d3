"""The table for War of the Ring."""

from game.ui.war_of_the_ring.articles import articles
from game.ui.war_of_the_ring.pieces import extras
from game.ui.war_of_the_ring.portrait import portrait
from game.ui.war_of_the_ring.projector import Projector
from game.ui.war_of_the_ring.scene import CONTROLS, TableScene

__all__ = ["CONTROLS", "Projector", "TableScene", "articles", "extras", "portrait"]
