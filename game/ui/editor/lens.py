"""Which inches of the draft are under which pixels."""

from collections.abc import Sequence

from pygame import Rect

from game.table.terrain import Rect as Bounds
from game.table.units import Point
from game.ui.kit.gestures import Position

MARGIN = 30  # units round the whole board, where the rulers go
CLOSEST = 120  # units to the inch


class Lens:
    """Until it is moved by hand, it shows the whole board."""

    def __init__(self) -> None:
        self.window, self._scale = Rect(0, 0, 1, 1), 1.0
        self.bounds: Bounds = (0, 0, 1, 1)
        self._centre: Point | None = None
        self._zoom = 1.0

    def frame(self, window: Rect, scale: float, bounds: Bounds) -> None:
        self.window, self._scale, self.bounds = window, scale, bounds

    @property
    def centre(self) -> Point:
        west, south, east, north = self.bounds
        return self._centre or ((west + east) / 2, (south + north) / 2)

    @property
    def ppi(self) -> float:
        west, south, east, north = self.bounds
        width, height = (max(1, side - 2 * MARGIN * self._scale) for side in self.window.size)
        return self._zoom * min(width / (east - west), height / (north - south))

    def to_screen(self, point: Sequence[float]) -> Position:
        (x, y), (cx, cy), ppi = self.window.center, self.centre, self.ppi
        return x + (point[0] - cx) * ppi, y - (point[1] - cy) * ppi

    def to_table(self, position: Sequence[float]) -> Point:
        (x, y), (cx, cy), ppi = self.window.center, self.centre, self.ppi
        return cx + (position[0] - x) / ppi, cy - (position[1] - y) / ppi

    def inches(self, units: float) -> float:
        return units * self._scale / self.ppi

    def pan(self, dx: float, dy: float) -> None:
        (x, y), (west, south, east, north) = self.centre, self.bounds
        x, y = x - dx / self.ppi, y + dy / self.ppi
        self._centre = min(max(x, west), east), min(max(y, south), north)

    def zoom_by(self, factor: float, about: Position | None = None) -> None:
        """The inch under `about` stays there."""
        about = about or self.window.center
        held, most = self.to_table(about), CLOSEST * self._scale / self.ppi
        self._zoom = max(0.7, self._zoom * min(factor, max(1, most)))
        x, y = self.to_screen(held)
        self.pan(about[0] - x, about[1] - y)

    def fit(self) -> None:
        self._centre, self._zoom = None, 1.0
