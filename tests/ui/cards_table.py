"""Sitting at a card table, for the tests of each."""

import pygame

from game.ui.cards.curtain import LIFT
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


def come_to_the_table(user):
    """Returns how many curtains it took."""
    if "Carry on" in watch(user).app.labels() and not user.app.scene.asking:
        user.click("Carry on")
    if user.app.labels() != [LIFT]:
        return 0
    user.click(LIFT)
    watch(user)
    return 1


def picture(app):
    now, app.time = app.time, 0
    app.draw()
    app.time = now
    return pygame.image.tobytes(app.surface, "RGB")
