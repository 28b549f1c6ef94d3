"""What builders left behind: paving, walls and pillars."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import pi
from random import Random

from shapely import Point, Polygon

from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import grown, noise, ramp, relief, step
from game.ui.paint.ground import GROUNDS, weathered
from game.ui.paint.layout import (
    arm,
    bar,
    chipped,
    courses,
    disc,
    divide,
    heart,
    inradius,
    inset,
    lengthwise,
    pebble,
    round_edge,
    rows,
    scatter,
    spaced,
)
from game.ui.paint.masks import Outlines, depth
from game.ui.paint.site import Feature, Site

RING = 0.76
SPREAD = 0.07  # how far footings stand out, which makes up for their chipped edges
PAVING = Material("#71706a", moss=0.6)  # much darker than the walls, or they would vanish
FOOTING = Material("#c9c6b9", moss=0.45)
COPING = Material("#efeada", moss=0.25, variety=0.12)


def ruins(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    for feature in features:
        dice, shape, seed = feature.dice(), feature.shape, feature.seed
        slabs = [slab for slab in flagstones(shape, dice) if dice.random() > 0.025]
        chips = [pebble(at, dice.uniform(0.03, 0.075), dice) for at in scatter(shape, 1.3, dice)]
        yield Mark(Layer.PAVING, grown(shape.bounds, 0.6), partial(_earth, shape, seed))
        yield blocks(slabs, PAVING, 0.03, seed, Layer.PAVING, 1)
        if _is_round(shape) and inradius(shape) > 2.5:
            yield from _inlay(shape, dice, seed)
        yield blocks(chips, Material("#9c998d"), 0.04, seed, Layer.PAVING, 2)


def walls(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A full course at the foot, and a narrower, broken one on top."""
    for feature in features:
        dice, shape, height = feature.dice(), feature.shape, feature.piece.height
        foot = chipped(courses(inset(shape, -SPREAD), 0.45, 0.72, dice), dice)
        top = courses(inset(shape, min(0.04, inradius(shape) * 0.25)), 0.42, 0.62, dice)
        standing = chipped([stone for stone in top if dice.random() < 0.74], dice)
        yield blocks(foot, FOOTING, height * 0.85, feature.seed, Layer.STANDING, height)
        yield blocks(standing, COPING, 0.18, feature.seed + 1, Layer.STANDING, height)


def pillars(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A plinth that fills the polygon, and on it the stump of a fluted column."""
    for feature in features:
        dice, shape, height = feature.dice(), feature.shape, feature.piece.height
        middle = heart(shape)
        radius = shape.exterior.distance(Point(middle.x, middle.y)) * 0.8
        flutes = [middle + arm(radius * (1 if n % 3 else 0.86), n * 7.5) for n in range(48)]
        stump = pebble(middle + arm(radius * 0.12, dice.uniform(0, 360)), radius * 0.62, dice)
        column = Polygon([(point.x, point.y) for point in flutes])
        yield blocks(
            [inset(shape, -SPREAD)], FOOTING, height * 0.45, feature.seed, Layer.STANDING, height
        )
        yield blocks([column], COPING, 0.3, feature.seed + 1, Layer.STANDING, height)
        yield blocks([stump], Material("#f0ebdb"), 0.08, feature.seed + 2, Layer.STANDING, height)


def wells(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A ring of stones round dark water, with a windlass across it."""
    for feature in features:
        dice, shape, seed = feature.dice(), feature.shape, feature.seed
        at, radius, middle = (Layer.STANDING, feature.piece.height), inradius(shape), heart(shape)
        shaft, reach = inset(shape, radius * 0.4), arm(radius * 0.95, -20)
        joints = spaced(round_edge(inset(shape, radius * 0.2), 0.42, dice), 0.2)
        yield blocks([shape], Material("#55534c"), 0.55, seed, *at)
        yield stain([shaft], "#0c1c28", 1, *at)
        if not GROUNDS[site.look.ground].paved:  # underground there is no sky for it to reflect
            yield stain([disc(middle + arm(radius * 0.25, 70), radius * 0.2)], "#4f86a0", 0.6, *at)
        rim = chipped(divide(shape - shaft, joints), dice)
        yield blocks(rim, weathered(FOOTING, site), 0.12, seed, *at)
        windlass = bar(middle - reach, middle + reach, radius * 0.2)
        rope = bar(middle - reach * 0.25, middle + reach * 0.25, radius * 0.3)
        yield blocks([windlass & shape], Material("#80592f", grain=(0.9, 0.08)), 0.2, seed, *at)
        yield blocks([rope & shape], Material("#d2b880", grain=(0.03, 0.3)), 0, seed, *at)


def flagstones(shape: Polygon, dice: Random) -> list[Polygon]:
    """Laid in rings if the shape is round, and otherwise in rows."""
    if _is_round(shape):
        return chipped(courses(shape, RING, 1.1, dice), dice)
    return chipped(rows(shape, lengthwise(shape), 0.8, 1.0, dice), dice)


def _is_round(shape: Polygon) -> bool:
    return 4 * pi * shape.area / shape.length**2 > 0.93


def _inlay(shape: Polygon, dice: Random, seed: int) -> Iterator[Mark]:
    """A worn band of carving along one ring of a round floor."""
    ring = inset(shape, RING * (round(inradius(shape) * 0.52 / RING) + 0.5))
    groove = ring.boundary.buffer(0.25).boundary.buffer(0.014)
    studs = [Point(at.x, at.y).buffer(0.09, quad_segs=1) for at in round_edge(ring, 0.42, dice, 0)]
    carving = Outlines([groove, *studs])

    def paint(canvas: Canvas) -> None:
        unworn = step(0.3, 0.55, noise(canvas.view, 0.9, seed + 9))
        canvas.mix("#23241f", carving.mask(canvas.view) * unworn * 0.55)

    yield Mark(Layer.PAVING, ring.buffer(0.4).bounds, paint, 1.5)


def _earth(shape: Polygon, seed: int, canvas: Canvas) -> None:
    """What shows between the stones and where one is missing."""
    view = canvas.view
    grit = noise(view, 0.3, seed, 4)
    worn = step(-0.4, 0, depth(view, shape) + (grit - 0.5) * 0.4)
    clods = relief(view, noise(view, 0.11, seed + 1, 2)) * 0.035
    canvas.mix(ramp(grit + clods, "#292c1a", "#484632", "#6c6850"), worn * 0.92)
