"""Short Cuts Make Long Delays: its special rules and three endings, on the real board."""

from dataclasses import replace

import pytest
from pytest import approx
from shapely import Polygon

from game import catalogue
from game.battle import ground
from game.battle.ratings import Stat
from game.battle.rules.sentries import alarm_is_raised, raise_alarm
from game.battle.verdicts import Bound
from game.core.game import Result
from tests.battle.table import WEST
from tests.quest.staging import GOOD_FIRST, NO_FATE, deployed, hurt, offered, refusal, refused

BOARD = "short-cuts-make-long-delays"
HOBBITS = ["frodo", "sam", "pippin"]
GLADE = (22, 25.5)


@pytest.fixture(autouse=True)
def in_the_woody_end(table):
    table.open(BOARD)


@pytest.fixture
def alarm(table):
    table.prepare(raise_alarm)


def test_the_hobbits_deploy_against_either_side_of_the_hedge():
    match = catalogue.new_match(BOARD, seed=1)

    assert list(match.decision["place"].suggested) == HOBBITS
    assert "touching" in refusal(match, frodo=(13.5, 30))
    assert not refusal(match, frodo=(12.843, 30), sam=(11.157, 30))
    assert match.game.view().terrain["hedge"].polygon.centroid.coords[0] == approx((12, 24))


def test_gildor_and_the_ringwraiths_start_at_the_middles_of_the_edges():
    field = deployed(catalogue.new_match(BOARD, seed=1))
    wraiths = field.of("evil")

    spots = [(47.5, 24), (24, 47.5), (24, 0.5), (0.5, 24)]
    assert [m.at for m in (field["gildor"], *wraiths)] == [approx(at, abs=0.01) for at in spots]
    assert {(m.state.might, m.state.will, m.state.fate) for m in wraiths} == {(0, 7, 0)}


@pytest.mark.parametrize(
    ("die", "seat", "inches"), [(2, "good", 3), (4, "evil", 3), (6, "evil", 6)]
)
def test_the_ringwraiths_are_sentries(table, die, seat, inches):
    wraith = table.put("ringwraith-1", GLADE)

    table.do("begin", wraith, dice=[die])

    assert (table.decision.seat, table.route(wraith).terms.left) == (seat, inches)


@pytest.mark.parametrize(("gap", "raised"), [(3, True), (3.1, False)])
def test_a_sentry_raises_the_alarm_at_three_inches(table, gap, raised):
    table.put("gildor", touching=table.put("ringwraith-1", GLADE), side=WEST, gap=gap)

    table.play([1])

    assert alarm_is_raised(table.battle) == raised


@pytest.mark.parametrize("model", [*HOBBITS, "gildor"])
@pytest.mark.parametrize(("x", "seen"), [(7, True), (6.9, False)])
def test_every_good_model_stalks_unseen_behind_the_hedge(table, model, x, seen):
    table.put("ringwraith-1", (x, 24))
    table.put(model, (13.95, 24))

    why = ground.why_unseen(table.battle["ringwraith-1"], table.battle[model])

    assert ("Stalks Unseen" not in why) == seen


def test_a_hobbit_in_the_open_is_seen_from_afar(table, alarm):
    table.put("ringwraith-1", (14, 24))
    table.put("sam", GLADE)

    assert table.reach("cast:ringwraith-1:transfix").among == ("sam",)


def test_the_ring_raises_the_alarm_and_draws_every_ringwraith_six_inches(table):
    frodo = table.put("frodo", GLADE)
    first, second = table.put("ringwraith-1", (13.5, 24)), table.put("ringwraith-2", (36, 24.5))

    table.do("begin", frodo, dice=[6, 6]).do("ring", frodo)
    assert alarm_is_raised(table.battle) and table.route(first).terms.left == 6
    assert "nearer to Frodo" in refused(table, first, (13.5, 22))
    table.move(first, (19, 24)).move(second, (33, 26))

    assert table.offers("move", frodo)


@pytest.mark.parametrize("optional", [False, True])
def test_a_board_that_calls_the_wearer_too_does_not_draw_him_to_himself(table, optional):
    table.board["rules"][2] = {"rule": "call-of-the-ring", "models": "frodo", "optional": optional}
    frodo = table.put("frodo", GLADE)

    table.do("begin", frodo, dice=[6, 6]).do("ring", frodo)

    assert table.decision.kind == "move" and alarm_is_raised(table.battle)


