"""How far a raft or a boat can float in a straight line."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely.affinity import translate

from game.table.base import Body
from game.table.capsules import Barrier, Capsules
from game.table.ground import Mover
from game.table.surroundings import Surroundings
from game.table.terrain import LAKE, Going, Piece, Terrain
from game.table.units import SLACK, Inches, Point
from game.table.vectors import as_point, as_vectors, edges, line_crossings, unit

_FOOTHOLD: Inches = 0.01  # how far inside the platform's edge a centre is kept
_IN_THE_WATER = (Going.IMPASSABLE, Going.OBSTACLE, Going.SURFACE, Going.STAIRS)


def drift(
    terrain: Terrain,
    piece_id: str,
    heading: Point,
    distance: Inches,
    riders: Sequence[Body],
    others: Sequence[Body],
) -> Point:
    """The (dx, dy) that a floating surface travels before something stops it.

    It stops against a bank or a swimmer, before it slips from under anyone but its `riders`,
    and before a rider is pushed into anything.
    """
    if heading == (0, 0) or distance <= 0:
        return 0.0, 0.0
    raft, way = terrain[piece_id], complex(unit(complex(*heading)))
    without_raft = Terrain(terrain.areas, terrain.without(piece_id).pieces)
    runs = [_run_afloat(without_raft, raft, way, distance)]
    runs += [_run_past(terrain, raft, body, way, distance) for body in others]
    dry = tuple(piece for piece in without_raft.pieces if piece.kind != LAKE)
    without_raft = Terrain(terrain.areas, dry)
    for rider in riders:
        mover = Mover(rider.base.radius, rider.height)
        for end in set(rider.base.ends):
            obstacles = Surroundings(without_raft, mover, end, others).obstacles
            start = as_vectors([end])
            runs.append(obstacles.free_run(start, start + way * distance)[0])
    return as_point(way * min(runs))


def _run_afloat(terrain: Terrain, raft: Piece, way: complex, distance: Inches) -> Inches:
    """How far the raft goes before more of it is out of the water than at first."""
    wet = (p for p in terrain.pieces if p.going is Going.DEEP_WATER or p.kind == LAKE)
    water = shapely.union_all([piece.polygon for piece in wet])
    water = water.intersection(shapely.box(*(terrain.area_at(raft.centre) or terrain.bounds)))
    solids = [piece.polygon for piece in terrain.pieces if piece.going in _IN_THE_WATER]
    water = water.difference(shapely.union_all(solids))
    if not water.intersects(raft.polygon):
        return 0.0

    # It can only run aground at a moment when a corner of one shape meets an edge of the other.
    deck, banks = edges(raft.polygon), edges(water)
    moments = np.concatenate(
        [
            line_crossings(deck[0], deck[0] + way, *banks)[2],
            line_crossings(banks[0], banks[0] - way, *deck)[2],
        ]
    )
    moments = np.unique([0.0, *moments[(moments > 0) & (moments < distance)], distance])
    hull = raft.polygon.buffer(-SLACK / 2, join_style="mitre")

    def aground(run: Inches) -> float:
        return translate(hull, way.real * run, way.imag * run).difference(water).area

    allowed = aground(0.0) + 1e-9
    for moment, following in pairwise(moments.tolist()):
        if max(aground((moment + following) / 2), aground(following)) > allowed:
            return moment
    return distance


def _run_past(terrain: Terrain, raft: Piece, body: Body, way: complex, distance: Inches) -> Inches:
    """How far the raft goes before it strikes a swimmer, or leaves someone aboard behind."""
    if terrain.surface_at(body.base.at) is raft:
        margin, points = _FOOTHOLD, {body.base.at}
    elif terrain.deep_water_at(body.base.at):
        margin, points = body.base.radius, {body.base.at, *body.base.ends}
    else:
        return distance
    sides = Capsules.round_shape(raft.polygon, margin, Barrier(raft.id))
    return min(
        sides.yielding_to(z).free_run(np.array([z]), np.array([z - way * distance]))[0]
        for z in as_vectors(points)
    )
