"""Shelob's Lair: its special rules and two endings, on the real board."""

import pytest
from pytest import approx

from game.battle.courage import dreads
from game.battle.fights.forecast import charge_odds
from game.battle.fights.great_weapons import Sting
from game.core.game import Result
from tests.battle.table import WEST
from tests.quest.staging import (
    GOOD_FIRST,
    at_deaths_door,
    deploying,
    muster,
    offered,
    open_bare,
    refusal,
    refused,
    set_up,
)

BOARD = "shelobs-lair"
GLADE = (24, 19)
HER_BULK = 17.5 / 25.4  # the `gap` that puts a usual base in contact with hers
DRIVEN_OFF = Result("good", "Shelob is driven off")
HOLDS = [3, 3]


@pytest.fixture(autouse=True)
def in_the_pass(table):
    open_bare(table, BOARD)


def test_who_takes_part_and_where():
    field = set_up(BOARD)

    assert muster(BOARD, "evil") == {"shelob": 1, "smeagol": 1}
    assert field["frodo"].has(Sting) and not field["sam"].has(Sting)
    assert field["frodo"].at == (24, 24) and field["sam"].at == approx((0.5, 24), abs=0.02)
    assert field["shelob"].at == approx((24, 30 / 25.4), abs=0.02)


@pytest.mark.parametrize("spot", [(35, 22), (4, 17), (34, 6)])
def test_smeagol_begins_twelve_inches_from_everybody(spot):
    assert refusal(deploying(BOARD, "smeagol").game, smeagol=spot)


def test_sam_needs_no_courage_to_charge_her_but_frodo_does(table):
    shelob = table.put("shelob", GLADE)
    sam, frodo = table.put("sam", (20, 19)), table.put("frodo", (28, 19))

    table.charge(sam, shelob).charge(frodo, shelob, dice=[1, 1])

    assert sam.is_engaged and not frodo.is_engaged


def test_the_phial_daunts_her_and_she_cannot_spend_will_against_it(table):
    shelob, sam = table.put("shelob", GLADE), table.put("sam", (19, 19))
    frodo = table.put("frodo", (30, 19))
    assert not dreads(table.battle[shelob.id], table.battle[frodo.id])

    table.charge(shelob, sam, dice=[2, 3])

    assert not shelob.is_engaged and all(each.kind != "courage" for each in table.asked)


def test_frodo_cannot_put_on_the_ring(table):
    table.put("frodo", GLADE)

    assert "ring:frodo" not in offered(table.play())


def test_sting_wounds_her_with_no_roll_and_each_wound_is_a_test(table):
    shelob = table.put("shelob", touching=table.put("frodo", GLADE), gap=HER_BULK)

    table.play([6, 1, *HOLDS])

    assert shelob.state.wounds == 5 and table.events("strike")[0]["dice"] == []


def test_the_odds_shown_count_every_win_as_a_wound(table):
    frodo, shelob = table.put("frodo", (20, 19)), table.put("shelob", GLADE)
    route = table.route(frodo)

    ours, _ = charge_odds(route.model, route.charges[shelob.id])

    assert ours.wounds == ours.wins == approx(15 / 36)


def test_sting_must_still_roll_against_smeagol(table):
    table.put("smeagol", touching=table.put("frodo", GLADE))

    table.play([6, 1, 1, 1])

    assert table.strikes() == [False]


def test_a_plain_dagger_must_roll_against_her(table):
    table.put("shelob", touching=table.put("sam", GLADE), gap=HER_BULK)

    table.play([6, 1, 5])

    assert table.strikes() == [False]


def test_sam_takes_up_sting_where_frodo_fell_and_wounds_her_with_it(table):
    frodo, sam = at_deaths_door(table, "frodo", GLADE), table.put("sam", (20.5, 19))
    table.put("smeagol", touching=frodo)
    shelob = table.put("shelob", (22, 16))
    table.turns = 2

    table.do("lift:sam:sting", dice=[1, 6, 1, 6, *GOOD_FIRST])

    assert sam.has(Sting) and not table.battle.state.things
    table.charge(sam, shelob).play([6, 1, *HOLDS])
    assert shelob.state.wounds == 5


def test_smeagol_cannot_take_sting(table):
    frodo, _ = at_deaths_door(table, "frodo", GLADE), table.put("sam", (10, 19))
    smeagol = table.put("smeagol", touching=frodo)
    table.turns = 2

    table.move(smeagol, (23.5, 19), dice=[1, 6, 1, 6, *GOOD_FIRST])

    assert not smeagol.has(Sting) and table.battle.state.things


def test_the_crags_stop_even_her(table):
    assert refused(table, table.put("shelob", (20, 23)), (20, 32))


def test_good_wins_if_she_flees(table):
    table.put("shelob", touching=table.put("frodo", GLADE), gap=HER_BULK)

    assert table.play([6, 1, 2, 3]).game.result == DRIVEN_OFF


def test_good_wins_if_she_is_slain(table):
    at_deaths_door(table, "shelob", touching=table.put("frodo", GLADE), gap=HER_BULK)

    assert table.play([6, 1]).game.result == DRIVEN_OFF


def test_evil_wins_once_both_hobbits_are_slain(table):
    table.put("smeagol", touching=at_deaths_door(table, "sam", GLADE), side=WEST)
    table.lose("frodo")

    assert table.play([1, 6, 1, 6]).game.result == Result("evil", "Both Hobbits are slain")
