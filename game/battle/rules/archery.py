"""The special rules of marksmen."""

from game.battle.battle import Battle
from game.battle.cavalry.falls import knock_down
from game.battle.missiles import Missile, Shot
from game.battle.model import Model
from game.battle.rule import Condition, Rule
from game.battle.rules.wargear import Bow, ThrowingWeapon
from game.battle.scenario import Scenario
from game.battle.state import Phase, Until
from game.core.decisions import Steps
from game.core.schema import Count, Size


class ExpertShot(Rule, name="expert-shot"):
    """It has two shots with a bow in each Shoot phase, at one target or at two."""

    active = True

    def shots_a_turn(self, model: Model) -> int:
        return 2


class DeadlyShot(Missile, name="deadly-shot"):
    """Each Shoot phase he has three shots with his bow, or else one that always hits on a 2+. That
    one has nothing In The Way, may go into a Fight, and picks rider or mount."""

    missile = "one deadly arrow"
    hits_on = 2
    unerring = True

    range: Size = 24
    strength: Count = 3

    def shots_a_turn(self, model: Model) -> int:
        return 3

    def is_ready(self, shooter: Model) -> bool:
        return shooter.has(Bow) is not None

    def caution(self) -> str:
        return "This takes the place of his three ordinary shots."


class ShieldThrow(ThrowingWeapon, name="shield-throw"):
    """Once a game he may throw his shield: range {range:g}", Strength {strength}. It knocks anyone
    man-sized Prone. Hit or miss, he then has no shield."""

    missile = "the shield"

    strength: Count = 4

    def fault(self, scenario: Scenario) -> str:
        thrower = scenario.cast[self.bearer]
        has_one = any(rule.name == "shield" for rule in thrower.rules)
        return (
            "" if has_one else f"{thrower.name} has nothing to throw; add 'shield' to its wargear"
        )

    def is_ready(self, shooter: Model) -> bool:
        return not shooter.has(ShieldLost)

    def caution(self) -> str:
        return "A hit knocks anyone man-sized Prone. Hit or miss, the shield is gone for good."

    def is_worth_throwing(self, shot: Shot) -> bool:
        """Only at a Hero whom he is about to fight, and who will then be Trapped."""
        target = shot.target
        is_charging = shot.shooter.field.state.phase is Phase.MOVE
        return is_charging and target.profile.is_hero and _can_be_felled(target)

    def loosed(self, battle: Battle, shooter: Model) -> None:
        battle.add_effect(ShieldLost, shooter, Until.GAME)

    def on_hit(self, battle: Battle, shooter: Model, victim: Model, aimed: bool) -> Steps[None]:
        if _can_be_felled(victim):
            yield from knock_down(battle, victim, f"The shield knocks {victim} Prone.")
        if victim.is_present:
            yield from super().on_hit(battle, shooter, victim, aimed)


class ShieldLost(Condition, name="shield-lost", heading="Shield thrown"):
    """It has thrown its shield, and has none for the rest of the game."""

    def has_lost_shield(self, model: Model) -> bool:
        return True


def _can_be_felled(model: Model) -> bool:
    return model.is_man_sized and model.on_table and not model.is_prone
