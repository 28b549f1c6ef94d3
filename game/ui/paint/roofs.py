"""Pitched roofs of thatch, tiles or boards, over any outline."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from pygame import Vector2
from shapely import Polygon

from game.ui.paint.canvas import Canvas
from game.ui.paint.fields import Field, View, blur, lot, noise, noise_at, ramp, relief, step
from game.ui.paint.layout import inradius
from game.ui.paint.masks import Outlines


class Slopes(NamedTuple):
    """For each pixel of a roof, in inches."""

    along: Field  # the eaves below it
    up: Field  # from those eaves
    height: Field


class Gable(NamedTuple):
    """A small roof that stands out from the main one."""

    at: Vector2  # the middle of its outer end
    inwards: Vector2
    width: float


@dataclass(frozen=True)
class Roof:
    shape: Polygon
    covering: "Callable[[Roof, View, Slopes], Field]"
    colours: tuple[str, ...]
    seed: int
    gables: Sequence[Gable] = ()
    ridge: Vector2 | None = None  # the way it runs, if the ends are walls; otherwise they slope too

    def paint(self, canvas: Canvas) -> None:
        view, mask = canvas.view, Outlines([self.shape]).mask(canvas.view)
        face = Canvas(view, self.covering(self, view, self._slopes(view)))
        face.colours *= 0.45 + 0.55 * step(0.5, 0.95, blur(mask, view.ppi * 0.04))
        canvas.mix(face.colours, mask)

    def _slopes(self, view: View) -> Slopes:
        xs, ys = view.grid()
        up, along = np.full(view.size, 1e3, np.float32), np.zeros(view.size, np.float32)
        corners = shapely.get_coordinates(self.shape.exterior.simplify(0.01)).tolist()
        edges = [(a, b) for a, b in pairwise(map(Vector2, corners)) if a != b]
        if ridge := self.ridge:
            edges = [(a, b) for a, b in edges if abs((b - a).normalize() * ridge) > 0.5] or edges
        start = 0.0
        for a, b in edges:
            way, length = (b - a).normalize(), a.distance_to(b)
            x, y = xs - a.x, ys - a.y
            on = x * way.x + y * way.y
            far = np.hypot(x * way.y - y * way.x, on - on.clip(0, length))
            along, up = np.where(far < up, on + start, along), np.minimum(far, up)
            start += length
        height = up
        for at, inwards, width in self.gables:
            x, y = xs - at.x, ys - at.y
            back, rise = (
                x * inwards.x + y * inwards.y,
                width / 2 - abs(x * inwards.y - y * inwards.x),
            )
            above = (
                (rise + 0.15 > height) & (back < width / 2 + 0.15) & (back > -0.3) & (rise > -0.15)
            )
            along, up = np.where(above, back, along), np.where(above, rise + 0.15, up)
            height = np.where(above, rise + 0.15, height)
        return Slopes(along, up, height)


def thatch(roof: Roof, view: View, slopes: Slopes) -> Field:
    """Straw in ragged courses, with a scalloped cap pegged along the ridge."""
    along, up, height = slopes
    seed, fine = roof.seed, min(1, view.ppi / 40)
    straws = (noise_at(along * 24, up * 2.6, seed) - 0.5) * fine
    sheaves = noise_at(along * 5, up * 1.2, seed + 1) - 0.5
    course = (up / 0.62 + straws * 0.3 + sheaves * 0.28) % 1
    shade = 0.5 + straws * 0.34 + sheaves * 0.14 + (noise(view, 1.6, seed, 3) - 0.5) * 0.5
    lap = 0.07 - step(0.55, 1, course) * 0.16
    if (top := inradius(roof.shape)) > 0.8:
        cap = up - top + min(0.62, top * 0.22) + abs(np.sin(along * 4.5)) * min(0.22, top * 0.08)
        capped = step(-0.02, 0.02, cap)
        pegs = step(0.1, 0.03, abs(abs((along * 2.4) % 1 - 0.5) * 2 - (top - up) / 0.42))
        lap = lap * (1 - capped) + capped * (0.17 - pegs * fine * 0.25 * (top - up < 0.42))
        lap -= step(-0.2, 0, cap) * (1 - capped) * 0.3
    face = Canvas(view, ramp(shade + lap, *roof.colours))
    face.mix("#566232", step(0.6, 0.8, noise(view, 1.3, seed + 2, 4) + straws * 0.15) * 0.4)
    lit = relief(view, blur(height, view.ppi * 0.1)).clip(-1, 1)
    return face.colours * (0.94 + lit * 0.3) * (0.78 + 0.22 * step(0, 0.35, height))


def tiles(roof: Roof, view: View, slopes: Slopes) -> Field:
    """Small tiles with round ends, each a little different."""
    along, up, height = slopes
    fine, courses = min(1, view.ppi / 30), up / 0.3 + np.sin(along * 1.3) * 0.08
    row = np.floor(courses)
    places = along / 0.27 + row * 0.5
    across, lap = abs(places % 1 - 0.5) * 2, courses - row
    tint = (lot(np.floor(places), row, roof.seed) - 0.5) * (0.15 + 0.25 * fine)
    face = Canvas(view, ramp(tint + noise(view, 1.8, roof.seed, 3) * 0.7 + 0.15, *roof.colours))
    joints = np.maximum(step(0.75, 1, across) * 0.6, step(0.06, -0.1, lap - across**3 * 0.4))
    face.colours *= 1.1 - (joints * 0.45 + step(0.55, 1, lap) * 0.35) * fine - (1 - fine) * 0.2
    face.mix("#59663a", step(0.62, 0.78, noise(view, 1.1, roof.seed + 2, 4)) * 0.45)
    return _pitched(face, height, roof.colours[-1])


def boards(roof: Roof, view: View, slopes: Slopes) -> Field:
    """Planks that run from the ridge to the eaves."""
    along, up, height = slopes
    planks, fine = along / 0.33, min(1, view.ppi / 30)
    tint = lot(np.floor(planks), up * 0, roof.seed) * 0.45
    grain = noise_at(along * 22, up * 1.5, roof.seed) * 0.3
    face = Canvas(view, ramp(tint + grain + 0.15, *roof.colours))
    face.colours *= 1 - step(0.36, 0.5, abs(planks % 1 - 0.5)) * 0.6 * fine
    return _pitched(face, height, roof.colours[-1])


def _pitched(face: Canvas, height: Field, capping: str) -> Field:
    """Lights flat slopes, caps their ridges and darkens their valleys."""
    view = face.view
    radius = max(1, round(view.ppi * 0.1))
    crease = (height - blur(height, radius)) * view.ppi / (radius + 0.5)
    face.colours *= 1 - step(0.02, 0.12, abs(crease)) * 0.35
    face.mix(capping, step(0.13, 0.19, crease) * 0.85)
    return face.colours * (0.95 + relief(view, height).clip(-1, 1) * 0.34)
