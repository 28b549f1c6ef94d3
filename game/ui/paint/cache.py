"""Paintings kept on disk: a zip file of tiles for each board and level of detail, and one for
each piece that is drawn apart."""

import hashlib
import os
import time
import zipfile
import zlib
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import numpy as np

from game.table.scenery import Look
from game.table.terrain import Piece, Terrain
from game.ui.paint.cutouts import CutOut
from game.ui.paint.level import SIDE, Level, Tile

PAINTER_VERSION = 11
MOST_BYTES = 400_000_000
A_MOUTHFUL = 70_000  # bytes, which take about half a millisecond to unzip
ABANDONED_AFTER = 3600  # seconds, for a file that was never finished
DAMAGE = OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error


class UnreadableLevel(Exception):
    """The level is not in the cache, or is damaged."""


def board_key(terrain: Terrain, look: Look) -> str:
    """A name that changes whenever the picture would."""
    painted = look.model_dump_json(exclude={"captions", "postcard"})
    return _digest((PAINTER_VERSION, terrain.areas, list(map(_facts_of, terrain.pieces)), painted))


def _facts_of(p: Piece) -> object:
    return p.id, p.kind, p.outline, p.going, p.height, p.cover, p.tags


def _digest(facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:24]


@dataclass(frozen=True)
class Cache:
    """One board's levels in one folder."""

    folder: Path
    key: str

    def path(self, ppi: int) -> Path:
        return self.folder / f"board-{self.key}-{ppi}.zip"

    def is_writable(self) -> bool:
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        return os.path.isdir(self.folder) and os.access(self.folder, os.W_OK)

    def load(self, ppi: int) -> Level | None:
        try:
            return Level(ppi, filter(None, self.read(ppi)))
        except UnreadableLevel:
            return None

    def read(self, ppi: int) -> Generator[Tile | None, None, None]:
        """The level's tiles. Each comes after a few Nones, at which the reader may pause."""
        try:
            with zipfile.ZipFile(self.path(ppi)) as archive:
                if not archive.namelist() or archive.comment != b"%d" % len(archive.namelist()):
                    raise ValueError("some tiles are missing")
                for name in archive.namelist():
                    x, y = map(int, name.split(","))
                    pixels, size = b"", SIDE * SIDE * 3
                    with archive.open(name) as packed:
                        while len(pixels) <= size * 2 and (more := packed.read(A_MOUTHFUL)):
                            pixels += more
                            yield None
                    if len(pixels) not in (size, size * 2):
                        raise ValueError("a tile is the wrong size")
                    yield Tile((x, y), pixels[:size], pixels[size:])
        except DAMAGE as why:
            raise UnreadableLevel(self.path(ppi)) from why
        with suppress(OSError):
            os.utime(self.path(ppi))  # the longest unused are the first to be thrown out

    def write(self, ppi: int, tiles: Iterable[Tile]) -> bool:
        """Stores a level whole or not at all, and says which."""

        def fill(file: BinaryIO) -> None:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                for (x, y), full, bare in tiles:
                    archive.writestr(f"{x},{y}", full + bare)
                archive.comment = b"%d" % len(archive.namelist())

        return self._store(self.path(ppi), fill)

    def load_piece(self, piece: Piece, ppi: int) -> CutOut | None:
        """None if it is not there, or is damaged."""
        path = self._path_of(piece, ppi)
        try:
            with path.open("rb") as file, np.load(file) as kept:
                x, y = kept["offset"].tolist()
                cut = CutOut(kept["channels"], int(kept["ppi"]), (x, y))
        except (*DAMAGE, KeyError):
            return None
        with suppress(OSError):
            os.utime(path)
        return cut

    def write_piece(self, piece: Piece, ppi: int, cut: CutOut) -> bool:
        return self._store(self._path_of(piece, ppi), lambda file: np.savez(file, **cut._asdict()))

    def _path_of(self, piece: Piece, ppi: int) -> Path:
        return self.folder / f"board-{self.key}-piece-{_digest((_facts_of(piece), ppi))}.zip"

    def _store(self, path: Path, fill: Callable[[BinaryIO], object]) -> bool:
        unfinished = path.with_suffix(f".{os.getpid()}.part")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with unfinished.open("wb") as file:
                fill(file)
            unfinished.replace(path)
        except OSError:
            return False
        finally:
            with suppress(OSError):
                unfinished.unlink()
        self._make_room()
        return True

    def discard_unfinished(self, process_id: int) -> None:
        """Clears up after a writer that was stopped."""
        with suppress(OSError):
            for path in self.folder.glob(f"board-*.{process_id}.part"):
                path.unlink()

    def _make_room(self) -> None:
        with suppress(OSError):
            for path in self.folder.glob("board-*.part"):
                if time.time() - path.stat().st_mtime > ABANDONED_AFTER:
                    path.unlink()
            levels = sorted(self.folder.glob("board-*.zip"), key=os.path.getmtime, reverse=True)
            total = 0
            for path in levels:
                total += path.stat().st_size
                if total > MOST_BYTES and self.key not in path.name:
                    path.unlink()
