"""Burial mounds."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from pygame import Vector2
from shapely import Polygon

from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import grown, noise, ramp, relief, step
from game.ui.paint.fronts import Front, oblong
from game.ui.paint.layout import chipped, inradius, inset, parts, pebble, round_edge
from game.ui.paint.masks import depth
from game.ui.paint.site import Feature, Site

TURF = ("#2f4636", "#4f6c48", "#7c9462", "#aab488")
KERB = Material("#9ba09e", moss=0.55)
PORTAL = Material("#bfc3c0", moss=0.35, variety=0.08)


def barrows(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A dome of turf inside a kerb of stones, with a doorway from which a cold light comes."""
    for feature in features:
        dice, shape, seed = feature.dice(), feature.shape, feature.seed
        front, at = Front(feature, site), (Layer.STANDING, feature.piece.height)
        radius = inradius(shape)
        size = min(1, radius / 2)

        def stones(*drawings: Polygon, front: Front = front) -> list[Polygon]:
            return parts([front.place(drawing) for drawing in drawings])

        kerb = [
            pebble(spot, dice.uniform(0.19, 0.27) * size, dice)
            for spot in round_edge(inset(shape, 0.14 * size), 0.43 * max(size, 0.3), dice)
            if spot.distance_to(front.door) > 0.7 * size
        ]
        passage = stones(oblong(0, 0.85 * size, 0, 1.1 * size))
        jambs = stones(*(oblong(s * 0.58 * size, 0.36 * size, -0.05, size) for s in (-1, 1)))
        lintel = stones(oblong(0, 1.75 * size, 0.85 * size, 1.35 * size))
        yield blocks([shape], Material(TURF[0]), at[1] * 0.45, seed, *at)
        yield Mark(at[0], grown(shape.bounds, 0.2), partial(_mound, shape, radius, seed), at[1])
        yield blocks(kerb, KERB, 0.14, seed, *at)
        yield stain(passage, "#04090c", 1, *at)
        yield blocks(chipped(jambs, dice), PORTAL, 0.18, seed, *at)
        yield blocks(chipped(lintel, dice), PORTAL, 0.25, seed + 1, *at)
        mouth = front.point(0, 0.1)
        box = grown((mouth.x, mouth.y, mouth.x, mouth.y), 1.8)
        yield Mark(Layer.GLOW, box, partial(_cold_light, mouth, front.up, size, seed))


def _mound(shape: Polygon, radius: float, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    inside = depth(view, shape, 16)
    out = 1 - (inside / max(radius, 0.05)).clip(0, 1)
    grass, lumps = noise(view, (0.06, 0.08), seed, 2), noise(view, 0.7, seed + 1, 3)
    slope = relief(view, (1 - out**2) * radius * 0.7 + lumps * 0.16).clip(-1, 1)
    turf = ramp(0.08 + grass * 0.4 + lumps * 0.35 + (1 - out) * 0.2, *TURF)
    canvas.mix(turf * (1 + slope * 0.75) * (1 - out**3 * 0.35), step(-0.02, 0.04, inside))


def _cold_light(mouth: Vector2, inwards: Vector2, size: float, seed: int, canvas: Canvas) -> None:
    xs, ys = canvas.view.grid()
    x, y = xs - mouth.x, ys - mouth.y
    far, out = np.hypot(x, y) / max(size, 0.1), -(x * inwards.x + y * inwards.y)
    vapour = 0.4 + noise(canvas.view, 0.5, seed + 2, 3)
    canvas.mix("#6ff2cf", step(1.75, 0, far) * step(-0.7, 0.1, out) * vapour * 0.6)
    canvas.mix("#e0fff4", step(0.45, 0, far) * 0.55)
