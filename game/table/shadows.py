"""The part of the table that a model can see, as a shape to paint."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.base import Body
from game.table.terrain import Cover, Going, Piece, Terrain
from game.table.units import Inches
from game.table.vectors import Vectors, cross, edges, unit

FAN = (0.0, 0.5, -0.5, 1.0, -1.0)  # where the rays of sight cross a base, as shares of its radius
_ENDLESS = 2000.0  # how many times further than its edge a shadow without end is drawn


def visible_region(
    terrain: Terrain, viewer: Body, target_height: Inches, reach: Inches
) -> BaseGeometry:
    """Where a slim target of that height would be seen, within `reach` of the viewer's base."""
    table = shapely.union_all([shapely.box(*area) for area in terrain.areas])
    unseen = table.intersection(viewer.base.core.buffer(viewer.base.radius + reach, quad_segs=32))
    own_floor = terrain.surface_at(viewer.base.at)
    solids = [
        piece
        for piece in terrain.pieces
        if piece.cover is Cover.SOLID
        and piece is not own_floor
        and piece.polygon.intersects(unseen)
    ]
    tops = terrain.with_going(Going.SURFACE) + terrain.with_going(Going.STAIRS)
    raised = sorted((top for top in tops if top.height), key=lambda top: -top.height)
    seen = []
    for floor in [*raised, None]:
        level = unseen.intersection(floor.polygon) if floor else unseen
        if not level.is_empty:
            feet = floor.height if floor else 0.0
            lowest = min(feet, viewer.elevation)
            screens = [piece for piece in solids if piece is not floor and piece.height > lowest]
            seen.append(level.difference(_hidden(viewer, screens, feet + target_height, level)))
            unseen = unseen.difference(level)
    return shapely.union_all(seen)


def _hidden(
    viewer: Body, screens: list[Piece], target_top: Inches, level: BaseGeometry
) -> BaseGeometry:
    """What is hidden from every one of the five points across the viewer's base."""
    eye_level = viewer.elevation + viewer.height
    casters = [
        (edges(piece.polygon), scales)
        for piece in screens
        if (scales := _shadow_scales(piece.height, eye_level, target_top))
    ]
    if not casters:
        return shapely.Polygon()
    corners = np.concatenate([np.array(ends).T for ends, _ in casters])
    scales_of = np.repeat(
        [scales for _, scales in casters], [len(e[0]) for e, _ in casters], axis=0
    )
    centre = complex(*viewer.base.at)
    hidden = level
    for share in FAN:
        eyes = _eyes(centre, corners, viewer.base.radius * share)
        rays = corners - eyes
        # An edge that faces away adds nothing to a shadow without end.
        needed = (cross(rays[:, 0], rays[:, 1]) < 0) | (scales_of[:, 1] < _ENDLESS)
        near, far = (eyes + rays * scales_of[:, [end]] for end in (0, 1))
        quads = np.concatenate([near, far], axis=1)[needed]
        shadows = np.asarray(shapely.convex_hull(shapely.linestrings(quads.real, quads.imag)))
        hidden = hidden.intersection(shapely.union_all(shadows[shapely.area(shadows) > 0]))
        hidden = hidden.buffer(0)  # drops the stray lines where shadows only touch
    return hidden


def _eyes(centre: complex, corners: Vectors, offset: Inches) -> Vectors:
    """The point, `offset` to one side of the centre, from which each corner is looked past."""
    sideways = np.arccos(np.clip(offset / (abs(corners - centre) + 1e-12), -1, 1))
    return centre + unit(corners - centre) * offset * np.exp(1j * sideways)


def _shadow_scales(height: Inches, eye: Inches, target: Inches) -> tuple[float, float] | None:
    """Where an edge's shadow begins and ends, as multiples of the edge's distance."""
    if height >= max(eye, target):
        return 1.0, _ENDLESS
    if height <= min(eye, target):
        return None
    level_at = min((target - eye) / (height - eye), _ENDLESS / 2)
    return (1.0, level_at) if eye > target else (level_at, _ENDLESS)
