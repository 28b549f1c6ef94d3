"""A tournament's file, which several copies of the program may be working on at once.

Each change takes the file's lock, reads the file afresh, and replaces it whole. So no copy writes
over what it has not seen, and a copy that is killed leaves the old file or the new one. The system
frees a dead copy's lock.
"""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, Self

from filelock import FileLock, Timeout

from game import paths
from game.core.errors import BadFile, BadInput
from game.core.files import free_path, read_text, too_large, write_atomically
from game.core.spelling import slug
from game.tournament import storage
from game.tournament.state import Tournament

P = ParamSpec("P")

PATIENCE = 20.0  # seconds to wait for another copy


def folder() -> Path:
    return paths.home() / "tournaments"


def new_path(title: str) -> Path:
    return free_path(folder(), slug(title)[:60] or "tournament", ".json")


class Desk:
    """`event` is the tournament as this copy last saw it. Everything here raises BadInput."""

    def __init__(self, path: Path, patience: float = PATIENCE) -> None:
        self.path, self.patience = path, patience
        self._stamp = self._stat()
        self._text = read_text(path, storage.MOST_BYTES)
        self.event = storage.loads(self._text, str(path))

    @classmethod
    def create(cls, path: Path, event: Tournament, patience: float = PATIENCE) -> Self:
        _refuse_to_replace(path)
        with _locked(path, patience) as real:
            _refuse_to_replace(path)
            _write(real, _stamped(event))
        return cls(path, patience)

    def refresh(self) -> bool:
        """Catches up with other copies, and says if there was news. It is cheap when not."""
        return self._stat() != self._stamp and self._read()

    def do(
        self,
        change: Callable[Concatenate[Tournament, P], Tournament],
        /,
        *arguments: P.args,
        **keywords: P.kwargs,
    ) -> list[str]:
        """Makes a change and saves it, or does neither. Returns what it added to the log."""
        with _locked(self.path, self.patience) as real:
            self._read()
            before = self.event
            after = _stamped(change(before, *arguments, **keywords))
            if after != before:
                self.event, self._text = _write(real, after)
                self._stamp = self._stat()
        return [note.text for note in after.log[len(before.log) :]]

    def _read(self) -> bool:
        stamp, text = self._stat(), read_text(self.path, storage.MOST_BYTES)
        if is_news := text != self._text:
            self.event, self._text = storage.loads(text, str(self.path)), text
        self._stamp = stamp
        return is_news

    def _stat(self) -> tuple[int, ...]:
        with suppress(OSError, ValueError):
            found = self.path.stat()
            return found.st_ino, found.st_mtime_ns, found.st_size
        return ()


@contextmanager
def _locked(path: Path, patience: float) -> Iterator[Path]:
    """Gives the file itself, which `path` may be only a link to."""
    real = Path(os.path.realpath(path))
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(real.with_name(f".{real.name}.lock"), timeout=patience, poll_interval=0.01):
            yield real
    except Timeout:
        raise BadInput(f"another copy is busy with {path}; nothing is changed; try again") from None
    except OSError as error:
        cause = error.strerror or error
        raise BadInput(f"cannot write to {path}: {cause}; nothing is changed") from None


def _write(path: Path, event: Tournament) -> tuple[Tournament, str]:
    """Never writes what could not be read back."""
    text = storage.dumps(event)
    if len(text) > storage.MOST_BYTES:
        raise BadInput(f"with this change, {too_large(storage.MOST_BYTES)}")
    try:
        event = storage.loads(text, str(path))
    except BadFile as bad:
        raise BadInput(f"nothing is changed, or else {bad.faults[0].message}") from None
    write_atomically(path, text.encode())
    return event, text


def _stamped(event: Tournament) -> Tournament:
    now = time.strftime("%Y-%m-%d %H:%M")
    return event.but(log=tuple(note if note.at else note.but(at=now) for note in event.log))


def _refuse_to_replace(path: Path) -> None:
    if os.path.lexists(path):
        raise BadInput(f"{path} is there already; name a new file")
