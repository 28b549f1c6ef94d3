"""Labels for things on the ground, kept clear of tokens, buttons and one another."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import shapely
from pygame import Rect, Vector2
from shapely.geometry.base import BaseGeometry

from game.table.terrain import Rect as Bounds
from game.table.units import Point
from game.ui.battle import ink
from game.ui.battle.camera import Camera
from game.ui.kit.canvas import Canvas
from game.ui.kit.gestures import Position

SIZE, MARGIN, GAP = 16, 16, 8  # units


class Label(NamedTuple):
    words: str
    colour: str
    place: Rect
    towards: Vector2 | None = None  # a signpost's way to what is out of sight


def draw_labels(ui: Canvas, labels: Iterable[Label]) -> None:
    for words, colour, place, towards in labels:
        ui.tag(words, place.center, colour, SIZE)
        if towards:
            ink.arrowhead(ui, ui.inset(place, -13), towards, colour)


class Labels:
    """Finds each a place, for one view of the table."""

    def __init__(self, ui: Canvas, camera: Camera, obstacles: Iterable[Rect]) -> None:
        self.ui, self.camera = ui, camera
        self.room = ui.inset(camera.layout.clear, MARGIN)
        self.placed: list[Label] = []
        self._obstacles = [*obstacles, *camera.layout.buttons]

    def below(self, at: Position, words: str, colour: str) -> None:
        if self.room.collidepoint(at):
            self._put(words, colour, [self._tag(words).move_to(midtop=at)])

    def beside(self, line: BaseGeometry, words: str, colour: str) -> bool:
        """By whatever part of a line is in view. Returns whether any is."""
        clear = self.camera.layout.clear
        west, north = self.camera.to_table(clear.topleft)
        east, south = self.camera.to_table(clear.bottomright)
        if points := _points_along(line, (west, south, east, north)):
            self._put(words, colour, self._along(points, self._tag(words)))
        return bool(points)

    def signpost(self, line: BaseGeometry, words: str, colour: str) -> None:
        """Beside a line; or, if that is out of sight, pointing the way to it."""
        if self.beside(line, words, colour):
            return
        ui, camera = self.ui, self.camera
        middle = shapely.Point(camera.to_table(self.room.center))
        nearest = camera.to_screen(shapely.shortest_line(line, middle).coords[0])
        wished = self._tag(words).move_to(center=nearest).clamp(ui.inset(self.room, MARGIN))
        self._put(words, colour, [wished], Vector2(nearest))

    def _tag(self, words: str) -> Rect:
        return self.ui.room_for_tag(words, (0, 0), SIZE)

    def _along(self, line: Iterable[Point], tag: Rect) -> Iterator[Rect]:
        """Places that touch no part of it come first."""
        spots, gap = self.camera.all_to_screen(line), self.ui.px(GAP)
        marks = [Rect(x - gap, y - gap, 2 * gap, 2 * gap) for x, y in spots]
        for mark in marks:
            for place in _round_about(tag, mark):
                if self.room.contains(place) and place.collidelist(marks) < 0:
                    yield place
        yield tag.move_to(center=spots[0])

    def _put(
        self, words: str, colour: str, wished: Iterable[Rect], pointing_to: Vector2 | None = None
    ) -> None:
        """In the first place that hides nothing, or else the nearest such above or below it."""
        others, taken = iter(wished), self._obstacles
        first = next(others)
        steps = (way * n * first.height for n in range(1, 9) for way in (1, -1))
        places = chain([first], others, (first.move(0, step) for step in steps))
        tried = (place.clamp(self.room) for place in places)
        free = (place for place in tried if place.collidelist(taken) < 0)
        place = next(free, first.clamp(self.room))
        towards = None if pointing_to is None else pointing_to - place.center
        self.placed.append(Label(words, colour, place, towards))
        self._obstacles.append(place)


@lru_cache(maxsize=32)
def _points_along(line: BaseGeometry, view: Bounds) -> list[Point]:
    """The part of it that is in view, from the middle outwards."""
    in_view = shapely.clip_by_rect(line, *view)
    shares = [n / 8 for n in (4, 3, 5, 2, 6, 1, 7, 0, 8)] if in_view.length else []
    points = shapely.line_interpolate_point([in_view] * len(shares), shares, normalized=True)
    return [(x, y) for x, y in shapely.get_coordinates(points).tolist()]


def _round_about(tag: Rect, mark: Rect) -> Iterator[Rect]:
    yield tag.move_to(midbottom=mark.midtop)
    yield tag.move_to(midtop=mark.midbottom)
    yield tag.move_to(midleft=mark.midright)
    yield tag.move_to(midright=mark.midleft)
