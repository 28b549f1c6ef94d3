"""War of the Ring's table, against pictures that have been looked at."""

from contextlib import closing

import pytest

from game.ui.app import App
from game.ui.settings import PassingSettings
from game.war_of_the_ring.state import Phase
from tests.screenshots.comparing import check
from tests.ui.war_of_the_ring.player import new, seated, staged
from tests.war_of_the_ring.table import THREE

COMPANY = {"A": "emyn-muil frodo sam", "B": "fangorn aragorn legolas gimli merry pippin"}
HUNTERS = {"dead-marshes": THREE, "isengard": "saruman", "minas-morgul": "witch-king gothmog"}
HANDS = "elven-cloaks lembas the-eagles", "crebain palantir fell-beasts"


@pytest.fixture
def app():
    with closing(App((1280, 720), headless=True, settings=PassingSettings())) as opened:
        yield opened


def test_a_partys_move(app):
    user = seated(app, staged(COMPANY, HUNTERS, hands=HANDS, eye="marches", burden=1))
    user.click("Party A")
    user.hover("Dead Marshes")
    check("war-of-the-ring-move", app.surface)


def test_the_dark_players_view(app):
    lairs = {"moria": "balrog", "cirith-ungol": "shelob"}
    seated(app, staged(COMPANY, HUNTERS, hands=HANDS, eye="rohan", phase=Phase.DARK, lairs=lairs))
    check("war-of-the-ring-dark", app.surface)


def test_a_fight(app):
    company = {"A!": "osgiliath frodo sam aragorn gimli gandalf legolas merry"}
    hunters = {"osgiliath": "witch-king nazgul-3"}
    details = {"phase": Phase.SEARCH, "hands": HANDS, "dice": [4, 2, 5, 3, 2, 1, 3]}
    seated(app, staged(company, hunters, answers=["", ""], **details))
    check("war-of-the-ring-fight", app.surface)


def test_a_march(app):
    user = seated(app, new("sauron-returns"))
    user.click("Host of the Fellowship at Edoras on the map")
    user.hover("Anórien")
    check("war-of-the-ring-march", app.surface)
