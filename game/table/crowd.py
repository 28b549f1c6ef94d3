"""Many bodies at once, so that the few near a spot or a line are found without a look at each."""

from collections.abc import Iterable, Sequence
from copy import copy

import numpy as np

from game.table.base import Base, Body
from game.table.units import Inches, Point


class Crowd:
    """Takes each base for the disc that holds it, so it may find too many but never too few.

    >>> crowd = Crowd([Body(str(x), Base((x, 0), 0.5), height=1) for x in (0, 2, 9)])
    >>> [body.id for body in crowd.near(Base((3, 0), 0.5), 2)]
    ['0', '2']
    >>> [body.id for body in crowd.along((9, -5), (9, 5), 1)]
    ['9']
    """

    def __init__(self, bodies: Sequence[Body]) -> None:
        self._bodies = bodies
        self._places = {body.id: n for n, body in enumerate(bodies)}
        self._centres = np.array([complex(*body.base.at) for body in bodies], complex)
        self._extents = np.array([_extent(body) for body in bodies])
        self._looms = np.array([body.looms for body in bodies], bool)

    def with_changes(self, changed: Iterable[Body]) -> "Crowd":
        """Another, in which some of the same bodies have moved or changed."""
        crowd, bodies = copy(self), list(self._bodies)
        crowd._bodies = bodies
        crowd._centres, crowd._extents = self._centres.copy(), self._extents.copy()
        crowd._looms = self._looms.copy()
        for body in changed:
            n = self._places[body.id]
            bodies[n], crowd._centres[n] = body, complex(*body.base.at)
            crowd._extents[n], crowd._looms[n] = _extent(body), body.looms
        return crowd

    def near(self, base: Base, gap: Inches) -> list[Body]:
        """Those within a gap of a base, in their own order."""
        apart = abs(self._centres - complex(*base.at)) - self._extents
        return self._chosen(apart <= gap + base.radius + base.half_spine)

    def looming(self) -> list[Body]:
        return self._chosen(self._looms)

    def along(self, start: Point, end: Point, margin: Inches) -> list[Body]:
        """Those that reach into the box which lies `margin` all round a line."""
        line = complex(*end) - complex(*start)
        turn = line.conjugate() / abs(line) if line else 1
        offsets = (self._centres - (complex(*start) + line / 2)) * turn
        outside = np.maximum(abs(offsets.imag), abs(offsets.real) - abs(line) / 2)
        return self._chosen(outside <= self._extents + margin)

    def _chosen(self, mask: np.ndarray) -> list[Body]:
        return [self._bodies[n] for n in mask.nonzero()[0].tolist()]


def _extent(body: Body) -> Inches:
    return body.base.radius + body.base.half_spine + 1e-6  # against rounding
