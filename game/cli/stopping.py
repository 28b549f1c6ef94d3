"""SIGTERM, which SDL would turn into an event that only a real window's loop reads."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType
from typing import NoReturn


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


def leave_to_the_window() -> None:
    """From now on SIGTERM closes the window, as its own button does."""
    with suppress(ValueError):
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _terminate(number: int, frame: FrameType | None) -> NoReturn:
    raise Terminated
