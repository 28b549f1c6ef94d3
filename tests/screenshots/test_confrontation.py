"""The Confrontation's table, against pictures that have been looked at."""

from contextlib import closing

import pytest

from game.ui.app import App
from game.ui.front.stills import pose
from game.ui.settings import PassingSettings
from tests.screenshots.comparing import check
from tests.ui.cards_table import watch
from tests.ui.confrontation.player import deployed, make, new, played
from tests.ui.driver import Driver

OPENING = "witch-king misty-mountains", "gimli caradhras", "warg caradhras", "card 2", "card 4"


@pytest.fixture
def app():
    with closing(App((1280, 720), headless=True, settings=PassingSettings())) as opened:
        yield opened


def sit(app, match):
    pose(app, match, ppi=8)
    return Driver(app)


def test_a_move(app):
    sit(app, played(deployed(), *OPENING)).click("Aragorn")
    check("confrontation-move", app.surface)


def test_a_battle(app):
    user = sit(app, played(deployed(), *OPENING))
    make(user, "aragorn misty-mountains", "card cloak", "card magic")
    watch(user).hover((0, 0))
    check("confrontation-battle", app.surface)


def test_the_draft(app):
    sit(app, new("draft", "secret-draft"))
    check("confrontation-draft", app.surface)