def test_orders_that_leave_nowhere_to_stand_refuse_the_move(table, alarm):
    route = table.route(table.put("frodo", GLADE))
    nowhere = Bound(Polygon(), "There is nowhere to go.")

    assert replace(route, terms=replace(route.terms, bound=nowhere)).refusal == nowhere.reason


@pytest.mark.parametrize(
    ("hobbit", "dice", "seat"),
    [
        ("frodo", [2, 2], "good"),
        ("frodo", [1, 2], "evil"),
        ("sam", [1, 2], "evil"),
        ("pippin", [3, 3], "good"),
        ("pippin", [2, 3], "evil"),
    ],
)
def test_evil_moves_a_hobbit_who_fails_his_courage_test(table, hobbit, dice, seat):
    walker = table.put(hobbit, GLADE)

    table.do("begin", walker, dice=dice)

    assert (table.decision.seat, table.route(walker).terms.left) == (seat, 4)


def test_a_hobbit_must_test_even_to_stay_where_he_is(table):
    pippin = table.put("pippin", GLADE)

    table.reach("begin", pippin)

    assert not table.offers("finish") and not table.offers("move", pippin)


def test_being_led_astray_is_the_hobbits_whole_move_and_no_charge(table):
    pippin = table.put("pippin", GLADE)
    table.put("ringwraith-1", (25, 26))

    table.do("begin", pippin, dice=[1, 1])
    assert not table.route(pippin).charges
    table.move(pippin, (21, 25))

    assert table.decision.seat == "good" and not table.offers("move", pippin)


def test_a_lost_frodo_is_not_led_off_the_board(table):
    frodo = table.put("frodo", (46, 24))

    table.do("begin", frodo, dice=[1, 1]).move(frodo, (47.5, 24))

    assert frodo.on_table and not table.game.result


def test_gildor_is_never_lost(table):
    assert table.route(table.put("gildor", GLADE)).terms.left == 8


def test_after_the_alarm_the_hobbits_move_with_no_test(table, alarm):
    assert table.route(table.put("pippin", GLADE)).terms.left == 4


def test_the_cry_waits_for_the_alarm(table):
    table.put("ringwraith-1", GLADE)

    table.play([1])

    assert "cry-of-the-nazgul" not in offered(table)


def test_the_cry_takes_three_courage_from_all_of_good_for_one_turn_once(table, alarm):
    table.turns = 2
    good = [table.put("gildor", (44, 24)), table.put("sam", (42, 24))]
    wraith = table.put("ringwraith-1", (3, 24))

    table.do("cry-of-the-nazgul")
    assert [model.value(Stat.COURAGE) for model in (*good, wraith)] == [3, 3, 6]
    table.reach("move", wraith)
    table.do("finish", dice=GOOD_FIRST).play(until="move")

    assert table.battle.state.turn == 2 and [m.value(Stat.COURAGE) for m in good] == [6, 6]
    assert "evil" not in [asked.seat for asked in table.asked if asked.kind == "declare"]


@pytest.mark.parametrize(
    ("model", "result"), [("sam", None), ("frodo", Result("good", "Frodo is out of the woods"))]
)
def test_good_wins_when_frodo_leaves_by_the_east_edge(table, alarm, model, result):
    walker = table.put(model, (45, 24))

    table.move(walker, (47.5, 24))

    assert not walker.on_table and table.game.result == result


def test_no_other_edge_lets_frodo_out(table, alarm):
    frodo = table.put("frodo", (3, 24))

    table.move(frodo, (0.5, 24))

    assert frodo.on_table


def test_good_wins_when_the_last_ringwraith_is_slain(table, alarm):
    table.lose("ringwraith-2", "ringwraith-3")
    table.put("ringwraith-1", touching=table.put("gildor", GLADE))

    table.fight([6, 1, 1, 6])

    assert table.game.result == Result("good", "All the Ringwraiths are gone")


def test_evil_wins_when_frodo_is_slain(table, alarm):
    table.put("ringwraith-1", touching=(frodo := table.put("frodo", GLADE)))
    hurt(table, frodo, 1)

    table.fight([1, 6, 6], **NO_FATE)

    assert table.game.result == Result("evil", "Frodo is slain")
