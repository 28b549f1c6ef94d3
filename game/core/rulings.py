"""The rulings, read from the page that documents them, so that the two can never disagree."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from game.core.setup import Topic
from game.core.spelling import slug
from game.paths import RULINGS

YEAR = 2018
EDITION = f"These are the {YEAR} rules of the Middle-earth Strategy Battle Game."
NO_BATTLE = f"This game belongs with the {YEAR} rules, but none of those for battles applies."
NONE_OF_ITS_OWN = "This board has no rulings of its own."
GENERAL = "General"

_HEADING = re.compile(r"^(#{2,3}) +(.+?) *$", re.MULTILINE)
_ROW = re.compile(r"^\|(.+?)\|(.+)\| *$(?!\n\|[ :]*-)", re.MULTILINE)  # any but a table's first
_LINK = re.compile(r"\[([^]]+)]\([^)]*\)")


@dataclass(frozen=True)
class Section:
    title: str
    rulings: tuple[Topic, ...]
    is_general: bool = False


def of(title: str) -> tuple[Topic, ...]:
    """Those of the game with this title. A player's own board has none."""
    own = (each for each in _sections() if not each.is_general and slug(each.title) == slug(title))
    return tuple(ruling for section in own for ruling in section.rulings)


def general() -> tuple[Section, ...]:
    """Those that hold in every battle, by subject."""
    return tuple(each for each in _sections() if each.is_general)


def parse(page: str) -> Iterator[Section]:
    r"""Each game has a heading with tables under it. So has each subject under "General".

    >>> [*parse("## Bree\n| Matter | Ruling |\n|---|---|\n| `Gate` | See [Exits](a.md). |")]
    [Section(title='Bree', rulings=(Topic(title='Gate', text='See Exits.'),), is_general=False)]
    """
    _, *parts = _HEADING.split(page)
    chapter = ""
    for marks, title, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        chapter = title if marks == "##" else chapter
        rows = (row for row in _ROW.findall(body) if row[0].strip(" :-"))
        if rulings := tuple(Topic(_plain(matter), _plain(ruling)) for matter, ruling in rows):
            is_general = chapter == GENERAL
            yield Section(title if is_general else chapter, rulings, is_general)


@cache
def _sections() -> tuple[Section, ...]:
    return tuple(parse(RULINGS.read_text(encoding="utf-8")))


def _plain(markdown: str) -> str:
    return _LINK.sub(r"\1", markdown).replace("`", "").replace("**", "").strip()
