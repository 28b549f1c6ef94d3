"""Wings. Where a flier may come down is in `landing`."""

from game.battle.landing import in_a_wood
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Rule
from game.core.schema import Count


class Fly(Rule, name="fly"):
    """It moves up to {distance}" over models, terrain and Control Zones. It cannot land in a wood,
    nor take off from one."""

    active = True
    aura = True  # for the sake of a rider
    distance: Count = 12

    def flies(self, model: Model) -> bool:
        if not self.serves(model) or model.is_prone:
            return False
        return not (model.on_table and in_a_wood(model, model.at))

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        if stat is Stat.MOVE and self.flies(model):
            return Modifier(self.distance - (model.mount or model).profile.move, self.label)
        return None


class Feral(Rule, name="feral"):
    """It is gone as soon as its rider falls or gets down."""

    def bolts(self, model: Model) -> bool:
        return True
