"""Whose go it is in The Confrontation, with its pauses and the interval of a match."""

from abc import ABC
from collections.abc import Iterable, Sequence
from functools import cached_property

from game.confrontation.position import Position
from game.confrontation.questions import PRIVATE, Ask
from game.confrontation.regions import RIVAL, SIDE_NAMES
from game.core.decisions import Answer, Decision
from game.core.events import Event
from game.ui.cards.hotseat import SharedScreen
from game.ui.confrontation.showing import SCRIPT
from game.ui.confrontation.standees import CRESTS
from game.ui.front.seats import people
from game.ui.kit import gestures as g


class Hotseat(SharedScreen[Position], ABC):
    script, crests = SCRIPT, CRESTS
    private, outcomes, finales = PRIVATE, frozenset({"battle-over", "fell"}), frozenset({"won"})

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
    def asking(self) -> Decision | None:
        return None if self._is_cut_short else super().asking

    @property
    def can_peek(self) -> bool:
        decision = self.asking
        return bool(
            decision and super().can_peek and decision.kind not in (Ask.SPECIALS, Ask.INTERVAL)
        )

    def carry_on(self) -> None:
        self._owes_an_interval &= not self.is_between_games
        super().carry_on()

    def give(self, answers: Iterable[Answer]) -> None:
        decision = self.match.decision
        self._owes_an_interval &= not (decision and decision.kind == Ask.INTERVAL)
        super().give(answers)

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
