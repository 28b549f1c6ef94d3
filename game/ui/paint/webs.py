"""Great webs, strung across the ground and hung from rocks."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

import numpy as np
import pygame
import shapely
from pygame import Vector2
from shapely import Point, Polygon
from shapely.ops import nearest_points

from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import FINE, blur, grown, noise, ramp, relief, step
from game.ui.paint.layout import arm, disc, inradius, inset, round_edge, scatter, spaced
from game.ui.paint.masks import Outlines

Thread = list[tuple[float, float]]
SILK = "#eeeee4"


def web(at: Vector2, radius: float, seed: int) -> Callable[[Canvas], None]:
    return _silk(_orb(at, radius, Random(seed)), seed)


def cocoons(at: Vector2, radius: float, seed: int) -> Callable[[Canvas], None]:
    """Old meals, wound in silk and moored to the floor."""
    dice, bundles, moorings = Random(seed), [], []
    for spot in spaced(scatter(disc(at, radius * 0.8), 0.6, dice), 0.95) or [at]:
        way = arm(dice.uniform(0.26, 0.38), dice.uniform(0, 360))
        bundles.append((disc(spot + way * 0.5, 0.17) | disc(spot - way, 0.08)).convex_hull)
        tips = (spot + way.rotate(turn) * dice.uniform(1.2, 2) for turn in range(0, 360, 40))
        moorings += [[(spot.x, spot.y), (tip.x, tip.y)] for tip in tips]
    outlines, threads = Outlines(bundles), _silk(moorings, seed)

    def paint(canvas: Canvas) -> None:
        view, (xs, ys) = canvas.view, canvas.view.grid()
        if view.ppi < FINE:
            return
        mask, winding = outlines.mask(view), np.sin((xs + ys) * 38 + noise(view, 0.4, seed) * 22)
        light = 0.62 + relief(view, blur(mask, view.ppi * 0.07)) * 0.09 + winding * 0.14
        canvas.mix("#05070c", outlines.shadow(view, 0.12, 0.06) * 0.7)
        threads(canvas)
        canvas.mix(ramp(light, "#30303c", "#a4a498", SILK), mask)

    return paint


def hangings(shape: Polygon, seed: int) -> list[Mark]:
    """Webs at intervals round a rock, which reach from its flanks to the ground."""
    dice, marks, size = Random(seed), [], min(2.7, 0.8 + inradius(shape))
    for number, at in enumerate(round_edge(shape, 4.6 if shape.length > 12 else 12, dice, 0.35)):
        anchor, _ = nearest_points(inset(shape, size * 0.4) or shape, Point(at.x, at.y))
        root, radius = Vector2(anchor.x, anchor.y), size * dice.uniform(0.7, 1.1)
        if number % 3 == 1:
            threads = _orb(at, radius, dice)
        else:
            out = Vector2(1, 0).angle_to(at - root) + dice.uniform(-25, 25)
            threads = _fan(root, radius * 1.35, out, dice)
        box = grown(shapely.MultiLineString(threads).bounds, 0.3)
        marks.append(Mark(Layer.SHADE, box, _silk(threads, seed)))
    return marks


def _orb(at: Vector2, radius: float, dice: Random) -> list[Thread]:
    """Uneven spokes, and rounds of thread that sag between them and are torn in places."""
    hub, start = at + arm(radius * 0.2, dice.uniform(0, 360)), dice.uniform(0, 360)
    angles = [start + angle + dice.uniform(-11, 11) for angle in range(0, 360, 33)]
    spokes = [at + arm(radius * dice.uniform(0.72, 1.12), angle) - hub for angle in angles]
    return _woven(hub, [*spokes, spokes[0]], round(3 + radius * 2.4), dice)


def _fan(root: Vector2, reach: float, angle: float, dice: Random) -> list[Thread]:
    """A sheet that spreads from one point."""
    spokes = [
        arm(reach * dice.uniform(0.7, 1.15), angle + turn + dice.uniform(-7, 7))
        for turn in range(-66, 67, 22)
    ]
    return _woven(root, spokes, round(4 + reach * 2.4), dice)


def _woven(hub: Vector2, spokes: Sequence[Vector2], rounds: int, dice: Random) -> list[Thread]:
    threads = [[hub, hub + spoke] for spoke in spokes]
    for a, b in pairwise(spokes):
        for number in range(1, rounds + 1 if dice.random() > 0.14 else rounds // 2):
            out = (number / rounds) ** 1.2 * 0.8 + dice.uniform(-0.012, 0.012)
            sags = ((0, 1), (0.25, 0.9), (0.5, 0.87), (0.75, 0.9), (1, 1))
            if dice.random() > 0.1:
                threads.append([hub + a.lerp(b, share) * out * sag for share, sag in sags])
    return [[(point.x, point.y) for point in thread] for thread in threads]


def _silk(threads: Sequence[Thread], seed: int) -> Callable[[Canvas], None]:
    lines = [np.array(thread) for thread in threads]

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        large = pygame.Surface((view.width * 2, view.height * 2), 0, 32)
        for line in lines:
            points = np.floor(line * view.ppi * 2) - (view.left * 2, view.top * 2)
            pygame.draw.lines(large, "white", False, points.tolist(), 1 if view.ppi < 40 else 2)
        small = pygame.transform.smoothscale(large, view.size)
        drawn = pygame.surfarray.array_red(small).astype(np.float32) / 255
        drawn *= min(0.85, view.ppi / 24)
        matted = step(0.35, 0.7, noise(view, 0.9, seed, 3))
        canvas.mix(SILK, (blur(drawn, view.ppi * 0.1) * (0.3 + matted * 1.5)).clip(0, 0.4))
        canvas.mix(SILK, (drawn * (0.45 + matted * 0.5)).clip(0, 1))

    return paint
