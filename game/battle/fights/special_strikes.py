"""The Special Strikes. Each is a condition of its model for the length of one Fight."""

from collections.abc import Sequence
from typing import ClassVar

from game.battle.acts import pick
from game.battle.battle import Battle
from game.battle.fights.fight import Outcome
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat
from game.battle.rolls import report, roll_die
from game.battle.rule import Condition, Deed
from game.battle.state import Until
from game.battle.wounds import Blow, land
from game.core.decisions import Steps
from game.core.dice import d3
from game.core.schema import Count


class SpecialStrike(Condition):
    replaces_strikes: ClassVar[bool] = False
    sweeps: ClassVar[bool] = False  # at Fight 1, for one Strike at each loser

    @classmethod
    def begin(cls, battle: Battle, model: Model) -> None:
        battle.add_effect(cls, model, Until.FIGHT, f"{model} tries a {cls.heading}.")

    def pick_victim(self, model: Model, losers: Sequence[Model]) -> Steps[Model | None]:
        """For one that replaces the Strikes. The first that it may be used on is suggested."""
        victims = [each for each in losers if not model.why_not(Deed.STRIKE, each)]
        if not victims:
            return None
        prompt, routine = f"Whom does {model} {self.heading}?", not model.profile.is_hero
        return (yield from pick(model.seat, "strike", prompt, victims, routine=routine))


class Feint(SpecialStrike, name="feint"):
    """A Special Strike for the better swordsman: Fight drops by D3 for this Fight, and To Wound
    rolls of 1 are rolled again."""

    penalty: Count = 0

    @classmethod
    def begin(cls, battle: Battle, model: Model) -> None:
        penalty = d3(battle.d6("Feint", model))
        text = f"{model} Feints, at {penalty} less Fight."
        battle.add_effect(cls, model, Until.FIGHT, text, penalty=penalty)

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        return Modifier(-self.penalty, self.label) if stat is Stat.FIGHT else None

    def rerolls_ones_to_wound(self, model: Model) -> bool:
        return True


class Stab(SpecialStrike, name="stab"):
    """A Special Strike for the worse swordsman: To Wound rolls of 1 are rolled again, but losing
    the Duel costs a Strength 2 hit."""

    def rerolls_ones_to_wound(self, model: Model) -> bool:
        return True

    def after_fight(self, battle: Battle, outcome: Outcome) -> Steps[None]:
        if self.bearer in outcome.losers:
            yield from land(battle, Blow(2, what="The reckless Stab"), battle[self.bearer])


class Piercing(SpecialStrike, name="piercing-strike"):
    """A Special Strike: 1 more Strength on a win, but D3 less Defence on a loss."""

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        counts = stat is Stat.STRENGTH and not model.has(Overreached)
        return Modifier(1, self.label) if counts else None

    def after_duel(self, battle: Battle, outcome: Outcome) -> None:
        if self.bearer in outcome.losers:
            model = battle[self.bearer]
            penalty = d3(battle.d6(self.label, model))
            text = f"{model} has overreached, at {penalty} less Defence."
            battle.add_effect(Overreached, model, Until.FIGHT, text, penalty=penalty)


class Overreached(Condition, name="overreached"):
    """It has {penalty} less Defence in this Fight."""

    penalty: Count

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        return Modifier(-self.penalty, self.label) if stat is Stat.DEFENCE else None


class Stun(SpecialStrike, name="stun"):
    """A Special Strike in place of the usual ones: on a 5+ (6 for a Monster) one loser has Fight 1,
    1 Attack and Shoot 6+ until the end of the next turn."""

    replaces_strikes = True

    def instead_of_strikes(
        self, battle: Battle, model: Model, losers: Sequence[Model]
    ) -> Steps[bool]:
        if victim := (yield from self.pick_victim(model, losers)):
            needs = 6 if victim.is_a("Monster") else 5
            score = yield from roll_die(battle, model, self.label, {}, might=False)
            text = f"{model} {'Stuns' if score.total >= needs else 'fails to Stun'} {victim}."
            if report(battle, model, text, score, needs, topic=self.name):
                battle.end_effect(Stunned, victim)
                battle.add_effect(Stunned, victim, Until.GAME, last_turn=battle.state.turn + 1)
        return True


class Stunned(Condition, name="stunned"):
    """It has Fight 1, 1 Attack and Shoot 6+ until the end of turn {last_turn}."""

    badge = "stunned"
    last_turn: int

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        value = {Stat.FIGHT: 1, Stat.ATTACKS: 1, Stat.SHOOT: 6}.get(stat)
        return Modifier(value, self.label, sets=True) if value else None

    def end_of_turn(self, battle: Battle) -> None:
        if battle.state.turn >= self.last_turn:
            battle.end_effect(Stunned, battle[self.bearer])
