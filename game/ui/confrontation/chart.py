"""Where the regions lie, with the Shire on the left. Units count from the middle of the sheet."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

import numpy as np
import shapely
from pygame import FRect, Rect, Vector2

from game.confrontation.regions import EREGION, MOUNTAINS, REGIONS
from game.ui.kit.pixels import Place

WIDTH, HEIGHT = 1180, 606  # the least of the sheet that is in view
ROW, HALF_LANE, POINT = 160, 71, 15  # from row to row; across one; how far a side's middle juts
MOST_STRETCH = 1.35
FOOT, NAME = 29, 49  # below a region's centre
ABREAST, RANKS = 78, 98  # from one piece to the next


@dataclass(frozen=True)
class Chart:
    """The regions spread out a little to fill a sheet of any shape. The pieces keep theirs."""

    size: tuple[int, int]
    corner: tuple[int, int] = (0, 0)

    @classmethod
    @lru_cache(maxsize=8)
    def of(cls, size: tuple[int, int], corner: tuple[int, int] = (0, 0)) -> Self:
        return cls(size, corner)

    @property
    def rect(self) -> Rect:
        return Rect(self.corner, self.size)

    @cached_property
    def scale(self) -> float:
        """Pixels to a unit."""
        return min(self.size[0] / WIDTH, self.size[1] / HEIGHT)

    @cached_property
    def sheet(self) -> FRect:
        return FRect((0, 0), Vector2(self.size) / self.scale).move_to(center=(0, 0))

    @cached_property
    def pitch(self) -> Vector2:
        wider, taller = self.sheet.width / WIDTH, self.sheet.height / HEIGHT
        return Vector2(ROW * min(wider, MOST_STRETCH), HALF_LANE * min(taller, MOST_STRETCH))

    def pixel(self, point: Place) -> Vector2:
        return Vector2(point) * self.scale + self.rect.center

    def box(self, centre: Place, width: float, height: float) -> Rect:
        """In pixels."""
        size = Vector2(width, height) * self.scale
        return Rect((0, 0), size).move_to(center=self.pixel(centre))

    def grid(self, rows: float, across: float) -> Vector2:
        """A point counted in rows east of the mountains, and in half regions to the south."""
        return Vector2(rows * self.pitch.x, across * self.pitch.y)

    def centre(self, region: str) -> Vector2:
        return self.grid(REGIONS[region].row - MOUNTAINS, REGIONS[region].across)

    def nameplate(self, region: str) -> Vector2:
        return self.centre(region) + Vector2(0, NAME + RANKS / 2 * _is_home(region))

    @property
    def gate(self) -> Vector2:
        """Where a piece waits while it is in the tunnel."""
        return self.centre(EREGION) + Vector2(self.pitch.x * 0.68, FOOT + 8)

    def feet(self, region: str, count: int) -> list[Vector2]:
        """Where so many pieces stand, from left to right. A home has room for two ranks."""
        middle = self.centre(region) + Vector2(0, FOOT)
        if _is_home(region) and count > 2:
            rank = Vector2(0, RANKS / 2)
            return [*_rank(middle - rank, 2), *_rank(middle + rank, count - 2)]
        return _rank(middle + Vector2(0, RANKS / 2 * _is_home(region)), count)

    @cached_property
    def outlines(self) -> dict[str, shapely.Polygon]:
        straight = {region: shapely.Polygon(self._corners(region)) for region in REGIONS}
        return {r: shapely.transform(s.segmentize(5), _waver) for r, s in straight.items()}

    def region_at(self, pixel: Place) -> str | None:
        x, y = (Vector2(pixel) - self.rect.center) / self.scale
        return next((r for r, s in self.outlines.items() if shapely.contains_xy(s, x, y)), None)

    def _corners(self, region: str) -> list[Vector2]:
        centre, half, lane = self.centre(region), self.pitch.x / 2, self.pitch.y
        if not _is_home(region):
            upper = [(half + POINT, 0), (half - POINT, -lane), (POINT - half, -lane)]
            return [centre + Vector2(corner) * turn for turn in (1, -1) for corner in upper]
        upper = [(half + POINT, 0), (half - POINT, lane), (half + POINT, 2 * lane)]
        upper += [(-half * 0.45, 2.05 * lane), (-half, 1.5 * lane), (-half - 8, 0.5 * lane)]
        inward = 1 if centre.x < 0 else -1
        whole = [*upper, *((x, -y) for x, y in reversed(upper[1:]))]
        return [centre + Vector2(x * inward, y) for x, y in whole]


def _is_home(region: str) -> bool:
    return REGIONS[region].limit > 2


def _rank(middle: Vector2, count: int) -> list[Vector2]:
    pitch = ABREAST if count < 3 else ABREAST * 0.8
    return [middle + Vector2((place - (count - 1) / 2) * pitch, 0) for place in range(count)]


def _waver(points: np.ndarray) -> np.ndarray:
    """The shake of a hand. It depends only on the place, so neighbours share their border."""
    x, y = points.T
    across = 4.5 * np.sin(y / 17 + x / 53) + 1.6 * np.sin(y / 5.3 + x / 11)
    down = 3.6 * np.sin(x / 21 + y / 37 + 1) + 1.5 * np.sin(x / 6.1 - y / 13)
    return np.column_stack([x + across, y + down])
