"""Matching the names that people type against the names that exist."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """A name without its letter case, accents or punctuation.

    >>> slug("Nazgûl in  Bree"), slug("Balin’s Tomb")
    ('nazgul-in-bree', 'balins-tomb')
    """
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")
    return re.sub(r"[\W_]+", "-", plain).strip("-")


def suggestion(name: str, names: Iterable[str]) -> str:
    """What to say after "unknown ...": the nearest name, or else the choices.

    >>> suggestion("wether top", ["weathertop", "buckleberry-ferry"])
    "did you mean 'weathertop'?"
    """
    by_slug = {slug(each): each for each in names}
    typed = slug(name)
    near = get_close_matches(typed, by_slug, n=1) or [s for s in by_slug if typed and typed in s]
    if near:
        return f"did you mean '{by_slug[near[0]]}'?"
    choices = sorted(by_slug.values())
    if not choices:
        return "there are none to choose from"
    return "choose from " + ", ".join(choices[:20]) + (" and others" if choices[20:] else "")


def slip_for(typed: str, names: Iterable[str]) -> str | None:
    """The name that was surely meant, if there is one.

    >>> slip_for("forcse", ["forces", "rules"]), slip_for("notes", ["minutes"])
    ('forces', None)
    """
    return next(iter(get_close_matches(typed.casefold(), list(names), n=1, cutoff=0.8)), None)


def shortened(text: str) -> str:
    """Something typed, made fit to quote in a message of one line."""
    line = " ".join(text.split())
    return line if len(line) <= 40 else line[:39] + "…"


def known(name: str, names: Iterable[str], what: str) -> str:
    """The name as `names` spells it. Raises ValueError, with a suggestion, if it is not there."""
    by_slug = {slug(each): each for each in names}
    if slug(name) not in by_slug:
        advice = suggestion(name, by_slug.values())
        raise ValueError(f"unknown {what} '{shortened(name)}'; {advice}")
    return by_slug[slug(name)]
