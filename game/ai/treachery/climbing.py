"""The odds of the race up the stairs: what each card is worth, with best play from then on.

Each heart has its own counted odds, taken as independent of the others'. Hands yet to be drawn are
sampled. The rest is exact: every order in which a hand could be played, in every turn that is left.
"""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.cards import RANKS, Card
from game.quest.treachery.state import DECK, HAND, RIVAL, STEPS, UNSEEN, place_of, value
from game.quest.treachery.view import View

Odds = NDArray[np.float32]

FLOORS = len(RANKS) + 1  # a floor is the highest value that has failed against a heart, or 0
PARTS = 2**HAND  # a part of a hand is a number, with a bit for each card that is still held
SAMPLES = 24  # hands, from each deck that they might be drawn from
FEWEST_TURNS, MOST_TURNS = 4, 12  # to look ahead
FAINT_HOPE = 0.04  # of being allowed a turn, below which it is not looked at


class Prospects(NamedTuple):
    """The chance of winning the game, after each choice."""

    playing: dict[Card, float]
    changing: float


class Race:
    """One climber's best play with each of some hands, worked out from the last turn to the first.

    A figure that has a floor is multiplied by the chance that the heart is above that floor, so
    that the two results of playing a card simply add up.
    """

    def __init__(self, above: Odds, hands: Sequence[Sequence[int]]) -> None:
        """`above` is that chance, by steps to go and floor."""
        self._cards, self._each = np.array(hands).T, np.arange(len(hands))
        self._passing = above[:, None, :, None] - above[:, self._cards][:, :, None]
        # By steps to go, part of the hand, floor and hand:
        self.worth = np.zeros((len(above), PARTS, FLOORS, len(hands)), np.float32)
        # By card and hand, of playing that card first from the whole hand, before any step:
        self.opening = np.zeros(self._cards.shape, np.float32)

    def fresh(self, hands: slice) -> Odds:
        """The worth of a whole hand that is drawn from among these."""
        return self.worth[:, -1:, :, hands].mean(axis=-1, keepdims=True)

    def go_back_a_turn(self, changing: Odds, arriving: float) -> None:
        """To one in which changing the hand, and arriving at the top, are worth so much."""
        later, now = self.worth, np.empty_like(self.worth)
        now[:], now[0] = changing, arriving
        for to_go in range(1, len(now)):
            for slot, cards in enumerate(self._cards):
                climbed = _spent(now[to_go - 1], slot)[:, :, :1]
                held_back = _spent(later[to_go], slot)[:, :, None, cards, self._each]
                played = self._passing[to_go, slot] * climbed + held_back
                best = _held(now[to_go], slot)
                np.maximum(best, played, out=best)
                self.opening[slot] = played[-1, -1, 0]
        self.worth = now


def _spent(parts: Odds, slot: int) -> Odds:
    return parts.reshape(-1, 2, 2**slot, *parts.shape[1:])[:, 0]


def _held(parts: Odds, slot: int) -> Odds:
    """The same parts of a hand as `_spent`, but with the card in that slot."""
    return parts.reshape(-1, 2, 2**slot, *parts.shape[1:])[:, 1]


def prospects(view: View, seat: str, rng: Random) -> Prospects:
    hand = view.state.hands[seat]
    above = np.zeros((STEPS - view.state.steps[seat] + 1, FLOORS), np.float32)
    for to_go in range(1, len(above)):
        for heart, chance in view.possible(place_of(seat, STEPS + 1 - to_go)).items():
            above[to_go, : value(heart)] += float(chance)
    held = [*map(value, hand), *[0] * (HAND - len(hand))]
    race = Race(above, [held, *_dealt(next_deck(view), rng), *_dealt(DECK, rng)])
    for arriving in reversed(_turns_allowed(view, RIVAL[seat])):
        drawn_next, drawn_later = (
            race.fresh(slice(1, 1 + SAMPLES)),
            race.fresh(slice(-SAMPLES, None)),
        )
        changing = np.concatenate([drawn_next, drawn_later.repeat(2 * SAMPLES, axis=-1)], axis=-1)
        race.go_back_a_turn(changing, arriving)
    playing = dict(zip(hand, race.opening[:, 0].tolist(), strict=False))
    return Prospects(playing, float(changing[-1, 0, 0, 0]))


def next_deck(view: View) -> list[Card]:
    """The cards that could be in the next hand drawn, for all that the seat knows."""
    state = view.state
    return list(DECK) if state.deck_size < HAND else state.unaccounted


def _dealt(deck: Sequence[Card], rng: Random) -> list[list[int]]:
    """Hands in which every card turns up about as often as any other."""
    hands: list[list[int]] = []
    while len(hands) < SAMPLES:
        cards = iter(rng.sample([*map(value, deck)], len(deck)))
        hands += map(list, zip(*[cards] * HAND, strict=False))
    return hands[:SAMPLES]


def _turns_allowed(view: View, rival: str) -> list[float]:
    """For this turn and each after it, the chance that the rival will not have won by then."""
    state = view.state
    target = state.target(rival)
    floor = view.floor(target)
    if state.path[target] != UNSEEN:  # between what the rival knows of it, and what we do
        floor = (floor + value(state.path[target])) // 2
    arrived = _pace()[:, STEPS - state.steps[rival], len(state.hands[rival]), floor]
    allowed = [1.0, *(1 - arrived).tolist()]
    return [each for turn, each in enumerate(allowed) if turn < FEWEST_TURNS or each > FAINT_HOPE]


@cache
def _pace() -> Odds:
    """Anybody's chance of arriving within 1, 2... turns, by steps to go, cards held and floor."""
    above = np.linspace(1, 0, FLOORS, dtype=np.float32)
    race = Race(np.tile(above, (STEPS + 1, 1)), _dealt(DECK, Random(0)) + _dealt(DECK, Random(1)))
    sizes, turns = [2**cards - 1 for cards in range(HAND + 1)], []
    for _ in range(MOST_TURNS - 1):
        race.go_back_a_turn(race.fresh(slice(None)), arriving=0.98)  # nobody plays perfectly
        turns.append(race.worth[:, sizes, :-1].mean(axis=-1) / above[:-1])
    return np.array(turns)
