"""Each checklist against its conditions, written out again here as plain logic."""

from itertools import product
from types import SimpleNamespace

import pytest

from game.core.errors import BadFile, BadInput
from game.tournament import scenarios
from game.tournament.scenarios import Level


def palantir(t):
    stored = t.haven or t.rivendell
    return t.in_play or stored, t.escort and stored, t.escort and t.rivendell


def alliance(t):
    base, borne = t.alliance and t.factions, t.man + t.dwarf + t.elf
    return base and (t.sword or t.man), base and borne >= 2, base and borne == 3 and t.minds


def firstborn(t):
    three = t.elrond and t.galadriel and t.thranduil
    count = t.cirdan + t.elrond + t.galadriel + t.glorfindel + t.thranduil
    return (
        count >= 4 and t.allies >= 1 and t.factions >= 1,
        three and (t.cirdan or t.glorfindel) and t.allies >= 2 and t.factions >= 1,
        count == 5 and t.allies >= 2 and t.factions >= 2,
    )


def raiders(t):
    base = t.deck and t.foundations and t.deeps >= 3 and (t.light_stone or t.lantern)
    medium = base and t.surface >= 2 and t.helm and t.aiglos
    return (
        base and t.surface >= 1 and (t.helm or t.aiglos),
        medium,
        medium and t.deeps >= 4 and t.light_stone and t.lantern and t.secret,
    )


def numbered(number):
    return scenarios.numbered(scenarios.built_in(), number)


@pytest.mark.parametrize(
    ("number", "conditions"), [(4, palantir), (5, alliance), (13, firstborn), (23, raiders)]
)
def test_every_way_of_filling_in_a_checklist_gives_the_hardest_level_met(number, conditions):
    scenario, seen = numbered(number), set()
    for counts in product(*(range(min(c.up_to, 5) + 1) for c in scenario.checks.values())):
        ticks = dict(zip(scenario.checks, counts, strict=True))
        met = conditions(SimpleNamespace(**{k.replace("-", "_"): v for k, v in ticks.items()}))
        expected = [None, *(level for level, is_met in zip(Level, met, strict=True) if is_met)][-1]
        assert scenario.level_reached(ticks) is expected, ticks
        seen.add(expected)
    assert seen == {None, *Level}


def test_an_axe_and_a_bow_reach_medium_without_easy():
    ticks = dict.fromkeys(["alliance", "factions", "dwarf", "elf"], 1)
    assert numbered(5).lacking(Level.EASY, ticks) == [(["sword", "man"], 1)]
    assert numbered(5).level_reached(ticks) is Level.MEDIUM


OWN = """\
scenarios:
  - number: 7
    name: Veins of Arda
    checks:
      ore: The ore is stored
      Mines: {text: Mines visited, up to: 6}
    easy: {ore: yes}
    Difficult: {ore: 1, mines: 4}
  - {number: 16, name: "On the Earth, in the Water and in the Air"}
"""


@pytest.fixture
def read(tmp_path):
    def written(text):
        (tmp_path / "own.yaml").write_text(text, encoding="utf-8-sig", newline="\r\n")
        return scenarios.read(tmp_path / "own.yaml")

    return written


def test_an_organisers_scenario_need_not_have_every_level_or_any_checklist(read):
    veins, bare = read(OWN)
    levels = [veins.level_reached({"ore": 1, "Mines": mines}) for mines in (3, 4)]
    assert levels == [Level.EASY, Level.DIFFICULT]
    assert bare.level_reached({}) is None
    assert scenarios.numbers_in(f"{bare.name}, 7", (veins, bare)) == (7, 16)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("{ore: yes}", "{ores: 1}", ":7: unknown check 'ores'; did you mean 'ore'"),
        ("mines: 4", "mines: 7", ":8: 'mines' can never reach 7"),
        (", mines: 4", "", ":6: no level asks for 'Mines'"),
        ("number: 16", "number: 7", ":9: two scenarios have the number 7"),
        ("easy:", "eazy:", ":7: unknown key 'eazy'; did you mean 'easy'"),
        ("scenarios:", "format: 2\nscenarios:", ":1: .* newer Ringbearer"),
    ],
)
def test_a_fault_is_given_at_its_line(read, old, new, fault):
    with pytest.raises(BadFile, match=fault):
        read(OWN.replace(old, new))


@pytest.mark.parametrize(
    "typed", ["4,5", "#4 and #5", "5+4", "4/5", "4.5", "4.0; 5.0", "5, the seventh PALANTIR"]
)
def test_scenarios_as_people_write_them(typed):
    assert scenarios.numbers_in(typed, scenarios.built_in()) == (4, 5)


@pytest.mark.parametrize("typed", ["45", "04-May", "04/05/2026", "Gollum's Fate", "4 easy"])
def test_anything_else_is_not_guessed_at(typed):
    with pytest.raises(BadInput, match=r"unknown scenario .* #13 The Firstborn"):
        scenarios.numbers_in(typed, scenarios.built_in())
