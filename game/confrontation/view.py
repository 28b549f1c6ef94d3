"""What one seat knows."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.confrontation.position import Position
from game.confrontation.terms import Terms
from game.core.events import Event


@dataclass(frozen=True)
class View:
    kind = "confrontation"

    state: Position  # with the secrets of others already left out
    seat: str | None  # None for an onlooker
    log: Sequence[Event]  # all that the seat has seen happen
    terms: Terms

    @property
    def side(self) -> str | None:
        return self.state.side_of(self.seat) if self.seat else None
