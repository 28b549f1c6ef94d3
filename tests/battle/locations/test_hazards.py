"""Computer players keep off ground that a rule says is dangerous."""

from random import Random

import pytest

from game.ai.novice import Novice

MAN, ORC = "warrior-of-rohan", "orc-warrior"


def advance(table, enemy=(23, 12)):
    table.board["forces"]["good"]["goals"] = [{"text": "Win", "slay": "evil"}]
    table.place(ORC, enemy)
    novice = Novice(Random(0))
    while (decision := table.decision).seat == "good" and decision.kind == "move":
        table.game.answer(novice.answer(table.game.view(), decision))


@pytest.mark.parametrize(("turn", "is_wary"), [(1, True), (13, False)])
def test_a_novice_stops_clear_of_a_wrathful_wood_until_its_patience_ends(table, turn, is_wary):
    table.terrain("field", rect=[7, 0, 10, 24], tags=["wood"])
    table.rule("wrathful-forest")
    man, table.turn = table.place(MAN, (2, 12)), turn

    advance(table)

    assert (4 < man.at[0] < 6.5) if is_wary else man.at[0] > 7.5


def test_a_novice_is_not_the_one_too_many_on_a_walkway(table):
    table.terrain("rickety-walkway", rect=[7, 0, 20, 24])
    table.rule("rickety-walkways", load=2)
    men = [table.place(MAN, (4, y)) for y in (10, 14)]

    advance(table)

    assert sorted(bool(each.state.on) for each in men) == [False, True]


@pytest.mark.parametrize(("load", "charges"), [(2, False), (3, True)])
def test_a_novice_does_not_charge_onto_a_walkway_that_would_then_fall(table, load, charges):
    table.terrain("rickety-walkway", rect=[7, 0, 20, 24])
    table.rule("rickety-walkways", load=load)
    man = table.place(MAN, (5, 12))

    advance(table, (10, 12))

    assert man.is_engaged == charges
