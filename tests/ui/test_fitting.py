"""Everything fits in every scene, with the largest text and in a window of any shape."""

import os
from pathlib import Path

import pygame
import pytest

from game.ui.kit.display import SMALLEST
from game.ui.kit.scene import Scene
from game.ui.settings import TEXT_SIZES
from tests.sampling import sampled
from tests.ui.driver import Driver
from tests.ui.fitting import Survey
from tests.ui.scenes import SCENES, opened

_, LARGE, LARGEST = TEXT_SIZES.values()
SHAPES = [(1280, 960), (1600, 1200), (2560, 1080), (3840, 1080), (3840, 2160)]


def look(user, name, size, text_size):
    """RINGBEARER_PICTURES names a folder in which to keep each frame, for a person to look at."""
    app = user.app
    app.resize(size)
    app.settings.text_size = text_size
    app.draw()
    survey = Survey(app)
    if folder := os.environ.get("RINGBEARER_PICTURES"):
        picture = pygame.transform.smoothscale_by(app.surface, 1280 / size[0])
        pygame.image.save(picture, Path(folder, f"{name}-{size[0]}x{size[1]}-{text_size}.png"))
    return survey


def faults_of(name, user, windows):
    user = opened(name, user)
    usual = look(user, name, SMALLEST, 1.0)
    faults = [f"as usual: {fault}" for fault in usual.faults()]
    for size, text_size in windows:
        large = look(user, name, size, text_size)
        found = large.faults() - usual.faults() | large.cut_shorter_than(usual)
        faults += [f"{size} at {text_size}: {fault}" for fault in found]
    return "\n".join(sorted(faults))


class Untidy(Scene):
    def draw(self, ui):
        ui.plate(ui.rect(100, 100, 60, 40))
        ui.text("Spilling", ui.at(104, 120))
        for label, x in ("One", 300), ("Two", 440), ("Far", 1500):
            ui.button(ui.rect(x, 100, 160, 50), label, print)


def test_the_survey_finds_each_kind_of_fault():
    assert Survey(Driver.showing(Untidy()).app).faults() == {
        "'Spilling' leaves its box",
        "'One' overlaps 'Two'",
        "'Far' leaves the window",
    }


@pytest.mark.parametrize("name", sampled(SCENES, "menu", "settings", "duel", "shoot", "treachery"))
def test_every_control_fits_at_1280x720_with_the_largest_text(user, name):
    assert not (faults := faults_of(name, user, [(SMALLEST, LARGE), (SMALLEST, LARGEST)])), faults


@pytest.mark.parametrize("name", sampled(SCENES, "companion-battle"))
def test_every_control_fits_a_window_of_any_shape(user, name):
    assert not (faults := faults_of(name, user, [(size, LARGEST) for size in SHAPES])), faults
