"""The coach's arrow, and the ring round whatever it points at."""

from collections.abc import Sequence
from math import pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.battle import ink
from game.ui.battle.layout import Layout
from game.ui.kit import theme
from game.ui.kit.cache import cached_picture
from game.ui.kit.gestures import Position
from game.ui.kit.ui import Ui

LENGTH, BOB = 58, 10  # units
BOBS_FOR = 6  # seconds, after which the window can rest
SHAPE = ((1, 0), (0.1, 0.72), (0.1, 0.3), (-0.9, 0.3), (-0.9, -0.3), (0.1, -0.3), (0.1, -0.72))
DOWN, RIGHT = Vector2(0, 1), Vector2(1, 0)
TURNS = 0, 45, -45, 90, -90, 135, -135, 180  # degrees from pointing down, the likeliest first


def point_at_the_table(
    ui: Ui,
    layout: Layout,
    at: Vector2,
    radius: float,
    tokens: Sequence[Position],
    pointer: Position | None,
    age: float,
) -> None:
    """At a circle of pixels, from a side that is clear of `tokens`. If the circle is out of view,
    the arrow shows which way it lies."""
    room = layout.clear
    with ui.clipped(room):
        if not room.collidepoint(at):
            tip = Vector2(Rect(at, (0, 0)).clamp(ui.inset(room, 16)).topleft)
            return _draw_arrow(ui, tip, (at - tip).normalize(), age)
        radius += ui.px(9)
        ui.put(ink.ring_of(ui, radius, theme.PAPER, 4), at)
        if pointer and at.distance_to(pointer) < radius + ui.px(LENGTH / 2):
            return None  # it has been found, and would only hide the inches or the odds

        def clearance(way: Vector2) -> float:
            middle = at - way * (radius + ui.px(LENGTH / 2))
            if not ui.inset(room, LENGTH / 2).collidepoint(middle):
                return -1
            return min(radius + ui.px(LENGTH / 2.5), *map(middle.distance_to, tokens))

        way = max((DOWN.rotate(turn) for turn in TURNS), key=clearance)
        _draw_arrow(ui, at - way * (radius + ui.px(3)), way, age)


def point_at_a_button(ui: Ui, layout: Layout, button: Rect, age: float) -> None:
    pygame.draw.rect(ui.surface, theme.PAPER, ui.inset(button, -4), ui.px(3), ui.px(9))
    if layout.prompt.contains(button):
        _draw_arrow(ui, Vector2(button.centerx, layout.prompt.top - ui.px(2)), DOWN, age)
    elif button.width > ui.px(300):  # one of a column of choices
        _draw_arrow(ui, Vector2(button.left - ui.px(6), button.centery), RIGHT, age)
    else:
        _draw_arrow(ui, Vector2(button.centerx, button.top - ui.px(6)), DOWN, age)


def _draw_arrow(ui: Ui, tip: Vector2, way: Vector2, age: float) -> None:
    is_bobbing = age < BOBS_FOR and not ui.is_still
    ui.flickering |= is_bobbing
    back = LENGTH / 2 + BOB * abs(sin(pi * age)) * is_bobbing
    ui.put(_arrow(ui.px(LENGTH), round(RIGHT.angle_to(way) / 5) * 5), tip - way * ui.px(back))


@cached_picture(megabytes=2)
def _arrow(length: int, degrees: int) -> Surface:
    """Drawn large and shrunk, to smooth its edges."""
    side, half = 5 * length, 2 * length
    picture, middle = Surface((side, side), pygame.SRCALPHA), Vector2(side / 2)
    corners = [middle + Vector2(corner).rotate(degrees) * half * 0.92 for corner in SHAPE]
    for turn in range(0, 360, 20):
        outward = RIGHT.rotate(turn) * length * 0.22
        pygame.draw.polygon(picture, theme.ON_GOLD, [each + outward for each in corners])
    pygame.draw.polygon(picture, theme.PAPER, corners)
    return pygame.transform.smoothscale_by(picture, 0.25)
