import os

import pygame

from game.ui.kit.display import has_display


def test_looking_for_a_display_keeps_the_drivers_complaints_off_the_terminal(capfd, monkeypatch):
    def complain():
        os.write(2, b"error: XDG_RUNTIME_DIR is invalid or not set in the environment.\n")
        raise pygame.error

    monkeypatch.setattr(pygame.display, "init", complain)
    assert not has_display()

    os.write(2, b"Our own message")
    assert capfd.readouterr().err == "Our own message"
