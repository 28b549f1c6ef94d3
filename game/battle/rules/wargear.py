"""Armour, missile weapons and named wargear. Hand weapons are in `fights.weapons`."""

from collections.abc import Sequence
from typing import ClassVar

from game.battle.acts import confirm, pick
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.fights.strikes import best_target
from game.battle.missiles import Missile
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Condition, Roll, Rule
from game.battle.state import Until
from game.core.decisions import Steps
from game.core.schema import Count, Name, Size


class Armour(Rule, name="armour"):
    """It is worth 1 Defence."""

    bonus: ClassVar[int] = 1

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        """A profile's own armour is already in its Defence; better armour replaces it."""
        extra = model.character.extra_wargear
        if stat is not Stat.DEFENCE or self.name not in extra:
            return None
        printed = (each.bonus for each in model.all_of(Armour) if each.name not in extra)
        gain = self.bonus - max(printed, default=0)
        return Modifier(gain, self.label) if gain > 0 else None


class HeavyArmour(Armour, name="heavy-armour", heading="Heavy armour"):
    """It is worth 2 Defence, and takes 1 from Swim tests."""

    bonus = 2

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        return Modifier(-1, self.label) if roll is Roll.SWIM else None


class NaturalWeapons(Rule, name="natural-weapons", heading="Natural weapons"):
    """Tooth and claw. They fight as a hand weapon does, but have no Special Strike."""


class Bow(Missile, name="bow"):
    """Range {range:g}", Strength {strength}. The archer may have used up to half its Move."""

    range: Size = 24
    strength: Count = 2

    def shots(self, shooter: Model) -> int:
        return shooter.field.any_rule(Rule.shots_a_turn, shooter) or 1


class ElfBow(Bow, name="elf-bow", heading="Elf bow"):
    __doc__ = Bow.__doc__
    strength: Count = 3


class OrcBow(Bow, name="orc-bow", heading="Orc bow"):
    __doc__ = Bow.__doc__
    range: Size = 18


class UrukHaiBow(Bow, name="uruk-hai-bow", heading="Uruk-hai bow"):
    __doc__ = Bow.__doc__
    range: Size = 18
    strength: Count = 3


class ThrowingWeapon(Missile):
    """Range {range:g}", Strength {strength}. It can be thrown after a move of any length, or else
    on the Charge, with no penalty for moving."""

    verb = "Throw"
    may_move = 1.0
    is_thrown = True

    range: Size = 6
    strength: Count = 3


class ThrowingAxes(ThrowingWeapon, name="throwing-axes", heading="Throwing axes"):
    __doc__ = ThrowingWeapon.__doc__
    missile = "an axe"


class ThrowingDaggers(ThrowingWeapon, name="throwing-daggers", heading="Throwing daggers"):
    __doc__ = ThrowingWeapon.__doc__
    missile = "a dagger"


class ThrowingSpears(ThrowingWeapon, name="throwing-spears", heading="Throwing spears"):
    __doc__ = ThrowingWeapon.__doc__
    missile = "a spear"

    range: Size = 8


class TrollChain(ThrowingWeapon, name="troll-chain", heading="Troll chain"):
    __doc__ = ThrowingWeapon.__doc__
    missile = "the chain"
    verb = "Swing"

    range: Size = 3
    strength: Count = 5


class ThrowStones(Missile, name="throw-stones"):
    """If it has not moved, it can throw a stone: range {range:g}", Strength {strength}."""

    missile = "a stone"
    verb = "Throw"
    may_move = 0.0


class Narya(Rule, name="narya"):
    """The Ring of Fire. Its bearer may roll each Fate die again."""

    def rerolls(self, model: Model, roll: Roll) -> bool:
        return roll is Roll.FATE


class CrownOfMorgul(Rule, name="crown-of-morgul", heading="Crown of Morgul"):
    """Its wearer has 3 Attacks, and may roll one die again when casting or resisting."""

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        if stat is not Stat.ATTACKS:
            return None
        is_his_own = model.mount is None or model.has(MorgulStrike)
        usual = max(part.profile.attacks for part in ([model] if is_his_own else model.parts))
        return Modifier(3 - usual, self.label) if usual < 3 else None

    def rerolls(self, model: Model, roll: Roll) -> bool:
        return roll is Roll.MAGIC


class MorgulBlade(Rule, name="morgul-blade"):
    """Once a game, on winning a Duel, all its Strikes may go at one enemy. Any Wound that Fate does
    not stop then slays outright."""

    active = True

    def before_strikes(self, battle: Battle, model: Model, losers: Sequence[Model]) -> Steps[None]:
        if self._is_spent(battle):
            return
        best = best_target(model, losers)
        if (
            yield from confirm(
                model,
                "once-a-game",
                f"Does {model} draw the Morgul Blade?",
                "Use the blade",
                "Save it",
                advised=best.state.wounds > 1 and best.state.fate <= 1,
                detail="One Wound slays outright, unless Fate stops it. It can be used only once.",
                topic=self.name,
            )
        ):
            victim = yield from pick(model.seat, "strike", "Whom does it seek?", losers, best=best)
            battle.note(self._key, True)
            text = f"{model} turns the Morgul Blade on {victim}."
            battle.add_effect(MorgulStrike, model, Until.FIGHT, text, victim=victim.id)

    def status(self, field: Field) -> str:
        return f"Morgul Blade: {'used' if self._is_spent(field) else 'not yet used'}"

    @property
    def _key(self) -> str:
        return f"{self.name}:{self.bearer}"

    def _is_spent(self, field: Field) -> bool:
        return bool(field.noted(self._key))


class MorgulStrike(Condition, name="morgul-strike"):
    """All its Strikes go at one enemy, and any Wound that Fate does not stop slays outright."""

    victim: Name

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        """The blade is the rider's, so the mount lends it nothing."""
        if model.mount is None or stat not in (Stat.STRENGTH, Stat.ATTACKS):
            return None
        lent = getattr(model.mount.profile, stat) - getattr(model.profile, stat)
        return Modifier(-lent, self.label) if lent > 0 else None

    def must_strike(self, model: Model) -> str:
        return self.victim

    def slays_outright(self, model: Model) -> bool:
        return True
