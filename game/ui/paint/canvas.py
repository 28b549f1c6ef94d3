"""What painters paint on, and the marks that they plan to make there."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import lru_cache

import numpy as np
import pygame

from game.ui.paint.fields import Box, Field, View, rgb, step


@dataclass
class Canvas:
    view: View
    colours: Field

    @classmethod
    def blank(cls, view: View, grey: float = 0) -> "Canvas":
        return cls(view, np.full((3, *view.size), grey, np.float32))

    def copy(self) -> "Canvas":
        return Canvas(self.view, self.colours.copy())

    def crop(self, box: Box) -> "Canvas | None":
        """The part inside a box, sharing these pixels; None if there is no such part."""
        rect = View.over(box, self.view.ppi).rect.clip(self.view.rect)
        return self.part(rect) if rect else None

    def part(self, rect: pygame.Rect) -> "Canvas":
        """The same, for some of the page's pixels that are all in view."""
        x, y = rect.x - self.view.left, rect.y - self.view.top
        shared = self.colours[:, x : x + rect.w, y : y + rect.h]
        return Canvas(View(rect.x, rect.y, rect.w, rect.h, self.view.ppi), shared)

    def mix(self, colour: str | Field, opacity: Field) -> None:
        change = (rgb(colour) if isinstance(colour, str) else colour) - self.colours
        change *= opacity
        self.colours += change

    @contextmanager
    def sheet(self) -> Iterator[pygame.Surface]:
        """A clear surface for pygame to draw on, which is then laid over the canvas."""
        sheet = pygame.Surface(self.view.size, pygame.SRCALPHA, 32)
        yield sheet
        used = sheet.get_bounding_rect()
        if used:
            drawn = sheet.subsurface(used)
            colours = pygame.surfarray.array3d(drawn).transpose(2, 0, 1)
            opacity = pygame.surfarray.array_alpha(drawn).astype(np.float32) / 255
            below = self.colours[:, used.left : used.right, used.top : used.bottom]
            below += (colours.astype(np.float32, order="C") - below) * opacity

    def surface(self, opacity: Field | None = None) -> pygame.Surface:
        surface = pygame.Surface(self.view.size, 0 if opacity is None else pygame.SRCALPHA, 32)
        colours = np.clip(self.colours + 0.5, 0, 255).astype(np.uint8)
        pygame.surfarray.blit_array(surface, colours.transpose(1, 2, 0))
        if opacity is not None:
            pygame.surfarray.pixels_alpha(surface)[:] = np.clip(opacity * 255, 0, 255)
        return surface


class Layer(IntEnum):
    """The order of painting."""

    SOIL = auto()
    ROAD = auto()
    WATER = auto()
    PAVING = auto()
    PLATFORM = auto()
    LOW = auto()
    STANDING = auto()
    SHADE = auto()
    CANOPY = auto()  # left out of the picture that shows through faded trees
    GLOW = auto()  # painted after the lighting, since it shines by itself


@dataclass(frozen=True)
class Mark:
    """Something to paint. It is planned once, then painted on every tile that its box touches."""

    layer: Layer
    box: Box
    paint: Callable[[Canvas], None]
    height: float = 0.0  # within a layer, the higher goes on top

    def apply(self, canvas: Canvas) -> None:
        if part := canvas.crop(self.box):
            self.paint(part)


def in_order(marks: Iterable[Mark]) -> list[Mark]:
    return sorted(marks, key=lambda mark: (mark.layer, mark.height))


def tone(colour: str | pygame.Color, brightness: float) -> tuple[int, int, int]:
    red, green, blue = (min(255, int(value * brightness)) for value in pygame.Color(colour)[:3])
    return red, green, blue


@lru_cache(maxsize=128)
def glow(size: int, colour: str, opacity: float, core: float = 0.0) -> pygame.Surface:
    """A disc that fades from `core` (a share of its radius) to nothing at its rim."""
    size = max(size, 2)
    across = (np.arange(size, dtype=np.float32) + 0.5) / size * 2 - 1
    disc = pygame.Surface((size, size), pygame.SRCALPHA, 32)
    disc.fill(colour)
    strength = step(1, core, np.hypot(across[:, None], across[None]))
    pygame.surfarray.pixels_alpha(disc)[:] = strength * opacity * 255
    return disc


def put(target: pygame.Surface, sprite: pygame.Surface, centre: pygame.Vector2) -> None:
    """Blits a sprite by its middle."""
    corner = (centre.x - sprite.width / 2 + 0.5) // 1, (centre.y - sprite.height / 2 + 0.5) // 1
    target.blit(sprite, corner)
