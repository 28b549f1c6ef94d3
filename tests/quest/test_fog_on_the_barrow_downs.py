"""Fog on the Barrow-downs: its special rules and three endings, on the real board."""

from math import dist

import pytest
from pytest import approx

from game import catalogue
from game.battle import ground
from game.battle.magic.paralysis import Paralysed
from game.battle.ratings import Store
from game.battle.state import Where
from game.battle.wounds import ignores_wounds
from game.core.decisions import Answer
from game.core.game import Result
from tests.battle.table import NORTH, Figure
from tests.quest.staging import (
    GOOD_FIRST,
    HOBBITS,
    call_off,
    deployed,
    escaped,
    knocked_out,
    offered,
    refusal,
)

BOARD = "fog-on-the-barrow-downs"
OPEN_DOWN = (20, 24)
AT_A_BARROW = (14.493, 12)
CALL = "call-for-help"


@pytest.fixture(autouse=True)
def on_the_downs(table):
    table.open(BOARD)


@pytest.fixture
def no_fog(table):
    call_off(table, "tom", "goldberry")


def has_seen_a_wight(table, *hobbits):
    for hobbit in hobbits:
        table.prepare(lambda battle, key=f"has-seen:{hobbit}": battle.note(key, True))


def dragged(table, hobbit, at):
    """The wight, and the Hobbit in its grip."""
    wight, load = table.put("wight-1", at), knocked_out(table, hobbit, (30, 30))
    table.prepare(lambda b: b.remove(b[hobbit], Where.CARRIED, "boarded", host=wight.id))
    return wight, load


def test_the_hobbits_deploy_twelve_to_twenty_four_inches_from_the_west():
    match = catalogue.new_match(BOARD, seed=1)

    assert list(match.decision["place"].suggested) == HOBBITS
    assert refusal(match, sam=(12.4, 24)) and refusal(match, sam=(23.6, 30))
    assert not refusal(match, sam=(12.5, 24), merry=(23.5, 30))


def test_each_wight_deploys_against_a_different_barrow():
    field = deployed(catalogue.new_match(BOARD, seed=1))
    barrows = [piece.polygon for piece in field.terrain.pieces if piece.kind == "barrow"]

    touched = [b for w in field.of("evil") for b in barrows if w.base.gap_to(b) < 0.01]

    centres = [(12, 12), (36, 12), (12, 36), (36, 36)]
    assert [barrow.centroid.coords[0] for barrow in touched] == [approx(at) for at in centres]
    assert not field["tom"].on_table and not field["goldberry"].on_table


@pytest.mark.parametrize(("x", "will"), [(17.49, 5), (17.6, 4)])
def test_within_three_inches_of_a_barrow_a_wight_casts_with_a_free_will(table, no_fog, x, will):
    wight, sam = table.put("wight-1", (x, 12)), table.put("sam", (21, 12))

    table.cast(wight, "paralyse", sam, dice=[1])

    assert wight.state.will == will


def test_the_barrow_gives_one_point_a_turn_and_only_to_a_wight(table, no_fog):
    table.turns = 2
    wight, sam = table.put("wight-1", AT_A_BARROW), table.put("sam", (16.5, 13))

    table.cast(wight, "paralyse", sam, will=2, dice=[1, 1])
    assert (wight.state.will, wight.free_points(Store.WILL)) == (4, 0)
    table.do("finish").play(GOOD_FIRST, until="move")

    assert (wight.free_points(Store.WILL), sam.free_points(Store.WILL)) == (1, 0)


@pytest.mark.parametrize(("gap", "sees"), [(6, True), (6.1, False)])
def test_in_the_fog_a_hobbit_sees_six_inches_and_a_wight_further(table, gap, sees):
    table.put("wight-1", touching=table.put("sam", OPEN_DOWN), side=NORTH, gap=gap)
    sam, wight = table.battle["sam"], table.battle["wight-1"]

    assert (not ground.why_unseen(sam, wight)) == sees and not ground.why_unseen(wight, sam)


@pytest.mark.parametrize(("die", "seat"), [(1, "evil"), (2, "good")])
def test_evil_moves_a_hobbit_who_rolls_one_in_the_fog_and_might_cannot_help(table, die, seat):
    sam = table.put("sam", OPEN_DOWN)

    table.do("begin", sam, dice=[die])

    assert (table.decision.seat, table.route(sam).terms.left) == (seat, 4)
    assert "might" not in [asked.kind for asked in table.asked]


def test_a_hobbit_astray_cannot_be_made_to_charge(table):
    sam = table.put("sam", OPEN_DOWN)
    table.put("wight-1", (23, 24))

    table.do("begin", sam, dice=[1])

    assert table.decision.seat == "evil" and not table.route(sam).charges


