"""Ground that is stone: the paved floor of a hall, and stones that show through thin turf."""

from collections.abc import Sequence

import numpy as np

from game.ui.paint.canvas import Canvas
from game.ui.paint.fields import Field, View, lot, noise, ramp, relief, step

SLAB = 2.4  # inches
STUD = 0.36  # from the middle of the dark lozenge where four slabs meet to its corner


def hall_floor(view: View, colours: Sequence[str], dust: Sequence[str], seed: int) -> Canvas:
    """Eight-sided slabs, some cracked and some gone, under drifts of dust."""
    xs, ys = view.grid()
    xs, ys = (xs - 1) / SLAB, (ys - 1) / SLAB
    own, fate = lot(np.floor(xs), np.floor(ys), seed), lot(np.floor(xs), np.floor(ys), seed + 1)
    across, down = abs(xs - np.round(xs)) * SLAB, abs(ys - np.round(ys)) * SLAB
    corner = (across + down - STUD) * 0.707
    edge = np.where(corner < 0, -corner, np.minimum(np.minimum(across, down), corner))
    rough, grit = noise(view, 0.5, seed + 2, 4), noise(view, 0.09, seed + 3, 2)
    drifts, pixel = noise(view, 4.5, seed + 4, 5), 1 / view.ppi
    stone = ramp(own * 0.5 + noise(view, 1.8, seed + 5, 4) * 0.9 - 0.2, *colours)
    floor = Canvas(view, stone)
    floor.mix("#3a4644", step(pixel, -pixel, corner) * 0.6)
    worn = edge - step(0.55, 0.8, rough) * 0.07
    groove = step(0.02 + pixel, 0, abs(edge - 0.3)) * (corner > 0) * step(0.62, 0.4, drifts)
    height = step(0, 0.06 + pixel, worn) * 0.03 + rough * 0.05 - groove * 0.008
    floor.colours *= 0.86 + rough * 0.18 + grit * 0.1 + relief(view, height).clip(-0.4, 0.4) * 0.7
    fine = min(1, view.ppi / 36)
    floor.mix("#15181c", np.maximum(step(0.03 + pixel / 2, 0, worn) * 0.7, groove * 0.22) * fine)
    floor.mix("#15181c", _cracks(view, seed) * np.maximum(fate < 0.3, drifts > 0.6) * 0.6 * fine)
    broken = step(0.675, 0.69, noise(view, 3.1, seed + 8, 5) + (fate - 0.5) * 0.1)
    floor.mix(ramp(grit + relief(view, grit) * 0.012, "#2e2f2e", "#6c6a62"), broken * 0.7)
    floor.colours *= 1 - relief(view, broken).clip(-8, 8) * 0.03
    floor.mix(ramp(grit, *dust), step(0.5, 0.75, drifts + (grit - 0.5) * 0.15) * 0.55)
    floor.colours *= 0.78 + noise(view, 7, seed + 9, 3) * 0.44
    return floor


def bare_stones(canvas: Canvas, share: float, seed: int) -> None:
    """Grit, and flat shelves of rock in the midst of it."""
    view = canvas.view
    grit, lie = noise(view, 0.11, seed + 10, 2), noise(view, 3.4, seed + 11, 5) + share * 0.42
    stones = ramp(grit + relief(view, grit) * 0.014, "#4a4840", "#7c796c", "#aaa694")
    canvas.mix(stones, step(0.66, 0.76, lie + (grit - 0.5) * 0.22) * 0.8)
    shelves = step(0.8, 0.812, lie) + step(0.87, 0.882, lie)
    rough = noise(view, 0.6, seed + 12, 4)
    rock = ramp(rough + relief(view, rough) * 0.08, "#6a6a62", "#a09d90")
    canvas.mix(rock * (1 - _cracks(view, seed) * 0.4), shelves.clip(0, 1) * 0.85)
    canvas.colours *= 1 + relief(view, shelves).clip(-12, 12) * 0.022


def _cracks(view: View, seed: int) -> Field:
    return step(0.009, 0, abs(noise(view, 2.0, seed + 6, 5) - 0.5))
