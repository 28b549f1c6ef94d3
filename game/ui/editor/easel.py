"""The live painting of a draft, which follows each change a moment later."""

from contextlib import suppress
from typing import NamedTuple

import shapely
from pydantic import ValidationError
from pygame import Surface

from game.battle.board_file import MOST_OVERHANG
from game.core.schema import sound_keys
from game.editor.draft import Board, list_at
from game.editor.figures import areas_of
from game.editor.helper import Helper
from game.table.scenery import Look, PieceSpec
from game.table.terrain import Piece, Terrain
from game.ui.editor.lens import Lens
from game.ui.paint.level import TABLE, Level, Tile
from game.ui.paint.painting import Painting
from game.ui.paint.site import Site
from game.ui.paint.viewer import Viewer

LEVELS = (4, 8, 12, 16, 24, 32, 48, 64)  # pixels an inch
QUICK_PIXELS, MOST_PIXELS = 450_000, 4_000_000  # just after a change, and then at leisure


class Subject(NamedTuple):
    terrain: Terrain
    look: Look


class Easel:
    def __init__(self) -> None:
        self._painter = Helper(_paint, apart=False)
        self._board: Board | None = None
        self._subject: Subject | None = None
        self._painted: tuple[Subject, int] | None = None  # the latest that was tried
        self._viewer: Viewer | None = None
        self._site = Site(Terrain(((0, 0, 1, 1),)), Look())
        self._ppi = 0.0  # of the view
        self.outlines: set[tuple[object, ...]] = set()  # of the pieces that the painting shows

    @property
    def is_behind(self) -> bool:
        return self._painter.is_busy or self._wanted() is not None

    def open(self, apart: bool) -> None:
        self._painter = Helper(_paint, apart)

    def close(self) -> None:
        self._painter.close()

    def update(self, board: Board) -> None:
        if board is not self._board:
            self._board, self._subject = board, _subject_of(board)
        if not self._painter.is_busy and (wanted := self._wanted()):
            self._painter.start(wanted)
        if finished := self._painter.poll():
            self._painted, tiles = finished
            (terrain, look), ppi = self._painted
            self._site = Site(Terrain(terrain.areas), look)
            self._viewer = Viewer(Level(ppi, tiles), self._site.size) if tiles else None
            self.outlines = {piece.outline for piece in terrain.pieces if tiles}

    def draw(self, screen: Surface, lens: Lens) -> None:
        """Fills the screen's clip."""
        self._ppi = ppi = lens.ppi
        if self._viewer is None:
            screen.fill(TABLE)
            return
        (x, y), (cx, cy) = self._site.point(lens.centre), lens.window.center
        self._viewer.draw(screen, (round(cx - x * ppi), round(cy - y * ppi)), ppi, (), False)

    def _wanted(self) -> tuple[Subject, int] | None:
        if not (self._subject and self._ppi):
            return None
        subject, shown = self._painted or (None, 0)
        is_new = subject != self._subject
        west, south, east, north = self._subject.terrain.bounds
        pixels = (QUICK_PIXELS if is_new else MOST_PIXELS) / (east - west) / (north - south)
        levels = [ppi for ppi in LEVELS if ppi * ppi <= pixels]
        ppi = next((each for each in levels if each >= 0.9 * self._ppi), levels[-1])
        return (self._subject, ppi) if is_new or ppi > shown else None


def _subject_of(board: Board) -> Subject:
    """As much of it as is sound."""
    bare = Terrain(areas_of(board))
    reach = shapely.box(*bare.bounds).buffer(MOST_OVERHANG, join_style="mitre")
    pieces: list[Piece] = []
    for number, written in enumerate(list_at(board, ("terrain",)), 1):
        with suppress(ValidationError):
            pieces.append(PieceSpec(**sound_keys(PieceSpec, written)).piece(number))
    near = tuple(piece for piece in pieces if reach.covers(piece.polygon))
    return Subject(Terrain(bare.areas, near), Look(**sound_keys(Look, board.get("look"))))


def _paint(order: tuple[Subject, int]) -> list[Tile]:
    """Nothing, if a painter fails: the outlines will then have to do."""
    (terrain, look), ppi = order
    with suppress(Exception):
        return list(Painting(Site(terrain, look), intact=True).tiles(ppi))
    return []
