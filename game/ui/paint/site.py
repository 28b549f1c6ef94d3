"""A board as the painters see it: moved onto the page, where y runs down."""

from dataclasses import dataclass
from random import Random
from zlib import crc32

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.table.scenery import Look, lamps_of
from game.table.terrain import Piece, Terrain
from game.table.units import Inches, Point
from game.ui.paint.layout import parts

BORDER: Inches = 1.0  # of frame round the board
FOOT: Inches = 0.08  # how far a rock face beyond an edge stands on the board
OVERHANG: Inches = 4.0  # how far beyond the board a piece is still laid out


@dataclass(frozen=True)
class Feature:
    piece: Piece
    shape: Polygon
    seed: int

    def dice(self) -> Random:
        return Random(self.seed)


class Site:
    def __init__(self, terrain: Terrain, look: Look) -> None:
        west, south, east, north = terrain.bounds
        self.look, self.lamps = look, lamps_of(terrain, look)
        self._corner = west - BORDER, north + BORDER
        self.size = east - west + 2 * BORDER, north - south + 2 * BORDER
        areas = [self._on_page(shapely.box(*area)) for area in terrain.areas]
        self.areas, self.board = [area.bounds for area in areas], shapely.union_all(areas)
        self._reach = self.board.buffer(OVERHANG, join_style="mitre")
        self.features = [feature for piece in terrain.pieces for feature in self.features_of(piece)]
        edges = shapely.union_all([self._on_page(terrain.edge_line(e)) for e in look.rock_faces])
        face, foot = shapely.buffer(
            shapely.line_merge(edges), [BORDER * 2, FOOT], cap_style="flat", join_style="mitre"
        )
        self.rock_faces: BaseGeometry = (face - self.board) | foot

    def features_of(self, piece: Piece) -> list[Feature]:
        """The parts of a piece that are on the board or near it."""
        seed = (crc32(piece.id.encode()) + self.look.seed) % 100_000
        shapes = parts(shapely.make_valid(self._on_page(piece.polygon)) & self._reach)
        return [Feature(piece, shape, seed) for shape in shapes]

    def point(self, point: Point) -> Point:
        """Where a point of the board is on the page."""
        return point[0] - self._corner[0], self._corner[1] - point[1]

    def running_off(self, shape: BaseGeometry) -> BaseGeometry:
        """The shape, carried on wherever it meets the board's edge, so that it has no end there."""
        meeting = shapely.line_merge(shapely.intersection(shape, self.board.boundary))
        beyond = meeting.buffer(OVERHANG, cap_style="flat", join_style="mitre") - self.board
        joined = shapely.union_all([shape, beyond]).buffer(0.01, join_style="mitre")
        return joined.simplify(0.01)

    def _on_page(self, shape: BaseGeometry) -> BaseGeometry:
        return shapely.transform(shape, lambda points: (points - self._corner) * (1, -1))
