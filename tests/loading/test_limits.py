"""Past a limit, a board is refused in a few words, before any work is done on it."""

import pytest

from game import catalogue
from game.core.errors import BadFile
from tests.loading.boards import BOARD, faults_in, spoilt


def many(count, entry):
    return "".join(entry.replace("#", str(number)) for number in range(count))


def more(heading, count, entry):
    return heading, heading + many(count, entry)


EXCESSES = {
    "size": ("[24, 24]\n", "[97, 24]\n", "at most 96"),
    "alike": ("count: 3", "count: 1000000000", "at most 200"),
    "models": ("count: 3", "count: 198", "201 models; the limit is 200"),
    "forces": (*more("forces:\n", 7, "  side#: {}\n"), "the limit is 8"),
    "profiles": (*more("profiles:\n", 200, "  p#: {}\n"), "the limit is 200"),
    "pieces": (*more("terrain:\n", 399, "  - {}\n"), "the limit is 400"),
    "rules": (*more("rules:\n", 50, "  - exit\n"), "the limit is 50"),
    "endings": (*more("victory:\n", 19, "  - {}\n"), "the limit is 20"),
    "goals": (*more("    goals:\n", 8, "      - {}\n"), "the limit is 8"),
    "wargear": ("[sword]", f"[{many(31, 'sword, ')}]", "at most 30"),
    "names": ("models: good", f"models: [{many(201, 'sam, ')}]", "at most 200"),
    "corners": ("[[16, 2], ", f"[{many(200, '[#, 1], ')}", "at most 200"),
    "reach": ("within: 1", "within: 1000", "at most 96"),
    "title": ("Bree", "B" * 81, "at most 80"),
    "nesting": ("{light: night}", "[" * 5000 + "]" * 5000, "the limit is 20 levels"),
    "aliases": (
        "look: {light: night}",
        "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
        "the limit is 100,000",
    ),
}


@pytest.mark.parametrize("excess", EXCESSES)
def test_too_much_is_one_fault_that_states_the_limit(excess):
    old, new, limit = EXCESSES[excess]

    [fault] = faults_in(spoilt((old, new)))

    assert fault.line and limit in fault.message


@pytest.mark.parametrize(("heading", "entry"), [("Bree\n", "k#: 1\n"), ("look: {", "k#: 1, ")])
def test_a_flood_of_faults_is_cut_short(heading, entry):
    faults = faults_in(spoilt(more(heading, 1500, entry)))

    assert len(faults) == 201
    assert any("stopped after 200 faults" in fault.message for fault in faults)


def test_a_very_long_name_is_not_quoted_whole():
    [fault] = faults_in(spoilt(("rule: exit", "rule: " + "x" * 50_000)))

    assert "unknown rule 'xxx" in fault.message and len(fault.message) < 400


def test_a_file_over_a_megabyte_is_not_read(tmp_path):
    (tmp_path / "bree.yaml").write_text(BOARD + "#" * 1_000_000)

    with pytest.raises(BadFile, match="the limit is 1 MB"):
        catalogue.scenario(tmp_path / "bree.yaml")
