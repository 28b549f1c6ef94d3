"""Climbs with the cards arranged by hand."""

from dataclasses import replace
from random import Random

from game import catalogue
from game.core.decisions import Answer
from game.core.dice import Dice
from game.core.events import Event
from game.paths import BOARDS
from game.quest.treachery.game import PLAY, TreacheryGame
from game.quest.treachery.state import DEAL, Climb, apply

GAME = "smeagols-treachery"
PATH = "5 9 2 K 3 J 7 A 4 6 Q 10 8"
OTHER_PATH = "5 Q 7 2 J K 3 4 A 10 9 6 8"  # only its two ends are as before


def board_text(more=""):
    return (BOARDS / f"{GAME}.yaml").read_text("utf-8") + more


def stacked(path=PATH, good="2S 4S 5S 9S KS", evil="AC 3C 7C 8C QC", seed=1, **changes):
    """Sam is to play. The log tells of the deal, so a table can show it."""
    events = [
        Event(0, DEAL, "path", {"cards": [f"{rank}H" for rank in path.split()]}, seen_by=()),
        Event(0, DEAL, "laid"),
    ]
    for seat, hand in (("good", good), ("evil", evil)):
        events.append(Event(0, DEAL, "drew", {"seat": seat}))
        facts = {"seat": seat, "cards": hand.split()}
        events.append(Event(0, DEAL, "looked", facts, seen_by=(seat,)))
    events.append(Event(1, "good", "turn"))
    state = Climb(dice=Dice(seed))
    for event in events:
        apply(state, event)
    return TreacheryGame(catalogue.scenario(GAME), replace(state, **changes), events)


def play(game, *moves):
    """Each move is a card, or the id of an offer."""
    for move in moves:
        game.answer(Answer(move) if move.islower() else Answer(PLAY, move))
    return game


def moments(seed):
    """One game of random play, yielded before each go and at its end."""
    game, rng = catalogue.scenario(GAME).start(seed), Random(seed)
    while game.decision:
        yield game
        game.answer(game.decision.sample(rng))
    yield game
