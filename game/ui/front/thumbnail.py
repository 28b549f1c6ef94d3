"""A small painting of a board, with the models in their suggested set-up."""

from contextlib import suppress
from math import inf

from pygame import Rect, Surface, Vector2

from game import catalogue, paths
from game.battle.scenario import Scenario
from game.catalogue import Playable
from game.core.setup import Setup
from game.table.terrain import Terrain
from game.table.units import Inches, Point
from game.ui.front.tables import room_of
from game.ui.kit import theme
from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import put
from game.ui.kit.tokens import token
from game.ui.kit.ui import WELL, Ui
from game.ui.paint.cache import Cache, board_key
from game.ui.paint.picture import BoardPicture, levels_for
from game.ui.paint.refiner import Refiner

PATIENCE = 0.12  # seconds before painting starts, in case the choice is only passing through
FADE = 0.3  # seconds
SMALLEST_TOKEN = 0.05  # of the picture's width


class Thumbnail:
    """Painted by another process, at levels of detail that the battle then finds in the cache.

    It gets on whenever it is drawn, and so also under a dialog, where no scene is updated.
    """

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        terrain = scenario.terrain
        self._fixed = Terrain(terrain.areas, tuple(p for p in terrain.pieces if not p.movable))
        self._cache = Cache(paths.home() / "cache", board_key(self._fixed, scenario.look))
        self._size: tuple[int, int] | None = None  # as last drawn
        self._level: int | None = None  # the finest that is ready
        self._painter: Refiner | None = None
        self._started = False
        self._drawn_at = inf
        self._age = self._shown_for = 0.0

    def _catch_up(self, now: float) -> None:
        dt, self._drawn_at = max(0.0, now - self._drawn_at), now
        self._age += dt
        if self._level:
            self._shown_for += dt
        if self._painter:
            if level := self._painter.poll():
                self._level = level.ppi
            if self._painter.progress is None:
                self.close()
        elif not self._started and self._age >= PATIENCE:
            self._start()

    def finish(self) -> None:
        """Stop waiting: the next frame paints whatever is missing itself."""
        self.close()
        self._started, self._level, self._shown_for = True, self._levels()[-1], FADE

    def close(self) -> None:
        if self._painter:
            self._painter.close()
            self._painter = None

    def draw(self, ui: Ui, rect: Rect) -> None:
        self._size = rect.size
        self._catch_up(ui.time)
        if self._shown_for < FADE:
            ui.surface.fill(WELL, rect)
            ui.icon(self._scenario.heading.emblem, rect.center, 96, theme.RAISED)
        if self._level:
            picture = _painting(self._scenario, rect.size, self._level)
            if self._shown_for < FADE and not ui.is_still:
                picture = picture.copy()
                picture.set_alpha(round(255 * self._shown_for / FADE))
            ui.surface.blit(picture, rect)
        fading = self._level is not None and self._shown_for < FADE
        ui.flickering |= fading or not self._started or self._painter is not None

    def _levels(self) -> list[int]:
        """The battle's coarsest level, and its next if that one would look blurred."""
        west, south, east, north = self._fixed.bounds
        levels = levels_for((east - west) * (north - south))
        needed = self._size[0] / (east - west) if self._size else 0
        return levels[:2] if needed > levels[0] * 0.8 else levels[:1]

    def _start(self) -> None:
        self._started = True
        levels = self._levels()
        self._level = max((ppi for ppi in levels if self._is_cached(ppi)), default=None)
        if missing := [ppi for ppi in levels if ppi > (self._level or 0)]:
            if self._cache.is_writable():
                with suppress(OSError):
                    self._painter = Refiner(self._fixed, self._scenario.look, self._cache, missing)
            if not self._painter:  # then the coarsest is painted here, with a short pause
                self._level = self._level or levels[0]

    def _is_cached(self, ppi: int) -> bool:
        with suppress(OSError):
            return self._cache.path(ppi).exists()
        return False


class Portrait:
    """The thumbnail of a game that paints its own, quickly enough to need no other process."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def finish(self) -> None:
        """It is always finished."""

    def close(self) -> None:
        """It holds nothing."""

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.surface.blit(room_of(self._setup).portrait(self._setup, rect.size), rect)


def thumbnail_of(scenario: Playable) -> Thumbnail | Portrait:
    return Portrait(scenario) if isinstance(scenario, Setup) else Thumbnail(scenario)


@cached_picture(megabytes=12)
def _painting(scenario: Scenario, size: tuple[int, int], level: int) -> Surface:
    picture, models = Surface(size, 0, 32), catalogue.deployed(scenario)
    centre, ppi = _framing(scenario.terrain, [model.at for model in models], size)
    board = BoardPicture(scenario.terrain, scenario.look, refine=False, ppi=level)
    board.draw(picture, picture.get_rect(), centre, ppi, scenario.terrain)
    for model in models:
        east, north = (Vector2(model.at) - centre) * ppi
        across = max(2 * model.base.radius * ppi * 1.15, size[0] * SMALLEST_TOKEN)
        face = token(model.profile.emblem, model.force.alignment, across, symbol=False)
        put(picture, face, (size[0] / 2 + east, size[1] / 2 - north))
    return picture


def _framing(terrain: Terrain, points: list[Point], size: tuple[int, int]) -> tuple[Point, float]:
    """The centre and scale that fill the picture with board, with the models as central as fits."""
    west, south, east, north = terrain.bounds
    ppi = max(size[0] / (east - west), size[1] / (north - south))

    def middle(axis: int, low: Inches, high: Inches) -> Inches:
        places, half = [point[axis] for point in points] or [low, high], size[axis] / ppi / 2
        if max(places) - min(places) > 2 * half:  # show the largest group, not the gap between
            groups = ([p for p in places if 0 <= p - first <= 1.6 * half] for first in places)
            places = max(groups, key=len)
        return min(max((min(places) + max(places)) / 2, low + half), high - half)

    return (middle(0, west, east), middle(1, south, north)), ppi
