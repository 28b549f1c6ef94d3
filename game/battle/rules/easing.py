"""An easier game, for a child or a beginner."""

from game.battle.field import Field
from game.battle.model import Model
from game.battle.ratings import Store
from game.battle.references import ForceId
from game.battle.rule import Deed, Roll, ScenarioRule
from game.battle.scenario import Scenario
from game.core.schema import Flag
from game.core.words import listed, sentence

EXTRA_FATE = "Each of its Heroes has a free point of Fate every turn."
REROLLS = "Each of its models may roll one die again in a Duel, and one To Wound in a Fight."


class SimpleRules(ScenarioRule, name="simple-rules", heading="Simple rules"):
    """Nobody makes Special Strikes or calls Heroic Actions."""

    single = True

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        is_left_out = deed in (Deed.SPECIAL_STRIKE, Deed.HEROIC_ACTION)
        return "The simple rules leave that out." if is_left_out else ""

    def status(self, field: Field) -> str:
        return self.label


class Handicap(ScenarioRule, name="handicap"):
    """{force} has a helping hand."""

    force: ForceId
    fate: Flag = True
    second_chances: Flag = True

    def explain(self, scenario: Scenario) -> str:
        helps = EXTRA_FATE * self.fate, REROLLS * self.second_chances
        return " ".join(filter(None, (super().explain(scenario), *helps)))

    def fault(self, scenario: Scenario) -> str:
        return (
            ""
            if self.fate or self.second_chances
            else "this gives neither 'fate' nor 'second_chances'"
        )

    def status(self, field: Field) -> str:
        helps = listed(filter(None, ("extra Fate" * self.fate, "re-rolls" * self.second_chances)))
        return sentence(f"{self.label}: {helps} for {field.scenario.forces[self.force]}")

    def free_points(self, model: Model, store: Store) -> int:
        return self.fate and store is Store.FATE and model.profile.is_hero and self._helps(model)

    def rerolls(self, model: Model, roll: Roll) -> bool:
        return self.second_chances and roll in (Roll.DUEL, Roll.TO_WOUND) and self._helps(model)

    def _helps(self, model: Model) -> bool:
        return model.state.force == self.force
