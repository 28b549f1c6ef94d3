"""Goblin-town: black pits, the planks that cross them, and the hovels at their brink."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

import shapely
from pygame import Vector2
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from game.table.terrain import Going
from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import grown, noise, ramp, relief, step
from game.ui.paint.kinds.timber import timber
from game.ui.paint.kinds.woodwork import END_GRAIN
from game.ui.paint.layout import (
    arm,
    bar,
    disc,
    divide,
    heart,
    inset,
    lengthwise,
    parts,
    round_edge,
    rows,
    scatter,
    spaced,
)
from game.ui.paint.masks import Outlines, depth
from game.ui.paint.site import Feature, Site

PLANKS = ("#a47c4c", "#8a6c48", "#b8935e", "#77614a")
HIDES = ("#a07a52", "#7a5a40", "#b59a72", "#8c4a36")
FORGE_LIGHT = ("#000000", "#240a06", "#58200a")
BONE = "#efe6cf"


def pits(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Rock that sinks into the dark, with other walkways and their torches far below."""
    shape = site.running_off(shapely.union_all([feature.shape for feature in features]))
    dice, deep = features[0].dice(), inset(shape, 1.0)
    yield Mark(Layer.PAVING, grown(shape.bounds, 1.4), partial(_pit, shape, site.look.seed), 5)
    knots = scatter(deep & site.board, 3.4, dice)[:120]
    for level, (colour, width) in enumerate((("#1e1712", 0.2), ("#382718", 0.34))):
        spans = [_span(at, knots, width, dice) & deep for at in knots[level::2]]
        slats = [
            s for span in parts(spans) for s in rows(span, lengthwise(span) + 90, 0.14, 9, dice)
        ]
        yield stain([inset(slat, 0.015) for slat in slats], colour, 0.9, Layer.PAVING, 6 + level)
    for radius, opacity in ((0.5, 0.05), (0.25, 0.1), (0.05, 0.9)):
        yield stain([disc(at, radius) for at in knots[::2]], "#ff9a3c", opacity, Layer.PAVING, 8)


