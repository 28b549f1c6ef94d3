"""Marshes: dark pools among tussocks and reeds, and what lies in the haunted ones."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from math import sin
from random import Random

import numpy as np
import pygame
from pygame import Vector2
from shapely import Polygon

from game.ui.paint.canvas import Canvas, Layer, Mark, glow, put, tone
from game.ui.paint.fields import SUN, Field, grown, noise, ramp, relief, step
from game.ui.paint.layout import arm, inset, round_edge, scatter, spaced
from game.ui.paint.masks import depth
from game.ui.paint.site import Feature, Site
from game.ui.paint.stone import cells

WATER = ("#46564c", "#263c3a", "#16282c", "#101e24")
SEDGE = ("#1c2018", "#383e2c", "#606444", "#908e68")
POOL = 1.25  # the radius of the open water that is kept round a face
CLUMPS = 6


def marshes(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Dark mud and sedge show where it begins. One tagged `haunted` has faces and candles."""
    for feature in features:
        dice, shape, seed = feature.dice(), feature.shape, feature.seed
        pools = spaced(scatter(inset(shape, 1.45), 1.1, dice), 3.1)
        reeds = [
            at
            for at in scatter(inset(shape, 0.1), 0.42, dice)
            if sin(at.x * 1.3 + seed) * sin(at.y * 1.7 + at.x * 0.5) > dice.uniform(0, 0.9)
            and all(at.distance_to(pool) > POOL for pool in pools)
        ]
        fringe = [
            at + arm(dice.random() * 0.3, dice.uniform(0, 360))
            for at in round_edge(inset(shape, 0.25), 0.75, dice, 0.9)
        ]
        box = grown(shape.bounds, 1.2)
        yield Mark(Layer.WATER, box, partial(_mire, shape, pools, seed))
        yield Mark(Layer.LOW, box, partial(_clumps, fringe, 0.4))
        yield Mark(Layer.LOW, box, partial(_clumps, sorted(reeds, key=lambda at: at.y), 0.65))
        for pool in pools if "haunted" in feature.piece.tags else ():
            face = partial(_face, pool, dice.uniform(-65, 65), dice.randrange(1000))
            candle = pool + arm(dice.uniform(0.8, 1.1), dice.uniform(150, 390))
            yield Mark(Layer.WATER, grown((*pool, *pool), 1.3), face, 1)
            yield Mark(Layer.GLOW, grown((*candle, *candle), 1.3), partial(_candle, candle))


def tussocks(at: Vector2, radius: float, seed: int) -> partial[None]:
    """A patch of low sedge, too thin to hinder."""
    dice = Random(seed)
    spots = [
        at + arm(radius * dice.random() ** 0.6, dice.uniform(0, 360))
        for _ in range(round(3 + radius**2 * 2))
    ]
    return partial(_clumps, spots, 0.3)


def _mire(shape: Polygon, pools: Sequence[Vector2], seed: int, canvas: Canvas) -> None:
    view = canvas.view
    (xs, ys), grit = view.grid(), noise(view, (0.06, 0.13), seed + 1, 2)
    inside = depth(view, shape, 4) + (noise(view, 1.1, seed, 4) - 0.5) * 0.8
    nearest = np.full(view.size, 99, np.float32)
    for pool in pools:
        np.minimum(nearest, (xs - pool.x) ** 2 + (ys - pool.y) ** 2, out=nearest)
    humps = cells(view, 0.55, seed)
    wet = noise(view, 1.5, seed + 2, 4) + step(POOL**2 * 1.7, 0.3, nearest) * 0.4
    wet += (humps.out - 0.45) * 0.16 - step(0.6, 0, inside) * 0.14 - 0.48
    hump = 1 - humps.out**2
    land = ramp(hump * 0.45 + grit * 0.4 - 0.18 + relief(view, hump) * 0.045, *SEDGE)
    water = Canvas(view, ramp(wet * 3.2, *WATER))
    sheen = noise(view, (2.6, 0.7), seed + 3, 3) + (noise(view, (0.7, 0.07), seed, 1) - 0.5) * 0.2
    water.mix("#8ea6a8", step(0.5, 0.85, sheen) * 0.36)
    scum = noise(view, 0.7, seed + 4, 4) + (grit - 0.5) * 0.3 - wet * 0.7
    water.mix("#66783c", step(0.54, 0.62, scum) * 0.6)
    water.mix("#b4c4b8", step(0.022, 0.004, wet) * 0.35)
    canvas.mix("#161c14", step(-0.6, 0, inside) * 0.8)
    canvas.mix(land, step(-0.08, 0.08, inside))
    canvas.mix(water.colours, step(-0.008, 0.008, wet) * step(0.05, 0.15, inside))


