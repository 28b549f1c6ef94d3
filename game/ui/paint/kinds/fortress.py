"""The walls and floors of a black fortress. The higher a floor is, the paler it is."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

import numpy as np
import shapely
from pygame import Vector2
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.table.terrain import SHEER, Going
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.facets import Facet, faceted, frustum, spike
from game.ui.paint.fields import grown, lot, noise, ramp, relief, step
from game.ui.paint.kinds.crags import looming
from game.ui.paint.layout import arm, bar, heart, inradius, inset, lengthwise, parts
from game.ui.paint.masks import depth
from game.ui.paint.site import Feature, Site
from game.ui.paint.stone import Palette, lit, paving

BLACK = ("#08080b", "#1a1a20", "#34343c", "#5e5e68", "#9a98a0")
IRON = ("#0a0808", "#241e1e", "#4a403e", "#857672", "#c4b4ac")
YARD = ("#2e2e32", "#3e3e40", "#4e4c4c")
LEVELS = (("#4c4e52", "#5c5e62", "#707072"), ("#76746c", "#8c887c", "#a09a8c"))
STOREY = 4.5  # a rampart that is higher than this has the palest floor
FACE = 0.34
TREAD = 0.42


def courtyards(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    for feature in features:
        paint = partial(_yard, site.running_off(feature.shape), feature.seed)
        yield Mark(Layer.ROAD, grown(feature.shape.bounds, 0.6), paint, 0.1)


def curtain_walls(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Battlements along both sides, and a steep, spiked ridge where a wall-walk would be."""
    for feature in features:
        shape, height = site.running_off(feature.shape), feature.piece.height
        girth = inradius(feature.shape)
        if shape.area > feature.shape.area * 1.6:  # it lies along the edge, and so has two sides
            shape = feature.shape
        size = min(0.5, girth * 0.42)
        teeth = _merlons(shape, size, site.board)
        for at, out in along_edge(inset(shape, girth * 0.74), size * 2.6, site.board):
            teeth += spike(at - out * girth * 0.2, out * girth * 0.55, size * 0.75)
        paint = partial(_masonry, shape, girth, feature.seed)
        yield looming(feature.shape, height, Layer.STANDING)
        yield Mark(Layer.STANDING, grown(feature.shape.bounds, 0.2), paint, height)
        yield faceted(teeth, BLACK, 0.2, Layer.STANDING, height)


