"""Shading with arrays, which are indexed [x, y]. Light comes from the top left."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, Vector2

from game.ui.kit.cache import cached_picture
from game.ui.kit.theme import Colour

Field = NDArray[np.floating]
Place = Sequence[float] | Vector2

SUN = Vector2(0.62, 0.78)  # the way shadows fall


def rgb(colour: Colour) -> Field:
    return np.array(pygame.Color(colour)[:3], "f4")


def fade(start: float, end: float, values: Field) -> Field:
    """0 at `start`, rising smoothly to 1 at `end`."""
    t = np.clip((values - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def ramp(values: Field, *colours: Colour) -> Field:
    """Values from 0 to 1 as colours along a gradient."""
    stops = np.array([rgb(colour) for colour in colours])
    at = np.linspace(0, len(colours) - 1, 256)
    table = np.stack([np.interp(at, range(len(colours)), channel) for channel in stops.T], -1)
    return table.astype("f4")[(np.clip(values, 0, 1) * 255).astype("u1")]


def mix(image: Field, colour: Colour | Field, amount: Field) -> None:
    image += ((rgb(colour) if isinstance(colour, str) else colour) - image) * amount[..., None]


def relief(height: Field, gain: float) -> Field:
    """Positive where a height field faces the light."""
    across, down = np.gradient(height)
    return np.asarray(across * SUN.x + down * SUN.y) * gain


def grid(width: int, height: int) -> tuple[Field, Field]:
    """Each pixel's x and y from the centre, with y running from -1 to 1."""
    xs, ys = ((np.arange(n, dtype="f4") + 0.5 - n / 2) * 2 / height for n in (width, height))
    x, y = np.meshgrid(xs, ys, indexing="ij")
    return x, y


def clouds(xs: Field, ys: Field, size: float, seed: int, octaves: int = 3) -> Field:
    """Seeded value noise from about 0 to 1, in blotches `size` across."""
    rng = np.random.default_rng(seed)
    weights = [0.58**octave for octave in range(octaves)]
    total = np.zeros((len(xs), len(ys)), "f4")
    for octave, weight in enumerate(weights):
        shifts = rng.random(2) * 128
        layer: Field = rng.random((128, 128), "f4")
        for axis, along in enumerate((xs, ys)):
            at = along * 2.03**octave / size + shifts[axis]
            cell = np.floor(at).astype(int)
            t = np.expand_dims(fade(0, 1, at - cell).astype("f4"), 1 - axis)
            layer = layer.take(cell % 128, axis) * (1 - t) + layer.take((cell + 1) % 128, axis) * t
        total += layer * (weight / sum(weights))
    return total


def to_surface(image: Field, alpha: Field | None = None) -> Surface:
    surface = Surface(image.shape[:2], 0 if alpha is None else pygame.SRCALPHA, 32)
    pygame.surfarray.pixels3d(surface)[:] = np.clip(image, 0, 255)
    if alpha is not None:
        pygame.surfarray.pixels_alpha(surface)[:] = np.clip(alpha * 255, 0, 255)
    return surface


def clear_surface(size: Place, colour: Colour = "#000000") -> Surface:
    """A transparent picture. Its hidden colour is what soft edges blend with when it is scaled."""
    surface = Surface(size, pygame.SRCALPHA)
    if any(hidden := pygame.Color(colour)[:3]):  # it starts black
        surface.fill((*hidden, 0))
    return surface


def store_for(size: tuple[int, int], like: Surface) -> Surface:
    """A blank picture in the format of another, for something that is copied in every frame.

    Its rows are an odd number of pixels apart. SDL copies rows that are aligned to 16 bytes past
    the processor's cache, which can be four times slower, and slows whatever is drawn on top.
    """
    return Surface((size[0] | 1, size[1]), 0, like).subsurface((0, 0), size)


def quickened(picture: Surface) -> Surface:
    """Its clear runs will be skipped, and its opaque runs copied. It must not be changed again."""
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


@cached_picture(megabytes=16)
def glow(diameter: int, colour: Colour, opacity: float, core: float = 0.0) -> Surface:
    """A soft disc, which starts to fade at `core` of its radius."""
    diameter = max(1, diameter)
    surface = clear_surface((diameter, diameter), colour)
    alpha = fade(1, core, np.hypot(*grid(diameter, diameter))) * opacity
    pygame.surfarray.pixels_alpha(surface)[:] = alpha * 255
    return surface


def put(target: Surface, picture: Surface, centre: Place) -> pygame.Rect:
    """Draw a picture by its centre."""
    rect = picture.get_rect(center=(round(centre[0]), round(centre[1])))
    target.blit(picture, rect)
    return rect


def tile(target: Surface, picture: Surface, blend: int) -> None:
    for x in range(0, target.width, picture.width):
        for y in range(0, target.height, picture.height):
            target.blit(picture, (x, y), special_flags=blend)


def arm(length: float, degrees: float) -> Vector2:
    """A vector at an angle clockwise from the right of the screen."""
    return Vector2(length, 0).rotate(degrees)
