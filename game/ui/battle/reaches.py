"""Where a move may end, as shapes to paint. A click still asks the judge."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.battle.beasts.places import floor_of
from game.battle.route import NEAR_ENOUGH, Route
from game.battle.rule import Urge
from game.table.reach import Reach, reach
from game.table.terrain import Going
from game.table.units import Inches
from game.table.vectors import Mask
from game.ui.battle.ink import outline

FULL_STRIDE: Inches = 0.5  # the width of the band that stands for a move which must be made in full
NO_FOOTING = (Going.IMPASSABLE, Going.OBSTACLE, Going.DEEP_WATER, Going.VOID, Going.GAP)


def reach_of(route: Route) -> tuple[BaseGeometry, BaseGeometry]:
    """Where the centre of a base can stop: having gone on foot, and only by a Jump."""
    model, terms = route.model, route.terms
    if model.base.half_spine:
        return shapely.Point(model.at).buffer(terms.left), shapely.Polygon()
    if model.aboard:
        return floor_of(model.aboard.base), shapely.Polygon()
    grid = reach(route.course, terms.left)
    walked, jumped = np.isfinite(grid.cost), grid.by_jump
    if urge := terms.urge:
        far_enough = grid.cost > terms.left - FULL_STRIDE if urge.in_full else True
        walked = _onward(route, urge, grid, walked & far_enough)
        jumped = _onward(route, urge, grid, jumped & (not urge.in_full))
    on_foot, by_jump = outline(grid, walked), outline(grid, jumped)
    if route.landing:
        barred = _no_landing(route)
        on_foot, by_jump = on_foot.difference(barred), by_jump.difference(barred)
    if urge and on_foot.is_empty:
        on_foot = shapely.Point(route.utmost[-1]).buffer(NEAR_ENOUGH)
    if terms.bound:
        area = terms.bound.region.buffer(0)  # without any lone point, on which GEOS would fail
        on_foot, by_jump = on_foot.intersection(area), by_jump.intersection(area)
    return on_foot, by_jump


def _onward(route: Route, urge: Urge, grid: Reach, cells: Mask) -> Mask:
    """Those of some cells that gain enough ground."""
    move = route.model.state.move
    most = urge.to_go(move.start if move else route.model.at) - urge.gain
    onward = np.zeros_like(cells)
    spots = np.argwhere(cells) * grid.step + grid.origin
    onward[cells] = [urge.to_go((x, y)) <= most for x, y in spots.tolist()]
    return onward


def _no_landing(route: Route) -> BaseGeometry:
    """What a model can pass over or through, but not stop in."""
    model, landing = route.model, route.landing
    field, radius, berths = model.field, model.base.radius, dict(landing.berths)
    shapes = []
    if landing.flies:
        berths = {other.id: 0.0 for other in field.models if other is not model} | berths
        pieces = (p for p in field.terrain.pieces if p.going in NO_FOOTING or p.kind == "wood")
        decks = shapely.union_all([p.polygon for p in field.terrain.with_going(Going.SURFACE)])
        for piece in pieces:
            is_solid = piece.going in (Going.IMPASSABLE, Going.OBSTACLE) or piece.kind == "wood"
            shape = piece.polygon
            shapes.append(shape.buffer(radius, quad_segs=4) if is_solid else shape - decks)
    for other, berth in berths.items():
        base = field[other].base
        shapes.append(base.core.buffer(base.radius + radius + berth, quad_segs=8))
    return shapely.union_all(shapes)
