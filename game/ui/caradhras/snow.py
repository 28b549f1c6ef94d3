"""Snow: the mountain behind the cards, drifts on them, and flakes in the air."""

from math import sin
from random import Random

import numpy as np
from pygame import Rect, Surface, Vector2
from pygame.transform import smoothscale

from game.ui.cards import faces, ranges
from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import Place, clouds, fade, glow, grid, mix, put, ramp, relief, to_surface

DUSK = ranges.Weather(
    ("#060913", "#141d38", "#3b3f63", "#a5636a"), ("#1f2c52", "#6577a3", "#f3cdbf"), "#1d1726",
    "#56688f",
)  # fmt: skip
SLOPE = ("#39476f", "#66759f", "#9aa6c6", "#d9dbea")
DRIFT = ("#5f78a8", "#b4c5e0", "#eef4fc", "#ffffff")
TALLEST = 720  # pixels: a larger mountain is painted at this height, and stretched
FLAKES, BILLOWS = 130, 26

_rng = Random(9)
_SCATTER = [(_rng.random(), _rng.random(), _rng.random()) for _ in range(FLAKES)]


@cached_picture(megabytes=64)
def mountain(size: tuple[int, int], horizon: float) -> Surface:
    """Peaks at dusk, and a snowfield from `horizon` of the way down."""
    height = min(size[1], TALLEST)
    xs, ys = (np.arange(n, dtype="f4") / height for n in (size[0] * height // size[1], height))
    x, y = xs[:, None] / xs[-1], ys[None]
    dunes = clouds(xs * 0.7, ys * 1.2, 0.3, seed=4, octaves=2)
    crests = abs(dunes - 0.5 + 0.05 * clouds(xs, ys, 0.06, seed=7, octaves=2))
    grain = clouds(xs, ys, 0.004, seed=5, octaves=1)
    lie = relief(dunes - crests * 0.8, height * 0.06)
    image = ramp(0.62 + lie + (grain - 0.5) * 0.07 + 0.3 * fade(0.94, 1, grain), *SLOPE)

    crags = clouds(xs, ys * 1.3, 0.075, seed=6, octaves=5)
    bare = crags + 0.3 * fade(0.8, 1.05, y) + 0.17 * fade(0.42, 0.52, abs(x - 0.5)) - 0.84
    mix(image, SLOPE[0], fade(-0.07, 0.01, np.roll(bare, (3, 5), (0, 1))) * 0.5)
    rock = ramp(0.4 + relief(crags, height * 0.035), "#0d0e18", "#34303f", "#7d7180")
    mix(image, rock, fade(0, 0.012, bare))

    far = ys[ys < horizon * 1.25] / horizon
    peaks = ranges.sky(xs / horizon, far, DUSK, seed=1)
    ranges.add_ranges(peaks, xs / horizon, far, DUSK, seed=3)
    brow = far[None] + (dunes[:, : len(far)] - 0.5) * 0.3
    mix(image[:, : len(far)], peaks, fade(1.08, 0.9, brow))
    image *= (1 - 0.4 * fade(0.3, 0.85, np.hypot(x - 0.5, y - 0.5)))[..., None]
    return smoothscale(to_surface(image), size)


@cached_picture(megabytes=8)
def drift(size: tuple[int, int], seed: int) -> Surface:
    """The heap that an avalanche leaves on a card of this size."""
    margin = size[1] // 7
    away = faces.outside(size, margin) / size[1]
    xs, ys = (np.arange(n, dtype="f4") / size[1] for n in away.shape)
    lumps = clouds(xs, ys, 0.3, seed, 2)
    depth = (lumps - 0.47) * 0.26 - away + 0.015
    rolls = abs(clouds(xs, ys, 0.3, seed + 1, 2) - 0.5)
    heap = np.sqrt(np.clip(depth, 0, 1)) * 1.1 + rolls * 0.5
    image = ramp(0.6 + relief(heap, size[1] * 0.14), *DRIFT)
    stones = clouds(xs, ys, 0.15, seed + 2, 2)
    rock = ramp(0.45 + relief(stones, size[1] * 0.12), "#15141f", "#4a4452", "#988c96")
    mix(image, rock, fade(0.79, 0.8, stones))
    solid = fade(0, 0.012, depth)
    shadow = 0.55 * fade(-0.04, 0.02, np.roll(depth, (margin // 5, margin // 4), (0, 1)))
    mix(image, "#101a36", 1 - solid)
    return to_surface(image, np.maximum(solid, shadow) * fade(0.14, 0.11, away))


def draw_snowfall(surface: Surface, rect: Rect, time: float, scale: float) -> None:
    """Where each flake is depends only on the time, so a still is always the same."""
    for across, down, nearness in _SCATTER:
        speed = 0.025 + 0.06 * nearness
        x = (across - time * speed * 0.6 + 0.008 * sin(time * 1.3 + down * 40)) % 1
        at = rect.x + x * rect.width, rect.y + (down + time * speed) % 1 * rect.height
        put(surface, glow(round((4 + 6 * nearness**2) * scale), "#ffffff", 0.8, 0.15), at)


def draw_slide(surface: Surface, start: Place, end: Place, width: float, progress: float) -> None:
    """A cloud of snow that pours from one place to another, spreads there and settles."""
    for across, down, lag in _SCATTER[:BILLOWS]:
        age = (progress - lag * 0.3) / 0.7
        if 0 < age < 1:
            fallen = min(1.0, age * 2) ** 2
            spread = Vector2(across - 0.5, down - 0.5) * width * (0.35 + 0.9 * age)
            billow = _billow(max(8, round(width * (0.3 + 0.55 * age) / 8) * 8))
            billow.set_alpha(round(255 * min(1.0, age * 8, (1 - age) * 2.5)))
            put(surface, billow, Vector2(start).lerp(end, fallen) + spread)


@cached_picture(megabytes=12)
def _billow(pixels: int) -> Surface:
    x, y = grid(pixels, pixels)
    lumps = clouds(x[:, 0], y[0], 0.45, seed=8)
    image = ramp(0.72 - (x + y) * 0.2 + (lumps - 0.5) * 0.5, *DRIFT)
    return to_surface(image, fade(0.85, 0.35, np.hypot(x, y) + (lumps - 0.5) * 0.4) * 0.9)
