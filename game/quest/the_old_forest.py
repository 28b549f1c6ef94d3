"""The Old Forest: the trees that walk."""

from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.forced import drive_away
from game.battle.model import Model
from game.battle.references import Models
from game.battle.rule import Deed, ScenarioRule
from game.battle.state import Phase
from game.core.decisions import Steps
from game.core.words import counted


class LivingTrees(ScenarioRule, name="living-trees", heading="The Trees are Alive!"):
    """As each turn begins, a D6 says how many of the trees may move. They have no Control Zone and
    cannot be slain: each Wound only drives one back 1"."""

    models: Models

    def status(self, field: Field) -> str:
        awake = field.noted(self.name, 0)
        if field.state.phase not in (Phase.PRIORITY, Phase.MOVE) or not awake:
            return ""
        return f"Trees that may still move: {awake - self._stirred(field)} of {awake}"

    def cannot_be_slain(self, model: Model) -> bool:
        return model.id in self.models

    def has_no_zone(self, model: Model) -> bool:
        return model.id in self.models

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        if deed is Deed.LIE_DOWN and model.id in self.models:
            return "A tree cannot lie down."
        if deed is not Deed.MOVE or model.id not in self.models or model.did("set-off"):
            return ""
        awake = model.field.noted(self.name, 0)
        is_rooted = self._stirred(model.field) >= awake and model.field.state.phase is Phase.MOVE
        return f"Only {counted(awake, 'tree')} may move this turn." if is_rooted else ""

    def before_priority(self, battle: Battle) -> None:
        face = battle.d6(self.label, battle[self.models[0]].state.force)
        battle.note(self.name, face)
        text = f"{counted(face, 'tree stirs', 'trees stir')} this turn."
        battle.tell(None, text, [f"Rolled {face}"], topic=self.name)

    def instead_of_wound(self, battle: Battle, model: Model, by: Model | None) -> Steps[bool]:
        if model.id in self.models and by and by.on_table:
            yield from drive_away(battle, model, by, 1, "driven-back", "from the blow", self.name)
        return model.id in self.models

    def _stirred(self, field: Field) -> int:
        return field.recall(self.name, lambda: sum(field[m].did("set-off") for m in self.models))
