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
from game.table.vectors import (
    NO_POINTS,
    TINY,
    Indices,
    Numbers,
    Vectors,
    as_path,
    as_vectors,
    dot,
    nearest_on,
    unit,
)

WORTH_A_RISK: Inches = 0.75  # how much nearer to its goal a jump or a swim must bring the mover
_MOST_STAND_INS = 12
_NO_LIMIT: Inches = 1000.0  # further than any walk, but finite for the arithmetic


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
    keeps_level = len(goals) and not risks.jump and around.starts_clear
    drag = around.ground.level_drag if keeps_level else around.ground.drag
    return Search(
        sources=np.array([around.origin]),
        spent=np.zeros(1),
        limit=limit,
        focus=focus,
        spare=spare,
        walls=join(walls if risks.swim else [*walls, around.shore]),
        drag=drag.near(around.origin, limit).near(focus, limit + spare),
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
    limit = min(limit, _NO_LIMIT)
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
    straight, best = as_path([around.origin, stop]), None
    if abs(goal - stop) < to_beat and _is_allowed(around, straight, limit):
        if abs(stop - around.origin) >= limit - PATH_EPS:
            return straight
        best, to_beat = straight, abs(goal - stop) - PATH_EPS

    stand_ins = _stand_ins(around, obstacles, goal, to_beat, limit)
    if _is_shut(around, obstacles, goal, limit):  # so no path can end nearer than a stand-in
        if not len(stand_ins):
            return best
        if path := _straight_to(around, search, obstacles, stand_ins[:1]):
            return path
    graph = Graph(replace(search, spare=to_beat, goals=stand_ins, open_ended=True))
    nodes, aims = _last_stretches(graph, goal, stand_ins[:1], limit, to_beat)
    ends = _head_for(aims, graph.nodes[nodes], search, obstacles, limit - graph.cost[nodes])
    spent = graph.cost[nodes] + abs(ends - graph.nodes[nodes])
    misses = abs(goal - ends)
    for choice in np.argsort(misses + spent * 1e-3, kind="stable")[:6]:
        if misses[choice] < to_beat:
            path = _trimmed(as_path([*graph.route(nodes[choice]), ends[choice]]), search)
            if _is_allowed(around, path, limit):
                return path
    return best


def _is_shut(around: Surroundings, obstacles: Capsules, goal: complex, limit: Inches) -> bool:
    """Whether there is no standing at the goal, or as near to it as the crow could fly.

    A base that starts overlapping something may stop where no stand-in is, so is never told so.
    """
    way = goal - around.origin
    spot = np.array([goal if abs(way) <= limit else around.origin + unit(way) * limit])
    is_taken = not obstacles.admit(spot)[0] or bool(around.ground.buried(spot)[0])
    return is_taken and around.starts_clear


def _straight_to(
    around: Surroundings, search: Search, obstacles: Capsules, spot: Vectors
) -> Path | None:
    """The straight line, if it is clear and over easy ground."""
    if not obstacles.clear(search.sources, spot)[0]:
        return None
    path, distance = as_path([around.origin, *spot]), abs(spot[0] - around.origin)
    return path if _is_allowed(around, path, min(search.limit, distance)) else None


def _last_stretches(
    graph: Graph, goal: complex, stand_ins: Vectors, limit: Inches, to_beat: Inches
) -> tuple[Indices, Vectors]:
    """Nodes, and what to aim at from them: the goal, its stand-ins, or straight on."""
    reached = np.flatnonzero(graph.cost <= limit + TINY)
    points, onward = graph.nodes[reached], graph.tangents(reached)
    abreast = points + onward * dot(goal - points, onward)
    aims = np.concatenate([abreast, np.repeat([goal, *stand_ins], len(reached))])
    nodes = np.tile(reached, 2 + len(stand_ins))
    points, left = graph.nodes[nodes], limit - graph.cost[nodes]
    furthest = points + unit(aims - points) * np.minimum(abs(aims - points), left)
    hopeful = abs(nearest_on(points, furthest, goal) - goal) < to_beat
    return nodes[hopeful], aims[hopeful]


def _head_for(
    aim: Vectors | complex, points: Vectors, search: Search, obstacles: Capsules, budget: Numbers
) -> Vectors:
    """Where going straight at the aim from each point ends, for want of room or of budget."""
    heading = unit(aim - points)
    ends = points + heading * np.clip(budget, 0, abs(aim - points))
    ends = points + heading * obstacles.free_run(points, ends)
    return points + heading * search.drag.afforded(points, ends, budget)


def _stand_ins(
    around: Surroundings, obstacles: Capsules, goal: complex, within: Inches, limit: Inches
) -> Vectors:
    """The spots against an obstacle that are nearest to the goal, the nearest first."""
    nearby = obstacles.near(goal, within)
    if not len(nearby):
        return NO_POINTS
    _, angles = nearby.cuts(np.array([around.origin]), np.array([limit]), nearby.touch)
    at_full_stretch = around.origin + limit * np.exp(1j * angles)
    spots = rim(nearby, nearby, None, np.array([goal]))
    spots = np.concatenate([spots, at_full_stretch[nearby.admit(at_full_stretch)]])
    spots = spots[(abs(spots - goal) < within) & (abs(spots - around.origin) <= limit + TINY)]
    spots = spots[around.fitting(spots)]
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
