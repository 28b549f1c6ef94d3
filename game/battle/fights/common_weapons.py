"""Axes, flails and polearms: what a Warrior may carry in place of a sword or a spear."""

from collections.abc import Sequence

from game.battle.fights.great_weapons import Axe, Mace
from game.battle.fights.special_strikes import SpecialStrike
from game.battle.fights.weapons import Club, ElvenLongsword, HandWeapon, Pike, Spear
from game.battle.model import Model
from game.battle.ratings import Modifier
from game.battle.rule import Roll, Rule
from game.battle.rules.harad import is_at_full_tilt
from game.battle.rules.mordor import Whirl
from game.battle.rules.wargear import Bow


class HandAxe(Axe, name="axe"):
    """A hand weapon. Its Special Strike is a Piercing one."""


class Pick(Axe, name="pick"):
    __doc__ = HandAxe.__doc__


class TwoHandedAxe(Axe, name="two-handed-axe", heading="Two-handed axe"):
    """It takes 1 from each Duel die and adds 1 To Wound. Its Special Strike is a Piercing one."""

    hands = 2
    is_spare = True


class TwoHandedMace(Mace, name="two-handed-mace", heading="Two-handed mace"):
    """It takes 1 from each Duel die and adds 1 To Wound. Its Special Strike is a Bash."""

    hands = 2
    is_spare = True


class GreatClub(Club, name="hand-and-a-half-club", heading="Hand-and-a-half club"):
    """It can be held in two hands, for 1 less on each Duel die and 1 more To Wound. Its Special
    Strike is a Stun."""

    hands = 1.5


class Flail(HandWeapon, name="flail"):
    """A hand weapon. Its Special Strike is a Whirl."""

    def special(self, model: Model, foes: Sequence[Model]) -> type[SpecialStrike]:
        return Whirl


class TwoHandedFlail(Flail, name="two-handed-flail", heading="Two-handed flail"):
    """It takes 1 from each Duel die and adds 1 To Wound. Its Special Strike is a Whirl."""

    hands = 2
    is_spare = True


class Lance(HandWeapon, name="lance"):
    """A rider who has Charged has 1 more To Wound with it, except in difficult terrain. At any
    other time it is of no use."""

    def is_usable(self, model: Model) -> bool:
        return is_at_full_tilt(model)

    def wielded_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        return Modifier(1, self.label) if roll is Roll.TO_WOUND else None


class LongPike(Pike, name="pike"):
    """It Supports as a spear does, and a second pike may Support through it. Its bearer takes 1
    from each Duel die if it also has a shield, a bow or a crossbow."""

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        if roll is not Roll.DUEL:
            return None
        is_laden = model.has(Bow) or model.field.any_rule(Rule.has_shield, model)
        return Modifier(-1, "Pike, with hands full") if is_laden else None


class WoodElfSpear(Spear, name="wood-elf-spear", heading="Wood Elf spear"):
    """It Supports as any spear does. It also allows Shielding, but adds nothing to Defence."""

    def can_parry(self, model: Model) -> bool:
        return True


class Glaive(WoodElfSpear, ElvenLongsword, name="elven-made-glaive", heading="Elven-made glaive"):
    """In each Fight it serves as a spear, as an Elven-made sword for one hand or two, or for
    Shielding."""

    def special(self, model: Model, foes: Sequence[Model]) -> type[SpecialStrike] | None:
        return super().special(model, foes) if model.is_engaged else None
