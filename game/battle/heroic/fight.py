"""The Heroic Actions of the Fight phase."""

from collections.abc import Sequence

from game.battle.acts import confirm, pick
from game.battle.battle import Battle
from game.battle.fights.fight import fight_of
from game.battle.fights.resolve import resolve
from game.battle.heroic.action import HeroicAction, by_seat
from game.battle.heroic.move import moves_for
from game.battle.model import Model
from game.battle.profiles import TIERS
from game.battle.ratings import Modifier, Stat, Store
from game.battle.rule import Condition, Deed, Duty, Trigger
from game.battle.state import Phase, Until
from game.core.decisions import Steps
from game.core.dice import d3
from game.core.schema import Count, Name


class InCombat(HeroicAction):
    phase = Phase.FIGHT

    @classmethod
    def is_possible(cls, hero: Model) -> bool:
        return bool(hero.foes)


class HeroicCombat(InCombat, name="heroic-combat"):
    """This Fight comes first. If every enemy in it is slain, the Hero and the friends in it move
    again at once, and may Charge and fight again."""

    common = True

    @classmethod
    def call(cls, battle: Battle, hero: Model) -> None:
        battle.record(hero, cls.name)
        battle.add_effect(cls, hero, cls.lasts)

    def carry_out(self, battle: Battle) -> Steps[None]:
        hero = battle[self.bearer]
        fight = fight_of(hero)
        if fight is None:
            return
        friends, foes = fight.sides_for(hero.id)
        led = [m for m in battle.standing(friends) if m is hero or not hero.why_not(Deed.LEAD, m)]
        for model in led:
            battle.record(model, self.name)
        for model in battle.standing(fight.models):
            battle.record(model, "fought-early")
        yield from resolve(battle, fight)
        if not hero.on_table or battle.standing(foes):
            return
        comrades = [m for m in led if m.on_table and not (m.did("fought-on") or m.did("barged"))]
        for model in comrades:
            battle.record(model, "fought-on")
            battle.set_move(model, None)
        if comrades:
            battle.tell(hero, f"The Heroic Combat succeeds: {hero} fights on.", topic=self.name)
            battle.schedule(*map(moves_for, by_seat(comrades)))


class HeroicStrike(InCombat, name="heroic-strike"):
    """As the Duel begins, the Hero adds D6 to Fight for the rest of the turn, up to 10."""

    lasts = Until.TURN
    bonus: Count = 0

    def fight_to_roll(self, model: Model) -> Sequence[int]:
        return () if self.bonus else range(1, 7)

    def before_duel(self, battle: Battle, model: Model) -> None:
        if not self.bonus:
            bonus = battle.d6(self.label, model)
            battle.end_effect(HeroicStrike, model)
            text = f"{model} gains {bonus} Fight by Heroic Strike."
            battle.add_effect(HeroicStrike, model, Until.TURN, text, bonus=bonus)

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        return Modifier(self.bonus, self.label) if self.bonus and stat is Stat.FIGHT else None


class HeroicStrength(InCombat, name="heroic-strength"):
    """The Hero adds D3 to Strength for this phase."""

    bonus: Count = 0

    @classmethod
    def call(cls, battle: Battle, hero: Model) -> None:
        bonus = d3(battle.d6(cls.heading, hero))
        battle.add_effect(cls, hero, Until.PHASE, f"{hero} gains {bonus} Strength.", bonus=bonus)

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        return Modifier(self.bonus, self.label) if stat is Stat.STRENGTH else None


class HeroicDefence(InCombat, name="heroic-defence"):
    """Only a natural 6 wounds the Hero this phase."""

    def wounded_only_by_sixes(self, model: Model) -> bool:
        return True


class HeroicChallenge(InCombat, name="heroic-challenge"):
    """Challenges an enemy Hero of equal or higher rank in this Fight to single combat, to the
    death; the victor gains D3 Might. One who refuses can no longer lead friends."""

    @classmethod
    def is_possible(cls, hero: Model) -> bool:
        return bool(_rivals(hero)) and not hero.has(SingleCombat)

    @classmethod
    def call(cls, battle: Battle, hero: Model) -> Steps[None]:
        rival = yield from pick(
            hero.seat, "challenge", f"Whom does {hero} challenge?", _rivals(hero)
        )
        accepted = yield from confirm(
            rival,
            "challenge",
            f"{hero} challenges {rival}. Accept?",
            "Accept",
            "Refuse",
            advised=rival.value(Stat.FIGHT) >= hero.value(Stat.FIGHT),
            detail="Accept, and they fight alone to the death. Refuse, and no friend will follow.",
            topic=cls.name,
        )
        if accepted:
            battle.add_effect(SingleCombat, rival, Until.GAME, f"{rival} accepts.", rival=hero.id)
            battle.add_effect(SingleCombat, hero, Until.GAME, rival=rival.id)
        else:
            battle.add_effect(Shamed, rival, Until.GAME, f"{rival} refuses.", source=hero)


class SingleCombat(Condition, name="single-combat"):
    """It has accepted or made a challenge. The two must Charge each other until one is dead, and
    nobody else may Charge them or join in."""

    aura = True
    badge = "challenge"
    rival: Name

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        if model.id in (self.bearer, self.rival) or not model.field[self.rival].on_table:
            return ""
        if deed in (Deed.CHARGE, Deed.SUPPORT) and target and target.id == self.bearer:
            return f"{target} is in single combat with {model.field[self.rival]}."
        fight = fight_of(model) if deed is Deed.DUEL else None
        if fight and self.bearer in fight.models and self.rival in fight.models:
            return f"{model} stands aside for the challenge."
        return ""

    def must_strike(self, model: Model) -> str | None:
        return self.rival if model.id == self.bearer else None

    def duty(self, model: Model) -> Duty | None:
        if model.id != self.bearer:
            return None
        return Duty(f"{model} must Charge {model.field[self.rival]}.", (self.rival,))

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> Trigger:
        if model.id == self.rival:
            battle.end_effect(SingleCombat, battle[self.bearer])
            if killer and killer.id == self.bearer:
                gain = d3(battle.d6("Challenge won", killer))
                text = f"{killer} wins the challenge, and {gain} Might."
                battle.adjust(killer, Store.MIGHT, gain, text)
        return None


class Shamed(Condition, name="shamed"):
    """It refused a challenge. No friend shares in its Heroic Actions while the challenger lives."""

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return f"{model} refused a challenge." if deed is Deed.LEAD else ""


def _rivals(hero: Model) -> list[Model]:
    def rank(model: Model) -> int:
        return TIERS.index(model.profile.tier) if model.profile.tier else -1

    touching = [foe for foe in hero.foes if hero.base.touches(foe.base)]
    return [foe for foe in touching if rank(foe) >= rank(hero) and not foe.has(SingleCombat)]
