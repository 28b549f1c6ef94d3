"""The inside of a fiery mountain: its door, its lava and the spur of rock above that."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import shapely
from pygame import Vector2
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.facets import Facet, faceted, frustum, spike
from game.ui.paint.fields import Field, grown, noise, ramp, relief, rgb, step
from game.ui.paint.ground import BLACK_ROCK
from game.ui.paint.layout import arm, bar, heart, inradius, lengthwise, parts
from game.ui.paint.light import SKIES
from game.ui.paint.masks import Outlines, depth
from game.ui.paint.site import Feature, Site
from game.ui.paint.stone import cells, lit

MELT = ("#1c0c0a", "#48120a", "#9c220a", "#e8500c", "#ff9420", "#ffd25c", "#fff6c8")
CRATER = ("#0c0808", "#24120e", "#5c2210", "#b8480e")
SPUR = ("#343434", "#565656", "#7c7c7a")


def lavas(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A lake with rafts of crust on it, at the foot of walls that it lights from below."""
    brightness = 1 / np.array(SKIES[site.look.light].ambient, np.float32).reshape(3, 1, 1)
    for feature in features:
        shape, wall = site.running_off(feature.shape), min(3.2, inradius(feature.shape) * 0.45)
        lake = partial(_lake, shape, wall, brightness, feature.seed)
        yield Mark(Layer.WATER, grown(feature.shape.bounds, 0.3), lake)
        yield Mark(Layer.GLOW, grown(feature.shape.bounds, 1.9), partial(_glare, shape))


def spurs(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A walkway of living rock, whose edges catch the glow from below."""
    for shape in parts(shapely.union_all([feature.shape for feature in features])):
        paint = partial(_spur, shape, _lava(site), lengthwise(shape), site.look.seed)
        yield Mark(Layer.PAVING, grown(shape.bounds, 1.9), paint)


def precipices(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """The last of the rock, scorched, with fire in its cracks."""
    for feature in features:
        paint = partial(_brink, feature.shape, feature.seed)
        yield Mark(Layer.LOW, grown(feature.shape.bounds, 0.4), paint, -5)


def portals(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Two jambs, just beyond the ends of the piece, and an arch that leans towards the lava."""
    for feature in features:
        shape, palette = feature.shape, BLACK_ROCK
        middle, along = heart(shape), arm(1, lengthwise(shape))
        half = max((Vector2(corner) - middle).dot(along) for corner in shape.exterior.coords)
        ends = [middle + along * hand * (half + 0.55) for hand in (1, -1)]
        within = Vector2((_lava(site) or site.board).centroid.coords[0]) - middle
        back = max(along.rotate(90), along.rotate(-90), key=within.dot)
        jambs: list[Facet] = []
        arch: list[Facet] = []
        for end in ends:
            foot = bar(end - along * 0.6, end + along * 0.6, 1.5)
            jambs += frustum(foot, end, 0.62, Vector2(), 0.7)
            reach = middle + back * half * 1.5 - end
            arch += spike(end, reach * 1.15, 0.95, 70 if back.cross(reach) > 0 else -70)
            jambs += spike(end, (end - middle).normalize() * 1.5, 0.7)
        yield Mark(Layer.LOW, grown(shape.bounds, 1.9), partial(_glare, shape))
        yield faceted(jambs, palette, 0.5, Layer.SHADE, 2)
        yield faceted(arch, palette, 0.5, Layer.CANOPY, 0)


def _lava(site: Site) -> BaseGeometry:
    return shapely.union_all([f.shape for f in site.features if f.piece.kind == "lava"])


def _lake(shape: BaseGeometry, wall: float, brightness: Field, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    (xs, ys), inside, rough = view.grid(), depth(view, shape, 4), noise(view, 0.45, seed, 4)
    swirl = noise(view, 5.5, seed + 1, 3)
    rafts, scales = cells(view, 1.7, seed, 1.4, 35), cells(view, 0.5, seed + 1, 1.5, 60)
    open_melt = step(0.4, 0.66, swirl + step(wall, wall + 4, inside) * 0.1 - 0.06)
    shore = rafts.edge + (rough - 0.5) * 0.24 + (scales.luck - 0.5) * 0.06 - open_melt * 0.5
    folds = np.sin(swirl * 70 + (xs - ys) * 1.2 + rough * 4)
    melt = 0.52 + open_melt * 0.18 + folds * 0.07 + (rough - 0.5) * 0.25 - shore.clip(-0.3, 0) * 0.3
    crust = 0.03 + rough * 0.14 + step(0.3, 0, shore) * 0.24 + relief(view, rough) * 0.02
    crust += step(0.03, 0, scales.edge) * (0.08 + open_melt * 0.4)
    lake = Canvas(view, ramp(melt + (crust - melt) * step(0, 0.1, shore), *MELT) * brightness)
    down = inside / max(wall, 0.01) + (rafts.luck - 0.5) * 0.2 + (scales.luck - 0.5) * 0.16
    under = 1 - lit(view, rafts.edge * 1.6 + scales.edge * 1.3 + rough * 0.1)
    lake.mix(ramp(under * (0.2 + down.clip(0, 1) ** 2 * 0.75), *CRATER), step(1, 0.95, down))
    canvas.mix(lake.colours, step(-0.06, 0.02, inside))


def _glare(shape: BaseGeometry, canvas: Canvas) -> None:
    inside = depth(canvas.view, shape, 4)
    near = step(-1.85, 0.2, inside) * step(3, 1, inside)
    canvas.colours *= 1 + near * rgb("#b02c00") / 255


def _spur(shape: Polygon, lava: BaseGeometry, angle: float, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    slabs, rough = cells(view, 0.75, seed, 1.7, angle), noise(view, 0.4, seed, 4)
    flank = cells(view, 0.3, seed + 1, 2, angle + 90)
    inside = depth(view, shape) + (flank.luck - 0.5) * 0.14
    aloft = step(-0.3, 0.5, depth(view, lava, 4))
    canvas.mix("#1c0604", (Outlines([shape]).shadow(view, 0.7, 0.4) * 1.1).clip(0, 0.7) * aloft)
    below = ramp(step(0, -0.4, inside) * 0.6 + flank.edge * 3 + flank.luck * 0.15, *CRATER)
    canvas.mix(below, step(-0.04, 0, inside + 0.15 + flank.luck * 0.25) * aloft)
    top = Canvas(view, ramp(rough * 0.6 + slabs.luck * 0.3 + 0.15, *SPUR))
    top.colours *= 0.6 + lit(view, np.minimum(slabs.edge, 0.05) * 0.6 + rough * 0.06) * 0.8
    top.mix("#1c1412", step(0.03, 0, slabs.edge) * 0.55)
    top.mix("#ff9a48", step(0.14, 0, inside) * aloft * 0.6)
    canvas.mix(top.colours, step(-0.02, 0.02, inside))


def _brink(shape: Polygon, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    covered, plates = step(-0.15, 0.1, depth(view, shape)), cells(view, 0.45, seed)
    canvas.mix("#2c1410", covered * 0.6)
    canvas.mix("#f0500e", step(0.1, 0, plates.edge) * covered * 0.5)
    canvas.mix("#ffe08c", step(0.03, 0.005, plates.edge) * covered)
