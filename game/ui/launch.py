"""The ways into the window, for the command line.

The rules and the scenes are imported late, so that the map can be painted while they load.
"""

from __future__ import annotations

import gc
import io
import signal
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from importlib import import_module
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.core.errors import BadInput
from game.ui.app import App, has_display
from game.ui.journey.title import TitleScene
from game.ui.kit.display import SMALLEST
from game.ui.kit.theme import DESIGN_SIZE
from game.ui.settings import PassingSettings, Settings

if TYPE_CHECKING:
    from game.catalogue import Playable
    from game.editor.desk import Desk
    from game.recording import Recording
    from game.tournament.desk import Desk as TournamentDesk
    from game.ui.front.seats import AnyMatch
    from game.ui.kiosk.playlist import Playlist

__all__ = [
    "edit",
    "has_display",
    "kiosk",
    "menu",
    "new_app",
    "play",
    "postcard",
    "replay",
    "screenshot",
    "tournament",
]

LONGEST_SIDE = 16_384  # pixels, of a screenshot as it is drawn
POSTCARD = 800, 450  # pixels


def new_app(
    size: tuple[int, int] = DESIGN_SIZE, headless: bool = False, greeting: bool = False
) -> App:
    """The whole game, with the player's own settings and saves, showing the menu.

    With `greeting`, a newcomer is offered the guided battle.
    """
    app = App(size, headless=headless, settings=Settings.load())
    with _collector_paused():
        with ThreadPoolExecutor(1) as loader:
            loader.submit(_load_the_menu)
            app.push(TitleScene())
            app.draw()
            app.display.show()
        from game.ui.front.flow import Front

        front = Front.at_home(app)
        front.show_menu()
        if greeting:
            front.greet_a_newcomer()
    return app


def _load_the_menu() -> None:
    """Whatever fails here fails again in the main thread, which reports it."""
    from game import catalogue

    import_module("game.ui.front.flow")
    catalogue.scenario(catalogue.showcase())


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Imports make many objects and little garbage, so looking for it only slows them."""
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():
            gc.freeze()  # the modules are here to stay, so no collection need look through them
        gc.enable()


def menu() -> None:
    new_app(greeting=True).run()


def play(match: AnyMatch) -> None:
    """Go straight into a game. Leaving it leads to the menu."""
    from game.ui.front.flow import Front

    app = App()
    front = Front.at_home(app)
    with app.guarded():
        front.play(match)
    app.run()


def edit(desk: Desk) -> None:
    """Go straight to the editor. Closing it leads to the menu."""
    from game.ui.front.flow import Front

    app = App()
    front = Front.at_home(app)
    with app.guarded():
        front.show_menu()
        front.edit(desk)
    app.run()


def replay(recording: Recording) -> None:
    """Go straight into a replay. Closing it leads to the menu."""
    from game.ui.front.flow import Front

    app = App()
    front = Front.at_home(app)
    with app.guarded():
        front.replay(recording, on_close=front.show_menu)
    app.run()


def tournament(desk: TournamentDesk, projector: bool = False) -> None:
    """Go straight to a tournament's desk, or to its projector view. Closing leads to the menu."""
    from game.ui.front.flow import Front
    from game.ui.tournament.scene import open_desk

    app = App()
    front = Front.at_home(app)
    with app.guarded():
        front.show_menu()
        open_desk(app, desk, projector)
    app.run()


def kiosk(playlist: Playlist, fullscreen: bool, minutes: float | None) -> None:
    """Computer games until somebody comes to play, and again after they go."""
    from game.ui.kiosk.attendant import Kiosk

    app = App(fullscreen=fullscreen, settings=PassingSettings())
    signal.signal(signal.SIGTERM, lambda *_: app.quit())  # SDL's own event would be ignored
    with closing(Kiosk(app, playlist, minutes=minutes)) as attendant:
        attendant.attract()
        app.run()


def screenshot(subject: AnyMatch | None, out: Path, size: tuple[int, int], ppi: int = 32) -> None:
    """Write the window's picture of a match, or of the menu, as a PNG. It needs no display."""
    from game.ui.front.stills import pose

    with closing(
        App(_drawn_size(size), headless=True, settings=PassingSettings(tips=False))
    ) as app:
        pose(app, subject, ppi)
        picture = app.surface
    if picture.size != size:
        picture = pygame.transform.smoothscale(picture, size)
    png = io.BytesIO()
    pygame.image.save(picture, png, "png")
    try:
        out.write_bytes(png.getvalue())
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot write {out}: {getattr(error, 'strerror', error)}") from None


def postcard(game: Playable) -> bytes:
    """A game's picture for the gallery, as a JPEG. It needs no display."""
    from game.ui.front.postcards import draw_postcard

    with closing(App(_drawn_size(POSTCARD), headless=True, settings=PassingSettings())) as app:
        draw_postcard(app.ui, game)
        picture = pygame.transform.smoothscale(app.surface, POSTCARD)
    jpeg = io.BytesIO()
    pygame.image.save(picture, jpeg, "jpg")
    return jpeg.getvalue()


def _drawn_size(size: tuple[int, int]) -> tuple[int, int]:
    """The same shape, and no smaller than the smallest window.

    >>> _drawn_size((640, 360)), _drawn_size((800, 600)), _drawn_size((1920, 1080))
    ((1280, 720), (1280, 960), (1920, 1080))
    """
    width, height = size
    if min(size) >= 1:
        factor = max(1, SMALLEST[0] / width, SMALLEST[1] / height)
        if max(size) * factor <= LONGEST_SIDE:
            return ceil(width * factor), ceil(height * factor)
    raise BadInput(f"cannot draw a picture of {width}x{height}; try 1920x1080")
