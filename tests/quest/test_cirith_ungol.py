"""Cirith Ungol: its levels, its special rules and its endings, on the real board."""

from dataclasses import replace
from itertools import combinations
from math import dist
from random import Random

import pytest
from pytest import approx

from game import catalogue
from game.battle import ground
from game.battle.courage import dreads
from game.battle.heroic.action import followers
from game.battle.own_move import move_of
from game.battle.ratings import Stat, Store
from game.battle.rules.holding import Spoils
from game.battle.state import Where
from game.core.decisions import Answer
from game.core.dice import Dice
from game.core.game import Result
from tests.battle.table import NORTH
from tests.quest.staging import (
    GOOD_FIRST,
    at_deaths_door,
    muster,
    offered,
    refusal,
    refused,
    set_up,
)
from tests.test_random_play import answer_twice_over, check_reload

BOARD = "cirith-ungol"
EVIL_FIRST = [1, 6]
YARD = (8.5, 11)
COAT = (12.5, 12.5)
WEST_DOOR, WEST_TRAPDOOR, TOWER_DOOR = (14.35, 20.5), (16, 22), (17.75, 17.75)
SOUTH_DOOR, SOUTH_TRAPDOOR = (20.5, 14.35), (22, 16)


@pytest.fixture(autouse=True)
def in_the_fortress(table):
    table.open(BOARD)


def coat(table):
    (thing,) = table.battle.state.things.values()
    return thing


def give_coat(table, model_id, at=None, **where):
    def give(battle):
        (spoils,) = (rule for rule in battle.scenario.rules if isinstance(rule, Spoils))
        battle.note(f"laid-out:{spoils.called}", True)
        spoils.create(battle, COAT, battle[model_id])

    table.prepare(give)
    return table.put(model_id, at, **where)


def with_the_orcs(table, at):
    table.priority = "evil"
    return table.put("sam", at, force="evil")


# Setting up


def test_who_takes_part():
    assert muster(BOARD, "good") == {
        "samwise-gamgee + elven-cloak + sting": 1,
        "shagrat": 1,
        "mordor-uruk-hai": 15,
    }
    assert muster(BOARD, "evil") == {
        "gorbag": 1,
        **{f"orc-warrior + {gear}": 8 for gear in ("shield", "spear")},
        **{f"orc-warrior + {gear}": 4 for gear in ("orc-bow", "two-handed-weapon")},
    }


def test_the_players_place_by_turns_two_inches_apart_and_an_inch_from_the_coat():
    match, seats = catalogue.new_match(BOARD, seed=1), []
    for spot in ((8, 12), (8, 16)):
        ((model, _),) = match.decision["place"].suggested.items()
        seats.append(match.decision.seat)
        assert refusal(match.game, **{model: (13.5, 13.5)})  # by the Coat
        assert refusal(match.game, **{model: (1.5, 12)})  # outside the walls
        match.answer(Answer("place", {model: spot}))
    ((model, _),) = match.decision["place"].suggested.items()

    assert [*seats, match.decision.seat] == ["evil", "good", "evil"]
    assert refusal(match.game, **{model: (8, 18.9)})
    assert not refusal(match.game, **{model: (8, 19.1)})
    assert match.game.view()["sam"].at == approx((0.5, 0.5), abs=0.02)


@pytest.mark.long
def test_everyone_finds_room():
    field = set_up(BOARD)

    assert len(field.models) == 42
    pairs = combinations(field.models, 2)
    assert all(a.gap(b) > 0.99 for a, b in pairs if a.body.elevation == b.body.elevation)


# The Coat


def test_the_coat_is_picked_up_on_the_wall_and_gives_no_defence(table):
    uruk = table.put("uruk-1", (13.5, 16))

    table.do("lift:uruk-1:object-1")

    assert coat(table).bearer == uruk.id and uruk.value(Stat.DEFENCE) == 4
    assert uruk.state.move.allowance == 6


def test_the_coat_cannot_be_reached_from_the_foot_of_the_wall(table):
    uruk = table.put("uruk-1", (11.5, 12.5))

    table.do("lift:uruk-1:object-1", dice=[1])  # the Climb

    assert uruk.is_prone and table.game.state.things["object-1"].bearer is None


