"""A model's base: a disc, or a capsule with a facing."""

from cmath import rect
from dataclasses import dataclass, replace
from math import cos, dist, hypot, radians, sin

import shapely

from game.table.units import CONTACT, Inches, Point


@dataclass(frozen=True, slots=True)
class Base:
    """Every point within `radius` of a straight spine, which for a disc is a single point."""

    at: Point
    radius: Inches
    half_spine: Inches = 0.0
    facing: float = 0.0  # degrees anticlockwise from east

    @property
    def ends(self) -> tuple[Point, Point]:
        """The back and the front of the spine."""
        x, y = self.at
        dx = self.half_spine * cos(radians(self.facing))
        dy = self.half_spine * sin(radians(self.facing))
        return (x - dx, y - dy), (x + dx, y + dy)

    @property
    def core(self) -> shapely.Point | shapely.LineString:
        """The spine. Measure to this and subtract the radius: a buffered circle is too small."""
        return shapely.LineString(self.ends) if self.half_spine else shapely.Point(self.at)

    def moved_to(self, at: Point) -> "Base":
        return replace(self, at=at)

    def gap(self, other: "Base") -> Inches:
        """The distance from edge to edge; negative if the bases overlap."""
        if self.half_spine and other.half_spine:
            return self.core.distance(other.core) - self.radius - other.radius
        if self.half_spine or other.half_spine:
            long, disc = (self, other) if self.half_spine else (other, self)
            return long._spine_to(disc.at) - self.radius - other.radius
        return dist(self.at, other.at) - self.radius - other.radius

    def _spine_to(self, point: Point) -> Inches:
        offset = (complex(*point) - complex(*self.at)) * rect(1, -radians(self.facing))
        return hypot(max(abs(offset.real) - self.half_spine, 0), offset.imag)

    def gap_to(self, shape: shapely.Geometry) -> Inches:
        return float(shapely.distance(self.core, shape)) - self.radius

    def touches(self, other: "Base") -> bool:
        return self.gap(other) <= CONTACT


@dataclass(frozen=True, slots=True)
class Body:
    """A model as the table knows it: something that takes up room and hides what is behind."""

    id: str
    base: Base
    height: Inches
    elevation: Inches = 0.0  # of its feet
    jumpable: bool = False  # may be crossed as an obstacle is
    on_stairs: bool = False  # which are level with both the floors that they join
    looms: bool = False  # blocks sight between two shorter bodies
