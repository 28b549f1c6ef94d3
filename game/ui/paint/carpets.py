"""Drifts of ankle-high plants, which colour the ground but cast no shadow as terrain does.

Each kind is drawn once, as a square that repeats. Every sprig in it has a rank, and shows only
where the drift is thicker than that, so a drift thins out by whole plants.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.paint.canvas import Canvas, put, tone
from game.ui.paint.fields import FINE, SUN, Field, noise, repeated, step
from game.ui.paint.layout import arm
from game.ui.paint.relics import Paint, out_from

SQUARE, ROOM = 5, 1.15  # inches across the square, and across the picture of one sprig
DRAWN, MIDDLE = 128, Vector2(64)  # pixels of that picture, before it is shrunk
VARIANTS = 12


class Carpet(NamedTuple):
    sprig: Callable[[Surface, Random], None]
    each_inch: float
    under: str  # the ground between them
    from_afar: str


def drift(carpet: Carpet, at: Vector2, radius: float, seed: int) -> Paint:
    def paint(canvas: Canvas) -> None:
        view = canvas.view
        out = out_from(view, at, radius)
        lie = noise(view, (radius * 0.8, radius * 0.45), seed, 3)
        thick = step(0.1, 0.75, lie * 1.7 + 0.2 - out) * step(1.3, 0.95, out)
        if view.ppi < FINE:
            canvas.mix(carpet.from_afar, thick * 0.6)
            return
        canvas.mix(carpet.under, thick * 0.55)
        square = repeated(_square(carpet, view.ppi), view)
        waves = 0.72 + 0.64 * noise(view, (1.9, 0.7), 1, 2)
        canvas.mix(square[:3] * waves, square[3] * step(0, 0.08, thick - square[4]) * 0.9)

    return paint


@lru_cache(maxsize=6)
def _square(carpet: Carpet, ppi: float) -> Field:
    """Red, green and blue; opacity; and the rank of the sprig that is on top."""
    dice, side = Random(0), round(SQUARE * ppi)
    sprigs = [
        _sprig(carpet, round(ROOM * ppi * dice.uniform(0.7, 1)), dice) for _ in range(VARIANTS)
    ]
    plants, ranks = Surface((side, side), pygame.SRCALPHA, 32), Surface((side, side), 0, 32)
    ranks.fill("white")
    count = round(SQUARE**2 * carpet.each_inch)
    for number in range(count):
        sprig, spot = dice.choice(sprigs), Vector2(dice.random(), dice.random()) * side
        rank = sprig.copy()
        rank.fill("black", special_flags=pygame.BLEND_RGB_MULT)
        rank.fill([round(235 * (1 - number / count))] * 3, special_flags=pygame.BLEND_RGB_ADD)
        rank.blit(rank.copy())  # so that its soft edge has its rank too
        for wrap in product((-side, 0, side), repeat=2):
            put(plants, sprig, spot + wrap)
            put(ranks, rank, spot + wrap)
    colours = pygame.surfarray.array3d(plants).transpose(2, 0, 1)
    shares = pygame.surfarray.array_alpha(plants) / 255, pygame.surfarray.array_red(ranks) / 255
    return np.array([*colours, *shares], np.float32)


def _sprig(carpet: Carpet, size: int, dice: Random) -> Surface:
    drawing = Surface((DRAWN, DRAWN), pygame.SRCALPHA, 32)
    drawing.fill((*tone(carpet.under, 0.7), 0))
    carpet.sprig(drawing, dice)
    return pygame.transform.smoothscale(drawing, (size, size))


def _blades(root: str, tip: str, sheet: Surface, dice: Random) -> None:
    """Long grass, which the wind has laid to the east."""
    light = dice.uniform(0.8, 1.1)
    for _ in range(7):
        point = Vector2(dice.uniform(14, 40), dice.uniform(76, 100))
        way = arm(dice.uniform(9, 15), dice.uniform(-78, -48))
        for joint in range(6):
            colour = tone(pygame.Color(root).lerp(tip, joint / 5), light)
            start, point, way = point, point + way, way.rotate(9)
            pygame.draw.line(sheet, tone(root, 0.6), start + SUN * 4, point + SUN * 4, 3)
            pygame.draw.line(sheet, colour, start, point, 5 - joint // 2)


def _fronds(colours: tuple[str, ...], sheet: Surface, dice: Random) -> None:
    leaf = dice.choice(colours)
    for angle in range(0, 360, 72):
        frond = arm(dice.uniform(36, 58), angle + dice.uniform(0, 50))
        lit = tone(leaf, 1 - frond.normalize().dot(SUN) * 0.2)
        for colour, root in (tone(leaf, 0.35), MIDDLE + SUN * 4), (lit, MIDDLE):
            pygame.draw.line(sheet, colour, root, root + frond, 3)
            for share, turn in product((0.25, 0.42, 0.58, 0.72, 0.86), (-62, 62)):
                fork = root + frond * share
                pygame.draw.line(
                    sheet, colour, fork, fork + frond.rotate(turn) * (1.05 - share) * 0.38, 5
                )


def _spikes(leaves: str, shade: str, light: str, sheet: Surface, dice: Random) -> None:
    """Stalks that are thick with small flowers, palest at the top."""
    for _ in range(5):
        foot = MIDDLE + arm(dice.uniform(0, 24), dice.uniform(0, 360))
        stalk = arm(dice.uniform(22, 34), dice.uniform(-115, -65))
        for turn in (-50, 45):
            pygame.draw.line(sheet, leaves, foot + arm(10, 90), foot + stalk.rotate(turn) * 0.7, 4)
        for share in (0.2, 0.4, 0.6, 0.8, 1):
            bell = foot + stalk * share + arm(2.5, dice.uniform(0, 360))
            pygame.draw.circle(
                sheet, pygame.Color(shade).lerp(light, share**2), bell, 7 - share * 3
            )


def _heads(petals: str, eye: str, size: float, sheet: Surface, dice: Random) -> None:
    """Round flowers over their leaves."""
    for _ in range(9):
        leaf = MIDDLE + arm(dice.uniform(6, 34), dice.uniform(0, 360))
        pygame.draw.circle(sheet, tone("#5a8c3a", dice.uniform(0.7, 1.25)), leaf, 6)
    for _ in range(4):
        head = MIDDLE + arm(dice.uniform(8, 34), dice.uniform(0, 360))
        radius = size * dice.uniform(0.75, 1.1)
        pygame.draw.circle(sheet, "#24401e", head + SUN * 4, radius)
        pygame.draw.circle(sheet, tone(petals, dice.uniform(0.85, 1)), head, radius)
        pygame.draw.circle(sheet, eye, head, radius * 0.35)


CARPETS = {
    "dry-grass": Carpet(partial(_blades, "#7c7434", "#f4dc90"), 11, "#7c7438", "#b4a45c"),
    "meadow-grass": Carpet(partial(_blades, "#58802f", "#ccdc80"), 10, "#5c8438", "#84a44c"),
    "grey-grass": Carpet(partial(_blades, "#48603c", "#d0d4ac"), 10, "#44583c", "#84946c"),
    "bracken": Carpet(
        partial(_fronds, ("#b4642c", "#c88838", "#94481f", "#a8903c")), 5, "#4a3418", "#8c5424"
    ),
    "heather": Carpet(partial(_spikes, "#3c4630", "#583858", "#c894c4"), 11, "#4c3848", "#6c4c68"),
    "bluebells": Carpet(
        partial(_spikes, "#4c8038", "#4c40a0", "#c0b0ff"), 12, "#3c5048", "#6c6498"
    ),
    "daisies": Carpet(partial(_heads, "#fffcf0", "#f0c030", 9), 8, "#3c642c", "#a0b484"),
    "buttercups": Carpet(partial(_heads, "#ffdc40", "#d8a020", 8), 10, "#5c7c2c", "#b0ac38"),
    "poppies": Carpet(partial(_heads, "#f05838", "#501410", 10), 6, "#48602c", "#a05830"),
}
