"""The players of an event, from a spreadsheet or a plain list of names."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NoReturn

from game.core import sheets
from game.core.complaints import MOST_FAULTS
from game.core.errors import BadFile, BadInput, Fault
from game.core.files import read_bytes, read_text
from game.core.sheets import Row
from game.core.spelling import known, shortened, slug
from game.tournament import registration, scenarios
from game.tournament.state import Alignment, Player, Tournament
from game.tournament.terms import MOST_PLAYERS

MOST_BYTES = 1_000_000
HEADINGS = {
    "name": r"((player|players|full|your|participant)-?)?names?|players?|participants?|entrants?"
    r"|nom|joueurs?|spieler|nombre|jugador|naam|speler|teilnehmer|gracz",
    "nickname": r"nick(-?name)?|pseudo|alias",
    "first": r"(first|given)-?name|forename|prenom|vorname",
    "last": r"(last|family)-?name|surname|nachname",
    "scenarios": r"(?!.*(point|level))(.*-)?(e?scenarios?|szenari(o|en))(\d+|-.*)?|declared",
    "alignment": r"alignment|side|wizard-(or-)?ringwraith|hero-(or-)?minion",
    "wizard": r"(preferred-)?(wizard|avatar)(-.*)?",
}
_OTHER_WORDS = {"hero": Alignment.WIZARD, "minion": Alignment.RINGWRAITH}
_FOOTING = re.compile(r"((grand-)?totals?|number-of-players)(-players|-\d+)*|\d+-players")
_GARBLED = re.compile(r"[^\W\d][£¥³¹¼¾¿¯±]|[£¥¯¼][^\W\d]|[À-ÿ]{4}")  # by the wrong code page
_NO_ROW = re.compile(r'\A"?sep=."?$|^```\w*$', re.I | re.M)  # Excel's hint, or a Markdown fence
_ADD_HEADINGS = "put a row of headings above the players, such as Name, Scenarios"


def register_from(event: Tournament, path: Path) -> Tournament:
    """All of them or none. Raises BadFile, with every fault at its line."""
    sheets.refuse_a_workbook(path)
    columns, rows = _table(_text(path), str(path), event)
    if len(rows) > MOST_PLAYERS:
        _refuse(path, rows[MOST_PLAYERS].line, f"an event has at most {MOST_PLAYERS} players")
    faults = []
    for row in rows:
        try:
            event = registration.register(event, _player(event, columns, row.cells))
        except BadInput as error:
            faults.append(Fault(str(path), row.line, str(error)))
    if faults:
        raise BadFile(faults[:MOST_FAULTS])
    return event


def alignment_called(typed: str) -> Alignment:
    try:
        return _OTHER_WORDS.get(slug(typed)) or Alignment(known(typed, Alignment, "alignment"))
    except ValueError as error:
        raise BadInput(str(error)) from None


def is_given(typed: str) -> bool:
    return slug(typed) not in ("", "none", "any", "n-a")


def _text(path: Path) -> str:
    """Windows saves in the code page of its language: Western, Cyrillic or Central European."""
    raw = read_bytes(path, MOST_BYTES)
    western = raw.decode("cp1252", "replace")
    is_unicode = b"\0" in raw or "\ufffd" not in raw.decode("utf-8", "replace")
    if is_unicode or not (_GARBLED.search(western) or "\ufffd" in western):
        return read_text(path, MOST_BYTES)
    page = "cp1251" if re.search("[À-ÿ]{4}", western) else "cp1250"
    try:
        return "\n".join(raw.decode(page).splitlines())
    except UnicodeDecodeError:
        _refuse(path, 1, "the letters of this file cannot be read; save it as CSV UTF-8")


def _table(text: str, name: str, event: Tournament) -> tuple[list[str], list[Row]]:
    """What each column holds, and the players' rows."""
    text = _NO_ROW.sub("", text)
    if text.count('"') % 2 and (stray := re.search(r'(?m)(^|[,;\t|])"[^"]*\n[^"]*\Z', text)):
        _refuse(name, text.count("\n", 0, stray.end(1)) + 1, "this quotation mark is never closed")
    readings = [
        [row for row in sheets.rows(text, name, delimiter) if any(row.cells)]
        for delimiter in sheets.DELIMITERS
    ]
    if headed := [found for rows in readings for found in _under_headings(rows)]:
        columns, rows = max(headed, key=_merit)
        columns = _with_one_name(columns, rows, name)
    else:
        columns, rows = _without_headings(readings, name, event)
    rows = [row for row in rows if not _is_an_aside(row, columns)]
    if not rows:
        _refuse(name, 1, "there are no players in this file")
    return columns, rows


