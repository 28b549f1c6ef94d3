"""The keyboard's pointer on the draft. It draws shapes, marks points and pulls handles."""

from math import dist

from pygame import Rect, Vector2

from game.editor.figures import Figure
from game.editor.shaping import Handle
from game.table.units import Inches, Point
from game.ui.editor.lens import Lens
from game.ui.editor.session import Session
from game.ui.editor.tools import Arrow, Tool
from game.ui.kit.gestures import Key

NUDGES = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
STRIDE: Inches = 4
HINT = "Arrows: aim (Shift: by 4 inches) · Space: mark · Enter: finish · Backspace: take back"
HOLDING, SPARE = "Arrows: pull the handle · H: the next handle", " · Backspace: remove the corner"
CHOSEN = "Arrows: move it · H: take a handle"


class Nib:
    def __init__(self, session: Session, lens: Lens) -> None:
        self._session, self._lens = session, lens
        self.at: Point | None = None  # None until a key has taken it up

    def press(self, key: Key, tool: Tool) -> None:
        """An arrow moves it along the grid, and Space marks. It starts in mid-view."""
        lens, grid = self._lens, self._session.grid(key.modifiers)
        west, south, east, north = lens.bounds
        step = STRIDE if "shift" in key.modifiers else grid.step
        x, y = Vector2(self.at or lens.centre) + Vector2(NUDGES.get(key.name, (0, 0))) * step
        self.at = at = grid.point((min(max(x, west), east), min(max(y, south), north)))
        self._keep_in_view(at)
        tool.aim(at)
        if key.name == "space":
            tool.mark(at)

    def grip(self, arrow: Arrow) -> tuple[Figure, Handle] | None:
        """The handle that it is on."""
        return next((grip for grip in arrow.grips if grip[1].at == self.at), None)

    def take_a_handle(self, arrow: Arrow) -> None:
        """The next of whatever is chosen; and after the last, none."""
        spots = [None, *dict.fromkeys(handle.at for _, handle in arrow.grips), None]
        self.at = spots[spots.index(self.at if self.at in spots else None) + 1]
        if self.at:
            self._keep_in_view(self.at)

    def pull(self, key: Key, arrow: Arrow, figure: Figure, handle: Handle) -> None:
        """By one step of the grid. The steps of one handle are undone together."""
        session, grid = self._session, self._session.grid(key.modifiers)
        x, y = Vector2(handle.at) + Vector2(NUDGES[key.name]) * grid.step
        pulled = figure.pulled(handle, (x, y), grid).written_into(session.board)
        session.draft.change(pulled, run=("pull", figure.where, handle.number))
        corners = (each.at for _, each in arrow.grips if not each.is_new)
        self.at = min(corners, key=lambda at: dist(at, (x, y)), default=None)
        self._keep_in_view((x, y))

    def _keep_in_view(self, at: Point) -> None:
        lens, spot = self._lens, Rect(self._lens.to_screen(at), (1, 1))
        if stray := Vector2(spot.clamp(lens.window.scale_by(0.96)).topleft) - spot.topleft:
            lens.pan(*stray)
