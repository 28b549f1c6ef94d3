"""The companion for SPI's box, against pictures that have been looked at."""

import pytest

from tests.screenshots.comparing import BOARD, check
from tests.ui.war_of_the_ring.test_companion import click, opened

VIEWS = {
    "battle": ["Attacking strength +10", "Mûmakil take part", "Mûmakil die: 6", "Battle die: 4"],
    "table": ["Table", "1:1, 3", "Column: Add right", "2"],
    "dice": ["Dice", "Radagast: 3", "Mûmakil: 2", "Rampage: 5", "Dark Power: 4"],
    "characters": ["Characters"],
    "rules": ["Rules"],
}


@pytest.mark.parametrize("view", VIEWS)
def test_companion(view):
    owner = opened()
    click(owner, *VIEWS[view])
    owner.hover((0, 0))
    check(f"companion-{view}", owner.app.surface, BOARD)
