"""The rules by which the Fellowship and its friends hold a Fight together."""

from fractions import Fraction

from game.battle.acts import confirm, pick
from game.battle.battle import Battle
from game.battle.courage import courage_test, has_passed
from game.battle.fights.fight import sides_of
from game.battle.model import Model
from game.battle.odds import courage_chance, percent
from game.battle.ratings import Stat, Store
from game.battle.rule import Condition, Deed, Roll, Rule
from game.battle.rules.folk import BarlimansPony
from game.battle.state import Until
from game.battle.wounds import Blow, land
from game.core.decisions import Steps
from game.core.schema import Flag, Name, Size

FINAL_BLOW = 4  # its Strength


class OfficialMeals(Rule, name="official-meals"):
    """He is a banner to friendly Hobbits within {reach:g}": in each Fight, one of their Duel dice
    may be rolled again."""

    aura = True
    reach: Size = 3

    def has_banner(self, model: Model) -> bool:
        bearer = model.field[self.bearer]
        if not (model.is_a("Hobbit") or model.has(BarlimansPony)) or model.is_enemy_of(bearer):
            return False
        return not bearer.is_prone and model.within(self.reach, bearer)


class AlliesTilTheEnd(Rule, name="allies-til-the-end", heading="Allies til the End"):
    """Within {reach:g}" of Aragorn he passes every Courage test, and may roll one Duel die again as
    if a banner were near."""

    ally: Name = "aragorn-strider"
    reach: Size = 12

    def has_banner(self, model: Model) -> bool:
        allies = (each for each in model.friends if each.character.profile_id == self.ally)
        return any(model.within(self.reach, ally) for ally in allies)

    def is_fearless(self, model: Model) -> bool:
        return self.has_banner(model)


class LastStand(Rule, name="last-stand"):
    """In a Fight it may roll any of its Duel dice and To Wound dice again, once each."""

    def rerolls_every(self, model: Model, roll: Roll) -> bool:
        return roll in (Roll.DUEL, Roll.TO_WOUND)


class HornOfGondor(Rule, name="horn-of-gondor", heading="Horn of Gondor"):
    """Outnumbered two to one in a Fight, he may sound it. The bravest enemy there tests Courage,
    and if it fails he wins with no Duel rolled."""

    active = True

    def chance_to_overawe(self, model: Model) -> Fraction:
        bravest = [] if model.has(HornSounded) else self._bravest_foes(model)
        return 1 - courage_chance(bravest[0].value(Stat.COURAGE)) if bravest else Fraction(0)

    def before_duel(self, battle: Battle, model: Model) -> Steps[None]:
        chance = self.chance_to_overawe(model)
        if not chance:
            return
        prompt = f"Does {model} sound the Horn of Gondor?"
        detail = f"{percent(chance)} to win with no Duel rolled. It costs nothing to try."
        yes, no, daunts = "Sound the Horn", "Keep silent", False
        asking = confirm(
            model, "horn", prompt, yes, no, detail=detail, topic=self.name, routine=True
        )
        if (yield from asking):
            battle.tell(model, f"{model} sounds the Horn of Gondor!", topic=self.name)
            foes = self._bravest_foes(model)
            foes = foes if any(foe.profile.is_hero for foe in foes) else foes[:1]
            foe = yield from pick(foes[0].seat, "horn", "Who faces the Horn?", foes, routine=True)
            daunts = not (yield from courage_test(battle, foe, self.label, topic=self.name))
        battle.add_effect(HornSounded, model, Until.FIGHT, daunts=daunts)

    def _bravest_foes(self, model: Model) -> list[Model]:
        """Those who could be made to test, with the best able to afford it first."""
        friends, foes = sides_of(model)
        if not foes or len(foes) < 2 * len(friends) or model.why_not(Deed.DUEL):
            return []
        if any(model.field.any_rule(Rule.is_fearless, foe) for foe in foes):
            return []
        most = max(foe.value(Stat.COURAGE) for foe in foes)
        bravest = [foe for foe in foes if foe.value(Stat.COURAGE) == most]
        if any(has_passed(foe, self.label) for foe in bravest):
            return []
        return sorted(bravest, key=lambda foe: -foe.points(Store.WILL))


class HornSounded(Condition, name="horn-sounded", heading="Horn sounded"):
    """The Horn of Gondor has had its chance in this Fight."""

    daunts: Flag = False

    def wins_outright(self, model: Model) -> bool:
        return self.daunts


class OneFinalBlow(Rule, name="one-final-blow"):
    """If he is slain in a Fight, he at once makes a Strength 4 Strike on each enemy that was
    Engaged with him."""

    active = True

    def before_duel(self, battle: Battle, model: Model) -> None:
        for foe in model.foes:
            battle.add_effect(BlowInHand, model, Until.FIGHT, foe=foe.id)


class BlowInHand(Condition, name="blow-in-hand", heading="One Final Blow"):
    """If he is slain in this Fight, he Strikes one enemy as he falls."""

    foe: Name

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> Steps[None]:
        if killer and (foe := battle[self.foe]).on_table:
            battle.tell(model, f"{model} Strikes {foe} as he falls.", topic=OneFinalBlow.name)
            yield from land(battle, Blow(FINAL_BLOW, model, self.label, might=True), foe)
