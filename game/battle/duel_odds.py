"""The exact chance of winning a Duel roll, with banners re-rolling as well as they can.

Chances are counted in whole parts of `_CERTAIN`, which is far quicker than adding Fractions.
"""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from math import prod
from typing import NamedTuple

FACES = range(1, 7)
_CERTAIN = 6 * 6 * 6 * 2  # a roll-off, a re-roll for each side, and which side re-rolls first


class Pool(NamedTuple):
    """One side's Duel dice, as the modifier on each."""

    modifiers: tuple[int, ...]
    banner: bool = False  # one of those may be rolled again
    fixed: tuple[int, ...] = ()  # more dice, which the banner does not serve
    best_of: int = 1  # the first die is what is left of this many, and so their best

    @property
    def size(self) -> int:
        return len(self.modifiers) + len(self.fixed) + self.best_of - 1


class _Reroll(NamedTuple):
    kept: int  # the best score among the dice that stay
    modifier: int  # on the die that is picked up


class _Roll(NamedTuple):
    """All that matters about a side's dice once they have landed."""

    score: int
    rerolls: tuple[_Reroll, ...] = ()


def modified(face: int, modifier: int) -> int:
    return min(6, max(1, face + modifier))


@lru_cache(maxsize=4096)
def duel_chance(ours: Pool, theirs: Pool, tie: Fraction) -> Fraction:
    """Our chance to win, where `tie` (in sixths) is our chance if the scores end level."""
    tie_parts = int(tie * _CERTAIN)
    parts = sum(
        our_ways * their_ways * _chance(our_roll, their_roll, tie_parts)
        for our_roll, our_ways in _rolls(ours).items()
        for their_roll, their_ways in _rolls(theirs).items()
    )
    return Fraction(parts, _CERTAIN * 6 ** (ours.size + theirs.size))


@lru_cache(maxsize=1024)
def _rolls(pool: Pool) -> Counter[_Roll]:
    """How many ways the dice have of landing as each roll. No dice at all score 0."""
    rolls: Counter[_Roll] = Counter()
    for roll, ways in _loose_rolls(pool).items():
        for floor, fixed_ways in _best_scores(list(pool.fixed)).items():
            rerolls = tuple(_Reroll(max(each.kept, floor), each.modifier) for each in roll.rerolls)
            rolls[_Roll(max(roll.score, floor), rerolls)] += ways * fixed_ways
    return rolls


def _loose_rolls(pool: Pool) -> Counter[_Roll]:
    """The same, for the dice that are not fixed.

    A banner does best to pick up the die with the highest modifier. If that very die holds
    the best score, it may prefer the next one, which risks nothing.
    """
    if not pool.modifiers:
        return Counter([_Roll(0)])
    first, *others = sorted(pool.modifiers, reverse=True)
    rolls: Counter[_Roll] = Counter()
    for rest, ways in _best_scores(others).items():
        for face in FACES:
            best = max(modified(face, first), rest)
            rerolls: tuple[_Reroll, ...]
            if not pool.banner:
                rerolls = ()
            elif not others or rest == best:
                rerolls = (_Reroll(rest, first),)
            elif others[0] == first:
                rerolls = (_Reroll(best, first),)
            else:
                rerolls = (_Reroll(rest, first), _Reroll(best, others[0]))
            rolls[_Roll(best, rerolls)] += ways * (face**pool.best_of - (face - 1) ** pool.best_of)
    return rolls


def _best_scores(modifiers: list[int]) -> dict[int, int]:
    """How many ways some dice have of making each best score."""
    at_most = [prod(_faces_up_to(score, each) for each in modifiers) for score in range(7)]
    exactly = (ways - fewer for ways, fewer in zip(at_most, [0, *at_most], strict=False))
    return {score: ways for score, ways in enumerate(exactly) if ways}


@cache
def _faces_up_to(score: int, modifier: int) -> int:
    return sum(modified(face, modifier) <= score for face in FACES)


@cache
def _chance(ours: _Roll, theirs: _Roll, tie: int) -> int:
    """The side behind chooses first. In a dead heat, either is as likely to."""
    standing = _standing(ours, theirs, tie)
    if not (ours.rerolls or theirs.rerolls):
        return standing
    first = _choosing_first(ours, theirs, tie)
    second = _CERTAIN - _choosing_first(theirs, ours, _CERTAIN - tie)
    if 2 * standing == _CERTAIN:
        return (first + second) // 2
    return first if 2 * standing < _CERTAIN else second


def _choosing_first(ours: _Roll, theirs: _Roll, tie: int) -> int:
    """Re-roll now, or wait and keep the re-roll as an answer to theirs."""
    waiting = _CERTAIN - _best_of(theirs, ours, _CERTAIN - tie)
    return max([waiting, *(_rerolling(each, theirs, tie) for each in ours.rerolls)])


def _best_of(ours: _Roll, theirs: _Roll, tie: int) -> int:
    """Re-roll, or let the scores stand and end the Duel."""
    chances = (_rerolling(each, theirs, tie) for each in ours.rerolls)
    return max([_standing(ours, theirs, tie), *chances])


@cache
def _rerolling(reroll: _Reroll, theirs: _Roll, tie: int) -> int:
    scores = (max(reroll.kept, modified(face, reroll.modifier)) for face in FACES)
    return _CERTAIN - sum(_best_of(theirs, _Roll(score), _CERTAIN - tie) for score in scores) // 6


def _standing(ours: _Roll, theirs: _Roll, tie: int) -> int:
    if ours.score == theirs.score:
        return tie
    return _CERTAIN if ours.score > theirs.score else 0
