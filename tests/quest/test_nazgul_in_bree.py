"""Nazgûl in Bree: its special rules and its endings, on the real board.

The gates are at (0, 24), a low wall crosses the street at x = 12, and the inn door is at (24, 24).
"""

from math import dist

import pytest
from pytest import approx

from game import catalogue
from game.battle.rules.ring import WearingTheRing
from game.battle.rules.sentries import alarm_is_raised, raise_alarm
from game.core.game import Result
from tests.battle.table import NORTH, SOUTH, WEST, Figure
from tests.quest.staging import (
    HOBBITS,
    NO_FATE,
    call_off,
    deployed,
    escaped,
    hurt,
    offered,
    refusal,
)

BOARD = "nazgul-in-bree"
GUESTS = [*HOBBITS, "aragorn", "barliman"]
WRAITHS = [f"ringwraith-{n}" for n in (1, 2, 3, 4)]
SQUARE = (21, 24)
HORSE_TO_FOOT = (40 + 25) / 2 / 25.4  # from centre to centre, in contact


@pytest.fixture(autouse=True)
def in_bree(table):
    table.open(BOARD)


@pytest.fixture
def nobody_else(table):
    call_off(table, *GUESTS, *WRAITHS)


@pytest.fixture
def alarm(table):
    table.prepare(raise_alarm)


def test_only_harry_starts_on_the_board_three_inches_inside_the_gates():
    field = deployed(catalogue.new_match(BOARD, seed=1))
    wraiths = [field[each] for each in WRAITHS]

    assert [model.id for model in field.models] == ["harry"]
    assert field["harry"].at == approx((3.49, 24), abs=0.01)
    assert {(w.state.might, w.state.will, w.state.fate) for w in wraiths} == {(0, 7, 0)}
    assert all(wraith.mount for wraith in wraiths)


def test_all_six_leave_the_inn_by_its_door_as_goods_first_moves_begin(table):
    table.play(until="arrive")

    assert list(table.decision["place"].suggested) == GUESTS
    assert "door of the inn" in refusal(table, sam=(31.5, 24))
    assert "door of the inn" in refusal(table, sam=(19, 24))


def test_a_guests_first_move_is_measured_from_the_door(table):
    call_off(table, *HOBBITS, "barliman", *WRAITHS)

    table.do("place", value={"aragorn": (22.5, 24)})

    assert table.route(Figure(table, "aragorn")).terms.left == approx(6 - 1.5 - 0.492, abs=0.01)


def test_good_calls_no_heroic_march(table, nobody_else):
    table.put("aragorn", SQUARE)

    table.play()

    assert {"heroic-move:aragorn", "heroic-march:aragorn"} & offered(table) == {
        "heroic-move:aragorn"
    }


def test_all_four_ringwraiths_come_through_the_gates_past_harry_and_may_charge_him(table):
    call_off(table, *GUESTS)
    table.put("harry", (3.49, 24))

    table.play(until="arrive")
    assert table.decision.seat == "evil" and list(table.decision["place"].suggested) == WRAITHS
    assert "the gates" in refusal(table, **{"ringwraith-1": (1.5, 35)})
    table.play(until="move")

    assert any("harry" in table.route(Figure(table, each)).charges for each in WRAITHS)


def test_on_the_first_turn_evil_moves_the_ringwraiths_with_no_roll(table, nobody_else):
    assert table.route(table.put("ringwraith-1", (8, 24))).terms.left == 10


@pytest.mark.parametrize(("die", "seat"), [(1, "evil"), (3, "evil"), (4, "good"), (6, "good")])
def test_from_the_second_turn_good_moves_a_ringwraith_on_a_four(table, nobody_else, die, seat):
    table.turn = 2
    wraith = table.put("ringwraith-1", (8, 24))

    table.do("begin", wraith, dice=[die])

    assert (table.decision.seat, table.route(wraith).terms.left) == (seat, 10)


def test_once_the_heroes_are_spotted_the_ringwraiths_do_not_roll(table, nobody_else, alarm):
    table.turn = 2

    assert table.route(table.put("ringwraith-1", (8, 24))).terms.willing


@pytest.mark.parametrize(("gap", "spotted"), [(12, True), (12.1, False)])
def test_a_clear_view_within_twelve_inches_spots_after_both_sides_move(
    table, nobody_else, gap, spotted
):
    table.put("barliman", (21, 17))
    wraith = table.put("ringwraith-1", (21, 17 + HORSE_TO_FOOT + gap))

    table.route(wraith)
    assert not alarm_is_raised(table.battle)
    table.play()

    assert [event.phase for event in table.events("noted", key="alarm")] == ["move"] * spotted


def test_harry_is_not_worth_spotting_even_when_charged(table, nobody_else):
    harry, wraith = table.put("harry", SQUARE), table.put("ringwraith-1", (16, 24))

    table.charge(wraith, harry).fight([6, 1, 1, 1])

    assert not alarm_is_raised(table.battle)


def test_nobody_is_spotted_through_the_inn(table, nobody_else):
    table.put("barliman", (32, 24))
    table.put("ringwraith-1", (22, 24))

    table.play()

    assert not alarm_is_raised(table.battle)


@pytest.mark.parametrize(("die", "spotted"), [(4, False), (5, True)])
def test_an_obscured_view_spots_on_a_five(table, nobody_else, die, spotted):
    table.put("barliman", (14, 24))
    table.put("ringwraith-1", (8, 24))

    table.play([die])

    assert alarm_is_raised(table.battle) == spotted


