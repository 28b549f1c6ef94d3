"""Everywhere that a base can get to, as a grid to paint. A click still asks the planner."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from game.table.capsules import Capsules, join
from game.table.course import Course
from game.table.drag import Drag
from game.table.graph import Graph
from game.table.grid import Grid
from game.table.ground import WIDEST_JUMP
from game.table.planner import Risks, search_for
from game.table.units import PATH_EPS, Inches, Point
from game.table.vectors import Mask, Numbers

STEP: Inches = 1 / 8
_RAYS = 360


@dataclass(frozen=True, eq=False)
class Reach:
    origin: Point  # the centre of cell [0, 0]
    step: Inches
    cost: Numbers  # by [ix, iy]; infinite where it takes too much, a jump or entering a zone
    by_jump: Mask  # the cells that only a jump reaches


def reach(course: Course, limit: Inches) -> Reach:
    limit = max(limit, 0.0)
    half = ceil(limit / STEP)
    x, y = course.start
    grid = Grid((x - half * STEP, y - half * STEP), STEP, (2 * half + 1, 2 * half + 1))
    walls = join([course.solids, course.bands]).near(course.origin, limit)
    hurdles = course.hurdles.near(course.origin, limit)
    drag = course.ground.drag.near(course.origin, limit)

    shut = grid.overlapping(walls) | (abs(grid.centres - course.origin) > limit + PATH_EPS)
    on_hurdle = grid.overlapping(hurdles)
    rate = np.where(shut, np.inf, drag.rates(grid.centres))
    on_foot = np.where(on_hurdle, np.inf, rate)

    seeds = _in_plain_view(course, grid, join([walls, hurdles]), drag, limit)
    seeds = np.minimum(seeds, _round_corners(course, grid, on_foot, limit))
    seeds[shut | on_hurdle] = np.inf
    seeds[half, half] = 0.0
    cost, _ = grid.spread(seeds, on_foot, limit + PATH_EPS)

    by_jump = np.zeros(grid.shape, bool)
    if len(hurdles):
        for shape in {id(o): o.shape for o in hurdles.owner if o.shape is not None}.values():
            on_hurdle |= grid.inside(shape)
            rate[grid.inside(shape.buffer(-WIDEST_JUMP / 2))] = np.inf
        jumping, _ = grid.spread(cost, rate, limit + PATH_EPS)
        by_jump = np.isfinite(jumping) & np.isinf(cost) & ~on_hurdle
    return Reach(grid.origin, STEP, cost, by_jump)


def _in_plain_view(
    course: Course, grid: Grid, obstacles: Capsules, drag: Drag, limit: Inches
) -> Numbers:
    """Exact costs for the cells that a straight line reaches over even ground."""
    starts = np.full(_RAYS, course.origin)
    ends = starts + (limit + STEP) * np.exp(2j * np.pi * np.arange(_RAYS) / _RAYS)
    run = np.minimum(obstacles.free_run(starts, ends), drag.even_run(starts, ends))
    offset = grid.centres - course.origin
    ray = np.floor(np.angle(offset) * _RAYS / (2 * np.pi)).astype(int)
    seen = abs(offset) <= np.minimum(run[ray], run[(ray + 1) % _RAYS])
    return np.where(seen, abs(offset) * drag.rates(starts[:1])[0], np.inf)


def _round_corners(course: Course, grid: Grid, rate: Numbers, limit: Inches) -> Numbers:
    """Costs beside the tangent graph's nodes, which get through gaps that a grid cannot."""
    graph = Graph(search_for(course, limit, Risks(swim=True), course.bands, course.origin, limit))
    reached = np.isfinite(graph.cost)
    nodes, spent = graph.nodes[reached], graph.cost[reached]
    place = (nodes - complex(*grid.origin)) / grid.step
    dx, dy = np.indices((4, 4)).reshape(2, -1, 1) - 1
    ix = np.clip(np.floor(place.real).astype(int) + dx, 0, grid.shape[0] - 1)
    iy = np.clip(np.floor(place.imag).astype(int) + dy, 0, grid.shape[1] - 1)
    seeds = np.full(grid.shape, np.inf)
    onward = (abs(grid.centres[ix, iy] - nodes) + 1e-12) * rate[ix, iy]
    np.minimum.at(seeds, (ix, iy), spent + onward)
    return seeds
