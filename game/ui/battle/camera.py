"""The camera: which inches are under which pixels."""

from collections.abc import Iterable, Sequence
from math import dist, exp, inf, log

from pygame import Rect

from game.battle.model import Model
from game.table.base import Base
from game.table.terrain import Rect as Bounds
from game.table.units import Inches, Point
from game.ui.battle.layout import ACTION_ROW, Layout
from game.ui.kit.gestures import Position
from game.ui.kit.pixels import arm

CLOSEST, CLOSE, FAR = 130, 62, 34  # units to the inch: the limit, and the range for following play
OVERVIEW = 20  # as far out as it goes to show a whole side
PANORAMA = 11  # and to show a great host, or archers together with their marks
SIZE_STEP = 1.08  # during a zoom, tokens are sized in powers of this
FOOTING: Inches = 1.3  # from a model's centre to the row of buttons, at the least
SPARE = 124, 2 * ACTION_ROW  # units round what is framed, for name tags and the floating buttons
ELBOW_ROOM = 130  # units between a Fight and the edge of the view
LINGER = 1.0  # seconds for which a battle opens on the whole board
GLIDE = 9  # how sharply it closes on where it is going, each second


class Camera:
    """It looks at one board at a time, and remembers how it left each of the others."""

    def __init__(self, boards: Sequence[Bounds], layout: Layout) -> None:
        self.bounds, *self.others = boards
        self._left: dict[Bounds, tuple[Point, float, bool]] = {}
        self.layout = layout
        self.centre: Point = (0.0, 0.0)  # at the middle of the table's rectangle
        self.zoom = float(CLOSE)  # units to the inch, so that resizing keeps the same view
        self.goal: tuple[Point, float] | None = None
        self._linger = 0.0  # seconds before it sets off
        self.zoomed_by_hand = False
        self.is_stirring = False  # it has moved since the last frame, so rough drawing will do
        self.is_zooming = False
        self._shown: tuple[Point, float] | None = None

    @property
    def ppi(self) -> float:
        return self.zoom * self.layout.scale

    @property
    def token_ppi(self) -> float:
        """The scale for what stands on the table. It goes in steps, so a zoom reuses pictures."""
        return SIZE_STEP ** round(log(self.ppi, SIZE_STEP)) if self.is_zooming else self.ppi

    def to_screen(self, point: Sequence[float]) -> Position:
        (x, y), (cx, cy), ppi = self.layout.table.center, self.centre, self.ppi
        return x + (point[0] - cx) * ppi, y - (point[1] - cy) * ppi

    def all_to_screen(self, points: Iterable[Point]) -> list[Position]:
        (x, y), (cx, cy), ppi = self.layout.table.center, self.centre, self.ppi
        return [(x + (east - cx) * ppi, y - (north - cy) * ppi) for east, north in points]

    def to_table(self, position: Sequence[float]) -> Point:
        (x, y), (cx, cy), ppi = self.layout.table.center, self.centre, self.ppi
        return cx + (position[0] - x) / ppi, cy - (position[1] - y) / ppi

    def room_for(self, model: Model, at: Point) -> Rect:
        """The pixels that its token would take up there."""
        return self.rooms_for([(model.host or model).base_at(at)])[0]

    def rooms_for(self, bases: Sequence[Base], share: float = 1) -> list[Rect]:
        """The box round each; of a disc, only a `share`, to leave out the empty corners."""
        ppi, rooms = self.ppi, []
        for base, (x, y) in zip(bases, self.all_to_screen(each.at for each in bases), strict=True):
            wide = tall = base.radius * share * ppi
            if base.half_spine:
                along = arm(base.half_spine * ppi, base.facing)
                wide, tall = (base.radius * ppi + abs(each) for each in along)
            rooms.append(Rect(x - wide, y - tall, 2 * wide, 2 * tall))
        return rooms

    def sees(self, point: Point, margin: Inches = 0) -> bool:
        return self.view(margin).collidepoint(self.to_screen(point))

    def view(self, margin: Inches) -> Rect:
        """The pixels that are clear of the panels by a margin, which may be negative."""
        room = round(2 * margin * self.ppi)
        return self.layout.clear.inflate(-room, -room)

    def begin_frame(self) -> None:
        before, self._shown = self._shown, (self.centre, self.ppi)
        self.is_stirring = before not in (None, self._shown)
        self.is_zooming = before is not None and before[1] != self.ppi

    # Several boards

    def hides(self, point: Sequence[float]) -> bool:
        """Whether a point is on a board that is not the one in view."""
        return any(holds(board, point) for board in self.others)

    def swap(self) -> None:
        """Cut to the next board, as it was last seen; or the first time, to the whole of it."""
        self.arrive()
        self._left[self.bounds] = self.centre, self.zoom, self.zoomed_by_hand
        self.bounds, *self.others = *self.others, self.bounds
        if self.bounds in self._left:
            self.centre, self.zoom, self.zoomed_by_hand = self._left[self.bounds]
        else:
            self.zoomed_by_hand = False
            self._head_for(_middle(self.bounds), min(self._zoom_for(self.bounds) * 0.97, CLOSE))
            self.arrive()

    def visit(self, points: Sequence[Point]) -> Sequence[Point]:
        """Those on the board in view. If none is, it first swaps to the board of the first."""
        if points and all(map(self.hides, points)):
            while self.hides(points[0]):
                self.swap()
        return [point for point in points if not self.hides(point)]

    # By hand

    def pan(self, dx: float, dy: float) -> None:
        """Drag the table by some pixels."""
        self.goal = None
        self.centre = self._kept_in(
            (self.centre[0] - dx / self.ppi, self.centre[1] + dy / self.ppi)
        )

    def zoom_by(self, factor: float, about: Position | None = None) -> None:
        """The inch under `about` stays there."""
        self.goal, self.zoomed_by_hand = None, True
        about = about or self.layout.clear.center
        held = self.to_table(about)
        self.zoom = min(max(self.zoom * factor, 0.8 * self._zoom_for(self.bounds)), CLOSEST)
        x, y = self.to_screen(held)
        self.pan(about[0] - x, about[1] - y)

    def fit(self) -> None:
        """Show the whole board, above the row of buttons; or, if it is showing, go back in."""
        whole = self._zoom_for(self.bounds, (0, ACTION_ROW)) * 0.97
        self.zoomed_by_hand = abs(self.zoom - whole) > 0.01
        if self.zoomed_by_hand:
            self._head_for(_middle(self.bounds), whole, self.bounds[1] + FOOTING)

    def look_at(self, point: Point) -> None:
        self.visit([point])
        self._head_for(point, self.zoom)

    # Following play

    def begin_from_afar(self) -> None:
        """Show the whole board for a moment, and then come back to the present view."""
        view, whole = (self.centre, self.zoom), self._zoom_for(self.bounds) * 0.97
        if whole < self.zoom:
            self._head_for(_middle(self.bounds), whole)
            self.arrive()
            self.goal, self._linger = view, LINGER

    def show(self, points: Sequence[Point], margin: Inches = 1.5) -> None:
        """Bring some points into view, unless they are in view already."""
        points = self.visit(points)
        if not self._shows(points, min(margin, 0.8)):
            self.frame(points, margin)

    def show_all(self, points: Sequence[Point], far: float = OVERVIEW) -> None:
        """As `show`, with room round them; but if they are far apart, drawing back to see all."""
        points = self.visit(points)
        if self.is_under_the_row(points) or not self._shows(points, 0.8):
            if self._zoom_for(_around(points, 1)) >= FAR:
                self.frame(points, margin=4)
            else:
                self.frame(points, margin=1.6, far=far)

    def close_in(self, points: Sequence[Point]) -> None:
        """Put a Fight well inside the view, coming in from afar unless the player chose that."""
        points = self.visit(points)
        if self.zoom < FAR and not self.zoomed_by_hand:
            self.frame(points, margin=5)
        elif not self._shows(points, ELBOW_ROOM / self.zoom):
            self.frame(points, margin=3)

    def is_under_the_row(self, points: Sequence[Point]) -> bool:
        """Whether the buttons above the prompt could cover any of a model at one of them."""
        row = self.layout.buttons[2].inflate(0, 2 * (FOOTING - 0.1) * self.ppi)
        return any(map(row.collidepoint, self.all_to_screen(points)))

    def _shows(self, points: Sequence[Point], margin: Inches) -> bool:
        buttons = self.layout.buttons[2].top
        view, floating = self.view(margin), self.layout.buttons[:2]
        return all(
            view.collidepoint(x, y)
            and y <= buttons
            and not any(f.collidepoint(x, y) for f in floating)
            for x, y in self.all_to_screen(points)
        )

    def frame(self, points: Sequence[Point], margin: Inches, far: float = FAR) -> None:
        """Fill the view with some points. If they are too far apart, with the first."""
        points = self.visit(points)
        box, tight = _around(points, margin), _around(points, 1)
        roomy = min(self._zoom_for(box), self._zoom_for(_around(points, 0.5), SPARE))
        zoom = self.zoom if self.zoomed_by_hand else min(max(roomy, far), CLOSE)
        above_the_row = self._zoom_for(tight, (0, ACTION_ROW))
        if points[1:] and (above_the_row if self.zoomed_by_hand else self._zoom_for(tight)) < zoom:
            self.frame(points[:1], margin, far)
        else:
            self._head_for(_middle(box), min(zoom, above_the_row), min(y for _, y in points))

    def update(self, dt: float, is_still: bool = False) -> None:
        """With reduced motion it cuts, instead of gliding."""
        self._linger -= dt
        if self._linger > 0:
            return
        if is_still:
            self.arrive()
        if self.goal is None:
            return
        (x, y), zoom = self.goal
        share = 1 - exp(-GLIDE * dt)
        cx, cy = self.centre
        self.centre = cx + (x - cx) * share, cy + (y - cy) * share
        self.zoom *= (zoom / self.zoom) ** share
        if dist(self.centre, (x, y)) * self.zoom < 4 and abs(log(zoom / self.zoom)) < 0.01:
            self.arrive()

    def arrive(self) -> None:
        if self.goal:
            (self.centre, self.zoom), self.goal = self.goal, None

    def _head_for(self, point: Point, zoom: float, southmost: Inches = inf) -> None:
        """Aim to have a point in the middle of the clear part, showing little beyond the board."""
        clear, table, ppi = self.layout.clear, self.layout.table, zoom * self.layout.scale
        west, south, east, north = self.bounds
        x = _within(point[0], west, east, clear.width / ppi / 2 - 0.5)
        y = _within(point[1], south, north, clear.height / ppi / 2 - 0.5)
        y = min(y, min(point[1], southmost) - FOOTING - ACTION_ROW / zoom + clear.height / ppi / 2)
        offset = (table.centerx - clear.centerx) / ppi, (clear.centery - table.centery) / ppi
        self.goal = (x + offset[0], y + offset[1]), zoom
        self._linger = 0.0

    def _zoom_for(self, box: Bounds, spare: tuple[int, int] = (0, 0)) -> float:
        clear = self.layout.clear.inflate([-units * self.layout.scale for units in spare])
        ppi = min(clear.width / (box[2] - box[0]), clear.height / (box[3] - box[1]))
        return ppi / self.layout.scale

    def _kept_in(self, point: Point) -> Point:
        west, south, east, north = self.bounds
        spare = self.layout.prompt.height / self.ppi
        return min(max(point[0], west), east + spare), min(max(point[1], south - spare), north)


def holds(board: Bounds, point: Sequence[float]) -> bool:
    return board[0] <= point[0] <= board[2] and board[1] <= point[1] <= board[3]


def _around(points: Sequence[Point], margin: Inches) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def _middle(box: Bounds) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def _within(value: float, low: float, high: float, half: float) -> float:
    return (low + high) / 2 if high - low < 2 * half else min(max(value, low + half), high - half)
