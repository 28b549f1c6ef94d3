"""The wargear and special rules of the Dwarves."""

from collections.abc import Iterable

from game.battle.model import Model
from game.battle.profiles import TIERS
from game.battle.rule import Roll, Rule
from game.battle.rules.wargear import Bow, HeavyArmour
from game.core.schema import Count, Name, Size

ROCKY = (("rubble", 1.0), ("scree", 1.0))


class DwarfArmour(HeavyArmour, name="dwarf-armour", heading="Dwarf armour"):
    __doc__ = HeavyArmour.__doc__


class DwarfBow(Bow, name="dwarf-bow", heading="Dwarf bow"):
    __doc__ = Bow.__doc__
    range: Size = 18
    strength: Count = 3


class DwarfLongbow(Bow, name="dwarf-longbow", heading="Dwarf longbow"):
    __doc__ = Bow.__doc__


class MountainDweller(Rule, name="mountain-dweller"):
    """It may roll Jump, Leap and Climb tests again, and rubble and scree are open ground to it."""

    active = True

    def rerolls(self, model: Model, roll: Roll) -> bool:
        return roll in (Roll.JUMP, Roll.LEAP, Roll.CLIMB)

    def terrain_rates(self, model: Model) -> Iterable[tuple[str, float]]:
        return ROCKY


class Bodyguard(Rule, name="bodyguard"):
    """It passes every Courage test while the greatest {of} Hero of its force is on the board."""

    active = True
    of: Name = "Dwarf"

    def is_fearless(self, model: Model) -> bool:
        kin = (each for each in model.field.everyone if each.is_a(self.of))
        lords = [each for each in kin if each.profile.tier and not each.is_enemy_of(model)]
        ward = max(lords, key=lambda each: TIERS.index(each.profile.tier or ""), default=None)
        return ward is not None and ward.is_present
