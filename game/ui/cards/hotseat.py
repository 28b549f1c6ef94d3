"""Who may look at the screen, and when the curtain must fall between two people.

The screen shows one player's secrets, or else nobody's. A private question needs its player's, and
so a curtain, unless they are showing already. Any other is answered on whichever is showing, save
that the rival's secrets are first put away. Which it is never depends on a secret.
"""

from abc import ABC
from collections.abc import Iterable
from typing import ClassVar

from game.core.decisions import Answer, Decision
from game.core.game import S
from game.ui.cards.scene import CardScene
from game.ui.front.seats import people


class SharedScreen(CardScene[S], ABC):
    private: ClassVar[frozenset[str]]  # the questions for which the rival looks away
    outcomes: ClassVar[frozenset[str]]  # the events that two people watch together
    finales: ClassVar[frozenset[str]] = frozenset()  # and those that put all secrets away
    _is_peeking = False  # whoever is asked in the open wants to see their own pieces first
    _has_outcome = False  # and nobody has yet said to carry on

    @property
    def is_shared(self) -> bool:
        return len(people(self.match)) == len(self.match.seats)

    @property
    def are_both_looking(self) -> bool:
        return self.is_shared and self._seated is None

    def _is_open(self, decision: Decision) -> bool:
        """Whether it is to be answered in front of both."""
        return self.are_both_looking and decision.kind not in self.private and not self._is_peeking

    @property
    def asking(self) -> Decision | None:
        decision = self.match.decision
        if decision and self._is_open(decision) and self.playback.is_idle:
            return decision
        return super().asking

    @property
    def is_held(self) -> bool:
        """Whether the curtain is waiting until both have read how a battle went."""
        return self._has_outcome and self.playback.is_idle and self.match.decision is not None

    @property
    def awaited(self) -> str | None:
        return None if self.asking or self.is_held else super().awaited

    @property
    def can_peek(self) -> bool:
        return self.asking is not None and self.are_both_looking

    def peek(self) -> None:
        self._is_peeking = True

    def carry_on(self) -> None:
        self._has_outcome = False
        self._cover_tracks()

    def lift_curtain(self) -> None:
        """Its player then watches whatever they have missed."""
        self._has_outcome = False
        if seat := self.awaited:
            self._note_who_has_watched()
            self._show_to(seat, self._left_off.get(seat, 0))

    def give(self, answers: Iterable[Answer]) -> None:
        before = len(self.match.answers)
        super().give(answers)
        if self.is_shared and len(self.match.answers) > before:
            self._hand_on()

    def undo(self) -> None:
        super().undo()
        shown = self.playback.shown
        self._left_off = {seat: min(place, shown) for seat, place in self._left_off.items()}

    def _hand_on(self) -> None:
        decision, coming = self.match.decision, {event.kind for event in self.playback.pending}
        is_private = decision is not None and decision.kind in self.private
        stays = decision is not None and decision.seat == self._seated and not self._is_peeking
        has_outcome, self._is_peeking = not coming.isdisjoint(self.outcomes), False
        if coming.isdisjoint(self.finales) and (stays or (is_private and not has_outcome)):
            return
        self._has_outcome = is_private and has_outcome
        if self._seated:
            self._note_who_has_watched()
            self._show_to(None, self.playback.shown)
            self.app.forget_traces()

    def _note_who_has_watched(self) -> None:
        self._left_off |= dict.fromkeys(
            [self._seated] if self._seated else self.match.seats, self.playback.shown
        )

    def _show_to(self, seat: str | None, shown: int) -> None:
        self._seated = self.playback.seat = seat
        self.playback.seek(shown)
