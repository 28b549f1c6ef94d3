"""Aragorn's Stand: its special rules and its endings, on the real board."""

import pytest
from pytest import approx

from game.battle.rule import Deed
from game.battle.state import Where
from tests.quest.staging import (
    GOOD_FIRST,
    SCOUTS,
    arrivals,
    at_deaths_door,
    call_off,
    ending,
    muster,
    open_bare,
    refusal,
    scouts,
    set_up,
)

BOARD = "aragorns-stand"
RESCUERS = ["legolas", "gimli"]


@pytest.fixture(autouse=True)
def on_amon_hen(table):
    open_bare(table, BOARD)


@pytest.fixture
def no_rescue(table):
    call_off(table, *RESCUERS)


@pytest.fixture
def no_scouts(table):
    call_off(table, "captain", *SCOUTS)


def test_four_in_elven_cloaks_face_lurtz_a_captain_and_twenty_four_scouts():
    assert muster(BOARD, "good") == {
        "frodo-baggins + elven-cloak + mithril-coat + sting": 1,
        "aragorn-strider + bow + elven-cloak": 1,
        "legolas-greenleaf + elven-cloak": 1,
        "gimli + elven-cloak": 1,
    }
    leaders = {"lurtz": 1, "uruk-hai-scout-captain + two-handed-weapon": 1}
    assert muster(BOARD, "evil") == leaders | scouts(8)


def test_frodo_and_aragorn_start_at_the_seat_and_lurtz_with_twelve_scouts_in_the_north():
    field = set_up(BOARD)
    seat = field.terrain["seat"].polygon

    assert [m.base.gap_to(seat) for m in field.of("good")] == approx([0, 0], abs=0.01)
    assert len(field.of("evil")) == 13 and all(model.at[1] > 45 for model in field.of("evil"))
    assert field["lurtz"].on_table and not field["captain"].on_table


@pytest.mark.parametrize(("turn", "face", "come"), [(3, 6, False), (4, 6, True), (7, 2, False)])
def test_legolas_and_gimli_come_when_the_die_and_the_turn_make_ten(
    table, no_scouts, turn, face, come
):
    table.turn = turn

    table.play([face])

    assert [table.battle[each].on_table for each in RESCUERS] == [come, come]


def test_good_picks_any_one_edge_for_both_and_they_cannot_charge(table, no_scouts):
    table.turn, table.priority = 9, "evil"

    table.play([1], until="edge")
    assert table.decision.seat == "good" and len(table.decision.offers) == 4
    table.play(until="move", edge="edge:south")

    assert all(m.at[1] < 1 and m.why_not(Deed.CHARGE) for m in table.battle.standing(RESCUERS))


def test_each_absent_uruk_comes_on_a_four_by_the_edge_that_priority_picks(table, no_rescue):
    call_off(table, *SCOUTS[2:])

    assert table.play([4, 3, 6], until="edge").decision.seat == "good"
    table.play(until="arrive", edge="edge:west")

    assert table.decision.seat == "evil" and arrivals(table) == ["captain", "shield-2"]
    assert "west edge" in refusal(table, captain=(23.5, 24))


def test_slain_scouts_roll_to_return_but_not_lurtz_or_the_captain(table, no_rescue):
    table.lose("lurtz", "captain", *SCOUTS[:6])
    call_off(table, *SCOUTS[6:])

    table.play([1, 2, 3, 4, 5, 6], until="arrive")

    assert arrivals(table) == SCOUTS[3:6]


def test_a_scout_who_is_held_back_must_roll_again(table, no_rescue):
    table.turns = 2
    call_off(table, "captain", *SCOUTS[1:])

    table.play([4, *GOOD_FIRST, 3], arrive="wait")

    assert table.battle[SCOUTS[0]].state.where is Where.RESERVE


def test_good_wins_when_frodo_leaves_by_the_south_edge(table, no_rescue, no_scouts):
    aragorn, frodo = table.put("aragorn", (8, 2)), table.put("frodo", (12, 2))

    assert not table.move(aragorn, (8, 0.5)).game.result and aragorn.on_table
    assert table.move(frodo, (12, 0.5)).game.result.winner == "good"


@pytest.mark.parametrize(("who", "duel"), [("frodo", [1]), ("aragorn", [1, 1, 1])])
def test_evil_wins_by_slaying_frodo_or_aragorn(table, no_rescue, no_scouts, who, duel):
    table.put("sword-1", touching=at_deaths_door(table, who, (12, 20)))

    assert ending(table, [*duel, 6, 6]) == ("evil", f"{who.title()} is slain")
