"""Snowy mountains seen from the side, for the face of a card or the sky behind a table."""

from dataclasses import dataclass

import numpy as np

from game.ui.kit.pixels import Field, clouds, fade, mix, ramp, relief
from game.ui.kit.theme import Colour

RANGES = ((0.66, 0.5, 0.9), (0.86, 0.46, 0.7), (1.05, 0.36, 0.6))  # foot, height and breadth


@dataclass(frozen=True)
class Weather:
    sky: tuple[Colour, ...]  # from the zenith down
    snow: tuple[Colour, ...]  # from shade to light
    rock: Colour
    haze: Colour


DAWN = Weather(
    ("#27406e", "#6f7fae", "#e9a98c", "#ffe3b8"), ("#5b6fa3", "#b9c2de", "#fff1e6"), "#4a3a4a",
    "#c9cfe6",
)  # fmt: skip
STORM = Weather(
    ("#070a14", "#17203a", "#3a4a6b", "#6b7d9c"), ("#1a2440", "#4f6288", "#c3d1e8"), "#10131f",
    "#46587a",
)  # fmt: skip
EMBERS = Weather(
    ("#7a4630", "#eeb072", "#f08a42", "#d0441e"), ("#150a10", "#3d2028", "#a8583c"), "#0d070a",
    "#4a2022",
)  # fmt: skip
CORPSE_LIGHT = Weather(
    ("#04080d", "#0c2426", "#1f5c4a", "#5cc794"), ("#050b0f", "#14282c", "#3f6f64"), "#04070a",
    "#1b473e",
)  # fmt: skip

Skies = tuple[Weather, Weather]  # on the red cards of a pack, and on the black


def sky(xs: Field, ys: Field, weather: Weather, seed: int) -> Field:
    """`xs` and `ys` are in heights of the scene: 0 is its top, and 1 the foot of the mountains."""
    banks = clouds(xs * 0.35, ys, 0.16, seed, 4)
    return ramp(ys[None] * 1.35 + (banks - 0.5) * 0.5, *weather.sky)


def add_ranges(image: Field, xs: Field, ys: Field, weather: Weather, seed: int) -> None:
    """Three ranges, the furthest first, each sinking into mist at its foot."""
    for layer, (foot, height, width) in enumerate(RANGES):
        noise = seed * 7 + layer
        bulk, teeth = _peaks(xs / width, noise)
        skyline = foot - height * (bulk + teeth)
        depth = ys[None] - skyline[:, None]
        crags = clouds(xs, ys * 0.7, 0.09, noise, 4) - 0.5
        wander = clouds(xs, ys, 0.25, noise + 1, 2) - 0.5 + crags * 0.3
        wander *= np.clip(depth, 0, 0.5) * 1.1
        facing = np.interp(xs[:, None] + wander, xs, np.gradient(height * bulk, xs))  # as spurs
        colours = ramp(
            0.52 + 0.42 * np.tanh(facing * 1.6) + relief(crags, 0.02 / float(ys[1] - ys[0])),
            *weather.snow,
        )
        mix(colours, weather.rock, fade(0.15, 0.19, crags) * fade(0.3, 0.05, depth) * 0.6)
        mix(colours, weather.haze, np.clip(fade(0.08, 0.5, depth) * 0.8 + 0.12 * (2 - layer), 0, 1))
        mix(image, colours, fade(0, 1.5 * float(ys[1] - ys[0]), depth))


def _peaks(along: Field, seed: int) -> tuple[Field, Field]:
    """A zigzag from about 0 to 1, and the small teeth to add to it."""
    rng, lines = np.random.default_rng(seed), []
    for count, weight in ((2, 0.8), (5, 0.24), (13, 0.07), (31, 0.02)):
        knots = np.cumsum(rng.uniform(0.6, 1.4, 400)) / count - 2
        heights = (np.arange(400) % 2) * 0.6 + rng.random(400) * 0.4
        lines.append(weight * np.interp(along, knots, heights))
    return lines[0] + lines[1], lines[2] + lines[3]
