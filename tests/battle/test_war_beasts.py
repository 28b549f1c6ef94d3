"""The Trample, a War Beast's Fights, and the Stampede."""

from fractions import Fraction

import pytest
from pytest import approx

from game.battle.beasts.stampede import Stampeding
from game.battle.magic.paralysis import Paralysed, paralyse
from game.battle.rule import Deed, Roll, Rule
from game.battle.state import Where
from game.battle.threats import threats_to
from game.core.errors import Illegal
from tests.battle.herd import FLANK, MAN, NOSE, mumak, wounded
from tests.battle.soundness import faults, folded

EAST, NORTH = (40, 24), (8, 40)
RANGER = "ranger-of-gondor"
A_WOUND = [3, 6, 4]  # a Ranger's arrow hits, and gets through Defence 7


# The Trample


def test_it_goes_its_whole_move_however_short_the_path_and_carries_its_crew(table):
    beast, driver = mumak(table)
    table.move(beast, (8, 25))

    assert beast.at == (8, 32) and beast.state.facing == 90 and driver.at == (8, 34)
    assert [e["cause"] for e in table.events("moved", model=driver.id)] == ["carried"] * 2
    assert not table.offers("move", beast)


def test_it_cannot_turn_on_the_way(table):
    beast, _ = mumak(table)
    with pytest.raises(Illegal, match="only turn, and then go straight"):
        table.move(beast, (10, 24), (12, 26))


def test_it_goes_on_over_the_slain_and_heeds_no_control_zone_or_terror(table):
    beast, _ = mumak(table)
    first = table.place(RANGER, (13, 24), rules=["terror"])
    second, beside = table.place(RANGER, (16, 26)), table.place(RANGER, (15, 24 - FLANK - 0.6))
    table.move(beast, EAST, dice=[3, 1, 2, 3])

    assert beast.at == (16, 24) and not (first.on_table or second.on_table)
    assert beside.on_table and not beast.is_engaged


def test_a_survivor_stops_it_and_they_fight_though_that_is_no_charge(table):
    """Worked example 34."""
    beast, _ = mumak(table)
    man = table.place(RANGER, (14, 24), defence=5)
    table.move(beast, EAST, dice=[1, 2, 2])

    assert beast.at == approx((14 - MAN - NOSE, 24), abs=0.002)
    assert [foe.id for foe in beast.foes] == [man.id] and not beast.did("charged")


def test_rider_and_mount_are_both_trampled(table):
    beast, _ = mumak(table)
    rider = table.place("warrior-of-rohan", (14, 24), mount="horse")
    table.move(beast, EAST, dice=[3, 3])

    assert {e["target"] for e in table.events("hit")} == {rider.id, rider.steed.id}
    assert beast.at == (16, 24) and not rider.on_table


@pytest.mark.parametrize(("choice", "dice", "lives"), [("halt", [], True), ("on", [3], False)])
def test_it_may_halt_before_a_friend(table, choice, dice, lives):
    beast, _ = mumak(table)
    friend = table.place("haradrim-warrior", (14, 24))
    table.move(beast, EAST, dice=dice, halt=choice)

    assert friend.on_table is lives and (beast.at[0] < 10) is lives


def test_its_pivot_pushes_models_aside_unharmed(table):
    beast, _ = mumak(table)
    man = table.place(RANGER, (8.5, 24 - FLANK - MAN - 0.05))
    table.move(beast, NORTH)

    assert table.events("moved", model=man.id, cause="displaced") and not table.events("hit")
    assert beast.at == (8, 32) and not list(faults(table.game))


def test_terrain_pushes_a_pivoting_beast_aside(table):
    beast, _ = mumak(table)
    table.terrain("house", rect=[2, 18, 14, 24 - FLANK - 0.1])
    table.move(beast, NORTH)

    assert beast.at == approx((8, 32 + NOSE - FLANK - 0.1), abs=0.06)


@pytest.mark.parametrize(
    ("kind", "ends_at"),
    [("hedge", 16), ("deep-water", 16), ("rock", 14 - NOSE), ("chasm", 14 - NOSE)],
)
def test_what_it_walks_over_and_what_stops_it(table, kind, ends_at):
    beast, driver = mumak(table)
    table.terrain(kind, rect=[14, 10, 20, 40])
    table.move(beast, EAST)

    assert beast.at[0] == approx(ends_at, abs=0.005)
    assert not (beast.is_swimming or driver.is_swimming)


