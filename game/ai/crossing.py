"""The odds of the mountain: who is likely to get over, and how each side should mix its guesses.

A turn is a game of hide and seek, with both sides choosing at once. It is solved for the whole
Fellowship together. What follows it is judged from each walker's own chance of living to cross.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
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
ROUNDS = 48  # of each side answering the other
WARM_UP = 8  # the first rounds, which are forgotten


class Outlook(NamedTuple):
    """How the pass could be left: the cards still to play, by rank, and what is buried."""

    cards: Mapping[Rank, int]
    buried: tuple[Spot, ...]


@dataclass(frozen=True)
class Mix:
    """Play for one turn that the other side could not exploit, even knowing it."""

    guesses: dict[Rank, float]  # how often to lay each rank
    marches: list[dict[str, Spot]]  # where everybody goes; each is to be taken equally often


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


def mix(view: View) -> Mix:
    """Each round, the Fellowship answers the guesses, and they lean to what would have hurt it."""
    members, ranks = view.walking, list(dict.fromkeys(map(rank_of, view.state.unplayed)))
    survival = Survival(view, [outlook(view, rank) for rank in ranks])
    ways = [_open_to(view, member) for member in members]
    living = []  # for each member, its chance by way and guess
    for member, spots in zip(members, ways, strict=True):
        struck = np.array([[view.rank_at(spot) == rank for rank in ranks] for spot in spots])
        living.append(np.where(struck, survival.of(member, spots, 1), survival.of(member, spots)))
    start, march = _nobody_lost(view, len(ranks)), [int(each.mean(1).argmax()) for each in living]
    regret, guess = np.zeros(len(ranks)), np.full(len(ranks), 1 / len(ranks))
    guesses, marches = [], []
    for _ in range(ROUNDS):
        winning = _improve(march, living, guess, start)
        guesses.append(guess)
        marches.append({m: spots[way] for m, spots, way in zip(members, ways, march, strict=True)})
        regret = np.maximum(0, regret + guess @ winning - winning)
        guess = regret / regret.sum() if regret.any() else guess
    often = np.mean(guesses[WARM_UP:], axis=0)
    return Mix(dict(zip(ranks, often.tolist(), strict=True)), marches[WARM_UP:])


def _open_to(view: View, member: str) -> list[Spot]:
    walker = view.state.walkers[member]
    spots = [walker.at] if walker.has_moved else list(view.ways(member))
    return [EAST] if EAST in spots else spots


def _improve(march: list[int], living: Sequence[Odds], guess: Odds, start: Odds) -> Odds:
    """Give each walker in turn its best way. Returns the chance of winning, by guess."""
    behind = [start]  # the losses among the last few walkers
    for each, way in zip(living[:0:-1], march[:0:-1], strict=True):
        behind.append(_joined(behind[-1], each[way]))
    ahead = start
    for member, each in enumerate(living):
        decisive = (ahead * behind.pop()[::-1]).sum(axis=0)  # that all hangs on this one
        march[member] = int((each @ (guess * (decisive + 1e-9))).argmax())
        ahead = _joined(ahead, each[march[member]])
    return ahead.sum(axis=0)
