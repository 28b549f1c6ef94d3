"""Pairing a round, and its clock."""

import time
from argparse import ArgumentParser, Namespace

from game.cli import console, options
from game.cli.tournament.common import Action, add_round, change, one_of, print_columns
from game.core.errors import BadInput
from game.tournament import clock, pairing
from game.tournament.desk import Desk
from game.tournament.scoring import scores
from game.tournament.state import Tournament

CLOCK = ("start", "pause", "reset")


def _add_pair(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--table",
        metavar="NAME",
        nargs="+",
        action="append",
        default=[],
        help="seat two players by hand, or give one a bye; the rule pairs the rest",
    )
    add("--reason", metavar="TEXT", default="", help="for the log, with --table")
    options.add_json(parser)


def pair(arguments: Namespace) -> None:
    if arguments.reason and not arguments.table:
        raise BadInput("--reason goes with --table")
    event = change(arguments, lambda event: pairing.pair(event, arguments.table, arguments.reason))
    _print_round(event, None, arguments.json)


def _add_pairings(parser: ArgumentParser) -> None:
    add_round(parser)
    options.add_json(parser)


def pairings(arguments: Namespace) -> None:
    _print_round(Desk(arguments.file).event, arguments.round, arguments.json)


def _add_reseat(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--table", metavar="NAME", nargs=2, required=True, help="the two who are to meet")
    add("--reason", metavar="TEXT", required=True, help="for the log")
    options.add_json(parser)


def reseat(arguments: Namespace) -> None:
    one, other = arguments.table
    event = change(arguments, lambda event: pairing.reseat(event, one, other, arguments.reason))
    _print_round(event, None, arguments.json)


def unpair(arguments: Namespace) -> None:
    change(arguments, pairing.unpair)


def _add_end(parser: ArgumentParser) -> None:
    parser.add_argument("--undo", action="store_true", help="go on with it after all")


def end(arguments: Namespace) -> None:
    change(arguments, pairing.resume if arguments.undo else pairing.end)


def _add_clock(parser: ArgumentParser) -> None:
    add, most = parser.add_argument, clock.MOST_EXTRA
    add("deed", metavar="start|pause|reset", nargs="?", type=one_of(CLOCK, "clock action"))
    add("--add", metavar="MINUTES", type=options.whole(-most, most), help="give more time, or less")


def run_clock(arguments: Namespace) -> None:
    def changed(event: Tournament) -> Tournament:
        if arguments.deed == "reset":
            event = clock.reset(event)
        elif arguments.deed:
            event = (clock.start if arguments.deed == "start" else clock.pause)(event, time.time())
        return clock.extend(event, arguments.add or 0)

    is_a_change = arguments.deed or arguments.add
    event = change(arguments, changed) if is_a_change else Desk(arguments.file).event
    left = clock.left(event, time.time())
    state = "time is up" if left <= 0 else "running" if clock.is_running(event) else "stopped"
    print(f"Round {event.round_number()}: {clock.reading(left)}, {state}")


def _print_round(event: Tournament, number: int | None, as_json: bool) -> None:
    tables = [*enumerate(event.round(number).tables, 1)]
    if as_json:
        console.print_json([{"table": n, "players": table.players} for n, table in tables])
        return
    print(f"Round {event.round_number(number)} of {event.planned_rounds}")
    rows = []
    for index, table in tables:
        points = [str(score.points) if score else "?" for score in scores(table, event.terms.scale)]
        rows.append((index, table.title, "–".join(points) * (table.has_entries or table.is_a_bye)))
    print_columns(rows)


ACTIONS = (
    Action("pair", "pair the next round", pair, _add_pair),
    Action("pairings", "print a round's tables again", pairings, _add_pairings),
    Action("reseat", "override the latest round's pairing", reseat, _add_reseat),
    Action("unpair", "take back a round that has no results", unpair),
    Action("end", "end the event before its last round", end, _add_end),
    Action("clock", "read, start or pause the round's clock", run_clock, _add_clock),
)
