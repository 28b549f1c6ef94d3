"""A War Beast that its driver cannot hold."""

from dataclasses import replace

from game.battle.battle import Battle
from game.battle.beasts.trampling import STAMPEDE
from game.battle.courage import courage_test
from game.battle.model import Model
from game.battle.own_move import hand_over, terms_of
from game.battle.rule import Condition, Roll
from game.battle.state import Until
from game.core.decisions import Steps

STAMPEDED = "stampeded"  # the deed that stops its crew from shooting
WORTH = 6  # in points of Will and Might: a driver has no better use for them


class Stampeding(Condition, name="stampeding"):
    """The opponent makes its next move, and its crew cannot shoot in that turn. If it is run off
    the board, it is lost with all aboard."""

    badge = "elephant"


def keep_control(battle: Battle, beast: Model) -> Steps[None]:
    """On the driver's Courage; or with no driver, on its own."""
    if beast.has(Stampeding):
        return
    tested = beast.driver or beast
    temper = next(iter(beast.modifiers(Roll.STAMPEDE)), None)
    test = courage_test(
        battle, tested, "Stampede", temper, afresh=True, worth=WORTH, topic=STAMPEDE
    )
    if not (yield from test):
        battle.add_effect(Stampeding, beast, Until.GAME, f"{beast} is out of control!")


def stampede(battle: Battle, beast: Model) -> Steps[None]:
    battle.end_effect(Stampeding, beast)
    battle.record(beast, STAMPEDED)
    terms = replace(terms_of(beast), cause=STAMPEDE)
    yield from hand_over(battle, beast, terms, f"{beast} stampedes: steer it", STAMPEDE)