def test_the_coat_is_not_handed_down_from_the_wall_nor_dropped_off_it(table):
    bearer = give_coat(table, "uruk-1", (16, 12.5))
    table.put("uruk-2", (16, 11.5))
    table.put("uruk-3", touching=bearer)
    table.route(bearer)

    assert table.offers("hand:uruk-1:uruk-3") and not table.offers("hand:uruk-1:uruk-2")
    table.do("drop:uruk-1:chain-mail")
    assert table.battle.terrain.elevation_at(coat(table).at) == 3


def test_sam_never_picks_up_the_coat(table):
    table.put("sam", (13.4, 12.7))

    assert "lift:sam:object-1" not in offered(table.play())


def test_whoever_slays_the_bearer_takes_the_coat(table):
    table.put("uruk-1", touching=give_coat(table, "archer-1", YARD))

    table.play([6, 1, 6])

    assert coat(table).bearer == "uruk-1"


def test_if_sam_slays_the_bearer_the_coat_falls(table):
    table.put("sam", touching=give_coat(table, "archer-1", YARD))

    table.play([6, 1, 1, 6])

    assert coat(table).bearer is None


# Sam


def test_sam_has_two_attacks_terror_and_a_free_point_of_might(table):
    sam, orc = at_deaths_door(table, "sam", YARD), table.put("archer-1", (8.5, 16))

    assert sam.value(Stat.ATTACKS) == 2 and sam.points(Store.MIGHT) == 1
    assert dreads(table.battle[orc.id], table.battle[sam.id])


@pytest.mark.parametrize(("dice", "seat"), [(GOOD_FIRST, "good"), (EVIL_FIRST, "evil")])
def test_sam_goes_with_priority(table, dice, seat):
    sam, gorbag = table.put("sam", (0.5, 0.5)), table.put("gorbag", (8, 22))
    table.turns = 2

    table.play(dice)

    assert sam.seat == seat and sam.is_enemy_of(table.battle[gorbag.id]) == (seat == "good")


def test_sam_passes_through_a_friend_but_cannot_stop_within_an_inch(table):
    sam = table.put("sam", (8.5, 11))
    table.put("uruk-1", (8.7, 12.5))
    table.put("uruk-2", (11, 15.5))

    assert "Control Zone" in refused(table, sam, (9.9, 14.7))
    assert table.move(sam, (8.9, 14.97)).battle["sam"].at == (8.9, 14.97)


def test_sam_cannot_pass_through_an_enemy(table):
    sam = table.put("sam", (8.5, 11))
    table.put("archer-1", (8.7, 13))

    assert "in the way" in refused(table, sam, (8.9, 14.97))


def test_nobody_shares_in_the_heroic_actions_of_sam(table):
    table.put("uruk-1", touching=table.put("sam", YARD), gap=1.5)

    assert not followers(table.battle["sam"])


@pytest.mark.parametrize("end", [(8.5, 11), (8.5, 13), (8.5, 7.1)])
def test_sam_may_not_stand_dawdle_or_turn_back(table, end):
    assert refused(table, table.put("sam", YARD), end)


def test_sam_may_not_lie_down(table):
    table.put("sam", YARD)

    assert "lie:sam" not in offered(table.play())


def test_sam_is_moved_for_a_player_who_only_ends_the_moves(table):
    sam = table.put("sam", YARD)

    table.play()

    assert dist(sam.at, YARD) == approx(4, abs=0.1) and sam.at[1] > 14


def test_sam_may_charge_forwards_but_not_backwards(table):
    sam = table.put("sam", (8.5, 14))
    table.put("archer-1", (8.5, 17))
    table.put("archer-2", (8.5, 11))

    assert list(table.route(sam).charges) == ["archer-1"]


def test_a_prone_sam_must_stand_and_go_on_whichever_side_has_him(table):
    sam = with_the_orcs(table, YARD)
    table.prepare(lambda battle: battle.change(battle["sam"], prone=True))

    table.play()

    assert not sam.is_prone and dist(sam.at, YARD) == approx(2, abs=0.1)


def test_a_prone_sam_cannot_crawl_to_waste_the_turn(table):
    sam = table.put("sam", YARD, prone=True)

    table.play(until="move")

    assert not table.offers("move", sam) and not table.offers("finish")


