"""What guards a black fortress: horned towers, doors, a great gate and the stone Watchers."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import shapely
from pygame import Vector2
from shapely import Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.facets import Facet, faceted, frustum, spike
from game.ui.paint.fields import blur, grown, lot, noise, ramp, rgb, step
from game.ui.paint.kinds.crags import looming
from game.ui.paint.kinds.fortress import BLACK, IRON, along_edge, curtain_walls
from game.ui.paint.layout import arm, bar, disc, heart, inradius, inset, lengthwise, polygon, star
from game.ui.paint.masks import Outlines, depth
from game.ui.paint.site import Feature, Site
from game.ui.paint.stone import lit

IDOL = ("#0c100e", "#28322e", "#4c5c54", "#7c8e82", "#b4c4b4")
ARCH = ((0, -1), (0.55, -1), (0.85, -0.62), (1.1, 0), (0.85, 0.62), (0.55, 1), (0, 1))


def towers(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Three tiers with buttresses and red windows, and four horns round a beacon."""
    for feature in features:
        shape, at = feature.shape, (Layer.STANDING, feature.piece.height)
        middle, radius = heart(shape), inradius(shape)
        yield looming(shape, feature.piece.height, Layer.STANDING)
        yield faceted([*frustum(shape, middle, 0.86, Vector2(), 0.3)], BLACK, 0, *at)
        windows = []
        for share, turn in ((0.86, 0), (0.62, 22.5)):
            size = radius * share
            tier = [*frustum(star(middle, size, size, 4, turn), middle, 0.8, Vector2(), 0.36)]
            for angle in range(0, 360, 45):
                way, between = arm(size, angle + turn), arm(size, angle + turn + 22.5)
                tier += spike(middle + way * 0.76, way * 0.42, size * 0.2)
                windows.append(bar(middle + between * 0.79, middle + between * 0.9, size * 0.05))
            yield faceted(tier, BLACK, 0.4, *at)
        crown = star(middle, radius * 0.4, radius * 0.4, 4)
        horns = [*frustum(crown, middle, 0.72, Vector2(), 0.05)]
        for angle, curl in ((-150, 80), (-30, -80), (150, -80), (30, 80)):
            root, reach = middle + arm(radius * 0.3, angle), arm(radius * 0.72, angle + curl * 0.2)
            horns += spike(root, reach, radius * 0.27, curl)
        yield faceted(horns, IRON[1:], 0.55, *at)
        hidden = shapely.union_all([face.buffer(0.01) for face, _ in horns])
        yield _burning([shapely.union_all(windows) - hidden, disc(middle, radius * 0.15)])


