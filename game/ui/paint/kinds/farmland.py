"""Roads and fields. Both are open ground, so their edges may be ragged."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import grown, noise, ramp, relief, step
from game.ui.paint.layout import arm, lengthwise, parts
from game.ui.paint.masks import depth
from game.ui.paint.site import Feature, Site
from game.ui.paint.stone import cells


def roads(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Roads that meet are painted as one, so that no verge crosses the junction."""
    for network in parts(site.running_off(shapely.union_all([f.shape for f in features]))):
        paint = partial(_road, network, site.look.seed + 20)
        yield Mark(Layer.ROAD, grown(network.bounds, 0.7), paint)


def tracks(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Roads over bare ground, which are nothing but the dust that many boots have trodden."""
    for network in parts(site.running_off(shapely.union_all([f.shape for f in features]))):
        paint = partial(_track, network, lengthwise(network), site.look.seed + 20)
        yield Mark(Layer.ROAD, grown(network.bounds, 1.3), paint)


def fields(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    for feature in features:
        shape = site.running_off(feature.shape)
        paint = partial(_field, shape, lengthwise(feature.shape), feature.seed)
        yield Mark(Layer.SOIL, grown(feature.shape.bounds, 0.4), paint)


def _road(shape: shapely.Polygon, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    inside, width = depth(view, shape), 2 * shape.area / shape.length
    ragged = inside + (noise(view, 0.6, seed, 4) - 0.5) * min(0.8, width * 0.5)
    dirt = ramp(noise(view, 1.1, seed + 1, 5) * 1.3 - 0.1, "#6e5738", "#a48855", "#c2a870")
    ruts = step(0.17, 0, abs(inside - width * 0.29)) * noise(view, 1.5, seed + 2, 2)
    dirt *= 1 - 0.32 * ruts + relief(view, noise(view, 0.2, seed + 3, 2) - ruts * 0.7) * 0.022
    canvas.mix("#4b4a26", step(-0.4, 0, ragged) * 0.35)
    canvas.mix(dirt, step(-0.08, 0.16, ragged) * 0.95)


def _track(shape: shapely.Polygon, angle: float, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    inside, wear = depth(view, shape, 4), noise(view, 1.3, seed, 5)
    ragged, boots = inside + (wear - 0.5) * 1.5, cells(view, 0.2, seed, 2.1, angle)
    files = 0.5 + 0.5 * np.sin(inside * 7 + noise(view, 3, seed + 1, 2) * 5)
    prints = step(0.42, 0.28, boots.out) * (boots.luck < files * 0.7) * min(1, view.ppi / 36)
    dust = ramp(wear * 0.9 + 0.2 - files * 0.16 - prints * 0.3, "#48443e", "#746e64", "#948c7e")
    dust *= 1 + relief(view, noise(view, 0.14, seed + 2, 2) * 0.014 - prints * 0.012 - files * 0.03)
    canvas.mix("#1c1614", step(-0.6, 0, ragged) * 0.3)
    canvas.mix(dust, step(-0.1, 0.3, ragged) * 0.94)


def _field(shape: BaseGeometry, angle: float, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    (xs, ys), across = view.grid(), arm(15, angle + 90)
    inside = depth(view, shape) + (noise(view, 0.4, seed) - 0.5) * 0.3
    rows = np.sin(xs * across.x + ys * across.y + noise(view, 1.5, seed + 1, 2) * 2.5)
    rows *= min(1, view.ppi / 20)
    ears = noise(view, (0.06, 0.1), seed + 2, 2)
    ripeness = ears * 0.8 + noise(view, 2, seed) * 0.3 + relief(view, rows) * 0.012
    standing = step(0.05, 0.2, inside) * step(-1.1, -0.2, rows + (ears - 0.5) * 1.8)
    canvas.mix(ramp(ears, "#5c4828", "#86693a"), step(-0.1, 0.08, inside))
    canvas.mix(ramp(ripeness, "#6d5426", "#c2a04a", "#fbe596"), standing)