def test_no_heroic_move_turns_sam_from_his_way(table):
    sam, shagrat = table.put("sam", (8.5, 15)), table.put("shagrat", (8.5, 9))

    table.do("heroic-move", shagrat).play()

    assert dist(sam.at, (8.5, 15)) == approx(4, abs=0.1)


def test_the_move_that_a_heroic_combat_wins_him_must_be_made_too(table):
    sam = table.put("sam", YARD)
    table.put("archer-1", touching=sam)

    table.do("heroic-combat", sam).play([6, 1, 1, 6])

    assert dist(sam.at, YARD) == approx(4, abs=0.1) and sam.state.might == 2


def test_sam_must_charge_an_enemy_who_blocks_the_stairs(table):
    sam, orc = table.put("sam", (11, 19)), table.put("archer-1", (11, 21))

    table.play(until="move")

    assert not table.offers("finish")
    table.play(until="fight-order")
    assert [foe.id for foe in sam.foes] == [orc.id]


def test_sam_need_not_charge_an_enemy_whom_he_can_walk_round(table):
    table.put("sam", (7, 11))
    table.put("archer-1", (7, 13.2))

    assert table.play(until="move").offers("finish")


def boxed_in(table, sam, uruk, orc):
    """He cannot Charge either of them without stopping in the Control Zone of the other."""
    table.put("uruk-1", uruk)
    table.put("archer-1", orc)
    table.turns = 3
    return table.put("sam", sam)


def slips(table):
    return [event for event in table.game.events if "slips through" in event.text]


def test_sam_slips_past_rivals_who_share_the_stairs_once_each_side_has_had_him(table):
    sam = boxed_in(table, (11, 19.9), (10.5, 22), (11.52, 22.05))
    table.put("uruk-2", (12.6, 23.3))
    table.put("archer-2", (13.7, 22.6))

    table.play([*GOOD_FIRST, *EVIL_FIRST])

    assert len(slips(table)) == 1 and sam.body.elevation == 3 and not table.events("duel")


def test_sam_slips_through_a_door_that_both_sides_stand_at(table):
    sam = boxed_in(table, (16, 16), (17.4, 18.1), (18.1, 17.4))

    table.play([*GOOD_FIRST, *EVIL_FIRST])

    assert slips(table) and sam.state.where is Where.ESCAPED


def test_sam_does_not_slip_through_while_only_one_side_has_had_him(table):
    sam = boxed_in(table, (16, 16), (17.4, 18.1), (18.1, 17.4))

    table.play([*GOOD_FIRST, *GOOD_FIRST])

    assert not slips(table) and sam.on_table


def test_sam_goes_up_by_a_door_that_he_begins_at(table):
    sam = table.put("sam", WEST_DOOR)

    table.play()

    assert sam.body.elevation == 6 and dist(sam.at, WEST_TRAPDOOR) < 1


@pytest.mark.parametrize("start", [(18.477, 16.771), (16.6, 18.9), (16, 16)])
def test_sam_takes_the_last_steps_to_the_tower_door(table, start):
    sam = table.put("sam", start)
    table.turns = 2

    table.play(GOOD_FIRST)

    assert sam.state.where is Where.ESCAPED


def test_unhindered_he_climbs_from_the_gate_to_the_top(table):
    table.put("sam", (0.5, 0.5))
    table.turns = 16
    table.play(until="move")
    table.game.state.dice = Dice(script=(*GOOD_FIRST, *EVIL_FIRST) * 8)

    while decision := table.decision:
        table.game.answer(decision.passive or decision.suggestion)

    assert table.game.result.reason == "Nobody has the Coat"


@pytest.mark.long
@pytest.mark.parametrize("seed", range(1, 9))
def test_the_game_ends_even_if_both_players_only_end_their_moves(seed):
    match, rng = catalogue.new_match(BOARD, seed), Random(seed)
    while (decision := match.decision) and match.game.state.turn < 50:
        place = decision["place"] if decision.kind == "deploy" else None
        plain = decision.passive or decision.suggestion
        match.answer(place.answer(place.sample(rng)) if place else plain)

    assert match.result


# Doors and levels


