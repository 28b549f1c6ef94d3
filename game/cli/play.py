"""`play`: a game in the window."""

import random
from argparse import ArgumentParser, Namespace
from typing import Any

from game import catalogue
from game.ai.players import PLAYERS
from game.battle.easing import Easing
from game.battle.scenario import Scenario
from game.cli import options, seating, terms, window
from game.core.errors import BadInput
from game.core.match import HUMAN, Match, Seat

ANYONE = (HUMAN, *PLAYERS)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME|SAVE", help=f"{options.GAME_HELP} or a save")
    seating.add_seats(parser, ANYONE, f"{HUMAN}, or as saved")
    parser.add_argument("--seed", metavar="N", type=options.seed, help="fix the dice")
    terms.add_terms(parser)
    simple = "leave out Special Strikes and Heroic Actions"
    parser.add_argument("--simple-rules", action="store_true", help=simple)
    parser.add_argument("--handicap", metavar="SEAT", help="give its side extra Fate and re-rolls")


def run(arguments: Namespace) -> int:
    match = _resumed(arguments) if catalogue.is_save(arguments.game) else _begun(arguments)
    window.on_display().play(match)
    return 0


def _begun(arguments: Namespace) -> Match[Any]:
    scenario = terms.scenario_from(arguments)
    if arguments.simple_rules or arguments.handicap is not None:
        scenario = _eased(scenario, arguments.simple_rules, arguments.handicap)
    seats = seating.seats_from(arguments, scenario, dict.fromkeys(scenario.seats, Seat()), ANYONE)
    seed = random.randrange(1_000_000_000) if arguments.seed is None else arguments.seed
    return catalogue.new_match(scenario, seed, seats)


def _eased(scenario: catalogue.Playable, simple: bool, seat: str | None) -> Scenario:
    if not isinstance(scenario, Scenario):
        raise BadInput(
            f"--simple-rules and --handicap are for battles, and {scenario.title} is not"
        )
    helped = "" if seat is None else scenario.force_of(seating.seat_called(seat, scenario)).id
    return Easing(simple, helped).applied_to(scenario)


def _resumed(arguments: Namespace) -> Match[Any]:
    if arguments.simple_rules or arguments.handicap is not None:
        raise BadInput("a save keeps its own rules; leave out --simple-rules and --handicap")
    if flags := terms.as_typed(arguments):
        raise BadInput(f"a save keeps its own rules and forces; leave out {flags[0]}")
    if arguments.seed is not None or arguments.variant:
        raise BadInput("a save keeps its own dice and variant; leave out --seed and --variant")
    saved = catalogue.load_match(arguments.game)
    seats = seating.seats_from(arguments, saved.game.scenario, saved.seats, ANYONE)
    return Match(saved.game, seats)
