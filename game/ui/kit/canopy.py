"""The crown of a tree that is a model: bare, crooked boughs among clumps of leaves."""

from random import Random

import numpy as np
import pygame
from pygame import Surface, Vector2
from pygame.transform import smoothscale

from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import (
    SUN,
    arm,
    clear_surface,
    clouds,
    fade,
    glow,
    grid,
    put,
    ramp,
    relief,
    to_surface,
)

ACROSS = 256  # pixels, of the picture that the others are scaled from
FOLIAGE = (
    ("#06130c", "#1b3d20", "#42702f", "#a3b856"),
    ("#051311", "#143a30", "#33694a", "#8bb274"),
    ("#12130a", "#393d18", "#6f732a", "#c4b657"),
    ("#06110a", "#17331b", "#35602c", "#7fa24a"),
    ("#170f08", "#453016", "#7c5a24", "#c79a48"),
)
BARK = (("#0c0805", 1.0), ("#46341f", 0.72), ("#85704c", 0.26))  # each with its share of the width


@cached_picture(megabytes=16)
def canopy(number: int, diameter_px: int) -> Surface:
    """There is one for each `number` below the length of FOLIAGE."""
    return smoothscale(_master(number), [max(4, diameter_px)] * 2)


@cached_picture(megabytes=2)
def _master(number: int) -> Surface:
    rng, centre = Random(number), Vector2(ACROSS / 2)
    picture = clear_surface((ACROSS, ACROSS), FOLIAGE[number][0])
    put(picture, glow(round(ACROSS * 0.94), "#020503", 0.8, 0.6), centre + SUN * ACROSS * 0.035)
    picture.blit(_leaves(number, rng, clumps=46, between=(0.1, 0.7)))
    boughs = [
        limb
        for turn in range(0, 360, 60)
        for limb in _bough(rng, centre, turn + rng.uniform(-22, 22), ACROSS * 0.062)
    ]
    for colour, share in BARK:
        for start, end, width in boughs:
            lift = SUN * width * (share - 1) * 0.25
            pygame.draw.aaline(picture, colour, start + lift, end + lift, round(width * share) or 1)
            pygame.draw.aacircle(picture, colour, end + lift, width * share / 2)
    picture.blit(_leaves(number, rng, clumps=13, between=(0.55, 0.74)))
    return picture


def _bough(
    rng: Random, start: Vector2, heading: float, width: float
) -> list[tuple[Vector2, Vector2, float]]:
    """Its straight lengths and those of its twigs, each with a width."""
    if width < ACROSS * 0.009:
        return []
    end = start + arm(ACROSS * 0.068, heading + rng.uniform(-42, 42))
    limbs = [(start, end, width), *_bough(rng, end, heading, width * 0.75)]
    if rng.random() < 0.5:
        limbs += _bough(rng, end, heading + rng.choice((-55, 55)), width * 0.5)
    return limbs


def _leaves(number: int, rng: Random, clumps: int, between: tuple[float, float]) -> Surface:
    x, y = grid(ACROSS, ACROSS)
    rough = clouds(x[:, 0], y[0], 0.06, seed=rng.randrange(999), octaves=2) - 0.5
    height = np.full_like(x, -1)
    for clump in range(clumps):
        at = arm(between[1] - rng.random() ** 1.6 * (between[1] - between[0]), clump * 137.5)
        radius = rng.uniform(0.13, 0.22)
        dome = 1 - ((x - at.x) ** 2 + (y - at.y) ** 2) / radius**2
        height = np.maximum(height, dome)
    height += rough * 1.1
    light = 0.2 + height * 0.3 + relief(height, 1.1) - (x * SUN.x + y * SUN.y) * 0.16
    return to_surface(ramp(light, *FOLIAGE[number]), fade(-0.1, 0.1, height))
