"""What is drawn over the painting of a draft: the grid, the figures, the models and the handles."""

from collections.abc import Iterable, Sequence
from math import ceil, floor

import pygame
import shapely
from pygame import Rect, Surface

from game.editor import shaping
from game.editor.checking import Standing
from game.editor.contents import TERRAIN
from game.editor.figures import Figure, areas_of
from game.editor.shaping import Drawn
from game.table.units import Point
from game.ui.editor.lens import Lens
from game.ui.editor.session import Session
from game.ui.kit import theme
from game.ui.kit.tokens import token
from game.ui.kit.ui import Ui

MAJOR = 6  # inches between the stronger lines of the grid
SHADE = "#0b0d11"
FURTHEST = 30_000  # pixels; a mistyped point may be much further off than is worth drawing to


class Overlay:
    """One frame's worth. Whatever is see-through goes on one sheet, laid down by `finish`."""

    def __init__(self, ui: Ui, lens: Lens, sheet: Surface) -> None:
        self.ui, self.lens, self._sheet = ui, lens, sheet
        sheet.fill((0, 0, 0, 0))

    def tint(self, outline: Sequence[Point], colour: theme.Colour, opacity: float) -> None:
        if len(outline) > 2:
            left, top = self.lens.window.topleft
            corners = [(x - left, y - top) for x, y in self._pixels(outline)]
            pygame.draw.polygon(self._sheet, _faint(colour, opacity), corners)

    def grid(self, session: Session) -> None:
        lens, (left, top) = self.lens, self.lens.window.topleft
        for west, south, east, north in areas_of(session.board):
            across = [(n, (n, south), (n, north)) for n in range(ceil(west), floor(east) + 1)]
            up = [(n, (west, n), (east, n)) for n in range(ceil(south), floor(north) + 1)]
            for number, *ends in sorted(across + up, key=lambda line: line[0] % MAJOR == 0):
                (x0, y0), (x1, y1) = map(lens.to_screen, ends)
                colour = _faint(theme.WHITE, 0.11 if number % MAJOR else 0.3)
                pygame.draw.line(self._sheet, colour, (x0 - left, y0 - top), (x1 - left, y1 - top))

    def finish(self) -> None:
        self.ui.surface.blit(self._sheet, self.lens.window)

    def rulers(self) -> None:
        """Along the south and west edges, or as near to them as is in view."""
        ui, lens = self.ui, self.lens
        (west, south, east, north), inside = lens.bounds, ui.inset(lens.window, 14)
        left, bottom = lens.to_screen((west, south))
        step = next(n for n in (1, 2, 3, MAJOR, 12, 24) if n > lens.inches(44) or n == 24)
        for x in range(step * ceil(west / step), floor(east) + 1, step):
            at = lens.to_screen((x, 0))[0], min(bottom + ui.px(14), inside.bottom)
            ui.text(str(x), at, "tiny", anchor="center")
        for y in range(step * ceil(south / step), floor(north) + 1, step):
            at = max(left - ui.px(16), inside.left), lens.to_screen((0, y))[1]
            ui.text(str(y), at, "tiny", anchor="center")

    def models(self, models: Iterable[Standing], dim: bool) -> None:
        for at, radius, emblem, side in models:
            across = max(6, round(2 * radius * self.lens.ppi))
            self.ui.put(token(emblem, side, across, dim=dim, symbol=False), self.lens.to_screen(at))

    def trace(self, figure: Figure, colour: theme.Colour, width: float) -> None:
        if figure.edge:
            for line in shapely.get_parts(figure.edge):
                self.stroke(list(line.coords), colour, 2 * width + 2)
        elif figure.drawn:
            self.stroke([*figure.outline, *figure.outline[:1]], colour, width)
        elif figure.points[1:]:
            self.stroke(figure.points, colour, 2 * width + 2)
        else:
            self.spot(figure.points[0], colour, 3 + 1.5 * width)

    def stroke(self, points: Sequence[Sequence[float]], colour: theme.Colour, width: float) -> None:
        if points[1:]:
            for ink, units in (SHADE, width + 2), (colour, width):
                pixels = self._pixels(points)
                pygame.draw.lines(self.ui.surface, ink, False, pixels, max(1, self.ui.px(units)))

    def spot(self, at: Point, colour: theme.Colour, radius: float) -> None:
        [centre] = self._pixels([at])
        self.ui.dot(centre, radius + 1.5, SHADE)
        self.ui.dot(centre, radius, colour)

    def handles(self, figure: Figure) -> None:
        for handle in sorted(figure.handles, key=lambda each: not each.is_new):
            self.spot(handle.at, *((theme.GOLD, 3) if handle.is_new else (theme.WHITE, 5.5)))

    def label(self, figure: Figure, colour: theme.Colour) -> None:
        if figure.geometry.is_empty:
            return
        [(x, y)] = self._pixels([figure.geometry.centroid.coords[0]])
        if figure.drawn:
            y = self._pixels([(0, figure.geometry.bounds[3])])[0][1] + self.ui.px(22)
        self._chip(figure.entry.label, (x, y - self.ui.px(24) * bool(figure.points)), colour)

    def measure(self, drawn: Drawn) -> None:
        """Its size, beside it."""
        outline = shaping.outline_of(drawn)
        west, south, east, north = shapely.MultiPoint(outline).bounds
        [(x, y)] = self._pixels([((west + east) / 2, south)])
        size = f'{round(east - west, 1):g}" × {round(north - south, 1):g}"'
        self._chip(size, (x, y + self.ui.px(22)), theme.TEXT)

    def _chip(self, words: str, centre: Point, colour: theme.Colour) -> None:
        ui = self.ui
        words = words if len(words) <= 28 else f"{words[:27]}…"
        rect = Rect(0, 0, ui.text_width(words, "tag", size=16) + ui.px(24), ui.px(28))
        if ui.inset(self.lens.window, -30).collidepoint(centre):
            place = rect.move_to(center=centre).clamp(self.lens.window)
            ui.tag(words, place.center, colour=colour, size=16)

    def _pixels(self, points: Iterable[Sequence[float]]) -> list[Point]:
        places = map(self.lens.to_screen, points)
        return [
            (min(max(x, -FURTHEST), FURTHEST), min(max(y, -FURTHEST), FURTHEST)) for x, y in places
        ]


def colour_of(figure: Figure, page: str) -> theme.Colour:
    if figure.entry.side:
        return theme.SIDES[figure.entry.side].text
    return theme.TEXT if page == TERRAIN else theme.REACH


def _faint(colour: theme.Colour, opacity: float) -> pygame.Color:
    faint = pygame.Color(colour)
    faint.a = round(255 * opacity)
    return faint
