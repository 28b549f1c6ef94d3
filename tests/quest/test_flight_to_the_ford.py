"""Flight to the Ford: its special rules and three endings, with Arwen and with Glorfindel.

The river runs from x = 36 to 42, and the ford crosses it from y = 21 to 27.
"""

import pytest
from pytest import approx

from game import catalogue
from game.battle.entering import Entered
from game.battle.magic.casting import free_resist_dice
from game.battle.ratings import Store
from game.battle.state import Where
from game.core.game import Result
from game.quest.flight_to_the_ford import READY, WOKEN
from game.table.terrain import Going
from tests.battle.table import Figure
from tests.quest.staging import (
    GOOD_FIRST,
    call_off,
    deployed,
    hurt,
    offered,
    open_variant,
    refusal,
    refused,
)

BOARD = "flight-to-the-ford"
WALKERS = ["sam", "merry", "pippin", "aragorn"]
HUNTERS = ["witch-king", *(f"hunter-{n}" for n in (1, 2, 3, 4))]
STRAGGLERS = [f"straggler-{n}" for n in (1, 2, 3, 4)]
ROAD, MIDSTREAM, FAR_BANK = (20, 24), (39, 24), (45, 24)
EITHER_RIDER = pytest.mark.parametrize(
    ("variant", "rider"), [(None, "arwen"), ("glorfindel", "frodo")]
)


@pytest.fixture(autouse=True)
def by_the_bruinen(table):
    table.open(BOARD)


@pytest.fixture
def nobody_else(table):
    call_off(table, *WALKERS, *STRAGGLERS)


@pytest.fixture
def flood_ready(table, nobody_else):
    table.prepare(lambda battle: (battle.note(WOKEN, True), battle.note(READY, True)))


def play_as(table, variant):
    open_variant(table, BOARD, variant)
    if variant:
        call_off(table, "glorfindel")


def all_but(table, survivor):
    table.lose(*(each for each in (*HUNTERS, *STRAGGLERS) if each != survivor))


@EITHER_RIDER
def test_asfaloth_and_then_five_ringwraiths_deploy_in_the_west_an_inch_apart(variant, rider):
    match = catalogue.new_match(BOARD, seed=1, variant=variant)

    assert refusal(match, **{rider: (5.3, 24)})
    match.answer(match.decision["place"].answer({rider: (5.2, 24)}))
    assert list(match.decision["place"].suggested) == HUNTERS
    assert refusal(match, **{"witch-king": (5.3, 35)})
    assert "Control Zone" in refusal(match, **{"hunter-4": (2.7, 24)})
    field = deployed(match)

    assert field[rider].mount.name == "Asfaloth" and field["frodo"].at == (5.2, 24)
    assert [model.id for model in field.models] == [rider, *HUNTERS]


@pytest.mark.parametrize("variant", [None, "glorfindel"])
def test_the_chase_has_weakened_both_sides(variant):
    field = catalogue.new_match(BOARD, seed=1, variant=variant).game.view()
    nine = [field[each] for each in (*HUNTERS, *STRAGGLERS)]

    assert [field[each].state.might for each in ("frodo", "sam", "aragorn")] == [0, 0, 0]
    assert field["frodo"].state.fate == 0 < field["sam"].state.fate
    assert [wraith.state.will for wraith in nine] == [5, *[3] * 8]
    assert all(w.mount and not (w.state.might or w.state.fate) for w in nine)


def test_frodo_rides_with_arwen_at_asfaloths_pace(table, nobody_else):
    arwen = table.put("arwen", (18, 24))

    table.move(arwen, (30, 24))

    assert arwen.passenger.id == "frodo" and table.battle["frodo"].at == (30, 24)


@pytest.mark.parametrize(("variant", "more"), [(None, []), ("glorfindel", ["glorfindel"])])
def test_the_walkers_come_on_from_the_west_once_good_has_moved_and_cannot_charge(
    table, variant, more
):
    open_variant(table, BOARD, variant)
    table.put("frodo" if variant else "arwen", ROAD)
    table.put("hunter-1", (4, 24))

    table.play(until="arrive")
    assert table.asked[-1].kind == "move"
    assert list(table.decision["place"].suggested) == [*more, *WALKERS]
    assert "west edge" in refusal(table, sam=(18, 0.5))
    table.play(until="move")

    route = table.route(Figure(table, "aragorn"))
    assert route.terms.left == approx(5, abs=0.3) and not route.charges


@pytest.mark.parametrize(("x", "dice"), [(42.4, 0), (42.5, 2)])
def test_good_models_wholly_east_of_the_river_have_fortify_spirit(table, nobody_else, x, dice):
    table.put("aragorn", (x, 24))
    table.put("hunter-1", (45, 28))

    assert [free_resist_dice(table.battle[m]) for m in ("aragorn", "hunter-1")] == [dice, 0]


