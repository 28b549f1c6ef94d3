"""The Dark Power's beliefs: where each party may be, and which has the Ring.

They come from the reports in its own log. A party is supposed to be making for Mount Doom, by cover
and away from hunters, at a pace that only its reports can give away.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from game.ai.war_of_the_ring import roads
from game.core.events import Event
from game.war_of_the_ring.atlas import Atlas
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.fold import CHANGES, OPEN
from game.war_of_the_ring.names import MOUNT_DOOM, SHADOWFAX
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


class Tracker:
    """It reads each event once, and starts again if it is shown some other log."""

    def __init__(self) -> None:
        self._forget()

    def _forget(self) -> None:
        self._read = 0
        self._last: Event | None = None
        self._trails: dict[str, Trail] = {}
        self._reports: dict[str, Any] = {}
        self._figures: dict[str, str | None] = {}
        self._ring_at = ""

    def trails(self, view: View) -> dict[str, Trail]:
        if self._read and view.log[self._read - 1 : self._read] != [self._last]:
            self._forget()
        for event in view.log[self._read :]:
            self._note(view, event)
            self._last = event
        self._read = len(view.log)
        return {key: trail for key, trail in self._trails.items() if key in view.open.reports}

    def _note(self, view: View, event: Event) -> None:
        changes = event.get(CHANGES, {}).get(OPEN, {})
        self._figures |= changes.get("figures", {})
        self._ring_at = changes.get("ring_at", self._ring_at)
        news = {k: v for k, v in changes.get("reports", {}).items() if k in view.lore.letters}
        self._reports = {k: v for k, v in (self._reports | news).items() if v}
        if event.kind == "reported":
            self._advance(view)
            news = self._reports
        elif event.kind == "card" and event["card"] == Card.CREBAIN:
            for key, trail in self._trails.items():
                trail.doubt([event["place"]], key in event["parties"])
        elif event.kind == "searched" and event.phase == "search":
            for trail in self._trails.values():
                trail.doubt(set(filter(None, self._figures.values())), 1 - SHY / 2)
        for key, report in news.items():
            if report:
                self._learn(view, key, report)
        if self._ring_at and event.kind in ("reported", "burden"):
            self._sense(view)

    def _advance(self, view: View) -> None:
        """The Fellowship has moved. A new party has come out of one of the old ones."""
        before, watched = self._trails, set(filter(None, self._figures.values()))
        anywhere: Guesses = defaultdict(float)
        for trail in before.values():
            for place, chance in trail.places.items():
                for guess, share in _at_any_pace(view, place).items():
                    anywhere[guess] += chance * share
        anywhere = anywhere or _at_any_pace(view, view.ours.start)
        has_split = bool(self._reports.keys() - before.keys())
        self._trails = {}
        for key, report in self._reports.items():
            old = before.get(key) or Trail(anywhere, _mean_suspicion(before))
            after: Guesses = defaultdict(float)
            for guess, chance in (
                anywhere if has_split and len(before) == 1 else old.guesses
            ).items():
                for to, path, share in moves(view.atlas, guess, view.amount(Card.LEMBAS)):
                    share *= 1 if watched.isdisjoint(path) else SHY
                    fits = view.atlas.region_of(to) == report["region"]
                    after[to, guess[1]] += chance * share * (1 if fits else LIE)
            trail = self._trails[key] = Trail(after, old.suspicion)
            if not any(view.atlas.region_of(p) == report["region"] for p in trail.places):
                trail.believe(_lost_in(view, report["region"]) | trail.guesses)
            if not has_split:
                trail.members, trail.size = old.members, old.size
        for key in before.keys() - self._trails.keys():  # it may have joined any of the others
            for trail in self._trails.values():
                trail.suspicion = max(trail.suspicion, before[key].suspicion / 2)

    def _learn(self, view: View, key: str, report: Mapping[str, Any]) -> None:
        place = report["place"]
        if key not in self._trails:
            guesses = _at_any_pace(view, place) if place else _lost_in(view, report["region"])
            self._trails[key] = Trail(guesses)
        trail = self._trails[key]
        trail.size = report["size"] or trail.size
        if place:
            trail.pin(place)
        if report["members"]:
            trail.members = tuple(report["members"])
        if report["has_ring"] is not None:
            self._settle(key, report["has_ring"])

    def _sense(self, view: View) -> None:
        """A worn Ring shows its place."""
        if self._trails:
            key = max(
                self._trails,
                key=lambda k: (
                    self._trails[k].places[self._ring_at] * (CLEARED + self._trails[k].suspicion)
                ),
            )
            self._trails[key].pin(self._ring_at)
            self._settle(key, True)

    def _settle(self, key: str, has_ring: bool) -> None:
        for other, trail in self._trails.items():
            if has_ring or other == key:
                trail.suspicion = 1 / CLEARED if has_ring and other == key else CLEARED


def suspicions(view: View, trails: Mapping[str, Trail]) -> dict[str, float]:
    """The chance that each party has the Ring."""
    bearer, weights = likely_bearer(view), {}
    for key, trail in trails.items():
        seen = 1 if not trail.members else 1 / CLEARED if bearer in trail.members else CLEARED
        weights[key] = trail.suspicion * seen
    return {key: weight / sum(weights.values()) for key, weight in weights.items()}


def _mean_suspicion(trails: Mapping[str, Trail]) -> float:
    return sum(trail.suspicion for trail in trails.values()) / len(trails) if trails else 1


def _at_any_pace(view: View, place: str) -> Guesses:
    paces = [view.person(who).move for who in view.ours.the_nine]
    horse = view.ours.items[SHADOWFAX].amount
    return {(place, horse): 0.15, (place, max(paces)): 0.1, (place, min(paces)): 0.75}


def _lost_in(view: View, region: str) -> Guesses:
    places = (place for place in view.atlas.places if view.atlas.region_of(place) == region)
    return {guess: w for place in places for guess, w in _at_any_pace(view, place).items()}
