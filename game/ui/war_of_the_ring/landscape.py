"""Whatever on the map never changes: the terrain, and over it the roads, marks and names."""

import pygame
from pygame import Rect, Surface, Vector2
from pygame.transform import smoothscale

from game.ui.journey import shapes
from game.ui.kit import text
from game.ui.kit.cache import cached_picture
from game.ui.kit.icons import icon
from game.ui.kit.pixels import put
from game.ui.war_of_the_ring.chart import Chart, caption_size
from game.ui.war_of_the_ring.marks import kinds_of, lettering, mark
from game.ui.war_of_the_ring.terrain import terrain
from game.war_of_the_ring.board import Place
from game.war_of_the_ring.names import MORDOR

ROAD, HALO, COVER = "#7c3a1c", "#f0e0b4", "#2c6a2a"
MARK, NAME_BELOW = 36, 23  # units


def growth(zoom: float) -> float:
    """Marks and pieces grow more slowly than the ground, so zooming in makes room."""
    return float(zoom**0.45)


def caption(chart: Chart, region: str) -> str:
    return chart.atlas.regions[region].removeprefix("the ").upper()


@cached_picture(megabytes=120)
def landscape(chart: Chart, scale: float, zoom: float = 1.0) -> Surface:
    """`scale` is the pixels to a unit before any zoom."""
    spread, unit = scale * zoom, scale * growth(zoom)
    picture = smoothscale(terrain(chart, scale), [round(n * spread) for n in chart.size])
    for region, at in chart.captions.items():
        name = caption(chart, region)
        ink, halo = ("#2a0f08", "#b98a64") if region == MORDOR else ("#6a4a24", "#e6d3a2")
        pixels = round(caption_size(name) * unit)
        put(picture, lettering(name, "title", pixels, ink, halo), at * spread)
    for road in chart.roads.values():
        for point in shapes.along(road, 4.5 * unit / spread):
            pygame.draw.aacircle(picture, HALO, point * spread, 2.9 * unit)
        for point in shapes.along(road, 4.5 * unit / spread):
            pygame.draw.aacircle(picture, ROAD, point * spread, 1.9 * unit)
    for place, at in chart.at.items():
        _draw_place(picture, chart.atlas.places[place], at * spread, unit)
    for (here, there), at in chart.milestones.items():
        _draw_cost(picture, chart.atlas.links[here][there], at * spread, unit)
    return picture


def _draw_cost(picture: Surface, cost: int, at: Vector2, unit: float) -> None:
    stone = Rect(0, 0, round(16 * unit), round(18 * unit)).move_to(center=at)
    arch = round(7 * unit)
    pygame.draw.rect(picture, ROAD, stone, 0, round(2 * unit), arch, arch)
    figure = text.render(str(cost), "bold", round(17 * unit), "#fff6dc")
    put(picture, figure.subsurface(figure.get_bounding_rect()), stone.center)


def _draw_place(picture: Surface, place: Place, at: Vector2, unit: float) -> None:
    kinds = kinds_of(place) or [""]
    for number, kind in enumerate(kinds):
        aside = (number - (len(kinds) - 1) / 2) * MARK * 0.66
        put(picture, mark(kind, round(MARK * unit)), at + Vector2(aside * unit, 0))
    draw_name(picture, place, at, unit)


def draw_name(picture: Surface, place: Place, at: Vector2, unit: float) -> None:
    """With a leaf for each point of cover."""
    name = lettering(place.title, "bold", round(17 * unit), "#2a1a0c", HALO)
    pitch, cover = 9 * unit, min(place.cover, 4)
    written = put(picture, name, at + Vector2(-cover * pitch / 2, NAME_BELOW * unit))
    spots = [(written.right + (number + 0.2) * pitch, written.centery) for number in range(cover)]
    for spot in spots:
        pygame.draw.aacircle(picture, HALO, spot, 6.5 * unit)
    for spot in spots:
        put(picture, icon("leaf", round(13 * unit), COVER), spot)
