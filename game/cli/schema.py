"""`schema`: the board format, for a text editor."""

from argparse import ArgumentParser, Namespace

from game.cli import console
from game.editor.json_schema import board_schema


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Namespace) -> int:
    console.print_json(board_schema())
    return 0
