"""A screen of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.kit.gestures import Gesture
    from game.ui.kit.ui import Ui


class Scene:
    """Only the top scene of the app's stack is updated and given input."""

    app: App  # set before `enter`
    opaque = True  # otherwise the scene below is drawn first
    own_keys: tuple[str, ...] = ()  # those that the ring leaves to `handle`, or to a gold button
    lists_its_keys = False  # so the app need give no hint of them

    @property
    def key_hint(self) -> str:
        """What the keys do while the ring is away, if the scene has a board to work with them."""
        return ""

    @property
    def first_stop(self) -> str:
        """The label of the control at which the ring appears, if not the first drawn."""
        return ""

    @property
    def busy(self) -> bool:
        """Whether something is moving or being worked out. If not, the loop may sleep."""
        return False

    def enter(self) -> None:
        """The scene has been put on the stack."""

    def resume(self) -> None:
        """The scene above it has been popped."""

    def leave(self) -> None:
        """The scene has been taken off the stack, or the app is closing."""

    def may_quit(self) -> bool:
        """The window is being closed. A scene with unsaved work asks about it, and says no."""
        return True

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass."""

    def draw(self, ui: Ui) -> None:
        """Draw the whole frame, background included. It may be called twice between updates."""

    def handle(self, gesture: Gesture) -> None:
        """Take a gesture that no control wanted."""
