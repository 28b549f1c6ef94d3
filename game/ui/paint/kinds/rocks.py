"""Boulders, cliffs and heaps of rubble."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import blur, grown, noise, ramp, relief, step
from game.ui.paint.ground import weathered
from game.ui.paint.layout import (
    arm,
    chipped,
    divide,
    heart,
    inradius,
    inset,
    pebble,
    round_edge,
    scatter,
    spaced,
)
from game.ui.paint.masks import depth
from game.ui.paint.site import Feature, Site

CREVICE = Material("#4a4a44")
GRANITE = Material("#b0ab9a", moss=0.55, variety=0.1)
SARSEN = Material("#8f959a", moss=0.5, variety=0.08)
FALLEN = Material("#b3b0a4", moss=0.35)


def rocks(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A rock fills its polygon, split into boulders that are each cut into facets."""
    for feature in features:
        dice, height, seed = feature.dice(), feature.piece.height, feature.seed
        outline = _ragged(feature.shape, dice)
        gap = max(0.55, min(1.6, inradius(feature.shape) * 1.1))
        boulders = divide(outline, spaced(scatter(outline, gap, dice), gap))
        yield blocks([inset(outline, 0.03)], CREVICE, height * 0.4, seed, Layer.STANDING, height)
        for boulder in sorted(chipped(boulders, dice, 0.012), key=lambda boulder: boulder.area):
            seed += 1
            yield blocks([boulder], weathered(GRANITE, site), 0.12, seed, Layer.STANDING, height)
            facets = partial(_facets, boulder, inradius(boulder), seed)
            yield Mark(Layer.STANDING, grown(boulder.bounds, 0.1), facets, height)


def cliffs(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Buttresses of pale rock, with darkness and fallen chips at their foot."""
    for feature in features:
        dice, shape, seed, height = (
            feature.dice(),
            feature.shape,
            feature.seed,
            feature.piece.height,
        )
        outline = _ragged(shape.buffer(0.1, quad_segs=1), dice)
        crags = divide(outline, spaced(scatter(outline, 0.5, dice), 0.9))
        chips = [
            pebble(at + arm(0.25, dice.uniform(0, 360)), dice.uniform(0.04, 0.13), dice)
            for at in round_edge(inset(shape, -0.2), 0.22, dice)
        ]
        yield blocks(chips, SARSEN, 0.05, seed, Layer.LOW)
        yield Mark(Layer.LOW, grown(shape.bounds, 2), partial(_gloom, shape))
        yield blocks([outline], CREVICE, 0.6, seed, Layer.STANDING, height)
        for number, crag in enumerate(chipped(crags, dice, 0.006)):
            yield blocks(
                [crag], SARSEN._replace(moss=0.1), 0.1, seed + number, Layer.STANDING, height
            )
            facets = partial(_facets, crag, inradius(crag) * 1.4, seed + number)
            yield Mark(Layer.STANDING, grown(crag.bounds, 0.1), facets, height)


def standing_stones(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """One dark stone with a long shadow, and a spiral cut into it."""
    for feature in features:
        shape, seed, height = feature.shape, feature.seed, feature.piece.height
        stone, radius, middle = inset(shape, -0.06), inradius(shape), heart(shape)
        turns = [middle + arm(radius * 0.7 * n / 40, seed + n * 20) for n in range(1, 41)]
        spiral = shapely.LineString([(point.x, point.y) for point in turns]).buffer(0.014)
        facets = partial(_facets, stone, radius, seed)
        yield blocks([stone], SARSEN, height * 0.65, seed, Layer.STANDING, height)
        yield Mark(Layer.STANDING, grown(stone.bounds, 0.1), facets, height)
        yield stain([spiral], "#1c2228", 0.6, Layer.STANDING, height)


def rubble(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A bed of gravel marks the polygon; small stones and then broken blocks lie on it."""
    for feature in features:
        dice, shape, seed = feature.dice(), feature.shape, feature.seed
        spots = [*round_edge(inset(shape, 0.06), 0.3, dice), *scatter(shape, 0.3, dice)]
        stones = [pebble(at, dice.uniform(0.05, 0.14), dice) for at in spots]
        lumps = [
            pebble(at, dice.uniform(0.16, 0.3), dice)
            for at in scatter(inset(shape, 0.2), 0.6, dice)
        ]
        dressed = []
        for at in scatter(inset(shape, 0.45), 1.0, dice):
            half = arm(dice.uniform(0.18, 0.34), dice.uniform(0, 180))
            spine = shapely.LineString([tuple(at - half), tuple(at + half)])
            dressed.append(spine.buffer(0.16, cap_style="flat"))
        yield Mark(Layer.LOW, grown(shape.bounds, 0.3), partial(_gravel, shape, seed), -4)
        yield blocks(stones, Material("#96948a"), 0.06, seed, Layer.LOW, -3)
        yield blocks(lumps, weathered(FALLEN, site), 0.16, seed + 1, Layer.LOW, -2)
        yield blocks(chipped(dressed, dice), Material("#cfcaba"), 0.22, seed + 2, Layer.LOW, -1)


def _ragged(shape: Polygon, dice: Random) -> BaseGeometry:
    """The same shape to within a tenth of an inch, without its ruled edges."""
    nudge = min(0.09, inradius(shape) * 0.3)
    corners = shapely.get_coordinates(shape.exterior.segmentize(0.5))[:-1].tolist()
    moved = [(x + dice.uniform(-nudge, nudge), y + dice.uniform(-nudge, nudge)) for x, y in corners]
    return shapely.make_valid(Polygon(moved), method="structure", keep_collapsed=False)


def _facets(shape: BaseGeometry, radius: float, seed: int, canvas: Canvas) -> None:
    """Lights a boulder as steep flanks that rise to a tilted top."""
    view = canvas.view
    inside = depth(view, shape, 30)
    top = radius * 0.6 + (noise(view, 0.8, seed, 2) - 0.5) * 0.4
    slope = relief(view, blur(np.minimum(inside, top), view.ppi * 0.015)).clip(-1, 1)
    covered = step(0, 0.04, inside)
    canvas.mix("#f4efdf", np.maximum(slope, 0) * covered * 0.4)
    canvas.mix("#161a22", np.maximum(-slope, 0) * covered * 0.55)


def _gloom(shape: Polygon, canvas: Canvas) -> None:
    canvas.mix("#080c14", step(-1.9, 0.3, depth(canvas.view, shape)) * 0.7)


def _gravel(shape: Polygon, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    grit = noise(view, 0.08, seed, 2)
    gravel = ramp(grit + relief(view, grit) * 0.012, "#37352d", "#625f53", "#8f8b7b")
    canvas.mix(gravel, step(-0.08, 0.05, depth(view, shape) + (grit - 0.5) * 0.25))
