"""The ways to give each hidden piece a character of its own, when each could be only some.

A *part* is the names that one piece could have. No two pieces can be faces of the same tile.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import factorial
from random import Random

from game.confrontation.characters import OTHER_FACE

Names = tuple[str, ...]
Parts = tuple[Names, ...]
REMEMBERED = 1 << 14


def in_order(parts: Iterable[Names]) -> Parts:
    """The narrowest first, which keeps the counting short."""
    return tuple(sorted(parts, key=lambda names: (len(names), names)))


@lru_cache(REMEMBERED)
def without(names: Names, piece: str) -> Names:
    return tuple(each for each in names if each not in (piece, OTHER_FACE[piece]))


@lru_cache(REMEMBERED)
def count(parts: Parts) -> int:
    """
    >>> count((("sam",), ("frodo", "gimli", "sam"), ("frodo", "gimli", "sam")))
    2
    """
    if not parts:
        return 1
    if parts[0] == parts[-1] and len(tiles := _tiles(parts[0])) == len(parts):
        return factorial(len(parts)) << (len(parts[0]) - len(tiles))  # a second face doubles them
    return sum(_counts(parts[0], parts[1:]))


@lru_cache(REMEMBERED)
def shares(parts: Parts) -> dict[Names, dict[str, float]]:
    """For each part, how often each name that can have it does."""
    found = {}
    for names in dict.fromkeys(parts):
        place = parts.index(names)
        counts = _counts(names, parts[:place] + parts[place + 1 :])
        found[names] = {p: n / sum(counts) for p, n in zip(names, counts, strict=True) if n}
    return found


def sample(parts: Sequence[Names], rng: Random) -> list[str]:
    """A name for each part, with every way as likely as any other."""
    chosen = []
    while parts:
        names, *rest = parts
        is_free = len(names) == 1 or (all(other == names for other in rest) and _is_even(names))
        weights = None if is_free else _counts(names, in_order(rest))
        (piece,) = rng.choices(names, weights)
        chosen.append(piece)
        parts = [without(other, piece) for other in rest]
    return chosen


@lru_cache(REMEMBERED)
def _counts(names: Names, rest: Parts) -> tuple[int, ...]:
    return tuple(count(in_order(without(other, piece) for other in rest)) for piece in names)


def _tiles(names: Names) -> set[str]:
    return {min(piece, OTHER_FACE[piece]) for piece in names}


@lru_cache(REMEMBERED)
def _is_even(names: Names) -> bool:
    """Whether every tile has as many faces among them as any other."""
    return len(names) % len(_tiles(names)) == 0
