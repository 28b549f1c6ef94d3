"""The kinds of site that models are placed in."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import dist
from typing import ClassVar

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle.model import Model
from game.core.words import inches
from game.table.base import Base
from game.table.packing import spots_in, spots_touching
from game.table.terrain import Piece
from game.table.units import CONTACT, SLACK, Inches, Point, snap

THIN: Inches = 0.25


class Site(ABC):
    """Where a board says that models go."""

    minds_zones: ClassVar[bool] = True  # and keeps out of deep water

    @abstractmethod
    def words(self) -> str: ...

    @abstractmethod
    def region(self, radius: Inches) -> BaseGeometry:
        """Where the centre of such a base may be."""

    @abstractmethod
    def admits(self, base: Base) -> bool: ...

    def spots(self, radius: Inches, near: Point) -> Iterable[Point]:
        """Centres to try, the nearest first."""
        region = self.region(radius)
        if region.is_empty:
            return
        x, y = shapely.shortest_line(region, shapely.Point(near)).coords[0]
        yield snap((x, y))
        yield from spots_in(region, near)

    def wishes(self, models: Sequence[Model]) -> list[Point]:
        """Where each would stand if nothing were in the way."""
        return [snap(self.region(0).representative_point().coords[0])] * len(models)


@dataclass(frozen=True)
class Inside(Site):
    zone: BaseGeometry
    description: str = "wholly inside the marked zone"

    def words(self) -> str:
        return self.description

    def region(self, radius: Inches) -> BaseGeometry:
        return self.zone.buffer(-radius, quad_segs=16)

    def admits(self, base: Base) -> bool:
        return self.zone.covers(base.core) and base.gap_to(self.zone.boundary) >= -SLACK


@dataclass(frozen=True)
class Beside(Site):
    anchor: Model
    within: Inches

    def words(self) -> str:
        return f"within {inches(self.within)} of {self.anchor}"

    def region(self, radius: Inches) -> BaseGeometry:
        base = self.anchor.base
        return base.core.buffer(base.radius + self.within + radius, quad_segs=16)

    def admits(self, base: Base) -> bool:
        return base.gap(self.anchor.base) <= self.within + CONTACT

    def wishes(self, models: Sequence[Model]) -> list[Point]:
        ring = self.anchor.base.core.buffer(self.anchor.base.radius + 0.5 + self.within / 2)
        return _spread(list(ring.exterior.coords[:-1]), len(models), self.anchor.at)


@dataclass(frozen=True)
class Near(Site):
    """With some part of the base within reach of any one of some others."""

    anchors: tuple[Base, ...]
    within: Inches
    description: str

    def words(self) -> str:
        return self.description

    def region(self, radius: Inches) -> BaseGeometry:
        reach = self.within + radius
        return shapely.union_all(
            [a.core.buffer(a.radius + reach, quad_segs=16) for a in self.anchors]
        )

    def admits(self, base: Base) -> bool:
        return any(base.gap(anchor) <= self.within + CONTACT for anchor in self.anchors)


@dataclass(frozen=True)
class AtAPoint(Site):
    points: tuple[Point, ...]

    def words(self) -> str:
        return "on one of the marked spots"

    def region(self, radius: Inches) -> BaseGeometry:
        return shapely.MultiPoint(self.points).buffer(0.3)

    def admits(self, base: Base) -> bool:
        return any(dist(base.at, point) <= CONTACT for point in self.points)

    def spots(self, radius: Inches, near: Point) -> Iterable[Point]:
        return sorted(self.points, key=lambda point: dist(point, near))


@dataclass(frozen=True)
class Touching(Site):
    piece: Piece

    def words(self) -> str:
        return f"touching the edge of {self.piece.name.replace('The ', 'the ', 1)}"

    def region(self, radius: Inches) -> BaseGeometry:
        return self.piece.polygon.buffer(radius, quad_segs=16).boundary

    def admits(self, base: Base) -> bool:
        return -SLACK <= base.gap_to(self.piece.polygon) <= CONTACT

    def spots(self, radius: Inches, near: Point) -> Iterable[Point]:
        return sorted(_ring_round(self.piece.polygon, radius), key=lambda spot: dist(spot, near))

    def wishes(self, models: Sequence[Model]) -> list[Point]:
        return _spread(_ring_round(self.piece.polygon, 0.5), len(models), self.piece.centre)


@dataclass(frozen=True)
class Entering(Site):
    """Just inside a board edge, a gate or a door."""

    lines: BaseGeometry
    ground: BaseGeometry  # the whole base must be on this
    depth: Inches
    description: str

    def words(self) -> str:
        return self.description

    def region(self, radius: Inches) -> BaseGeometry:
        near = self.lines.buffer(self.depth + radius - SLACK, quad_segs=16)
        return near.intersection(self.ground.buffer(-radius, join_style="mitre"))

    def spots(self, radius: Inches, near: Point) -> Iterable[Point]:
        """A strip too thin for a lattice is walked along instead."""
        if self.depth >= THIN:
            return super().spots(radius, near)
        rims = shapely.segmentize(self.region(radius).boundary, THIN / 2)
        spots = dict.fromkeys(map(snap, shapely.get_coordinates(rims)))
        return sorted(spots, key=lambda spot: dist(spot, near))

    def admits(self, base: Base) -> bool:
        return Inside(self.ground).admits(base) and base.gap_to(self.lines) <= self.depth


@dataclass(frozen=True)
class Both(Site):
    site: Site
    other: Site

    def words(self) -> str:
        return f"{self.site.words()}, and {self.other.words()}"

    def region(self, radius: Inches) -> BaseGeometry:
        return self.site.region(radius).intersection(self.other.region(radius))

    def admits(self, base: Base) -> bool:
        return self.site.admits(base) and self.other.admits(base)


@dataclass(frozen=True)
class Narrowed(Site):
    """Another site, less the ground near some things."""

    site: Site
    shunned: BaseGeometry
    description: str

    def words(self) -> str:
        return f"{self.site.words()}, {self.description}"

    def region(self, radius: Inches) -> BaseGeometry:
        return self.site.region(radius).difference(self.shunned.buffer(radius + SLACK))

    def admits(self, base: Base) -> bool:
        return self.site.admits(base) and base.gap_to(self.shunned) >= -SLACK


@dataclass(frozen=True)
class Alighting(Beside):
    """Beside the model that carried it."""

    def spots(self, radius: Inches, near: Point) -> Iterable[Point]:
        """The ring that just touches comes first, since it is too thin for a lattice to find."""
        base = self.anchor.base
        ring = spots_touching(base.core.buffer(base.radius + 0.04, quad_segs=8), radius, 0.2)
        yield from sorted(ring, key=lambda spot: dist(spot, near))
        yield from super().spots(radius, near)


@dataclass(frozen=True)
class Tumbled(Alighting):
    """The same, for one who has no say in how near the enemy is."""

    minds_zones = False

    def spots(self, radius: Inches, near: Point) -> Iterable[Point]:
        """If that model is gone, the ground where it stood is as good as any."""
        if not self.anchor.on_table:
            yield from Beside.spots(self, radius, near)
        yield from super().spots(radius, near)


@lru_cache(maxsize=64)
def _ring_round(shape: BaseGeometry, radius: Inches) -> list[Point]:
    return spots_touching(shape, radius)


def _spread(ring: Sequence[Sequence[float]], count: int, centre: Point) -> list[Point]:
    """Points evenly spaced round a ring, starting due north of its centre."""
    north = min(
        range(len(ring)), key=lambda n: (ring[n][1] < centre[1], abs(ring[n][0] - centre[0]))
    )
    return [snap(ring[(north + len(ring) * n // count) % len(ring)]) for n in range(count)]
