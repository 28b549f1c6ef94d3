"""Games of the Confrontation whose logs are whole, as the computer players need them to be."""

from functools import cache
from random import Random

from game.confrontation.characters import SIDE_OF
from game.confrontation.game import ConfrontationGame
from game.confrontation.position import Phase, Position, Until
from game.confrontation.referee import Referee
from game.confrontation.regions import GOOD, SIDES, STARTING_PLACES
from game.core.decisions import Answer
from game.core.dice import Dice
from tests.confrontation.table import position, setup

WAYS = [
    (None,),
    (None, "match", "special-cards"),
    ("deluxe", "special-handicap"),
    ("draft", "special-cards", "both-score"),
    ("draft", "secret-draft", "special-cards"),
]
board = cache(setup)


def named(way):
    return " ".join(word or "classic" for word in way)


def random_play(way, seed):
    """The game, at each of its decisions."""
    game, rng = board(*way).start(seed), Random(seed)
    while game.decision:
        yield game
        game.answer(game.decision.sample(rng))


def staged(places, mover=GOOD, seen="", specials=None, secret=False):
    """As a `Table`, but reached by events. Each piece `seen` was shown where it now stands."""
    wanted, log = position(places), []
    referee = Referee(Position(dice=Dice(1)), log, board().terms)
    referee.tell("begun", game=1)
    referee.enter(Phase.DEPLOY)
    for side in SIDES:
        company = list(wanted.company[side])
        referee.confide("picked", side, "", company=company)
        if not secret:
            referee.tell("announced", side=side, company=company)
        referee.tell("dealt", side=side, cards=(specials or {}).get(side, "").split())
        starts = dict(zip(company, STARTING_PLACES[side], strict=True))
        referee.confide("arranged", side, "", places=starts)
        referee.tell("deployed", side=side)
    referee.enter(Phase.BATTLE)
    for piece in wanted.fallen:
        referee.show(piece)
        referee.remove(piece)
    for side in SIDES:
        for piece, region in wanted.army(side):
            referee.move(piece, region, "staging", "")
    for piece in seen.split():
        referee.show(piece, Until.TURN)
    referee.hand_over(mover)
    assert all(referee.position.where(p) == wanted.where(p) for p in SIDE_OF)
    return ConfrontationGame(board(), referee.position, log)


def play(game, *answers):
    """Each is an offer's id, and then its value if it has one."""
    for answer in answers:
        game.answer(Answer(*answer.split()))
    return game
