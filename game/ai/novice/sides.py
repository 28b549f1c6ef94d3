"""Who shares a playing area with a model. Those on another are no concern of its."""

from collections.abc import Callable, Collection, Container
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


def ids_here(model: Model, model_ids: Collection[str]) -> Collection[str]:
    """The same, by id."""
    field = model.field
    if not field.terrain.areas[1:]:
        return model_ids
    return dict.fromkeys(each.id for each in here(model, field.each_of(model_ids))).keys()


def enemy_ids(model: Model) -> Collection[str]:
    field, force = model.field, model.state.force
    key = "enemy ids", force, area_of(model)
    return field.recall(key, lambda: ids_here(model, field.ids_against(force)))


def side_ids(model: Model) -> Collection[str]:
    """Its own and its friends'."""
    field, force = model.field, model.state.force
    key = "side ids", force, area_of(model)
    return field.recall(key, lambda: ids_here(model, field.ids_of(force)))


def enemies_of(model: Model) -> list[Model]:
    return model.field.each_of(enemy_ids(model))


def side_of(model: Model) -> list[Model]:
    return model.field.each_of(side_ids(model))


def friends_of(model: Model) -> list[Model]:
    return [each for each in side_of(model) if each.id != model.id]


def friends_near(model: Model, gap: Inches) -> list[Model]:
    """A short list that has every friend within a gap."""
    near = model.field.near(model.base, gap, among=side_ids(model))
    return [each for each in near if each.id != model.id]


def enemies_near(model: Model, gap: Inches) -> list[Model]:
    return here(model, model.enemies_near(gap))


def is_in_a_host(model: Model) -> bool:
    return len(side_ids(model)) >= HOST


def nearest(
    model: Model, among: Container[str], is_fit: Callable[[Model], bool] = bool
) -> Model | None:
    """Of some models, the nearest other one in its area that passes a test."""
    for gap in (*SEARCHES, inf):
        near = here(model, model.field.near(model.base, gap, among=among))
        fit = (each for each in near if each.id != model.id and is_fit(each))
        if (found := min(fit, key=model.gap, default=None)) and model.gap(found) <= gap:
            return found
    return None


def nearest_enemy(model: Model) -> Model | None:
    return nearest(model, enemy_ids(model))
