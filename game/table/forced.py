"""Straight moves that a model is made to take. They ignore zones and the cost of the ground."""

from collections.abc import Sequence

import numpy as np

from game.table.capsules import NOTHING, Capsules, join
from game.table.surroundings import Surroundings
from game.table.units import SLACK, Inches, Point
from game.table.vectors import Numbers, as_point, as_vectors, dot, unit

_COMPASS = np.radians(np.arange(0, 360, 15))


def slide(around: Surroundings, heading: Point, distance: Inches, keep: Inches) -> Point:
    start, way = np.array([around.origin]), complex(unit(complex(*heading)))
    if heading == (0, 0) or distance <= 0:
        return around.start
    run = around.obstacles.free_run(start, start + way * distance)[0]
    margins = _margins(around, keep)
    while run > 0 and not margins.admit(start + way * run)[0]:
        end = start + way * run
        run = min(
            margins[margins.distances(end) < margins.rest].free_run(start, end)[0], run - SLACK
        )
    for back in (0, 0.001, 0.002, 0.004, 0.01, 0.03, 0.1):  # snapping may tip it into something
        stop = as_point(around.origin + way * max(run - back, 0))
        if not around.obstruction_at(complex(*stop)):
            return stop
    return around.start


def clear_headings(
    around: Surroundings, distance: Inches, away_from: Sequence[Point], keep: Inches
) -> list[Point]:
    origin, foes = around.origin, as_vectors(away_from)
    obstacles = around.obstacles.near(origin, distance)
    margins = _margins(around, keep).near(origin, distance)
    away = complex(unit(unit(origin - foes).sum()))

    critical = np.sort(_critical_angles(origin, distance, join([obstacles, margins]), foes))
    between = (critical + np.append(critical[1:], critical[:1] + 2 * np.pi)) / 2
    angles = np.concatenate(
        [[np.angle(away)], np.angle(origin - foes), _COMPASS, critical, between]
    )
    ends = np.unique((origin + distance * np.exp(1j * angles)).round(3))

    good = (abs(ends[:, None] - foes) > abs(origin - foes) + SLACK / 2).all(axis=1)
    good &= obstacles.clear(np.full(len(ends), origin), ends) & margins.admit(ends)
    ends = ends[good & ~around.ground.buried(ends)]
    order = np.argsort(-dot(unit(ends - origin), away), kind="stable")
    return [as_point(end) for end in ends[order] if around.in_own_area(end)]


def _margins(around: Surroundings, keep: Inches) -> Capsules:
    """The room to leave round each body where the move ends, or as much as there was before."""
    if keep <= 0:
        return NOTHING
    margins = Capsules.round_bodies(around.bodies, around.mover.radius + keep)
    return margins.yielding_to(around.origin)


def _critical_angles(
    origin: complex, distance: Inches, obstacles: Capsules, foes: Numbers
) -> Numbers:
    """The headings at which a move changes from possible to impossible."""
    corners = np.concatenate([obstacles.a, obstacles.b]) - origin
    grazing = np.arcsin(np.minimum(np.tile(obstacles.touch, 2) / (abs(corners) + 1e-12), 1))
    _, ending = obstacles.cuts(np.array([origin]), np.array([distance]), obstacles.touch)
    level = np.arccos(np.minimum(distance / (2 * abs(foes - origin) + 1e-12), 1))
    to_corner, to_foe = np.angle(corners), np.angle(foes - origin)
    angles = [to_corner + grazing, to_corner - grazing, ending, to_foe + level, to_foe - level]
    return np.concatenate(angles) % (2 * np.pi)
