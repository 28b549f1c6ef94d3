"""Actions that a model takes by touch. Each comes with the walk that it needs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from shapely.geometry.base import BaseGeometry

from game.battle import ground
from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.model import ARMS_LENGTH, Model
from game.battle.own_move import go, route_of, terms_of
from game.battle.route import Plan, Route, shortened
from game.battle.rule import Trigger
from game.core.decisions import Option, Steps
from game.table.base import Base, Body
from game.table.units import Inches, Path, Point

_IN_HASTE = ContextVar("in_haste", default=False)


@contextmanager
def in_haste() -> Iterator[None]:
    """Meanwhile, no walk is planned for an option that is not advised, so it is left out."""
    before = _IN_HASTE.set(True)
    try:
        yield
    finally:
        _IN_HASTE.reset(before)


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
    is_in_reach = _is_worth_a_walk(option) and model.base.gap(base) <= terms_of(model).left
    if not (is_in_reach and (route := route_of(battle, model))):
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
    return [_after_the_walk(battle, model, route, plan, is_there, option, then)]


def walk_to(
    battle: Battle,
    model: Model,
    shape: BaseGeometry,
    gap: Inches,
    option: Option,
    then: Callable[[], Trigger],
    closest: bool = False,
) -> list[Act]:
    """The option, if the model is within a gap of a shape or can walk there with no test.

    For `closest`, it walks as near as it can even if it is near enough already.
    """

    def is_there(at: Point) -> bool:
        return model.base_at(at).gap_to(shape) <= gap

    here = [Act(option, lambda _: then())] if is_there(model.at) else []
    if not _is_worth_a_walk(option):
        return here
    is_in_reach = model.base.gap_to(shape) <= terms_of(model).left + gap
    is_free = is_in_reach and not (model.is_war_beast or model.aboard)
    if (here and not closest) or not is_free or not (route := route_of(battle, model)):
        return here
    nearest = ground.nearest_on(shape, model.at)
    plan = route.allows(route.towards(nearest))
    if not plan or plan.charges or plan.leg.crossing or not is_there(plan.path[-1]):
        return here
    return [_after_the_walk(battle, model, route, plan, is_there, option, then)]


def _is_worth_a_walk(option: Option) -> bool:
    return option.advised or not _IN_HASTE.get()


def _after_the_walk(
    battle: Battle,
    model: Model,
    route: Route,
    plan: Plan,
    is_there: Callable[[Point], bool],
    option: Option,
    then: Callable[[], Trigger],
) -> Act:
    def run(_: None) -> Steps[None]:
        yield from go(battle, model, route, plan.path)
        if model.on_table and is_there(model.at) and not (model.is_engaged or model.is_helpless):
            yield from then() or ()

    return Act(option, run)
