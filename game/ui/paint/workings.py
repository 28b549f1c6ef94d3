"""What people and rivers leave level with the turf: mown hay, shingle and old paving."""

import numpy as np
from pygame import Vector2

from game.ui.paint.canvas import Canvas
from game.ui.paint.fields import FINE, lot, noise, ramp, relief, step
from game.ui.paint.relics import Paint, out_from
from game.ui.paint.stone import cells

SWATHE, COURSE = 1.15, 0.55  # inches


def swathes(at: Vector2, radius: float, seed: int) -> Paint:
    """A square of scythed meadow, with the hay raked into rows."""

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        (xs, ys), sway = view.grid(), noise(view, 2.2, seed, 2) - 0.5
        rows = (ys - at.y + sway * 0.35) / SWATHE
        ragged = lot(np.floor(rows), np.floor(rows), seed) * 0.7
        mown = step(0.15, -0.15, np.maximum(abs(xs - at.x) + ragged, abs(rows) * SWATHE) - radius)
        canvas.mix(ramp(rows % 1 * 0.7 + sway + 0.15, "#6c8c3c", "#b0b45c"), mown * 0.6)
        if view.ppi >= FINE:
            stalks = noise(view, (0.05, 0.2), seed + 1, 2)
            heaped = noise(view, 0.7, seed + 2, 2) * 0.3 + stalks * 0.3 - abs(rows % 1 - 0.5)
            hay = step(0.12, 0.2, heaped) * mown
            canvas.colours *= 1 + (stalks - 0.5) * mown * 0.3 + relief(view, hay).clip(-9, 0) * 0.03
            canvas.mix(ramp(stalks + relief(view, heaped) * 0.1, "#8c7430", "#ecd888"), hay * 0.85)

    return paint


def shingle(at: Vector2, radius: float, seed: int) -> Paint:
    """Round pebbles, bedded in sand."""

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        out = out_from(view, at, radius)
        thick = step(0, 0.6, noise(view, 1.5, seed, 3) + 0.45 - out) * step(1.3, 1, out)
        canvas.mix("#988868", step(0.1, 0.8, thick) * 0.8)
        if view.ppi >= FINE:
            spots = cells(view, 0.27, 1, 1.3, 70)
            stones = step(0, 0.14, np.minimum(0.5 - spots.out, spots.edge * 5))
            stones *= spots.luck < thick * 0.85
            canvas.mix(ramp(spots.luck * 23 % 1, "#77726a", "#a8a08c", "#ccc4b0"), stones * 0.9)
            canvas.colours *= 1 + relief(view, stones).clip(-16, 10) * 0.024

    return paint


def roundel(at: Vector2, radius: float, seed: int) -> Paint:
    """Flagstones laid in rings round a star. The grass has taken many of the outer ones."""

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        (xs, ys), out = view.grid(), out_from(view, at, radius)
        if view.ppi < FINE:
            canvas.mix("#98947c", step(1, 0.8, out) * 0.8)
            return
        turn = np.arctan2(ys - at.y, xs - at.x) / (2 * np.pi) + 0.5
        rings = out * round(radius / COURSE + 0.5)
        ring = np.floor(rings)
        count = np.maximum(1, ring * 4)
        places = (turn + lot(ring, ring, seed)) % 1 * count
        luck, rough = lot(np.floor(places), ring, seed), noise(view, 0.4, seed, 4)
        along = (0.5 - abs(places % 1 - 0.5)) * 2 * np.pi * out * radius / count + (ring == 0)
        edge = np.minimum(along, (0.5 - abs(rings - ring - 0.5)) * COURSE) - rough * 0.05
        star = step(0.008, -0.008, out - 0.22 - 0.42 * (abs(turn * 8 % 1 - 0.5) * 2) ** 1.6)
        grit = noise(view, 0.1, seed + 2, 2)
        stone = Canvas(view, ramp(luck * 0.5 + rough * 0.5, "#6c6a60", "#d4cab0"))
        stone.colours *= 1 + relief(view, rough) * 0.045
        stone.mix(ramp(turn * 16 % 2 // 1, "#303c48", "#708890"), star * (0.55 + rough * 0.5))
        moss = step(
            0.46, 0.62, noise(view, 1.6, seed + 1, 2) * 0.6 + grit * 0.3 + out * 0.12 - edge * 0.6
        )
        stone.mix(ramp(grit, "#3c5428", "#78904c"), moss * 0.75)
        kept = (luck * 7 % 1 + 0.55 > (ring * COURSE / radius) ** 2 * 1.3) & (out < 1)
        laid = step(-0.015, 0.03, edge) * kept
        canvas.mix("#3c3c24", step(1, 0.75, out) * 0.7)
        canvas.mix(stone.colours, laid * 0.95)
        canvas.colours *= 1 + relief(view, laid).clip(-12, 8) * 0.018

    return paint