def _pit(shape: BaseGeometry, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    inside = depth(view, shape, 5) + (noise(view, 0.6, seed, 3) - 0.5) * 0.3
    crags = noise(view, (0.5, 0.9), seed + 1, 4)
    ledges = (inside * 2.6 + crags * 1.3) % 1
    lit = step(1.9, 0, inside) ** 2 * (0.55 + ledges * 0.35) + relief(view, crags) * 0.012
    murk = noise(view, 7, seed + 2, 3) * 0.13
    colours = ramp(lit * step(2.2, 1.2, inside) + murk, "#050508", "#1c1a1e", "#40382f", "#75675a")
    floor = noise(view, (5, 3.6), seed + 3, 5)
    spires = relief(view, floor) * 0.8 + floor * 0.7 - 0.1
    smoke = step(0.56, 0.25, floor) * (0.5 + noise(view, 1.4, seed + 4, 3) * 0.6)
    far_down = ramp(spires, "#000000", "#0c0e18", "#242a3c") + ramp(smoke, *FORGE_LIGHT)
    colours += far_down * step(0.7, 2.4, inside)
    canvas.mix("#d8c4a8", step(-0.14, -0.03, inside) * 0.4)
    canvas.mix(colours, step(-0.5 / view.ppi, 0.5 / view.ppi, inside))


def _span(start: Vector2, knots: Sequence[Vector2], width: float, dice: Random) -> Polygon:
    near = sorted(knots, key=start.distance_to)[1:4]
    return bar(start, dice.choice(near) if near else start + Vector2(1, 1), width)


def walkways(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """No two planks match. They are lashed to poles, with a skull on a few of the posts."""
    for feature in features:
        shape, seed, dice = feature.shape, feature.seed, feature.dice()
        angle, at = lengthwise(shape) + 90, (Layer.PLATFORM, feature.piece.height)
        slats = [_askew(each, dice) for each in rows(shape, angle, 0.34, 2.9, dice)]
        poles = [inset(shape, 0.2) - inset(shape, 0.42)]
        yield stain([inset(shape, 0.1)], "#17100a", 0.9, *at)
        yield blocks(poles, timber("#5a4028", angle + 90), 0.1, seed, *at)
        for number, colour in enumerate(PLANKS):
            some = [slat for n, slat in enumerate(slats) if (n * 7 + n // 3 + seed) % 4 == number]
            yield blocks(some, timber(colour, angle), 0.04, seed + number, *at)
        corners = shapely.get_coordinates(inset(shape.simplify(0.3), 0.14)).tolist()
        posts = spaced(map(Vector2, corners), 0.8)
        yield blocks(
            [disc(p, 0.17) for p in posts], Material("#4e3822", grain=END_GRAIN), 0.3, 1, *at
        )
        yield from _skulls([post for post in posts if dice.random() < 0.3], *at)


def wreckage(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """The stumps that are left when a walkway has fallen. Until then, it hides them."""
    drop = shapely.union_all([f.shape for f in site.features if f.piece.going is Going.VOID])
    for feature in features:
        shape, dice = inset(feature.shape, 0.15), feature.dice()
        angle, lost = lengthwise(feature.shape), inset(drop, 0.1)
        poles = (p for each in parts(shape) for p in rows(each, angle, 0.2, 99, dice)[::3])
        stubs = [pole - inset(lost, dice.uniform(0, 0.9)) for pole in poles]
        yield blocks(parts(stubs), timber("#5a4028", angle), 0.1, feature.seed, Layer.PLATFORM)


def hovels(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Hides, stretched over poles that meet at the top."""
    for feature in features:
        shape, seed, dice = feature.shape, feature.seed, feature.dice()
        at, middle = (Layer.STANDING, feature.piece.height), heart(shape)
        hides = divide(shape, spaced(scatter(shape, 0.8, dice), 0.5))
        feet = round_edge(shape.buffer(0.08), 1.15, dice)
        poles = [bar(foot, middle + (middle - foot) * 0.2, 0.09) for foot in feet]
        yield blocks([shape], timber("#2a1c12", 0), feature.piece.height * 0.4, seed, *at)
        for number, colour in enumerate(HIDES):
            patches = [inset(hide, 0.015) for hide in hides[number :: len(HIDES)]]
            yield blocks(patches, Material(colour, grain=(0.35, 0.35)), 0.02, seed + number, *at)
        yield Mark(at[0], shape.bounds, partial(_cone, Outlines([shape]), middle), at[1])
        yield blocks(poles, Material("#d9c9a4", grain=END_GRAIN), 0.08, seed, *at)
        yield from _skulls([middle], *at)


def _cone(shape: Outlines, apex: Vector2, canvas: Canvas) -> None:
    xs, ys = canvas.view.grid()
    away = step(-0.6, 1.2, (xs - apex.x) * 0.6 + (ys - apex.y) * 0.8)
    canvas.mix("#0c0808", shape.mask(canvas.view) * away * 0.5)


def _askew(plank: Polygon, dice: Random) -> BaseGeometry:
    by = arm(dice.uniform(0, 0.09), dice.uniform(0, 360))
    worn = inset(plank, dice.uniform(0.012, 0.04)) or plank
    return affinity.translate(affinity.rotate(worn, dice.uniform(-2, 2)), by.x, by.y)


def _skulls(places: Sequence[Vector2], layer: Layer, height: float) -> Iterator[Mark]:
    heads = [disc(at, 0.15) | disc(at + Vector2(0, 0.12), 0.09) for at in places]
    eyes = [disc(at + Vector2(side, 0.02), 0.04) for at in places for side in (-0.06, 0.06)]
    yield blocks(heads, Material(BONE, grain=(0.3, 0.3), variety=0.03), 0.08, 1, layer, height)
    yield stain(eyes, "#140e0a", 1, layer, height)
