"""How each of the 28 scenarios goes between two veterans, as measured for docs/computer.md."""

import csv
from functools import cache
from typing import NamedTuple

from game import catalogue
from game.paths import ASSETS


class Balance(NamedTuple):
    games: int
    good: int
    evil: int  # the rest were drawn, or never finished


@cache
def measured() -> dict[str, Balance]:
    with (ASSETS / "balance.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return {row["id"]: Balance(*(int(row[key]) for key in Balance._fields)) for row in rows}


def of(scenario: catalogue.Playable) -> Balance | None:
    """None for a variant, a handicap or a player's own board, none of which has been measured."""
    balance = measured().get(scenario.id)
    return balance if balance and scenario is catalogue.scenario(scenario.id) else None
