"""Distances on the map, which both players ask for again and again."""

from functools import lru_cache

from game.war_of_the_ring import hosts
from game.war_of_the_ring.atlas import Atlas, Route
from game.war_of_the_ring.names import EVIL, MORDOR
from game.war_of_the_ring.realm import Realm

FAR = 99  # further than anywhere


@lru_cache(maxsize=1024)
def routes(atlas: Atlas, origin: str, barred: tuple[str, ...] = ()) -> dict[str, Route]:
    return atlas.routes(origin, may_enter=lambda place: place not in barred)


def distance(atlas: Atlas, origin: str, goal: str, barred: tuple[str, ...] = ()) -> int:
    """In Move."""
    route = routes(atlas, origin, barred).get(goal)
    return route.cost if route else FAR


@lru_cache(maxsize=1024)
def turns_to(atlas: Atlas, goal: str, pace: int, barred: tuple[str, ...] = ()) -> dict[str, int]:
    """From everywhere that can get there, at so much Move a turn."""
    found, frontier = {goal: 0}, [] if goal in barred else [goal]
    for here in frontier:
        for there, route in routes(atlas, here, barred).items():
            if there not in found and (route.cost <= pace or len(route.path) == 1):
                found[there] = found[here] + 1
                frontier.append(there)
    return found


@lru_cache(maxsize=2048)
def stages(atlas: Atlas, origin: str, pace: int, stops: tuple[str, ...] = ()) -> dict[str, Route]:
    """Where one turn's walk can end, the origin included. One link is always allowed."""
    links = {there: Route(cost, (there,)) for there, cost in atlas.links[origin].items()}
    return links | atlas.routes(origin, pace, stops=stops)


@lru_cache(maxsize=16)
def gates(atlas: Atlas) -> tuple[str, ...]:
    """The places by which Mordor is entered."""
    within = [place for place in atlas.places if atlas.region_of(place) == MORDOR]
    return tuple(place for place in within if not set(atlas.links[place]) <= set(within))


def closed_to_hosts(realm: Realm, side: str) -> tuple[str, ...]:
    return tuple(place for place in realm.atlas.places if not hosts.may_enter(realm, side, place))


def unconquered(realm: Realm) -> list[str]:
    """The objectives that the Dark Power has yet to take, and could enter."""
    standing = (place for place in realm.objectives if not realm.has_fallen(place))
    return [place for place in standing if hosts.may_enter(realm, EVIL, place)]
