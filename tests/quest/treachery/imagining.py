"""Guessing the secrets of a climb, in a way that fits everything that one seat knows."""

from dataclasses import replace
from random import Random

from game.core.cards import Card
from game.core.dice import Dice
from game.quest.treachery.game import TreacheryGame
from game.quest.treachery.setup import Board, Treachery
from game.quest.treachery.state import SEATS, UNSEEN, Climb, value
from game.quest.treachery.view import View


def imagine(view: View, rng: Random) -> TreacheryGame:
    """A playable game of which the seat would have this very view."""
    state = replace(view.state.copy(), path=_path(view, rng), dice=Dice(rng.getrandbits(63)))
    for seat in sorted(SEATS, key=lambda seat: -state.held_over.get(seat, 0)):
        _fill_in(state, seat, rng)
    board = Board(game=Treachery.kind, title="An imagined climb")
    return TreacheryGame(Treachery("imagined", board), state)


def _path(view: View, rng: Random) -> tuple[Card, ...]:
    """With the highest floor served first, every Path that fits is as likely as any other."""
    path, hearts = list(view.state.path), view.unseen_hearts
    hidden = [place for place, card in enumerate(path) if card == UNSEEN]
    for place in sorted(hidden, key=view.floor, reverse=True):
        path[place] = rng.choice([card for card in hearts if value(card) > view.floor(place)])
        hearts.remove(path[place])
    return tuple(path)


def _fill_in(state: Climb, seat: str, rng: Random) -> None:
    """A seat's discards and hand. What it held through a shuffle cannot have been in that."""
    spare, recycled = state.unaccounted, {each.card for each in state.recycled}
    held_over = state.held_over.get(seat, 0)

    def guess(card: Card) -> Card:
        nonlocal held_over
        if card == UNSEEN:
            card = rng.choice([each for each in spare if held_over <= 0 or each not in recycled])
            spare.remove(card)
            held_over -= 1
        return card

    state.discards = tuple(
        each._replace(card=guess(each.card)) if each.owner == seat else each
        for each in state.discards
    )
    state.hands[seat] = tuple(sorted(map(guess, state.hands[seat]), key=value))
