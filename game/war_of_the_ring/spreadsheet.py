"""A battle table as a spreadsheet saves it: a row of odds, and under it a row for each total."""

import re
import unicodedata
from typing import NamedTuple, NoReturn

from game.core import sheets
from game.core.errors import BadFile, Fault
from game.core.spelling import shortened
from game.core.yamlfile import Document
from game.core.yamltree import Node

_PAIR = re.compile(r"\d{1,3} ?%? ?[/:-] ?\d{1,3} ?[%+]?")
_TOTAL = re.compile(r"(?:[<>]=?|[≤≥])? ?([+-]?\d{1,2})(?:[.,]0+)? ?(?:[+-]|(?:or|and) \w+)?", re.I)
_TIME = re.compile(r"(0\d?:\d\d|\d\d?:0\d|\d\d?:\d\d:\d\d)( ?[ap]\.?m\.?)?|0[.,]\d{3,}", re.I)
_MONTH = r"[^\W\d]{3,9}\.?"
_DATE = re.compile(
    rf"\d{{1,4}}([./-])\d\d?\1\d{{1,4}}([ T][\d:]+)?|\d\d?\.?[ /-]{_MONTH}([ /-]\d{{2,4}})?"
    rf"|{_MONTH}[/-]\d{{1,4}}|{_MONTH} \d\d|\d{{5}}"
)
_DASHES = str.maketrans("–—−⁄", "---/")


class _Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def entries(self) -> int:
        return sum(map(_is_an_entry, self.cells))


def parse(text: str, name: str) -> Document:
    """The same data as a YAML table holds, still to be validated. Raises BadFile."""
    readings = (_rows(text, name, delimiter) for delimiter in sheets.DELIMITERS)
    header, *body = _trimmed(max(readings, key=lambda rows: sum(r.entries for r in rows)), name)
    faults: list[Fault] = []
    first_row = 1
    if _has_totals(header, body):
        first_row = _first_total(body, name, faults)
        header, *body = (_Row(row.line, row.cells[1:]) for row in (header, *body))
    for row in (header, *body):
        faults += [Fault(name, row.line, why) for why in map(_spoilt, _filled(row)) if why]
    if faults:
        raise BadFile(faults)
    parts = {
        "odds": _node(header),
        "rows": Node([_node(row) for row in body], body[0].line),
        "first_row": Node(first_row, body[0].line),
    }
    tree = Node(parts, header.line)
    return Document(tree.plain(), name, tree)


def _rows(text: str, name: str, delimiter: str) -> list[_Row]:
    """Those that are not blank."""
    found = sheets.rows(text, name, delimiter)
    rows = [_Row(line, [_tidied(cell) for cell in cells]) for line, cells in found]
    return [row for row in rows if any(row.cells)]


def _tidied(cell: str) -> str:
    """Without the marks by which people make a spreadsheet leave text alone."""
    plain = unicodedata.normalize("NFKC", cell).translate(_DASHES)
    return " ".join(plain.split()).removeprefix("=").strip("'\"‘’“” ")


def _trimmed(rows: list[_Row], name: str) -> list[_Row]:
    """The table alone, without titles above it, notes below it or empty columns."""
    most = max((row.entries for row in rows), default=0)
    if not most:
        _refuse(name, 1, "there is no table here; it needs a row of odds, like 1:2, 1:1, 2:1")
    rows = rows[next(n for n, row in enumerate(rows) if row.entries * 2 > most) :]
    while _is_a_note(rows[-1]):
        rows.pop()
    if not rows[1:]:
        _refuse(name, rows[0].line, "there are no rows of losses under the odds")
    used = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell})
    return [_Row(row.line, ["".join(row.cells[n : n + 1]) for n in used]) for row in rows]


def _has_totals(header: _Row, body: list[_Row]) -> bool:
    """Whether the first column is for the die, rather than for the poorest odds."""
    has_losses = any("/" in row.cells[0] and _is_an_entry(row.cells[0]) for row in body)
    return not (_is_an_entry(header.cells[0]) or has_losses)


def _first_total(body: list[_Row], name: str, faults: list[Fault]) -> int:
    totals: list[int | None] = []
    for row in body:
        found = _TOTAL.fullmatch(row.cells[0])
        total, before = int(found[1]) if found else None, totals[-1] if totals else None
        if total is None:
            typed = shortened(row.cells[0])
            faults.append(Fault(name, row.line, f"'{typed}' is not a die's total, like 3 or 6+"))
        elif before is not None and total != before + 1:
            why = f"the row for {total} follows that for {before}; the totals must rise by one"
            faults.append(Fault(name, row.line, why))
        totals.append(total)
    return totals[0] or 0


def _is_an_entry(cell: str) -> bool:
    return any(form.fullmatch(cell) for form in (_PAIR, _TIME, _DATE))


def _is_a_note(row: _Row) -> bool:
    words = [cell for cell in row.cells if cell]
    return not row.entries and len(words) == 1 and not _TOTAL.fullmatch(words[0])


def _spoilt(cell: str) -> str:
    if not cell:
        return "a cell is empty; fill it in, with 0/0 where nobody is lost"
    kind = "time" if _TIME.fullmatch(cell) else "date" if _DATE.fullmatch(cell) else ""
    advice = "format the cells as Text, type them again and save"
    return kind and f"the spreadsheet has turned a cell into the {kind} '{cell}'; {advice}"


def _filled(row: _Row) -> list[str]:
    """Up to its last cell that is not empty."""
    return row.cells[: max((n for n, cell in enumerate(row.cells, 1) if cell), default=0)]


def _node(row: _Row) -> Node:
    return Node([Node(cell, row.line) for cell in _filled(row)], row.line)


def _refuse(name: str, line: int, message: str) -> NoReturn:
    raise BadFile([Fault(name, line, message)]) from None
