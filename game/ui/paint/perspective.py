"""Stonework below the level of the board, drawn in perspective so that it falls away."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from pygame import Vector2
from shapely import Polygon

from game.ui.paint.canvas import Canvas
from game.ui.paint.fields import SUN, Box, Field, grown, lot, noise, rgb, step
from game.ui.paint.masks import Outlines

EYE_HEIGHT = 30.0
DEEPEST = 42.0  # inches down at which everything is lost in the haze
DECK = 0.55  # the thickness of stone over an arch
PIER = 0.55  # half the width of the pier between two arches


class Eye(NamedTuple):
    """Whatever is deeper is drawn smaller, and nearer to this point of the page."""

    at: Vector2

    def sunk(self, shape: Polygon, down: float) -> Polygon:
        """Where a shape seems to be when it is so many inches down."""
        return self._scaled(shape, EYE_HEIGHT / (EYE_HEIGHT + down))

    def raised(self, shape: Polygon, down: float) -> Polygon:
        """The shape that seems to be this one when it is so many inches down."""
        return self._scaled(shape, (EYE_HEIGHT + down) / EYE_HEIGHT)

    def _scaled(self, shape: Polygon, scale: float) -> Polygon:
        at = np.array([self.at.x, self.at.y])
        return shapely.transform(shape, lambda points: at + (points - at) * scale)


class Block(NamedTuple):
    shape: Polygon
    top: float  # inches down
    bottom: float
    span: float = 0.0  # of the arches that pierce its sides, if any


class Face(NamedTuple):
    block: Block
    start: Vector2
    end: Vector2
    box: Box


class Stonework:
    """Blocks that hide one another as they should."""

    def __init__(self, eye: Eye, blocks: Iterable[Block]) -> None:
        self._eye = eye
        self._blocks = [
            (block, Outlines([eye.sunk(block.shape, block.top)]), self._faces(block))
            for block in sorted(blocks, key=lambda block: -block.top)
        ]

    def paint(self, canvas: Canvas, haze: Canvas) -> None:
        """`haze` shows the same view, in the colours that deep things fade to."""
        nearest = Canvas(canvas.view, np.full((1, *canvas.view.size), 1e3, np.float32))
        for block, top, faces in self._blocks:
            for face in faces:
                if part := canvas.crop(face.box):
                    _lay(part, haze, nearest, face.box, *self._side(face, part))
            box = grown(top.box, 0.1)
            if block.top and (part := canvas.crop(box)):
                worn = 0.75 + noise(part.view, 0.5, 3) * 0.5
                stone = rgb("#6c7888") * worn * (9 / (block.top + 7))
                down = np.full((1, 1), block.top, np.float32)
                _lay(part, haze, nearest, box, stone, top.mask(part.view), down)

    def _faces(self, block: Block) -> list[Face]:
        """The sides that are turned towards the eye."""
        faces = []
        for ring in shapely.get_rings(shapely.orient_polygons(block.shape)):
            for a, b in pairwise(map(Vector2, shapely.get_coordinates(ring).tolist())):
                if a != b and (b - a).normalize().rotate(-90).dot(self._eye.at - a) > 0.3:
                    edge = Polygon([(a.x, a.y), (b.x, b.y), (b.x, b.y)])
                    ends = [self._eye.sunk(edge, down) for down in (block.top, block.bottom)]
                    faces.append(Face(block, a, b, grown(tuple(shapely.total_bounds(ends)), 0.1)))
        return faces

    def _side(self, face: Face, part: Canvas) -> tuple[Field, Field, Field]:
        """The colour, the coverage and the depth of one side at each pixel."""
        (xs, ys), block, eye = part.view.grid(), face.block, self._eye.at
        length, way = face.start.distance_to(face.end), (face.end - face.start).normalize()
        out, xs, ys = way.rotate(-90), xs - eye.x, ys - eye.y
        far = (face.start - eye).dot(out)
        scale = ((xs * out.x + ys * out.y) / far).clip(0.1, 2)
        down = EYE_HEIGHT / scale - EYE_HEIGHT
        along = (xs * way.x + ys * way.y) / scale - (face.start - eye).dot(way)
        pixel = 1 / part.view.ppi
        slant = pixel * EYE_HEIGHT / -far  # how far down one pixel goes
        solid = step(-pixel * 1.5, 0, np.minimum(along, length - along))
        solid *= step(-slant, 0, np.minimum(down - block.top, block.bottom - down))
        row = np.floor((down - block.top) / 0.7)
        brick = along / 1.1 + row * 0.5
        joints = np.maximum((down - block.top) / 0.7 - row < 0.12, brick % 1 < 0.06)
        light = 0.82 + lot(np.floor(brick), row, 1) * 0.3 - joints * min(0.3, 0.008 / pixel)
        if block.span and length > block.span / 2:
            span = length / max(1, round(length / block.span))
            radius, across = span / 2 - PIER, abs(along % span - span / 2)
            arch = np.hypot(across, (block.top + DECK + radius - down).clip(0, None)) - radius
            solid *= step(0, pixel * 2, arch)
            light *= 1 + step(0.3, 0.25, arch) * 0.35
        light *= 0.9 - out.dot(SUN) * 0.2 + out.x * -0.12
        cold = rgb("#6c7482") * (7 / (down.clip(0, None) + 7))
        warm = rgb("#8a3412") * step(1, 26, down) * (0.55 + out.x * 0.3)
        return (cold + warm) * light, solid, down


def _lay(
    part: Canvas, haze: Canvas, nearest: Canvas, box: Box, colour: Field, solid: Field, down: Field
) -> None:
    behind, depths = haze.crop(box), nearest.crop(box)
    if behind and depths:
        seen = solid * (down <= depths.colours[0] + 0.3)
        np.copyto(depths.colours[0], down, where=seen > 0.5)
        part.mix(colour + (behind.colours - colour) * step(4, DEEPEST, down), seen)
