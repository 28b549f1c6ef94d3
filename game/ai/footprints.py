"""Where each force's models went and fell, read from the events of battles."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil, dist, floor
from typing import Self

from game.battle import fold
from game.battle.scenario import Scenario
from game.battle.state import Where
from game.core.events import Event
from game.table.units import Inches, Point

SQUARE: Inches = 0.5
Square = tuple[int, int]  # counted from the south-west corner


@dataclass
class Footprints:
    """Counts by force and place. They are whole numbers, so games add up alike in any order."""

    went: Counter[tuple[str, Square]] = field(default_factory=Counter)  # once a model a game
    fell: Counter[tuple[str, Point]] = field(default_factory=Counter)  # slain or taken

    @classmethod
    def of(cls, scenario: Scenario, events: Iterable[Event]) -> Self:
        found, state = cls(), scenario.opening_state()
        trodden: set[tuple[str, str, Square]] = set()
        for event in events:
            before = state.models[event["model"]] if event.kind == "removed" else None
            fold.apply(state, event)
            if event.kind in ("placed", "moved"):
                model = state.models[event["model"]]
                path = event["path"] if event.kind == "moved" else [model.at]
                trodden.update((model.id, model.force, square) for square in squares_along(path))
            elif before and before.where in (Where.TABLE, Where.CARRIED):
                model = state.models[before.id]
                if model.where in (Where.CASUALTY, Where.CAPTURED):
                    found.fell[model.force, (round(model.at[0], 1), round(model.at[1], 1))] += 1
        found.went.update((force, square) for _, force, square in trodden)
        return found

    def add(self, other: Self) -> None:
        self.went.update(other.went)
        self.fell.update(other.fell)

    def visits(self, force: str) -> dict[Point, int]:
        """By the middle of each square."""
        return {
            ((x + 0.5) * SQUARE, (y + 0.5) * SQUARE): count
            for (whose, (x, y)), count in sorted(self.went.items())
            if whose == force
        }

    def falls(self, force: str) -> dict[Point, int]:
        return {at: count for (whose, at), count in sorted(self.fell.items()) if whose == force}


def squares_along(path: Sequence[Point]) -> Iterator[Square]:
    """
    >>> sorted(set(squares_along([(0.1, 0.1), (1.2, 0.1), (1.2, 0.6)])))
    [(0, 0), (1, 0), (2, 0), (2, 1)]
    """
    for (x, y), (to_x, to_y) in pairwise([path[0], *path]):
        strides = max(1, ceil(2 * dist((x, y), (to_x, to_y)) / SQUARE))
        for share in (stride / strides for stride in range(1, strides + 1)):
            east, north = x + (to_x - x) * share, y + (to_y - y) * share
            yield floor(east / SQUARE), floor(north / SQUARE)
