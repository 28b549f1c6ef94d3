"""The special rules of the great spiders."""

from collections.abc import Iterable

from game.battle.battle import Battle
from game.battle.courage import courage_test
from game.battle.fights.brutality import BrutalPowerAttack, Promise
from game.battle.fights.fight import Outcome
from game.battle.fights.strikes import gets_past_barrier, open_to
from game.battle.magic.paralysis import paralyse
from game.battle.missiles import Shot
from game.battle.model import Model
from game.battle.rule import Roll, Rule
from game.battle.rules.wargear import ThrowingWeapon
from game.battle.wounds import Blow, fate_saves, land, slay
from game.core.decisions import Steps
from game.core.schema import Size
from game.table.terrain import Going

WEB = 7  # the Strength of the hit


class Venom(Rule, name="venom"):
    """Each of its Strikes that fails To Wound is rolled again."""

    active = True

    def rerolls_every(self, model: Model, roll: Roll) -> bool:
        return roll is Roll.TO_WOUND


class SwiftMovement(Rule, name="swift-movement"):
    """Difficult ground does not slow it, and it takes no test to Jump or Climb."""

    active = True

    def terrain_rates(self, model: Model) -> Iterable[tuple[str, float]]:
        return sorted({(p.kind, 1.0) for p in model.field.terrain.with_going(Going.DIFFICULT)})

    def scuttles(self, model: Model) -> bool:
        return True


class SurvivalInstinct(Rule, name="survival-instinct"):
    """It tests Courage for each Wound that it suffers. If it fails, it flees for good."""

    active = True

    def after_wound(self, battle: Battle, model: Model, by: Model | None) -> Steps[None]:
        test = courage_test(battle, model, self.label, afresh=True, worth=30, topic=self.name)
        if not (yield from test):
            yield from slay(battle, model, "fled", f"{model} has had enough, and flees.", by)


class CaughtInAWeb(BrutalPowerAttack, name="caught-in-a-web", heading="Caught in a Web"):
    """A Brutal Power Attack: one loser that is no Monster takes a Strength 7 hit. If that costs it
    a Wound, it is also Paralysed."""

    active = True

    def victims(self, monster: Model, outcome: Outcome) -> list[Model]:
        losers = monster.field.standing(outcome.losers)
        return [m for m in open_to(monster, losers) if m.on_table and not m.is_a("Monster")]

    def promise(self, monster: Model, victim: Model) -> Promise:
        chance, is_awake = self._blow(monster).chance(victim), not victim.is_helpless
        worth = float(chance) * (1.5 if is_awake and victim.state.wounds > 1 else 1)
        return Promise(chance, worth, ("A Wound also Paralyses",) * is_awake)

    def use(self, battle: Battle, monster: Model, victim: Model, outcome: Outcome) -> Steps[None]:
        before = victim.state.wounds
        if (yield from gets_past_barrier(battle, monster, outcome)):
            yield from land(battle, self._blow(monster), victim)
        if victim.on_table and victim.state.wounds < before:
            yield from paralyse(battle, victim, f"{victim} is caught in the web, and Paralysed.")

    def _blow(self, monster: Model) -> Blow:
        return Blow(WEB, monster, "The web", might=True)


class LoneHunter(Rule, name="lone-hunter"):
    """It follows no captain when a force is mustered. In the battle that changes nothing."""


class PoisonedFangs(Rule, name="poisoned-fangs"):
    """Each 1 that it rolls To Wound with a Strike is rolled again."""

    def rerolls_ones_to_wound(self, model: Model) -> bool:
        return True


class SpiderWebs(ThrowingWeapon, name="spider-webs"):
    """A throwing weapon, of range {range:g}". A hit Paralyses, unless Fate stops it."""

    missile = "a web"
    ensnares = True

    range: Size = 8

    def is_worth_throwing(self, shot: Shot) -> bool:
        return not shot.target.is_helpless

    def on_hit(self, battle: Battle, shooter: Model, victim: Model, aimed: bool) -> Steps[None]:
        if victim.is_a("Structure"):
            return
        caught = victim.host or victim
        if not (caught.is_helpless or (yield from fate_saves(battle, caught, "is ensnared"))):
            yield from paralyse(battle, caught, f"{caught} is wrapped in the web, and Paralysed.")
