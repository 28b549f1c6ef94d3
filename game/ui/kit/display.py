"""The real window, or a picture that stands in for one."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import pygame
from pygame import Surface

from game.ui.kit.tokens import token

SMALLEST = (1280, 720)
STANDARD_ERROR = 2
_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")


def has_display() -> bool:
    """Whether a window would be seen. An invisible driver counts only if it was asked for."""
    started = pygame.display.get_init()
    try:
        with _hushed():
            pygame.display.init()
    except pygame.error:
        return False
    driver = pygame.display.get_driver()
    if not started:
        pygame.display.quit()
    asked_for = os.environ.get("SDL_VIDEODRIVER", "").lower().split(",")
    return driver not in _INVISIBLE_DRIVERS or driver in asked_for


class Offscreen:
    """A picture and an event queue, with no need of a display."""

    density = 1.0

    def __init__(self, size: tuple[int, int]) -> None:
        if not pygame.display.get_init():
            _start_dummy_driver()
        if pygame.display.get_surface() is None:
            pygame.display.set_mode((1, 1), pygame.HIDDEN)  # gives `Surface.convert` a format
        self.fullscreen = False
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        self.surface = Surface(size, 0, 32)

    def set_fullscreen(self, on: bool) -> None:
        self.fullscreen = on

    def show(self) -> None:
        """There is nobody to show it to."""

    def close(self) -> None:
        """The picture stays readable."""


class Window:
    def __init__(self, size: tuple[int, int]) -> None:
        # Windows would otherwise draw small and stretch the result.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        pygame.display.init()
        desktop = pygame.display.get_desktop_sizes()[0]
        width, height = (max(min(size[i], desktop[i]), SMALLEST[i]) for i in (0, 1))
        self._window = pygame.Window(
            "Ringbearer", (width, height), resizable=True, allow_high_dpi=True, hidden=True
        )
        # SDL may replace the window when its surface is first asked for, which nobody should see.
        self._window.get_surface()
        self._window.minimum_size = SMALLEST
        self._window.set_icon(token("ring", "good", 64).subsurface(16, 16, 64, 64))
        self._window.show()
        self.fullscreen = False

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each of the points in which the mouse is reported."""
        return self.surface.width / self._window.size[0]

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, on: bool) -> None:
        if on:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        self.fullscreen = on

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


@contextmanager
def _hushed() -> Iterator[None]:
    """Discard what C libraries write to standard error, as Wayland's does when it finds no home."""
    with ExitStack() as undo:
        with suppress(OSError):  # a windowed program may have no standard error at all
            kept = os.dup(STANDARD_ERROR)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, STANDARD_ERROR)
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), STANDARD_ERROR)
        yield


def _start_dummy_driver() -> None:
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    try:
        pygame.display.init()
    finally:
        if asked_for is None:
            del os.environ["SDL_VIDEODRIVER"]
        else:
            os.environ["SDL_VIDEODRIVER"] = asked_for
