"""A broken city: flagged streets, roofless halls, their walls and a fallen dome."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import shapely
from pygame import Vector2
from shapely import Polygon

from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import FINE, SUN, Field, View, grown, lot, noise, ramp, relief, step
from game.ui.paint.ground import GROUNDS
from game.ui.paint.kinds.crags import looming
from game.ui.paint.layout import (
    arm,
    chipped,
    disc,
    divide,
    heart,
    inradius,
    inset,
    parts,
    pebble,
    round_edge,
    scatter,
    spaced,
    star,
)
from game.ui.paint.masks import depth
from game.ui.paint.site import Feature, Site
from game.ui.paint.stone import lit, paving

FLAGS = ("#8e8a7e", "#a9a496", "#c0baa8")
OLD_FLAGS = ("#767868", "#94947e", "#b0ac96")
ASHLAR = Material("#dedbd0", moss=0.2, variety=0.08)
CAP = Material("#fbf8ee", variety=0.05)
COPPER = ("#1c3434", "#3c6c66", "#72a89a", "#c8e4d4")
TILE = 0.75
RIBS = 16


def flagged_roads(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Broad slabs. Where grass grows, it has taken many of them."""
    is_overgrown = GROUNDS[site.look.ground].floor is None
    for network in parts(site.running_off(shapely.union_all([f.shape for f in features]))):
        paint = partial(_old_road if is_overgrown else _avenue, network, site.look.seed + 31)
        yield Mark(Layer.ROAD, grown(network.bounds, 1.5), paint, 0.1)


