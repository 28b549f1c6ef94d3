"""What Gondor left on Amon Hen: the Seeing Seat, and the statues of its kings."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from pygame import Vector2
from shapely import Polygon

from game.table.terrain import Going
from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import Field, blur, grown, noise, ramp, relief, step
from game.ui.paint.kinds.platforms import ledges
from game.ui.paint.layout import (
    arm,
    bar,
    chipped,
    disc,
    divide,
    heart,
    inradius,
    inset,
    lengthwise,
    pebble,
    polygon,
    scatter,
    spaced,
    star,
)
from game.ui.paint.masks import Outlines, depth
from game.ui.paint.site import Feature, Site

WHITE = Material("#f4efe0", moss=0.15, variety=0.03)
DAIS = Material("#77786f", moss=0.3, variety=0.03)
EAGLE = (  # one half, forwards and sideways from its middle
    *((0.62, 0), (0.42, 0.11), (0.24, 0.1), (0.42, 0.45), (0.34, 1), (0.16, 0.8), (0.1, 0.9)),
    *(
        (0, 0.66),
        (-0.08, 0.72),
        (-0.1, 0.46),
        (-0.2, 0.48),
        (-0.16, 0.14),
        (-0.58, 0.24),
        (-0.66, 0),
    ),
)


def seats(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A high floor, with an eagle at each corner and a chair that faces the steps."""
    yield from ledges(features, site)
    for feature in features:
        shape, seed, at = feature.shape, feature.seed, (Layer.PLATFORM, feature.piece.height)
        size, middle = inradius(shape), heart(shape)
        front = arm(1, lengthwise(shape))
        for flight in site.features:
            if flight.piece.going is Going.STAIRS and flight.shape.dwithin(shape, 0.1):
                front *= 1 if front.dot(heart(flight.shape) - middle) > 0 else -1
        front *= size
        side, chair = front.rotate(90), middle - front * 0.1
        compass = star(middle, size * 0.66, size * 0.4, 8, lengthwise(shape))
        arms = [
            bar(chair + side * hand - front * 0.2, chair + side * hand + front * 0.26, size * 0.1)
            for hand in (0.22, -0.22)
        ]
        back = bar(
            chair - front * 0.24 - side * 0.3, chair - front * 0.24 + side * 0.3, size * 0.14
        )
        cushion = bar(chair - front * 0.2, chair + front * 0.2, size * 0.4)
        corners = inset(shape, size * 0.3).simplify(0.3)
        eagles = [
            _eagle(Vector2(corner), Vector2(corner) - middle, size * 0.34) & shape
            for part in ([corners] if isinstance(corners, Polygon) else [])
            for corner in part.exterior.coords[:-1]
        ]
        yield blocks([disc(middle, size * 0.72) & shape], DAIS, 0.06, seed, *at)
        yield stain([compass & shape], "#d8c48c", 0.6, *at)
        yield blocks([cushion], WHITE._replace(colour="#c4c0b2"), 0.2, seed, *at)
        yield blocks([*arms, back], WHITE, 0.3, seed, *at)
        yield blocks(eagles, Material("#5f7a6e", variety=0.03), 0.16, seed, *at)


