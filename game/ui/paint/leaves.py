"""Trees and bushes seen from above: domes of lobes, each dabbed with leaves."""

from collections.abc import Sequence
from functools import cache
from math import sqrt
from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Vector2

from game.ui.paint.canvas import Canvas, Layer, Mark, glow, put
from game.ui.paint.fields import FINE, SUN, Box, grown, ramp
from game.ui.paint.layout import arm, pebble
from game.ui.paint.masks import Outlines

LEAVES = {
    "oak": ("#0c2018", "#1f4527", "#477330", "#8aa842", "#cfd873"),
    "fir": ("#091b1c", "#153a30", "#2a5f41", "#558c55", "#9cbd79"),
    "gold": ("#241c10", "#5c441a", "#a07324", "#d9a63b", "#f6dc7c"),
    "rust": ("#211410", "#55291a", "#964a20", "#cf7b30", "#f2b85e"),
    "hawthorn": ("#0e2414", "#265226", "#4f8532", "#93b94a", "#dbe683"),
    "yew": ("#070f0d", "#13261c", "#27432b", "#4a6a3c", "#86985a"),
    "willow": ("#101a14", "#2a3f2c", "#506c46", "#86a06a", "#c4d09c"),
    "pine": ("#07171a", "#12352f", "#24573f", "#4c8552", "#a2c078"),
    "holly": ("#04120e", "#0e3222", "#1f5c38", "#4c9460", "#c4e6c0"),
    "mallorn": ("#2c240e", "#705416", "#bc922a", "#e8c650", "#fff4b0"),
    "young-mallorn": ("#262a0e", "#66681c", "#b0a632", "#e4d65c", "#fcf8c0"),
    "olive": ("#12201a", "#2e4a38", "#5a7c5a", "#94b088", "#dce8c4"),
    "cherry": ("#1c2c1a", "#4a5c38", "#b47c88", "#eab4c4", "#fff0f0"),
    "sallow": ("#141610", "#30362a", "#565e48", "#848a6c", "#b8baa0"),
    "dead": ("#15130f", "#38332b", "#6a6254", "#a09684", "#d4ccb8"),
}
VARIANTS = 4
GOLDEN_ANGLE = 137.5
_DARK = "#06120e"
_LEAF = ((1, 0), (0.35, 0.62), (-0.45, 0.62), (-1, 0), (-0.35, -0.62), (0.45, -0.62))


class Plant(NamedTuple):
    at: Vector2
    radius: float
    leaves: str
    variant: int


def foliage(plants: Sequence[Plant], layer: Layer) -> Mark:
    """The plants' crowns, the larger above the smaller."""
    ordered = sorted(plants, key=lambda plant: plant.radius)

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        with canvas.sheet() as sheet:
            for at, radius, leaves, variant in ordered:
                if view.sees(at, radius * 1.4):
                    size = max(2, round(radius * 2.2 * view.ppi))
                    crown = _crown(leaves, variant, radius > 0.75, view.ppi >= FINE)
                    shade = pygame.transform.smoothscale(glow(48, _DARK, 0.5, 0.5), (size, size))
                    if leaves != "dead":
                        put(sheet, shade, view.pixel(at + SUN * radius * 0.2))
                    put(sheet, pygame.transform.smoothscale(crown, (size, size)), view.pixel(at))

    return Mark(layer, _extent(plants), paint, 1.0)


def shade(plants: Sequence[Plant], layer: Layer, darkness: float = 0.52) -> Mark:
    """The shadow that the plants cast on the ground."""
    dice = Random(0)
    blots = Outlines(pebble(p.at + SUN * p.radius * 0.42, p.radius, dice) for p in plants)
    softness = 0.06 + 0.06 * max((plant.radius for plant in plants), default=0)

    def paint(canvas: Canvas) -> None:
        canvas.mix("#081a1c", blots.shadow(canvas.view, 0, softness) * darkness)

    return Mark(layer, grown(blots.box, 0.4), paint)


def _extent(plants: Sequence[Plant]) -> Box:
    if not plants:
        return 0, 0, 0, 0
    xs, ys = [plant.at.x for plant in plants], [plant.at.y for plant in plants]
    return grown((min(xs), min(ys), max(xs), max(ys)), max(p.radius for p in plants) * 1.35)


