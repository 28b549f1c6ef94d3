"""Sitting at a card table, for the tests of each."""

import pygame

from game.ui.front.flow import Front
from tests.ui.driver import Driver


def sit(app, match, shelf=None):
    Front(app, shelf).play(match)
    return watch(Driver(app))


def watch(user):
    """Let everything play out, without drawing the frames in between."""
    while (scene := user.app.scene).busy:
        user.app.time += 1
        scene.update(9)
    user.app.draw()
    return user


def picture(app):
    app.time = 0
    app.draw()
    return pygame.image.tobytes(app.surface, "RGB")
