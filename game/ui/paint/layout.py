"""Where things go inside a polygon: scattered points, courses of stone, rows of planks."""

from collections.abc import Iterable, Sequence
from math import atan2, degrees
from random import Random

import numpy as np
import shapely
from pygame import Vector2
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry


def parts(shapes: BaseGeometry | Sequence[BaseGeometry]) -> list[Polygon]:
    """The polygons in any geometry, without the stray lines that cutting leaves behind."""
    pieces = shapely.get_parts(shapely.get_parts(np.array(shapes, object, ndmin=1)))
    return list(pieces[shapely.area(pieces) > 1e-6])


def arm(length: float, angle: float) -> Vector2:
    return Vector2(length, 0).rotate(angle)


def inset(shape: BaseGeometry, distance: float) -> BaseGeometry:
    return shapely.buffer(shape, -distance, join_style="mitre")


def inradius(shape: Polygon) -> float:
    """The radius of the largest circle that fits inside."""
    return float(shapely.maximum_inscribed_circle(shape, 0.02).length)


def heart(shape: Polygon) -> Vector2:
    """The middle of a shape, or a point inside it if the middle is not."""
    middle = shape.centroid if shape.contains(shape.centroid) else shape.representative_point()
    return Vector2(middle.x, middle.y)


def lengthwise(shape: Polygon) -> float:
    """The angle of the shape's longer side, in degrees."""
    a, b, c = (Vector2(p) for p in shapely.get_coordinates(shape.oriented_envelope)[:3].tolist())
    side = max(b - a, c - b, key=lambda side: (round(side.length(), 3), abs(side.y)))
    return degrees(atan2(side.y, side.x))


def scatter(shape: BaseGeometry, gap: float, dice: Random) -> list[Vector2]:
    """Points about `gap` apart all over a shape."""
    if shape.is_empty:
        return []
    left, top, right, bottom = shape.bounds
    cells = np.stack(np.meshgrid(np.arange(left, right, gap), np.arange(top, bottom, gap)), -1)
    jitter = np.random.default_rng(dice.getrandbits(32)).random(cells.shape)
    points = (cells + jitter * gap).reshape(-1, 2)
    return [Vector2(p) for p in points[shapely.contains_xy(shape, points)].tolist()]


def round_edge(shape: BaseGeometry, gap: float, dice: Random, stray: float = 0.2) -> list[Vector2]:
    """Points about `gap` apart along a shape's edge, each off its place by up to `stray` gaps."""
    points: list[Vector2] = []
    for ring in shapely.get_rings(parts(shape)):
        count, start = max(1, round(ring.length / gap)), dice.random()
        shares = [(start + (n + dice.uniform(-stray, stray)) / count) % 1 for n in range(count)]
        found = shapely.line_interpolate_point(ring, shares, normalized=True)
        points += map(Vector2, shapely.get_coordinates(found).tolist())
    return points


def spaced(points: Iterable[Vector2], gap: float) -> list[Vector2]:
    """The points, without any that is nearer than `gap` to an earlier one."""
    cells: dict[tuple[float, float], list[Vector2]] = {}
    kept = []
    for point in points:
        x, y = point.x // gap, point.y // gap
        near = (p for i in (-1, 0, 1) for j in (-1, 0, 1) for p in cells.get((x + i, y + j), ()))
        if all(point.distance_to(other) >= gap for other in near):
            cells.setdefault((x, y), []).append(point)
            kept.append(point)
    return kept


def filling(shape: Polygon, gap: float, dice: Random) -> list[Vector2]:
    """Places for things `gap` wide that pack a shape: a row of them in a strip, or a cluster."""
    middle = inset(shape, min(gap / 2, inradius(shape) * 0.95))
    edge = shapely.get_coordinates(middle.segmentize(gap / 8)).tolist()
    spots = [*map(Vector2, edge), *scatter(middle, gap / 3, dice)]
    return spaced(spots, gap * 0.95) or [heart(shape)]


