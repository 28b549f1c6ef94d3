"""`simulate`: computer against computer."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from statistics import median

from game import catalogue
from game.ai.batch import MOST_TURNS, STAND_IN, UNFINISHED, Batch, Played
from game.ai.players import PLAYERS
from game.battle.scenario import DRAW
from game.cli import console, options, seating
from game.core.files import write_atomically
from game.core.match import Seat
from game.core.words import counted

CRASHED = 1
MOST_JOBS = 61  # the most that Windows allows


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=options.GAME_HELP)
    add("--games", metavar="N", type=options.whole(1, 100_000), default=1, help="(default: 1)")
    add("--seed", metavar="S", type=options.seed, default=1, help="the first game's (default: 1)")
    seating.add_seats(parser, PLAYERS, STAND_IN)
    options.add_variant(parser)
    add("--jobs", metavar="J", type=options.whole(1, 1024), default=1, help="processes to use")
    add(
        "--max-turns",
        metavar="T",
        type=options.whole(1, 10_000),
        default=MOST_TURNS,
        help=f"stop a game that outlasts this turn (default: {MOST_TURNS})",
    )
    add("--record", metavar="DIR", type=Path, help="write one save a game into this folder")
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    scenario, folder = catalogue.scenario(arguments.game, arguments.variant), arguments.record
    usual = dict.fromkeys(scenario.seats, Seat(STAND_IN))
    seats = seating.seats_from(arguments, scenario, usual, PLAYERS)
    if folder:
        with options.writing(folder):
            options.make_room(folder)
    batch = Batch(scenario, seats, arguments.max_turns, recorded=folder is not None)
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    games = []
    for played in batch.run(seeds, min(arguments.jobs, MOST_JOBS)):
        if played.crash:
            console.tell(f"{played.crash}\nThe game with seed {played.seed} crashed.")
            return CRASHED
        if folder:
            with options.writing(path := folder / f"{scenario.id}-{played.seed}.json"):
                write_atomically(path, played.save.encode())
        games.append(Played(played.seed, played.winner, played.reason, played.turns))
        console.progress(f"{len(games)} of {len(seeds)} games")
    console.progress("")
    (_print_json if arguments.json else _print_text)(batch, games)
    return 0


def _wins(batch: Batch, games: Sequence[Played]) -> dict[str, int]:
    tally = Counter(game.winner for game in games)
    return {name: tally[name] for name in (*batch.seats, DRAW, UNFINISHED)}


def _print_json(batch: Batch, games: Sequence[Played]) -> None:
    console.print_json(
        {
            "game": batch.scenario.id,
            "variant": batch.scenario.variant,
            "players": {name: seat.player for name, seat in batch.seats.items()},
            "wins": _wins(batch, games),
            "games": [
                {"seed": g.seed, "winner": g.winner, "reason": g.reason, "turns": g.turns}
                for g in games
            ],
        }
    )


def _print_text(batch: Batch, games: Sequence[Played]) -> None:
    for game in games:
        print(f"Seed {game.seed}: {game.winner}, {counted(game.turns, 'turn')}. {game.reason}.")
    total, turns = len(games), median(game.turns for game in games)
    print(f"\n{batch.scenario.full_title}: {counted(total, 'game')}, median turns {turns:g}")
    for name, won in _wins(batch, games).items():
        if name in batch.seats:
            low, high = wilson_interval(won, total)
            who = f"{name} ({batch.seats[name].player})"
            print(f"  {who:<16}{won:>6}{won / total:>6.0%}  (95% interval {low:.0%} to {high:.0%})")
        else:
            print(f"  {name:<16}{won:>6}")


def wilson_interval(wins: int, games: int, z: float = 1.96) -> tuple[float, float]:
    """The range in which the true win rate is likely to lie.

    >>> [round(end, 3) for end in wilson_interval(50, 100)]
    [0.404, 0.596]
    """
    middle = (wins + z * z / 2) / (games + z * z)
    margin = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - margin), min(1.0, middle + margin)
