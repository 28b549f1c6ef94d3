"""What the Dark Power believes of a party: where it may be, and whether it has the Ring.

A party is supposed to be making for Mount Doom, by cover and away from hunters, at a pace that only
its reports can give away.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from game.ai.war_of_the_ring import roads
from game.war_of_the_ring.atlas import Atlas
from game.war_of_the_ring.names import MOUNT_DOOM
from game.war_of_the_ring.realm import Realm, View

Guess = tuple[str, int]  # a place, and a pace
Guesses = dict[Guess, float]

ONWARD, SIDEWAYS, STILL, BACK = 1.0, 0.25, 0.15, 0.03  # how likely each sort of move is
HURRIED, SHY, COVERED = 0.12, 0.5, 0.4  # Lembas; past hunters; and for each point of cover
LIE = 0.01  # a False Trail
NEGLIGIBLE = 0.002
CLEARED = 0.02  # what is left of the suspicion of a party that seems to have no Ring


@dataclass
class Trail:
    guesses: Guesses
    suspicion: float = 1.0
    members: tuple[str, ...] = ()  # as last seen, unless it may have split or joined since
    size: int = 0
    places: dict[str, float] = field(init=False)

    def __post_init__(self) -> None:
        self.believe(self.guesses)

    def believe(self, weights: Guesses) -> None:
        """Evidence that leaves nothing possible is ignored."""
        if total := sum(weights.values()):
            self.guesses = {g: w / total for g, w in weights.items() if w > NEGLIGIBLE * total}
        self.places = defaultdict(float)
        for (place, _), chance in self.guesses.items():
            self.places[place] += chance

    def pin(self, place: str) -> None:
        paces: Guesses = defaultdict(float)
        for (at, pace), chance in self.guesses.items():
            paces[place, pace] += chance * (1 if at == place else LIE)
        self.believe(paces)

    def doubt(self, places: Collection[str], factor: float) -> None:
        self.believe({g: w * (factor if g[0] in places else 1) for g, w in self.guesses.items()})


def likely_bearer(realm: Realm) -> str:
    living = [who for who in realm.ours.the_nine if who not in realm.open.slain]
    return max(living, key=lambda who: realm.person(who).ring, default="")


@lru_cache(maxsize=1024)
def moves(atlas: Atlas, guess: Guess, lembas: int) -> list[tuple[str, tuple[str, ...], float]]:
    """Where a party might go in a turn, by which path, and how likely that is."""
    place, pace = guess
    turns, found = roads.turns_to(atlas, MOUNT_DOOM, pace), []
    for to, route in roads.stages(atlas, place, pace + lembas, atlas.lairs).items():
        gain = turns.get(place, roads.FAR) - turns.get(to, roads.FAR)
        weight = ONWARD if gain > 0 else BACK if gain < 0 else SIDEWAYS
        if to == place:
            is_held_up = any(each in atlas.passes for each in atlas.links[place])
            weight = ONWARD if place == MOUNT_DOOM else SIDEWAYS if is_held_up else STILL
        weight *= (HURRIED if route.cost > pace else 1) * (1 + COVERED * atlas.places[to].cover)
        found.append((to, route.path, weight))
    total = sum(weight for *_, weight in found)
    return [(to, path, weight / total) for to, path, weight in found]


def suspicions(view: View, trails: Mapping[str, Trail]) -> dict[str, float]:
    """The chance that each party has the Ring."""
    bearer, weights = likely_bearer(view), {}
    for key, trail in trails.items():
        seen = 1 if not trail.members else 1 / CLEARED if bearer in trail.members else CLEARED
        weights[key] = trail.suspicion * seen
    return {key: weight / sum(weights.values()) for key, weight in weights.items()}
