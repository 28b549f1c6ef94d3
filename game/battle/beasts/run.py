"""Where a Trample would go, and whom it would meet. `trampling` rolls the dice."""

from cmath import rect
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, dist, radians, sqrt

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.battle.model import Model
from game.battle.ratings import Store
from game.battle.rule import Rule
from game.battle.wounds import Blow
from game.core.schema import Count
from game.table.base import Base
from game.table.sweep import gap_to_edge, pivot, sweep, too_high
from game.table.terrain import Going, Piece, Terrain
from game.table.units import CONTACT, SLACK, Inches, snap

PACE: Inches = 0.05  # the steps in which difficult ground is measured
UP_AGAINST: Inches = 0.02


class Trample(Rule, name="trample"):
    """Each model that it meets as it moves takes {hits} Strength {strength} hits."""

    hits: Count = 3
    strength: Count = 9

    def blow(self, beast: Model) -> Blow:
        return Blow(self.strength, beast, "The Trample")


def trample_of(beast: Model) -> Trample | None:
    return max(beast.all_of(Trample), key=lambda each: each.hits, default=None)


@dataclass(frozen=True)
class Meeting:
    beast: Model
    model: Model
    distance: Inches  # from the start of the run

    @property
    def slain(self) -> Fraction:
        """The chance that the model dies, if it trusts to all the Fate that it has."""
        trample, model = trample_of(self.beast), self.model
        if trample is None:
            return Fraction(0)
        chance = trample.blow(self.beast).chance(model)
        return _chance_to_slay(chance, trample.hits, model.state.wounds, model.points(Store.FATE))


@dataclass(frozen=True)
class Run:
    """A pivot and a straight line, as far as the terrain lets it go."""

    beast: Model
    start: Base  # once it has turned
    distance: Inches
    slowed: bool = False
    edge: bool = False  # it reaches the edge of the board with some of its move to spare
    obstacle: Piece | None = None

    def after(self, distance: Inches) -> Base:
        return _ahead(self.start, distance)

    @property
    def end(self) -> Base:
        return self.after(self.distance)

    @property
    def swept(self) -> BaseGeometry:
        spine = shapely.MultiPoint([self.start.ends[0], self.end.ends[1]]).convex_hull
        return spine.buffer(self.start.radius, quad_segs=16)

    @property
    def nudged(self) -> list[Model]:
        """Those whom the pivot pushes aside."""
        near = self.beast.field.near(self.start, 0)
        return [m for m in near if m is not self.beast and self.start.gap(m.base) < -CONTACT]

    @property
    def met(self) -> list[Meeting]:
        """Everyone in its way, the nearest first."""
        return sorted(self.meetings(), key=lambda meeting: meeting.distance)

    @property
    def short_of_a_crash(self) -> "Run":
        """As far as the first War Beast in its way."""
        giant = next((meeting for meeting in self.met if meeting.model.is_war_beast), None)
        return replace(self, distance=giant.distance) if giant else self

    def meetings(self, gone: Inches = 0.0) -> Iterator[Meeting]:
        """Those who stand in the rest of its way, once it has gone so far."""
        field, base, left = self.beast.field, self.after(gone), self.distance - gone
        for model in field.near(base, left):
            if model is not self.beast:
                room = _room_before(field.terrain, base, model, left)
                if room < left - SLACK:
                    yield Meeting(self.beast, model, gone + room)


def plot(beast: Model, facing: float, allowance: Inches) -> Run:
    """Raises Illegal if there is no room to face that way."""
    terrain, near = beast.field.terrain, beast.field.near(beast.base, 2 * beast.base.half_spine)
    giants = [other.body for other in near if other is not beast and other.base.half_spine]
    start = pivot(terrain, beast.base, facing, giants)
    stride = _stride(terrain, start, allowance)
    end = sweep(terrain, start, facing, stride, ())
    distance = dist(start.at, end.at)
    slowed = stride < allowance - PACE
    if distance > stride - CONTACT:
        return Run(beast, start, distance, slowed)
    beyond = _ahead(end, UP_AGAINST)
    obstacle = min(too_high(terrain), key=lambda p: beyond.gap_to(p.polygon), default=None)
    if obstacle and beyond.gap_to(obstacle.polygon) < gap_to_edge(terrain, beyond):
        return Run(beast, start, distance, slowed, obstacle=obstacle)
    return Run(beast, start, distance, slowed, edge=True)


def _ahead(base: Base, distance: Inches) -> Base:
    spot = complex(*base.at) + rect(distance, radians(base.facing))
    return base.moved_to(snap((spot.real, spot.imag)))


def _room_before(terrain: Terrain, base: Base, model: Model, most: Inches) -> Inches:
    """How far the base can go before its front meets the model; `most`, if it never does."""
    if model.base.half_spine:
        end = sweep(Terrain(terrain.areas), base, base.facing, most, [model.body])
        return dist(base.at, end.at) if end.gap(model.base) <= UP_AGAINST else most
    offset = (complex(*model.at) - complex(*base.ends[1])) * rect(1, -radians(base.facing))
    span = base.radius + model.base.radius
    if offset.real <= 0 or abs(offset.imag) >= span - SLACK:
        return most
    return max(0.0, offset.real - sqrt(span**2 - offset.imag**2))


def _stride(terrain: Terrain, base: Base, allowance: Inches) -> Inches:
    """How far an allowance takes it, when each inch in difficult terrain costs two."""
    lane = shapely.MultiPoint([base.ends[0], _ahead(base, allowance).ends[1]]).convex_hull
    pieces = (piece.polygon for piece in terrain.with_going(Going.DIFFICULT))
    rough = [shape for shape in pieces if lane.distance(shape) < base.radius]
    if not rough or allowance <= 0:
        return allowance
    marks = np.linspace(0, allowance, ceil(allowance / PACE) + 1)
    heading = np.array([np.cos(radians(base.facing)), np.sin(radians(base.facing))])
    middles = (marks[:-1] + marks[1:])[:, None, None] / 2
    spines = shapely.linestrings(np.array(base.ends) + middles * heading)
    is_rough = shapely.distance(spines, shapely.union_all(rough)) < base.radius
    costs = np.concatenate([[0], np.cumsum(np.diff(marks) * (1 + is_rough))])
    return float(np.interp(allowance, costs, marks))


def _chance_to_slay(wounds_on: Fraction, hits: int, wounds: int, fate: int) -> Fraction:
    """
    >>> _chance_to_slay(Fraction(2, 3), hits=3, wounds=1, fate=0)
    Fraction(26, 27)
    """
    if wounds <= 0 or hits == 0:
        return Fraction(wounds <= 0)

    def rest(wounds: int, fate: int) -> Fraction:
        return _chance_to_slay(wounds_on, hits - 1, wounds, fate)

    saved = sum(rest(wounds, fate - spent) / 2**spent for spent in range(1, fate + 1))
    return (1 - wounds_on) * rest(wounds, fate) + wounds_on * (
        saved + rest(wounds - 1, 0) / 2**fate
    )
