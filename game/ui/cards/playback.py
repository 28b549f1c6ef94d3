"""Playing a card game's events at a watchable pace, as one seat may see them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from game.core.events import Event
from game.core.game import S
from game.core.setup import Setup


@dataclass(frozen=True)
class Script(Generic[S]):
    """How one game's log is played out, at its table and in a replay alike."""

    opening: Callable[[Any], S]  # from the game's own `Setup`, the state before any event
    apply: Callable[[S, Event], None]
    staging: Callable[[Event], tuple[float, str]]  # an event's seconds, and its sound if any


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
        script: Script[S],
        setup: Setup,
        log: Callable[[], Sequence[Event]],
        seat: str | None,
        play: Callable[[str], object],
    ) -> None:
        """`play` is given the sound of each event that is played out."""
        self._script, self._opening, self._log = script, script.opening(setup), log
        self.seat, self._play = seat, play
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

    def _begin(self, event: Event) -> float:
        """Start an event's sound, and say how long the event lasts."""
        seconds, sound = self._script.staging(event)
        if sound:
            self._play(sound)
        return seconds

    def _take(self) -> Event | None:
        event = self._log()[self.shown]
        self.shown += 1
        if not event.is_seen_by(self.seat):
            return None
        self._script.apply(self.state, event)
        self.told.append(event)
        return event
