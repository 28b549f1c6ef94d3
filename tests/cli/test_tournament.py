import re
import shlex

import pytest

from game.cli.tournament import ACTIONS
from game.paths import ROOT
from tests.tournament.events import DECLARED, LEVELS, SLIPS


@pytest.fixture
def desk(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(line):
        action, *words = shlex.split(line)
        return run("tournament", action, "cup.json", *words)

    return command


def ok(ran):
    assert ran.code == 0, ran.err
    return ran.out


def test_the_six_player_example(desk, tmp_path):
    rows = [f"{name};{','.join(map(str, numbers))}" for name, numbers in DECLARED.items()]
    (tmp_path / "players.csv").write_text("\n".join(["Cup", "", "NAME;Scenarios", *rows]))
    assert "6 players, 3 rounds" in ok(desk("new --players-file players.csv --seed 1"))
    for number, slips in enumerate(SLIPS):
        ok(desk("pair" if number else "pair --table Anna Cleo --table Bert Eva --reason drawn"))
        for name, slip in slips.items():
            mp, achieved, malus = (*slip, "", 0) if len(slip) == 1 else (*slip, 0)[:3]
            claims = "".join(f" --scenario {a[:-1]}:{LEVELS[a[-1]]}" for a in achieved.split())
            ok(desk(f"result --player {name.lower()} --mp {mp} --malus {malus}{claims}"))
    first, second, *_ = desk("standings --json").json
    assert first == {
        "rank": 1,
        "player": "Dirk",
        "points": 17,
        "scenario_points": 10,
        "opponents_points": 46,
        "decided_by": "head-to-head",
        "reason": "Head-to-head: beat Cleo 6–3 and Eva 3–1",
        "dropped": False,
    }
    assert (second["player"], second["decided_by"]) == ("Cleo", "scenario points")
    assert "\n6,Anna,7,3,47,points," in ok(desk("standings --csv"))
    assert "the event is over" in desk("pair").refusal


@pytest.fixture
def paired(desk):
    ok(desk("new --player Ann Bo --player Cy --declare ann=13 --seed 1"))
    ok(desk("pair --table Ann Bo --reason test"))
    return desk


def test_a_bye_has_one_player(paired):
    assert paired("pairings --json").json == [
        {"table": 1, "players": ["Ann", "Bo"]},
        {"table": 2, "players": ["Cy"]},
    ]


def test_a_result_counts_at_once_and_a_second_corrects_it(paired):
    ok(paired("result --player Ann --victory 3 --scenario 13:EASY"))
    ticks = "13:cirdan,elrond,galadriel,thranduil,allies=2,factions"
    again = paired(f"result --player Ann --victory 3 --ticks {ticks} --malus 1")
    assert "It was: Ann 3 SP + 3 VP = 6 TP" in again.err
    assert paired("standings --json").json[0]["points"] == 5 + 3 - 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new --player A B", "is there already"),
        ("pair", "still lacks the results of Ann and Bo"),
        ("result --player Anne --victory 3", "did you mean 'Ann'"),
        ("result --player Cy --victory 3", "has the bye"),
        ("result --player Ann --victory 3 --player Bo --victory 1", "one at a time"),
        ("result --player Ann", "--victory"),
        ("result --player Ann --victory -1", "from 0 to 99"),
        ("result --player Ann --victory 3 --malus -1", "from 0 to 99"),
        ("result --player Ann --victory 3 --scenario 4:easy", "undeclared #4"),
        ("result --player Ann --victory 3 --scenario 99:easy", "unknown scenario #99"),
        ("result --player Ann --victory 3 --scenario 13:hard", "unknown level 'hard'"),
        ("result --player Ann --victory 3 --scenario 13", "ID:LEVEL"),
        ("result --player Ann --victory 3 --scenario 13:easy 13:medium", "given twice"),
        ("result --player Ann --victory 3 --ticks 13:allies=x", "ID:CHECKS"),
        ("result --player Ann --victory 3 --round 2", "there is no round 2"),
        ("result --player Ann --clear", "no result to clear"),
        ("register --player Di BO", "called Bo already"),
        ("register --declare 13", "NAME=IDS"),
        ("set --points bye=4", "fixed once round 1"),
        ("set --points by4", "did you mean 'bye'"),
        ("vote --undeclared 3", "fixed once round 1"),
        ("roll --player Ann --dice 9 5 --takes wizard --starts Cy", "Cy cannot start"),
        ("roll --player Ann --dice 9 5 --takes wizard --wizard none", "cannot play without"),
        ("export page --out cup.json", "is a tournament"),
    ],
)
def test_a_wrong_entry_is_refused_and_changes_nothing(paired, tmp_path, line, cause):
    before = (tmp_path / "cup.json").read_bytes()
    assert cause in paired(line).refusal
    assert (tmp_path / "cup.json").read_bytes() == before


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new --player Ann", "at least 2 players"),
        ("new --player Ann ann", "called Ann already"),
        ("new --player Ann Bo --rounds 2", "at most 1 round"),
        ("new --players-file none.csv", "none.csv: there is no such file"),
        ("pair", "cup.json: there is no such file"),
    ],
)
def test_a_refusal_leaves_no_file(desk, tmp_path, line, cause):
    assert cause in desk(line).refusal
    assert not [*tmp_path.glob("*cup*")]


def test_the_default_points_are_called_ours_until_the_organiser_sets_them(desk):
    assert "Ringbearer’s defaults" in desk("new --player Ann Bo").err
    ok(desk("set --points win=4 bye=2"))
    shown = ok(desk("show"))
    assert "win 4–1" in shown and "Ringbearer’s defaults" not in shown


def test_typed_dice_are_the_named_players_first(paired):
    assert "Bo chooses" in ok(paired("roll --player Bo --dice 9 5"))


def test_the_csv_keeps_every_letter_whatever_the_console(desk, launch):
    ok(desk("new --player Zoë Łukasz"))
    ran = launch("tournament", "standings", "cup.json", "--csv", PYTHONIOENCODING="ascii")
    assert ",Łukasz," in ran.out


def test_open_goes_to_the_window(paired, monkeypatch):
    calls = []
    monkeypatch.setattr("game.ui.launch.has_display", lambda: True)
    monkeypatch.setattr("game.ui.launch.tournament", lambda *given: calls.append(given))
    ok(paired("open --projector"))
    assert [(desk.event.title, projector) for desk, projector in calls] == [("cup", True)]


def test_check_knows_a_tournament_and_a_list_of_scenarios(paired, run):
    ran = run("check", "cup.json", ROOT / "assets" / "progressive-scenarios.yaml")
    assert "the tournament cup, of 3 players" in ran.out and "4 scenarios" in ran.out


def section():
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    return page.split("\n## tournament\n")[1].split("\n## ")[0]


@pytest.mark.parametrize("action", [action.name for action in ACTIONS])
def test_each_action_and_each_of_its_flags_is_documented(run, action):
    flags = set(re.findall(r"--[a-z-]+", run("tournament", action, "--help").out)) - {"--help"}
    assert f"`{action}" in section()
    assert {flag for flag in flags if flag not in section()} == set()


def test_the_documented_example_runs(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = re.findall(r"^ringbearer (tournament .*)", section(), re.MULTILINE)
    assert len([ok(run(*shlex.split(line))) for line in lines]) >= 6
