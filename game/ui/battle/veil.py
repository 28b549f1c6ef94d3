"""Fog that a rule lays over part of the board, and its lifting.

It is light added to the ground, which keeps the painting's detail and is quicker than blending.
"""

import numpy as np
import pygame
import shapely
from pygame import Rect, Surface
from shapely.geometry.base import BaseGeometry

from game.table.terrain import Rect as Bounds
from game.ui.battle.camera import Camera
from game.ui.kit.canvas import Canvas
from game.ui.kit.pixels import clouds, rgb, to_surface

COLOUR = "#e6dcff"  # with the green of the ground, this makes white
PPI = 8  # of its picture, which is all soft edges
THINNEST, THICKEST = 0.06, 0.26  # of that colour
LIFTING = 2.5  # seconds


class Veil:
    def __init__(self, bounds: Bounds) -> None:
        self.bounds = bounds
        self.shape: BaseGeometry | None = None
        self._lifted_at: float | None = None
        self._billows: np.ndarray | None = None
        self._picture = Surface((0, 0))
        self._drawn: tuple[object, Surface, Rect] | None = None

    def is_lifting(self, shape: BaseGeometry | None) -> bool:
        return shape is None and self.shape is not None

    def draw(self, ui: Canvas, camera: Camera, shape: BaseGeometry | None) -> None:
        """With no shape, whatever fog there was thins away."""
        if shape is not None:
            if shape is not self.shape and shape != self.shape:
                self._picture, self._drawn = self._paint(shape), None
            self.shape, self._lifted_at = shape, None
        elif self._lifted_at is None:
            self._lifted_at = ui.time
        left = 1 if self._lifted_at is None else 1 - (ui.time - self._lifted_at) / LIFTING
        if self.shape is None or left <= 0 or (left < 1 and ui.is_still):
            self.shape = None
            return
        ui.flickering |= left < 1
        view = camera.centre, camera.ppi, tuple(camera.layout.table), camera.is_stirring
        if self._drawn is None or self._drawn[0] != view:
            self._drawn = view, *self._scaled(camera)
        _, layer, place = self._drawn
        if left < 1:
            thinned = Surface(layer.size, 0, layer)
            thinned.fill([round(255 * left)] * 3)
            thinned.blit(layer, special_flags=pygame.BLEND_RGB_MULT)
            layer = thinned
        ui.surface.blit(layer, place, special_flags=pygame.BLEND_RGB_ADD)

    def _paint(self, shape: BaseGeometry) -> Surface:
        west, south, east, north = self.bounds
        xs, ys = np.arange(west, east, 1 / PPI), np.arange(north, south, -1 / PPI)
        if self._billows is None:
            self._billows = THINNEST + (THICKEST - THINNEST) * clouds(xs / 2, ys, 2.5, seed=1)
        mask = Surface((len(xs), len(ys)), 0, 32)
        for part in sorted(shapely.get_parts(shape), key=lambda part: -part.envelope.area):
            for number, ring in enumerate(shapely.get_rings(part)):
                corners = (shapely.get_coordinates(ring) - (west, north)) * (PPI, -PPI)
                pygame.draw.polygon(mask, "black" if number else "white", corners.tolist())
        soft = pygame.surfarray.array_red(pygame.transform.box_blur(mask, PPI // 3))
        return to_surface((soft / 255 * self._billows)[..., None] * rgb(COLOUR))

    def _scaled(self, camera: Camera) -> tuple[Surface, Rect]:
        """The part that is in view, at the size of the screen."""
        table, (west, _, _, north) = camera.layout.table, self.bounds
        (x, y), step = camera.to_screen((west, north)), camera.ppi / PPI
        corner = (table.x - x) / step, (table.y - y) / step
        part = Rect(corner, (table.width / step, table.height / step)).inflate(4, 4)
        part = part.clip(self._picture.get_rect())
        place = Rect(x + part.x * step, y + part.y * step, part.width * step, part.height * step)
        scale = pygame.transform.scale if camera.is_stirring else pygame.transform.smoothscale
        return scale(self._picture.subsurface(part), place.size), place
