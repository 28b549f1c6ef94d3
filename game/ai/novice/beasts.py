"""War Beasts: steering one, and hunting one."""

from cmath import rect
from collections.abc import Callable, Iterator
from dataclasses import replace
from math import dist, radians

import shapely

from game.ai.novice import charging, roles, walking
from game.ai.novice.wishes import Wish
from game.battle import ground
from game.battle.beasts.run import Run
from game.battle.beasts.trampling import STAMPEDE, Trampling
from game.battle.missiles import Missile
from game.battle.model import Model
from game.battle.route import Plan, Route
from game.table.units import Inches, Point

VEERS = (0, 12, -12, 25, -25, 45, -45, 70, -70, 100, -100)  # degrees from the straight road
COMPASS = range(0, 360, 15)
# What a run is worth, in inches gained
KILL: Inches = 0.5
CRASH: Inches = 12.0
RUIN: Inches = 100.0
BERTH: Inches = 1.5  # the gap to leave beside a beast's road
SHORT_OF: Inches = 3.0  # how far inside its range an archer keeps


def steer(route: Trampling, is_ours: bool) -> Plan | None:
    """Towards its goal if it is ours, and otherwise wherever that does its side the most harm."""
    beast = route.model
    goal = _goal_of(beast)
    straight = ground.bearing(beast.at, goal)

    def progress(at: Point) -> Inches:
        return dist(beast.at, goal) - dist(at, goal)

    def worth(plan: Plan) -> float:
        gain = _gain(route.run(plan.path[-1]), progress, route.terms.cause == STAMPEDE)
        return gain if is_ours else -gain

    headings = (straight + veer for veer in (VEERS if is_ours else COMPASS))
    best = max(_plans(route, headings), key=worth, default=None)
    return best if best and worth(best) > 0 else None


def is_hunting(model: Model) -> bool:
    """Whether all that it has to do is to bring down War Beasts."""
    wanted = roles.wanted_ids(model)
    is_prey = bool(wanted) and all(model.field[each].is_war_beast for each in wanted)
    return is_prey and roles.role_of(model) is roles.Role.HUNTER and not model.is_a("Monster")


def hunt(route: Route) -> Plan | None:
    """Keep off the beasts' road and within bowshot, with time left to shoot if that may be."""
    model, beasts = route.model, roles.wanted_by(route.model)
    if plan := charging.first_charge(route, _worth_charging(model, beasts)):
        return plan
    bow = next((each for each in model.all_of(Missile) if not each.is_thrown), None)
    roads = [_road_of(beast) for beast in beasts]
    quarry = min(beasts, key=model.gap)

    def peril(at: Point) -> Inches:
        gaps = (road.distance(shapely.Point(at)) - width for road, width in roads)
        return max(0.0, BERTH + model.base.radius - min(gaps))

    def too_far(at: Point) -> Inches:
        reach = bow.range - SHORT_OF + quarry.base.radius if bow else float("inf")
        return max(0.0, dist(at, quarry.at) - reach)

    wish = Wish(lambda at: 3 * peril(at) + too_far(at), lambda _: model.at, 1.0, slack=1.0)
    if wish.cost(model.at) <= wish.content:
        return None
    if bow and not model.has_moved and too_far(model.at) < 2 * SHORT_OF:
        steady = replace(route, terms=replace(route.terms, left=route.terms.left * bow.may_move))
        plan, _ = walking.best_walk(steady, wish)
        if plan and not peril(plan.path[-1]):
            return plan
    return walking.best_walk(route, wish)[0]


def _plans(route: Trampling, headings: Iterator[float]) -> Iterator[Plan]:
    for heading in headings:
        aim = complex(*route.model.at) + rect(1, radians(heading))
        if plan := route.allows(route.towards((aim.real, aim.imag))):
            yield plan


def _goal_of(beast: Model) -> Point:
    """A point well beyond its way out; or else the nearest enemy."""
    if way_out := roles.exit_of(beast):
        x, y = shapely.shortest_line(way_out, shapely.Point(beast.at)).coords[0]
        dx, dy = ground.heading(beast.at, (x, y))
        return x + dx * RUIN, y + dy * RUIN
    return min(beast.enemies, key=beast.gap, default=beast).at


def _gain(run: Run, progress: Callable[[Point], Inches], is_wild: bool) -> float:
    """What the beast's own side can expect of a run."""
    gain, going = 0.0, 1.0  # the chance that nobody has stopped it yet
    for meeting in run.met:
        met, slain = meeting.model, float(meeting.slain)
        stake = CRASH if met.is_war_beast else KILL * slain * (4 if met.profile.is_hero else 1)
        gain += going * (stake if met.is_enemy_of(run.beast) else -stake)
        gain += going * (1 - slain) * progress(run.after(meeting.distance).at)
        going *= slain
    return gain + going * (-RUIN if run.edge and is_wild else progress(run.end.at))


def _road_of(beast: Model) -> tuple[shapely.LineString, Inches]:
    """The line of its next two moves, and half the width of the ground that they cover."""
    (x, y), (dx, dy) = beast.at, ground.heading(beast.at, _goal_of(beast))
    far = 2 * roles.reach(beast) + beast.base.half_spine
    return shapely.LineString([(x, y), (x + dx * far, y + dy * far)]), beast.base.radius


def _worth_charging(model: Model, beasts: list[Model]) -> list[Model]:
    """A beast on the point of leaving, since one that is Engaged cannot; and for a Hero, any foe on
    foot that it outmatches."""
    if not model.profile.is_hero and not any(map(_is_about_to_leave, beasts)):
        return []
    near = sorted(charging.within_reach(model), key=model.gap)
    leaving = [each for each in near if each in beasts and _is_about_to_leave(each)]
    return leaving + [e for e in near if not e.is_war_beast and roles.outmatches(model, e)]


def _is_about_to_leave(beast: Model) -> bool:
    way_out = roles.exit_of(beast)
    is_close = way_out is not None and beast.base.gap_to(way_out) <= roles.reach(beast)
    return is_close and roles.is_yet_to_move(beast)
