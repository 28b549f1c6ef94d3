"""Brutal Power Attacks: the choice that a winning Monster has, and Rend, Hurl and Barge."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import ClassVar

from game.battle import ground
from game.battle.battle import Battle
from game.battle.fights import barging, hurling
from game.battle.fights.back_away import would_be_trapped
from game.battle.fights.fight import Outcome
from game.battle.fights.shielding import is_shielding
from game.battle.fights.special_strikes import SpecialStrike
from game.battle.fights.strikes import blow_of, gets_past_barrier, open_to
from game.battle.model import Model
from game.battle.odds import percent
from game.battle.ratings import Stat
from game.battle.rule import Deed, Rule
from game.battle.wounds import Blow, land
from game.core.decisions import Decision, Offer, Option, Pick, Prospect, Steps
from game.core.words import sentence

CLEARLY_BETTER = 1.05  # than Strikes, for another attack to be suggested


@dataclass(frozen=True)
class Promise:
    """What an attack on one victim is likely to do."""

    chance: Fraction  # of at least one Wound
    worth: float  # the Wounds to be expected, to the victim and its friends
    lines: tuple[str, ...] = ()

    @property
    def prospect(self) -> Prospect:
        return Prospect(float(self.chance), f"{percent(self.chance)} to wound", self.lines)


class BrutalPowerAttack(Rule):
    """Every Monster has three of these. A profile may name more."""

    ends_the_fight: ClassVar[bool] = False  # nobody Strikes after it
    is_aimed: ClassVar[bool] = True  # at one victim, and not at them all

    def victims(self, monster: Model, outcome: Outcome) -> list[Model]:
        """Whom it could be used on. With nobody, it is not offered."""
        raise NotImplementedError

    def open_victims(self, monster: Model, outcome: Outcome) -> list[Model]:
        """Those of them who are not proof against it."""
        ask, victims = monster.field.any_rule, self.victims(monster, outcome)
        return [
            m for m in victims if not (self.is_aimed and ask(Rule.is_proof_against_brutality, m))
        ]

    def promise(self, monster: Model, victim: Model) -> Promise:
        raise NotImplementedError

    def use(self, battle: Battle, monster: Model, victim: Model, outcome: Outcome) -> Steps[None]:
        raise NotImplementedError


class Rend(BrutalPowerAttack, name="rend"):
    """All its Attacks go at one loser, and are set against Strength in place of Defence."""

    scope = "effect"

    def victims(self, monster: Model, outcome: Outcome) -> list[Model]:
        return open_to(monster, monster.field.standing(outcome.losers))

    def promise(self, monster: Model, victim: Model) -> Promise:
        return _tries(self._blow(monster).chance(victim), monster.value(Stat.ATTACKS), victim)

    def use(self, battle: Battle, monster: Model, victim: Model, outcome: Outcome) -> Steps[None]:
        for _ in range(monster.value(Stat.ATTACKS)):
            is_there = victim in self.victims(monster, outcome)
            if is_there and (yield from gets_past_barrier(battle, monster, outcome)):
                yield from land(battle, self._blow(monster), victim)

    def _blow(self, monster: Model) -> Blow:
        strength = hurling.brawn(monster)
        return Blow(strength, monster, "The Rend", might=True, against=Stat.STRENGTH)


class Hurl(BrutalPowerAttack, name="hurl"):
    """A weaker loser is thrown directly away, D3" and the difference in Strength, and takes a
    Strength 6 hit. Each model that it passes through is knocked Prone, and both take a Strength 3
    hit. This ends the Fight."""

    scope = "effect"
    ends_the_fight = True

    def victims(self, monster: Model, outcome: Outcome) -> list[Model]:
        return [
            loser
            for loser in monster.field.standing(outcome.losers)
            if loser.value(Stat.STRENGTH) < hurling.brawn(monster)
            and ground.in_contact(monster.body, loser.body)
            and not (loser.base.half_spine or monster.why_not(Deed.STRIKE, loser))
        ]

    def promise(self, monster: Model, victim: Model) -> Promise:
        flights = hurling.flights(monster, victim)
        chance = Fraction(sum(flight.chance for flight in flights), len(flights))
        worth = sum(flight.worth for flight in flights) / len(flights)
        return Promise(chance, worth, hurling.outlook(flights))

    def use(self, battle: Battle, monster: Model, victim: Model, outcome: Outcome) -> Steps[None]:
        return hurling.hurl(battle, monster, victim)


class Barge(BrutalPowerAttack, name="barge"):
    """The losers and their spears are driven 3" back, and any without room are knocked Prone. The
    Monster then moves D6", and may Charge and fight again. This ends the Fight."""

    scope = "effect"
    ends_the_fight = True
    is_aimed = False

    def victims(self, monster: Model, outcome: Outcome) -> list[Model]:
        if outcome.fight.barrier or monster.did("heroic-combat"):
            return []
        losers = monster.field.standing((*outcome.losers, *outcome.losing_spears))
        return [loser for loser in losers if not loser.base.half_spine]

    def promise(self, monster: Model, victim: Model) -> Promise:
        is_lost = barging.would_be_lost(victim, monster)
        return Promise(Fraction(is_lost), is_lost * victim.state.wounds)

    def use(self, battle: Battle, monster: Model, victim: Model, outcome: Outcome) -> Steps[None]:
        return barging.barge(battle, monster, self.victims(monster, outcome))


