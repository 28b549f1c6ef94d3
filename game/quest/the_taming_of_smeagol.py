"""The Taming of Sméagol: two sleepers, and a thief who can be made to yield."""

from game.battle.battle import Battle
from game.battle.courage import courage_test
from game.battle.field import Field
from game.battle.fights.fight import Outcome
from game.battle.model import Model
from game.battle.references import ModelId, Models
from game.battle.rule import Condition, Deed, ScenarioRule
from game.battle.scenario import Scenario
from game.battle.state import Until, Where
from game.battle.victory import check_victory
from game.core.decisions import Steps
from game.core.schema import Flag
from game.core.words import listed


class Asleep(Condition, name="asleep"):
    """It lies Prone, and does nothing until it is woken."""

    disables = True
    badge = "asleep"

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return "" if deed in (Deed.DUEL, Deed.SWIM) else f"{model} is asleep."


class Sleeping(ScenarioRule, name="sleeping", heading="Sleeping"):
    """{models} begin Prone and asleep. Before {prowler} moves, a die is rolled. A 6, or more than
    the inches between him and the nearest sleeper, brings them all to their feet. If he Charges
    one they wake too, but must get up for themselves."""

    single = True
    models: Models
    prowler: ModelId
    ignores_first_six: Flag = False

    def explain(self, scenario: Scenario) -> str:
        return super().explain(scenario) + " The first 6 is ignored." * self.ignores_first_six

    def status(self, field: Field) -> str:
        sleepers = self._sleepers(field)
        return f"Asleep: {listed(sleepers)}" if sleepers else ""

    def after_action(self, battle: Battle) -> None:
        for model in () if battle.state.turn else battle.standing(self.models):
            if not model.has(Asleep):
                battle.change(model, prone=True)
                battle.add_effect(Asleep, model, Until.GAME)

    def owed_before_moving(self, model: Model) -> str:
        return "Creep closer" if model.id == self.prowler and self._sleepers(model.field) else ""

    def before_move(self, battle: Battle, model: Model) -> None:
        if not self.owed_before_moving(model):
            return
        face, gap = battle.d6(self.label, model), min(map(model.gap, self._sleepers(battle)))
        wakes_on = f"{int(max(0.0, gap)) + 1}+" if gap < 5 else "a 6"
        details = [f'Rolled {face}; at {max(0.0, gap):.2f}" they wake on {wakes_on}']
        if face == 6 and self.ignores_first_six and not battle.noted(self.name):
            battle.note(self.name, True)
            battle.tell(
                model, f"A stone turns under {model}, but nobody hears.", details, self.name
            )
        elif face == 6 or face > gap:
            battle.tell(model, f"{model} is heard!", details, self.name)
            self._wake(battle, stand=True)
        else:
            battle.tell(model, f"{model} makes no sound.", details, self.name)

    def after_charge(self, battle: Battle, model: Model, enemy: Model) -> None:
        if model.has(Asleep):
            self._wake(battle, stand=False)

    def after_hit(self, battle: Battle, model: Model, shooter: Model) -> None:
        self.after_charge(battle, model, shooter)

    def _wake(self, battle: Battle, stand: bool) -> None:
        for model in self._sleepers(battle):
            battle.end_effect(Asleep, model)
            text = f"{model} {'springs up' if stand else 'wakes with a start'}."
            battle.change(model, text, topic=self.name, prone=not stand)

    def _sleepers(self, field: Field) -> list[Model]:
        return [model for model in field.standing(self.models) if model.has(Asleep)]


class Subduing(ScenarioRule, name="subduing"):
    """{model} is not slain by his last Wound, but subdued. He is also subdued if he fails the
    Courage test that he takes after losing a Fight to {cowed_by}."""

    takes_captives = True
    model: ModelId
    cowed_by: ModelId

    def instead_of_death(self, battle: Battle, model: Model, cause: str) -> bool:
        if model.id == self.model:
            self._subdue(battle, model, f"{model} is overpowered, and subdued.")
        return model.id == self.model

    def after_fight(self, battle: Battle, outcome: Outcome) -> Steps[None]:
        model, master = battle[self.model], battle[self.cowed_by]
        if model.on_table and model.id in outcome.losers and master.id in outcome.winners:
            test = courage_test(battle, model, "Sting", afresh=True, worth=30, topic=self.name)
            if not (yield from test):
                self._subdue(battle, model, f"{model} cowers before {master}, and yields.")

    def _subdue(self, battle: Battle, model: Model, text: str) -> None:
        battle.remove(model, Where.CAPTURED, "subdued", text, topic=self.name)
        check_victory(battle)
