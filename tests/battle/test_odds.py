import random
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from game.battle.chart import chart_entry, to_wound
from game.battle.odds import (
    Fighter,
    at_least,
    cast_chance,
    courage_chance,
    fight_odds,
    resist_chance,
    spell_chance,
    wound_chance,
)
from tests.sampling import sampled

D6 = range(1, 7)
CHART = """
    4 5 5 6 6 6/4 6/5 6/6 -   -
    4 4 5 5 6 6   6/4 6/5 6/6 -
    3 4 4 5 5 6   6   6/4 6/5 6/6
    3 3 4 4 5 5   6   6   6/4 6/5
    3 3 3 4 4 5   5   6   6   6/4
    3 3 3 3 4 4   5   5   6   6
    3 3 3 3 3 4   4   5   5   6
    3 3 3 3 3 3   4   4   5   5
    3 3 3 3 3 3   3   4   4   5
    3 3 3 3 3 3   3   3   4   4
"""


def warrior(**changes):
    return replace(Fighter(fight=3, strength=3, defence=5, attacks=1), **changes)


def test_the_chart_is_the_rulebooks():
    entries = [chart_entry(to_wound(s, d)) for s in range(1, 11) for d in range(1, 11)]

    assert entries == CHART.split()


@pytest.mark.parametrize(
    ("good", "evil", "wins"),
    [
        ([warrior()], [warrior()], "1/2"),
        ([warrior(fight=4)], [warrior()], "21/36"),
        ([warrior(attacks=2)], [warrior(fight=4)], "125/216"),
        ([warrior(attacks=3)], [warrior(fight=4)], "855/1296"),
        ([warrior(elven=True)], [warrior()], "19/36"),
        ([warrior()], [warrior(elven=True)], "17/36"),
        ([warrior(elven=True)], [warrior(elven=True)], "1/2"),
        ([warrior(fight=4, duel_modifier=-1)], [warrior()], "16/36"),
        ([warrior(), warrior(fight=5, attacks=3, support=True)], [warrior(fight=4)], "161/216"),
        ([warrior(fight=4, banner=True)], [warrior()], "161/216"),
        ([warrior(banner=True)], [warrior(banner=True)], "1/2"),
        ([warrior(fight=4, feints=True)], [warrior()], "16/36"),
        ([warrior(fight=1, feints=True)], [warrior(fight=1)], "1/2"),
        ([warrior(fight=9, attacks=0, banner=True)], [warrior(duel_modifier=-1)], "0"),
    ],
)
def test_duels_worked_out_on_paper(good, evil, wins):
    assert [side.wins for side in fight_odds(good, evil)] == [Fraction(wins), 1 - Fraction(wins)]


@pytest.mark.parametrize(
    ("winner", "losers", "wounds"),
    [
        (warrior(), [warrior()], "1/3"),
        (warrior(attacks=2), [warrior()], "5/9"),
        (warrior(), [warrior(trapped=True)], "5/9"),
        (warrior(), [warrior(defence=3), warrior(trapped=True)], "5/9"),
        (warrior(), [warrior(defence=7), warrior(defence=1, support=True)], "1/6"),
        (warrior(strikes=False), [warrior()], "0"),
        (warrior(in_the_way=4), [warrior(trapped=True)], "11/36"),
        (warrior(rerolls_ones=True), [warrior()], "7/18"),
        (warrior(wound_modifier=1), [warrior(defence=8)], "2/9"),
        (warrior(wound_modifier=1), [warrior(wounded_only_by_sixes=True)], "1/6"),
        (warrior(strength=1), [warrior(defence=9)], "0"),
    ],
)
def test_strikes_worked_out_on_paper(winner, losers, wounds):
    as_good, _ = fight_odds([winner], losers)
    _, as_evil = fight_odds(losers, [winner])

    assert as_good.wounds == as_good.wins * Fraction(wounds)
    assert as_evil == as_good


def mean(values):
    values = list(values)
    return Fraction(sum(values), len(values))


