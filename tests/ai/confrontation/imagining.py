"""A whole game from one guess at its secrets, to check that the guess fits what was seen."""

from random import Random

from game.confrontation.beliefs import Beliefs
from game.confrontation.characters import CLASSIC, OTHER_FACE
from game.confrontation.game import ConfrontationGame
from game.confrontation.imagining import unmasked
from game.confrontation.position import UNSEEN
from game.confrontation.regions import SIDES
from game.confrontation.setup import Board, Confrontation
from game.confrontation.view import View
from game.core.dice import Dice


def imagine(view: View, rng: Random) -> ConfrontationGame:
    """A playable game of which the seat would have this very view."""
    position = view.state.copy()
    for side in SIDES:
        if side in position.knows:
            continue
        if position.army(side):
            position = unmasked(position, side, Beliefs(view.log, side).sample(rng)[0])
        elif not position.company[side] and _has_drafted(view, side):
            faces = (rng.choice((face, OTHER_FACE[face])) for face in CLASSIC[side])
            position.company[side] = tuple(sorted(faces))
    if battle := position.battle:
        for side in (side for side in SIDES if battle.cards.get(side) == UNSEEN):
            battle.cards[side] = rng.choice(position.hand(side))
    position.dice = Dice(rng.getrandbits(63))
    position.last_asked = view.side or position.last_asked
    is_paused = view.log and view.log[-1].kind == "paused"  # the game will tell of it again
    board = Board(game=Confrontation.kind, title="An imagined game", cast=view.terms.cast)
    scenario = Confrontation("imagined", board)
    scenario.terms = view.terms
    return ConfrontationGame(scenario, position, view.log[:-1] if is_paused else view.log)


def _has_drafted(view: View, side: str) -> bool:
    for event in reversed(view.log):
        if event.kind == "begun":
            break
        if event.kind in ("drafted", "kept") and event["side"] == side:
            return True
    return False
