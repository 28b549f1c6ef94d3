"""Lothlórien: its special rules and its endings, on the real board.

The river runs from x = 6 to 12, with its ford at y = 24. The Elves watch the ground east of x = 36.
"""

from math import dist

import pytest

from game import catalogue
from game.battle.rule import Deed
from game.battle.state import Where
from tests.battle.table import Figure
from tests.quest.staging import (
    FELLOWSHIP,
    GOOD_FIRST,
    MORIA,
    NINE,
    arrivals,
    call_off,
    deployed,
    ending,
    escaped,
    muster,
    offered,
    open_bare,
    refusal,
    set_up,
)

BOARD = "lothlorien"
EIGHT = [each for each in NINE if each != "gandalf"]
ELVES = ["haldir", *(f"elf-{n}" for n in range(1, 7))]
WARGS = ["chieftain", *(f"warg-{n}" for n in range(1, 19))]
MARKERS = [(28, 12), (28, 24), (28, 36), (41, 12), (41, 24), (41, 36)]


@pytest.fixture(autouse=True)
def under_the_eaves(table):
    open_bare(table, BOARD)


@pytest.fixture
def no_wargs(table):
    call_off(table, *WARGS)


@pytest.fixture
def markers(table):
    for number, at in enumerate(MARKERS, 1):
        table.prepare(lambda battle, n=number, at=at: battle.note(f"hidden:{n}", list(at)))


def test_eight_haldir_and_six_elves_face_the_goblins_and_the_wargs():
    eight = {who: count for who, count in FELLOWSHIP.items() if who != "gandalf-the-grey"}

    assert muster(BOARD, "good") == eight | {"haldir + elf-bow": 1, "wood-elf-warrior + elf-bow": 6}
    assert muster(BOARD, "evil") == MORIA | {"wild-warg-chieftain": 1, "wild-warg": 18}


def test_the_fellowship_starts_just_east_of_the_river_and_the_goblins_west_of_it():
    field = set_up(BOARD)

    assert [model.id for model in field.of("good")] == EIGHT and len(field.of("evil")) == 26
    assert all(12 < model.at[0] < 18 for model in field.of("good"))
    assert all(model.at[0] < 6 for model in field.of("evil"))
    assert [bool(field.terrain.deep_water_at((9, y))) for y in (21, 24, 27)] == [True, False, True]


def test_good_puts_six_markers_in_the_eastern_half_over_six_inches_apart():
    match = catalogue.new_match(BOARD, seed=1)
    deployed(match)

    assert (match.decision.seat, arrivals(match)) == ("good", list("123456"))
    assert "inside the marked zone" in refusal(match, **{"1": (22, 12)})
    assert "of another" in refusal(match, **{"1": (28, 18)})
    match.answer(match.decision["place"].answer(match.decision["place"].suggested | {"1": (30, 3)}))
    assert match.game.view().noted("hidden:1") == [30, 3]


def test_the_elves_appear_at_the_marker_rolled_once_a_model_is_within_twelve_inches(
    table, no_wargs, markers
):
    sam, haldir = table.put("sam", (33, 24)), Figure(table, "haldir")

    assert not table.move(sam, (35.4, 24)).battle["haldir"].on_table
    table.move(sam, (35.6, 24), dice=[3])

    assert all(dist(table.battle[elf].at, MARKERS[2]) < 7 for elf in ELVES)
    assert table.route(haldir).terms.left == 6 and haldir.why_not(Deed.CHARGE)


def test_a_warg_that_comes_on_in_the_east_brings_the_elves_out_too(table, markers):
    table.play([1, 5], muster="accept", edge="edge:east")

    assert all(table.battle[elf].on_table for elf in ELVES)


def test_only_evil_may_call_a_heroic_march(table, no_wargs):
    table.put("aragorn", (20, 24))
    table.put("captain-1", (3, 24))

    table.play()

    assert {o for o in offered(table) if "march" in o} == {"heroic-march:captain-1"}


@pytest.mark.parametrize("priority", ["good", "evil"])
def test_d6_wargs_come_by_the_edge_that_the_player_with_priority_picks(table, priority):
    table.priority = priority

    assert table.play([3], until="edge", muster="accept").decision.seat == priority
    table.play(until="arrive", edge="edge:north")

    assert arrivals(table) == WARGS[:3]
    assert all(y > 46 for _, y in table.decision["place"].suggested.values())


def test_each_warg_may_be_given_its_own_edge_and_none_charges_on_arrival(table):
    table.play([2], until="move", muster="accept", edge=["split", "edge:north", "edge:south"])
    chieftain, warg = table.battle["chieftain"], table.battle["warg-1"]

    assert chieftain.at[1] > 46 and warg.at[1] < 2 and warg.why_not(Deed.CHARGE)


def test_slain_wargs_do_not_return(table):
    table.lose(*WARGS)

    assert not table.play().events("dice")


def test_an_elf_cannot_leave(table, no_wargs):
    haldir = table.put("haldir", (46, 24))

    assert table.move(haldir, (47.5, 24)).battle["haldir"].state.where is Where.TABLE


def test_good_wins_when_frodo_is_the_fourth_off_the_east_edge(table, no_wargs):
    escaped(table, *EIGHT[1:4])

    assert table.move(table.put("frodo", (46, 24)), (47.5, 24)).game.result.winner == "good"


def test_four_out_without_frodo_and_any_number_of_dead_elves_decide_nothing(table, no_wargs):
    escaped(table, *EIGHT[1:5])
    table.lose(*EIGHT[5:], *ELVES)

    assert ending(table, GOOD_FIRST) == (None, "Time")


@pytest.mark.parametrize(
    ("lost", "reason"),
    [(["frodo"], "Frodo is slain"), (EIGHT[1:5], "Four of the Fellowship have fallen")],
)
def test_evil_wins_with_frodo_or_any_four_slain(table, no_wargs, lost, reason):
    table.lose(*lost)

    assert ending(table) == ("evil", reason)
