"""Exact odds of fights, wounds, Courage tests and spells, with no Might or Fate spent."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import prod

from game.battle.chart import to_wound
from game.battle.duel_odds import FACES, Pool, duel_chance, modified


@dataclass(frozen=True)
class Fighter:
    """A model as it stands in one Fight."""

    fight: int
    strength: int
    defence: int
    attacks: int
    wounds: int = 1
    duel_modifier: int = 0
    wound_modifier: int = 0
    elven: bool = False
    support: bool = False  # adds one die and one Strike, and cannot be struck
    banner: bool = False  # one is in range
    trapped: bool = False  # if it loses
    strikes: bool = True  # a Prone or Transfixed model duels, but makes no Strikes
    rerolls_ones: bool = False  # To Wound
    feints: bool = False  # its Fight value drops by D3; the reward is `rerolls_ones`
    in_the_way: int | None = None  # the roll that each of its Strikes must first pass
    wounded_only_by_sixes: bool = False  # Heroic Defence
    fight_rolls: tuple[int, ...] = ()  # equally likely values, in place of `fight` and `feints`
    rerolls_duel: bool = False  # one of its own dice, of several
    rerolls_wound: bool = False  # one die in the Fight
    overreaches: bool = False  # its Defence drops by D3 if it loses
    courage: int = 0
    against_courage: bool = False  # its Strikes take Courage for Defence
    untouchable: bool = False  # no Strike can harm it
    own_banner: bool = False  # something counts as one, but only for this model's dice
    shielding: bool = False
    rerolls_every_duel: bool = False  # each of its own dice, once
    rerolls_every_wound: bool = False
    wounds_on: int | None = None  # the most that its Strikes need
    sweeps: bool = False  # it makes one Strike at each loser, whatever its Attacks
    overawes: Fraction = Fraction(0)  # its chance of winning with no Duel rolled

    @property
    def fight_values(self) -> tuple[int, ...]:
        drops = (1, 2, 3) if self.feints else (0,)
        return self.fight_rolls or tuple(self.fight - drop for drop in drops)

    @property
    def dice(self) -> int:
        return min(self.attacks, 1) if self.support else self.attacks * (1 + self.shielding)


@dataclass(frozen=True)
class SideOdds:
    wins: Fraction
    wounds: Fraction  # the chance to win and then cause at least one Wound


Side = tuple[Fighter, ...]


def fight_odds(good: Sequence[Fighter], evil: Sequence[Fighter]) -> tuple[SideOdds, SideOdds]:
    """The odds for Good and for Evil. Each Attack is aimed where it is likeliest to wound.

    >>> elf, orc = Fighter(5, 3, 5, 1), Fighter(3, 3, 5, 1)
    >>> fight_odds([elf], [orc])[0]
    SideOdds(wins=Fraction(7, 12), wounds=Fraction(7, 36))
    """
    return _fight_odds(tuple(good), tuple(evil))


def at_least(n: int) -> Fraction:
    """The chance that a D6 shows `n` or more."""
    return Fraction(min(6, max(0, 7 - n)), 6)


@cache
def wound_chance(
    needs: tuple[int, ...] | None,
    modifier: int = 0,
    rerolls_ones: bool = False,
    only_sixes: bool = False,
    rerolls_failures: bool = False,
) -> Fraction:
    """The chance that one To Wound roll makes the chart's entry.

    With `only_sixes`, each die must be a natural 6, whatever the modifier.
    """
    if needs is None:
        return Fraction(0)
    chance = Fraction(1)
    for need in needs:
        faces = [6] if only_sixes else [n for n in FACES if modified(n, modifier) >= need]
        chance *= Fraction(len(faces), 6)
        if rerolls_failures:
            chance *= 2 - Fraction(len(faces), 6)
        elif rerolls_ones and 1 not in faces:
            chance *= Fraction(7, 6)
    return chance


@cache
def courage_chance(courage: int, hard: bool = False) -> Fraction:
    """The chance to make 10 with Courage and 2D6. A hard test drops the highest of 3D6."""
    totals = [sum(sorted(roll)[:2]) for roll in product(FACES, repeat=3 if hard else 2)]
    return Fraction(sum(total + courage >= 10 for total in totals), len(totals))


def cast_chance(dice: int, needs: int) -> Fraction:
    """The chance that the best die reaches the casting value."""
    return 1 - (1 - at_least(needs)) ** dice


def resist_chance(dice: int, score: int) -> Fraction:
    """The chance that any die equals or beats the caster's score."""
    return cast_chance(dice, score)


def spell_chance(dice: int, needs: int, resist_dice: int) -> Fraction:
    """The chance that a power is cast and not resisted."""
    chance = Fraction(0)
    for score in range(max(needs, 1), 7):
        cast_with_score = cast_chance(dice, score) - cast_chance(dice, score + 1)
        chance += cast_with_score * (1 - resist_chance(resist_dice, score))
    return chance


def percent(p: Fraction | float) -> str:
    """A chance for people to read. Only what is certain shows as 0% or 100%.

    >>> [percent(p) for p in (0, 0.004, Fraction(1, 8), Fraction(13, 18), 0.996, 1)]
    ['0%', '<1%', '13%', '72%', '>99%', '100%']
    """
    if 0 < p * 100 < 1:
        return "<1%"
    if 99 < p * 100 < 100:
        return ">99%"
    return f"{int(p * 100 + Fraction(1, 2))}%"


