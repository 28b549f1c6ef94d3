"""`tournament`: the desk's commands. Each works on one file, and saves it before it returns."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.tournament import entering, games, reports, rounds
from game.cli.tournament.common import Action

ACTIONS: tuple[Action, ...] = (
    *entering.ACTIONS,
    *rounds.ACTIONS,
    *games.ACTIONS,
    *reports.ACTIONS,
)


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    for action in ACTIONS:
        own = actions.add_parser(action.name, help=action.does, description=action.does)
        own.add_argument("file", metavar="FILE", type=Path, help="the tournament")
        own.set_defaults(act=action.run)
        action.add_arguments(own)


def run(arguments: Namespace) -> int:
    arguments.act(arguments)
    return 0
