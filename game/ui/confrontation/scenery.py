"""What each region looks like: its wash of colour, and the small things drawn on it in ink."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Vector2

from game.ui.journey.ink import ASH, STONE, Pen, hill, peak, tree
from game.ui.kit.pixels import arm
from game.ui.kit.theme import INK, Colour

Mark = Callable[[Pen, Vector2, float], None]
"""Draws one thing, given its foot and its size."""


def pine(pen: Pen, foot: Vector2, height: float) -> None:
    pen.line([foot, foot - (0, height / 3)], 1.2)
    for tier in (0.18, 0.42, 0.64):
        base, half = foot - (0, height * tier), height * 0.42 * (1.05 - tier)
        west, top, east = base - (half, 0), base - (0, height * 0.42), base + Vector2(half, 0)
        pen.fill([west, top, east], "#55704a")
        pen.fill([base, top, east], "#2f4633")
        pen.line([west, top, east, west], 0.7)


def grass(pen: Pen, foot: Vector2, height: float) -> None:
    for lean in (-28, -4, 22):
        root = foot + Vector2(lean / 14, 0)
        pen.line([root, root + arm(height, lean - 90)], 0.7, "#5e5a26")


def mere(pen: Pen, middle: Vector2, size: float) -> None:
    shore = [
        middle + arm(size * pen.rng.uniform(0.8, 1.15), degrees).elementwise() * Vector2(1, 0.36)
        for degrees in range(0, 360, 30)
    ]
    pen.fill(shore, "#6f8f86")
    pen.line([*shore, shore[0]], 0.7, "#3d4a3c")
    pen.line([middle - (size * 0.4, 0), middle + Vector2(size * 0.3, 0)], 0.6, "#c5d2b8")
    grass(pen, middle + Vector2(size * 0.8, 1), size * 0.7)


def smial(pen: Pen, foot: Vector2, size: float) -> None:
    brow = [foot + arm(size, d).elementwise() * Vector2(1, 0.72) for d in range(180, 361, 15)]
    pen.fill(brow, "#93ab52")
    pen.fill([*brow[7:], foot + Vector2(size * 0.35, 0)], "#738c40")
    pen.line(brow, 1)
    door = foot - (size * 0.1, size * 0.24)
    pen.disc(door, size * 0.26, INK)
    pen.disc(door, size * 0.2, pen.rng.choice(("#e2b33c", "#2f6b48", "#b4482c")))


def tower(pen: Pen, foot: Vector2, height: float, light: Colour, shade: Colour) -> None:
    half = height * 0.15
    battlements = [(-1.15, 0.8), (-1.15, 1), (-0.55, 1), (-0.55, 0.9), (0.1, 0.9), (0.1, 1.04)]
    shape = [(-1.2, 0), (-0.85, 0.76), *battlements, (1.15, 0.96), (1.15, 0.8), (0.85, 0.76)]
    walls = [foot + Vector2(x * half, -y * height) for x, y in (*shape, (1.2, 0))]
    pen.fill(walls, light)
    pen.fill([foot + Vector2(half * 0.2, 0), *walls[-6:]], shade)
    pen.line([*walls, walls[0]], 1)
    for storey in (0.3, 0.58):
        slit = foot - (half * 0.3, height * storey)
        pen.line([slit, slit - (0, height * 0.1)], 1.4)


class Growth(NamedTuple):
    """Marks of one kind, scattered over a region."""

    mark: Mark
    gap: float
    size: float


class Land(NamedTuple):
    wash: Colour
    strength: float
    growths: tuple[Growth, ...]


def _peaks(colours: tuple[Colour, Colour], gap: float, size: float) -> Growth:
    return Growth(partial(peak, light=colours[0], shade=colours[1]), gap, size)


def _trees(light: Colour, shade: Colour, gap: float, size: float) -> Growth:
    return Growth(partial(tree, light=light, shade=shade), gap, size)


def _towers(colours: tuple[Colour, Colour], gap: float, size: float) -> Growth:
    return Growth(partial(tower, light=colours[0], shade=colours[1]), gap, size)


SNOW, REDHORN, MARBLE = ("#fbf6e6", "#8f97a0"), ("#f3d9b8", "#a5644a"), ("#fffbee", "#bdb8a6")
_HILLS, _GRASS, _COPSES = Growth(hill, 36, 13), Growth(grass, 22, 7), Growth(tree, 46, 6)
LANDS = {
    "shire": Land("#7fae3c", 0.62, (Growth(smial, 44, 16), Growth(tree, 33, 6), _GRASS)),
    "arthedain": Land("#9db05e", 0.5, (_HILLS, _COPSES, _towers(STONE, 96, 26))),
    "cardolan": Land("#b9a94e", 0.45, (Growth(hill, 27, 14), _GRASS)),
    "rhudaur": Land("#7d8f5c", 0.5, (Growth(pine, 26, 20), _HILLS)),
    "eregion": Land("#c79a48", 0.45, (_trees("#c9a544", "#8d6a2c", 31, 6), _HILLS)),
    "enedwaith": Land("#a3a866", 0.45, (_GRASS, _COPSES, Growth(mere, 70, 11))),
    "high-pass": Land("#8f8a7c", 0.5, (_peaks(STONE, 25, 27), Growth(pine, 44, 15))),
    "misty-mountains": Land("#7f92a0", 0.55, (_peaks(SNOW, 24, 31),)),
    "caradhras": Land("#a8705a", 0.5, (_peaks(REDHORN, 25, 31),)),
    "gap-of-rohan": Land("#a09468", 0.5, (_peaks(STONE, 37, 25), _GRASS)),
    "mirkwood": Land("#35523c", 0.62, (Growth(pine, 18, 22), _trees("#5c7448", "#39503a", 30, 7))),
    "fangorn": Land("#55803a", 0.6, (Growth(tree, 15.5, 7.4),)),
    "rohan": Land("#cdb93e", 0.55, (Growth(grass, 15, 8), Growth(hill, 60, 13))),
    "dagorlad": Land("#6c7462", 0.6, (Growth(mere, 33, 13), Growth(grass, 27, 7))),
    "gondor": Land("#a9b490", 0.55, (_towers(MARBLE, 52, 28), _COPSES, _GRASS)),
    "mordor": Land("#5a1f14", 0.78, (_peaks(ASH, 31, 23),)),
}
