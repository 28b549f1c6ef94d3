"""Lake-town itself: its boardwalks, its houses, and what lies about on its quays."""

from collections.abc import Iterator, Sequence

import shapely
from pygame import Vector2
from shapely import Polygon

from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Layer, Mark
from game.ui.paint.fields import grown
from game.ui.paint.kinds.lake import snow
from game.ui.paint.kinds.timber import timber
from game.ui.paint.kinds.woodwork import END_GRAIN, IRON
from game.ui.paint.layout import (
    arm,
    disc,
    heart,
    inradius,
    inset,
    lengthwise,
    polygon,
    round_edge,
    rows,
    spaced,
    star,
)
from game.ui.paint.roofs import Gable, Roof, boards, tiles
from game.ui.paint.site import Feature, Site

DECKS = ("#9c8668", "#8f7c62", "#a38a66")
SHINGLES = (
    ("#3d2c22", "#74543a", "#ab8560"),
    ("#2a3a38", "#4f6e66", "#8ba79a"),
    ("#48241c", "#86452f", "#bb7a56"),
)
WICKER = Material("#c9a25e", grain=(0.05, 0.05))
ROPE = "#d8c49a"


def boardwalks(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Wet planks across each street, and the heads of piles all round the edge."""
    whole = shapely.union_all([feature.shape for feature in features])
    seed, dice = features[0].seed, features[0].dice()
    yield blocks([whole], timber("#241a12", 0), 0.4, seed, Layer.PLATFORM)
    for feature in features:
        angle, own = lengthwise(feature.shape) + 90, feature.dice()
        planks = [inset(plank, 0.018) for plank in rows(feature.shape, angle, 0.32, 3.2, own)]
        yield blocks(planks, timber(own.choice(DECKS), angle), 0.02, feature.seed, Layer.PLATFORM)
    brink = (whole - inset(site.running_off(whole), 0.14)) & site.board
    yield blocks([brink], timber("#5e4630", 0), 0.05, seed, Layer.PLATFORM)
    yield snow(whole, seed, 0.66, Layer.PLATFORM)
    rim = round_edge(inset(site.running_off(whole), 0.06), 1.9, dice, 0.05)
    piles = [disc(at, 0.17) for at in spaced(rim, 1.0) if shapely.contains_xy(site.board, *at)]
    yield blocks(piles, Material("#7c5e3e", grain=END_GRAIN), 0.3, seed, Layer.PLATFORM, 0.1)


def stilt_houses(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Steep shingles under snow, with a gable over each door."""
    doors = [each.shape for each in site.features if each.piece.kind == "house-door"]
    for feature in features:
        shape, seed, dice = feature.shape, feature.seed, feature.dice()
        at, middle = (Layer.STANDING, feature.piece.height), heart(shape)
        sills = [_sill(shape, door) for door in doors if door.dwithin(shape, 0.1)]
        width = min(2.2, inradius(shape) * 1.1)
        gables = [Gable(sill, inwards, width) for sill, inwards in sills]
        ridge = arm(1, lengthwise(shape))
        roof = Roof(shape, tiles, dice.choice(SHINGLES), seed, gables, ridge)
        stack = middle + ridge * inradius(shape) * 0.55 + ridge.rotate(90) * 0.5
        flue = star(stack, 0.42, 0.42, 2, 45) & shape
        yield blocks([shape], timber("#2e2016", 0), feature.piece.height * 0.3, seed, *at)
        yield Mark(at[0], grown(shape.bounds, 0.3), roof.paint, at[1])
        yield snow(inset(shape, 0.12), seed, 0.56, *at)
        yield blocks([shape - inset(shape, 0.1)], timber("#4c3624", 0), 0.03, seed, *at)
        yield blocks([flue], Material("#8d8880"), 0.6, seed, *at)
        yield stain([inset(flue, 0.12)], "#140e0a", 1, *at)


def doors(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A step that stands out from any roof or deck. At night, light falls across it."""
    for feature in features:
        shape, angle = feature.shape, lengthwise(feature.shape)
        at = (Layer.GLOW, 0.5) if site.look.is_dark else (Layer.STANDING, 99.0)
        planks = [inset(each, 0.015) for each in rows(shape, angle + 90, 0.24, 99, feature.dice())]
        yield blocks([inset(shape, -0.06)], timber("#2a1a0e", angle), 0.06, feature.seed, *at)
        yield blocks(planks, timber("#d99a48", angle + 90), 0.01, feature.seed, *at)
        yield stain([disc(heart(shape) + arm(0.22, angle), 0.05)], IRON, 1, *at)


def outhouses(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """With a crescent cut in the roof."""
    for feature in features:
        shape, at = feature.shape, (Layer.STANDING, feature.piece.height)
        roof = Roof(shape, boards, SHINGLES[0], feature.seed, (), Vector2(0, 1))
        middle, size = heart(shape), inradius(shape) * 0.42
        moon = disc(middle, size) - disc(middle + Vector2(0.55, -0.2) * size, size * 0.85)
        yield blocks([shape], timber("#2e2016", 0), 0.7, feature.seed, *at)
        yield Mark(at[0], grown(shape.bounds, 0.3), roof.paint, at[1])
        yield stain([moon], "#f4e2a8", 0.95, *at)


def fish_baskets(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    for feature in features:
        shape, seed, dice = feature.shape, feature.seed, feature.dice()
        middle, radius = heart(shape), inradius(shape)
        yield blocks([shape], WICKER, 0.25, seed, Layer.LOW)
        yield stain([inset(shape, radius * 0.2)], "#2c2418", 1, Layer.LOW)
        for turn in range(0, 360, 52):
            fish = _fish(middle + arm(radius * 0.3, turn), arm(radius * 0.62, dice.uniform(0, 360)))
            yield blocks(
                [fish], Material("#d4e6ee", grain=(0.3, 0.3)), 0.03, seed + turn, Layer.LOW
            )


def lantern_posts(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """The flame is one of the site's lamps."""
    posts = [feature.shape.buffer(0.08) for feature in features]
    panes = [star(heart(feature.shape), 0.13, 0.13, 2) for feature in features]
    yield blocks(posts, Material(IRON, grain=END_GRAIN), 0.7, features[0].seed, Layer.STANDING)
    yield stain(panes, "#e8d9a8", 0.9, Layer.STANDING)


def barrel_stands(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """The ring that a barrel leaves. The barrel itself is a counter."""
    rings = [feature.shape - inset(feature.shape, 0.06) for feature in features]
    yield stain([feature.shape for feature in features], "#1c140c", 0.2, Layer.LOW)
    yield stain(rings, "#1c140c", 0.4, Layer.LOW)


def moorings(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A coil of rope on a stand. The fender itself is a counter."""
    yield from barrel_stands(features, site)
    for feature in features:
        middle, radius = heart(feature.shape), inradius(feature.shape)
        coil = [middle + arm(radius * (0.2 + n / 100), n * 15) for n in range(76)]
        rope = shapely.LineString([tuple(point) for point in coil]).buffer(0.035, quad_segs=2)
        yield blocks([rope], Material(ROPE, grain=(0.04, 0.04)), 0.04, feature.seed, Layer.LOW)


def _sill(house: Polygon, door: Polygon) -> tuple[Vector2, Vector2]:
    """Where a door meets the wall, and the way in."""
    sill = Vector2(shapely.shortest_line(house.exterior, door.centroid).coords[0])
    inwards = arm(1, lengthwise(door) + 90)
    return sill, inwards if inwards.dot(heart(house) - sill) > 0 else -inwards


def _fish(middle: Vector2, half: Vector2) -> Polygon:
    side = half.rotate(90)
    outline = ((1, 0), (0.5, 0.24), (-0.1, 0.24), (-0.65, 0.06), (-1, 0.28))
    top = [middle + half * along + side * out for along, out in outline]
    return polygon([*top, *(middle + half * along - side * out for along, out in outline[:0:-1])])
