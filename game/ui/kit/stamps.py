"""Pictures that are placed relative to a point, so that a crowd can be drawn in one call."""

from typing import NamedTuple

from pygame import Surface

from game.ui.kit.pixels import Place


class Stamp(NamedTuple):
    picture: Surface
    offset: tuple[float, float]  # from the point to the picture's pivot
    pivot: tuple[int, int]  # from the picture's top left corner

    def trimmed(self) -> "Stamp":
        """Without its clear margin, which takes as long to draw as the rest."""
        inked, (x, y) = self.picture.get_bounding_rect(), self.pivot
        return Stamp(self.picture.subsurface(inked), self.offset, (x - inked.x, y - inked.y))


def stamp(picture: Surface, offset: Place = (0, 0)) -> Stamp:
    """`offset` is from the point to the picture's centre."""
    return Stamp(picture, (offset[0], offset[1]), picture.get_rect().center)