def test_a_hobbit_can_call_for_tom_only_once_he_has_seen_a_wight(table):
    sam = table.put("sam", OPEN_DOWN)
    table.put("wight-1", (20, 32))

    table.do("begin", sam, dice=[2])
    assert not table.offers(CALL)
    table.move(sam, (20, 26))

    assert table.offers(CALL)


def test_a_hobbit_remembers_a_wight_that_is_out_of_sight_again(table):
    sam = table.put("sam", OPEN_DOWN)
    table.put("wight-1", (20, 30))

    table.do("begin", sam, dice=[2]).move(sam, (20, 20.5))

    assert table.offers(CALL)


def test_a_hobbit_calls_from_a_fight_once_a_turn(table):
    table.put("wight-1", touching=table.put("sam", OPEN_DOWN))

    table.do(CALL, dice=[4])

    assert not table.offers(CALL)


def test_each_hobbit_who_has_seen_a_wight_has_a_roll_unless_he_is_paralysed(table):
    for number, hobbit in enumerate(HOBBITS[:3]):
        table.put(hobbit, (20, 20 + 2 * number))
    knocked_out(table, "pippin", (20, 28))
    has_seen_a_wight(table, "sam", "merry", "pippin")

    table.do(CALL, dice=[4, 4])

    assert [event["model"] for event in table.events("dice")] == ["sam", "merry"]


@pytest.mark.parametrize(("die", "comes"), [(4, False), (5, True)])
def test_on_a_five_tom_comes_at_the_start_of_goods_next_moves(table, die, comes):
    table.turns = 2
    sam, tom = table.put("sam", OPEN_DOWN), Figure(table, "tom")
    has_seen_a_wight(table, "sam")

    table.do(CALL, dice=[die]).do("begin", sam, dice=[2])
    assert not tom.on_table
    table.do("finish", dice=GOOD_FIRST).play(until="move")

    assert table.battle.state.turn == 2 and tom.on_table == comes


def test_tom_enters_from_the_west_edge_free_to_charge_and_the_fog_lifts(table):
    sam, tom = table.put("sam", OPEN_DOWN), Figure(table, "tom")
    wight = table.put("wight-1", (4, 24))
    table.prepare(lambda battle: battle.note("due:tom", True))

    table.play(until="arrive")
    assert "west edge" in refusal(table, tom=(24, 0.5))
    table.do("place", value={"tom": (0.5, 24)})

    assert wight.id in table.route(tom).charges
    assert table.offers("move", sam) and not ground.why_unseen(table.battle["sam"], wight)
    assert [event.text for event in table.events("noted", topic="sight-limit")] == [
        "The fog lifts."
    ]


def test_goldberry_is_not_rolled_for_before_tom_comes(table):
    table.put("sam", OPEN_DOWN)

    table.play([2])

    assert [event["model"] for event in table.events("dice")] == ["sam"]


@pytest.mark.parametrize(("die", "comes"), [(5, False), (6, True)])
def test_goldberry_follows_tom_on_a_six_rolled_as_a_turn_ends(table, die, comes):
    table.turns = 2
    table.put("tom", (5, 24))
    table.route(table.put("sam", OPEN_DOWN))

    table.do("finish", dice=[die, *GOOD_FIRST]).play(until="move")

    goldberry = table.battle["goldberry"]
    assert table.events("dice")[0].phase == "end" and table.offers("move", goldberry) == comes
    assert not comes or goldberry.at[0] < 1


def test_a_hobbits_last_wound_paralyses_him(table, no_fog):
    merry = table.put("merry", OPEN_DOWN)
    table.put("wight-1", touching=merry)

    table.fight([1, 6, 6, 1], fate="no")

    assert merry.on_table and merry.has(Paralysed) and merry.is_prone
    told = " ".join(event.text for event in table.game.events)
    assert "Merry is struck cold, and lies Paralysed." in told and "unconscious" not in told


@pytest.mark.parametrize(("wounds", "spared"), [(2, False), (1, True)])
def test_a_paralysed_hobbit_can_lose_any_wound_but_his_last(table, wounds, spared):
    table.afflict(table.put("sam", OPEN_DOWN, wounds=wounds), Paralysed)
    table.put("frodo", (20, 30))
    table.play(until="move")

    assert ignores_wounds(table.battle["sam"]) == spared


def test_only_those_who_are_awake_are_said_to_be_able_to_call(table):
    table.put("frodo", OPEN_DOWN)
    knocked_out(table, "sam", (20, 30))
    has_seen_a_wight(table, "frodo", "sam")
    table.play(until="move")

    statuses = [rule.status(table.battle) for rule in table.battle.scenario.rules]
    assert "Frodo may call for Tom" in statuses and "Paralysed: Sam" in statuses


