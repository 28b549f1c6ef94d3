"""Paints a whole board, a few tiles at a time so that it never needs much memory."""

from collections.abc import Iterator
from itertools import product
from math import ceil

import numpy as np
import pygame
import shapely

from game.ui.paint import kinds
from game.ui.paint.canvas import Canvas, Layer, in_order
from game.ui.paint.fields import View, grown, step
from game.ui.paint.ground import Ground
from game.ui.paint.kinds.crags import rock_faces
from game.ui.paint.lamps import kindle
from game.ui.paint.level import APRON, SIDE, TABLE, TILE, Cell, Tile
from game.ui.paint.light import Lighting
from game.ui.paint.masks import depth
from game.ui.paint.patches import patches
from game.ui.paint.site import BORDER, Site
from game.ui.paint.tabletop import beyond, frame, uncovered

BATCH = 3  # tiles each way that are painted together
MARGIN = 0.25  # inches painted round a batch and thrown away, as blurs go wrong at the edge


class Painting:
    def __init__(self, site: Site, *, intact: bool = False) -> None:
        """Unless `intact`, what a rule may destroy is painted as it will then be left."""
        self._site = site
        self._ground = Ground(site)
        painters = kinds.PAINTERS if intact else kinds.PAINTERS | kinds.REMAINS
        lasting = kinds.plan(site, site.features, painters)
        self._marks = in_order([*lasting, *patches(site), *rock_faces(site)])
        self._lighting = Lighting(site)

    def cells(self, ppi: int) -> list[Cell]:
        """The tiles that show anything but bare table."""
        columns, rows = (range(ceil(inches * ppi / TILE)) for inches in self._site.size)
        return [
            (x, y)
            for x, y in product(columns, rows)
            if self._site.board.intersects(
                shapely.box(*grown(View(x * TILE, y * TILE, SIDE, SIDE, ppi).box, BORDER))
            )
        ]

    def tiles(self, ppi: int) -> Iterator[Tile]:
        batches: dict[Cell, list[Cell]] = {}
        for x, y in self.cells(ppi):
            batches.setdefault((x // BATCH, y // BATCH), []).append((x, y))
        page = View.over((0, 0, *self._site.size), ppi).rect
        margin, span = ceil(MARGIN * ppi) + 2, BATCH * TILE
        for (x, y), cells in batches.items():
            batch = pygame.Rect(x * span, y * span, span + APRON, span + APRON)
            area = batch.inflate(margin * 2, margin * 2).clip(page)
            full, bare = self._paint(View(area.x, area.y, area.w, area.h, ppi))
            for cell in cells:
                above, below = _cut(full, area, cell), _cut(bare, area, cell)
                yield Tile(cell, above, b"" if below == above else below)

    def _paint(self, view: View) -> tuple[pygame.Surface, pygame.Surface]:
        """The finished view, with the canopies and without."""
        bare = self._ground.paint(view)
        for mark in self._marks:
            if mark.layer < Layer.CANOPY:
                mark.apply(bare)
        full = bare.copy()
        for mark in self._marks:
            if mark.layer is Layer.CANOPY:
                mark.apply(full)
        self._lighting.apply(full, bare)
        for canvas in full, bare:
            for mark in self._marks:
                if mark.layer is Layer.GLOW:
                    mark.apply(canvas)
            kindle(canvas, self._site)
        self._set_on_table(full, bare)
        return full.surface(), bare.surface()

    def _set_on_table(self, *canvases: Canvas) -> None:
        """Trims the picture to the playing areas, and gives them a frame."""
        ppi, areas = canvases[0].view.ppi, self._site.areas
        insides = [View.over(area, ppi).rect.inflate(-4, -4) for area in areas]
        for strip in uncovered(canvases[0].view.rect, insides):
            view, half = View(strip.x, strip.y, strip.w, strip.h, ppi), 0.5 / ppi
            out = beyond(view, areas)
            moulding, off_board = frame(view, out), step(-half, half, out)
            if faces := self._site.rock_faces:
                off_board *= np.maximum(step(half, -half, depth(view, faces)), step(0.7, 1, out))
            for canvas in canvases:
                canvas.part(strip).mix(moulding, off_board)


def _cut(picture: pygame.Surface, area: pygame.Rect, cell: Cell) -> bytes:
    tile = pygame.Surface((SIDE, SIDE), 0, 32)
    tile.fill(TABLE)
    tile.blit(picture, (area.x - cell[0] * TILE, area.y - cell[1] * TILE))
    return pygame.image.tobytes(tile, "RGB")
