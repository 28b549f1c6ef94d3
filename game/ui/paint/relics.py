"""What lies on the floors of old places: bones, dust, chips of stone, inlay and burning cracks."""

from collections.abc import Callable
from random import Random

import numpy as np
import shapely
from pygame import Vector2
from shapely.geometry.base import BaseGeometry

from game.ui.paint.blocks import Material, blocks, stain
from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import Field, View, blur, noise, ramp, relief, step
from game.ui.paint.layout import arm, bar, disc, pebble, polygon, star
from game.ui.paint.masks import Outlines

Paint = Callable[[Canvas], None]
AXE = ((0.04, -0.2), (0.05, 0.4), (0.15, 0.9), (0, 1.05), (-0.15, 0.9), (-0.05, 0.4), (-0.04, -0.2))
BONE = Material("#e6dcc0", variety=0.1, grain=(0.3, 0.3))


def bones(at: Vector2, radius: float, seed: int) -> Paint:
    """The fallen, with their rusted axes."""
    dice = Random(seed)
    white: list[BaseGeometry] = []
    sockets, hafts, blades = [], [], []
    for spot, way in _spots(at, radius, radius**2 * 4, dice):
        half = way * dice.uniform(0.1, 0.2)
        knobs = [disc(spot + half * end, 0.036) for end in (1, -1)]
        white.append(shapely.union_all([bar(spot - half, spot + half, 0.042), *knobs]))
    for spot, way in _spots(at, radius * 0.7, radius * 1.2, dice):
        side = way.rotate(90)
        white.append(disc(spot, 0.125) | bar(spot, spot + way * 0.19, 0.14))
        sockets += [disc(spot + way * 0.045 + side * eye, 0.036) for eye in (0.052, -0.052)]
        white.append(bar(spot - way * 0.2, spot - way * 0.75, 0.04))
        for rib, wide in enumerate((0.12, 0.17, 0.17, 0.13)):
            root = spot - way * (0.26 + rib * 0.085)
            white += [bar(root, root + side * out - way * 0.05, 0.036) for out in (wide, -wide)]
    for spot, way in _spots(at, radius, radius * 0.7, dice):
        head, side = spot + way * 0.25, way.rotate(90) * 0.22
        hafts.append(bar(spot - way * 0.35, spot + way * 0.35, 0.045))
        blades.append(polygon(head + way * a + side * b for a, b in AXE))
    return _together(
        blocks(hafts, Material("#6a4c2e"), 0.03, seed, Layer.LOW),
        blocks(blades, Material("#9a8478"), 0.03, seed, Layer.LOW),
        blocks(white, BONE, 0.03, seed, Layer.LOW),
        stain(sockets, "#1a1612", 0.9, Layer.LOW),
    )


def stones(at: Vector2, radius: float, seed: int) -> Paint:
    dice = Random(seed)
    chips = [
        pebble(spot, 0.035 + dice.random() ** 4 * 0.13, dice)
        for spot, _ in _spots(at, radius, radius**2 * 16, dice)
    ]
    return _together(blocks(chips, Material("#9c9a90"), 0.05, seed, Layer.LOW))


def dust(at: Vector2, radius: float, seed: int) -> Paint:
    def paint(canvas: Canvas) -> None:
        view = canvas.view
        thick = noise(view, 0.9, seed, 5) + 0.3 - out_from(view, at, radius) * 0.5
        grit = ramp(noise(view, 0.07, seed + 1, 2), "#7c7668", "#b4ac98")
        canvas.mix(grit, step(0.35, 0.8, thick) * step(1.2, 0.8, out_from(view, at, radius)) * 0.6)

    return paint


