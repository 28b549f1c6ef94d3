"""Hand weapons."""

from collections.abc import Sequence
from typing import ClassVar

from game.battle.fights.special_strikes import Feint, Piercing, SpecialStrike, Stab, Stun
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Deed, Roll, Rule


class HandWeapon(Rule):
    """A model fights with the last that it lists."""

    elven: ClassVar[bool] = False
    hands: ClassVar[float] = 1  # 1.5 can be held either way

    def special(self, model: Model, foes: Sequence[Model]) -> type[SpecialStrike] | None:
        return None

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        two_handed = self.hands == 2 or (self.hands > 1 and model.state.two_handed)
        amount = {Roll.DUEL: 0 if model.has(Burly) else -1, Roll.TO_WOUND: 1}.get(roll)
        in_use = two_handed and weapon_of(model) is self
        return Modifier(amount, "Two-handed") if amount and in_use else None


class Blade(HandWeapon):
    def special(self, model: Model, foes: Sequence[Model]) -> type[SpecialStrike]:
        outmatched = model.value(Stat.FIGHT) < max(foe.value(Stat.FIGHT) for foe in foes)
        return Stab if outmatched else Feint


class Sword(Blade, name="sword"):
    """A hand weapon. Its Special Strike is a Feint, or a Stab against a better fighter."""


class Dagger(Blade, name="dagger"):
    """A hand weapon. Its Special Strike is a Feint, or a Stab against a better fighter."""


class ElvenSword(Blade, name="elven-made-sword", heading="Elven-made sword"):
    """A sword that tips a dead-level Duel its bearer's way: two chances in three."""

    elven = True


class ElvenLongsword(
    ElvenSword, name="elven-made-hand-and-a-half-sword", heading="Elven-made long sword"
):
    """A sword that tips a dead-level Duel its bearer's way. It can be held in two hands, for 1 less
    on each Duel die and 1 more To Wound."""

    hands = 1.5


class Club(HandWeapon, name="club"):
    """A hand weapon. Its Special Strike is a Stun."""

    def special(self, model: Model, foes: Sequence[Model]) -> type[SpecialStrike]:
        return Stun


class TwoHandedPick(HandWeapon, name="two-handed-pick", heading="Two-handed pick"):
    """It takes 1 from each Duel die and adds 1 To Wound. Its Special Strike is a Piercing one."""

    hands = 2

    def special(self, model: Model, foes: Sequence[Model]) -> type[SpecialStrike]:
        return Piercing


class Burly(Rule, name="burly"):
    """A two-handed weapon costs it nothing in the Duel, and a Heavy Object does not slow it."""


class Unarmed(Rule, name="unarmed"):
    """With no weapon, it takes 1 from each Duel die and from To Wound."""

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        return Modifier(-1, self.label) if roll in (Roll.DUEL, Roll.TO_WOUND) else None


def weapon_of(model: Model) -> HandWeapon | None:
    return next(reversed(model.all_of(HandWeapon)), None)


def special_strike(model: Model, foes: Sequence[Model]) -> type[SpecialStrike] | None:
    """The Special Strike that it could make against these foes."""
    weapon = weapon_of(model)
    if not (foes and weapon) or model.why_not(Deed.SPECIAL_STRIKE):
        return None
    return weapon.special(model, foes)


def may_change_grip(model: Model) -> bool:
    weapon = weapon_of(model)
    return weapon is not None and 1 < weapon.hands < 2 and not model.is_helpless


def has_elven_blade(model: Model) -> bool:
    weapon = weapon_of(model)
    return weapon is not None and weapon.elven
