"""Everything on the map that is drawn with a pen."""

from collections.abc import Callable, Iterable
from math import cos, pi
from random import Random

import numpy as np
import pygame
import shapely
from pygame import Surface, Vector2
from shapely.geometry.base import BaseGeometry

from game.ui.journey import geography, shapes
from game.ui.journey.parchment import Sheet
from game.ui.journey.stops import STOPS
from game.ui.kit import text
from game.ui.kit.pixels import Place, arm, clouds, glow, put
from game.ui.kit.theme import INK, PAPER, WAX, Colour

TABLE = "#120d09"  # what shows beyond the torn edge
RIPPLES = ((7, "#4c6c69"), (16, "#627f78"), (28, "#788f80"), (44, "#8a9b86"))
STONE, ASH = ("#ecdcb2", "#a18457"), ("#a98a66", "#4e3627")  # a peak in light, and in shade
ROAD = shapely.LineString([stop.at for stop in STOPS])


class Pen:
    """Draws in the map's units on a picture of the sheet."""

    def __init__(self, surface: Surface, sheet: Sheet) -> None:
        self.surface, self.sheet = surface, sheet
        self.scale = surface.width / sheet.width
        self.rng = Random(4)

    def pixel(self, point: Place) -> tuple[float, float]:
        return (point[0] - self.sheet.x) * self.scale, (point[1] - self.sheet.y) * self.scale

    def line(self, points: Iterable[Place], width: float = 1.0, colour: Colour = INK) -> None:
        pixels = [self.pixel(point) for point in points]
        pygame.draw.lines(self.surface, colour, False, pixels, max(1, round(width * self.scale)))

    def fill(self, points: Iterable[Place], colour: Colour) -> None:
        pygame.draw.polygon(self.surface, colour, [self.pixel(point) for point in points])

    def disc(self, centre: Place, radius: float, colour: Colour) -> None:
        pygame.draw.circle(self.surface, colour, self.pixel(centre), radius * self.scale)

    def smudge(self, centre: Place, diameter: float, colour: Colour, opacity: float) -> None:
        put(self.surface, glow(round(diameter * self.scale), colour, opacity), self.pixel(centre))

    def write(self, words: str, centre: Place, face: str, size: float, colour: Colour) -> None:
        picture = text.render(words, face, round(size * self.scale), colour)
        put(self.surface, picture, self.pixel(centre))


def draw_lines(pen: Pen) -> None:
    """What has hard edges, and so is drawn large and scaled down."""
    _waters(pen)
    _landmarks(pen)
    draw_compass(pen, Vector2(geography.COMPASS), 0.8)
    for point in shapes.along(ROAD, 7):
        pen.disc(point, 2, WAX)
    tear_the_edge(pen)


def draw_finish(pen: Pen) -> None:
    """Smoke and lettering, at the final size."""
    crater = Vector2(geography.MOUNT_DOOM) - (0, 43)
    for i in range(22):
        drift = Vector2(i * 1.6 + pen.rng.uniform(-5, 5), -5 - i * 2.6)
        pen.smudge(crater + drift, 16 + i * 2, "#2a1a14", 0.16)
    pen.smudge(crater, 30, "#ff5a1e", 0.95)
    for name, at in geography.REALMS.items():
        pen.write(" ".join(name), at, "title", 22, "#2a160c" if name == "MORDOR" else "#73552f")
    for name, at in geography.PLACES.items():
        halo = "#adb59a" if shapely.contains_xy(shapes.sea(), *at) else "#e3cf9f"
        for degrees in range(0, 360, 45):  # a paper-coloured halo keeps names clear of the ink
            pen.write(name, at + arm(1.6, degrees), "story", 20, halo)
        pen.write(name, at, "story", 20, INK)


def draw_ripples(pen: Pen, sea: BaseGeometry) -> None:
    sheet = pen.sheet.inflate(200, 200)
    near = sea.intersection(shapely.box(*sheet.topleft, *sheet.bottomright)).simplify(0.5)
    for distance, colour in RIPPLES:
        for ring in shapely.get_rings(shapely.get_parts(near.buffer(-distance, quad_segs=4))):
            pen.line(ring.coords, 0.8, colour)


def _waters(pen: Pen) -> None:
    draw_ripples(pen, shapes.sea())
    for river in geography.RIVERS:
        points = list(shapes.wobbly(river, 12, 3, pen.rng).coords)
        for i in range(len(points) - 1):
            pen.line(points[i : i + 3], 1 + 2.4 * i / len(points), "#476f7a")
    pen.line(shapes.coast().coords, 1.8)


