"""Riders and their mounts: moving, Charging, being struck and shot, and falling off."""

from fractions import Fraction

import pytest
from pytest import approx

from game.battle.fights.forecast import charge_odds
from game.battle.ratings import Stat
from game.battle.state import Where
from game.core.errors import Illegal
from tests.battle.table import NORTH, WEST, WIDER

MAN, ORC, WRAITH = "warrior-of-rohan", "orc-warrior", "ringwraith"
FRODO, ARAGORN, ARWEN = "frodo-baggins", "aragorn-strider", "arwen-undomiel"


def horseman(table, at=(6, 12), profile=MAN, mount="horse", **changes):
    return table.place(profile, at, mount=mount, **changes)


def beast(table, **changes):
    """A mount that can fight."""
    table.board["profiles"]["beast"] = {"like": "horse", "attacks": 1, **changes}
    return "beast"


def under_fire(table, profile=MAN, **changes):
    """The archer hits on 5+, and wounds Defence 4 on 5+."""
    rider = horseman(table, profile=profile, **changes)
    return rider, table.place(ORC, (18, 12), gear=["orc-bow"])


def in_a_fight(table, **changes):
    rider = horseman(table, (12, 12), **changes)
    return rider, table.place(ORC, touching=rider, gap=WIDER)


# Moving


def test_a_rider_has_the_mounts_move_and_base_and_the_better_of_each_fighting_figure(table):
    frodo = horseman(table, profile=FRODO, mount=beast(table, fight=2, attacks=2))

    stats = (Stat.MOVE, Stat.FIGHT, Stat.STRENGTH, Stat.ATTACKS, Stat.DEFENCE, Stat.COURAGE)
    assert [frodo.value(stat) for stat in stats] == [10, 3, 3, 2, 3, 6]
    assert frodo.base.radius == approx(20 / 25.4)
    assert frodo.is_a("Cavalry") and not frodo.is_a("Infantry")


def test_difficult_ground_costs_cavalry_four_times_over(table):
    table.terrain("rubble", rect=[7 + 20 / 25.4, 0, 24, 24])
    route = table.route(horseman(table))

    assert route.allows([(6, 12), (9.24, 12)]) and not route.allows([(6, 12), (9.27, 12)])


def test_shallow_water_is_open_ground_to_cavalry(table):
    table.terrain("shallow-water", rect=[7, 0, 24, 24])
    rider = horseman(table)

    table.move(rider, (16, 12))

    assert rider.at == (16, 12)


def test_a_rider_adds_one_to_a_swim_test(table):
    table.terrain("deep-water", rect=[0, 0, 24, 24])
    rider = horseman(table)

    table.do("begin", rider, dice=[1])

    assert rider.on_table and rider.state.move.left == 5


def test_a_heroic_march_adds_five_inches_for_cavalry(table):
    aragorn = horseman(table, profile=ARAGORN)

    assert table.do("heroic-march", aragorn).route(aragorn).terms.left == 15


def test_cavalry_cannot_lie_down(table):
    rider = horseman(table)

    assert table.route(rider) and not table.offers("lie", rider)


@pytest.mark.parametrize(("dice", "mounted"), [([1, 2], True), ([1, 1, 4], False)])
def test_a_failed_jump_knocks_the_rider_flying_on_a_further_one(table, dice, mounted):
    table.terrain("hedge", rect=[9, 0, 9.5, 24])
    rider = horseman(table)

    table.move(rider, (12, 12), dice=dice)

    assert rider.at[0] < 9 and bool(rider.mount) == mounted and rider.is_prone != mounted


def test_the_distance_ridden_counts_against_the_move_on_foot(table):
    rider = horseman(table)

    table.move(rider, (10, 12)).do("dismount", rider)

    assert rider.is_a("Infantry") and rider.base.radius == approx(12.5 / 25.4)
    assert table.route(rider).terms.left == 2 and not rider.steed.is_present


def test_one_who_has_ridden_beyond_his_own_move_dismounts_and_stops(table):
    rider = horseman(table)

    table.move(rider, (14, 12)).do("dismount", rider)

    assert rider.mount is None and not table.offers("move", rider)


def test_putting_on_the_ring_loses_the_mount_and_throws_the_rider(table):
    frodo = horseman(table, profile=FRODO)

    table.do("ring", frodo, dice=[6])

    assert frodo.mount is None and table.route(frodo).terms.left == 4


# The Charge


def test_a_charge_on_infantry_brings_an_extra_attack_and_knocks_the_loser_down(table):
    rider, orc = horseman(table), table.place(ORC, (12, 12))

    table.charge(rider, orc).play([2, 5, 4, 1, 1, 1, 1])

    assert orc.is_prone and orc.at[0] == approx(13) and len(table.strikes()) == 4


