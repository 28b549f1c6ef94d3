"""When a game begins badly, and when it stops."""

from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.heroic.move import HeroicMove
from game.battle.heroic.shoot import HeroicShoot
from game.battle.model import Model
from game.battle.references import ForceId, Models
from game.battle.rule import Deed, ScenarioRule
from game.battle.scenario import Scenario
from game.battle.state import Where
from game.battle.victory import check_victory
from game.core.schema import Count


class Surprise(ScenarioRule, name="surprise", heading="Caught by Surprise"):
    """{force} has Priority on the first turn, and in that turn its enemies cast no Magical Power
    and call no Heroic Move or Heroic Shoot."""

    single = True
    force: ForceId

    def first_priority(self, field: Field) -> str:
        return self.force

    def status(self, field: Field) -> str:
        return "Surprised: no magic, Heroic Move or Heroic Shoot" if field.state.turn == 1 else ""

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        is_barred = deed is Deed.CAST and self._is_surprised(model)
        return f"{model} has been caught by surprise." if is_barred else ""

    def bans(self, model: Model, action: str) -> bool:
        return action in (HeroicMove.name, HeroicShoot.name) and self._is_surprised(model)

    def _is_surprised(self, model: Model) -> bool:
        return model.field.state.turn == 1 and model.state.force != self.force


class RandomEnd(ScenarioRule, name="random-end", heading="Random game length"):
    """From turn {from_turn}, a tied roll for Priority ends the game at once."""

    single = True
    calls_time = True
    from_turn: Count = 11
    or_without: Models = ()  # it ends early once none of these is left
    turns: Count = 0  # it lasts exactly this long instead, and ties do not matter

    def explain(self, scenario: Scenario) -> str:
        early = f" So does the going of the last of {scenario.names(self.or_without)}."
        when = f"The end of turn {self.turns} ends the game." if self.turns else ""
        return (when or super().explain(scenario)) + early * bool(self.or_without)

    def status(self, field: Field) -> str:
        if self.turns:
            return f"The game ends after turn {self.turns}"
        since = f", from turn {self.from_turn}" * (field.state.turn < self.from_turn)
        return f"A tie for Priority ends the game{since}"

    def after_priority(self, battle: Battle, tied: bool) -> None:
        if tied and not self.turns and battle.state.turn >= self.from_turn:
            battle.tell(None, "The tie ends the game.", topic=self.name)
            check_victory(battle, time_is_up=True)

    def end_of_turn(self, battle: Battle) -> None:
        if self.turns and battle.state.turn >= self.turns:
            check_victory(battle, turn_is_over=True, time_is_up=True)

    def after_action(self, battle: Battle) -> None:
        left = (
            battle[each].state.where in (Where.TABLE, Where.RESERVE) for each in self.or_without
        )
        if self.or_without and not any(left):
            check_victory(battle, time_is_up=True)
