"""The special rules of Sméagol and Gollum. The Precious is with the Ring."""

from game.battle.fights.weapons import Unarmed
from game.battle.model import Model
from game.battle.ratings import Modifier
from game.battle.rule import Roll, Rule


class Strangler(Rule, name="strangler"):
    """His bare hands are weapon enough, so being Unarmed costs him nothing."""

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        counts = roll in (Roll.DUEL, Roll.TO_WOUND) and model.has(Unarmed)
        return Modifier(1, self.label) if counts else None


class ServeTheMaster(Rule, name="serve-the-master", heading="Serve the Master of the Precious"):
    """He is mustered only with Frodo. In the battle that changes nothing."""
