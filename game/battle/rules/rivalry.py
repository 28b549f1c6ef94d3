"""The contest between Legolas and Gimli."""

from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Roll, Rule


class Rivalry(Rule):
    """Its bearer counts kills against each friend who does the same.

    It is not marked `active`, because the count goes on while its bearer is helpless.
    """

    aura = True

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> None:
        is_mount = model.character.rider is not None
        if killer and killer.id == self.bearer and killer.is_enemy_of(model) and not is_mount:
            battle.note(_tally(killer), kills_of(killer) + 1)

    def status(self, field: Field) -> str:
        """One line for all the rivals, which the first of them gives."""
        rivals = _rivals(field[self.bearer])
        first = next((each.id for each in rivals if each.is_present), None)
        counts = ", ".join(f"{each} {kills_of(each)}" for each in rivals)
        return f"Kills: {counts}" if rivals[1:] and first == self.bearer else ""

    def spurs(self, model: Model) -> bool:
        """Whether the model is its bearer, and has fallen behind."""
        if model.id != self.bearer or model.is_helpless:
            return False
        return any(kills_of(rival) > kills_of(model) for rival in _rivals(model))


class FinalCount(Rivalry, name="final-count"):
    """While he has fewer kills than his rival, his Shoot value is 2+."""

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        is_spurred = stat is Stat.SHOOT and self.spurs(model)
        return Modifier(2, self.label, sets=True) if is_spurred else None


class SittingPretty(Rivalry, name="sitting-pretty"):
    """While he has fewer kills than his rival, his Strikes have 1 more To Wound."""

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        return Modifier(1, self.label) if roll is Roll.TO_WOUND and self.spurs(model) else None


def kills_of(model: Model) -> int:
    return int(model.field.noted(_tally(model), 0))


def _tally(model: Model) -> str:
    return f"kills:{model.id}"


def _rivals(model: Model) -> list[Model]:
    """Everyone on its side who is counting, itself included."""
    return [m for m in model.field.everyone if not m.is_enemy_of(model) and m.has(Rivalry)]
