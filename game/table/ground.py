"""The terrain as one kind of mover finds it: what stops it, what it jumps and what slows it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import inf

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.capsules import NOTHING, Barrier, Capsules, join
from game.table.drag import Drag, Patch
from game.table.terrain import SHEER, Going, Piece, Terrain
from game.table.units import SLACK, Inches
from game.table.vectors import Mask, Vectors, as_vectors, parts

TABLE_EDGE = Barrier("edge", "the table edge", "The whole base must stay on the playing area.")
WIDEST_JUMP: Inches = 2.5  # the most that a crossing may exceed the base's diameter by
SHORE_MARGIN: Inches = 0.02  # how far a dry path keeps its centre from deep water
_FOOTROOM: Inches = 0.15  # the play that a base has on a span narrower than itself
CLIMBING = 2.0  # the cost of an inch of height
_SEAM: Inches = 0.01  # pieces nearer than this to each other are taken to touch


@dataclass(frozen=True)
class Mover:
    """What matters about a round base when it moves."""

    radius: Inches
    height: Inches
    difficult: float = 2.0  # the cost of an inch while any of the base is on difficult ground
    shallows: float = 2.0  # and in shallow water
    rates: tuple[tuple[str, float], ...] = ()  # and on kinds of terrain that are special to it
    swims: bool = True  # if not, the base may not overlap open deep water
    jumps: bool = True  # if not, anything that needs a jump is solid
    climbs: bool = True  # and if not, any rise of more than its own height
    falls_from: Inches | None = None  # its level, if it is being pushed and no drop will stop it

    @property
    def longest_crossing(self) -> Inches:
        return 2 * self.radius + WIDEST_JUMP


@lru_cache(maxsize=64)
def ground_for(terrain: Terrain, mover: Mover) -> "Ground":
    return Ground(terrain, mover)


class Ground:
    """Get one from `ground_for`, which shares it. Each part is worked out when first needed."""

    def __init__(self, terrain: Terrain, mover: Mover) -> None:
        self.terrain = terrain
        self.mover = mover
        self._tops = terrain.with_going(Going.SURFACE) + terrain.with_going(Going.STAIRS)

    @cached_property
    def solid_barriers(self) -> list[Barrier]:
        pieces = [*self.terrain.with_going(Going.IMPASSABLE)]
        pieces += [piece for piece in self._obstacles if not self._can_jump(piece)]
        barriers = [self._barrier(piece, f"{piece.name} is in the way.") for piece in pieces]
        if not self.mover.swims:
            barriers += [
                self._barrier(piece, f"This model cannot enter deep water ({piece.name}).")
                for piece in self.terrain.with_going(Going.DEEP_WATER)
            ]
        edges = (edge for edge, rise in self._edges if not self._can_cross(edge, rise))
        too_wide = (
            Barrier(gap.id, gap.name, "That gap is too wide for this model to leap.", gap.polygon)
            for gap in self._gaps
            if not self._can_leap(gap)
        )
        return [*barriers, *self._voids(), *edges, *too_wide]

    @cached_property
    def hurdle_barriers(self) -> list[Barrier]:
        """What the mover crosses by jumping, leaping or climbing."""
        jumps = [
            self._barrier(piece, f"{piece.name} is in the way: a move cannot end on it.")
            for piece in self._obstacles
            if self._can_jump(piece)
        ]
        return [*jumps, *(edge for edge, rise in self._edges if self._can_cross(edge, rise))]

    @cached_property
    def solids(self) -> Capsules:
        radius = self.mover.radius
        outlines = [outline(barrier, radius) for barrier in self.solid_barriers]
        return join([table_edges(self.terrain, radius), *outlines])

    @cached_property
    def hurdles(self) -> Capsules:
        return join([outline(barrier, self.mover.radius) for barrier in self.hurdle_barriers])

    @cached_property
    def water(self) -> BaseGeometry:
        """The deep water that nothing covers."""
        pieces = self.terrain.with_going(Going.DEEP_WATER)
        return shapely.union_all([self._exposed(piece) for piece in pieces])

    @cached_property
    def shore(self) -> Capsules:
        """The edge of the water, for a mover that could cross it."""
        if self.water.is_empty or not self.mover.swims:
            return NOTHING
        return Capsules.round_shape(self.water, SHORE_MARGIN, Barrier("shore", "deep water"))

    @cached_property
    def drag(self) -> Drag:
        return self._drag_with(self._edges)

    @cached_property
    def level_drag(self) -> Drag:
        """Without the climbs, whose waypoints are no help to a goal that is reached on foot."""
        return self._drag_with([])

    def _drag_with(self, edges: list[tuple[Barrier, Inches]]) -> Drag:
        usual = {Going.DIFFICULT: self.mover.difficult, Going.SHALLOW_WATER: self.mover.shallows}
        special, by_rate = dict(self.mover.rates), defaultdict(list)
        for piece in self.terrain.pieces:
            if (rate := special.get(piece.kind, usual.get(piece.going, 1))) > 1:
                by_rate[rate].append(self._exposed(piece))
        for cliff, rise in edges:  # a climb is paid for over the width of the base
            rate = CLIMBING * rise / (2 * self.mover.radius)
            is_a_climb = rise > self.mover.height and self._can_cross(cliff, rise)
            if cliff.shape and rate > 1 and is_a_climb:
                by_rate[rate].append(cliff.shape)
        layers = tuple((rate, tuple(by_rate[rate])) for rate in sorted(by_rate, reverse=True))
        return _drag(layers, self.mover.radius)

    def buried(self, points: Vectors) -> Mask:
        """Which points are inside a solid or a hurdle, however far from its edge."""
        return shapely.contains_xy(self._filled, points.real, points.imag)

    def barriers_at(self, point: complex) -> list[Barrier]:
        """The solids and hurdles that a point is inside."""
        if not shapely.contains_xy(self._filled, point.real, point.imag):
            return []
        return [
            barrier
            for barrier in self.solid_barriers + self.hurdle_barriers
            if shapely.contains_xy(barrier.shape, point.real, point.imag)
        ]

    @cached_property
    def _filled(self) -> BaseGeometry:
        shapes = [barrier.shape for barrier in self.solid_barriers + self.hurdle_barriers]
        filled = shapely.union_all(np.array(shapes, object)[shapely.area(shapes) > 0])
        shapely.prepare(filled)
        return filled

    @cached_property
    def _obstacles(self) -> list[Piece]:
        """Those too tall to step over."""
        obstacles = self.terrain.with_going(Going.OBSTACLE)
        return [piece for piece in obstacles if self._rise(piece) >= self.mover.height / 2]

    def _can_jump(self, piece: Piece) -> bool:
        return self.mover.jumps and self._rise(piece) <= self.mover.height

    @property
    def _gaps(self) -> Sequence[Piece]:
        return self.terrain.with_going(Going.GAP) if self.mover.falls_from is None else ()

    def _can_leap(self, gap: Piece) -> bool:
        """One that is up to twice its height across."""
        return shapely.maximum_inscribed_circle(gap.polygon).length <= self.mover.height + SLACK

    def _can_cross(self, edge: Barrier, rise: Inches) -> bool:
        if SHEER in self.terrain[edge.id].tags:
            return False
        return self.mover.jumps and (self.mover.climbs or rise <= self.mover.height)

    def _rise(self, piece: Piece) -> Inches:
        """How far a piece stands above the surface that it is wholly on."""
        floors = [
            top.height
            for top in self._tops
            if top.height < piece.height and top.polygon.covers(piece.polygon)
        ]
        return piece.height - max(floors, default=0.0)

    def _barrier(self, piece: Piece, refusal: str) -> Barrier:
        return Barrier(piece.id, piece.name, refusal, self._exposed(piece))

    def _exposed(self, piece: Piece) -> BaseGeometry:
        """The part of a piece that no surface hides. Something tall stands up through one."""
        upright = piece.going in (Going.OBSTACLE, Going.IMPASSABLE)
        shape: BaseGeometry = piece.polygon
        for top in self._tops:
            if not (upright and piece.height > top.height) and top.polygon.intersects(shape):
                # The slack closes the sliver between a raft and the slanting bank it touches.
                shape = shape.difference(top.polygon.buffer(SLACK / 2, join_style="mitre"))
        return shape

    def _voids(self) -> Iterator[Barrier]:
        """A base stays wholly on a span, unless it is too wide to."""
        for piece in self.terrain.with_going(Going.VOID) if self.mover.falls_from is None else ():
            spans = [top.polygon for top in self._tops if top.polygon.intersects(piece.polygon)]
            room = min((shapely.maximum_inscribed_circle(s).length for s in spans), default=inf)
            shape, overhang = self._exposed(piece), self.mover.radius - room
            if overhang > 0:
                shape = shape.buffer(-overhang - _FOOTROOM, join_style="mitre")
            yield Barrier(piece.id, piece.name, f"Nobody steps into {_mid(piece.name)}.", shape)

    @cached_property
    def _edges(self) -> list[tuple[Barrier, Inches]]:
        """Gaps and cliffs, each with how high it is."""
        gaps = filter(self._can_leap, self._gaps)
        refusal = "A move cannot end over a gap: leap it, or stop short."
        leaps = [(Barrier(gap.id, gap.name, refusal, gap.polygon), 0.0) for gap in gaps]
        level = self.mover.falls_from or 0.0
        tops = ((cliff, self.terrain[cliff.id]) for cliff in self._cliffs())
        return leaps + [(cliff, self._rise(top)) for cliff, top in tops if top.height > level]

    def _cliffs(self) -> Iterator[Barrier]:
        surfaces = self.terrain.with_going(Going.SURFACE)
        step = self.mover.height / 2
        if all(surface.height < step for surface in surfaces):
            return
        stairs = shapely.union_all([p.polygon for p in self.terrain.with_going(Going.STAIRS)])
        openings = stairs.buffer(_SEAM, join_style="mitre")
        for surface in surfaces:
            no_drop = [
                other.polygon.buffer(_SEAM, join_style="mitre")
                for other in surfaces
                if other is not surface and surface.height - other.height < step
            ]
            if surface.height >= step:
                brink = surface.polygon.exterior.difference(shapely.union_all([openings, *no_drop]))
                refusal = f"The edge of {_mid(surface.name)} is too high a step to stand on."
                yield Barrier(surface.id, surface.name, refusal, brink)


def _mid(name: str) -> str:
    return name.replace("The ", "the ", 1) if name.startswith("The ") else f"the {name.lower()}"


@lru_cache(maxsize=2048)
def outline(barrier: Barrier, radius: Inches) -> Capsules:
    """The capsules round a piece. They outlive a version of the terrain in which it stays put."""
    assert barrier.shape is not None
    return Capsules.round_shape(barrier.shape, radius, barrier)


def table_edges(terrain: Terrain, radius: Inches) -> Capsules:
    clockwise = [as_vectors([(w, s), (w, n), (e, n), (e, s)]) for w, s, e, n in terrain.areas]
    return join([Capsules.round_ring(corners, radius, TABLE_EDGE) for corners in clockwise])


@lru_cache(maxsize=32)
def _drag(layers: tuple[tuple[float, tuple[BaseGeometry, ...]], ...], radius: Inches) -> Drag:
    """Layers of slow ground, the slowest first, grown to where a base begins to overlap them."""
    patches = []
    slower: BaseGeometry = shapely.Polygon()
    for rate, shapes in layers:
        grown = shapely.union_all([shape.buffer(radius - SLACK, quad_segs=6) for shape in shapes])
        patches += [Patch(part, rate) for part in parts(grown.difference(slower)) if part.area]
        slower = slower.union(grown)
    shapely.prepare([patch.shape for patch in patches])
    return Drag(patches)
