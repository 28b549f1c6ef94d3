"""The Taming of Sméagol: its special rules and three endings, on the real board."""

import pytest
from pytest import approx

from game.battle.state import Where
from game.core.game import Result
from game.quest.the_taming_of_smeagol import Asleep
from tests.battle.table import WEST
from tests.quest.staging import at_deaths_door, deploying, muster, open_bare, refusal, set_up

BOARD = "the-taming-of-smeagol"
SUBDUED = Result("good", "Sméagol is subdued")
HOBBIT_WINS = [6, 1, 1]


@pytest.fixture(autouse=True)
def in_the_hills(table):
    open_bare(table, BOARD)


def camp(table, gap):
    """Sam is the nearer sleeper."""
    sam = table.put("sam", (12.5, 12), prone=True)
    frodo = table.put("frodo", touching=sam, side=WEST, prone=True)
    for hobbit in (frodo, sam):
        table.afflict(hobbit, Asleep)
    return frodo, sam, table.put("smeagol", touching=sam, gap=gap)


def test_who_takes_part():
    assert muster(BOARD, "good") == {
        "frodo-baggins + elven-cloak + mithril-coat + sting": 1,
        "samwise-gamgee + elven-cloak": 1,
    }
    assert muster(BOARD, "evil") == {"smeagol": 1}


def test_the_hobbits_begin_prone_and_asleep_in_the_middle():
    for hobbit in set_up(BOARD).of("good"):
        assert hobbit.at == approx((12, 12), abs=0.51) and hobbit.is_prone and hobbit.has(Asleep)


def test_smeagol_begins_anywhere_on_the_east_edge():
    game = deploying(BOARD, "smeagol").game

    assert game.decision["place"].suggested["smeagol"][0] == approx(23.508, abs=0.01)
    assert refusal(game, smeagol=(22, 12))


def test_sleepers_can_do_nothing_not_even_put_on_the_ring(table):
    camp(table, 8)

    table.play(until="move")

    assert table.decision.seat == "evil"
    assert all(decision.seat == "evil" for decision in table.asked)


@pytest.mark.parametrize(
    ("gap", "face", "wakes"), [(3.5, 3, False), (3.5, 4, True), (9, 5, False), (9, 6, True)]
)
def test_they_spring_up_on_a_six_or_on_more_than_the_gap(table, gap, face, wakes):
    frodo, sam, smeagol = camp(table, gap)

    table.do("begin", smeagol, dice=[face])

    assert [(h.is_prone, bool(h.has(Asleep))) for h in (frodo, sam)] == [(not wakes,) * 2] * 2
    (sums,) = table.events("told", topic="sleeping")[0].details
    assert sums.startswith(f"Rolled {face}") and sums.endswith("4+" if gap < 5 else "a 6")


def test_the_roll_is_made_even_if_he_stays_put(table):
    camp(table, 8)

    table.play(until="move")

    assert not table.offers("finish")


def test_once_they_are_up_nothing_more_is_rolled(table):
    table.put("frodo")
    smeagol = table.put("smeagol", (16, 12))

    table.move(smeagol, (17, 12))

    assert not table.events("dice")


def test_a_charge_wakes_both_but_leaves_them_prone(table):
    frodo, sam, smeagol = camp(table, 3)

    table.do("begin", smeagol, dice=[1]).charge(smeagol, sam)

    assert all(hobbit.is_prone and not hobbit.has(Asleep) for hobbit in (frodo, sam))


def test_his_last_wound_subdues_him(table):
    smeagol = at_deaths_door(table, "smeagol", touching=table.put("sam"))
    table.put("frodo", (16, 16))

    table.play([*HOBBIT_WINS, 5])

    assert smeagol.state.where is Where.CAPTURED and table.game.result == SUBDUED


@pytest.mark.parametrize(("courage", "yields"), [([2, 3], True), ([3, 3], False)])
def test_losing_to_frodo_he_tests_courage_or_yields(table, courage, yields):
    table.put("smeagol", touching=table.put("frodo"))

    table.play([*HOBBIT_WINS, 1, *courage])

    assert (table.game.result == SUBDUED) == yields


def test_losing_to_sam_he_takes_no_test(table):
    smeagol = table.put("smeagol", touching=table.put("sam"))

    table.play([*HOBBIT_WINS, 1])

    assert smeagol.on_table and not table.events("test")


def test_subduing_him_with_sam_dead_is_a_draw(table):
    table.put("smeagol", touching=table.put("frodo"))
    table.lose("sam")

    table.play([*HOBBIT_WINS, 1, 1, 1])

    assert table.game.result == Result(None, "Sméagol is subdued, but Sam is dead")


def test_evil_wins_by_slaying_frodo(table):
    table.put("smeagol", touching=at_deaths_door(table, "frodo"))

    table.play([1, 6, 1, 5])

    assert table.game.result == Result("evil", "Frodo is slain")
