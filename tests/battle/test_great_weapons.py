"""Choosing a weapon, and the wargear and last deeds of Heroes."""

from fractions import Fraction
from itertools import product

import pytest

from game.battle.fights.fight import fights_on
from game.battle.fights.forecast import forecast
from game.battle.fights.great_weapons import StaffBroken
from game.battle.fights.weapons import has_elven_blade, weapons_of
from game.battle.magic.powers import Transfixed
from game.battle.ratings import Stat
from game.battle.rule import Roll, Rule
from tests.battle.table import NORTH, WEST

MAN, ORC, GANDALF, BOROMIR = (
    "warrior-of-rohan",
    "orc-warrior",
    "gandalf-the-grey",
    "boromir-of-gondor",
)


def against_an_orc(table, profile, orc=None, **changes):
    model = table.place(profile, **({"might": 0, "fate": 0} | changes))
    return model, table.place(ORC, touching=model, **(orc or {}))


def odds(table):
    return forecast(table.battle, fights_on(table.battle)[0])[0]


def test_a_sword_is_the_usual_choice_beside_a_two_handed_weapon(table):
    against_an_orc(table, MAN, fight=4, gear=["two-handed-weapon"])

    assert table.fight([6, 6, 1]) == "good"


def test_the_two_handed_weapon_can_be_chosen_and_is_remembered(table):
    man, _ = against_an_orc(table, MAN, fight=4, gear=["two-handed-weapon"])

    assert table.fight([6, 6, 1], declare=f"stance:{man.id}:weapon:two-handed-weapon") == "evil"
    assert man.state.weapon == "two-handed-weapon"


def test_a_two_handed_weapon_helps_both_dice_to_wound(table):
    weapon = "two-handed-weapon"
    against_an_orc(table, MAN, {"defence": 8}, gear=[weapon], weapon=weapon)

    table.fight([6, 1, 5, 3])

    assert table.strikes() == [True]


def test_glamdring_is_elven_and_strikes_harder(table):
    gandalf, _ = against_an_orc(table, GANDALF)

    table.fight([6, 1, 1])

    assert table.events("strike", strength=5) and gandalf.value(Stat.STRENGTH) == 4
    assert has_elven_blade(gandalf)


def test_gandalf_can_stun_with_his_staff(table):
    gandalf, orc = against_an_orc(table, GANDALF)
    choices = [f"stance:{gandalf.id}:weapon:staff-of-power", ("stance", gandalf)]

    table.fight([6, 1, 5], declare=choices)

    assert orc.value(Stat.FIGHT) == 1 and not has_elven_blade(gandalf)


def test_a_broken_staff_is_no_weapon(table):
    gandalf, _ = against_an_orc(table, GANDALF, weapon="staff-of-power")
    table.afflict(gandalf, StaffBroken)

    assert [weapon.name for weapon in weapons_of(gandalf)] == ["glamdring"]


def test_gimli_has_three_attacks_with_two_axes(table):
    against_an_orc(table, "gimli", {"wounds": 9})

    table.fight([1, 1, 6, 6, 3, 3, 4])

    assert table.strikes() == [False, False, True]


def test_his_great_axe_wounds_more_easily_and_costs_nothing_in_the_duel(table):
    gimli, _ = against_an_orc(table, "gimli", {"wounds": 9, "defence": 7})
    offer = table.reach(f"stance:{gimli.id}:weapon:master-forged-two-handed-axe")

    assert offer.advised
    assert table.fight([1, 6, 6, 4, 5], declare=offer.id) == "good"
    assert table.strikes() == [False, True]


def test_a_stance_can_be_changed_again_for_a_second_fight(table):
    gimli, _ = against_an_orc(table, "gimli", might=1)
    second = table.place(ORC, (12, 15))
    table.do("heroic-combat", gimli).play([6, 1, 1, 1, 6], until="move")
    axe = f"stance:{gimli.id}:weapon:master-forged-two-handed-axe"

    table.charge(gimli, second).fight([6, 1, 1, 3], stance=axe)

    assert not second.on_table


def test_sting_replaces_the_dagger_and_strikes_harder(table):
    frodo, _ = against_an_orc(table, "frodo-baggins", gear=["sting"])

    table.fight([6, 1, 1])

    assert table.events("strike", strength=frodo.profile.strength + 1)
    assert [weapon.name for weapon in weapons_of(frodo)] == ["sting"]


