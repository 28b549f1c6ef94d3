"""The base of a board's rule whose power is used once, and holds for the rest of that turn."""

from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.rule import ScenarioRule


class OnceAGame(ScenarioRule):
    """The turn of its use is noted under its name, where an arrival's `summoned_by` looks."""

    single = True

    def use(self, battle: Battle, text: str = "", **facts: str) -> None:
        battle.note(self.name, battle.state.turn, text, **facts)

    def is_used(self, field: Field) -> bool:
        return bool(field.noted(self.name))

    def holds_now(self, field: Field) -> bool:
        return bool(field.noted(self.name) == field.state.turn)

    def when_used(self, field: Field) -> str:
        if not self.is_used(field):
            return "not yet used"
        return "this turn" if self.holds_now(field) else "used"

    def status(self, field: Field) -> str:
        return f"{self.label}: {self.when_used(field)}"
