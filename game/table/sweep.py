"""How a long base moves: it pivots on the spot, then goes straight ahead."""

from cmath import rect
from collections.abc import Sequence
from dataclasses import replace
from math import ceil, radians, tau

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
SHIFT: Inches = 0.05  # the steps in which room to pivot is looked for
WAYS = 16


def sweep(
    terrain: Terrain, base: Base, facing: float, distance: Inches, bodies: Sequence[Body]
) -> Base:
    """Where the base stops, against the first body, piece too high to cross, or table edge.

    Raises Illegal if there is no room for it to face that way.
    """
    turned = replace(base, facing=facing)
    _check_room(terrain, base, turned, bodies)
    pieces = [
        outline(Barrier(piece.id, shape=piece.polygon), base.radius) for piece in too_high(terrain)
    ]
    obstacles = join(
        [table_edges(terrain, base.radius), Capsules.round_bodies(bodies, base.radius), *pieces]
    )
    # The rest of the base only follows where its front has been.
    front, heading = np.array([complex(*turned.ends[1])]), rect(1, radians(facing))
    run = obstacles.yielding_to(front[0]).free_run(front, front + heading * max(distance, 0))[0]
    return turned.moved_to(as_point(complex(*base.at) + heading * run))


def pivot(terrain: Terrain, base: Base, facing: float, bodies: Sequence[Body]) -> Base:
    """The base turned on its centre, and shifted as little as may be to clear what is round it.

    Raises Illegal if there is no room even so.
    """
    turned, reach = replace(base, facing=facing), 2 * base.half_spine + SHIFT
    near = Terrain(
        terrain.areas, tuple(p for p in too_high(terrain) if base.gap_to(p.polygon) <= reach)
    )
    if facing == base.facing or has_room(near, turned, bodies):
        return turned
    for step in range(1, ceil(base.half_spine / SHIFT) + 2):
        for way in range(WAYS):
            at = as_point(complex(*base.at) + rect(step * SHIFT, tau * way / WAYS))
            if has_room(near, turned.moved_to(at), bodies):
                return turned.moved_to(at)
    raise Illegal("There is no room to turn that way.")


def has_room(terrain: Terrain, base: Base, bodies: Sequence[Body]) -> bool:
    """Whether a long base can stand there."""
    return (
        gap_to_edge(terrain, base) >= -SLACK
        and all(base.gap(body.base) >= -SLACK for body in bodies)
        and all(base.gap_to(piece.polygon) >= -SLACK for piece in too_high(terrain))
    )


def too_high(terrain: Terrain) -> list[Piece]:
    """The pieces that stop a long base, drops among them."""
    raised = terrain.with_going(Going.OBSTACLE) + terrain.with_going(Going.SURFACE)
    barred = (p for g in (Going.IMPASSABLE, Going.VOID, Going.GAP) for p in terrain.with_going(g))
    return [*barred, *(p for p in raised if p.height > STRIDE)]


def _check_room(terrain: Terrain, base: Base, turned: Base, bodies: Sequence[Body]) -> None:
    def is_worse(before: Inches, after: Inches) -> bool:
        return after < min(before, -SLACK) - TINY

    if is_worse(gap_to_edge(terrain, base), gap_to_edge(terrain, turned)):
        raise Illegal("There is no room to turn: the whole base must stay on the playing area.")
    for piece in too_high(terrain):
        if is_worse(base.gap_to(piece.polygon), turned.gap_to(piece.polygon)):
            raise Blocked(f"There is no room to turn: {piece.name} is in the way.", piece.id)
    for body in bodies:
        if is_worse(base.gap(body.base), turned.gap(body.base)):
            raise Blocked("There is no room to turn: another model is in the way.", body.id)


def gap_to_edge(terrain: Terrain, base: Base) -> Inches:
    west, south, east, north = terrain.area_at(base.at) or terrain.bounds
    return min(min(x - west, y - south, east - x, north - y) for x, y in base.ends) - base.radius
