"""Cobbled streets."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import shapely

from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import grown, lot, noise, ramp, relief, step
from game.ui.paint.layout import parts
from game.ui.paint.masks import depth
from game.ui.paint.site import Feature, Site

COBBLE = 0.4, 0.3
STONES = ("#4f4d4c", "#75716a", "#908879", "#aaa598")


def streets(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Streets that meet are paved as one. The cobbles give out into mud at their edges."""
    for network in parts(site.running_off(shapely.union_all([f.shape for f in features]))):
        paint = partial(_cobbles, network, site.look.seed + 30)
        yield Mark(Layer.ROAD, grown(network.bounds, 0.9), paint, 0.1)


def _cobbles(shape: shapely.Polygon, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    (xs, ys), fine = view.grid(), min(1, view.ppi / 30)
    wear, bend = noise(view, 2.4, seed, 3), noise(view, 0.45, seed + 1, 1) - 0.5
    inside = depth(view, shape, 4) + (noise(view, 0.9, seed + 2, 2) - 0.5) * 0.6
    rows = (ys + noise(view, 4, seed + 3, 1) * 1.1 + bend * 0.09) / COBBLE[1]
    row = np.floor(rows)
    places = (xs + bend * 0.3) / COBBLE[0] + lot(row, row * 0, seed)
    luck = lot(np.floor(places), row, seed)
    across, down = (places % 1 - 0.5) * 2, (rows - row - 0.5) * 2
    dome = step(1.15, 0.35, across**4 + down**4 + (across * down) ** 2 * 1.5 + luck * 0.15)
    stones = ramp((luck - 0.5) * (0.2 + 0.35 * fine) + wear * 0.8 + 0.1, *STONES)
    stones *= 1 + (relief(view, dome) * 0.012 - (across * 0.08 + down * 0.1)) * fine
    gleam = step(0.55, 0, np.hypot(across + 0.3, down * 1.5 + 0.5)) * step(0.4, 0.7, wear)
    stones += gleam * luck * 70 * fine
    laid = step(0, 0.12, inside - luck * 0.45 + 0.2) * step(0.2, 0.3, wear + luck * 0.1)
    mud = ramp(wear + bend * 0.5, "#443c32", "#665a46")
    canvas.mix(mud, step(-0.55, -0.1, inside) * 0.92)
    canvas.mix(stones, laid * (dome * fine + 0.7 * (1 - fine)))
