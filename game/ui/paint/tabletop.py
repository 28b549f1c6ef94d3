"""What is not board: the frame round each playing area, and the table that it lies on."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise, product

import numpy as np
import pygame
from pygame import Rect, Surface

from game.ui.kit.pixels import store_for
from game.ui.paint.canvas import Canvas
from game.ui.paint.fields import Box, Field, View, noise, ramp, step
from game.ui.paint.level import TABLE
from game.ui.paint.site import BORDER

PLANK, PLANKS = (1280, 120), 4  # pixels, and how many lie side by side before they repeat
OAK = ("#120d0a", "#211812", "#30231a")
WALNUT = ("#1c120b", "#3a2616", "#553a22")
BRASS = "#8c7444"


def beyond(view: View, areas: Sequence[Box]) -> Field:
    """Inches outside the nearest area, measured so that corners are mitred."""
    xs, ys = view.grid()
    gaps = [
        np.maximum(np.maximum(left - xs, xs - right), np.maximum(top - ys, ys - bottom))
        for left, top, right, bottom in areas
    ]
    return np.asarray(np.min(gaps, axis=0))


def frame(view: View, out: Field) -> Field:
    """The colours of a moulding with a brass fillet, at so many inches `out` from the board."""
    half = 0.5 / view.ppi
    is_upright = np.diff(out, axis=0, append=out[-1:]) != 0
    grain = np.where(is_upright, noise(view, (0.07, 3), 1, 2), noise(view, (3, 0.07), 2, 2))
    polish = step(0.22, 0, abs(out - 0.4)) * 0.35 - step(0.08, 0, abs(out - 0.68)) * 0.4
    wood = Canvas(view, ramp(grain, *WALNUT) * (0.95 + polish))
    wood.mix("#080504", np.maximum(step(0.24, 0.05, out) * 0.7, step(0.82, BORDER, out) * 0.8))
    wood.mix(BRASS, step(0.06 + half, 0.06 - half, out))
    wood.mix(TABLE, step(BORDER, BORDER + half, out))
    return wood.colours


def lay_table(screen: Surface, places: Iterable[Rect]) -> None:
    """The planks stay still on the screen, so that drawing them is only copying."""
    planks, clip = _planks(), screen.get_clip()
    for place in places:
        if shown := place.clip(clip):
            xs = range(shown.left - shown.left % planks.width, shown.right, planks.width)
            ys = range(shown.top - shown.top % planks.height, shown.bottom, planks.height)
            screen.set_clip(shown)
            screen.fblits([(planks, corner) for corner in product(xs, ys)])
    screen.set_clip(clip)


def uncovered(whole: Rect, covers: Sequence[Rect]) -> Iterator[Rect]:
    """The parts of a rectangle that none of some others hides.

    >>> list(uncovered(Rect(0, 0, 9, 4), [Rect(2, -1, 4, 9)]))
    [Rect(0, 0, 2, 4), Rect(6, 0, 3, 4)]
    """
    rects = [whole, *filter(None, (cover.clip(whole) for cover in covers))]
    xs = sorted({x for rect in rects for x in (rect.left, rect.right)})
    ys = sorted({y for rect in rects for y in (rect.top, rect.bottom)})
    for (left, right), (top, bottom) in product(pairwise(xs), pairwise(ys)):
        if (part := Rect(left, top, right - left, bottom - top)).collidelist(covers) < 0:
            yield part


@cache
def _planks() -> Surface:
    length, width = PLANK
    view = View(0, 0, length // 4, width * PLANKS, 1)  # it is stretched along the grain afterwards
    figure = noise(view, (150, 46), 3, 2) * 9 % 1
    grain = noise(view, (40, 2.2), 4, 2) * 0.55 + figure * 0.25 + noise(view, (200, 70), 5, 1) * 0.2
    short, size = Canvas(view, ramp(grain, *OAK)).surface(), (length, view.height)
    wood = pygame.transform.scale(short, size, store_for(size, short))
    for number in range(PLANKS):
        plank = wood.subsurface(0, number * width, length, width)
        plank.fill([number * 3 % 4 * 2] * 2 + [0], special_flags=pygame.BLEND_RGB_ADD)
        pygame.draw.rect(plank, OAK[2], (0, 0, length + 1, width + 1), 1)
        pygame.draw.rect(plank, "#090605", (-2, -2, length + 2, width + 2), 2)
        plank.scroll(number * length * 3 // 8 % length, 0, pygame.SCROLL_REPEAT)
    return wood
