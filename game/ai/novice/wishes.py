"""Where a model would like to stand."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import dist, isinf

import shapely
from shapely.geometry.base import BaseGeometry

from game.ai.novice import holdings, roles, sides
from game.ai.novice.lanes import is_plain_going
from game.ai.novice.roles import Role
from game.battle import ground
from game.battle.heroic.move import Marching
from game.battle.model import Model
from game.battle.rule import Rule
from game.table.distances import distance_field
from game.table.units import Inches, Point

WARY: Inches = 6.0  # how far, centre to centre, to keep from an enemy who has noticed nothing
ELBOW_ROOM: Inches = 3.0  # and from one who has
IN_SIGHT: Inches = 8.0  # an enemy so near, and on the road, is for the escort to clear
LAST_STEP: Inches = 1.0  # the distance field is too coarse for the last inch to a goal
LURE = 1.5  # an inch nearer its hunters, against an inch of lost ground
LEAD: Inches = 3.0  # how far an escort goes ahead of where its ward can get to
SCREEN: Inches = 0.3  # the gap between a ward and its guard
PITFALL: Inches = 12.0  # what it is worth to leave an enemy in one
FAR: Inches = 16.0  # beyond this, a spot is aimed at only roughly
COLUMN: Inches = 3.0  # how far a vanguard spreads to either side of the road
REAR: Inches = 2.0  # how far a banner stands from the middle of the friend that it follows


@dataclass(frozen=True)
class Wish:
    cost: Callable[[Point], Inches]  # how bad a spot is, in inches still to go
    ahead: Callable[[Inches], Point]  # a good spot to try, given so much movement
    content: Inches = 0.25  # a smaller gain than this is not worth moving for
    slack: float = 0.3  # the share of a move that may be wasted to spare the planner
    aim: str = ""  # what it is for, in words, where the model's role does not say
    is_slow: bool = False  # a spot's cost takes longer to find than whether it is free


def wish_of(model: Model, role: Role | None = None) -> Wish:
    role = role or roles.role_of(model)
    if role in roles.TRAVELLERS and (goal := roles.errand_of(model) or roles.exit_of(model)):
        return _reaching(model, goal)
    if role is Role.ESCORT and (ward := roles.ward_of(model)) and (goal := roles.exit_of(ward)):
        return _escorting(model, ward, goal)
    if role is Role.GUARD and (ward := roles.ward_of(model)):
        is_idle = sides.is_in_a_host(model) and not sides.enemy_ids(ward)
        return (making_way(model, ward) if is_idle else None) or _screening(model, ward)
    if role is Role.VANGUARD and (ward := roles.ward_of(model)) and (goal := roles.exit_of(ward)):
        return making_way(model, ward) or _going_before(model, ward, goal)
    if role is Role.HOLDER and (zone := holdings.zone_of(model)):
        return _holding(model, zone)
    if role is Role.ENSIGN:
        return _following(model)
    if role is Role.HUNTER and (quarry := roles.quarry_of(model)):
        return _stalking(model, quarry) or closing_on(model, _meeting_place(model, quarry))
    return _sheltering(model)


def spite_for(model: Model) -> Wish:
    """What its enemies would like: that it lose ground, come to any who hunt it, and above all
    end in a pitfall."""
    wish, pitfall = wish_of(model), model.field.any_rule(Rule.pitfall, model)
    hunters = [enemy.at for enemy in sides.enemies_of(model) if roles.wants(enemy, model)]

    def cost(point: Point) -> Inches:
        peril = PITFALL if pitfall and shapely.intersects_xy(pitfall, *point) else 0.0
        nearness = LURE * min((dist(point, at) for at in hunters), default=0)
        return nearness - min(wish.cost(point), 1000) - peril

    depths = pitfall.buffer(-LAST_STEP / 4) if pitfall else None
    brink = ground.nearest_on(depths, model.at) if depths else model.at
    return replace(wish, cost=cost, ahead=lambda _: brink)


def hazard_at(model: Model, at: Point) -> Inches:
    """Late in a game there is none until a Fight has begun, lest both sides wait for ever."""
    field = model.field
    if field.state.turn > roles.PATIENCE and not field.state.engagements:
        return 0.0
    return sum(rule.hazard(model, at) for rule in field.rules(Rule.hazard, model))


def minding_hazards(model: Model, wish: Wish) -> Wish:
    if not model.field.rules(Rule.hazard, model):
        return wish
    return replace(wish, cost=lambda at: wish.cost(at) + hazard_at(model, at))


def _reaching(model: Model, goal: BaseGeometry) -> Wish:
    """To touch the goal, however little is left to go."""
    if model.base.gap_to(goal) >= LAST_STEP:
        return _shunning(model, walk_to(model, goal))
    spot, radius = ground.nearest_on(goal, model.at), model.base.radius
    return Wish(
        lambda at: max(0.0, goal.distance(shapely.Point(at)) - radius), lambda _: spot, 0.01
    )


def walk_to(model: Model, goal: BaseGeometry) -> Wish:
    """By the easiest way over the terrain; or as the crow flies, if there is no way."""
    if ground.flies(model):
        return _straight_to(ground.nearest_on(goal, model.at))
    field = distance_field(model.field.terrain, ground.mover(model), goal)
    if isinf(field.at(model.at)):
        return _straight_to(ground.nearest_on(goal, model.at))
    return Wish(field.at, lambda left: field.downhill(model.at, left))


def _straight_to(spot: Point, content: Inches = 0.25) -> Wish:
    return Wish(lambda point: dist(point, spot), lambda _: spot, content)


def closing_on(model: Model, spot: Point) -> Wish:
    """Straight over open ground. Otherwise the spot is rounded, so that friends share one distance
    field, turn after turn."""
    in_a_host, far = sides.is_in_a_host(model), dist(model.at, spot)
    if ground.flies(model) or (in_a_host and is_plain_going(model, spot)):
        return _straight_to(spot)
    step = 1 if not in_a_host else 4 if far > FAR else 2
    return walk_to(model, shapely.Point(*(step * round(each / step) for each in spot)))


def _holding(model: Model, zone: BaseGeometry) -> Wish:
    """Wholly inside the zone. Once there, it keeps its place."""
    if not zone.covers(shapely.Point(model.at).buffer(model.base.radius, quad_segs=4)):
        return walk_to(model, zone.buffer(-1.0) or zone.representative_point())
    return _straight_to(model.at)


def _following(model: Model) -> Wish:
    """At the back of the nearest friend who is fighting, or else of the nearest Hero."""
    ours = sides.side_ids(model)
    fighter = sides.nearest(model, ours, lambda each: each.is_engaged)
    leader = fighter or sides.nearest(model, ours, lambda each: each.profile.is_hero)
    if leader is None:
        return _sheltering(model)
    enemy = sides.nearest_enemy(leader) or model
    (x, y), (dx, dy) = leader.at, ground.heading(enemy.at, leader.at)
    if model.gap(leader) < REAR:
        return _straight_to(model.at)
    return closing_on(model, (x + dx * REAR, y + dy * REAR))


def _going_before(model: Model, ward: Model, way_out: BaseGeometry) -> Wish:
    """On the ward's road, and beyond where the ward can get to in this turn."""
    road, clear = walk_to(ward, way_out), roles.reach(ward) + COLUMN
    post, stop = road.ahead(clear + COLUMN), road.ahead(roles.reach(ward))
    onward = closing_on(model, post)

    def cost(point: Point) -> Inches:
        return max(COLUMN, onward.cost(point)) + 2 * max(0.0, 2 - dist(point, stop))

    return Wish(cost, onward.ahead, content=0.5)


