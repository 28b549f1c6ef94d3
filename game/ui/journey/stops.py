"""Where each scenario of the Quest lies on the map."""

import csv
from dataclasses import dataclass

from game.paths import ASSETS
from game.ui.kit.theme import DESIGN_SIZE, scale_for


@dataclass(frozen=True)
class Stop:
    number: int
    id: str
    title: str
    at: tuple[float, float]  # in units, on a map 1600 by 900


def _read() -> tuple[Stop, ...]:
    """They are not taken from the boards, so that the road is whole even if a board is missing."""
    with (ASSETS / "stops.csv").open(encoding="utf-8", newline="") as file:
        return tuple(
            Stop(int(row["number"]), row["id"], row["title"], (int(row["x"]), int(row["y"])))
            for row in csv.DictReader(file)
        )


STOPS = _read()


def to_window(at: tuple[float, float], size: tuple[int, int]) -> tuple[int, int]:
    """The pixel of a point on the map, which is centred in a window of any shape.

    >>> to_window((800, 450), (3440, 1440)), to_window((100, 100), (1920, 1080))
    ((1720, 720), (120, 120))
    """
    scale = scale_for(size)
    x, y = (round(size[i] / 2 + (at[i] - DESIGN_SIZE[i] / 2) * scale) for i in (0, 1))
    return x, y
