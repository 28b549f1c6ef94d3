"""The Gates of Moria: its special rules and its endings, on the real board.

The pool fills the square from (0, 0) to (12, 12), and the gates are at (24, 12).
"""

from math import dist

import pytest
from pytest import approx

from game import catalogue
from game.battle.rule import Deed
from game.battle.state import Where
from game.core.decisions import Answer
from game.core.errors import Illegal
from tests.battle.table import BASE, NORTH
from tests.quest.staging import (
    FELLOWSHIP,
    GOOD_FIRST,
    NINE,
    NO_FATE,
    at_deaths_door,
    deploying,
    ending,
    escaped,
    muster,
    offered,
    open_bare,
    refusal,
    set_up,
)

BOARD = "the-gates-of-moria"
BY_THE_WATCHER = (130 - 25) / 2 / 25.4  # the `gap` that puts a usual base in contact with it
ASHORE = (13, 16)


@pytest.fixture(autouse=True)
def by_the_pool(table):
    open_bare(table, BOARD)
    table.turn = 2


def test_the_nine_face_a_watcher_that_cannot_drag_them_under():
    rules = {rule.name for rule in catalogue.scenario(BOARD).cast["watcher"].rules}

    assert muster(BOARD, "good") == FELLOWSHIP
    assert muster(BOARD, "evil") == {"watcher-in-the-water": 1}
    assert "tentacles" in rules and "dragged-to-the-depths" not in rules


def test_frodo_starts_at_the_pool_the_hobbits_six_inches_off_and_the_rest_at_the_gate():
    field = set_up(BOARD)
    pool, gate = field.terrain["pool"].polygon, field.terrain["gate"].polygon

    assert dist(field["watcher"].at, (0, 0)) < 6
    assert field["frodo"].base.gap_to(pool) == approx(0, abs=0.01)
    for hobbit in ("sam", "merry", "pippin"):
        assert field[hobbit].gap(field["frodo"]) == approx(6, abs=0.26)
    for other in ("gandalf", "aragorn", "legolas", "gimli", "boromir"):
        assert field[other].base.gap_to(gate) == approx(0, abs=0.01)


def test_no_other_hobbit_starts_in_the_pool_or_nearer_to_frodo():
    match = deploying(BOARD, "sam")
    x, y = match.game.view()["frodo"].at

    assert "Sam must be" in refusal(match, sam=(x - 6 - BASE, y))
    assert "Sam must be" in refusal(match, sam=(x + 3, y))


def test_evil_has_priority_on_the_first_turn():
    assert set_up(BOARD).state.priority == "evil"


@pytest.mark.parametrize(("turn", "may"), [(1, False), (2, True)])
def test_good_has_no_magic_heroic_move_or_heroic_shoot_on_the_first_turn(table, turn, may):
    table.turn = turn
    gandalf = table.put("gandalf", (20, 12))
    table.put("legolas", (20, 14))
    table.put("aragorn", (20, 10))
    table.put("watcher", (4, 4))

    table.play()

    assert (not gandalf.why_not(Deed.CAST)) == may
    assert ("heroic-move:legolas" in offered(table)) == may
    assert ("heroic-shoot:legolas" in offered(table)) == may
    assert "heroic-march:aragorn" in offered(table)


def test_a_wound_drives_the_watcher_d3_inches_the_way_that_its_player_picks(table):
    aragorn, watcher = table.put("aragorn", (21, 16)), table.put("watcher", ASHORE)

    table.shoot(aragorn, "bow", watcher, dice=[6, 6, 4, 1], retreat=going(13, 14), **NO_FATE)

    assert watcher.at == (13, 14) and watcher.state.wounds == 5
    [retreat] = [decision for decision in table.asked if decision.kind == "retreat"]
    assert retreat.seat == "evil"
    with pytest.raises(Illegal, match="away from Aragorn"):
        retreat.check(going(15, 16))


def test_its_last_wound_drives_it_d6_inches_and_does_not_slay_it(table):
    aragorn, watcher = table.put("aragorn", (21, 16)), at_deaths_door(table, "watcher", ASHORE)

    table.shoot(aragorn, "bow", watcher, dice=[6, 6, 5, 1])

    assert watcher.state.wounds == 1 and dist(watcher.at, ASHORE) == approx(5, abs=0.01)


def test_a_wound_in_the_shoot_phase_takes_it_out_of_its_fight(table):
    legolas, watcher = table.put("legolas", (21, 16)), table.put("watcher", ASHORE)
    table.put("sam", touching=watcher, side=NORTH, gap=BY_THE_WATCHER)

    table.shoot(legolas, "deadly-shot", watcher, dice=[6, 6, 1], **NO_FATE)

    assert not watcher.is_engaged and dist(watcher.at, ASHORE) == approx(1, abs=0.01)


def test_each_wound_in_a_fight_is_a_retreat_of_its_own_after_the_strikes(table):
    watcher = at_deaths_door(table, "watcher", ASHORE)
    table.put("boromir", touching=watcher, gap=BY_THE_WATCHER)

    tentacles, duel, strikes, retreats = [1], [6, 6, 6, 1, 1, 1], [6, 6, 1], [2, 3]

    table.play(tentacles + duel + strikes + retreats)

    assert table.strikes() == [True, True, False]
    assert len(table.events("moved", cause="driven-back")) == 2 and watcher.on_table


def test_a_one_in_the_pool_leaves_a_model_prone_where_it_stood(table):
    sam = table.put("sam", (6, 8))

    table.do("begin", sam, dice=[1])

    assert sam.is_prone and not table.offers("move", sam) and not table.offers("stand", sam)


@pytest.mark.parametrize(
    ("who", "face", "cost"), [("sam", 2, 2), ("sam", 5, 2), ("sam", 6, 1), ("legolas", 5, 1)]
)
def test_a_two_to_five_wades_and_a_six_moves_freely(table, who, face, cost):
    model = table.put(who, (6, 8))

    table.do("begin", model, dice=[face])

    assert table.route(model).judge([(6, 8), (7, 8)]).leg.total == approx(cost)


def test_legolas_never_slips(table):
    legolas = table.put("legolas", (6, 8))

    assert table.do("begin", legolas, dice=[1]).offers("move", legolas)


def test_neither_the_watcher_nor_a_model_ashore_rolls_for_a_footing(table):
    table.put("watcher", (4, 4))
    table.put("sam", (20, 12))

    table.play()

    assert not table.events("dice", what="The Shallows")


@pytest.mark.parametrize(("y", "where"), [(12, Where.ESCAPED), (17, Where.TABLE)])
def test_the_gates_are_the_only_way_out(table, y, where):
    sam = table.put("sam", (21, y))

    table.move(sam, (23.5 if y == 12 else 22.9, y))

    assert sam.state.where is where


def test_good_wins_when_frodo_is_the_fifth_inside(table):
    escaped(table, "sam", "merry", "pippin", "gimli")

    table.move(table.put("frodo", (21, 12)), (23.5, 12))

    assert table.game.result.winner == "good"


def test_five_inside_without_frodo_win_nothing(table):
    escaped(table, "sam", "merry", "pippin", "gimli", "boromir")

    assert ending(table, GOOD_FIRST) == (None, "Time")


@pytest.mark.parametrize(
    ("lost", "reason"),
    [
        (["frodo"], "Frodo is slain"),
        (NINE[1:6], "Five of the Fellowship have fallen"),
    ],
)
def test_evil_wins_with_frodo_or_any_five_slain(table, lost, reason):
    table.lose(*lost)

    assert ending(table) == ("evil", reason)


def going(x, y):
    return Answer("place", {"watcher": (x, y)})
