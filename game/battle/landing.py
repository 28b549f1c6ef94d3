"""Where a move may end, for a model that passes over or through things on the way."""

from cmath import rect
from collections.abc import Iterator
from functools import cached_property
from math import dist, tau

import shapely

from game.battle import ground
from game.battle.model import Model
from game.table.base import Body
from game.table.course import Course
from game.table.packing import roomy, spots_in
from game.table.units import CONTACT, SLACK, Inches, Point, snap

PLACES = 48  # round a base


def in_a_wood(model: Model, at: Point) -> bool:
    woods = (piece for piece in model.field.terrain.pieces if piece.kind == "wood")
    return any(model.base_at(at).gap_to(wood.polygon) < -SLACK for wood in woods)


class Landing:
    """Its course leaves out what it passes, so that is all minded here, at the end of the path."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.flies = ground.flies(model)
        self.berths = ground.berths(model)

    def __bool__(self) -> bool:
        return self.flies or bool(self.berths)

    def why_not(self, end: Point) -> str:
        model, field = self.model, self.model.field
        if end == model.at:
            return ""
        base = model.base_at(end)
        for other, berth in self.berths.items():
            if base.gap(field[other].base) < berth - SLACK:
                where = "in the Control Zone of" if berth else "on top of"
                return f"{model} can pass through, but cannot stop {where} {field[other]}."
        if not self.flies:
            return ""
        if not self._ground.fits(end):
            return f"There is no room for {model} to land there."
        if in_a_wood(model, end) or field.terrain.deep_water_at(end):
            return f"{model} cannot land among trees, or in deep water."
        return ""

    def zones_at(self, end: Point) -> tuple[str, ...]:
        """The enemies in whose Control Zones a flier would come down."""
        base = self.model.base_at(end)
        near = (zone for zone in self._zones if base.gap(zone.base) < ground.CONTROL_ZONE - CONTACT)
        return tuple(zone.id for zone in near) if end != self.model.at else ()

    def is_clear(self, end: Point) -> bool:
        """For a move that is no Charge."""
        base, field = self.model.base_at(end), self.model.field
        brushes = any(base.gap(field[other].base) < ground.APART for other in self.berths)
        return not (brushes or self.why_not(end) or (self.flies and self.zones_at(end)))

    def spots_near(self, goal: Point, left: Inches) -> Iterator[Point]:
        """Clear spots within so many inches as the crow flies, the nearest to a goal first."""
        model = self.model
        area = shapely.box(*(model.field.terrain.area_at(model.at) or model.field.terrain.bounds))
        within = shapely.Point(model.at).buffer(left - CONTACT, quad_segs=32).intersection(area)
        spots = roomy(spots_in(within, goal), self._ground, [])
        return filter(self.is_clear, spots)

    def spots_touching(self, target: Model, near: Point) -> Iterator[Point]:
        span = self.model.base.radius + target.base.radius + CONTACT / 4
        first = complex(*ground.heading(target.at, near)) * span
        ring = (complex(*target.at) + first * rect(1, tau * n / PLACES) for n in range(PLACES))
        spots = sorted((snap((z.real, z.imag)) for z in ring), key=lambda spot: dist(spot, near))
        return (spot for spot in spots if self._ground.fits(spot) and not self.why_not(spot))

    @cached_property
    def _ground(self) -> Course:
        unseen = [other.id for other in self.model.enemies if self.model.overlooks(other)]
        return ground.bare_course(self.model, without=unseen)

    @cached_property
    def _zones(self) -> list[Body]:
        return [zone for e in self.model.enemies if (zone := ground.control_zone(e, self.model))]
