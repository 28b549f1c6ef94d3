"""War of the Ring as a Game. Each action is one phase, or one order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.core.board_game import BoardGame
from game.core.decisions import Steps
from game.core.game import Result
from game.war_of_the_ring import ring
from game.war_of_the_ring.realm import View
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.rounds import ACTIONS
from game.war_of_the_ring.state import World

if TYPE_CHECKING:
    from game.war_of_the_ring.setup import WarOfTheRing


class WarGame(BoardGame[World]):
    kind = View.kind
    scenario: WarOfTheRing

    def adopt(self, state: World) -> None:
        self.state, self._referee = state, Referee(self.scenario.lore, state, self.events)

    def view(self, seat: str | None = None) -> View:
        log = [event for event in self.events if event.is_seen_by(seat)]
        return View(self.scenario.lore, self.state.seen_by(seat), seat, log)

    def conclude(self, result: Result) -> None:
        self._referee.close(result)

    def next_action(self) -> Steps[None]:
        yield from ACTIONS[self.state.phase](self._referee) or ()
        if lying_at := self.state.open.ring_at:  # however they came there, somebody may be on it
            ring.pick_up(self._referee, lying_at)
        self._referee.catch_up()
