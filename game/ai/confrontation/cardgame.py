"""The cards of one battle, as a game in which both sides choose at once."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from math import exp, log
from typing import NamedTuple, Self

import numpy as np

from game.ai.confrontation import worth
from game.ai.confrontation.equilibrium import Floats, solve
from game.confrontation import clash
from game.confrontation.cards import BLANK, DECKS, EYE, FOUR, MAGIC, RETREAT
from game.confrontation.characters import Who
from game.confrontation.moves import card_refuges
from game.confrontation.position import Battle, Position
from game.confrontation.regions import EVIL, GOOD, SIDES


class Fate(NamedTuple):
    """The sides whose fighters are beaten, and those whose fighters retreat, Sauron's first."""

    beaten: tuple[str, ...] = ()
    fled: tuple[str, ...] = ()


FATES = (
    *(Fate(beaten=sides) for sides in ((GOOD,), (EVIL,), (GOOD, EVIL))),
    *(Fate(fled=sides) for sides in ((GOOD,), (EVIL,), (EVIL, GOOD))),
)
Prospects = Mapping[Fate, float]
"""The Fellowship's chance of winning the game after each fate, before the cards are paid for."""


class Play(NamedTuple):
    """How a pair of cards works out."""

    chance: float  # the Fellowship's
    fate: Fate
    thrift: float  # what it gains by the cards that are spent, in log-odds


@dataclass(frozen=True)
class CardGame:
    """Two battles with equal card games have the same odds, whoever fights them."""

    battle: Battle = field(compare=False)
    lead: int  # the Fellowship's, before cards
    void: tuple[str, ...]  # those of Sauron's cards that do nothing here
    can_flee: tuple[bool, ...]  # by side
    trickster: str  # the fighter who bends the order of play, if there is one
    is_foreseen: bool  # Sauron shows his card first
    discards: tuple[tuple[str, ...], ...]  # by side

    @classmethod
    def of(cls, position: Position, battle: Battle) -> Self:
        evil, is_helped = battle.fighters[EVIL], Who.GANDALF_DELUXE in battle.boosts
        good_strength, evil_strength = (clash.strength(battle, side).value for side in SIDES)
        return cls(
            battle,
            good_strength + is_helped - evil_strength,
            tuple(card for card in ("1", MAGIC, EYE, RETREAT) if clash.spoiler(battle, card)),
            tuple(bool(card_refuges(position, side, battle.region)) for side in SIDES),
            evil if evil in (Who.MOUTH_OF_SAURON, Who.SARUMAN_DELUXE) else "",
            clash.ability(battle, GOOD) == Who.GANDALF,
            (position.discards[GOOD], position.discards[EVIL]),
        )

    def spent(self, side: str) -> tuple[str, ...]:
        return self.discards[SIDES.index(side)]

    def hand(self, side: str) -> list[str]:
        return [card for card in DECKS[side] if card not in self.spent(side)]

    def fate(self, good_card: str, evil_card: str) -> Fate:
        """For Magic, give the card that it copies."""
        fates = _FATES.setdefault((self.lead, self.void, self.can_flee), {})
        if (good_card, evil_card) not in fates:
            fates[good_card, evil_card] = self._forecast(good_card, evil_card)
        return fates[good_card, evil_card]

    def play(self, prospects: Prospects, good: str, evil: str, evil_as: str | None = None) -> Play:
        """With the best use of Magic, Sauron's first. His card may already count as another."""
        fate = min(
            (self._answered(prospects, good, each) for each in self._acts(evil, evil_as)),
            key=prospects.__getitem__,
        )
        thrift = worth.CARDS[EVIL][evil] - worth.CARDS[GOOD][good]
        return Play(tilted(prospects[fate], thrift), fate, thrift)

    def changed(self, prospects: Prospects, good: str, evil: str) -> Play:
        """If the Mouth of Sauron changes his card for the 4."""
        return self.play(prospects, good, evil if FOUR in self.spent(EVIL) else FOUR, FOUR)

    def plays(self, prospects: Prospects) -> list[list[Play]]:
        """A row for each of the Fellowship's cards, and a column for each of Sauron's."""
        goods, evils = self.hand(GOOD), self.hand(EVIL)
        table = [[self.play(prospects, good, evil) for evil in evils] for good in goods]
        if self.trickster == Who.MOUTH_OF_SAURON:
            for good, row in zip(goods, table, strict=True):
                changes = [self.changed(prospects, good, evil) for evil in evils]
                row[:] = map(min, row, changes)
        elif self.trickster == Who.SARUMAN_DELUXE and len(goods) > 1:
            runners_up = [sorted(column)[-2] for column in zip(*table, strict=True)]
            table = [list(map(min, row, runners_up)) for row in table]
        return table

    def mixes(self, plays: list[list[Play]]) -> tuple[Floats, Floats]:
        """How often each side should play each card in its hand, so that it cannot be read."""
        chances = np.array([[play.chance for play in row] for row in plays])
        if not self.is_foreseen:
            return solve(chances)
        column = chances.max(axis=0).argmin()
        height, width = chances.shape
        return np.eye(height)[chances[:, column].argmax()], np.eye(width)[column]

    def _acts(self, evil: str, evil_as: str | None) -> tuple[str, ...]:
        card = evil if evil_as is None else evil_as
        if card != MAGIC:
            return (card,)
        return (BLANK,) if MAGIC in self.void else self.spent(EVIL) or (BLANK,)

    def _answered(self, prospects: Prospects, good: str, evil_card: str) -> Fate:
        if good != MAGIC:
            return self.fate(good, evil_card)
        is_cancelled = evil_card == EYE and EYE not in self.void
        copies = (BLANK,) if is_cancelled else self.spent(GOOD) or (BLANK,)
        return max((self.fate(copy, evil_card) for copy in copies), key=prospects.__getitem__)

    def _forecast(self, good_card: str, evil_card: str) -> Fate:
        can_flee = dict(zip(SIDES, self.can_flee, strict=True))
        if beaten := clash.forecast(self.battle, good_card, evil_card, can_flee).value:
            return Fate(beaten)
        played = {EVIL: BLANK if evil_card in self.void else evil_card, GOOD: good_card}
        return Fate(fled=tuple(s for s in played if played[s] == RETREAT and can_flee[s]))


_FATES: dict[object, dict[tuple[str, str], Fate]] = {}


class Odds(NamedTuple):
    chances: dict[Fate, float]
    thrift: float


@lru_cache(4096)
def usual_odds(game: CardGame, is_bearer: bool) -> Odds:
    """How a battle goes between good players, with the usual stakes."""
    losses = {GOOD: -5.0 if is_bearer else -0.7, EVIL: 0.0 if is_bearer else 0.7}
    prospects = {fate: chance_of(sum(losses[side] for side in fate.beaten)) for fate in FATES}
    if is_bearer:
        prospects[Fate((EVIL,))] = chance_of(1.0)
    plays = game.plays(prospects)
    rows, columns = game.mixes(plays)
    chances: dict[Fate, float] = {}
    thrift = 0.0
    for row in rows.nonzero()[0]:
        for column in columns.nonzero()[0]:
            play, share = plays[row][column], float(rows[row] * columns[column])
            chances[play.fate] = chances.get(play.fate, 0) + share
            thrift += share * play.thrift
    return Odds(chances, thrift)


def chance_of(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def tilted(chance: float, log_odds: float) -> float:
    """A chance with something added to its log-odds. What is certain stays so."""
    return chance_of(log(chance / (1 - chance)) + log_odds) if 0 < chance < 1 else chance
