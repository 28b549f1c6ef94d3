"""The weapons of Heroes and Monsters."""

from collections.abc import Sequence

from game.battle.battle import Battle
from game.battle.cavalry.falls import knock_down
from game.battle.fights.special_strikes import Piercing, SpecialStrike, Stun
from game.battle.fights.weapons import (
    Blade,
    ElvenDagger,
    ElvenLongsword,
    HandWeapon,
    uses_both_hands,
    weapon_of,
)
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat, Store
from game.battle.rule import Condition, Rule
from game.core.decisions import Steps


class Sting(ElvenDagger, name="sting"):
    """An Elven-made dagger, carried in place of any other. Its Strikes have 1 more Strength."""

    def strike_strength(self, model: Model) -> int:
        return int(weapon_of(model) is self)


class Glamdring(ElvenLongsword, name="glamdring"):
    """An Elven-made sword for one hand or two. Its Strikes have 1 more Strength."""

    def strike_strength(self, model: Model) -> int:
        return int(weapon_of(model) is self)


class Anduril(ElvenLongsword, name="anduril", heading="Andúril"):
    """An Elven-made sword for one hand or two. Its Strikes never need more than a 4 To Wound."""

    def wounds_on(self, model: Model, target: Model) -> int | None:
        return 4 if weapon_of(model) is self else None


class Longsword(Blade, name="hand-and-a-half-sword", heading="Hand-and-a-half sword"):
    """A sword that can be held in two hands, for 1 less on each Duel die and 1 more To Wound."""

    hands = 1.5


class StaffBroken(Condition, name="staff-broken"):
    """Its staff is in pieces, and gives it nothing more."""


class StaffOfPower(HandWeapon, name="staff-of-power", heading="Staff of Power"):
    """Its bearer has one free point of Will each turn. As a weapon it takes one hand or two, and
    its Special Strike is a Stun."""

    hands = 1.5
    is_spare = True

    def is_usable(self, model: Model) -> bool:
        return not model.has(StaffBroken)

    def special(self, model: Model, foes: Sequence[Model]) -> type[SpecialStrike]:
        return Stun

    def free_points(self, model: Model, store: Store) -> int:
        return int(store is Store.WILL and self.is_usable(model))


class Axe(HandWeapon):
    def special(self, model: Model, foes: Sequence[Model]) -> type[SpecialStrike]:
        return Piercing


class TwoAxes(Axe, name="two-axes", heading="Two axes"):
    """An axe for each hand. Their Special Strike is a Piercing one."""


class MasterForgedAxe(Axe, name="master-forged-two-handed-axe", heading="Two-handed axe"):
    """It adds 1 To Wound, and is so well forged that it takes nothing from the Duel. Its Special
    Strike is a Piercing one."""

    hands = 2
    master_forged = True


class AxesOfTheDwarves(Rule, name="axes-of-the-dwarves", heading="Axes of the Dwarves"):
    """He has 1 more Attack with his two axes than with the two-handed one."""

    active = True

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        counts = stat is Stat.ATTACKS and isinstance(weapon_of(model), TwoAxes)
        return Modifier(1, self.label) if counts else None


class GiantFlamingSword(Blade, name="giant-flaming-sword", heading="Giant flaming sword"):
    """It fights as any sword does. Its Special Strike is a Feint, or a Stab."""


class Hammer(HandWeapon, name="hand-and-a-half-hammer", heading="Hand-and-a-half hammer"):
    """It can be held in two hands, for 1 less on each Duel die and 1 more To Wound. Its Special
    Strike is a Bash."""

    hands = 1.5

    def special(self, model: Model, foes: Sequence[Model]) -> type[SpecialStrike]:
        return Bash


class Mace(HandWeapon, name="mace"):
    """A hand weapon. Its Special Strike is a Bash."""

    def special(self, model: Model, foes: Sequence[Model]) -> type[SpecialStrike]:
        return Bash


class Bash(SpecialStrike, name="bash"):
    """A Special Strike in place of the usual ones. It and one loser each add a die to Strength,
    with 1 more for two hands. Unless the loser scores higher, it is knocked Prone."""

    replaces_strikes = True

    def instead_of_strikes(
        self, battle: Battle, model: Model, losers: Sequence[Model]
    ) -> Steps[bool]:
        weakest = sorted(losers, key=lambda each: (each.is_prone, each.value(Stat.STRENGTH)))
        if victim := (yield from self.pick_victim(model, weakest)):
            ours, theirs = (
                battle.d6(self.label, each) + each.value(Stat.STRENGTH) for each in (model, victim)
            )
            ours += uses_both_hands(model)
            text = f"{model} {'Bashes' if ours >= theirs else 'fails to Bash'} {victim}."
            battle.tell(model, text, [f"A die and Strength: {ours} to {theirs}"], self.name)
            if ours >= theirs:
                yield from knock_down(battle, victim, f"{victim} is knocked to the ground.")
        return True