def test_difficult_terrain_halves_its_move(table):
    beast, _ = mumak(table)
    table.terrain("wood", rect=[8 + NOSE + 2, 10, 30, 40])
    table.move(beast, EAST)

    assert beast.at[0] == approx(8 + 2 + 3, abs=0.03)


def test_running_into_a_building_costs_it_three_hits(table):
    beast, _ = mumak(table)
    table.terrain("house", rect=[14, 10, 20, 40])
    table.move(beast, EAST, dice=[1, 1, 3, 6, 6])

    assert beast.state.wounds == 9


def test_two_beasts_that_meet_each_take_three_hits(table):
    beast, _ = mumak(table)
    other, _ = mumak(table, (18, 24), name="other")
    table.move(beast, EAST, dice=[3, 6, 6, 1, 1, 1, 1, 1], halt="on")

    assert (beast.state.wounds, other.state.wounds) == (10, 9)
    assert beast.at[0] == approx(18 - 2 * NOSE, abs=0.005)


def test_a_beast_that_is_charged_first_neither_moves_nor_stampedes(table):
    beast, _ = mumak(table)
    man = table.place(RANGER, (14, 24))
    table.afflict(beast, Stampeding)
    table.charge(man, beast, dice=[6, 6]).play(until="fight-order")

    assert beast.at == (8, 24) and beast.is_engaged


def test_the_preview_tells_whom_it_meets_and_the_odds(table):
    beast, _ = mumak(table)
    far, near = table.place(RANGER, (18, 24)), table.place(RANGER, (14, 24))
    table.place(RANGER, (14, 30))
    route = table.route(beast)
    run = route.run(EAST)

    assert [(m.model.id, m.slain) for m in run.met] == [
        (near.id, Fraction(26, 27)),
        (far.id, Fraction(26, 27)),
    ]
    assert run.swept.bounds == approx((8 - NOSE, 24 - FLANK, 16 + NOSE, 24 + FLANK), abs=0.01)
    assert route.prospect(EAST).headline == "Tramples 2 models; 93% to get through"


def test_a_trample_is_shown_as_a_threat(table):
    beast, _ = mumak(table)
    man = table.place(RANGER, (30, 24))
    model = table.battle[man.id]

    assert [t.by for t in threats_to(model, (18, 24)) if t] == [beast.id]
    assert not any(threats_to(model, (22, 24)))


@pytest.mark.parametrize(("action", "ends_at"), [("heroic-march", 19), ("heroic-move", 16)])
def test_the_commanders_heroic_action_carries_the_beast(table, action, ends_at):
    beast, driver = mumak(table)
    man = table.place(RANGER, (14, 24))
    table.priority = "good" if action == "heroic-move" else "evil"
    table.do(action, driver).play(until="move")
    assert table.decision.seat == "evil"
    table.move(beast, EAST, dice=[3])

    assert beast.at == (ends_at, 24) and not man.on_table


# Fights


def test_winning_after_a_trample_knocks_its_foe_down(table):
    beast, _ = mumak(table)
    man = table.place(RANGER, (14, 24), defence=5)
    table.move(beast, EAST, dice=[1, 1, 1]).fight([1, 6, 1, 1, *[1] * 6])

    assert man.is_prone and len(table.strikes()) == 6


def test_winning_without_a_trample_does_not(table):
    mumak(table)
    man = table.place(RANGER, (8 + NOSE + MAN, 24))
    table.fight([1, 6, 1, 1, 1, 1, 1])

    assert not man.is_prone and "brutal" not in {asked.kind for asked in table.asked}


def test_when_it_loses_its_foe_backs_away(table):
    beast, _ = mumak(table)
    man = table.place(RANGER, (8 + NOSE + MAN, 24))
    table.fight([6, 1, 1, 1, 1])

    assert beast.at == (8, 24) and man.gap(beast) == approx(1, abs=0.01)
    assert table.strikes() == [False]


@pytest.mark.parametrize(("length", "die", "yields"), [(180, [3], 1), (180, [4], 0), (170, [], 0)])
def test_between_two_beasts_the_smaller_gives_ground_or_else_a_die_decides(
    table, length, die, yields
):
    at = (8 + NOSE + length / 50.8, 24)
    good, _ = mumak(table, at, force="good", name="tame", base_length_mm=length)
    evil, _ = mumak(table)
    table.fight([1, 1, 1, 6, 1, 1, *die, 1, 1, 1])

    assert [e["model"] for e in table.events("moved", cause="back-away")] == [
        (good.id, evil.id)[yields]
    ]


