"""Plateau of Gorgoroth: its special rules and three endings, on the real board."""

from math import dist

import pytest
from pytest import approx

from game import catalogue
from game.battle.ratings import Stat
from game.battle.rules.sentries import alarm_is_raised, raise_alarm
from game.battle.state import Where
from game.core.game import Result
from tests.battle.table import NORTH
from tests.quest.staging import (
    GOOD_FIRST,
    at_deaths_door,
    muster,
    offered,
    open_bare,
    refused,
    set_up,
)

BOARD = "plateau-of-gorgoroth"
HALT = "on-the-march"


@pytest.fixture(autouse=True)
def on_the_plain(table):
    open_bare(table, BOARD)


def test_the_armour_and_the_disguise_have_different_names_on_a_card():
    scenario = catalogue.scenario(BOARD)
    labels = [rule.label for rule in (*scenario.cast["frodo"].rules, *scenario.rules)]

    assert labels.count("Orc armour") == 1 and "Disguise" in labels


def test_who_takes_part_and_where():
    field = set_up(BOARD)

    assert muster(BOARD, "good") == {"frodo-baggins + armour": 1, "samwise-gamgee + armour": 1}
    assert muster(BOARD, "evil") == {
        "orc-captain + shield": 1,
        "orc-taskmaster": 1,
        **{f"orc-warrior + {gear}": 8 for gear in ("shield", "spear")},
        **{f"orc-warrior + {gear}": 4 for gear in ("orc-bow", "two-handed-weapon")},
    }
    assert all(hobbit.at == approx((0.5, 12), abs=0.51) for hobbit in field.of("good"))
    assert all(dist(orc.at, (12, 0)) < 5.52 for orc in field.of("evil"))
    assert [hobbit.value(Stat.DEFENCE) for hobbit in field.of("good")] == [4, 4]


def test_frodo_cannot_put_on_the_ring(table):
    table.put("frodo")

    assert "ring:frodo" not in offered(table.play())


def test_a_hobbit_walks_through_an_orc_but_cannot_stop_on_it(table):
    frodo, _ = table.put("frodo", (10, 12)), table.put("shield-1", (12, 12))

    assert "on top of" in refused(table, frodo, (12.5, 12))
    table.move(frodo, (13.2, 12))

    assert not frodo.is_engaged and not alarm_is_raised(table.battle)


def test_once_discovered_he_must_go_round(table):
    frodo, _ = table.put("frodo", (10, 12)), table.put("shield-1", (12, 12))
    table.prepare(raise_alarm)

    assert refused(table, frodo, (14, 12))


@pytest.mark.parametrize("end", [(12, 6), (12, 7.9), (17, 7), (12, 3)])
def test_an_orc_must_end_two_inches_further_north(table, end):
    assert 'at least 2"' in refused(table, table.put("shield-1", (12, 6)), end)


def test_an_orc_may_use_the_rest_of_its_move_but_not_to_go_back(table):
    orc = table.put("shield-1", (12, 6))

    table.move(orc, (12, 8)).move(orc, (14, 8))

    assert refused(table, orc, (14, 7))


def test_a_file_that_is_left_unmoved_marches_from_the_front(table):
    last = table.put("shield-1", (12, 6))
    first = table.put("shield-2", touching=last, side=NORTH)

    table.play()

    assert (last.at[1], first.at[1]) == approx((8, 8.98), abs=0.05)


@pytest.mark.parametrize("action", ["heroic-move", "heroic-march"])
def test_no_hero_turns_a_marcher_from_the_road(table, action):
    captain, orc = table.put("captain", (12, 6)), table.put("shield-1", (12, 12.9))

    table.do(action, captain).move(captain, (12, 6), (8.3, 8)).play()

    assert orc.at[1] == approx(14.9, abs=0.05)


def test_marchers_neither_charge_nor_shoot(table):
    table.put("frodo", (12, 17))
    archer = table.put("archer-1", (12, 12))

    assert not table.route(archer).charges
    table.play([1])
    assert not any(each.startswith("shoot:archer") for each in offered(table))


def test_once_discovered_they_do_as_they_please(table):
    frodo, orc = table.put("frodo", (12, 8)), table.put("shield-1", (12, 12))
    idler = table.put("shield-2", (12, 23.5))
    table.prepare(raise_alarm)

    table.move(idler, (13, 23.5)).charge(orc, frodo)

    assert orc.is_engaged and idler.on_table


def test_an_orc_who_reaches_the_north_edge_goes_off_to_war(table):
    orc = table.put("shield-1", (12, 22.5))

    table.play()

    assert orc.state.where is Where.ESCAPED


def test_the_taskmaster_halts_the_column_for_one_turn_once(table):
    table.put("taskmaster", (10, 6))
    orc = table.put("shield-1", (14, 6))
    table.turns = 2

    table.do(HALT).asked.clear()
    table.play(GOOD_FIRST)

    assert {event.turn for event in table.events("moved")} == {2}
    assert orc.at[1] == approx(8, abs=0.05) and HALT not in offered(table)


@pytest.mark.parametrize("hero", ["captain", "taskmaster"])
def test_there_is_no_halt_without_him_or_after_the_discovery(table, hero):
    table.put(hero)
    if hero == "taskmaster":
        table.prepare(raise_alarm)

    assert HALT not in offered(table.play())


@pytest.mark.parametrize("face", [5, 6])
def test_one_roll_a_turn_discovers_them_on_a_six(table, face):
    table.put("frodo", (8, 12)), table.put("sam", (8, 14))
    table.put("shield-1", (14.9, 10)), table.put("shield-2", (12, 10))

    table.play([face])

    assert alarm_is_raised(table.battle) == (face == 6)
    assert table.events("told", topic="disguise")[0].details[0].startswith(f"Rolled {face}")


def test_nothing_is_rolled_beyond_six_inches(table):
    table.put("frodo", (8, 12)), table.put("shield-1", (15.1, 10))

    assert not table.play().events("dice")


def test_a_charge_gives_them_away(table):
    table.charge(table.put("sam", (9, 12)), table.put("shield-1", (12, 12)))

    assert alarm_is_raised(table.battle)


def test_a_stone_gives_them_away_even_if_it_misses(table):
    sam, orc = table.put("sam", (5, 12)), table.put("shield-1", (12, 10))

    table.shoot(sam, "throw-stones", orc, dice=[1])

    assert alarm_is_raised(table.battle)


def test_good_wins_when_frodo_reaches_the_east_edge(table):
    table.turn = 10

    table.move(table.put("frodo", (21, 14)), (23.5, 14))

    assert table.game.result == Result("good", "Frodo is past the column")


def test_evil_wins_by_slaying_frodo(table):
    table.put("shield-1", touching=at_deaths_door(table, "frodo"))
    table.prepare(raise_alarm)

    assert table.play([1, 6, 5]).game.result == Result("evil", "Frodo is slain")


def test_it_is_a_draw_after_ten_turns(table):
    table.put("frodo")
    table.turn, table.turns = 9, 5

    table.play(GOOD_FIRST)

    assert table.game.result == Result(None, "Frodo lives, but is still on the plain")
    assert table.game.state.turn == 10
