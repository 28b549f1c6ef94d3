"""`screenshot`: the real window's picture, without a display."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any

from game import catalogue
from game.ai.batch import MOST_TURNS, play_out
from game.cli import options, terms, window
from game.core.errors import BadInput
from game.core.match import Match

SMALLEST, LARGEST = (320, 180), (7680, 4320)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME|SAVE|menu", help=f"{options.GAME_HELP} or a save, or 'menu'")
    add("--out", metavar="PNG", type=Path, required=True, help="where to write the picture")
    add("--seed", metavar="S", type=options.seed, default=1, help="(default: 1)")
    terms.add_terms(parser)
    add(
        "--turn",
        metavar="T",
        type=options.whole(0, 10 * MOST_TURNS),
        default=0,
        help="novices play up to the start of this turn",
    )
    add("--size", metavar="WxH", type=_size, default=window.SIZE, help="(default: 1600x900)")


def run(arguments: Namespace) -> int:
    subject, seed, turn = arguments.game, arguments.seed, arguments.turn
    match: Match[Any] | None = None
    is_save = catalogue.is_save(subject)
    if not is_save and subject.casefold() != "menu":
        match, turn = catalogue.new_match(terms.scenario_from(arguments), seed), max(turn, 1)
    elif flags := ["--variant"] * bool(arguments.variant) + terms.as_typed(arguments):
        raise BadInput(f"{flags[0]} goes with a game, not with a save or the menu; leave it out")
    elif is_save:
        match = catalogue.load_match(subject)
    window.make_room_for_picture(arguments.out)
    if match and turn:
        play_out(match, seed, turn - 1)
    window.save_picture(match, arguments.out, arguments.size)
    print(arguments.out)
    return 0


def _size(typed: str) -> tuple[int, int]:
    if found := re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", typed):
        width, height = int(found[1]), int(found[2])
        if SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]:
            return width, height
    limits = "{}x{} to {}x{}".format(*SMALLEST, *LARGEST)
    raise ArgumentTypeError(f"'{typed}' is not a size from {limits}")
