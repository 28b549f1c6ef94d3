"""Who may look at the screen, and when the curtain must fall between two people.

The screen shows one player's secrets, or else nobody's. A private question needs its player's, and
so a curtain, unless they are showing already. Any other is answered on whichever is showing, save
that the rival's secrets are first put away. Which it is never depends on a secret.
"""

from abc import ABC
from collections.abc import Iterable, Sequence
from functools import cached_property

from game.confrontation.fold import apply
from game.confrontation.position import Position
from game.confrontation.questions import PRIVATE, Ask
from game.confrontation.regions import RIVAL, SIDE_NAMES, SIDES
from game.core.decisions import Answer, Decision
from game.core.events import Event
from game.ui.cards.scene import CardScene
from game.ui.confrontation.standees import CRESTS
from game.ui.front.seats import people
from game.ui.kit import gestures as g

OUTCOMES = ("battle-over", "fell")  # which two people watch together


class Hotseat(CardScene[Position], ABC):
    crests = CRESTS
    _is_peeking = False  # whoever is asked in the open wants to see their own pieces first
    _has_outcome = False  # and nobody has yet said to carry on

    def opening(self) -> Position:
        return Position()

    def apply(self, state: Position, event: Event) -> None:
        apply(state, event)

    def colours_of(self, seat: str) -> tuple[str, str]:
        side = self.playback.state.side_of(seat)
        return side, CRESTS[side]

    def advice(self, seat: str) -> str:
        side, other = self.playback.state.side_of(seat), self.match.name_of(RIVAL[seat])
        is_named = SIDE_NAMES[side].lower() == self.match.name_of(seat).lower()
        return f"{'' if is_named else f'You play {SIDE_NAMES[side]}. '}{other} must look away."

    # Between the games of a match

    @cached_property
    def _owes_an_interval(self) -> bool:
        """The rules let a computer begin game two, which would sweep the first game's end away
        before a lone person had read it. First read as the scene opens."""
        return len(people(self.match)) == 1 and self.match.game.state.game < 2

    @property
    def _is_cut_short(self) -> bool:
        return self._owes_an_interval and self.match.game.state.game == 2 and not self.match.result

    def showable(self) -> Sequence[Event]:
        log = super().showable()
        if not self._is_cut_short:
            return log
        return log[: next(place for place, event in enumerate(log, 1) if event.kind == "won")]

    @property
    def is_between_games(self) -> bool:
        """Whether the table is keeping back a second game that a computer has begun."""
        return self._is_cut_short and self.playback.is_idle

    # Whose go it is

    @property
    def is_shared(self) -> bool:
        return len(people(self.match)) == len(SIDES)

    @property
    def are_both_looking(self) -> bool:
        return self.is_shared and self._seated is None

    def _is_open(self, decision: Decision) -> bool:
        """Whether it is to be answered in front of both."""
        return self.are_both_looking and decision.kind not in PRIVATE and not self._is_peeking

    @property
    def asking(self) -> Decision | None:
        decision = self.match.decision
        if self._is_cut_short:
            return None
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
        decision = self.asking
        return bool(
            decision and self.are_both_looking and decision.kind not in (Ask.SPECIALS, Ask.INTERVAL)
        )

    def peek(self) -> None:
        self._is_peeking = True

    def carry_on(self) -> None:
        self._owes_an_interval &= not self.is_between_games
        self._has_outcome = False
        self._cover_tracks()

    def lift_curtain(self) -> None:
        """Its player then watches whatever they have missed."""
        self._has_outcome = False
        if seat := self.awaited:
            self._note_who_has_watched()
            self._show_to(seat, self._left_off.get(seat, 0))

    def give(self, answers: Iterable[Answer]) -> None:
        before, decision = len(self.match.answers), self.match.decision
        self._owes_an_interval &= not (decision and decision.kind == Ask.INTERVAL)
        super().give(answers)
        if self.is_shared and len(self.match.answers) > before:
            self._hand_on()

    def undo(self) -> None:
        super().undo()
        shown = self.playback.shown
        self._left_off = {seat: min(place, shown) for seat, place in self._left_off.items()}

    def _hand_on(self) -> None:
        decision, coming = self.match.decision, {event.kind for event in self.playback.pending}
        is_private = decision is not None and decision.kind in PRIVATE
        stays = decision is not None and decision.seat == self._seated and not self._is_peeking
        has_outcome, self._is_peeking = not coming.isdisjoint(OUTCOMES), False
        if "won" not in coming and (stays or (is_private and not has_outcome)):
            return
        self._has_outcome = is_private and has_outcome
        if self._seated:
            self._note_who_has_watched()
            self._show_to(None, self.playback.shown)
            self.app.forget_traces()

    def _note_who_has_watched(self) -> None:
        self._left_off |= dict.fromkeys(
            [self._seated] if self._seated else SIDES, self.playback.shown
        )

    def _show_to(self, seat: str | None, shown: int) -> None:
        self._seated = self.playback.seat = seat
        self.playback.seek(shown)

    # Time

    @property
    def busy(self) -> bool:
        return self._has_just_hurried if self.is_between_games else super().busy

    def update(self, dt: float) -> None:
        """A computer thinks during the pause that announces a veiled question, which hides how
        long it takes."""
        if self.is_between_games:
            return
        decision = self.match.decision
        is_veiled = decision and decision.veiled and decision.kind != Ask.MOVE
        if is_veiled and any(map(_is_pause, self.playback.pending)):
            self._computers.carry_on()
        super().update(dt)

    def hurry(self) -> None:
        if (self.is_held or self.is_between_games) and not self._has_just_hurried:
            self.carry_on()
            return
        self._hurried_at = self.app.time
        self.playback.skip(until=self._must_be_watched)
        self._cover_tracks()

    def handle(self, gesture: g.Gesture) -> None:
        if isinstance(gesture, g.Click) and not (self.attract or self.playback.is_idle):
            self.hurry()

    @property
    def is_waiting_out_a_pause(self) -> bool:
        return self.playback.beat is not None and self._must_be_watched(self.playback.beat.event)

    def _must_be_watched(self, event: Event) -> bool:
        return _is_pause(event) and self.playback.state.seat_of(event["side"]) in self._computers


def _is_pause(event: Event) -> bool:
    return event.kind == "paused"
