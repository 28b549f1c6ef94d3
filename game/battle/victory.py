"""Judging whether the game is over."""

from game.battle.board_file import Victory
from game.battle.field import Field
from game.battle.model import Model
from game.battle.scenario import DRAW, Force
from game.battle.state import Where
from game.core.game import GameOver, Result


def check_victory(field: Field, turn_is_over: bool = False) -> None:
    """End the game if any way of ending it is met. If several are: a draw, or else Evil."""
    met = [way for way in field.scenario.victory if _is_met(field, way, turn_is_over)]
    if draws := [way for way in met if way.winner == DRAW]:
        raise GameOver(Result(None, draws[0].reason))
    if met:
        way = min(met, key=lambda each: force_of(field, each).alignment == "good")
        force = field.scenario.forces.get(way.winner)
        raise GameOver(Result(force.seat if force else way.winner, way.reason))


def force_of(field: Field, way: Victory) -> Force:
    """The force that wins this way, or whose model's seat does."""
    seated = (each.force for each in field.scenario.cast.values() if each.seat == way.winner)
    return field.scenario.forces.get(way.winner) or field.scenario.forces[next(seated)]


def score_key(model_id: str) -> str:
    """The note of how many objects a model has brought home."""
    return f"score:{model_id}"


def score_of(field: Field, model_ids: tuple[str, ...]) -> int:
    return sum(field.noted(score_key(each), 0) for each in model_ids)


def _is_met(field: Field, way: Victory, turn_is_over: bool) -> bool:
    if (way.after_turn or way.at_end_of_turn) and not turn_is_over:
        return False
    if way.after_turn:
        return field.state.turn >= way.after_turn
    if way.scored:
        return score_of(field, way.scored) >= (way.at_least or 1)
    count = sum(_counts(field[each], way) for each in way.models)
    has_those_named = all(_counts(field[each], way) for each in way.including)
    return count >= (way.at_least or len(way.models)) and has_those_named


def _counts(model: Model, way: Victory) -> bool:
    if way.helpless:
        return model.is_helpless or model.state.where is Where.CASUALTY
    return model.state.where is (Where.CASUALTY if way.slain else Where.ESCAPED)
