"""What a round of a fight is likely to cost, and the pairing that makes the most of it.

Prices are rough shares of the game: 1 is the loss of the Ring.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from game.war_of_the_ring import blows
from game.war_of_the_ring.blows import Duels
from game.war_of_the_ring.names import MAIL, SAURON
from game.war_of_the_ring.odds import FACES
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.state import Fight

HEIRLOOM = 0.3  # a bearer whose Ring would pass to a companion
BODY, PROWESS = 0.05, 0.025  # anybody else, and each point of his Combat
CHAMPION = 0.3  # one of the few who can wound Sauron
FOE = 0.04  # one who will be back, or has only a lair to keep
MAIMING = 0.6  # of a life: all its Endurance but the last point
ROUT = 0.5  # of a foe: driving it off


class Forecast(NamedTuple):
    duels: Duels
    loss: float
    gain: float


def imagined(realm: Realm, company: Sequence[str], foes: Sequence[str]) -> Fight:
    people = tuple(company)
    armed, mailed = blows.elven_armed(realm, people), realm.band.items.get(MAIL, "")
    return Fight("", people, tuple(foes), armed=armed, mailed=mailed)


def wounds(realm: Realm, fight: Fight, striker: str, target: str) -> list[int]:
    """One number for each way that this round's dice can fall."""
    totals = [blows.blow(realm, fight, striker, target, die).wounds for die in FACES]
    for column in realm.person(striker).sorcery if fight.round == 1 else ():
        spells = [blows.sorcery(realm, column, target, die) for die in FACES]
        totals = [total + spell for total in totals for spell in spells]
    if target == fight.mailed:
        return [max(0, total - realm.ours.items[MAIL].amount) for total in totals]
    return totals


def harm(realm: Realm, fight: Fight, striker: str, target: str) -> float:
    """The share of the target's life that the striker can expect to take in this round."""
    left, dealt = max(1, realm.endurance_left(target)), wounds(realm, fight, striker, target)
    share = sum(1 if each >= left else MAIMING * each / left for each in dealt) / len(dealt)
    if not blows.can_wound(realm, fight, striker, target):
        routs = sum(blows.blow(realm, fight, striker, target, die).drives_off for die in FACES)
        share += ROUT * routs / len(FACES)
    return share


def forecast(realm: Realm, fight: Fight) -> Forecast:
    """Of the best pairing. The worst foes are faced, and their opponents get the assistants."""
    bearer, company = realm.band.bearer, fight.company
    foes = sorted(fight.foes, key=lambda foe: -realm.person(foe).combat)
    faced, spare = foes[: len(company)], foes[len(company) :]
    helpers = len(company) - len(faced) - (bearer in company)
    trades = {
        (who, foe): _trade(realm, fight, who, foe, is_assisted=rank < helpers)
        for rank, foe in enumerate(faced)
        for who in company
    }
    fighters = max(
        permutations(company, len(faced)),
        key=lambda order: sum(
            trades[pair][1] - trades[pair][0] for pair in zip(order, faced, strict=True)
        ),
    )
    pairs = list(zip(fighters, faced, strict=True))
    idle = iter(who for who in company if who not in (*fighters, bearer))
    duels = {foe: (who, *filter(None, [next(idle, "")])) for who, foe in pairs}
    loss = sum(trades[pair][0] for pair in pairs)
    loss += sum(max(_risk(realm, fight, who, foe) for who in company) for foe in spare)
    return Forecast(duels, loss, sum(trades[pair][1] for pair in pairs))


def burden_price(realm: Realm) -> float:
    """Of putting on the Ring, which may not come off at once."""
    room = realm.ours.ring.most_burden - realm.open.burden - 1
    return 0.7 / room if room > 0 else float("inf")


def is_prize(realm: Realm, foe: str) -> bool:
    return foe in (SAURON, realm.open.carrier)


def _trade(
    realm: Realm, fight: Fight, who: str, foe: str, is_assisted: bool
) -> tuple[float, float]:
    """The loss and the gain of one duel."""
    fight = replace(fight, duels={foe: (who, "assistant")} if is_assisted else {})
    prize = 1 if is_prize(realm, foe) else FOE
    return _risk(realm, fight, who, foe), prize * harm(realm, fight, who, foe)


def _risk(realm: Realm, fight: Fight, who: str, foe: str) -> float:
    if who == realm.band.bearer:
        price = 1 if foe in realm.ours.hunters or len(fight.company) == 1 else HEIRLOOM
    elif realm.open.has_returned and (who in fight.armed or realm.person(who).sorcery):
        price = CHAMPION
    else:
        price = BODY + PROWESS * realm.person(who).combat
    return price * harm(realm, fight, foe, who)
