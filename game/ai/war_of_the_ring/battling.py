"""What either side's hosts need: the likely losses of a battle, and the next stage of a march."""

from typing import NamedTuple

from game.ai.war_of_the_ring import roads
from game.war_of_the_ring import hosts, resolver
from game.war_of_the_ring.marches import March
from game.war_of_the_ring.names import EVIL, MEN, ORCS, RIVAL
from game.war_of_the_ring.odds import FACES
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.resolver import Clash
from game.war_of_the_ring.state import Troops


class Exchange(NamedTuple):
    lost: float
    slain: float
    clears: float  # the chance that no defender is left on the field


def exchange(realm: Realm, clash: Clash) -> Exchange:
    rules = realm.ours.battle
    if resolver.column(rules, clash) is None:
        return Exchange(clash.attack, 0, 0)
    outcomes = [resolver.resolve(rules, clash, die) for die in FACES]
    lost, slain = (sum(each.losses[side] for each in outcomes) / len(FACES) for side in (0, 1))
    clears = sum(each.retreats or each.losses[1] == clash.defence for each in outcomes)
    return Exchange(lost, slain, clears / len(FACES))


def strength_at(realm: Realm, side: str, place: str) -> int:
    return hosts.strength(realm.host(side, place))


def marching_turns(
    realm: Realm, side: str, goal: str, troops: Troops | None = None
) -> dict[str, int]:
    """From each place: for those troops, or else for the side's foot soldiers."""
    pace = min(hosts.speed(realm, kind) for kind in troops or [ORCS if side == EVIL else MEN])
    return roads.turns_to(realm.atlas, goal, pace, roads.closed_to_hosts(realm, side))


def detachment(realm: Realm, troops: Troops, strength: int) -> Troops:
    """So many of them, the fastest first."""
    chosen = {}
    for kind in sorted(troops, key=lambda kind: -hosts.speed(realm, kind)):
        if number := min(troops[kind], strength):
            chosen[kind], strength = number, strength - number
    return chosen


def next_stage(offer: March, troops: Troops, escorts: list[str], goal: str) -> str | None:
    """The place in reach that is fewest turns from the goal, if that is progress."""
    realm, barred = offer.realm, roads.closed_to_hosts(offer.realm, offer.side)
    turns = marching_turns(realm, offer.side, goal, troops)

    def remoteness(place: str) -> tuple[int, bool, int]:
        is_barred = strength_at(realm, RIVAL[offer.side], place) > hosts.strength(troops)
        return (
            turns.get(place, roads.FAR),
            is_barred,
            roads.distance(realm.atlas, goal, place, barred),
        )

    best = min(offer.reach(troops, escorts), key=remoteness, default=offer.origin)
    return best if remoteness(best)[::2] < remoteness(offer.origin)[::2] else None
