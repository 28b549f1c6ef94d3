"""What is seen down a chasm: its walls, the works of the Dwarves below, and the fire under all."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import shapely
from pygame import Vector2
from shapely import Polygon

from game.ui.paint.canvas import Canvas
from game.ui.paint.fields import Field, View, noise, ramp, relief, rgb, step
from game.ui.paint.layout import arm, bar, inradius, inset, parts, scatter, spaced, star
from game.ui.paint.masks import depth
from game.ui.paint.perspective import DEEPEST, Block, Eye, Stonework
from game.ui.paint.site import Site

FIRE = ("#0e1420", "#1a1620", "#381614", "#70240e", "#d8520e", "#ffb040", "#fff0b0")
WALL = 2.7  # inches from the brink at which the wall is lost to sight
VAST = 6.0  # a chasm with room for a circle of this radius has buildings in it


class Abyss:
    def __init__(self, site: Site, shapes: Sequence[Polygon], *, with_piers: bool = True) -> None:
        self.shape = site.running_off(shapely.union_all(shapes))
        self._seed = site.look.seed + 70
        left, top, right, bottom = self.shape.bounds
        self.eye = Eye(Vector2((left + right) / 2, bottom + 7))
        self._southwards = bottom - top > right - left
        self._radius = max(0.05, *(inradius(part) for part in parts(self.shape)))
        self._has_walls = not inset(self.shape, WALL).contains(site.board)
        works: list[Block] = []
        if self._radius > VAST:
            works += self._lower_works(Random(self._seed))
        if with_piers:
            decks = shapely.union_all([f.shape for f in site.features if f.piece.kind == "walkway"])
            decks = decks if decks.is_empty else site.running_off(decks).simplify(0.05)
            works += [Block(deck, 0, DEEPEST, 4) for deck in parts(decks)]
        self._works = Stonework(self.eye, works)

    def paint(self, view: View) -> tuple[Field, Field]:
        """Its colours, and the inches from each pixel to the brink."""
        inside = depth(view, self.shape, 4)
        heat = self._heat(view, inside)
        haze = Canvas(view, ramp(heat, *FIRE))
        streams = abs(noise(view, 5, self._seed + 1, 5) - 0.5)
        veins = step(0.016, 0, streams) * 0.34 + step(0.09, 0, streams) * 0.14
        crust = (noise(view, 0.35, self._seed + 2) - 0.5) * step(0.4, 0.75, heat) * 0.7
        canvas = Canvas(view, ramp(heat + veins * step(0.22, 0.5, heat) + crust, *FIRE))
        if self._has_walls:
            self._walls(canvas, inside)
        self._works.paint(canvas, haze)
        smoke = step(0.5, 0.85, noise(view, (7, 3.5), self._seed + 3, 4))
        canvas.mix(haze.colours * 0.7 + rgb("#20242e"), smoke * 0.22 * step(0, 2, inside))
        canvas.colours *= 1.15 + rgb("#704418") / 255 * step(0.2, 0.6, heat)  # to outshine the dark
        return canvas.colours, inside

    def _heat(self, view: View, inside: Field) -> Field:
        glow = noise(view, 11, self._seed, 3)
        if self._radius > VAST:
            xs, ys = view.grid()
            below = step(38, 6, np.hypot((xs - self.eye.at.x) * 0.8, ys - self.eye.at.y))
            return np.asarray(glow * 0.5 + below * 0.33 - 0.07)
        middle = inside / self._radius + (noise(view, 2.4, self._seed + 4) - 0.5) * 0.5
        return np.asarray(step(0.5, 1.15, middle) * (0.4 + glow * 0.55))

    def _walls(self, canvas: Canvas, inside: Field) -> None:
        """Shelves of rock, each in the shadow of the one above, and the lowest lit from below."""
        view, seed = canvas.view, self._seed
        grain = (1.6, 0.3) if self._southwards else (0.3, 1.6)
        fluting, crags = noise(view, grain, seed + 5), noise(view, 1.7, seed + 6, 4) - 0.5
        down = (inside + crags * 1.5 * step(-0.2, 1, inside)) / min(WALL, self._radius * 0.9)
        down = (down + (fluting - 0.5) * 0.09).clip(0, 1)
        shelf = (down**1.4 * 5) % 1
        rock = ramp(down, "#4c4a54", "#38343c", "#2c2226", "#381c14", "#60260e", "#a04412")
        rock *= (0.5 + shelf * 0.75) * (0.6 + fluting * 0.8) + relief(view, fluting) * 0.03
        rock *= 0.3 + step(0, 0.6, inside) * 0.7
        canvas.mix(rock, step(1, 0.9, down))

    def _lower_works(self, dice: Random) -> Iterator[Block]:
        """Great piers, and the roads and stairs of the deeps below."""
        left, top, right, bottom = self.shape.bounds
        for at in spaced(scatter(self.shape, 5, dice), 7.5):
            down = dice.uniform(7, 15)
            for lower, radius in ((0, 0.75), (0.8, 1.15), (1.8, 0.9)):
                pier = self.eye.raised(star(at, radius, radius, 4, 22.5), down)
                yield Block(pier, down + lower, DEEPEST if radius == 0.9 else down + lower + 1)
        for share, down, angle in ((0.24, 9, 14), (0.52, 15, -24), (0.74, 21, 8)):
            middle = Vector2(left + (right - left) * dice.uniform(0.3, 0.7), top)
            middle.y += (bottom - top) * share
            yield from self._stairway(middle, arm(1, angle), down, right - left)

    def _stairway(
        self, middle: Vector2, way: Vector2, down: float, reach: float
    ) -> Iterator[Block]:
        """A road on arches, which goes down a long flight of steps and on again."""

        def stretch(start: float, end: float) -> Polygon:
            return self.eye.raised(bar(middle + way * start, middle + way * end, 1.05), down)

        yield Block(stretch(-reach, -4), down, DEEPEST, 4)
        for number in range(20):
            lower, start = down + (number + 1) * 0.25, number * 0.4 - 4
            yield Block(stretch(start, start + 0.4), lower, lower + 2.2)
        yield Block(stretch(4, reach), down + 5.2, DEEPEST, 4)
