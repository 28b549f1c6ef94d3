"""Pictures that are placed relative to a point, so that a crowd can be drawn in one call."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import Place


class Stamp(NamedTuple):
    picture: Surface  # its colours are multiplied by its opacity, which makes it quicker to blend
    x: int  # from the point to the picture's top left corner
    y: int

    def trimmed(self) -> "Stamp":
        """Without its clear margin, which takes as long to draw as the rest."""
        inked = self.picture.get_bounding_rect()
        return Stamp(self.picture.subsurface(inked), self.x + inked.x, self.y + inked.y)


def stamp(picture: Surface, offset: Place = (0, 0)) -> Stamp:
    """`offset` is from the point to the picture's centre."""
    x, y = picture.get_rect(center=(round(offset[0]), round(offset[1]))).topleft
    return Stamp(_premultiplied(picture), x, y)


@cached_picture(megabytes=16)
def _premultiplied(picture: Surface) -> Surface:
    ready, opacity = picture.premul_alpha(), picture.get_alpha()
    if opacity is not None and opacity < 255:
        ready.fill([opacity] * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return ready
