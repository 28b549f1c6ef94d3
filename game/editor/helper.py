"""Work that is done in another process, so that the window need not wait for it."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from typing import Generic, TypeVar

from game.ai.workers import workers

Task = TypeVar("Task")
Done = TypeVar("Done")


class Helper(Generic[Task, Done]):
    """One task at a time. If it is not `apart`, or its process fails, `poll` does the work."""

    def __init__(self, work: Callable[[Task], Done], apart: bool) -> None:
        self._work, self._process = work, ExitStack()
        self._line: Connection | None = None
        self._in_hand: list[Task] = []
        with suppress(OSError):
            self._line = self._process.enter_context(workers(1))[0] if apart else None
        self._send(work)

    @property
    def is_busy(self) -> bool:
        return bool(self._in_hand)

    def start(self, task: Task) -> None:
        self._in_hand = [task]
        self._send(task)

    def poll(self) -> tuple[Task, Done] | None:
        """The task and its result, once."""
        if self._in_hand and self._line:
            try:
                done = [self._line.recv()] if self._line.poll() else []
                return (self._in_hand.pop(), done[0]) if done else None
            except (EOFError, OSError):
                self.close()
        return (task := self._in_hand.pop(), self._work(task)) if self._in_hand else None

    def close(self) -> None:
        self._line = None
        self._process.close()

    def _send(self, message: object) -> None:
        try:
            if self._line:
                self._line.send(message)
        except OSError:
            self.close()