@cache
def _crown(leaves: str, variant: int, is_tree: bool, fine: bool) -> pygame.Surface:
    """Lobes on a spiral, outermost first. A crown that is not `fine` has them without leaves."""
    lobes, size = (46, 360) if is_tree else (10, 140)
    size = size if fine else size // 4
    shades = ramp(np.linspace(0, 1, 64), *LEAVES[leaves]).T.astype(int).tolist()
    crown = pygame.Surface((size, size), pygame.SRCALPHA, 32)
    crown.fill((*shades[0], 0))
    middle, radius, dice = Vector2(size / 2), size * 0.47, Random(variant)
    if leaves == "pine":
        _boughs(crown, radius, shades, fine, dice)
        return crown
    if leaves == "dead":
        _bare_branches(crown, radius, shades, dice)
        return crown
    pygame.draw.circle(crown, shades[2], middle, radius * 0.66)
    for lobe in range(lobes, 0, -1):
        far = sqrt((lobe - 0.8) / lobes)
        angle = lobe * GOLDEN_ANGLE + variant * 50 + dice.uniform(-14, 14)
        offset = arm(far * dice.uniform(0.6, 0.76 if is_tree else 0.72), angle)
        at = middle + offset * radius
        reach = radius * dice.uniform(0.19, 0.28) * (46 / lobes) ** 0.25
        lit = 0.56 - far * 0.13 - offset.dot(SUN) * 0.3 + dice.uniform(-0.06, 0.06)
        put(crown, glow(round(reach * 2.5), _DARK, 0.55, 0.45), at + SUN * reach * 0.25)
        if fine:
            leaf = size * 0.019 * (46 / lobes) ** 0.7
            _dab(crown, at, reach, leaf, lit, shades, Random(variant * 100 + lobe))
        else:
            for share, light in ((1, -0.14), (0.75, 0), (0.45, 0.14)):
                centre = at - SUN * reach * (1 - share) * 0.8
                pygame.draw.circle(crown, shades[int((lit + light) * 63)], centre, reach * share)
    for _ in range(70 if leaves == "holly" and fine and is_tree else 0):
        berry = middle + arm(radius * 0.85 * sqrt(dice.random()), dice.uniform(0, 360))
        pygame.draw.aacircle(crown, "#f0402c", berry, size * 0.009)
    return crown


def _bare_branches(
    crown: pygame.Surface, radius: float, shades: list[list[int]], dice: Random
) -> None:
    """A dead tree: crooked limbs that fork and thin."""
    middle, limbs = Vector2(crown.width / 2), []
    growing = [(middle, angle + dice.uniform(-20, 20), 0) for angle in range(0, 360, 60)]
    while growing:
        start, angle, age = growing.pop()
        end = start + arm(radius * dice.uniform(0.14, 0.23), angle)
        limbs.append((start, end, radius * 0.085 * 0.68**age))
        forks = (-30, 30) if dice.random() < 0.62 else (0,)
        if age < 4:
            growing += [(end, angle + turn + dice.uniform(-22, 22), age + 1) for turn in forks]
    for light, share in ((8, 1.25), (34, 0.9), (52, 0.4)):
        for start, end, girth in limbs:
            shift, side = SUN * girth * (share - 1), (end - start).normalize().rotate(90)
            side *= girth * share
            limb = [start + side, end + side * 0.68, end - side * 0.68, start - side]
            pygame.draw.polygon(crown, shades[light], [corner + shift for corner in limb])
            pygame.draw.circle(crown, shades[light], start + shift, girth * share)
        pygame.draw.circle(crown, shades[light], middle, radius * 0.18 * share)


def _boughs(
    crown: pygame.Surface, radius: float, shades: list[list[int]], fine: bool, dice: Random
) -> None:
    """A conifer: whorls of pointed boughs, each smaller and lighter than the one below."""
    middle = Vector2(crown.width / 2)
    for share, count in ((1, 17), (0.82, 15), (0.64, 12), (0.46, 9), (0.3, 7), (0.16, 5)):
        put(crown, glow(round(radius * share * 2), _DARK, 0.75, 0.6), middle + SUN * radius * 0.05)
        start = dice.uniform(0, 360)
        for number in range(count):
            way = arm(1, start + (number + dice.uniform(-0.25, 0.25)) * 360 / count)
            length = radius * share * dice.uniform(0.86, 1)
            lit = 0.66 - share * 0.24 - way.dot(SUN) * 0.2 + dice.uniform(-0.04, 0.04)
            waist, side = middle + way * length * 0.6, way.rotate(90) * length * 2 / count
            bough = [middle, waist + side, middle + way * length, waist - side]
            pygame.draw.polygon(crown, shades[int((lit - 0.08) * 63)], bough)
            for _ in range(round(12 + share * 40) if fine else 0):
                out = dice.uniform(0.4, 0.93)
                root = middle + way * length * out
                needle = way.rotate(dice.choice((-1, 1)) * dice.uniform(20, 55))
                tip = root + needle * radius * (0.05 + (1 - out) * 0.26 * share**0.5)
                colour = shades[int((lit + (out - 0.7) * 0.3 + dice.uniform(-0.06, 0.12)) * 63)]
                pygame.draw.line(crown, colour, root, tip, 3)


def _dab(
    crown: pygame.Surface,
    at: Vector2,
    reach: float,
    leaf: float,
    lit: float,
    shades: list[list[int]],
    dice: Random,
) -> None:
    """Covers one lobe with leaves, lighter on the side towards the light."""
    count = min(110, round(6 * (reach / leaf) ** 2))
    for number in range(count, 0, -1):
        offset = arm(sqrt(number / count), dice.uniform(0, 360))
        light = lit - offset.dot(SUN) * 0.24 - offset.length_squared() * 0.1
        colour = shades[int(pygame.math.clamp(light + dice.uniform(-0.05, 0.11), 0, 1) * 63)]
        centre = at + offset * reach * 0.88
        along = arm(leaf * dice.uniform(0.9, 1.5), dice.uniform(0, 180))
        across = along.rotate(90)
        pygame.draw.polygon(crown, colour, [centre + along * a + across * b for a, b in _LEAF])
