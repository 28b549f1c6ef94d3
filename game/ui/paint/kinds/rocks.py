"""Boulders and heaps of rubble."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import shapely
from shapely import Polygon

from game.ui.paint.blocks import Material, blocks
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import blur, grown, noise, ramp, relief, step
from game.ui.paint.layout import arm, chipped, inradius, inset, pebble, round_edge, scatter
from game.ui.paint.masks import depth
from game.ui.paint.site import Feature, Site

GRANITE = Material("#a6a59b", moss=0.45, variety=0.06)
FALLEN = Material("#b3b0a4", moss=0.35)


def rocks(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    for feature in features:
        shape, height, seed = feature.shape, feature.piece.height, feature.seed
        rock = chipped([shape], feature.dice(), 0.001)
        yield blocks(rock, GRANITE, height * 0.4, seed, Layer.STANDING, height)
        facets = partial(_facets, shape, inradius(shape), seed)
        yield Mark(Layer.STANDING, grown(shape.bounds, 0.1), facets, height)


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
        yield blocks(lumps, FALLEN, 0.16, seed + 1, Layer.LOW, -2)
        yield blocks(chipped(dressed, dice), Material("#cfcaba"), 0.22, seed + 2, Layer.LOW, -1)


def _facets(shape: Polygon, radius: float, seed: int, canvas: Canvas) -> None:
    """Lights a rock as a crag: steep flanks that rise in shelves to a flatter top."""
    view = canvas.view
    inside = depth(view, shape, 24)
    lumpy = inside + (noise(view, 0.7, seed, 2) - 0.5) * min(0.6, radius * 0.6) * step(
        0, 0.2, inside
    )
    shelves = lumpy // 0.7 * 0.36 + np.minimum(lumpy % 0.7, min(0.36, radius * 0.55))
    slope = relief(view, blur(np.minimum(shelves, lumpy), view.ppi * 0.015)).clip(-1, 1)
    covered = step(0, 0.04, inside)
    canvas.mix("#f4efdf", np.maximum(slope, 0) * covered * 0.4)
    canvas.mix("#161a22", np.maximum(-slope, 0) * covered * 0.58)


def _gravel(shape: Polygon, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    grit = noise(view, 0.08, seed, 2)
    gravel = ramp(grit + relief(view, grit) * 0.012, "#37352d", "#625f53", "#8f8b7b")
    canvas.mix(gravel, step(-0.08, 0.05, depth(view, shape) + (grit - 0.5) * 0.25))