def test_imladris_protects_a_passenger_who_has_no_will_left(table, nobody_else):
    table.put("arwen", FAR_BANK)
    wraith, frodo = table.put("hunter-1", (35, 24)), Figure(table, "frodo")
    table.prepare(lambda battle: battle.adjust(battle["frodo"], Store.WILL, -9))

    table.cast(wraith, "black-dart", frodo, dice=[5, 1, 1, 5])

    assert table.events("test", model="frodo")[0]["passed"]


@pytest.mark.parametrize("wraith", ["witch-king", "hunter-1", "straggler-1"])
@pytest.mark.parametrize("die", [1, 5])
def test_a_ringwraiths_horse_moves_d6_and_four_inches(table, nobody_else, wraith, die):
    rider = table.put(wraith, ROAD)

    table.do("set-off", rider, dice=[die])
    assert table.route(rider).terms.left == die + 4
    table.move(rider, (24 + die, 24)).play()

    assert rider.mount


def test_on_a_six_the_horse_collapses_after_its_move_and_throws_its_rider(table, nobody_else):
    rider = table.put("hunter-1", ROAD)

    table.do("set-off", rider, dice=[6]).move(rider, (25, 24))
    assert rider.mount and table.events("told")[-1].text.endswith('" before the mount collapses.')
    table.move(rider, (30, 24), dice=[1, 1])

    assert rider.at == (30, 24) and not rider.mount and rider.is_prone


def test_stopping_short_does_not_spare_the_horse(table, nobody_else):
    rider = table.put("hunter-1", ROAD)

    table.do("set-off", rider, dice=[6]).move(rider, (21, 24)).play([6])

    assert not rider.mount and table.events("mount-lost")[0].phase == "move"


def test_the_horse_collapses_before_the_next_rider_rolls(table, nobody_else):
    rider, other = table.put("hunter-1", ROAD), table.put("witch-king", (20, 28))

    table.do("set-off", rider, dice=[6]).move(rider, (21, 24)).do("set-off", other, dice=[6, 2])

    assert not rider.mount and table.route(other).terms.left == 6


def test_a_roll_to_move_tells_what_coming_on_has_cost(table, nobody_else):
    rider = table.put("hunter-1", ROAD)
    table.afflict(rider, Entered, used=1.8)

    table.do("set-off", rider, dice=[3])

    told = next(event for event in table.game.events if 'can go 5.2"' in event.text)
    assert told.details == ('Rolled 3, for D6+4", less 1.8" used to come on',)


def test_a_rider_who_rolled_a_six_cannot_dodge_the_fall_by_dismounting(table, nobody_else):
    rider = table.put("hunter-1", ROAD)

    table.do("set-off", rider, dice=[6]).move(rider, (29.5, 24))

    assert not table.offers("dismount", rider)


def test_a_rider_whose_horse_collapses_in_a_charge_fights_on_foot(table, nobody_else):
    rider, sam = table.put("hunter-1", ROAD), table.put("sam", (27, 24))

    table.do("set-off", rider, dice=[6]).charge(rider, sam, dice=[6])

    assert not rider.mount and sam.is_engaged


def test_a_ringwraith_on_foot_has_its_usual_move(table, nobody_else):
    table.prepare(lambda battle: battle.lose_mount(battle["hunter-1"], Where.CASUALTY))

    assert table.route(table.put("hunter-1", ROAD)).terms.left == 6


@pytest.mark.parametrize(("model", "cost"), [("arwen", 6), ("aragorn", 3)])
def test_the_ford_is_open_ground_but_cavalry_cross_at_half_speed(table, nobody_else, model, cost):
    walker = table.put(model, (37.5, 24))

    assert table.route(walker).judge([walker.at, (40.5, 24)]).leg.total == approx(cost)


def test_the_rest_of_the_river_is_deep_water(table, nobody_else):
    merry = table.put("merry", (35, 19))

    table.move(merry, (37, 19), dice=[1])

    assert table.events("removed", model="merry")[0]["cause"] == "drowned"


def test_arwen_has_no_wrath_of_bruinen_of_her_own(table, nobody_else):
    table.put("hunter-1", (23, 24))

    table.route(table.put("arwen", ROAD))

    assert "cast:arwen:wrath-of-bruinen" not in offered(table)


@EITHER_RIDER
@pytest.mark.parametrize(("die", "ready"), [(3, False), (4, True)])
def test_once_asfaloth_has_been_in_the_river_a_four_readies_the_flood(
    table, nobody_else, variant, rider, die, ready
):
    play_as(table, variant)
    table.turns = 2

    table.move(table.put(rider, (34, 24)), (35.5, 24), (34, 24))
    assert not table.offers("flood")
    table.do("finish", dice=[die, *GOOD_FIRST]).play(until="move")

    assert table.offers("flood") == ready


def test_nobody_but_asfaloth_wakes_the_river(table, nobody_else):
    table.turns = 2
    arwen, aragorn = table.put("arwen", (30, 22)), table.put("aragorn", (35, 25))

    table.move(arwen, (35.1, 22)).move(aragorn, MIDSTREAM).do("finish", dice=GOOD_FIRST)

    assert not table.battle.noted(WOKEN)


