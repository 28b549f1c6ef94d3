"""No test opens a window, makes a sound or touches the player's own folder."""

from pathlib import Path

import pytest

from game import quest

pytest_plugins = ["tests.ui.fixtures"]
quest.register_all()  # for the boards that tests read without the catalogue


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("RINGBEARER_HOME", str(folder))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return folder
