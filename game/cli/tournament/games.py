"""One table's game: the Wizard roll before it, and the result after."""

import re
from argparse import ArgumentParser, Namespace

from game.cli import console, options
from game.cli.tournament.common import Action, add_player, add_round, change, one_of
from game.core.errors import BadInput
from game.core.spelling import known, shortened
from game.tournament import entry_list, results, scenarios, wizards
from game.tournament.scenarios import Level
from game.tournament.state import Claim, Entry, Fate, Table, Tournament

FATES = {
    Fate.RING: "the player destroyed The One Ring",
    Fate.CONCEDED: "the player conceded",
    Fate.ABSENT: "the player did not come; the opponent gets a bye",
}
_TICK = re.compile(r"([^=]+?)\s*(?:=\s*(\d{1,2}))?")


def _add_roll(parser: ArgumentParser) -> None:
    add_player(parser, "either of the two")
    add_round(parser)
    add = parser.add_argument
    totals, privilege = options.whole(2, 12), one_of(("wizard", "start"), "privilege")
    add("--dice", metavar="N", nargs=2, type=totals, help="this player's total, then the other's")
    add("--takes", metavar="wizard|start", type=privilege, help="the higher roller's privilege")
    add("--wizard", metavar="WIZARD", help="the one named, or none")
    add("--other-wizard", metavar="WIZARD", help="that of the player who named none")
    add("--starts", metavar="NAME", help="who takes the first turn")
    add("--clear", action="store_true", help="forget a roll that was typed wrongly")


def roll(arguments: Namespace) -> None:
    number = arguments.round

    def rolled(event: Tournament) -> Tournament:
        table = event.game_of(arguments.player, number)
        choices = _choices(event, table, arguments)
        if arguments.clear:
            event = wizards.forget(event, table, number)
        if arguments.dice:
            own, other = arguments.dice
            is_first = table.players[0] == event.player(arguments.player).name
            event = wizards.throw(event, table, (own, other) if is_first else (other, own), number)
        elif table.roll.winner is None and not (arguments.clear or choices):
            event = wizards.throw(event, table, None, number)
        return wizards.choose(event, table, number, **choices)

    event = change(arguments, rolled)
    table = event.table_of(arguments.player, number)
    print(f"{table.title}: {wizards.summary(table)}")
    if warning := wizards.contested(event, table):
        console.tell(warning)


def _choices(event: Tournament, table: Table, arguments: Namespace) -> dict[str, object]:
    choices: dict[str, object] = {}
    if arguments.takes:
        choices["privilege"] = arguments.takes
    if (named := arguments.wizard) is not None:
        choices |= {"named": named} if entry_list.is_given(named) else {"without": True}
    if (other := arguments.other_wizard) is not None:
        choices["other"] = other if entry_list.is_given(other) else None
    if arguments.starts is not None:
        if (starter := event.player(arguments.starts).name) not in table.players:
            raise BadInput(f"{starter} cannot start the game of {table.title}")
        choices["starter"] = table.players.index(starter)
    return choices


def _add_result(parser: ArgumentParser) -> None:
    add_player(parser)
    add_round(parser)
    add, points = parser.add_argument, options.whole(0, 99)
    add("--victory", metavar="N", type=points, help="the player's victory points")
    add("--mp", metavar="N", type=options.whole(-999, 999), help="or work them out from both MPs")
    add(
        "--scenario",
        metavar="ID:LEVEL",
        nargs="+",
        action="extend",
        default=[],
        help="one achieved, such as 13:easy",
    )
    add(
        "--ticks",
        metavar="ID:CHECKS",
        action="append",
        default=[],
        help="or its checklist, such as 13:cirdan,elrond,allies=2",
    )
    add("--malus", metavar="N", type=points, default=0)
    add("--reason", metavar="TEXT", default="", help="for the malus")
    ending = parser.add_mutually_exclusive_group().add_argument
    for fate, meaning in FATES.items():
        ending(f"--{fate}", dest="fate", action="store_const", const=fate, help=meaning)
    for flag, cause in (("--time", "the clock"), ("--council", "a Council")):
        timed_out, meaning = flag == "--time", f"{cause} ended the game"
        ending(flag, dest="timed_out", action="store_const", const=timed_out, help=meaning)
    ending("--clear", action="store_true", help="remove the result of both players")


def result(arguments: Namespace) -> None:
    number = arguments.round

    def entered(event: Tournament) -> Tournament:
        table = event.game_of(arguments.player, number)
        entry = _entry(event, arguments)
        if arguments.clear:
            if entry != Entry():
                raise BadInput("--clear removes a result, so it takes no points")
            return results.clear(event, table, number)
        seat = table.players.index(event.player(arguments.player).name)
        other = table.slip.entries[1 - seat]
        is_decided = arguments.fate or (other and other.fate is not Fate.PLAYED)
        if entry.victory is None and entry.marshalling is None and not is_decided:
            raise BadInput("give the player's --victory points, or the --mp to work them out from")
        return results.enter(event, arguments.player, entry, number, arguments.timed_out)

    event = change(arguments, entered)
    table = event.table_of(arguments.player, number)
    print(f"Round {event.round_number(number)}: {results.summary(event, table)}")
    if (arguments.victory or 0) > (scale := event.terms.scale).most:
        console.tell(f"Is {arguments.victory} VP right? This event's scale is: {scale.summary}.")


def _entry(event: Tournament, arguments: Namespace) -> Entry:
    return Entry.of(
        marshalling=arguments.mp,
        victory=arguments.victory,
        fate=arguments.fate or Fate.PLAYED,
        claims=(
            *(_by_level(event, typed) for typed in arguments.scenario),
            *(_by_ticks(event, typed) for typed in arguments.ticks),
        ),
        malus=arguments.malus,
        reason=arguments.reason,
    )


def _by_level(event: Tournament, typed: str) -> Claim:
    number, level = _parts(event, typed, "--scenario takes ID:LEVEL, such as 13:easy")
    try:
        return Claim(scenario=number, level=Level(known(level, Level, "level")))
    except ValueError as error:
        raise BadInput(str(error)) from None


def _by_ticks(event: Tournament, typed: str) -> Claim:
    form = "--ticks takes ID:CHECKS, such as 13:cirdan,allies=2"
    number, checks = _parts(event, typed, form)
    found = [_TICK.fullmatch(each.strip()) for each in checks.split(",")]
    if not all(found):
        raise BadInput(f"{form}, not '{shortened(typed)}'")
    return Claim.of(scenario=number, ticks={each[1]: int(each[2] or 1) for each in found if each})


def _parts(event: Tournament, typed: str, form: str) -> tuple[int, str]:
    which, _, rest = typed.rpartition(":")
    if len(numbers := scenarios.numbers_in(which, event.scenarios)) != 1:
        raise BadInput(f"{form}, not '{shortened(typed)}'")
    return numbers[0], rest


ACTIONS = (
    Action("roll", "make or record the Wizard roll before a game", roll, _add_roll),
    Action("result", "enter or correct one player's result", result, _add_result),
)
