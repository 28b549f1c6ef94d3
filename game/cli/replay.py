"""`replay`: watch a saved game."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import window
from game.recording import Recording


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", type=Path, help="a saved game, finished or not")


def run(arguments: Namespace) -> int:
    recording = Recording.read(arguments.save)
    window.on_display().replay(recording)
    return 0
