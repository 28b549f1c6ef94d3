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

LENGTH, WIDTH, BOB = 58, 44, 10  # units
BOBS_FOR = 6  # seconds, after which the window can rest
SHAPE = ((1, 0), (0.1, 0.72), (0.1, 0.3), (-0.9, 0.3), (-0.9, -0.3), (0.1, -0.3), (0.1, -0.72))
DOWN, RIGHT = Vector2(0, 1), Vector2(1, 0)
TURNS = 0, 45, -45, 90, -90, 135, -135, 180  # degrees from pointing down, the likeliest first


class TableArrow:
    """At a circle of pixels, from a side that is clear of `tokens`. If the circle is out of view,
    the arrow shows which way it lies."""

    def __init__(
        self, ui: Ui, layout: Layout, at: Vector2, radius: float, tokens: Sequence[Position]
    ) -> None:
        self._ui, self._view, self._at, self._radius = ui, layout.clear, at, radius + ui.px(9)
        if self._view.collidepoint(at):
            ways = (DOWN.rotate(turn) for turn in TURNS)
            self._way = max(ways, key=lambda way: self._clearance(way, tokens))
            self._tip = at - self._way * (self._radius + ui.px(3))
        else:
            self._tip = Vector2(Rect(at, (0, 0)).clamp(ui.inset(self._view, 16)).topleft)
            self._way = (at - self._tip).normalize()

    @property
    def room(self) -> Rect:
        """What it covers as it bobs."""
        ui = self._ui
        tail = self._tip - self._way * ui.px(LENGTH + BOB)
        ends = (self._tip.lerp(tail, share) for share in (0.25, 0.75))
        head, shaft = (Rect((0, 0), ui.at(WIDTH, WIDTH)).move_to(center=end) for end in ends)
        return head.union(shaft)

    def draw(self, pointer: Position | None, age: float) -> None:
        ui, at = self._ui, self._at
        with ui.clipped(self._view):
            if self._view.collidepoint(at):
                ui.put(ink.ring_of(ui, self._radius, theme.PAPER, 4), at)
                if pointer and at.distance_to(pointer) < self._radius + ui.px(LENGTH / 2):
                    return  # it has been found, and would only hide the inches or the odds
            _draw_arrow(ui, self._tip, self._way, age)

    def _clearance(self, way: Vector2, tokens: Sequence[Position]) -> float:
        ui = self._ui
        middle = self._at - way * (self._radius + ui.px(LENGTH / 2))
        if not ui.inset(self._view, LENGTH / 2).collidepoint(middle):
            return -1
        return min(self._radius + ui.px(LENGTH / 2.5), *map(middle.distance_to, tokens))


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
