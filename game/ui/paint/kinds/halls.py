"""The work of the Dwarves: great columns, tombs and trapdoors."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from pygame import Vector2
from shapely import Polygon

from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import grown, noise, relief, rgb, step
from game.ui.paint.kinds.timber import timber
from game.ui.paint.layout import arm, bar, disc, heart, inradius, inset, lengthwise, rows
from game.ui.paint.masks import Outlines
from game.ui.paint.runes import letter
from game.ui.paint.site import Feature, Site

PLINTH = Material("#8e9290", variety=0.04)
MARBLE = Material("#e2dfd4", variety=0.02)
IRON = Material("#4c4e54", variety=0.04)
SHAFT = 4.3  # how much of a column is seen before the dark takes it, in radii
FACET = 0.414  # half the width of an octagon's side, in radii


def columns(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A plinth fills the polygon. The shaft towers out of sight, and fades as a tree would."""
    for feature in features:
        shape, seed, at = feature.shape, feature.seed, (Layer.STANDING, feature.piece.height)
        middle, radius = heart(shape), min(inradius(shape), 1.5) * 0.76
        yield Mark(Layer.SHADE, grown(shape.bounds, 2), partial(_gloom, Outlines([shape]), shape))
        yield blocks([shape], PLINTH, 1.1, seed, *at)
        yield blocks(
            [inset(shape, radius * 0.16)], PLINTH._replace(colour="#aaaca6"), 0.2, seed, *at
        )
        yield blocks([inset(shape, radius * 0.32)], IRON, 0.1, seed, *at)
        box = (middle.x - radius, middle.y - radius * SHAFT, middle.x + radius, middle.y + radius)
        yield Mark(Layer.CANOPY, grown(box, 0.1), partial(_shaft, middle, radius, seed), middle.y)


def tombs(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A slab of white stone on a dark block, cut with an axe and with lines of runes."""
    for feature in features:
        dice, shape, seed = feature.dice(), feature.shape, feature.seed
        at, middle, size = (Layer.PLATFORM, feature.piece.height), heart(shape), inradius(shape)
        up = arm(size, lengthwise(shape))
        up *= -1 if up.y > 0 else 1
        side, slab = up.rotate(90), inset(shape, size * 0.14)
        carving = [inset(slab, size * 0.1).boundary.buffer(size * 0.014)]
        carving += [
            letter(middle - up * row + side * column * 0.24, up * 0.12, dice)
            for row in (0.2, 0.56, 0.92)
            for column in range(-2, 3)
        ]
        head = middle + up * 0.78
        carving.append(bar(middle + up * 0.1, middle + up * 1.1, size * 0.06))
        carving += [
            disc(head, size * 0.4)
            - disc(head + up * 0.42, size * 0.36)
            - disc(head - up * 0.42, size * 0.36)
        ]
        yield blocks([shape], PLINTH._replace(colour="#6c7072"), at[1] * 0.9, seed, *at)
        yield blocks([slab], MARBLE, 0.25, seed, *at)
        yield stain([cut & slab for cut in carving], "#3a4048", 0.8, *at)


def trapdoors(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Iron-bound planks, with a red light showing round them."""
    for feature in features:
        shape, seed, at = feature.shape, feature.seed, (Layer.LOW, -4.5)
        middle, size, lid = heart(shape), inradius(shape), inset(shape, 0.05)
        planks = [
            inset(plank & lid, 0.012) for plank in rows(shape, 90, 0.23, 1000, feature.dice())
        ]
        straps = [
            bar(middle + Vector2(-size, y), middle + Vector2(size, y), size * 0.2) & lid
            for y in (-size * 0.55, size * 0.55)
        ]
        ring = disc(middle, size * 0.28) - disc(middle, size * 0.17)
        yield blocks([inset(shape, -0.13)], IRON, 0.05, seed, *at)
        yield stain([shape], "#ff6a20", 1, *at)
        yield stain([lid], "#2a140a", 1, *at)
        yield blocks(planks, timber("#b07c44", 90), 0, seed, *at)
        yield blocks([*straps, ring], IRON, 0.02, seed, *at)


def _gloom(foot: Outlines, shape: Polygon, canvas: Canvas) -> None:
    view = canvas.view
    canvas.mix("#080a10", foot.shadow(view, 0.4, 0.45) * 0.55 * (1 - foot.mask(view)))


def _shaft(middle: Vector2, radius: float, seed: int, canvas: Canvas) -> None:
    """Three of its eight sides, carved with bands of chevrons and with long flutes."""
    view = canvas.view
    (xs, ys), pixel = view.grid(), 1 / (view.ppi * radius)
    across = (xs - middle.x) / radius
    slant = (abs(across) - FACET).clip(0, None)
    up = (middle.y - ys) / radius + 1 - slant * 0.75
    facet = np.where(slant > 0, slant / (1 - FACET), (across + FACET) / (2 * FACET))
    ridge = abs(facet - 0.5) * 2
    band = (up > 0.25) & (up < 0.85) | (up > 2.3) & (up < 2.9)
    chevrons = step(0.35, 0.15, abs((up + ridge * 0.2) / 0.2 % 1 - 0.5))
    flutes = step(0.7, 0.55, ridge) * step(1, 1.1, up + ridge * -0.2) * ~band
    rims = sum(step(0.075, 0.035, abs(up - level)) for level in (0.22, 0.88, 2.27, 2.93))
    carved = rims * 0.03 + chevrons * band * 0.012 - flutes * 0.03
    rough = noise(view, 0.35, seed, 4)
    light = np.where(slant > 0, np.where(across < 0, 1.22, 0.5), 0.86) + step(0.88, 1, ridge) * 0.14
    light = light * (
        0.78 + rough * 0.4 + relief(view, carved + rough * 0.03).clip(-0.5, 0.5) + carved * 5
    )
    stone = Canvas(view, (rgb("#a4aaa8") * light).astype(np.float32))
    stone.mix("#0c0f16", step(0.6, SHAFT, up) * 0.95)
    solid = step(1 + pixel / 2, 1 - pixel / 2, abs(across)) * step(-pixel, pixel, up)
    canvas.mix(stone.colours, solid * step(SHAFT + 0.5, SHAFT * 0.6, up))
