"""The painted board, as the window uses it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import sqrt

import pygame

from game import paths
from game.table.scenery import Look
from game.table.terrain import Going, Piece, Rect, Terrain
from game.table.units import Point
from game.ui.paint.cache import Cache, board_key
from game.ui.paint.cutouts import CutOut, cut_out
from game.ui.paint.fields import View, grown
from game.ui.paint.kinds import REMAINS
from game.ui.paint.level import Level
from game.ui.paint.light import Lighting
from game.ui.paint.painting import Painting
from game.ui.paint.refiner import LOADING_SECONDS, Refiner
from game.ui.paint.site import BORDER, Site
from game.ui.paint.sprites import Sprite, is_the_same
from game.ui.paint.tabletop import lay_table, uncovered
from game.ui.paint.viewer import Disc, Viewer

COARSE_PIXELS = 240_000  # as many as can be painted without a noticeable wait
FINEST_PIXELS = 10_500_000  # as many as are worth their memory: 48" by 48" at 64 an inch
A_FEW, FLEET_PPI = 4, 40  # more movable pieces are painted less finely, to be quick to light


class BoardPicture:
    """A board that can be drawn at once, and that sharpens while it is played on.

    With `refine` off it stays as it starts. With `ppi` it is painted at just that many pixels an
    inch before the constructor returns, and is the same every time.
    """

    def __init__(
        self, terrain: Terrain, look: Look, *, refine: bool = True, ppi: int | None = None
    ) -> None:
        fixed = Terrain(terrain.areas, tuple(p for p in terrain.pieces if not p.movable))
        self._terrain, self._fixed = terrain, fixed
        self._site = Site(fixed, look)
        self._lighting = Lighting(self._site)
        self._cache = cache = Cache(paths.home() / "cache", board_key(fixed, look))
        levels = [ppi] if ppi else levels_for(self._site.board.area)
        level = self._first_level(cache, levels)
        self._viewer = Viewer(level, self._site.size)
        self._apart = {piece.id: piece for piece in terrain.pieces if self._is_apart(piece)}
        is_a_fleet = sum(piece.movable for piece in terrain.pieces) > A_FEW
        self._sprite_ppi = min(levels[-1], FLEET_PPI) if is_a_fleet else levels[-1]
        self._sprites: dict[str, Sprite] = {}
        self._rough: set[str] = set()  # those of them that stand in for the refiner's
        self._refiner: Refiner | None = None
        finer = [wanted for wanted in levels if wanted > level.ppi]
        if refine and finer:
            with suppress(OSError):  # without another process, the coarse picture will do
                pieces = [(piece, self._sprite_ppi) for piece in self._apart.values()]
                self._refiner = Refiner(fixed, look, cache, finer, pieces)

    @property
    def ppi(self) -> int:
        """The detail of the level now in use."""
        return self._viewer.level.ppi

    @property
    def has_canopies(self) -> bool:
        return bool(self._viewer.level.bare)

    @property
    def progress(self) -> float | None:
        """How much of the finer painting is done, from 0 to 1; None when no more is coming."""
        return self._refiner.progress if self._refiner else None

    def poll(self, seconds: float = LOADING_SECONDS) -> bool:
        """Spend a little of a frame on loading. True when the picture has just become sharper."""
        if not self._refiner:
            return False
        if level := self._refiner.poll(seconds):
            self._viewer = Viewer(level, self._site.size)
            self._sharpen_sprites(self._refiner.cache)
        if self.progress is None:
            self.close()
        return level is not None

    def close(self) -> None:
        """Stops any painting in the background. The picture can still be drawn."""
        if self._refiner:
            self._refiner.close()
            self._refiner = None

    def draw(
        self,
        screen: pygame.Surface,
        viewport: pygame.Rect,
        centre: Point,
        ppi: float,
        terrain: Terrain,
        *,
        faded: Sequence[tuple[Point, float]] = (),
        moving: bool = False,
    ) -> None:
        """Fills the viewport, with the board's point `centre` in its middle and north at the top.

        `terrain` says where the movable pieces now are. Canopies fade over each (point, radius)
        in `faded`. While `moving`, a change of zoom is scaled roughly, which is quicker.
        """
        origin, clip = self._origin(viewport, centre, ppi), screen.get_clip()
        if not viewport.colliderect(clip):
            return
        discs = self._discs(faded)
        screen.set_clip(viewport.clip(clip))
        try:
            self._viewer.draw(screen, origin, ppi, discs, moving)
            self._part_areas(screen, origin, ppi)
            self._draw_sprites(screen, terrain, origin, ppi, self._viewer.smooth)
        finally:
            screen.set_clip(clip)

    def appearance(self, faded: Sequence[tuple[Point, float]], gradually: bool = False) -> object:
        """Equal from one call to the next, if a still view of the same terrain would look alike.

        `gradually`, new clearings reach one more tile with each call.
        """
        return self.ppi, self._viewer.fade(self._discs(faded), gradually)

    def thumbnail(
        self,
        size: tuple[int, int],
        *,
        crop: bool = False,
        terrain: Terrain | None = None,
        area: Rect | None = None,
    ) -> pygame.Surface:
        """The board in the middle of a surface: all of it, or cropped to fill it.

        It is shown as it began, unless `terrain` says how it stands now. An `area` is shown in
        place of the whole.
        """
        west, south, east, north = area or self._fixed.bounds
        ppi = (max if crop else min)(size[0] / (east - west), size[1] / (north - south))
        small = pygame.Surface(size, 0, 32)
        if all(size):
            origin = self._origin(small.get_rect(), ((west + east) / 2, (south + north) / 2), ppi)
            Viewer(self._viewer.level, self._site.size).draw(small, origin, ppi, (), moving=False)
            self._part_areas(small, origin, ppi)
            self._draw_sprites(small, terrain or self._terrain, origin, ppi, smooth=True)
        return small

    def _part_areas(self, screen: pygame.Surface, origin: tuple[int, int], ppi: float) -> None:
        """Between two playing areas the painting is blank, and the table shows."""
        if len(self._site.areas) > 1:
            boxes = (grown(area, BORDER) for area in self._site.areas)
            framed = [View.over(box, ppi).rect.move(origin) for box in boxes]
            lay_table(screen, uncovered(screen.get_clip(), framed))

    def _discs(self, faded: Sequence[tuple[Point, float]]) -> list[Disc]:
        return [(self._site.point(at), radius) for at, radius in faded if self.has_canopies]

    def _first_level(self, cache: Cache, levels: Sequence[int]) -> Level:
        """The finest level in the cache, or else the coarsest, freshly painted."""
        for ppi in reversed(levels):
            if level := cache.load(ppi):
                return level
        tiles = list(Painting(self._site).tiles(levels[0]))
        cache.write(levels[0], tiles)
        return Level(levels[0], tiles)

    def _origin(self, viewport: pygame.Rect, centre: Point, ppi: float) -> tuple[int, int]:
        x, y = self._site.point(centre)
        return round(viewport.centerx - x * ppi), round(viewport.centery - y * ppi)

    def _draw_sprites(
        self,
        screen: pygame.Surface,
        terrain: Terrain,
        origin: tuple[int, int],
        ppi: float,
        smooth: bool,
    ) -> None:
        for piece in terrain.pieces:
            if self._is_apart(piece):
                self._sprite(piece).draw(screen, piece, origin, ppi, smooth)
        for piece in self._fixed.with_going(Going.SURFACE):
            if piece.id not in terrain and piece.kind not in REMAINS:  # it is in the painting
                hole = replace(piece, kind="chasm-marker", going=Going.GAP)
                self._sprite(hole).draw(screen, hole, origin, ppi, smooth)

    def _is_apart(self, piece: Piece) -> bool:
        """Whether it is left out of the painting, since a rule moves, adds or destroys it."""
        return piece.id not in self._fixed or piece.kind in REMAINS

    def _sprite(self, piece: Piece) -> Sprite:
        if piece.id not in self._sprites or not is_the_same(piece, self._sprites[piece.id].piece):
            self._rough.discard(piece.id)
            self._keep_sprite(piece, self._cut_out(piece))
        return self._sprites[piece.id]

    def _keep_sprite(self, piece: Piece, cut: CutOut) -> None:
        self._sprites[piece.id] = Sprite(piece, cut, self._site, self._lighting)

    def _cut_out(self, piece: Piece) -> CutOut:
        """One of the opening pieces is kept on disk. Until then it is as coarse as the board."""
        first, ppi = self._apart.get(piece.id), self._sprite_ppi
        if not (first and is_the_same(piece, first)):
            return cut_out(piece, self._site, ppi)
        if cut := self._cache.load_piece(first, ppi):
            return cut
        if self._refiner and self.ppi < ppi:
            self._rough.add(piece.id)
            return cut_out(first, self._site, self.ppi)
        self._cache.write_piece(first, ppi, cut := cut_out(first, self._site, ppi))
        return cut

    def _sharpen_sprites(self, cache: Cache) -> None:
        for piece in [self._apart[each] for each in self._rough]:
            if cut := cache.load_piece(piece, self._sprite_ppi):
                self._rough.remove(piece.id)
                self._keep_sprite(piece, cut)


def levels_for(square_inches: float) -> list[int]:
    """The pixels an inch to paint a board at, coarsest first. Large boards stop short of 64.

    >>> levels_for(48 * 48), levels_for(72 * 48), levels_for(96 * 96)
    ([10, 32, 64], [8, 32, 48], [5, 32])
    """
    coarse = max(2, min(16, int(sqrt(COARSE_PIXELS / square_inches))))
    affordable = [ppi for ppi in (16, 32, 48, 64) if ppi**2 * square_inches <= FINEST_PIXELS]
    finest = max(affordable, default=8)
    return sorted({coarse, min(32, finest), finest})
