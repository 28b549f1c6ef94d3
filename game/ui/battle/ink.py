"""Drawing on the table in inches: areas, lines and rings that read on any ground."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from math import dist

import numpy as np
import pygame
import shapely
from pygame import Color, Rect, Surface
from shapely.geometry.base import BaseGeometry

from game.battle.ground import heading
from game.table.base import Base
from game.table.reach import Reach
from game.table.terrain import Rect as Bounds
from game.table.units import Inches, Point
from game.table.vectors import Mask
from game.ui.battle.camera import Camera
from game.ui.kit.cache import cached_picture
from game.ui.kit.canvas import Canvas
from game.ui.kit.gestures import Position
from game.ui.kit.pixels import arm, clear_surface, quickened
from game.ui.kit.theme import Colour

SHADE = "#0a0d12"  # under every line, so that it shows on pale ground too
CLEAR = (0, 0, 0, 0)
MARGIN = 5  # units round a patch, for its edge
DOTS_APART = 16  # units
CLEAR_OF_A_BEAST = 1.16  # times the radius of its base


@dataclass(frozen=True)
class _Drawn:
    size: tuple[float, float]  # pixels to the inch, and to the unit
    is_rough: bool
    picture: Surface
    part: Rect  # of the patch's whole extent: that which was in view


@dataclass
class Patch:
    """A tinted area with an edge. It keeps its picture, and slides it along with a pan."""

    shape: BaseGeometry
    colour: Colour
    tint: int = 48  # of 255
    hatched: bool = False
    edged: bool = True
    dotted: bool = False
    _drawn: _Drawn | None = field(default=None, repr=False)

    def draw(self, ui: Canvas, camera: Camera) -> None:
        if self.shape.is_empty:
            return
        table, drawn = camera.layout.table, self._drawn
        size, whole = (camera.ppi, ui.scale), self.extent(ui, camera)
        if not (place := whole.clip(table)).colliderect(ui.surface.get_clip()):
            return
        part = place.move(-whole.x, -whole.y)
        is_fit = drawn and drawn.size == size and (camera.is_stirring or not drawn.is_rough)
        if drawn and is_fit and drawn.part.contains(part):
            ui.surface.blit(drawn.picture, drawn.part.move(whole.topleft))
        elif camera.is_zooming:
            self._draw_in_passing(ui, camera)
        else:
            layer = Surface(place.size, pygame.SRCALPHA)
            self._drawn = _Drawn(size, camera.is_stirring, layer, part)
            self._paint(ui, camera, self.shape, layer, part)
            ui.surface.blit(layer, place)

    def extent(self, ui: Canvas, camera: Camera) -> Rect:
        return _extent(ui, camera, self._bounds)

    @cached_property
    def _bounds(self) -> Bounds:
        return self.shape.bounds

    def _draw_in_passing(self, ui: Canvas, camera: Camera) -> None:
        """A part at a time, since blending the clear space between them takes as long."""
        table = camera.layout.table
        for part in shapely.get_parts(self.shape):
            if part.is_empty:
                continue
            if place := (whole := _extent(ui, camera, part.bounds)).clip(table):
                layer = _scratch(table.size).subsurface((0, 0), place.size)
                layer.fill(CLEAR)
                self._paint(ui, camera, part, layer, place.move(-whole.x, -whole.y))
                ui.surface.blit(layer, place)

    def _paint(
        self, ui: Canvas, camera: Camera, shape: BaseGeometry, layer: Surface, box: Rect
    ) -> None:
        """`box` is a part of its extent. The picture is the same wherever the camera stands."""
        west, _, _, north = shape.bounds
        corner = -west * camera.ppi, north * camera.ppi
        origin = np.subtract(corner, box.topleft) + ui.px(MARGIN)

        def pixels(line: BaseGeometry) -> list[Position]:
            return (shapely.get_coordinates(line) * (camera.ppi, -camera.ppi) + origin).tolist()

        tint, lines = Color(self.colour), []
        tint.a = self.tint
        if camera.is_stirring:  # filling takes a time in proportion to the corners
            shape = shape.simplify(1.5 / camera.ppi, preserve_topology=False)
        for part in sorted(shapely.get_parts(shape), key=lambda part: -part.area):
            if part.is_empty:
                continue
            if isinstance(part, shapely.Polygon):
                rings = [pixels(ring) for ring in (part.exterior, *part.interiors)]
                for number, ring in enumerate(rings):
                    pygame.draw.polygon(layer, CLEAR if number else tint, ring)
                lines += rings
            else:
                lines.append(pixels(part))
        if self.hatched and not camera.is_stirring:
            _hatch(layer, ui.px(11))
        if self.dotted and not camera.is_stirring:
            _stipple(layer, box, ui.px(DOTS_APART), _dot(max(1, ui.px(1.8)), self.colour))
        for line in lines if self.edged else ():
            stroke(layer, line, self.colour, max(2, ui.px(2.6)), rough=camera.is_stirring)


def _extent(ui: Canvas, camera: Camera, bounds: Bounds) -> Rect:
    west, south, east, north = bounds
    (x, y), size = camera.to_screen((west, north)), (east - west, north - south)
    tight = Rect((round(x), round(y)), [side * camera.ppi for side in size])
    return ui.inset(tight, -MARGIN)


@lru_cache(maxsize=1)
def _scratch(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def outline(grid: Reach, cells: Mask) -> BaseGeometry:
    """Some cells of a reach grid as one smooth shape."""
    edges = np.diff(np.pad(cells, ((0, 0), (1, 1))).astype(int), axis=1)
    (columns, starts), (_, ends) = np.nonzero(edges == 1), np.nonzero(edges == -1)
    runs = shapely.union_all(shapely.box(columns - 0.5, starts - 0.5, columns + 0.5, ends - 0.5))
    rounded = runs.simplify(0.9).buffer(0.4, quad_segs=2)
    return shapely.transform(_smoothed(rounded), lambda xy: xy * grid.step + grid.origin)


def stroke(
    surface: Surface, points: Sequence[Position], colour: Colour, width: int, rough: bool = False
) -> None:
    if len(points) > 1:
        for paint, thickness in () if rough else ((SHADE, width + 2), (colour, width)):
            for start, end in pairwise(points):
                pygame.draw.aaline(surface, paint, start, end, thickness)
        pygame.draw.lines(surface, colour, False, points, width if rough else max(1, width - 1))


def line(
    ui: Canvas, camera: Camera, points: Sequence[Point], colour: Colour, width: float = 3
) -> None:
    pixels = [camera.to_screen(point) for point in points]
    stroke(ui.surface, pixels, colour, max(1, ui.px(width)), camera.is_stirring)


def dashes(
    ui: Canvas, camera: Camera, start: Point, end: Point, colour: Colour, width: float = 2
) -> None:
    in_view = camera.layout.table.clipline(camera.to_screen(start), camera.to_screen(end))
    if not in_view:
        return
    a, b = map(pygame.Vector2, in_view)
    count = max(1, min(120, round(dist(a, b) / ui.px(16))))
    pixels = max(1, ui.px(width))
    if a.x == b.x or a.y == b.y:  # it needs no smoothing, so one picture serves for every dash
        dash = _dash(round(0.55 * dist(a, b) / count) + 1, pixels, a.x == b.x, colour)
        (x, y), (dx, dy) = a - dash.get_rect().center, (b - a) / count
        shares = (n + 0.475 for n in range(count))
        ui.surface.fblits([(dash, (round(x + dx * n), round(y + dy * n))) for n in shares])
        return
    for n in range(count):
        first, last = a.lerp(b, (n + 0.2) / count), a.lerp(b, (n + 0.75) / count)
        if camera.is_stirring:
            pygame.draw.line(ui.surface, colour, first, last, pixels)
        else:
            stroke(ui.surface, [(first.x, first.y), (last.x, last.y)], colour, pixels)


@cached_picture(megabytes=1)
def _dash(length: int, width: int, is_upright: bool, colour: Colour) -> Surface:
    picture = Surface((length, width + 2), 0, 32)
    picture.fill(SHADE)
    picture.fill(colour, (0, 1, length, width))
    return pygame.transform.rotate(picture, 90) if is_upright else picture


def dashed_outline(
    ui: Canvas, camera: Camera, edge: BaseGeometry, colour: Colour, width: float = 2
) -> None:
    """A curve is first made of sides that are each long enough for a dash."""
    view = camera.layout.table
    for corners in _corners_of(edge, ui.px(1.5) / camera.token_ppi):
        for side, pixels in zip(
            pairwise(corners), pairwise(camera.all_to_screen(corners)), strict=True
        ):
            if view.clipline(pixels):
                dashes(ui, camera, *side, colour, width)


@lru_cache(maxsize=64)
def _corners_of(edge: BaseGeometry, tolerance: Inches) -> list[list[Point]]:
    parts = shapely.get_parts(edge.simplify(tolerance))
    return [shapely.get_coordinates(part).tolist() for part in parts]


def link(
    ui: Canvas, camera: Camera, one: Base, other: Base, colour: Colour, width: float = 3
) -> None:
    """Dashes from the edge of one base to the edge of another."""
    (x, y), (far_x, far_y), (dx, dy) = one.at, other.at, heading(one.at, other.at)
    if one.gap(other) > 0:
        start = x + dx * one.radius, y + dy * one.radius
        end = far_x - dx * other.radius, far_y - dy * other.radius
        dashes(ui, camera, start, end, colour, width)


def ring(
    ui: Canvas, camera: Camera, at: Point, radius: Inches, colour: Colour, width: float = 2.5
) -> None:
    if not camera.hides(at):
        picture = ring_of(ui, radius * camera.token_ppi + ui.px(4), colour, width)
        ui.put(picture, camera.to_screen(at))


def ring_round(ui: Canvas, camera: Camera, base: Base, colour: Colour, width: float = 2.5) -> None:
    """A base of either shape."""
    if base.half_spine:
        line(ui, camera, _edge_of(base), colour, width)
    else:
        ring(ui, camera, base.at, base.radius, colour, width)


def single_out(ui: Canvas, camera: Camera, base: Base, colour: Colour, width: float = 2.5) -> None:
    """As `ring_round`, for a model. Round a long base it is bolder, and clear of the beast."""
    lasting_ring(ui, camera, ringed(base), colour, max(width, 5) if base.half_spine else width)


def ringed(base: Base) -> Base:
    """What that ring goes round."""
    return replace(base, radius=base.radius * CLEAR_OF_A_BEAST) if base.half_spine else base


def lasting_ring(ui: Canvas, camera: Camera, base: Base, colour: Colour, width: float) -> None:
    """As `ring_round`, for a long base that keeps its facing, and so is worth a picture."""
    if camera.is_zooming or not base.half_spine:
        ring_round(ui, camera, base, colour, width)
    else:
        picture = _long_ring(replace(base, at=(0, 0)), camera.ppi, max(1, ui.px(width)), colour)
        ui.put(picture, camera.to_screen(base.at))


@cached_picture(megabytes=16)
def _long_ring(base: Base, ppi: float, width: int, colour: Colour) -> Surface:
    edge = np.array(_edge_of(base)) * (ppi, -ppi)
    middle = np.ceil(edge.max(axis=0)) + width + 2
    picture = clear_surface((2 * middle).tolist(), SHADE)
    stroke(picture, (edge + middle).tolist(), colour, width)
    return quickened(picture)


def _edge_of(base: Base) -> list[Point]:
    """Half a circle about each end of its spine."""
    spine, turns = arm(base.half_spine, base.facing), range(-90, 91, 9)
    half = [spine + arm(base.radius, base.facing + turn) for turn in turns]
    (x, y), ring = base.at, [*half, *(-each for each in half), half[0]]
    return [(x + dx, y + dy) for dx, dy in ring]


def ring_of(ui: Canvas, pixels: float, colour: Colour, width: float) -> Surface:
    """The picture of a ring whose radius is so many pixels."""
    return _ring(round(pixels), max(1, ui.px(width)), max(1, ui.px(1)), colour)


@cached_picture(megabytes=8)
def _ring(radius: int, width: int, shade: int, colour: Colour) -> Surface:
    middle = radius + shade + 1
    picture = Surface((2 * middle + 1,) * 2, pygame.SRCALPHA)
    pygame.draw.aacircle(picture, SHADE, (middle, middle), radius + shade, width + 2 * shade)
    pygame.draw.aacircle(picture, colour, (middle, middle), radius, width)
    return picture


def arrowhead(ui: Canvas, round_about: Rect, towards: pygame.Vector2, colour: Colour) -> None:
    """A small triangle on the edge of a rectangle, pointing away from its middle."""
    way, middle = towards.normalize(), pygame.Vector2(round_about.center)
    *_, root = (pygame.Vector2(end) for end in round_about.clipline(middle, middle + way * 1000))
    corners = [root + way.rotate(turn) * ui.px(9) for turn in (0, 130, -130)]
    pygame.draw.polygon(ui.surface, colour, corners)
    pygame.draw.aalines(ui.surface, SHADE, True, corners)


def chevron(
    ui: Canvas, at: pygame.Vector2, towards: pygame.Vector2, pixels: float, colour: Colour
) -> None:
    way = (towards.normalize() if towards else towards) * pixels
    corners = [at + way, at + way.rotate(125), at - way * 0.25, at + way.rotate(-125)]
    pygame.draw.polygon(ui.surface, colour, corners)
    pygame.draw.aalines(ui.surface, SHADE, True, corners)


def _hatch(layer: Surface, spacing: int) -> None:
    """Make the tint of a layer three times as strong along diagonal stripes."""
    if layer.width and layer.height:
        diagonal = np.add.outer(np.arange(layer.width), np.arange(layer.height)) % spacing
        pygame.surfarray.pixels_alpha(layer)[diagonal < spacing / 3] *= 3


def _stipple(layer: Surface, box: Rect, spacing: int, dot: Surface) -> None:
    """Dot whatever is tinted in a layer, which shows that `box` of a larger picture."""
    x, y = -box.x % spacing, -box.y % spacing
    tinted = np.argwhere(pygame.surfarray.pixels_alpha(layer)[x::spacing, y::spacing])
    corners = tinted * spacing + (x, y) - dot.get_rect().center
    layer.fblits([(dot, corner) for corner in corners.tolist()])


@cached_picture(megabytes=1)
def _dot(radius: int, colour: Colour) -> Surface:
    picture, middle = Surface((2 * radius + 5,) * 2, pygame.SRCALPHA), (radius + 2,) * 2
    pygame.draw.aacircle(picture, SHADE, middle, radius + 1)
    pygame.draw.aacircle(picture, colour, middle, radius)
    return picture


def _smoothed(shape: BaseGeometry) -> BaseGeometry:
    """Round off the stair-steps that a grid leaves, by averaging along each outline."""

    def eased(ring: shapely.LineString) -> np.ndarray:
        steps = np.linspace(0, 1, max(12, int(ring.length)), endpoint=False)
        points = shapely.get_coordinates(
            shapely.line_interpolate_point(ring, steps, normalized=True)
        )
        for _ in range(3):
            points = (np.roll(points, 1, axis=0) + points + np.roll(points, -1, axis=0)) / 3
        return points

    parts = (part for part in shapely.get_parts(shape) if part.area > 3)
    polygons = [shapely.Polygon(eased(p.exterior), [eased(r) for r in p.interiors]) for p in parts]
    return shapely.make_valid(shapely.MultiPolygon(polygons), method="structure").simplify(0.04)
