"""Great creatures seen from above, put together from the drawings in assets/figures.

Each drawing is the left half of a creature that faces east.
"""

from math import sin, tau

import pygame
from pygame import Color, Surface, Vector2
from pygame.transform import flip, rotate, rotozoom, smoothscale

from game.paths import ASSETS
from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import SUN, arm, clear_surface, put

FOLDER = ASSETS / "figures"
ROUND_BASE, LONG_BASE = 200, Vector2(700, 550)  # in the drawings
POSES = 6  # in one beat of the wings, or one stride
FEET = ((-215, 212), (130, 208))  # of a war beast's one side
TRUNK_ROOT = Vector2(372, 0)


@cached_picture(megabytes=12)
def spider(diameter_px: int, facing: int) -> Surface:
    return _finished(_mirrored("spider"), diameter_px / ROUND_BASE, facing)


@cached_picture(megabytes=24)
def winged(diameter_px: int, facing: int = 90, pose: int | None = None) -> Surface:
    """One with a `pose` is in the air, and its shadow falls far off."""
    wing = _drawing("wing")
    spread = 0.86 if pose is None else 0.8 + 0.2 * sin(tau * pose / POSES)
    half, wing = clear_surface(wing.size), smoothscale(wing, (wing.width, wing.height * spread))
    half.blit(wing, (0, half.height - wing.height))
    half.blit(_drawing("winged"))
    return _finished(_whole(half), diameter_px / ROUND_BASE, facing, 10 if pose is None else 60)


def swing_of(pose: int) -> int:
    """How a war beast's legs stand: -1, 0 or 1. A stride passes through each twice."""
    return round(sin(tau * pose / POSES))


def war_beast(
    length_px: int, width_px: int, facing: float, swing: int | None, laden: bool
) -> Surface:
    """It fills a long base, and if `laden` has an empty howdah on its back.

    One with a `swing` is under way, and is turned roughly, which is quicker.
    """
    figure = _sized_war_beast(length_px, width_px, swing or 0, laden)
    return rotozoom(figure, facing, 1) if swing is None else rotate(figure, facing)


@cached_picture(megabytes=12)
def _sized_war_beast(length_px: int, width_px: int, swing: int, laden: bool) -> Surface:
    master = _war_beast(swing, laden)
    size = master.width * length_px / LONG_BASE.x, master.height * width_px / LONG_BASE.y
    return smoothscale(master, size)


def draw_war_beasts(laden: bool) -> None:
    """Do the slow part of every pose ahead of its first use."""
    for swing in (-1, 0, 1):
        _war_beast(swing, laden)


@cached_picture(megabytes=14)
def _war_beast(swing: int, laden: bool) -> Surface:
    body = _mirrored("beast")
    picture, centre = clear_surface(body.size), Vector2(body.size) / 2
    for side in (1, -1):
        for way, (x, y) in zip((side, -side), FEET, strict=True):
            put(picture, _drawing("foot"), centre + Vector2(x + 38 * swing * way, y * side))
    picture.blit(body)
    if laden:
        put(picture, _mirrored("howdah"), centre)
    at, joints = centre + TRUNK_ROOT, []
    for step in range(40):
        at = at + arm(2.9, (0.045 - 0.06 * swing) * step**2)
        joints.append((at, 34 - step * 0.55))
    for at, width in joints[6:]:
        pygame.draw.aacircle(picture, "#16130f", at, width + 3)
    for share in (1.0, 0.75, 0.45):
        for step, (at, width) in enumerate(joints):
            hide = Color("#aca498").lerp("#6d665f", share**2)
            pygame.draw.aacircle(
                picture, hide.lerp("black", 0.2 * (step % 5 == 4)), at, width * share
            )
    return picture


def _finished(figure: Surface, scale: float, facing: float, rise: float = 10) -> Surface:
    """Sized, turned, and laid over its shadow."""
    if scale != 1:
        figure = smoothscale(figure, Vector2(figure.size) * scale)
    return shadowed(rotozoom(figure, facing, 1), SUN * rise * scale)


def shadowed(figure: Surface, fall: Vector2) -> Surface:
    inked = figure.get_bounding_rect()
    x, y = figure.get_rect().center
    half = Vector2(max(x - inked.left, inked.right - x), max(y - inked.top, inked.bottom - y))
    picture = clear_surface(2 * (half + fall) // 1)
    corner = Vector2(picture.get_rect().center) - (x, y)
    shadow = picture.blit(figure, corner + fall, special_flags=pygame.BLEND_RGBA_MAX)
    picture.fill((0, 0, 0, 110), shadow, special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(figure, corner)
    return picture


@cached_picture(megabytes=6)
def _mirrored(name: str) -> Surface:
    return _whole(_drawing(name))


def _whole(half: Surface) -> Surface:
    picture = clear_surface((half.width, 2 * half.height))
    picture.blit(half)
    picture.blit(flip(half, False, True), (0, half.height))
    return picture


@cached_picture(megabytes=4)
def _drawing(name: str) -> Surface:
    return pygame.image.load(FOLDER / f"{name}.svg")
