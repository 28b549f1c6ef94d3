"""Pieces that are drawn over the painted board, because a rule can move or add them."""

from dataclasses import replace
from math import ceil, dist, floor

import numpy as np
import pygame

from game.table.terrain import Piece
from game.ui.paint.canvas import Canvas
from game.ui.paint.cutouts import CutOut
from game.ui.paint.fields import View
from game.ui.paint.light import Lighting
from game.ui.paint.site import Site
from game.ui.paint.viewer import scaled

MOST_SCALED_WHOLE = 1_200_000  # pixels; up to this, panning needs no scaling


class Sprite:
    """One piece, painted once, and lit again wherever it goes."""

    def __init__(self, piece: Piece, cut: CutOut, site: Site, lighting: Lighting) -> None:
        self.piece, self._site, self._lighting = piece, site, lighting
        self._channels, self._offset = cut.channels, cut.offset
        self._view = View(0, 0, cut.channels.shape[1], cut.channels.shape[2], cut.ppi)
        self._lit: tuple[View, pygame.Surface] | None = None
        self._scaled: tuple[object, pygame.Surface, tuple[int, int]] | None = None

    def draw(
        self,
        screen: pygame.Surface,
        piece: Piece,
        origin: tuple[int, int],
        ppi: float,
        smooth: bool,
    ) -> None:
        view, (x, y) = self._view, self._site.point(piece.outline[0])
        x, y = x + self._offset[0], y + self._offset[1]
        left, top = origin[0] + round(x * ppi), origin[1] + round(y * ppi)
        scale, seen = ppi / view.ppi, screen.get_clip().move(-left, -top)
        part = pygame.Rect(
            floor(seen.x / scale) - 1,
            floor(seen.y / scale) - 1,
            ceil(seen.w / scale) + 3,
            ceil(seen.h / scale) + 3,
        ).clip(0, 0, view.width - 1, view.height - 1)
        if not part:
            return
        if smooth and view.width * view.height * scale**2 <= MOST_SCALED_WHOLE:
            part = pygame.Rect(0, 0, view.width - 1, view.height - 1)
        place = replace(view, left=round(x * view.ppi), top=round(y * view.ppi))
        wanted = place, part, scale, smooth
        if not self._scaled or self._scaled[0] != wanted:
            self._scaled = wanted, *scaled(self._lit_at(place), part, part.topleft, scale, smooth)
        _, picture, corner = self._scaled
        screen.blit(picture, (left + corner[0], top + corner[1]))

    def _lit_at(self, place: View) -> pygame.Surface:
        if not self._lit or self._lit[0] != place:
            canvas = Canvas(place, self._channels[:3].astype(np.float32))
            self._lighting.apply(canvas)
            self._lit = place, canvas.surface(self._channels[3] / np.float32(255))
        return self._lit[1]


def is_the_same(one: Piece, other: Piece) -> bool:
    """Whether they are one piece in one shape, wherever each is."""
    if one is other:
        return True
    if replace(one, outline=other.outline) != other or len(one.outline) != len(other.outline):
        return False
    moves = np.subtract(one.outline, other.outline).tolist()
    return all(dist(move, moves[0]) < 0.01 for move in moves)
