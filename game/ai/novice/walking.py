"""Turning a wish into a path that the rules allow."""

from collections.abc import Iterator
from math import cos, dist, sin, tau

from game.ai.novice.wishes import Wish
from game.battle import ground
from game.battle.route import Plan, Route
from game.table.units import Inches, Point, length

HEADINGS = 16
TRIES = 3  # planning a path is the costly part, so only the likeliest spots get one
JUMP: Inches = 1.0  # what the risk of a Jump test is reckoned to cost


def best_walk(route: Route, wish: Wish, swim: bool = False) -> tuple[Plan | None, Inches]:
    """The path that best serves a wish without Charging, and how much it gains."""
    model, left = route.model, route.terms.left
    swim = swim or model.is_swimming
    now = wish.cost(model.at)
    best, lowest = None, now - wish.content
    spots = [spot for spot in _round_about(route) if swim or not _is_wet(route, spot)]
    ahead = wish.ahead(left)
    likeliest = sorted(spots, key=wish.cost)[:TRIES]
    if dist(model.at, ahead) > 0.05:
        hopeful = not likeliest or wish.cost(ahead) <= wish.cost(likeliest[0]) + 1
        likeliest.insert(0 if hopeful else len(likeliest), ahead)
    for spot in likeliest:
        if wish.cost(spot) > lowest - (0.5 if best else 0.0):
            continue
        plan = _towards(route, spot, swim)
        if plan and (cost := wish.cost(plan.path[-1]) + JUMP * bool(plan.leg.crossing)) < lowest:
            best, lowest = plan, cost
            if dist(plan.path[-1], spot) < 0.3 and spot != ahead:
                break
    return best, now - lowest if best else 0.0


def crawl(route: Route) -> Plan | None:
    """Any whole crawl, as far from the enemy as may be."""
    enemies = [enemy.at for enemy in route.model.enemies]
    spots = sorted(
        _round_about(route), key=lambda spot: -min((dist(spot, e) for e in enemies), default=0)
    )
    plans = (route.allows((route.model.at, spot)) for spot in spots)
    return next((plan for plan in plans if plan and not plan.charges), None)


def _towards(route: Route, spot: Point, swim: bool) -> Plan | None:
    plan = route.allows(route.towards(spot))
    if plan and not swim and (plan.leg.water or _is_wet(route, plan.path[-1])):
        dry = ground.course(route.model, jumps=route.terms.jumps, swims=False)
        plan = route.allows(dry.plan_towards(spot, route.terms.left))
    return plan if plan and not plan.charges and length(plan.path) > 0.05 else None


def _round_about(route: Route) -> Iterator[Point]:
    """Spots at a full move and at half a move that are on the board and clear of other models."""
    model = route.model
    (x, y), radius, terrain = model.at, model.base.radius, model.field.terrain
    taken = [
        (other.at, radius + other.base.radius + ground.CONTROL_ZONE * _has_zone(route, other.id))
        for other in model.field.models
        if other is not model and dist(model.at, other.at) < route.terms.left + 4
    ]
    for stride in (route.terms.left - 0.01, route.terms.left / 2):
        for step in range(HEADINGS):
            angle = tau * step / HEADINGS
            spot = x + stride * cos(angle), y + stride * sin(angle)
            if terrain.area_at(spot) and all(dist(spot, at) > room for at, room in taken):
                yield spot


def _has_zone(route: Route, model_id: str) -> bool:
    other = route.model.field[model_id]
    return other.is_enemy_of(route.model) and ground.control_zone(other, route.model) is not None


def _is_wet(route: Route, spot: Point) -> bool:
    return route.model.field.terrain.deep_water_at(spot) is not None
