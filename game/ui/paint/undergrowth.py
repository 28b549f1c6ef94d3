"""Ankle-high plants and pebbles, all over open ground. Each is far smaller than a model's base."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import product
from math import ceil, floor
from random import Random

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.paint.canvas import Canvas, glow, put, tone
from game.ui.paint.fields import SUN, lot, noise_at
from game.ui.paint.layout import arm

GAP = 0.42  # inches between the places where one may grow
ROOM = 0.9  # inches across the picture of the largest
DRAWN, MIDDLE = 128, Vector2(64)  # pixels of that picture, before it is shrunk
VARIANTS, SIZES = 4, (0.6, 0.8, 1.0)


def grow(canvas: Canvas, kinds: Sequence[str], seed: int) -> None:
    """Each kind keeps to drifts of its own."""
    view = canvas.view
    left, top, right, bottom = (edge / GAP for edge in view.box)
    columns = np.arange(floor(left) - 2, ceil(right) + 2)[:, None]
    rows = np.arange(floor(top) - 2, ceil(bottom) + 2)[None]
    with canvas.sheet() as sheet:
        for own, kind in zip(range(seed, seed + 99, 7), kinds, strict=False):
            xs, ys = (
                (columns + lot(columns, rows, own)) * GAP,
                (rows + lot(rows, columns, own)) * GAP,
            )
            drift = noise_at(xs / 2.6, ys / 1.9, own + 1) * 0.75 + noise_at(xs, ys, own + 2) * 0.25
            vigour = ((drift - 0.64) * 3.4).clip(0.008, 0.7) - lot(columns, rows, own + 3)
            for cell in zip(*np.nonzero(vigour > 0), strict=True):
                size = SIZES[min(2, int(vigour[cell] * 8))] * ROOM * view.ppi
                picture = _picture(kind, int(vigour[cell] * 997) % VARIANTS, round(size))
                put(sheet, picture, view.pixel((xs[cell], ys[cell])))


@lru_cache(maxsize=256)
def _picture(kind: str, variant: int, size: int) -> Surface:
    """The ground shows through it, so that it never stands out as terrain does."""
    picture = pygame.transform.smoothscale(_drawing(kind, variant), (size, size))
    picture.fill((255, 255, 255, 205), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=64)
def _drawing(kind: str, variant: int) -> Surface:
    drawing = Surface((DRAWN, DRAWN), pygame.SRCALPHA, 32)
    drawing.fill((24, 30, 18, 0))
    GROWTHS[kind](drawing, Random(variant))
    return drawing


def _tuft(colour: str, heads: str | None, sheet: Surface, dice: Random) -> None:
    """Blades that the wind has combed one way, perhaps with flowers among them."""
    root = MIDDLE + Vector2(-6, 22)
    put(sheet, glow(66, "#0c140a", 0.5), root + Vector2(8, -4))
    for number in range(20):
        foot = root + Vector2(dice.uniform(-14, 14), dice.uniform(-5, 5))
        blade = arm(dice.uniform(28, 58), -74 + (foot.x - root.x) * 3 + dice.uniform(-18, 18))
        knee, side = foot + blade.rotate(-12) * 0.55, blade.normalize().rotate(90) * 2.2
        outline = [foot - side, knee - side, foot + blade, knee + side, foot + side]
        pygame.draw.polygon(sheet, tone(colour, 0.55 + number / 32), outline)
        if heads and number > 14:
            pygame.draw.circle(sheet, tone(heads, 0.55), foot + blade + SUN * 2, 5.5)
            pygame.draw.circle(sheet, heads, foot + blade, 4.5)


def _cushion(leaves: str, flowers: str, sheet: Surface, dice: Random) -> None:
    """A low mat of sprigs that is in flower on top."""
    lobes = [MIDDLE + arm(dice.uniform(8, 26), dice.uniform(0, 360)) for _ in range(5)]
    for lobe in lobes:
        put(sheet, glow(58, "#0a0e0a", 0.4, 0.3), lobe + SUN * 5)
    for (colour, count, reach), lobe in product(((leaves, 34, 20), (flowers, 15, 16)), lobes):
        for _ in range(count):
            out = arm(reach * dice.random() ** 0.5, dice.uniform(0, 360))
            light = dice.uniform(0.8, 1.1) - out.dot(SUN) / 55
            pygame.draw.circle(sheet, tone(colour, light), lobe + out, dice.uniform(2.2, 3.8))


def _pebbles(colour: str, sheet: Surface, dice: Random) -> None:
    for radius in (dice.uniform(11, 17), 8, 6, 4):
        at = MIDDLE + arm(dice.uniform(0.5, 1) * (52 - radius * 2.4), dice.uniform(0, 360))
        rim = [
            arm(radius * dice.uniform(0.7, 1.15), turn + radius * 9) for turn in range(0, 360, 60)
        ]
        pygame.draw.polygon(
            sheet, (6, 8, 12, 130), [at + p * 1.1 + SUN * radius * 0.45 for p in rim]
        )
        for a, b in zip(rim, rim[1:] + rim[:1], strict=True):
            light = 0.85 - (a + b).normalize().dot(SUN) * 0.38
            pygame.draw.polygon(sheet, tone(colour, light), [at, at + a, at + b])
        pygame.draw.polygon(sheet, colour, [at + p * 0.58 - SUN * radius * 0.1 for p in rim])


GROWTHS: dict[str, Callable[[Surface, Random], None]] = {
    "grass": partial(_tuft, "#86a84c", None),
    "bents": partial(_tuft, "#a0a06c", None),
    "buttercups": partial(_tuft, "#6f9844", "#ffdc48"),
    "poppies": partial(_tuft, "#7c9c48", "#e8482c"),
    "cotton-grass": partial(_tuft, "#8a9260", "#f4f4e8"),
    "clover": partial(_cushion, "#467a34", "#74a850"),
    "heather": partial(_cushion, "#3c4630", "#a870a4"),
    "gorse": partial(_cushion, "#38502c", "#c8b040"),
    "sphagnum": partial(_cushion, "#54482a", "#9a5c34"),
    "mould": partial(_cushion, "#2c4040", "#6a948a"),
    "chalk": partial(_pebbles, "#c4c4b4"),
    "pebbles": partial(_pebbles, "#96948a"),
    "cinders": partial(_pebbles, "#443e40"),
}
