"""How a long base moves: it pivots on the spot, then goes straight ahead."""

from cmath import rect
from collections.abc import Sequence
from dataclasses import replace
from math import radians

import numpy as np

from game.core.errors import Illegal
from game.table.base import Base, Body
from game.table.capsules import Barrier, Capsules, join
from game.table.ground import outline, table_edges
from game.table.judge import Blocked
from game.table.terrain import Going, Piece, Terrain
from game.table.units import SLACK, Inches
from game.table.vectors import TINY, as_point

STRIDE: Inches = 2.0  # it walks over any wall or ledge up to this height


def sweep(
    terrain: Terrain, base: Base, facing: float, distance: Inches, bodies: Sequence[Body]
) -> Base:
    """Where the base stops, against the first body, piece too high to cross, or table edge.

    Raises Illegal if there is no room for it to face that way.
    """
    turned = replace(base, facing=facing)
    _check_room(terrain, base, turned, bodies)
    pieces = [
        outline(Barrier(piece.id, shape=piece.polygon), base.radius) for piece in _too_high(terrain)
    ]
    obstacles = join(
        [table_edges(terrain, base.radius), Capsules.round_bodies(bodies, base.radius), *pieces]
    )
    # The rest of the base only follows where its front has been.
    front, heading = np.array([complex(*turned.ends[1])]), rect(1, radians(facing))
    run = obstacles.yielding_to(front[0]).free_run(front, front + heading * max(distance, 0))[0]
    return turned.moved_to(as_point(complex(*base.at) + heading * run))


def _too_high(terrain: Terrain) -> list[Piece]:
    raised = terrain.with_going(Going.OBSTACLE) + terrain.with_going(Going.SURFACE)
    return [*terrain.with_going(Going.IMPASSABLE), *(p for p in raised if p.height > STRIDE)]


def _check_room(terrain: Terrain, base: Base, turned: Base, bodies: Sequence[Body]) -> None:
    def is_worse(before: Inches, after: Inches) -> bool:
        return after < min(before, -SLACK) - TINY

    if is_worse(_gap_to_edge(terrain, base), _gap_to_edge(terrain, turned)):
        raise Illegal("There is no room to turn: the whole base must stay on the playing area.")
    for piece in _too_high(terrain):
        if is_worse(base.gap_to(piece.polygon), turned.gap_to(piece.polygon)):
            raise Blocked(f"There is no room to turn: {piece.name} is in the way.", piece.id)
    for body in bodies:
        if is_worse(base.gap(body.base), turned.gap(body.base)):
            raise Blocked("There is no room to turn: another model is in the way.", body.id)


def _gap_to_edge(terrain: Terrain, base: Base) -> Inches:
    west, south, east, north = terrain.area_at(base.at) or terrain.bounds
    return min(min(x - west, y - south, east - x, north - y) for x, y in base.ends) - base.radius
