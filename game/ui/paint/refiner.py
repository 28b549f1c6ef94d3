"""Paints the finer levels in another process, and brings them in a little each frame."""

import multiprocessing
import os
import signal
import tempfile
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from game.table.scenery import Look
from game.table.terrain import Piece, Terrain
from game.ui.paint.cache import Cache, UnreadableLevel
from game.ui.paint.cutouts import cut_out
from game.ui.paint.level import Level, Tile
from game.ui.paint.painting import Painting
from game.ui.paint.site import Site

LOADING_SECONDS = 0.003  # of each frame
NICENESS = 10
LOADING_SHARE = 0.15  # of the progress shown; the rest is the painting


class Refiner:
    """The painter leaves each level in the cache, and sends only short notes down a pipe."""

    def __init__(
        self,
        terrain: Terrain,
        look: Look,
        cache: Cache,
        levels: Sequence[int],
        pieces: Sequence[tuple[Piece, int]] = (),
    ) -> None:
        """The `pieces` that are drawn apart, each at its own ppi, are cached before any level."""
        self._spare_folder = None
        if not cache.is_writable():
            self._spare_folder = tempfile.TemporaryDirectory(
                prefix="ringbearer-", ignore_cleanup_errors=True
            )
            cache = Cache(Path(self._spare_folder.name), cache.key)
        self.cache = cache
        self._painted: list[int] = []
        self._loading: tuple[Level, Generator[Tile | None, None, None]] | None = None
        self._tiles_painted, self._tiles_loaded, self._tiles = 0, 0, 1
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # the new process inherits this
        context = multiprocessing.get_context("spawn")
        self._notes, sender = context.Pipe(duplex=False)
        self._process = context.Process(
            target=_paint_levels, args=(terrain, look, cache, levels, pieces, sender), daemon=True
        )
        with sender:
            self._process.start()
        if hasattr(os, "setpriority") and self._process.pid:  # even its imports must give way
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, NICENESS)

    @property
    def progress(self) -> float | None:
        finished = self._notes.closed and not self._painted and not self._loading
        done = self._tiles_painted * (1 - LOADING_SHARE) + self._tiles_loaded * LOADING_SHARE
        return None if finished else done / self._tiles

    def poll(self, seconds: float = LOADING_SECONDS) -> Level | None:
        """A finer level, if the last of one has just been loaded."""
        self._read_notes()
        if self._painted and not self._loading:
            ppi = self._painted.pop(0)
            self._loading = Level(ppi), self.cache.read(ppi)
        if not self._loading:
            return None
        level, tiles = self._loading
        deadline = time.perf_counter() + seconds
        try:
            for tile in tiles:
                if tile:
                    level.add(tile)
                    self._tiles_loaded += 1
                if time.perf_counter() > deadline:
                    return None
        except UnreadableLevel:
            self._loading = None
            return None
        self._loading = None
        return level

    def close(self) -> None:
        self._process.kill()
        self._process.join(0.2)
        self._notes.close()
        if self._loading:
            self._loading[1].close()
        self._painted, self._loading = [], None
        self.cache.discard_unfinished(self._process.pid or 0)
        if self._spare_folder:
            self._spare_folder.cleanup()

    def _read_notes(self) -> None:
        try:
            while not self._notes.closed and self._notes.poll():
                self._tiles_painted, self._tiles, finished_level = self._notes.recv()
                if finished_level:
                    self._painted.append(finished_level)
        except (EOFError, OSError):  # the painter has finished, or died
            self._notes.close()


def _paint_levels(
    terrain: Terrain,
    look: Look,
    cache: Cache,
    levels: Sequence[int],
    pieces: Sequence[tuple[Piece, int]],
    notes: Connection,
) -> None:
    """The other process. Each note is the tiles done, of how many, and any level just finished."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    site = Site(terrain, look)
    for piece, ppi in pieces:
        if not cache.load_piece(piece, ppi):
            cache.write_piece(piece, ppi, cut_out(piece, site, ppi))
    painting = Painting(site)
    total, done = sum(len(painting.cells(ppi)) for ppi in levels), 0

    def reported(tiles: Iterator[Tile]) -> Iterator[Tile]:
        nonlocal done
        for tile in tiles:
            done += 1
            notes.send((done, total, None))
            yield tile

    with suppress(OSError):  # the game has gone
        for ppi in levels:
            if cache.write(ppi, reported(painting.tiles(ppi))):
                notes.send((done, total, ppi))
