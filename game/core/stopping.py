"""Stopping cleanly on Ctrl+C or SIGTERM.

Left to itself, SDL would turn SIGTERM into an event that only a real window's loop reads.
"""

import signal
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType
from typing import NoReturn, Self, TypeVar

T = TypeVar("T")


class Terminated(KeyboardInterrupt):
    """Unwinds as Ctrl+C does, so that other processes are stopped and temporary files removed."""


@contextmanager
def on_request() -> Iterator[None]:
    """Meanwhile SIGTERM raises `Terminated`. SDL leaves a signal alone if it has a handler."""
    with ExitStack() as undo:
        with suppress(ValueError):  # only the main thread may choose
            before = signal.signal(signal.SIGTERM, _terminate)
            undo.callback(signal.signal, signal.SIGTERM, before or signal.SIG_DFL)
        yield


class Respite:
    """Holds back Ctrl+C and SIGTERM until its block ends, so that what is done can be kept."""

    def __init__(self) -> None:
        self.asked: KeyboardInterrupt | None = None
        self._is_waiting = False
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        with suppress(ValueError):
            for number in signal.SIGINT, signal.SIGTERM:
                if (before := signal.getsignal(number)) is not signal.SIG_IGN:
                    signal.signal(number, self._note)
                    self._undo.callback(signal.signal, number, before or signal.SIG_DFL)
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self._undo.close()
        if self.asked and not error:
            raise self.asked

    def until_asked(self, slow: Iterable[T]) -> Iterator[T]:
        """A request to stop cuts short the wait for an item, but never the handling of one."""
        items = iter(slow)
        with suppress(StopIteration, KeyboardInterrupt):
            while True:
                try:
                    self._is_waiting = True
                    if self.asked:
                        return
                    item = next(items)
                finally:
                    self._is_waiting = False
                if self.asked:  # it was cut short, though something caught the exception
                    return
                yield item

    def _note(self, number: int, frame: FrameType | None) -> None:
        if not self.asked:
            self.asked = Terminated() if number == signal.SIGTERM else KeyboardInterrupt()
            if self._is_waiting:
                raise self.asked


def leave_to_the_window() -> None:
    """From now on SIGTERM closes the window, as its own button does."""
    with suppress(ValueError):
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _terminate(number: int, frame: FrameType | None) -> NoReturn:
    raise Terminated
