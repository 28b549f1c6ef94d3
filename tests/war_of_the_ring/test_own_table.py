"""A player's own battle table: its files, its edits and its keeping."""

from argparse import Namespace

import pytest

from game.cli import check
from game.core.errors import BadFile
from game.war_of_the_ring import own_table, table_edits
from game.war_of_the_ring.table import MOST_COLUMNS, MOST_ROWS, Table

TABLE = Table(odds=("1:2", "3:2"), rows=(("50/0", "30/10"), ("20/20", "0/100")), first_row=0)
CSV = "Die,1:2,3:2\n0,50/0,30/10\n1,20/20,0/100\n"


def saved(folder, content, name="table.csv"):
    (path := folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@pytest.mark.parametrize(
    "content",
    [
        CSV,
        CSV.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        CSV.replace(",", "\t").encode("utf-16"),
        ("Würfel, für Mûmakil;;\n;;\n" + CSV.replace(",", ";").replace(":", "–")).encode("cp1252"),
        "sep=;\n" + CSV.replace(",", ";"),
        "Printed,2026-03-25\n" + CSV + "\n,,\nFrom the box,,\n",
        ',,,\n,,1-2,3-2+,\n\n,0 or less,50% / 0%,\'30/10,\n,1+,"=""20/20""",0/100,\n',
    ],
)
def test_a_csv_is_read_however_a_spreadsheet_saved_it(tmp_path, content):
    assert own_table.read(saved(tmp_path, content)) == TABLE


def test_rows_without_totals_are_counted_from_one(tmp_path):
    table = own_table.read(saved(tmp_path, "1:2,3:2\n50/0,30/10\n20/20,0/100\n"))
    assert (table.first_row, table.rows) == (1, TABLE.rows)


@pytest.mark.parametrize(
    ("sound", "spoilt", "line", "cause"),
    [
        *(("30/10", d, 2, f"into the date '{d}'") for d in ("30-Oct", "Oct-30", "30. Okt")),
        *(("30/10", d, 2, f"into the date '{d}'") for d in ("30/10/2026", "2026-10-30", "46325")),
        *(("3:2", t, 1, f"into the time '{t}'") for t in ("03:02", "3:02", "3:02:00 AM", "0.126")),
        ("1:2,3:2", "01:02,03:02", 1, "into the time"),
        ("30/10", "DE", 2, "'DE' is not two losses"),
        ("0/100", "0/101", 3, "'0/101' is not two losses"),
        ("20/20", "", 3, "a cell is empty"),
        (",0/100", "", 3, "needs 2 cells"),
        ("3:2", "1:3", 1, "must rise from left to right"),
        ("\n1,", "\n2,", 3, "must rise by one"),
        ("\n1,", "\n1-2,", 3, "'1-2' is not a die's total"),
        ("\n1,", "\n#N/A,", 3, "'#N/A' is not a die's total"),
        (CSV, "Die,1:2\n", 1, "no rows"),
        (CSV, "", 1, "no table here"),
    ],
)
def test_a_bad_csv_is_refused_with_its_cause_and_line(tmp_path, sound, spoilt, line, cause):
    with pytest.raises(BadFile) as refusal:
        own_table.read(saved(tmp_path, CSV.replace(sound, spoilt)))
    assert refusal.value.faults[0].line == line
    assert cause in refusal.value.faults[0].message


@pytest.mark.parametrize(
    ("sound", "spoilt", "fault"),
    [
        ("format: 1", "format: 2", ":2: this table is for a newer Ringbearer"),
        ('"3:2"', '"1:3"', ":4: the odds must rise"),
        (", 0/100", "", ":7: this row needs 2 cells"),
        ("30/10", "30", ":6: "),
    ],
)
def test_a_bad_yaml_table_is_refused_at_its_line(tmp_path, sound, spoilt, fault):
    with pytest.raises(BadFile, match=fault):
        own_table.read(saved(tmp_path, own_table.as_text(TABLE).replace(sound, spoilt), "t.yaml"))


def test_a_workbook_is_sent_back_to_be_saved_as_csv(tmp_path):
    with pytest.raises(BadFile, match="save its sheet as CSV"):
        own_table.read(saved(tmp_path, b"PK\x03\x04", "table.xlsx"))


def test_a_table_is_kept_and_can_be_set_aside():
    assert own_table.kept() is None
    own_table.keep(TABLE)
    assert own_table.kept() == TABLE and own_table.on_offer() == []
    moved = own_table.set_aside()
    assert own_table.kept() is None and own_table.on_offer() == [moved]
    assert own_table.read(moved) == TABLE


def test_a_damaged_table_is_moved_and_never_overwritten():
    own_table.keep(TABLE)
    own_table.in_use().write_text("odds: [")
    assert own_table.keep(TABLE).read_text() == "odds: ["
    assert own_table.kept() == TABLE


def test_check_knows_a_table_in_either_form(tmp_path, capsys):
    files = [saved(tmp_path, CSV), saved(tmp_path, own_table.as_text(TABLE), "table.yaml")]
    assert check.run(Namespace(files=files)) == 0
    assert capsys.readouterr().out.count("OK (a battle table of 2 columns and 2 rows)") == 2


def test_new_columns_get_odds_that_fit():
    added = [table_edits.with_column(TABLE, place).odds[place] for place in range(3)]
    assert added == ["1:3", "1:1", "2:1"]


def test_rows_keep_their_totals_when_the_top_one_comes_or_goes():
    taller = table_edits.with_row(TABLE, 0)
    assert taller.losses(1, 0) == (30, 10) and taller.losses(1, -1) == (0, 0)
    assert table_edits.without_row(taller, 0) == TABLE


def test_a_table_has_limits_both_ways():
    largest = Table(
        odds=[f"{n}:1" for n in range(1, MOST_COLUMNS + 1)],
        rows=[["0/0"] * MOST_COLUMNS] * MOST_ROWS,
    )
    smallest = Table(odds=["1:1"], rows=[["0/0"]])
    for edit, table, why in (
        (table_edits.with_column, largest, "at most 14 columns"),
        (table_edits.with_row, largest, "at most 16 rows"),
        (table_edits.without_column, smallest, "at least one column"),
        (table_edits.without_row, smallest, "at least one row"),
    ):
        with pytest.raises(ValueError, match=why):
            edit(table, 0)
