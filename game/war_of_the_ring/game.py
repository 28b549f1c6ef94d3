"""War of the Ring as a Game. Each action is one phase, or one order."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter

from game.core.decisions import Steps
from game.core.events import Event
from game.core.game import Game, Mark, Result
from game.war_of_the_ring import ring
from game.war_of_the_ring.names import SIDES
from game.war_of_the_ring.realm import View
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.rounds import ACTIONS
from game.war_of_the_ring.state import World

if TYPE_CHECKING:
    from game.war_of_the_ring.setup import WarOfTheRing


class WarGame(Game[World]):
    kind = "war-of-the-ring"

    def __init__(self, scenario: WarOfTheRing, state: World, events: Sequence[Event] = ()) -> None:
        self.scenario, self.seats = scenario, SIDES
        self.id, self.title = scenario.id, scenario.title
        self.resume(Mark(state, len(events)), events)

    def adopt(self, state: World) -> None:
        self.state, self._referee = state, Referee(self.scenario.lore, state, self.events)

    def view(self, seat: str | None = None) -> View:
        log = [event for event in self.events if event.is_seen_by(seat)]
        return View(self.scenario.lore, self.state.seen_by(seat), seat, log)

    def title_of(self, seat: str) -> str:
        return self.scenario.title_of(seat)

    def conclude(self, result: Result) -> None:
        self._referee.close(result)

    def setup_record(self) -> Mapping[str, Any]:
        return self.scenario.record

    def state_record(self, state: World) -> Mapping[str, Any]:
        return state_records().dump_python(state, mode="json")

    def next_action(self) -> Steps[None]:
        yield from ACTIONS[self.state.phase](self._referee) or ()
        if lying_at := self.state.open.ring_at:  # however they came there, somebody may be on it
            ring.pick_up(self._referee, lying_at)
        self._referee.catch_up()


@cache
def state_records() -> TypeAdapter[World]:
    return TypeAdapter(World)
