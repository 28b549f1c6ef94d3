"""The arguments that several commands share."""

import os
import tempfile
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.core.errors import BadInput

GAME_HELP = "an id from 'list', or the path of a board file"


def whole(least: int, most: int) -> Callable[[str], int]:
    def parse(typed: str) -> int:
        try:
            if least <= int(typed) <= most:
                return int(typed)
        except ValueError:
            pass
        raise ArgumentTypeError(f"'{typed}' is not a whole number from {least} to {most}")

    return parse


def positive(typed: str) -> float:
    try:
        if 0 < float(typed) < float("inf"):
            return float(typed)
    except ValueError:
        pass
    raise ArgumentTypeError(f"'{typed}' is not a number greater than 0")


seed = whole(-(2**63), 2**64)


def add_json(parser: ArgumentParser, help_text: str = "print JSON") -> None:
    parser.add_argument("--json", action="store_true", help=help_text)


def add_variant(parser: ArgumentParser) -> None:
    parser.add_argument("--variant", metavar="V", help="one of the game's variants in 'list'")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the disk's refusal into a message that names the path."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"cannot write to {path}: {error.strerror or error}") from error


def make_room(folder: Path) -> None:
    """Before any long work, make the folder and prove that it takes a file. Raises OSError."""
    if os.path.isfile(folder):
        raise NotADirectoryError(f"{folder} is a file, not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()
