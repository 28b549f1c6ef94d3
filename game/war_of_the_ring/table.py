"""A combat results table: odds across the top, the die down the side."""

import re
from fractions import Fraction
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from game.core.schema import Name, Spec, Whole

MOST_COLUMNS, MOST_ROWS = 14, 16

_ODDS = re.compile(r"([1-9]\d?) ?[:-] ?([1-9]\d?) ?\+?")
_CELL = re.compile(r"(\d{1,3}) ?%? ?/ ?(\d{1,3}) ?%?")


def _odds(typed: str) -> str:
    if not (found := _ODDS.fullmatch(typed)):
        raise ValueError(f"'{typed}' is not odds; write them like 3:1")
    return f"{found[1]}:{found[2]}"


def _cell(typed: str) -> str:
    found = _CELL.fullmatch(typed)
    if not found or max(map(int, found.groups())) > 100:
        raise ValueError(f"'{typed}' is not two losses in percent; write them like 20/30")
    return f"{int(found[1])}/{int(found[2])}"


Odds = Annotated[Name, AfterValidator(_odds)]
Cell = Annotated[Name, AfterValidator(_cell)]


class Table(Spec):
    """A cell is the attacker's loss and then the defender's, in percent."""

    odds: Annotated[tuple[Odds, ...], Field(min_length=1, max_length=MOST_COLUMNS)]
    rows: Annotated[tuple[tuple[Cell, ...], ...], Field(min_length=1, max_length=MOST_ROWS)]
    first_row: Annotated[Whole, Field(ge=-9, le=9)] = 1  # the total that it is for, or less

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.ratios != sorted(set(self.ratios)):
            raise ValueError("the odds must rise from left to right")
        for total, row in enumerate(self.rows, self.first_row):
            if len(row) != len(self.odds):
                raise ValueError(
                    f"the row for {total} needs {len(self.odds)} cells, not {len(row)}"
                )
        return self

    @property
    def ratios(self) -> list[Fraction]:
        return [Fraction(odds.replace(":", "/")) for odds in self.odds]

    def column(self, attack: int, defence: int) -> int | None:
        """Odds round down. None if they are below the first column's."""
        reached = [n for n, ratio in enumerate(self.ratios) if attack >= ratio * defence]
        return reached[-1] if reached and attack else None

    def row(self, total: int) -> int:
        return min(max(total - self.first_row, 0), len(self.rows) - 1)

    def losses(self, column: int, total: int) -> tuple[int, int]:
        attacker, defender = self.rows[self.row(total)][column].split("/")
        return int(attacker), int(defender)
