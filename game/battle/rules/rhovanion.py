"""The special rules of the Elves of Mirkwood and the Men of Lake-town."""

from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Condition, Rule
from game.battle.state import Until
from game.core.schema import Count, Size

MOST_EXTRA_ATTACKS = 3


class KnifeFighters(Rule, name="knife-fighters"):
    """It has 1 more Attack for each enemy in touch after the first, up to 3 more."""

    active = True

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        if stat is not Stat.ATTACKS:
            return None
        foes = beset.foes if (beset := model.has(Beset)) else len(model.foes)
        return Modifier(min(MOST_EXTRA_ATTACKS, foes - 1), self.label) if foes > 1 else None

    def before_duel(self, battle: Battle, model: Model) -> None:
        if model.foes[1:]:
            battle.add_effect(Beset, model, Until.FIGHT, foes=len(model.foes))


class Beset(Condition, name="beset"):
    """It faced {foes} enemies as this Fight began."""

    foes: Count


class MenOfEsgaroth(Rule, name="men-of-esgaroth", heading="Men of Esgaroth"):
    """Within {reach:g}" of a Hero of Lake-town who is fighting, it takes no test for being
    Broken."""

    reach: Size = 3

    def stands_firm(self, model: Model) -> bool:
        heroes = (f for f in model.friends if f.profile.is_hero and f.is_a("Lake-town"))
        return any(hero.is_engaged and model.within(self.reach, hero) for hero in heroes)