def every_duel(good, evil):
    """Good's chance, by trying every Feint, every roll, and a re-roll of every die."""
    sides = good, evil
    modifiers = [[f.duel_modifier for f in side for _ in range(f.attacks)] for side in sides]
    banners = frozenset(n for n in (0, 1) if any(f.banner for f in sides[n]))
    elven = tuple(any(f.elven for f in side) for side in sides)
    roll_off = Fraction({(True, False): 4, (False, True): 2}.get(elven, 3), 6)

    def fights(side):
        values = [[max(1, f.fight - d) for d in (1, 2, 3)] if f.feints else [f.fight] for f in side]
        return map(max, product(*values))

    def score(dice, side):
        return max(min(6, max(1, d + m)) for d, m in zip(dice[side], modifiers[side], strict=True))

    @cache
    def standing(dice, tie):
        return tie if score(dice, 0) == score(dice, 1) else int(score(dice, 0) > score(dice, 1))

    @cache
    def choose(dice, tie, side, unused, other_has_passed):
        if other_has_passed:
            options = [standing(dice, tie)]
        else:
            options = [choose(dice, tie, 1 - side, unused, True)]
        for n in range(len(dice[side]) if side in unused else 0):
            hands = [(*dice[side][:n], face, *dice[side][n + 1 :]) for face in D6]
            rolls = [(hand, dice[1]) if side == 0 else (dice[0], hand) for hand in hands]
            options.append(mean(choose(r, tie, 1 - side, unused - {side}, True) for r in rolls))
        return (max, min)[side](options)

    def chance(dice, tie):
        now = standing(dice, tie)
        starters = [0] if now < 0.5 else [1] if now > 0.5 else [0, 1]
        return mean(choose(dice, tie, side, banners, False) for side in starters)

    @cache
    def duel(tie):
        rolls = product(*(product(D6, repeat=len(each)) for each in modifiers))
        return mean(chance(dice, tie) for dice in rolls)

    pairs = product(fights(good), fights(evil))
    return mean(duel(roll_off if ours == theirs else int(ours > theirs)) for ours, theirs in pairs)


@pytest.mark.parametrize("seed", sampled(range(30), *range(8)))
def test_a_duel_agrees_with_trying_every_roll(seed):
    rng = random.Random(seed)

    def anyone():
        return warrior(
            fight=rng.choice([3, 3, 4]),
            duel_modifier=rng.choice([0, 0, -1, -2, 1]),
            banner=rng.random() < 0.6,
            elven=rng.random() < 0.2,
            feints=rng.random() < 0.2,
        )

    sizes = rng.choice([(1, 1), (1, 2), (2, 1), (2, 2), (3, 1)])
    good, evil = ([anyone() for _ in range(size)] for size in sizes)

    assert fight_odds(good, evil)[0].wins == every_duel(good, evil)


def test_mirrored_hosts_have_even_odds():
    host = [warrior(duel_modifier=-(n % 3), feints=n > 5, banner=True) for n in range(20)]

    assert fight_odds(host, host)[0].wins == Fraction(1, 2)


def test_wound_rolls():
    assert wound_chance((6, 4)) == Fraction(1, 12)
    assert wound_chance((6, 4), rerolls_ones=True) == Fraction(7, 36) * Fraction(21, 36)
    assert wound_chance((6, 4), only_sixes=True) == Fraction(1, 36)
    assert wound_chance((3,), modifier=2, rerolls_ones=True) == 1
    assert wound_chance((6,), modifier=-1) == wound_chance(None, only_sixes=True) == 0


def test_single_dice_and_courage():
    assert [at_least(n) * 6 for n in (0, 1, 4, 6, 7, 9)] == [6, 6, 3, 1, 0, 0]
    assert [courage_chance(c) * 36 for c in range(9)] == [6, 10, 15, 21, 26, 30, 33, 35, 36]
    assert courage_chance(3, hard=True) == Fraction(69, 216)


@pytest.mark.parametrize(("dice", "needs", "resist"), list(product((1, 2), (2, 5), (0, 1, 2))))
def test_a_spell_agrees_with_trying_every_roll(dice, needs, resist):
    casts = [max(roll) for roll in product(D6, repeat=dice)]
    resists = [max(roll, default=0) for roll in product(D6, repeat=resist)]

    assert cast_chance(dice, needs) == mean(cast >= needs for cast in casts)
    assert resist_chance(resist, needs) == mean(best >= needs for best in resists)
    assert spell_chance(dice, needs, resist) == mean(
        cast >= needs and best < cast for cast, best in product(casts, resists)
    )
