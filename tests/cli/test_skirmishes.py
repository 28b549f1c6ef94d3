"""`import`, rosters in `check`, and the flags that make a skirmish."""

import pytest

from game.skirmish import rosters
from game.skirmish.contests import CONTESTS
from tests.sampling import sampled
from tests.skirmish.exports import RAID, model, ros

LOCATIONS = "haunted-ruins", "lake-town", "forest", "goblin-town", "dwarf-hold"
GAMES = [
    f"{place} {way} {who}"
    for place in LOCATIONS
    for way in CONTESTS
    for who in ("novice", "veteran")
]


@pytest.fixture
def export(tmp_path):
    path = tmp_path / "raid.ros"
    path.write_text(ros(RAID), encoding="utf-8")
    return path


@pytest.fixture
def roster(run, export):
    path = export.with_suffix(".yaml")
    assert run("import", export, "--out", path).code == 0
    return path


def test_import_lists_the_company_and_what_was_left_out_and_saves_nothing(run, export):
    out = run("import", export).out

    assert out.startswith("Raid on Khazad-dûm: 5 models, 60 points\n")
    assert "Not matched:\n  Bat Swarm" in out and not rosters.kept()


def test_import_gives_models_as_show_does(run, export, roster):
    imported = run("import", export, "--json").json
    shown = run("show", "forest", "--evil-company", roster, "--json").json

    assert imported["unmatched"] == ["Bat Swarm"]
    assert imported["models"] == shown["forces"]["evil"]


def test_saving_twice_keeps_both(run, export):
    for _ in range(2):
        assert "Saved as" in run("import", export, "--save").err

    assert [rosters.read(path).points for path in rosters.kept()] == [60, 60]


def test_import_writes_over_nothing(run, export, roster):
    roster.write_text("mine")

    assert "there already" in run("import", export, "--out", roster).refusal
    assert roster.read_text() == "mine"


def test_a_roster_of_strangers_is_listed_and_not_saved(run, export):
    export.write_text(ros(model("Smaug")), encoding="utf-8")

    ran = run("import", export, "--save")

    assert "Smaug" in ran.out and "Nothing is saved" in ran.err and not rosters.kept()


def test_import_names_the_cause(run, tmp_path):
    assert "no such file" in run("import", tmp_path / "lost.rosz").refusal


def test_check_reads_a_roster_and_finds_its_faults(run, roster):
    assert "a roster of 5 models, 60 points" in run("check", roster).out

    roster.write_bytes(roster.read_bytes().replace(b"spear", b"lance"))
    assert f"{roster}:7: Moria Goblin Warrior cannot take 'lance'" in run("check", roster).refusal


@pytest.mark.parametrize("words", [["check"], ["show", "forest", "--good-company"]])
def test_an_export_in_place_of_a_roster_is_sent_to_import(run, export, words):
    assert "ringbearer import" in run(*words, export).refusal


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("forest --victory seize-the-price", "did you mean 'seize-the-prize'?"),
        ("weathertop --victory break-through", "no location"),
        ("the-pass-of-caradhras --victory break-through", "--victory is for battles"),
        ("forest --good-company lost.yaml", "no such file"),
        ("weathertop --option nonsense", "nonsense"),
    ],
)
def test_terms_that_make_no_game_are_refused(run, words, cause):
    assert cause in run("show", *words.split()).refusal


def test_a_way_to_win_can_be_typed_as_its_title(run):
    assert "prize" in run("show", "forest", "--victory", "Seize the Prize").out


def test_a_roster_fights_itself_to_an_end_that_replays(run, roster, tmp_path):
    both = "--good-company", roster, "--evil-company", roster
    batch = run(
        "simulate", "dwarf-hold", *both, "--jobs", 1, "--record", tmp_path / "saves", "--json"
    )

    assert batch.json["games"][0]["reason"] == "The last of the enemy is slain or fled"
    assert "a save of" in run("check", *(tmp_path / "saves").iterdir()).out


@pytest.mark.parametrize("game", sampled(GAMES, "haunted-ruins seize-the-prize novice"))
def test_computer_players_see_each_contest_to_its_end(run, game):
    place, way, who = game.split()
    players = "--good", who, "--evil", who, "--jobs", 1

    [played] = run("simulate", place, "--victory", way, *players, "--json").json["games"]

    assert played["turns"] < 100 and played["reason"]
