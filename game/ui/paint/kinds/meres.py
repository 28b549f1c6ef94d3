"""Still, dark water, in which something has just stirred."""

from collections.abc import Iterator
from functools import partial
from random import Random

import numpy as np
from pygame import Vector2
from shapely import Polygon

from game.ui.paint.blocks import Material, blocks
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import grown, noise, ramp, relief, step
from game.ui.paint.layout import arm, heart, parts, pebble, round_edge
from game.ui.paint.masks import depth
from game.ui.paint.site import Site


def stagnant(body: Polygon, site: Site, seed: int) -> Iterator[Mark]:
    dice = Random(seed)
    shingle = [
        pebble(at + arm(dice.random() * 0.45, dice.uniform(0, 360)), radius, dice)
        for at in round_edge(body, 0.16, dice)
        for radius in [0.04 + dice.random() ** 4 * 0.17]
    ]
    middle = heart(max(parts(body & site.board) or [body], key=lambda part: part.area))
    yield Mark(Layer.WATER, grown(body.bounds, 1.1), partial(_mere, body, middle, seed))
    yield blocks(shingle, Material("#85867c", moss=0.6), 0.06, seed, Layer.WATER, 1)


def _mere(body: Polygon, middle: Vector2, seed: int, canvas: Canvas) -> None:
    """Slime at the edge, rings that spread from the middle, and the moon broken up in them."""
    view = canvas.view
    (xs, ys), grit = view.grid(), noise(view, 0.12, seed + 1, 2)
    shore = depth(view, body) + (noise(view, 0.9, seed, 4) - 0.5) * 0.42
    swell = noise(view, 2.2, seed + 2) - 0.5
    canvas.mix(ramp(grit, "#1e2018", "#4a4a38"), step(-0.9, -0.1, shore + swell * 0.6) * 0.85)
    water = Canvas(view, ramp(shore / 5 + swell * 0.3, "#4c6c58", "#28504c", "#1a3a40", "#142c36"))
    out = np.hypot(xs - middle.x + 1.5, ys - middle.y - 1.5) + swell * 0.5
    rings = np.sin(out**0.8 * 11) * step(9.5, 1, out) * (0.65 + 0.35 * np.sin(out * 1.7))
    ripples = noise(view, (0.9, 0.16), seed + 3, 2)
    water.colours *= 1 + rings * 0.2 + relief(view, ripples) * 0.014
    water.mix("#a8ccd0", step(0.2, 0.95, rings) * 0.3)
    moon = step(2.6, 0, np.hypot((xs - middle.x - 2) * 1.5, (ys - middle.y + 2) * 0.8))
    water.mix("#8cb0b8", moon * 0.3)
    water.mix("#ffffff", step(0.72, 0.98, ripples * 0.75 + moon * 0.42 + rings * 0.1) * 0.9)
    scum = noise(view, 0.8, seed + 4, 5) + step(2.2, 0, shore) * 0.26 + (grit - 0.5) * 0.15
    water.mix(ramp(grit, "#44582c", "#84944c"), step(0.72, 0.8, scum) * 0.6)
    water.mix("#c4d4c4", step(0.09, 0.02, shore) * 0.45)
    canvas.mix(water.colours, step(-0.02, 0.02, shore))
