"""The open tournament, as all of the desk's screens share it."""

import time
from collections.abc import Callable, Hashable
from typing import Any, Concatenate, ParamSpec, TypeVar

from game.core.errors import BadFile, BadInput
from game.core.words import sentence
from game.tournament.desk import Desk, new_path
from game.tournament.state import Tournament
from game.ui.app import App

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE, POLL = 0.5, 1.0  # seconds: to wait for the lock, and between looks at the file


def time_of_day() -> float:
    """The desk's only clock, which tests replace."""
    return time.time()


def said(message: object) -> str:
    """One of the engine's messages, as a sentence.

    >>> said("the event is over"), said("did you mean Anna?")
    ('The event is over.', 'Did you mean Anna?')
    """
    words = sentence(str(message))
    return words if words.endswith((".", "?")) else f"{words}."


def explained(error: BadInput) -> str:
    """A file's faults come one to a line, under its name."""
    if not (isinstance(error, BadFile) and error.faults):
        return said(error)
    lines = (f"Line {f.line}: " * bool(f.line) + said(f.message) for f in error.faults)
    return "\n".join([error.faults[0].file, *lines])


class Session:
    def __init__(self, app: App, desk: Desk) -> None:
        self.app, self.desk = app, desk
        desk.patience = PATIENCE
        self.trouble = ""  # why the file cannot be read just now
        self._polled = self.now
        self._worked_out: dict[Hashable, Any] = {}
        self._worked_from = desk.event

    @property
    def event(self) -> Tournament:
        return self.desk.event

    @property
    def now(self) -> float:
        return time_of_day()

    def poll(self) -> None:
        """Catch up with other copies, if it is time to."""
        if abs(self.now - self._polled) < POLL:
            return
        self._polled, self.trouble = self.now, ""
        try:
            self.desk.refresh()
        except BadFile as bad:
            self.trouble = said(bad.faults[0].message)

    def attempt(
        self,
        change: Callable[Concatenate[Tournament, P], Tournament],
        /,
        *arguments: P.args,
        **keywords: P.kwargs,
    ) -> bool:
        """Make a change and save it, or else say why not."""
        try:
            self.desk.do(change, *arguments, **keywords)
        except BadInput as error:
            self.app.refuse(explained(error))
            return False
        return True

    def worked_out(self, work: Callable[..., T], *arguments: Hashable) -> T:
        """`work(event, *arguments)`, remembered until the event changes."""
        if self._worked_from is not self.event:
            self._worked_out, self._worked_from = {}, self.event
        if (key := (work, arguments)) not in self._worked_out:
            self._worked_out[key] = work(self.event, *arguments)
        return self._worked_out[key]

    def rescue(self) -> None:
        """Carry on in a new file, from the event as it was last read."""
        try:
            self.desk = Desk.create(new_path(self.event.title), self.event, PATIENCE)
        except BadInput as error:
            self.app.refuse(explained(error))
        else:
            self.trouble = ""
