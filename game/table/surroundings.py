"""The terrain, the other models and their zones, as seen from where one base stands."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from game.table.base import Body
from game.table.capsules import Barrier, Capsules, join
from game.table.ground import TABLE_EDGE, Ground, Mover, ground_for
from game.table.terrain import Terrain
from game.table.units import Inches, Path, Point, snap
from game.table.vectors import Mask, Vectors

if TYPE_CHECKING:
    from game.table.judge import Leg

ZONE_WIDTH: Inches = 1.0


class Surroundings:
    """Whatever the base already overlaps yields to it, so that it can always move out."""

    def __init__(
        self,
        terrain: Terrain,
        mover: Mover,
        start: Point,
        bodies: Sequence[Body] = (),
        zones: Sequence[Body] = (),
    ) -> None:
        self.terrain = terrain
        self.mover = mover
        self.start = snap(start)
        self.origin = complex(*self.start)
        self.bodies = tuple(bodies)
        self.zones = tuple(zones)
        self.walked: dict[Path, Leg] = {}  # the judge's latest answer

    @cached_property
    def ground(self) -> Ground:
        return ground_for(self.terrain, self.mover)

    @cached_property
    def solids(self) -> Capsules:
        return self._yielding(self._solids)

    @cached_property
    def hurdles(self) -> Capsules:
        """What takes a jump to cross."""
        return self._yielding(self._hurdles)

    @cached_property
    def obstacles(self) -> Capsules:
        """Solids and hurdles: everything that cannot be stood on."""
        return join([self.solids, self.hurdles])

    @cached_property
    def bands(self) -> Capsules:
        bands = Capsules.round_bodies(self.zones, self.mover.radius + ZONE_WIDTH)
        return bands.yielding_to(self.origin)

    @cached_property
    def shore(self) -> Capsules:
        return self.ground.shore.yielding_to(self.origin)

    @cached_property
    def starts_wet(self) -> bool:
        return self.terrain.deep_water_at(self.start) is not None

    @cached_property
    def starts_clear(self) -> bool:
        """Nothing has had to yield to it."""
        return self.fits(self.start)

    def fits(self, point: Point) -> bool:
        """Whether the base may stand there. Zones, and where it starts, make no difference."""
        return bool(self.fitting(np.array([complex(*point)]))[0])

    def fitting(self, points: Vectors) -> Mask:
        """`fits`, for many points at once."""
        x, y = points.real, points.imag
        on_table = np.zeros(len(points), bool)
        for west, south, east, north in self.terrain.areas:
            on_table |= (west <= x) & (x <= east) & (south <= y) & (y <= north)
        return on_table & ~self.ground.buried(points) & self.unyielding.admit(points)

    def obstruction_at(self, point: complex) -> Barrier | None:
        """What forbids a move from the start to end at this point."""
        if point == self.origin:
            return None
        if not self.in_own_area(point):
            return TABLE_EDGE
        obstacles = self.unyielding.yielding_to(self.origin) if self._sunk_in else self.obstacles
        overlapped = obstacles.owner[obstacles.distances(point) < obstacles.rest]
        return next(iter([*overlapped, *self.ground.barriers_at(point)]), None)

    def in_own_area(self, point: complex) -> bool:
        west, south, east, north = self._area
        return west <= point.real <= east and south <= point.imag <= north

    @cached_property
    def _area(self) -> tuple[float, float, float, float]:
        x, y = self.start
        return min(self.terrain.areas, key=lambda a: max(a[0] - x, a[1] - y, x - a[2], y - a[3]))

    @cached_property
    def _solids(self) -> Capsules:
        bodies = [body for body in self.bodies if not (body.jumpable and self.mover.jumps)]
        return join([self.ground.solids, Capsules.round_bodies(bodies, self.mover.radius)])

    @cached_property
    def _hurdles(self) -> Capsules:
        bodies = [body for body in self.bodies if body.jumpable and self.mover.jumps]
        return join([self.ground.hurdles, Capsules.round_bodies(bodies, self.mover.radius)])

    @cached_property
    def unyielding(self) -> Capsules:
        return join([self._solids, self._hurdles])

    @cached_property
    def _sunk_in(self) -> list[Barrier]:
        """The pieces that the very centre starts in. The only way out is through their edge."""
        return self.ground.barriers_at(self.origin)

    def _yielding(self, capsules: Capsules) -> Capsules:
        for barrier in self._sunk_in:
            capsules = capsules[~capsules.owned_by(barrier.id)]
        return capsules.yielding_to(self.origin)
