"""Escape from Dwarrowdelf: its special rules and its endings, on the real board.

The walkways run east along y = 6, north along x = 11, east along y = 18, south along x = 23, and
east again along y = 6.
"""

import pytest
from pytest import approx

from game.battle.rule import Deed
from game.battle.state import Where
from game.table.terrain import Going
from tests.battle.table import Figure
from tests.quest.staging import (
    FELLOWSHIP,
    GOBLINS,
    GOOD_FIRST,
    MORIA,
    NINE,
    TROLL,
    arrivals,
    call_off,
    ending,
    escaped,
    muster,
    open_bare,
    refusal,
    refused,
    set_up,
)

BOARD = "escape-from-dwarrowdelf"
HEROES = ["captain-1", "captain-2", "troll"]
TIE, MARKER = [3, 3], "chasm-marker"
WALKWAYS = [(6, 6), (11, 12), (18, 18), (23, 12), (29, 6)]


@pytest.fixture(autouse=True)
def over_the_depths(table):
    open_bare(table, BOARD)


@pytest.fixture
def no_pursuit(table):
    call_off(table, *GOBLINS, *HEROES)


def on_offer(table):
    return {offer.id for offer in table.decision.offers}


def test_the_nine_flee_from_two_captains_twenty_four_goblins_and_a_troll():
    assert muster(BOARD, "good") == FELLOWSHIP
    assert muster(BOARD, "evil") == MORIA | TROLL


def test_only_the_fellowship_starts_on_the_board_on_the_first_six_inches_of_walkway():
    field = set_up(BOARD)

    assert [model.id for model in field.models] == NINE
    assert all(model.at[0] < 6 and model.state.on == "walkway-1" for model in field.models)


@pytest.mark.parametrize(("face", "affordable"), [(2, []), (3, ["captain-1"]), (5, HEROES[::2])])
def test_a_captain_counts_as_three_goblins_and_the_troll_as_five(table, face, affordable):
    table.play([face], until="muster")

    assert [each for each in HEROES if f"add:{each}" in on_offer(table)] == affordable


def test_the_first_die_is_all_that_there_is_to_spend(table):
    table.play([4, 2], until="arrive", muster=["add:captain-1", "add:spear-1"])

    assert arrivals(table) == ["captain-1", "spear-1"]


@pytest.mark.parametrize(("face", "x"), [(1, 0.5), (2, 35.5), (5, 35.5)])
def test_they_come_from_the_west_on_a_one_and_the_east_on_two_to_five(table, face, x):
    goblin = Figure(table, "shield-1")

    table.play([1, face], until="arrive", muster="accept").route(goblin)

    assert goblin.at[0] == approx(x, abs=0.05) and goblin.state.on
    assert goblin.why_not(Deed.CHARGE)


def test_on_a_six_they_are_set_down_on_one_walkway_with_no_good_model(table):
    table.put("sam", WALKWAYS[0])

    table.play([2, 6], until="arrive", muster=["add:shield-1", "add:shield-2"])

    def placing(one, other):
        return refusal(table, **{"shield-1": one, "shield-2": other})

    assert not placing((18, 18), (20, 18))
    assert "no enemy on it" in placing((1, 6), (2, 6))
    assert "same walkway" in placing((18, 18), (29, 6))


def test_on_a_six_with_no_free_walkway_evil_picks_an_edge(table):
    for model_id, at in zip(NINE, WALKWAYS, strict=False):
        table.put(model_id, at)

    table.play([1, 6], until="edge", muster="accept")

    assert table.decision.seat == "evil" and on_offer(table) == {"edge:west", "edge:east"}


def test_slain_goblins_may_be_picked_again_but_not_captains_or_the_troll(table):
    table.lose(*GOBLINS, *HEROES)

    table.play([6], until="muster")

    assert "add:shield-1" in on_offer(table)
    assert not {f"add:{each}" for each in HEROES} & on_offer(table)


def test_nobody_walks_off_a_walkway(table, no_pursuit):
    assert "depths" in refused(table, table.put("sam", (6, 6)), (6, 8))


def test_a_model_blasted_off_a_walkway_is_slain(table, no_pursuit):
    gandalf, captain = table.put("gandalf", (8, 6)), table.put("captain-1", (11, 6))

    table.cast(gandalf, "sorcerous-blast", captain, dice=[6, 3], resist=0)

    assert captain.state.where is Where.CASUALTY and captain.state.fate


def test_a_tie_for_priority_lets_evil_break_a_walkway_clear_of_models(table, no_pursuit):
    table.turns = 2
    table.put("sam", (4, 6))

    table.play(TIE, until="chasm")

    assert table.decision.seat == "evil"
    assert "clear of models" in refusal(table, **{MARKER: (4, 6)})
    table.do("place", value={MARKER: (7, 6)})
    [gap] = table.battle.terrain.with_going(Going.GAP)
    assert gap.polygon.bounds == (6.5, 5, 7.5, 7)


def test_no_tie_breaks_nothing(table, no_pursuit):
    table.turns = 2

    table.play(GOOD_FIRST)

    assert "chasm" not in [decision.kind for decision in table.asked]


def test_a_second_gap_is_over_three_inches_from_the_first(table, no_pursuit):
    table.turns = 3

    table.put("sam", WALKWAYS[2])
    table.play(TIE, until="chasm").do("place", value={MARKER: (3, 6)})

    table.play(TIE, until="chasm")

    assert refusal(table, **{MARKER: (6.75, 6)}) and not refusal(table, **{MARKER: (7.25, 6)})


@pytest.mark.parametrize(("face", "where"), [(1, Where.CASUALTY), (2, Where.TABLE)])
def test_a_gap_is_leapt_and_a_one_falls(table, no_pursuit, face, where):
    table.turns = 2
    sam = table.put("sam", (5.5, 6))
    table.play(TIE, until="chasm").do("place", value={MARKER: (7, 6)})

    table.move(sam, (8.5, 6), dice=[face])

    assert sam.state.where is where and (sam.at[0] > 7.5) == (face > 1)


def test_good_wins_when_frodo_is_the_fifth_off_the_east_edge(table, no_pursuit):
    escaped(table, *NINE[1:5])

    table.move(table.put("frodo", (33, 6)), (35.5, 6))

    assert table.game.result.winner == "good"


def test_five_out_without_frodo_win_nothing(table, no_pursuit):
    escaped(table, *NINE[1:6])

    assert ending(table, GOOD_FIRST) == (None, "Time")


@pytest.mark.parametrize(
    ("lost", "reason"),
    [(["frodo"], "Frodo is slain"), (NINE[1:6], "Five of the Fellowship have fallen")],
)
def test_evil_wins_with_frodo_or_any_five_slain(table, no_pursuit, lost, reason):
    table.lose(*lost)

    assert ending(table) == ("evil", reason)
