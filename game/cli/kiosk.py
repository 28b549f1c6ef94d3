"""`kiosk`: a show that runs unattended, and short games for visitors."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from game.cli import console, options, window
from game.ui.kiosk import playlist


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--playlist",
        metavar="FILE",
        type=Path,
        default=playlist.DEFAULT,
        help="the scenarios, pace, sound and idle time (default: %(default)s)",
    )
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument(
        "--idle",
        metavar="SECONDS",
        type=options.positive,
        help="warn a visitor after this long untouched (default: as in the playlist)",
    )
    parser.add_argument("--minutes", metavar="M", type=options.positive, help="stop after so long")


def run(arguments: Namespace) -> int:
    chosen = playlist.read(arguments.playlist)
    if arguments.idle:
        idle = {"idle_seconds": arguments.idle}
        chosen = replace(chosen, options=chosen.options.model_copy(update=idle))
    launcher = window.on_display()
    console.tell("The kiosk is open. Ctrl+Shift+Q closes it.")
    launcher.kiosk(chosen, arguments.fullscreen, arguments.minutes)
    return 0
