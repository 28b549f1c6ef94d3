"""The keyboard's pointer on the draft. It draws shapes and marks points."""

from pygame import Rect, Vector2

from game.table.units import Inches, Point
from game.ui.editor.lens import Lens
from game.ui.editor.session import Session
from game.ui.editor.tools import Tool
from game.ui.kit.gestures import Key

NUDGES = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
STRIDE: Inches = 4
HINT = "Arrows: aim (Shift: by 4 inches) · Space: mark · Enter: finish · Backspace: take back"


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
        spot = Rect(lens.to_screen(at), (1, 1))
        if stray := Vector2(spot.clamp(lens.window.scale_by(0.96)).topleft) - spot.topleft:
            lens.pan(*stray)
        tool.aim(at)
        if key.name == "space":
            tool.mark(at)
