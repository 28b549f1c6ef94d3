from math import prod

import pygame
import pytest

from game.ui.app import Scene
from game.ui.kit import gestures as g
from tests.ui.driver import Driver


class Listener(Scene):
    def __init__(self):
        self.heard = []

    def handle(self, gesture):
        if not isinstance(gesture, g.Hover):
            self.heard.append(gesture)


@pytest.fixture
def user():
    return Driver.showing(Listener())


@pytest.fixture
def heard(user):
    return user.app.scene.heard


def kinds(gestures):
    return [type(gesture) for gesture in gestures]


def test_a_tap_is_one_click_though_sdl_also_sends_mouse_events(user, heard):
    user.tap((640, 360))
    assert heard == [g.Press((640, 360), touch=True), g.Click((640, 360), touch=True)]


def test_a_click_carries_the_modifiers_held(user, heard):
    with user.holding("Shift"):
        user.click((10, 10), g.RIGHT)
    user.click((10, 10))
    assert heard[1::2] == [g.Click((10, 10), g.RIGHT, frozenset({"shift"})), g.Click((10, 10))]


def test_a_drag_loses_no_distance_and_is_no_click(user, heard):
    user.drag((100, 100), (102, 100), (130, 100), (150, 120))
    assert kinds(heard) == [g.Press, g.DragStart, g.Drag, g.Drag, g.DragEnd]
    assert [drag.delta for drag in heard[2:4]] == [(30, 0), (20, 20)]
    assert heard[-1].start == (100, 100)


def test_losing_focus_calls_off_a_drag(user, heard):
    user.drag((100, 100), (150, 100), release=False)
    user.post(pygame.WINDOWFOCUSLOST)
    user.release((150, 100))
    assert heard[-1].cancelled


def test_a_long_press_is_no_click(user, heard):
    user.long_press((640, 360))
    assert kinds(heard) == [g.Press, g.LongPress]


def test_two_fingers_pinch_and_do_not_click(user, heard):
    user.pinch((640, 360), 2)
    assert kinds(heard) == [g.Press, g.Pinch, g.Pinch]
    assert prod(pinch.scale for pinch in heard[1:]) == pytest.approx(2)


def test_a_trackpad_is_told_from_a_wheel(user, heard):
    for notches in (1, 0.3, 1):
        user.scroll((5, 5), notches)
    user.wait(1)
    user.scroll((5, 5), -1)
    assert [scroll.from_wheel for scroll in heard] == [True, False, False, True]


def test_mouse_points_become_pixels_on_a_dense_display(user, heard):
    user.app.display.density = 2.0
    user.click((100, 50))
    assert heard[-1].position == (200, 100)


def test_keys_have_the_names_that_buttons_use(user, heard):
    for code in (pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_SPACE, pygame.K_KP_1, pygame.K_LEFT):
        user.post(pygame.KEYDOWN, key=code)
    user.wait(0)
    assert [key.name for key in heard] == ["enter", "esc", "space", "1", "left"]
    assert "left" in user.app.held_keys