def _landmarks(pen: Pen) -> None:
    rng = pen.rng
    marks: list[tuple[Vector2, float, Callable[[Pen, Vector2, float], None]]] = []
    for line, gap, height in geography.RANGES:
        for point in shapes.along(shapes.curve(line), gap):
            foot = point + Vector2(rng.uniform(-17, 17), rng.uniform(-9, 13))
            marks.append((foot, height * rng.uniform(0.7, 1.35), _peak))
    marks.append((Vector2(geography.MOUNT_DOOM), 44, _peak))
    woods = shapes.woods().difference(ROAD.buffer(17))
    marks += [(foot, rng.uniform(5, 7), tree) for foot in shapes.scatter(woods, 12.5, rng)]
    downs = shapely.union_all([shapely.Point(at).buffer(r) for at, r in geography.DOWNS])
    marks += [(foot, rng.uniform(9, 14), hill) for foot in shapes.scatter(downs, 29, rng)]
    for foot, height, draw in sorted(marks, key=lambda mark: mark[0].y):  # near hides far
        draw(pen, foot, height)


def _peak(pen: Pen, foot: Vector2, height: float) -> None:
    in_mordor = foot.x > 855 and foot.y > 560
    peak(pen, foot, height, *(ASH if in_mordor else STONE))


def peak(pen: Pen, foot: Vector2, height: float, light: Colour, shade: Colour) -> None:
    rng, half = pen.rng, height * 0.82
    top = foot + Vector2(rng.uniform(-3, 3), -height)

    def slope(side: int) -> list[Vector2]:
        bottom = foot + Vector2(side * half, 0)
        kink = Vector2(-side * rng.uniform(0, 3), rng.uniform(-1, 2))
        return [top, top.lerp(bottom, 0.5) + kink, bottom]

    west, east = slope(-1), slope(1)
    ridge = [top.lerp(foot, t) + Vector2(x, 0) for t, x in ((0, 0), (0.4, -2), (0.7, 2.5), (1, 1))]
    pen.fill(west + east[::-1], light)
    pen.fill(east + ridge[::-1], shade)
    for t in (0.3, 0.48, 0.66, 0.82):
        start = top.lerp(east[2], t)
        pen.line([start, start + Vector2(-half * 0.28 * t - 1, height * 0.2)], 0.6)
    pen.line(west[::-1] + east, 1.3)
    pen.line(ridge, 0.8)


def tree(
    pen: Pen, crown: Vector2, radius: float, light: Colour = "#97a25a", shade: Colour = "#66743c"
) -> None:
    pen.line([crown, crown + Vector2(0, radius * 1.5)], 1.2)
    pen.disc(crown, radius + 0.9, INK)
    pen.disc(crown, radius, shade)
    pen.disc(crown - Vector2(radius * 0.22), radius * 0.66, light)


def hill(pen: Pen, foot: Vector2, size: float) -> None:
    brow = [foot + Vector2(i / 4, -cos(i * pi / 8) * 0.6) * size for i in range(-4, 5)]
    pen.line(brow, 1, "#6b5030")
    for t in (0.2, 0.45, 0.7):
        start = foot + Vector2(t, -0.42 * (1 - t * t)) * size
        pen.line([start, foot + Vector2(t * size - 2, 1)], 0.6, "#6b5030")


def draw_compass(pen: Pen, centre: Vector2, size: float) -> None:
    for radius in (40 * size, 45 * size):
        pen.line([centre + arm(radius, degrees) for degrees in range(0, 361, 6)], 0.8)
    for degrees in (45, 135, 225, 315, 0, 90, 180, 270):
        tip = centre + arm((38 if degrees % 90 else 64) * size, degrees)
        for turn, colour in ((45, INK), (-45, PAPER)):
            blade = [centre, tip, centre + arm(12 * size, degrees + turn), centre]
            pen.fill(blade, colour)
            pen.line(blade, 0.8)


def tear_the_edge(pen: Pen, inset: float = 13.5, roughness: float = 24) -> None:
    sheet = pen.sheet.inflate(4, 4)
    corners = [sheet.topleft, sheet.topright, sheet.bottomright, sheet.bottomleft]
    for i, corner in enumerate(corners):
        start, end = Vector2(corners[i - 1]), Vector2(corner)
        heading = (end - start).normalize()
        steps = np.arange(0, start.distance_to(end) + 2, 2, dtype="f4")
        depths = inset + (clouds(steps, steps[:1], 44, i, 5)[:, 0] - 0.5) * roughness
        tear = [
            start + heading * step + heading.rotate(90) * depth
            for step, depth in zip(steps.tolist(), depths.tolist(), strict=True)
        ]
        for a in range(0, len(tear) - 1, 40):  # filling is slow for a polygon of many points
            piece = tear[a : a + 41]
            outside = [point - heading.rotate(90) * 30 for point in (piece[-1], piece[0])]
            pen.fill(piece + outside, TABLE)
