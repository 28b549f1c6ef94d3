"""What slow ground adds to the cost of a move."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from game.table.units import Inches
from game.table.vectors import (
    NO_POINTS,
    Indices,
    Numbers,
    Vectors,
    cross,
    edges,
    line_crossings,
)

WAYPOINT_SPACING: Inches = 0.6


@dataclass(frozen=True, eq=False)
class Patch:
    """The centres at which every inch costs `rate`."""

    shape: shapely.Polygon
    rate: float

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        return self.shape.bounds

    @cached_property
    def edges(self) -> tuple[Vectors, Vectors]:
        return edges(self.shape)

    @cached_property
    def waypoints(self) -> Vectors:
        """Spots just outside the border, where a cheap path may bend."""
        outline = self.shape.buffer(0.03, join_style="mitre").simplify(0.025)
        return edges(outline.segmentize(WAYPOINT_SPACING))[0]


class Drag:
    """Patches of slow ground that do not overlap."""

    def __init__(self, patches: Sequence[Patch]) -> None:
        self.patches = patches

    def near(self, point: complex, reach: Inches) -> "Drag":
        x, y = point.real, point.imag
        return Drag(
            [
                patch
                for patch in self.patches
                if patch.bounds[0] - reach <= x <= patch.bounds[2] + reach
                and patch.bounds[1] - reach <= y <= patch.bounds[3] + reach
            ]
        )

    @property
    def waypoints(self) -> Vectors:
        return np.concatenate([NO_POINTS, *(patch.waypoints for patch in self.patches)])

    def rates(self, points: Vectors) -> Numbers:
        rates = np.ones(points.shape)
        for patch in self.patches:
            rates[shapely.contains_xy(patch.shape, points.real, points.imag)] = patch.rate
        return rates

    def costs(self, p: Vectors, q: Vectors) -> Numbers:
        """What each straight move costs."""
        length = abs(q - p)
        return _cost_of(length, *self._borders(p, q)) if self.patches else length

    def afforded(self, p: Vectors, q: Vectors, budget: Numbers) -> Numbers:
        """How far along each straight move its budget lasts."""
        most = np.minimum(abs(q - p), np.maximum(budget, 0))
        if not self.patches:
            return most
        borders = self._borders(p, q)
        run = np.where(_cost_of(most, *borders) <= budget + 1e-9, most, 0)
        if (run < most).any():
            for halving in range(1, 18):
                further = np.minimum(run + most / 2**halving, most)
                run = np.where(_cost_of(further, *borders) <= budget, further, run)
        return run

    def even_run(self, p: Vectors, q: Vectors) -> Numbers:
        """How far each straight move goes before the going changes."""
        run = abs(q - p)
        if self.patches:
            move, at, _ = self._borders(p, q)
            np.minimum.at(run, move[at >= 0], at[at >= 0])
        return run

    @cached_property
    def _edges(self) -> tuple[Vectors, Vectors, Numbers]:
        a, b = (np.concatenate([patch.edges[end] for patch in self.patches]) for end in (0, 1))
        counts = [len(patch.edges[0]) for patch in self.patches]
        return a, b, np.repeat([patch.rate - 1 for patch in self.patches], counts)

    def _borders(self, p: Vectors, q: Vectors) -> tuple[Indices, Numbers, Numbers]:
        """Where each move's line crosses a border, and by how much the rate drops there."""
        a, b, extra = self._edges
        move, edge, at = line_crossings(p, q, a, b)
        return move, at, extra[edge] * np.sign(cross((q - p)[move], (b - a)[edge]))


def _cost_of(length: Numbers, move: Indices, at: Numbers, drop: Numbers) -> Numbers:
    """The distance within a patch is the sum of its exits less the sum of its entries."""
    reached = np.minimum(np.maximum(at, 0), length[move])
    return length + np.maximum(np.bincount(move, drop * reached, len(length)), 0)
