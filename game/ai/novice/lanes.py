"""A quick guess at which straight lines are open, so that few paths need judging or planning."""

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
        self.mover = ground.mover(model)
        self.bases, zones = model.field.recall(
            ("lanes", model.id, left), lambda: _discs(model, left)
        )
        self.zones = [zone for owner, zone in zones.items() if owner is not charging]

    def has_room(self, spot: Point) -> bool:
        return self.terrain.area_at(spot) is not None and _is_outside(spot, self.bases)

    def is_unwatched(self, spot: Point) -> bool:
        return _is_outside(spot, self.zones)

    def is_open(self, start: Point, end: Point, mind_zones: bool = True) -> bool:
        if _passes_through(start, end, self.bases + self.zones if mind_zones else self.bases):
            return False
        line = shapely.linestrings([start, end])
        return not shapely.dwithin(_walls(self.terrain, self.mover), line, self.radius - SLACK)


def _discs(model: Model, left: Inches) -> tuple[list[Disc], dict[Model, Disc]]:
    """The bases that a move could meet, and the zones by their owners."""
    bases, zones, own = [], {}, model.base
    for other in model.field.near(own, left + 2):
        base = other.base
        apart, touching = dist(own.at, base.at), own.radius + base.radius
        if other is model or apart > left + touching + 2:
            continue
        centre = complex(*base.at)
        bases.append((centre, touching - SLACK))
        if other.is_enemy_of(model) and ground.control_zone(other, model):
            zones[other] = centre, min(apart - SLACK, touching + ground.CONTROL_ZONE)
    return bases, zones


def _is_outside(spot: Point, discs: list[Disc]) -> bool:
    at = complex(*spot)
    return not [centre for centre, room in discs if abs(at - centre) < room]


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