def test_a_ready_flood_keeps_and_is_for_goods_moves_alone(table, flood_ready):
    table.turns = 2
    table.put("arwen", FAR_BANK)

    table.reach("set-off", table.put("hunter-1", MIDSTREAM))
    assert not table.offers("flood")
    table.do("finish", dice=GOOD_FIRST).play(until="move")

    assert table.offers("flood")


def test_the_flood_takes_friend_and_foe_whose_base_is_in_the_river_once(table, flood_ready):
    table.put("arwen", FAR_BANK)
    spots = {"hunter-1": MIDSTREAM, "hunter-2": (35.3, 22), "hunter-3": (35.2, 26)}
    for model, at in {**spots, "aragorn": (42.4, 22)}.items():
        table.put(model, at)

    table.do("flood")

    assert {model.id for model in table.battle.models} == {"arwen", "hunter-3"}
    assert not table.offers("flood")


def test_the_flood_can_be_loosed_in_the_middle_of_a_move(table, flood_ready):
    arwen, wraith = table.put("arwen", (41, 24)), table.put("hunter-1", (37, 24))

    table.move(arwen, (43, 24)).do("flood").move(arwen, (46, 24))

    assert arwen.at == (46, 24) and not wraith.on_table


def test_after_the_flood_the_river_is_impassable_and_the_ford_difficult(table, flood_ready):
    aragorn, sam = table.put("aragorn", (35.5, 24)), table.put("sam", (35, 19))

    table.do("flood")

    assert not table.battle.terrain.with_going(Going.DEEP_WATER)
    assert "Bruinen" in refused(table, sam, (37, 19))
    assert table.route(aragorn).judge([aragorn.at, (38, 24)]).leg.total == approx(5, abs=0.5)


def test_no_straggler_is_rolled_for_on_the_first_turn(table):
    call_off(table, *WALKERS)
    table.put("arwen", ROAD)

    table.play()

    assert not table.events("dice")


def test_from_the_second_turn_each_straggler_comes_on_a_four_and_is_lost_on_a_one(table):
    table.turn = 2
    call_off(table, *WALKERS)
    table.reach("set-off", table.put("hunter-1", ROAD))

    table.do("finish", dice=[1, 2, 3, 4])

    wheres = [table.battle[each].state.where for each in STRAGGLERS]
    assert wheres == [Where.CASUALTY, Where.RESERVE, Where.RESERVE, Where.TABLE]


def test_a_straggler_enters_north_or_south_west_of_the_river_and_cannot_charge(table):
    table.turn = 2
    call_off(table, *WALKERS, *STRAGGLERS[1:])
    table.put("sam", (32, 44))
    wraith = Figure(table, "straggler-1")

    table.play([4], until="arrive")
    spots = [(35.2, 0.8), (35.2, 47.2), (35.3, 47.2), (43, 47.2), (0.8, 24)]
    assert [not refusal(table, **{wraith.id: at}) for at in spots] == [True, True, *[False] * 3]
    table.do("place", value={wraith.id: (32, 47.212)}).do("set-off", wraith, dice=[3])

    assert table.route(wraith).terms.left == approx(7 - 1.575, abs=0.01)
    assert not table.route(wraith).charges


@EITHER_RIDER
def test_good_wins_at_the_end_of_the_turn_in_which_the_ninth_falls(
    table, flood_ready, variant, rider
):
    play_as(table, variant)
    table.turns = 2
    all_but(table, "witch-king")
    table.put(rider, FAR_BANK)
    table.put("witch-king", MIDSTREAM)

    table.do("flood")
    assert not table.game.result
    table.play()

    assert table.game.result == Result("good", "The Nine are gone")


def test_a_straggler_lost_on_the_road_counts_among_the_nine(table):
    table.turn = table.turns = 2
    call_off(table, *WALKERS)
    all_but(table, "straggler-1")
    table.put("arwen", ROAD)

    table.play([1])

    assert table.game.result.winner == "good"


@EITHER_RIDER
def test_evil_wins_when_frodo_is_slain(table, nobody_else, variant, rider):
    play_as(table, variant)
    table.turns = 2
    table.put(rider, ROAD)
    wraith, frodo = table.put("hunter-1", (26, 24)), Figure(table, "frodo")
    hurt(table, frodo, 1)

    table.cast(wraith, "black-dart", frodo, dice=[6, 1, 6]).play()

    assert table.game.result == Result("evil", "Frodo is slain")


@EITHER_RIDER
def test_it_is_a_draw_if_the_flood_takes_frodo_with_the_last_of_the_nine(
    table, flood_ready, variant, rider
):
    play_as(table, variant)
    table.turns = 2
    all_but(table, "witch-king")
    table.put(rider, (41, 24))
    table.put("witch-king", (37, 24))

    table.do("flood").play()

    assert table.game.result == Result(None, "The Nine are gone, but so is Frodo")
