"""A model that comes late, on the roll of a die."""

from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.placing import placement
from game.battle.references import MaybeRuleName, ModelId, PieceId
from game.battle.rule import RULES, Condition, Deed, ScenarioRule
from game.battle.scenario import Scenario
from game.battle.sites import Touching
from game.battle.state import Task, Until, Where
from game.core.decisions import Decision, Steps
from game.core.schema import Count, DieFace
from game.core.words import sentence
from game.table.units import snap


class NewlyArrived(Condition, name="newly-arrived", heading="Newly arrived"):
    """It cannot Charge this turn."""

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return f"{model} has only just arrived, and cannot Charge." if deed is Deed.CHARGE else ""


class Arrival(ScenarioRule, name="arrival"):
    """From turn {from_turn}, once that side has moved, {model} arrives on a roll of {roll}+ and is
    placed touching {touching}. The newcomer may then move, but not Charge."""

    model: ModelId
    touching: PieceId
    from_turn: Count = 1
    roll: DieFace = 4
    summoned_by: MaybeRuleName = None  # a once-a-game power whose use brings it the next turn

    def explain(self, scenario: Scenario) -> str:
        text = super().explain(scenario)
        if self.summoned_by:
            text += f" On the turn after the {RULES[self.summoned_by].heading}, no roll is needed."
        return text

    def fault(self, scenario: Scenario) -> str:
        deployed = any(self.model in step.models for step in scenario.deployment)
        return (
            f"'{self.model}' arrives later, so leave it out of the deployment" if deployed else ""
        )

    def brings_on(self) -> tuple[str, ...]:
        return (self.model,)

    def status(self, field: Field) -> str:
        model = field[self.model]
        if model.state.where is not Where.RESERVE:
            return ""
        if self._summoned_on(field):
            return sentence(f"{model} arrives on turn {self._summoned_on(field) + 1} at the latest")
        return sentence(f"{model} arrives on a {self.roll}+, from turn {self.from_turn}")

    def after_side_moves(self, battle: Battle, force: str) -> Steps[None]:
        model = battle[self.model]
        if model.state.force != force or model.state.where is not Where.RESERVE:
            return
        if self._comes(battle, model):
            yield from self._enter(battle, model)

    def _summoned_on(self, field: Field) -> int:
        return int(field.noted(self.summoned_by, 0)) if self.summoned_by else 0

    def _comes(self, battle: Battle, model: Model) -> bool:
        if 0 < self._summoned_on(battle) < battle.state.turn:
            battle.tell(model, f"{model} has heard, and comes running.", topic=self.name)
            return True
        if battle.state.turn < self.from_turn:
            return False
        face = battle.d6(f"Arrival of {model}", model.state.force)
        text = f"{model} is here!" if face >= self.roll else f"There is no sign of {model}."
        battle.tell(model, text, [f"Rolled {face}; needed {self.roll}+"], topic=self.name)
        return face >= self.roll

    def _enter(self, battle: Battle, model: Model) -> Steps[None]:
        view = battle.view()
        site = Touching(view.terrain[self.touching])
        guarded = view.standing(each for goal in model.force.goals for each in goal.guard)
        threats = sorted(model.enemies, key=lambda enemy: min(map(enemy.gap, guarded), default=0))
        place = placement([view[model.id]], site, [enemy.at for enemy in threats[:1]])
        if place is None:
            battle.tell(model, f"There is no room for {model} yet.")
            return
        answer = yield Decision(
            seat=model.seat,
            kind="arrive",
            prompt=f"Place {model}",
            detail=sentence(f"{site.words()}. Click a spot, or accept this one."),
            subject=model.id,
            topic=self.name,
            offers=(place,),
            suggestion=place.suggestion,
        )
        battle.place(model, snap(answer.value[model.id]))
        battle.add_effect(NewlyArrived, model, Until.TURN)
        battle.schedule(Task("moves", model.state.force, model.seat, (model.id,)))
