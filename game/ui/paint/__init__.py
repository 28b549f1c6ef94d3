"""Paints a board from the same polygons that the rules use.

`painting` turns terrain into tiles with the painters in `kinds`, `cache` and `refiner` store them
and make finer ones, `viewer` puts them on the screen, and `picture` ties these together.
"""

from game.ui.paint.picture import BoardPicture

__all__ = ["BoardPicture"]
