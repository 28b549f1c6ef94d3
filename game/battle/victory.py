"""Judging whether the game is over."""

from game.battle.board_file import Victory
from game.battle.field import Field
from game.battle.scenario import DRAW
from game.battle.state import Where
from game.core.game import GameOver, Result


def check_victory(field: Field, turn_is_over: bool = False) -> None:
    """End the game if any way of ending it is met. If several are: a draw, or else Evil."""
    forces = field.scenario.forces
    met = [way for way in field.scenario.victory if _is_met(field, way, turn_is_over)]
    if met:
        way = min(met, key=lambda w: 0 if w.winner == DRAW else 1 + _is_good(field, w.winner))
        raise GameOver(Result(None if way.winner == DRAW else forces[way.winner].seat, way.reason))


def _is_good(field: Field, force: str) -> bool:
    return field.scenario.forces[force].alignment == "good"


def _is_met(field: Field, way: Victory, turn_is_over: bool) -> bool:
    if way.after_turn:
        return turn_is_over and field.state.turn >= way.after_turn
    models, where = (way.slain, Where.CASUALTY) if way.slain else (way.escaped, Where.ESCAPED)
    return sum(field[each].state.where is where for each in models) >= (way.at_least or len(models))
