"""White water. A rule may lay it over a river during play, so it is quick to paint."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
import shapely
from pygame import Vector2
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.table.terrain import Going
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.emblems import stencil
from game.ui.paint.fields import Field, View, blur, grown, noise, ramp, relief, step
from game.ui.paint.layout import inset, parts, scatter, spaced
from game.ui.paint.masks import depth
from game.ui.paint.site import Feature, Site

RIVERS = ("deep-water", "shallow-water", "ford", "torrent", "rapids")
RAGING = ("#123c54", "#1f6a80", "#4fa3ac", "#b4e0e0", "#ffffff")
RUSHING = ("#3f7478", "#569a96", "#84bcb2", "#cfe9e0", "#ffffff")
HORSE = 2.5  # inches


class Flood(NamedTuple):
    shape: Polygon
    river: BaseGeometry  # all the water that it is part of
    is_raging: bool
    horses: tuple[tuple[float, float], ...]
    seed: int


def floods(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Each takes its banks and its current from the whole river, so that they join unseen."""
    waters = [f.shape for f in (*site.features, *features) if f.piece.kind in RIVERS]
    rivers = parts(site.running_off(shapely.union_all(waters)))
    for feature in features:
        shape, is_raging = feature.shape, feature.piece.going is Going.IMPASSABLE
        river = shapely.union_all([river for river in rivers if river.intersects(shape)])
        spots = spaced(scatter(inset(shape, HORSE * 0.6), 1.2, feature.dice()), HORSE * 1.6)
        horses = tuple((at.x, at.y) for at in spots if is_raging)
        flood = Flood(shape, river, is_raging, horses, site.look.seed + 60)
        yield Mark(Layer.WATER, grown(shape.bounds, 0.45), partial(_paint, flood), 3)


def _paint(flood: Flood, canvas: Canvas) -> None:
    canvas.mix(*_white_water(flood, canvas.view))


@lru_cache(maxsize=1)  # a sprite is painted twice running
def _white_water(flood: Flood, view: View) -> tuple[Field, Field]:
    left, top, right, bottom = flood.river.bounds
    southwards, seed = bottom - top >= right - left, flood.seed

    def streaks(across: float, along: float, number: int, octaves: int) -> Field:
        size = (across, along) if southwards else (along, across)
        return noise(view, size, seed + number, octaves) - 0.5

    spray, swell = noise(view, 0.1, seed, 1) - 0.5, streaks(1.2, 1.7, 1, 3)
    threads = streaks(0.2, 1.1, 2, 2)
    shore = depth(view, flood.river, 4) + swell * 0.3 + spray * 0.12
    downstream = view.grid()[southwards]
    waves = (downstream / 2.1 + swell * 1.3 + threads * 0.3 + shore.clip(0, 3) * -0.22) % 1
    crests = step(0.3, 0.92, waves) * step(1, 0.92, waves)
    force = 1 if flood.is_raging else 0.6
    foam = 0.2 + crests * 0.5 * force + threads * 0.7 + swell * 0.45 + step(0.7, 0, shore) * 0.3
    foam += step(0.07, 0, abs(streaks(0.5, 0.9, 3, 2))) * 0.2
    if flood.horses:
        foam = _with_horses(foam, threads, flood, view)
    foam += spray * step(0.3, 0.7, foam) * 0.4
    colours = ramp(foam, *(RAGING if flood.is_raging else RUSHING))
    colours *= 1 + relief(view, swell) * 0.08
    within = step(-0.35, -0.03, depth(view, flood.shape, 4) + threads * 0.2)
    return colours, step(-0.24, -0.12, shore) * within


def _with_horses(foam: Field, threads: Field, flood: Flood, view: View) -> Field:
    """Heads that rise out of the foam, with their necks lost in it."""
    heads = stencil(view, "horse-head", [Vector2(at) for at in flood.horses], HORSE)
    heads, (xs, ys) = blur(heads, view.ppi * 0.03), view.grid()
    surf = np.zeros(view.size, np.float32)
    for x, y in flood.horses:
        surf += step(1.5, 0.6, np.hypot(xs - x + 0.3, (ys - y - HORSE * 0.56) * 2.4))
    foam = foam - (foam - 0.22) * step(0, 0.3, blur(heads, view.ppi * 0.25)) * 0.8
    foam += (0.9 + threads * 0.5 - foam) * heads * 0.85
    return np.asarray(foam + (0.84 + threads * 0.9 - foam) * step(0.1, 0.9, surf + threads * surf))
