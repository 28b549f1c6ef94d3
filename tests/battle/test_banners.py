"""Banners, and the King who counts as one."""

from fractions import Fraction

import pytest

from game.battle.fights.forecast import charge_odds
from game.battle.rule import Roll
from tests.battle.table import NORTH, WEST

MAN, ORC = "warrior-of-rohan", "orc-warrior"


def duellists(table):
    man = table.place(MAN, (12, 12))
    return man, table.place(ORC, touching=man)


@pytest.mark.parametrize(
    ("gap", "prone", "dice", "winner"),
    [
        (2.9, False, [1, 4, 5, 1], "good"),
        (3.1, False, [1, 4, 1], "evil"),
        (2, True, [1, 4, 1], "evil"),
    ],
)
def test_a_standing_banner_within_three_inches_rerolls_a_die(table, gap, prone, dice, winner):
    man, _ = duellists(table)
    table.place(MAN, touching=man, side=WEST, gap=gap, gear=["banner"], prone=prone)

    assert table.fight(dice) == winner


def test_a_second_banner_adds_nothing(table):
    man, _ = duellists(table)
    for side in (WEST, NORTH):
        table.place(MAN, touching=man, side=side, gap=2.5, gear=["banner"])

    assert table.fight([1, 4, 2, 1]) == "evil"


def test_an_enemy_banner_is_no_help(table):
    man, _ = duellists(table)
    table.place(ORC, touching=man, side=NORTH, gap=2.5, gear=["banner"])

    assert table.fight([1, 4, 1]) == "evil"


def test_a_spear_in_range_brings_the_reroll_to_its_fight(table):
    man, _ = duellists(table)
    spear = table.place(MAN, touching=man, side=WEST, gear=["spear"])
    table.place(MAN, touching=spear, side=WEST, gap=2.9, gear=["banner"])

    assert table.fight([1, 1, 4, 5, 1, 1]) == "good"


def test_the_bearer_duels_and_swims_at_one_less(table):
    bearer = table.place(MAN, gear=["banner"], fight=4)
    table.place(ORC, touching=bearer)

    assert [each.amount for each in bearer.modifiers(Roll.SWIM)] == [-1]
    assert table.fight([6, 6, 1]) == "evil"


def test_the_odds_count_the_reroll(table):
    man, orc = table.place(MAN, (9, 12), fight=4), table.place(ORC, (12, 12))
    table.place(MAN, (11, 15), gear=["banner"])
    route = table.route(man)

    ours, _ = charge_odds(route.model, route.charges[orc.id])

    assert ours.wins == 1 - Fraction(sum(n * n for n in range(6)), 216)


@pytest.mark.parametrize(
    ("heir", "prone", "is_taken"),
    [(MAN, False, True), (MAN, True, False), ("damrod", False, False)],
)
def test_a_falling_bearer_hands_it_to_a_standing_warrior(table, heir, prone, is_taken):
    bearer = table.place(MAN, (12, 12), gear=["banner"])
    table.place(ORC, touching=bearer)
    friend = table.place(heir, (10, 12), prone=prone)

    table.play([1, 6, 1, 6], **({"banner": "yes"} if is_taken else {}))

    assert bool(friend.modifiers(Roll.DUEL)) == is_taken
    assert any(each.kind == "banner" for each in table.asked) == is_taken


@pytest.mark.parametrize(("gap", "dice"), [(5.9, [1, 4, 5, 1]), (6.1, [1, 4, 1])])
def test_the_king_is_a_banner_within_six_inches(table, gap, dice):
    man, _ = duellists(table)
    table.place("aragorn-king-elessar", touching=man, side=WEST, gap=gap)

    assert table.fight(dice) == ("good" if gap < 6 else "evil")
