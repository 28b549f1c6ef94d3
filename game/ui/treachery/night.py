"""The stairs of Cirith Ungol by night, high over the Morgul Vale."""

import numpy as np
from pygame import Surface
from pygame.transform import smoothscale

from game.quest.treachery.state import STEPS
from game.ui.cards import ranges
from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import Field, clouds, fade, glow, mix, put, ramp, relief, to_surface
from game.ui.treachery import morgul
from game.ui.treachery.morgul import LIGHT, shine
from game.ui.treachery.stage import PITCH, RISE, SUMMIT, Stage

FINEST = 1.25  # pixels to a unit: a larger table is stretched
ROCK = ("#030507", "#0e141b", "#222d38", "#46565f", "#8a9c9c")
LANDING, TREADS = 0.62, 3  # the level share of each pitch, and the steps cut in the rest


@cached_picture(megabytes=48)
def stairs(size: tuple[int, int], stage: Stage) -> Surface:
    """`stage` is measured from this picture's corner."""
    stretch = max(1.0, stage.scale / FINEST)
    xs, ys = (
        (np.arange(round(length / stretch), dtype="f4") * stretch - origin) / stage.scale
        for length, origin in zip(size, stage.origin, strict=True)
    )
    image = _sky(xs, ys)
    ranges.add_ranges(image, xs / 470 + 3, (ys + 300) / 520, ranges.CORPSE_LIGHT, seed=5)
    image *= 0.72
    _add_cleft(image, xs, ys)
    morgul.add_beam(image, xs, ys)
    morgul.add_city(image, xs, ys)
    fog = fade(0.42, 0.85, clouds(xs * 0.3, ys, 38, seed=8, octaves=4))
    mix(image, "#59c79a", fog * 0.42 * np.exp(-(((ys[None] - 262) / 50) ** 2)))
    _add_stairs(image, xs, ys)
    picture = to_surface(image)
    return picture if picture.size == size else smoothscale(picture, size)


def draw_vapours(target: Surface, stage: Stage, time: float) -> None:
    """Pale lights that rise from the city and go out."""
    for number in range(22):
        age = (time * (0.05 + number % 5 * 0.008) + number * 0.618) % 1
        x = (number * 97 % 300 - 150) * (1 - 0.4 * age) + 14 * np.sin(time * 0.7 + number)
        across = round((4 + 9 * np.sin(np.pi * age)) * stage.scale)
        put(target, glow(across, "#b8ffd6", 0.55), stage.at(x, 270 - 330 * age))


def _sky(xs: Field, ys: Field) -> Field:
    x, y = xs[:, None], ys[None]
    banks = clouds(xs * 0.4, ys, 70, seed=11, octaves=5)
    lit = np.clip(0.5 - relief(banks, 26 / float(ys[1] - ys[0])), 0, 1.4) * fade(0.3, 0.7, banks)
    image = ramp((y + 420) / 560 + (banks - 0.5) * 0.5, "#04060d", "#0b1822", "#16383c", "#2a6a58")
    shine(image, LIGHT, lit * (0.05 + 0.3 * np.exp(-((x / 300) ** 2))))
    shine(image, "#ff4a1c", (0.3 + 0.6 * lit) * np.exp(-np.hypot((x - 560) / 200, (y + 190) / 110)))
    return image


def _crags(xs: Field, ys: Field, seed: int) -> Field:
    """How brightly lit a face of split, upright rock is, from about 0 to 1."""
    ridges = sum(
        np.abs(clouds(xs, ys * 0.42, size, seed + size, octaves=3) - 0.5) * size
        for size in (74, 30, 11)
    )
    return 0.36 + 0.2 * np.tanh(relief(np.asarray(ridges), -1.1 / float(xs[1] - xs[0])))


def _add_cleft(image: Field, xs: Field, ys: Field) -> None:
    """The horn of rock at the head of the pass, with the red of Mordor behind its tower."""
    morgul.add_watchtower(image, xs, ys, 520, -168)
    teeth = clouds(xs, xs[:1], 34, seed=3, octaves=4)[:, 0] * 60
    skyline = -206 + np.where(xs < 520, (520 - xs) * 0.8, (xs - 520) * 0.1) + teeth
    depth = ys[None] - skyline[:, None]
    rock = ramp(_crags(xs, ys, 2) * 0.66, *ROCK)
    shine(rock, "#ff5a24", 0.26 * np.exp(-np.abs(depth) / 5))
    mix(rock, "#16382f", fade(40, 260, depth) * 0.8)
    mix(image, rock, fade(0, 1.5, depth) * fade(230, 330, xs)[:, None])


def _add_stairs(image: Field, xs: Field, ys: Field) -> None:
    """Two flights that meet on a span of rock, beneath which the city is seen."""
    x, y, pixel = np.abs(xs)[:, None], ys[None], float(xs[1] - xs[0])
    landing, along = np.divmod(x / PITCH + LANDING / 2, 1)
    cut = np.ceil(np.clip((along - LANDING) / (1 - LANDING), 0, 1) * (TREADS - 1))
    treads = SUMMIT + RISE * np.minimum(landing + cut / TREADS, STEPS)
    rough = clouds(xs, ys * 0.22, 20, seed=7, octaves=4) - 0.5
    depth = y - treads + (clouds(xs, ys, 9, seed=1, octaves=2) - 0.5) * 3
    inside = (SUMMIT + 138 + 300 * (x / 330) ** 1.9 - y) / np.hypot(1, x / 190) + rough * 58

    rock = ramp(_crags(xs, ys, 5) * (1.32 - 0.72 * fade(0, 330, depth)), *ROCK)
    facets = fade(0.28, 0.56, _crags(-xs, ys, 6))
    shine(rock, LIGHT, np.exp(-np.abs(inside) / 46) * (0.04 + 0.2 * facets))
    shine(rock, LIGHT, np.exp(-np.abs(inside) / 3) * 0.34)
    mix(rock, "#020304", fade(17, 9, depth) * 0.6)
    slabs = ramp(0.92 - depth / 22 + rough * 0.7, *ROCK, "#c4dcd0")
    mix(rock, slabs, fade(10, 8, depth))
    mix(image, rock, fade(-pixel, pixel, depth) * fade(-pixel, pixel, inside))