def making_way(model: Model, ward: Model) -> Wish | None:
    """Off the last stretch of a ward's road, where going ahead would only block the exit."""
    way_out, stretch = roles.exit_of(ward), int(roles.reach(ward) + COLUMN)
    if way_out is None or model.gap(ward) > stretch + COLUMN:
        return None
    if (road := walk_to(ward, way_out)).cost(ward.at) > stretch:
        return None
    return off_the_road(model, ward, road, stretch)


def off_the_road(model: Model, ward: Model, road: Wish, stretch: int) -> Wish:
    """Clear of the next so many inches of it."""
    steps = [road.ahead(inches) for inches in range(1, stretch + 1)]
    berth = ward.base.radius + model.base.radius + LAST_STEP
    clear = Wish(lambda at: max(0.0, *(berth - dist(at, s) for s in steps)), lambda _: model.at)
    return replace(clear, aim=f"makes way for {ward}")


def _stalking(model: Model, quarry: Model) -> Wish | None:
    """A sleeper is approached no nearer than a Charge needs, lest it wake."""
    spare = model.gap(quarry) - roles.reach(model)
    if roles.is_alert(quarry) or not quarry.is_prone or spare <= 0:
        return None
    (x, y), (dx, dy), far = model.at, ground.heading(model.at, quarry.at), spare + LAST_STEP / 2
    spot = x + dx * far, y + dy * far
    return _straight_to(spot) if is_plain_going(model, quarry.at) else None


