"""Sensible choices, from a seat's view alone: the suggestions, and what a novice plays.

Each is drawn by lot from the better ones, since whoever can be predicted here loses.
"""

from collections import Counter
from collections.abc import Mapping
from math import exp
from random import Random
from typing import TypeVar

from game.core.cards import Card
from game.quest.caradhras.trail import EAST, Spot
from game.quest.caradhras.view import View

T = TypeVar("T")

HASTE = 2.0  # what a turn nearer to safety is worth to a walker
DANGER = 2.5  # what it costs to stand where Saruman can strike
CROWDING = 1.0  # and again for each friend whom the same card would hit
GREED = 3  # the higher, the more surely Saruman plays the card that promises most
WORTH_A_CARD = 0.6  # how much an avalanche must hinder the Fellowship
RESERVE = 8  # cards that Saruman keeps for striking


def step(view: View, member: str, rng: Random) -> Spot:
    state, appeal = view.state, _appeal(view, member, view.state.buried)
    friends = Counter(
        view.rank_at(state.walkers[each].at)
        for each in view.walking
        if state.walkers[each].has_moved
    )
    for spot in appeal:
        if view.in_hand(rank := view.rank_at(spot)):
            appeal[spot] *= exp(-CROWDING * friends[rank])
    return EAST if EAST in appeal else draw_lots(appeal, rng)


def card_to_lay(view: View, rng: Random) -> Card:
    return draw_lots(cards_to_lay(view), rng)


def cards_to_lay(view: View) -> dict[Card, float]:
    """Each with its weight in the lots."""
    harm = dict.fromkeys(view.state.unplayed, 0.001)
    for member in view.walking:
        appeal = _appeal(view, member, view.state.buried)
        worth = 0 if EAST in appeal else _worth(view, member) / sum(appeal.values())
        for spot, share in appeal.items():
            for card in view.in_hand(view.rank_at(spot)):
                harm[card] += worth * share
    return {card: hoped**GREED for card, hoped in harm.items()}


def likely_steps(view: View, member: str) -> dict[Spot, float]:
    """The chance of each, for a walker who takes no account of its friends."""
    appeal = _appeal(view, member, view.state.buried)
    total = sum(appeal.values())
    return {EAST: 1.0} if EAST in appeal else {spot: each / total for spot, each in appeal.items()}


def spot_to_bury(view: View, rng: Random) -> Spot | None:
    """Where an avalanche would best herd the Fellowship together, if anywhere."""
    buried, hindrance = view.state.buried, {}
    before = _cornered(view, buried)
    for spot in view.trail.spots:
        if not view.why_not_bury(spot):
            gain = _cornered(view, (*buried, spot)) - before
            twins = [s for s in view.trail.spots if view.rank_at(s) == view.rank_at(spot)]
            is_last = len(view.in_hand(view.rank_at(spot))) == 1
            is_needed = any(view.trail.column(s) > view.trail.column(spot) for s in twins)
            if gain > WORTH_A_CARD and not (is_last and is_needed):
                hindrance[spot] = gain**GREED
    return draw_lots(hindrance, rng) if hindrance and len(view.state.unplayed) > RESERVE else None


def _appeal(view: View, member: str, buried: tuple[Spot, ...]) -> dict[Spot, float]:
    """Each place where a member could go next, weighted by how a sensible walker likes it."""
    to_go, steps = view.trail.steps_to_go(buried), view.member(member).steps
    at = view.state.walkers[member].at
    return {
        spot: exp(
            HASTE * (to_go[at] - to_go[spot]) / steps
            - (DANGER if view.in_hand(view.rank_at(spot)) else 0)
        )
        for spot in view.trail.ways(at, steps, buried)
    }


def _cornered(view: View, buried: tuple[Spot, ...]) -> float:
    """How many walkers could be expected on the likeliest card of each."""
    appeals = [_appeal(view, member, buried) for member in view.walking]
    return sum(max(appeal.values()) / sum(appeal.values()) for appeal in appeals)


def _worth(view: View, member: str) -> float:
    """Of one Wound to this member. The frail may fall anyway, but some of the strong must too."""
    return 1 + 1 / view.state.walkers[member].lives


def draw_lots(weights: Mapping[T, float], rng: Random) -> T:
    return rng.choices(list(weights), list(weights.values()))[0]
