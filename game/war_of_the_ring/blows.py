"""The arithmetic of a fight, and the pairing of its duels. Nothing here changes anything."""

from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from game.core.decisions import Offer
from game.core.errors import Illegal
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.names import EOWYN, LEGOLAS, LIGHT, SAURON, WITCH_KING
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.state import Fight
from game.war_of_the_ring.switches import Rule

Duels = dict[str, tuple[str, ...]]
"""For each foe that is faced: the fighter, and perhaps an assistant."""


class Blow(NamedTuple):
    total: int
    wounds: int
    drives_off: bool = False


def elven_armed(realm: Realm, people: tuple[str, ...]) -> tuple[str, ...]:
    """It needs the Fellowship's secrets, so a Fight keeps the answer."""

    def is_armed(who: str) -> bool:
        has_heirloom = realm.person(who).folk == "elf" and who != LEGOLAS
        has_blade = any(realm.ours.items[item].is_elven for item in realm.items_of(who))
        return has_blade or (has_heirloom and realm.uses(Rule.ELVEN_BLADES))

    return tuple(filter(is_armed, people))


def combat(realm: Realm, fight: Fight, who: str) -> int:
    rating = realm.person(who).combat
    if any(duel[0] == who and duel[1:] for duel in fight.duels.values()):
        rating += realm.ours.fight.assistance
    if who == fight.lit:
        rating += realm.ours.items[LIGHT].amount
    if fight.has_elbereth and realm.is_nazgul(who):
        rating -= realm.amount(Card.ELBERETH)
    return rating


def edge(realm: Realm, fight: Fight, striker: str, target: str) -> int:
    """What is added to the die."""
    most = realm.ours.fight.most_edge
    return max(-most, min(most, combat(realm, fight, striker) - combat(realm, fight, target)))


def can_wound(realm: Realm, fight: Fight, striker: str, target: str) -> bool:
    """With a blow. Sorcery wounds anybody."""
    if striker in fight.armed or not (realm.is_nazgul(target) or target == SAURON):
        return True
    is_foretold = realm.is_hobbit(striker) or striker == EOWYN
    return target == WITCH_KING and is_foretold and realm.uses(Rule.WITCH_KING_FATE)


def blow(realm: Realm, fight: Fight, striker: str, target: str, die: int) -> Blow:
    rules, total = realm.ours.fight, die + edge(realm, fight, striker, target)
    wounds = sum(total >= least for least in rules.wounds_from)
    if can_wound(realm, fight, striker, target):
        return Blow(total, wounds)
    stands_fast = target in (SAURON, realm.open.carrier)
    return Blow(total, 0, wounds >= rules.drives_off and not stands_fast)


def sorcery(realm: Realm, column: Any, target: str, die: int) -> int:
    total = min(6, die + realm.person(target).defence)
    return realm.ours.fight.sorcery[column][total - 1] if total >= 1 else 0


def cannot_slay(realm: Realm, striker: str, target: str) -> bool:
    is_man = realm.person(striker).folk == "man"
    return target == WITCH_KING and is_man and realm.uses(Rule.WITCH_KING_FATE)


def suggested_duels(realm: Realm, fight: Fight) -> Duels:
    """The best fighters against the worst foes, with the bearer kept out of it if he can be."""
    bearer, spare, duels = realm.band.bearer, list(fight.company), {}
    for foe in sorted(fight.foes, key=lambda foe: -realm.person(foe).combat)[: len(spare)]:
        fighter = max(
            spare,
            key=lambda who: (
                who != bearer,
                2 * combat(realm, fight, who)
                + realm.endurance_left(who)
                + 2 * can_wound(realm, fight, who, foe),
            ),
        )
        spare.remove(fighter)
        duels[foe] = fighter
    helpers = iter(who for who in spare if who != bearer)
    return {foe: (who, *filter(None, [next(helpers, "")])) for foe, who in duels.items()}


@dataclass(frozen=True, kw_only=True)
class Pairing(Offer):
    """The value is Duels. As many foes must be faced as can be."""

    company: tuple[str, ...]
    foes: tuple[str, ...]
    bearer: str = ""  # who may fight, but not assist

    def check(self, value: Any) -> dict[str, list[str]]:
        if not isinstance(value, dict) or not all(
            foe in self.foes and isinstance(duel, list | tuple) and len(duel) in (1, 2)
            for foe, duel in value.items()
        ):
            raise Illegal("Give each foe a fighter, and perhaps one assistant.")
        used = [who for duel in value.values() for who in duel]
        if any(who not in self.company for who in used) or len(set(used)) < len(used):
            raise Illegal("Each of the company can be in only one duel.")
        if len(value) < min(len(self.company), len(self.foes)):
            raise Illegal("No foe may be left unopposed while somebody is free to face it.")
        if any(self.bearer in duel[1:] for duel in value.values()):
            raise Illegal("The bearer does not assist.")
        return {foe: list(value[foe]) for foe in self.foes if foe in value}

    def sample(self, rng: Random) -> dict[str, list[str]]:
        company = rng.sample(self.company, len(self.company))
        foes = rng.sample(self.foes, len(self.foes))
        duels = {foe: [who] for foe, who in zip(foes, company, strict=False)}
        helpers = (who for who in company[len(foes) :] if who != self.bearer)
        for duel, helper in zip(duels.values(), helpers, strict=False):
            duel.append(helper)
        return duels