def _meeting_place(model: Model, quarry: Model) -> Point:
    """Where the quarry is; or if it is far off and making for an exit, somewhere ahead of it."""
    way_out, head_start = roles.exit_of(quarry), model.gap(quarry) - roles.reach(model)
    if way_out is None or head_start <= 0 or quarry.is_helpless:
        return quarry.at
    lead = head_start * min(1.0, roles.reach(quarry) / max(1.0, roles.reach(model)))
    return walk_to(quarry, way_out).ahead(lead)


def _shunning(model: Model, wish: Wish) -> Wish:
    """The same wish, but giving the enemy a wide berth, and
    keeping behind any escort that has a way to clear."""
    band = [] if sides.is_in_a_host(model) else sides.friends_of(model)
    escorts = [friend for friend in band if roles.role_of(friend) is Role.ESCORT]
    near = (enemy for enemy in model.enemies if escorts and model.within(IN_SIGHT, enemy))
    is_opposed = any(roles.bars_the_way(enemy, model) for enemy in near)
    front = min(wish.cost(escort.at) for escort in escorts) + 1 if is_opposed else 0.0
    berths = [
        (enemy.at, ELBOW_ROOM if roles.is_alert(enemy) else WARY)
        for enemy in sides.enemies_near(model, roles.reach(model) + 2 * WARY)
        if not enemy.is_engaged
    ]

    def cost(point: Point) -> Inches:
        crowding = max((berth - dist(point, at) for at, berth in berths), default=0.0)
        return wish.cost(point) + 0.6 * max(0.0, crowding) + max(0.0, front - wish.cost(point)) * 2

    return Wish(cost, wish.ahead)


def _escorting(model: Model, ward: Model, way_out: BaseGeometry) -> Wish:
    """Back to a ward in trouble, or else on ahead."""
    foes = (e for e in ward.enemies if not (e.is_engaged or roles.outmatches(e, model)))
    if not model.has(Marching) and any(roles.threatens(enemy, ward) for enemy in foes):
        return _screening(model, ward)
    return leading(model, ward, way_out)


def leading(model: Model, ward: Model, way_out: BaseGeometry, lead: Inches = LEAD) -> Wish:
    """Ahead of a ward, but not far, and not off the board."""
    onward = walk_to(model, way_out)
    halt = max(2 * LAST_STEP, onward.cost(ward.at) - roles.reach(ward) - lead)
    room = max(0.0, onward.cost(model.at) - halt)
    return Wish(
        lambda at: max(onward.cost(at) - halt, (halt - onward.cost(at)) * bool(room), 0.0),
        lambda left: onward.ahead(min(left, room)),
    )


def _screening(model: Model, ward: Model) -> Wish:
    """Beside the ward, facing the nearest enemy whom no other friend is facing."""
    if model.gap(ward) > 2 * roles.reach(model):
        return closing_on(model, ward.at)
    span = ward.base.radius + SCREEN + model.base.radius
    posts = []
    for enemy in sorted(sides.enemies_of(ward), key=lambda each: (each.is_engaged, ward.gap(each))):
        dx, dy = ground.heading(ward.at, enemy.at)
        posts.append((ward.at[0] + dx * span, ward.at[1] + dy * span))
    others = [friend for friend in sides.friends_near(ward, span) if friend is not model]
    vacant = (p for p in posts if all(dist(p, o.at) > 1.5 * o.base.radius for o in others))
    post = next(vacant, ward.at)
    if model.field.terrain.deep_water_at(post):
        post = ward.at
    return replace(_straight_to(post, content=1.0), slack=1.0)


def _sheltering(model: Model) -> Wish:
    """Near its friends, and out of reach of as many enemies as may be."""
    friends = [friend.at for friend in sides.friends_of(model)]
    dangers = [
        (enemy.at, roles.reach(enemy) + enemy.base.radius + model.base.radius)
        for enemy in sides.enemies_of(model)
        if not enemy.is_engaged
    ]

    def cost(point: Point) -> Inches:
        exposure = sum(dist(point, at) <= reach for at, reach in dangers)
        nearest = sorted(dist(point, at) for at in friends)[: roles.BODYGUARDS]
        return 2.0 * exposure + sum(max(0.0, each - 2.0) for each in nearest)

    return Wish(cost, lambda _: min(friends, key=cost, default=model.at), content=1.5, slack=1.0)
