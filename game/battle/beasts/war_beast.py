"""The rule that makes a model a War Beast."""

from game.battle.battle import Battle
from game.battle.beasts.stampede import Stampeding, keep_control, stampede
from game.battle.beasts.trampling import TRAMPLED, Trampling
from game.battle.field import Field
from game.battle.model import Model
from game.battle.moving import Gait
from game.battle.ratings import Stat
from game.battle.rule import Deed, Rule
from game.battle.scenario import Scenario
from game.core.decisions import Steps
from game.core.words import counted


class WarBeast(Rule, name="war-beast"):
    """It pivots, then goes its whole Move straight ahead, and stops to fight any enemy who survives
    being met. It is never Prone or Trapped. Each Wound calls for a Courage test by its driver, and
    so does each move without one: if that fails, it stampedes."""

    def fault(self, scenario: Scenario) -> str:
        character = scenario.cast[self.bearer]
        if "war beast" not in character.keywords:
            return "the rule 'war-beast' needs the keyword 'War Beast'; add it to the profile"
        if not character.base((0, 0)).half_spine:
            return "a War Beast needs a long base; give it a 'base_length_mm' over its 'base_mm'"
        return ""

    def gait(self, model: Model) -> type[Gait]:
        return Trampling

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        driver = model.driver if deed is Deed.MOVE else None
        if driver and driver.is_helpless and not model.has(Stampeding):
            return f"{model} stands still while {driver} is helpless."
        return f"{model} is too big for that." if deed in (Deed.LIE_DOWN, Deed.RIDE) else ""

    def owed_before_moving(self, model: Model) -> str:
        if model.has(Stampeding):
            return "Stampede"
        return "" if model.driver else "Test for a Stampede"

    def before_move(self, battle: Battle, model: Model) -> Steps[None]:
        if model.driver is None:
            yield from keep_control(battle, model)
        if model.has(Stampeding):
            yield from stampede(battle, model)

    def after_wound(self, battle: Battle, model: Model, by: Model | None) -> Steps[None]:
        yield from keep_control(battle, model)

    def knocks_down(self, model: Model, foe: Model) -> bool:
        is_mightier = foe.is_a("Monster") and foe.value(Stat.STRENGTH) > model.value(Stat.STRENGTH)
        return model.did(TRAMPLED) and not (is_mightier or foe.is_war_beast)

    def status(self, field: Field) -> str:
        beast = field[self.bearer]
        if not beast.on_table:
            return ""
        state = "will stampede" if beast.has(Stampeding) else f"crew of {len(beast.riders)}"
        return f"{beast}: {counted(beast.state.wounds, 'Wound')}, {state}"
