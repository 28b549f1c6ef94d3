"""Open ground where little or nothing grows. It is kept quiet, so that rough going stands out."""

import numpy as np

from game.ui.paint.canvas import Canvas
from game.ui.paint.fields import Field, View, noise, ramp, relief, step
from game.ui.paint.stone import Palette, cells, paving


def bedrock(view: View, colours: Palette, drifts: Palette, seed: int) -> Canvas:
    """Shelves of split rock, with grit or thin turf in the hollows."""
    lie, grit = noise(view, (6, 3.6), seed, 5), noise(view, 0.1, seed + 1, 2)
    slabs, rough = cells(view, 1.25, seed, 2.1, -17), noise(view, (0.8, 0.35), seed + 2, 4)
    shelves = _terraces(lie + (slabs.luck - 0.5) * 0.05, 9)
    edge = slabs.edge + (rough - 0.5) * 0.14
    split = step(0.3, 0.6, noise(view, 2.8, seed + 3, 2))
    crack = step(0.02 + 0.6 / view.ppi, 0, edge) * split
    floor = Canvas(view, ramp(shelves * 1.3 + slabs.luck * 0.16 + rough * 0.3 - 0.4, *colours))
    height = shelves * 0.45 + rough * 0.06 + step(0, 0.12, edge) * split * 0.022
    floor.colours *= 0.94 + grit * 0.12 + relief(view, height).clip(-0.4, 0.4) * 0.75
    floor.colours *= 1 - crack * 0.5 * min(1, view.ppi / 26)
    hollow = noise(view, 3.3, seed + 4, 5) * 0.7 + (1 - lie) * 0.3 + step(0.2, 0, edge) * 0.035
    covered = step(0.53, 0.6, hollow + (grit - 0.5) * 0.13)
    floor.mix(ramp(grit + relief(view, grit) * 0.012, *drifts), covered * 0.8)
    _chips(floor, colours, seed, 0.1)
    return floor


def karst(view: View, colours: Palette, turf: Palette, seed: int) -> Canvas:
    """A pavement of pale, rain-worn blocks, with turf in the clefts and the hollows."""
    lie, grit = noise(view, (5, 3), seed, 4), noise(view, (0.07, 0.11), seed + 1, 2)
    clints, rough = cells(view, 0.85, seed, 2.3, 14), noise(view, (0.6, 0.3), seed + 2, 4)
    sunk = step(0.5, 0.66, lie + (clints.luck - 0.5) * 0.12)
    edge = clints.edge + (rough - 0.5) * 0.16 - sunk * 0.42 - 0.012
    floor = Canvas(view, ramp(grit * 0.6 + sunk * rough * 0.7 - 0.1, *turf))
    floor.colours *= 1 - step(-0.16, 0, edge) * 0.3
    stone = Canvas(view, ramp(clints.luck * 0.45 + rough * 0.6 + 0.45 - lie, *colours))
    height = step(0, 0.1, edge) * 0.028 + rough * 0.07
    stone.colours *= 0.92 + grit * 0.16 + relief(view, height).clip(-0.45, 0.45) * 0.8
    stone.mix("#b0a458", step(0.62, 0.72, noise(view, 0.7, seed + 3, 4) + grit * 0.1 - 0.05) * 0.4)
    floor.mix(stone.colours, step(-0.6 / view.ppi, 0.6 / view.ppi, edge))
    return floor


def flowstone(view: View, colours: Palette, damp: Palette, seed: int) -> Canvas:
    """A cave's floor: lip upon lip of wet stone, with a film of water behind the lowest."""
    lie, grit = noise(view, (5.5, 4), seed, 5), noise(view, 0.1, seed + 1, 2)
    scallops, rough = cells(view, 0.8, seed, 1.4, -20), noise(view, 0.5, seed + 2, 3)
    lie += (0.5 - scallops.out**2) * 0.022
    shelves = _terraces(lie, 11)
    slope = relief(view, shelves * 0.55 + rough * 0.05).clip(-0.7, 0.7)
    floor = Canvas(view, ramp(shelves * 1.9 + rough * 0.3 - 0.46, *colours))
    floor.mix("#7c6448", step(0.5, 0.75, noise(view, (4, 2), seed + 3, 4)) * 0.4)
    floor.colours *= 0.9 + grit * 0.2 + slope * 0.8
    floor.mix(ramp(rough * 0.5 + shelves * 0.6 + slope, *damp), step(0.42, 0.33, shelves) * 0.6)
    floor.mix("#c8e4e8", step(0.3, 0.7, slope) * step(0.5, 0.8, grit) * 0.45)
    return floor


