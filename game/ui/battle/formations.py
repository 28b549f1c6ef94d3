"""Planning a group's paths: a march that keeps its shape, or a Charge with the spears behind."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pygame import Vector2

from game.battle.fights.support import openings, supports
from game.battle.fights.weapons import Spear
from game.battle.missiles import Missile
from game.battle.model import Model
from game.battle.own_move import is_moving
from game.battle.route import Plan, Route
from game.battle.threats import supposing
from game.table.units import Path, Point, length

LEAST_STEP = 0.02  # inches
MOST_TRIES = 4  # enemies to Charge, or friends to stand behind, for each model


def front_rank_of(spear: Model, among: Sequence[Model]) -> Model | None:
    """The friend, if any, that a spear stands behind."""
    ranks = (each for each in among if not each.has(Spear) and spear.touches(each))
    return next(ranks, None) if spear.has(Spear) else None


def on_its_board(model: Model, others: Sequence[Model]) -> Sequence[Model]:
    terrain = model.field.terrain
    board = terrain.area_at(model.at)
    return [o for o in others if terrain.area_at(o.at) == board] if terrain.areas[1:] else others


class Formation:
    """Each model is planned with those before it where they will stand.

    The planners yield after every model, so that the work can be spread over frames.
    """

    def __init__(self, routes: Sequence[Route]) -> None:
        self.paths: dict[str, Path] = {}  # in the order in which they are to be taken
        self.chargers: list[str] = []
        self.supporters: list[str] = []
        self._routes = {route.model.id: route for route in routes}
        self._models = [route.model for route in routes]
        self._field = routes[0].model.field

    def march(self, goal: Point, grip: Point | None = None) -> Iterator[None]:
        """Bring the group's middle, or the part that is gripped, towards a goal."""
        middle = sum((Vector2(model.at) for model in self._models), Vector2()) / len(self._models)
        shift = Vector2(goal) - (grip or middle)
        if shift:
            shift.clamp_magnitude_ip(min(route.terms.left for route in self._routes.values()))
        for model in sorted(self._models, key=lambda m: (not is_moving(m), -shift.dot(m.at))):
            x, y = shift + model.at
            front = front_rank_of(model, self._models)
            plan = self._walk(model, (x, y))
            if front and front.id in self.paths and not self._ends_by(model, plan, front):
                plan = self._up_to(model, front, (x, y)) or plan
            self._adopt(model, plan)
            yield

    def charge(self, target: Model | None = None) -> Iterator[None]:
        """At one enemy, spilling over on to its neighbours; or, with none, all along the line.

        Spears Support if they can. Of those who reach nobody, archers stand and the rest close up.
        """

        def turn_of(model: Model) -> tuple[bool, bool, float]:
            gap = min(map(model.gap, [target] if target else model.enemies), default=0.0)
            return not is_moving(model), bool(model.has(Spear)), gap

        stragglers = []
        for model in sorted(self._models, key=turn_of):
            if not (self._support(model) or self._charge(model, target)):
                stragglers.append(model)
            yield
        for model in stragglers:
            quarry = target or min(on_its_board(model, model.enemies), key=model.gap, default=None)
            has_bow = any(not weapon.is_thrown for weapon in model.all_of(Missile))
            has_lost_its_move = is_moving(model) and self.paths
            if quarry and not (has_bow or has_lost_its_move):
                self._adopt(model, self._walk(model, quarry.at))
            yield

    def press_on(self) -> None:
        """Each makes the move that it must, with the foremost first, to leave room behind it."""

        def turn_of(model: Model) -> tuple[bool, float]:
            urge = self._routes[model.id].terms.urge
            return not is_moving(model), urge.to_go(model.at) if urge else 0.0

        for route in map(self._route, sorted(self._models, key=turn_of)):
            plan = route.allows(route.fallback)
            self._adopt(route.model, plan if plan and length(plan.path) > LEAST_STEP else None)

    def _charge(self, model: Model, target: Model | None) -> bool:
        route = self._route(model)
        here = route.model

        def place_in_line(enemy: Model) -> tuple[float, float]:
            return (target.gap(enemy), 0) if target else (len(enemy.foes), here.gap(enemy))

        near = [enemy for enemy in here.enemies if here.gap(enemy) <= route.terms.left]
        tried = [*sorted(near, key=place_in_line)[:MOST_TRIES], *sorted(near, key=here.gap)[:1]]
        plan = next(filter(_needs_no_test, map(route.charge, dict.fromkeys(tried))), None)
        if plan:
            self._adopt(model, plan)
            self.chargers.append(model.id)
        return plan is not None

    def _support(self, spear: Model) -> bool:
        if not spear.has(Spear):
            return False
        here, backed = self._field[spear.id], supports(self._field)
        if spear.id in backed:
            self.supporters.append(spear.id)
            return True
        wanting = [each for each in here.friends if each.foes and each.id not in backed.values()]
        for friend in sorted(wanting, key=here.gap)[:MOST_TRIES]:
            x, y = 2 * Vector2(friend.at) - friend.foes[0].at
            plan = self._up_to(spear, friend, (x, y))
            if plan and spear.id in openings(supposing(here, plan.path[-1]).field):
                self._adopt(spear, plan)
                self.supporters.append(spear.id)
                return True
        return False

    def _walk(self, model: Model, goal: Point) -> Plan | None:
        """As far towards the goal as it can go with no dice."""
        route = self._route(model)
        plan = route.allows(route.towards(goal))
        if plan and not _needs_no_test(plan):
            terms = replace(route.terms, jumps=False, swims=False)
            plan = route.allows(replace(route, terms=terms).towards(goal))
        return plan if plan and not plan.charges and length(plan.path) > LEAST_STEP else None

    def _up_to(self, model: Model, friend: Model, near: Point) -> Plan | None:
        """Into contact with a friend, as near as may be to a point."""
        route, body = self._route(model), self._field[friend.id].body
        plan = route.allows(route.course.plan_contact(body, route.terms.left, near))
        return plan if plan and _needs_no_test(plan) and not plan.charges else None

    def _ends_by(self, model: Model, plan: Plan | None, friend: Model) -> bool:
        end = plan.path[-1] if plan else model.at
        return model.base_at(end).touches(self._field[friend.id].base)

    def _route(self, model: Model) -> Route:
        return replace(self._routes[model.id], model=self._field[model.id])

    def _adopt(self, model: Model, plan: Plan | None) -> None:
        if plan:
            self.paths[model.id] = plan.path
            self._field = supposing(self._field[model.id], plan.path[-1]).field
            self._field.state.engagements += plan.charges


def _needs_no_test(plan: Plan | None) -> bool:
    return plan is not None and not (plan.leg.crossing or plan.leg.water)
