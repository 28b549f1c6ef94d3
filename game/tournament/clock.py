"""The latest round's clock. It is kept in the file, so every copy shows the same time.

`now` is the time of day in seconds, as `time.time` gives it.
"""

from math import ceil

from game.core.errors import BadInput
from game.tournament.state import Clock, Tournament

MOST_EXTRA = 600  # minutes


def is_running(event: Tournament) -> bool:
    return bool(event.rounds) and event.round().clock.since is not None


def left(event: Tournament, now: float) -> float:
    """In seconds, and below 0 once time is up."""
    return event.terms.minutes * 60 - (_spent(event.round().clock, now) if event.rounds else 0)


def reading(seconds: float) -> str:
    """
    >>> reading(4800), reading(59.2), reading(0), reading(-75.5)
    ('80:00', '1:00', '0:00', '+1:15')
    """
    whole = ceil(seconds)
    return f"{'+' * (whole < 0)}{abs(whole) // 60}:{abs(whole) % 60:02}"


def start(event: Tournament, now: float) -> Tournament:
    return event if is_running(event) else _set(event, event.round().clock.but(since=float(now)))


def pause(event: Tournament, now: float) -> Tournament:
    return _set(event, Clock(spent=_spent(event.round().clock, now)))


def reset(event: Tournament) -> Tournament:
    return _set(event, Clock())


def extend(event: Tournament, minutes: int) -> Tournament:
    """A negative number takes time away."""
    clock = event.round().clock
    if abs(minutes) > MOST_EXTRA:
        raise BadInput(f"the clock can be changed by at most {MOST_EXTRA} minutes at a time")
    return _set(event, clock.but(spent=clock.spent - 60.0 * minutes))


def _spent(clock: Clock, now: float) -> float:
    return clock.spent + (0.0 if clock.since is None else max(0.0, now - clock.since))


def _set(event: Tournament, clock: Clock) -> Tournament:
    return event.with_round(event.round().but(clock=clock))
