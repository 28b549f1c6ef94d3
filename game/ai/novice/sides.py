"""Who shares a playing area with a model. Those on another are no concern of its."""

from collections.abc import Callable
from math import inf

from game.battle.model import Model
from game.table.terrain import Rect
from game.table.units import Inches

HOST = 15  # so many on a side fight as an army, and not as a band
SEARCHES: tuple[Inches, ...] = (8.0, 16.0)  # how far to look before looking at everybody


def area_of(model: Model) -> Rect | None:
    return model.field.terrain.area_at(model.at)


def here(model: Model, others: list[Model]) -> list[Model]:
    """Those of some models that are in its area."""
    if not model.field.terrain.areas[1:]:
        return others
    area = area_of(model)
    return [other for other in others if area_of(other) == area]


def enemies_of(model: Model) -> list[Model]:
    key = "enemies here", model.state.force, area_of(model)
    return model.field.recall(key, lambda: here(model, model.enemies))


def side_of(model: Model) -> list[Model]:
    """Itself and its friends."""
    key = "side here", model.state.force, area_of(model)
    return model.field.recall(key, lambda: here(model, model.field.of(model.state.force)))


def friends_of(model: Model) -> list[Model]:
    return [each for each in side_of(model) if each.id != model.id]


def friends_near(model: Model, gap: Inches) -> list[Model]:
    """A short list that has every friend within a gap."""
    near = here(model, model.field.near(model.base, gap))
    return [each for each in near if each.id != model.id and not each.is_enemy_of(model)]


def enemies_near(model: Model, gap: Inches) -> list[Model]:
    return here(model, model.enemies_near(gap))


def is_in_a_host(model: Model) -> bool:
    return len(side_of(model)) >= HOST


def nearest(model: Model, is_fit: Callable[[Model], bool]) -> Model | None:
    """The nearest other model in its area that passes a test."""
    field = model.field
    for gap in (*SEARCHES, inf):
        near = here(model, field.near(model.base, gap))
        fit = (each for each in near if each.id != model.id and is_fit(each))
        if (found := min(fit, key=model.gap, default=None)) and model.gap(found) <= gap:
            return found
    return None
