"""Roads and fields. Both are open ground, so their edges may be ragged."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import FINE, Field, grown, noise, ramp, relief, step
from game.ui.paint.layout import arm, lengthwise, parts
from game.ui.paint.masks import depth
from game.ui.paint.site import Feature, Site
from game.ui.paint.stone import cells, paving

FLAGS = ("#2c2a2e", "#4a464a", "#6c6664")


def roads(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Roads that meet are painted as one, so that no verge crosses the junction."""
    for network in parts(site.running_off(shapely.union_all([f.shape for f in features]))):
        paint = partial(_road, network, site.look.seed + 20)
        yield Mark(Layer.ROAD, grown(network.bounds, 0.7), paint)


def tracks(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Roads over bare ground, whose black flags are half lost in rutted dust."""
    for network in parts(site.running_off(shapely.union_all([f.shape for f in features]))):
        paint = partial(_track, network, site.look.seed + 20)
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
    if view.ppi >= FINE:
        ragged = ragged + (noise(view, (0.06, 0.12), seed + 4, 1) - 0.5) * 0.22  # blades of grass
        _gravel(Canvas(view, dirt), step(0.35, 0.75, noise(view, 1.6, seed + 5, 2)), seed)
    canvas.mix("#34381c", step(-0.4, 0, ragged) * 0.4)
    canvas.mix(dirt * (0.8 + step(0, 0.35, ragged) * 0.2), step(-0.04, 0.08, ragged) * 0.95)


def _gravel(road: Canvas, thickness: Field, seed: int) -> None:
    view = road.view
    spots = cells(view, 0.3, seed, 1.3, 25)
    size = (thickness * 0.45 + 0.04 - spots.luck).clip(0, 0.34)
    stones = step(0, 0.09, np.minimum(size - spots.out, spots.edge * 6))
    road.mix(ramp(spots.luck * 23 % 1, "#847864", "#c4baa0"), stones * 0.85)
    road.colours *= 1 + relief(view, stones).clip(-16, 10) * 0.028


def _track(shape: shapely.Polygon, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    inside, wear = depth(view, shape, 4), noise(view, 1.3, seed, 5)
    flags, grit = paving(view, (0.9, 0.62), FLAGS, seed), noise(view, 0.12, seed + 2, 2)
    ruts = step(0.2, 0.04, abs((inside + (wear - 0.5) * 0.25) % 1.5 - 1.1))
    dust = ramp(wear * 0.8 + grit * 0.25 - ruts * 0.16, "#48443e", "#746e64", "#948c7e")
    dust *= 1 + relief(view, grit * 0.014 - ruts * 0.03)
    laid = step(0.74, 0.72, flags.drift * 0.7 + flags.luck * 0.3 + step(0.9, 0, inside) * 0.3)
    laid *= step(0.66, 0.5, wear + (grit - 0.5) * 0.25 + ruts * 0.08) * step(0, 0.1, inside)
    ragged = inside + (wear - 0.5) * 1.5
    canvas.mix("#1c1614", step(-0.6, 0, ragged) * 0.4)
    canvas.mix(dust, step(-0.1, 0.3, ragged) * 0.94)
    canvas.mix(flags.colours, laid)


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
