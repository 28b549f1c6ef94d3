"""Dice as a value: the same seed gives the same faces in any process."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class OutOfDice(Exception):
    """Scripted dice were asked for one face more than the script holds."""


@dataclass(frozen=True, slots=True)
class Dice:
    """Each face depends only on the seed and on how many came before it.

    A script, if there is one, is used up first. With no seed there is nothing after it.

    >>> faces, dice = Dice(script=(6, 1, 3)).roll(2)
    >>> faces, dice.rolled, dice.script
    ((6, 1), 2, (3,))
    """

    seed: int | None = None
    rolled: int = 0
    script: tuple[int, ...] = ()

    def roll(self, count: int) -> tuple[tuple[int, ...], "Dice"]:
        """The faces, and the dice as they are afterwards."""
        scripted = self.script[:count]
        drawn = (self._face(self.rolled + n) for n in range(len(scripted), count))
        after = replace(self, rolled=self.rolled + count, script=self.script[count:])
        return (*scripted, *drawn), after

    def shuffle(self, items: Sequence[T]) -> tuple[tuple[T, ...], "Dice"]:
        """The items in a new order, and the dice as they are afterwards. No script applies.

        >>> order, dice = Dice(seed=1).shuffle("abcd")
        >>> sorted(order), dice.rolled
        (['a', 'b', 'c', 'd'], 4)
        """
        places = sorted(range(len(items)), key=lambda n: self._draw(self.rolled + n))
        return tuple(items[n] for n in places), replace(self, rolled=self.rolled + len(items))

    def _face(self, number: int) -> int:
        return self._draw(number) % 6 + 1

    def _draw(self, number: int) -> int:
        if self.seed is None:
            raise OutOfDice(f"die {number + 1} is not in the script")
        digest = blake2b(f"{self.seed}:{number}".encode(), digest_size=8).digest()
        return int.from_bytes(digest)


def d3(face: int) -> int:
    """
    >>> [d3(face) for face in range(1, 7)]
    [1, 1, 2, 2, 3, 3]
    """
    return (face + 1) // 2
