"""Roster files: what is written is read back, and each fault is told with its line."""

import unicodedata

import pytest

from game.core.errors import BadFile
from game.skirmish import rosters
from game.skirmish.armoury import armoury
from game.skirmish.company import Company, Squad
from tests.skirmish.fields import company

ROSTER = """\
format: 1
company: Host of Khazad-dûm
models:
  - {profile: gimli, wargear: [elven-cloak]}
  - {profile: khazad-guard, count: 3}
  - {profile: dwarf-warrior, count: 4, wargear: [shield, banner]}
"""
HOST = company(
    Squad("gimli", 1, ("elven-cloak",)),
    Squad("khazad-guard", 3),
    Squad("dwarf-warrior", 4, ("banner", "shield")),
    name="Host of Khazad-dûm",
)


@pytest.fixture
def read(tmp_path):
    def from_a_file(text, **how):
        path = tmp_path / "host.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return rosters.read(path, **how)

    return from_a_file


def test_every_option_of_every_profile_comes_back(read):
    for hire in armoury().values():
        bought = [(each.id,) * each.terms.most for each in hire.options.values()]
        ours = Company("Ours", tuple(Squad(hire.id, 2, each) for each in [(), *bought]))

        assert read(rosters.as_text(ours), ready=False) == ours


@pytest.mark.parametrize(
    "name", ["1984", "no", "Éowyn's: #1", "- [x]", '6"', "黒門", "null", "1e3"]
)
def test_any_name_comes_back(read, name):
    assert read(rosters.as_text(company("gimli", name=name))).name == name


VARIATIONS = {
    "plain": ROSTER,
    "bom": ROSTER.encode("utf-8-sig"),
    "utf-16": ROSTER.encode("utf-16"),
    "windows": ROSTER.replace("\n", "\r\n").encode("cp1252"),
    "old mac": ROSTER.replace("\n", "\r"),
    "capitals": ROSTER.upper().replace("HOST OF KHAZAD-DÛM", HOST.name),
    "names": ROSTER.replace("khazad-guard", "Khazâd Guard").replace("elven-cloak", "Elven cloak"),
    "accent apart": ROSTER.replace("khazad-guard", unicodedata.normalize("NFD", "Khazâd Guard")),
    "plural": ROSTER.replace("dwarf-warrior", "Dwarf Warriors").replace("shield", "shields"),
    "one item": ROSTER.replace("[elven-cloak]", "elven-cloak"),
    "no brackets": ROSTER.replace("[shield, banner]", "'shield, banner'"),
    "own wargear": ROSTER.replace("[shield,", "[axe, Dwarf armour, shield,"),
    "no format": ROSTER.replace("format: 1\n", ""),
}


@pytest.mark.parametrize("variation", VARIATIONS)
def test_an_ordinary_variation_is_the_same_company(read, variation):
    assert read(VARIATIONS[variation]) == HOST


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("format: 1", "format: 2", 1, "newer Ringbearer (format 2)"),
        ("company:", "compnay:", 2, "did you mean 'company'?"),
        ("Host of Khazad-dûm", "' '", 2, "blank"),
        ("gimli", "gimil", 4, "did you mean 'gimli'?"),
        ("elven-cloak", "horse", 4, "cannot take 'horse'"),
        ("khazad-guard", "grip", 5, "not fielded alone"),
        ("khazad-guard", "orc-warrior", 5, "is Evil"),
        ("khazad-guard", "gimli", 5, "only one Gimli"),
        ("count: 3", "count: 0", 5, "at least 1"),
        ("count: 3", "count: three", 5, "a whole number"),
        ("count: 3", "count: 601", 5, "at most 600"),
        ("count: 3", "count: 56", 3, "the limit is 60"),
        ("shield,", "shield x2,", 6, "only 1 time"),
        ("shield,", "sheild,", 6, "did you mean 'shield'?"),
        (ROSTER, "title: Bree\n", 1, "not a roster"),
        (ROSTER, "company: Ours\n", 1, "has no models"),
        (ROSTER, "company: Ours\nmodels:\n" + "- {profile: gimli}\n" * 201, 2, "limit is 200"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_one_mistake_is_one_fault_at_its_line(read, old, new, line, words):
    with pytest.raises(BadFile) as caught:
        read(ROSTER.replace(old, new))

    [fault] = caught.value.faults
    assert fault.line == line and words in fault.message


def test_every_fault_is_told_at_once(read):
    with pytest.raises(BadFile) as caught:
        read(ROSTER.replace("gimli", "gimil").replace("shield", "lance"))

    assert [fault.line for fault in caught.value.faults] == [4, 6]


def test_one_that_is_being_built_need_not_be_ready(read):
    assert read(ROSTER.replace("count: 3", "count: 99"), ready=False).size == 104


def test_a_new_file_never_takes_the_place_of_another():
    first = rosters.new_path(HOST)
    rosters.write(HOST, first)

    assert (first.name, rosters.kept()) == ("host-of-khazad-dum.yaml", [first])
    assert rosters.new_path(HOST).name == "host-of-khazad-dum-2.yaml"
    assert rosters.new_path(HOST, own=first) == first
    assert rosters.new_path(company("gimli", name="../..")).parent == rosters.folder()


def test_a_board_with_models_at_the_margin_is_no_roster(tmp_path):
    path = tmp_path / "board.yaml"
    path.write_text("title: Bree\nsize: [24, 24]\nforces:\nmodels: []\n")

    assert not rosters.is_a_roster(path)
