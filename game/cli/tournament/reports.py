"""Looking at an event: in the terminal, in a file, or in the window."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import console, options, window
from game.cli.tournament.common import Action, one_of, print_columns, print_players
from game.core.words import counted, listed
from game.tournament import export
from game.tournament.desk import Desk
from game.tournament.scenarios import Level
from game.tournament.terms import OUR_DEFAULTS, REMINDERS, Variation


def _add_standings(parser: ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group().add_argument
    form("--json", action="store_true", help="print JSON")
    form("--csv", action="store_true", help="print CSV")


def standings(arguments: Namespace) -> None:
    event = Desk(arguments.file).event
    if arguments.json:
        console.print_json(export.standing_records(event))
    elif arguments.csv:
        console.print_utf8(export.standings_csv(event))
    else:
        print(f"{event.title}: {event.stage}")
        print_columns(export.standings_grid(event))


def show(arguments: Namespace) -> None:
    event = Desk(arguments.file).event
    if arguments.json:
        console.print_json(event.model_dump(mode="json"))
        return
    terms, length = event.terms, counted(event.planned_rounds, "round")
    print(f"{event.title}: {event.stage}\n{length} of {terms.minutes} minutes, seed {event.seed}")
    print(f"Victory points: {terms.scale.summary}", *[OUR_DEFAULTS] * terms.scale.is_ours, sep="\n")
    for variation in Variation:
        vote = terms.votes.get(variation)
        print(f"{variation.motion}: {vote.summary if vote else 'no vote'}")
    print()
    print_players(event)
    print("\nReminders", *REMINDERS, sep="\n  ")
    if event.log:
        print("\nLog", *(f"{note.at}  {note.text}" for note in event.log), sep="\n  ")


def checklists(arguments: Namespace) -> None:
    for scenario in Desk(arguments.file).event.scenarios:
        print(scenario.title, *[scenario.note] * bool(scenario.note), sep="\n  ")
        rows = [
            (f"  {name}" + f"=0..{check.up_to}" * (check.up_to > 1), check.text)
            for name, check in scenario.checks.items()
        ]
        print_columns(rows or [("  It has no checklist; give its level.",)])
        for level in Level:
            needs = [" + ".join(group) + f" >= {n}" * (n > 1) for group, n in scenario.needs(level)]
            print(*[f"  {level.title()}: {'; '.join(needs)}\n"] * bool(needs), end="")
        print()


def _add_export(parser: ArgumentParser) -> None:
    add, kinds = parser.add_argument, export.KINDS
    add("kind", metavar="KIND", type=one_of(kinds, "export"), help=listed(kinds, "or"))
    add("--out", metavar="PATH", type=Path, help="(default: beside FILE)")


def write(arguments: Namespace) -> None:
    out = arguments.out or export.beside(arguments.file, arguments.kind)
    export.write(Desk(arguments.file).event, arguments.kind, out)
    print(out)


def _add_open(parser: ArgumentParser) -> None:
    parser.add_argument("--projector", action="store_true", help="only what the players may see")


def open_window(arguments: Namespace) -> None:
    desk = Desk(arguments.file)
    window.on_display().tournament(desk, arguments.projector)


ACTIONS = (
    Action("standings", "print the table, best first", standings, _add_standings),
    Action("show", "print the settings, the declarations and the log", show, options.add_json),
    Action("checklists", "print each scenario's checklist", checklists),
    Action("export", "write a CSV file, or a page to print", write, _add_export),
    Action("open", "open the desk in the window", open_window, _add_open),
)
