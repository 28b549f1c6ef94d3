"""The bare command: the menu."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import console, window

SEED, PICTURE = 3, Path("battle.png")
THICK_OF_IT = 3  # the turn after which the picture is taken


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--or-simulate",
        action="store_true",
        help=f"with no display, report a computer battle and save its picture as {PICTURE}",
    )


def run(arguments: Namespace) -> int:
    if arguments.or_simulate and not window.launcher().has_display():
        console.tell(f"{window.NO_DISPLAY.capitalize()}, so two novices will play instead.")
        _show_a_battle()
    else:
        window.on_display().menu()
    return 0


def _show_a_battle() -> None:
    from game import catalogue  # the menu opens sooner without these
    from game.ai.batch import STAND_IN, play_out
    from game.battle.report import report
    from game.core import saves
    from game.core.match import Seat

    scenario = catalogue.scenario(catalogue.showcase())
    match = catalogue.new_match(scenario, SEED, dict.fromkeys(scenario.seats, Seat(STAND_IN)))
    play_out(match, SEED, THICK_OF_IT)
    midway = catalogue.loads_match(saves.dumps(match))
    play_out(match, SEED)
    print(report(match), flush=True)
    window.make_room_for_picture(PICTURE)
    window.save_picture(midway, PICTURE)
    console.tell(f"A picture of the battle is in {PICTURE.resolve()}")
