"""The novice with War Beasts, and against them."""

from random import Random

import pytest
from pytest import approx

from game import catalogue
from game.ai.batch import play_out
from game.ai.novice.player import Novice
from game.battle.beasts.stampede import Stampeding
from game.core.dice import Dice
from tests.battle.soundness import faults, folded
from tests.battle.table import Table

BOARD = "ambush-at-ithilien"


@pytest.fixture
def table():
    table = Table()
    table.open(BOARD)
    return table


def play(table, kinds=("move", "guide")):
    novice = Novice(Random(0))
    table.play(until=kinds[0])
    while table.decision and table.decision.kind in kinds:
        table.game.answer(novice.answer(table.game.view(), table.decision))


def test_a_beast_makes_straight_for_its_exit(table):
    beast = table.put("north-mumak", (10, 27))
    play(table)

    assert beast.at == approx((18, 27))


@pytest.mark.parametrize(("x", "marches"), [(35.5, True), (37, False), (20, False)])
def test_a_driver_marches_only_if_that_gets_the_beast_away_a_turn_sooner(table, x, marches):
    beast = table.put("north-mumak", (x, 27))
    table.put("south-mumak", (5, 20))
    play(table, ("declare", "move"))

    assert (table.battle["north-commander"].state.might == 1) == marches
    assert beast.on_table == (x == 20)


def test_it_goes_round_another_beast(table):
    beast, other = table.put("north-mumak", (10, 24)), table.put("south-mumak", (19, 23))
    play(table)

    assert beast.at[0] > 12 and not table.events("hit") and other.at[0] > 26


def test_a_stampede_is_run_off_the_board_if_it_can_be(table):
    beast = table.put("north-mumak", (10, 27))
    table.afflict(beast, Stampeding)
    play(table)

    assert not beast.on_table


def test_and_otherwise_back_the_way_it_came(table):
    beast = table.put("north-mumak", (24, 24))
    table.afflict(beast, Stampeding)
    play(table)

    assert beast.at[0] == approx(16, abs=0.5)


def test_a_ranger_steps_off_the_road_and_shoots_the_beast_before_its_escort(table):
    table.put("north-mumak", (10, 24))
    table.put("spearman-1", (40, 30))
    ranger = table.put("ranger-1", (24, 26))
    table.game.state.dice = Dice(1)
    play(table)
    assert ranger.at[1] > 28
    play(table, ("shoot",))

    assert [e["target"] for e in table.events("shot", model=ranger.id)] == ["north-mumak"]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(4))
def test_novices_finish_the_ambush(seed):
    match = catalogue.new_match(BOARD, seed)
    play_out(match, seed, max_turns=30)

    assert match.result and not list(faults(match.game))
    assert folded(match.game) == match.game.state.told()
