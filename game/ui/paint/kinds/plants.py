"""Woods, single trees, bushes and hedges."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

import numpy as np
import shapely
from pygame import Vector2
from shapely.geometry.base import BaseGeometry

from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import grown, noise, ramp, relief, step
from game.ui.paint.ground import GROUNDS
from game.ui.paint.layout import heart, inradius, inset, pebble, round_edge, scatter, spaced
from game.ui.paint.leaves import LEAVES, VARIANTS, Plant, foliage, shade
from game.ui.paint.masks import depth
from game.ui.paint.site import Feature, Site

LITTER = ("#1e200f", "#3a341b", "#5c4a24", "#8f7034")
UNDERGROWTH = ("#16240f", "#283a1a", "#414c22", "#6a6630")
BARK = Material("#86582f", grain=(0.09, 0.09))
SILVER_BARK = BARK._replace(colour="#aab0b0")
OVERHANG = 0.17  # how far leaves may reach beyond their polygon


def woods(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A floor of dead leaves shows exactly where the wood is; the trees keep within it."""
    soil = GROUNDS[site.look.ground]
    for feature in features:
        dice, shape = feature.dice(), feature.shape
        room, species = site.running_off(shape), _species(feature, site)
        yield _floor(feature, room, LITTER)
        spots = [*round_edge(inset(room, 1.25), 0.9, dice), *scatter(inset(room, 1.2), 0.8, dice)]
        spots = spaced([at for at in spots if shapely.contains_xy(shape, at.x, at.y)], 1.7)
        spots = spots or [heart(shape)]
        gaps = spaced([*spots, *round_edge(inset(shape, 0.7), 0.4, dice)], 1.25)[len(spots) :]
        trees = _plant(spots, room, (1.3, 1.85), species, dice)
        trees += _plant(gaps, room, (0.8, 1.0), species, dice)
        if soil.spread > 1:  # the oldest stand above the rest, and close the roof
            elders = spaced([heart(shape), *scatter(inset(shape, 2), 0.8, dice)], 2.7)
            trees += _plant(elders, room, (1.5 * soil.spread, 1.7 * soil.spread), species, dice)
        fringe = [at for at in round_edge(inset(shape, 0.3), 0.6, dice) if dice.random() < 0.6]
        shrubs = _plant(
            [*fringe, *scatter(inset(shape, 1), 2, dice)], room, (0.28, 0.5), soil.shrubs, dice
        )
        trunks = [pebble(tree.at, tree.radius * 0.12, dice) for tree in trees]
        yield foliage(shrubs, Layer.LOW)
        yield blocks(trunks, BARK, 0.25, feature.seed, Layer.SHADE, 1)
        yield shade(trees, Layer.SHADE, 0.42)
        yield foliage(trees, Layer.CANOPY)


def trees(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """The polygon is the trunk. The crown spreads over open ground, and fades to show it."""
    for feature in features:
        dice, shape, species = feature.dice(), feature.shape, _species(feature, site)
        girth = inradius(shape)
        spots = spaced([heart(shape), *round_edge(inset(shape, girth * 0.8), 0.5, dice)], 1.8)
        radius = min(1.9, girth + dice.uniform(0.8, 1.05)) * GROUNDS[site.look.ground].spread
        crowns = [Plant(at, radius, dice.choice(species), dice.randrange(VARIANTS)) for at in spots]
        heartwood = Material("#d09a58", grain=BARK.grain)
        bark = BARK
        if crowns[0].leaves.endswith("mallorn"):  # the greatest of trees, with silver bark
            crowns = [crown._replace(radius=min(3.2, radius * (0.9 + girth))) for crown in crowns]
            bark, heartwood = SILVER_BARK, SILVER_BARK._replace(colour="#e4e6e0")
        if crowns[0].leaves == "dead":
            bark = heartwood = BARK._replace(colour="#6a6254")
        yield blocks([shape], bark, 0.5, feature.seed, Layer.SHADE, 1)
        yield blocks([inset(shape, girth * 0.35)], heartwood, 0, feature.seed, Layer.SHADE, 2)
        yield shade(crowns, Layer.SHADE, 0.15 if crowns[0].leaves == "dead" else 0.52)
        yield foliage(crowns, Layer.CANOPY)


def bushes(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    for feature in features:
        leaves = _named(feature) or GROUNDS[site.look.ground].shrubs
        yield from _thicket(feature, 0.42, (0.42, 0.74), leaves)


def hedges(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    for feature in features:
        yield from _thicket(feature, 0.28, (0.4, 0.54), GROUNDS[site.look.ground].hedges)


def _species(feature: Feature, site: Site) -> Sequence[str]:
    """The trees that its tags name, or else those that grow on this ground."""
    return _named(feature) or GROUNDS[site.look.ground].trees


def _named(feature: Feature) -> list[str]:
    return [tag for tag in feature.piece.tags if tag in LEAVES]


def _thicket(
    feature: Feature, gap: float, radii: tuple[float, float], leaves: Sequence[str]
) -> Iterator[Mark]:
    dice, shape = feature.dice(), feature.shape
    middle = inset(shape, min(0.33, inradius(shape) * 0.85, shape.area / shape.length))
    core = scatter(inset(middle, 0.25), gap, dice)
    spots = spaced([*core, *round_edge(middle, gap / 2, dice)], gap)
    plants = _plant(spots or [heart(shape)], shape, radii, leaves, dice)
    if set(leaves) == {"dead"}:
        yield stain([shape.buffer(-0.05)], "#1c1410", 0.45, Layer.ROAD, 1)
    else:
        yield _floor(feature, shape, UNDERGROWTH)
    yield shade(plants, Layer.LOW)
    yield foliage(plants, Layer.LOW)


def _plant(
    spots: Sequence[Vector2],
    shape: BaseGeometry,
    radii: tuple[float, float],
    leaves: Sequence[str],
    dice: Random,
) -> list[Plant]:
    """A plant on each spot, no larger than the shape has room for."""
    points = shapely.points(np.array([(spot.x, spot.y) for spot in spots]).reshape(-1, 2))
    rooms = np.atleast_1d(shapely.distance(points, shape.boundary)) + OVERHANG
    return [
        Plant(at, min(dice.uniform(*radii), room), dice.choice(leaves), dice.randrange(VARIANTS))
        for at, room in zip(spots, rooms.tolist(), strict=True)
    ]


def _floor(feature: Feature, shape: BaseGeometry, colours: Sequence[str]) -> Mark:
    paint = partial(_litter, shape, colours, feature.seed)
    return Mark(Layer.ROAD, grown(feature.shape.bounds, 0.3), paint, 1)


def _litter(shape: BaseGeometry, colours: Sequence[str], seed: int, canvas: Canvas) -> None:
    view = canvas.view
    leaves = noise(view, 0.09, seed, 2)
    inside = depth(view, shape) + (noise(view, 0.3, seed + 1, 2) - 0.5) * 0.22
    drifts = noise(view, 1.1, seed + 2)
    shades = (leaves - 0.5) * 0.95 + drifts * 0.5 + 0.22 + relief(view, leaves) * 0.008
    floor = Canvas(view, ramp(shades + step(0.3, 0, inside) * 0.06, *colours))
    floor.mix("#2e4422", step(0.46, 0.3, drifts) * step(0.2, 0.7, inside) * 0.6)
    canvas.mix("#16200f", step(-0.16, 0, inside) * 0.4)
    canvas.mix(floor.colours, step(-0.04, 0.03, inside + (leaves - 0.5) * 0.12))