def fissures(at: Vector2, radius: float, seed: int) -> Paint:
    """Scorched stone, with fire showing in cracks too thin to fall into."""
    dice, cracks = Random(seed), []
    growing = [(at, angle + dice.uniform(-40, 40), radius) for angle in range(0, 360, 90)]
    while growing:
        tip, angle, left = growing.pop()
        while left > 0:
            start, tip = tip, tip + arm(0.22, angle + dice.uniform(-50, 50))
            left -= 0.22
            cracks.append(bar(start, tip + (tip - start) * 0.1, 0.02 + max(left, 0) * 0.022))
            if dice.random() < 0.16:
                growing.append((tip, angle + dice.choice((-55, 55)), left * 0.65))
    outlines = Outlines(cracks)

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        mask, heat = outlines.mask(view), noise(view, 0.8, seed, 2)
        soot = step(1.15, 0.3, out_from(view, at, radius) + (heat - 0.5) * 0.3)
        canvas.mix("#1c1412", soot * 0.45)
        canvas.mix("#f0500e", (blur(mask, view.ppi * 0.1) * 2.2).clip(0, 0.6))
        canvas.mix(ramp(heat, "#f06018", "#ffb040", "#fff0b0") * 1.25, mask)

    return paint


def mosaic(at: Vector2, radius: float, seed: int) -> Paint:
    """An eight-pointed star in a border of chevrons, inlaid in dark stone and worn brass."""
    rings = [star(at, radius * share, radius * share, 4, 22.5) for share in (1, 0.97, 0.82, 0.79)]
    teeth = star(at, radius * 0.885, radius * 0.82, 24).boundary.buffer(radius * 0.008)
    rays = [star(at, radius * share, radius * share * 0.765, 8) for share in (0.7, 0.48)]
    dark = Outlines([rings[0] - rings[3], rays[0] - rays[1]])
    lines = [ray.boundary.buffer(radius * 0.009) for ray in rays]
    brass = Outlines([rings[0] - rings[1], rings[2] - rings[3], teeth, *lines])

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        wear = noise(view, 0.9, seed, 5)
        canvas.mix("#1e2c30", dark.mask(view) * step(0.25, 0.45, wear) * 0.42)
        canvas.mix("#c0a468", brass.mask(view) * step(0.3, 0.55, wear) * 0.7)

    return paint


def spiral(at: Vector2, radius: float, seed: int) -> Paint:
    """Three linked coils, cut through the turf to the chalk and half grown over."""
    lines = []
    for angle in range(seed * 40, seed * 40 + 360, 120):
        eye = at + arm(radius * 0.54, angle)
        coil = [eye + arm(radius * 0.46 * n / 70, angle + 180 + (n - 70) * 13) for n in range(71)]
        lines.append(shapely.LineString([(point.x, point.y) for point in (*coil, at)]))
    outlines = Outlines([shapely.buffer(line, radius * 0.032, quad_segs=2) for line in lines])

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        grit, wear = noise(view, 0.1, seed, 2), noise(view, 1.1, seed + 1, 3)
        cut = step(0.3, 0.7, blur(outlines.mask(view), view.ppi * 0.04) + (grit - 0.5) * 0.5)
        cut *= step(0.22, 0.5, wear)
        canvas.mix(ramp(grit, "#8c9080", "#dcdcc8"), cut * 0.8)
        canvas.colours *= 1 - relief(view, cut).clip(-10, 14) * 0.025

    return paint


def _spots(at: Vector2, radius: float, count: float, dice: Random) -> list[tuple[Vector2, Vector2]]:
    """Places in a patch, each with a direction."""
    return [
        (
            at + arm(radius * dice.random() ** 0.7, dice.uniform(0, 360)),
            arm(1, dice.uniform(0, 360)),
        )
        for _ in range(round(count))
    ]


def out_from(view: View, at: Vector2, radius: float) -> Field:
    """How far each pixel is from the middle of a patch: 1 at its rim."""
    xs, ys = view.grid()
    return np.asarray(np.hypot(xs - at.x, ys - at.y) / radius)


def _together(*marks: Mark) -> Paint:
    def paint(canvas: Canvas) -> None:
        for mark in marks:
            mark.apply(canvas)

    return paint
