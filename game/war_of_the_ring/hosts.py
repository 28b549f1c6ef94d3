"""Hosts on the map: their strength, their leaders, and the fortresses that they hold."""

from collections import Counter

from game.war_of_the_ring.names import (
    EVIL,
    GOOD,
    MUMAKIL,
    RIVAL,
    RIVENDELL,
    SARUMAN,
    SARUMANS_TROOPS,
)
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.state import Troops

CONQUERED = "The last citadel of the West has fallen"
ALL_CONQUERED = "Sauron holds every citadel and haven"


def plus(troops: Troops, more: Troops) -> Troops:
    return dict(sorted((Counter(troops) + Counter(more)).items()))


def minus(troops: Troops, less: Troops) -> Troops:
    return dict(Counter(troops) - Counter(less))


def strength(troops: Troops) -> int:
    return sum(troops.values())


def speed(realm: Realm, kind: str) -> int:
    if kind == MUMAKIL:
        return realm.sariego.mumakil.move
    return realm.ours.troops[kind].move or realm.sariego.foot_move


def obedient(realm: Realm, side: str, place: str) -> Troops:
    """Those that will march or attack. Saruman's follow him, and not the Dark Power."""
    idle = SARUMANS_TROOPS if realm.is_rogue(SARUMAN) else ()
    return {kind: n for kind, n in realm.host(side, place).items() if kind not in idle}


def officers(realm: Realm, side: str, place: str, attacking: bool = False) -> list[str]:
    """The characters who count in a battle there."""
    if side == GOOD:
        return realm.champions_at(place)
    return [who for who in realm.figures_at(place) if not (attacking and realm.is_rogue(who))]


def captain(realm: Realm, people: list[str]) -> str | None:
    """The best of them who can lead."""
    able = (who for who in people if realm.person(who).leadership)
    return max(able, key=lambda who: realm.person(who).leadership, default=None)


def may_enter(realm: Realm, side: str, place: str) -> bool:
    if place in realm.ours.war.closed or place in realm.atlas.passes:
        return False
    is_hidden = place == RIVENDELL or (side == EVIL and place in realm.atlas.havens)
    return realm.open.has_returned or not is_hidden


def reinforce(r: Referee, side: str, place: str, troops: Troops) -> None:
    _station(r, side, place, plus(r.host(side, place), troops))


def withdraw(r: Referee, side: str, place: str, troops: Troops) -> None:
    _station(r, side, place, minus(r.host(side, place), troops))


def check_conquest(r: Referee) -> None:
    if r.objectives and all(map(r.has_fallen, r.objectives)):
        r.end(EVIL, ALL_CONQUERED if r.open.has_returned else CONQUERED)


def _station(r: Referee, side: str, place: str, troops: Troops) -> None:
    """A fortress changes hands when an enemy is alone in it, and back when that enemy is gone."""
    r.open.hosts(side)[place] = troops
    if not troops:
        del r.open.hosts(side)[place]
    if builder := r.builder(place):
        is_taken = r.host(RIVAL[builder], place) and (
            place in r.open.taken or not r.host(builder, place)
        )
        r.open.taken = tuple(
            sorted({*r.open.taken, place} if is_taken else {*r.open.taken} - {place})
        )
