"""The `Route` shape of decision: move a model along a path. Here a path is judged by the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from math import cos, dist, sin, tau
from random import Random
from typing import Any

import shapely
from shapely.ops import substring

from game.battle import ground
from game.battle.courage import dreads
from game.battle.landing import Landing
from game.battle.model import Model
from game.battle.placing import as_point
from game.battle.rule import Bound, Deed, Duty, Rule, Urge
from game.battle.state import Engagement, Phase
from game.core.decisions import Offer
from game.core.errors import Illegal
from game.core.words import inches, sentence
from game.table.course import Blocked, Course, Leg
from game.table.ground import CLIMBING
from game.table.sweep import sweep
from game.table.terrain import Going, Piece
from game.table.units import CONTACT, PATH_EPS, SLACK, Inches, Path, Point, length, snap

MOST_POINTS = 2000
LANDINGS = 6  # how many spots are tried for a move that passes over or through things
NEAR_ENOUGH: Inches = 0.1  # for an urge, whose distances may come from a grid


@dataclass(frozen=True)
class Terms:
    """What one move may be."""

    left: Inches
    allowance: Inches  # all that it had to begin with
    cause: str = "move"
    willing: bool = True  # its own player steers: it faces Terror, spends Might and takes exits
    no_charge: str = ""  # the reason, if it may not
    jumps: bool = True
    swims: bool = True
    bound: Bound | None = None
    duty: Duty | None = None
    urge: Urge | None = None


@dataclass(frozen=True)
class Plan:
    """A path that the rules allow, and what will come of it."""

    path: Path
    leg: Leg  # the part up to its first test
    charges: tuple[Engagement, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Route(Offer):
    model: Model
    terms: Terms

    @cached_property
    def course(self) -> Course:
        """Of as much of the table as the move could reach."""
        model, terms = self.model, self.terms
        return model.field.recall(
            ("course", model.id, terms.jumps, terms.swims, terms.left),
            lambda: ground.course(model, jumps=terms.jumps, swims=terms.swims, reach=terms.left),
        )

    @cached_property
    def landing(self) -> Landing:
        return Landing(self.model)

    def check(self, value: Any) -> list[list[float]]:
        if not isinstance(value, list | tuple) or not 0 < len(value) <= MOST_POINTS:
            raise Illegal(f"A path is a list of at most {MOST_POINTS} positions.")
        return [list(point) for point in self.judge([as_point(each) for each in value]).path]

    def judge(self, points: Sequence[Point]) -> Plan:
        """Raises Illegal, saying why, unless the model may take this path."""
        model, terms, path = self.model, self.terms, tuple(map(snap, points))
        if path[0] != model.at:
            raise Illegal(sentence(f"The path must start where {model} stands."))
        try:
            leg = self._straight_leg(path) if model.base.half_spine else self.course.walk(path)
            if leg.total > terms.left + PATH_EPS:
                cost = f'{leg.total:.2f}"' if leg.total < terms.left + 0.1 else inches(leg.total)
                raise Illegal(f"{model} has {inches(terms.left)} left; this path costs {cost}.")
            leg = self._landed(path[-1], leg)
            self._mind_defended_barriers(leg)
            charges = self._charges(path[-1], leg)
            self._mind_the_climb(leg, charges)
            self._mind_orders(path[-1], charges)
            self._mind_the_urge(path[-1], leg, charges)
        except Blocked as blocked:
            by_model = blocked.by in model.field
            reason = f"{model.field[blocked.by]} is in the way." if by_model else str(blocked)
            raise Illegal(sentence(reason)) from None
        except Illegal as refusal:
            raise Illegal(sentence(str(refusal))) from None
        return Plan(path, leg, charges)

    def allows(self, path: Sequence[Point] | None) -> Plan | None:
        try:
            return self.judge(path) if path else None
        except Illegal:
            return None

    # Proposals, for the mouse and for computer players

    def towards(self, goal: Point) -> Path:
        """The way to a point, or as near as it can get without Charging."""
        model = self.model
        if isinstance(goal, Model):
            raise Illegal("A position is two numbers, in inches. A model's is its `at`.")
        if model.base.half_spine:
            path: Path = model.at, self._swept(goal, min(dist(model.at, goal), self.terms.left))
        else:
            path = self.course.plan_towards(goal, self.terms.left)
            if self.landing and not self.landing.is_clear(path[-1]):
                path = self._to_a_landing(path[-1])
        for _ in range(12):
            if not self._contacts(path[-1]) or length(path) == 0:
                break
            path = shortened(path, 0.05)
        return path

    def why_no_charge(self, target: Model) -> str:
        """What forbids a Charge on the target, distance aside."""
        model, move = self.model, self.model.state.move
        if reason := self.terms.no_charge or model.why_not(Deed.CHARGE, target):
            return reason
        if target.aboard:
            return f"{target} is out of reach, up in the howdah."
        if model.field.any_rule(Rule.may_touch, model, target):
            return f"{target} is there to be carried off, and not to be fought."
        if model.is_prone:
            return f"{model} must stand up to Charge."
        has_cast = model.did("cast") and model.field.state.phase is Phase.MOVE
        under_way = move is not None and (move.start != model.at or has_cast)
        if self.terms.willing and under_way and (owed := dreads(model, target)):
            return f"{model} had to test Courage ({owed[0].name}) before anything else in the move."
        start = move.start if move and self.terms.willing and move.start != model.at else None
        if reason := ground.why_unseen(model, target, at=start):
            return f"{reason} A Charge needs sight from where the move begins."
        return ""

    def charge(
        self, target: Model, near: Point | None = None, *, may_jump: bool = True
    ) -> Plan | None:
        """A Charge on the target, ending as near as may be to a point; None if there is none."""
        model, left = self.model, self.terms.left
        if model.gap(target) > left + ground.WIDEST_BARRIER + model.base.half_spine:
            return None
        if self.why_no_charge(target):
            return None
        if model.base.half_spine:
            plan = self.allows((model.at, self._swept(target.at, left)))
            return plan if plan and any(target.id in link.pair for link in plan.charges) else None
        paths = [self.course.plan_contact(target.body, left, near, may_jump=may_jump)]
        if self.landing and not self.allows(paths[0]):
            spots = islice(self.landing.spots_touching(target, near or model.at), LANDINGS)
            paths += [self.course.plan_contact(target.body, left, spot) for spot in spots]
        for piece in ground.barriers_of(target):
            paths.append(
                self.course.plan_across(target.body, piece, left, near, ground.span_of(piece))
            )
        plans = [plan for path in paths if (plan := self.allows(path)) and plan.charges]
        return min(plans, key=lambda p: dist(p.path[-1], near) if near else _risk(p), default=None)

    def menaces(self, target: Model) -> bool:
        """Whether this move could fall upon the target."""
        return self.charge(target) is not None

    @cached_property
    def charges(self) -> dict[str, Plan]:
        """Everyone that it could Charge, with the shortest way."""
        plans = {enemy.id: self.charge(enemy) for enemy in self.model.enemies}
        return {enemy: plan for enemy, plan in plans.items() if plan}

    @cached_property
    def fallback(self) -> Path | None:
        """Some legal path; None if its orders leave it none."""
        return next(
            (plan.path for path in self._plain_paths() if (plan := self.allows(path))), None
        )

    @cached_property
    def utmost(self) -> Path:
        """The furthest on that a model with an urge can get, with no Charge and no test."""
        model, urge, left = self.model, self.terms.urge, self.terms.left
        assert urge is not None
        free, (x, y) = replace(self, terms=replace(self.terms, urge=None)), model.at
        around = ((x + left * cos(tau * n / 12), y + left * sin(tau * n / 12)) for n in range(12))
        onward = (spot for spot in around if urge.to_go(spot) < urge.to_go(model.at))
        best: Path = (model.at,)
        for goal in (urge.ahead(model.at, left), urge.ahead(model.at, 2 * left), *onward):
            plan = free.allows(free.towards(goal))
            if plan and not (plan.charges or plan.leg.crossing or plan.leg.water):
                best = min(best, plan.path, key=lambda path: urge.to_go(path[-1]))
            if urge.to_go(model.at) - urge.to_go(best[-1]) > 0.9 * left:
                break
        return best

    @property
    def refusal(self) -> str:
        orders = self.terms.bound or self.terms.duty
        return sentence(orders.reason) if orders and self.fallback is None else ""

    def sample(self, rng: Random) -> Path:
        enemies = self.model.enemies
        if enemies and rng.random() < 0.5 and (plan := self.charge(rng.choice(enemies))):
            return plan.path
        if self.model.base.half_spine:
            x, y = self.model.at
            path = self.towards((x + rng.uniform(-9, 9), y + rng.uniform(-9, 9)))
        else:
            path = self.course.sample(rng, self.terms.left)
        return path if self.allows(path) else self.fallback or (self.model.at,)

    def _plain_paths(self) -> Iterator[Path]:
        if urge := self.terms.urge:
            if not urge.in_full:
                yield self.towards(urge.ahead(self.model.at, urge.gain + CONTACT))
            yield self.utmost
        yield (self.model.at,)
        if (bound := self.terms.bound) and not bound.region.is_empty:  # two orders may never meet
            yield self.towards(snap(bound.region.centroid.coords[0]))
        yield from (plan.path for plan in self.charges.values())
        if not self.model.base.half_spine:  # it begins touching an enemy that it may not Charge
            away_from = [enemy.at for enemy in self.model.enemies if self.model.gap(enemy) < 0.1]
            for end in self.course.clear_headings(min(0.1, self.terms.left), away_from):
                yield self.model.at, end

    def _to_a_landing(self, wish: Point) -> Path:
        spots = islice(self.landing.spots_near(wish, self.terms.left), LANDINGS)
        paths = (self.course.plan(spot, self.terms.left) for spot in spots)
        return next(filter(None, paths), (self.model.at,))

    # The judge's several concerns

    def _landed(self, end: Point, leg: Leg) -> Leg:
        """A flier enters only the Control Zones that it comes down in."""
        if self.landing and (reason := self.landing.why_not(end)):
            raise Illegal(reason)
        return replace(leg, zones=self.landing.zones_at(end)) if self.landing.flies else leg

    def _contacts(self, end: Point) -> list[Engagement]:
        model, body = self.model, ground.arriving(self.model, end)
        links = []
        near = model.field.near(body.base, ground.WIDEST_BARRIER)
        for enemy in filter(model.is_enemy_of, near):
            gap = body.base.gap(enemy.base)
            if gap > ground.WIDEST_BARRIER + CONTACT or (gap < -SLACK and model.overlooks(enemy)):
                continue  # too far off; or stopped on top of, unawares
            if model.field.any_rule(Rule.may_touch, model, enemy):
                continue
            if ground.in_contact(body, enemy.body):
                links.append(Engagement(model.id, enemy.id))
            elif not model.is_prone and (piece := ground.barrier_between(body.base, enemy)):
                links.append(_across(model, enemy, piece))
        return links

    def _charges(self, end: Point, leg: Leg) -> tuple[Engagement, ...]:
        model, field = self.model, self.model.field
        links = self._contacts(end)
        reasons = {link: self.why_no_charge(field[link.other(model.id)]) for link in links}
        charges = tuple(link for link in links if not reasons[link])
        targets = [link.other(model.id) for link in charges]
        zones = filter(None, (ground.control_zone(field[each], model) for each in targets))
        began_inside = any(model.base.gap(zone.base) <= ground.CONTROL_ZONE for zone in zones)
        if leg.zones and not began_inside and not set(leg.zones) & set(targets):
            owner = field[leg.zones[0]]
            rule = self.why_no_charge(owner) or "Only a Charge on its owner may enter one."
            raise Illegal(f"That enters the Control Zone of {owner}. {sentence(rule)}")
        for link, reason in reasons.items():
            other = field[link.other(model.id)]
            touches = ground.in_contact(ground.arriving(model, end), other.body)
            if reason and touches and end != model.at:
                raise Illegal(reason)
        return charges

    def _mind_defended_barriers(self, leg: Leg) -> None:
        if not leg.crossing:
            return
        take_off = self.model.base_at(leg.path[-1])
        leap = shapely.LineString([take_off.at, leg.crossing.landing])  # it may clear two things
        for enemy in self.model.enemies_near(self.terms.left + ground.WIDEST_ZONE):
            zone = ground.control_zone(enemy, self.model)
            if not zone or take_off.gap(zone.base) >= ground.CONTROL_ZONE:
                continue
            for piece in ground.barriers_of(enemy):
                if piece.id == leg.crossing.over or piece.polygon.intersects(leap):
                    barrier = ground.name_of(enemy, piece.id)
                    raise Illegal(f"{enemy} defends {barrier}: fight across it, or go round.")

    def _mind_the_climb(self, leg: Leg, charges: Sequence[Engagement]) -> None:
        """A charger waits at the foot of raised ground, but must have the move to get up."""
        model, spare = self.model, self.terms.left - leg.total + PATH_EPS
        for link in (each for each in charges if each.barrier and each.attacker == model.id):
            piece = model.field.terrain[link.barrier or ""]
            cost = CLIMBING * piece.height * (piece.going is Going.SURFACE)
            if piece.height > model.height and cost > spare:
                raise Illegal(f"{model} would need {inches(cost)} to spare, for the climb.")

    def _mind_orders(self, end: Point, charges: Sequence[Engagement]) -> None:
        bound, duty = self.terms.bound, self.terms.duty
        if bound and not shapely.dwithin(bound.region, shapely.Point(end), CONTACT):
            raise Illegal(bound.reason)
        if duty and not any(link.other(self.model.id) in duty.charge for link in charges):
            raise Illegal(duty.reason)

    def _mind_the_urge(self, end: Point, leg: Leg, charges: Sequence[Engagement]) -> None:
        """A Charge need only lose no ground."""
        model, urge = self.model, self.terms.urge
        if urge is None:
            return
        start = model.state.move.start if model.state.move else model.at
        gain, is_whole = urge.to_go(start) - urge.to_go(end), leg.total > self.terms.left - 0.1
        if charges and gain >= -NEAR_ENOUGH:
            return
        if gain >= urge.gain - PATH_EPS and (is_whole or not urge.in_full):
            return
        if urge.to_go(end) > urge.to_go(self.utmost[-1]) + NEAR_ENOUGH:
            raise Illegal(urge.reason)

    def _straight_leg(self, path: Path) -> Leg:
        """A long base pivots and goes straight."""
        span = length(path)
        if len(path) > 2 or (span and dist(self._sweep(path[-1], span), path[-1]) > CONTACT):
            raise Illegal(f"{self.model} can only turn, then go straight ahead over clear ground.")
        return Leg(path, cost=span, total=span)

    def _swept(self, goal: Point, distance: Inches) -> Point:
        try:
            return self._sweep(goal, distance)
        except Illegal:
            return self.model.at

    def _sweep(self, goal: Point, distance: Inches) -> Point:
        """Where it stops on its way to the goal. Raises Illegal if it has no room to turn."""
        model = self.model
        others = [other.body for other in model.field.afoot if other.id != model.id]
        facing = ground.bearing(model.at, goal)
        return snap(sweep(model.field.terrain, model.base, facing, distance, others).at)


def shortened(path: Path, by: Inches) -> Path:
    if length(path) <= by:
        return path[:1]
    line = substring(shapely.LineString(path), 0, length(path) - by)
    return tuple(snap(point) for point in line.coords)


def _across(model: Model, enemy: Model, barrier: Piece) -> Engagement:
    """A Charge over a barrier. Against one of its attackers, that is joining the defence."""
    if model.height > 2 * barrier.height and barrier.going is not Going.GAP:
        return Engagement(model.id, enemy.id)  # so tall that the barrier makes no difference
    if any(link.barrier == barrier.id and link.attacker == enemy.id for link in enemy.engagements):
        return Engagement(enemy.id, model.id, barrier.id)
    return Engagement(model.id, enemy.id, barrier.id)


def _risk(plan: Plan) -> float:
    """Orders Charges: plain contact, then over a barrier, then after a Jump or a swim."""
    tested = bool(plan.leg.crossing or plan.leg.water)
    return 100 * tested + 50 * bool(plan.charges[0].barrier) + plan.leg.total
