"""A pass whose cards are known, with the Fellowship put wherever a test wants it.

    a   b   c   d   e   f   g
1   AH  5H  9H  KH  4D  8D
2   2H  6H  10H AD  5D  9D  QD
3   3H  7H  JH  2D  6D  10D KD
4   4H  8H  QH  3D  7D  JD
"""

from game import catalogue
from game.core.cards import BLACK, pack
from game.core.decisions import Answer
from game.core.dice import Dice
from game.core.events import Event
from game.core.yamlfile import Document
from game.quest.caradhras.game import CaradhrasGame
from game.quest.caradhras.setup import Caradhras
from game.quest.caradhras.state import Crossing, Phase, apply

GAME = "the-pass-of-caradhras"


def board_text():
    return (catalogue.BOARDS / f"{GAME}.yaml").read_text("utf-8")


def altered(old, new):
    assert old in board_text()
    return Caradhras.read(Document.parse(board_text().replace(old, new), "pass.yaml"), "pass")


def stacked(setup=None, *, phase=Phase.LAY, buried=(), hand=None, **walkers):
    """A walker is given as a spot, or a spot and the Wounds left. Others wait in the west."""
    setup = setup or catalogue.scenario(GAME)
    state, cards = Crossing.opening(setup.board), pack("H") + pack("D")
    told = [("dealt", {"cards": dict(zip(setup.trail.spots, cards, strict=False))})]
    for name, given in walkers.items():
        at, *hurt = given if isinstance(given, tuple) else (given,)
        told.append(("stepped", {"figure": name, "path": ["west", at]}))
        told += [("wounded", {"figure": name, "left": left}) for left in hurt]
    events = [Event(1, phase, kind, facts) for kind, facts in (*told, ("turn", {}))]
    for event in events:
        apply(state, event)
    state.buried, state.dice = buried, Dice(1)
    if hand:
        state.unplayed, state.played = hand, tuple(c for c in pack(BLACK) if c not in hand)
    return CaradhrasGame(setup, state, events)


def walking(card="KS", **options):
    game = stacked(**options)
    game.answer(Answer("lay", card))
    return game


def play_turn(game, card, **steps):
    """Up to Saruman's avalanche. Those not named keep off the card's rank."""
    game.answer(Answer("lay", card))
    for name, spot in steps.items():
        game.answer(Answer(name, spot))
    while game.decision and game.decision.kind == "step":
        offer, view = game.decision.offers[0], game.view()
        game.answer(offer.answer(next(s for s in offer.among if view.rank_at(s) != card[:-1])))
    if game.decision:
        game.answer(Answer("brace"))
    return game
