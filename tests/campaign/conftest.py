import pytest

from tests.battle.table import Table


@pytest.fixture
def table():
    return Table()
