"""The painted map, with the pen and the paper of the journey map."""

from random import Random

import pygame
import shapely
from pygame import Surface, Vector2
from shapely import Point
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from game.confrontation.regions import MORDOR, REGIONS, place_name
from game.core.words import sentence
from game.ui.confrontation.chart import Chart
from game.ui.confrontation.scenery import LANDS, Mark
from game.ui.journey import ink, shapes
from game.ui.journey.ink import Pen
from game.ui.journey.parchment import Wash, paint_paper
from game.ui.journey.picture import FINE_ENOUGH
from game.ui.kit import text
from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import arm
from game.ui.kit.theme import INK, PAPER, WAX, Colour

# In the rows and half regions of `Chart.grid`.
COAST = [(-9, 1.9), (-4.2, 2.6), (-3.2, 2.45), (-2.6, 2.9), (-2, 3.0), (-1.6, 3.9), (-1, 4.3),
         (-0.8, 5.4), (0.6, 6.2), (1, 12)]  # fmt: skip
ANDUIN = [(1.1, -9), (1.45, -4.4), (1.2, -3.2), (1.5, -2.3), (1.22, -1.3), (1.27, -0.7), (1.5, 0),
          (1.22, 0.7), (1.27, 1.3), (1.5, 2.2), (1.2, 3.2), (1.3, 4.2), (0.62, 6.3)]  # fmt: skip
TUNNEL = [(-0.5, 0.02), (-0.25, 0.16), (0.25, 0.16), (0.5, 0.02)]
FORDS = ((1.235, -1), (1.235, 1))  # where the river's arrows cross a border
WILDS = (((2.4, 3.6), 46), ((3.2, 3.1), 40), ((-0.95, -3.8), 44), ((0.85, -3.85), 36))
COMPASS, MOUNT_DOOM = (-3.1, 3.35), (3.0, -1.32)
WATER, RIVER_BANK = "#7fb0b8", "#3c626e"
LETTERS, DOT = 17, 9  # units


def region_title(region: str) -> str:
    """
    >>> region_title("shire"), region_title("gap-of-rohan")
    ('The Shire', 'Gap of Rohan')
    """
    name = place_name(region)
    return sentence(name) if region == "shire" else name.removeprefix("the ")


@cached_picture(megabytes=64)
def landscape(size: tuple[int, int]) -> Surface:
    chart = Chart.of(size)
    coast = shapes.wobbly([chart.grid(*point) for point in COAST], 9, 4.5, Random(4))
    sea = shapely.Polygon([*coast.coords, chart.grid(-9, 12)]).buffer(0)
    washes = [Wash(chart.outlines[r], land.wash, land.strength, 5) for r, land in LANDS.items()]
    paper = paint_paper(chart.sheet, size, sea, washes, scorch=70)
    pen = Pen(pygame.transform.scale_by(paper, 2 if chart.scale < FINE_ENOUGH else 1), chart.sheet)
    ink.draw_ripples(pen, sea)
    pen.line(coast.coords, 1.8)
    river = shapes.wobbly([chart.grid(*point) for point in ANDUIN], 12, 2, pen.rng).difference(sea)
    for width, colour in ((5.4, RIVER_BANK), (4, WATER)):
        for reach in shapely.get_parts(river.buffer(width)):
            pen.fill(reach.exterior.coords, colour)
    _draw_scenery(pen, chart, river)
    _draw_borders(pen, chart)
    _draw_short_cuts(pen, chart)
    ink.draw_compass(pen, chart.grid(*COMPASS), 0.62)
    for region in REGIONS:
        _draw_nameplate(pen, chart, region)
    ink.tear_the_edge(pen, 6, 12)
    pen = Pen(pygame.transform.smoothscale(pen.surface, size), chart.sheet)
    _draw_finish(pen, chart)
    return pen.surface


