"""Proposes paths that end against another model, or against the barrier that it stands behind."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import dist

import numpy as np
import shapely

from game.table.base import Base, Body
from game.table.capsules import NOTHING, Barrier, Capsules, join
from game.table.graph import Graph, Search
from game.table.ground import outline
from game.table.judge import Leg, legal_leg
from game.table.planner import Risks, risks_in_turn, search_for
from game.table.rim import rim
from game.table.surroundings import ZONE_WIDTH, Surroundings
from game.table.terrain import Going, Piece
from game.table.units import CONTACT, PATH_EPS, SLACK, Inches, Path, Point
from game.table.vectors import Mask, Vectors, as_path, as_point, as_vectors, nearest_on, unit

_SPOT_SPACING: Inches = 0.25
_GATE_SPACING: Inches = 0.4
_GATE_DEPTH: Inches = 0.008  # far enough into a zone for the judge to count it as entered
_MOST_TRIES = 8


def plan_contact(
    around: Surroundings, target: Body, limit: Inches, near: Point | None, may_jump: bool
) -> Path | None:
    if _gap(around, target) > limit + PATH_EPS + CONTACT:
        return None

    def is_level(spots: Vectors) -> Mask:
        tops = (around.terrain.surface_at((z.real, z.imag)) for z in spots.tolist())
        return np.array([target.on_stairs or is_level_with(top) for top in tops])

    def is_level_with(top: Piece | None) -> bool:
        rise = (top.height if top else 0.0) - target.elevation
        return abs(rise) <= around.mover.height / 2 or bool(top and top.going is Going.STAIRS)

    shape = Capsules.round_bodies([target], around.mover.radius)
    return _Charge(around, target, limit, near, shape, is_level, may_jump).plan()


def plan_across(
    around: Surroundings,
    target: Body,
    piece: Piece,
    limit: Inches,
    near: Point | None,
    span: Inches,
) -> Path | None:
    if _gap(around, target) > limit + PATH_EPS + span:
        return None
    radius, centre = around.mover.radius, complex(*target.base.at)
    reach = Capsules.round_bodies([target], radius + span)

    def is_opposite(spots: Vectors) -> Mask:
        good = reach.distances(spots[:, None]).min(axis=1) <= reach.touch[0]
        if good.any():
            lines = [((z.real, z.imag), target.base.at) for z in spots[good].tolist()]
            good[good] = shapely.crosses(piece.polygon, shapely.linestrings(lines))
        return good

    faces = outline(Barrier(piece.id, shape=piece.polygon), radius)
    faces = faces.near(centre, reach.touch[0] + target.base.half_spine)
    charge = _Charge(around, target, limit, near, faces, is_opposite, False, span)
    return charge.plan() if len(faces) else None


def _gap(around: Surroundings, target: Body) -> Inches:
    if target.base.half_spine:
        return target.base.gap(Base(around.start, around.mover.radius))
    return dist(around.start, target.base.at) - target.base.radius - around.mover.radius


@dataclass
class _Charge:
    """A search for a path that ends touching `shape`, by way of the target's zone."""

    around: Surroundings
    target: Body
    limit: Inches
    near: Point | None
    shape: Capsules
    suits: Callable[[Vectors], Mask]
    may_jump: bool
    stand_off: Inches = 0.0  # the widest gap that may be left between the two bases

    def plan(self) -> Path | None:
        around = self.around
        if path := self._straight_in():
            return path
        spots = self._spots()
        if not len(spots):
            return None
        wet = np.array(
            [bool(around.terrain.deep_water_at((z.real, z.imag))) for z in spots.tolist()]
        )
        for risks in risks_in_turn(around, self.limit, bool(wet.all())):
            if risks.jump and not self.may_jump:
                continue
            for stages in self._routes(spots if risks.swim else spots[~wet], risks):
                if path := self._tightened(stages, risks):
                    return path
        return None

    @cached_property
    def _centre(self) -> complex:
        return complex(*self.target.base.at)

    @cached_property
    def _extent(self) -> Inches:
        """How far the mover's centre can be from the target's while the bases touch."""
        return self.target.base.radius + self.target.base.half_spine + self.around.mover.radius

    @cached_property
    def _has_zone(self) -> bool:
        return any(zone.id == self.target.id for zone in self.around.zones)

    @cached_property
    def _starts_in_zone(self) -> bool:
        return self._has_zone and _gap(self.around, self.target) < ZONE_WIDTH - PATH_EPS

    @cached_property
    def _other_zones(self) -> Capsules:
        """Those to keep out of until the target's has been entered."""
        bands = self.around.bands
        return NOTHING if self._starts_in_zone else bands[~bands.owned_by(self.target.id)]

    def _judged(self, path: Path, risks: Risks) -> Leg | None:
        leg = legal_leg(self.around, path, self.limit)
        if leg is None or (leg.crossing and not risks.jump) or (leg.water and not risks.swim):
            return None
        return leg if self._starts_in_zone or not leg.zones or self.target.id in leg.zones else None

    def _spot_facing(self, point: complex) -> complex | None:
        """The touching spot that is nearest to a point, if it would do."""
        feet = nearest_on(self.shape.a, self.shape.b, point)
        n = np.argmin(abs(feet - point))
        gap = abs(feet[n] - point) - self.shape.touch[n]
        if point != self.around.origin or not -SLACK <= gap <= CONTACT:
            point = feet[n] + unit(point - feet[n]) * self.shape.touch[n]
        spot = np.array([point]).round(3)
        return spot[0] if self.shape.admit(spot)[0] and self.suits(spot)[0] else None

    def _straight_in(self) -> Path | None:
        """The best that could be hoped for: no detour, and no slow ground."""
        origin = self.around.origin
        spot = self._spot_facing(complex(*self.near) if self.near else origin)
        if spot is None:
            return None
        path = as_path([origin, spot])
        leg = self._judged(path, Risks())
        return path if leg and leg.total <= abs(spot - origin) + PATH_EPS else None

    def _spots(self) -> Vectors:
        around = self.around
        others = around.obstacles if self._has_zone else join([around.obstacles, around.bands])
        others = others.near(self._centre, self._extent + self.stand_off)
        hints = as_vectors([around.start, self.target.base.at, *([self.near] if self.near else [])])
        spacing = _SPOT_SPACING / 2 if self.stand_off else _SPOT_SPACING
        spots = rim(self.shape, others, spacing, hints)
        spots = spots[abs(spots - around.origin) <= self.limit + PATH_EPS]
        spots = spots[~around.ground.buried(spots)]
        return spots[self.suits(spots)] if len(spots) else spots

    def _routes(self, spots: Vectors, risks: Risks) -> Iterator[list[Path]]:
        """The routes to the best few spots, each in one stage or in two."""
        spare = self._extent + self.stand_off
        zones = self._other_zones
        search = search_for(self.around, self.limit, risks, zones, self._centre, spare, spots)
        if self._has_zone and len(zones.near(self._centre, self._extent + ZONE_WIDTH)):
            heedless = search_for(
                self.around, self.limit, risks, NOTHING, self._centre, spare, spots
            )
            yield from self._routes_by_gates(search, heedless)
            if not risks.jump:
                return
            search = heedless  # no gate lies in mid-jump, so let the judge pick from these
        graph = Graph(search)
        yield from ([as_path(graph.route(node))] for node in self._best_goals(graph))

    def _routes_by_gates(self, search: Search, onward: Search) -> Iterator[list[Path]]:
        """First to a gate just inside the target's zone, then on with the other zones ignored."""
        margin = self.around.mover.radius + ZONE_WIDTH - _GATE_DEPTH
        walls = join([search.walls, search.hurdles]).near(self._centre, self._extent + ZONE_WIDTH)
        band = Capsules.round_bodies([self.target], margin)
        gates = rim(band, walls, _GATE_SPACING, search.sources)
        gates = gates[search.could_use(gates)]
        if not len(gates):
            return
        outside = Graph(replace(search, goals=gates))
        nodes = outside.goal_nodes[np.isfinite(outside.cost[outside.goal_nodes])]
        if not len(nodes):
            return
        inside = Graph(replace(onward, sources=outside.nodes[nodes], spent=outside.cost[nodes]))
        for node in self._best_goals(inside):
            ending = inside.route(node)
            gate = nodes[np.argmin(abs(outside.nodes[nodes] - ending[0]))]
            yield [as_path(outside.route(gate)), as_path(ending)]

    def _best_goals(self, graph: Graph) -> list[int]:
        nodes = graph.goal_nodes[np.isfinite(graph.cost[graph.goal_nodes])]
        demerit = graph.cost[nodes]
        if self.near:
            demerit = abs(graph.nodes[nodes] - complex(*self.near)) + demerit * 1e-3
        return nodes[np.argsort(demerit, kind="stable")][:_MOST_TRIES].tolist()

    def _tightened(self, stages: list[Path], risks: Risks) -> Path | None:
        """The cheapest legal form of a route. Gates and spots are samples, so it may have kinks."""
        forms = [stages[0]]
        if len(stages) > 1 and (onward := stages[1][1:]):  # or else the gate is the spot itself
            forms = [stages[0][:-1] + onward, stages[0] + onward]
        if not self.near:
            for form in list(forms):
                spot = self._spot_facing(complex(*form[-2])) if len(form) > 1 else None
                if spot is not None:
                    forms.append((*form[:-1], as_point(spot)))
        legs = {form: self._judged(form, risks) for form in dict.fromkeys(forms)}
        costs = {form: leg.total for form, leg in legs.items() if leg}
        return min(costs, key=costs.__getitem__, default=None)
