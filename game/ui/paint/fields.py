"""Arrays of numbers laid over the page: noise, slopes, blurs and colour ramps.

Painters work on the page, in inches with y running down. A field is indexed [x, y], and a field
of colours [channel, x, y]. Everything is anchored to the page and not to the view, so that tiles
join without a seam and every level of detail agrees.
"""

from dataclasses import dataclass
from functools import cache
from math import ceil, floor
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.table.units import Point

Field = NDArray[Any]
Box = tuple[float, float, float, float]  # left, top, right, bottom

SUN = pygame.Vector2(0.62, 0.78)  # the way that shadows fall
FINE = 20  # pixels an inch, below which blades and petals cannot be seen
_RANDOM = np.random.default_rng(0).random((256, 256), np.float32)


@dataclass(frozen=True)
class View:
    """A rectangle of the page's pixels at some scale."""

    left: int
    top: int
    width: int
    height: int
    ppi: float

    @classmethod
    def over(cls, box: Box, ppi: float) -> "View":
        left, top = floor(box[0] * ppi), floor(box[1] * ppi)
        return cls(left, top, ceil(box[2] * ppi) - left, ceil(box[3] * ppi) - top, ppi)

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect(self.left, self.top, self.width, self.height)

    @property
    def box(self) -> Box:
        rect, ppi = self.rect, self.ppi
        return rect.left / ppi, rect.top / ppi, rect.right / ppi, rect.bottom / ppi

    @property
    def xs(self) -> Field:
        """The middle of each column, in inches."""
        return (np.arange(self.width) + self.left + 0.5) / self.ppi

    @property
    def ys(self) -> Field:
        return (np.arange(self.height) + self.top + 0.5) / self.ppi

    def grid(self) -> tuple[Field, Field]:
        """The x and the y of every pixel, shaped to broadcast against each other."""
        return self.xs.astype(np.float32)[:, None], self.ys.astype(np.float32)[None]

    def pixel(self, point: Point | pygame.Vector2) -> pygame.Vector2:
        return pygame.Vector2(point[0] * self.ppi - self.left, point[1] * self.ppi - self.top)

    def sees(self, point: Point | pygame.Vector2, radius: float) -> bool:
        x, y, reach = *self.pixel(point), radius * self.ppi
        return -reach < x < self.width + reach and -reach < y < self.height + reach

    def coarser(self, ppi: float, margin: float = 0.0) -> "View":
        """A cheaper view of the same place, for a smooth field that `enlarge` will bring back."""
        ppi = min(ppi, self.ppi)
        return View.over(grown(self.box, margin + 1 / ppi), ppi)

    def enlarge(self, field: Field, source: "View") -> Field:
        """A field that was made for another view, resampled for this one."""
        if source.ppi == self.ppi and source.rect.contains(self.rect):  # no need to resample
            x, y = self.left - source.left, self.top - source.top
            return field[..., x : x + self.width, y : y + self.height].copy()
        xs, ys = self.xs * source.ppi - source.left, self.ys * source.ppi - source.top
        return _sample(
            field, (xs - 0.5).clip(0, source.width - 1), (ys - 0.5).clip(0, source.height - 1)
        )


def grown(box: Box, margin: float) -> Box:
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin


def step(start: float, end: float, field: Field) -> Field:
    """0 at `start`, 1 at `end`, and a smooth change between them."""
    t = np.clip((field - start) * (1 / (end - start)), 0, 1)
    return t * t * (3 - 2 * t)


def rgb(colour: str) -> Field:
    """A colour, shaped to broadcast against a field."""
    return np.array(pygame.Color(colour)[:3], np.float32).reshape(3, 1, 1)


def ramp(field: Field, *colours: str) -> Field:
    """Colours a field, from the first colour at 0 to the last at 1."""
    return _gradient(colours).take((np.clip(field, 0, 1) * 255).astype(np.uint8), axis=1)


