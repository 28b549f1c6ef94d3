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


class Lanes:
    """Treats every base as round and every obstacle as solid. The judge has the last word."""

    def __init__(self, route: Route, charging: Model | None = None) -> None:
        model = route.model
        self.start, self.radius, self.terrain = model.at, model.base.radius, model.field.terrain
        self.mover = ground.mover(model)
        self.bases: list[tuple[Point, Inches]] = []  # a centre, and how near ours may come to it
        self.zones: list[tuple[Point, Inches]] = []
        for other in model.field.near(model.base, route.terms.left + 2):
            apart, touching = dist(model.at, other.at), self.radius + other.base.radius
            if other is model or apart > route.terms.left + touching + 2:
                continue
            self.bases.append((other.at, touching - SLACK))
            watchful = other.is_enemy_of(model) and ground.control_zone(other, model)
            if watchful and other is not charging:
                self.zones.append((other.at, min(apart - SLACK, touching + ground.CONTROL_ZONE)))

    def has_room(self, spot: Point) -> bool:
        inside = self.terrain.area_at(spot) is not None
        return inside and all(dist(spot, at) >= room for at, room in self.bases)

    def is_unwatched(self, spot: Point) -> bool:
        return all(dist(spot, at) >= room for at, room in self.zones)

    def is_open(self, start: Point, end: Point, mind_zones: bool = True) -> bool:
        discs = self.bases + self.zones if mind_zones else self.bases
        if any(_passes_within(start, end, at) < room for at, room in discs):
            return False
        line = shapely.linestrings([start, end])
        return not shapely.dwithin(_walls(self.terrain, self.mover), line, self.radius - SLACK)


def _passes_within(start: Point, end: Point, point: Point) -> Inches:
    along, to = complex(*end) - complex(*start), complex(*point) - complex(*start)
    share = min(1.0, max(0.0, (to / along).real)) if along else 0.0
    return abs(to - along * share)


@lru_cache(maxsize=16)
def _walls(terrain: Terrain, mover: Mover) -> BaseGeometry:
    found = ground_for(terrain, mover)
    walls = shapely.GeometryCollection(
        [b.shape for b in found.solid_barriers + found.hurdle_barriers if b.shape]
    )
    shapely.prepare(walls)
    return walls
