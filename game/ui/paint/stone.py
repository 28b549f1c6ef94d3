"""Textures of stone: split rock, loose stones and paving, and the light that falls on them."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from game.ui.paint.fields import SUN, Field, View, lot, noise, noise_at, ramp, relief, step
from game.ui.paint.layout import arm

Palette = Sequence[str]  # from the deepest shadow to the brightest edge
_SCATTER = np.random.default_rng(1).random((3, 65536), np.float32)


class Cells(NamedTuple):
    """A plane split into irregular cells."""

    luck: Field  # from 0 to 1, and the same all over each cell
    edge: Field  # roughly the inches to the nearest neighbour
    out: Field  # from the cell's middle, as a share of its size


class Paving(NamedTuple):
    colours: Field
    luck: Field  # from 0 to 1, and the same all over each slab
    drift: Field  # likewise, but neighbouring slabs are alike


def cells(view: View, size: float, seed: int, stretch: float = 1, angle: float = 0) -> Cells:
    """Cells about `size` inches wide, and `stretch` times as long in the direction of `angle`."""
    (xs, ys), way = view.grid(), arm(1 / size, angle)
    along, across = (xs * way.x + ys * way.y) / stretch, ys * way.x - xs * way.y
    column, row = np.floor(along), np.floor(across)
    along, across = along - column, across - row
    home = column.astype(np.int32) * 251 + row.astype(np.int32) + seed * 977 % 65536
    first, second = np.full((2, *view.size), 9, np.float32)
    owner = home.copy()
    for dx, dy in product((-1, 0, 1), repeat=2):
        cell = (home + (dx * 251 + dy)) & 65535
        x, y = _SCATTER[0].take(cell) + dx - along, _SCATTER[1].take(cell) + dy - across
        far = x * x + y * y
        np.copyto(owner, cell, where=far < first)
        np.minimum(second, np.maximum(first, far), out=second)
        np.minimum(first, far, out=first)
    out = np.sqrt(first)
    return Cells(_SCATTER[2].take(owner), (np.sqrt(second) - out) * (size / 2), out)


def lit(view: View, height: Field) -> Field:
    """How squarely a height field faces the light: 0.5 where it is level, and from 0 to 1."""
    east, south = np.zeros((2, *view.size), np.float32)
    east[1:-1] = (height[2:] - height[:-2]) * (view.ppi / 2)
    south[:, 1:-1] = (height[:, 2:] - height[:, :-2]) * (view.ppi / 2)
    facing = (east * SUN.x + south * SUN.y) * 0.8 + 0.5
    return np.asarray(facing / np.sqrt(1 + east * east + south * south)).clip(0, 1)


def loose_stones(view: View, size: float, palette: Palette, seed: int) -> Field:
    """The colours of a heap of sharp stones, with smaller ones in the gaps."""
    large, small = cells(view, size, seed, 1.3, 30), cells(view, size * 0.42, seed + 1)
    lumps = np.minimum(large.edge - size * 0.03, (0.56 - large.out) * size * 0.8)
    lumps = np.where(large.luck > 0.3, lumps, -1).clip(None, size * 0.15)
    on_top = step(-0.01, 0.02, lumps)
    height = np.maximum(lumps * 1.5, 0) + small.edge * (1 - on_top) * 1.2
    luck = small.luck + (large.luck - small.luck) * on_top
    shade = lit(view, height) * 0.62 + luck * 0.26 + on_top * 0.13 - 0.04
    gaps = np.maximum(step(size * 0.035, 0, small.edge), step(-size * 0.07, 0, lumps))
    return ramp(shade * (1 - gaps * (1 - on_top) * 0.6), *palette)


def paving(view: View, slab: tuple[float, float], palette: Palette, seed: int) -> Paving:
    """Worn slabs of about this width and height, in rows with their joints staggered."""
    (xs, ys), pixel = view.grid(), 1 / view.ppi
    rows = ys / slab[1]
    row = np.floor(rows)
    places = xs / (slab[0] * (0.8 + lot(row, row * 0, seed + 1) * 0.4)) + lot(row, row * 0, seed)
    column = np.floor(places)
    luck, rough = lot(column, row, seed), noise(view, 0.45, seed + 2, 4)
    across = (0.5 - abs(places - column - 0.5)) * slab[0]
    down = (0.5 - abs(rows - row - 0.5)) * slab[1]
    edge = np.minimum(np.minimum(across, down), (across + down) * 0.7 - 0.035)
    edge -= step(0.5, 0.8, rough) * 0.05
    colours = ramp(luck * 0.42 + noise(view, 2.4, seed + 3, 3) * 0.6 + rough * 0.4 - 0.2, *palette)
    height = step(0, 0.05 + pixel, edge) * 0.03 + rough * 0.06
    colours *= 1 + relief(view, height).clip(-0.4, 0.4) * 0.7
    split = step(0.012, 0, abs(noise(view, 1.3, seed + 4, 4) - 0.5)) * (luck * 7 % 1 < 0.25)
    joints = np.maximum(step(0.022 + pixel / 2, 0, edge), split * 0.8)
    colours *= 1 - joints * 0.58 * min(1, view.ppi / 28)
    middles = (xs + (column + 0.5 - places) * slab[0]) / 3.1, row * (slab[1] / 2.6)
    return Paving(colours, luck, noise_at(*middles, seed + 5))
