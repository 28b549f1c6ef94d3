"""The way to the window. Nothing imports pygame until one of these is called."""

from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from game.cli.options import make_room, writing
from game.core import stopping
from game.core.errors import BadInput

if TYPE_CHECKING:
    from game.core.match import Match

SIZE = (1600, 900)
NO_DISPLAY = "there is no display to open a window on"


def launcher() -> ModuleType:
    from game.ui import launch

    return launch


def on_display() -> ModuleType:
    """The launcher, if there is somewhere to open a window."""
    launch = launcher()
    if not launch.has_display():
        from game.catalogue import showcase  # the menu opens sooner without it

        game = showcase()
        raise BadInput(
            f"{NO_DISPLAY}. Without one, try\n"
            f"  ringbearer simulate {game}\n"
            f"  ringbearer screenshot {game} --out {game}.png"
        )
    stopping.leave_to_the_window()
    return launch


def make_room_for_picture(out: Path) -> None:
    with writing(out):
        if out.is_dir():
            raise IsADirectoryError("it is a folder; name a file in it, such as battle.png")
        make_room(out.parent)


def save_picture(subject: "Match[Any] | None", out: Path, size: tuple[int, int] = SIZE) -> None:
    """Of a match, or of the menu."""
    launch = launcher()
    with writing(out):
        launch.screenshot(subject, out, size)
