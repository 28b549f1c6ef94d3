"""The two ways in which the game says no."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Fault:
    """One thing wrong with a file."""

    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.message}"


class BadInput(Exception):
    """A file, name or argument that cannot be used. Its message is fit to show as it is."""


class BadFile(BadInput):
    """A file with faults, every one of them listed."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(sorted(dict.fromkeys(faults), key=lambda f: (f.file, f.line or 0)))
        super().__init__("\n".join(map(str, self.faults)))

    def __reduce__(self) -> tuple[type["BadFile"], tuple[tuple[Fault, ...]]]:
        return BadFile, (self.faults,)


class Illegal(Exception):
    """An answer that the rules refuse. Its message says why, and nothing has changed."""
