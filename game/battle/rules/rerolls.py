"""Dice that a board lets some models roll again."""

from typing import Literal

from game.battle.field import Field
from game.battle.model import Model
from game.battle.references import Models
from game.battle.rule import Roll, ScenarioRule
from game.battle.scenario import Scenario
from game.core.schema import Count, Flag

Dice = Literal["strikes", "shots-to-hit", "shots-to-wound", "fate"]
WORDS: dict[Dice, str] = {
    "strikes": "To Wound in a Fight",
    "shots-to-hit": "To Hit",
    "shots-to-wound": "To Wound with a shot",
    "fate": "for Fate",
}


class Rerolls(ScenarioRule, name="rerolls", heading="A second chance"):
    """{models} may roll again"""

    models: Models
    dice: Dice
    ones: Flag = False  # only a 1, and not every failure
    against: Models = ()
    until_turn: Count = 0  # the last in which it holds

    def explain(self, scenario: Scenario) -> str:
        which = "each 1" if self.ones else "each failure"
        whom = f" against {scenario.names(self.against)}" if self.against else ""
        until = f", up to the end of turn {self.until_turn}" * bool(self.until_turn)
        return f"{super().explain(scenario)} {which} {WORDS[self.dice]}{whom}{until}."

    def fault(self, scenario: Scenario) -> str:
        if self.ones and self.dice not in ("strikes", "shots-to-wound"):
            return "'ones' is only for the dice 'strikes' and 'shots-to-wound'; remove it"
        if self.against and (self.ones or self.dice != "strikes"):
            return "'against' is only for the dice 'strikes', and not with 'ones'; remove it"
        return ""

    def rerolls(self, model: Model, roll: Roll) -> bool:
        dice: dict[Roll, Dice] = {Roll.TO_HIT: "shots-to-hit", Roll.FATE: "fate"}
        return dice.get(roll) == self.dice and self._serves(model)

    def rerolls_every(self, model: Model, roll: Roll) -> bool:
        dice: dict[Roll, Dice] = {Roll.TO_WOUND: "strikes", Roll.SHOT_TO_WOUND: "shots-to-wound"}
        is_general = not (self.ones or self.against)
        return dice.get(roll) == self.dice and is_general and self._serves(model)

    def rerolls_against(self, model: Model, target: Model) -> bool:
        return target.id in self.against and self._serves(model)

    def rerolls_ones_to_wound(self, model: Model) -> bool:
        return self.ones and self.dice == "strikes" and self._serves(model)

    def rerolls_ones_with_shots(self, model: Model) -> bool:
        return self.ones and self.dice == "shots-to-wound" and self._serves(model)

    def holds(self, field: Field) -> bool:
        return not self.until_turn or field.state.turn <= self.until_turn

    def _serves(self, model: Model) -> bool:
        return model.id in self.models and self.holds(model.field)
