"""The novice at the card game of the stairs."""

from game.core.decisions import Answer, Decision
from game.quest.treachery import counsel
from game.quest.treachery.game import DISCARD, DRAW, PLAY
from game.quest.treachery.view import View


class TreacheryNovice:
    """Follows the counsel that a person is offered."""

    def answer(self, view: View, decision: Decision) -> Answer:
        if card := counsel.card_to_play(view, decision.seat):
            return Answer(PLAY, card)
        return Answer(DISCARD if view.state.hands[decision.seat] else DRAW)
