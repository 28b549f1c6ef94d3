"""The special rules of the Goblin King and his subjects."""

from collections.abc import Iterable, Sequence

from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.cavalry.falls import knock_down
from game.battle.fights.weapons import Spear, has_elven_blade
from game.battle.missiles import Missile, Shot
from game.battle.model import ARMS_LENGTH, Model
from game.battle.own_move import move_of
from game.battle.rule import Condition, Deed, Duty, Rule
from game.battle.rules.toughness import shrug_off
from game.battle.state import Until
from game.battle.treading import is_underfoot, tread
from game.battle.wounds import Blow, remove_casualty
from game.core.decisions import Option, Steps
from game.core.schema import Count, Size
from game.table.units import Point

BLUBBER = 3


class ChitteringHordes(Spear, name="chittering-hordes"):
    """It may Support as if it had a spear, but only a friend who has this rule too."""

    is_carried = False

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        is_stranger = deed is Deed.SUPPORT and target and not target.has(ChitteringHordes)
        return f"{model} Supports only its own kind." if is_stranger else ""


class BlubberyMass(Rule, name="blubbery-mass"):
    """He ignores each Wound on a 3+, unless it comes of magic or of an Elven-made weapon."""

    def shrugs_off(self, battle: Battle, model: Model, blow: Blow) -> Steps[bool]:
        if blow.is_magic or (blow.striker and has_elven_blade(blow.striker)):
            return False
        return (yield from shrug_off(battle, model, self, BLUBBER))


class GoblinProjectile(Missile, name="goblin-projectile"):
    """He can throw a friendly Goblin whom he touches, if neither is fighting: range {range:g}",
    Strength {strength}. Whoever is hit is knocked Prone, and the Goblin is slain."""

    missile = "a Goblin"
    verb = "Throw"
    may_move = 1.0

    range: Size = 12
    strength: Count = 8

    def is_ready(self, shooter: Model) -> bool:
        return bool(_to_hand(shooter))

    def caution(self) -> str:
        return "Hit or miss, the Goblin is slain."

    def is_worth_throwing(self, shot: Shot) -> bool:
        goblin = _to_hand(shot.shooter)[0]
        return shot.prospect().chance * shot.target.profile.points > goblin.profile.points

    def loosed(self, battle: Battle, shooter: Model) -> Steps[None]:
        for goblin in _to_hand(shooter)[:1]:
            text = f"{shooter} snatches up {goblin}."
            yield from remove_casualty(battle, goblin, "thrown", text)

    def on_hit(self, battle: Battle, shooter: Model, victim: Model, aimed: bool) -> Steps[None]:
        struck = victim.host or victim
        yield from super().on_hit(battle, shooter, victim, aimed)
        if struck.on_table:
            yield from knock_down(battle, struck, f"{struck} is bowled over.")


class RelentlessAdvance(Rule, name="relentless-advance"):
    """He may Charge straight through friendly Goblins. Each takes a Strength 3 hit, and any that he
    stops on is slain."""

    active = True

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        left = move_of(model).left
        is_hemmed_in = any(_is_in_his_way(model, m) for m in battle.near(model.base, left))
        is_able = not (model.has(Advancing) or model.why_not(Deed.CHARGE))
        if is_able and is_hemmed_in and any(model.within(left, enemy) for enemy in model.enemies):
            hint = f"{self.explain(battle.scenario)} He must then Charge, if he can."
            option = Option(id=f"advance:{model.id}", label=self.label, hint=hint, subject=model.id)
            yield Act(option, lambda _: battle.add_effect(Advancing, model, Until.PHASE))


class Advancing(Condition, name="advancing", heading="Relentless Advance"):
    """He must Charge if he can, and goes straight through any Goblins of his own on the way."""

    active = True

    def overlooks(self, model: Model, other: Model) -> bool:
        return _is_in_his_way(model, other)

    def duty(self, model: Model) -> Duty:
        return Duty(f"{model} has begun a Charge.", tuple(enemy.id for enemy in model.enemies))

    def on_the_way(self, battle: Battle, model: Model, path: Sequence[Point]) -> Steps[None]:
        yield from tread(battle, model, path, [f for f in model.friends if f.is_a("Goblin")])

    def after_charge(self, battle: Battle, model: Model, enemy: Model) -> None:
        battle.end_effect(Advancing, model)


def _is_in_his_way(king: Model, other: Model) -> bool:
    return other.is_a("Goblin") and is_underfoot(king, other)


def _to_hand(king: Model) -> list[Model]:
    """The cheapest first."""
    near = (each for each in king.field.near(king.base, ARMS_LENGTH) if king.touches(each))
    return sorted((m for m in near if _is_in_his_way(king, m)), key=lambda m: m.profile.points)
