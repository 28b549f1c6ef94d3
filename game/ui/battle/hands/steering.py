"""Steering one model: its reach, the path under the pointer, waypoints and dragging."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import dist

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle import ground
from game.battle.fights.forecast import charge_prospect
from game.battle.model import Model
from game.battle.moving import Gait
from game.battle.route import Plan, Route, shortened
from game.battle.rule import Deed
from game.battle.threats import Threat, supposing, threats_to
from game.core.decisions import Prospect
from game.core.errors import Illegal
from game.core.words import inches, sentence
from game.table.base import Base
from game.table.terrain import Going
from game.table.units import Path, Point, length
from game.ui.battle import ink
from game.ui.battle.camera import Camera
from game.ui.battle.reaches import reach_of
from game.ui.kit import theme
from game.ui.kit.physics import Slider
from game.ui.kit.ui import Ui

NEARLY = 0.75  # inches


@dataclass
class Preview:
    """What a click would do."""

    path: Path
    plan: Plan | None = None
    refusal: str = ""
    target: Model | None = None
    prospect: Prospect | None = None
    threats: list[Threat] = field(default_factory=list)


class Steering:
    takes_waypoints = True

    def __init__(self, route: Route) -> None:
        self.route = route
        self.model = route.model
        self.laid: Path = (self.model.at,)  # as far as the last waypoint
        self.waypoints: list[Point] = []
        self.onward = route  # from the last waypoint
        self.preview: Preview | None = None
        self.slider: Slider | None = None
        self.patches = self._patches()

    @property
    def how(self) -> str:
        left = inches(self.onward.terms.left)
        return f"{left} left. Click in the pale area, drag the model, or click an enemy to Charge."

    def is_floor(self, model: Model, at: Point) -> bool:
        """Whether the model under a point is only something to stand on."""
        return False

    def draw_under(self, ui: Ui, camera: Camera) -> None:
        for patch in self.patches:
            patch.draw(ui, camera)

    def aim(self, at: Point, enemy: Model | None) -> None:
        if enemy:
            self.preview = self._charging(enemy, at)
        elif self.slider:
            self.preview = self._sliding(self.slider, at)
        else:
            self.preview = self._walking(at)

    def weigh(self) -> Iterator[None]:
        """The slower half of a preview: the odds of a Charge, or who threatens the spot."""
        preview = self.preview
        if preview is None or preview.plan is None:
            return
        yield
        if preview.plan.charges:
            preview.prospect = charge_prospect(self.model, preview.plan, self.route.terms.willing)
            return
        for threat in threats_to(self.model, preview.path[-1]):
            preview.threats += [threat] if threat else []
            yield

    def add_waypoint(self) -> str:
        """Fix the previewed path so far. Returns the reason if it cannot be."""
        plan = self.preview and self.preview.plan
        if not plan:
            return self.preview.refusal if self.preview else ""
        if plan.charges or plan.leg.crossing or plan.leg.water:
            return "A waypoint cannot come after a Charge, a Jump, a Climb or a swim."
        self.laid = plan.path
        self.waypoints.append(plan.path[-1])
        terms = replace(self.route.terms, left=max(0.0, self.route.terms.left - plan.leg.total))
        self.onward = replace(self.route, model=supposing(self.model, self.laid[-1]), terms=terms)
        self.patches = self._patches()
        return ""

    def begin_drag(self) -> None:
        model, terrain = self.model, self.model.field.terrain
        if isinstance(self.route, Gait) or model.base.half_spine:
            return
        if self.route.landing or self.route.terms.urge:
            return  # it is carried to where it is dropped, and does not slide there
        solids: list[BaseGeometry] = [p.polygon for p in terrain.with_going(Going.IMPASSABLE)]
        obstacles = terrain.with_going(Going.OBSTACLE)
        solids += [piece.polygon for piece in obstacles if piece.height >= model.profile.height / 2]
        if not self.route.terms.swims or model.why_not(Deed.SWIM):
            decks = shapely.union_all([p.polygon for p in terrain.with_going(Going.SURFACE)])
            waters = (p.polygon.difference(decks) for p in terrain.with_going(Going.DEEP_WATER))
            solids += [part for water in waters for part in shapely.get_parts(water)]
        voids = {piece.id for piece in terrain.with_going(Going.VOID)}
        barriers = self.route.course.ground.solid_barriers
        solids += [each.shape for each in barriers if each.id in voids and each.shape]
        bases = [o.base for o in model.field.models if o is not model and not model.overlooks(o)]
        bases += [self._band(zone) for zone in self._zones()]
        self.slider = Slider(model.at, model.base.radius, solids, bases, terrain.area_at(model.at))

    def _judged(self, path: Path, target: Model | None = None) -> Preview:
        try:
            return Preview(path, self.route.judge(path), target=target)
        except Illegal as refusal:
            return Preview(path, refusal=str(refusal), target=target)

    def _walking(self, at: Point) -> Preview:
        """A move that must be made in full carries on past the pointer, if that makes it legal.
        One that is nearly as good as any is made so."""
        preview, urge = (
            self._judged(self.laid[:-1] + self.onward.towards(at)),
            self.route.terms.urge,
        )
        if not (preview.refusal and urge and urge.in_full and preview.path[1:]):
            return preview
        (x, y), (dx, dy) = preview.path[-1], ground.heading(*preview.path[-2:])
        spare = self.route.terms.left - length(preview.path)
        further = self.onward.towards((x + dx * spare, y + dy * spare))
        longer = self._judged(self.laid[:-1] + further)
        if not longer.refusal:
            return longer
        is_close = urge.to_go(preview.path[-1]) - urge.to_go(self.route.utmost[-1]) < NEARLY
        return self._judged(self.route.utmost) if is_close else preview

    def _charging(self, enemy: Model, at: Point) -> Preview:
        """Pointing at the enemy's rim chooses the side; its middle, the shortest way."""
        target = self.onward.model.field[enemy.id]
        plan = self.onward.charge(target) if self.waypoints else self.route.charge(enemy)
        if plan is None:
            reason = self.route.why_no_charge(enemy) or self._out_of_reach(enemy)
            return Preview(self.laid, refusal=sentence(reason), target=enemy)
        if dist(at, enemy.at) > enemy.base.radius * 0.55:
            (dx, dy), apart = (
                ground.heading(enemy.at, at),
                enemy.base.radius + self.model.base.radius,
            )
            sided = self.onward.charge(target, (enemy.at[0] + dx * apart, enemy.at[1] + dy * apart))
            if sided and not (sided.leg.crossing or sided.leg.water):
                plan = sided
        return self._judged(self.laid[:-1] + plan.path, enemy)

    def _out_of_reach(self, enemy: Model) -> str:
        gap, left = self.onward.model.gap(enemy), self.onward.terms.left
        if gap > left:
            far = f"just over {inches(gap)}" if inches(gap) == inches(left) else inches(gap)
            return f"{enemy} is {far} away, and {self.model} has {inches(left)} left."
        return f"{self.model} has no way to {enemy} within {inches(left)}, clear of other zones."

    def _sliding(self, slider: Slider, at: Point) -> Preview:
        """As much of the dragged path as the model can afford."""
        path = slider.drag_to(at)
        if self.route.allows(path):
            return self._judged(path)
        good, bad, whole = 0.0, min(length(path), self.route.terms.left + 0.01), length(path)
        for _ in range(8):
            middle = (good + bad) / 2
            is_good = self.route.allows(shortened(path, whole - middle))
            good, bad = (middle, bad) if is_good else (good, middle)
        return self._judged(shortened(path, whole - good) if good else self.route.towards(at))

    def _zones(self) -> list[Base]:
        zones = (ground.control_zone(enemy, self.model) for enemy in self.model.enemies)
        within = self.route.terms.left + 2 * ground.CONTROL_ZONE
        return [zone.base for zone in zones if zone and zone.base.gap(self.model.base) < within]

    def _band(self, zone: Base) -> Base:
        """A zone as something solid; shrunk, if the model starts inside it."""
        width = min(ground.CONTROL_ZONE, max(0.0, zone.gap(self.model.base) - 0.003))
        return replace(zone, radius=zone.radius + width)

    def _patches(self) -> list[ink.Patch]:
        on_foot, by_jump = reach_of(self.onward)
        zones = [zone.core.buffer(zone.radius + ground.CONTROL_ZONE) for zone in self._zones()]
        return [
            ink.Patch(by_jump, theme.GOLD, 34, dotted=True),
            ink.Patch(on_foot, theme.REACH),
            *(ink.Patch(zone, theme.EVIL, 36, hatched=True) for zone in zones),
        ]
