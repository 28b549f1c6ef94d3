"""Rivers, pools and fords. Bank, foam and depth all follow the distance from the shore."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

import numpy as np
import pygame
import shapely
from pygame import Vector2
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.table.terrain import Going
from game.ui.paint.blocks import Material, blocks
from game.ui.paint.canvas import Canvas, Layer, Mark, glow, put, tone
from game.ui.paint.fields import FINE, SUN, blur, grown, noise, ramp, relief, step
from game.ui.paint.kinds.meres import stagnant
from game.ui.paint.layout import arm, inset, parts, pebble, round_edge, scatter
from game.ui.paint.masks import Colour, Outlines, depth
from game.ui.paint.site import Feature, Site

SHALLOWS = ("#8c9a6c", "#62a08c", "#4c9690")
DEEPS = ("#4f9084", "#2c7a80", "#1f6275", "#19516a", "#143f5b")
PEBBLES = ("#c9bf9e", "#a9a594", "#b89868", "#8b8f8a", "#ddd6bc")
DEEP = (Going.DEEP_WATER, Going.IMPASSABLE)
MOST_PEBBLES = 1200


def waters(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Waters that meet share one shore, and a ford shows pale between the deeps."""
    everything = site.running_off(shapely.union_all([f.shape for f in features]))
    deep = shapely.union_all([f.shape for f in features if f.piece.going in DEEP])
    deep = deep if deep.is_empty else site.running_off(deep)
    dice = Random(site.look.seed)
    for body in parts(everything):
        seed, box = dice.randrange(1000), grown(body.bounds, 1.1)
        fords = [f.shape for f in features if f.piece.kind == "ford" and f.shape.intersects(body)]
        if fords:
            yield from _stony_river(body, deep, shapely.union_all(fords), site, seed)
            continue
        if any("stagnant" in f.piece.tags and f.shape.intersects(body) for f in features):
            yield from stagnant(body, site, seed)
            continue
        yield Mark(Layer.WATER, box, partial(_water, body, deep, seed))
        shingle = [
            pebble(at + arm(dice.random() * 0.2, dice.uniform(0, 360)), radius, dice)
            for at in round_edge(body, 0.8, dice)
            for radius in (dice.uniform(0.04, 0.13) for _ in range(dice.choice((0, 1, 2, 3))))
        ]
        yield blocks(shingle, Material("#93917f"), 0.06, seed, Layer.WATER, 1)
        reeds = [at for at in round_edge(body, 1.0, dice) if dice.random() < 0.45]
        lilies = [at for at in round_edge(inset(body, 0.8), 3, dice) if dice.random() < 0.4]
        yield Mark(Layer.WATER, box, partial(_water_plants, reeds, lilies), 2)


