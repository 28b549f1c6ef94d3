"""Buckleberry Ferry's special rules and its two endings, on the real board.

The river runs from x = 36 to 42, and the ferry begins against the west bank, centred (37.5, 24).
"""

import pytest
from pytest import approx

from game import catalogue
from game.battle.ratings import Stat
from game.battle.rules.fire import Ablaze
from game.battle.rules.sentries import alarm_is_raised, raise_alarm
from game.core.decisions import Answer
from game.core.errors import Illegal
from game.core.game import Result
from tests.battle.table import WEST


@pytest.fixture(autouse=True)
def by_the_brandywine(table):
    table.open("buckleberry-ferry")


@pytest.fixture
def alarm(table):
    table.prepare(raise_alarm)


def sail(table, die, to):
    table.do("ferry", dice=[die]).do("place", value={"ferry": to})


def test_the_ringwraiths_deploy_on_the_centre_line_and_then_the_hobbits_in_the_west():
    match = catalogue.new_match("buckleberry-ferry", seed=1)

    for seat, model, too_far_east in [("evil", "ringwraith-1", 26.6), ("good", "frodo", 11.6)]:
        assert match.decision.seat == seat
        layout = match.decision["place"].suggested
        with pytest.raises(Illegal, match="wholly inside"):
            match.answer(Answer("place", {**layout, model: (too_far_east, 40.3)}))
        match.answer(match.decision.suggestion)

    assert len(match.game.view().models) == 7


@pytest.mark.parametrize(
    ("die", "seat", "inches"),
    [(2, "good", 3), (3, "good", 3), (4, "evil", 3), (5, "evil", 3), (6, "evil", 6)],
)
def test_the_sentry_chart(table, die, seat, inches):
    wraith = table.put("ringwraith-1", (24, 23.5))

    table.do("begin", wraith, dice=[die])

    assert (table.decision.seat, table.route(wraith).terms.left) == (seat, inches)


def test_a_sentry_that_rolls_one_stays_where_it_is(table):
    wraith = table.put("ringwraith-1", (24, 23.5))

    table.do("begin", wraith, dice=[1])

    assert not table.offers("move", wraith)


def test_a_sentry_neither_charges_nor_casts(table):
    wraith = table.put("ringwraith-1", (24, 23.5))
    table.put("frodo", (20, 23.5))

    table.do("begin", wraith, dice=[6])

    assert not table.route(wraith).charges and not table.offers(f"cast:{wraith.id}:transfix")


@pytest.mark.parametrize(("gap", "raised"), [(3, True), (3.1, False)])
def test_the_alarm_is_raised_in_the_end_phase_by_a_hobbit_within_three_inches(table, gap, raised):
    table.put("sam", touching=table.put("ringwraith-1", (24, 23.5)), side=WEST, gap=gap)

    table.play([1])

    assert [event.phase for event in table.events("noted", key="alarm")] == ["end"] * raised


def test_a_hobbit_out_of_sight_raises_no_alarm(table):
    table.put("ringwraith-1", (31.7, 29.7))
    table.put("sam", (34.5, 29.7))

    table.play([1])

    assert not alarm_is_raised(table.battle)


@pytest.mark.parametrize(("dice", "raised"), [([2], False), ([3, 1], True)])
def test_a_sentry_hit_by_a_stone_raises_the_alarm(table, dice, raised):
    wraith, sam = table.put("ringwraith-1", (24, 23.5)), table.put("sam", (17, 23.5))

    table.shoot(sam, "throw-stones", wraith, dice=[1, *dice])

    assert alarm_is_raised(table.battle) == raised


def test_a_charged_sentry_fights_and_raises_the_alarm(table):
    wraith, sam = table.put("ringwraith-1", (24, 23.5)), table.put("sam", (20, 23.5))

    table.charge(sam, wraith, dice=[6, 6]).fight([1, 6, 1])

    assert alarm_is_raised(table.battle)


def test_after_the_alarm_the_ringwraiths_act_normally(table, alarm):
    wraith, sam = table.put("ringwraith-1", (24, 23.5)), table.put("sam", (20, 23.5))

    table.charge(wraith, sam)

    assert sam.is_engaged


