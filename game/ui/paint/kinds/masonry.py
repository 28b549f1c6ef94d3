"""What builders left behind: paving, walls and pillars."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import pi
from random import Random

import shapely
from shapely import Polygon

from game.ui.paint.blocks import Material, blocks
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import grown, noise, ramp, step
from game.ui.paint.layout import (
    arm,
    chipped,
    courses,
    heart,
    inradius,
    inset,
    lengthwise,
    pebble,
    rows,
    scatter,
)
from game.ui.paint.masks import depth
from game.ui.paint.site import Feature, Site

PAVING = Material("#7d7c75", moss=0.62)  # much darker than the walls, or they would vanish
FOOTING = Material("#b9b6aa", moss=0.45)
COPING = Material("#e2ddcc", moss=0.25, variety=0.12)


def ruins(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    for feature in features:
        dice, shape, seed = feature.dice(), feature.shape, feature.seed
        slabs = [slab for slab in flagstones(shape, dice) if dice.random() > 0.035]
        chips = [pebble(at, dice.uniform(0.03, 0.075), dice) for at in scatter(shape, 1.3, dice)]
        yield Mark(Layer.PAVING, grown(shape.bounds, 0.6), partial(_earth, shape, seed))
        yield blocks(slabs, PAVING, 0.03, seed, Layer.PAVING, 1)
        yield blocks(chips, Material("#9c998d"), 0.04, seed, Layer.PAVING, 2)


def walls(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A full course at the foot, and a narrower, broken one on top."""
    for feature in features:
        dice, shape, height = feature.dice(), feature.shape, feature.piece.height
        foot = chipped(courses(shape, 0.42, 0.72, dice), dice)
        top = courses(inset(shape, min(0.09, inradius(shape) * 0.25)), 0.42, 0.62, dice)
        standing = chipped([stone for stone in top if dice.random() < 0.74], dice)
        yield blocks(foot, FOOTING, height * 0.7, feature.seed, Layer.STANDING, height)
        yield blocks(standing, COPING, 0.18, feature.seed + 1, Layer.STANDING, height)


def pillars(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A plinth that fills the polygon, and on it the stump of a fluted column."""
    for feature in features:
        dice, shape, height = feature.dice(), feature.shape, feature.piece.height
        middle = heart(shape)
        radius = shape.exterior.distance(shapely.Point(middle.x, middle.y)) * 0.8
        flutes = [middle + arm(radius * (1 if n % 3 else 0.86), n * 7.5) for n in range(48)]
        stump = pebble(middle + arm(radius * 0.12, dice.uniform(0, 360)), radius * 0.62, dice)
        column = Polygon([(point.x, point.y) for point in flutes])
        yield blocks([shape], FOOTING, height * 0.45, feature.seed, Layer.STANDING, height)
        yield blocks([column], COPING, 0.3, feature.seed + 1, Layer.STANDING, height)
        yield blocks([stump], Material("#f0ebdb"), 0.08, feature.seed + 2, Layer.STANDING, height)


def flagstones(shape: Polygon, dice: Random) -> list[Polygon]:
    """Laid in rings if the shape is round, and otherwise in rows."""
    if 4 * pi * shape.area / shape.length**2 > 0.93:
        return chipped(courses(shape, 0.76, 1.1, dice), dice)
    return chipped(rows(shape, lengthwise(shape), 0.8, 1.0, dice), dice)


def _earth(shape: Polygon, seed: int, canvas: Canvas) -> None:
    """What shows between the stones and where one is missing."""
    view = canvas.view
    grit = noise(view, 0.3, seed, 4)
    worn = step(-0.4, 0, depth(view, shape) + (grit - 0.5) * 0.4)
    canvas.mix(ramp(grit, "#35361f", "#55503a", "#6c6850"), worn * 0.92)
