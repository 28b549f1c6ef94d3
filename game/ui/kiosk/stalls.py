"""Noticing that a game is getting nowhere, or that a frame will never end."""

import ctypes
import sys
import threading
import traceback
from collections.abc import Callable

from game.ui.front.seats import AnyMatch

QUIET = 120  # seconds in which a computer's game must have something to show
PATIENCE, NAPS = 60, 10  # seconds for one frame, and how often it is looked at in that time


class Stalled(Exception):
    """It is handled as any other failure is: logged, and the next game begun."""

    def __init__(self, why: str = "One frame has taken too long") -> None:
        super().__init__(why)


class Vigil:
    """Over one match. Time spent waiting for a person never counts."""

    def __init__(self, match: AnyMatch, longest_minutes: float) -> None:
        self._match, self._longest = match, longest_minutes
        self._events = 0
        self._quiet = self._unaided = 0.0

    def keep(self, dt: float) -> None:
        """Raises Stalled."""
        decision, events = self._match.decision, len(self._match.game.events)
        if decision and self._match.seats[decision.seat].is_human:
            self._quiet = self._unaided = 0.0
            return
        self._quiet = self._quiet + dt if events == self._events else 0.0
        self._unaided, self._events = self._unaided + dt, events
        if self._quiet > QUIET:
            raise Stalled(f"Nothing has happened for {QUIET} seconds")
        if self._unaided > self._longest * 60:
            raise Stalled(f"No result after the playlist's longest_minutes ({self._longest:g})")


class Watchdog:
    """Raises Stalled in the thread that made it, if that stays inside one call without feeding it.

    It counts its own naps rather than the clock, so a machine that has slept does not set it off.
    """

    def __init__(self, function: Callable[..., object], seconds: float = PATIENCE) -> None:
        """`function` must catch it."""
        self._watched, self._code = threading.get_ident(), function.__code__
        self._nap, self._unfed = seconds / NAPS, 0
        self._dismissed = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="watchdog", daemon=True)
        self._thread.start()

    def feed(self) -> None:
        self._unfed = 0

    def close(self) -> None:
        self._dismissed.set()
        self._thread.join()

    def _is_inside(self) -> bool:
        stack = traceback.walk_stack(sys._current_frames()[self._watched])
        return any(frame.f_code is self._code for frame, _ in stack)

    def _watch(self) -> None:
        while not self._dismissed.wait(self._nap):
            self._unfed = self._unfed + 1 if self._is_inside() else 0
            if self._unfed > NAPS:
                self.feed()
                thread, error = ctypes.c_ulong(self._watched), ctypes.py_object(Stalled)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, error)
