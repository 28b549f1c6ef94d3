"""One piece painted by itself, unlit, to be laid over the board wherever it goes."""

from math import sqrt
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray

from game.table.scenery import Look
from game.table.terrain import Piece, Terrain
from game.table.units import Point
from game.ui.paint import kinds
from game.ui.paint.canvas import Canvas
from game.ui.paint.fields import Field, View, grown
from game.ui.paint.masks import Outlines
from game.ui.paint.site import Site

ROOM = 2.5  # inches round a piece for its shadow or its crown
MOST_PIXELS = 400_000


class CutOut(NamedTuple):
    channels: NDArray[np.uint8]  # red, green, blue and opacity, each by column and row
    ppi: int
    offset: Point  # on the page, from the piece's first corner to the picture's top left


def cut_out(piece: Piece, site: Site, ppi: int) -> CutOut:
    """A large piece is painted at fewer than `ppi`."""
    own = Site(Terrain((grown(piece.polygon.bounds, ROOM),), (piece,)), Look(seed=site.look.seed))
    ppi = max(1, min(ppi, int(sqrt(MOST_PIXELS / own.board.area))))
    if not piece.movable:  # it stays where it is laid, so it is painted to fit that place
        own = site
    black, opacity = _paint(own, piece, ppi)
    used, (x, y) = _inked(opacity), own.point(piece.outline[0])
    colours = black.colours / np.maximum(opacity, 0.01)
    channels = np.stack([*(colours + 0.5), opacity * 255])
    channels = channels[:, used.left : used.right, used.top : used.bottom]
    offset = (black.view.left + used.x) / ppi - x, (black.view.top + used.y) / ppi - y
    return CutOut(np.clip(channels, 0, 255).astype(np.uint8), ppi, offset)


def _paint(site: Site, piece: Piece, ppi: int) -> tuple[Canvas, Field]:
    """The piece on black; and its opacity, found by painting it on white as well."""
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
    return black, opacity


def _inked(opacity: Field) -> pygame.Rect:
    """With a pixel or two to spare."""
    (xs, ys), whole = np.nonzero(opacity > 0.01), pygame.Rect((0, 0), opacity.shape)
    if not xs.size:
        return whole
    corner, size = (int(xs.min()) - 1, int(ys.min()) - 1), (int(np.ptp(xs)), int(np.ptp(ys)))
    return whole.clip(corner, (size[0] + 4, size[1] + 4))