def test_a_rider_who_is_charged_has_no_bonus(table):
    rider, orc = horseman(table), table.place(ORC, (12, 12))

    table.charge(orc, rider).play([5, 4, 1])

    assert not orc.is_prone and len(table.strikes()) == 1


def test_there_is_no_bonus_against_cavalry(table):
    rider, orc = horseman(table), horseman(table, (12, 12), ORC)

    table.charge(rider, orc).play([5, 4, 1])

    assert orc.mount and len(table.strikes()) == 1


def test_a_counter_charge_by_cavalry_takes_the_bonus_away(table):
    rider, orc = horseman(table), table.place(ORC, (12, 12))
    other = horseman(table, (11, 18), ORC)

    table.charge(rider, orc)
    assert rider.value(Stat.ATTACKS) == 2

    table.charge(other, rider)
    assert rider.value(Stat.ATTACKS) == 1


@pytest.mark.parametrize(
    ("profile", "mount", "kind", "attacks"),
    [
        (MAN, "horse", "wood", 1),
        (MAN, "horse", "shallow-water", 2),
        (ARWEN, "horse", "wood", 1),
        (ARWEN, "asfaloth", "wood", 2),
    ],
)
def test_there_is_no_bonus_in_ground_that_is_difficult_for_the_rider(
    table, profile, mount, kind, attacks
):
    table.terrain(kind, rect=[10.5, 0, 14, 24])
    rider, orc = horseman(table, (9, 12), profile, mount), table.place(ORC, (12, 12))

    table.charge(rider, orc)

    assert rider.value(Stat.ATTACKS) == attacks


def test_there_is_no_bonus_across_a_barrier(table):
    table.terrain("hedge", rect=[10, 0, 10.3, 24])
    rider, orc = horseman(table), table.place(ORC, (10.8, 12))

    table.charge(rider, orc)

    assert rider.engagements[0].barrier and rider.value(Stat.ATTACKS) == 1


@pytest.mark.parametrize("sturdy", [{"strength": 6}, {"keywords": ["Monster", "Infantry"]}])
def test_the_very_strong_and_monsters_are_not_knocked_down(table, sturdy):
    rider, orc = horseman(table), table.place(ORC, (12, 12), **sturdy)

    table.charge(rider, orc).play([2, 5, 4, 1, 1])

    assert not orc.is_prone and len(table.strikes()) == 2


def test_the_odds_of_a_charge_count_the_extra_attack_and_the_knock_down(table):
    rider, orc = horseman(table, fight=4), table.place(ORC, (12, 12))
    route = table.route(rider)

    ours, theirs = charge_odds(route.model, route.charges[orc.id])

    assert ours.wins == Fraction(161, 216)  # the better of two dice is at least a third
    assert ours.wounds == ours.wins * Fraction(65, 81)  # any of four Strikes at 5+
    assert theirs.wounds == Fraction(55, 216) / 3


def test_the_odds_of_a_charge_into_difficult_ground_count_neither(table):
    table.terrain("rubble", rect=[10.5, 8, 14, 16])
    rider, orc = horseman(table, (9, 12), fight=4), table.place(ORC, (12, 12))
    route = table.route(rider)

    ours, _ = charge_odds(route.model, route.charges[orc.id])

    assert (ours.wins, ours.wounds) == (Fraction(7, 12), Fraction(7, 36))


# Striking and shooting at cavalry


def test_a_slain_mount_throws_its_rider_once_all_strikes_are_made(table):
    rider = horseman(table, (12, 12))
    table.place(ORC, touching=rider, gap=WIDER, attacks=2)

    table.play([1, 6, 1, 5, 4, 6], strike=rider.steed)

    assert [each["target"] for each in table.events("strike")] == [rider.steed.id, rider.id]
    assert rider.steed.state.where is Where.CASUALTY and rider.on_table and not rider.mount


def test_a_trapped_riders_mount_takes_double_strikes_too(table):
    rider = horseman(table, (0.79, 12))
    for side in (0, 80, -80):
        table.place(ORC, touching=rider, side=side, gap=WIDER, attacks=int(not side))

    table.play([1, 6, 1, 1], strike=rider.steed)

    assert [each["target"] for each in table.events("strike")] == [rider.steed.id] * 2


def test_a_horse_whose_rider_is_slain_bolts(table):
    rider, _ = in_a_fight(table)

    table.play([1, 6, 5], strike=rider)

    assert not rider.on_table and not rider.steed.is_present


@pytest.mark.parametrize(("courage", "stays"), [([3, 4], True), ([3, 3], False)])
def test_a_mount_that_can_fight_stays_if_it_passes_a_courage_test(table, courage, stays):
    rider, orc = in_a_fight(table, mount=beast(table))

    table.play([1, 6, 5, *courage], strike=rider)

    assert rider.steed.on_table == stays == bool(orc.enemies)