def test_the_ring_raises_the_alarm_and_draws_the_ringwraiths_at_once(table):
    frodo, wraith = table.put("frodo", (17, 23.5)), table.put("ringwraith-1", (28, 23.5))

    table.do("ring", frodo)
    assert alarm_is_raised(table.battle) and table.decision.seat == "evil"
    for wrong, why in [((29, 23.5), "nearer to Frodo"), ((21.9, 23.5), '6" left')]:
        with pytest.raises(Illegal, match=why):
            table.move(wraith, wrong)
    table.move(wraith, (22, 23.5))

    assert table.offers("move", frodo)
    assert table.route(wraith).terms.left == 6  # its own move is still to come


def test_the_ring_calls_again_each_time_that_it_is_put_on(table, alarm):
    table.turns = 3
    frodo = table.put("frodo", (8, 26))
    table.put("ringwraith-1", (34, 24))

    table.do("ring", frodo).play(until="move")
    table.do("begin", frodo, dice=[6, 1, 6]).do("ring", frodo, dice=[6, 6]).do("finish")
    table.do("ring", frodo, dice=[6, 1])

    assert table.decision.prompt == "Move Ringwraith 1 towards Frodo"


def test_the_cry_waits_for_the_alarm(table):
    table.put("ringwraith-1", (24, 23.5))

    table.play(until="move")

    assert not table.asked


def test_the_cry_takes_three_courage(table, alarm):
    table.put("ringwraith-1", (24, 23.5))
    frodo = table.put("frodo", (8, 26))

    table.do("cry-of-the-nazgul")

    assert frodo.value(Stat.COURAGE) == 3


@pytest.mark.parametrize("model", ["frodo", "ringwraith-1"])
def test_anyone_boards_the_ferry_from_the_bank_without_a_test(table, alarm, model):
    walker = table.put(model, (34, 24))

    table.move(walker, (37.5, 24))

    assert walker.state.on == "ferry" and not table.offers("ferry")


def test_the_ferry_carries_everyone_aboard_in_place_of_their_moves(table, alarm):
    frodo, wraith = table.put("frodo", (38.4, 24.8)), table.put("ringwraith-1", (36.6, 23.1))
    sam = table.put("sam", (34, 24))

    sail(table, 2, (39.5, 24))

    assert (frodo.at, wraith.at, sam.at) == ((40.4, 24.8), (38.6, 23.1), (34, 24))
    assert not table.offers("move", frodo) and not table.offers("ferry")
    table.do("finish")
    assert not table.offers("move", wraith)


def test_the_ferry_goes_no_further_than_its_roll_or_the_bank(table):
    table.put("frodo", (37.5, 24))

    table.do("ferry", dice=[4])

    for wrong, why in [((37.5, 28.1), 'only 4"'), ((41, 24), "in the ferry's way")]:
        with pytest.raises(Illegal, match=why):
            table.do("place", value={"ferry": wrong})
    assert table.decision.suggestion.value["ferry"] == approx((40.5, 24), abs=0.01)


def test_the_ferry_needs_a_hobbit_aboard_who_is_not_fighting(table, alarm):
    table.put("ringwraith-1", touching=table.put("frodo", (37, 24)))

    assert "Nobody aboard is free" in table.reach("ferry").refusal


def test_a_hobbit_frightened_aboard_does_not_hold_up_the_ferry(table, alarm):
    table.priority = "evil"
    sam, wraith = table.put("sam", (34, 24)), table.put("ringwraith-1", (31.5, 24))

    table.cast(wraith, "instill-fear", dice=[6, 1, 1, 1])

    assert sam.state.on == "ferry" and not table.reach("ferry").refusal


def test_magic_can_move_a_hobbit_who_has_ridden_the_ferry(table, alarm):
    sam, wraith = table.put("sam", (37, 24)), table.put("ringwraith-1", (33, 24))
    sail(table, 1, (38.5, 24))

    table.cast(wraith, "compel", sam, dice=[6, 1]).move(sam, (39, 24))

    assert sam.at == (39, 24)


