"""Leaving the board."""

from collections.abc import Iterable
from typing import Literal

import shapely

from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import ARMS_LENGTH, Model
from game.battle.references import Models
from game.battle.rule import Marker, ScenarioRule
from game.battle.scenario import Scenario
from game.battle.state import Where
from game.battle.victory import check_victory
from game.core.schema import Flag
from game.table.terrain import Rect

Edge = Literal["north", "east", "south", "west"]


class Exit(ScenarioRule, name="exit", heading="The way out"):
    """{models} can leave the board by walking to its {edge} edge."""

    models: Models
    edge: Edge
    together: Flag = False

    def explain(self, scenario: Scenario) -> str:
        wait = " Nobody leaves alone: all must be there at once, unengaged, and awake or carried."
        return super().explain(scenario) + wait * self.together

    def markers(self, field: Field) -> Iterable[Marker]:
        label = f"Escape {self.edge}" + " together" * self.together
        for area in field.terrain.areas:
            yield Marker(edge_line(area, self.edge), label, exit_for=self.models)

    def status(self, field: Field) -> str:
        there = sum(self._is_ready(field[each]) for each in self.models) if self.together else 0
        return f"At the {self.edge} edge: {there} of {len(self.models)}" if there else ""

    def after_moving(self, battle: Battle, model: Model, willingly: bool) -> None:
        if willingly and model.id in self.models and not self.together and self._is_ready(model):
            self._leave(battle, [model])

    def after_action(self, battle: Battle) -> None:
        if self.together and all(self._is_ready(battle[each]) for each in self.models):
            self._leave(battle, battle.standing(self.models))

    def _is_ready(self, model: Model) -> bool:
        walker = model.host or model
        area = model.field.terrain.area_at(walker.at) if walker.on_table else None
        if area is None or walker.is_engaged or walker.is_helpless:
            return False
        return walker.base.gap_to(edge_line(area, self.edge)) <= ARMS_LENGTH

    def _leave(self, battle: Battle, walkers: list[Model]) -> None:
        for walker in walkers:
            for model in filter(None, (walker.carried, walker)):
                text = f"{model} escapes to the {self.edge}."
                battle.remove(model, Where.ESCAPED, "escaped", text)
        check_victory(battle)


def edge_line(area: Rect, edge: Edge) -> shapely.LineString:
    west, south, east, north = area
    ends = {
        "north": [(west, north), (east, north)],
        "east": [(east, south), (east, north)],
        "south": [(west, south), (east, south)],
        "west": [(west, south), (west, north)],
    }
    return shapely.LineString(ends[edge])
