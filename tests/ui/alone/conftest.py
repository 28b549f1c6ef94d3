from random import Random

import pytest

from game.ui.front import seats
from tests.ui.alone.users import Mouser, Typist


@pytest.fixture
def app(user, monkeypatch):
    """At the menu, with the same dice each time."""
    monkeypatch.setattr(seats, "SystemRandom", lambda: Random(3))
    user.app.settings.tips, user.app.on_crash = False, None
    return user.app


@pytest.fixture
def typist(app):
    return Typist(app)


@pytest.fixture(params=[Typist, Mouser])
def either(request, app):
    return request.param(app)
