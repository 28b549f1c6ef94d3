"""Whatever a board places on the table: its terrain, zones, points, doors and edges."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle.board_file import Heading
from game.battle.reading import Where
from game.core.schema import sound_keys
from game.editor import shaping
from game.editor.contents import Entry
from game.editor.draft import Board, list_at, mapping_at, with_value
from game.editor.shaping import Drawn, Grid, Handle
from game.editor.slots import SHAPES, Sort, kind_at, slots_of
from game.table.scenery import PieceSpec
from game.table.terrain import EDGES, Rect, Terrain
from game.table.units import Point

USUAL_SIZE = (24, 24)


@dataclass(frozen=True, eq=False)
class Figure:
    """A shape, or else some points, or else an edge, which cannot be moved."""

    entry: Entry
    where: Where
    drawn: Drawn | None = None
    points: tuple[Point, ...] = ()  # one, or the two sides of a door
    edge: BaseGeometry | None = None

    @cached_property
    def outline(self) -> tuple[Point, ...]:
        return shaping.outline_of(self.drawn) if self.drawn else self.points

    @cached_property
    def geometry(self) -> BaseGeometry:
        if self.edge:
            return self.edge
        if len(self.outline) > 2:
            return shapely.make_valid(shapely.Polygon(self.outline))
        return shapely.MultiPoint(self.outline).convex_hull

    @property
    def anchor(self) -> Point:
        return shaping.anchor_of(self.drawn) if self.drawn else self.points[0]

    @property
    def handles(self) -> list[Handle]:
        if self.drawn:
            return shaping.handles_of(self.drawn)
        return [Handle(at, number) for number, at in enumerate(self.points) if self.points[1:]]

    def moved(self, by: Point) -> "Figure":
        if self.drawn:
            return replace(self, drawn=shaping.moved(self.drawn, by))
        return replace(self, points=tuple(_point(shaping.shifted(at, by)) for at in self.points))

    def pulled(self, handle: Handle, to: Point, grid: Grid) -> "Figure":
        if self.drawn:
            return replace(self, drawn=shaping.pulled(self.drawn, handle, to, grid))
        points = (grid.point(to) if n == handle.number else at for n, at in enumerate(self.points))
        return replace(self, points=tuple(points))

    def written_into(self, board: Board) -> Board:
        if self.drawn:
            return with_shape(board, self.where, self.drawn)
        points = [list(each) for each in self.points]
        return with_value(board, self.where, points if points[1:] else points[0])


def with_shape(board: Board, where: Where, drawn: Drawn) -> Board:
    kept = {key: value for key, value in mapping_at(board, where).items() if key not in SHAPES}
    return with_value(board, where, kept | drawn)


def areas_of(board: Board) -> tuple[Rect, ...]:
    """Something to draw on, even while the size is being typed."""
    sound = sound_keys(Heading, {key: board[key] for key in ("size", "areas") if key in board})
    width, depth = sound.get("size", USUAL_SIZE)
    return sound.get("areas") or ((0.0, 0.0, width, depth),)


def middle_of(board: Board) -> Point:
    west, south, east, north = areas_of(board)[0]
    return Grid().point(((west + east) / 2, (south + north) / 2))


def figures_of(board: Board, entry: Entry, where: Where | None = None) -> Iterator[Figure]:
    """Those of an entry, or of some part of it."""
    where = entry.where if where is None else where
    kind, written = kind_at(board, where), mapping_at(board, where)
    if kind is PieceSpec:
        yield from [Figure(entry, where, drawn)] if (drawn := shaping.drawn_in(written)) else ()
        return
    for key, value in sound_keys(kind, written).items() if kind else ():
        slot, place = slots_of(kind).get(key), (*where, key)
        if slot is None or not value or key not in written:
            continue
        if slot.sort is Sort.POINT:
            yield Figure(entry, place, points=(_point(written[key]),))
        elif slot.sort is Sort.POINTS and slot.count == 2:
            yield Figure(entry, place, points=tuple(map(_point, written[key])))
        elif slot.sort is Sort.POINTS:
            for number, at in enumerate(list_at(written, (key,))):
                yield Figure(entry, (*place, number), points=(_point(at),))
        elif slot.sort is Sort.PART:
            yield from figures_of(board, entry, place)
        elif key in ("edge", "edges") and where[-1] != "skirmish":
            sides = (each for each in EDGES if each in ([value] if key == "edge" else value))
            lines = [Terrain(areas_of(board)).edge_line(each) for each in sides]
            yield Figure(entry, place, edge=shapely.union_all(lines))
    for slot in slots_of(kind).values():  # a shape is shown even when it is faulty
        if slot.sort is Sort.SHAPE and (drawn := shaping.drawn_in(written.get(slot.key))):
            yield Figure(entry, (*where, slot.key), drawn)


def _point(written: Any) -> Point:
    return written[0], written[1]
