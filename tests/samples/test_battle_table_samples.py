"""A table that an earlier release stored. It is never edited: a new format adds a new sample."""

from pathlib import Path

from game.war_of_the_ring import own_table


def test_the_first_battle_table_opens_whole():
    table = own_table.read(Path(__file__).with_name("battle-table-1.yaml"))

    assert table.model_dump() == {
        "first_row": 0,
        "odds": ("1:1", "3:2", "2:1"),
        "rows": (
            ("60/0", "45/5", "30/10"),
            ("40/10", "25/25", "15/35"),
            ("20/20", "10/45", "0/100"),
        ),
    }
