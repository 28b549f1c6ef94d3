"""Ways off the board: broken doors, doors of moon-silver, and stairs that climb to the day."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

import shapely
from pygame import Vector2
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import blur, grown, rgb, step
from game.ui.paint.kinds.timber import timber
from game.ui.paint.layout import arm, bar, chipped, heart, inset, lengthwise, polygon, rows, star
from game.ui.paint.masks import Outlines, depth
from game.ui.paint.runes import letter
from game.ui.paint.site import Feature, Site

SILL = Material("#b4b2a8", variety=0.08)
SILVER = "#e4f4ff"


def doorways(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    for feature in features:
        dice, shape = feature.dice(), feature.shape
        along = arm(1, lengthwise(shape))
        inwards = _towards_middle(shape, along.rotate(90), site)
        reach = max(Vector2(p).dot(along) for p in shape.exterior.coords) - heart(shape).dot(along)
        sill = chipped(rows(shape, lengthwise(shape), 0.7, 1, dice), dice)
        yield blocks(sill, SILL, 0.04, feature.seed, Layer.PAVING, 3)
        painter = _moon_door if "moon-letters" in feature.piece.tags else _broken_door
        yield from painter(feature, inwards, min(reach, 3))


def steps_out(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """They climb towards the nearest edge, and grow paler as they go."""
    for feature in features:
        dice, shape = feature.dice(), feature.shape
        along = arm(1, lengthwise(shape))
        up = -_towards_middle(shape, along.rotate(90), site)
        treads = rows(shape, lengthwise(shape), 0.42, 1.5, dice)
        levels = sorted({round(heart(tread).dot(up) / 0.1) for tread in treads})
        yield blocks([shape], Material("#44464a"), 0.2, feature.seed, Layer.PAVING, 3)
        for number, level in enumerate(levels):
            stones = [tread for tread in treads if round(heart(tread).dot(up) / 0.1) == level]
            grey = 128 + 96 * number // len(levels)
            paler = Material(f"#{grey:02x}{grey:02x}{grey - 8:02x}", variety=0.04)
            shade = [affinity.translate(stone, -up.x * 0.1, -up.y * 0.1) for stone in stones]
            yield stain(shade, "#0c0e14", 0.6, Layer.PAVING, 3)
            yield blocks(chipped(stones, dice, 0.004), paler, 0.02, feature.seed, Layer.PAVING, 3)


def _towards_middle(shape: Polygon, way: Vector2, site: Site) -> Vector2:
    middle = Vector2(site.board.centroid.x, site.board.centroid.y)
    return way if way.dot(middle - heart(shape)) > 0 else -way


def _broken_door(feature: Feature, inwards: Vector2, reach: float) -> Iterator[Mark]:
    """Its leaves lie in splinters, in the red light from the passage."""
    dice, middle, side = feature.dice(), heart(feature.shape), inwards.rotate(90)
    for hand in (-1, 1):
        way, planks = inwards.rotate(hand * 14), []
        hinge = middle + side * hand * reach * 0.86 + inwards * 0.3
        for number in range(5):
            foot = hinge - way.rotate(90) * hand * number * reach * 0.085
            length = reach * dice.uniform(0.4, 0.52) * (1 - number * 0.1)
            half = way.rotate(90) * reach * 0.039
            tips = [foot + way * length * dice.uniform(0.8, 1) + half * n for n in (1, 0.2, -1)]
            planks.append(polygon([foot + half, *tips, foot - half]))
        ends = [hinge + way * reach * share for share in (0.07, 0.22)]
        straps = [bar(end, end - way.rotate(90) * hand * reach * 0.36, 0.08) for end in ends]
        yield blocks(planks, timber("#8a6440", 90), 0.04, feature.seed, Layer.PAVING, 4)
        yield blocks(straps, Material("#4c4e54"), 0.02, feature.seed, Layer.PAVING, 4)

    def glare(canvas: Canvas) -> None:
        near = step(-1.9, 0.3, depth(canvas.view, inset(feature.shape, 0.1)).clip(-9, 9))
        canvas.colours *= 1 + near * rgb("#d03c00") / 255

    if not inset(feature.shape, 0.1).is_empty:
        yield Mark(Layer.PAVING, grown(feature.shape.bounds, 1.9), glare, 4)


def _moon_door(feature: Feature, inwards: Vector2, reach: float) -> Iterator[Mark]:
    """The design shines on the doors' own sill and on a half-round threshold before them."""
    dice, shape = feature.dice(), feature.shape
    foot, angle = heart(shape) + inwards * 0.3, Vector2(1, 0).angle_to(inwards)
    apron = polygon(foot + arm(reach * 1.12, angle + turn) for turn in range(-90, 91, 6))
    slabs = chipped(rows(apron, angle, reach * 0.56, 1.3, dice), dice, 0.008)
    yield blocks(slabs, Material("#565c66", variety=0.06), 0.04, feature.seed, Layer.PAVING, 2)
    lines = Outlines([*_moon_design(foot, angle, reach, dice), shape.boundary.buffer(0.025)])
    yield Mark(Layer.GLOW, grown(lines.box, 1.8), partial(_shine, lines, shape))


def _moon_design(foot: Vector2, angle: float, reach: float, dice: Random) -> list[BaseGeometry]:
    """A bow of letters over a fan of seven stars, and a crescent moon."""

    def bow(share: float, width: float) -> BaseGeometry:
        curve = [tuple(foot + arm(reach * share, angle + turn)) for turn in range(-90, 91, 5)]
        return shapely.LineString(curve).buffer(width)

    design = [bow(1.04, 0.024), bow(0.99, 0.01), bow(0.76, 0.018)]
    for turn in range(-84, 85, 8):
        way = arm(reach, angle + turn)
        design.append(letter(foot + way * 0.875, way * 0.068, dice, flowing=True))
    for turn in range(-72, 73, 24):
        way = arm(reach, angle + turn)
        design.append(star(foot + way * 0.62, reach * 0.085, reach * 0.022, 4, angle + turn))
        between = way.rotate(12)
        if turn < 72:
            design.append(bar(foot + between * 0.4, foot + between * 0.56, 0.02))
    moon, out = shapely.Point(*foot + arm(reach * 0.19, angle)), arm(reach * 0.26, angle)
    design.append(moon.buffer(reach * 0.15) - shapely.Point(*foot + out).buffer(reach * 0.13))
    return design


def _shine(lines: Outlines, sill: Polygon, canvas: Canvas) -> None:
    view = canvas.view
    canvas.mix("#7cb4ff", lines.shadow(view, 0, 0.7).clip(0, 0.3) * 1.1)
    canvas.mix("#cfe8ff", step(-0.3, 0.3, depth(view, sill)) * 0.6)
    drawn = lines.mask(view)
    canvas.mix("#9cccff", (blur(drawn, view.ppi * 0.06) * 1.2).clip(0, 0.6))
    canvas.mix(SILVER, drawn)