def statues(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A king lies face up on a bed of his own wreckage. In a round shape there is only his head."""
    for feature in features:
        shape, at = feature.shape, (Layer.STANDING, feature.piece.height)
        dice = feature.dice()
        wreckage = chipped(divide(shape, spaced(scatter(shape, 0.4, dice), 0.4)), dice)
        yield blocks([inset(shape, 0.15)], Material("#30342a"), 0.8, feature.seed, *at)
        lumps = [pebble(heart(lump), lump.area**0.5 * 0.66, dice) for lump in wreckage]
        yield blocks(lumps, DAIS._replace(moss=0.9, variety=0.2), 0.1, feature.seed, *at)
        yield Mark(at[0], grown(shape.bounds, 0.1), partial(_king, shape, feature.seed), at[1])


def _eagle(at: Vector2, way: Vector2, size: float) -> Polygon:
    way = arm(size, Vector2(1, 0).angle_to(way))
    outline = [*EAGLE, *((ahead, -out) for ahead, out in EAGLE[-2:0:-1])]
    return polygon(at + way * ahead + way.rotate(90) * out for ahead, out in outline)


def _king(shape: Polygon, seed: int, canvas: Canvas) -> None:
    view, size, middle = canvas.view, max(inradius(shape), 0.05), heart(shape)
    is_whole = shape.area > size**2 * 6
    way = arm(1, lengthwise(shape) if is_whole else -110 + seed % 45)
    way *= -1 if way.y > 0 else 1
    xs, ys = view.grid()
    xs, ys = (xs - middle.x) / size, (ys - middle.y) / size
    up, across = xs * way.x + ys * way.y, abs(xs * way.y - ys * way.x)
    if is_whole:
        half = shape.area / size**2 / 4
        head = _head((up - half + 0.62) / 0.62, across / 0.62) * 0.62
        height = np.maximum(head, _body(up, across, half))
    else:
        height = _head(up, across)
    rough = noise(view, 0.3, seed, 4)
    solid = step(0.02, 0.08, height) * step(-0.03, 0.03, depth(view, shape, 16))
    height = height * size
    hollows = (blur(height, view.ppi * 0.09) - height).clip(0, 0.1) * 7
    slope = np.tanh(relief(view, height + rough * 0.07) * 0.7)
    stone = ramp(
        0.5 + slope * 0.42 - hollows + (rough - 0.5) * 0.2, "#23272a", "#a2a292", "#f6f0dc"
    )
    carved = Canvas(view, stone)
    moss = noise(view, 0.9, seed + 1, 5) + hollows * 0.4 + 0.03
    carved.mix(ramp(rough, "#2c3f20", "#7c9048"), step(0.58, 0.7, moss) * 0.7)
    canvas.mix("#0c100c", blur(solid, view.ppi * 0.07) * Outlines([shape]).mask(view) * 0.8)
    canvas.mix(carved.colours, solid)


def _dome(up: Field, across: Field, long: float, wide: float) -> Field:
    return np.asarray(np.sqrt((1 - (up / long) ** 2 - (across / wide) ** 2).clip(0, None)))


def _lump(up: Field, across: Field, long: float, wide: float) -> Field:
    return np.asarray(np.exp(-((up / long) ** 2) - (across / wide) ** 2))


def _head(up: Field, across: Field) -> Field:
    """The height of a crowned and bearded face, from -1 at the chin to 1 at the crown's points."""
    face = _dome(up + 0.05, across, 0.85, 0.6) * 0.5
    face += _lump(up - 0.24, across - 0.24, 0.06, 0.22) * 0.08  # brows
    face -= _lump(up - 0.1, across - 0.25, 0.1, 0.16) * 0.16
    face += _dome(up - 0.09, across - 0.25, 0.05, 0.115) * 0.07  # eyes
    nose = step(0.25, -0.2, up) * step(-0.27, -0.2, up)
    face += nose * np.exp(-((across / (0.05 + nose * 0.06)) ** 2)) * 0.22
    face += _lump(up + 0.33 + across * 0.5, across - 0.12, 0.05, 0.18) * 0.1  # moustache
    face -= _lump(up + 0.45, across, 0.03, 0.15) * 0.1
    beard = _dome(up + 0.5, across, 0.5, 0.5) * (0.45 + np.sin(across * 42) * 0.014)
    hair = _dome(up + 0.05, across, 0.8, 0.82) * (0.27 + np.sin(across * 38 + up * 4) * 0.02)
    points = 0.92 - across**2 * 0.35 - abs((across / 0.3 + 0.5) % 1 - 0.5) * 0.5
    crown = step(0.36, 0.4, up) * step(0.02, -0.02, up - points) * _dome(up * 0, across, 1, 0.72)
    crown *= 0.56 + step(0.55, 0.52, up) * 0.05
    return np.asarray(np.maximum.reduce([face, beard * step(-0.45, -0.55, up), hair, crown]))


def _body(up: Field, across: Field, half: float) -> Field:
    """A robe broken across the knees, and two hands on the hilt of a sword."""
    neck = half - 1.1
    width = 0.72 + step(neck - 1.6, neck - 0.4, up) * 0.2
    ends = step(neck + 0.1, neck - 0.3, up) * step(-half, -half + 0.15, up)
    robe = _dome(up * 0, across / width, 1, 1) * ends * (0.4 + np.sin(across * 24 + up) * 0.022)
    arms = _dome(up - neck + 1.0 - across * 0.5, across - 0.4, 0.2, 0.5) * 0.16
    blade = (0.2 - across * 0.7) * step(0.13, 0.1, across) * step(neck - 0.55, neck - 0.6, up)
    guard = _dome(up - neck + 1.35, across, 0.08, 0.42) * 0.2
    whole = (
        robe + np.maximum.reduce([arms, blade * step(-half + 0.2, -half + 0.6, up), guard]) * ends
    )
    return np.asarray(whole * step(0.02, 0.07, abs(up + half * 0.4 + np.sin(across * 7) * 0.07)))
