"""What the pointer does on the draft: choose and move things, draw a shape, or mark points."""

from collections.abc import Callable
from dataclasses import replace
from math import dist

import shapely

from game.editor import shaping
from game.editor.figures import Figure
from game.editor.shaping import Drawn, Handle
from game.table.shapes import MOST_POINTS
from game.table.units import Point
from game.ui.editor.lens import Lens
from game.ui.editor.session import Session
from game.ui.kit.gestures import RIGHT, Click, Drag, DragEnd, DragStart, Hover, Modifiers, Position

GRIP = 11  # units from a handle or a thin figure within which it is caught
DRAGGED = ("rect", "circle", "arc")  # the rest are drawn corner by corner
Pointing = Hover | Click | DragStart | Drag | DragEnd


class Tool:
    def __init__(self, session: Session, lens: Lens) -> None:
        self.session, self.lens = session, lens
        self.is_done = False
        self.advice = ""

    def use(self, gesture: Pointing) -> bool:
        """False if it has no use for it, and the view may be dragged instead."""
        return False

    def aim(self, at: Point) -> None:
        """The arrows have moved the nib."""

    def mark(self, at: Point) -> None:
        """A click, or Space under the nib."""

    def finish(self) -> None:
        """Enter has been pressed."""

    def take_back(self) -> None:
        """Backspace has been pressed."""

    def snapped(self, position: Position, modifiers: Modifiers = frozenset()) -> Point:
        return self.session.grid(modifiers).point(self.lens.to_table(position))


class Arrow(Tool):
    """It works on the figures of the page that is open."""

    def __init__(self, session: Session, lens: Lens) -> None:
        super().__init__(session, lens)
        self.advice = "Click to choose, and drag to move. Right-drag pans, and the wheel zooms."
        self.held: Figure | None = None  # as it was when the drag began
        self.preview: Figure | None = None
        self._handle: Handle | None = None

    @property
    def chosen(self) -> list[Figure]:
        entry = self.session.entry
        return [each for each in self.session.figures[self.session.page] if each.entry == entry]

    @property
    def grips(self) -> list[tuple[Figure, Handle]]:
        return [(figure, handle) for figure in self.chosen for handle in figure.handles]

    def under(self, position: Position) -> Figure | None:
        """The smallest."""
        point, near = shapely.Point(self.lens.to_table(position)), self.lens.inches(GRIP)
        figures = self.session.figures[self.session.page]
        hits = [f for f in figures if f.geometry.dwithin(point, near / 3 if f.drawn else near)]
        return min(reversed(hits), key=lambda each: each.geometry.area, default=None)

    def use(self, gesture: Pointing) -> bool:
        match gesture:
            case Click(button=button) if button == RIGHT:
                if grip := self._grip_at(gesture.position):
                    self.drop_corner(*grip)
            case Click():
                figure = self.under(gesture.position)
                self.session.choose(figure.entry.where if figure else None)
            case DragStart():
                self._take_hold(gesture.start)
            case Drag() if self.held:
                self.preview = self._dragged(self.held, gesture)
            case DragEnd() if self.held:
                if self.preview and not gesture.cancelled:
                    self.session.draft.change(self.preview.written_into(self.session.board))
                self.held = self.preview = None
                return True
        return self.held is not None

    def _grip_at(self, position: Position) -> tuple[Figure, Handle] | None:
        at = self.lens.to_table(position)
        near = [grip for grip in self.grips if dist(grip[1].at, at) <= self.lens.inches(GRIP)]
        return min(near, key=lambda grip: (grip[1].is_new, dist(grip[1].at, at)), default=None)

    def _take_hold(self, position: Position) -> None:
        point, figure = shapely.Point(self.lens.to_table(position)), self.under(position)
        if not (figure and figure.entry == self.session.entry):  # what is chosen has first claim
            figure = next((each for each in self.chosen if each.geometry.covers(point)), figure)
        self.held, self._handle = self._grip_at(position) or (figure, None)
        if self.held:
            self.session.choose(self.held.entry.where)
            self.held = None if self.held.edge else self.held

    def _dragged(self, figure: Figure, drag: Drag) -> Figure:
        grid, to = self.session.grid(drag.modifiers), self.lens.to_table(drag.position)
        if self._handle:
            return figure.pulled(self._handle, to, grid)
        (x, y), start = figure.anchor, self.lens.to_table(drag.start)
        there = grid.point((x + to[0] - start[0], y + to[1] - start[1]))
        return figure.moved((there[0] - x, there[1] - y))

    def drop_corner(self, figure: Figure, handle: Handle) -> None:
        if figure.drawn:
            fewer = shaping.without_corner(figure.drawn, handle) or figure.drawn
            self.session.draft.change(replace(figure, drawn=fewer).written_into(self.session.board))