def noise(view: View, size: float | Point, seed: int, octaves: int = 3) -> Field:
    """Value noise from about 0 to 1, in blobs of `size` inches (or so wide and so tall)."""
    wide, tall = size if isinstance(size, tuple) else (size, size)
    weights = [0.58**octave for octave in range(octaves)]
    total = np.full(view.size, 0.5, np.float32)
    for octave, weight in enumerate(weights):
        often = 2.03**octave
        if min(wide, tall) / often * view.ppi < 0.8:  # too fine to see
            break
        dx, dy = (seed * 37.37 + octave * 71.3) % 256, (seed * 91.73 + octave * 29.9) % 256
        table = _octave(weight / sum(weights))
        total += _sample(table, view.xs * often / wide + dx, view.ys * often / tall + dy, True)
    return total


def lot(columns: Field, rows: Field, seed: int) -> Field:
    """A number from 0 to 1 for each whole-numbered cell of a grid."""
    return _RANDOM.take(_cell(columns, rows, seed))


def noise_at(xs: Field, ys: Field, seed: int) -> Field:
    """One octave of noise, in blobs of 1, at places that need not be in rows and columns."""
    x, y = np.floor(xs), np.floor(ys)
    across, down = step(0, 1, xs - x), step(0, 1, ys - y)
    cells = _cell(x, y, seed)
    nw, ne, sw, se = (corner.take(cells) for corner in _corners())
    top, bottom = nw + (ne - nw) * across, sw + (se - sw) * across
    return np.asarray(top + (bottom - top) * down)


def repeated(square: Field, view: View) -> Field:
    """A square of pixels, laid like tiles over the page."""
    across = square.take(np.arange(view.width) + view.left, -2, mode="wrap")
    return across.take(np.arange(view.height) + view.top, -1, mode="wrap")


def blur(field: Field, pixels: float) -> Field:
    """Two box blurs along each axis, which is nearly a Gaussian."""
    radius = round(pixels)
    for _ in range(4 if radius else 0):
        padded = np.concatenate([field[[0] * (radius + 1)], field, field[[-1] * radius]])
        sums, span = padded.cumsum(0, np.float32), 2 * radius + 1
        field = ((sums[span:] - sums[:-span]) / span).T
    return field


def relief(view: View, height: Field) -> Field:
    """The slope of a height field, an inch: positive where it faces the light."""
    slope = np.zeros(height.shape, np.float32)
    slope[1:-1] += (height[2:] - height[:-2]) * (SUN.x * view.ppi / 2)
    slope[:, 1:-1] += (height[:, 2:] - height[:, :-2]) * (SUN.y * view.ppi / 2)
    return slope


def _cell(columns: Field, rows: Field, seed: int) -> Field:
    xs, ys = columns.astype(np.int32) + seed * 37, rows.astype(np.int32) + seed * 91
    return np.asarray((xs & 255) * 256 + (ys & 255), np.intp)


@cache
def _corners() -> list[Field]:
    """The random table, shifted so that one cell's index finds each of its four corners."""
    return [np.roll(_RANDOM, (-dx, -dy), (0, 1)) for dy in (0, 1) for dx in (0, 1)]


@cache
def _octave(share: float) -> Field:
    return (_RANDOM - 0.5) * share


@cache
def _gradient(colours: tuple[str, ...]) -> Field:
    stops = np.array([pygame.Color(colour)[:3] for colour in colours]).T
    places = np.linspace(0, len(colours) - 1, 256)
    return np.array([np.interp(places, range(len(colours)), row) for row in stops], np.float32)


def _sample(table: Field, xs: Field, ys: Field, eased: bool = False) -> Field:
    """A bilinear look-up that wraps round. Doing one axis at a time is what makes it cheap."""
    first, last = (floor(xs.min()), floor(xs.max()) + 1) if len(xs) else (0, 0)
    if last - first < table.shape[-2] // 2:  # a small view needs only a few of the columns
        table, xs = table.take(range(first, last + 1), -2, mode="wrap"), xs - first
    for axis, places in ((-1, ys), (-2, xs)):
        whole = np.floor(places).astype(int)
        t = (places - whole).astype(np.float32)
        t = t * t * (3 - 2 * t) if eased else t
        count = table.shape[axis]
        low, table = table.take(whole % count, axis), table.take((whole + 1) % count, axis)
        table -= low
        table *= t if axis == -1 else t[:, None]
        table += low
    return table
