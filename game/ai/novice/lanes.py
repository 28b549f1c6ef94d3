"""A quick guess at which straight lines are open, so that few paths need judging or planning."""

from collections.abc import Mapping
from functools import lru_cache
from math import dist

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle import ground
from game.battle.model import Model
from game.battle.route import Route
from game.table.ground import Mover, ground_for
from game.table.terrain import Terrain
from game.table.units import SLACK, Inches, Point

Disc = tuple[complex, Inches]  # a centre, and how near ours may come to it


class Lanes:
    """Treats every base as round and every obstacle as solid. The judge has the last word."""

    def __init__(self, route: Route, charging: Model | None = None) -> None:
        model = route.model
        self.start, self.radius, self.terrain = model.at, model.base.radius, model.field.terrain
        left = route.terms.left
        self.area, self.bound = self.terrain.area_at(model.at), route.terms.bound
        self.mover = ground.mover(model)
        self.flies = route.landing.flies
        self.berths, self.bases, zones = model.field.recall(
            ("lanes", model.id, left), lambda: _discs(model, left, route.landing.berths)
        )
        self.zones = [zone for owner, zone in zones.items() if owner is not charging]

    def has_room(self, spot: Point) -> bool:
        if self.terrain.area_at(spot) != self.area or not _is_outside(spot, self.berths):
            return False
        return self.bound is None or bool(shapely.intersects_xy(self.bound.region, *spot))

    def is_free(self, spot: Point) -> bool:
        """Whether a move that is no Charge could end there."""
        return _is_outside(spot, self.zones) and self.has_room(spot)

    def is_open(self, start: Point, end: Point, mind_zones: bool = True) -> bool:
        discs = self.bases + self.zones if mind_zones else self.bases
        if not self.flies and _passes_through(start, end, discs):
            return False
        line = shapely.points(end) if self.flies else shapely.linestrings([start, end])
        return not shapely.dwithin(_walls(self.terrain, self.mover), line, self.radius - SLACK)


def is_plain_going(model: Model, end: Point) -> bool:
    """Whether no terrain stops or slows it on the straight line to a point."""
    mover = model.field.recall(("mover", model.id), lambda: ground.mover(model))
    return _is_plain_going(model.field.terrain, mover, model.at, end)


@lru_cache(maxsize=8192)
def _is_plain_going(terrain: Terrain, mover: Mover, start: Point, end: Point) -> bool:
    """Remembered, since one move leaves the lines between all other models as they were."""
    line = shapely.linestrings([start, end])
    return not shapely.dwithin(_hindrances(terrain, mover), line, mover.radius - SLACK)


def _discs(
    model: Model, left: Inches, passable: Mapping[str, Inches]
) -> tuple[list[Disc], list[Disc], dict[Model, Disc]]:
    """Where a move could not stop, the bases that it could not pass, and the zones by owner."""
    berths, bases, zones, own = [], [], {}, model.base
    for other in model.field.near(own, left + ground.CONTROL_ZONE):
        if other is model:
            continue
        base = other.base
        centre, touching = complex(*base.at), own.radius + base.radius
        berths.append((centre, touching + passable.get(other.id, 0.0) - SLACK))
        if other.id not in passable:
            bases.append((centre, touching - SLACK))
        if other.is_enemy_of(model) and ground.control_zone(other, model):
            zones[other] = (
                centre,
                min(dist(own.at, base.at) - SLACK, touching + ground.CONTROL_ZONE),
            )
    return berths, bases, zones


def _is_outside(spot: Point, discs: list[Disc]) -> bool:
    at = complex(*spot)
    for centre, room in discs:  # noqa: SIM110 (a generator takes half as long again)
        if abs(at - centre) < room:
            return False
    return True


def _passes_through(start: Point, end: Point, discs: list[Disc]) -> bool:
    origin = complex(*start)
    along = complex(*end) - origin
    for centre, room in discs:
        share = ((centre - origin) / along).real if along else 0.0
        nearest = 0 if share < 0 else along if share > 1 else along * share
        if abs(centre - origin - nearest) < room:
            return True
    return False


@lru_cache(maxsize=16)
def _walls(terrain: Terrain, mover: Mover) -> BaseGeometry:
    found = ground_for(terrain, mover)
    walls = shapely.GeometryCollection(
        [b.shape for b in found.solid_barriers + found.hurdle_barriers if b.shape]
    )
    shapely.prepare(walls)
    return walls


@lru_cache(maxsize=16)
def _hindrances(terrain: Terrain, mover: Mover) -> BaseGeometry:
    found = ground_for(terrain, mover)
    slow = [patch.shape for patch in found.drag.patches]
    hindrances = shapely.GeometryCollection([_walls(terrain, mover), found.water, *slow])
    shapely.prepare(hindrances)
    return hindrances