@dataclass(frozen=True)
class Onslaught:
    """A Brutal Power Attack that has been chosen."""

    monster: Model
    attack: BrutalPowerAttack
    victim: Model

    def carry_out(self, battle: Battle, outcome: Outcome) -> Steps[None]:
        if self.victim in self.attack.victims(self.monster, outcome):
            aim = f" on {self.victim}" if self.attack.is_aimed else ""
            battle.emit(
                "brutal",
                f"{self.monster} uses {self.attack.label}{aim}.",
                model=self.monster.id,
                attack=self.attack.name,
                target=self.victim.id if aim else None,
                topic=self.attack.name,
            )
            yield from self.attack.use(battle, self.monster, self.victim, outcome)


def choose_onslaughts(battle: Battle, outcome: Outcome) -> Steps[list[Onslaught]]:
    """Ask each winning Monster, before anybody Backs Away. One that ends the Fight comes last."""
    chosen = []
    for monster in filter(_may_be_brutal, battle.standing(outcome.winners)):
        if onslaught := (yield from _choose(battle, monster, outcome)):
            battle.record(monster, "brutal")
            chosen.append(onslaught)
            if onslaught.attack.ends_the_fight:
                break
    return chosen


def _may_be_brutal(model: Model) -> bool:
    if not model.is_a("Monster") or model.did("brutal") or model.base.half_spine:
        return False
    is_barred = model.why_not(Deed.STRIKE) or model.why_not(Deed.DUEL)
    return not (is_barred or model.is_prone or is_shielding(model))


def _choose(battle: Battle, monster: Model, outcome: Outcome) -> Steps[Onslaught | None]:
    attacks = {a.name: a for a in (Rend(), Hurl(), Barge(), *monster.all_of(BrutalPowerAttack))}
    promises = {
        name: {victim.id: attack.promise(monster, victim) for victim in victims}
        for name, attack in attacks.items()
        if (victims := attack.open_victims(monster, outcome))
    }
    if not promises:
        return None
    usual = _usual_promise(monster, outcome)
    comrades = len(outcome.winners) + len(outcome.winning_spears) - 1

    def worth(name: str, victim: str) -> float:
        """Ending the Fight costs each friend its Strikes."""
        return promises[name][victim].worth - attacks[name].ends_the_fight * comrades / 3

    best, victim = max(((n, v) for n in promises for v in promises[n]), key=lambda p: worth(*p))
    is_better = worth(best, victim) > usual.worth * CLEARLY_BETTER
    hint = f"Its usual Strikes: {percent(usual.chance)} to wound."
    strikes = Option(id="strike", label="Strike", hint=hint, advised=not is_better)
    offers = {
        name: _offer(battle, attacks[name], promises[name], is_better and name == best)
        for name in promises
    }
    advice = offers[best].answer(victim if attacks[best].is_aimed else None)
    answer = yield Decision(
        seat=monster.seat,
        kind="brutal",
        prompt=sentence(f"How does {monster} press the attack?"),
        detail=f"{hint} Once a turn it may make a Brutal Power Attack instead.",
        subject=monster.id,
        topic="brutal-power-attack",
        offers=(strikes, *offers.values()),
        suggestion=advice if is_better else strikes.answer(),
        passive=strikes.answer(),
        routine=not monster.profile.is_hero,
    )
    if answer.offer == strikes.id:
        return None
    victim = answer.value or next(iter(promises[answer.offer]))
    return Onslaught(monster, attacks[answer.offer], battle[victim])


def _offer(
    battle: Battle, attack: BrutalPowerAttack, promises: dict[str, Promise], advised: bool
) -> Offer:
    hint = attack.explain(battle.scenario)
    if not attack.is_aimed:
        return Option(id=attack.name, label=attack.label, hint=hint, advised=advised)
    best = max(promise.chance for promise in promises.values())
    return Pick(
        id=attack.name,
        label=attack.label,
        hint=f"{hint} At best, {percent(best)} to wound.",
        advised=advised,
        candidates=tuple(promises),
        prospect=lambda victim: promises[victim].prospect if victim in promises else None,
    )


def _usual_promise(monster: Model, outcome: Outcome) -> Promise:
    """Its Strikes, all aimed where they are likeliest to wound."""
    field, blow = monster.field, blow_of(monster)
    winners, losers = field.standing(outcome.winners), field.standing(outcome.losers)
    targets = [loser for loser in losers if not monster.why_not(Deed.STRIKE, loser)]
    special = monster.has(SpecialStrike)
    if not targets or (special and special.replaces_strikes):
        return Promise(Fraction(0), 0.0)

    def strikes_at(loser: Model) -> int:
        is_felled = any(field.any_rule(Rule.knocks_down, winner, loser) for winner in winners)
        is_held = outcome.fight.barrier and loser.id not in outcome.fight.attackers
        is_trapped = is_felled or (not is_held and would_be_trapped(loser, winners))
        return monster.value(Stat.ATTACKS) * (2 if is_trapped else 1)

    promises = (_tries(blow.chance(each), strikes_at(each), *targets) for each in targets)
    return max(promises, key=lambda promise: promise.worth)


def _tries(chance: Fraction, count: int, *victims: Model) -> Promise:
    """So many rolls To Wound. None is worth anything once the victims are dead."""
    room = sum(victim.state.wounds + victim.state.fate // 2 for victim in victims)
    exactly = [comb(count, n) * chance**n * (1 - chance) ** (count - n) for n in range(count + 1)]
    return Promise(1 - exactly[0], float(sum(min(n, room) * p for n, p in enumerate(exactly))))
