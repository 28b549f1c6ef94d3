"""What a Fight is worth, whether or not anybody has yet begun it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from game.ai.novice import roles
from game.ai.veteran import stakes
from game.ai.veteran.stakes import Worth
from game.battle.chart import to_wound
from game.battle.duel_odds import Pool, duel_chance
from game.battle.fights.fight import sides_of
from game.battle.fights.strikes import strike_strength
from game.battle.fights.support import spears_behind
from game.battle.model import Model
from game.battle.odds import wound_chance
from game.battle.ratings import Stat, Store
from game.battle.rule import Deed, Roll, Rule
from game.battle.rules.monsters import MonstrousCharge
from game.battle.wounds import ignores_wounds, only_sixes

MIGHTY = 1.3  # what a point of Might in hand does to the odds of a Duel
HEMMED_IN = (0.0, 0.0, 0.15, 0.55, 0.85, 1.0)  # the chance to be Trapped, by the number of foes
STRIKE = 3  # what a Heroic Strike that is yet to be rolled will add


class Edge(NamedTuple):
    """What its weapons and rules add to its Strikes."""

    modifier: int = 0
    rerolls: bool = False
    against_courage: bool = False
    banes: tuple[tuple[str, int], ...] = ()  # profiles, each with the most that it needs


class Prowess(NamedTuple):
    """All that matters about a model in a Fight."""

    kind: str  # its profile
    fight: int
    attacks: int
    strength: int
    defence: int
    courage: int
    edge: "Edge"
    might: int
    life: float
    worth: Worth
    toll: Worth  # what it pays just to fight
    strikes: bool
    is_down: bool  # and so Trapped
    is_hard: bool  # only sixes wound it
    rides_down: bool  # it has the better of a Charge
    is_great: bool  # nobody rides it down
    is_sure: bool  # it wins with no roll

    @property
    def charging(self) -> "Prowess":
        return self._replace(attacks=self.attacks + 1) if self.rides_down else self

    @property
    def standing(self) -> "Prowess":
        return self._replace(rides_down=False) if self.rides_down else self

    @property
    def supporting(self) -> "Prowess":
        return self._replace(attacks=1, worth=0.0, toll=0.0, might=0, rides_down=False, life=0)


Side = tuple[Prowess, ...]


class Clash(NamedTuple):
    wins: float
    dealt: Worth  # by winning
    taken: Worth  # by losing
    tolls: Worth  # theirs, less ours

    @property
    def worth(self) -> Worth:
        return self.wins * self.dealt - (1 - self.wins) * self.taken + self.tolls


def prowess_of(model: Model) -> Prowess:
    return model.field.recall(("prowess", model.id), lambda: _prowess(model))


def in_its_fight(model: Model) -> Prowess:
    """Any bonus for a Charge is in its Attacks already."""
    return prowess_of(model) if model.did("charged") else prowess_of(model).standing


def sides_round(model: Model) -> tuple[Side, Side]:
    """Its own side of its Fight and the other, with their spears. It comes first itself."""

    def work_out() -> tuple[Side, Side]:
        ours, theirs = sides_of(model)
        return _side(sorted(ours, key=lambda each: each is not model)), _side(theirs)

    return model.field.recall(("sides round", model.id), work_out)


def worth(ours: Iterable[Prowess], theirs: Iterable[Prowess]) -> Worth:
    return clash(tuple(ours), tuple(theirs)).worth


@lru_cache(maxsize=20_000)
def clash(ours: Side, theirs: Side) -> Clash:
    if not (any(each.life for each in ours) and any(each.life for each in theirs)):
        return Clash(0.5, 0.0, 0.0, 0.0)
    tolls = sum(each.toll for each in theirs) - sum(each.toll for each in ours)
    return Clash(_wins(ours, theirs), _harm(ours, theirs), _harm(theirs, ours), tolls)


@cache
def _chance_to_wound(strength: int, edge: Edge, defence: int, kind: str, is_hard: bool) -> float:
    needs = to_wound(strength, defence, dict(edge.banes).get(kind))
    return float(wound_chance(needs, edge.modifier, False, is_hard, edge.rerolls))


def _side(models: Sequence[Model]) -> Side:
    field = models[0].field if models else None
    spears = field.standing(spears_behind(field, (each.id for each in models))) if field else []
    return (*map(in_its_fight, models), *(prowess_of(each).supporting for each in spears))


def _prowess(model: Model) -> Prowess:
    field, duels = model.field, not model.why_not(Deed.DUEL)
    part = stakes.dearest_part(model)
    is_to_strike = bool(field.any_rule(Rule.fight_to_roll, model))
    return Prowess(
        kind=model.character.profile_id,
        fight=min(10, model.value(Stat.FIGHT) + STRIKE * is_to_strike) * duels,
        attacks=model.value(Stat.ATTACKS) * duels,
        strength=strike_strength(model),
        defence=part.value(Stat.DEFENCE),
        courage=part.value(Stat.COURAGE),
        edge=_edge(model),
        might=min(2, model.points(Store.MIGHT)),
        life=stakes.life_of(part),
        worth=0.0 if ignores_wounds(part) else round(stakes.worth_of(part), 4),
        toll=round(stakes.price_of(model, Store.WILL), 4) if roles.lives_on_will(model) else 0.0,
        strikes=not (model.is_prone or model.why_not(Deed.STRIKE)),
        is_down=model.is_prone,
        is_hard=only_sixes(part),
        rides_down=bool(model.mount or model.has(MonstrousCharge)),
        is_great=bool(model.mount) or model.is_a("Monster"),
        is_sure=bool(field.any_rule(Rule.wins_outright, model)),
    )


def _edge(model: Model) -> Edge:
    ask = model.field.any_rule
    foes = model.enemies if model.field.rules(Rule.wounds_on, model) else ()
    banes = {e.character.profile_id: n for e in foes if (n := ask(Rule.wounds_on, model, e))}
    return Edge(
        sum(each.amount for each in model.modifiers(Roll.TO_WOUND)),
        bool(ask(Rule.rerolls_every, model, Roll.TO_WOUND)),
        ask(Rule.strikes_against, model) is Stat.COURAGE,
        tuple(banes.items()),
    )


def _wins(ours: Side, theirs: Side) -> float:
    if any(each.is_sure for each in ours + theirs):
        return float(any(each.is_sure for each in ours))
    edge = max(each.fight for each in ours) - max(each.fight for each in theirs)
    dice = (sum(each.attacks for each in side) for side in (ours, theirs))
    wins = _duel(*dice, (edge > 0) - (edge < 0))
    boost = MIGHTY ** (max(each.might for each in ours) - max(each.might for each in theirs))
    return float(wins * boost / (wins * boost + 1 - wins))


@cache
def _duel(ours: int, theirs: int, edge: int) -> float:
    return float(duel_chance(Pool((0,) * ours), Pool((0,) * theirs), Fraction(1 + edge, 2)))


def _harm(winners: Side, losers: Side) -> Worth:
    """Each Attack goes where it promises most."""
    crowd = sum(bool(each.life) for each in winners)
    hemmed_in = HEMMED_IN[min(crowd, len(HEMMED_IN) - 1)]
    is_a_charge = any(each.rides_down for each in winners)
    targets = [each for each in losers if each.life]
    left = [each.worth for each in targets]

    def share(winner: Prowess, target: Prowess) -> float:
        is_felled = target.is_down or (is_a_charge and not target.is_great)
        against = target.courage if winner.edge.against_courage else target.defence
        wounds = _chance_to_wound(
            winner.strength, winner.edge, against, target.kind, target.is_hard
        )
        once = wounds / target.life
        return once + (1.0 if is_felled else hemmed_in) * once * (1 - once)

    for winner in (each for each in winners if each.strikes):
        shares = [share(winner, target) for target in targets]
        for _ in range(winner.attacks):
            best = max(range(len(targets)), key=lambda n: left[n] * shares[n])
            left[best] *= 1 - shares[best]
    return sum(each.worth for each in targets) - sum(left)
