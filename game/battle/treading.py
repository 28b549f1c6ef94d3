"""A Monster that walks through its smaller friends."""

from collections.abc import Iterable, Sequence

import shapely

from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.wounds import Blow, land, remove_casualty
from game.core.decisions import Steps
from game.table.units import SLACK, Point

TRODDEN = 3  # the Strength of the hit


def is_underfoot(model: Model, other: Model) -> bool:
    is_smaller = other.base.radius < model.base.radius
    return is_smaller and not (model.is_enemy_of(other) or other.is_engaged)


def tread(
    battle: Battle, model: Model, path: Sequence[Point], friends: Iterable[Model]
) -> Steps[None]:
    """Each of these that it passes through takes a hit, and any that it stops on is slain."""
    trail, end = shapely.LineString([path[0], *path]), model.base_at(path[-1])
    for other in (each for each in friends if is_underfoot(model, each)):
        if other.base.gap(end) < -SLACK:
            text = f"{model} treads {other} flat."
            yield from remove_casualty(battle, other, "trampled", text, model)
        elif other.base.gap_to(trail) < model.base.radius - 0.01 and not other.did("trampled"):
            battle.record(other, "trampled")
            yield from land(battle, Blow(TRODDEN, what=f"The trampling of {model}"), other)
