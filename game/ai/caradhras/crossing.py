"""The odds of the mountain: who is likely to get over, and the best reply to a guess or a march.

A turn is a game of hide and seek, with both sides choosing at once. It is weighed for the whole
Fellowship together. What follows it is judged from each walker's own chance of living to cross.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.cards import Rank, rank_of
from game.quest.caradhras.trail import EAST, WEST, Spot, Trail
from game.quest.caradhras.view import View

Odds = NDArray[np.floating]

THREAT = (0.0, 0.8, 1.0)  # of a rank, by how many of its cards are left
ATTENTION = 0.6  # how much of each turn's guess any one of a crowd can expect to draw
STRAY = 0.03  # the chance of being hit by a card that was meant for somebody else
DELAY = 0.995  # what is left of a chance that waits a turn


class Outlook(NamedTuple):
    """How the pass could be left: the cards still to play, by rank, and what is buried."""

    cards: Mapping[Rank, int]
    buried: tuple[Spot, ...]


def outlook(view: View, spent: Rank | None = None, burying: Spot | None = None) -> Outlook:
    cards = Counter(map(rank_of, view.state.unplayed)) - Counter([spent] if spent else [])
    return Outlook(cards, (*view.state.buried, burying) if burying else view.state.buried)


class Survival:
    """Each walker's chance of living to cross, in each of several outlooks."""

    def __init__(self, view: View, outlooks: Sequence[Outlook]) -> None:
        self._view, spots = view, (*view.trail.spots, WEST, EAST)
        self._index = {spot: index for index, spot in enumerate(spots)}
        ranks = [view.rank_at(spot) or "" for spot in spots]
        threat = np.array([[THREAT[each.cards[r]] for each in outlooks] for r in ranks], np.float32)
        attention = ATTENTION + (1 - ATTENTION) / max(1, len(view.walking))
        self._tables = {}
        for steps in {view.member(member).steps for member in view.walking}:
            alike = (member for member in view.walking if view.member(member).steps == steps)
            lives = max(view.state.walkers[member].lives for member in alike)
            ways = [_ways_on(view.trail, tuple(ranks), steps, each.buried) for each in outlooks]
            turns = len(view.trail.columns) // steps + 3
            self._tables[steps] = _solved(np.stack(ways, axis=-1), threat, lives, attention, turns)

    def of(self, member: str, spots: Sequence[Spot], hits: int = 0) -> Odds:
        """By spot and outlook, from the start of the next turn."""
        table = self._tables[self._view.member(member).steps]
        lives = self._view.state.walkers[member].lives
        return table[lives - hits, [self._index[spot] for spot in spots]]


@lru_cache(maxsize=512)
def _ways_on(
    trail: Trail, ranks: tuple[Rank, ...], steps: int, buried: tuple[Spot, ...]
) -> NDArray[np.intp]:
    """By choice and spot: the nearest places to safety, of different ranks. -1 is for none."""
    spots, to_go = (*trail.spots, WEST, EAST), trail.steps_to_go(buried)
    ways = np.full((5 * steps, len(spots)), -1)
    for start, spot in enumerate(spots):
        by_rank: dict[Rank, int] = {}
        for end in sorted(trail.ways(spot, steps, buried) or [spot], key=lambda s: to_go.get(s, 0)):
            by_rank.setdefault(ranks[spots.index(end)], spots.index(end))
        nearest = list(by_rank.values())[: len(ways)]
        ways[: len(nearest), start] = nearest
    return ways


