"""Ledges and stairs. The higher a top is, the paler it is and the longer its shadow."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import Vector2
from shapely import Polygon
from shapely.ops import nearest_points

from game.table.terrain import Going
from game.ui.paint.blocks import Material, blocks
from game.ui.paint.canvas import Layer, Mark
from game.ui.paint.kinds.masonry import flagstones
from game.ui.paint.layout import (
    arm,
    chipped,
    divide,
    heart,
    inset,
    lengthwise,
    parts,
    round_edge,
    rows,
    spaced,
)
from game.ui.paint.site import Feature, Site

KERB = 0.3
TREAD = 0.4
BEDROCK = Material("#55534c")


def ledges(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A paved top, with a pale kerb along the drop."""
    for feature in features:
        dice, shape, seed = feature.dice(), feature.shape, feature.seed
        height, inner = feature.piece.height, inset(shape, KERB)
        slabs = [slab for part in parts(inner) for slab in flagstones(part, dice)]
        joints = spaced(round_edge(inset(shape, KERB / 2), 0.8, dice), 0.3)
        kerb = chipped(divide(shape - inner, joints), dice)
        yield blocks([shape], BEDROCK, height * 0.8, seed, Layer.PLATFORM, height)
        yield blocks(slabs, _stone(height, 0.3), 0.02, seed, Layer.PLATFORM, height)
        yield blocks(kerb, _stone(height + 1.2, 0.2), 0.05, seed + 1, Layer.PLATFORM, height)


def stairs(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Treads that climb towards the highest surface that they touch."""
    for feature in features:
        dice, height = feature.dice(), feature.piece.height
        landing = _landing(feature, site)
        up = _way_up(feature.shape, landing)
        top = landing.piece.height if landing else height  # so that its shadow does not hide them
        treads = rows(feature.shape, Vector2(1, 0).angle_to(up) + 90, TREAD, 1000, dice)
        treads.sort(key=lambda tread: heart(tread).dot(up))
        yield blocks(
            [feature.shape], BEDROCK, height * 0.8, feature.seed, Layer.PLATFORM, top + 0.0001
        )
        for number, tread in enumerate(treads, 1):
            share = number / len(treads)
            stone, rise = _stone(share * (top + 1.6), 0.2), 0.08 + share * min(height, 1) * 0.2
            shape = chipped([tread], dice, 0.012)
            yield blocks(shape, stone, rise, feature.seed, Layer.PLATFORM, top + share / 100)


def _stone(height: float, moss: float) -> Material:
    colour = pygame.Color("#807e76").lerp("#d6d1c0", pygame.math.clamp(height / 3, 0, 1))
    return Material(f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}", moss, variety=0.09)


def _landing(flight: Feature, site: Site) -> Feature | None:
    touching = [
        feature
        for feature in site.features
        if feature.piece.going is Going.SURFACE and feature.shape.dwithin(flight.shape, 0.1)
    ]
    return max(touching, key=lambda feature: feature.piece.height, default=None)


def _way_up(flight: Polygon, landing: Feature | None) -> Vector2:
    along = lengthwise(flight)
    if not landing:
        return arm(1, along)
    _, nearest = nearest_points(flight.centroid, landing.shape)
    towards = Vector2(nearest.x, nearest.y) - heart(flight)
    return max((arm(1, along + turn) for turn in (0, 90, 180, 270)), key=towards.dot)