def _draw_scenery(pen: Pen, chart: Chart, river: BaseGeometry) -> None:
    rng, doom = pen.rng, chart.grid(*MOUNT_DOOM)
    kept_clear = river.buffer(11).union(Point(doom - (0, 10)).buffer(30))
    marks: list[tuple[Vector2, float, Mark]] = []
    for region, land in LANDS.items():
        verge = chart.outlines[region].buffer(-8)
        for mark, gap, size in land.growths:
            inside = chart.outlines[region].buffer(-4 - size * 0.4)
            ground = inside.intersection(translate(inside, 0, size / 2)).difference(kept_clear)
            feet = [at for at in shapes.scatter(ground, gap, rng) if verge.covers(Point(at))]
            marks += [(foot, size * rng.uniform(0.8, 1.2), mark) for foot in feet]
    beyond = shapely.union_all([*chart.outlines.values(), river]).buffer(16)
    for at, radius in WILDS:
        downs = Point(chart.grid(*at)).buffer(radius).difference(beyond)
        marks += [(foot, rng.uniform(9, 14), ink.hill) for foot in shapes.scatter(downs, 29, rng)]
    marks.append((doom, 50, LANDS[MORDOR].growths[0].mark))
    for foot, size, mark in sorted(marks, key=lambda each: each[0].y):  # near hides far
        mark(pen, foot, size)


def _draw_borders(pen: Pen, chart: Chart) -> None:
    for width, colour in ((4.6, "#e6d3a3"), (1.8, INK)):
        for outline in chart.outlines.values():
            pen.line(outline.exterior.coords, width, colour)
    realm = shapely.union_all([outline.buffer(1) for outline in chart.outlines.values()])
    for dot in shapes.along(shapely.LineString(realm.buffer(5).exterior), 6):
        pen.disc(dot, 1, "#6b5030")


def _draw_short_cuts(pen: Pen, chart: Chart) -> None:
    for ford in FORDS:
        _draw_arrowhead(pen, chart.grid(*ford) + Vector2(0, 13), 90, "#1f6f9c")
    tunnel = shapes.curve([chart.grid(*point) for point in TUNNEL])
    pen.fill(tunnel.buffer(6).exterior.coords, INK)
    for lamp in shapes.along(tunnel, 9):
        pen.disc(lamp, 2, "#f3c966")
    _draw_arrowhead(pen, chart.grid(*TUNNEL[-1]) + Vector2(14, -2), -10, "#d9a032")
    gate = chart.grid(*TUNNEL[0]) + Vector2(0, 10)
    for radius, colour in ((12, INK), (10.5, PAPER), (7, "#1c120a")):
        arch = [gate - (0, 11) + arm(radius, degrees) for degrees in range(180, 361, 15)]
        pen.fill([gate - (radius, 0), *arch, gate + Vector2(radius, 0)], colour)


def _draw_arrowhead(pen: Pen, tip: Vector2, degrees: float, colour: Colour) -> None:
    barbs = [tip - arm(length, degrees + turn) for length, turn in ((25, 30), (16, 0), (25, -30))]
    outline = shapely.Polygon([tip, *barbs])
    for margin, fill in ((2.6, INK), (1.5, PAPER), (0, colour)):
        pen.fill(outline.buffer(margin).exterior.coords, fill)


def _lettering(pen: Pen, region: str) -> tuple[float, float]:
    """The width of a region's name, and of that with the dots of its limit."""
    name = text.width_of(region_title(region), "story", round(LETTERS * pen.scale)) / pen.scale
    return name, name + 5 + DOT * REGIONS[region].limit


def _draw_nameplate(pen: Pen, chart: Chart, region: str) -> None:
    """A ribbon with forked ends. Its words are added at the final size."""
    middle, (name, whole) = chart.nameplate(region), _lettering(pen, region)
    half = whole / 2 + 12
    end = [(half, -10), (half - 5, 0), (half, 10)]
    ribbon = [middle + Vector2(corner) * turn for turn in (1, -1) for corner in end]
    pen.fill([corner + Vector2(1.5, 2) for corner in ribbon], "#5c452a")
    pen.fill(ribbon, "#f3e5bd")
    pen.line([*ribbon, ribbon[0]], 0.9)
    for dot in range(REGIONS[region].limit):
        pen.disc(middle + Vector2(name - whole / 2 + 9 + DOT * dot, 0), 3.3, WAX)


def _draw_finish(pen: Pen, chart: Chart) -> None:
    crater = chart.grid(*MOUNT_DOOM) - (0, 49)
    for puff in range(14):
        pen.smudge(crater + Vector2(puff * 2, -4 - puff * 2), 16 + puff * 2, "#2a1a14", 0.16)
    pen.smudge(crater, 34, "#ff5a1e", 0.95)
    for region in REGIONS:
        name, whole = _lettering(pen, region)
        centre = chart.nameplate(region) + Vector2((name - whole) / 2, 0)
        pen.write(region_title(region), centre, "story", LETTERS, "#2a1a0c")
    pen.write("Anduin", chart.grid(1.52, 3.55), "story", LETTERS, RIVER_BANK)
