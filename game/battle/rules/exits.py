"""Leaving the board."""

from collections.abc import Iterable
from typing import Literal

import shapely

from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.references import Models
from game.battle.rule import Marker, ScenarioRule
from game.battle.state import Where
from game.battle.victory import check_victory
from game.table.terrain import Rect
from game.table.units import Inches

NEAR_ENOUGH: Inches = 0.1


class Exit(ScenarioRule, name="exit", heading="The way out"):
    """{models} can leave the board by walking to its {edge} edge."""

    models: Models
    edge: Literal["north", "east", "south", "west"]

    def markers(self, field: Field) -> Iterable[Marker]:
        for area in field.terrain.areas:
            yield Marker(self._line(area), f"Escape {self.edge}", exit_for=self.models)

    def after_moving(self, battle: Battle, model: Model, willingly: bool) -> None:
        free = willingly and model.id in self.models and not model.is_engaged
        area = battle.terrain.area_at(model.at) if model.on_table else None
        if free and area and model.base.gap_to(self._line(area)) <= NEAR_ENOUGH:
            battle.remove(model, Where.ESCAPED, "escaped", f"{model} escapes to the {self.edge}.")
            check_victory(battle)

    def _line(self, area: Rect) -> shapely.LineString:
        west, south, east, north = area
        ends = {
            "north": [(west, north), (east, north)],
            "east": [(east, south), (east, north)],
            "south": [(west, south), (east, south)],
            "west": [(west, south), (west, north)],
        }
        return shapely.LineString(ends[self.edge])
