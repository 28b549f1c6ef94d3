"""Writing to a console, whatever it can show: results to stdout, and messages to stderr."""

import codecs
import io
import json
import os
import sys
import unicodedata
from contextlib import suppress
from typing import Any

_PLAIN_MARKS = str.maketrans("‘’“”–—−·×", "''\"\"---.x")


def prepare() -> None:
    """Where the console lacks a letter, write the nearest that it has: Nazgul for Nazgûl."""
    codecs.register_error("plain", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")


def tell(message: str) -> None:
    if sys.stderr:
        with suppress(OSError):
            print(message, file=sys.stderr)


def progress(message: str) -> None:
    """A line that the next one overwrites, and an empty one clears. Only a terminal gets it."""
    if is_watched():
        print(f"\r{message:<64}\r", end="", file=sys.stderr, flush=True)


def is_watched() -> bool:
    """Whether messages go to a terminal, as against a file or a pipe."""
    return bool(sys.stderr and sys.stderr.isatty())


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2))


def print_utf8(text: str) -> None:
    """For a file's contents, in which no letter may be changed to suit the console."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    print(text, end="")


def flush() -> None:
    if sys.stdout:
        sys.stdout.flush()


def abandon_output() -> None:
    """If stdout takes no more, keep Python from trying it again, and complaining, as it exits."""
    try:
        flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _plainly(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    letters = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    bare = "".join(c for c in letters.translate(_PLAIN_MARKS) if not unicodedata.combining(c))
    return bare.encode("ascii", "replace").decode(), error.end