def test_a_horse_lord_spends_his_fate_for_his_horse(table):
    aragorn, orc = under_fire(table, ARAGORN)

    table.shoot(orc, "orc-bow", aragorn, dice=[5, 3, 5, 4], fate="yes")

    assert aragorn.mount and aragorn.state.fate == 2


def test_another_heros_fate_is_no_help_to_her_horse(table):
    arwen, orc = under_fire(table, ARWEN)

    table.shoot(orc, "orc-bow", arwen, dice=[5, 3, 5, 6])

    assert not arwen.mount and arwen.state.fate == 1


def test_a_shot_hits_the_rider_on_four_or_more(table):
    rider, orc = under_fire(table)

    table.shoot(orc, "orc-bow", rider, dice=[5, 4, 5])

    assert rider.state.where is Where.CASUALTY and rider.steed.state.wounds == 1


def test_a_rider_in_the_way_shares_the_shot_with_his_mount(table):
    far, orc = table.place(MAN, (4, 12)), table.place(ORC, (18, 12), gear=["orc-bow"])
    rider = horseman(table, (8, 12))

    table.shoot(orc, "orc-bow", far, dice=[5, 3, 2, 5, 6])

    assert far.on_table and rider.on_table and not rider.mount


def test_the_odds_of_a_shot_weigh_rider_and_mount_and_name_both(table):
    rider, orc = under_fire(table, defence=6)

    prospect = table.reach(f"shoot:{orc.id}:orc-bow").prospect(rider.id)

    assert prospect.chance == approx(1 / 3 * (1 / 2 * 1 / 3 + 1 / 2 * 1 / 6))
    assert [line.split(":")[0][-2:] for line in prospect.lines if "To Wound" in line] == [
        "6+",
        "5+",
    ]


# Thrown Rider


@pytest.mark.parametrize(
    ("dice", "prone", "strikes"),
    [([1, 4], True, 0), ([2], False, 0), ([5], False, 0), ([6], False, 1)],
)
def test_a_thrown_rider_stays_in_his_fight_but_strikes_only_after_a_six(
    table, dice, prone, strikes
):
    rider, orc = in_a_fight(table)
    wraith = table.place(WRAITH, (12, 18))

    table.cast(wraith, "black-dart", rider.steed, dice=[5, 3, *dice])
    assert rider.base.touches(orc.base) and rider.is_prone == prone

    assert table.fight([6, 1, *[1] * strikes]) == "good"
    assert len(table.strikes()) == strikes and rider.is_prone == prone


def test_being_knocked_flying_is_a_strength_3_hit(table):
    rider, orc = under_fire(table)

    table.shoot(orc, "orc-bow", rider, dice=[5, 3, 5, 1, 5])

    assert table.events("hit")[-1]["strength"] == 3 and not rider.on_table


def test_a_thrown_rider_does_nothing_more_that_turn_and_is_himself_the_next(table):
    table.priority, table.turns = "evil", 2
    frodo, wraith = horseman(table, profile=FRODO), table.place(WRAITH, (12, 12))
    table.place(MAN, (2, 2))

    table.cast(wraith, "black-dart", frodo.steed, dice=[5, 3, 4]).do("finish")
    assert not table.offers("move", frodo) and not table.offers("ring", frodo)

    table.do("move", frodo, [frodo.at, (6, 16)], dice=[6, 1])
    assert frodo.at == (6, 16)


def test_a_rider_thrown_between_two_foes_keeps_hold_of_one(table):
    rider, orc = in_a_fight(table)
    other = table.place(ORC, touching=rider, side=WEST, gap=WIDER)
    wraith = table.place(WRAITH, touching=rider, side=NORTH, gap=5)

    table.cast(wraith, "black-dart", rider.steed, dice=[5, 3, 6])

    assert orc.is_engaged and not other.is_engaged


def test_a_rider_cannot_dismount_in_a_fight(table):
    rider, _ = in_a_fight(table)
    table.route(table.place(MAN, (2, 2)))

    assert not table.offers("dismount", rider)


def test_the_morgul_blade_uses_only_the_riders_own_attacks_and_strength(table):
    mount = beast(table, attacks=2, strength=6)
    man = table.place(MAN, (12, 12))
    king = horseman(table, profile="witch-king", mount=mount, gear=["morgul-blade"])

    table.charge(king, man).play([1, 6, 1, 1, 1, 1], once_a_game="yes")

    assert [each["strength"] for each in table.events("strike")] == [4, 4]  # one Attack, doubled


def test_a_horse_cannot_pass_where_only_a_man_fits(table):
    table.terrain("rock", rect=[9, 0, 10, 11.4])
    table.terrain("rock", rect=[9, 12.6, 10, 24])

    with pytest.raises(Illegal):
        table.move(horseman(table), (12, 12))
