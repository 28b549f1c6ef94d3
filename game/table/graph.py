"""The tangent graph: cheapest routes for a point among capsules.

A taut path is straight except where it wraps round a corner, so the graph's edges are the
tangents between the corners' discs and the arcs between neighbouring tangents on one disc.
"""

from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from game.table.capsules import NOTHING, Capsules, join
from game.table.drag import Drag
from game.table.rim import rim
from game.table.units import SLACK, Inches
from game.table.vectors import NO_POINTS, TINY, Indices, Mask, Numbers, Vectors, dot, pairs, unit

ESTIMATE_ERROR: Inches = 0.05  # by how much the graph's cost may differ from the judge's
_SAG: Inches = 0.0005  # of the chords that stand for an arc
_TAKE_OFF_SPACING: Inches = 0.6
_JUMP_RELUCTANCE: Inches = 0.02
_DEPARTURES = 18  # round a whole disc


@dataclass(frozen=True)
class Search:
    """What to look for, and among what."""

    sources: Vectors
    spent: Numbers  # the cost of being at each source
    limit: Inches
    focus: complex  # only routes that could end within `spare` of here are wanted
    spare: Inches
    walls: Capsules
    drag: Drag
    goals: Vectors = field(default_factory=lambda: NO_POINTS)
    hurdles: Capsules = NOTHING  # may be jumped in a straight line
    longest_jump: Inches = 0.0
    open_ended: bool = False  # routes will be carried on from their last node, so add more nodes

    def least_to(self, points: Vectors) -> Numbers:
        return (abs(self.sources[:, None] - points) + self.spent[:, None]).min(axis=0)

    def least_from(self, points: Vectors) -> Numbers:
        return np.maximum(abs(points - self.focus) - self.spare, 0)

    def could_use(self, points: Vectors, margin: Numbers | float = 0.0) -> Mask:
        least = self.least_to(points) + self.least_from(points)
        return least <= self.limit + ESTIMATE_ERROR + 2 * margin

    def could_meet(self, capsules: Capsules) -> Capsules:
        if not len(capsules):
            return capsules
        there = (capsules.distances(self.sources[:, None]) + self.spent[:, None]).min(axis=0)
        onward = np.maximum(capsules.distances(self.focus) - capsules.touch - self.spare, 0)
        return capsules[there - capsules.touch + onward <= self.limit + ESTIMATE_ERROR]