def test_each_ringwraith_rolls_for_each_obscured_model(table, nobody_else):
    for model, at in [("barliman", (14, 23)), ("aragorn", (14, 25))]:
        table.put(model, at)
    for model, at in [("ringwraith-1", (8, 23)), ("ringwraith-2", (8, 25))]:
        table.put(model, at)

    table.play([4, 4, 4, 5])

    assert alarm_is_raised(table.battle)


def test_a_charge_gives_the_heroes_away_at_once(table, nobody_else):
    aragorn, wraith = table.put("aragorn", SQUARE), table.put("ringwraith-1", (16, 24))

    table.charge(aragorn, wraith, dice=[6, 6])

    assert alarm_is_raised(table.battle)


def test_frodo_need_not_test_if_he_stays_where_he_is(table, nobody_else):
    frodo = table.put("frodo", SQUARE)

    table.reach("set-off", frodo)

    assert table.offers("finish") and not table.offers("move", frodo)


@pytest.mark.parametrize(("dice", "wears"), [([2, 2], False), ([1, 2], True)])
def test_frodo_tests_courage_to_move_and_puts_on_the_ring_if_he_fails(
    table, nobody_else, dice, wears
):
    frodo = table.put("frodo", SQUARE)

    table.do("set-off", frodo, dice=dice)

    assert bool(frodo.has(WearingTheRing)) == wears == alarm_is_raised(table.battle)
    assert table.route(frodo).terms.left == 4


def test_frodo_tests_on_coming_out_of_the_inn(table):
    call_off(table, *GUESTS[1:], *WRAITHS)
    frodo = Figure(table, "frodo")

    table.do("begin", frodo, dice=[1, 1])

    assert frodo.has(WearingTheRing)


@pytest.mark.parametrize(
    ("wraiths", "friends", "needs"), [(1, 0, 5), (2, 0, 6), (3, 0, 7), (0, 1, 3), (3, 2, 5)]
)
@pytest.mark.parametrize("short", [0, 1])
def test_each_ringwraith_after_the_first_hinders_and_each_friend_in_touch_helps(
    table, nobody_else, wraiths, friends, needs, short
):
    """A Harbinger of Evil takes one more from his Courage of 6."""
    frodo = table.put("frodo", SQUARE)
    table.put("ringwraith-4", (5, 24))  # too far off to count
    table.put("pippin", touching=frodo, side=WEST, gap=0.3)  # and so is he
    for number in range(wraiths):
        table.put(WRAITHS[number], (15, 22 + 2 * number))
    for friend, side in [("sam", NORTH), ("merry", SOUTH)][:friends]:
        table.put(friend, touching=frodo, side=side)

    table.do("set-off", frodo, dice=[1, needs - 1 - short])

    assert bool(frodo.has(WearingTheRing)) == bool(short)


def test_the_ring_draws_the_ringwraiths_at_once_and_ends_their_wandering(table, nobody_else):
    table.turn = 2
    frodo, wraith = table.put("frodo", (34, 24)), table.put("ringwraith-1", (14, 24))

    table.do("set-off", frodo, dice=[1, 1])
    assert table.decision.seat == "evil" and table.route(wraith).terms.left == 6
    table.move(wraith, (20, 24))

    assert dist(wraith.at, frodo.at) == 14 and table.route(wraith).terms.left == 10


def test_a_ringwraith_need_not_answer_the_ring(table, nobody_else):
    frodo, wraith = table.put("frodo", (34, 24)), table.put("ringwraith-1", (14, 24))

    table.do("set-off", frodo, dice=[1, 1])

    assert table.decision.subject == wraith.id and table.offers("stay")


@pytest.mark.parametrize(
    ("gone", "last", "winner"),
    [
        (["frodo", "sam", "merry"], "aragorn", "good"),
        (["frodo", "aragorn", "merry"], "pippin", "good"),
        (["frodo", "sam", "merry"], "pippin", None),
        (["sam", "merry", "pippin"], "aragorn", None),
        (["frodo", "aragorn", "sam"], "barliman", None),
    ],
)
def test_good_wins_when_frodo_aragorn_and_two_more_hobbits_are_off_the_east_edge(
    table, nobody_else, gone, last, winner
):
    escaped(table, *gone)

    table.move(table.put(last, (45, 24)), (47.5, 24))

    assert table.game.result == (winner and Result(winner, "Strider has led them out of Bree"))


@pytest.mark.parametrize(
    ("victim", "lost", "reason"),
    [
        ("frodo", [], "Frodo is slain"),
        ("aragorn", [], "Aragorn is slain"),
        ("sam", ["pippin"], "Too few Hobbits are left to go on"),
        ("sam", ["barliman", "harry"], None),
    ],
)
def test_evil_wins_when_frodo_is_slain_or_good_can_no_longer_win(
    table, nobody_else, victim, lost, reason
):
    table.lose(*lost)
    target, wraith = table.put(victim, SQUARE), table.put("ringwraith-1", (16, 24))
    hurt(table, target, catalogue.scenario(BOARD).cast[victim].profile.wounds - 1)

    table.cast(wraith, "black-dart", target, dice=[6, *[1] * (victim in HOBBITS), 6], **NO_FATE)

    assert not target.on_table and table.game.result == (reason and Result("evil", reason))
