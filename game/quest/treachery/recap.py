"""The story of a climb, read from its events."""

from collections import Counter
from collections.abc import Sequence

from game.core.events import Event
from game.core.setup import Fate, Recap
from game.core.words import counted
from game.quest.treachery.cast import CLIMBERS
from game.quest.treachery.state import SEATS, STEPS

TALLIES = {
    "Steps climbed": "climbed",
    "Cards played": "played",
    "Cards that fell short": "failed",
    "Hands discarded": "discarded",
}


def recap(events: Sequence[Event]) -> Recap:
    counts = Counter((event.kind, event.get("seat")) for event in events)
    tallies = {
        label: " · ".join(f"{CLIMBERS[seat].name} {counts[kind, seat]}" for seat in SEATS)
        for label, kind in TALLIES.items()
    }
    fates = tuple(_fate(seat, STEPS - counts["climbed", seat]) for seat in SEATS)
    return Recap(tuple(event for event in events if event.kind == "climbed"), fates, tallies)


def _fate(seat: str, left: int) -> Fate:
    text = f"{counted(left, 'step')} short of Frodo." if left else "At Frodo’s side."
    return Fate(CLIMBERS[seat], text)
