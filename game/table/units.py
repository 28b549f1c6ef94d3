"""Inches, points and the tolerances that every measurement shares.

The origin is the south-west corner; x runs east and y north.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

Inches = float
Point = tuple[float, float]
Path = tuple[Point, ...]

MM_PER_INCH = 25.4
SLACK: Inches = 0.002  # the overlap allowed where a base comes to rest
PATH_EPS: Inches = 0.005  # the overlap allowed on the way, and the excess on a move's length
CONTACT: Inches = 0.005  # the widest gap that is still base contact


def snap(point: Sequence[float]) -> Point:
    """The point to the nearest thousandth of an inch, which is how positions are kept."""
    return round(float(point[0]), 3) + 0.0, round(float(point[1]), 3) + 0.0


def length(path: Sequence[Point]) -> Inches:
    """
    >>> length([(0, 0), (3, 4), (3, 5)])
    6.0
    """
    return sum((dist(a, b) for a, b in pairwise(path)), 0.0)
