import csv
import io
from html.parser import HTMLParser

import pytest

from game.core.errors import BadInput
from game.tournament import entry_list, export, pairing, registration, results
from game.tournament.desk import Desk
from tests.tournament.events import DECLARED, entry, event_of, example

AWKWARD = ["=1+1", "<b>", "@SUM(A1)", "-2", '+"x", y', "a;=1+1", "</table><script>", "Zoë"]


def awkward():
    event = registration.retitle(pairing.pair(event_of(AWKWARD)), "<i>Cup")
    for name in AWKWARD:
        event = results.enter(event, name, entry(victory=0, malus=2, reason="=cmd()"))
    return event


@pytest.mark.parametrize("make", [export.standings_csv, export.slips_csv])
@pytest.mark.parametrize("delimiter", ",;")
def test_no_cell_is_a_formula_wherever_a_spreadsheet_cuts_it(make, delimiter):
    rows = csv.reader(io.StringIO(make(awkward())), delimiter=delimiter)
    risky = {cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))}
    assert risky <= {"-2"}


def test_a_negative_total_stays_a_number_and_the_names_can_be_registered_again(tmp_path):
    export.write(awkward(), "standings", tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbfrank,player,points,")
    assert "1,'-2,-2,0,-2," in export.standings_csv(awkward())
    again = entry_list.register_from(registration.begin("Again"), tmp_path / "out.csv")
    assert [player.name for player in again.players] == AWKWARD


def test_names_are_text_on_the_page():
    tags, texts, parser = set(), [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.add(tag)
    parser.handle_data = texts.append
    parser.feed(export.page(awkward()))
    assert not tags & {"b", "i", "script"}
    assert {*AWKWARD, "<i>Cup"} <= set(texts)


def test_the_page_is_the_same_whatever_is_declared():
    pages = {
        export.page(pairing.pair(event_of(declared), [("Anna", "Bert"), ("Cleo", "Dirk")], "x"))
        for declared in (DECLARED, dict.fromkeys(DECLARED, (23,)))
    }
    assert len(pages) == 1


def test_the_slips_have_a_row_for_each_player_in_each_round():
    rows = export.slips_csv(example()).splitlines()
    assert len(rows) == 1 + 18
    assert rows[1] == "1,1,Anna,Cleo,Council,26,,0,3,1,,2"
    assert '2,2,Cleo,Finn,Council,19,"#5 difficult, #4 easy",9,1,0,,10' in rows


def test_an_export_never_replaces_a_tournament(tmp_path):
    desk = Desk.create(tmp_path / "cup.json", example())
    with pytest.raises(BadInput, match="is a tournament"):
        export.write(desk.event, "page", desk.path)
