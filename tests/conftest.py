"""No test opens a window, makes a sound or touches the player's own folder."""

import gc
import os
from pathlib import Path
from random import Random
from tempfile import mkdtemp

import pytest

from game import quest

pytest_plugins = ["tests.ui.fixtures"]
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does, before numpy is imported
quest.register_all()  # for the boards that tests read without the catalogue


def pytest_collection_finish() -> None:
    """The modules and the tests last for the whole run, so the collector need not look at them."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """Not by `mktemp`, which lists all the earlier folders to number each new one."""
    folder = Path(mkdtemp(prefix="home-", dir=tmp_path_factory.getbasetemp()))
    monkeypatch.setenv("RINGBEARER_HOME", str(folder))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return folder


@pytest.fixture(autouse=True)
def known_dice(monkeypatch: pytest.MonkeyPatch) -> None:
    """Games that are begun from the menu draw the same seeds in every run."""
    seeds = Random(1)
    monkeypatch.setattr("random.SystemRandom.getrandbits", lambda _, bits: seeds.getrandbits(bits))
