"""How a game is to be played: --variant, --option, and the flags that make a skirmish."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game import catalogue
from game.battle import house_rules
from game.battle.scenario import Scenario
from game.cli import options
from game.core.errors import BadInput
from game.core.spelling import known
from game.skirmish import rosters
from game.skirmish.battle import skirmish
from game.skirmish.contests import CONTESTS

SIDES = ("good", "evil")


def add_terms(parser: ArgumentParser) -> None:
    options.add_variant(parser)
    an_option = "add one of the optional rules that 'show' lists; may be repeated"
    parser.add_argument("--option", metavar="RULE", action="append", default=[], help=an_option)
    parser.add_argument("--victory", metavar="WAY", help=f"at a location: {', '.join(CONTESTS)}")
    for side in SIDES:
        a_roster = f"at a location: a roster to field in the {side.title()} seat"
        parser.add_argument(f"--{side}-company", metavar="FILE", type=Path, help=a_roster)


def as_typed(arguments: Namespace) -> list[str]:
    """Those that were given, besides --variant."""
    flags = [("--option", each) for each in arguments.option] + [("--victory", arguments.victory)]
    flags += [(f"--{side}-company", getattr(arguments, f"{side}_company")) for side in SIDES]
    return [str(word) for flag in flags if flag[1] is not None for word in flag]


def scenario_from(arguments: Namespace) -> catalogue.Playable:
    scenario = catalogue.scenario(arguments.game, arguments.variant)
    if not (flags := as_typed(arguments)):
        return scenario
    if not isinstance(scenario, Scenario):
        if others := [flag for flag in flags[::2] if flag != "--option" or not scenario.switches]:
            raise BadInput(f"{others[0]} is for battles, and {scenario.title} is not one")
        return scenario.with_options(arguments.option)
    files = [getattr(arguments, f"{side}_company") for side in SIDES]
    if arguments.victory is not None or any(files):
        try:
            way = known(arguments.victory or next(iter(CONTESTS)), CONTESTS, "way to win")
        except ValueError as unknown:
            raise BadInput(str(unknown)) from None
        companies = [rosters.read(file) if file else None for file in files]
        scenario = skirmish(scenario, CONTESTS[way], companies)
    return house_rules.with_options(scenario, arguments.option)
