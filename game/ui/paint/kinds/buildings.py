"""Houses, sheds and haystacks. A building is seen from above, leaning back to show its front."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import shapely
from pygame import Vector2
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.emblems import stencil
from game.ui.paint.fields import grown, noise, rgb, step
from game.ui.paint.fronts import Front, oblong
from game.ui.paint.layout import arm, bar, disc, heart, inradius, inset, lengthwise, parts
from game.ui.paint.leaves import Plant, foliage
from game.ui.paint.masks import Outlines, depth
from game.ui.paint.roofs import Gable, Roof, boards, thatch, tiles
from game.ui.paint.site import Feature, Site

STRAW = ("#43321c", "#836636", "#b79658", "#dcc68c")
HAY = ("#6a5018", "#b8922f", "#e2c256", "#f8ea9c")
TILES = (("#62301f", "#a4553a", "#cf8a5e"), ("#4a4a52", "#787c88", "#a9adb4"))
PLANKS = ("#4a3422", "#80603e", "#b59468")
PLASTER = Material("#f0e2c0", grain=(0.3, 0.3), variety=0.03)
TARRED = Material("#6f4c30", grain=(0.5, 0.06), variety=0.03)
BRICK = Material("#b08468", variety=0.06)
BEAM = "#3b2716"
DOORS = ("#2f7a3c", "#2f7a3c", "#a8382a", "#2f6488")
STOREY = 1.3  # the most that a front takes of its building's outline
BAY = 1.55  # from one window to the next


def houses(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Thatch, with round doors and windows."""
    for feature in features:
        roof = Roof(feature.shape.buffer(0.06), thatch, STRAW, feature.seed)
        yield from _dwelling(feature, site, roof, rounded=True)


