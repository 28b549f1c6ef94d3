"""Minas Morgul, lit from within, and the tower that watches the pass. Distances are in units."""

import numpy as np

from game.ui.kit.pixels import Field, clouds, fade, mix, ramp, rgb

LIGHT = "#5cf2a6"
STONE = ("#020a0a", "#0b2b27", "#1f6b54", "#63d6a0", "#dcffe6")
KEEP_TOP = -58
WORKS = (  # each one's middle, top, foot, half width and the height of its horns; furthest first
    (-84, 96, 210, 9, 20), (88, 88, 210, 9, 22), (-52, 62, 210, 11, 24), (54, 70, 210, 11, 24),
    (0, KEEP_TOP + 30, 120, 14, 36), (0, 34, 170, 22, 20), (0, 104, 210, 34, 16),
    (0, 160, 240, 104, 7), (-104, 138, 240, 11, 20), (104, 138, 240, 11, 20),
    (0, 202, 276, 150, 8), (-150, 178, 276, 13, 22), (150, 178, 276, 13, 22),
    (-84, 186, 278, 10, 18), (84, 186, 278, 10, 18),
    (-27, 176, 282, 12, 26), (27, 176, 282, 12, 26),
)  # fmt: skip


def shine(image: Field, colour: str, amount: Field) -> None:
    image += rgb(colour) * amount[..., None]


def add_city(image: Field, xs: Field, ys: Field) -> None:
    x, y = xs[:, None], ys[None]
    shine(image, LIGHT, 0.6 * np.exp(-((x / 230) ** 2) - ((y - 170) / 170) ** 2))
    for work in WORKS:
        _add_work(image, xs, ys, work, STONE, "#e6ffd2")
    gate = fade(1, -1, np.abs(x) - 12 * np.sqrt(np.clip((y - 228) / 26, 0, 1)) + 1) * (y < 282)
    mix(image, "#eaffea", gate * (y > 228))
    _add_bridge(image, xs, ys)
    shine(image, LIGHT, 0.5 * np.exp(-np.hypot(x, y - 262) / 34))


def add_beam(image: Field, xs: Field, ys: Field) -> None:
    """The signal that goes up from the keep, and spreads under the clouds."""
    y = ys[None]
    twist = (clouds(xs * 2, ys * 0.5, 40, seed=9) - 0.5) * np.clip(KEEP_TOP - y, 0, 400) * 0.16
    off, above = np.abs(xs[:, None] + twist), fade(KEEP_TOP + 40, KEEP_TOP + 10, y)
    shine(image, LIGHT, above * 0.42 * np.exp(-off / 46))
    shine(image, "#c8ffe0", above * 0.6 * np.exp(-off / 6))


def add_watchtower(image: Field, xs: Field, ys: Field, x: float, foot: float) -> None:
    black = ("#040305", "#0a070b", "#1a0e11", "#3a1612", "#6b2414")
    for rise, half in ((150, 10), (104, 17), (60, 26)):
        _add_work(image, xs, ys, (x, foot - rise, foot + 60, half, 16), black, "#ff7a3c")


def _add_work(
    image: Field,
    xs: Field,
    ys: Field,
    work: tuple[float, float, float, float, float],
    stone: tuple[str, ...],
    lamp: str,
) -> None:
    """A tower or a wall: fluted, spiked along its top, and brightest at its foot."""
    middle, top, foot, half, horns = work
    across = slice(*np.searchsorted(xs, (middle - half * 1.4, middle + half * 1.4)))
    down = slice(*np.searchsorted(ys, (top - horns, foot)))
    part, x, y = image[across, down], xs[across, None] - middle, ys[None, down]
    depth, pixel = np.clip((y - top) / (foot - top), 0, 1), float(xs[1] - xs[0])
    flare = min(half, 24) * (0.3 * depth - 0.14 * np.sin(np.clip(depth * 3, 0, 1) * np.pi))
    bay = half if half < 30 else half / round(half / 9)
    tooth = np.abs((x / bay + 0.5) % 1 - 0.5) * 2  # 0 at each spike, and 1 between two
    skyline = top - horns * (1 - tooth) ** 1.5
    inside = fade(pixel, -pixel, np.abs(x) - half - flare) * fade(-pixel, pixel, y - skyline)
    roundness = 1 - 0.55 * np.abs(x / (half + flare) + 0.25) ** 1.5
    stains = clouds(xs[across] * 3, ys[down], 22, seed=4)
    light = (0.16 + 0.66 * depth**1.3) * roundness * (0.62 + 0.25 * (1 - tooth) + 0.4 * stains)
    light += 0.14 * fade(2.5, 0.5, np.abs(y - top - 7))
    colours = ramp(light, *stone)
    slits = fade(0.74, 0.9, tooth) * fade(5, 3, np.abs((y - top) % 30 - 19)) * (y > top)
    mix(colours, lamp, slits * fade(0.42, 0.5, stains) * (depth < 0.7))
    mix(part, colours, inside)


def _add_bridge(image: Field, xs: Field, ys: Field) -> None:
    x, y = xs[:, None], ys[None]
    ripples = clouds(xs * 0.12, ys, 5, seed=6, octaves=2)
    water = ramp(ripples * 0.9 * np.exp(-((x / 190) ** 2)) * fade(470, 270, y), *STONE)
    mix(image, water, fade(270, 284, y) * np.ones_like(x))
    near = np.clip(y - 280, 0, None)
    edge = np.abs(x) / (13 + near * 0.42)
    courses = 0.06 * np.sin(np.sqrt(near) * 7)
    road = ramp((0.86 - near / 190 + courses) * (1 - 0.6 * fade(0.74, 0.82, edge)), *STONE)
    mix(image, road, fade(1.04, 0.96, edge) * (y > 280))