@pytest.mark.parametrize(
    ("start", "beyond", "level"),
    [
        (WEST_DOOR, WEST_TRAPDOOR, 6),
        (SOUTH_DOOR, SOUTH_TRAPDOOR, 6),
        (WEST_TRAPDOOR, WEST_DOOR, 3),
        (SOUTH_TRAPDOOR, SOUTH_DOOR, 3),
    ],
)
def test_a_door_takes_the_whole_move_and_leads_to_the_nearest(table, start, beyond, level):
    uruk = table.put("uruk-1", start)

    table.do("passage", uruk)

    assert uruk.body.elevation == level and dist(uruk.at, beyond) < 0.3
    assert not table.offers("move", uruk)


def test_a_door_is_only_for_one_who_begins_there(table):
    uruk = table.put("uruk-1", (13.5, 20.5))

    table.move(uruk, WEST_DOOR)

    assert "passage:uruk-1" not in offered(table)


def test_a_blocked_trapdoor_puts_the_traveller_beside_it(table):
    uruk, orc = table.put("uruk-1", WEST_DOOR), table.put("archer-1", WEST_TRAPDOOR)

    table.do("passage", uruk)

    assert uruk.body.elevation == 6 and 0 < uruk.gap(table.battle[orc.id]) < 0.3


def test_the_stairs_lead_to_the_wall_with_no_test(table):
    uruk = table.put("uruk-1", (11, 19.6))

    table.move(uruk, (11, 23.2), (13, 23.2))

    assert uruk.body.elevation == 3


@pytest.mark.parametrize(("start", "end"), [((14.4, 17), (15.6, 17)), ((6.6, 15), (2.4, 15))])
def test_neither_the_tower_base_nor_the_outer_wall_can_be_climbed(table, start, end):
    uruk = table.put("uruk-1", start)
    table.prepare(lambda b: b.set_move(b[uruk.id], replace(move_of(b[uruk.id]), allowance=20)))

    assert refused(table, uruk, end)


@pytest.mark.parametrize(("low", "high"), [((10.5, 16), (12.5, 16)), ((13, 17), (15.5, 17))])
def test_nobody_has_the_move_to_charge_up_a_wall_after_walking_to_it(table, low, high):
    uruk, _ = table.put("uruk-1", low), table.put("archer-1", high)

    assert not table.route(uruk).charges


def test_the_tower_base_hides_one_wall_from_the_other_but_not_from_above(table):
    table.put("uruk-1", (13.5, 22))
    table.put("archer-1", (22, 13.5))
    table.put("archer-2", (15.6, 21))
    field = table.battle

    assert ground.why_unseen(field["archer-1"], field["uruk-1"])
    assert not ground.why_unseen(field["archer-2"], field["uruk-1"])


def test_a_loser_with_only_the_drop_behind_falls_three_inches_for_two_hits(table):
    orc = table.put("archer-1", (18, 12.5))
    table.put("uruk-1", touching=orc, side=NORTH)
    for number, x in ((2, 16.95), (3, 19.05)):
        table.put(f"archer-{number}", (x, 12.5), prone=True)

    table.play([6, 1, 1, 1, 1])

    assert orc.is_prone and orc.body.elevation == 0
    assert [hit["strength"] for hit in table.events("hit")] == [3, 3]


# The end


@pytest.mark.parametrize(
    ("bearer", "result"),
    [
        ("uruk-1", Result("good", "The Uruk-hai have the Coat")),
        ("archer-1", Result("evil", "The Orcs have the Coat")),
        (None, Result(None, "Nobody has the Coat")),
    ],
)
def test_the_game_ends_a_turn_after_sam_enters_the_tower(table, bearer, result):
    table.put("sam", TOWER_DOOR)
    if bearer:
        give_coat(table, bearer, YARD)
    table.turns = 3

    table.play(GOOD_FIRST)

    assert table.game.result == result and table.game.state.turn == 2


def test_the_game_ends_at_once_if_sam_is_slain(table):
    table.put("archer-1", touching=at_deaths_door(table, "sam", YARD))
    give_coat(table, "uruk-1", (8, 20))

    table.play([1, 1, 6, 6])

    assert table.game.result == Result("good", "The Uruk-hai have the Coat")


def test_deployment_by_turns_survives_undo_and_a_reload():
    match = catalogue.new_match(BOARD, seed=1)

    answer_twice_over(match, Answer("sort:archer-1"))
    check_reload(match)

    assert list(match.decision["place"].suggested) == ["archer-1"]