def ash(view: View, colours: Palette, cinders: Palette, seed: int) -> Canvas:
    """Wind-rippled dunes of ash over a crust that still glows in its cracks."""
    (xs, ys), fine = view.grid(), min(1, view.ppi / 30)
    lie, grit = noise(view, (7, 4.5), seed, 5), noise(view, 0.09, seed + 1, 2)
    bend, rough = noise(view, 1.9, seed + 2, 2), noise(view, 0.5, seed + 3, 3)
    dunes = step(0.5, 0.6, lie)
    floor = Canvas(view, ramp((lie - 0.5) * 1.7 + 0.36 + rough * 0.28, *colours))
    ripples = np.sin(xs * 13 + ys * 7 + bend * 19) * dunes * rough * 0.017 * fine
    crust = cells(view, 0.95, seed)
    edge = crust.edge + (rough - 0.5) * 0.1
    bare = step(0.54, 0.46, lie)
    height = lie * 1.3 + ripples + rough * 0.035 + step(0, 0.1, edge) * bare * 0.05
    floor.colours *= 0.9 + grit * 0.2 + relief(view, height).clip(-0.5, 0.5) * 0.7
    floor.colours *= 1 + (crust.luck - 0.5) * bare * 0.3
    floor.mix(cinders[0], step(0.018 + 0.5 / view.ppi, 0, edge) * bare * (0.3 + 0.45 * fine))
    burnt = step(0.53, 0.68, noise(view, (3.6, 2), seed + 4, 4) + (grit - 0.5) * 0.3)
    floor.mix(ramp(grit + relief(view, grit) * 0.014, *cinders), burnt * 0.7)
    heat = step(0.45, 0.3, lie + (bend - 0.5) * 0.22)
    floor.mix("#b02c0c", step(0.16, 0, edge) * heat * 0.5)
    embers = ramp(heat * rough * 1.6, "#8c1c08", "#f06018", "#ffc050")
    floor.mix(embers, step(0.022 + 0.5 / view.ppi, 0, edge) * step(0, 0.4, heat) * (0.5 + fine / 2))
    _chips(floor, (cinders[0], *colours), seed, 0.12)
    return floor


def sodden(view: View, colours: Palette, mud: Palette, seed: int) -> Canvas:
    """Matted grass and red moss in low humps, with threads of water between them."""
    lie, blades = noise(view, (6, 4), seed, 5), noise(view, (0.05, 0.17), seed + 1, 2)
    humps, rough = cells(view, 0.7, seed, 1.3), noise(view, 0.4, seed + 2, 3)
    hump = (1 - humps.out) * humps.luck * 0.8 * step(0, 0.12, humps.edge) + rough * 0.6
    floor = Canvas(view, ramp((lie - 0.5) * 1.7 + 0.3 + hump * 0.4, *colours))
    floor.colours *= 0.8 + blades * 0.4 + relief(view, hump).clip(-3, 3) * 0.045
    floor.mix("#7a4c28", step(0.52, 0.7, noise(view, 2.4, seed + 4, 4) + hump * 0.1 - 0.07) * 0.35)
    seep = abs(noise(view, (5.5, 3.4), seed + 3, 4) - 0.5) + hump * 0.06 + (lie - 0.5) * 0.12
    floor.mix(ramp(rough, *mud), step(0.085, 0.05, seep + (blades - 0.5) * 0.05) * 0.45)
    sky = ramp(noise(view, (1.8, 0.4), seed + 5, 2), "#14262a", "#38585c", "#94b4b0")
    floor.mix(sky, step(0.024, 0.016, seep) * 0.65)
    return floor


def ruined_city(view: View, colours: Palette, earth: Palette, seed: int) -> Canvas:
    """Small setts, torn up in places, with dust, weeds and the soot of fires."""
    setts, grit = paving(view, (0.62, 0.42), colours, seed), noise(view, 0.1, seed + 6, 2)
    floor, lie = Canvas(view, setts.colours), noise(view, 3.8, seed + 7, 5)
    floor.colours += (ramp(grit, *colours) - floor.colours) * 0.4
    gone = step(0.66, 0.68, setts.drift + (setts.luck - 0.5) * 0.3)
    floor.mix(ramp(grit * 0.6 + lie * 0.5 + relief(view, grit) * 0.01, *earth), gone * 0.92)
    floor.colours *= 1 - relief(view, gone).clip(-10, 10) * 0.02
    weeds = step(0.6, 0.72, noise(view, 1.7, seed + 8, 4) + gone * 0.1 + (grit - 0.5) * 0.35)
    floor.mix(ramp(grit, "#3a4630", "#7c8a58"), weeds * 0.62)
    floor.mix(ramp(grit, *colours[1:]), step(0.52, 0.72, lie) * 0.75)
    floor.mix("#22201f", step(0.42, 0.2, lie) * 0.3)
    _chips(floor, (*colours, "#c4c0b4"), seed, 0.06)
    return floor


def _terraces(height: Field, count: int) -> Field:
    level = np.floor(height * count)
    return np.asarray(level + step(0.72, 1, height * count - level)) / count


def _chips(floor: Canvas, palette: Palette, seed: int, share: float) -> None:
    """Stones too small to hinder anyone."""
    view = floor.view
    if view.ppi < 20:
        return
    spots = cells(view, 0.34, seed + 9, 1.3, 40)
    size = (spots.luck / share).clip(0, 1) * (spots.luck < share)
    stone = step(0, 0.08, np.minimum(size * 0.3 - spots.out, spots.edge * 4))
    floor.mix(ramp(0.45 + size * 0.5, *palette), stone * 0.85)
    floor.colours *= 1 + relief(view, stone).clip(-16, 12) * 0.03
