"""The rounded, grained, top-lit plate that every panel, button and tag is made of."""

from functools import cache

import numpy as np
import pygame
from pygame import Surface

from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import clouds, fade, mix, quickened, rgb, tile, to_surface
from game.ui.kit.theme import Colour

SHADOW_REACH = 18  # units
GRAIN_DEPTH = 0.13


@cached_picture(megabytes=64)
def plate(
    size: tuple[int, int], fill: Colour, edge: Colour, radius: float, shadow: float, scale: float
) -> Surface:
    """A plate `size` pixels across, centred in a picture with room for its shadow."""
    return quickened(shaded_plate(size, fill, edge, radius, shadow, scale))


def shaded_plate(
    size: tuple[int, int], fill: Colour, edge: Colour, radius: float, shadow: float, scale: float
) -> Surface:
    """A new picture of one, to draw on.

    Only the left end is shaded; the middle is its last column stretched, so a new width is cheap.
    """
    width, height = max(2, size[0]), max(2, size[1])
    radius = min(radius * scale, width / 2, height / 2)
    narrow = min(width, 2 * round(radius + 4 * scale) + 1)
    end = _left_end((narrow, height), fill, edge, radius, shadow, scale)
    whole = width + end.height - height, end.height
    picture = pygame.transform.scale(end.subsurface(end.width - 1, 0, 1, end.height), whole)
    for side, x in ((end, 0), (pygame.transform.flip(end, True, False), picture.width - end.width)):
        picture.fill(0, side.get_rect(x=x))
        picture.blit(side, (x, 0))
    tile(picture, _grain(), pygame.BLEND_RGB_MULT)
    return picture


@cached_picture(megabytes=12)
def _left_end(
    size: tuple[int, int], fill: Colour, edge: Colour, radius: float, shadow: float, scale: float
) -> Surface:
    margin = round(SHADOW_REACH * scale) if shadow else 1
    xs, ys = (np.arange(-margin, n, dtype="f4") + 0.5 for n in (size[0] / 2, size[1] + margin))
    dx = abs(xs[:, None] - size[0] / 2) - size[0] / 2 + radius
    dy = abs(ys[None] - size[1] / 2) - size[1] / 2 + radius
    corner = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
    outside = corner + np.minimum(np.maximum(dx, dy), 0) - radius

    sheen = 1 + GRAIN_DEPTH / 2 + 0.2 * (0.5 - ys / size[1])
    image = rgb(fill) * np.broadcast_to(sheen, outside.shape)[..., None]
    hairline = max(1.0, 1.4 * scale)
    mix(image, edge, fade(-hairline - 0.5, -hairline + 0.5, outside))
    solid = fade(0.5, -0.5, outside)
    alpha = solid + (1 - solid) * fade(margin, -margin * 0.6, outside) * shadow
    return to_surface(image * (solid / np.maximum(alpha, 0.01))[..., None], alpha)


@cache
def _grain() -> Surface:
    """A faint mottle, mirrored so that it tiles."""
    steps = np.arange(256, dtype="f4")
    shade = 255 * (1 - GRAIN_DEPTH * clouds(steps, steps, 60, seed=5, octaves=5))
    shade = np.pad(shade, (0, 256), "symmetric")
    return to_surface(np.stack([shade] * 3, -1))