def doors(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A pointed door, drawn leaning back on the wall that it opens, with light under it."""
    for feature in features:
        shape, seed, middle = feature.shape, feature.seed, heart(feature.shape)
        along = arm(1, lengthwise(shape))
        reach = max((Vector2(corner) - middle).dot(along) for corner in shape.exterior.coords)
        half = min(0.8, max(0.2, reach))
        back = max(along.rotate(90), along.rotate(-90), key=partial(_height_ahead, site, middle))
        frame, leaf = (
            polygon(middle + back * (a * size - 0.1) + along * b * size for a, b in ARCH)
            for size in (half + 0.12, half - 0.08)
        )
        at = Layer.SHADE, 1
        planks = [
            bar(foot - back, foot + back, 0.195) & leaf
            for foot in (middle + along * number * 0.21 for number in range(-4, 5))
        ]
        straps = [
            bar(level - along, level + along, 0.07) & leaf
            for level in (middle + back * half * share for share in (0.1, 0.5))
        ]
        yield Mark(Layer.SHADE, grown(shape.bounds, 1.3), partial(_spill, shape))
        yield blocks([shape, frame], Material("#5c5856", variety=0.03), 0.12, seed, *at)
        yield stain([leaf.buffer(0.04)], "#c84410", 1, *at)
        yield blocks(planks, Material("#6c5434", grain=(0.1, 0.1)), 0, seed, *at)
        yield stain(straps, "#26242a", 1, *at)


def great_gates(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Two leaves of ribbed iron, which lean back from the field and bear a red eye."""
    for feature in features:
        shape, at = feature.shape, (Layer.STANDING, feature.piece.height)
        middle, deep, along = heart(shape), inradius(shape), arm(1, lengthwise(shape))
        field = Vector2(site.board.centroid.coords[0]) - middle
        front = max(along.rotate(90), along.rotate(-90), key=field.dot)
        ribs: list[Facet] = []
        for spot, out in along_edge(inset(shape, 0.02), 1.15, shape):
            if out.dot(front) > 0.7:
                ribs += spike(spot - out * deep * 0.25, -out * deep * 1.7, deep * 0.17)
                ribs += spike(spot - out * deep * 0.25, out * (deep * 0.25 + 0.2), deep * 0.17)
        size = deep * 0.5
        lids = [disc(middle + front * size * hand * 1.5, size * 2.2) for hand in (1, -1)]
        eye = lids[0] & lids[1]
        pupil = polygon(
            middle + p * size for p in (front * 0.6, along / 6, -front * 0.6, -along / 6)
        )
        seam = bar(middle - front * deep, middle + front * deep, 0.07) - eye.buffer(0.2)
        paint = partial(_plates, shape, middle, along, feature.seed)
        yield looming(shape, feature.piece.height, Layer.STANDING)
        yield Mark(Layer.STANDING, grown(shape.bounds, 0.2), paint, at[1])
        yield faceted(ribs, IRON, 0.25, *at)
        yield blocks([eye.buffer(size * 0.22)], Material("#2a2426", variety=0), 0.2, 1, *at)
        iris = disc(middle, size * 0.55) - pupil
        yield _burning([eye - inset(eye, size * 0.07), iris, seam & shape])


def watched_walls(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """On each wall, where it comes nearest to another such, sits a three-headed vulture."""
    yield from curtain_walls(features, site)
    for feature in features:
        others = shapely.union_all([f.shape for f in features if f is not feature]) or site.board
        size = min(1.3, inradius(feature.shape) * 0.85)
        seat, _ = nearest_points(inset(feature.shape, size), others)
        at = Vector2(seat.x, seat.y)
        faced, _ = nearest_points(inset(others, size) or others, seat)
        gaze = Vector2(faced.x, faced.y) - at
        yield from _watcher(at, gaze.normalize() * size if gaze else arm(size, 90))


def _watcher(at: Vector2, gaze: Vector2) -> Iterator[Mark]:
    size, angle = gaze.length(), Vector2(1, 0).angle_to(gaze)
    throne = [
        *frustum(star(at, size * 1.15, size * 1.15, 4, angle + 22.5), at, 0.88, Vector2(), 0.1)
    ]
    feathers: list[Facet] = []
    for hand in (1, -1):
        for turn, length in ((178, 0.75), (160, 0.85), (142, 0.9), (124, 0.9)):
            shoulder = at + gaze.rotate(hand * (turn - 45)) * 0.3
            feathers += spike(shoulder, gaze.rotate(hand * turn) * length, size * 0.36, hand * 40)
    ways = [gaze.rotate(turn) for turn in (-58, 58, 0)]
    heads = [at + way * 0.62 for way in ways]
    body = [disc(at - gaze * 0.1, size * 0.4), *(bar(at, head, size * 0.19) for head in heads)]
    body += [disc(head, size * 0.22) for head in heads]
    beaks: list[Facet] = []
    eyes = []
    for head, way in zip(heads, ways, strict=True):
        beaks += spike(head + way * 0.17, way * 0.4, size * 0.22)
        eyes += [disc(head + way.rotate(side) * 0.14, size * 0.04) for side in (58, -58)]
    yield faceted(throne, BLACK, 0.3, Layer.SHADE, 1)
    yield faceted(feathers, IDOL, 0.15, Layer.SHADE, 1)
    carving = partial(_carving, shapely.union_all(body), size * 0.22)
    yield Mark(Layer.SHADE, grown((*at, *at), size * 1.2), carving, 1)
    yield faceted(beaks, IDOL[1:], 0.05, Layer.SHADE, 1)
    yield _burning(eyes)


def _carving(shape: BaseGeometry, girth: float, canvas: Canvas) -> None:
    view = canvas.view
    inside = depth(view, shape, 24)
    rounded = np.sqrt((inside * girth * 2).clip(0, None)) + noise(view, 0.14, 5, 2) * 0.04
    canvas.mix("#060608", step(-0.14, 0, inside) * 0.7)
    canvas.mix(ramp(lit(view, rounded * 0.8) * 0.7 + 0.25, *IDOL), step(-0.01, 0.02, inside))


def _burning(shapes: Sequence[BaseGeometry]) -> Mark:
    outlines = Outlines(shapes)

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        mask = outlines.mask(view)
        canvas.mix("#f0300c", (outlines.shadow(view, 0, 0.22) * 1.3).clip(0, 0.55))
        heat = blur(mask, view.ppi * 0.06) * 0.6 + noise(view, 0.25, 3, 2) * 0.45
        canvas.mix(ramp(heat, "#d0280c", "#ff6418", "#ffb848"), mask)

    return Mark(Layer.GLOW, grown(outlines.box, 0.7), paint)


def _height_ahead(site: Site, at: Vector2, way: Vector2) -> float:
    spot = shapely.Point(*at + way * 0.5)
    return max((f.piece.height for f in site.features if f.shape.contains(spot)), default=0)


def _spill(shape: Polygon, canvas: Canvas) -> None:
    canvas.colours *= 1 + step(-1.25, 0, depth(canvas.view, shape)) * rgb("#a03000") / 255


def _plates(shape: Polygon, middle: Vector2, along: Vector2, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    xs, ys = view.grid()
    xs, ys = xs - middle.x, ys - middle.y
    across, up = (xs * along.x + ys * along.y) / 1.15, (ys * along.x - xs * along.y) / 0.85
    x, y = 0.5 - abs(across % 1 - 0.5), 0.5 - abs(up % 1 - 0.5)
    rough, rivets = noise(view, 0.5, seed, 4), step(0.07, 0.02, np.hypot(x % 0.25 - 0.12, y - 0.16))
    height = np.minimum(np.minimum(x, y), 0.06) + rivets * 0.03 + rough * 0.05
    light = lit(view, height) * 0.55 + lot(np.floor(across), np.floor(up), seed) * 0.14 + 0.04
    iron = Canvas(view, ramp(light, *IRON))
    iron.mix("#5c2c18", step(0.52, 0.75, noise(view, 1.2, seed + 1, 5)) * 0.5)
    canvas.mix(iron.colours, step(-0.04, 0, depth(view, shape)))
