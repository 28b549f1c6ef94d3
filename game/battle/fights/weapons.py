"""Hand weapons."""

from collections.abc import Sequence
from typing import ClassVar

from game.battle.fights.shielding import is_shielding
from game.battle.fights.special_strikes import Feint, Piercing, SpecialStrike, Stab, Stun
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Deed, Roll, Rule


class HandWeapon(Rule):
    """A model fights with the last that it lists, until it chooses another."""

    elven: ClassVar[bool] = False
    hands: ClassVar[float] = 1  # 1.5 can be held either way
    master_forged: ClassVar[bool] = False  # two hands cost nothing in the Duel
    is_spare: ClassVar[bool] = False  # it is not the usual choice, wherever it is listed

    def is_usable(self, model: Model) -> bool:
        return True

    def special(self, model: Model, foes: Sequence[Model]) -> type[SpecialStrike] | None:
        return None

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        modifier = self.wielded_modifier(model, roll)
        return modifier if modifier and weapon_of(model) is self else None

    def wielded_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        """What it adds to a roll, if it is the weapon in use."""
        if self.hands == 1:
            return None
        is_handy = self.master_forged or model.has(Burly)
        amount = {Roll.DUEL: 0 if is_handy else -1, Roll.TO_WOUND: 1}.get(roll)
        return Modifier(amount, "Two-handed") if amount and uses_both_hands(model) else None


class Blade(HandWeapon):
    def special(self, model: Model, foes: Sequence[Model]) -> type[SpecialStrike] | None:
        outmatched = model.value(Stat.FIGHT) < max(foe.value(Stat.FIGHT) for foe in foes)
        return Stab if outmatched else Feint


class Sword(Blade, name="sword"):
    """A hand weapon. Its Special Strike is a Feint, or a Stab against a better fighter."""


class Dagger(Blade, name="dagger"):
    """A hand weapon. Its Special Strike is a Feint, or a Stab against a better fighter."""

    def is_usable(self, model: Model) -> bool:
        return not model.has(ElvenDagger)


class ElvenDagger(Blade, name="elven-made-dagger", heading="Elven-made dagger"):
    """A dagger that tips a dead-level Duel its bearer's way: two chances in three."""

    elven = True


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


class TwoHandedWeapon(HandWeapon, name="two-handed-weapon", heading="Two-handed weapon"):
    """It takes 1 from each Duel die and adds 1 To Wound, and has no Special Strike. Its bearer may
    use a hand weapon instead."""

    hands = 2
    is_spare = True


class Spear(HandWeapon, name="spear"):
    """While not Engaged, its bearer may Support a friend whom it touches, with one Duel die and one
    Strike of its own. It has no Special Strike."""

    is_spare = True
    is_carried: ClassVar[bool] = True  # it is a thing, and not only a knack for Supporting


class Pike(Spear):
    """A spear so long that it reaches past another."""


class Burly(Rule, name="burly"):
    """A two-handed weapon costs it nothing in the Duel, and a Heavy Object does not slow it."""


class Unarmed(Rule, name="unarmed"):
    """With no weapon, it takes 1 from each Duel die and from To Wound."""

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        return Modifier(-1, self.label) if roll in (Roll.DUEL, Roll.TO_WOUND) else None


def weapons_of(model: Model) -> list[HandWeapon]:
    """What it can choose from, the usual one first. Any other weapon does all that a spear does."""
    usable = [weapon for weapon in reversed(model.all_of(HandWeapon)) if weapon.is_usable(model)]
    usable = [weapon for weapon in usable if not isinstance(weapon, Spear)] or usable
    return sorted(usable, key=lambda weapon: weapon.is_spare)


def chosen_weapon(model: Model) -> HandWeapon | None:
    weapons = weapons_of(model)
    chosen = [weapon for weapon in weapons if weapon.name == model.state.weapon]
    return next(iter(chosen or weapons), None)


def weapon_of(model: Model) -> HandWeapon | None:
    """What it fights with now: nothing while Shielding, and its spear from the second rank."""
    if is_shielding(model):
        return None
    spear = model.has(Spear)
    return spear if spear and not model.is_engaged else chosen_weapon(model)


def uses_both_hands(model: Model) -> bool:
    weapon = weapon_of(model)
    if weapon is None or weapon.hands == 1 or (isinstance(weapon, Spear) and not model.is_engaged):
        return False
    return weapon.hands == 2 or model.state.two_handed or _loses_nothing_by_it(model)


def special_strike(model: Model, foes: Sequence[Model]) -> type[SpecialStrike] | None:
    """The Special Strike that it could make against these foes."""
    weapon = weapon_of(model)
    if not (foes and weapon) or model.why_not(Deed.SPECIAL_STRIKE):
        return None
    return weapon.special(model, foes)


def may_change_grip(model: Model) -> bool:
    weapon = weapon_of(model)
    either_way = weapon is not None and 1 < weapon.hands < 2
    return either_way and not (model.is_helpless or _loses_nothing_by_it(model))


def has_elven_blade(model: Model) -> bool:
    weapon = weapon_of(model)
    return weapon is not None and weapon.elven


def _loses_nothing_by_it(model: Model) -> bool:
    """A second hand on the weapon costs nothing to one who is Burly and has no shield."""
    return bool(model.has(Burly)) and not model.field.any_rule(Rule.has_shield, model)
