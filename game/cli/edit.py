"""`edit`: the board editor."""

from argparse import ArgumentParser, Namespace

from game.cli import window
from game.editor.desk import Desk


def add_arguments(parser: ArgumentParser) -> None:
    about = (
        "a board file, which need not exist yet, or a game to start from (default: a blank board)"
    )
    parser.add_argument("board", metavar="FILE", nargs="?", help=about)


def run(arguments: Namespace) -> int:
    desk = Desk.named(arguments.board) if arguments.board else Desk.blank()
    window.on_display().edit(desk)
    return 0
