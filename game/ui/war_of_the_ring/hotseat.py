"""Keeping the Fellowship's secrets from the Dark player, who could learn them from mere timing."""

from abc import ABC
from collections.abc import Sequence

from game.core.decisions import Decision
from game.core.events import Event
from game.ui.cards.hotseat import SharedScreen
from game.ui.war_of_the_ring.table import CRESTS, SCRIPT
from game.war_of_the_ring.names import EVIL, GOOD, RIVAL
from game.war_of_the_ring.questions import PRIVATE
from game.war_of_the_ring.state import World

PAUSE = 2.0  # seconds, of which a computer's secret orders always take a whole number


class Hotseat(SharedScreen[World], ABC):
    script, crests = SCRIPT, CRESTS
    private, outcomes = PRIVATE, frozenset({"fight-over", "clash"})
    _pause = 0.0  # seconds left

    def colours_of(self, seat: str) -> tuple[str, str]:
        return seat, CRESTS[seat]

    def advice(self, seat: str) -> str:
        return f"{self.match.name_of(RIVAL[seat])} must look away."

    @property
    def _is_dark_kept_waiting(self) -> bool:
        decision = self.match.decision
        is_secret = decision and decision.seat == GOOD and decision.kind in PRIVATE
        return bool(is_secret and self._seated == EVIL)

    def showable(self) -> Sequence[Event]:
        """The curtain falls before a new turn's searches. If it fell in the midst of them, for
        Elven Cloaks, that would tell the Dark player that one had succeeded."""
        log = super().showable()
        if not (self.is_shared and self._is_dark_kept_waiting):
            return log
        unshown = range(self.playback.shown, len(log))
        return log[: next((place for place in unshown if log[place].kind == "turn"), None)]

    @property
    def is_pausing(self) -> bool:
        return self._pause > 0 or (self._is_dark_kept_waiting and not self.is_shared)

    @property
    def asking(self) -> Decision | None:
        return None if self.is_pausing else super().asking

    @property
    def busy(self) -> bool:
        return self.is_pausing or super().busy

    def update(self, dt: float) -> None:
        if not self.is_pausing:
            super().update(dt)
            return
        self._pause = (self._pause if self._pause > 0 else PAUSE) - dt
        if self.match.decision and self.match.decision.seat == GOOD:
            self._computers.carry_on()

    def hurry(self) -> None:
        if self.is_held and not self._has_just_hurried:
            self.carry_on()
        elif not self.is_pausing:
            super().hurry()
