"""The roll before each game, which shares out naming a Wizard and deciding who starts."""

from collections.abc import Iterator
from typing import Any

from game.core.dice import Dice
from game.core.errors import BadInput
from game.core.spelling import known, slug
from game.core.words import listed
from game.tournament import results
from game.tournament.state import Table, Tournament, WizardRoll

WIZARDS = ("Alatar", "Gandalf", "Pallando", "Radagast", "Saruman")
RINGWRAITHS = (
    *("Adûnaphel", "Akhôrahil", "Dwar", "Hoarmûrath", "Indûr"),
    *("Khamûl", "Ren", "Ûvatha", "Witch-king"),
)
PROCEDURE = (
    "Whoever names a Wizard shows three copies, adds them to the play deck and plays no other. "
    "The opponent takes that Wizard out of deck and sideboard, "
    "and may bring in three copies of another."
)


def called(typed: str) -> str:
    """A Wizard or a Ringwraith, with or without his title. Raises BadInput.

    >>> called("GANDALF"), called("Khamul the Easterling"), called("The Witch-King")
    ('Gandalf', 'Khamûl', 'Witch-king')
    """
    names = (*WIZARDS, *RINGWRAITHS)
    meant = [name for name in names if f"-{slug(name)}-" in f"-{slug(typed)}-"]
    try:
        return meant[0] if len(meant) == 1 else known(typed, names, "Wizard")
    except ValueError as error:
        raise BadInput(str(error)) from None


def throw(
    event: Tournament, seen: Table, typed: tuple[int, int] | None = None, number: int | None = None
) -> Tournament:
    """Records the players' own totals, or else rolls for them until one is higher."""
    table = results.still(event, seen, number)
    if (roll := table.roll).winner is not None:
        raise BadInput(f"{table.players[roll.winner]} has won this roll already")
    if typed:
        if not all(2 <= total <= 12 for total in typed):
            raise BadInput(f"two dice show 2 to 12, so these cannot be {listed(typed)}")
        roll = roll.amended(throws=(*roll.throws, typed))
    else:
        place = event.round_number(number) * 1000 + event.round(number).tables.index(table)
        dice = Dice(event.seed, rolled=place * 1000 + 4 * len(roll.throws))
        while roll.winner is None:
            faces, dice = dice.roll(4)
            roll = roll.amended(throws=(*roll.throws, (sum(faces[:2]), sum(faces[2:]))))
    return event.with_table(table.but(roll=roll), number)


def choose(event: Tournament, seen: Table, number: int | None = None, **choices: Any) -> Tournament:
    """Any of a WizardRoll's `privilege`, `named`, `without`, `other` and `starter`.

    A change of privilege forgets the choices that were made under the old one.
    """
    table = results.still(event, seen, number)
    roll = table.roll
    if choices.get("privilege", roll.privilege) != roll.privilege:
        roll = WizardRoll(throws=roll.throws)
    for key in ("named", "other"):
        if choices.get(key):
            choices[key] = called(choices[key])
    if choices.get("named") or choices.get("without"):
        choices = {"named": None, "without": False} | choices
    table = table.but(roll=roll.amended(**choices))
    if fault := next(faults(table), None):
        raise BadInput(fault)
    return event.with_table(table, number)


def forget(event: Tournament, seen: Table, number: int | None = None) -> Tournament:
    """For dice that were typed wrongly. The desk's own would come up the same again."""
    table = results.still(event, seen, number)
    if not table.roll.throws:
        raise BadInput(f"{table.title} has no roll to clear")
    note = f"Round {event.round_number(number)}, roll of {table.title} cleared. {summary(table)}"
    return event.with_table(table.but(roll=WizardRoll()), number).noting(note)


def faults(table: Table) -> Iterator[str]:
    roll = table.roll
    if table.is_a_bye:
        yield from ["a bye has no Wizard roll"] * (roll != WizardRoll())
    elif any(first != second for first, second in roll.throws[:-1]):
        yield "only a tied roll is rolled again"
    elif roll.winner is None:
        yield from ["nobody has won the roll yet"] * (roll != WizardRoll(throws=roll.throws))
    elif roll.namer is None:
        if roll != WizardRoll(throws=roll.throws):
            yield f"{table.players[roll.winner]} must first take a privilege"
    else:
        namer, opponent = table.players[roll.namer], table.players[1 - roll.namer]
        if roll.without and (roll.named or roll.privilege == "wizard"):
            yield f"{namer} chose to name a Wizard, so cannot play without one"
        if roll.named and roll.named == roll.other:
            yield f"{namer} has named {roll.named}, so {opponent} cannot play him"


def contested(event: Tournament, table: Table) -> str | None:
    """A warning, if both players would like the same Wizard."""
    one, *others = (event.player(name).wizard for name in table.players)
    return f"{listed(table.players)} both prefer {one}." if one and one in others else None


def summary(table: Table) -> str:
    """What has happened, and what is owed next."""
    roll, names = table.roll, table.players
    if not roll.throws:
        return "Each player rolls two dice."
    said = [f"Rolled {', then '.join(f'{first}–{second}' for first, second in roll.throws)}."]
    if roll.winner is None:
        said.append("A tie: roll again.")
    elif roll.namer is None:
        said.append(f"{names[roll.winner]} chooses: to name a Wizard, or to decide who starts.")
    else:
        namer, opponent = names[roll.namer], names[1 - roll.namer]
        if roll.named or roll.without:
            said.append(f"{namer} plays {roll.named or 'without a Wizard'}.")
        else:
            said.append(f"{namer} names a Wizard{', or none' * (roll.privilege == 'start')}.")
        said += [f"{opponent} plays {roll.other}."] * bool(roll.other)
        is_open = roll.starter is None
        said.append(
            f"{opponent} decides who starts." if is_open else f"{names[roll.starter or 0]} starts."
        )
    return " ".join(said)
