"""The parchment map of Middle-earth, and the Quest's stops on it."""

from game.ui.journey.picture import journey_map
from game.ui.journey.stops import STOPS, Stop, to_window

__all__ = ["STOPS", "Stop", "journey_map", "to_window"]
