"""Changes to a battle table. Each returns a new one, or raises ValueError to say why not."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor
from typing import Any, TypeVar

from game.core.yamlfile import Document
from game.war_of_the_ring.table import MOST_COLUMNS, MOST_ROWS, Table

T = TypeVar("T")
NO_LOSSES = "0/0"


def check_odds(odds: Sequence[str]) -> None:
    _table(odds=odds, rows=[[NO_LOSSES] * len(odds)])


def with_odds(table: Table, column: int, typed: str) -> Table:
    return _changed(table, odds=_spliced(table.odds, column, 1, typed))


def with_cell(table: Table, column: int, row: int, typed: str) -> Table:
    cells = _spliced(table.rows[row], column, 1, typed)
    return _changed(table, rows=_spliced(table.rows, row, 1, cells))


def with_first_row(table: Table, total: int) -> Table:
    return _changed(table, first_row=total)


def with_column(table: Table, place: int) -> Table:
    """A new one before `place`, with simple odds that fit there."""
    if len(table.odds) == MOST_COLUMNS:
        raise ValueError(f"a table has at most {MOST_COLUMNS} columns")
    ratio = _between(table.ratios[:place], table.ratios[place:])
    odds = _spliced(table.odds, place, 0, f"{ratio.numerator}:{ratio.denominator}")
    return _changed(table, odds=odds, rows=[_spliced(r, place, 0, NO_LOSSES) for r in table.rows])


def without_column(table: Table, column: int) -> Table:
    if len(table.odds) == 1:
        raise ValueError("a table needs at least one column")
    rows = [_spliced(row, column, 1) for row in table.rows]
    return _changed(table, odds=_spliced(table.odds, column, 1), rows=rows)


def with_row(table: Table, place: int) -> Table:
    """A new one before `place`. At the top, it leaves the others their totals."""
    if len(table.rows) == MOST_ROWS:
        raise ValueError(f"a table has at most {MOST_ROWS} rows")
    rows = _spliced(table.rows, place, 0, (NO_LOSSES,) * len(table.odds))
    return _changed(table, rows=rows, first_row=table.first_row - (place == 0))


def without_row(table: Table, row: int) -> Table:
    if len(table.rows) == 1:
        raise ValueError("a table needs at least one row")
    first_row = table.first_row + (row == 0)
    return _changed(table, rows=_spliced(table.rows, row, 1), first_row=first_row)


def _between(lower: Sequence[Fraction], higher: Sequence[Fraction]) -> Fraction:
    """
    >>> one, two = [Fraction(1)], [Fraction(2)]
    >>> print(_between([], one), _between(one, two), _between(two, []))
    1/2 3/2 3
    """
    if not higher:
        return Fraction(floor(lower[-1]) + 1)
    if not lower:
        poorest = higher[0]
        return Fraction(ceil(poorest) - 1) if poorest > 1 else Fraction(1, floor(1 / poorest) + 1)
    low, high = lower[-1], higher[0]
    return Fraction(low.numerator + high.numerator, low.denominator + high.denominator)


def _spliced(items: Sequence[T], place: int, removed: int, *added: T) -> tuple[T, ...]:
    return (*items[:place], *added, *items[place + removed :])


def _changed(table: Table, **parts: Any) -> Table:
    return _table(**table.model_dump() | parts)


def _table(**parts: Any) -> Table:
    document = Document.of(parts, "")
    if table := document.validate(Table):
        return table
    raise ValueError(document.faults[0].message)