def test_ringwraiths_never_steer(table, alarm):
    wraith = table.put("ringwraith-1", (37.5, 24))

    table.reach("move", wraith)

    assert "ferry" not in [offer.id for offer in table.decision.offers]


def test_a_heroic_move_boards_the_ferry_in_time_to_sail_but_cannot_sail_it(table):
    frodo = table.put("frodo", (34, 24))

    table.do("heroic-move", frodo).move(frodo, (37.5, 24))
    assert not table.offers("ferry")
    sail(table, 3, (40.5, 24))

    assert frodo.at == (40.5, 24)


def test_stepping_off_a_ferry_in_midstream_means_swimming(table):
    frodo = table.put("frodo", (38, 24))

    table.move(frodo, (40, 24), dice=[6, 6, 6])

    assert frodo.is_swimming


def test_a_ringwraith_will_not_enter_the_water(table, alarm):
    wraith = table.put("ringwraith-1", (34, 34))

    with pytest.raises(Illegal, match="Brandywine"):
        table.move(wraith, (37, 34))


def test_a_ringwraith_with_only_water_behind_it_is_trapped(table, alarm):
    wraith = table.put("ringwraith-1", (38.9, 25.4))
    table.put("sam", touching=wraith, side=225)

    table.fight([6, 1, 1, 1])

    assert table.events("trapped", model=wraith.id)


@pytest.mark.parametrize(("dice", "lives"), [([1], False), ([2, 1], True)])
def test_a_hobbit_with_only_water_behind_him_goes_in(table, alarm, dice, lives):
    merry = table.put("merry", (38.9, 25.4))
    table.put("ringwraith-1", touching=merry, side=225)

    table.fight([1, 6, *dice])

    assert merry.is_swimming == lives and not table.events("trapped")


def test_a_hobbit_tests_courage_before_swimming(table):
    merry = table.put("merry", (38, 34))

    table.do("begin", merry, dice=[3, 3, 2])

    assert table.route(merry).terms.left == 2


@pytest.mark.parametrize(("start", "end"), [(38.5, 36.5), (39, 37), (39.5, 41.5)])
def test_a_frightened_swimmer_makes_for_the_nearest_bank(table, start, end):
    merry = table.put("merry", (start, 34))

    table.do("begin", merry, dice=[2, 3, 2])

    assert merry.at == (end, 34) and not table.offers("move", merry)


def test_water_puts_a_fire_out(table):
    merry = table.put("merry", (35, 34))
    table.afflict(merry, Ablaze)

    table.move(merry, (37, 34), dice=[6, 6, 2])

    assert not merry.has(Ablaze)


def test_good_wins_when_frodo_reaches_the_east_edge(table):
    frodo = table.put("frodo", (44, 24))

    table.move(frodo, (47.5, 24))

    assert table.game.result == Result("good", "Frodo escapes into Buckland")


def test_frodo_pushed_to_the_edge_must_leave_by_his_own_move(table, alarm):
    table.turns = 2
    frodo = table.put("frodo", (46.5, 24))
    table.put("ringwraith-1", touching=frodo, side=WEST)

    table.play([1, 6, 1, 6, 1], until="move")
    assert frodo.at == (47.5, 24) and frodo.on_table
    table.move(frodo)

    assert table.game.result.winner == "good"


def test_neither_sams_escape_nor_the_last_ringwraiths_fall_ends_the_game(table):
    table.lose("ringwraith-1", "ringwraith-2", "ringwraith-3")
    table.put("frodo", (8, 26))
    sam = table.put("sam", (44, 24))

    table.move(sam, (47.5, 24))

    assert not sam.on_table and table.game.result is None


def test_evil_wins_when_frodo_is_slain(table, alarm):
    table.put("ringwraith-1", touching=table.put("frodo", (32, 24), prone=True))

    table.fight([1, 6, 4, 4])

    assert table.game.result == Result("evil", "Frodo is slain")


def test_evil_wins_when_frodo_drowns(table):
    frodo = table.put("frodo", (38, 34))

    table.do("begin", frodo, dice=[6, 6, 1])

    assert table.game.result.winner == "evil"
