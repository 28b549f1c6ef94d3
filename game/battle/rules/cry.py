"""The Cry of the Nazgûl."""

from collections.abc import Iterable

from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.once_a_game import OnceAGame
from game.battle.ratings import Modifier, Stat
from game.battle.references import ForceId, Models
from game.battle.rules.sentries import alarm_is_raised
from game.battle.scenario import Scenario
from game.battle.state import Phase
from game.core.decisions import Option
from game.core.schema import Count, Flag
from game.core.words import sentence


class CryOfTheNazgul(OnceAGame, name="cry-of-the-nazgul", heading="Cry of the Nazgûl"):
    """Once a game, just after Priority, the Nazgûl may shriek. Every enemy has {penalty} less
    Courage until the end of that turn."""

    force: ForceId = "evil"
    penalty: Count = 3
    after_alarm: Flag = False
    by: Models = ()  # one of these must be on the board

    def explain(self, scenario: Scenario) -> str:
        wait = " They must wait for the alarm." if self.after_alarm else ""
        here = f" {sentence(scenario.names(self.by))} must be on the board." if self.by else ""
        return super().explain(scenario) + wait + here

    def declarations(self, battle: Battle, force: str) -> Iterable[Act]:
        if force != self.force or battle.state.phase is not Phase.MOVE or self.is_used(battle):
            return
        criers = battle.standing(self.by) if self.by else battle.of(force)
        if criers and (alarm_is_raised(battle) or not self.after_alarm):
            hint, advised = self.explain(battle.scenario), self._would_tell(battle)
            option = Option(id=self.name, label=self.label, hint=hint, advised=advised)
            yield Act(option, lambda _: self._unleash(battle))

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        ringing = self.holds_now(model.field)
        if stat is Stat.COURAGE and ringing and model.state.force != self.force:
            return Modifier(-self.penalty, self.label)
        return None

    def _unleash(self, battle: Battle) -> None:
        text = f"The Nazgûl shriek! Their enemies have {self.penalty} less Courage this turn."
        self.use(battle, text, topic=self.name)

    def _would_tell(self, field: Field) -> bool:
        """Whether several enemies are about to need their Courage."""
        ours = field.of(self.force)
        tested = [
            enemy
            for enemy in ours[0].enemies
            if enemy.is_swimming or any(enemy.within(enemy.value(Stat.MOVE), m) for m in ours)
        ]
        return len(tested) >= 2 and field.state.turn > 1