def _face(at: Vector2, angle: float, seed: int, canvas: Canvas) -> None:
    """One of the drowned, with closed eyes and drifting hair, seen through the ripples."""
    view, way = canvas.view, arm(1 / (0.46 + seed % 5 * 0.025), angle)
    xs, ys = view.grid()
    xs, ys = xs - at.x + (noise(view, (0.8, 0.14), seed, 1) - 0.5) * 0.05, ys - at.y + 0.1
    across, down = xs * way.x + ys * way.y, ys * way.x - xs * way.y

    def blob(x: float, y: float, wide: float, tall: float) -> Field:
        return np.asarray(np.exp(-(((abs(across) - x) / wide) ** 2) - ((down - y) / tall) ** 2))

    oval = np.hypot(across / (0.72 - down.clip(0, 1) * 0.16), down)
    strands = 0.6 + 0.4 * np.sin(np.arctan2(across, down + 1.1) * 26 + np.sin(down * 4 + seed) * 2)
    canvas.mix("#5c9484", blob(0, 0.1, 1.3, 1.4) * 0.3)
    canvas.mix("#8c9c88", (blob(0.62, 0.1, 0.42, 1) + blob(0, -0.9, 0.6, 0.3)) * strands * 0.5)
    canvas.mix("#6c8884", (blob(0, 1.7, 1, 0.36) + blob(0, 1.15, 0.28, 0.35)).clip(0, 1) * 0.5)
    light = 0.95 - oval**3 * 0.45 + blob(0, 0.08, 0.08, 0.26) * 0.2
    light -= blob(0.29, -0.14, 0.2, 0.14) * 0.55 + blob(0.29, -0.09, 0.16, 0.035) * 0.4
    light -= blob(0, 0.34, 0.13, 0.05) * 0.4 + blob(0, 0.57, 0.21, 0.04 + seed % 3 * 0.025) * 0.7
    light -= blob(0.4, 0.38, 0.13, 0.22) * 0.22
    skin = ramp(light, "#12262a", "#5c847c", "#c4dccc")
    canvas.mix(skin, step(1.04, 0.86, oval) * (0.5 + noise(view, 1.1, seed + 1, 2) * 0.5))


def _candle(at: Vector2, canvas: Canvas) -> None:
    ppi, middle = canvas.view.ppi, canvas.view.pixel(at)
    with canvas.sheet() as sheet:
        put(sheet, glow(round(ppi * 2.4), "#9cf0b4", 0.24), middle)
        put(sheet, glow(round(ppi * 0.8), "#c8ffc8", 0.42), middle)
        for colour, width in (("#a0f0a8", 0.26), ("#fcffe8", 0.15)):
            for rise in (0, 0.3, 0.55, 0.75, 0.9):
                flame = glow(round(ppi * width * (1 - rise * 0.8)), colour, 0.85, 0.3)
                put(sheet, flame, middle + Vector2(0.2 * rise, -1.5) * ppi * width * rise)


def _clumps(spots: Sequence[Vector2], tall: float, canvas: Canvas) -> None:
    view = canvas.view
    with canvas.sheet() as sheet:
        for number, at in enumerate(spots):
            if view.sees(at, tall * 1.3):
                put(sheet, _clump(round(tall * 2.4 * view.ppi), number % CLUMPS), view.pixel(at))


@lru_cache(maxsize=CLUMPS * 2)
def _clump(size: int, variant: int) -> pygame.Surface:
    """Blades that fan upwards from the middle, a few with brown heads."""
    dice, root = Random(variant), Vector2(80, 92)
    clump = pygame.Surface((160, 160), pygame.SRCALPHA, 32)
    clump.fill((40, 44, 28, 0))
    put(clump, glow(84, "#10140c", 0.6), root + SUN * 6)
    for number in range(26):
        foot = root + Vector2(dice.uniform(-13, 13), dice.uniform(-4, 6))
        blade = arm(dice.uniform(34, 72), -86 + (foot.x - root.x) * 3.6 + dice.uniform(-22, 22))
        colour = tone(dice.choice(("#a09a70", "#7c865c", "#b0aa8c")), 0.55 + number / 50)
        knee, side = foot + blade.rotate(-7) * 0.55, blade.normalize().rotate(90) * 1.8
        pygame.draw.polygon(
            clump, colour, [foot - side, knee - side, foot + blade, knee + side, foot + side]
        )
        if number % 9 == 8 and variant % 2:
            pygame.draw.line(clump, "#4a3020", foot + blade * 0.8, foot + blade, 6)
    return pygame.transform.smoothscale(clump, (max(size, 2),) * 2)
