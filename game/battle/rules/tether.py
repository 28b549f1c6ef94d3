"""Models that must stay near one spot."""

from collections.abc import Iterable
from functools import lru_cache
from math import dist

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle.field import Field
from game.battle.model import Model
from game.battle.references import Models
from game.battle.rule import Bound, Marker, ScenarioRule
from game.battle.scenario import Scenario
from game.core.schema import XY, Size
from game.core.words import inches
from game.table.units import Inches, Point


class Tether(ScenarioRule, name="tether", heading="Stand your ground"):
    """{models} never go willingly more than {reach:g}" from the marked spot. One who has been
    forced further may not go further still."""

    models: Models
    at: XY
    reach: Size = 12

    def fault(self, scenario: Scenario) -> str:
        is_there = scenario.terrain.area_at(self.at) is not None
        return "" if is_there else "this point is off the board; move it, or enlarge 'size'"

    def bound(self, model: Model) -> Bound | None:
        if model.id not in self.models:
            return None
        furthest = max(self.reach + model.base.radius, dist(model.at, self.at))
        reason = f"{model} must keep within {inches(self.reach)} of the marked spot."
        return Bound(_disc(self.at, furthest), reason)

    def markers(self, field: Field) -> Iterable[Marker]:
        yield Marker(_disc(self.at, self.reach), self.label, outlined=True)


@lru_cache(maxsize=32)
def _disc(centre: Point, radius: Inches) -> BaseGeometry:
    disc = shapely.Point(centre).buffer(radius, quad_segs=64)
    shapely.prepare(disc)
    return disc
