"""Plane geometry in bulk. A point or a vector is a complex number, and arrays broadcast."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from game.table.units import Path, Point, snap

Vectors = NDArray[Any]  # complex
Numbers = NDArray[Any]
Indices = NDArray[Any]
Mask = NDArray[Any]

TINY = 1e-7  # inches: above rounding error, and far below anything that a position can express
NO_POINTS: Vectors = np.empty(0, complex)


def as_vectors(points: Iterable[Point]) -> Vectors:
    return np.array([complex(x, y) for x, y in points], complex)


def as_point(z: complex) -> Point:
    return snap((z.real, z.imag))


def as_path(points: Iterable[complex]) -> Path:
    """The points snapped, without immediate repeats."""
    snapped = [as_point(z) for z in points]
    return tuple(p for n, p in enumerate(snapped) if n == 0 or p != snapped[n - 1])


def dot(a: Any, b: Any) -> Numbers:
    return (a * b.conjugate()).real


def cross(a: Any, b: Any) -> Numbers:
    return a.real * b.imag - a.imag * b.real


def unit(z: Any) -> Vectors:
    """The direction of each vector; east for one of no length."""
    z = z + (z == 0)
    return z / abs(z)


def pairs(table: Mask) -> tuple[Indices, Indices]:
    """The row and the column of each true entry, several times as fast as `np.nonzero`."""
    places = table.ravel().nonzero()[0]
    rows = places // max(table.shape[1], 1)
    return rows, places - rows * table.shape[1]


def nearest_on(a: Vectors, b: Vectors, point: Any) -> Vectors:
    """The spot on each segment from `a` to `b` that is nearest to the point."""
    along = b - a
    share = ((point - a) / (along + (along == 0))).real
    return a + along * np.minimum(np.maximum(share, 0), 1)


def line_crossings(
    p: Vectors, q: Vectors, a: Vectors, b: Vectors
) -> tuple[Indices, Indices, Numbers]:
    """Where the endless lines through `p` and `q` cross the segments from `a` to `b`.

    Gives the line, the segment and the distance from `p`. A corner that lies on a line counts
    as being to its right, so a closed ring is always crossed an even number of times.
    """
    heading = unit(q - p)
    offset = cross(heading, p)[:, None]
    side_a, side_b = cross(heading[:, None], a) - offset, cross(heading[:, None], b) - offset
    line, segment = pairs((side_a > 0) != (side_b > 0))
    from_a, from_b = side_a[line, segment], side_b[line, segment]
    meeting = a[segment] + (b - a)[segment] * (from_a / (from_a - from_b))
    return line, segment, dot(meeting - p[line], heading[line])


def parts(shape: shapely.Geometry) -> Iterator[Any]:
    """The plain points, lines and polygons that a shape is made of."""
    if hasattr(shape, "geoms"):
        for part in shape.geoms:
            yield from parts(part)
    elif not shapely.is_empty(shape):
        yield shape


def rings(shape: shapely.Geometry) -> Iterator[Vectors]:
    """The corners of each outline, with the inside on the left. A line runs there and back."""
    for part in parts(shapely.orient_polygons(shapely.remove_repeated_points(shape))):
        if isinstance(part, shapely.Polygon):
            for ring in (part.exterior, *part.interiors):
                yield shapely.get_coordinates(ring)[:-1] @ (1, 1j)
        else:
            line = shapely.get_coordinates(part) @ (1, 1j)
            yield np.concatenate([line, line[-2:0:-1]])


def edges(shape: shapely.Geometry) -> tuple[Vectors, Vectors]:
    """The two ends of every edge of a shape."""
    outlines = [NO_POINTS, *rings(shape)]
    return np.concatenate(outlines), np.concatenate([np.roll(ring, -1) for ring in outlines])