def hall_floors(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Chequered marble inside a border. One tagged `dome` has what is left of its roof."""
    for feature in features:
        dice, shape, seed = feature.dice(), feature.shape, feature.seed
        slates = [pebble(at, dice.uniform(0.05, 0.15), dice) for at in scatter(shape, 1.2, dice)]
        box = grown(shape.bounds, 0.3)
        yield Mark(Layer.PAVING, box, partial(_chequers, shape, seed))
        if GROUNDS[site.look.ground].floor is None:
            yield Mark(Layer.PAVING, box, partial(_moss, shape, seed), 1)
        yield blocks(slates, Material("#b8b4a8"), 0.04, seed, Layer.PAVING, 2)
        if "dome" in feature.piece.tags:
            yield from _dome(feature)


def ruined_walls(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """White ashlar with a pier at each corner and a long shadow, to tell it from a low wall."""
    for feature in features:
        dice, shape, seed = feature.dice(), feature.shape, feature.seed
        at, wall = (Layer.STANDING, feature.piece.height), inset(shape, -0.08)
        stones = divide(wall, spaced(round_edge(shape, 0.4, dice), 0.75))
        upper = [inset(stone, 0.07) for stone in stones if dice.random() < 0.7]
        corners = map(Vector2, shapely.get_coordinates(inset(shape, 0.17)).tolist())
        spots = spaced([*corners, *round_edge(inset(shape, 0.17), 0.3, dice)], 1.7)
        piers = [star(spot, 0.42, 0.42, 2, 45) for spot in spots]
        caps = [star(spot, 0.23, 0.2, 8) for spot in spots]
        yield looming(shape, feature.piece.height * 1.5, Layer.LOW)
        yield stain([inset(shape, -0.13)], "#202024", 0.8, *at)
        yield blocks(chipped(stones, dice, 0.006), ASHLAR, 0.5, seed, *at)
        yield blocks(upper, CAP, 0.1, seed + 1, *at)
        yield blocks(piers, ASHLAR, 0.7, seed + 2, *at)
        yield blocks(caps, CAP, 0.2, seed + 3, *at)


def _avenue(shape: Polygon, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    flags, inside = paving(view, (1.25, 0.8), FLAGS, seed), depth(view, shape, 6)
    road, wear = Canvas(view, flags.colours), noise(view, 1.8, seed + 7, 5)
    road.mix("#c9c5b8", step(0.24, 0.2, inside) * 0.6)
    road.colours *= 1 - step(0.1, 0.02, abs(inside - 0.28)) * 0.4 - step(0.45, 0.2, wear) * 0.3
    laid = step(0.84, 0.82, flags.drift + (flags.luck - 0.5) * 0.3) * step(0.74, 0.66, wear)
    laid *= step(-0.03, 0.03, inside)
    canvas.mix("#2c2a26", step(-0.15, 0, inside) * 0.35)
    canvas.mix(road.colours, laid)


def _old_road(shape: Polygon, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    flags, grit = paving(view, (0.95, 0.66), OLD_FLAGS, seed), noise(view, 0.12, seed + 6, 2)
    wear = noise(view, 1.6, seed + 7, 4)
    inside = depth(view, shape, 4)
    earth = ramp(grit * 0.5 + wear * 0.5, "#645838", "#a8946a")
    canvas.mix(earth, step(-0.3, 1.4, inside + (wear - 0.5) * 3) * 0.85)
    verge = step(1.8, -0.2, inside)
    kept = step(0.8, 0.78, flags.drift * 0.6 + flags.luck * 5 % 1 * 0.46 + verge * 0.45)
    bare = step(0.72, 0.62, wear + (grit - 0.5) * 0.3 + verge * 0.16) * step(0, 0.2, inside)
    moss = step(0.45, 0.7, noise(view, 2.2, seed + 8, 3) + verge * 0.2) * step(0, 1, inside)
    canvas.mix(ramp(grit, "#34502a", "#6c8c44"), moss * 0.8)
    canvas.colours *= 1 + relief(view, kept * bare).clip(-12, 0) * 0.035
    canvas.mix(flags.colours, kept * bare * (0.95 - moss * 0.3))


def _chequers(shape: Polygon, seed: int, canvas: Canvas) -> None:
    view, middle = canvas.view, heart(shape)
    (xs, ys), inside = view.grid(), depth(view, shape)
    xs, ys = (xs - middle.x) / (TILE * 1.414), (ys - middle.y) / (TILE * 1.414)
    column, row = np.floor(xs + ys), np.floor(xs - ys)
    wave = np.sin((xs + ys) * np.pi) * np.sin((xs - ys) * np.pi)
    rough, luck = noise(view, 0.5, seed, 4), lot(column, row, seed)
    pale = step(-2 / view.ppi, 2 / view.ppi, wave) * step(0.95, 1, inside)
    pale += step(0.08, 0.04, abs(inside - 0.82))
    marble = ramp(pale * 0.5 + luck * 0.16 + rough * 0.34, "#444c56", "#6c7278", "#aeaca2")
    floor = Canvas(view, marble * (1 + relief(view, rough) * 0.04))
    grit, wear = noise(view, 0.1, seed + 1, 2), noise(view, 2.4, seed + 2, 5)
    lost = step(0.64, 0.655, wear + (luck - 0.5) * 0.12)
    floor.mix(ramp(grit, "#44423a", "#7c786a"), lost * 0.9)
    floor.colours *= 1 - relief(view, lost).clip(-10, 10) * 0.025
    floor.mix(ramp(grit, "#7c786c", "#b0aa9a"), step(0.46, 0.28, wear) * 0.6)
    floor.mix("#16181c", step(0.009, 0, abs(noise(view, 2.2, seed + 3, 5) - 0.5)) * 0.45)
    canvas.mix(floor.colours, step(-0.03, 0.03, inside))


def _moss(shape: Polygon, seed: int, canvas: Canvas) -> None:
    """It creeps over a floor from the turf outside."""
    view = canvas.view
    if view.ppi < FINE:
        return
    inside, grit = depth(view, shape, 4), noise(view, 0.09, seed + 4, 2)
    growth = noise(view, 1.3, seed + 5, 4) + step(1.2, 0, inside) * 0.1 + grit * 0.16
    covered = step(0.66, 0.72, growth) * step(-0.2, 0, inside)
    canvas.mix(ramp(grit, "#2c401e", "#748c40"), covered * 0.8)


def _dome(feature: Feature) -> Iterator[Mark]:
    """Stars on the floor, shards lying flat on them, and a piece of the shell still overhead."""
    dice, seed, middle = feature.dice(), feature.seed, heart(feature.shape)
    radius = inradius(feature.shape) * 0.97
    sky = disc(middle, radius * 0.8)
    stars = [sky.boundary.buffer(0.04), star(middle, radius * 0.3, radius * 0.09, 8)]
    stars += [star(at, dice.uniform(0.09, 0.17), 0.04, 4) for at in scatter(sky, 0.62, dice)]
    shards = [
        pebble(middle + arm(radius * dice.uniform(0.55, 1), dice.uniform(10, 130)), size, dice)
        for size in (radius * dice.uniform(0.04, 0.15) for _ in range(16))
    ]
    yield stain([sky], "#2c3c5c", 0.75, Layer.PAVING, 1)
    yield stain(stars, "#e0c880", 0.85, Layer.PAVING, 1)
    yield blocks(shards, Material("#5c8c82"), 0.06, seed, Layer.PAVING, 3)
    box = grown((*middle, *middle), radius + 1.2)
    yield Mark(Layer.SHADE, box, partial(_shell_shadow, middle + SUN * 0.6, radius, seed))
    yield Mark(Layer.CANOPY, box, partial(_shell, middle, radius, seed))


def _unbroken(view: View, middle: Vector2, radius: float, seed: int) -> tuple[Field, Field, Field]:
    """Inches inside the broken edge of the shell; the share of its radius; the ribs passed."""
    xs, ys = view.grid()
    xs, ys = (xs - middle.x) / radius, (ys - middle.y) / radius
    out, turn = np.hypot(xs, ys), np.arctan2(ys, xs) * (RIBS / 2 / np.pi)
    stones = lot(np.floor(turn * 2), np.floor(out * 9), seed) - 0.5
    left = out * 0.55 - xs * 0.3 - ys * 0.62 - 0.42 + stones * 0.2
    left += step(0.16, 0.1, abs(turn % 1 - 0.5)) * 0.2
    return left * radius, out, turn


def _shell_shadow(middle: Vector2, radius: float, seed: int, canvas: Canvas) -> None:
    left, out, _ = _unbroken(canvas.view, middle, radius, seed)
    canvas.mix("#0a0c14", step(-0.25, 0.25, left) * step(1.05, 0.92, out) * 0.5)


def _shell(middle: Vector2, radius: float, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    left, out, turn = _unbroken(view, middle, radius, seed)
    rough, vault = noise(view, 0.4, seed, 4), np.sqrt((1.03 - out * out).clip(0, 1)) * radius
    light = lit(view, vault * 0.8) * 0.5 + vault / radius * 0.5 - 0.25 + (rough - 0.5) * 0.6
    shell = Canvas(view, ramp(light - step(0.16, 0, out * 9 % 1) * 0.14, *COPPER))
    ribs = step(0.12, 0.09, abs(turn % 1 - 0.5) * (0.4 + out * 0.6))
    stone = np.maximum(np.maximum(ribs, step(0.89, 0.91, out)), step(0.16, 0.1, left))
    shell.mix(ramp(light + 0.1, "#44464a", "#aaa89e", "#fffcf0"), stone)
    shell.colours *= 1 + relief(view, stone).clip(-12, 8) * 0.028
    canvas.mix(shell.colours, step(0, 0.03, left) * step(1, 0.985, out))
