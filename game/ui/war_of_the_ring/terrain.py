"""The parchment, with its regions tinted and its scenery inked."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import cycle
from random import Random

import shapely
from pygame import Surface, Vector2
from shapely.geometry.base import BaseGeometry

from game.ui.journey import ink, shapes
from game.ui.journey.ink import Pen
from game.ui.journey.parchment import Sheet, Wash, paint_paper
from game.ui.kit.cache import cached_picture
from game.ui.war_of_the_ring import geography
from game.ui.war_of_the_ring.chart import Chart
from game.war_of_the_ring.names import GREY_HAVENS, LORIEN, MORDOR, MOUNT_DOOM

TINTS = ("#8fb04e", "#4f8a66", "#6f9fb8", "#dcc23e", "#b9b4d2", "#c8864a")
SCORCHED, WATER = "#6a3020", "#476f7a"
OAK, MALLORN = ("#97a25a", "#66743c"), ("#e6cf62", "#a8923a")
FINE_ENOUGH = 2.4  # pixels to a unit, beyond which the painting is only enlarged

Mark = tuple[Vector2, Callable[[Pen, Vector2], None]]


@cached_picture(megabytes=48)
def terrain(chart: Chart, scale: float) -> Surface:
    """Larger than it is shown, both to smooth its lines and to be zoomed into."""
    sheet, scale = Sheet((0, 0), chart.size), min(2 * scale, FINE_ENOUGH)
    sea, size = _sea(chart), (round(sheet.width * scale), round(sheet.height * scale))
    tints = zip(chart.lands.items(), cycle(TINTS))
    washes = [
        Wash(land.difference(sea), *((SCORCHED, 0.5) if region == MORDOR else (tint, 0.44)), 9)
        for (region, land), tint in tints
    ]
    washes += [Wash(wood, "#4f7032", 0.45, 12) for wood in _areas(chart, geography.WOODS).values()]
    washes += [Wash(fen, "#527a70", 0.6, 12) for fen in _areas(chart, geography.MARSHES).values()]
    pen = Pen(paint_paper(sheet, size, sea, washes, scorch=60), sheet)
    _waters(pen, chart, sea)
    _borders(pen, chart, sea)
    for foot, draw in sorted(_landmarks(pen, chart), key=lambda mark: mark[0].y):
        draw(pen, foot)
    _volcano(pen, chart)
    if sea.contains(shapely.Point(rose := (62, sheet.height * 0.6))):
        ink.draw_compass(pen, Vector2(rose), 0.66)
    ink.tear_the_edge(pen, 6, 14)
    return pen.surface


def _sea(chart: Chart) -> BaseGeometry:
    """It gives way to any place that a board puts in it."""
    if GREY_HAVENS not in chart.at:
        return shapely.Polygon()
    *shore, corner = chart.locate([*geography.SHORE, geography.OPEN_SEA])
    coast = shapes.wobbly(shore, 9, 4.5, Random(4))
    dry = shapely.MultiPoint([tuple(at) for at in chart.at.values()]).buffer(20)
    return shapely.Polygon([*coast.coords, tuple(corner)]).buffer(0).difference(dry)


def _areas(
    chart: Chart, features: Mapping[str, tuple[geography.Line, float]]
) -> dict[str, BaseGeometry]:
    return {
        place: shapes.curve(chart.locate(line)).buffer(spread)
        for place, (line, spread) in features.items()
        if place in chart.at
    }


def _waters(pen: Pen, chart: Chart, sea: BaseGeometry) -> None:
    ink.draw_ripples(pen, sea)
    for place, river in geography.RIVERS.items():
        if place in chart.at:
            points = list(shapes.wobbly(chart.locate(river), 12, 3, pen.rng).coords)
            for i in range(len(points) - 1):
                if not shapely.contains_xy(sea, *points[i]):
                    pen.line(points[i : i + 3], 1.2 + 2.8 * i / len(points), WATER)
    for shore in shapely.get_rings(shapely.get_parts(sea)):
        pen.line(shore.coords, 1.8)


def _borders(pen: Pen, chart: Chart, sea: BaseGeometry) -> None:
    for land in chart.lands.values():
        for border in shapely.get_rings(shapely.get_parts(land)):
            for point in shapes.along(border, 6):
                if not shapely.contains_xy(sea, *point):
                    pen.disc(point, 1.0, "#7a5a34")


def _landmarks(pen: Pen, chart: Chart) -> Iterator[Mark]:
    """They keep off the roads, and leave room for names."""
    rng = pen.rng
    names = [shapely.box(x - 46, y - 10, x + 46, y + 40) for x, y in chart.at.values()]
    names += [shapely.box(x - 80, y - 14, x + 80, y + 26) for x, y in chart.captions.values()]
    busy = shapely.union_all([*names, *(road.buffer(7, 2) for road in chart.roads.values())])
    shapely.prepare(busy)
    for place, (line, height, is_ash) in geography.RANGES.items():
        light, shade = ink.ASH if is_ash else ink.STONE
        for point in shapes.along(shapes.curve(chart.locate(line)), 5) if place in chart.at else ():
            foot = point + Vector2(rng.uniform(-22, 22), rng.uniform(-9, 13))
            tall = height * rng.uniform(0.7, 1.3)
            if not shapely.contains_xy(busy, *foot):
                yield foot, partial(ink.peak, height=tall, light=light, shade=shade)
    for place, wood in _areas(chart, geography.WOODS).items():
        light, shade = MALLORN if place == LORIEN else OAK
        for foot in shapes.scatter(wood, 11, rng):
            if not shapely.contains_xy(busy, *foot):
                yield (
                    foot,
                    partial(ink.tree, radius=rng.uniform(4.5, 6.2), light=light, shade=shade),
                )
    for downs in _areas(chart, geography.DOWNS).values():
        for foot in shapes.scatter(downs, 27, rng):
            if not shapely.contains_xy(busy, *foot):
                yield foot, partial(ink.hill, size=rng.uniform(8, 13))
    for fen in _areas(chart, geography.MARSHES).values():
        yield from ((foot, _reeds) for foot in shapes.scatter(fen, 17, rng))


def _reeds(pen: Pen, foot: Vector2) -> None:
    pen.line([foot - Vector2(6, 0), foot + Vector2(6, 0)], 0.9, WATER)
    for lean in (-3, 0, 3):
        pen.line([foot + Vector2(lean / 2, 0), foot + Vector2(lean, -6)], 0.7, "#3c4a2a")


def _volcano(pen: Pen, chart: Chart) -> None:
    foot = chart.at[MOUNT_DOOM] + Vector2(0, 8)
    pen.smudge(foot, 130, "#ff5a1e", 0.3)
    ink.peak(pen, foot, 44, *ink.ASH)
    crater = foot - Vector2(0, 43)
    for i in range(14):
        pen.smudge(crater + Vector2(i * 2, -4 - i * 2), 16 + i * 2, "#2a1a14", 0.14)
    pen.disc(crater, 3, "#ffd27a")
    pen.smudge(crater, 30, "#ff5a1e", 0.9)
