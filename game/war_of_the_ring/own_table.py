"""A battle table of the player's own: reading one from a file, and keeping the one in use.

docs/spi-companion.md describes the formats.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Literal

from game import paths
from game.core import sheets, yamlout
from game.core.errors import BadFile
from game.core.files import YAML, files_in, free_path, read_text, write_atomically
from game.core.schema import as_spelt_in
from game.core.words import counted
from game.core.yamlfile import Document
from game.war_of_the_ring import spreadsheet, table_edits
from game.war_of_the_ring.table import Table

FORMAT = 1
MOST_BYTES = 200_000


class _Stored(Table):
    format: Literal[1] = 1


def folder() -> Path:
    return paths.home() / "tables"


def in_use() -> Path:
    return folder() / "in-use.yaml"


def is_a_table(path: Path) -> bool:
    """Whether it is meant for one, sound or not. Plain text might be anything."""
    if path.suffix.lower() not in YAML:
        return path.suffix.lower() in (*sheets.SUFFIXES, *sheets.WORKBOOKS)
    with suppress(BadFile):
        if isinstance(data := Document.read(path).data, dict):
            return any(as_spelt_in(data, key) in data for key in ("odds", "rows"))
    return False


def summary(table: Table) -> str:
    return f"{counted(len(table.odds), 'column')} and {counted(len(table.rows), 'row')}"


def read(path: Path) -> Table:
    """Raises BadFile, with every fault at its line."""
    sheets.refuse_a_workbook(path)
    parse = Document.parse if path.suffix.lower() in YAML else spreadsheet.parse
    document = parse(read_text(path, MOST_BYTES), str(path))
    if isinstance(document.data, dict):
        document.refuse_if_newer(FORMAT, "table")
        _review(document)
        document.raise_faults()
    stored = document.validate(_Stored)
    document.raise_faults()
    assert stored
    return Table(**stored.model_dump(exclude={"format"}))


def as_text(table: Table) -> str:
    head = yamlout.dumps({"format": FORMAT, "first_row": table.first_row})
    odds = ", ".join(f'"{each}"' for each in table.odds)
    rows = "".join(f"  - [{', '.join(row)}]\n" for row in table.rows)
    about = "# A battle table. Each cell is the attacker's loss and the defender's, in percent.\n"
    return f"{about}{head}odds: [{odds}]\nrows:\n{rows}"


def kept() -> Table | None:
    """The table in use, if the player has one. Raises BadFile if it is damaged."""
    return read(in_use()) if os.path.lexists(in_use()) else None


def keep(table: Table) -> Path | None:
    """Returns where a damaged predecessor was moved to, if there was one. Raises OSError."""
    moved = None
    try:
        kept()
    except BadFile:
        moved = set_aside("damaged")
    write_atomically(in_use(), as_text(table).encode())
    return moved


def set_aside(stem: str = "set-aside") -> Path | None:
    """Stop using the stored table, and return its new name. Raises OSError."""
    if not os.path.lexists(in_use()):
        return None
    return in_use().rename(free_path(folder(), stem, ".yaml"))


def on_offer() -> list[Path]:
    """The other files in the folder that may be tables, the newest first."""
    suffixes = (*YAML, *sheets.SUFFIXES, ".txt", *sheets.WORKBOOKS)
    with suppress(OSError):
        likely = (p for p in files_in(folder(), suffixes) if p.is_file() and p != in_use())
        return sorted(likely, key=lambda each: (-each.stat().st_mtime, each.name))
    return []


def _review(document: Document) -> None:
    """Finds the faults that `Table` would report only for the whole, each at its own line."""
    odds, rows = (document.data.get(as_spelt_in(document.data, key)) for key in ("odds", "rows"))
    if not (isinstance(odds, list) and isinstance(rows, list)):
        return
    try:
        table_edits.check_odds([str(each) for each in odds])
    except ValueError as error:
        document.fault(["odds"], str(error))
    for number, row in enumerate(rows):
        if isinstance(row, list) and len(row) != len(odds):
            wanted = f"this row needs {counted(len(odds), 'cell')}, one for each of the odds"
            document.fault(["rows", number], f"{wanted}, and has {len(row)}")
