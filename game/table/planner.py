"""Proposes paths to a point. Each is put to the judge before it is returned."""

import random
from cmath import rect
from collections.abc import Iterator
from dataclasses import replace
from math import dist, pi
from typing import NamedTuple

import numpy as np

from game.table.capsules import NOTHING, Capsules, join
from game.table.graph import ESTIMATE_ERROR, Graph, Search
from game.table.judge import legal_leg
from game.table.rim import rim
from game.table.surroundings import Surroundings
from game.table.units import PATH_EPS, Inches, Path, Point, snap
from game.table.vectors import NO_POINTS, Vectors, as_path, as_vectors, unit

WORTH_A_RISK: Inches = 0.75  # how much nearer to its goal a jump or a swim must bring the mover
_MOST_STAND_INS = 12


class Risks(NamedTuple):
    """What a route is allowed to do."""

    jump: bool = False
    swim: bool = False


def risks_in_turn(around: Surroundings, limit: Inches, wet_goal: bool) -> Iterator[Risks]:
    """The safest first, leaving out those that could make no difference."""
    must_swim = wet_goal or around.starts_wet
    yield Risks(swim=must_swim)
    can_jump = len(around.hurdles.near(around.origin, limit)) > 0
    if can_jump:
        yield Risks(jump=True, swim=must_swim)
    if not must_swim and len(around.shore.near(around.origin, limit)):
        yield Risks(swim=True)
        if can_jump:
            yield Risks(jump=True, swim=True)


def search_for(
    around: Surroundings,
    limit: Inches,
    risks: Risks,
    zones: Capsules,
    focus: complex,
    spare: Inches,
    goals: Vectors = NO_POINTS,
) -> Search:
    """A search from the start that keeps out of `zones`."""
    walls = [around.solids if risks.jump else around.obstacles, zones]
    return Search(
        sources=np.array([around.origin]),
        spent=np.zeros(1),
        limit=limit,
        focus=focus,
        spare=spare,
        walls=join(walls if risks.swim else [*walls, around.shore]),
        drag=around.ground.drag.near(around.origin, limit).near(focus, limit + spare),
        goals=goals,
        hurdles=around.hurdles if risks.jump else NOTHING,
        longest_jump=around.mover.longest_crossing - ESTIMATE_ERROR,
    )


def plan(around: Surroundings, goal: Point, limit: Inches) -> Path | None:
    goal = snap(goal)
    end, distance = complex(*goal), dist(around.start, goal)
    if distance == 0:
        return (around.start,)
    if not distance <= limit + PATH_EPS or around.obstruction_at(end):
        return None
    if (around.bands.distances(end) < around.bands.passing).any():
        return None
    wet_goal = around.terrain.deep_water_at(goal) is not None
    straight = (around.start, goal)
    leg = legal_leg(around, straight, limit)
    if leg and leg.zones:
        leg = None
    is_safe = leg is not None and not leg.crossing and (wet_goal or not leg.water)
    if leg and is_safe and leg.total <= distance + PATH_EPS:
        return straight
    bound = min(limit, leg.total) if leg and is_safe else limit
    for risks in risks_in_turn(around, limit, wet_goal):
        graph = Graph(search_for(around, bound, risks, around.bands, end, 0.0, np.array([end])))
        node = graph.goal_nodes[0]
        if np.isfinite(graph.cost[node]):
            path = as_path(graph.route(node))
            if _is_allowed(around, path, bound):
                return path
        if is_safe:
            break
    return straight if leg else None


def plan_towards(around: Surroundings, goal: Point, limit: Inches) -> Path:
    if path := plan(around, goal, limit):
        return path
    if limit <= 0:
        return (around.start,)
    end = complex(*snap(goal))
    wet_goal = around.terrain.deep_water_at(goal) is not None
    line = np.array([around.origin]), np.array([end])
    best: Path = (around.start,)
    to_beat = abs(end - around.origin)
    for tried, risks in enumerate(risks_in_turn(around, limit, wet_goal)):
        if tried:
            if to_beat <= max(0, abs(end - around.origin) - limit):
                break
            if risks.jump and around.hurdles.near(around.origin, limit).clear(*line)[0]:
                continue
            if risks.swim and not (wet_goal or around.starts_wet) and around.shore.clear(*line)[0]:
                continue
        best = _approach(around, end, limit, risks, to_beat) or best
        to_beat = dist(best[-1], goal) - WORTH_A_RISK
    return best


