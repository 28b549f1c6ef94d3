"""The paper and its washes. They are soft, so they are painted small and enlarged."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from pygame import Surface, Vector2

from game.ui.journey import geography, shapes
from game.ui.kit.pixels import Field, clouds, fade, mix, ramp, relief, tile, to_surface
from game.ui.kit.theme import Colour

Sheet = pygame.FRect  # the part of the map that is in the window, in units
COARSENESS = 3.0  # units to a painted pixel


class Wash(NamedTuple):
    shape: shapely.Geometry
    colour: Colour
    strength: float
    softness: float = 20  # units


def paint_parchment(sheet: Sheet, size: tuple[int, int]) -> Surface:
    washes = (
        Wash(shapes.woods(), "#64803c", 0.5),
        Wash(_disc(*geography.SHIRE), "#8fac48", 0.42),
        Wash(_disc(*geography.ROHAN), "#bdb04c", 0.3),
        Wash(shapely.box(*geography.MORDOR), "#66301e", 0.5),
    )
    return paint_paper(sheet, size, shapes.sea(), washes)


def paint_paper(
    sheet: Sheet,
    size: tuple[int, int],
    sea: shapely.Geometry,
    washes: Iterable[Wash],
    scorch: float = 130,
) -> Surface:
    """`scorch` is how far in from its edge the sheet has browned."""
    xs = np.arange(sheet.left, sheet.right, COARSENESS, dtype="f4")
    ys = np.arange(sheet.top, sheet.bottom, COARSENESS, dtype="f4")

    def mask(shape: shapely.Geometry, softness: float = 0) -> Field:
        picture = Surface((len(xs), len(ys)), 0, 32)
        for part in shapely.get_parts(shape):
            points = (shapely.get_coordinates(part.exterior) - sheet.topleft) / COARSENESS
            pygame.draw.polygon(picture, "white", points.tolist())
        for _ in range(2 if softness else 0):
            picture = pygame.transform.box_blur(picture, round(softness / COARSENESS))
        return pygame.surfarray.array_red(picture).astype("f4") / 255

    image = ramp((clouds(xs, ys, 260, 1, 6) - 0.5) * 1.5 + 0.62, "#b9945a", "#dcc28b", "#efdfb4")
    image *= (1.025 + relief(clouds(xs, ys, 70, 3, 4), 1.3 / COARSENESS))[..., None]
    mix(image, "#5f8f90", mask(sea) * (0.36 + (1 - mask(sea, 24)) * 0.55))

    blotches = 0.4 + clouds(xs, ys, 40, 6, 3) * 1.2
    for shape, colour, strength, softness in washes:
        mix(image, colour, np.clip(mask(shape, softness) * blotches, 0, 1) * strength)

    across = np.minimum(xs - sheet.left, sheet.right - xs)
    down = np.minimum(ys - sheet.top, sheet.bottom - ys)
    from_edge = np.minimum(across[:, None], down[None]) + (blotches - 1) * 20
    mix(image, "#5a3512", fade(scorch, -30, from_edge) ** 2 * 0.7)

    paper = pygame.transform.smoothscale(to_surface(image), size)
    tile(paper, _fibres(size[0] / sheet.width), pygame.BLEND_RGB_MULT)
    return paper


def _disc(centre: tuple[float, float], radius: float) -> shapely.Polygon:
    return shapely.Point(centre).buffer(radius)


def _fibres(scale: float) -> Surface:
    shade = 255 - 13 * np.random.default_rng(2).random((200, 200), "f4")
    speckle = to_surface(np.stack([shade] * 3, -1))
    return pygame.transform.smoothscale(speckle, Vector2(speckle.size) * max(1, scale * 1.6))
