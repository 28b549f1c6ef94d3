"""What is laid over the map: lit regions, and the arrow of a move."""

import pygame
import shapely
from pygame import Surface, Vector2
from pygame.transform import smoothscale_by

from game.ui.confrontation.chart import Chart
from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import clear_surface
from game.ui.kit.theme import Colour

FINER = 2  # they are drawn large and scaled down
DARK = "#10141c"
GLOW = ((2, 255), (6.5, 170), (8.5, 135), (11, 105), (14, 80), (18, 58), (23, 40))  # inset, opacity


def light_region(target: Surface, chart: Chart, region: str, colour: Colour, hatched: bool) -> None:
    west, north, *_ = chart.outlines[region].bounds
    target.blit(_lit(chart.size, region, colour, hatched), chart.pixel((west, north)))


def draw_arrow(target: Surface, chart: Chart, start: Vector2, end: Vector2, colour: Colour) -> None:
    picture = _arrow(chart.scale, (round(end.x - start.x), round(end.y - start.y)), colour)
    target.blit(picture, picture.get_rect(center=chart.pixel((start + end) / 2)))


def _fill(
    picture: Surface, shape: shapely.Geometry, corner: Vector2, scale: float, colour: pygame.Color
) -> None:
    for part in shapely.get_parts(shape):
        if isinstance(part, shapely.Polygon) and not part.is_empty:
            points = (shapely.get_coordinates(part.exterior) - tuple(corner)) * scale * FINER
            pygame.draw.polygon(picture, colour, points.tolist())


@cached_picture(megabytes=32)
def _lit(size: tuple[int, int], region: str, colour: Colour, hatched: bool) -> Surface:
    chart = Chart.of(size)
    outline = chart.outlines[region]
    west, north, east, south = outline.bounds
    corner, tint = Vector2(west, north), pygame.Color(colour)
    picture = clear_surface((Vector2(east, south) - corner) * chart.scale * FINER, colour)
    _fill(picture, outline, corner, chart.scale, pygame.Color(DARK))
    for inset, alpha in GLOW:
        tint.a = alpha
        _fill(picture, outline.buffer(-inset), corner, chart.scale, tint)
    x, y = chart.nameplate(region)
    inside = outline.buffer(-6).difference(shapely.box(x - 70, y - 11, x + 70, south))
    tint.a, depth = 185, south - north
    for foot in range(round(west - depth), round(east), 17) if hatched else ():
        stripe = shapely.LineString([(foot, south), (foot + depth, north)]).buffer(1.7)
        _fill(picture, stripe.intersection(inside), corner, chart.scale, tint)
    return smoothscale_by(picture, 1 / FINER)


@cached_picture(megabytes=16)
def _arrow(scale: float, span: tuple[int, int], colour: Colour) -> Surface:
    """It tapers from a dot, as a brush would leave it."""
    half = Vector2(span) / 2
    along = half.normalize()
    aside, neck = along.rotate(90), half - along * 20
    edge = [(-half, 1.5), (neck, 5), (neck - along * 4, 13)]
    left, right = ([at + aside * width * turn for at, width in edge] for turn in (1, -1))
    shape = shapely.Polygon([*left, half, *reversed(right)]).union(shapely.Point(-half).buffer(5))
    corner = -Vector2(abs(half.x) + 18, abs(half.y) + 18)
    picture = clear_surface(-2 * corner * scale * FINER, DARK)
    for margin, fill in ((2.8, DARK), (1.6, "#fbf1d4"), (0, colour)):
        _fill(picture, shape.buffer(margin), corner, scale, pygame.Color(fill))
    return smoothscale_by(picture, 1 / FINER)