def ramparts(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Battlements, broken where stairs arrive. One that is `sheer` has a fringe of spikes."""
    stairs = [f.shape for f in site.features if f.piece.going is Going.STAIRS]
    for feature in features:
        shape, height = site.running_off(feature.shape), feature.piece.height
        landings = shapely.union_all([flight for flight in stairs if flight.dwithin(shape, 0.02)])
        ways_in = landings.buffer(FACE + 0.05, join_style="mitre")
        room = site.board - ways_in
        teeth: list[Facet] = []
        if SHEER in feature.piece.tags:
            for at, out in along_edge(shape, 0.36, room):
                teeth += spike(at - out * 0.05, out * 0.3, 0.17)
        teeth += _merlons(shape, FACE * 1.1, room)
        paint = partial(_rampart, shape, ways_in, LEVELS[height > STOREY], feature.seed)
        yield looming(feature.shape, height, Layer.PLATFORM)
        yield looming(feature.shape, height + 2, Layer.ROAD)
        yield Mark(Layer.PLATFORM, grown(feature.shape.bounds, 0.2), paint, height)
        yield faceted(teeth, BLACK, 0.16, Layer.PLATFORM, height)


def parapets(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    for feature in features:
        wall, height = inset(feature.shape, -0.06), feature.piece.height
        paint = partial(_masonry, wall, inradius(feature.shape) + 0.06, feature.seed)
        yield looming(feature.shape, 1.5, Layer.STANDING)
        yield Mark(Layer.STANDING, grown(feature.shape.bounds, 0.3), paint, max(height, 1.5))
        yield faceted(_merlons(wall, 0.27, site.board), BLACK, 0.1, Layer.STANDING, max(height, 2))


def flights(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Steps that climb to a higher flight if they touch one, and otherwise to a surface."""
    tops = [f for f in site.features if f.piece.going in (Going.STAIRS, Going.SURFACE)]
    for feature in features:
        shape, height = feature.shape, feature.piece.height
        higher = [f for f in tops if f.piece.height > height and f.shape.dwithin(shape, 0.02)]
        up = arm(1, lengthwise(shape))
        if higher:
            goal = min(higher, key=lambda top: top.piece.height).shape
            ahead = heart(max(parts(goal & shape.buffer(0.3)) or [goal], key=shapely.area))
            up = max(
                (up.rotate(turn) for turn in (0, 90, 180, 270)), key=(ahead - heart(shape)).dot
            )
        paint = partial(_steps, shape, up, height, feature.seed)
        yield Mark(Layer.PLATFORM, grown(shape.bounds, 0.2), paint, STOREY - 1)


def along_edge(
    shape: BaseGeometry, gap: float, within: BaseGeometry
) -> Iterator[tuple[Vector2, Vector2]]:
    """Evenly spaced places on each side of a shape, with the way out from each."""
    for ring in shapely.get_rings(shapely.orient_polygons(parts(shape))):
        for a, b in pairwise(map(Vector2, shapely.get_coordinates(ring).tolist())):
            count = round(a.distance_to(b) / gap)
            for number in range(count):
                at = a.lerp(b, (number + 0.5) / count)
                if shapely.contains_xy(within, at.x, at.y):
                    yield at, (b - a).normalize().rotate(-90)


def _merlons(shape: BaseGeometry, size: float, within: BaseGeometry) -> list[Facet]:
    merlons: list[Facet] = []
    for at, out in along_edge(shape, max(size * 2.1, 0.3), within):
        foot = bar(at, at - out * size, size * 1.3)
        merlons += frustum(foot, at - out * size / 2, 0.55, Vector2(), 0.62)
    return merlons


def _yard(shape: BaseGeometry, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    flags, dirt = paving(view, (0.8, 0.55), YARD, seed), noise(view, 2.2, seed + 8, 5)
    laid = step(0, 0.05, depth(view, shape, 4) - flags.luck * 0.4 + 0.25)
    canvas.mix(flags.colours, laid * (1 - step(0.55, 0.75, dirt) * 0.75))


def _masonry(shape: BaseGeometry, girth: float, seed: int, canvas: Canvas) -> None:
    """Courses of black stone that step up to a ridge."""
    view, pixel = canvas.view, 1 / canvas.view.ppi
    (xs, ys), inside, rough = view.grid(), depth(view, shape), noise(view, 0.4, seed, 4)
    course = np.floor(inside / 0.3)
    stones = (xs + ys) / 0.8 + lot(course, course * 0, seed)
    joints = np.maximum(step(0.2, 0, inside / 0.3 - course), step(0.08, 0, stones % 1))
    light = lit(view, np.minimum(inside, girth) * 0.75 + rough * 0.06) * 0.42 + 0.1
    light += lot(np.floor(stones), course, seed) * 0.12 + step(girth * 0.9, girth, inside) * 0.12
    light *= 1 - joints * 0.5 * min(1, view.ppi / 30)
    canvas.mix(ramp(light, *BLACK), step(-pixel, pixel, inside + 0.02))


def _rampart(
    shape: BaseGeometry, ways_in: BaseGeometry, palette: Palette, seed: int, canvas: Canvas
) -> None:
    view, pixel = canvas.view, 1 / canvas.view.ppi
    inside = depth(view, shape)
    floor = Canvas(view, paving(view, (1.0, 0.75), palette, seed).colours)
    walled = step(pixel, -pixel, depth(view, ways_in)) if ways_in else np.float32(1)
    floor.colours *= 1 - step(FACE + 0.35, FACE, inside) * walled * 0.3
    coping = ramp(noise(view, 0.3, seed, 3) * 0.25 + step(0, FACE, inside) * 0.2, *BLACK)
    floor.mix(coping, step(FACE + pixel, FACE - pixel, inside) * walled)
    canvas.mix(floor.colours, step(-pixel, pixel, inside))


def _steps(shape: Polygon, up: Vector2, height: float, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    (xs, ys), rough = view.grid(), noise(view, 0.4, seed, 4)
    reach = [Vector2(corner).dot(up) for corner in shape.exterior.coords]
    along = (xs * up.x + ys * up.y - min(reach)) / TREAD
    climbed = np.floor(along) * TREAD / (max(reach) - min(reach))
    light = height * 0.2 + climbed * (0.45 if height < 2 else 0.12) + rough * 0.24
    stone = ramp(light, YARD[2], LEVELS[0][2], LEVELS[1][1])
    stone *= 1.4 - step(0, 0.25, along % 1) * 0.35 - step(0.45, 0.95, along % 1) * 0.8
    stone *= 1 + relief(view, rough) * 0.04
    canvas.mix(stone, step(-0.06, -0.02, depth(view, shape)))
