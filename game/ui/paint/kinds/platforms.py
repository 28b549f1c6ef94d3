"""Ledges and stairs. The higher a top is, the paler it is and the longer its shadow."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

import pygame
from pygame import Vector2
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from game.table.terrain import Going
from game.ui.paint.blocks import Material, blocks
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import grown, step
from game.ui.paint.ground import weathered
from game.ui.paint.kinds.masonry import flagstones
from game.ui.paint.layout import (
    arm,
    chipped,
    divide,
    heart,
    inradius,
    inset,
    lengthwise,
    parts,
    round_edge,
    rows,
    spaced,
)
from game.ui.paint.masks import depth
from game.ui.paint.site import Feature, Site

FACE = 0.2
KERB = 0.26
TREAD = 0.28
BEDROCK = Material("#55534c")


def ledges(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A paved top with a pale kerb, a dark face below that, and gloom on the floor at its foot."""
    for feature in features:
        dice, seed, height = feature.dice(), feature.seed, feature.piece.height
        shape, at = site.running_off(feature.shape), (Layer.PLATFORM, height)
        top = inset(shape, min(FACE, inradius(feature.shape) / 3))
        inner = inset(top, KERB)
        slabs = parts([slab.buffer(0) & inner for slab in flagstones(feature.shape, dice)])
        face, kerb = _border(shape, top, 0.5, dice), _border(top, inner, 0.8, dice)
        yield Mark(Layer.PAVING, grown(shape.bounds, 1.5), partial(_gloom, shape), 4.5)
        yield blocks([shape], BEDROCK, height * 0.8, seed, *at)
        yield blocks(face, Material("#50504e"), 0, seed, *at)
        yield blocks(slabs, weathered(_stone(height + 0.9, 0.3), site), 0.02, seed, *at)
        yield blocks(kerb, weathered(_stone(height + 2, 0.2), site), 0.05, seed + 1, *at)


def stairs(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Treads that climb towards the highest surface that they touch."""
    for feature in features:
        dice, height = feature.dice(), feature.piece.height
        landing = _landing(feature, site)
        up = _way_up(feature.shape, landing)
        top = landing.piece.height if landing else height  # so that its shadow does not hide them
        flight = feature.shape
        if landing:  # the top step cuts through its face
            cut = affinity.translate(flight, up.x * FACE, up.y * FACE) & landing.shape
            flight = max(parts(flight | cut), key=lambda part: part.area)
        treads = rows(flight, Vector2(1, 0).angle_to(up) + 90, TREAD, 1000, dice)
        treads.sort(key=lambda tread: heart(tread).dot(up))
        yield blocks(
            [feature.shape], BEDROCK, height * 0.8, feature.seed, Layer.PLATFORM, top + 0.0001
        )
        for number, tread in enumerate(treads, 1):
            share = number / len(treads)
            stone, rise = _stone(share * (top / 2 + 1.9), 0.2), 0.08 + share * min(height, 1) * 0.2
            shape = chipped([tread], dice, 0.012)
            yield blocks(
                shape, weathered(stone, site), rise, feature.seed, Layer.PLATFORM, top + share / 100
            )


def _border(outer: BaseGeometry, inner: BaseGeometry, length: float, dice: Random) -> list[Polygon]:
    joints = spaced(round_edge(outer, length, dice), 0.3)
    return chipped(divide(outer - inner, joints), dice, 0.008)


def _gloom(shape: BaseGeometry, canvas: Canvas) -> None:
    canvas.mix("#080a10", step(-1.4, 0.2, depth(canvas.view, shape)) * 0.45)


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