def sample(around: Surroundings, rng: random.Random, limit: Inches) -> Path:
    drag = around.ground.drag.near(around.origin, limit)
    for attempt in range(8):
        budget = max(limit, 0) * min(1.0, rng.uniform(0.1, 1.3)) * 0.8**attempt
        points, heading = [around.origin], rng.uniform(-pi, pi)
        for share in rng.choice([(1.0,), (1.0,), (0.5, 0.5), (0.3, 0.3, 0.4)]):
            here, stride = np.array(points[-1:]), np.array([budget * share])
            run = drag.afforded(here, here + rect(budget, heading), stride)[0]
            points.append(points[-1] + rect(run, heading))
            heading += rng.uniform(-1.5, 1.5)
        if _is_allowed(around, path := as_path(points), limit):
            return path
    return (around.start,)


def _is_allowed(around: Surroundings, path: Path, limit: Inches) -> bool:
    leg = legal_leg(around, path, limit)
    return leg is not None and not leg.zones


def _approach(
    around: Surroundings, goal: complex, limit: Inches, risks: Risks, to_beat: Inches
) -> Path | None:
    """The path that ends nearest to a goal that cannot be reached, if nearer than `to_beat`."""
    search = search_for(around, limit, risks, around.bands, goal, to_beat)
    obstacles = search.could_meet(join([search.walls, search.hurdles]))
    stop = _head_for(goal, search.sources, search, obstacles, np.array([limit]))[0]
    best: Path | None = as_path([around.origin, stop])
    if best and abs(goal - stop) < to_beat and _is_allowed(around, best, limit):
        if abs(stop - around.origin) >= limit - PATH_EPS:
            return best
        to_beat = abs(goal - stop) - PATH_EPS
    else:
        best = None

    stand_ins = _stand_ins(around, obstacles, goal, to_beat, limit)
    graph = Graph(replace(search, spare=to_beat, goals=stand_ins))
    reached = np.flatnonzero(graph.cost <= limit)
    aims = np.concatenate([[goal], stand_ins[:1]])
    nodes, aim = np.tile(reached, len(aims)), np.repeat(aims, len(reached))
    ends = _head_for(aim, graph.nodes[nodes], search, obstacles, limit - graph.cost[nodes])
    spent = graph.cost[nodes] + abs(ends - graph.nodes[nodes])
    misses = abs(goal - ends)
    for choice in np.argsort(misses + spent * 1e-3, kind="stable")[:6]:
        if misses[choice] < to_beat:
            path = _trimmed(as_path([*graph.route(nodes[choice]), ends[choice]]), search)
            if _is_allowed(around, path, limit):
                return path
    return best


def _head_for(
    aim: Vectors | complex, points: Vectors, search: Search, obstacles: Capsules, budget: Vectors
) -> Vectors:
    """Where going straight at the aim from each point ends, for want of room or of budget."""
    heading = unit(aim - points)
    ends = points + heading * np.minimum(abs(aim - points), budget)
    ends = points + heading * obstacles.free_run(points, ends)
    return points + heading * search.drag.afforded(points, ends, budget)


def _stand_ins(
    around: Surroundings, obstacles: Capsules, goal: complex, within: Inches, limit: Inches
) -> Vectors:
    """The spots against an obstacle that are nearest to the goal, the nearest first."""
    nearby = obstacles.near(goal, within)
    if not len(nearby):
        return NO_POINTS
    # A goal beyond an edge is nearest to its near flank, so `rim` projects onto both.
    spots = rim(nearby, nearby, None, np.array([goal]))
    spots = spots[(abs(spots - goal) < within) & (abs(spots - around.origin) <= limit)]
    spots = spots[~around.ground.buried(spots)]
    return spots[np.argsort(abs(spots - goal), kind="stable")[:_MOST_STAND_INS]]


def _trimmed(path: Path, search: Search) -> Path:
    """As much of the path as the limit pays for, since the graph's costs are estimates."""
    points = as_vectors(path)
    spent = np.concatenate([[0.0], np.cumsum(search.drag.costs(points[:-1], points[1:]))])
    if spent[-1] <= search.limit + PATH_EPS:
        return path
    last = int(np.searchsorted(spent, search.limit, "right")) - 1
    p, q = points[last : last + 1], points[last + 1 : last + 2]
    run = search.drag.afforded(p, q, search.limit - spent[last : last + 1])
    return as_path([*points[: last + 1], *(p + unit(q - p) * run)])
