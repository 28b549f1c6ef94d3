"""Chasms, the walkways and bridges that cross them, and the gaps where those have broken."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

import shapely
from pygame import Vector2
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from game.table.terrain import Going
from game.ui.paint.abyss import Abyss
from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import blur, grown, noise, rgb, step
from game.ui.paint.layout import (
    arm,
    bar,
    chipped,
    divide,
    heart,
    inset,
    lengthwise,
    parts,
    pebble,
    polygon,
    round_edge,
    rows,
    spaced,
)
from game.ui.paint.masks import Outlines
from game.ui.paint.perspective import Block, Eye, Stonework
from game.ui.paint.site import Feature, Site

KERB = 0.2
BED = Material("#3c3c3e")
DECK = Material("#a8a69c", variety=0.1)
EDGING = Material("#d0ccbe", variety=0.08)


def chasms(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    abyss = Abyss(site, [feature.shape for feature in features])

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        colours, inside = abyss.paint(view)
        brink = inside + (noise(view, 0.6, site.look.seed, 3) - 0.5) * 0.3
        canvas.colours *= 1 + step(-1.2, 0, brink) * rgb("#583000") / 255
        canvas.mix("#d8ccb8", step(-0.12, -0.03, brink) * 0.5)
        canvas.mix(colours, step(-0.5 / view.ppi, 0.5 / view.ppi, brink))

    yield Mark(Layer.PAVING, grown(abyss.shape.bounds, 1.4), paint, 5)


def walkways(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Those that meet share one kerb. Their piers are part of the chasm."""
    whole = site.running_off(shapely.union_all([feature.shape for feature in features]))
    yield from _deck(whole, inset(whole, KERB), features)


def bridges(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """One slender arch."""
    drop = Outlines(_chasms(site))
    for feature in features:
        shape = feature.shape
        eye = Eye(heart(shape) + Vector2(0, 20))
        arch = Stonework(eye, [Block(shape, 0, 3.2, max(shape.length / 2 - 2, 2))])
        box = (shape | eye.sunk(shape, 3.3)).bounds
        yield Mark(Layer.PLATFORM, box, partial(_underside, arch, drop), -1)
        yield from _deck(shape, inset(_lengthened(shape, KERB), KERB), [feature])


def stumps(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """What is left when a bridge has fallen. Until then, it hides them."""
    drop = shapely.union_all(_chasms(site))
    for feature in features:
        dice = feature.dice()
        fallen = _jagged(inset(drop, 0.3) & inset(feature.shape, -0.5), 0.2, dice)
        left = parts(inset(feature.shape, 0.05) - fallen)
        yield blocks(left, BED, 0.1, feature.seed, Layer.PLATFORM)
        stones = [stone for stump in left for stone in rows(stump, 0, 0.45, 0.6, dice)]
        yield blocks(chipped(stones, dice), EDGING, 0.03, feature.seed, Layer.PLATFORM)


def gaps(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A hole through the deck and its arches, with cracks running back from its broken lips."""
    tops = shapely.union_all([f.shape for f in site.features if f.piece.going is Going.SURFACE])
    for feature in features:
        dice, shape = feature.dice(), feature.shape
        abyss = Abyss(site, _chasms(site) or [shape], with_piers=False)
        hole = _jagged(_lengthened(shape, 0.3), 0.11, dice) - (tops - inset(shape, -0.15))
        lips = (tops & inset(shape, -0.45)) - hole
        notch = _jagged(inset((shape | abyss.eye.sunk(shape, 2.6)).convex_hull, -0.15), 0.1, dice)
        opening = hole | ((notch & abyss.shape) - tops)
        broken = Stonework(abyss.eye, [Block(lip, 0, 0.5) for lip in parts(lips)])
        brink = [at for at in round_edge(hole, 0.22, dice) if _on(inset(tops, 0.15), at)]
        cracks = [_crack(at, at - heart(shape), dice) & tops for at in brink[::2]]
        chips = [
            pebble(at + arm(0.16, dice.uniform(0, 360)), dice.uniform(0.04, 0.1), dice) - hole
            for at in brink
        ]
        yield stain([hole.buffer(0.07) & tops], "#f0e8d4", 0.75, Layer.LOW)
        yield stain(cracks, "#16161a", 0.85, Layer.LOW)
        yield blocks(chips, EDGING, 0.04, feature.seed, Layer.LOW)
        if not opening.is_empty:
            paint = partial(_opening, abyss, broken, Outlines([opening]), Outlines([hole & tops]))
            yield Mark(Layer.LOW, grown(opening.bounds, 0.5), paint)


def _deck(whole: BaseGeometry, inner: BaseGeometry, features: Sequence[Feature]) -> Iterator[Mark]:
    """Slabs over the inner part, and a kerb on the rest."""
    dice, seed = features[0].dice(), features[0].seed
    slabs = [
        slab & inner
        for feature in features
        for slab in rows(feature.shape, lengthwise(feature.shape), 1, 1.1, dice)
    ]
    joints = spaced(round_edge(inset(whole, KERB / 2), 0.9, dice), 0.3)
    kerb = chipped(divide(whole - inner, joints), dice, 0.008)
    height = max(feature.piece.height for feature in features)
    yield blocks([whole], BED, 0.05, seed, Layer.PLATFORM, height)
    yield blocks(chipped(parts(slabs), dice), DECK, 0.02, seed, Layer.PLATFORM, height)
    yield blocks(kerb, EDGING, 0.03, seed + 1, Layer.PLATFORM, height)


def _underside(arch: Stonework, drop: Outlines, canvas: Canvas) -> None:
    painted, haze = canvas.copy(), Canvas.blank(canvas.view, 20)
    arch.paint(painted, haze)
    canvas.mix(painted.colours, drop.mask(canvas.view))


def _opening(
    abyss: Abyss, broken: Stonework, opening: Outlines, hole: Outlines, canvas: Canvas
) -> None:
    below = Canvas(canvas.view, abyss.paint(canvas.view)[0])
    below.colours *= 1 - step(0.4, 0.9, blur(hole.mask(canvas.view), canvas.view.ppi * 0.2)) * 0.5
    broken.paint(below, below.copy())
    canvas.mix(below.colours, opening.mask(canvas.view))


def _chasms(site: Site) -> list[Polygon]:
    return [feature.shape for feature in site.features if feature.piece.kind == "chasm"]


def _lengthened(shape: Polygon, inches: float) -> BaseGeometry:
    by = arm(inches, lengthwise(shape))
    return shapely.union_all([affinity.translate(shape, by.x * n, by.y * n) for n in (-1, 0, 1)])


def _on(shape: BaseGeometry, at: Vector2) -> bool:
    return bool(shapely.contains_xy(shape, at.x, at.y))


def _jagged(shape: BaseGeometry, nudge: float, dice: Random) -> BaseGeometry:
    torn = [
        polygon(
            Vector2(corner) + arm(nudge * dice.uniform(0.4, 1), dice.uniform(0, 360))
            for corner in shapely.get_coordinates(part.exterior.segmentize(0.3))[:-1].tolist()
        )
        for part in parts(shape)
    ]
    return shapely.union_all([part.buffer(0) for part in torn])


def _crack(start: Vector2, away: Vector2, dice: Random) -> BaseGeometry:
    angle, lengths = Vector2(1, 0).angle_to(away), []
    for width in (0.05, 0.035, 0.02):
        end = start + arm(dice.uniform(0.1, 0.26), angle + dice.uniform(-45, 45))
        lengths.append(bar(start, end, width))
        start = end
    return shapely.union_all(lengths)
