"""Small advantages and handicaps, such as one battle hands on to the next."""

from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.heroic.move import HeroicMove
from game.battle.model import Model
from game.battle.once_a_game import OnceAGame
from game.battle.ratings import Stat
from game.battle.references import ForceId, Models
from game.battle.rule import Deed, ScenarioRule
from game.battle.scenario import Scenario
from game.core.decisions import Decision, Option, Steps
from game.core.schema import DieFace, Flag, Text
from game.core.words import sentence
from game.table.units import Inches


class Notice(ScenarioRule, name="notice"):
    """{text}"""

    text: Text

    def status(self, field: Field) -> str:
        return self.text.removesuffix(".")


class FirstPriority(ScenarioRule, name="first-priority", heading="First to act"):
    """{force} has Priority on the first turn."""

    single = True
    force: ForceId

    def first_priority(self, field: Field) -> str:
        return self.force


class SlowStart(ScenarioRule, name="slow-start", heading="A slow start"):
    """On the first turn, {models}"""

    models: Models
    halted: Flag = False  # no move at all, instead of half of one

    def explain(self, scenario: Scenario) -> str:
        how = "cannot move" if self.halted else "can move only half as far"
        return f"{super().explain(scenario)} {how}."

    def allowance(self, model: Model, inches: Inches) -> Inches:
        return inches / 2 if self._holds_back(model) and not self.halted else inches

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        is_barred = self.halted and deed in (Deed.MOVE, Deed.CHARGE) and self._holds_back(model)
        return f"{model} cannot move on the first turn." if is_barred else ""

    def _holds_back(self, model: Model) -> bool:
        return model.id in self.models and model.field.state.turn == 1


class SeizePriority(OnceAGame, name="seize-priority", heading="Seize Priority"):
    """Once a game, {force} may take Priority after losing it. No enemy can call a Heroic Move in
    that turn."""

    force: ForceId

    def bans(self, model: Model, action: str) -> bool:
        is_seized = self.holds_now(model.field)
        return is_seized and action == HeroicMove.name and model.state.force != self.force

    def after_priority(self, battle: Battle, tied: bool) -> Steps[None]:
        if battle.state.priority == self.force or self.is_used(battle):
            return
        force = battle.scenario.forces[self.force]
        seize, wait = Option(id="yes", label="Seize it"), Option(id="no", label="Not yet")
        answer = yield Decision(
            seat=force.seat,
            kind=self.name,
            prompt=sentence(f"Does {force} seize Priority?"),
            detail="Once a game. No enemy can then call a Heroic Move this turn.",
            topic=self.name,
            offers=(seize, wait),
            suggestion=(seize if self._would_tell(battle) else wait).answer(),
            passive=wait.answer(),
        )
        if answer.offer == seize.id:
            self.use(battle)
            text = f"{force} seizes Priority."
            battle.emit("priority", text, force=force.id, tied=False, topic=self.name)

    def _would_tell(self, field: Field) -> bool:
        """Whether half of the force could Charge first."""
        ours = field.of(self.force)
        ready = sum(any(m.within(m.value(Stat.MOVE), e) for e in m.enemies) for m in ours)
        return ready > 0 and 2 * ready >= len(ours)


class Hardy(ScenarioRule, name="hardy"):
    """Each Wound that Fate does not stop is ignored by {models} on a roll of {roll}+, which Might
    cannot change."""

    models: Models
    roll: DieFace = 6

    def explain(self, scenario: Scenario) -> str:
        return super().explain(scenario).replace("6+", "6")

    def instead_of_wound(self, battle: Battle, model: Model, by: Model | None) -> bool:
        if model.id not in self.models:
            return False
        face = battle.d6(self.label, model)
        text = f"{model} {'shrugs off' if face >= self.roll else 'cannot shrug off'} the Wound."
        battle.tell(model, text, [f"Rolled {face}; needed {self.roll}"], self.name)
        return face >= self.roll
