"""How far it is to walk to a goal from anywhere on the board. Other models are ignored."""

from functools import lru_cache
from math import ceil, floor, inf, isinf

import numpy as np
import shapely

from game.table.grid import Grid
from game.table.ground import Mover, ground_for
from game.table.terrain import Rect, Terrain
from game.table.units import Inches, Point, snap
from game.table.vectors import Mask, Numbers, as_point

STEP: Inches = 0.5
JUMP_PENALTY: Inches = 3.0
SWIMMING_RATE = 6.0
_LEAST_CLEARANCE: Inches = 0.36  # half a diagonal step, so that none can hop a thin wall
_SQUEEZE: Inches = 0.25  # taken off the base's radius, lest the grid miss a narrow gap


class DistanceField:
    def __init__(self, terrain: Terrain, mover: Mover, goal: shapely.Geometry) -> None:
        self._goal = goal
        self._grid = _grid_over(terrain.bounds)
        self._rate, self._on_hurdle = _going(terrain, mover)
        seeds = self._seeds(mover.radius + 2)
        tolls = self._on_hurdle * (JUMP_PENALTY / 2) if self._on_hurdle.any() else None
        self._cost, self._next = self._grid.spread(seeds, self._rate, tolls=tolls)

    def at(self, point: Point) -> Inches:
        """The cost of bringing a centre from here to the goal; infinite if it is cut off."""
        cells = self._cells_round(point)
        costs = [float(self._cost[cell]) for cell in cells]
        if len(cells) < 4 or any(isinf(self._cost[c]) or self._on_hurdle[c] for c in cells):
            return self._way_in(point)[0]
        share = (complex(*point) - complex(self._grid.centres[cells[0]])) / STEP
        west = costs[0] + (costs[1] - costs[0]) * share.imag
        east = costs[2] + (costs[3] - costs[2]) * share.imag
        return west + (east - west) * share.real

    def downhill(self, point: Point, distance: Inches) -> Point:
        """Where following the field for that cost leads. A jump, once begun, is finished."""
        cost, cell = self._way_in(point)
        if isinf(cost) or distance <= 0:
            return snap(point)
        wanted = self.at(point) - distance
        costs, centres, on_hurdle = self._cost.flat, self._grid.centres.flat, self._on_hurdle.flat
        here, jumping = complex(*point), False
        while 0 <= cell < self._cost.size:
            there, left = centres[cell], costs[cell]
            if left <= wanted and not on_hurdle[cell]:
                share = 1.0 if jumping else (cost - wanted) / max(cost - left, 1e-9)
                return as_point(here + (there - here) * min(max(share, 0), 1))
            here, cost, jumping, cell = there, left, on_hurdle[cell], self._next[cell]
        end = shapely.shortest_line(self._goal, shapely.Point(here.real, here.imag)).coords[0]
        share = 1.0 if wanted <= 0 else (cost - wanted) / max(cost, 1e-9)
        return as_point(here + (complex(*end) - here) * min(max(share, 0), 1))

    def _seeds(self, margin: Inches) -> Numbers:
        """The open cells that are as near to the goal as any, at their distance from it."""
        seeds = np.full(self._grid.shape, np.inf)
        if shapely.is_empty(self._goal):
            return seeds
        near = self._grid.inside(shapely.buffer(self._goal, margin, quad_segs=2))
        within = self._grid.inside(self._goal)
        seeds[within] = 0.0
        cells = self._grid.centres[near & ~within]
        seeds[near & ~within] = shapely.distance(self._goal, shapely.points(cells.real, cells.imag))
        seeds[np.isinf(self._rate)] = np.inf
        seeds[seeds > seeds.min() + 0.75 * STEP] = np.inf
        return seeds

    def _cells_round(self, point: Point) -> list[tuple[int, int]]:
        x, y = (floor((point[n] - self._grid.origin[n]) / STEP) for n in (0, 1))
        width, height = self._grid.shape
        block = [(x, y), (x, y + 1), (x + 1, y), (x + 1, y + 1)]
        return [(ix, iy) for ix, iy in block if 0 <= ix < width and 0 <= iy < height]

    def _way_in(self, point: Point) -> tuple[Inches, int]:
        """The cost by way of the best neighbouring cell, and that cell's flat index."""
        cells = [cell for cell in self._cells_round(point) if not isinf(self._cost[cell])]
        cells = [cell for cell in cells if not self._on_hurdle[cell]] or cells
        here, centres = complex(*point), self._grid.centres
        ways = [
            (
                float(self._cost[cell] + abs(centres[cell] - here) * self._rate[cell]),
                cell[0] * self._grid.shape[1] + cell[1],
            )
            for cell in cells
        ]
        return min(ways, default=(inf, -1))


@lru_cache(maxsize=64)
def distance_field(terrain: Terrain, mover: Mover, goal: shapely.Geometry) -> DistanceField:
    return DistanceField(terrain, mover, goal)


@lru_cache(maxsize=4)
def _grid_over(bounds: Rect) -> Grid:
    west, south, east, north = bounds
    shape = ceil((east - west) / STEP) + 1, ceil((north - south) / STEP) + 1
    return Grid((west, south), STEP, shape)


@lru_cache(maxsize=16)
def _going(terrain: Terrain, mover: Mover) -> tuple[Numbers, Mask]:
    """The cost of an inch in each cell, and which cells are on something to be jumped."""
    grid, ground = _grid_over(terrain.bounds), ground_for(terrain, mover)
    clearance = max(mover.radius - _SQUEEZE, _LEAST_CLEARANCE)
    rate = np.full(grid.shape, np.inf)
    for area in terrain.areas:
        rate[grid.window(area, -clearance)] = 1.0
    for patch in ground.drag.patches:
        rate.flat[_cells_near(grid, patch.shape, 0.0)] *= patch.rate
    if mover.swims:
        wet = _cells_near(grid, ground.water, 0.0)
        rate.flat[wet] = np.maximum(rate.flat[wet], SWIMMING_RATE)
    for barrier in ground.solid_barriers:
        rate.flat[_cells_near(grid, barrier.shape, clearance)] = np.inf
    on_hurdle = np.zeros(grid.shape, bool)
    for barrier in ground.hurdle_barriers:
        on_hurdle.flat[_cells_near(grid, barrier.shape, clearance)] = True
    return rate, on_hurdle


@lru_cache(maxsize=1024)
def _cells_near(grid: Grid, shape: shapely.Geometry, margin: Inches) -> Numbers:
    """Flat indices. Kept by shape, so that moving one piece leaves the work on the rest."""
    grown = shapely.buffer(shape, margin, quad_segs=4) if margin else shape
    return np.flatnonzero(grid.inside(grown))
