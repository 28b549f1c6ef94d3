import pytest

from tests.battle.table import Table
from tests.ui.battle.person import Person


@pytest.fixture
def table():
    made_up = Table()
    made_up.turns = 9
    return made_up


@pytest.fixture
def sit(user, table):
    """Opens the made-up table in the window, at the first question of a kind."""

    def seated(kind="move", dice=()):
        table.play(dice, until=kind)
        return Person.at(user, table.game)

    return seated
