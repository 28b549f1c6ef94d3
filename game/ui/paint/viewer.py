"""Puts a level on the screen at any zoom.

The screen is covered with patches, each a part of one tile scaled to the zoom. They are kept from
frame to frame, so standing still costs only blits and panning scales only what comes into sight.
"""

from collections.abc import Sequence
from itertools import product
from math import ceil, floor, log2
from typing import NamedTuple

import pygame

from game.table.units import Point
from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import store_for
from game.ui.paint.canvas import glow
from game.ui.paint.level import HALVINGS, SIDE, TILE, Cell, Level
from game.ui.paint.tabletop import lay_table, uncovered

SEE_THROUGH = 0.65  # how much of the ground shows through a faded canopy
CLEARING = 0.5  # inches beyond a faded disc that are faded just as much
FEATHER = 1.2  # and at which the fade has died away

Disc = tuple[Point, float]
Fades = tuple[Disc, ...]


class Patch(NamedTuple):
    picture: pygame.Surface
    corner: tuple[int, int]  # from the page's corner, in screen pixels
    fades: Fades


class Viewer:
    def __init__(self, level: Level, page_size: Point) -> None:
        self.level, self._page_size = level, page_size
        self._ppi = 0.0
        self.smooth = True  # False from a zoom until the view comes to rest
        self._patches: dict[Cell, Patch] = {}
        self._discs: Sequence[Disc] = ()
        self._wanted: dict[Cell, Fades] = {}  # the discs that reach each tile with a canopy on it
        self._shown: dict[Cell, Fades] = {}
        self._faded: dict[Cell, tuple[Fades, pygame.Surface]] = {}
        self._stretched: set[Cell] = set()  # those of them that were made at another size

    def draw(
        self,
        screen: pygame.Surface,
        origin: tuple[int, int],
        ppi: float,
        faded: Sequence[Disc],
        moving: bool,
    ) -> None:
        """Fills the screen's clip. `origin` is the pixel at the page's top left corner."""
        fleeting = moving and ppi != self._ppi  # the next frame will need other patches
        if ppi != self._ppi or not (self.smooth or moving):
            self._ppi, self.smooth, self._patches = ppi, not moving, {}
        halvings = min(HALVINGS, max(0, floor(log2(self.level.ppi / ppi) + 0.01)))
        scale = ppi / self.level.ppi * 2**halvings
        split = 2 ** min(5, max(0, round(log2(scale))))  # patches along each side of a tile
        side = (TILE >> halvings) // split
        seen = screen.get_clip().move(-origin[0], -origin[1]).inflate(2, 2)
        columns = _spanned(seen.left, seen.right, side * scale, scale)
        rows = _spanned(seen.top, seen.bottom, side * scale, scale)
        fades = self._shown if faded == self._discs else self.fade(faded)
        clip = screen.get_clip()
        page = pygame.Rect(origin, pygame.Vector2(self._page_size) * ppi)
        page = page.inflate([-2 * ceil(scale)] * 2).clip(clip)  # enlarged patches stop short of it
        cells = {(x // split, y // split) for x, y in product(columns, rows)}
        is_whole = self.level.is_whole(cells, self._page_size)
        lay_table(screen, uncovered(clip, [page] if is_whole else []))
        patches = {}
        for x, y in product(columns, rows):
            cell = x // split, y // split
            if cell not in self.level.full:
                continue
            patch, here = self._patches.get((x, y)), fades.get(cell, ())
            if not patch or patch.fades != here:
                tile = self._tile(cell, halvings, here)
                part = pygame.Rect(x % split * side, y % split * side, side, side)
                if fleeting:
                    _scale_onto(screen, page, origin, tile, part, (x * side, y * side), scale)
                    continue
                picture, corner = scaled(tile, part, (x * side, y * side), scale, self.smooth)
                patch = Patch(picture, corner, here)
            patches[x, y] = patch
        self._patches = patches
        self._faded = {cell: kept for cell, kept in self._faded.items() if cell in fades}
        blits = [
            (p.picture, p.picture.get_rect(topleft=p.corner).move(origin)) for p in patches.values()
        ]
        screen.set_clip(page)
        screen.fblits(blits if page else ())
        screen.set_clip(clip)

    def fade(self, faded: Sequence[Disc], gradually: bool = False) -> dict[Cell, Fades]:
        """Returns the discs that each tile is now to show. `gradually`, only one tile changes."""
        if self.level.bare and faded != self._discs:
            self._discs, self._wanted = faded, self._fades_by_tile(faded)
        wanted, shown = self._wanted, self._shown
        if gradually and shown and shown is not wanted:
            behind = [
                cell for cell in shown | wanted if shown.get(cell, ()) != wanted.get(cell, ())
            ]
            if behind[1:]:
                wanted = shown | {behind[0]: wanted.get(behind[0], ())}
        self._shown = wanted
        return wanted

    def _fades_by_tile(self, faded: Sequence[Disc]) -> dict[Cell, Fades]:
        found: dict[Cell, Fades] = {}
        ppi = self.level.ppi
        for disc in faded:
            (x, y), reach = disc[0], disc[1] + FEATHER
            columns = _spanned((x - reach) * ppi, (x + reach) * ppi, TILE, SIDE - TILE)
            rows = _spanned((y - reach) * ppi, (y + reach) * ppi, TILE, SIDE - TILE)
            for cell in product(columns, rows):
                if cell in self.level.bare:
                    found[cell] = (*found.get(cell, ()), disc)
        return found

    def _tile(self, cell: Cell, halvings: int, fades: Fades) -> pygame.Surface:
        """A tile at one of its sizes, with the ground showing through where it should."""
        full = self.level.full[cell][halvings]
        if not fades:
            return full
        kept = self._faded.get(cell)
        if kept and kept[0] == fades and kept[1].size == full.size:
            if not (self.smooth and cell in self._stretched):
                return kept[1]
        elif kept and kept[0] == fades and not self.smooth:  # in mid-zoom, that is good enough
            self._stretched.add(cell)
            self._faded[cell] = fades, pygame.transform.scale(kept[1], full.size)
            return self._faded[cell][1]
        self._stretched.discard(cell)
        ppi, corner = self.level.ppi / 2**halvings, pygame.Vector2(cell) * (TILE >> halvings)
        ground = pygame.Surface(full.size, pygame.SRCALPHA, 32)
        for centre, radius in fades:
            _reveal(ground, pygame.Vector2(centre) * ppi - corner, radius, ppi)
        bare = pygame.Surface(full.size, 0, 32)
        bare.blit(pygame.transform.scale(self.level.bare[cell], full.size))
        ground.blit(bare, special_flags=pygame.BLEND_RGB_ADD)
        blended = full.copy()
        blended.blit(ground)
        self._faded[cell] = fades, blended
        return blended


def scaled(
    source: pygame.Surface, part: pygame.Rect, at: tuple[int, int], scale: float, smooth: bool
) -> tuple[pygame.Surface, tuple[int, int]]:
    """Scales a part that lies `at` so many source pixels from an origin, and says where it goes.

    Neighbouring parts meet exactly. The source must have a spare pixel to the right and below.
    """
    shift, overlap = 0.0, 0
    if smooth and scale * min(part.size) > min(part.size) + 2:
        # Enlarging smoothly runs from the middle of the first pixel to the middle of the last.
        shift, overlap = (scale - 1) / 2, 1
    left, top = round(at[0] * scale + shift), round(at[1] * scale + shift)
    size = (
        round((at[0] + part.w) * scale + shift) - left,
        round((at[1] + part.h) * scale + shift) - top,
    )
    pixels = source.subsurface(part.x, part.y, part.w + overlap, part.h + overlap)
    resize = pygame.transform.smoothscale if smooth else pygame.transform.scale
    return resize(pixels, size, store_for(size, source)), (left, top)


def _scale_onto(
    screen: pygame.Surface,
    page: pygame.Rect,
    origin: tuple[int, int],
    source: pygame.Surface,
    part: pygame.Rect,
    at: tuple[int, int],
    scale: float,
) -> None:
    """Roughly scales as much of a part as shows, and straight to its place if that fits."""
    corner = (page.x - origin[0]) / scale, (page.y - origin[1]) / scale
    showing = pygame.Rect(corner, (page.w / scale, page.h / scale)).inflate(4, 4)
    wanted = pygame.Rect(at, part.size).clip(showing)
    left, top, right, bottom = (round(n * scale) for n in (*wanted.topleft, *wanted.bottomright))
    rect = pygame.Rect(left, top, right - left, bottom - top).move(origin)
    if not (shown := rect.clip(page)):
        return
    pixels = source.subsurface(wanted.move(part.x - at[0], part.y - at[1]))
    if shown == rect and screen.get_masks() == source.get_masks():
        pygame.transform.scale(pixels, rect.size, screen.subsurface(rect))
    else:
        enlarged = pygame.transform.scale(pixels, rect.size, store_for(rect.size, source))
        screen.blit(enlarged, shown, shown.move(-rect.x, -rect.y))


def _spanned(start: float, end: float, side: float, overhang: float) -> range:
    """The numbers of the squares in a row that reach between two places."""
    return range(floor((start - overhang) / side), ceil(end / side))


def _reveal(ground: pygame.Surface, centre: pygame.Vector2, radius: float, ppi: float) -> None:
    """Makes a soft disc of the ground opaque."""
    size = round((radius + FEATHER) * 2 * ppi)
    disc = _soft_disc(size, round((radius + CLEARING) / (radius + FEATHER), 2))
    corner = (centre - pygame.Vector2(size / 2)) // 1
    ground.blit(disc, corner, special_flags=pygame.BLEND_RGBA_MAX)


@cached_picture(megabytes=16)
def _soft_disc(size: int, core: float) -> pygame.Surface:
    disc = glow(min(size, 192), "#000000", SEE_THROUGH, core)
    return pygame.transform.scale(disc, (size, size)) if size > disc.width else disc
