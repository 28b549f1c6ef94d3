"""The map as a graph: places, the links between them, and the cheapest ways."""

from collections.abc import Callable, Collection
from heapq import heappop, heappush
from typing import NamedTuple

from game.war_of_the_ring.board import Ours


class Route(NamedTuple):
    cost: int
    path: tuple[str, ...]  # every place entered


class Atlas:
    def __init__(self, ours: Ours) -> None:
        self.places, self.regions = ours.places, ours.regions
        self.links: dict[str, dict[str, int]] = {place: {} for place in self.places}
        for here, links in ours.links.items():
            for there, cost in links.items():
                self.links[here][there] = self.links[there][here] = cost
        self.havens, self.strongholds, self.lairs, self.passes = (
            tuple(key for key, place in self.places.items() if kind in place.kinds)
            for kind in ("haven", "stronghold", "lair", "pass")
        )
        self.citadels = tuple(key for key, place in self.places.items() if place.walls)

    def region_of(self, place: str) -> str:
        return self.places[place].region

    def regions_beside(self, region: str) -> tuple[str, ...]:
        within = (place for place in self.places if self.region_of(place) == region)
        beside = {self.region_of(there) for here in within for there in self.links[here]}
        return tuple(each for each in self.regions if each in beside and each != region)

    def routes(
        self,
        origin: str,
        within: float = float("inf"),
        may_enter: Callable[[str], bool] = lambda _: True,
        stops: Collection[str] = (),
        shunned: Collection[str] = (),
    ) -> dict[str, Route]:
        """The cheapest way to everywhere in reach, nearest first, the origin included.

        A way ends at the first of the `stops`. Of two as cheap, it has fewer `shunned` places.
        """
        found: dict[str, Route] = {}
        frontier: list[tuple[int, int, str, tuple[str, ...]]] = [(0, 0, origin, ())]
        while frontier:
            cost, risk, here, path = heappop(frontier)
            if here in found:
                continue
            found[here] = Route(cost, path)
            for there, step in () if path and here in stops else self.links[here].items():
                if there not in found and cost + step <= within and may_enter(there):
                    heappush(
                        frontier, (cost + step, risk + (there in shunned), there, (*path, there))
                    )
        return found
