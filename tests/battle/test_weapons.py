"""Hand weapons and their Special Strikes. The Feint and the Stab are in `test_fights`."""

from fractions import Fraction

import pytest

from game.battle.fights.fight import fights_on
from game.battle.fights.forecast import forecast
from game.battle.magic.powers import Transfixed
from game.battle.ratings import Stat
from tests.battle.table import WEST

MAN, ORC, MAGGOT = "warrior-of-rohan", "orc-warrior", "farmer-maggot"
LONG_SWORD, PICK = "elven-made-hand-and-a-half-sword", "two-handed-pick"


def duellists(table, weapon, foe=None, **changes):
    man = table.place(MAN, wargear=[weapon], **changes)
    return man, table.place(ORC, touching=man, **(foe or {}))


def odds(table):
    return forecast(table.battle, fights_on(table.battle)[0])


@pytest.mark.parametrize(
    ("weapon", "enemy_fight", "label"),
    [
        ("sword", 3, "Feint"),
        ("sword", 4, "Stab"),
        ("dagger", 2, "Feint"),
        ("elven-made-sword", 4, "Stab"),
        (LONG_SWORD, 3, "Feint"),
        ("club", 3, "Stun"),
        (PICK, 3, "Piercing Strike"),
    ],
)
def test_each_weapon_has_its_own_special_strike(table, weapon, enemy_fight, label):
    man, _ = duellists(table, weapon, {"fight": enemy_fight})

    assert table.reach("stance", man).label == label


def test_a_two_handed_six_is_a_five(table):
    duellists(table, PICK, fight=4)

    assert table.fight([6, 6, 1]) == "evil"


def test_two_hands_add_one_to_both_dice_of_a_wound(table):
    duellists(table, PICK, {"defence": 8})

    table.play([6, 1, 5, 3])

    assert table.strikes() == [True]


def test_the_burly_duel_with_two_hands_at_no_cost(table):
    duellists(table, PICK, fight=4, rules=["burly"])

    assert table.fight([6, 6, 4]) == "good" and table.strikes() == [True]


def test_a_long_sword_is_held_in_one_hand_unless_its_player_says_otherwise(table):
    duellists(table, LONG_SWORD, fight=4)

    assert table.fight([6, 6, 4]) == "good" and table.strikes() == [False]


@pytest.mark.parametrize(("dice", "winner"), [([6, 6, 1], "evil"), ([6, 5, 4], "good")])
def test_a_long_sword_can_be_taken_in_both_hands(table, dice, winner):
    man, _ = duellists(table, LONG_SWORD, fight=4)

    table.do(f"stance:{man.id}:hands")

    assert table.fight(dice) == winner and table.strikes() == [winner == "good"]


def test_a_long_sword_is_elven_made(table):
    duellists(table, LONG_SWORD)

    assert table.fight([6, 6, 3, 1]) == "good"


def test_elven_blades_on_both_sides_cancel_out(table):
    duellists(table, LONG_SWORD, {"wargear": ["elven-made-sword"]})

    assert table.fight([6, 6, 3, 1]) == "evil"


@pytest.mark.parametrize(("dice", "winner"), [([6, 6, 1], "evil"), ([6, 5, 5], "good")])
def test_the_unarmed_take_one_from_the_duel_and_from_to_wound(table, dice, winner):
    duellists(table, "unarmed", fight=4)

    assert table.fight(dice) == winner and table.strikes() == [False]


def test_a_piercing_strike_that_wins_has_one_more_strength(table):
    duellists(table, PICK, special_strike=True)

    table.play([6, 1, 3])

    assert table.events("strike", strength=4, wounded=True)


@pytest.mark.parametrize(("die", "defence"), [(2, 3), (3, 2), (6, 1)])
def test_a_piercing_strike_that_loses_costs_d3_defence_for_that_fight(table, die, defence):
    man, _ = duellists(table, PICK, special_strike=True)

    table.play([1, 6, die, 1])

    assert table.events("strike", defence=defence) and man.value(Stat.DEFENCE) == 4


def test_a_piercing_strike_is_no_help_against_being_ridden_down(table):
    man = table.place(MAN, wargear=[PICK], strength=5, special_strike=True)
    rider = table.place(ORC, (6, 12), mount="horse")

    table.charge(rider, man).play([1, 6, 6, 1, 1, 1, 1, 1])

    assert man.is_prone


def test_the_odds_of_a_piercing_strike(table):
    duellists(table, PICK, fight=4, special_strike=True)

    ours, theirs = odds(table)

    assert ours.wins == Fraction(16, 36)  # scores of 1, 1, 2, 3, 4 and 5, with ties won
    assert ours.wounds == ours.wins * Fraction(4, 6)
    assert theirs.wounds == theirs.wins * Fraction(3 + 3 + 4, 18)  # Defence 3, 2 or 1


@pytest.mark.parametrize(
    ("keywords", "die", "stunned"),
    [([], 4, False), ([], 5, True), (["Monster"], 5, False), (["Monster"], 6, True)],
)
def test_a_stun_replaces_the_strikes_and_needs_five_or_six_for_a_monster(
    table, keywords, die, stunned
):
    foe = {"attacks": 2, "keywords": keywords}
    _, orc = duellists(table, "club", foe, special_strike=True)

    table.play([6, 1, 1, die])

    figures = [orc.value(stat) for stat in (Stat.FIGHT, Stat.ATTACKS, Stat.SHOOT)]
    assert figures == ([1, 1, 6] if stunned else [3, 2, 5]) and not table.strikes()


def test_a_stun_lasts_to_the_end_of_the_next_turn(table):
    table.turns = 2
    _, orc = duellists(table, "club", special_strike=True)

    table.play([6, 1, 5, 6, 1], "move")
    assert table.battle.state.turn == 2 and orc.value(Stat.FIGHT) == 1

    table.play()
    assert orc.value(Stat.FIGHT) == 3


def test_might_cannot_help_a_stun(table):
    table.place(ORC, touching=table.place("barliman-butterbur", special_strike=True))

    table.play([6, 1, 4])

    assert "might" not in {asked.kind for asked in table.asked}


def test_a_stun_has_no_chance_to_wound(table):
    duellists(table, "club", special_strike=True)

    assert odds(table)[0].wounds == 0


def test_a_transfixed_model_makes_no_special_strike(table):
    man, _ = duellists(table, PICK, special_strike=True)
    table.afflict(man, Transfixed)

    table.play([1, 6, 1])

    assert table.events("strike", defence=4)


def test_maggot_always_swings_with_both_hands(table):
    maggot = table.place(MAGGOT)
    table.place(ORC, touching=maggot, side=WEST, fight=2)

    table.reach("stance", maggot)
    assert not table.offers(f"stance:{maggot.id}:grip")

    assert table.fight([6, 6, 6, 1]) == "evil"
