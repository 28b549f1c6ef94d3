"""The Long Lake, with its ice and its boats."""

from collections.abc import Iterator, Sequence
from functools import partial

import shapely
from pygame import Vector2
from shapely.geometry.base import BaseGeometry

from game.table.terrain import Going
from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import blur, grown, noise, ramp, relief, step
from game.ui.paint.kinds.timber import timber
from game.ui.paint.layout import (
    arm,
    bar,
    chipped,
    divide,
    heart,
    inset,
    lengthwise,
    parts,
    pebble,
    round_edge,
    rows,
    scatter,
)
from game.ui.paint.masks import Outlines
from game.ui.paint.site import Feature, Site

WATER = ("#16323f", "#1d4656", "#2a5d6c", "#3f7884")
ICE = Material("#d5e8f0", grain=(0.7, 0.5), variety=0.05)
SNOW = "#f6fbff"


def lakes(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Black water, with a skin of ice round whatever stands in it."""
    body = site.running_off(shapely.union_all([feature.shape for feature in features]))
    standing = (f for f in site.features if f.piece.going in (Going.SURFACE, Going.IMPASSABLE))
    town = shapely.union_all([feature.shape for feature in standing])
    lamps = [Vector2(site.point(lamp.at)) for lamp in site.lamps] if site.look.is_dark else []
    paint = partial(_water, Outlines([body]), Outlines([town]), lamps, site.look.seed)
    yield Mark(Layer.WATER, grown(body.bounds, 0.5), paint)
    dice, open_water = features[0].dice(), (body & site.board) - town.buffer(0.3)
    drifts = [at for at in scatter(open_water, 2.4, dice) if dice.random() < 0.5][:200]
    brash = [
        pebble(at + arm(dice.random() * 0.6, dice.uniform(0, 360)), dice.uniform(0.04, 0.13), dice)
        for at in drifts
        for _ in range(dice.randint(1, 4))
    ]
    yield stain([chip & open_water for chip in brash], "#b9d6e2", 0.55, Layer.WATER, 1)


def _water(
    body: Outlines, town: Outlines, lamps: Sequence[Vector2], seed: int, canvas: Canvas
) -> None:
    view = canvas.view
    swell, ripples = noise(view, (5, 3), seed, 3), noise(view, (0.95, 0.17), seed + 1, 2)
    water = Canvas(view, ramp(swell * 0.75 + ripples * 0.25, *WATER))
    water.colours *= 1 + relief(view, ripples) * 0.016
    water.mix("#b5d8e4", step(0.74, 0.98, ripples * 0.8 + swell * 0.25) * 0.55)
    coarse = view.coarser(8, 2.0)
    near = view.enlarge(blur(town.mask(coarse), coarse.ppi * 0.4), coarse)
    skin = near + (noise(view, 0.8, seed + 2, 5) - 0.5) * 0.55 * step(0.0, 0.08, near)
    water.mix("#8db4c4", step(0.2, 0.24, skin) * 0.42)
    water.mix("#e4f2f8", step(0.02, 0.0, abs(skin - 0.22)) * 0.4)
    xs, ys = view.grid()
    for lamp in lamps:
        streak = step(0.75, 0, abs(xs - lamp.x)) * step(2.2, 0.2, abs(ys - lamp.y - 1.1))
        water.mix("#ffcf7a", streak * step(0.42, 0.7, ripples) * 0.8)
    canvas.mix(water.colours, body.mask(view))


def floes(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Plates of ice, frozen together, with snow on them."""
    for feature in features:
        shape, seed, dice = feature.shape, feature.seed, feature.dice()
        plates = chipped(divide(shape, scatter(shape, 1.3, dice)), dice, 0.006)
        crumbs = [pebble(at, dice.uniform(0.05, 0.12), dice) for at in round_edge(shape, 0.5, dice)]
        yield stain([shape.buffer(0.16)], "#6fb6cc", 0.35, Layer.PLATFORM)
        yield stain(crumbs, "#cfe6ee", 0.8, Layer.PLATFORM)
        yield blocks([shape], Material("#86b8cc", grain=(0.5, 0.5)), 0.12, seed, Layer.PLATFORM)
        yield blocks(plates, ICE, 0.01, seed, Layer.PLATFORM)
        yield snow(inset(shape, 0.05), seed, 0.42, Layer.PLATFORM)


def rowboats(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """The outline is the gunwale. The oars are shipped, to leave room for two."""
    for feature in features:
        hull, seed, dice = feature.shape, feature.seed, feature.dice()
        angle, middle, well = lengthwise(hull), heart(hull), inset(hull, 0.11)
        along, side = arm(hull.length / 5, angle), arm(hull.length, angle + 90)
        boards = [inset(plank, 0.01) & well for plank in rows(hull, angle, 0.17, 99, dice)]
        seats = [middle + along * share for share in (-0.6, 0.0, 0.6)]
        thwarts = [bar(seat - side, seat + side, 0.24) & well for seat in seats]
        oars = [_oar(middle + arm(by, angle + 90), along * 0.75) & hull for by in (-0.36, 0.36)]
        paint = dice.choice(("#a8452e", "#3f7468", "#c19a48"))
        yield stain([hull.buffer(0.1)], "#d5ecf2", 0.3, Layer.PLATFORM)
        yield blocks([hull], timber(paint, angle), 0.22, seed, Layer.PLATFORM)
        yield stain([well], "#241a12", 1, Layer.PLATFORM)
        yield blocks(boards, timber("#8a6a46", angle), 0, seed, Layer.PLATFORM)
        yield blocks(thwarts, timber("#c7a672", angle + 90), 0.08, seed, Layer.PLATFORM)
        yield blocks(oars, timber("#e6cf9c", angle), 0.05, seed, Layer.PLATFORM)


def _oar(middle: Vector2, half: Vector2) -> BaseGeometry:
    return bar(middle - half, middle + half, 0.05) | bar(middle + half * 0.55, middle + half, 0.15)


def snow(shape: BaseGeometry, seed: int, thin: float, layer: Layer, height: float = 0.0) -> Mark:
    """Drifts of it. The nearer that `thin` is to 1, the more of what is under them shows."""
    outlines = Outlines(parts(shape))

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        lie = noise(view, 1.5, seed + 5, 5) + (noise(view, 0.1, seed + 6, 1) - 0.5) * 0.1
        canvas.mix(SNOW, outlines.mask(view) * step(thin, thin + 0.16, lie) * 0.8)

    return Mark(layer, grown(outlines.box, 0.1), paint, height)
