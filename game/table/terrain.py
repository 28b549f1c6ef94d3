"""Terrain: polygons with a height and a going, on one or more playing areas."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Literal

import shapely

from game.table.units import Inches, Point, snap

Rect = tuple[float, float, float, float]  # west, south, east, north
Edge = Literal["north", "east", "south", "west"]
EDGES: tuple[Edge, ...] = ("north", "east", "south", "west")
SHEER = "sheer"  # the tag of a surface that cannot be climbed
LAKE = "lake"  # the kind of void that things float on


class Going(StrEnum):
    """What a piece of terrain does to a model that walks into it."""

    OPEN = "open"
    DIFFICULT = "difficult"
    OBSTACLE = "obstacle"  # stepped over, jumped or impassable, by its height against the model's
    IMPASSABLE = "impassable"
    SHALLOW_WATER = "shallow-water"
    DEEP_WATER = "deep-water"
    SURFACE = "surface"  # a walkable top at the piece's height, covering whatever lies below
    VOID = "void"  # a bottomless drop, wherever no surface covers it
    GAP = "gap"  # one that is narrow enough to leap, and that cuts through any surface
    STAIRS = "stairs"  # open ground that joins the surfaces it touches


class Cover(StrEnum):
    """What a piece of terrain does to a line of sight."""

    NONE = "none"
    FOLIAGE = "foliage"  # obscures, however tall
    SOLID = "solid"  # blocks where it is tall enough, and otherwise obscures


@dataclass(frozen=True)
class Piece:
    id: str
    kind: str  # what it is, for the painter and for rules that look for woods or ruins
    name: str
    outline: tuple[Point, ...]
    going: Going = Going.OPEN
    height: Inches = 0.0
    cover: Cover = Cover.NONE
    in_the_way: int = 4  # the roll that a shot or a Strike needs to pass it
    movable: bool = False  # a rule may move it, so it is painted apart from the ground
    tags: tuple[str, ...] = ()

    @cached_property
    def polygon(self) -> shapely.Polygon:
        polygon = shapely.Polygon(self.outline)
        shapely.prepare(polygon)
        return polygon

    @cached_property
    def _bounds(self) -> Rect:
        return self.polygon.bounds

    @property
    def centre(self) -> Point:
        return snap(self.polygon.centroid.coords[0])

    def covers(self, point: Point) -> bool:
        (west, south, east, north), (x, y) = self._bounds, point
        is_near = west <= x <= east and south <= y <= north
        return is_near and bool(shapely.intersects_xy(self.polygon, x, y))

    def shifted(self, dx: Inches, dy: Inches) -> "Piece":
        return replace(self, outline=tuple(snap((x + dx, y + dy)) for x, y in self.outline))


@dataclass(frozen=True)
class Terrain:
    """One version of the board. A change makes a new one, so caches can be keyed on it."""

    areas: tuple[Rect, ...]
    pieces: tuple[Piece, ...] = ()
    version: int = 0

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.areas, self.version, tuple(piece.outline for piece in self.pieces)))

    @cached_property
    def _by_id(self) -> dict[str, Piece]:
        return {piece.id: piece for piece in self.pieces}

    @cached_property
    def _by_going(self) -> dict[Going, tuple[Piece, ...]]:
        return {going: tuple(p for p in self.pieces if p.going is going) for going in Going}

    @cached_property
    def _tops(self) -> list[Piece]:
        """The highest first."""
        tops = self.with_going(Going.SURFACE) + self.with_going(Going.STAIRS)
        return sorted(tops, key=lambda piece: -piece.height)

    @property
    def bounds(self) -> Rect:
        west, south, east, north = zip(*self.areas, strict=True)
        return min(west), min(south), max(east), max(north)

    def __getitem__(self, piece_id: str) -> Piece:
        return self._by_id[piece_id]

    def __contains__(self, piece_id: str) -> bool:
        return piece_id in self._by_id

    def with_going(self, going: Going) -> tuple[Piece, ...]:
        return self._by_going[going]

    def area_at(self, point: Point) -> Rect | None:
        x, y = point
        for area in self.areas:
            if area[0] <= x <= area[2] and area[1] <= y <= area[3]:
                return area
        return None

    def edge_line(self, edge: Edge) -> shapely.MultiLineString:
        """That side of every playing area."""
        sides = [
            {
                "north": [(west, north), (east, north)],
                "east": [(east, south), (east, north)],
                "south": [(west, south), (east, south)],
                "west": [(west, south), (west, north)],
            }[edge]
            for west, south, east, north in self.areas
        ]
        return shapely.MultiLineString(sides)

    def pieces_at(self, point: Point) -> list[Piece]:
        return [piece for piece in self.pieces if piece.covers(point)]

    def surface_at(self, point: Point) -> Piece | None:
        """The highest top or stair under this point; None for the ground."""
        return _surface_at(self, (point[0], point[1])) if self._tops else None

    def has_stairs_at(self, point: Point) -> bool:
        surface = self.surface_at(point)
        return surface is not None and surface.going is Going.STAIRS

    def elevation_at(self, point: Point) -> Inches:
        surface = self.surface_at(point)
        return surface.height if surface else 0.0

    def deep_water_at(self, point: Point) -> Piece | None:
        """The water that a base centred here is swimming in."""
        water = next((p for p in self.with_going(Going.DEEP_WATER) if p.covers(point)), None)
        return None if water is None or self.surface_at(point) else water

    def void_at(self, point: Point) -> Piece | None:
        """The drop that a base centred here would fall into."""
        gaps = self.with_going(Going.GAP)
        drops = gaps if self.surface_at(point) else gaps + self.with_going(Going.VOID)
        return next((piece for piece in drops if piece.covers(point)), None)

    def with_piece(self, piece: Piece) -> "Terrain":
        """The next version, with this piece added or put in place of its namesake."""
        return Terrain(
            self.areas, tuple({**self._by_id, piece.id: piece}.values()), self.version + 1
        )

    def without(self, piece_id: str) -> "Terrain":
        kept = tuple(piece for piece in self.pieces if piece.id != piece_id)
        return Terrain(self.areas, kept, self.version + 1)


@lru_cache(maxsize=4096)
def _surface_at(terrain: Terrain, point: Point) -> Piece | None:
    return next((piece for piece in terrain._tops if piece.covers(point)), None)
