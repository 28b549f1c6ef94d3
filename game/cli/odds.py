"""`odds`: the exact odds of one fight."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from game.battle.odds import Fighter, fight_odds
from game.battle.profiles import Profile, library
from game.cli import console, options
from game.core.errors import BadInput
from game.core.spelling import known

MOST_FIGHTERS = 12
EXAMPLE = "F4,S3,D5,A1,W1"
NUMBERS = {  # letter: the field, and its highest value
    "F": ("fight", 10),
    "S": ("strength", 10),
    "D": ("defence", 10),
    "A": ("attacks", 10),
    "W": ("wounds", 30),
}
SUFFIXES: Mapping[str, Mapping[str, Any]] = {
    "support": {"support": True},
    "banner": {"banner": True},
    "elven": {"elven": True},
    "two-handed": {"duel_modifier": -1, "wound_modifier": 1},
    "trapped": {"trapped": True},
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = (
        f"A FIGHTER is a profile id or numbers such as {EXAMPLE}, followed without a space by any "
        f"of +{', +'.join(SUFFIXES)}. No Might or Fate is spent."
    )
    for side in ("--good", "--evil"):
        parser.add_argument(side, metavar="FIGHTER", nargs="+", action="extend", required=True)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    good, evil = fight_odds(_side("--good", arguments.good), _side("--evil", arguments.evil))
    sides = {"good": good, "evil": evil}
    if arguments.json:
        console.print_json(
            {name: {"wins": float(o.wins), "wounds": float(o.wounds)} for name, o in sides.items()}
        )
        return 0
    print(f"{'':<4}{'Wins the Duel':>16}{'Wins and wounds':>18}")
    for name, odds in sides.items():
        print(f"{name.title()}{float(odds.wins):>16.1%}{float(odds.wounds):>18.1%}")
    return 0


def _side(flag: str, typed: Sequence[str]) -> list[Fighter]:
    if len(typed) > MOST_FIGHTERS:
        raise BadInput(f"{flag} has {len(typed)} fighters; the limit is {MOST_FIGHTERS}")
    fighters = []
    for each in typed:
        try:
            fighters.append(_fighter(each))
        except ValueError as fault:
            raise BadInput(f"{flag} {each}: {fault}") from None
    if all(fighter.support for fighter in fighters):
        raise BadInput(f"{flag} has only +support; add a fighter for them to support")
    return fighters


def _fighter(typed: str) -> Fighter:
    who, *suffixes = (part.strip() for part in typed.split("+"))
    if not who:
        raise ValueError("put a suffix straight after its fighter, with no space")
    is_numbers = "," in who or re.match(r"[A-Za-z]-?\d", who)
    fighter = _from_numbers(who) if is_numbers else _from_profile(who)
    for suffix in suffixes:
        fighter = replace(fighter, **SUFFIXES[known(suffix, SUFFIXES, "suffix")])
    return fighter


def _from_profile(typed: str) -> Fighter:
    p = Profile.model_validate(library()[known(typed, library(), "profile")])
    elven = any(entry["rule"].startswith("elven-made") for entry in p.wargear)
    return Fighter(p.fight, p.strength, p.defence, p.attacks, p.wounds, elven=elven)


def _from_numbers(typed: str) -> Fighter:
    given: dict[str, Any] = {}
    for part in filter(None, (part.strip() for part in typed.upper().split(","))):
        letter, digits = part[0], part[1:]
        if letter not in NUMBERS or not re.fullmatch(r"-?[0-9]{1,9}", digits):
            raise ValueError(f"cannot read '{part}'; write the numbers as {EXAMPLE}")
        field, most = NUMBERS[letter]
        if field in given:
            raise ValueError(f"{letter} is given twice")
        if not 1 <= int(digits) <= most:
            raise ValueError(f"{field.title()} ({letter}) must be from 1 to {most}")
        given[field] = int(digits)
    given = {"attacks": 1, "wounds": 1} | given
    if missing := [letter for letter, (field, _) in NUMBERS.items() if field not in given]:
        raise ValueError(f"missing {' and '.join(missing)}; write the numbers as {EXAMPLE}")
    return Fighter(**given)
