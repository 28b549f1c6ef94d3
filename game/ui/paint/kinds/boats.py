"""The grey boats of Lórien."""

from collections.abc import Iterator, Sequence

from pygame import Vector2
from shapely import Polygon

from game.ui.paint.blocks import blocks, stain
from game.ui.paint.canvas import Layer, Mark
from game.ui.paint.kinds.timber import timber
from game.ui.paint.layout import arm, bar, disc, heart, inset, lengthwise, polygon, rows
from game.ui.paint.site import Feature, Site

BEAM = 1.0


def boats(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """As many as fit side by side, each with its thwarts, a pack and a leaf-shaped paddle."""
    for feature in features:
        shape, seed, angle = feature.shape, feature.seed, lengthwise(feature.shape)
        yield stain([shape.buffer(-0.3).buffer(0.3)], "#0a2028", 0.22, Layer.PLATFORM)
        for berth in rows(shape, angle, BEAM, 1000, feature.dice()):
            middle, along = heart(berth), arm(1, angle)
            along *= min(
                abs(max((Vector2(p) - middle).dot(along) for p in berth.exterior.coords)), 3
            )
            side = arm(min(BEAM, berth.area / max(along.length() * 2, 0.01)) * 0.47, angle + 90)
            hull = _leaf(middle, along, side).buffer(0) & shape
            well = inset(hull, 0.075)
            boards = [
                inset(plank, 0.008) & well for plank in rows(berth, angle, 0.14, 99, feature.dice())
            ]
            seats = [middle + along * share for share in (-0.5, 0.05, 0.52)]
            thwarts = [bar(seat - side, seat + side, 0.17) & hull for seat in seats]
            grip, blade = middle + along * 0.5 - side * 0.3, middle - along * 0.12 + side * 0.35
            paddle = bar(grip, blade, 0.045) | _leaf(
                blade, (blade - grip) * 0.25, side * 0.22
            ).buffer(0)
            pack = disc(middle - along * 0.32, side.length() * 0.45)
            yield stain([hull.buffer(0.07) - hull], "#e8f6f0", 0.35, Layer.PLATFORM)
            yield blocks([hull], timber("#eceee6", angle), 0.2, seed, Layer.PLATFORM)
            yield stain([well], "#3c4240", 1, Layer.PLATFORM)
            yield blocks(boards, timber("#9ca29a", angle), 0, seed, Layer.PLATFORM)
            yield blocks(thwarts, timber("#dcdcd0", angle + 90), 0.07, seed, Layer.PLATFORM)
            yield blocks([pack], timber("#6c7c4c", angle), 0.08, seed, Layer.PLATFORM)
            yield blocks([paddle], timber("#e0c080", angle), 0.05, seed, Layer.PLATFORM)


def _leaf(middle: Vector2, along: Vector2, side: Vector2) -> Polygon:
    shares = [n / 10 for n in range(-10, 10)]
    return polygon(
        middle + (along * share + side * (1 - abs(share) ** 2.2)) * hand
        for hand in (1, -1)
        for share in shares
    )
