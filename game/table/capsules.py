"""Everything that a base can bump into, as segments with a radius.

Each is grown by the mover's own radius, so that the mover itself is a point.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.base import Body
from game.table.units import PATH_EPS, SLACK, Inches
from game.table.vectors import (
    NO_POINTS,
    TINY,
    Indices,
    Mask,
    Numbers,
    Vectors,
    cross,
    dot,
    nearest_on,
    pairs,
    rings,
    unit,
)

_BOTH_WAYS = np.array([[1.0], [-1.0]])
_EITHER_FLANK, _EITHER_END = np.tile(_BOTH_WAYS, (2, 1)), np.repeat(_BOTH_WAYS, 2, axis=0)


@dataclass(frozen=True, slots=True)
class Barrier:
    """What a capsule belongs to."""

    id: str
    name: str = "another model"
    refusal: str = "Another model is in the way."
    shape: BaseGeometry | None = None  # None for a body or a table edge


class Spans(NamedTuple):
    """Stretches of straight moves that lie inside capsules, in inches from each move's start."""

    move: Indices
    capsule: Indices
    enter: Numbers
    leave: Numbers


_NO_SPANS = Spans(np.empty(0, int), np.empty(0, int), np.empty(0), np.empty(0))


@dataclass(frozen=True)
class Capsules:
    """Parallel arrays, with an entry for each capsule."""

    a: Vectors
    b: Vectors
    touch: Numbers  # a centre this far from the segment is exactly touching
    rest: Numbers  # the nearest at which a centre may stop
    outward: Vectors  # the middle of the rounded corner at `a`
    spread: Numbers  # the corner's half-angle; negative if it is hollow, and no path bends there
    owner: Any  # Barriers

    @staticmethod
    def round_shape(shape: shapely.Geometry, radius: Inches, owner: Barrier) -> "Capsules":
        return join([Capsules.round_ring(ring, radius, owner) for ring in rings(shape)])

    @staticmethod
    def round_ring(corners: Vectors, radius: Inches, owner: Barrier) -> "Capsules":
        """The edges of a closed outline, whose inside is on the left."""
        following = np.roll(corners, -1)
        onward = unit(following - corners)
        inward = np.roll(onward, 1)
        turn = np.arccos(np.clip(dot(inward, onward), -1, 1))
        spread = np.where(cross(inward, onward) < -TINY, -1, turn / 2)
        outward = -1j * inward * np.exp(0.5j * turn)
        touch = np.full(len(corners), radius)
        if len(corners) == 1:
            spread = np.array([np.pi])
        owners = np.full(len(corners), owner, object)
        return Capsules(corners, following, touch, touch - SLACK, outward, spread, owners)

    @staticmethod
    def round_bodies(bodies: Sequence[Body], margin: Inches) -> "Capsules":
        if not bodies:
            return NOTHING
        discs = [body for body in bodies if not body.base.half_spine]
        centres = np.array([complex(*body.base.at) for body in discs], complex)
        touch = np.array([body.base.radius for body in discs]) + margin
        owners = np.fromiter((_barrier_of(body.id) for body in discs), object, len(discs))
        east, all_round = np.ones_like(centres), np.full(len(discs), np.pi)
        long = [
            Capsules.round_shape(body.base.core, body.base.radius + margin, Barrier(body.id))
            for body in bodies
            if body.base.half_spine
        ]
        return join(
            [Capsules(centres, centres, touch, touch - SLACK, east, all_round, owners), *long]
        )

    def __len__(self) -> int:
        return len(self.a)

    def __getitem__(self, chosen: Mask | Indices) -> "Capsules":
        return Capsules(*[column[chosen] for column in self.columns()])

    def columns(self) -> tuple[Any, ...]:
        return self.a, self.b, self.touch, self.rest, self.outward, self.spread, self.owner

    @property
    def passing(self) -> Numbers:
        """The nearest that a centre may come on its way."""
        return self.rest - (PATH_EPS - SLACK)

    def distances(self, point: Any) -> Numbers:
        return abs(nearest_on(self.a, self.b, point) - point)

    def near(self, point: complex, reach: Inches) -> "Capsules":
        return self[self.distances(point) - self.touch <= reach] if len(self) else self

    def owned_by(self, owner_id: str) -> Mask:
        return np.array([owner.id == owner_id for owner in self.owner], bool)

    def yielding_to(self, start: complex) -> "Capsules":
        """Those that `start` is already inside shrink, to forbid only going deeper."""
        if not len(self):
            return self
        away = self.distances(start)
        if (away >= self.touch).all():
            return self
        return replace(
            self, touch=np.minimum(self.touch, away), rest=np.minimum(self.rest, away - TINY)
        )

    def admit(self, points: Vectors) -> Mask:
        """Which of the points a centre may stop at."""
        free = np.ones(len(points), bool)
        if len(self):
            point, capsule = self._candidates(points, points, self.rest)
            at = points[point]
            away = abs(nearest_on(self.a[capsule], self.b[capsule], at) - at)
            free[point[away < self.rest[capsule]]] = False
        return free

    def spans(self, p: Vectors, q: Vectors, radii: Numbers) -> Spans:
        """Where the straight moves from `p` to `q` are within `radii` of the segments."""
        return self._spans_of(p, q, radii, *self._candidates(p, q, radii))

    def _spans_of(
        self, p: Vectors, q: Vectors, radii: Numbers, move: Indices, capsule: Indices
    ) -> Spans:
        """For some pairs of a move and a capsule."""
        if not len(move):
            return _NO_SPANS
        # Turn each pair so that the move runs along the x axis from the origin.
        origin, turn = p[move], unit(q - p).conj()[move]
        a, b, r = (
            (self.a[capsule] - origin) * turn,
            (self.b[capsule] - origin) * turn,
            radii[capsule],
        )
        close = (np.minimum(a.imag, b.imag) < r) & (np.maximum(a.imag, b.imag) > -r)
        if not close.any():
            return _NO_SPANS
        move, capsule, a, b, r = move[close], capsule[close], a[close], b[close], r[close]
        ends = np.array([a, b])
        sides = a + _BOTH_WAYS * (1j * unit(b - a) * r)
        with np.errstate(invalid="ignore", divide="ignore"):
            half_chord = np.sqrt(r * r - ends.imag**2)
            share = sides.imag / (a.imag - b.imag)
            flank = np.where((share >= 0) & (share <= 1), sides.real + share * (b - a).real, np.nan)
        meetings = np.concatenate([ends.real - half_chord, ends.real + half_chord, flank])
        enter, leave = np.fmin.reduce(meetings), np.fmax.reduce(meetings)
        length = abs(q - p)[move]
        hit = (enter < length) & (leave > 0) & (r > 0)
        enter, leave = np.maximum(enter, 0), np.minimum(leave, length)
        return Spans(move[hit], capsule[hit], enter[hit], leave[hit])

    def clear(self, p: Vectors, q: Vectors) -> Mask:
        """Which of the straight moves meet nothing."""
        free = np.ones(len(p), bool)
        free[self.spans(p, q, self.rest).move] = False
        return free

    def free_run(self, p: Vectors, q: Vectors) -> Numbers:
        """How far each straight move gets before it touches something that it cannot pass."""
        run = abs(q - p)
        stopped = self.spans(p, q, self.rest)
        if len(stopped.move):
            met = self._spans_of(p, q, self.touch, stopped.move, stopped.capsule)
            np.minimum.at(run, met.move, met.enter)
        return run

    def cuts(self, centres: Vectors, sizes: Numbers, radii: Numbers) -> tuple[Indices, Numbers]:
        """Where circles meet the capsules, taken at `radii`: the circle, and the angle on it."""
        circle, capsule = pairs(self.distances(centres[:, None]) < sizes[:, None] + radii)
        if not len(circle):
            return circle, np.empty(0)
        size, r = sizes[circle], radii[capsule]
        a, b = self.a[capsule] - centres[circle], self.b[capsule] - centres[circle]
        along = unit(b - a)
        ends, start = np.array([a, b]), a * along.conj()
        with np.errstate(invalid="ignore", divide="ignore"):
            swing = np.arccos((abs(ends) ** 2 + size**2 - r**2) / (2 * size * abs(ends)))
            y = start.imag + _EITHER_FLANK * r
            x = np.sqrt(size**2 - y**2) * _EITHER_END
        on_flank = (x >= start.real) & (x <= start.real + abs(b - a))
        flanks = np.where(on_flank, np.arctan2(y, x) + np.angle(along), np.nan)
        angles = np.concatenate([np.angle(ends) + swing, np.angle(ends) - swing, flanks])
        kind, pair = pairs(~np.isnan(angles))
        return circle[pair], angles[kind, pair] % (2 * np.pi)

    def _candidates(self, p: Vectors, q: Vectors, radii: Numbers) -> tuple[Indices, Indices]:
        """The pairs of a move and a capsule whose bounding boxes overlap."""
        if not len(self):
            return _NO_SPANS.move, _NO_SPANS.capsule
        west, south, east, north = _boxes(p, q)
        left, low, right, high = self._boxes
        overlap = west[:, None] <= right + radii
        overlap &= east[:, None] >= left - radii
        overlap &= south[:, None] <= high + radii
        overlap &= north[:, None] >= low - radii
        return pairs(overlap)

    @cached_property
    def _boxes(self) -> tuple[Numbers, Numbers, Numbers, Numbers]:
        return _boxes(self.a, self.b)


@lru_cache(maxsize=1024)
def _barrier_of(body_id: str) -> Barrier:
    return Barrier(body_id)


def _boxes(p: Vectors, q: Vectors) -> tuple[Numbers, Numbers, Numbers, Numbers]:
    """The west, south, east and north of each segment."""
    px, py, qx, qy = p.real, p.imag, q.real, q.imag
    return np.minimum(px, qx), np.minimum(py, qy), np.maximum(px, qx), np.maximum(py, qy)


NOTHING = Capsules(
    NO_POINTS, NO_POINTS, np.empty(0), np.empty(0), NO_POINTS, np.empty(0), np.empty(0, object)
)


def join(groups: Sequence[Capsules]) -> Capsules:
    filled = [group for group in groups if len(group)]
    if len(filled) < 2:
        return filled[0] if filled else NOTHING
    return Capsules(*map(np.concatenate, zip(*(group.columns() for group in filled), strict=True)))
