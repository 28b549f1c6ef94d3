"""Jetties and rafts."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from shapely import Polygon

from game.ui.paint.blocks import Material, blocks
from game.ui.paint.canvas import Layer, Mark
from game.ui.paint.layout import arm, inset, lengthwise, parts, rows
from game.ui.paint.site import Feature, Site

PLANK = 0.3


def jetties(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Planks, with the head of a pile at each corner."""
    for feature in features:
        shape = feature.shape
        left, top, right, bottom = shape.oriented_envelope.bounds
        is_long = max(right - left, bottom - top) ** 2 > 2 * shape.area
        yield from _deck(feature, lengthwise(shape) + (90 if is_long else 0), "#8a6f4e")
        corners = shapely.get_coordinates(inset(shape.simplify(0.3), 0.12))
        piles = shapely.MultiPoint(corners).buffer(0.13, quad_segs=4)
        yield blocks([piles], timber("#6f5236", 0), 0.2, feature.seed, Layer.PLATFORM, 0.1)


def rafts(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A deck with a beam pegged across each end."""
    for feature in features:
        shape, angle = feature.shape, lengthwise(feature.shape)
        yield from _deck(feature, angle, "#b8935e")
        beams = _end_beams(shape, angle)
        height = feature.piece.height
        dark = timber("#7d5c3a", angle + 90)
        yield blocks(beams, dark, 0.14, feature.seed + 1, Layer.PLATFORM, height)
        pegs = [
            shapely.buffer(plank.centroid, 0.035, quad_segs=2)
            for beam in beams
            for plank in rows(beam, angle, PLANK * 2, 1000, feature.dice())
        ]
        yield blocks(pegs, Material("#3c342c"), 0, feature.seed, Layer.PLATFORM, height)


def _deck(feature: Feature, angle: float, colour: str) -> Iterator[Mark]:
    dice, height = feature.dice(), feature.piece.height
    planks = [inset(plank, 0.02) for plank in rows(feature.shape, angle, PLANK, 4, dice)]
    joists = [inset(feature.shape, 0.04)]
    yield blocks(joists, timber("#33261a", angle), 0.28, feature.seed, Layer.PLATFORM, height)
    yield blocks(planks, timber(colour, angle), 0.04, feature.seed, Layer.PLATFORM, height)


def _end_beams(shape: Polygon, angle: float) -> list[Polygon]:
    def shifted(distance: float) -> Polygon:
        by = arm(distance, angle)
        return shapely.transform(shape, lambda points: points + np.array([by.x, by.y]))

    ends = [shifted(way * 0.14) - shifted(way * 0.38) for way in (1, -1)]
    return [beam for beam in parts([end & shape for end in ends]) if beam.area > 0.03]


def timber(colour: str, angle: float) -> Material:
    """Its grain runs along whichever axis of the page is nearer to the angle."""
    along = arm(1, angle)
    return Material(colour, grain=(0.9, 0.08) if abs(along.x) > abs(along.y) else (0.08, 0.9))
