"""Bare rock: crags that can be climbed, peaks that cannot, and the loose stones between."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import grown, noise, ramp, relief, step
from game.ui.paint.ground import rock_of
from game.ui.paint.layout import inradius, inset, lengthwise, parts, pebble, round_edge
from game.ui.paint.masks import Outlines, depth
from game.ui.paint.site import Feature, Site
from game.ui.paint.stone import Palette, cells, lit, loose_stones
from game.ui.paint.webs import hangings

RIDGE = 40  # a rock is long and thin if its girth, squared, is this many times its area
FLANK = 0.75  # inches from the foot of a crag to the edge of its top


def crags(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Splintered flanks rise to a pale top, which is level enough to stand on."""
    for feature in features:
        shape, height = site.running_off(feature.shape), feature.piece.height
        paint = partial(_crag, shape, lengthwise(feature.shape), rock_of(site), feature.seed)
        yield looming(feature.shape, height, Layer.PLATFORM)
        yield Mark(Layer.PLATFORM, grown(feature.shape.bounds, 0.4), paint, height)


def peaks(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Rocks and cliffs that are all ridge and point, with nowhere to put a foot."""
    for feature in features:
        shape, height = feature.shape, feature.piece.height
        size = min(1.25, max(0.55, inradius(shape) * 0.9))
        outline, grain = site.running_off(shape), lengthwise(shape) + 20
        if shape.length**2 > shape.area * RIDGE:
            outline = _toothed(outline, feature.dice())
        paint = partial(_peak, outline, grain, size, rock_of(site), feature.seed)
        yield looming(shape, height, Layer.STANDING)
        yield Mark(Layer.STANDING, grown(shape.bounds, 0.6), paint, height)
        if "webbed" in feature.piece.tags:
            yield from hangings(shape, feature.seed)


def rock_faces(site: Site) -> Iterator[Mark]:
    """The mountain that stands just beyond an edge of the board."""
    for face in parts(site.rock_faces):
        ragged = _toothed(face, Random(site.look.seed))
        paint = partial(_peak, ragged, 45, 0.75, rock_of(site), site.look.seed)
        yield looming(face, 1.5, Layer.SHADE)
        yield Mark(Layer.SHADE, grown(face.bounds, 0.6), paint, 1.5)


def heaps(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    for feature in features:
        paint = partial(_heap, feature.shape, rock_of(site), feature.seed)
        yield Mark(Layer.LOW, grown(feature.shape.bounds, 0.5), paint, -4)


def screes(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Loose stones in ribs and gullies. A path that crosses them is painted on top."""
    for feature in features:
        paint = partial(_scree, site.running_off(feature.shape), rock_of(site), feature.seed)
        yield Mark(Layer.SOIL, grown(feature.shape.bounds, 0.4), paint)


def paths(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A smooth, pale shelf with an edging of stones."""
    for network in parts(site.running_off(shapely.union_all([f.shape for f in features]))):
        bends = network.buffer(-0.3, quad_segs=2).buffer(0.3, quad_segs=2)
        paint = partial(_path, bends or network, rock_of(site), site.look.seed + 21)
        yield Mark(Layer.PAVING, grown(network.bounds, 0.7), paint, -1)


def looming(shape: Polygon, height: float, layer: Layer) -> Mark:
    """The shadow of something tall, and the gloom all round its foot."""
    outlines, length = Outlines([shape]), min(1.35, 0.25 + height * 0.35)
    spread = min(0.5, 0.1 + height * 0.08)

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        cast, round_foot = outlines.shadow(view, length, 0.1), outlines.shadow(view, 0, spread)
        canvas.mix("#05070c", np.maximum(cast * 0.55, round_foot * 1.25).clip(0, 0.8))

    return Mark(layer, grown(shape.bounds, 1.8), paint, height - 0.001)


def _toothed(shape: BaseGeometry, dice: Random) -> BaseGeometry:
    """A shape whose sides are too straight for rock, with lumps along them."""
    spots = round_edge(inset(shape, 0.2), 1.1, dice, 0.45)
    return shapely.union_all([shape, *(pebble(at, dice.uniform(0.3, 0.52), dice) for at in spots)])


def _crag(shape: BaseGeometry, angle: float, palette: Palette, seed: int, canvas: Canvas) -> None:
    view, pixel = canvas.view, 1 / canvas.view.ppi
    blades, rough = cells(view, 0.42, seed, 3.2, angle - 24), noise(view, 0.4, seed, 4)
    slabs = cells(view, 0.8, seed + 1, 5, angle - 8)
    inside = depth(view, shape) + (blades.luck - 0.5) * 0.3 + 0.03
    rise = (inside / FLANK).clip(0, 1)
    flank = lit(view, rise * 0.75 + blades.edge * 2.3 + rough * 0.07) * 0.8 + rise * 0.2
    flank *= 0.5 + step(0, 0.035, blades.edge) * 0.5
    grikes = slabs.edge + (rough - 0.5) * 0.06
    top = 0.55 + slabs.luck * 0.14 + rough * 0.14 - step(0.02 + pixel / 2, 0, grikes) * 0.3
    top += relief(view, np.minimum(grikes, 0.08) * 0.5 + rough * 0.05).clip(-0.4, 0.4) * 0.4
    top += step(FLANK + 0.14, FLANK, inside) * 0.16
    rock = Canvas(view, ramp(flank + (top - flank) * step(0.92, 1, inside / FLANK), *palette))
    lichen = step(0.6, 0.72, noise(view, 1.1, seed + 2, 5)) * step(FLANK, FLANK + 0.4, inside)
    rock.mix(ramp(rough, "#4e5a44", "#9aa078"), lichen * 0.5)
    canvas.mix(rock.colours, step(-pixel, pixel, inside))


def _peak(
    shape: BaseGeometry, angle: float, size: float, palette: Palette, seed: int, canvas: Canvas
) -> None:
    view, pixel = canvas.view, 1 / canvas.view.ppi
    spurs, splinters = cells(view, size, seed, 2.3, angle), cells(view, size * 0.36, seed, 2)
    plain, rough = depth(view, shape, 12), noise(view, 0.35, seed, 4)
    inside = plain + (splinters.luck - 0.5) * min(0.24, size * 0.25) + 0.04
    bulk = np.tanh(plain / size) * size * 1.1 + plain * 0.2
    height = (
        bulk + spurs.edge * (1.7 + spurs.luck * 1.2) * step(0, 0.5, plain) + splinters.edge * 0.6
    )
    light = lit(view, height + rough * 0.07) ** 1.2 * 0.8 + spurs.edge / size * 0.35 + rough * 0.24
    light *= (0.45 + step(0, 0.07, spurs.edge) * 0.55) * (0.45 + step(0, 0.16, inside) * 0.55)
    canvas.mix("#060608", step(-0.07, -0.02, inside) * 0.7)
    canvas.mix(ramp(light, *palette), step(-pixel, pixel, inside))


def _heap(shape: Polygon, palette: Palette, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    inside = depth(view, shape) + (noise(view, 0.25, seed, 2) - 0.5) * 0.45 + 0.06
    canvas.mix("#08090c", step(-0.3, 0.05, inside) * 0.3)
    canvas.mix(
        loose_stones(view, 0.42, (palette[0], *palette[2:]), seed), step(-0.03, 0.03, inside)
    )


def _scree(shape: BaseGeometry, palette: Palette, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    ribs, lie = cells(view, 2.3, seed, 3.4, -45), noise(view, 2.2, seed + 2, 4)
    stones = Canvas(view, loose_stones(view, 0.5, palette, seed) * 1.15)
    stones.mix(ramp(noise(view, 0.08, seed, 2), *palette[1:3]), step(0.46, 0.62, lie) * 0.6)
    stones.colours *= 0.36 + lit(view, ribs.edge * 0.6 + lie * 0.5) * 0.85 + ribs.edge * 0.25
    gully = ribs.edge + (lie - 0.5) * 0.3 + (noise(view, 0.4, seed + 3, 2) - 0.5) * 0.14
    stones.colours *= 0.6 + step(0, 0.25, abs(gully)) * 0.4
    canvas.mix(stones.colours, step(-0.1, 0.05, depth(view, shape, 4) + (lie - 0.5) * 0.3))


def _path(shape: BaseGeometry, palette: Palette, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    kerb, rough = cells(view, 0.36, seed), noise(view, 0.7, seed, 5)
    inside = depth(view, shape) + (kerb.luck - 0.5) * 0.12
    dust = ramp(rough * 0.7 + step(0.2, 0.9, inside) * 0.35, "#3c3a3a", "#6a6866", "#8e8c88")
    path = Canvas(view, dust * (1 + relief(view, noise(view, 0.16, seed + 1, 2)) * 0.02))
    worn = cells(view, 0.8, seed + 2)
    split = step(0.035, 0, worn.edge + (rough - 0.5) * 0.2) * 0.3
    path.colours *= 0.9 + worn.luck * 0.2 - split + relief(view, rough) * 0.08
    path.colours *= 0.6 + step(0.14, 0.36, inside) * 0.4
    stones = lit(view, np.minimum(kerb.edge, 0.07) * 1.6) * 0.7 + kerb.luck * 0.25 + 0.1
    path.mix(ramp(stones * step(-0.02, 0.03, kerb.edge), *palette), step(0.2, 0.16, inside))
    canvas.mix("#060608", step(-0.55, 0, inside) * 0.6)
    canvas.mix(path.colours, step(-0.07, -0.02, inside))
