"""Following the parties through the reports in the Dark Power's own log."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from game.ai.war_of_the_ring.trails import CLEARED, LIE, SHY, Guesses, Trail, moves
from game.core.events import Event
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.fold import CHANGES, OPEN
from game.war_of_the_ring.names import SHADOWFAX
from game.war_of_the_ring.realm import View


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
            self._sense()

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
            starts = anywhere if has_split and len(before) == 1 else old.guesses
            for guess, chance in starts.items():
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

    def _sense(self) -> None:
        """A worn Ring shows its place."""
        fits = {
            key: trail.places[self._ring_at] * (CLEARED + trail.suspicion)
            for key, trail in self._trails.items()
        }
        if key := max(fits, key=fits.__getitem__, default=None):
            self._trails[key].pin(self._ring_at)
            self._settle(key, True)

    def _settle(self, key: str, has_ring: bool) -> None:
        for other, trail in self._trails.items():
            if has_ring or other == key:
                trail.suspicion = 1 / CLEARED if has_ring and other == key else CLEARED


def _mean_suspicion(trails: Mapping[str, Trail]) -> float:
    return sum(trail.suspicion for trail in trails.values()) / len(trails) if trails else 1


def _at_any_pace(view: View, place: str) -> Guesses:
    paces = [view.person(who).move for who in view.ours.the_nine]
    horse = view.ours.items[SHADOWFAX].amount
    return {(place, horse): 0.15, (place, max(paces)): 0.1, (place, min(paces)): 0.75}


def _lost_in(view: View, region: str) -> Guesses:
    places = (place for place in view.atlas.places if view.atlas.region_of(place) == region)
    return {guess: w for place in places for guess, w in _at_any_pace(view, place).items()}
