"""Setting up an event, and its players."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import console, options
from game.cli.tournament.common import Action, add_player, change, one_of, print_players
from game.core.errors import BadInput
from game.core.spelling import known, shortened
from game.core.words import counted, listed
from game.tournament import entry_list, registration, scenarios
from game.tournament.desk import Desk
from game.tournament.state import Player, Tournament
from game.tournament.terms import MOST_PLAYERS, MOST_ROUNDS, OUR_DEFAULTS, SCALES, Variation

POINTS = ("win", "tie", "loss", "ring-win", "ring-loss", "bye")


def _add_players(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--player", metavar="NAME", nargs="+", action="extend", default=[], help="one or more")
    add("--players-file", metavar="CSV", type=Path, help="a spreadsheet of names and scenarios")
    add(
        "--declare",
        metavar="NAME=IDS",
        action="append",
        default=[],
        help="add to a player's scenarios, as in Cleo=4,5",
    )


def _add_terms(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--title", metavar="TEXT")
    add("--rounds", metavar="N", type=options.whole(1, MOST_ROUNDS), help="(default: by the field)")
    add("--minutes", metavar="M", type=options.whole(1, 600), help="a round's (default: 80)")
    add("--scale", type=one_of(SCALES, "scale"), help=f"victory points: {listed(SCALES, 'or')}")
    add(
        "--points",
        metavar="KIND=N",
        nargs="+",
        action="extend",
        default=[],
        help=f"your own for {listed(POINTS, 'or')}",
    )
    add("--scenarios", metavar="YAML", type=Path, help="more scenarios")


def _add_new(parser: ArgumentParser) -> None:
    _add_players(parser)
    _add_terms(parser)
    add = parser.add_argument
    add("--seed", metavar="N", type=options.seed, help="for every draw (default: at random)")
    for variation in Variation:
        add(f"--{variation}", action="store_true", help=f"all agree: {variation.motion.lower()}")


def new(arguments: Namespace) -> None:
    event = registration.begin(arguments.file.stem[:80].strip() or "Tournament", arguments.seed)
    event = _with_players(_with_terms(event, arguments), arguments)
    if (field := len(event.players)) < 2:
        raise BadInput(f"an event needs at least 2 players, not {field}; see --player")
    if event.planned_rounds >= field:
        raise BadInput(f"{field} players can play at most {counted(field - 1, 'round')}")
    for variation in Variation:
        if getattr(arguments, variation.replace("-", "_")):
            event = registration.vote(event, variation, field)
    Desk.create(arguments.file, event)
    length = counted(event.planned_rounds, "round")
    print(f"{event.title}: {counted(field, 'player')}, {length}, seed {event.seed}")
    print_players(event)
    _tell_the_scale(event)
    if bare := [player.name for player in event.players if not event.claimable(player)]:
        who = counted(len(bare), "player") if bare[6:] else listed(bare)
        console.tell(f"With no scenario declared, {who} can score only victory points.")


def register(arguments: Namespace) -> None:
    if not (arguments.player or arguments.players_file or arguments.declare):
        raise BadInput("give --player, --players-file or --declare")
    event = change(arguments, lambda event: _with_players(event, arguments))
    print(f"{event.title}: {counted(len(event.active), 'player')}")
    print_players(event)


def _add_amend(parser: ArgumentParser) -> None:
    add_player(parser)
    add = parser.add_argument
    add("--rename", metavar="NAME")
    add("--declare", metavar="IDS", help="all of the player's scenarios, such as 4,5 or none")
    add("--alignment", metavar="SIDE", help="wizard, ringwraith, fallen-wizard or balrog")
    add("--wizard", metavar="WIZARD", help="the one preferred, or none")


def amend(arguments: Namespace) -> None:
    def amended(event: Tournament) -> Tournament:
        changes: dict[str, object] = {}
        if arguments.rename is not None:
            changes["name"] = arguments.rename
        if arguments.declare is not None:
            changes["scenarios"] = scenarios.numbers_in(arguments.declare, event.scenarios)
        if arguments.alignment is not None:
            changes["alignment"] = entry_list.alignment_called(arguments.alignment)
        if arguments.wizard is not None:
            changes["wizard"] = arguments.wizard if entry_list.is_given(arguments.wizard) else None
        if not changes:
            raise BadInput("give --rename, --declare, --alignment or --wizard")
        return registration.amend(event, arguments.player, **changes)

    change(arguments, amended)


def _add_drop(parser: ArgumentParser) -> None:
    add_player(parser)
    way = parser.add_mutually_exclusive_group().add_argument
    way("--undo", action="store_true", help="the player comes back")
    way("--remove", action="store_true", help="strike off somebody who has never been paired")


def drop(arguments: Namespace) -> None:
    def dropped(event: Tournament) -> Tournament:
        if arguments.undo:
            return registration.rejoin(event, arguments.player)
        way = registration.strike_off if arguments.remove else registration.drop
        return way(event, arguments.player)

    change(arguments, dropped)


def set_terms(arguments: Namespace) -> None:
    event = change(arguments, lambda event: _with_terms(event, arguments))
    length = f"{counted(event.planned_rounds, 'round')} of {event.terms.minutes} minutes"
    print(f"{event.title}: {length}, {counted(len(event.scenarios), 'scenario')}")
    _tell_the_scale(event)


def _add_vote(parser: ArgumentParser) -> None:
    for variation in Variation:
        votes, motion = options.whole(0, MOST_PLAYERS), variation.motion.lower()
        parser.add_argument(f"--{variation}", metavar="N", type=votes, help=f"votes for: {motion}")


def vote(arguments: Namespace) -> None:
    cast = {each: getattr(arguments, each.replace("-", "_")) for each in Variation}
    if all(votes is None for votes in cast.values()):
        raise BadInput(f"give the votes in favour, with {listed((f'--{v} N' for v in cast), 'or')}")

    def voted(event: Tournament) -> Tournament:
        for variation, votes in cast.items():
            event = event if votes is None else registration.vote(event, variation, votes)
        return event

    change(arguments, voted)


def _with_players(event: Tournament, arguments: Namespace) -> Tournament:
    if arguments.players_file:
        event = entry_list.register_from(event, arguments.players_file)
    names = (name.removesuffix(",") for name in arguments.player)
    event = registration.register(event, *(Player.of(name=name) for name in names))
    for typed in arguments.declare:
        name, _, numbers = typed.rpartition("=")
        if not name:
            raise BadInput(f"--declare takes NAME=IDS, such as Cleo=4,5, not '{shortened(typed)}'")
        declared = {*event.player(name).scenarios, *scenarios.numbers_in(numbers, event.scenarios)}
        event = registration.amend(event, name, scenarios=tuple(declared))
    return event


def _with_terms(event: Tournament, arguments: Namespace) -> Tournament:
    if arguments.title is not None:
        event = registration.retitle(event, arguments.title)
    if arguments.scenarios:
        event = registration.add_scenarios(event, scenarios.read(arguments.scenarios))
    changes = {key: value for key in ("rounds", "minutes") if (value := getattr(arguments, key))}
    if arguments.scale or arguments.points:
        scale = SCALES[arguments.scale] if arguments.scale else event.terms.scale
        changes["scale"] = scale.amended(**dict(map(_points, arguments.points)))
    return registration.set_terms(event, **changes) if changes else event


def _points(typed: str) -> tuple[str, int]:
    kind, _, number = typed.partition("=")
    try:
        key = known(kind, POINTS, "kind of points").replace("-", "_")
    except ValueError as error:
        raise BadInput(str(error)) from None
    if not (number.strip().isdecimal() and len(number) < 9):
        raise BadInput(f"--points takes KIND=N, such as bye=4, not '{shortened(typed)}'")
    return key, int(number)


def _tell_the_scale(event: Tournament) -> None:
    scale = event.terms.scale
    console.tell(f"Victory points: {scale.summary}.")
    if scale.is_ours:
        console.tell(OUR_DEFAULTS)


ACTIONS = (
    Action("new", "start an event", new, _add_new),
    Action("register", "add players, before round 1 or late", register, _add_players),
    Action("amend", "correct a player's name or declaration", amend, _add_amend),
    Action("drop", "let a player drop out", drop, _add_drop),
    Action("set", "change the settings, or add scenarios", set_terms, _add_terms),
    Action("vote", "record the vote on the variations", vote, _add_vote),
)
