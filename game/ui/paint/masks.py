"""Polygons turned into fields: what they cover, how far away their edge is, their shadows."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil

import numpy as np
import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.ui.paint.fields import SUN, Box, Field, View, blur
from game.ui.paint.layout import parts

Colour = tuple[int, int, int]


class Outlines:
    """Polygons, made ready to be drawn many times."""

    def __init__(self, shapes: Iterable[BaseGeometry]) -> None:
        polygons = parts(list(shapes))
        self._bounds = shapely.bounds(polygons).reshape(-1, 4)
        self._rings: list[list[Field]] = [[] for _ in polygons]
        rings, owners = shapely.get_rings(np.array(polygons, object), return_index=True)
        points, ends = shapely.get_coordinates(rings), shapely.get_num_coordinates(rings).cumsum()
        for owner, (start, end) in zip(owners, pairwise([0, *ends]), strict=True):
            self._rings[owner].append(points[start:end])

    def __len__(self) -> int:
        return len(self._rings)

    @property
    def box(self) -> Box:
        if not self:
            return 0, 0, 0, 0
        left, top = self._bounds[:, :2].min(0)
        right, bottom = self._bounds[:, 2:].max(0)
        return left, top, right, bottom

    def mask(self, view: View) -> Field:
        """How much of each pixel is covered."""
        white = self._draw(view, [(255, 255, 255)] * len(self))
        return pygame.surfarray.array_red(white).astype(np.float32) / 255

    def coloured(self, view: View, colours: Sequence[Colour]) -> Field:
        """Each polygon in its own colour, on black."""
        pixels = pygame.surfarray.array3d(self._draw(view, colours))
        return pixels.transpose(2, 0, 1).astype(np.float32, order="C")

    def shadow(self, view: View, length: float, softness: float) -> Field:
        """The polygons, swept `length` inches away from the light and blurred."""
        small = view.coarser(20, length + softness * 2 + 0.1)
        swept = sweep(self.mask(small), length * small.ppi)
        return view.enlarge(blur(swept, softness * small.ppi), small)

    def _draw(self, view: View, colours: Sequence[Colour]) -> pygame.Surface:
        """Drawn large and scaled down, because pygame's polygons are jagged."""
        zoom = 3 if view.ppi < 40 else 2
        large = pygame.Surface((view.width * zoom, view.height * zoom), 0, 32)
        box, corner = view.box, np.array([view.left, view.top]) * zoom
        seen = (self._bounds[:, 2:] >= box[:2]).all(1) & (self._bounds[:, :2] <= box[2:]).all(1)
        for index in np.flatnonzero(seen).tolist():
            for is_hole, ring in enumerate(self._rings[index]):
                points = np.floor(ring * (view.ppi * zoom)) - corner
                pygame.draw.polygon(large, 0 if is_hole else colours[index], points.tolist())
        return pygame.transform.smoothscale(large, view.size)


def sweep(mask: Field, pixels: float) -> Field:
    """A mask, smeared away from the light."""
    swept, (width, height) = mask.copy(), mask.shape
    for distance in np.linspace(0, pixels, ceil(pixels) + 1)[1:]:
        dx, dy = round(SUN.x * distance), round(SUN.y * distance)
        if dx < width and dy < height:
            np.maximum(swept[dx:, dy:], mask[: width - dx, : height - dy], out=swept[dx:, dy:])
    return swept


def depth(view: View, shape: BaseGeometry, detail: float = 8) -> Field:
    """Inches to the shape's edge, positive inside it, from `detail` samples an inch."""
    small = view.coarser(detail)
    xs, ys = small.grid()
    nearest = np.full(small.size, 1e6, np.float32)
    inside = np.zeros(small.size, bool)
    for ring in shapely.get_rings(parts(shape)):
        for (ax, ay), (bx, by) in pairwise(shapely.get_coordinates(ring).tolist()):
            x, y, dx, dy = xs - ax, ys - ay, bx - ax, by - ay
            along = np.clip((x * dx + y * dy) / max(dx * dx + dy * dy, 1e-12), 0, 1)
            np.minimum(nearest, (x - along * dx) ** 2 + (y - along * dy) ** 2, out=nearest)
            if abs(dy) > 1e-9:  # a ray to the east crosses the edge an odd number of times
                inside ^= ((ys < ay) != (ys < by)) & (x < y * (dx / dy))
    distance = np.sqrt(nearest)
    return view.enlarge(np.where(inside, distance, -distance), small)
