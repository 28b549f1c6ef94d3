"""Moving several models at once: box them, then point to where the group should go."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import dist

from pygame import Vector2

from game.battle.model import Model
from game.battle.route import Route
from game.battle.threats import supposing
from game.core.decisions import Answer
from game.core.words import counted
from game.table.units import Path, Point, length
from game.ui.battle import ink, pieces
from game.ui.battle.hands.commanding import STILL, CommandingHand
from game.ui.kit import theme
from game.ui.kit.ui import Ui


class MarshallingHand(CommandingHand):
    """A group keeps its shape. It never Charges, Jumps or swims, but stops short."""

    def marching_by(self, give_all: Callable[[Sequence[Answer]], None]) -> "MarshallingHand":
        self.give_all = give_all
        self.group: list[Route] = []
        self.paths: dict[str, Path] = {}
        self._grip: Point | None = None  # the part of the group that is being dragged
        self._goal: Point | None = None
        return self

    @property
    def routes(self) -> list[Route]:
        return [offer for offer in self.offers if isinstance(offer, Route)]

    @property
    def can_enclose(self) -> bool:
        return len(self.routes) > 1

    def enclose(self, one: Point, other: Point) -> None:
        (west, east), (south, north) = (sorted(pair) for pair in zip(one, other, strict=True))

        def is_inside(model: Model) -> bool:
            (x, y), r = model.at, model.base.radius / 2
            return west - r <= x <= east + r and south - r <= y <= north + r

        caught = [route for route in self.routes if is_inside(route.model)]
        self.select(caught[0].subject if len(caught) == 1 else None)
        self.group = caught if caught[1:] else []
        if not caught:
            self.refuse("Nobody in that box is ready to move.")

    def select(self, model_id: str | None) -> None:
        super().select(model_id)
        self.group, self.paths, self._grip, self._goal = [], {}, None, None
        self.is_boxing = False

    @property
    def is_aiming(self) -> bool:
        return bool(self.group) or super().is_aiming

    def words(self) -> tuple[str, str]:
        if self.is_boxing:
            return "Choose a group", "Drag a box round the models that are to move together."
        if self.group:
            how = "Click a spot, or drag any of them. They keep their order, and do not Charge."
            return f"Choose where the {counted(len(self.group), 'model')} go", how
        return super().words()

    # Pointing

    def would_commit(self, at: Point) -> bool:
        return self.model_at(at) is None if self.group else super().would_commit(at)

    def click(self, at: Point, adding: bool = False) -> bool:
        if not self.group or self.model_at(at):
            return super().click(at, adding)
        self._march(at)
        return True

    def clear(self) -> bool:
        if not (self.group or self.is_boxing):
            return super().clear()
        self.select(None)
        return True

    def grab(self, at: Point) -> bool:
        model = self.model_at(at)
        if model and any(route.subject == model.id for route in self.group):
            self._grip = at
            return True
        return super().grab(at)

    def drop(self, cancelled: bool) -> None:
        if not self.group:
            super().drop(cancelled)
        elif self._pointer and not cancelled:
            self._march(self._pointer)
        self._grip = None

    def work(self) -> None:
        at = self._pointer
        if self.group and at is None:
            self.paths, self._goal, self.chores = {}, None, []
        elif self.group and at and not (self._goal and dist(at, self._goal) < STILL):
            self._goal, self.chores = at, [self._plan_march(at)]
        super().work()

    # Drawing

    def draw_under(self, ui: Ui) -> None:
        if not self.group:
            super().draw_under(ui)
        for model in (route.model for route in self.group):
            ink.ring(ui, self.camera, model.at, model.base.radius, theme.GOLD, 3)

    def draw_over(self, ui: Ui) -> None:
        super().draw_over(ui)
        for model_id, path in self.paths.items():
            ink.line(ui, self.camera, path, theme.WHITE, 2)
            pieces.draw_token(ui, self.camera, self.view[model_id], path[-1], ghost=True)

    # The march

    def _march(self, at: Point) -> None:
        self.paths = {}
        for _ in self._plan_march(at):
            pass
        routes = {route.subject: route for route in self.group}
        if self.paths:
            self.give_all([routes[each].answer(path) for each, path in self.paths.items()])
        else:
            self.refuse("The group can get no nearer to that spot.")

    def _plan_march(self, goal: Point) -> Iterator[None]:
        """The foremost goes first, and each is planned with those before it out of the way."""
        middle = sum((Vector2(route.model.at) for route in self.group), Vector2()) / len(self.group)
        shift = Vector2(goal) - (self._grip or middle)
        if shift:
            shift.clamp_magnitude_ip(min(route.terms.left for route in self.group))
        field = self.group[0].model.field
        for route in sorted(self.group, key=lambda route: -shift.dot(route.model.at)):
            model = field[route.model.id]
            x, y = shift + model.at
            path = _plain_path(replace(route, model=model), (x, y))
            self.paths.pop(model.id, None)
            if path:
                self.paths[model.id] = path
                field = supposing(model, path[-1]).field
            yield


def _plain_path(route: Route, goal: Point) -> Path | None:
    """As far towards the goal as it can go with no dice."""
    plan = route.allows(route.towards(goal))
    if plan and (plan.leg.crossing or plan.leg.water):
        terms = replace(route.terms, jumps=False, swims=False)
        plan = route.allows(replace(route, terms=terms).towards(goal))
    return plan.path if plan and not plan.charges and length(plan.path) > STILL else None
