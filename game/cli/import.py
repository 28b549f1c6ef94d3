"""`import`: a roster from another program."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path

from game.cli import console, options
from game.core.errors import BadInput
from game.core.words import sentence
from game.skirmish import importing, rosters


def add_arguments(parser: ArgumentParser) -> None:
    exports = "a BattleScribe .ros or .rosz, or the list builder's JSON"
    parser.add_argument("file", metavar="FILE", type=Path, help=exports)
    keep = parser.add_mutually_exclusive_group()
    keep.add_argument("--save", action="store_true", help="add it to your companies")
    keep.add_argument("--out", metavar="YAML", type=Path, help="write it to a new file")
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    imported = importing.read(arguments.file)
    company = imported.company
    faults = [sentence(f"{fault}.") for _, fault in company.faults() if company.squads]
    path = rosters.new_path(company) if arguments.save else arguments.out
    if path and not company.squads:
        console.tell("Nothing is saved, since no model was matched.")
    elif path:
        if path.exists():
            raise BadInput(f"{path} is there already; name a new file")
        with options.writing(path):
            rosters.write(company, path)
        console.tell(f"Saved as {path}")
    if arguments.json:
        console.print_json(
            {
                "name": company.name,
                "points": company.points,
                "models": [asdict(each) for each in company.roll_call()],
                "unmatched": imported.unmatched,
                "notes": imported.notes,
                "faults": faults,
            }
        )
        return 0
    print(f"{company.name}: {company.summary}")
    for squad in company.squads:
        gear = f": {squad.gear_in_words}" * bool(squad.wargear)
        print(f"  {squad.points:>4}  {squad.title}{gear}")
    for title, lines in (("Not matched", imported.unmatched), ("To mend before play", faults)):
        if lines:
            print(f"\n{title}:", *lines, sep="\n  ")
    if imported.notes:
        print("", *imported.notes, sep="\n")
    return 0
