"""`bench`: the figures in docs/performance.md, as this machine gives them."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from game.cli import console, options
from game.core.errors import BadInput

if TYPE_CHECKING:
    from game.ui.bench import Figure

CRASHED = 1


def add_arguments(parser: ArgumentParser) -> None:
    usual = "the smallest battle, the most crowded and the heaviest to paint"
    add = parser.add_argument
    add("games", metavar="GAME", nargs="*", help=f"{options.GAME_HELP} (default: {usual})")
    add("--all", action="store_true", help="every battle in 'list', at about a minute each")
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    from game.ui import bench  # not before now, so that --help needs none of the rules

    if arguments.all and arguments.games:
        raise BadInput("--all takes every battle; leave it out, or name none")
    games = bench.every_board() if arguments.all else bench.named_boards(arguments.games)
    try:
        figures = bench.measure(
            games or bench.telling_boards(), console.tell, only_boards=bool(arguments.games)
        )
    except bench.Failed as error:
        console.tell(str(error))
        return CRASHED
    if arguments.json:
        console.print_json([asdict(figure) for figure in figures])
    else:
        _print_text(figures)
    return 0


def _print_text(figures: Sequence["Figure"]) -> None:
    width = max(len(figure.name) for figure in figures)
    for each in figures:
        target = "" if each.target is None else f"target {each.target:g} {each.unit}"
        if each.target is not None and each.value > each.target:
            target += ", missed"
        measured = f"{each.name:<{width}}  {each.value:8.2f} {each.unit:<3}"
        print(f"{measured} {target:<22} {each.board}".rstrip())
