"""The special rules of the captains of Mordor, and a taskmaster's whip."""

from collections.abc import Sequence

from game.battle.battle import Battle
from game.battle.fights.fight import sides_of
from game.battle.fights.special_strikes import SpecialStrike
from game.battle.fights.strikes import blow_of
from game.battle.fights.weapons import HandWeapon
from game.battle.heroic.move import HeroicMarch, HeroicMove
from game.battle.heroic.shoot import HeroicShoot
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat, Store
from game.battle.rule import Deed, Rule
from game.battle.rules.wargear import ThrowingWeapon
from game.battle.state import Phase
from game.battle.wounds import land
from game.core.decisions import Steps
from game.core.schema import Count, Size

DRIVEN = (HeroicMove.name, HeroicMarch.name, HeroicShoot.name)


class OrcishBrawler(Rule, name="orcish-brawler"):
    """Outnumbered in a Fight, he has 1 more Fight and 1 more Attack. Spears do not count."""

    active = True

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        if stat not in (Stat.FIGHT, Stat.ATTACKS):
            return None
        friends, foes = sides_of(model)
        return Modifier(1, self.label) if len(foes) > len(friends) else None


class BloodAndGlory(Rule, name="blood-and-glory", heading="Blood and Glory"):
    """He regains 1 Might for each Hero that he slays in a Fight."""

    active = True
    aura = True

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> None:
        is_glorious = model.profile.is_hero and battle.state.phase is Phase.FIGHT
        if killer and killer.id == self.bearer and is_glorious:
            battle.regain(killer, Store.MIGHT, 1, f"{killer} exults, and regains 1 Might.")


class WhipOfTheMasters(Rule, name="whip-of-the-masters", heading="Whip of the Masters"):
    """When he, or a Hero of Mordor within {reach:g}", calls a Heroic Move, March or Shoot, a 4+
    gives the Might back."""

    active = True
    aura = True
    reach: Size = 6

    def after_declaring(self, battle: Battle, model: Model, action: str) -> None:
        master = battle[self.bearer]
        is_driven = model.is_a("Mordor") and not model.is_enemy_of(master)
        deed = f"whipped:{battle.state.phase}"  # one roll, however many masters there are
        is_due = action in DRIVEN and not model.did(deed)
        if is_due and is_driven and model.within(self.reach, master):
            battle.record(model, deed)
            self._crack(battle, master, model)

    def _crack(self, battle: Battle, master: Model, model: Model) -> None:
        face = battle.d6(self.label, master)
        text = f"The whip cracks, and {model} {'keeps' if face >= 4 else 'still spends'} the Might."
        battle.tell(model, text, [f"Rolled {face}; needed 4+"], self.name)
        if face >= 4:
            battle.regain(model, Store.MIGHT, 1)


class Whip(ThrowingWeapon, HandWeapon, name="whip"):
    """It lashes out {range:g}" at Strength {strength}, after any move or on the Charge. In a Fight
    its Special Strike is a Whirl."""

    missile = "the whip"
    verb = "Crack"
    is_spare = True

    range: Size = 2
    strength: Count = 1

    def special(self, model: Model, foes: Sequence[Model]) -> type[SpecialStrike]:
        return Whirl


class Whirl(SpecialStrike, name="whirl"):
    """A Special Strike in place of the usual ones. Its Fight is 1, and on a win it makes one Strike
    at each foe."""

    replaces_strikes = True
    sweeps = True

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        return Modifier(1, self.label, sets=True) if stat is Stat.FIGHT else None

    def instead_of_strikes(
        self, battle: Battle, model: Model, losers: Sequence[Model]
    ) -> Steps[bool]:
        for loser in losers:
            if loser.on_table and not model.why_not(Deed.STRIKE, loser):
                yield from land(battle, blow_of(model), loser)
        return True
