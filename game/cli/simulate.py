"""`simulate`: computer against computer."""

import shlex
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from game.ai.batch import MOST_TURNS, STAND_IN, Batch, Played
from game.ai.players import PLAYERS
from game.ai.workers import cores
from game.battle.scenario import Scenario
from game.cli import PROGRAM, console, options, seating, terms
from game.cli.progress import Progress
from game.core import stopping
from game.core.files import write_atomically
from game.core.match import Seat
from game.lab import sides, summary
from game.lab.page import Maps, page
from game.lab.tally import Tally

CRASHED = 1
REPORT = "index.html"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=options.GAME_HELP)
    add("--games", metavar="N", type=options.whole(1, 100_000), default=1, help="(default: 1)")
    add("--seed", metavar="S", type=options.seed, default=1, help="the first game's (default: 1)")
    seating.add_seats(parser, PLAYERS, STAND_IN)
    add(
        "--swap",
        action="store_true",
        help="play each seed twice, changing seats, and score the --good player",
    )
    terms.add_terms(parser)
    add(
        "--jobs",
        metavar="J",
        type=options.whole(1, 1024),
        default=cores(),
        help="processes to use (default: one for each core)",
    )
    add(
        "--max-turns",
        metavar="T",
        type=options.whole(1, 10_000),
        default=MOST_TURNS,
        help=f"stop a game that outlasts this turn (default: {MOST_TURNS})",
    )
    add("--record", metavar="DIR", type=Path, help="write one save a game into this folder")
    add("--report", metavar="DIR", type=Path, help=f"write charts and heat maps to DIR/{REPORT}")
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    batch = _batch(arguments)
    for folder in filter(None, (arguments.record, arguments.report)):
        with options.writing(folder):
            options.make_room(folder)
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    tally = Tally(batch, len(batch.fixtures(seeds)))
    with stopping.Respite() as respite:
        games, progress = batch.run(seeds, arguments.jobs), Progress(tally.planned)
        with closing(games), closing(progress):
            progress.show(0)
            for played in respite.until_asked(games):
                if played.crash:
                    seats = ", with the seats swapped," if played.swapped else ""
                    console.tell(
                        f"{played.crash}\nThe game with seed {played.seed}{seats} crashed."
                    )
                    return CRASHED
                if arguments.record:
                    _record(batch, played, arguments.record)
                tally.add(played)
                progress.show(tally.count)
        try:
            _print(tally, arguments.json)
        finally:  # Ctrl+C also stops whatever stdout is piped to
            if arguments.report and tally.count:
                _report(tally, arguments.report / REPORT, _command(arguments, tally))
    return 0


def _batch(arguments: Namespace) -> Batch:
    scenario = terms.scenario_from(arguments)
    usual = dict.fromkeys(scenario.seats, Seat(STAND_IN))
    seats = seating.seats_from(arguments, scenario, usual, PLAYERS)
    return Batch(
        scenario,
        seats,
        arguments.max_turns,
        recorded=arguments.record is not None,
        traced=arguments.report is not None,
        swapped_seats=sides.swapped(scenario, seats) if arguments.swap else None,
    )


def _record(batch: Batch, played: Played, folder: Path) -> None:
    path = folder / f"{batch.scenario.id}-{played.seed}{'-swapped' if played.swapped else ''}.json"
    with options.writing(path):
        write_atomically(path, played.save.encode())


def _print(tally: Tally, as_json: bool) -> None:
    if as_json:
        console.print_json(summary.record(tally))
    else:
        print("\n".join(summary.lines(tally)))
    console.flush()


def _report(tally: Tally, path: Path, command: str) -> None:
    html = page(tally, _heat_maps(tally), command)
    with options.writing(path):
        write_atomically(path, html.encode(errors="replace"))
    console.tell(f"The report is in {path}")


def _heat_maps(tally: Tally) -> dict[str, Maps]:
    scenario, footprints = tally.batch.scenario, tally.footprints
    if not isinstance(scenario, Scenario):
        return {}
    from game.ui.paint.heat import HeatMaps  # only a report pays for pygame

    console.tell("Painting the heat maps")
    painter = HeatMaps(scenario.terrain, scenario.look)
    return {
        side.id: Maps(
            painter.of_visits(footprints.visits(side.id), side.alignment),
            painter.of_falls(footprints.falls(side.id), side.alignment),
        )
        for side in tally.sides
    }


def _command(arguments: Namespace, tally: Tally) -> str:
    """One that plays the same games. It leaves out folders, since the page may be passed on."""
    batch, seeds = tally.batch, tally.games[-1].seed - arguments.seed + 1
    words = [PROGRAM, "simulate", Path(arguments.game).name]
    words += ["--variant", batch.scenario.variant] if batch.scenario.variant else []
    words += [Path(word).name for word in terms.as_typed(arguments)]
    words += ["--games", str(seeds), "--seed", str(arguments.seed)]
    for name, seat in batch.seats.items():
        words += ["--seat", f"{name}={seat.player}"] if seat.player != STAND_IN else []
    words += ["--max-turns", str(batch.max_turns)] if batch.max_turns != MOST_TURNS else []
    return shlex.join([*words, "--swap"] if arguments.swap else words)
