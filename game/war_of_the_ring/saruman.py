"""Saruman, once he no longer obeys the Dark Power: with the Ring, or after Sauron's return."""

from game.war_of_the_ring import hosts, marches
from game.war_of_the_ring.names import EVIL, ISENGARD, RADAGAST, SARUMAN, SARUMANS_TROOPS
from game.war_of_the_ring.referee import Referee


def goes_his_own_way(r: Referee) -> None:
    """At the end of the Dark Power's turn."""
    if not r.is_rogue(SARUMAN):
        return
    if SARUMAN in r.open.figures:
        _walk(r, SARUMAN, ISENGARD)
    if RADAGAST in r.open.figures and r.is_rogue(RADAGAST):
        _walk(r, RADAGAST, r.open.figures[SARUMAN])
    for place in sorted(r.open.evil_hosts, key=[*r.atlas.routes(ISENGARD)].index):
        if r.open.has_returned:
            _call_home(r, place)


def _walk(r: Referee, who: str, goal: str) -> None:
    origin = r.open.figures[who]
    if to := _furthest(r, origin, r.atlas.routes(origin)[goal].path, r.person(who).move):
        r.open.figures[who], r.open.moved = to, (*r.open.moved, who)
        facts = {"figure": who, "figures": [who], "from": origin, "to": to, "cause": "walk"}
        r.tell("went", f"{r.name(who)} goes to {r.place(to)}.", **facts)


def _call_home(r: Referee, place: str) -> None:
    troops = {kind: n for kind, n in r.host(EVIL, place).items() if kind in SARUMANS_TROOPS}
    route = r.atlas.routes(place, may_enter=lambda each: hosts.may_enter(r, EVIL, each)).get(
        ISENGARD
    )
    pace = min((hosts.speed(r, kind) for kind in troops), default=0)
    if troops and route and (to := _furthest(r, place, route.path, pace)):
        marches.shift(r, EVIL, place, to, troops, [], "hurry")


def _furthest(r: Referee, origin: str, path: tuple[str, ...], move: int) -> str:
    """As far as a Move goes along a path, and always one link. Empty if there is no path."""
    reached = ""
    for here, there in zip((origin, *path), path, strict=False):
        move -= r.atlas.links[here][there]
        if reached and move < 0:
            break
        reached = there
    return reached
