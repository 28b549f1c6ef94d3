"""What carpenters and coopers make: fences, palisades, gates, carts and barrels."""

from collections.abc import Iterator, Sequence

import shapely
from pygame import Vector2

from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Layer, Mark
from game.ui.paint.fields import SUN
from game.ui.paint.kinds.timber import timber
from game.ui.paint.layout import (
    arm,
    bar,
    disc,
    filling,
    heart,
    inradius,
    inset,
    lengthwise,
    round_edge,
    rows,
    spaced,
)
from game.ui.paint.site import Feature, Site

IRON = "#26262a"
END_GRAIN = (0.09, 0.09)
SACKING = Material("#cdb88a", grain=(0.05, 0.05))


def fences(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Rails between posts, over a strip of rank grass."""
    for feature in features:
        shape, seed, at = feature.shape, feature.seed, (Layer.STANDING, feature.piece.height)
        half = min(0.15, inradius(shape))
        rails = inset(shape, half * 0.5).boundary.buffer(0.042, join_style="mitre")
        line = inset(shape, half * 0.9)
        corners = map(Vector2, shapely.get_coordinates(line.simplify(0.2)).tolist())
        posts = spaced([*corners, *round_edge(line, 0.1, feature.dice(), 0)], 0.85)
        yield stain([shape], "#1c2a10", 0.5, *at)
        yield blocks([rails], Material("#d0b080", grain=(0.3, 0.3)), 0.3, seed, *at)
        heads = [disc(post, 0.16) for post in posts]
        yield blocks(heads, Material("#a57c4a", grain=END_GRAIN), at[1] * 0.6, seed, *at)


def palisades(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Logs on end, each cut to a point."""
    for feature in features:
        shape, seed, at = feature.shape, feature.seed, (Layer.STANDING, feature.piece.height)
        radius = max(0.12, min(0.32, inradius(shape) * 1.08))
        logs = filling(shape, radius * 2, feature.dice())
        tips = [disc(log - SUN * radius * 0.15, radius * 0.55) for log in logs]
        points = [disc(log - SUN * radius * 0.25, radius * 0.2) for log in logs]
        yield blocks([shape], timber("#3a2a1a", 0), at[1] * 0.4, seed, *at)
        bark = Material("#8a6238", grain=END_GRAIN)
        yield blocks([disc(log, radius) for log in logs], bark, 0.1, seed, *at)
        yield stain(tips, "#d2a96c", 0.75, *at)
        yield stain(points, "#f6e0b0", 0.8, *at)


def gates(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A leaf of heavy timber, strapped with iron."""
    for feature in features:
        shape, at = inset(feature.shape, -0.04), (Layer.STANDING, feature.piece.height)
        angle = lengthwise(feature.shape)
        straps = rows(feature.shape, angle + 90, 0.13, 1000, feature.dice())[2::5]
        yield blocks([shape], timber("#c29558", angle), at[1] * 0.4, feature.seed, *at)
        yield stain(straps, IRON, 0.9, *at)


def carts(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """A planked bed between four wheels, with a load of sacks."""
    for feature in features:
        dice, shape, seed = feature.dice(), feature.shape, feature.seed
        at, angle = (Layer.STANDING, feature.piece.height), lengthwise(shape)
        half, middle, way = inradius(shape), heart(shape), arm(1, angle)
        long = shape.area / max(half, 0.05) / 4
        bed = inset(shape, half * 0.2)
        hubs = [
            middle + way * end * long * 0.55 + way.rotate(90) * side * half * 0.95
            for end in (-1, 1)
            for side in (-1, 1)
        ]
        wheels = [bar(hub - way * half * 0.6, hub + way * half * 0.6, 0.16) for hub in hubs]
        planks = [inset(plank, 0.015) for plank in rows(shape, angle, 0.24, 1000, dice)]
        load = inset(shape, half * 0.32) & disc(middle + way * long * 0.6, long * 0.85)
        sacks = [
            (bar(spot - lie, spot + lie, 0.02)).buffer(half * 0.22)
            for part in shapely.get_parts(load)
            if part.area > 0.1
            for spot in filling(part, half * 0.66, dice)
            for lie in [arm(half * 0.12, angle + dice.uniform(-30, 30))]
        ]
        yield stain([shape], "#14100a", 0.4, *at)
        near = shape.buffer(0.1)
        yield blocks(
            [w & near for w in wheels], Material("#8a8378", grain=END_GRAIN), 0.3, seed, *at
        )
        yield blocks([bed], timber("#33261a", angle), at[1] * 0.6, seed, *at)
        yield blocks([plank & bed for plank in planks], timber("#a98250", angle), 0.02, seed, *at)
        yield blocks([bed - inset(bed, 0.11)], timber("#7a4c2a", angle), 0.16, seed, *at)
        yield blocks(sacks, SACKING, 0.14, seed, *at)


def barrels(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """As many as fit, standing on end."""
    for feature in features:
        shape, seed, at = feature.shape, feature.seed, (Layer.STANDING, feature.piece.height)
        radius = max(0.1, min(0.39, inradius(shape)))
        casks = filling(shape, radius * 2, feature.dice())
        lids = [disc(cask, radius * 0.7) for cask in casks]
        hoops = [disc(cask, radius * 0.84).exterior.buffer(0.025) for cask in casks]
        staves = [s for lid in lids for s in rows(lid, seed, radius * 0.4, 1000, feature.dice())]
        yield stain([inset(shape, radius * 0.6).buffer(radius * 0.6)], "#14100a", 0.45, *at)
        sides = Material("#8a5c30", grain=END_GRAIN)
        yield blocks([disc(cask, radius) for cask in casks], sides, at[1] * 0.6, seed, *at)
        yield stain([*hoops, *lids], IRON, 0.8, *at)
        yield blocks([inset(stave, 0.012) for stave in staves], timber("#c59a5e", 0), 0, seed, *at)
