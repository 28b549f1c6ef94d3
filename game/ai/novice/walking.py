"""Turning a wish into a path that the rules allow."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, tee
from math import atan2, cos, dist, inf, sin, tau

import shapely
from shapely.geometry.base import BaseGeometry

from game.ai.novice import sides
from game.ai.novice.lanes import Lanes, is_plain_going
from game.ai.novice.wishes import Wish, minding_hazards
from game.battle import ground
from game.battle.model import ARMS_LENGTH, Model
from game.battle.route import Plan, Route, shortened
from game.battle.rule import Urge
from game.core.errors import Illegal
from game.table.units import CONTACT, Inches, Path, Point, length, snap

HEADINGS = 16
PLAIN_TRIES = 3
MANY = 10
JUMP: Inches = 1.0  # what the risk of a Jump test is reckoned to cost
THRESHOLD: Inches = 0.4  # between the places along a goal that are tried
STRAIGHT, PLANNED = 12, 3  # how many of them, with a straight path and with the planner
SHUFFLES: tuple[Inches, ...] = (0.6, 1.2, 2.0)  # the short steps that are tried in a press
STRIDES = (1.0, 0.75, 0.5)  # the shares of a move at which spots are tried


def best_walk(route: Route, wish: Wish, swim: bool = False) -> tuple[Plan | None, Inches]:
    """The path that best serves a wish without Charging, and how much it gains.

    Plain paths are cheap to judge, so they come first. The planner is asked only if they fall
    well short.
    """
    model, left, wish = route.model, route.terms.left, minding_hazards(route.model, wish)
    swim, ahead = swim or model.is_swimming, wish.ahead(left)
    now = wish.cost(model.at)

    def cost_of(plan: Plan | None) -> Inches:
        if plan is None or plan.charges or length(plan.path) == 0:
            return inf
        if not swim and (plan.leg.water or _is_wet(route, plan.path[-1])):
            return inf
        return wish.cost(plan.path[-1]) + JUMP * bool(plan.leg.crossing)

    lanes = Lanes(route)
    free = _better_spots(wish, lanes, _spots(route, ahead), now - wish.content)
    spots, first = tee(spot for spot in free if swim or not _is_wet(route, spot))
    bends = [wish.ahead(left / 2)] if dist(model.at, ahead) <= left else []
    paths = islice(_open_paths(lanes, spots, bends, left), PLAIN_TRIES)
    plans = (route.allows(path) or _as_far_as_paid(route, path) for path in paths)
    best = next((plan for plan in plans if cost_of(plan) < now - wish.content), None)
    if wish.cost(goal := next(first, ahead)) < now - wish.content:
        hope = max(wish.cost(goal), now - left)
        falls_short = best is None or hope < cost_of(best) - wish.slack * left
        if falls_short and _is_worth_planning(route, best, goal):
            best = min(best, _planned(route, goal, swim), key=cost_of)
    gain = now - cost_of(best)
    return (best, gain) if gain > wish.content else (None, 0.0)


def last_step(route: Route, goal: BaseGeometry) -> Plan | None:
    """A move that ends touching the goal, if there is one."""
    model, left = route.model, route.terms.left
    if not ARMS_LENGTH < model.base.gap_to(goal) <= left + ARMS_LENGTH:
        return None

    def arrives(plan: Plan | None) -> bool:
        if plan is None or plan.charges or model.base_at(plan.path[-1]).gap_to(goal) > ARMS_LENGTH:
            return False
        height, middle = model.field.terrain.elevation_at, snap(goal.centroid.coords[0])
        is_a_counter = not goal.length  # which may lie on another level
        return not is_a_counter or abs(height(plan.path[-1]) - height(middle)) <= model.height

    here = shapely.Point(model.at)
    rim = goal.buffer(model.base.radius + ARMS_LENGTH / 2).boundary
    near = shapely.segmentize(rim.intersection(here.buffer(left)), THRESHOLD)
    spots = [shapely.shortest_line(rim, here).coords[0], *shapely.get_coordinates(near).tolist()]
    lanes = Lanes(route)
    nearest = sorted(map(snap, spots), key=lambda spot: here.distance(shapely.Point(spot)))
    free = list(islice(filter(lanes.is_free, nearest), STRAIGHT))
    straight = (route.allows((model.at, spot)) for spot in free)
    planned = (route.allows(route.towards(spot)) for spot in free[:PLANNED])
    return next(filter(arrives, straight), None) or next(filter(arrives, planned), None)


def obey(route: Route, urge: Urge, wish: Wish) -> Plan | None:
    """Of the moves that an urge allows, the one that best serves a wish."""
    start, left = route.model.at, route.terms.left
    if urge.in_full:
        return route.allows(route.utmost)
    lanes, onward = Lanes(route), urge.ahead(start, min(left, urge.gain + CONTACT))
    spots = [s for s in _spots(route, onward) if urge.to_go(start) - urge.to_go(s) >= urge.gain]
    free = filter(lanes.is_free, sorted(spots, key=wish.cost))
    plans = map(route.allows, islice(_open_paths(lanes, free, (), left), PLAIN_TRIES))
    return next((p for p in plans if p and not p.leg.crossing), None) or route.allows(
        route.fallback
    )


def crawl(route: Route) -> Plan | None:
    """Any whole crawl, as far from the enemy as may be."""
    enemies = [enemy.at for enemy in route.model.enemies]
    spots = list(filter(Lanes(route).is_free, _spots(route)))
    spots.sort(key=lambda spot: -min((dist(spot, enemy) for enemy in enemies), default=0))
    spots.sort(key=lambda spot: dist(spot, route.model.at) < 0.9 * route.terms.left)
    plans = (route.allows((route.model.at, spot)) for spot in spots)
    return next((plan for plan in plans if plan and not plan.charges), None)


def _better_spots(
    wish: Wish, lanes: Lanes, spots: Iterable[Point], to_beat: Inches
) -> Iterator[Point]:
    """Those that are free, the best first. Whichever test is the quicker thins them out."""
    if wish.is_slow:
        spots = filter(lanes.is_free, spots)
    costs = {spot: cost for spot in spots if (cost := wish.cost(spot)) < to_beat}
    return filter(lanes.is_free, sorted(costs, key=costs.__getitem__))


def _is_worth_planning(route: Route, plain: Plan | None, goal: Point) -> bool:
    """A Warrior among many makes do with a plain path, and waits if only models are in its way."""
    model = route.model
    if model.profile.is_hero or len(sides.side_ids(model)) <= MANY or _is_milling(model):
        return True
    return plain is None and not (sides.is_in_a_host(model) and is_plain_going(model, goal))


def _is_milling(model: Model) -> bool:
    """In a host with no enemy left, which has only to get out of its own way."""
    return sides.is_in_a_host(model) and not sides.enemy_ids(model)


def _planned(route: Route, goal: Point, swim: bool) -> Plan | None:
    plan = route.allows(route.towards(goal))
    if plan and not swim and (plan.leg.water or _is_wet(route, plan.path[-1])):
        dry = ground.course(
            route.model, jumps=route.terms.jumps, swims=False, reach=route.terms.left
        )
        return route.allows(dry.plan_towards(goal, route.terms.left))
    return plan


def _open_paths(
    lanes: Lanes, spots: Iterable[Point], bends: Sequence[Point], left: Inches
) -> Iterator[Path]:
    """To each spot in turn: straight, or else by way of a bend."""
    for spot in spots:
        if lanes.is_open(lanes.start, spot):
            yield lanes.start, spot
            continue
        for bend in bends:
            if lanes.is_open(lanes.start, bend) and lanes.is_open(bend, spot):
                path = lanes.start, bend, spot
                yield shortened(path, max(0.0, length(path) - left + 0.01))


def _as_far_as_paid(route: Route, path: Path) -> Plan | None:
    """Difficult ground makes a path dearer than it looks. At worst it doubles the cost."""
    try:
        excess = route.course.walk(path).total - route.terms.left
    except Illegal:
        return None
    if excess <= 0:
        return None
    return route.allows(shortened(path, excess / 2 + 0.01)) or route.allows(
        shortened(path, min(excess, length(path) / 2) + 0.01)
    )


def _spots(route: Route, ahead: Point | None = None) -> list[Point]:
    """Spots to try, all round and within the move."""
    (x, y), left = route.model.at, route.terms.left - 0.01
    steps = [(tau * n / HEADINGS, left * share) for share in STRIDES for n in range(HEADINGS)]
    if ahead:
        steps.append((atan2(ahead[1] - y, ahead[0] - x), min(left, dist((x, y), ahead))))
    if _is_milling(route.model):
        steps += [(tau * n / HEADINGS, min(left, far)) for far in SHUFFLES for n in range(HEADINGS)]
    if route.terms.bound:
        steps += [(angle, stride / 2) for angle, stride in steps[HEADINGS:]]
    return [(x + stride * cos(angle), y + stride * sin(angle)) for angle, stride in steps]


def _is_wet(route: Route, spot: Point) -> bool:
    return route.model.field.terrain.deep_water_at(spot) is not None
