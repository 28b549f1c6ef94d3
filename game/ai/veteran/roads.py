"""The road that a traveller will take, and where it can be headed off."""

from cmath import rect
from collections.abc import Callable
from math import ceil, isinf, tau

from shapely.geometry.base import BaseGeometry

from game.ai.novice import roles
from game.ai.novice.wishes import walk_to
from game.ai.veteran import duties
from game.battle.model import Model
from game.table.units import Inches, Point

FORESEEN = 10  # turns
ELBOW_ROOM: Inches = 2.5


def goal_of(model: Model) -> BaseGeometry | None:
    """Where it is bound, if it is travelling."""
    is_bound = duties.is_travelling(model)
    return (roles.errand_of(model) or roles.exit_of(model)) if is_bound else None


def stages_of(model: Model) -> list[Point]:
    """Where it will be after each of its next moves. Empty unless it is travelling."""

    def work_out() -> list[Point]:
        if model.is_helpless or (goal := goal_of(model)) is None:
            return []
        road, pace = walk_to(model, goal), max(1.0, roles.reach(model))
        turns = 1 if isinf(far := road.cost(model.at)) else min(FORESEEN, ceil(far / pace))
        return [road.ahead(pace * (turn + 1)) for turn in range(turns)]

    return model.field.recall(("stages", model.id), work_out)


def is_in_a_defile(model: Model, goal: BaseGeometry) -> bool:
    """Whether there is no room to stand on most sides of it."""
    road, here = walk_to(model, goal), complex(*model.at)
    spots = (here + rect(ELBOW_ROOM, tau * n / 8) for n in range(8))
    return sum(isinf(road.cost((spot.real, spot.imag))) for spot in spots) > 4


def heading_off(quarry: Model, distance: Callable[[Point], Inches], pace: Inches) -> Point | None:
    """The first stage of its road that a hunter can reach as soon as it does; or else the last."""
    stages = stages_of(quarry)
    in_time = (at for turns, at in enumerate(stages, 1) if distance(at) <= pace * turns)
    return next(in_time, stages[-1]) if stages else None
