"""`list`, `show` and `check`."""

import pytest
import shapely

from game.paths import BOARDS


def test_list_gives_every_board_in_the_order_of_the_journey(run):
    games = run("list", "--json").json
    ids = [each["id"] for each in games]
    assert sorted(ids) == sorted(path.stem for path in BOARDS.glob("*.yaml"))
    assert ids.index("buckleberry-ferry") < ids.index("weathertop")
    wanted = {"id": "weathertop", "title": "Weathertop", "kind": "quest", "variants": []}
    assert wanted.items() <= games[ids.index("weathertop")].items()
    assert [line.split()[0] for line in run("list").out.splitlines()] == ids


def test_show_gives_the_board_and_the_forces_with_their_reserves(run):
    shown = run("show", "weathertop", "--json").json
    facts = {"id": "weathertop", "title": "Weathertop", "size": [24, 24], "turn_limit": None}
    frodo = {"profile": "frodo-baggins", "name": "Frodo Baggins", "count": 1, "wargear": []}
    assert facts.items() <= shown.items()
    assert frodo in shown["forces"]["good"]
    assert "aragorn-strider" in [each["profile"] for each in shown["forces"]["good"]]
    assert [(each["profile"], each["count"]) for each in shown["forces"]["evil"]] == [
        ("witch-king", 1),
        ("ringwraith", 4),
    ]
    ruin = next(each for each in shown["terrain"] if each["kind"] == "ruin")
    assert shapely.from_wkt(ruin["wkt"]).bounds == pytest.approx((6, 6, 18, 18), abs=0.05)


def test_show_gives_a_turn_limit_that_is_fixed(run, brawl, tmp_path):
    board = tmp_path / "timed.yaml"
    board.write_bytes(brawl.read_bytes() + b"  - {winner: draw, after_turn: 5, reason: Dusk}\n")
    assert run("show", board, "--json").json["turn_limit"] == 5


def test_the_briefing_tells_forces_goals_rules_and_victory(run):
    text = run("show", "buckleberry-ferry").out
    for part in ("Ringwraith x3", "Goal: Slay Frodo", "The Ferry:", "Good wins: Frodo escapes"):
        assert part in text


@pytest.mark.parametrize("typed", ["BUCKLEBERRY-FERRY", "Buckleberry Ferry", "bûckleberry-férry"])
def test_letter_case_and_accents_are_ignored(run, typed):
    assert run("show", typed, "--json").json["id"] == "buckleberry-ferry"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_board_file_loads_in_either_encoding(run, brawl, tmp_path, encoding):
    board = tmp_path / "my board.yaml"
    board.write_text(brawl.read_text(encoding="utf-8"), encoding=encoding)
    assert run("show", board, "--json").json["title"] == "Brawl at Annûn"


def test_check_passes_sound_boards_and_a_save(run, brawl, save):
    files = [BOARDS / "weathertop.yaml", brawl, save]
    ran = run("check", *files)
    assert (ran.code, ran.err) == (0, "")
    assert [line.split(": OK")[0] for line in ran.out.splitlines()] == list(map(str, files))


def test_check_reports_every_fault_of_every_file_with_its_line(run, brawl, save, tmp_path):
    board, cut = tmp_path / "bad.yaml", tmp_path / "cut.json"
    text = brawl.read_text(encoding="utf-8").replace("orc-warrior", "orc-warior")
    board.write_text(text + "terain: []\n", encoding="utf-8")
    cut.write_bytes(save.read_bytes()[:500])
    ran = run("check", board, brawl, cut)
    profile, key, damage = ran.err.splitlines()
    assert ran.code == 2
    assert ran.out.startswith(f"{brawl}: OK")
    assert profile.startswith(f"{board}:7:") and "did you mean 'orc-warrior'?" in profile
    assert key.startswith(f"{board}:14:") and "did you mean 'terrain'?" in key
    assert damage.startswith(f"{cut}:1:") and "cut off" in damage


@pytest.mark.parametrize("command", ["check", "show", "simulate", "play", "log"])
@pytest.mark.parametrize("name", ["odd.yaml", "odd.json"])
@pytest.mark.parametrize("content", [b"", b"[1, 2]", b"{}", b"a: [", b"\x89PNG\x00\x01"])
def test_a_file_of_the_wrong_sort_is_refused_by_name(run, tmp_path, command, name, content):
    (tmp_path / name).write_bytes(content)
    assert name in run(command, tmp_path / name).refusal
