from types import SimpleNamespace

import pytest

from game.ui.tournament import session
from tests.ui.tournament.organiser import Organiser


@pytest.fixture(autouse=True)
def wall(monkeypatch):
    """The time of day, which moves only when a test moves it."""
    clock = SimpleNamespace(now=1_000_000.0)
    monkeypatch.setattr(session, "time_of_day", lambda: clock.now)
    return clock


@pytest.fixture
def at_desk(tmp_path):
    return lambda event, **how: Organiser.at(tmp_path / "event.json", event, **how)
