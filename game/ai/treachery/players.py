"""The two players, each of whom can be either climber."""

from random import Random

from game.ai.advice import Advice
from game.ai.treachery import climbing
from game.core.cards import Card, rank_name, rank_of
from game.core.decisions import Answer, Decision
from game.quest.treachery import counsel
from game.quest.treachery.game import DISCARD, DRAW, PLAY
from game.quest.treachery.state import RIVAL, STEPS, value
from game.quest.treachery.view import View

CLOSE_BEHIND = 2  # steps from the top, within which a rival is a reason to gamble
AS_GOOD = 1e-5  # of the chance of winning


class Novice:
    """Follows the counsel that a person is offered."""

    def __init__(self, rng: Random) -> None:
        """It leaves nothing to chance."""

    def answer(self, view: View, decision: Decision) -> Answer:
        if card := counsel.card_to_play(view, decision.seat):
            return Answer(PLAY, card)
        return Answer(DISCARD if view.state.hands[decision.seat] else DRAW)


class Veteran:
    """Counts the hearts and the deck, and does whatever is likeliest to win the race."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def answer(self, view: View, decision: Decision) -> Answer:
        return self.advise(view, decision).answer

    def advise(self, view: View, decision: Decision) -> Advice:
        seat = decision.seat
        if not (hand := view.state.hands[seat]):
            return Advice(Answer(DRAW), "With no cards left, a new hand is the only choice.")
        if not (useful := [card for card in hand if view.chance(card, seat)]):
            return Advice(Answer(DISCARD), "No card in this hand can get past the next heart.")
        playing, changing = climbing.prospects(view, seat, self.rng)
        best = max(playing[card] for card in useful)
        if changing > best + AS_GOOD:
            return Advice(Answer(DISCARD), _why_change(view, seat))
        card = min((card for card in useful if playing[card] >= best - AS_GOOD), key=value)
        return Advice(Answer(PLAY, card), _why_play(view, seat, card))


def _why_change(view: View, seat: str) -> str:
    best = max(view.state.hands[seat], key=value)
    odds = _odds(view, seat, best)
    return f"The best card here, the {_name(best)}, {odds}, so a new hand is worth the turn."


def _why_play(view: View, seat: str, card: Card) -> str:
    state, best = view.state, max(view.state.hands[seat], key=value)
    told = f"The {_name(card)} {_odds(view, seat, card)}"
    if state.steps[seat] == STEPS - 1:
        return f"{told}, and this step wins the game."
    if value(best) > value(card):
        return f"{told}, and that keeps the {_name(best)} for when it is needed more."
    if view.chance(card, seat) < 0.5 and STEPS - state.steps[RIVAL[seat]] <= CLOSE_BEHIND:
        return f"{told}, and your rival is too near the top to spend a turn on a new hand."
    return f"{told}, and no card in this hand does better."


def _odds(view: View, seat: str, card: Card) -> str:
    possible, beaten = view.possible(view.state.target(seat)), view.beaten_by(card, seat)
    if len(beaten) == len(possible):
        return "is sure to climb"
    return f"gets past {len(beaten)} of the {len(possible)} hearts that could be next"


def _name(card: Card) -> str:
    return rank_name(rank_of(card))
