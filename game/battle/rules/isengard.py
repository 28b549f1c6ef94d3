"""The wargear and special rules of Isengard's Uruk-hai."""

from collections.abc import Sequence

from game.battle.acts import confirm
from game.battle.battle import Battle
from game.battle.fights.fight import sides_of
from game.battle.fights.great_weapons import Longsword
from game.battle.fights.support import spears_behind
from game.battle.fights.weapons import uses_both_hands
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Condition, Deed, Rule
from game.battle.rules.toughness import shrug_off
from game.battle.rules.wargear import Bow
from game.battle.state import Until
from game.battle.wounds import Blow, land
from game.core.decisions import Steps
from game.core.schema import Count, Name
from game.core.words import listed

SWEEP = 4  # the Strength of each hit


class Crossbow(Bow, name="crossbow"):
    """Range {range:g}", Strength {strength}. Its bearer cannot shoot after moving."""

    missile = "a bolt"
    may_move = 0.0
    strength: Count = 4


class ObliviousToPain(Rule, name="oblivious-to-pain", heading="Oblivious to Pain"):
    """It ignores each Wound on a roll of 6."""

    def shrugs_off(self, battle: Battle, model: Model, blow: Blow) -> Steps[bool]:
        return shrug_off(battle, model, self, 6)


class ImperviousToBowfire(Rule, name="impervious-to-bow-fire", heading="Impervious to Bow-fire"):
    """It has Defence 6 against anything that is shot or thrown."""

    def defence_against_shots(self, model: Model) -> int:
        return max(6, model.value(Stat.DEFENCE))


class BerserkerBlade(Longsword, name="berserker-blade", heading="Berserker blade"):
    """A sword for one hand or two. After a win with two, its bearer may give up its Strikes for one
    Strength 4 hit, at 1 more To Wound, on everyone in the Fight who was touching it, friends
    too."""

    def before_duel(self, battle: Battle, model: Model) -> None:
        """The losers will have Backed Away by the time that it swings."""
        friends, foes = sides_of(model)
        spears = battle.standing(spears_behind(battle, [model.id]))
        round_him = [m for m in (*foes, *friends, *spears) if m is not model and model.touches(m)]
        for other in round_him if uses_both_hands(model) else ():
            battle.add_effect(InTheSweep, other, Until.FIGHT, of=model.id)

    def instead_of_strikes(
        self, battle: Battle, model: Model, losers: Sequence[Model]
    ) -> Steps[bool]:
        near = [m for m in battle.models if any(e.of == model.id for e in m.all_of(InTheSweep))]
        near = [each for each in near if not model.why_not(Deed.STRIKE, each)]
        gain = sum(1 if model.is_enemy_of(each) else -1 for each in near)
        if len(near) < 2:
            return False
        prompt, detail = f"Does {model} swing at them all?", f"One hit each on {listed(near)}."
        is_better = gain > model.value(Stat.ATTACKS)
        yes, no = "Swing at them all", "Strike"
        if not (
            yield from confirm(model, "sweep", prompt, yes, no, advised=is_better, detail=detail)
        ):
            return False
        for victim in near:
            if victim.on_table:
                blow = Blow(SWEEP, model, "The sweep", (Modifier(1, "Two-handed"),))
                yield from land(battle, blow, victim)
        return True


class InTheSweep(Condition, name="in-the-sweep", heading="Within a Berserker's reach"):
    """It was touching a Berserker as this Fight began."""

    of: Name
