"""The icons in assets/icons, rendered at their final size."""

from functools import cache

import pygame
from pygame import Surface

from game.paths import ASSETS
from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import clear_surface
from game.ui.kit.theme import Colour

FOLDER = ASSETS / "icons"
UNKNOWN = "help"


@cache
def icon_names() -> frozenset[str]:
    return frozenset(path.stem for path in FOLDER.glob("*.svg"))


@cached_picture(megabytes=12)
def icon(name: str, size: int, colour: Colour) -> Surface:
    """An unknown name gives a question mark, since a player's own board may name any emblem."""
    shape = _shape(name if name in icon_names() else UNKNOWN, max(1, size))
    picture = clear_surface(shape.size, colour)
    pygame.surfarray.pixels_alpha(picture)[:] = pygame.surfarray.pixels_alpha(shape)
    return picture


@cached_picture(megabytes=8)
def _shape(name: str, size: int) -> Surface:
    return pygame.image.load_sized_svg(FOLDER / f"{name}.svg", (size, size))
