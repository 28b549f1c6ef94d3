"""`kiosk`: attract mode."""

from argparse import ArgumentParser, Namespace

from game.cli import options, window

IDLE = 90.0


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument(
        "--idle",
        metavar="SECONDS",
        type=options.positive,
        default=IDLE,
        help=f"go back to the show after this long untouched (default: {IDLE:g})",
    )
    parser.add_argument("--minutes", metavar="M", type=options.positive, help="stop after so long")


def run(arguments: Namespace) -> int:
    window.on_display().kiosk(arguments.fullscreen, arguments.idle, arguments.minutes)
    return 0
