"""Wargs in the Night: its special rules and its endings, on the real board."""

from math import dist

import pytest

from game.battle.rule import Deed, Rule
from game.battle.state import Where
from tests.battle.table import WIDER, Figure
from tests.quest.staging import (
    FELLOWSHIP,
    GOOD_FIRST,
    arrivals,
    at_deaths_door,
    call_off,
    deploying,
    ending,
    muster,
    open_bare,
    refusal,
    set_up,
)

BOARD = "wargs-in-the-night"
WARGS = [f"{edge}-{n}" for edge in ("north", "east", "west") for n in range(1, 7)]
TIE = [3, 3]


@pytest.fixture(autouse=True)
def round_the_fire(table):
    open_bare(table, BOARD)
    call_off(table, *WARGS[2:])


@pytest.fixture
def nobody_else(table):
    call_off(table, *WARGS)


def test_the_fellowship_and_bill_face_a_chieftain_and_eighteen_wargs():
    assert muster(BOARD, "good") == FELLOWSHIP | {"bill-the-pony": 1}
    assert muster(BOARD, "evil") == {"wild-warg-chieftain": 1, "wild-warg": 18}


def test_good_starts_in_the_middle_and_six_wargs_touch_each_of_three_edges():
    field = set_up(BOARD)

    assert len(field.models) == 29
    assert all(dist(m.at, (24, 24)) + m.base.radius <= 3.01 for m in field.of("good"))
    for warg in WARGS:
        assert field[warg].base.gap_to(field.terrain.edge_line(warg.split("-")[0])) <= 0.1


def test_the_chieftain_starts_at_the_middle_of_any_edge():
    match = deploying(BOARD, "chieftain")

    assert not refusal(match, chieftain=(47.212, 24)) and not refusal(match, chieftain=(24, 0.788))
    assert "marked spots" in refusal(match, chieftain=(30, 0.788))


def test_every_warg_is_fearless():
    field = set_up(BOARD)

    assert all(field.any_rule(Rule.is_fearless, warg) for warg in field.of("evil"))


@pytest.mark.parametrize("priority", ["good", "evil"])
def test_slain_wargs_return_by_the_edge_that_the_player_with_priority_picks(table, priority):
    table.priority = priority
    table.lose("north-1", "north-2", "chieftain")

    assert table.play(until="edge").decision.seat == priority
    table.play(until="arrive", edge="edge:south")

    assert table.decision.seat == "evil" and arrivals(table) == ["north-1", "north-2"]
    assert "south edge" in refusal(table, **{"north-1": (24, 47.2)})


def test_each_warg_may_be_given_a_different_edge_and_moves_on_without_charging(table):
    table.lose("north-1", "north-2")
    one, other = Figure(table, "north-1"), Figure(table, "north-2")

    table.play(until="arrive", edge=["split", "edge:south", "edge:west"])
    table.route(one)

    assert one.at[1] < 1.1 and other.at[0] < 1.1
    assert "only just arrived" in one.why_not(Deed.CHARGE)


def test_a_warg_does_not_return_in_the_turn_that_it_is_slain(table):
    table.turns = 2
    call_off(table, "north-2")
    gandalf, warg = table.put("gandalf", (24, 24)), table.put("north-1", (30, 24))

    table.cast(gandalf, "sorcerous-blast", warg, dice=[6, 1, 6])
    assert warg.state.where is Where.CASUALTY
    table.play(GOOD_FIRST, until="arrive")

    assert table.battle.state.turn == 2 and arrivals(table) == ["north-1"]
    assert (warg.state.wounds, warg.is_prone) == (1, False)


def test_a_tie_for_priority_ends_nothing_on_the_tenth_turn(table, nobody_else):
    table.turn = 9

    assert ending(table, TIE) == (None, "Time")


def test_good_wins_on_a_tie_for_priority_from_the_eleventh_turn(table, nobody_else):
    table.turn = 10
    table.lose("bill", "sam", "merry", "pippin", "gimli")

    assert ending(table, TIE) == ("good", "The pack slinks away at dawn")


def test_without_a_tie_the_eleventh_turn_is_played(table, nobody_else):
    table.turn = 10

    assert ending(table, GOOD_FIRST) == (None, "Time")


def test_with_frodo_dead_the_tie_brings_only_a_draw(table, nobody_else):
    table.turn = 10
    table.lose("frodo")

    assert ending(table, TIE) == (None, "The pack is gone, but so is Frodo")


def test_evil_wins_by_slaying_a_fifth_of_the_fellowship(table, nobody_else):
    table.lose("sam", "pippin", "gimli", "boromir")
    table.put("north-1", touching=at_deaths_door(table, "merry", (24, 24)), gap=WIDER)

    assert ending(table, [1, 6, 6]) == ("evil", "The pack has had its fill")


def test_some_of_the_returning_wargs_can_be_held_back(table):
    table.lose("north-1", "north-2")

    table.play(until="arrive").play(until="move", arrive="some", muster="accept")

    assert [table.battle[each].on_table for each in ("north-1", "north-2")] == [True, False]