def _under_headings(rows: list[Row]) -> Iterator[tuple[list[str], list[Row]]]:
    """For each row near the top that could be the headings."""
    top = [_columns(row) for row in rows[:20]]
    for index, columns in enumerate(top):
        if {"name", "first", "last", "nickname"} & {*columns} and columns not in top[:index]:
            yield columns, [each for each in rows[index + 1 :] if _columns(each) != columns]


def _with_one_name(columns: list[str], rows: Sequence[Row], name: str) -> list[str]:
    """A column of numbers under "Player" is not their names. Two lists side by side are refused."""

    def has_words(index: int) -> bool:
        return any(re.search(r"[^\W\d]", "".join(row.cells[index : index + 1])) for row in rows)

    if columns.count("name") > 1:
        columns = ["" if c == "name" and not has_words(n) else c for n, c in enumerate(columns)]
    if columns.count("name") > 1:
        _refuse(name, max(1, rows[0].line - 1), "two columns hold names; put them in one")
    if not {"name", "first", "last"} & {*columns}:
        columns = ["name" if column == "nickname" else column for column in columns]
    return columns


def _columns(row: Row) -> list[str]:
    def meaning(heading: str) -> str:
        plain = slug(re.sub(r"\(.*?\)", "", heading[:200]))
        return next((key for key, form in HEADINGS.items() if re.fullmatch(form, plain)), "")

    return [meaning(cell) for cell in row.cells]


def _merit(table: tuple[list[str], list[Row]]) -> tuple[int, ...]:
    """A title such as "Players" may stand above the true headings."""
    columns, rows = table
    overflowing = sum(len(row.cells) > len(columns) for row in rows)
    return len({*columns} - {""}), len(columns), -overflowing, -len(rows)


def _without_headings(
    readings: Sequence[list[Row]], name: str, event: Tournament
) -> tuple[list[str], list[Row]]:
    """Only a name on each line, with any scenarios after it, leaves no doubt."""
    rows = max(readings, key=lambda rows: sum(len(row.cells) for row in rows))
    for row in rows[: MOST_PLAYERS + 1]:
        if not _is_plain(row, event):
            _refuse(name, row.line, f"it is not clear what these columns hold; {_ADD_HEADINGS}")
    breaks = [n for n, (above, below) in enumerate(pairwise(rows)) if below.line > above.line + 1]
    is_set_apart = len(breaks) == 1 and breaks[0] < min(3, len(rows) - 2)
    if is_set_apart or (rows and re.search(r"\b20\d\d\b", rows[0].cells[0])):
        doubt = f"'{shortened(rows[0].cells[0])}' may be a title or a player"
        _refuse(name, rows[0].line, f"{doubt}; {_ADD_HEADINGS}")
    return ["name", "scenarios"], rows


def _is_plain(row: Row, event: Tournament) -> bool:
    with suppress(BadInput):
        scenarios.numbers_in(" ".join(row.cells[1:]), event.scenarios)
        return not (row.cells[0].isdecimal() or any(_columns(row)))
    return False


def _is_an_aside(row: Row, columns: Sequence[str]) -> bool:
    """A total, or a numbered line that nobody has filled in."""
    first = next(cell for cell in row.cells if cell)
    is_unused = not any(cell for cell, column in zip(row.cells, columns, strict=False) if column)
    return (is_unused and len(row.cells) <= len(columns)) or bool(_FOOTING.fullmatch(slug(first)))


def _player(event: Tournament, columns: Sequence[str], cells: Sequence[str]) -> Player:
    def under(column: str) -> list[str]:
        return [cell for cell, kind in zip(cells, columns, strict=False) if kind == column and cell]

    if (spare := [*filter(None, cells[len(columns) :])]) and columns[-1] != "scenarios":
        raise BadInput(f"'{shortened(spare[0])}' is under no heading; add one, or remove it")
    whole = _full_name(*(" ".join(under(k)) for k in ("name", "first", "last")))
    if not whole:
        raise BadInput("this row has no name; fill it in, or remove the row")
    alignment, wizard = ([c for c in under(k) if is_given(c)] for k in ("alignment", "wizard"))
    return Player.of(
        name=sheets.unguarded(whole),
        scenarios=scenarios.numbers_in(", ".join([*under("scenarios"), *spare]), event.scenarios),
        alignment=alignment_called(alignment[0]) if alignment else Alignment.WIZARD,
        wizard=wizard[0] if wizard else None,
    )


def _full_name(name: str, first: str, last: str) -> str:
    """Beside only one of the other two, "Name" may be the missing half or the whole."""
    if name and ((first and last) or set(f"{first} {last}".split()) < set(name.split())):
        return name
    return " ".join(filter(None, (first, name, last)))


def _refuse(name: object, line: int, message: str) -> NoReturn:
    raise BadFile([Fault(str(name), line, message)])