@lru_cache(maxsize=4096)
def _fight_odds(good: Side, evil: Side) -> tuple[SideOdds, SideOdds]:
    pools = _pool(good), _pool(evil)
    ties = _tie_breaks(good, evil)
    wins = sum(ways * duel_chance(*pools, tie) for tie, ways in ties.items())
    ours, theirs = (max((f.overawes for f in side), default=0) for side in (good, evil))
    wins = ours + (1 - ours) * (1 - theirs) * Fraction(wins, ties.total())
    return (
        SideOdds(wins, wins * _any_wound(good, evil)),
        SideOdds(1 - wins, (1 - wins) * _any_wound(evil, good)),
    )


def _pool(side: Side) -> Pool:
    """A re-roll that risks nothing is as good as one more die."""

    def dice(fighters: Iterable[Fighter]) -> tuple[int, ...]:
        return tuple(sorted(f.duel_modifier for f in fighters for _ in range(f.dice)))

    rolling = [each for each in side if each.dice]
    spares = tuple(each.duel_modifier for each in rolling if each.rerolls_duel)
    stubborn = [each for each in rolling if each.rerolls_every_duel]
    has_banner = any(each.banner for each in side)
    served = [f for f in rolling if (has_banner or f.own_banner) and not f.rerolls_every_duel]
    if stubborn and not served:  # only its best die is a risk to pick up
        first = stubborn[0]
        others = dice([*rolling, *stubborn])
        rest = Counter(others) - Counter({first.duel_modifier: first.dice + 1})
        return Pool((first.duel_modifier,), True, (*rest.elements(), *spares), first.dice)
    unserved = dice([*(each for each in rolling if each not in served), *stubborn])
    return Pool(dice(served), bool(served), (*unserved, *spares))


def _tie_breaks(good: Side, evil: Side) -> Counter[Fraction]:
    """Good's chance on level scores, with how many ways the Feints have of leading to it."""
    roll_off = 3 + any(each.elven for each in good) - any(each.elven for each in evil)
    ties: Counter[Fraction] = Counter()
    for (ours, our_ways), (theirs, their_ways) in product(_best_fight(good), _best_fight(evil)):
        sixths = roll_off if ours == theirs else 6 if ours > theirs else 0
        ties[Fraction(sixths, 6)] += our_ways * their_ways
    return ties


def _best_fight(side: Side) -> list[tuple[int, int]]:
    """Each value that the side's best Fight may have, and in how many ways."""
    best = Counter([1])
    for fighter in side:
        before, best = best, Counter()
        for (value, ways), own in product(before.items(), fighter.fight_values):
            best[max(value, own)] += ways
    return list(best.items())


def _any_wound(winners: Side, losers: Side) -> Fraction:
    strikers = [each for each in winners if each.strikes and not each.shielding]
    targets = [each for each in losers if not (each.support or each.untouchable)]
    counted = targets if any(each.sweeps for each in strikers) else dict.fromkeys(targets)
    outcomes = list(product(*map(_as_struck, counted)))
    harmless = (prod(_harmless(each, struck) for each in strikers) for struck in outcomes)
    return 1 - Fraction(sum(harmless), len(outcomes))


def _harmless(winner: Fighter, losers: Side) -> Fraction:
    if not winner.sweeps:
        return min((_all_fail(winner, each) for each in losers), default=Fraction(1))
    once = replace(winner, attacks=1)
    return Fraction(prod(_all_fail(once, replace(each, trapped=False)) for each in losers))


def _as_struck(loser: Fighter) -> list[Fighter]:
    """The equally likely states in which a loser meets the Strikes."""
    drops = (1, 2, 3) if loser.overreaches else ()
    return [replace(loser, defence=max(1, loser.defence - drop)) for drop in drops] or [loser]


@lru_cache(maxsize=4096)
def _all_fail(winner: Fighter, loser: Fighter) -> Fraction:
    """The chance that none of its Strikes wounds this loser."""
    against = loser.courage if winner.against_courage else loser.defence
    needs = to_wound(winner.strength, against, winner.wounds_on)
    if needs is None:
        return Fraction(1)
    past = Fraction(1) if winner.in_the_way is None else at_least(winner.in_the_way)

    def passes(face: int, need: int) -> bool:
        if loser.wounded_only_by_sixes:
            return face == 6
        return modified(face, winner.wound_modifier) >= need

    @cache
    def from_strike(left: int, spare: bool) -> Fraction:
        if left == 0:
            return Fraction(1)
        return (1 - past) * from_strike(left - 1, spare) + past * from_die(0, left, spare, True)

    @cache
    def from_die(die: int, left: int, spare: bool, is_fresh: bool) -> Fraction:
        """`spare` is whether the one re-roll is still in hand."""
        if die == len(needs):
            return Fraction(0)
        total = Fraction(0)
        for face in FACES:
            if is_fresh and face == 1 and winner.rerolls_ones:
                total += from_die(die, left, spare, False)
            elif passes(face, needs[die]):
                total += from_die(die + 1, left, spare, True)
            elif is_fresh and winner.rerolls_every_wound:
                total += from_die(die, left, spare, False)
            elif is_fresh and spare:
                total += from_die(die, left, False, False)
            else:
                total += from_strike(left - 1, spare)
        return total / 6

    return from_strike(winner.dice * (2 if loser.trapped else 1), winner.rerolls_wound)
