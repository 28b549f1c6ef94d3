"""Leaving the board, with or without a captive."""

from collections.abc import Iterable
from typing import Annotated, Self

import shapely
from pydantic import Field as Limits
from pydantic import model_validator
from shapely.geometry.base import BaseGeometry

from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.entering import door_fault
from game.battle.field import Field
from game.battle.model import ARMS_LENGTH, Model
from game.battle.own_move import route_of
from game.battle.references import MaybePieceId, Models
from game.battle.rule import Errand, Marker, ScenarioRule
from game.battle.scenario import Scenario
from game.battle.state import Where
from game.battle.victory import check_victory
from game.core.decisions import Option
from game.core.schema import XY, Flag, Name
from game.core.words import listed
from game.table.terrain import Edge


class Exit(ScenarioRule, name="exit", heading="The way out"):
    """{models} can leave the board by walking to"""

    models: Models
    edge: Edge | None = None
    door: tuple[XY, XY] | None = None  # its two sides
    door_called: Name = "the door"
    touching: MaybePieceId = None
    together: Flag = False

    @model_validator(mode="after")
    def _has_one_way_out(self) -> Self:
        if sum(map(bool, (self.edge, self.door, self.touching))) != 1:
            raise ValueError("give exactly one of edge, door or touching")
        return self

    def explain(self, scenario: Scenario) -> str:
        wait = " Nobody leaves alone: all must be there at once, unengaged, and awake or carried."
        return f"{super().explain(scenario)} {self._called(scenario)}.{wait * self.together}"

    def fault(self, scenario: Scenario) -> str:
        return door_fault(scenario, self.door)

    def markers(self, field: Field) -> Iterable[Marker]:
        label = f"Escape {self.edge or 'by ' + self._called(field.scenario)}"
        for shape in shapely.get_parts(self._shape(field)):
            yield Marker(shape, label + " together" * self.together, exit_for=self.models)

    def status(self, field: Field) -> str:
        there = sum(self._is_ready(field[each]) for each in self.models) if self.together else 0
        return f"At {self._called(field.scenario)}: {there} of {len(self.models)}" if there else ""

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        if model.id in self.models and not self.together and self._is_ready(model):
            yield from _step_off(battle, model, self)

    def after_moving(self, battle: Battle, model: Model, willingly: bool) -> None:
        if willingly and model.id in self.models and not self.together and self._is_ready(model):
            self._leave(battle, [model])

    def after_action(self, battle: Battle) -> None:
        if self.together and all(self._is_ready(battle[each]) for each in self.models):
            self._leave(battle, battle.standing(self.models))

    def _called(self, scenario: Scenario) -> str:
        if self.touching:
            return scenario.word_for("piece", self.touching)
        return f"the {self.edge} edge" if self.edge else self.door_called

    def _shape(self, field: Field) -> BaseGeometry:
        if self.touching:
            return field.scenario.terrain[self.touching].polygon
        return field.terrain.edge_line(self.edge) if self.edge else shapely.LineString(self.door)

    def _is_ready(self, model: Model) -> bool:
        return _is_at(model.host or model, self._shape(model.field))

    def _leave(self, battle: Battle, walkers: list[Model]) -> None:
        how = f"to the {self.edge}" if self.edge else f"by {self._called(battle.scenario)}"
        for walker in walkers:
            for model in filter(None, (walker.carried, walker)):
                battle.remove(model, Where.ESCAPED, "escaped", f"{model} escapes {how}.")
        check_victory(battle)


class Capture(ScenarioRule, name="capture"):
    """Any of {models} who carries an enemy off the board has captured him, and leaves for good."""

    takes_captives = True
    models: Models
    edges: Annotated[tuple[Edge, ...], Limits(min_length=1, max_length=4)]

    def explain(self, scenario: Scenario) -> str:
        only = f" That must be by the {listed(self.edges, 'or')} edge." * (len(self.edges) < 4)
        return super().explain(scenario) + only

    def markers(self, field: Field) -> Iterable[Marker]:
        for bearer in filter(self._has_a_captive, field.standing(self.models)):
            edge = min(self.edges, key=lambda e: bearer.base.gap_to(field.terrain.edge_line(e)))
            label = f"{bearer.carried} would be captured here"
            yield Marker(field.terrain.edge_line(edge), label, outlined=True)

    def status(self, field: Field) -> str:
        taken = [model for model in field.everyone if model.state.where is Where.CAPTURED]
        return f"Captured: {listed(taken)}" if taken else ""

    def errand(self, model: Model) -> Errand | None:
        return Errand(self._shape(model.field), urgent=True) if self._has_a_captive(model) else None

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        if self._has_a_captive(model) and _is_at(model, self._shape(battle)):
            yield from _step_off(battle, model, self)

    def after_moving(self, battle: Battle, model: Model, willingly: bool) -> None:
        captive = model.carried if willingly and self._has_a_captive(model) else None
        if captive and _is_at(model, self._shape(battle)):
            text = f"{model} carries {captive} away."
            battle.remove(captive, Where.CAPTURED, "captured", text, by=model.id, topic=self.name)
            battle.remove(model, Where.ESCAPED, "left")
            battle.end_effects(lambda effect: effect.on in (captive.id, model.id))
            check_victory(battle)

    def _has_a_captive(self, model: Model) -> bool:
        load = model.carried
        return model.id in self.models and load is not None and load.is_enemy_of(model)

    def _shape(self, field: Field) -> BaseGeometry:
        return shapely.union_all([field.terrain.edge_line(edge) for edge in self.edges])


def _step_off(battle: Battle, model: Model, way_out: ScenarioRule) -> Iterable[Act]:
    """For one who is at the exit already, having been pushed there."""
    if route_of(battle, model):
        option = Option(
            id=f"leave:{model.id}",
            label="Leave the board",
            hint=way_out.explain(battle.scenario),
            subject=model.id,
            advised=bool(model.carried) or any(model.id in g.escape for g in model.force.goals),
        )
        yield Act(option, lambda _: way_out.after_moving(battle, model, True))


def _is_at(model: Model, way_out: BaseGeometry) -> bool:
    is_free = model.on_table and not (model.is_engaged or model.is_helpless)
    return is_free and model.base.gap_to(way_out) <= ARMS_LENGTH
