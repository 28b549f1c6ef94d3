"""Fog on the Barrow-downs: the barrows, the sacrifice, and calling for Tom."""

from collections.abc import Iterable, Sequence
from functools import partial

import shapely

from game.battle import ground
from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.magic.paralysis import Paralysed, paralyse
from game.battle.model import ARMS_LENGTH, Model
from game.battle.ratings import Store
from game.battle.references import Models
from game.battle.rule import Errand, ScenarioRule
from game.battle.rules.arrival import Arrival
from game.battle.scenario import Scenario
from game.battle.wounds import remove_casualty
from game.core.decisions import Option, Steps
from game.core.schema import DieFace, Size
from game.core.words import listed, sentence
from game.table.terrain import Terrain
from game.table.units import CONTACT, Inches


class Barrows(ScenarioRule):
    models: Models

    def fault(self, scenario: Scenario) -> str:
        return "" if _barrows(scenario.terrain) else "there is no barrow; add one to the terrain"

    def is_near(self, model: Model, reach: Inches) -> bool:
        gaps = (model.base.gap_to(barrow) for barrow in _barrows(model.field.terrain))
        return model.id in self.models and model.on_table and min(gaps) <= reach + CONTACT


class BarrowPower(Barrows, name="barrow-power", heading="The Barrow"):
    """Within {reach:g}" of a barrow, each of {models} has one free point of Will a turn."""

    reach: Size = 3

    def free_points(self, model: Model, store: Store) -> int:
        return int(store is Store.WILL and self.is_near(model, self.reach))


class Sacrifice(Barrows, name="sacrifice"):
    """An enemy of {models} is Paralysed by his last Wound, not slain. One of them that begins its
    move touching both him and a barrow may try to sacrifice him, and he is lost on a {roll}+. It
    can then move as usual."""

    roll: DieFace = 4

    def instead_of_death(self, battle: Battle, model: Model, cause: str) -> Steps[bool]:
        if cause != "slain" or not self._is_prey(model):
            return False
        battle.regain(model, "wounds", 1)
        yield from paralyse(battle, model, f"{model} is struck cold, and lies Paralysed.")
        return True

    def ignores_wounds(self, model: Model) -> bool:
        """One more could only paralyse him again."""
        return model.state.wounds == 1 and self._is_prey(model) and bool(model.has(Paralysed))

    def status(self, field: Field) -> str:
        down = [model for model in field.everyone if model.is_present and model.has(Paralysed)]
        return f"Paralysed: {listed(down)}" if down else ""

    def _is_prey(self, model: Model) -> bool:
        return model.state.force != model.field[self.models[0]].state.force

    def errand(self, model: Model) -> Errand | None:
        if model.id not in self.models or not model.carried:
            return None
        return Errand(shapely.union_all(_barrows(model.field.terrain)), urgent=True)

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        if (
            model.has_moved
            or model.did(self.name)
            or model.did("cast")
            or not self.is_near(model, ARMS_LENGTH)
        ):
            return
        for victim in filter(None, (model.carried, *filter(model.touches, model.enemies))):
            if victim.has(Paralysed) and victim.is_enemy_of(model):
                option = Option(
                    id=f"sacrifice:{model.id}:{victim.id}",
                    label=f"Sacrifice {victim}",
                    hint=self.explain(battle.scenario),
                    subject=model.id,
                    advised=True,
                )
                yield Act(option, partial(self._attempt, battle, model, victim))

    def _attempt(self, battle: Battle, model: Model, victim: Model, _: None) -> Steps[None]:
        battle.record(model, self.name)
        face = battle.d6(self.label, model)
        text = f"{model} lays a cold blade across {victim}" + (
            "." if face >= self.roll else ", but falters."
        )
        battle.tell(model, text, [f"Rolled {face}; needed {self.roll}+"], topic=self.name)
        if face >= self.roll:
            yield from remove_casualty(
                battle, victim, "sacrificed", f"{victim} is sacrificed.", model
            )


class CallForHelp(Arrival, name="call-for-help"):
    """Once a turn, each of {callers} who has seen an enemy may call for {model}, even from a Fight.
    On a {roll}+ the call is heard, and help comes at the start of that side's next moves."""

    callers: Models
    roll: DieFace = 5

    def explain(self, scenario: Scenario) -> str:
        return ScenarioRule.explain(self, scenario)

    def status(self, field: Field) -> str:
        helper = field[self.model]
        if not self.waiting(field) or self.is_due(helper):
            return super().status(field)
        callers = [field[each] for each in self.callers if field.noted(f"has-seen:{each}")]
        callers = [each for each in callers if each.on_table and not each.is_helpless]
        if not callers:
            return f"See an enemy to call for {helper}"
        return sentence(f"{listed(callers)} may call for {helper}")

    def roll_for(self, battle: Battle, models: Sequence[Model]) -> Steps[None]:
        """Only a call brings him."""
        yield from ()

    def side_actions(self, battle: Battle, force: str) -> Iterable[Act]:
        helper = battle[self.model]
        callers = [each for each in battle.standing(self.callers) if self._can_call(each, force)]
        if callers and self.waiting(battle) and not self.is_due(helper):
            hint = f"{listed(callers)} would call. {self.explain(battle.scenario)}"
            option = Option(id=self.name, label=f"Call for {helper}", hint=hint, advised=True)
            yield Act(option, lambda _: self._call(battle, callers), ends_moves=False)

    def after_action(self, battle: Battle) -> None:
        for model in battle.standing(self.callers) if self.waiting(battle) else ():
            if battle.noted(f"has-seen:{model.id}") or model.has(Paralysed):
                continue
            if seen := [enemy for enemy in model.enemies if not ground.why_unseen(model, enemy)]:
                text = f"{model} sees {seen[0]}, and remembers whom to call."
                battle.note(f"has-seen:{model.id}", True, text, model=model.id, topic=self.name)

    def _can_call(self, model: Model, force: str) -> bool:
        has_cause = model.state.force == force and model.field.noted(f"has-seen:{model.id}")
        return bool(has_cause) and not (model.did("called") or model.is_helpless)

    def _call(self, battle: Battle, callers: Sequence[Model]) -> None:
        helper = battle[self.model]
        for model in callers:
            battle.record(model, "called")
            face = battle.d6(self.label, model)
            answer = "and is heard!" if face >= self.roll else "but nobody answers."
            details = [f"Rolled {face}; needed {self.roll}+"]
            battle.tell(model, f"{model} calls for {helper}, {answer}", details, self.name)
            if face >= self.roll:
                return self.make_due(battle, helper)


def _barrows(terrain: Terrain) -> list[shapely.Polygon]:
    return [piece.polygon for piece in terrain.pieces if piece.kind == "barrow"]
