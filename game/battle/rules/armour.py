"""Shields, and the rarer kinds of armour."""

from game.battle.cavalry.mounted import can_be_ridden_down
from game.battle.fights.shielding import is_shielding
from game.battle.fights.weapons import HandWeapon, Pike, uses_both_hands
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Roll, Rule
from game.battle.rules.folk import ExpertRider
from game.battle.rules.wargear import Armour, Bow, HeavyArmour


class Shield(Rule, name="shield"):
    """It is worth 1 Defence, but not beside a bow or a two-handed weapon, and takes 1 from Swim
    tests. It allows Shielding: twice the Duel dice, and no Strikes."""

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        """A profile's own shield is already in its Defence."""
        if stat is not Stat.DEFENCE:
            return None
        is_counted = self.name not in model.character.extra_wargear
        change = (self.has_shield(model) and _has_an_arm_free(model)) - is_counted
        return Modifier(change, self.label if change > 0 else "Shield slung") if change else None

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        return Modifier(-1, self.label) if roll is Roll.SWIM and self.has_shield(model) else None

    def has_shield(self, model: Model) -> bool:
        return not model.field.any_rule(Rule.has_lost_shield, model)

    def showing(self, model: Model) -> str:
        return "shielding" if is_shielding(model) else ""


class HeavyDwarfArmour(HeavyArmour, name="heavy-dwarf-armour", heading="Heavy Dwarf armour"):
    """It is worth 3 Defence, and takes 1 from Swim tests."""

    bonus = 3


class MithrilCoat(Armour, name="mithril-coat", heading="Mithril coat"):
    """It is worth 3 Defence, and is too light to hinder a swimmer."""

    bonus = 3


class ArmourOfGondolin(HeavyArmour, name="armour-of-gondolin", heading="Armour of Gondolin"):
    """It is worth 2 Defence, and takes 1 from Swim tests. No Brutal Power Attack can be aimed at
    its wearer, though a Barge still moves him."""

    def is_proof_against_brutality(self, model: Model) -> bool:
        return True


class ShieldOfCirithUngol(Shield, name="shield-of-cirith-ungol", heading="Shield of Cirith Ungol"):
    """A shield. In a turn when its bearer Charges only Infantry, a win knocks them down."""

    def knocks_down(self, model: Model, foe: Model) -> bool:
        is_charging = model.did("charged") and not (model.is_helpless or model.mount)
        is_on_foot = all(each.is_a("Infantry") for each in model.foes)
        is_in_the_open = not any(link.barrier for link in model.engagements)
        return is_charging and is_on_foot and is_in_the_open and can_be_ridden_down(foe)


def _has_an_arm_free(model: Model) -> bool:
    has_bow = model.has(Bow) and not (model.mount and model.has(ExpertRider))
    is_laden = (
        has_bow or model.has(Pike) or any(weapon.hands == 2 for weapon in model.all_of(HandWeapon))
    )
    return not (is_laden or (model.is_engaged and uses_both_hands(model)))
