"""The map's outlines, smoothed and roughened as a pen would draw them."""

from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np
import shapely
from pygame import Vector2
from shapely.geometry.base import BaseGeometry

from game.ui.journey import geography
from game.ui.kit.pixels import Place, arm


def curve(points: Sequence[Place], rounds: int = 3) -> shapely.LineString:
    """Cut the corners off a few points until they flow."""
    line = np.array([tuple(point) for point in points], float)
    for _ in range(rounds):
        a, b = line[:-1], line[1:]
        cuts = np.stack([a * 0.75 + b * 0.25, a * 0.25 + b * 0.75], 1).reshape(-1, 2)
        line = np.vstack([line[:1], cuts, line[-1:]])
    return shapely.LineString(line)


def along(line: shapely.LineString, gap: float) -> list[Vector2]:
    points = shapely.line_interpolate_point(line, np.arange(0, line.length, gap))
    return [Vector2(point) for point in shapely.get_coordinates(points).tolist()]


def wobbly(points: Sequence[Place], gap: float, wobble: float, rng: Random) -> shapely.LineString:
    steps = along(curve(points), gap)
    shaken = [point + arm(rng.random() * wobble, rng.uniform(0, 360)) for point in steps]
    return curve([*shaken, points[-1]], 1)


def scatter(shape: BaseGeometry, gap: float, rng: Random) -> list[Vector2]:
    """Points about `gap` apart that fill a shape: a honeycomb, shaken."""
    west, north, east, south = shape.bounds
    xs, ys = np.meshgrid(np.arange(west, east, gap), np.arange(north, south, gap * 0.87))
    xs[::2] += gap / 2
    inside = shapely.contains_xy(shape, xs, ys)
    return [
        Vector2(x, y) + arm(rng.random() * gap * 0.36, rng.uniform(0, 360))
        for x, y in zip(xs[inside].tolist(), ys[inside].tolist(), strict=True)
    ]


@cache
def coast() -> shapely.LineString:
    return wobbly(geography.SHORE, 9, 4.5, Random(4))


@cache
def sea() -> BaseGeometry:
    return shapely.Polygon([*coast().coords, (-1700, 2100)]).buffer(0)


@cache
def woods() -> BaseGeometry:
    return shapely.union_all([curve(line).buffer(spread) for line, spread in geography.WOODS])