class Graph:
    """The solved graph. Its nodes are the sources, the goals, waypoints and tangent points."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self._walls = search.could_meet(search.walls)
        self._hurdles = search.could_meet(search.hurdles)
        self.obstacles = join([self._walls, self._hurdles])
        corners = self.obstacles[self.obstacles.spread >= 0]
        self._corners = corners[search.could_use(corners.a, corners.touch)]
        self.nodes = np.concatenate([search.sources, search.goals, self._waypoints()])
        self._corner_of = np.full(len(self.nodes), -1)
        straights = self._add_tangents()
        if search.open_ended:
            self._add_departures()
        self.cost, self._previous = self._solve(straights, self._join_arcs())

    @property
    def goal_nodes(self) -> Indices:
        return len(self._search.sources) + np.arange(len(self._search.goals))

    def tangents(self, nodes: Indices) -> Vectors:
        """The line of travel at each node that is on a corner; zero at the others."""
        corner = self._corner_of[nodes]
        spokes = self.nodes[nodes] - np.append(self._corners.a, 0)[corner]
        return 1j * unit(spokes) * (corner >= 0)

    def route(self, node: int) -> list[complex]:
        """The points from a source to this node."""
        chain = [node]
        while self._previous[chain[-1]] < len(self.nodes):
            chain.append(self._previous[chain[-1]])
        chain.reverse()
        points = [self.nodes[chain[0]]]
        for here, there in pairwise(chain):
            if self._arc_to[here] == there:
                points += self._arc(here)
            elif self._arc_to[there] == here:
                points += self._arc(there)[::-1]
            points.append(self.nodes[there])
        return points

    def _waypoints(self) -> Vectors:
        """Where a path may bend without wrapping round anything."""
        points = self._search.drag.waypoints
        if len(self._hurdles):
            points = np.concatenate([points, rim(self._hurdles, self._walls, _TAKE_OFF_SPACING)])
        points = points[self._search.could_use(points)]
        return points[self.obstacles.admit(points)]

    def _add_nodes(self, points: Vectors, corners: Indices) -> Indices:
        first = len(self.nodes)
        self.nodes = np.concatenate([self.nodes, points])
        self._corner_of = np.concatenate([self._corner_of, corners])
        return np.arange(first, len(self.nodes))

    def _add_tangents(self) -> tuple[Indices, Indices, Numbers]:
        """The clear straight edges, with a new node wherever one meets a corner."""
        search, corners, count = self._search, self._corners, len(self.nodes)
        # Each point is a disc of no radius. Each corner comes twice: passed on either hand.
        corner = np.concatenate([np.full(count, -1), np.repeat(np.arange(len(corners)), 2)])
        hand = np.concatenate([np.zeros(count), np.tile([1, -1], len(corners))])
        centre = np.concatenate([self.nodes, corners.a[corner[count:]]])
        radius = hand * np.concatenate([np.zeros(count), corners.touch[corner[count:]]])
        i, j = self._worthwhile_pairs(centre, radius)

        heading, exists = _tangent(centre[j] - centre[i], radius[j] - radius[i])
        outward = np.concatenate([np.zeros(count), corners.outward[corner[count:]]]) * 1j * hand
        least = np.concatenate([np.full(count, -1), _least_cosine(corners)[corner[count:]]])
        keep = (
            exists & (dot(heading, outward[i]) >= least[i]) & (dot(heading, outward[j]) >= least[j])
        )
        i, j, heading = i[keep], j[keep], heading[keep]
        p, q = centre[i] - 1j * heading * radius[i], centre[j] - 1j * heading * radius[j]

        ways = search.least_to(p) + search.least_from(q), search.least_to(q) + search.least_from(p)
        keep = np.minimum(*ways) + abs(q - p) <= search.limit + ESTIMATE_ERROR
        keep[keep] = self._walls.clear(p[keep], q[keep])
        i, j, p, q = i[keep], j[keep], p[keep], q[keep]
        cost = search.drag.costs(p, q) + self._jump_costs(p, q)
        for end, points in ((i, p), (j, q)):
            on_corner = end >= count
            end[on_corner] = self._add_nodes(points[on_corner], corner[end[on_corner]])
        return i, j, cost

    def _worthwhile_pairs(self, centre: Vectors, radius: Numbers) -> tuple[Indices, Indices]:
        search = self._search
        size = 2 * abs(radius)
        before, after = search.least_to(centre) - size, search.least_from(centre) - size
        apart = abs(centre[:, None] - centre)
        useful = before[:, None] + apart + after <= search.limit + ESTIMATE_ERROR
        useful = (useful | useful.T) & ((apart > 0) | (size[:, None] + size == 0))
        sources, ends = len(search.sources), len(search.sources) + len(search.goals)
        useful[:sources, :sources] = useful[sources:ends, sources:ends] = False
        i, j = pairs(useful)
        return i[i < j], j[i < j]

    def _jump_costs(self, p: Vectors, q: Vectors) -> Numbers | float:
        """A trifle for an edge that jumps, or infinity if it cannot."""
        if not len(self._hurdles):
            return 0.0
        spans = self._hurdles.spans(p, q, self._hurdles.rest)
        first, last = np.full(len(p), np.inf), np.full(len(p), -np.inf)
        np.minimum.at(first, spans.move, spans.enter)
        np.maximum.at(last, spans.move, spans.leave)
        possible = (first > 0) & (last < abs(q - p)) & (last - first <= self._search.longest_jump)
        return np.where(possible, _JUMP_RELUCTANCE * np.isfinite(first), np.inf)

    def _add_departures(self) -> None:
        """Spots at which a path might leave each corner: for the focus, and all the way round."""
        corners = self._corners
        corner, hand = np.repeat(np.arange(len(corners)), 2), np.tile([1, -1], len(corners))
        heading, _ = _tangent(self._search.focus - corners.a[corner], -hand * corners.touch[corner])
        swing = np.linspace(-np.pi, np.pi, _DEPARTURES + 1)[:, None]
        which, rounded = np.nonzero(abs(swing) < corners.spread + 2 * np.pi / _DEPARTURES)
        swing = np.clip(swing[which, 0], -corners.spread[rounded], corners.spread[rounded])
        spokes = np.concatenate(
            [-1j * heading * hand, corners.outward[rounded] * np.exp(1j * swing)]
        )
        corner = np.concatenate([corner, rounded])
        points = corners.a[corner] + spokes * corners.touch[corner]
        keep = self._search.could_use(points)
        keep[keep] = self.obstacles.admit(points[keep])
        self._add_nodes(points[keep], corner[keep])

    def _join_arcs(self) -> tuple[Indices, Indices, Numbers]:
        """Join each tangent point to the next one anticlockwise, unless something cuts in."""
        corners, obstacles = self._corners, self.obstacles
        node = np.flatnonzero(self._corner_of >= 0)
        corner = self._corner_of[node]
        angle = np.angle(self.nodes[node] - corners.a[corner]) % (2 * np.pi)
        used = np.flatnonzero(np.bincount(corner) > 1)
        cut, cut_angle = obstacles.cuts(corners.a[used], corners.touch[used], obstacles.rest - TINY)
        node = np.concatenate([node, np.full(len(cut), -1)])
        corner, angle = np.concatenate([corner, used[cut]]), np.concatenate([angle, cut_angle])
        order = np.lexsort((angle, corner))
        node, corner, angle = node[order], corner[order], angle[order]

        place = np.arange(len(node))
        is_last = place == np.searchsorted(corner, corner, "right") - 1
        following = np.where(is_last, np.searchsorted(corner, corner), place + 1)
        sweep = angle[following] - angle + 2 * np.pi * is_last
        free = (node >= 0) & (node[following] >= 0) & (following != place)
        long_way = (sweep > np.pi) | ((sweep == np.pi) & is_last)
        free &= ~((following[following] == place) & long_way)
        first, second, sweep = node[free], node[following][free], sweep[free]

        self._arc_to, self._sweep = np.full(len(self.nodes), -1), np.zeros(len(self.nodes))
        self._arc_to[first], self._sweep[first] = second, sweep
        centre, radius = corners.a[corner[free]], corners.touch[corner[free]]
        samples = np.exp(1j * sweep * np.array([[1 / 6], [1 / 2], [5 / 6]]))
        rate = self._search.drag.rates(centre + (self.nodes[first] - centre) * samples).mean(axis=0)
        return first, second, sweep * radius * rate

    def _arc(self, node: int) -> list[complex]:
        """The points strictly between a node and the next one anticlockwise."""
        centre = self._corners.a[self._corner_of[node]]
        spoke, sweep = self.nodes[node] - centre, self._sweep[node]
        chords = int(sweep * np.sqrt(abs(spoke) / (8 * _SAG))) + 1
        return list(centre + spoke * np.exp(1j * sweep * np.arange(1, chords) / chords))

    def _solve(self, *edges: tuple[Indices, Indices, Numbers]) -> tuple[Numbers, Indices]:
        from scipy.sparse import csr_array  # slow to import, and most moves are straight
        from scipy.sparse.csgraph import dijkstra

        search, root = self._search, len(self.nodes)
        first, second, cost = (np.concatenate(column) for column in zip(*edges, strict=True))
        sources = np.arange(len(search.sources))
        tails = np.concatenate([first, second, np.full(len(sources), root)])
        heads = np.concatenate([second, first, sources]).astype(np.int32)
        weights = np.concatenate([cost, cost, search.spent]) + 1e-12  # zero would mean no edge
        order = np.argsort(tails, kind="stable")
        starts = np.searchsorted(tails[order], np.arange(root + 2)).astype(np.int32)
        matrix = csr_array((weights[order], heads[order], starts), shape=(root + 1, root + 1))
        total, previous = dijkstra(
            matrix, indices=root, limit=search.limit + ESTIMATE_ERROR, return_predecessors=True
        )
        return total[:root], previous


def _tangent(between: Vectors, growth: Numbers) -> tuple[Vectors, Mask]:
    """The heading of the tangent to two discs of signed radii, and whether they have one."""
    squared = dot(between, between)
    run = np.sqrt(np.maximum(squared - growth**2, 0))
    return unit(between * (run - 1j * growth)), np.sqrt(squared) >= abs(growth) - SLACK


def _least_cosine(corners: Capsules) -> Numbers:
    """A tangent may touch only the rounded part of a corner, give or take a little."""
    return np.cos(np.minimum(corners.spread + 0.05, np.pi)) - TINY
