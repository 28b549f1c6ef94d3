"""A looping flame, for brands, campfires and anyone set ablaze."""

from math import log, sin, tau
from random import Random

import pygame
from pygame import Surface, Vector2

from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import clear_surface, glow, put

FRAMES, LOOP = 24, 1.0  # in the loop, and its seconds
SIZE_STEP = 1.12  # sizes are rounded to powers of this, so that zooming reuses frames
LARGEST = 90
MASTER = 32
LAYERS = (("#d8421a", 1.0), ("#ff9426", 0.78), ("#ffd966", 0.54), ("#fffbe0", 0.3))


def flame(radius_px: float, time: float, seed: int = 0) -> Surface:
    """The flame at this moment, centred on its root. Different seeds flicker out of step."""
    step = round(log(min(max(radius_px, 2), LARGEST), SIZE_STEP))
    return _scaled(step, (int(time / LOOP * FRAMES) + seed * 7) % FRAMES)


def kindle() -> None:
    """Do the slow part of every flame ahead of its first use."""
    for frame in range(FRAMES):
        _master(frame)


@cached_picture(megabytes=24)
def _scaled(step: int, frame: int) -> Surface:
    return pygame.transform.smoothscale(_master(frame), [round(SIZE_STEP**step * 7)] * 2)


@cached_picture(megabytes=8)
def _master(frame: int) -> Surface:
    """Tongues that rise, narrow and begin again, from a red outside to a white heart."""
    rng, phase = Random(3), frame / FRAMES
    picture = clear_surface([MASTER * 7] * 2, "#ff9030")
    root = Vector2(picture.size) / 2
    put(picture, glow(picture.width, "#ff9030", 0.3 + 0.03 * sin(phase * tau * 3)), root)
    for colour, share in LAYERS:
        for i in range(20):
            age, side = (phase * 2 + i / 20) % 1, rng.uniform(-0.6, 0.6)
            sway = 0.2 * age * sin((phase + age * 0.7) * tau)
            offset = Vector2(side * (1 - age * 0.75) + sway, 0.25 - age * rng.uniform(1.3, 2.2))
            size = min(1, 0.4 + age * 6) * (1 - age) ** 0.7 * MASTER * share * 1.55
            tongue = glow(2 + round(size / 2) * 2, colour, 0.75, 0.35)
            put(picture, tongue, root + offset * MASTER * share)
    for _ in range(9):
        age, drift = (phase + rng.random()) % 1, rng.gauss(0.2, 0.7)
        spark = root + Vector2(drift * (0.3 + age), -0.8 - age * 2.4) * MASTER
        pygame.draw.aacircle(picture, "#ffcf70", spark, 0.5 + 2 * (1 - age))
    return picture
