"""Actions that a model takes by touch. Each comes with the walk that it needs."""

from collections.abc import Callable

from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.model import ARMS_LENGTH, Model
from game.battle.own_move import go, route_of, terms_of
from game.battle.route import shortened
from game.battle.rule import Trigger
from game.core.decisions import Option, Steps
from game.table.base import Base, Body
from game.table.units import Path


def walk_up(
    battle: Battle, model: Model, goal: Body | Base, option: Option, then: Callable[[], Trigger]
) -> list[Act]:
    """The option, if the model touches the goal or can get there. A flat counter is a Base."""
    if model.is_war_beast or model.aboard:
        return []
    base = goal.base if isinstance(goal, Body) else goal

    def is_there(at: tuple[float, float]) -> bool:
        rise = battle.terrain.elevation_at(base.at) - battle.terrain.elevation_at(at)
        return model.base_at(at).gap(base) <= ARMS_LENGTH and abs(rise) <= model.height

    if is_there(model.at):
        return [Act(option, lambda _: then())]
    route = route_of(battle, model) if model.base.gap(base) <= terms_of(model).left else None
    if route is None:
        return []
    path: Path | None
    if isinstance(goal, Body):
        path = route.course.plan_contact(goal, route.terms.left)
    else:
        path = route.towards(base.at)
        overlap = max(0.0, -model.base_at(path[-1]).gap(base))
        spare = (shortened(path, overlap * share) for share in (1, 0.5))
        path = next((p for p in spare if is_there(p[-1]) and route.allows(p)), path)
    plan = route.allows(path)
    if plan is None or plan.charges or not is_there(plan.path[-1]):
        return []

    def run(_: None) -> Steps[None]:
        yield from go(battle, model, route, plan.path)
        if model.on_table and is_there(model.at) and not (model.is_engaged or model.is_helpless):
            yield from then() or ()

    return [Act(option, run)]
