"""Costs spread over a square grid, for overlays and for finding the way across a board."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, floor, hypot

import numpy as np
import shapely

from game.table.capsules import Capsules
from game.table.units import Inches, Point
from game.table.vectors import Indices, Mask, Numbers, Vectors, nearest_on

_STEPS = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if dx * dx + dy * dy in (1, 2, 5)]


@dataclass(frozen=True)
class Grid:
    origin: Point  # the centre of cell [0, 0]
    step: Inches
    shape: tuple[int, int]

    @cached_property
    def centres(self) -> Vectors:
        ix, iy = np.indices(self.shape)
        return complex(*self.origin) + (ix + 1j * iy) * self.step

    def window(self, bounds: tuple[float, ...], margin: Inches = 0.0) -> tuple[slice, slice]:
        """The cells in and around a box."""

        def between(low: float, high: float, origin: float) -> slice:
            first = ceil((low - margin - origin) / self.step)
            last = floor((high + margin - origin) / self.step)
            return slice(max(first, 0), max(last + 1, 0))

        west, south, east, north = bounds
        return between(west, east, self.origin[0]), between(south, north, self.origin[1])

    def inside(self, shape: shapely.Geometry) -> Mask:
        mask = np.zeros(self.shape, bool)
        if not shapely.is_empty(shape):
            window = self.window(tuple(shapely.bounds(shape)))
            cells = self.centres[window]
            shapely.prepare(shape)
            mask[window] = shapely.intersects_xy(shape, cells.real, cells.imag)
        return mask

    def overlapping(self, capsules: Capsules) -> Mask:
        """The cells at which a centre may not stop."""
        mask = np.zeros(self.shape, bool)
        for a, b, rest in zip(capsules.a, capsules.b, capsules.rest, strict=True):
            (west, east), (south, north) = sorted((a.real, b.real)), sorted((a.imag, b.imag))
            window = self.window((west, south, east, north), rest)
            cells = self.centres[window]
            mask[window] |= abs((a if a == b else nearest_on(a, b, cells)) - cells) < rest
        return mask

    def spread(
        self,
        seeds: Numbers,
        rate: Numbers,
        limit: Inches = np.inf,
        tolls: Numbers | None = None,
    ) -> tuple[Numbers, Indices]:
        """The least cost of every cell, and the flat index of the cell that it is reached from.

        `seeds` are the costs known already, and `rate` the cost of an inch: both may be
        infinite. A step between cells of different `tolls` pays the difference. The index is
        out of range for a seed, and for a cell that is not reached.
        """
        from scipy.sparse import csr_array  # slow to import
        from scipy.sparse.csgraph import dijkstra

        count = rate.size
        sources = np.flatnonzero(np.isfinite(seeds))
        weights = np.append(self._step_costs(rate, tolls), seeds.ravel()[sources] + 1e-12)
        heads = np.append(_neighbours(self.shape), sources.astype(np.int32))
        starts = np.append(np.arange(count + 1) * len(_STEPS), len(heads)).astype(np.int32)
        matrix = csr_array((weights, heads, starts), shape=(count + 1, count + 1))
        cost, previous = dijkstra(matrix, indices=count, limit=limit, return_predecessors=True)
        return cost[:count].reshape(self.shape), previous[:count]

    def _step_costs(self, rate: Numbers, tolls: Numbers | None) -> Numbers:
        width, height = self.shape
        rates = np.pad(rate, 2, constant_values=np.inf)
        dues = None if tolls is None else np.pad(tolls, 2)

        def shifted(cells: Numbers, dx: int, dy: int) -> Numbers:
            return cells[2 + dx : 2 + dx + width, 2 + dy : 2 + dy + height]

        costs = np.empty((len(_STEPS), width, height))
        for n, (dx, dy) in enumerate(_STEPS):
            passed = [(dx, dy)]
            if abs(dx * dy) == 2:  # a knight's move brushes the two cells on its way
                passed += [(int(dx / 2), int(dy / 2)), (dx - int(dx / 2), dy - int(dy / 2))]
            total = sum((shifted(rates, *cell) for cell in passed), rate)
            costs[n] = total * (hypot(dx, dy) * self.step / (len(passed) + 1))
            if dues is not None:
                highest = np.maximum.reduce([shifted(dues, *cell) for cell in [(0, 0), *passed]])
                costs[n] += 2 * highest - shifted(dues, 0, 0) - shifted(dues, dx, dy)
        return costs.reshape(len(_STEPS), -1).T.ravel()


@lru_cache(maxsize=8)
def _neighbours(shape: tuple[int, int]) -> Indices:
    """Each cell's sixteen. Those off the grid are wrong, but the step to them is infinite."""
    count = shape[0] * shape[1]
    offsets = np.array([dx * shape[1] + dy for dx, dy in _STEPS])
    return ((np.arange(count)[:, None] + offsets) % count).astype(np.int32).ravel()
