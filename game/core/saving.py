"""Saving in the background, so that neither a long log nor a slow disk holds up play."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from game.core.match import Match
from game.core.saves import Moment, Scribe

# One thread, so that saves land in order. Python lets it finish before exiting, even on an error.
_writer = ThreadPoolExecutor(1, "saving")


def wait() -> None:
    """Returns once every save that has been asked for is on the disk, or has failed."""
    _writer.submit(lambda: None).result()


class Saver:
    """Keeps one file up with a match."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.has_failed = False  # in the background; `save_now` will say why
        self._scribe = Scribe()
        self._latest: Moment | None = None

    def save_now(self, match: Match[Any]) -> None:
        """Raises OSError if the disk refuses; whatever was in the file is then untouched."""
        wait()
        self._scribe.save(Moment.of(match), self.path)
        self.has_failed = False

    def save_soon(self, match: Match[Any]) -> None:
        self._latest = Moment.of(match)
        _writer.submit(self._save, self._latest)

    def _save(self, moment: Moment) -> None:
        if moment is not self._latest:  # play has outrun the disk, and a later one is waiting
            return
        try:
            self._scribe.save(moment, self.path)
            self.has_failed = False
        except Exception:  # nobody would hear of it on this thread
            self.has_failed = True
