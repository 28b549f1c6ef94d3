"""What the games that are not battles have in common: a `Setup`, and a dataclass for a state."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from game.core.events import Event
from game.core.game import Game, Mark, S
from game.core.setup import Setup


class BoardGame(Game[S]):
    """A subclass supplies `kind`, `next_action`, `conclude` and `view`."""

    def __init__(self, scenario: Setup, state: S, events: Sequence[Event] = ()) -> None:
        self.scenario = scenario
        self.id, self.title, self.seats = scenario.id, scenario.title, scenario.seats
        self.resume(Mark(state, len(events)), events)

    def adopt(self, state: S) -> None:
        self.state = state

    def title_of(self, seat: str) -> str:
        return self.scenario.title_of(seat)

    def setup_record(self) -> Mapping[str, Any]:
        return self.scenario.record

    def state_record(self, state: S) -> Mapping[str, Any]:
        record: Mapping[str, Any] = _adapter(type(state)).dump_python(state, mode="json")
        return record


def read_state(shape: type[S], record: Mapping[str, Any]) -> S:
    """The reverse of `state_record`. Raises ValueError if the record is not of that shape."""
    state: S = _adapter(shape).validate_python(record)
    return state


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
