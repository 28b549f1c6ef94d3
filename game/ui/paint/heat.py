"""Heat maps over the painted board, as pictures for a page. They need no display."""

import io
from collections.abc import Mapping

import numpy as np
import pygame
from scipy.ndimage import gaussian_filter

from game.table.scenery import Look
from game.table.terrain import Terrain
from game.table.units import Inches, Point
from game.ui.kit.theme import PANEL
from game.ui.paint.picture import BoardPicture

LONG_SIDE = 1000  # pixels
RIM: Inches = 0.4  # of table round the board
BLUR: Inches = 0.45
FALLS_BLUR = 1 / 60  # of the board's longer side
MOST_CROSSES = 250  # any more would hide the heat
DAYLIGHT = 92  # how bright the board is made, of 255, so that it shows and the heat outshines it
WARMTH = (0.0, 0.12, 0.45, 0.8, 1.0)
OPACITY = (0.0, 0.35, 0.72, 0.88, 0.92)
GLOWS = {  # the colour at each warmth, by alignment
    "good": ("#2447d6", "#2458e6", "#2ba0ff", "#8be9ff", "#ffffff"),
    "evil": ("#b3122a", "#cf1f2a", "#ff5a26", "#ffc545", "#fffbe0"),
}


class HeatMaps:
    """Paints a board once, and then any number of maps of it."""

    def __init__(self, terrain: Terrain, look: Look) -> None:
        west, south, east, north = terrain.bounds
        area = west - RIM, south - RIM, east + RIM, north + RIM
        width, depth = area[2] - area[0], area[3] - area[1]
        self._corner, self._ppi = (area[0], area[3]), LONG_SIDE / max(width, depth)
        size = max(1, round(width * self._ppi)), max(1, round(depth * self._ppi))
        painted = BoardPicture(terrain, look, ppi=min(32, max(2, round(self._ppi))))
        board = pygame.surfarray.array3d(painted.thumbnail(size, area=area)).astype(np.float32)
        muted = 0.65 * board + 0.35 * board.mean(axis=2, keepdims=True)
        self._board = np.full_like(board, pygame.Color(PANEL)[:3])
        for west, south, east, north in terrain.areas:
            left, top = self._pixel((west - RIM, north + RIM))
            right, bottom = self._pixel((east + RIM, south - RIM))
            within = np.s_[left : right + 1, top : bottom + 1]
            light = max(1.0, float(np.percentile(muted[within], 75)))
            self._board[within] = muted[within] * min(1.3, DAYLIGHT / light)

    def of_visits(self, visits: Mapping[Point, int], alignment: str) -> bytes:
        return _jpeg(self._glowing(visits, alignment, BLUR * self._ppi))

    def of_falls(self, falls: Mapping[Point, int], alignment: str) -> bytes:
        """While they are few, each is also marked with a cross."""
        picture = self._glowing(falls, alignment, FALLS_BLUR * LONG_SIDE)
        for x, y in map(self._pixel, falls if len(falls) <= MOST_CROSSES else ()):
            for colour, arm, width in (PANEL, 6, 6), ("#ffffff", 5, 3):
                for slope in 1, -1:
                    ends = (x - arm, y - arm * slope), (x + arm, y + arm * slope)
                    pygame.draw.line(picture, colour, *ends, width)
        return _jpeg(picture)

    def _glowing(self, counts: Mapping[Point, int], alignment: str, blur: float) -> pygame.Surface:
        heat = np.zeros(self._board.shape[:2], np.float32)
        for at, count in counts.items():
            heat[self._pixel(at)] += count
        heat = gaussian_filter(heat, blur, mode="constant")
        warmth = (heat / (heat.max() or 1)) ** 0.6  # so that a rare way still shows
        channels = zip(*(pygame.Color(each)[:3] for each in GLOWS[alignment]), strict=True)
        glow = np.dstack([np.interp(warmth, WARMTH, channel) for channel in channels])
        opacity = np.interp(warmth, WARMTH, OPACITY)[..., None]
        mixed = self._board + (glow - self._board) * opacity
        return pygame.surfarray.make_surface(mixed.clip(0, 255).astype(np.uint8))

    def _pixel(self, at: Point) -> tuple[int, int]:
        (west, north), (width, height) = self._corner, self._board.shape[:2]
        x, y = round((at[0] - west) * self._ppi), round((north - at[1]) * self._ppi)
        return min(max(x, 0), width - 1), min(max(y, 0), height - 1)


def _jpeg(picture: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "jpg")
    return file.getvalue()
