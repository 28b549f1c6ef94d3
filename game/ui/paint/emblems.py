"""The game's icons, as shapes that a painter can stencil."""

import numpy as np
import pygame
from pygame import Vector2

from game import paths
from game.ui.paint.canvas import put
from game.ui.paint.fields import Field, View


def stencil(view: View, icon: str, places: list[Vector2], inches: float) -> Field:
    """How much of each pixel the icon covers, upright at each place. An unknown one covers none."""
    sheet = pygame.Surface(view.size, pygame.SRCALPHA, 32)
    files = {path.stem: path for path in (paths.ASSETS / "icons").glob("*.svg")}
    if icon in files:
        picture = pygame.image.load_sized_svg(files[icon], (max(2, round(inches * view.ppi)),) * 2)
        for place in places:
            put(sheet, picture, view.pixel(place))
    return pygame.surfarray.array_alpha(sheet).astype(np.float32) / 255
