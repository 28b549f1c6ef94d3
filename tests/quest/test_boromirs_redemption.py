"""Boromir's Redemption: its special rules and its endings, on the real board."""

import pytest

from game.battle.magic.paralysis import Paralysed
from game.battle.rule import Deed
from tests.quest.staging import (
    GOOD_FIRST,
    at_deaths_door,
    captured,
    ending,
    knocked_out,
    muster,
    open_bare,
    scouts,
    set_up,
)

BOARD = "boromirs-redemption"
TIE = [3, 3]


@pytest.fixture(autouse=True)
def in_the_woods(table):
    open_bare(table, BOARD)
    table.priority = "evil"


def picks_up(table, at):
    """A Scout who has just lifted Merry."""
    scout = table.put("sword-1", at)
    table.do(f"lift:{scout.id}", knocked_out(table, "merry", touching=scout, gap=0.05))
    return scout


def test_boromir_and_two_hobbits_face_a_captain_and_eighteen_scouts():
    three = ["boromir-of-gondor", "meriadoc-brandybuck", "peregrin-took"]

    assert muster(BOARD, "good") == {f"{each} + elven-cloak": 1 for each in three}
    assert muster(BOARD, "evil") == {"uruk-hai-scout-captain + two-handed-weapon": 1} | scouts(6)


def test_good_starts_in_the_middle_and_evil_along_the_north_and_west_edges():
    field = set_up(BOARD)

    assert field["boromir"].at == (24, 24) and len(field.models) == 22
    assert all(model.within(3, field["boromir"]) for model in field.of("good"))
    assert all(model.at[0] < 3 or model.at[1] > 45 for model in field.of("evil"))


def test_evil_may_shoot_at_boromir_but_not_at_a_hobbit(table):
    archer = table.put("archer-1", (14, 24))
    table.put("boromir", (24, 20))
    table.put("merry", (24, 28))

    table.reach("shoot:archer-1:uruk-hai-bow")

    assert archer.why_not(Deed.SHOOT, table.battle["merry"])
    assert not archer.why_not(Deed.SHOOT, table.battle["boromir"])


def test_a_hobbits_last_wound_knocks_him_out(table):
    merry = at_deaths_door(table, "merry", (24, 24))
    table.put("sword-1", touching=merry)

    table.play([1, 6, 6, 5])

    assert merry.on_table and merry.is_prone and merry.has(Paralysed)


def test_a_hobbit_who_is_awake_cannot_be_lifted(table):
    scout, merry = table.put("sword-1", (20, 24)), table.put("merry", (24, 24))

    table.route(scout)

    assert not table.offers("lift:sword-1", merry)


def test_a_hobbit_is_a_light_object_who_slows_nobody(table):
    scout = picks_up(table, (24, 24))

    assert scout.carried.id == "merry" and table.route(scout).terms.left == 6


def test_a_bearer_keeps_hold_when_he_is_charged(table):
    boromir = table.put("boromir", (24, 28))
    scout = picks_up(table, (24, 24))

    table.charge(boromir, scout)

    assert scout.is_engaged and scout.carried


def test_a_slain_bearer_drops_the_hobbit(table):
    boromir = table.put("boromir", (24, 28))
    scout = picks_up(table, (24, 24))

    table.charge(boromir, scout).play([6, 6, 6, 1, 6, 1])

    assert not scout.on_table and table.battle["merry"].on_table


def test_a_hobbit_can_be_handed_to_another_uruk(table):
    friend = table.put("sword-2", (23, 24))
    picks_up(table, (24, 24))

    assert table.do("hand:sword-1", friend).battle[friend.id].carried.id == "merry"


def test_a_carried_hobbit_wakes_on_a_six_and_gets_down(table):
    scout = picks_up(table, (24, 24))

    merry = table.play([6]).battle["merry"]

    assert merry.on_table and not merry.has(Paralysed) and not scout.carried


@pytest.mark.parametrize("edge", [(0.5, 24), (44, 47.5), (47.5, 24), (24, 0.5)])
def test_evil_wins_by_carrying_the_second_hobbit_off_any_edge(table, edge):
    captured(table, "pippin")
    scout = picks_up(table, tuple(min(45, max(3, each)) for each in edge))

    result = table.move(scout, edge).game.result

    assert (result.winner, result.reason) == ("evil", "Merry and Pippin are taken")


def test_an_uruk_with_no_captive_cannot_leave(table):
    assert table.move(table.put("sword-1", (3, 24)), (0.5, 24)).battle["sword-1"].on_table


@pytest.mark.parametrize(("turn", "dice"), [(9, TIE), (10, GOOD_FIRST)])
def test_the_game_goes_on_until_a_tie_for_priority_on_the_eleventh_turn(table, turn, dice):
    table.turn = turn

    assert ending(table, dice) == (None, "Time")


def test_good_wins_at_the_tie_with_both_hobbits_free_though_boromir_is_dead(table):
    table.turn = 10
    table.lose("boromir")

    assert ending(table, TIE) == ("good", "Merry and Pippin are still free")


def test_one_hobbit_taken_is_a_draw(table):
    table.turn = 10
    captured(table, "merry")

    assert ending(table, TIE) == (None, "One Hobbit is taken, and one is safe")


def test_the_game_ends_early_when_no_uruk_is_left(table):
    table.lose("captain", *(f"{s}-{n}" for s in ("shield", "sword", "archer") for n in range(1, 7)))

    assert ending(table) == ("good", "Merry and Pippin are still free")
