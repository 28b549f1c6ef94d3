"""The floor of a howdah: five rows of three places, centred on its beast and turning with it."""

from cmath import rect
from math import radians

import shapely

from game.table.base import Base
from game.table.units import Point, snap

ROWS, FILES = 5, 3  # each an inch wide
PLACES = range(ROWS * FILES)  # from the front left
DRIVER = 1
CREW_PLACES = (DRIVER, *PLACES[FILES:])  # in the order in which they are filled


def spot_of(beast: Base, place: int) -> Point:
    """
    >>> spot_of(Base((10, 10), 2.75, 0.8, facing=90), DRIVER)
    (10.0, 12.0)
    """
    row, file = divmod(place, FILES)
    return _on(beast, ROWS // 2 - row, FILES // 2 - file)


def floor_of(beast: Base) -> shapely.Polygon:
    corners = (1, 1), (-1, 1), (-1, -1), (1, -1)
    return shapely.Polygon([_on(beast, x * ROWS / 2, y * FILES / 2) for x, y in corners])


def has_room_for_a_howdah(beast: Base) -> bool:
    corners = shapely.points(shapely.get_coordinates(floor_of(beast)))
    return bool(shapely.distance(beast.core, corners).max() <= beast.radius)


def _on(beast: Base, ahead: float, left: float) -> Point:
    spot = complex(*beast.at) + complex(ahead, left) * rect(1, radians(beast.facing))
    return snap((spot.real, spot.imag))
