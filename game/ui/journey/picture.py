"""The finished map for a window, kept on disk between runs."""

import os
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game import paths
from game.ui.journey.ink import Pen, draw_finish, draw_lines
from game.ui.journey.parchment import Sheet, paint_parchment
from game.ui.kit.theme import DESIGN_SIZE, scale_for

VERSION = 2  # raise it whenever the painting changes
SIZES_KEPT = 3
FINE_ENOUGH = 2.0  # pixels to a unit, from which lines need no smoothing


@lru_cache(maxsize=2)
def journey_map(size: tuple[int, int]) -> Surface:
    """The map with its names and dotted road, filling a window. Copy it before drawing on it."""
    path = paths.home() / "cache" / f"journey-{VERSION}-{size[0]}x{size[1]}.pixels"
    pixels = _load(path)
    if pixels is None or len(pixels) != size[0] * size[1] * 3:
        pixels = pygame.image.tobytes(_paint(size), "RGB")
        with suppress(OSError):  # without a cache it is only slower
            _store(path, pixels)
    picture = Surface(size, 0, 32)
    picture.blit(pygame.image.frombuffer(pixels, size, "RGB"))
    return picture


def _paint(size: tuple[int, int]) -> Surface:
    scale = scale_for(size)
    sheet = Sheet(0, 0, size[0] / scale, size[1] / scale)
    sheet.center = DESIGN_SIZE[0] / 2, DESIGN_SIZE[1] / 2
    picture = paint_parchment(sheet, size)
    if scale < FINE_ENOUGH:
        large = pygame.transform.scale_by(picture, 2)
        draw_lines(Pen(large, sheet))
        picture = pygame.transform.smoothscale(large, size)
    else:
        draw_lines(Pen(picture, sheet))
    draw_finish(Pen(picture, sheet))
    return picture


def _checksum(pixels: bytes) -> bytes:
    return zlib.crc32(pixels).to_bytes(4)


def _load(path: Path) -> bytes | None:
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    pixels = stored[4:]
    return pixels if stored[:4] == _checksum(pixels) else None


def _store(path: Path, pixels: bytes) -> None:
    """Raw pixels, because compressing them would take longer than painting them again."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_suffix(f".{os.getpid()}.tmp")
    temporary.write_bytes(_checksum(pixels) + pixels)
    temporary.replace(path)
    by_age = sorted(path.parent.glob("journey-*"), key=lambda file: file.stat().st_mtime)
    for old in by_age[:-SIZES_KEPT]:
        old.unlink()
