"""Pieces that are drawn over the painted board, because a rule can move or add them."""

from dataclasses import replace
from math import ceil, dist, floor, sqrt

import numpy as np
import pygame
import shapely

from game.table.scenery import Look
from game.table.terrain import Piece, Terrain
from game.ui.paint import kinds
from game.ui.paint.canvas import Canvas
from game.ui.paint.fields import Field, View, grown
from game.ui.paint.light import Lighting
from game.ui.paint.masks import Outlines
from game.ui.paint.site import Site
from game.ui.paint.viewer import scaled

ROOM = 2.5  # inches round a piece for its shadow or its crown
MOST_PIXELS = 400_000
MOST_SCALED_WHOLE = 1_200_000  # pixels; up to this, panning needs no scaling


class Sprite:
    """One piece, painted once, and lit again wherever it goes."""

    def __init__(self, piece: Piece, site: Site, lighting: Lighting, ppi: int) -> None:
        self._piece, self._site, self._lighting = piece, site, lighting
        area = grown(piece.polygon.bounds, ROOM)
        own = Site(Terrain((area,), (piece,)), Look(seed=site.look.seed))
        ppi = max(1, min(ppi, int(sqrt(MOST_PIXELS / own.board.area))))
        if not piece.movable:  # it stays where it is laid, so it is painted to fit that place
            own = site
        self._unlit, self._opacity = _cut_out(own, piece, ppi)
        x, y = own.point(piece.outline[0])
        self._offset = self._unlit.view.left / ppi - x, self._unlit.view.top / ppi - y
        self._lit: tuple[View, pygame.Surface] | None = None
        self._scaled: tuple[object, pygame.Surface, tuple[int, int]] | None = None

    def shows(self, piece: Piece) -> bool:
        """Whether this is the same piece in the same shape, wherever it now is."""
        mine = self._piece
        if replace(piece, outline=mine.outline) != mine or len(piece.outline) != len(mine.outline):
            return False
        moves = np.subtract(piece.outline, mine.outline).tolist()
        return all(dist(move, moves[0]) < 0.01 for move in moves)

    def draw(
        self,
        screen: pygame.Surface,
        piece: Piece,
        origin: tuple[int, int],
        ppi: float,
        smooth: bool,
    ) -> None:
        view, (x, y) = self._unlit.view, self._site.point(piece.outline[0])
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
            canvas = Canvas(place, self._unlit.colours.copy())
            self._lighting.apply(canvas)
            self._lit = place, canvas.surface(self._opacity)
        return self._lit[1]


def _cut_out(site: Site, piece: Piece, ppi: int) -> tuple[Canvas, Field]:
    """The piece and its opacity, found by painting it on black and on white."""
    marks = kinds.plan(site, site.features_of(piece))
    boxes = [shapely.box(*mark.box) for mark in marks if any(mark.box)]
    view = View.over(shapely.GeometryCollection(boxes).bounds if boxes else (0, 0, 1, 1), ppi)
    black, white = Canvas.blank(view), Canvas.blank(view, 255)
    for mark in marks:
        mark.apply(black)
        mark.apply(white)
    opacity = 1 - (white.colours[1] - black.colours[1]) / 255
    if not piece.movable:
        on_board = Outlines([site.board]).mask(view)
        opacity *= on_board
        black.colours *= on_board
    xs, ys = np.nonzero(opacity > 0.01)
    used = pygame.Rect(0, 0, *view.size)
    if xs.size:
        used = used.clip(
            int(xs.min()) - 1, int(ys.min()) - 1, int(np.ptp(xs)) + 4, int(np.ptp(ys)) + 4
        )
    columns, rows = slice(used.left, used.right), slice(used.top, used.bottom)
    opacity = opacity[columns, rows].copy()
    colours = black.colours[:, columns, rows] / np.maximum(opacity, 0.01)
    return Canvas(
        View(view.left + used.x, view.top + used.y, used.w, used.h, ppi), colours
    ), opacity