class Pencil(Tool):
    def __init__(
        self,
        session: Session,
        lens: Lens,
        take: Callable[[Drawn], object],
        way: str = "rect",
        width: float = shaping.THICKNESS,
        *,
        repeats: bool = False,
    ) -> None:
        super().__init__(session, lens)
        self._take, self._width, self._repeats = take, width, repeats
        self.corners: list[Point] = []
        self.pointer: Point | None = None
        self.set_way(way)

    @property
    def sketch(self) -> Drawn | None:
        points = [*self.corners, *[self.pointer] * (self.pointer not in (None, *self.corners[-1:]))]
        return self._through([each for each in points if each])

    def set_way(self, way: str) -> None:
        self.way, self.corners = way, []
        self.advice = {
            "rect": "Drag from corner to corner.",
            "circle": "Drag outwards from the centre.",
            "arc": "Drag from the centre to the middle of the arc.",
        }.get(way, "Click each corner. Click the last again, or press Enter, to finish.")

    def use(self, gesture: Pointing) -> bool:
        modifiers = frozenset() if isinstance(gesture, Hover) else gesture.modifiers
        at = self.pointer = self.snapped(gesture.position, modifiers)
        match gesture:
            case Hover(covered=True):
                self.pointer = None
            case Click(button=button) if button == RIGHT:
                self.take_back()
            case DragStart() if not self.corners:
                self.corners = [self.snapped(gesture.start, modifiers)]
            case DragEnd(cancelled=True):
                self.corners = []
            case Click() | DragEnd():
                self.mark(self._end_near(gesture.position) or at)
        return True

    def aim(self, at: Point) -> None:
        self.pointer = at

    def finish(self) -> None:
        is_enough = len(self.corners) >= 2 + (self.way == "polygon")
        if is_enough and (drawn := self._through(self.corners)):
            self.corners, self.is_done = [], not self._repeats
            self._take(drawn)

    def take_back(self) -> None:
        self.corners = self.corners[:-1]

    @property
    def _ends(self) -> list[Point]:
        return self.corners[-1:] + self.corners[:1] * (self.way == "polygon")

    def _end_near(self, position: Position) -> Point | None:
        at, near = self.lens.to_table(position), self.lens.inches(GRIP) / 2
        return next((end for end in self._ends if dist(at, end) <= near), None)

    def mark(self, at: Point) -> None:
        """A corner on top of the last one, or of a polygon's first, ends the shape."""
        if at in self._ends:
            self.finish()
            return
        self.corners.append(at)
        if len(self.corners) == (2 if self.way in DRAGGED else MOST_POINTS):
            self.finish()
            self.corners = []

    def _through(self, points: list[Point]) -> Drawn | None:
        is_flat = points[1:] and any(points[0][axis] == points[-1][axis] for axis in (0, 1))
        if len(points) < 2 or (self.way == "rect" and is_flat):
            return None
        return shaping.through(self.way, points, self.session.grid(frozenset()), self._width)


class Pin(Tool):
    """Marks so many points; or with no number, as many as are wanted."""

    def __init__(
        self, session: Session, lens: Lens, take: Callable[[list[Point]], object], count: int
    ) -> None:
        super().__init__(session, lens)
        self._take, self._count = take, count
        self.points: list[Point] = []
        self.advice = {
            0: "Click each point, and then press Enter.",
            1: "Click where it goes.",
            2: "Click its two sides.",
        }.get(count, f"Click {count} points.")

    def use(self, gesture: Pointing) -> bool:
        if isinstance(gesture, Click) and gesture.button == RIGHT:
            self.take_back()
        elif isinstance(gesture, Click):
            self.mark(self.snapped(gesture.position, gesture.modifiers))
        return False

    def mark(self, at: Point) -> None:
        self.points.append(at)
        if len(self.points) == self._count:
            self.finish()

    def finish(self) -> None:
        if self.points and self._count in (0, len(self.points)):
            self.is_done = True
            self._take(self.points)

    def take_back(self) -> None:
        self.points = self.points[:-1]
