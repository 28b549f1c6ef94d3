"""A measured figure, and a stopwatch to take it with."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from time import perf_counter


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    target: float | None = None
    board: str = ""  # where it was taken


class Laps(list[float]):
    """Times in milliseconds."""

    @contextmanager
    def timing(self) -> Iterator[None]:
        start = perf_counter()
        yield
        self.append((perf_counter() - start) * 1000)

    def percentile(self, percent: float) -> float:
        """
        >>> Laps([5, 1, 3]).percentile(50), Laps(range(1, 201)).percentile(99)
        (3, 198)
        """
        return sorted(self)[ceil(len(self) * percent / 100) - 1]


def worst_of(figures: Iterable[Figure]) -> list[Figure]:
    """The highest under each name, in the order that the names first came."""
    worst: dict[str, Figure] = {}
    for figure in figures:
        if figure.name not in worst or figure.value > worst[figure.name].value:
            worst[figure.name] = figure
    return list(worst.values())
