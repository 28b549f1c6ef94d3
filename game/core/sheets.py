"""CSV as spreadsheets save it, and as they can safely open it."""

import csv
import io
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.core.errors import BadFile, Fault

DELIMITERS = ",;\t|"
SUFFIXES = (".csv", ".tsv")
WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")

# Where a comma is the decimal mark, a spreadsheet starts a new cell at a semicolon.
_FORMULA = r"(?=\s*[=+\-@＝＋－＠])"
_BEFORE_A_FORMULA = re.compile(rf"(^|;){_FORMULA}")
_GUARD = re.compile(rf"(^|;)'{_FORMULA}")


class Row(NamedTuple):
    line: int
    cells: list[str]


def refuse_a_workbook(path: Path) -> None:
    if path.suffix.lower() in WORKBOOKS:
        raise BadFile([Fault(str(path), None, "this is a workbook; save its sheet as CSV")])


def rows(text: str, name: str, delimiter: str) -> list[Row]:
    """Every row, with single spaces in its cells. Raises BadFile."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        return [
            Row(reader.line_num, [" ".join(cell.replace("\u200b", "").split()) for cell in cells])
            for cells in reader
        ]
    except csv.Error as error:
        cause = f"this cannot be read as CSV ({error})"
        raise BadFile([Fault(name, reader.line_num, cause)]) from None


def as_csv(table: Iterable[Iterable[object]]) -> str:
    """Text that would be taken for a formula gets an apostrophe. Numbers are left alone.

    >>> print(as_csv([["=1+1", -2, "Ann, Bo"]]), end="")
    '=1+1,-2,"Ann, Bo"
    """
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(
        [_BEFORE_A_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in table
    )
    return out.getvalue()


def unguarded(cell: str) -> str:
    """As it was before `as_csv`.

    >>> unguarded("'=1+1"), unguarded("'t Hooft")
    ('=1+1', "'t Hooft")
    """
    return _GUARD.sub(r"\1", cell)
