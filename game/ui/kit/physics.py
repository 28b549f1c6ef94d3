"""Help for a hand that is dragging a base. It only proposes: the rules judge the result.

Everything here is in inches on the table.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist

import pymunk
import shapely
from pymunk import Vec2d
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from game.table.base import Base
from game.table.terrain import Rect
from game.table.units import SLACK, Inches, Path, Point, length, snap

Area = Rect | BaseGeometry
Line = tuple[Vec2d, Vec2d]

SKIN: Inches = 0.001  # kept clear, so that snapping a point cannot make an overlap
STRIDE: Inches = 0.2  # the furthest a base slides before aiming at the cursor again
MOST_STRIDES = 600
WORTH_A_CORNER: Inches = 0.01  # the least saving for which a path gains a point
ELBOW_ROOM: Inches = 0.01  # left round a base that has been pushed
NUDGE_STEPS = 40


class Slider:
    """A base that follows the cursor, sliding along whatever is in its way."""

    def __init__(
        self,
        start: Point,
        radius: Inches,
        solids: Iterable[BaseGeometry] = (),
        bases: Iterable[Base] = (),
        area: Area | None = None,
    ) -> None:
        self.radius = radius
        self.path: Path = (snap(start),)  # the way it came, pulled taut
        self._space = _space_with(solids, bases, area)
        self._trail = [Vec2d(*start)]
        # Only the end of the path changes from frame to frame, so most cuts come up again.
        self._cut = lru_cache(maxsize=1024)(self._find_cut)

    @property
    def position(self) -> Point:
        return self.path[-1]

    @property
    def length(self) -> Inches:
        return length(self.path)

    def drag_to(self, cursor: Point) -> Path:
        target = Vec2d(*cursor)
        for _ in range(MOST_STRIDES):
            if not self._stride(target):
                break
        self._trail = self._shortcut(self._trail)
        taut = self._pull(self._round_corners(self._pull(self._trail)))
        points = [snap(point) for point in taut]
        self.path = (points[0], *(b for a, b in pairwise(points) if a != b))
        return self.path

    def _stride(self, target: Vec2d) -> bool:
        """Go towards the target, and along the first thing met. Returns whether to go on."""
        here = self._trail[-1]
        hit = self._first_hit(here, target)
        if hit is None:
            self._extend(target)
            return False
        touching = here.interpolate_to(target, hit.alpha)
        wanted = target - touching
        along = wanted - hit.normal * wanted.dot(hit.normal)
        # On a curve, a stride as long as the cursor asks for would overshoot the nearest spot.
        end = touching + along.normalized() * min(STRIDE, along.length / 2)
        blocked = self._first_hit(touching, end)
        end = touching.interpolate_to(end, blocked.alpha) if blocked else end
        if here.get_distance(target) - end.get_distance(target) < 1e-5:
            return False
        self._extend(touching)
        self._extend(end)
        return True

    def _extend(self, point: Vec2d) -> None:
        while len(self._trail) > 1 and self._is_clear(self._trail[-2], point):
            self._trail.pop()
        self._trail.append(point)

    def _first_hit(self, start: Vec2d, end: Vec2d) -> pymunk.SegmentQueryInfo | None:
        """Every shape is convex, so one that the base is leaving or grazing cannot stop it."""
        if start.get_distance(end) < 1e-6:
            return None
        heading = (end - start).normalized()
        start += heading * 1e-7  # from exactly on a surface, rounding could hide the hit
        hits = self._space.segment_query(start, end, self.radius + SKIN, pymunk.ShapeFilter())
        blocking = (hit for hit in hits if hit.normal.dot(heading) < -1e-6)
        return min(blocking, key=lambda hit: (hit.alpha, hit.normal), default=None)

    def _is_clear(self, start: Vec2d, end: Vec2d) -> bool:
        return self._first_hit(start, end) is None

    def _shortcut(self, points: list[Vec2d]) -> list[Vec2d]:
        """Go straight to the end from the earliest point that can."""
        for i, point in enumerate(points[:-2]):
            if self._is_clear(point, points[-1]):
                return [*points[: i + 1], points[-1]]
        return points

    def _pull(self, points: list[Vec2d]) -> list[Vec2d]:
        """Slide each corner along its two legs until the path catches on something."""
        taut = points[:1]
        for corner, after in pairwise(points[1:]):
            before = taut[-1]
            if not self._is_clear(before, after):
                corner = self._cut((corner, before), (after, after))[0]
                taut.append(self._cut((before, before), (corner, after))[1])
        return taut + points[1:][-1:]

    def _round_corners(self, points: list[Vec2d]) -> list[Vec2d]:
        rounded = points[:1]
        for corner, after in pairwise(points[1:]):
            before = rounded[-1]
            reach = min(corner.get_distance(before), corner.get_distance(after))
            back, on = (corner + (end - corner).normalized() * reach for end in (before, after))
            a, b = self._cut((corner, back), (corner, on))
            saving = length([a, corner, b]) - a.get_distance(b)
            rounded += [a, b] if saving > WORTH_A_CORNER else [corner]
        return rounded + points[1:][-1:]

    def _find_cut(self, first: Line, second: Line) -> Line:
        """Move each end of a clear line along its own track, as far as the line stays clear."""
        best, low, high = (first[0], second[0]), 0.0, 1.0
        for _ in range(8):
            share = (low + high) / 2
            ends = (
                first[0].interpolate_to(first[1], share),
                second[0].interpolate_to(second[1], share),
            )
            if self._is_clear(*ends):
                best, low = ends, share
            else:
                high = share
        return best


def nudge(
    positions: Mapping[str, Point],
    radii: Mapping[str, Inches],
    dragged: str,
    point: Point,
    solids: Sequence[BaseGeometry] = (),
    fixed: Sequence[Base] = (),
    area: Area | None = None,
) -> dict[str, Point]:
    """Put one base as near to a point as it can stand, and push the others out of its way.

    Every base stays wholly within `area`. If there is no room for that, nothing moves.
    """
    room = _Room(solids, fixed, area)
    spot = room.nearest(point, radii[dragged])
    if spot is None:
        return dict(positions)
    others = {name: at for name, at in positions.items() if name != dragged}
    held = Base(spot, radii[dragged])
    pushed = _push_apart(others, radii, _space_with(solids, [*fixed, held], area))

    # pymunk may leave a squeezed base overlapping, so each result is checked exactly.
    room.bases.append(held)
    placed = {dragged: spot}
    for name in sorted(others, key=lambda name: dist(others[name], pushed[name])):
        undisturbed = dist(others[name], pushed[name]) < 4 * ELBOW_ROOM
        stays = undisturbed and room.fits(Base(others[name], radii[name]), SLACK)
        spot = others[name] if stays else room.nearest(pushed[name], radii[name])
        if spot is None:
            return dict(positions)
        placed[name] = spot
        room.bases.append(Base(spot, radii[name]))
    return {name: placed[name] for name in positions}


class _Room:
    """The ground on which a base may still be put."""

    def __init__(
        self, solids: Sequence[BaseGeometry], bases: Sequence[Base], area: Area | None
    ) -> None:
        self.bases = list(bases)
        self._area = _shape_of(area or (-1000, -1000, 1000, 1000))
        self._solids = list(solids)
        self._barriers = [*solids, self._area.boundary]

    def fits(self, base: Base, slack: Inches = 0.0) -> bool:
        return (
            bool(shapely.intersects_xy(self._area, *base.at))
            and shapely.distance(base.core, self._barriers).min() >= base.radius - slack
            and all(base.gap(other) >= -slack for other in self.bases)
        )

    def nearest(self, point: Point, radius: Inches) -> Point | None:
        if self.fits(Base(snap(point), radius)):
            return snap(point)
        margin = radius + ELBOW_ROOM
        taken = [solid.buffer(margin, quad_segs=16) for solid in self._solids]
        taken += [base.core.buffer(base.radius + margin, quad_segs=16) for base in self.bases]
        free = self._area.buffer(-margin, quad_segs=16).difference(shapely.union_all(taken))
        if free.is_empty:
            return None
        return snap(nearest_points(free, shapely.Point(point))[0].coords[0])


def _push_apart(
    positions: Mapping[str, Point], radii: Mapping[str, Inches], space: pymunk.Space
) -> dict[str, Point]:
    space.damping, space.collision_slop, space.collision_bias = 0, 0, 1e-12
    bodies = {}
    for name in sorted(positions):
        body = bodies[name] = pymunk.Body(1, float("inf"))
        body.position = positions[name]
        space.add(body, pymunk.Circle(body, radii[name] + ELBOW_ROOM / 2))
    for _ in range(NUDGE_STEPS):
        space.step(1 / 60)
    return {name: snap(body.position) for name, body in bodies.items()}


def _shape_of(area: Area) -> BaseGeometry:
    return area if isinstance(area, BaseGeometry) else shapely.box(*area)


def _space_with(
    solids: Iterable[BaseGeometry], bases: Iterable[Base], area: Area | None
) -> pymunk.Space:
    """Polygons become their edges, so they may be concave or have holes.

    A sweep can miss the rounded end of a pymunk segment, so every end is a circle as well.
    """
    space = pymunk.Space()
    ground = space.static_body
    outlines = [*solids, _shape_of(area)] if area else list(solids)
    for ring in shapely.get_rings(shapely.get_parts(outlines)) if outlines else ():
        for a, b in pairwise(ring.coords):
            if a != b:
                space.add(pymunk.Segment(ground, a, b, 0), pymunk.Circle(ground, 0, a))
    for base in bases:
        if base.half_spine:
            space.add(pymunk.Segment(ground, *base.ends, base.radius))
        for end in dict.fromkeys(base.ends):
            space.add(pymunk.Circle(ground, base.radius, end))
    return space
