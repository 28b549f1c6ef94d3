"""Weathertop: the flaming brands."""

from game.battle.acts import pick
from game.battle.battle import Battle
from game.battle.fights.fight import Outcome
from game.battle.forced import drive_away
from game.battle.missiles import Missile, Shot
from game.battle.model import Model
from game.battle.rules.fire import KINDLING, set_ablaze
from game.battle.scenario import Scenario
from game.battle.wounds import Blow
from game.core.decisions import Steps
from game.core.schema import Count, Flag, Size


class FlamingBrand(Missile, name="flaming-brand", heading="Flaming brand"):
    """A Ringwraith that loses a Duel to its bearer flees D6" directly away, after the Strikes."""

    active = False
    missile = "the brand"
    verb = "Throw"
    may_move = 1.0
    is_thrown = True

    range: Size = 6
    strength: Count = KINDLING
    throwable: Flag = False

    def explain(self, scenario: Scenario) -> str:
        throw = f' It can be thrown once, {self.range:g}": a hit Sets the target Ablaze.'
        return super().explain(scenario) + (throw if self.throwable else "")

    def showing(self, model: Model) -> str:
        return "brand" if self.is_held(model) else ""

    def is_held(self, model: Model) -> bool:
        return not model.field.noted(f"brand-thrown:{model.id}")

    def is_ready(self, shooter: Model) -> bool:
        return self.throwable and self.is_held(shooter)

    def caution(self) -> str:
        return "A hit Sets the target Ablaze. Hit or miss, the brand is gone for good."

    def is_worth_throwing(self, shot: Shot) -> bool:
        return shot.chance_to_hit >= 0.5

    def loosed(self, battle: Battle, shooter: Model) -> None:
        battle.note(f"brand-thrown:{shooter.id}", True)

    def blow(self, shooter: Model) -> Blow:
        return Blow(self.strength, shooter, "The fire")

    def on_hit(self, battle: Battle, shooter: Model, victim: Model, aimed: bool) -> Steps[None]:
        yield from set_ablaze(battle, victim, shooter)

    def after_fight(self, battle: Battle, outcome: Outcome) -> Steps[None]:
        bearers = [model for model in battle.standing(outcome.winners) if _bears_a_brand(model)]
        if not bearers or bearers[0].id != self.bearer:
            return  # one retreat each, however many brands there are
        for wraith in battle.standing(outcome.losers):
            if wraith.is_a("Ringwraith"):
                prompt = f"Whose brand drives {wraith} back?"
                bearer = yield from pick(
                    bearers[0].seat, "brand", prompt, bearers, subject=wraith, routine=True
                )
                distance = battle.d6("Flight from the brand", wraith)
                why = f"from {bearer}'s brand"
                yield from drive_away(battle, wraith, bearer, distance, "retreat", why, self.name)


def _bears_a_brand(model: Model) -> bool:
    return any(brand.is_held(model) for brand in model.all_of(FlamingBrand))
