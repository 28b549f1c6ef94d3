"""Pictures that are placed relative to a point, so that a crowd can be drawn in one call."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.transform import scale, scale_by

from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import Place, store_for


class Stamp(NamedTuple):
    picture: Surface  # its colours are multiplied by its opacity, which makes it quicker to blend
    x: int  # from the point to the picture's top left corner
    y: int

    def trimmed(self) -> "Stamp":
        """Without its clear margin, which takes as long to draw as the rest."""
        inked = self.picture.get_bounding_rect()
        return Stamp(self.picture.subsurface(inked), self.x + inked.x, self.y + inked.y)

    def enlarged(self, factor: float) -> "Stamp":
        """Roughly."""
        picture = _enlarged(self.picture, factor)
        return Stamp(picture, round(self.x * factor), round(self.y * factor))

    def draw_enlarged(self, surface: Surface, point: Place, factor: float) -> None:
        """For one that may be larger than the screen: only as much as shows is scaled."""
        corner, clip = Vector2(self.x, self.y) * factor + Vector2(point), surface.get_clip()
        showing = Rect((clip.topleft - corner) / factor, Vector2(clip.size) / factor).inflate(4, 4)
        if part := showing.clip(self.picture.get_rect()):
            size = round(part.width * factor), round(part.height * factor)
            enlarged = scale(self.picture.subsurface(part), size, store_for(size, self.picture))
            place = corner + Vector2(part.topleft) * factor
            surface.blit(enlarged, place, special_flags=pygame.BLEND_PREMULTIPLIED)


def stamp(picture: Surface, offset: Place = (0, 0)) -> Stamp:
    """`offset` is from the point to the picture's centre."""
    x, y = picture.get_rect(center=(round(offset[0]), round(offset[1]))).topleft
    return Stamp(_premultiplied(picture), x, y)


def trimmed(picture: Surface) -> Stamp:
    """A trimmed stamp about the picture's centre, which is quick to ask for again."""
    inked, (x, y) = _inked(picture), picture.get_rect(center=(0, 0)).topleft
    left, top = inked.get_offset()
    return Stamp(inked, x + left, y + top)


@cached_picture(megabytes=12)
def _inked(picture: Surface) -> Surface:
    return stamp(picture).trimmed().picture


@cached_picture(megabytes=16)
def _enlarged(picture: Surface, factor: float) -> Surface:
    return scale_by(picture, factor)


@cached_picture(megabytes=16)
def _premultiplied(picture: Surface) -> Surface:
    ready, opacity = picture.premul_alpha(), picture.get_alpha()
    if opacity is not None and opacity < 255:
        ready.fill([opacity] * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return ready
