"""Hand weapons, and their Special Strikes."""

from collections.abc import Sequence
from typing import ClassVar

from game.battle.battle import Battle
from game.battle.fights.fight import Outcome
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Condition, Rule
from game.battle.state import Until
from game.battle.wounds import Blow, land
from game.core.decisions import Steps
from game.core.dice import d3
from game.core.schema import Count


class Feint(Condition, name="feint"):
    """A Special Strike for the better swordsman: Fight drops by D3 for this Fight, and To Wound
    rolls of 1 are rolled again."""

    penalty: Count = 0

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        return Modifier(-self.penalty, self.label) if stat is Stat.FIGHT else None

    def rerolls_ones_to_wound(self, model: Model) -> bool:
        return True


class Stab(Condition, name="stab"):
    """A Special Strike for the worse swordsman: To Wound rolls of 1 are rolled again, but losing
    the Duel costs a Strength 2 hit."""

    def rerolls_ones_to_wound(self, model: Model) -> bool:
        return True

    def after_fight(self, battle: Battle, outcome: Outcome) -> Steps[None]:
        if self.bearer in outcome.losers:
            yield from land(battle, Blow(2, what="The reckless Stab"), battle[self.bearer])


class Blade(Rule):
    active = True
    elven: ClassVar[bool] = False


class Sword(Blade, name="sword"):
    """A hand weapon. Its Special Strike is a Feint, or a Stab against a better fighter."""


class Dagger(Blade, name="dagger"):
    """A hand weapon. Its Special Strike is a Feint, or a Stab against a better fighter."""


class ElvenSword(Blade, name="elven-made-sword", heading="Elven-made sword"):
    """A sword that tips a dead-level Duel its bearer's way: two chances in three."""

    elven = True


def special_strike(model: Model, foes: Sequence[Model]) -> type[Feint | Stab] | None:
    """The Special Strike that it could make against these foes."""
    if not foes or not model.has(Blade) or model.is_helpless:
        return None
    outmatched = model.value(Stat.FIGHT) < max(foe.value(Stat.FIGHT) for foe in foes)
    return Stab if outmatched else Feint


def begin_special_strike(battle: Battle, model: Model, kind: type[Feint | Stab]) -> None:
    if kind is Feint:
        penalty = d3(battle.d6("Feint", model))
        text = f"{model} Feints, at {penalty} less Fight."
        battle.add_effect(Feint, model, Until.FIGHT, text, penalty=penalty)
    else:
        battle.add_effect(Stab, model, Until.FIGHT, f"{model} Stabs.")


def has_elven_blade(model: Model) -> bool:
    return any(blade.elven for blade in model.all_of(Blade))
