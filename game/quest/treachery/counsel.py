"""Sensible play, worked out from one seat's view alone."""

from game.core.cards import Card
from game.quest.treachery.state import RIVAL, STEPS, value
from game.quest.treachery.view import View

WORTH_A_TRY = 0.35  # below this chance, a fresh hand is the better use of a turn
THRIFT = 0.1  # the chance that is worth giving up, to keep a higher card for the next step


def card_to_play(view: View, seat: str) -> Card | None:
    """None if the hand is better changed."""
    state = view.state
    chances = {card: view.chance(card, seat) for card in state.hands[seat]}
    best = max(chances.values(), default=0)
    is_last_step = state.steps[seat] == STEPS - 1
    is_urgent = is_last_step and state.steps[RIVAL[seat]] == STEPS - 1
    if not best or (best < WORTH_A_TRY and not is_urgent):
        return None
    enough = best if is_last_step or best == 1 else best - THRIFT
    return min((card for card, chance in chances.items() if chance >= enough), key=value)