def test_an_elven_dagger_tips_the_roll_off(table):
    against_an_orc(table, MAN, wargear=["elven-made-dagger"])

    assert table.fight([4, 4, 3, 1]) == "good"


def test_the_mithril_coat_and_dwarf_armour(table):
    frodo = table.place("frodo-baggins", gear=["mithril-coat"])
    man = table.place(MAN, (3, 3), gear=["heavy-dwarf-armour"])

    assert (frodo.value(Stat.DEFENCE), man.value(Stat.DEFENCE)) == (6, 6)
    assert not frodo.modifiers(Roll.SWIM) and man.modifiers(Roll.SWIM)


@pytest.mark.parametrize(
    ("both_hands", "dice", "felled"),
    [(False, [3, 3], True), (False, [3, 4], False), (True, [3, 4], True)],
)
def test_a_bash_is_a_contest_of_strength(table, both_hands, dice, felled):
    hammer = {"wargear": ["hand-and-a-half-hammer"], "two_handed": both_hands}
    _, orc = against_an_orc(table, MAN, special_strike=True, **hammer)

    assert odds(table).wounds == 0
    table.fight([6, 1, *dice])
    assert orc.is_prone == felled


def outnumbered(table, second=ORC, **changes):
    boromir, _ = against_an_orc(table, BOROMIR, **changes)
    table.place(second, touching=boromir, side=WEST, courage=4, might=0, will=0, fate=0)
    return boromir


def test_the_horn_wins_the_duel_if_the_bravest_foe_fails(table):
    outnumbered(table)
    by_the_dice = sum(Fraction(n, 6) ** 2 * (n**3 - (n - 1) ** 3) for n in range(1, 7)) / 216

    assert odds(table).wins == Fraction(10, 36) + Fraction(26, 36) * by_the_dice
    assert table.fight([2, 3, 1, 1, 1], horn="yes") == "good"
    assert len(table.strikes()) == 3


def test_if_the_foe_passes_the_duel_is_rolled(table):
    outnumbered(table)

    assert table.fight([3, 3, 1, 1, 1, 6, 1, 1, 1], horn="yes") == "evil"


@pytest.mark.parametrize("spoiler", ["fearless", "friend", "transfixed"])
def test_the_horn_is_not_always_of_use(table, spoiler):
    boromir, orc = against_an_orc(table, BOROMIR)
    if spoiler == "friend":
        table.place(MAN, touching=orc, side=NORTH)
    else:
        rules = ["fearless"] if spoiler == "fearless" else []
        table.place(ORC, touching=boromir, side=WEST, rules=rules)
    if spoiler == "transfixed":
        table.afflict(boromir, Transfixed)

    assert not table.battle.any_rule(Rule.chance_to_overawe, table.battle[boromir.id])


def test_haldir_strikes_each_foe_as_he_falls(table):
    haldir, first = against_an_orc(table, "haldir", wounds=1)
    second = table.place(ORC, touching=haldir, side=WEST)

    table.fight([1, 1, 6, 1, 5, 4, 3])

    assert not haldir.on_table and not first.on_table and second.on_table
    assert len(table.events("hit", attacker=haldir.id, strength=4)) == 2


def test_in_a_last_stand_every_die_may_be_rolled_again_once(table):
    against_an_orc(table, BOROMIR, {"wounds": 9}, rules=["last-stand"])

    assert table.fight([1, 2, 3, 5, 4, 4, 5, 1, 4, 2, 2, 6]) == "good"
    assert [each["dice"] for each in table.events("strike")] == [[1, 4], [2, 2], [6]]


def test_the_odds_of_a_last_stand_count_the_risk_of_picking_up_a_level_die(table):
    against_an_orc(table, MAN, attacks=2, rules=["last-stand"])

    def chance(ours, theirs):
        return Fraction(1, 2) if ours == theirs else Fraction(ours > theirs)

    def best_play(first, second, again, theirs):
        last = sum(chance(max(again, face), theirs) for face in range(1, 7)) / 6
        return max(chance(max(first, second, again), theirs), last)

    wins = sum(best_play(*dice) for dice in product(range(1, 7), repeat=4)) / 6**4
    assert (odds(table).wins, odds(table).wounds) == (wins, wins * (1 - Fraction(2, 3) ** 4))
