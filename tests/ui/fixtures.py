"""Fixtures for any test that opens the whole game."""

import os

import pytest

from game.ui import launch
from game.ui.front import thumbnail
from game.ui.paint import picture
from tests.ui.driver import Driver

COARSE = 8  # pixels an inch


@pytest.fixture(scope="session")
def painted(tmp_path_factory):
    """One cache for the run, which its workers share."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "painted"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture
def coarse_boards(home, painted, monkeypatch):
    """Each board is painted once for all these tests, and never refined."""

    def no_process(*_):
        raise OSError

    (home / "cache").symlink_to(painted)
    monkeypatch.setattr(picture, "levels_for", lambda square_inches: [COARSE])
    monkeypatch.setattr(picture, "Refiner", no_process)
    monkeypatch.setattr(thumbnail, "Refiner", no_process)


@pytest.fixture
def start(coarse_boards):
    """Starts the game, as often as a test likes."""
    apps = []

    def started(size=(1280, 720)):
        apps.append(launch.new_app(size, headless=True))
        return Driver(apps[-1])

    yield started
    for app in apps:
        app.close()


@pytest.fixture
def user(start):
    return start()
