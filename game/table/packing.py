"""Candidate spots for setting models down, always in the same order."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, islice
from math import ceil, floor

import numpy as np
import shapely

from game.table.base import Base
from game.table.capsules import NOTHING, Barrier, Capsules, join
from game.table.course import Course
from game.table.rim import rim
from game.table.units import Inches, Point, snap
from game.table.vectors import as_point, rings, unit


def spots_in(region: shapely.Geometry, near: Point, step: Inches = 0.25) -> Iterator[Point]:
    """The points in a region of a lattice through `near`, the nearest to it first."""
    if shapely.is_empty(region):
        return
    west, south, east, north = shapely.bounds(region)
    x, y = near
    across = np.arange(floor((west - x) / step), ceil((east - x) / step) + 1)
    up = np.arange(floor((south - y) / step), ceil((north - y) / step) + 1)
    offsets = (across[:, None] + 1j * up).ravel()
    offsets = offsets[np.argsort(offsets.real**2 + offsets.imag**2, kind="stable")]
    shapely.prepare(region)
    for first in range(0, len(offsets), 512):
        spots = (complex(x, y) + offsets[first : first + 512] * step).round(3)
        yield from map(as_point, spots[shapely.intersects_xy(region, spots.real, spots.imag)])


def roomy(spots: Iterable[Point], course: Course, bases: Sequence[Base]) -> Iterator[Point]:
    """Sieves out, many at a time, the spots where the course's base would overlap something."""
    centres = np.array([complex(*base.at) for base in bases])
    least = np.array([base.radius + course.mover.radius - 0.01 for base in bases])
    spots, size = iter(spots), 16
    while batch := list(islice(spots, size)):
        points, size = np.array(batch, float).view(complex), min(4 * size, 1024)
        free = (abs(points - centres) >= least).all(axis=1)
        if free.any():
            free[free] = course.fitting(points[free, 0])
        yield from compress(batch, free)


def spots_touching(shape: shapely.Geometry, radius: Inches, step: Inches = 0.1) -> list[Point]:
    """The centres at which a base touches a shape from outside, in order round it."""
    outlines = [Capsules.round_ring(ring, radius, Barrier("")) for ring in rings(shape)]
    whole = join(outlines)
    found: list[Point] = []
    for outline in outlines:
        spots = rim(outline, NOTHING, step)
        spots = spots[whole.admit(spots)]
        # Sort by the edge that each spot touches, then by its bearing from that edge's middle.
        edge = np.argmin(outline.distances(spots[:, None]).round(9), axis=1)
        a, b = outline.a[edge], outline.b[edge]
        bearing = np.angle((spots - (a + b) / 2) * 1j * unit(b - a).conj())
        found += map(as_point, spots[np.lexsort((bearing, edge))])
    return found


def nearest_fit(course: Course, point: Point, most: Inches = 3.0) -> Point | None:
    """The nearest spot to a point, within `most` of it, at which the course's base may stand."""
    if course.fits(snap(point)):
        return snap(point)
    wanted = complex(*point)
    nearby = course.unyielding.near(wanted, most)
    spots = rim(nearby, nearby, None, np.array([wanted]))
    spots = spots[abs(spots - wanted) <= most]
    spots = spots[course.fitting(spots)]
    return as_point(spots[np.argmin(abs(spots - wanted))]) if len(spots) else None
