"""`log`: a saved game, turn by turn."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game import catalogue
from game.battle import report as battles
from game.cli import options
from game.core import report as others
from game.core.setup import Setup


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", type=Path, help="a saved game")
    parser.add_argument("--details", action="store_true", help="add each line's dice and modifiers")
    options.add_json(parser, "print JSON Lines, one event a line")


def run(arguments: Namespace) -> int:
    match = catalogue.load_match(arguments.save)
    if not arguments.json:
        writer = others if isinstance(match.game.scenario, Setup) else battles
        print(writer.report(match, arguments.details))
        return 0
    for event in match.game.events:
        if match.result or event.is_seen_by(None):
            print(event.as_json)
    return 0
