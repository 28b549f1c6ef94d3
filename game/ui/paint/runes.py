"""Letters of the game's own invention, which spell nothing."""

from random import Random

import shapely
from pygame import Vector2
from shapely.geometry.base import BaseGeometry

from game.ui.paint.layout import arm

Stroke = list[tuple[float, float]]  # across and up, in a letter 2 high


def _bow(x: float, y: float, radius: float, start: int, end: int) -> Stroke:
    turns = (arm(radius, angle) for angle in range(start, end + 1, 30))
    return [(x + turn.x, y + turn.y) for turn in turns]


STEM: Stroke = [(-0.3, -1), (-0.3, 1)]
CUT: list[Stroke] = [
    [(-0.3, 1), (0.5, 0.4)],
    [(-0.3, 0.2), (0.5, 0.9)],
    [(-0.3, 0.6), (0.5, 0), (-0.3, -0.6)],
    [(-0.3, 0), (0.5, -1)],
    [(-0.3, -0.4), (0.5, 0.2), (0.5, 1)],
    [(0.5, -1), (0.5, 0.5), (-0.3, 1)],
]
FLOWING: list[Stroke] = [
    _bow(0.1, 0, 0.42, -60, 180),
    _bow(0.1, -0.2, 0.42, 180, 420),
    _bow(0, 0, 0.55, 60, 300),
    [(-0.1, 0.8), (0.2, 1), (0.6, 0.85)],
    [(-0.3, 0.3), (-0.3, -0.7), (-0.6, -1.1)],
    [(-0.35, -0.4), (-0.3, 0.7), (0, 1.1)],
]


def letter(at: Vector2, up: Vector2, dice: Random, *, flowing: bool = False) -> BaseGeometry:
    """Cut with a chisel, or else drawn with a pen. `up` reaches from its middle to its top."""
    if flowing:
        strokes = [dice.choice(FLOWING[:3]), *dice.sample(FLOWING[3:], dice.choice((1, 1, 2)))]
    else:
        strokes = [STEM, *dice.sample(CUT, dice.choice((1, 2)))]
    across = up.rotate(90)
    lines = [[tuple(at + across * x + up * y) for x, y in stroke] for stroke in strokes]
    return shapely.MultiLineString(lines).buffer(up.length() * 0.1, quad_segs=1)
