"""A board saved or typed in another ordinary way is the same game, or says what is wrong."""

import unicodedata

import pytest

from game import catalogue
from game.core.errors import BadFile

BOARD = """\
title: Brawl at Annûn
size: [24, 18]
profiles:
  runner: {like: orc-warrior, move: 8, shoot: 4, base_mm: 32}
forces:
  good:
    models: [{profile: khazad-guard, count: 2}]
  evil:
    models: [{profile: runner}]
deployment:
  - {models: good, zone: {rect: [0, 0, 6, 18]}}
  - models: evil
    of: good
    within: 6
victory:
  - {winner: good, slain: evil, reason: Won}
terrain:
  - kind: wall
    rect: [10, 0, 10.5, 9]
    height: 0.5
"""
SAME = {
    "bom": BOARD.encode("utf-8-sig"),
    "utf-16": BOARD.encode("utf-16"),
    "windows": BOARD.replace("\n", "\r\n").encode("cp1252"),
    "old mac": BOARD.replace("\n", "\r"),
    "letter case": BOARD.replace("kind: wall", "Kind: WALL").replace("slain: evil", "Slain: Evil"),
    "accents apart": unicodedata.normalize("NFD", BOARD),
    "accents": BOARD.replace("khazad-guard", "Khazâd Guard"),
    **{
        f"6{unit}": BOARD.replace("within: 6", f"within: 6{unit}").replace("0.5\n", f".5{unit}\n")
        for unit in ('"', " in", "in", " Inches", "”", "″", "''")
    },
    "units in lists": BOARD.replace("[24, 18]", '[24", 18 in]').replace("10.5,", '10.5",'),
    "units in profiles": BOARD.replace("8, shoot: 4, base_mm: 32", '8", shoot: 4+, base_mm: 32mm'),
}


@pytest.fixture
def read(tmp_path):
    def as_played(text):
        path = tmp_path / "brawl.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        board = catalogue.scenario(path)
        profiles = [each.profile for each in board.cast.values()]
        return board.heading, profiles, board.deployment, board.victory, board.terrain.pieces

    return as_played


@pytest.mark.parametrize("variation", SAME)
def test_it_is_the_same_game(read, variation):
    assert read(SAME[variation]) == read(BOARD)


@pytest.mark.parametrize("length", ["15cm", "6'", "6,5", "six", "32mm", "1/2"])
def test_a_length_in_any_other_form_is_refused_at_its_line(read, length):
    with pytest.raises(BadFile, match=r"brawl.yaml:14: 'within' .* lengths are in inches"):
        read(BOARD.replace("within: 6", f"within: {length}"))
