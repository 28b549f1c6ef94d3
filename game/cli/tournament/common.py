"""What the desk's commands share."""

import argparse
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.cli import console, options
from game.core.spelling import known
from game.tournament.desk import Desk
from game.tournament.registration import declaration
from game.tournament.state import Tournament
from game.tournament.terms import MOST_ROUNDS


class Action(NamedTuple):
    name: str
    does: str
    run: Callable[[Namespace], None]
    add_arguments: Callable[[ArgumentParser], object] = lambda parser: None


class _Once(argparse.Action):
    """Otherwise the last of several would win, and the others be lost without a word."""

    def __call__(
        self, parser: ArgumentParser, given: Namespace, value: object, flag: object = None
    ) -> None:
        if getattr(given, self.dest) is not None:
            raise argparse.ArgumentError(self, "give one at a time, each in a command of its own")
        setattr(given, self.dest, value)


def change(arguments: Namespace, how: Callable[[Tournament], Tournament]) -> Tournament:
    """Saves a change, and tells what it added to the log."""
    desk = Desk(arguments.file)
    for note in desk.do(how):
        console.tell(note)
    return desk.event


def add_player(parser: ArgumentParser, help_text: str = "in any letter case") -> None:
    parser.add_argument("--player", metavar="NAME", required=True, action=_Once, help=help_text)


def add_round(parser: ArgumentParser) -> None:
    number = options.whole(1, MOST_ROUNDS)
    parser.add_argument("--round", metavar="R", type=number, help="(default: the latest)")


def one_of(names: Iterable[str], what: str) -> Callable[[str], str]:
    def parse(typed: str) -> str:
        try:
            return known(typed, names, what)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return parse


def print_players(event: Tournament) -> None:
    rows = [("Player", "Declared", "Alignment", "Wizard")]
    for each in event.players:
        name = each.name + " (dropped)" * each.dropped
        rows.append((name, declaration(each), each.alignment, each.wizard or ""))
    print_columns(rows)


def print_columns(rows: Sequence[Sequence[object]]) -> None:
    """Numbers are set to the right, and words to the left."""
    columns = [*zip(*rows, strict=True)]
    widths = [max(len(str(cell)) for cell in column) for column in columns]
    sides = [">" if any(isinstance(cell, int) for cell in column) else "<" for column in columns]
    for row in rows:
        cells = zip(row, sides, widths, strict=True)
        print("  ".join(f"{cell!s:{side}{width}}" for cell, side, width in cells).rstrip())