def townhouses(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Tiles or slates, over a timber frame."""
    for feature in features:
        colours = TILES[0] if Front(feature, site).sign else feature.dice().choice(TILES)
        roof = Roof(feature.shape, tiles, colours, feature.seed)
        yield from _dwelling(feature, site, roof, rounded=False)


def sheds(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    for feature in features:
        shape, front, at = feature.shape, Front(feature, site), _level(feature)
        tall = min(1.0, inradius(shape) * 0.6)
        arch = shapely.Point(0, tall * 0.35).buffer(tall * 0.55) | oblong(
            0, tall * 1.1, 0, tall * 0.35
        )
        yield blocks([shape], TARRED, feature.piece.height * 0.45, feature.seed, *at)
        yield stain([front.place(arch.buffer(0.05)) & shape], "#c9a877", 1, *at)
        yield stain([front.place(arch) & shape], "#140e0a", 1, *at)
        ridge = arm(1, lengthwise(shape)) if inradius(shape) > 1.2 else front.up
        yield from _roofed(
            feature, front, tall, Roof(shape, boards, PLANKS, feature.seed, (), ridge)
        )


def haystacks(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    for feature in features:
        shape, at = feature.shape, _level(feature)
        roof = Roof(shape.buffer(0.04), thatch, HAY, feature.seed)
        yield blocks([shape], Material(HAY[1]), feature.piece.height * 0.5, feature.seed, *at)
        yield Mark(at[0], grown(shape.bounds, 0.4), roof.paint, at[1])
        yield blocks([disc(heart(shape), 0.07)], TARRED, 0.3, feature.seed, *at)


def _level(feature: Feature) -> tuple[Layer, float]:
    return Layer.STANDING, feature.piece.height


def _dwelling(feature: Feature, site: Site, roof: Roof, rounded: bool) -> Iterator[Mark]:
    shape, front, at, dice = feature.shape, Front(feature, site), _level(feature), feature.dice()
    tall = min(STOREY, inradius(shape) * 0.5)
    bays = [n * BAY * tall / STOREY for n in range(-12, 13) if n]
    bays = [along for along in bays if front.is_square_on(along)]
    posts = [along + side * BAY * tall / STOREY / 2 for along in bays for side in (-1, 1)]
    hung = min(bays, key=lambda along: abs(along - 0.1), default=None) if front.sign else None
    bays = [along for along in bays if along != hung]

    def drawn(*drawings: BaseGeometry) -> list[BaseGeometry]:
        return [front.place(drawing) & shape for drawing in drawings]

    def opening(along: float, width: float, middle: float) -> Polygon:
        if rounded:
            return disc(Vector2(along, middle * tall), width * tall / 2)
        return oblong(
            along, width * tall * 1.15, (middle - width / 2) * tall, (middle + width / 2) * tall
        )

    windows, door = [opening(along, 0.4, 0.48) for along in bays], opening(0, 0.74, 0.4)
    bars = [
        oblong(along, 0.04, 0, tall) | oblong(along, 1, tall * 0.465, tall * 0.495)
        for along in bays
    ]
    panes = drawn(*(window - cross for window, cross in zip(windows, bars, strict=True)))
    frame = [oblong(along, 0.1, 0, tall * 1.2) for along in posts]
    if not rounded:
        frame += [
            bar(Vector2(along, tall * 0.6), Vector2(along + side * tall * 0.3, tall), 0.07)
            for along in posts
            for side in (-1, 1)
        ]
        frame.append(shapely.box(front.left, tall * 0.13, front.right, tall * 0.2))
    footing = shapely.box(front.left, 0, front.right, tall * 0.13)
    seams = [oblong(n * tall * 0.14, 0.02, 0, tall) & door for n in range(-2, 3)]
    yield blocks([shape], PLASTER, feature.piece.height * 0.32, feature.seed, *at)
    yield Mark(at[0], grown(shape.bounds, 0.1), partial(_weathering, shape, feature.seed), at[1])
    yield stain(drawn(footing), "#77705f", 1, *at)
    yield stain(drawn(*frame, *(hole.buffer(0.065) for hole in [door, *windows])), BEAM, 1, *at)
    yield stain(panes, "#7fa9bd", 1, *at)
    yield stain(drawn(door), dice.choice(DOORS) if rounded else "#5f4026", 1, *at)
    yield stain(drawn(*seams), BEAM, 0.5, *at)
    yield stain(drawn(disc(Vector2(0, tall * 0.4), 0.05)), "#ffd966", 1, *at)
    if rounded:
        yield from _creepers(feature, front, tall, posts)
    yield from _roofed(feature, front, tall, replace(roof, gables=_gables(front, tall, shape)))
    yield from _chimneys(feature, front, tall)
    if site.look.is_dark:
        spill = [front.point(along, -0.3) for along in (0, *bays)]
        box = grown(shapely.multipoints([tuple(point) for point in spill]).bounds, 2.6)
        yield Mark(Layer.GLOW, box, partial(_lamplight, spill, Outlines([front.behind(tall)])))
        yield stain(panes, "#ffd873", 1, Layer.GLOW, 1)
    if front.sign and hung is not None:
        yield from _sign(front.point(hung, 0.62), front.sign, feature.seed)


def _weathering(shape: Polygon, seed: int, canvas: Canvas) -> None:
    damp = step(0.35, 0.75, noise(canvas.view, 0.6, seed, 4))
    canvas.mix("#8f7648", Outlines([shape]).mask(canvas.view) * (0.12 + damp * 0.35))


def _creepers(
    feature: Feature, front: Front, tall: float, posts: Sequence[float]
) -> Iterator[Mark]:
    """Shrubs along the foot of a cottage wall, which climb some of its posts."""
    dice = feature.dice()
    plants = [
        Plant(front.point(along + dice.uniform(-0.2, 0.2), up * tall), tall * size, "hawthorn", n)
        for along in posts
        for n, (up, size) in enumerate(((0.1, 0.19), (0.15, 0.16), (0.42, 0.13), (0.66, 0.11)))
        if abs(along) > tall * 0.7 and n < 2 + (along * 7 + feature.seed) % 3
    ]
    yield replace(foliage(plants, Layer.STANDING), height=feature.piece.height)


def _gables(front: Front, tall: float, shape: Polygon) -> list[Gable]:
    """One over the door of a house that is large enough, and on a long one, two more."""
    if inradius(shape) < 1.9 or not (front.is_square_on(-1.8) and front.is_square_on(1.8)):
        return []
    wide = min(4.2, (inradius(shape) - tall / 2) * 1.4)
    wings = [along for along in (-3.7, 3.7) if front.is_square_on(along * 1.2)]
    return [
        Gable(front.point(along, tall), front.up, wide * (0.66 if along else 1))
        for along in (0, *wings)
    ]


def _roofed(feature: Feature, front: Front, tall: float, roof: Roof) -> Iterator[Mark]:
    """The roof, over all but the front, and the shadow of its eaves."""
    layer, height = _level(feature)
    for part in parts(front.behind(tall)):
        if roof.covering is thatch:
            part = max(parts(part.buffer(-0.3).buffer(0.4)), key=shapely.area, default=part)
        eaves = [part.buffer(0.08) & feature.shape, part.buffer(0.17) & feature.shape]
        for shadow in eaves:
            yield stain([shadow], "#17100c", 0.25, layer, height)
        yield Mark(layer, grown(part.bounds, 0.3), replace(roof, shape=part).paint, height)


def _chimneys(feature: Feature, front: Front, tall: float) -> Iterator[Mark]:
    room, at = inset(front.behind(tall), 0.7), _level(feature)
    for part in parts(room):
        way, span = arm(1, lengthwise(part)), part.area / max(inradius(part), 0.1) / 2
        for side in (1, -1) if feature.shape.area > 50 else (1,):
            middle = heart(part) + way * side * span * 0.36 + front.up * inradius(part) * 0.45
            if shapely.contains_xy(part, *middle):
                stack = bar(middle - way * 0.42, middle + way * 0.42, 0.55)
                pots = [middle + way * by for by in (-0.19, 0.19)]
                yield blocks([stack], BRICK, 0.7, feature.seed, *at)
                yield blocks([disc(p, 0.15) for p in pots], Material("#c9683c"), 0.1, 1, *at)
                yield stain([disc(p, 0.09) for p in pots], "#140e0a", 1, *at)
                box = middle.x - 0.8, middle.y - 2.2, middle.x + 2, middle.y + 0.4
                yield Mark(at[0], box, partial(_smoke, middle, feature), at[1] + 0.01)


def _smoke(chimney: Vector2, house: Feature, canvas: Canvas) -> None:
    """It thins away before it leaves the roof."""
    xs, ys = canvas.view.grid()
    risen, curl = chimney.y - ys, noise(canvas.view, 0.45, house.seed, 3)
    aside = abs(xs - chimney.x - risen * 0.5 - (curl - 0.5) * risen * 0.7)
    plume = step(1, 0, aside / (0.16 + abs(risen) * 0.3)) * step(-0.1, 0.15, risen)
    plume *= step(0, 0.5, depth(canvas.view, house.shape))
    canvas.mix("#e9e9ec", plume * step(2, 0.2, risen) * curl * 1.1)


def _lamplight(places: Sequence[Vector2], roof: Outlines, canvas: Canvas) -> None:
    """What falls from the door and the windows on the wall and on the ground outside."""
    (xs, ys), light = canvas.view.grid(), np.zeros(canvas.view.size, np.float32)
    for at in places:
        light += step(2.5, 0, np.hypot(xs - at.x, ys - at.y)) ** 2
    light = light.clip(0, 1.2) * (1 - 0.85 * roof.mask(canvas.view))
    canvas.colours *= 1 + light * rgb("#d86800") / 255


def _sign(at: Vector2, icon: str, seed: int) -> Iterator[Mark]:
    """An inn's sign is lit, so that it can be read at night."""
    board = bar(at - arm(0.58, 0), at + arm(0.58, 0), 1.16)

    def emblem(canvas: Canvas) -> None:
        canvas.mix("#fff6dc", stencil(canvas.view, icon, [at], 0.9))

    yield blocks([board], Material("#d9a848", grain=(0.3, 0.3)), 0.2, seed, Layer.GLOW, 2)
    yield stain([inset(board, 0.07)], "#1d4a30", 1, Layer.GLOW, 2)
    yield Mark(Layer.GLOW, board.bounds, emblem, 2)
