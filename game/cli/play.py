"""`play`: a game in the window."""

import random
from argparse import ArgumentParser, Namespace
from typing import Any

from game import catalogue
from game.ai.players import PLAYERS
from game.cli import options, seating, window
from game.core.errors import BadInput
from game.core.match import HUMAN, Match, Seat

ANYONE = (HUMAN, *PLAYERS)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME|SAVE", help=f"{options.GAME_HELP} or a save")
    seating.add_seats(parser, ANYONE, f"{HUMAN}, or as saved")
    parser.add_argument("--seed", metavar="N", type=options.seed, help="fix the dice")
    options.add_variant(parser)


def run(arguments: Namespace) -> int:
    match = _resumed(arguments) if catalogue.is_save(arguments.game) else _begun(arguments)
    window.on_display().play(match)
    return 0


def _begun(arguments: Namespace) -> Match[Any]:
    scenario = catalogue.scenario(arguments.game, arguments.variant)
    seats = seating.seats_from(arguments, scenario, dict.fromkeys(scenario.seats, Seat()), ANYONE)
    seed = random.randrange(1_000_000_000) if arguments.seed is None else arguments.seed
    return catalogue.new_match(scenario, seed, seats)


def _resumed(arguments: Namespace) -> Match[Any]:
    if arguments.seed is not None or arguments.variant:
        raise BadInput("a save keeps its own dice and variant; leave out --seed and --variant")
    saved = catalogue.load_match(arguments.game)
    seats = seating.seats_from(arguments, saved.game.scenario, saved.seats, ANYONE)
    return Match(saved.game, seats)