def test_it_is_never_paralysed(table):
    beast, _ = mumak(table)
    table.prepare(lambda battle: list(paralyse(battle, battle[beast.id], "")))

    assert not (beast.has(Paralysed) or beast.is_prone)


def test_awesome_presence_lets_haradrim_nearby_roll_a_duel_die_again(table):
    mumak(table)
    near = table.place("haradrim-warrior", (8, 24 + FLANK + 3))
    far = table.place("haradrim-warrior", (8, 24 - FLANK - 4))
    orc = table.place("orc-warrior", (14, 24))
    table.place(RANGER, touching=near)

    assert not any(
        table.battle.any_rule(Rule.rerolls, table.battle[m.id], Roll.DUEL) for m in (far, orc)
    )
    assert table.fight([4, 1, 6, 1]) == "evil"


# The Stampede


@pytest.mark.parametrize(("dice", "stampedes"), [([3, 3], False), ([3, 2], True)])
def test_each_wound_tests_the_drivers_courage(table, dice, stampedes):
    beast, _ = mumak(table)
    table.shoot(table.place(RANGER, (20, 24)), "bow", beast, dice=A_WOUND + dice)

    assert bool(beast.has(Stampeding)) is stampedes


def test_a_pass_is_not_good_for_the_next_wound(table):
    beast, _ = mumak(table)
    first, second = table.place(RANGER, (20, 24)), table.place(RANGER, (20, 28))
    table.shoot(first, "bow", beast, dice=[*A_WOUND, 6, 6])
    table.shoot(second, "bow", beast, dice=[*A_WOUND, 1, 1])

    assert beast.has(Stampeding)


def test_the_driver_may_spend_will_and_might_on_the_test(table):
    beast, driver = mumak(table)
    man = table.place(RANGER, (20, 24))
    table.shoot(man, "bow", beast, dice=[*A_WOUND, 2, 2], courage="will:1")

    assert not beast.has(Stampeding) and (driver.state.will, driver.state.might) == (0, 1)


@pytest.mark.parametrize(("dice", "seat"), [([4, 4], "evil"), ([4, 3], "good")])
def test_with_no_crew_it_tests_its_own_courage_before_each_move(table, dice, seat):
    (beast,) = mumak(table, driver=False)
    table.do("begin", beast, dice=dice)

    assert table.decision.seat == seat and table.offers("move", beast)


def test_the_opponent_makes_its_next_move_and_its_crew_cannot_shoot(table):
    beast, _, archer = mumak(table, archers=1)
    friend = table.place("haradrim-warrior", (8, 30))
    table.place(RANGER, (20, 24))
    table.afflict(beast, Stampeding)
    table.do("begin", beast)
    assert table.decision.seat == "good"
    table.move(beast, NORTH, dice=[3])

    assert beast.at == (8, 32) and not friend.on_table and not beast.has(Stampeding)
    assert "stampeded" in archer.why_not(Deed.SHOOT) and not table.offers("move", beast)


def test_stampeding_off_any_edge_kills_it_and_all_aboard(table):
    beast, *crew = mumak(table, (40, 24), archers=2)
    table.rule("exit", models=beast.id, edge="east")
    table.afflict(beast, Stampeding)
    table.do("begin", beast).move(beast, (47, 24))

    assert {model.state.where for model in (beast, *crew)} == {Where.CASUALTY}
    assert folded(table.game) == table.game.state.told()


def test_its_own_player_only_stops_at_an_edge(table):
    beast, _ = mumak(table)
    table.move(beast, (0, 24))

    assert beast.on_table and beast.at[0] == approx(NOSE, abs=0.005)


def test_a_beast_that_dies_in_a_crash_goes_no_further(table):
    (beast, driver), (other, _) = mumak(table), mumak(table, (18, 24), name="other")
    wounded(table, beast.id, 1)
    table.move(beast, EAST, dice=[1, 1, 1, 3, *[1] * 5], halt="on")

    assert not beast.on_table and driver.is_prone and other.on_table
    assert not list(faults(table.game))
