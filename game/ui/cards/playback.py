"""Playing a card game's events at a watchable pace, as one seat may see them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from game.core.events import Event
from game.core.game import S

Staging = Callable[[Event], tuple[float, str]]
"""How many seconds an event takes to show, and its sound if it has one."""


def cue(staging: Staging, play: Callable[[str], object], event: Event) -> float:
    """Start an event's sound, and say how long the event lasts."""
    seconds, sound = staging(event)
    if sound:
        play(sound)
    return seconds


@dataclass
class Beat(Generic[S]):
    """The event that is being shown."""

    event: Event
    before: S
    seconds: float
    elapsed: float = 0.0
    is_still: bool = False  # it lasts as long, but nothing travels

    @property
    def progress(self) -> float:
        return min(1.0, self.elapsed / self.seconds)

    def part(self, start: float = 0.0, end: float = 1.0) -> float:
        """Eased progress through one stretch of the beat; if still, all of it at its start."""
        if self.is_still:
            return float(self.progress >= start)
        t = min(1.0, max(0.0, (self.progress - start) / (end - start)))
        return t * t * (3 - 2 * t)


class Playback(Generic[S]):
    """`state` is the opening with the events so far folded in, so it needs no live game.

    An event that the seat may not see changes nothing and takes no time.
    """

    def __init__(
        self,
        log: Callable[[], Sequence[Event]],
        opening: S,
        apply: Callable[[S, Event], None],
        seat: str | None,
        begin: Callable[[Event], float],
    ) -> None:
        """`begin` is told of each event that is played out, and says how many seconds it takes."""
        self._log, self._opening, self._apply = log, opening, apply
        self.seat, self._begin = seat, begin
        self.seek(0)

    def seek(self, shown: int) -> None:
        """Go to the moment after so many events of the log."""
        self.state, self.shown = self._opening.copy(), 0
        self.told: list[Event] = []
        self.beat: Beat[S] | None = None
        while self.shown < shown:
            self._take()

    @property
    def pending(self) -> list[Event]:
        """The event on show, and those still to come."""
        coming = [event for event in self._log()[self.shown :] if event.is_seen_by(self.seat)]
        return [self.beat.event, *coming] if self.beat else coming

    @property
    def is_idle(self) -> bool:
        return self.beat is None and self.shown == len(self._log())

    def update(self, dt: float, is_still: bool = False) -> None:
        if self.beat:
            self.beat.elapsed += dt
            if self.beat.progress >= 1:
                self.beat = None
        while self.beat is None and not self.is_idle:
            before = self.state.copy()
            if (event := self._take()) and (seconds := self._begin(event)):
                self.beat = Beat(event, before, seconds, is_still=is_still)

    def skip(self, until: Callable[[Event], bool] = lambda _: False) -> None:
        """To the end, or to the first event that must be watched."""
        if self.beat and until(self.beat.event):
            return
        self.beat = None
        while not (self.is_idle or until(self._log()[self.shown])):
            self._take()

    def _take(self) -> Event | None:
        event = self._log()[self.shown]
        self.shown += 1
        if not event.is_seen_by(self.seat):
            return None
        self._apply(self.state, event)
        self.told.append(event)
        return event
