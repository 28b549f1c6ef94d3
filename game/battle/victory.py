"""Judging whether the game is over."""

from math import isinf

import shapely

from game.battle.board_file import NOBODY, Victory
from game.battle.field import Field
from game.battle.model import Model
from game.battle.rule import Rule
from game.battle.scenario import DRAW, Force
from game.battle.state import Where
from game.core.game import GameOver, Result
from game.table.distances import distance_field
from game.table.ground import Mover
from game.table.units import Inches, Point


def check_victory(field: Field, turn_is_over: bool = False, time_is_up: bool = False) -> None:
    """End the game if any way of ending it is met. If several are: a draw, or else Evil."""
    ways = (way for way in field.scenario.victory if time_is_up or not way.at_game_end)
    met = [way for way in ways if _may_apply(field, way) and _is_met(field, way, turn_is_over)]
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


def outcome_key(outcome: str) -> str:
    """The note that a rule makes on bringing about one of its `outcomes`."""
    return f"outcome:{outcome}"


def force_ahead(field: Field) -> str:
    leaders = (rule.ahead(field) for rule in field.rules(Rule.ahead))
    return next(filter(None, leaders), NOBODY)


def score_key(model_id: str) -> str:
    """The note of how many objects a model has brought home."""
    return f"score:{model_id}"


def score_of(field: Field, model_ids: tuple[str, ...]) -> int:
    return sum(field.noted(score_key(each), 0) for each in model_ids)


def way_out(model: Model, start: Point | None = None) -> Inches:
    """How far it has to go to an exit, from where it is or from some spot."""
    exits = [marker.shape for marker in model.field.markers() if model.id in marker.exit_for]
    afoot = Mover(model.base.radius, model.height)
    return distance_field(model.field.terrain, afoot, shapely.union_all(exits)).at(
        start or model.at
    )


def _may_apply(field: Field, way: Victory) -> bool:
    if way.and_destroyed and way.and_destroyed in field.terrain:
        return False
    if way.and_standing and way.and_standing not in field.terrain:
        return False
    if any(field[each].state.where is not Where.CASUALTY for each in way.and_slain):
        return False
    if way.and_ahead and way.and_ahead != force_ahead(field):
        return False
    return all(field[each].state.where is Where.ESCAPED for each in way.and_escaped)


def _is_met(field: Field, way: Victory, turn_is_over: bool) -> bool:
    if (way.after_turn or way.at_end_of_turn) and not turn_is_over:
        return False
    if way.after_turn:
        return field.state.turn >= way.after_turn
    if way.when:
        return bool(field.noted(outcome_key(way.when)))
    if way.scored:
        return score_of(field, way.scored) >= (way.at_least or 1)
    count = sum(_counts(field[each], way) for each in way.models)
    has_those_named = all(_counts(field[each], way) for each in way.including)
    return count >= (way.at_least or len(way.models)) and has_those_named


def _counts(model: Model, way: Victory) -> bool:
    where = model.state.where
    if way.helpless:
        return model.is_helpless or where is Where.CASUALTY
    if way.cut_off:
        return where is Where.CASUALTY or (model.on_table and isinf(way_out(model)))
    wanted = Where.CASUALTY if way.slain else Where.CAPTURED if way.captured else Where.ESCAPED
    return where is wanted