def _solved(ways: NDArray[np.intp], threat: Odds, lives: int, attention: float, turns: int) -> Odds:
    """By lives, spot and outlook. The last spot is safety.

    Saruman spreads his attention so as to bring all of a walker's best ways down to one level.
    """
    spots, outlooks = threat.shape
    table = np.zeros((lives + 1, spots + 1, outlooks), np.float32)  # one more spot, for "none"
    table[1:, spots - 1] = 1
    threat = np.pad(threat, ((0, 1), (0, 0)))
    flat = (ways % (spots + 1)) * outlooks + np.arange(outlooks)
    for _ in range(turns):
        harm = (table[1:] - table[:-1]) * threat
        missed = (table[1:] - STRAY * harm).reshape(lives, -1).take(flat, axis=1)
        harm = np.maximum(harm, 1e-4).reshape(lives, -1).take(flat, axis=1)
        level = (missed - attention * harm).max(axis=1, keepdims=True)
        for _ in range(2):  # Newton's method
            weight = (missed > level) / harm
            owed = (missed * weight).sum(axis=1, keepdims=True) - attention
            level = owed / weight.sum(axis=1, keepdims=True)
        table[1:, : spots - 1] = DELAY * level[:, 0, :-1].clip(0)
    return table


def chances(view: View, outlooks: Sequence[Outlook]) -> Odds:
    """The Fellowship's chance of winning in each outlook, from where everybody stands."""
    survival, losses = Survival(view, outlooks), _nobody_lost(view, len(outlooks))
    for member in view.walking:
        losses = _joined(losses, survival.of(member, [view.state.walkers[member].at])[0])
    return losses.sum(axis=0)


def _nobody_lost(view: View, outlooks: int) -> Odds:
    """The chance of each number of further losses that the Fellowship could bear, by outlook."""
    losses = np.zeros((view.board.to_bury - len(view.lost), outlooks))
    losses[0] = 1
    return losses


def _joined(losses: Odds, living: Odds) -> Odds:
    after = losses * living
    after[1:] += losses[:-1] * (1 - living)
    return after


class Turn:
    """Every guess against every step."""

    def __init__(self, view: View) -> None:
        self.ranks = ranks = list(dict.fromkeys(map(rank_of, view.state.unplayed)))
        self._start = _nobody_lost(view, len(ranks))
        survival = Survival(view, [outlook(view, rank) for rank in ranks])
        self._ways = {member: _open_to(view, member) for member in view.walking}
        self._living = []  # for each member, its chance by way and guess
        for member, spots in self._ways.items():
            struck = np.array([[view.rank_at(spot) == rank for rank in ranks] for spot in spots])
            hit, missed = survival.of(member, spots, 1), survival.of(member, spots)
            self._living.append(np.where(struck, hit, missed))

    def winning(self, steps: Mapping[str, Mapping[Spot, float]]) -> dict[Rank, float]:
        """The Fellowship's chance after each guess, given how likely each member's steps are."""
        losses = self._start
        for (member, spots), living in zip(self._ways.items(), self._living, strict=True):
            losses = _joined(losses, np.array([steps[member].get(s, 0) for s in spots]) @ living)
        return dict(zip(self.ranks, losses.sum(axis=0).tolist(), strict=True))

    def best_march(self, guesses: Mapping[Rank, float]) -> dict[str, Spot]:
        guess = np.array([guesses.get(rank, 0) for rank in self.ranks])
        march = [int((each @ guess).argmax()) for each in self._living]
        for _ in range(2):
            _improve(march, self._living, guess, self._start)
        return {m: spots[way] for (m, spots), way in zip(self._ways.items(), march, strict=True)}


def _open_to(view: View, member: str) -> list[Spot]:
    walker = view.state.walkers[member]
    spots = [walker.at] if walker.has_moved else list(view.ways(member))
    return [EAST] if EAST in spots else spots


def _improve(march: list[int], living: Sequence[Odds], guess: Odds, start: Odds) -> None:
    """Give each walker in turn its best way."""
    behind = [start]  # the losses among the last few walkers
    for each, way in zip(living[:0:-1], march[:0:-1], strict=True):
        behind.append(_joined(behind[-1], each[way]))
    ahead = start
    for member, each in enumerate(living):
        decisive = (ahead * behind.pop()[::-1]).sum(axis=0)  # that all hangs on this one
        march[member] = int((each @ (guess * (decisive + 1e-9))).argmax())
        ahead = _joined(ahead, each[march[member]])
