"""A roster in the words of the program that wrote it. A reader of one raises ValueError, with a
cause and perhaps a line."""

import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from game.core.spelling import shortened

MOST_BYTES = 10_000_000
MOST_DEPTH = 40
MOST_ITEMS = 5_000
MOST_ALIKE = 500
LONGEST = 80


@dataclass(frozen=True)
class Item:
    """A model, a piece of wargear or a mere heading: only its name can tell which."""

    name: str
    count: int = 1
    parts: tuple["Item", ...] = ()
    is_a_model: bool = False  # as far as the other program says


@dataclass(frozen=True)
class Listed:
    name: str
    items: tuple[Item, ...]
    notes: tuple[str, ...] = ()


def too_long() -> ValueError:
    return ValueError(f"this roster is too long; the limit is {MOST_ITEMS:,} entries")


def name_of(written: Any) -> str:
    """On one line, and short enough for a roster of ours."""
    text = str(written or "").strip()[: 4 * LONGEST]
    shown = (c if c.isprintable() else " " for c in unicodedata.normalize("NFC", text))
    return " ".join("".join(shown).split())[:LONGEST].strip()


def count_of(written: Any, name: str) -> int:
    with suppress(TypeError, ValueError, OverflowError):
        number = float(written)
        if number.is_integer() and 0 <= number <= MOST_ALIKE and not isinstance(written, bool):
            return int(number)
    number_of = f"'{shortened(name)}' has the number '{shortened(str(written))}'"
    raise ValueError(f"{number_of}; it should be a whole number up to {MOST_ALIKE}")
