"""Dice that a board lets some models roll again."""

import pytest

from game.battle.fights.forecast import charge_odds

RANGER, ORC = "ranger-of-gondor", "orc-warrior"


@pytest.mark.parametrize(
    ("rule", "dice", "wounds"),
    [({}, [4, 5], True), ({"ones": True}, [1, 5], True), ({"ones": True}, [4], False)],
)
def test_strikes(table, rule, dice, wounds):
    table.place(ORC, touching=table.place(RANGER))
    table.rule("rerolls", models="good", dice="strikes", **rule)

    assert table.play([6, 1, *dice]).strikes() == [wounds]


@pytest.mark.parametrize("is_sought", [True, False])
def test_strikes_against_one_enemy_and_their_odds(table, is_sought):
    ranger, orc, other = table.place(RANGER, (8, 12)), table.place(ORC), table.place(ORC, (2, 2))
    table.rule("rerolls", models="good", dice="strikes", against=(orc if is_sought else other).id)
    route = table.route(ranger)

    ours, _ = charge_odds(route.model, route.charges[orc.id])

    assert ours.wounds * 9 == ours.wins * (5 if is_sought else 3)
    assert table.charge(ranger, orc).play([6, 1, 4, *[5] * is_sought]).strikes() == [is_sought]


@pytest.mark.parametrize(
    ("rule", "dice", "chance"),
    [
        ({"dice": "shots-to-hit"}, [2, 3, 5], 8 / 9 / 3),
        ({"dice": "shots-to-wound"}, [3, 4, 5], 2 / 3 * 5 / 9),
        ({"dice": "shots-to-wound", "ones": True}, [3, 1, 5], 2 / 3 * 7 / 18),
    ],
)
def test_shots_and_their_odds(table, rule, dice, chance):
    ranger, orc = table.place(RANGER, (4, 12)), table.place(ORC)
    table.rule("rerolls", models="good", **rule)

    assert table.reach(f"shoot:{ranger.id}:bow").prospect(orc.id).chance == pytest.approx(chance)
    table.shoot(ranger, "bow", orc, dice=dice)

    assert not orc.on_table


def test_fate(table):
    damrod = table.place("damrod", might=0)
    table.place(ORC, touching=damrod)
    table.rule("rerolls", models="good", dice="fate")

    table.play([1, 6, 6, 3, 4], fate="yes")

    assert damrod.on_table


@pytest.mark.parametrize(("turn", "dice"), [(3, [4, 5]), (4, [4])])
def test_they_can_lapse(table, turn, dice):
    table.place(ORC, touching=table.place(RANGER))
    table.rule("rerolls", models="good", dice="strikes", until_turn=3)
    table.turn = turn

    assert table.play([6, 1, *dice]).strikes() == [turn == 3]