def _stony_river(
    body: Polygon, deep: BaseGeometry, ford: BaseGeometry, site: Site, seed: int
) -> Iterator[Mark]:
    """Water with a ford in it runs fast, between banks of shingle where no reeds grow."""
    dice, crossing = Random(seed), ford.buffer(0.2)
    shore = [at for at in round_edge(body, 0.09, dice) if shapely.contains_xy(site.board, *at)]
    shingle = [
        pebble(at + arm(dice.random() * 0.5, dice.uniform(0, 360)), radius, dice)
        for at in shore[:: 1 + len(shore) // MOST_PEBBLES]
        for radius in [0.045 + dice.random() ** 4 * 0.17]
        if radius < 0.09 or not shapely.contains_xy(crossing, *at)
    ]
    gap = max(0.2, (ford.area / MOST_PEBBLES) ** 0.5)
    bed = Outlines(
        pebble(at, dice.uniform(0.06, 0.15), dice) for at in scatter(ford.buffer(0.6), gap, dice)
    )
    tints = [tone(dice.choice(PEBBLES), dice.uniform(0.8, 1.15)) for _ in range(len(bed))]
    yield Mark(Layer.WATER, grown(body.bounds, 1.1), partial(_water, body, deep, seed))
    yield Mark(Layer.WATER, grown(ford.bounds, 1), partial(_ford, body, ford, bed, tints, seed))
    yield blocks(shingle, Material("#aaa798"), 0.06, seed, Layer.WATER, 1)


def _ford(
    body: Polygon,
    ford: BaseGeometry,
    bed: Outlines,
    tints: Sequence[Colour],
    seed: int,
    canvas: Canvas,
) -> None:
    """Pebbles under a few inches of quick, clear water."""
    view = canvas.view
    left, top, right, bottom = body.bounds
    wide, tall = (1.0, 3.0) if bottom - top > right - left else (3.0, 1.0)
    wobble = (noise(view, 0.9, seed, 4) - 0.5) * 0.42
    inside, shore = depth(view, ford) + wobble, depth(view, body) + wobble
    stones = bed.mask(view)
    shallows = Canvas(view, ramp(noise(view, 0.7, seed + 9), "#66684c", "#a89e74"))
    shallows.mix(bed.coloured(view, tints) / np.maximum(stones, 0.05), stones)
    shallows.colours *= 1 + (relief(view, blur(stones, view.ppi * 0.02)) * 0.018).clip(-0.3, 0.3)
    sunk = 0.12 + step(0, 1.2, shore) * (0.16 + step(1.3, -0.2, inside) * 0.3)
    shallows.mix(
        ramp(step(0.8, -0.4, inside), "#4fa6a8", "#2c7a80"),
        sunk + noise(view, (wide, tall), seed + 10) * 0.2,
    )
    riffles = noise(view, (0.22 * wide, 0.22 * tall), seed + 11)
    broken = step(0.42, 0.7, noise(view, 0.9, seed + 12, 2))
    shallows.mix("#f2fbf6", step(0.56, 0.74, riffles) * broken * 0.7)
    canvas.mix(shallows.colours, step(-0.75, 0.55, inside) * step(-0.1, 0.1, shore))


def _water(body: Polygon, deep: BaseGeometry, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    left, top, right, bottom = body.bounds
    wide, tall = (1.0, 2.4) if bottom - top > right - left else (2.4, 1.0)  # along the current
    wobble = (noise(view, 0.9, seed, 4) - 0.5) * 0.42
    shore, grit = depth(view, body) + wobble, noise(view, 0.12, seed + 1, 2)

    bank = shore + (noise(view, 0.7, seed + 2, 4) - 0.5) * 0.7
    mud = ramp(grit * 0.5 + step(-0.05, -0.5, shore) * 0.5, "#4a3f2b", "#85714a", "#bfa875")
    canvas.mix("#2c3519", step(-0.8, -0.45, bank) * 0.45)
    canvas.mix(mud, step(-0.54, -0.42, bank))

    swell = noise(view, (1.5 * wide, 1.5 * tall), seed + 3) - 0.5
    water = Canvas(view, ramp(shore / 1.1 + swell * 0.6, *SHALLOWS))
    bed = noise(view, 0.45, seed + 8, 4)
    water.mix("#7f8a5e", step(0.52, 0.66, bed) * 0.55)
    water.mix("#cfeee0", step(0.035, 0, abs(bed - 0.45)) * 0.2)
    if deep.intersects(body):
        below = depth(view, deep) + wobble
        water.mix(ramp(below / 2.9 + swell * 0.35, *DEEPS), step(-0.08, 0.22, below))
    ripples = relief(view, noise(view, (0.3 * wide, 0.3 * tall), seed + 5, 2))
    water.colours *= 1 + ripples * 0.028 + (grit - 0.5) * step(0.8, 0, shore) * 0.4
    warp = noise(view, (1.1 * wide, 1.1 * tall), seed + 4)
    breaks = step(0.48, 0.75, noise(view, (0.6 * wide, 0.7 * tall), seed + 6))
    water.mix("#b5e2e0", step(0.86, 1, np.sin(shore * 9 + warp * 15)) * breaks * 0.42)
    foam = step(0.11, 0.02, shore) * step(0.3, 0.65, noise(view, 0.4, seed + 7))
    water.mix("#eef5df", foam * 0.7)
    canvas.mix(water.colours, step(-0.02, 0.02, shore))


def _water_plants(reeds: Sequence[Vector2], lilies: Sequence[Vector2], canvas: Canvas) -> None:
    view = canvas.view
    if view.ppi < FINE:
        return
    with canvas.sheet() as sheet:
        for number, at in enumerate(lilies):
            dice = Random(number)
            for _ in range(7 if view.sees(at, 1) else 0):
                pad = view.pixel(at + arm(dice.random() * 0.42, dice.uniform(0, 360))) // 1
                radius, green = dice.uniform(0.06, 0.12) * view.ppi, dice.uniform(0.75, 1.2)
                pygame.draw.aacircle(sheet, "#17403c", pad + SUN * view.ppi * 0.03, radius)
                pygame.draw.aacircle(sheet, tone("#74a04c", green), pad, radius)
                pygame.draw.aaline(sheet, "#24524a", pad, pad + arm(radius, dice.uniform(0, 360)))
        for number, at in enumerate(reeds):
            if view.sees(at, 1):
                dice = Random(number)
                put(sheet, glow(round(view.ppi * 0.6), "#0a1a14", 0.45), view.pixel(at))
                for _ in range(26):
                    root = at + arm(dice.random() * 0.14, dice.uniform(0, 360))
                    tip = root + arm(dice.uniform(0.15, 0.42), dice.gauss(-80, 40))
                    colour = tone("#a9b458", dice.uniform(0.5, 1.2))
                    pygame.draw.aaline(sheet, colour, view.pixel(root), view.pixel(tip))
