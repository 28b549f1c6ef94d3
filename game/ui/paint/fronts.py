"""The side of a building or a barrow that has the door, and a way to draw on it."""

import numpy as np
import shapely
from pygame import Vector2
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from game.ui.paint.fields import Field
from game.ui.paint.layout import heart
from game.ui.paint.site import Feature, Site

NEAR = 1.0  # inches, within which a door belongs to a piece
SAMPLES = 41


class Front:
    """Its own coordinates are inches along the wall from the door, and inches up from its foot."""

    def __init__(self, feature: Feature, site: Site) -> None:
        shape, middle = feature.shape, heart(feature.shape)
        edge, centre = shape.exterior, shapely.Point(middle.x, middle.y)
        doors = [(shapely.Point(site.point(door.at)), door.sign) for door in site.look.doors]
        south = shapely.Point(middle.x, shape.bounds[3]), None
        near = [door for door in doors if edge.distance(door[0]) <= NEAR]
        wanted, self.sign = min(near, key=lambda door: edge.distance(door[0]), default=south)
        along = edge.project(wanted)
        before, door, after = (
            Vector2(edge.interpolate((along + by) % edge.length).coords[0]) for by in (-0.3, 0, 0.3)
        )
        self.door = door
        self.across = (after - before).normalize() if after != before else Vector2(1, 0)
        self.up = self.across.rotate(90)
        if self.up.dot(Vector2(centre.x, centre.y) - door) < 0:
            self.up = -self.up
        self._axes = np.array([[self.across.x, self.across.y], [self.up.x, self.up.y]])
        local = shapely.transform(shape, lambda points: (points - tuple(door)) @ self._axes.T)
        self.left, low, self.right, high = local.bounds
        self._places = np.linspace(self.left + 1e-4, self.right - 1e-4, SAMPLES)
        cuts = shapely.linestrings([[(u, low - 1), (u, high + 1)] for u in self._places])
        self._foot = np.nan_to_num(shapely.bounds(shapely.intersection(cuts, local))[:, 1])
        self._shape = shape

    def point(self, along: float, up: float) -> Vector2:
        foot = float(np.interp(along, self._places, self._foot))
        return self.door + self.across * along + self.up * (up + foot)

    def place(self, drawing: BaseGeometry) -> BaseGeometry:
        """Something drawn in the front's coordinates, moved onto the page."""

        def move(points: Field) -> Field:
            along = points[:, 0]
            up = points[:, 1] + np.interp(along, self._places, self._foot)
            return np.asarray(np.stack([along, up], 1) @ self._axes + tuple(self.door))

        return shapely.make_valid(shapely.transform(drawing.segmentize(0.25), move))

    def behind(self, height: float) -> BaseGeometry:
        """What is left of the piece when the front takes up so many inches of it."""
        by = self.up * height
        return self._shape & affinity.translate(self._shape, by.x, by.y)

    def is_square_on(self, along: float) -> bool:
        """Whether the wall there faces the same way as the door, more or less."""
        left, right = np.interp([along - 0.3, along + 0.3], self._places, self._foot)
        return bool(abs(right - left) < 0.5) and self.left + 0.5 < along < self.right - 0.5


def oblong(along: float, width: float, low: float, high: float) -> Polygon:
    return shapely.box(along - width / 2, low, along + width / 2, high)