def test_a_wight_drags_a_paralysed_hobbit_at_full_speed(table, no_fog):
    merry = knocked_out(table, "merry", OPEN_DOWN)
    wight = table.put("wight-1", touching=merry, side=NORTH, gap=0.02)

    table.do("lift:wight-1:merry").move(wight, (wight.at[0] - 6, wight.at[1]))

    assert merry.at == wight.at == approx((14, 25), abs=0.01)


def test_a_hobbit_under_the_paralyse_power_can_be_dragged_off_in_the_same_move(table, no_fog):
    wight, merry = table.put("wight-1", (20, 28)), table.put("merry", OPEN_DOWN)

    table.cast(wight, "paralyse", merry, dice=[6, 1]).do("lift:wight-1:merry")

    assert wight.carried.id == "merry" and not wight.is_engaged


def test_a_hobbit_who_is_awake_cannot_be_dragged(table, no_fog):
    table.put("merry", OPEN_DOWN)

    table.route(table.put("wight-1", (20, 27)))

    assert not table.offers("lift:wight-1:merry")


def test_a_wight_drags_one_hobbit_and_cannot_charge_meanwhile(table, no_fog):
    wight, _ = dragged(table, "merry", OPEN_DOWN)
    table.put("sam", (23, 24))
    knocked_out(table, "pippin", (18, 24))

    assert not table.route(wight).charges and not table.offers("lift:wight-1:pippin")


def test_a_wight_that_is_charged_drops_its_hobbit(table, no_fog):
    wight, merry = dragged(table, "merry", OPEN_DOWN)

    table.charge(table.put("sam", (23, 24)), wight, dice=[6, 6])

    assert merry.on_table and merry.has(Paralysed) and merry.is_prone and not wight.carried


def test_good_places_a_hobbit_who_wakes_while_dragged_within_an_inch(table, no_fog):
    wight, merry = dragged(table, "merry", OPEN_DOWN)

    table.play([6], until="set-down")
    assert table.decision.seat == "good" and 'within 1"' in refusal(table, merry=(22.1, 24))
    table.play(set_down=Answer("place", {"merry": (21.9, 24)}))

    assert dist(merry.at, wight.at) == approx(1.9) and not (merry.is_helpless or merry.is_prone)


@pytest.mark.parametrize(("die", "where"), [(3, Where.CARRIED), (4, Where.CASUALTY)])
def test_a_wight_at_a_barrow_sacrifices_on_a_four_once_and_may_then_move(table, no_fog, die, where):
    wight, merry = dragged(table, "merry", AT_A_BARROW)

    table.do("sacrifice:wight-1:merry", dice=[die])

    assert merry.state.where is where and not table.offers("sacrifice:wight-1:merry")
    assert table.route(wight).terms.left == 6 and not table.game.result


def test_a_paralysed_hobbit_who_lies_touching_the_wight_can_be_sacrificed(table, no_fog):
    merry = knocked_out(table, "merry", touching=table.put("wight-1", AT_A_BARROW), gap=0.02)

    table.do("sacrifice:wight-1:merry", dice=[4])

    assert not merry.is_present


def test_the_wight_must_begin_its_move_at_the_barrow(table, no_fog):
    wight, _ = dragged(table, "merry", (17, 12))

    table.move(wight, AT_A_BARROW)

    assert "sacrifice:wight-1:merry" not in offered(table)


def test_evil_wins_when_frodo_is_sacrificed(table, no_fog):
    dragged(table, "frodo", AT_A_BARROW)

    table.do("sacrifice:wight-1:frodo", dice=[4])

    assert table.game.result == Result("evil", "Frodo is sacrificed")


def test_evil_wins_when_any_two_hobbits_are_sacrificed(table, no_fog):
    table.lose("sam")
    dragged(table, "merry", AT_A_BARROW)

    table.do("sacrifice:wight-1:merry", dice=[4])

    assert table.game.result == Result("evil", "Two Hobbits are sacrificed")


@pytest.mark.parametrize(
    ("gone", "last", "winner"),
    [
        (["sam"], "frodo", None),
        (["sam", "merry"], "pippin", None),
        (["sam", "merry"], "frodo", "good"),
        (["frodo", "merry"], "pippin", "good"),
    ],
)
def test_good_wins_when_frodo_and_two_more_are_off_the_east_edge(table, gone, last, winner):
    escaped(table, *gone)
    walker = table.put(last, (46, 24))

    table.do("begin", walker, dice=[2]).move(walker, (47.5, 24))

    assert not walker.on_table
    assert table.game.result == (
        winner and Result(winner, "Frodo and his friends are off the Downs")
    )