def disc(centre: Vector2, radius: float) -> Polygon:
    return shapely.Point(centre.x, centre.y).buffer(radius, quad_segs=5)


def bar(start: Vector2, end: Vector2, width: float) -> Polygon:
    spine = shapely.LineString([(start.x, start.y), (end.x, end.y)])
    return spine.buffer(width / 2, cap_style="flat")


def polygon(corners: Iterable[Vector2]) -> Polygon:
    return Polygon([(corner.x, corner.y) for corner in corners])


def star(centre: Vector2, outer: float, inner: float, points: int, angle: float = 0) -> Polygon:
    """With equal radii it is a regular polygon, of twice as many sides as points."""
    return polygon(
        centre + arm(inner if n % 2 else outer, angle + n * 180 / points) for n in range(points * 2)
    )


def pebble(centre: Vector2, radius: float, dice: Random) -> Polygon:
    start = dice.uniform(0, 360)
    corners = [
        centre + arm(radius * dice.uniform(0.72, 1.1), start + angle + dice.uniform(-20, 20))
        for angle in range(0, 360, 52)
    ]
    return Polygon(np.array([(corner.x, corner.y) for corner in corners]))


def divide(shape: BaseGeometry, points: Sequence[Vector2]) -> list[Polygon]:
    """Cuts a shape into the part nearest to each point."""
    if len(points) < 2:
        return parts(shape)
    sites = shapely.MultiPoint([(point.x, point.y) for point in points])
    cells = shapely.get_parts(shapely.voronoi_polygons(sites, extend_to=shape))
    return parts(list(shapely.intersection(shapely.make_valid(cells), shape)))


def courses(shape: BaseGeometry, width: float, length: float, dice: Random) -> list[Polygon]:
    """Blocks in rows that follow the edge inwards: a ring in a circle, a single row in a strip."""
    blocks: list[Polygon] = []
    waiting = parts(shape)
    while waiting:
        outer = waiting.pop()
        radius = inradius(outer)
        if radius < width * 1.25:
            middle = inset(outer, min(radius * 0.85, outer.area / outer.length))
            blocks += divide(outer, spaced(round_edge(middle, length / 2, dice), length * 0.7))
        else:
            inner = inset(outer, width)
            joints = round_edge(inset(outer, width / 2), length, dice)
            blocks += divide(outer - inner, spaced(joints, min(width, length) / 2))
            waiting += parts(inner)
    return blocks


def rows(shape: Polygon, angle: float, width: float, length: float, dice: Random) -> list[Polygon]:
    """Blocks in straight rows that run at `angle`, with their joints staggered."""
    left, top, right, bottom = affinity.rotate(shape, -angle, (0, 0)).bounds
    count = max(1, round((bottom - top) / width))
    width, boxes = (bottom - top) / count, []
    for row in range(count):
        x = left - (length * dice.uniform(0.1, 0.7) if right - left > length else 0)
        while x < right:
            end = x + length * dice.uniform(1, 1.35)
            boxes.append((x, top + row * width, end, top + (row + 1) * width))
            x = end
    east, south = arm(1, angle), arm(1, angle + 90)
    turn = np.array([[east.x, east.y], [south.x, south.y]])
    blocks = shapely.transform(shapely.box(*np.array(boxes).T), lambda points: points @ turn)
    return parts(list(shapely.intersection(blocks, shape)))


def chipped(blocks: Sequence[Polygon], dice: Random, joint: float = 0.018) -> list[Polygon]:
    """Opens the joints, knocks off the corners and roughens the edges. Slivers are left whole."""
    whole = np.array(blocks, object)
    worn = shapely.buffer(shapely.buffer(whole, -joint - 0.04), 0.04, quad_segs=1)
    worn = shapely.segmentize(np.where(shapely.is_empty(worn), whole, worn), 0.3)
    phase = dice.uniform(0, 6)
    wobble = np.array([[131.0, 57.0], [83.0, 149.0]])
    return parts(list(shapely.transform(worn, lambda p: p + np.sin(p @ wobble + phase) * 0.009)))
