"""The wargear and special rules of the Haradrim."""

from game.battle.fights.weapons import Spear
from game.battle.model import Model
from game.battle.ratings import Modifier
from game.battle.rule import Roll, Rule
from game.battle.rules.wargear import Bow
from game.core.schema import Size
from game.table.terrain import Going


class PoisonedBow(Bow, name="poisoned-bow", heading="Bow with poisoned arrows"):
    """Range {range:g}", Strength {strength}, and each 1 To Wound is rolled again. The archer may
    have used up to half its Move."""

    missile = "a poisoned arrow"
    is_poisoned = True


class WarSpear(Spear, name="war-spear", heading="War spear"):
    """On foot it is a spear. A rider who has Charged has 1 more To Wound with it, except in
    difficult terrain."""

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        return Modifier(1, self.label) if roll is Roll.TO_WOUND and is_at_full_tilt(model) else None


def is_at_full_tilt(model: Model) -> bool:
    """Whether it is a rider who has Charged, and is clear of difficult terrain."""
    if not (model.mount and model.did("charged")):
        return False
    rough = model.field.terrain.with_going(Going.DIFFICULT)
    return not any(model.base.gap_to(piece.polygon) < 0 for piece in rough)


class AwesomePresence(Rule, name="awesome-presence"):
    """Friendly Haradrim and Mahûd within {reach:g}" may each roll one Duel die again."""

    aura = True
    reach: Size = 3

    def rerolls(self, model: Model, roll: Roll) -> bool:
        if roll is not Roll.DUEL or not (model.is_a("Haradrim") or model.is_a("Mahûd")):
            return False
        beast = model.field[self.bearer]
        return not model.is_enemy_of(beast) and model.within(self.reach, beast)
