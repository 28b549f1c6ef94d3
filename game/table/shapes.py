"""Shapes as a board file writes them, and the polygons that they become."""

from math import ceil, cos, radians, sin
from typing import Annotated, Self

import shapely
from pydantic import Field, model_validator

from game.core.schema import XY, Number, Size, Spec
from game.table.units import Point, snap

MOST_POINTS = 200


class Circle(Spec):
    at: XY
    radius: Size

    def outline(self) -> list[Point]:
        sides = 12 if self.radius <= 0.6 else 24 if self.radius <= 3 else 72
        return [_towards(self.at, 360 * n / sides, self.radius) for n in range(sides)]


class Arc(Spec):
    """Part of a ring, between two compass bearings, clockwise. `radius` is its outer edge."""

    at: XY
    radius: Size
    width: Size
    bearings: tuple[Number, Number]

    def outline(self) -> list[Point]:
        first, last = self.bearings
        sweep = (last - first) % 360
        steps = max(1, ceil(sweep / 7))
        bearings = [first + sweep * n / steps for n in range(steps + 1)]
        outer = [_towards(self.at, bearing, self.radius) for bearing in bearings]
        inner = [_towards(self.at, bearing, self.radius - self.width) for bearing in bearings]
        return outer + inner[::-1]


class Line(Spec):
    """A strip of some width along a row of points."""

    points: Annotated[tuple[XY, ...], Field(min_length=2, max_length=MOST_POINTS)]
    width: Size

    def outline(self) -> list[Point]:
        spine = shapely.LineString(self.points)
        strip = spine.buffer(self.width / 2, cap_style="flat", join_style="mitre", mitre_limit=2)
        if strip.geom_type != "Polygon" or strip.interiors:
            raise ValueError("this line closes on itself; draw it as two lines")
        return [(x, y) for x, y in strip.exterior.coords[:-1]]


class Shape(Spec):
    """Exactly one of the five ways to draw something."""

    rect: tuple[Number, Number, Number, Number] | None = None  # west, south, east, north
    polygon: Annotated[tuple[XY, ...], Field(min_length=3, max_length=MOST_POINTS)] | None = None
    circle: Circle | None = None
    arc: Arc | None = None
    line: Line | None = None

    @model_validator(mode="after")
    def _is_one_sound_shape(self) -> Self:
        given = [self.rect, self.polygon, self.circle, self.arc, self.line]
        if sum(shape is not None for shape in given) != 1:
            raise ValueError("give exactly one shape: rect, polygon, circle, arc or line")
        if self.rect and not (self.rect[0] < self.rect[2] and self.rect[1] < self.rect[3]):
            raise ValueError("a rect is [west, south, east, north], with the smaller numbers first")
        outline = self.outline()
        if len(set(outline)) < 3 or shapely.MultiPoint(outline).convex_hull.area == 0:
            raise ValueError("this shape has no area; spread its points out")
        if not shapely.Polygon(outline).is_valid:
            raise ValueError(
                "this outline crosses itself; list its corners in order round the edge"
            )
        return self

    def outline(self) -> tuple[Point, ...]:
        if self.rect:
            west, south, east, north = self.rect
            points = [(west, south), (east, south), (east, north), (west, north)]
        elif drawn := self.circle or self.arc or self.line:
            points = drawn.outline()
        else:
            points = list(self.polygon or ())
        return tuple(map(snap, points))

    def geometry(self) -> shapely.Polygon:
        return shapely.Polygon(self.outline())


def _towards(centre: Point, bearing: float, distance: float) -> Point:
    return centre[0] + distance * sin(radians(bearing)), centre[1] + distance * cos(
        radians(bearing)
    )
