"""The lie of the pass: its spots, and the ways between them.

A spot is a column's letter and a row's number, from "a1" in the north-west. WEST is where the
Fellowship waits, and EAST is safety.
"""

from collections.abc import Mapping
from functools import lru_cache
from string import ascii_lowercase

from game.quest.caradhras.board import Shape

Spot = str
Path = tuple[Spot, ...]  # the spots entered, in order

WEST, EAST = "west", "east"


class Trail:
    """
    >>> trail = Trail(Shape())
    >>> trail.columns[-1], trail.beside["f1"]
    (('g2', 'g3'), ('e1', 'e2', 'f2', 'g2'))
    """

    def __init__(self, shape: Shape) -> None:
        first = (shape.rows - shape.last_column) // 2
        rows = [range(shape.rows)] * shape.columns + [range(first, first + shape.last_column)]
        self.rows = shape.rows
        self.cells: Mapping[Spot, tuple[int, int]] = {  # column and row, from 0
            f"{ascii_lowercase[x]}{y + 1}": (x, y) for x, ys in enumerate(rows) for y in ys
        }
        self.spots = tuple(self.cells)
        self.columns = tuple(
            tuple(spot for spot in self.spots if self.cells[spot][0] == x) for x in range(len(rows))
        )
        self.beside = {spot: self._around(spot) for spot in self.spots}
        self.beside |= {WEST: self.columns[0], EAST: ()}

    def column(self, spot: Spot) -> int:
        """From 0; WEST is -1, and EAST is one beyond the last."""
        return -1 if spot == WEST else len(self.columns) if spot == EAST else self.cells[spot][0]

    @lru_cache(maxsize=1024)  # noqa: B019 (a trail is small, and never changes)
    def ways(self, start: Spot, steps: int, buried: tuple[Spot, ...]) -> Mapping[Spot, Path]:
        """Everywhere that a move can end, and a shortest way there."""
        found: dict[Spot, Path] = {start: ()}
        for _ in range(steps):
            for spot, path in list(found.items()):
                for onward in self.beside[spot]:
                    if onward not in buried:
                        found.setdefault(onward, (*path, onward))
        del found[start]
        return found

    @lru_cache(maxsize=256)  # noqa: B019
    def steps_to_go(self, buried: tuple[Spot, ...]) -> Mapping[Spot, int]:
        """From each open spot to safety."""
        to_go, edge = {EAST: 0} | dict.fromkeys(self.columns[-1], 1), list(self.columns[-1])
        for spot in edge:
            for before in self.beside[spot]:
                if before not in to_go and before not in buried:
                    to_go[before] = to_go[spot] + 1
                    edge.append(before)
        return to_go | {WEST: 1 + min(to_go[s] for s in self.columns[0] if s not in buried)}

    def _around(self, spot: Spot) -> tuple[Spot, ...]:
        x, y = self.cells[spot]
        near = [s for s, (i, j) in self.cells.items() if max(abs(i - x), abs(j - y)) == 1]
        return (*near, EAST) if spot in self.columns[-1] else tuple(near)
