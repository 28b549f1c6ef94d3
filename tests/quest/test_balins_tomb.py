"""Balin's Tomb: its special rules and its endings, on the real board.

The doorway is at (12, 0), the well at (12, 15), and the trapdoors at (1.5, 12) and (22.5, 12).
"""

from collections import Counter
from math import dist

import pytest
from pytest import approx

from game.battle.state import Where
from game.core.decisions import Answer
from tests.battle.table import Figure
from tests.quest.staging import (
    FELLOWSHIP,
    GOBLINS,
    GOOD_FIRST,
    MORIA,
    NINE,
    TROLL,
    arrivals,
    at_deaths_door,
    call_off,
    ending,
    muster,
    offered,
    open_bare,
    refusal,
    refused,
    set_up,
)

BOARD = "balins-tomb"
WELL, TRAPDOORS = (12, 15), [(1.5, 12), (22.5, 12)]


@pytest.fixture(autouse=True)
def in_the_chamber(table):
    open_bare(table, BOARD)
    table.priority = "evil"


def slay_goblins(table, count):
    """The rest keep out of it."""
    table.lose(*GOBLINS[:count])
    call_off(table, *GOBLINS[count:])


def ways_in(table):
    def way(at):
        trapdoor = min(dist(at, each) for each in TRAPDOORS) < 0.75
        return "trapdoor" if trapdoor else "well" if dist(at, WELL) < 1.6 else "door"

    return Counter(map(way, table.decision["place"].suggested.values()))


def test_the_nine_face_two_captains_twenty_four_goblins_and_a_troll():
    assert muster(BOARD, "good") == FELLOWSHIP
    assert muster(BOARD, "evil") == MORIA | TROLL


def test_the_fellowship_starts_in_the_middle_and_the_goblins_at_the_door_without_the_troll():
    field = set_up(BOARD)

    assert [len(field.of(force)) for force in ("good", "evil")] == [9, 26]
    assert all(dist(model.at, (12, 12)) < 6 for model in field.of("good"))
    assert all(dist(model.at, (12, 0)) < 6 for model in field.of("evil"))
    assert {field.terrain.elevation_at(at) for at in [*TRAPDOORS, (12, 22), (4, 1)]} == {1}


def test_one_goblin_returns_by_each_trapdoor_two_by_the_well_and_the_rest_by_the_door(table):
    slay_goblins(table, 7)

    table.play(until="arrive")

    assert ways_in(table) == {"trapdoor": 2, "well": 2, "door": 3}
    assert "Only 2 can come out of a well" in refusal(
        table, **dict(zip(GOBLINS, [(13.3, 15), (10.7, 15), (12, 16.3), *TRAPDOORS], strict=False))
    )


def test_a_trapdoor_is_held_shut_by_standing_on_it(table):
    slay_goblins(table, 5)
    table.put("gimli", TRAPDOORS[0])

    table.play(until="arrive")

    assert ways_in(table) == {"trapdoor": 1, "well": 2, "door": 2}


def test_a_goblin_may_charge_as_it_returns(table):
    slay_goblins(table, 1)
    sam, goblin = table.put("sam", (12, 18.5)), Figure(table, GOBLINS[0])

    table.do("place", value={goblin.id: (12, 16.3)}).charge(goblin, sam)

    assert sam.is_engaged


def test_captains_and_the_troll_stay_dead(table):
    slay_goblins(table, 1)
    table.turn = 5
    table.lose("captain-1", "troll")

    table.play(until="arrive")

    assert arrivals(table) == [GOBLINS[0]] and "bursting-in" not in offered(table)


def test_goblins_that_find_no_room_come_on_the_next_turn(table):
    table.turns = 2
    slay_goblins(table, 24)
    for model_id, x in zip(NINE, (9.6, 11.2, 12.8, 14.4), strict=False):
        table.put(model_id, (x, 0.6))

    first = arrivals(table.play(until="arrive"))
    table.do("place", value=table.decision["place"].suggested)
    second = arrivals(table.play([1, 6], until="arrive"))

    assert len(first) == 4 and second and not set(first) & set(second)


@pytest.mark.parametrize(("turn", "comes"), [(3, False), (4, True), (5, True)])
def test_the_troll_may_come_from_the_fourth_turn(table, turn, comes):
    table.turn = turn
    slay_goblins(table, 0)

    table.play()

    assert ("bursting-in" in offered(table)) == comes


def burst_in(table, dice=()):
    table.turn = 4
    slay_goblins(table, 0)
    table.do("bursting-in", arrive=Answer("place", {"troll": (12, 0.8)}), dice=dice)
    return Figure(table, "troll")


def test_the_troll_may_charge_as_it_comes_and_pays_for_the_doorway_from_its_move(table):
    sam = table.put("sam", (12, 5))
    troll = burst_in(table)

    assert table.route(troll).terms.left == approx(6 - 0.8 - troll.base.radius, abs=0.01)
    table.charge(troll, sam)
    assert sam.is_engaged


def test_the_troll_hits_the_goblins_it_goes_through_and_slays_those_it_stops_on(table):
    passed, aside = table.put("shield-1", (12, 2.4)), table.put("shield-2", (14, 2.4))
    under = table.put("captain-1", (12, 4.8))
    troll = burst_in(table)

    table.move(troll, (12, 4.8), dice=[1])

    assert [(hit["target"], hit["strength"]) for hit in table.events("hit")] == [(passed.id, 3)]
    assert under.state.where is Where.CASUALTY and passed.on_table and aside.on_table


def test_a_goblin_standing_where_the_troll_comes_in_is_slain(table):
    goblin = table.put("shield-1", (12, 0.8))

    assert burst_in(table).on_table and goblin.state.where is Where.CASUALTY


def test_on_later_turns_goblins_are_in_the_trolls_way(table):
    table.turns = 2
    table.put("shield-1", (12, 2.4))
    troll = burst_in(table)
    table.do("finish", dice=[1, 6])

    assert table.battle.state.turn == 5
    assert "in the way" in refused(table, troll, (12, 4.8))


@pytest.mark.parametrize(("turn", "winner"), [(8, None), (10, "good")])
def test_good_wins_with_five_alive_after_ten_turns(table, turn, winner):
    table.turn = turn
    slay_goblins(table, 0)
    table.lose(*NINE[1:5])

    assert ending(table, [] if winner else GOOD_FIRST)[0] == winner


def test_evil_wins_at_once_by_slaying_frodo(table):
    slay_goblins(table, 0)
    table.put("shield-1", touching=at_deaths_door(table, "frodo", (8, 12)))

    assert ending(table, [1, 6, 6]) == ("evil", "Frodo is slain")


def test_five_dead_win_for_evil_even_on_the_last_turn(table):
    table.turn = 10
    slay_goblins(table, 0)
    table.lose(*NINE[1:6])

    assert ending(table) == ("evil", "Five of the Fellowship have fallen")
