"""What goes under a token to give it stature: a plinth, a Monster's spikes, tentacles, light."""

from math import sin
from random import Random

import numpy as np
import pygame
from pygame import Color, Surface, Vector2
from pygame.transform import smoothscale

from game.ui.kit import text
from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import SUN, arm, clear_surface, fade, glow, grid, put, rgb, to_surface
from game.ui.kit.theme import Colour

N = 128  # the token's diameter in every master
OUTLINE = "#0a0809"
TENTACLES = 11
TALL, LOFTY = 3, "#ffc94d"  # a plinth of so many storeys gives its height, and any taller is gilt


@cached_picture(megabytes=6)
def plinth(diameter_px: int, storeys: int) -> Surface:
    """A drum of pale stone with a long shadow. It has a course for each storey."""
    return _sized(_plinth(storeys), diameter_px)


@cached_picture(megabytes=6)
def spikes(diameter_px: int) -> Surface:
    return _sized(_spikes(), diameter_px)


@cached_picture(megabytes=16)
def tentacles(diameter_px: int) -> Surface:
    return _sized(_tentacles(), diameter_px, 2 * N)


@cached_picture(megabytes=32)
def radiance(diameter_px: int, colour: Colour) -> Surface:
    """Light, to be added to the ground."""
    return smoothscale(_radiance(colour), (diameter_px, diameter_px))


def _sized(master: Surface, diameter_px: int, painted_at: int = N) -> Surface:
    return smoothscale(master, Vector2(master.size) * diameter_px / painted_at)


@cached_picture(megabytes=2)
def _plinth(storeys: int) -> Surface:
    picture = clear_surface((3 * N, 3 * N))
    centre, radius, depth = (
        Vector2(picture.size) / 2,
        N * 0.62,
        N * (0.1 + 0.11 * min(storeys, TALL + 1)),
    )
    foot = centre + Vector2(0, depth)
    for share in (0.2, 1.0):
        put(picture, glow(round(N * 1.6), "#000000", 0.6, 0.6), foot + SUN * depth * share)
    pygame.draw.aacircle(picture, OUTLINE, foot, radius + 5)
    for down in range(int(depth), 0, -1):
        is_joint = storeys > 1 and down % round(depth / storeys + 1) < 3
        stone = Color("#2c2a28") if is_joint else Color("#a59d8c").lerp("#5d574d", down / depth)
        pygame.draw.circle(picture, stone, centre + Vector2(0, down), radius)
    pygame.draw.aacircle(picture, OUTLINE, centre, radius + 3)
    pygame.draw.aacircle(picture, LOFTY if storeys > TALL else "#f6f1e1", centre, radius - 1)
    if storeys >= TALL:
        figure = text.render(f'{storeys}"', "bold", round(N * 0.5), OUTLINE)
        plate = figure.get_rect(height=N * 0.44).inflate(N * 0.16, 0)
        plate.midtop = round(centre.x), round(centre.y + radius)
        pygame.draw.rect(picture, LOFTY if storeys > TALL else "#f6f1e1", plate, 0, N // 10)
        put(picture, figure, plate.center)
    return picture


@cached_picture(megabytes=1)
def _spikes() -> Surface:
    picture = clear_surface((2 * N, 2 * N))
    centre = Vector2(picture.size) / 2
    put(picture, glow(round(N * 1.9), "#000000", 0.8, 0.45), centre + SUN * N * 0.06)
    for turn in (22.5 + 45 * n for n in range(8)):
        left, right = (centre + arm(N * 0.36, turn + way) for way in (-20, 20))
        tip = centre + arm(N * 0.7, turn + 5)
        pygame.draw.polygon(picture, "#e8dcc0", [left, tip, centre])
        pygame.draw.polygon(picture, "#8c7a5c", [right, tip, centre])
        pygame.draw.lines(picture, OUTLINE, False, [left, tip, right], 3)
    return picture


@cached_picture(megabytes=2)
def _tentacles() -> Surface:
    """Each tapers as it goes, and curls more tightly towards its tip."""
    picture, rng = clear_surface((5 * N, 5 * N)), Random(4)
    centre = Vector2(picture.size) / 2
    put(picture, glow(round(N * 3.6), "#020a0a", 0.75, 0.45), centre)
    for number in range(TENTACLES):
        heading, curl = number * 360 / TENTACLES + rng.uniform(-8, 8), rng.choice((-1, 1))
        at, stride, joints = centre + arm(N * 0.7, heading), rng.uniform(1.5, 2.1), []
        for along in (step / 100 for step in range(100)):
            heading += curl * (11 * along**3 - 1.6 * sin(along * 5))
            at = at + arm(stride, heading)
            joints.append((at, 1.5 + N * 0.14 * (1 - along)))
        for colour, share, edge in ((OUTLINE, 1, 2.5), ("#2f4a40", 1, 0), ("#5f8a70", 0.55, 0)):
            for at, width in joints:
                lit = at - SUN * width * (1 - share) * 0.7
                pygame.draw.aacircle(picture, colour, lit, width * share + edge)
        for at, width in joints[20:85:7]:
            pygame.draw.aacircle(picture, "#cfd8b0", at + SUN * width * 0.45, width * 0.24)
    return picture


@cached_picture(megabytes=1)
def _radiance(colour: Colour) -> Surface:
    strength = fade(1, 0, np.hypot(*grid(N, N))) ** 1.4
    return to_surface(strength[..., None] * rgb(colour))
