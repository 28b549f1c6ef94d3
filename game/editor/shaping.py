"""Drawing, moving and reshaping the shapes of a board file, which are held as it writes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, cos, degrees, dist, radians, sin
from typing import Any, NamedTuple

import shapely
import shapely.affinity
from pydantic import ValidationError

from game.core.schema import sound_keys
from game.editor.notation import shortest
from game.table.shapes import MOST_POINTS, Shape
from game.table.units import Inches, Point

Drawn = dict[str, Any]  # one of the five keys of a Shape, and its value
FINEST: Inches = 0.05
THICKNESS: Inches = 0.5  # of a new line or arc


@dataclass(frozen=True)
class Grid:
    step: Inches = 0.5

    def length(self, inches: Inches) -> Inches:
        return shortest(round(round(inches / self.step) * self.step, 2))

    def point(self, point: Sequence[float]) -> Point:
        return self.length(point[0]), self.length(point[1])


class Handle(NamedTuple):
    at: Point
    number: int
    is_new: bool = False  # it lies along a side, and pulling it makes a corner


def drawn_in(entry: Any) -> Drawn | None:
    """The shape that an entry has, if it is well enough written to be handled."""
    sound = [key for key in sound_keys(Shape, entry) if entry.get(key)]
    return {sound[0]: entry[sound[0]]} if sound else None


def outline_of(drawn: Drawn) -> tuple[Point, ...]:
    """Even of one that crosses itself."""
    try:
        return Shape.model_validate(drawn).outline()
    except ValidationError:
        return tuple(handle.at for handle in handles_of(drawn) if not handle.is_new)


def through(way: str, points: Sequence[Point], grid: Grid, width: Inches = THICKNESS) -> Drawn:
    """A new shape: from one point to another for a rect, circle or arc, or else through all.

    >>> through("rect", [(4, 1), (2, 3)], Grid())
    {'rect': [2, 1, 4, 3]}
    """
    first, last = points[0], points[-1]
    radius = max(grid.step, grid.length(dist(first, last)))
    match way:
        case "rect":
            (west, east), (south, north) = (sorted(pair) for pair in zip(first, last, strict=True))
            return {"rect": [west, south, east, north]}
        case "circle":
            return {"circle": {"at": list(first), "radius": radius}}
        case "arc":
            bearings = [(_bearing(first, last) + turn) % 360 for turn in (-60, 60)]
            width = min(width, radius / 2)
            return {
                "arc": {"at": list(first), "radius": radius, "width": width, "bearings": bearings}
            }
        case "line":
            return {"line": {"width": width, "points": [list(each) for each in points]}}
    return {"polygon": [list(each) for each in points]}


def anchor_of(drawn: Drawn) -> Point:
    """The point that keeps to the grid as it moves."""
    [(way, value)] = drawn.items()
    return (value["at"][0], value["at"][1]) if way in ("circle", "arc") else handles_of(drawn)[0].at


def moved(drawn: Drawn, by: Point) -> Drawn:
    [(way, value)] = drawn.items()
    if way == "rect":
        return {way: [*shifted(value[:2], by), *shifted(value[2:], by)]}
    if way in ("circle", "arc"):
        return {way: value | {"at": shifted(value["at"], by)}}
    return _with_corners(drawn, [shifted(each, by) for each in _corners(drawn)])


def shifted(point: Sequence[float], by: Point) -> list[float]:
    return [shortest(round(point[axis] + by[axis], 3)) for axis in (0, 1)]


def turned(drawn: Drawn, clockwise: float) -> Drawn:
    """About its middle. A rect becomes a polygon."""
    [(way, value)] = drawn.items()
    if way == "circle":
        return drawn
    if way == "arc":
        return {way: value | {"bearings": [(b + clockwise) % 360 for b in value["bearings"]]}}
    corners = shapely.MultiPoint(_corners(drawn))
    spun = shapely.affinity.rotate(corners, -clockwise, origin="centroid")
    return _with_corners(
        drawn, [list(Grid(0.01).point(at)) for at in shapely.get_coordinates(spun)]
    )


def as_polygon(drawn: Drawn) -> Drawn:
    return {"polygon": [list(Grid(0.01).point(each)) for each in outline_of(drawn)[:MOST_POINTS]]}


def handles_of(drawn: Drawn) -> list[Handle]:
    [(way, value)] = drawn.items()
    if way in ("circle", "arc"):
        (x, y), reach = value["at"], value["radius"]
        angles = map(radians, value.get("bearings", [90]))
        return [Handle((x + reach * sin(a), y + reach * cos(a)), n) for n, a in enumerate(angles)]
    corners = _corners(drawn)
    handles = [Handle((x, y), number) for number, (x, y) in enumerate(corners)]
    if way == "rect" or len(corners) >= MOST_POINTS:
        return handles
    sides = zip(corners, corners[1:] + corners[:1] * (way == "polygon"), strict=False)
    middles = (((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in sides)
    return handles + [Handle(at, number + 1, True) for number, at in enumerate(middles)]


def pulled(drawn: Drawn, handle: Handle, to: Point, grid: Grid) -> Drawn:
    [(way, value)] = drawn.items()
    if way in ("circle", "arc"):
        value = value | {"radius": max(grid.step, grid.length(dist(value["at"], to)))}
        if way == "arc":
            value["bearings"] = list(value["bearings"])
            value["bearings"][handle.number] = _bearing(value["at"], to)
        return {way: value}
    corners = _corners(drawn)
    if way == "rect":
        (x, y), to = corners[handle.number - 2], grid.point(to)
        return through(way, [(x, y), to], grid) if x != to[0] and y != to[1] else drawn
    corners[handle.number : handle.number + (not handle.is_new)] = [list(grid.point(to))]
    return _with_corners(drawn, corners)


def without_corner(drawn: Drawn, handle: Handle) -> Drawn | None:
    """None if it has none to spare."""
    [way] = drawn
    if way not in ("polygon", "line") or handle.is_new:
        return None
    corners = [each for n, each in enumerate(_corners(drawn)) if n != handle.number]
    return _with_corners(drawn, corners) if len(corners) >= 2 + (way == "polygon") else None


def _corners(drawn: Drawn) -> list[list[float]]:
    [(way, value)] = drawn.items()
    if way == "rect":
        west, south, east, north = value
        return [[west, south], [east, south], [east, north], [west, north]]
    return list(value["points"] if way == "line" else value)


def _with_corners(drawn: Drawn, corners: list[list[float]]) -> Drawn:
    return (
        {"line": drawn["line"] | {"points": corners}} if "line" in drawn else {"polygon": corners}
    )


def _bearing(start: Sequence[float], end: Sequence[float]) -> int:
    """To the nearest five degrees."""
    return 5 * round(degrees(atan2(end[0] - start[0], end[1] - start[1])) / 5) % 360
