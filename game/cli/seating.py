"""Who plays which seat: --good, --evil and --seat."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Collection, Iterable, Mapping

from game.catalogue import Playable
from game.core.errors import BadInput
from game.core.match import HUMAN, Seat
from game.core.setup import Setup
from game.core.spelling import known, slug


def add_seats(parser: ArgumentParser, players: Collection[str], default: str) -> None:
    for seat in ("good", "evil"):
        choice = f"every seat of that side: {', '.join(players)} (default: {default})"
        parser.add_argument(f"--{seat}", metavar="PLAYER", help=choice)
    parser.add_argument(
        "--seat",
        metavar="NAME=PLAYER",
        type=_assignment,
        action="append",
        default=[],
        help="fill any seat, by its name",
    )


def seats_from(
    arguments: Namespace, scenario: Playable, usual: Mapping[str, Seat], players: Collection[str]
) -> dict[str, Seat]:
    """The usual seats, with whatever the flags change."""
    seats = dict(usual)
    sides = {"good": arguments.good, "evil": arguments.evil}
    by_side = [(s, p) for side, p in sides.items() if p is not None for s in _side(scenario, side)]
    for typed, player in [*by_side, *arguments.seat]:
        if slug(player) == HUMAN and HUMAN not in players:
            raise BadInput("this command seats only computer players; for a human, use 'play'")
        name, player = _known(typed, seats, "seat"), _known(player, players, "player")
        seats[name] = usual[name] if usual[name].player == player else Seat(player)
    for seat in seats.values():
        _known(seat.player, players, "player")  # a save may name one that this version lacks
    return seats


def seat_called(typed: str, scenario: Playable) -> str:
    return _known(typed, scenario.seats, "seat")


def _side(scenario: Playable, name: str) -> tuple[str, ...]:
    """The seats of the force that has a seat of this name, or else that has this id."""
    if isinstance(scenario, Setup):
        return next((side.seats for side in scenario.sides if side.id == name), (name,))
    if name in scenario.seats:
        return scenario.seats_of(scenario.force_of(name).id)
    return scenario.seats_of(name) if name in scenario.forces else (name,)


def _assignment(typed: str) -> tuple[str, str]:
    seat, equals, player = typed.partition("=")
    if not (seat and equals and player):
        raise ArgumentTypeError(f"write '{typed}' as NAME=PLAYER, such as evil=novice")
    return seat, player


def _known(typed: str, names: Iterable[str], what: str) -> str:
    try:
        return known(typed, names, what)
    except ValueError as unknown:
        raise BadInput(str(unknown)) from None
