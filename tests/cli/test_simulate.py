import json
import os
import signal
import subprocess
import sys
import time

import pytest

from game import catalogue
from game.ai.players import PLAYERS
from game.paths import ROOT


def test_the_tally_is_keyed_by_seat_and_adds_up_the_games(run, brawl):
    batch = run("simulate", brawl, "--games", 4, "--seed", 10, "--jobs", 1, "--json").json
    winners = [game["winner"] for game in batch["games"]]
    assert batch["game"] == "brawl"
    assert batch["wins"] == {w: winners.count(w) for w in ("good", "evil", "draw", "unfinished")}
    assert [game["seed"] for game in batch["games"]] == [10, 11, 12, 13]
    for game in batch["games"]:
        assert game["reason"].startswith("The Orcs" if game["winner"] == "good" else "The Rangers")
        assert game["turns"] >= 1


def test_the_text_gives_each_game_and_the_margin_of_error(run, brawl):
    ran = run("simulate", brawl, "--games", 2, "--jobs", 1, "--evil", "RANDOM")
    assert (ran.code, ran.complaints) == (0, "")
    assert ran.err.splitlines()[-1] == "2 of 2 games"
    for part in ("Seed 1:", "Seed 2:", "good (novice)", "evil (random)", "95% interval"):
        assert part in ran.out
    assert "Turns: shortest" in ran.out
    assert "are slain" in ran.out.partition("How they ended")[2]


def test_game_i_uses_seed_s_plus_i_whatever_the_jobs(run, brawl, tmp_path):
    def saves(folder, *flags):
        assert run("simulate", brawl, "--record", tmp_path / folder, *flags).code == 0
        return {path.name: path.read_bytes() for path in (tmp_path / folder).iterdir()}

    serial = saves("serial", "--games", 3, "--seed", 5, "--jobs", 1)
    assert sorted(serial) == ["brawl-5.json", "brawl-6.json", "brawl-7.json"]
    assert saves("parallel", "--games", 3, "--seed", 5, "--jobs", 2) == serial
    assert saves("alone", "--seed", 7) == {"brawl-7.json": serial["brawl-7.json"]}


def test_a_fresh_process_plays_the_same_game_to_the_same_ending(launch, recorded, tmp_path):
    ending, save = recorded
    words = "simulate", "weathertop", "--seed", 3, "--record", "new/folder", "--json"
    assert launch(*words, PYTHONHASHSEED="99").json["games"] == [ending]
    assert (tmp_path / "new" / "folder" / save.name).read_bytes() == save.read_bytes()


def test_a_record_opens_at_the_ending_that_was_reported(recorded):
    ending, save = recorded
    match = catalogue.load_match(save)
    assert (match.result.winner, match.result.reason) == (ending["winner"], ending["reason"])
    assert match.game.state.turn == ending["turns"]


def test_a_game_stopped_at_max_turns_is_unfinished_and_can_go_on(run, tmp_path):
    words = "simulate", "buckleberry-ferry", "--max-turns", 1, "--record", tmp_path, "--json"
    batch = run(*words).json
    save = tmp_path / "buckleberry-ferry-1.json"
    assert batch["wins"] == {"good": 0, "evil": 0, "draw": 0, "unfinished": 1}
    assert (batch["games"][0]["winner"], batch["games"][0]["turns"]) == ("unfinished", 1)
    assert catalogue.load_match(save).decision
    assert "unfinished" in run("log", save).out.splitlines()[-1]


def test_a_draw_on_the_last_turn_allowed_is_a_draw(run, brawl, tmp_path):
    board = tmp_path / "timed.yaml"
    board.write_bytes(brawl.read_bytes() + b"  - {winner: draw, after_turn: 1, reason: Dusk}\n")
    passive = "--good", "random", "--evil", "random"
    batch = run("simulate", board, *passive, "--max-turns", 1, "--json").json
    assert batch["wins"] == {"good": 0, "evil": 0, "draw": 1, "unfinished": 0}


def test_seat_fills_a_seat_that_is_neither_good_nor_evil(run, brawl, tmp_path):
    board = tmp_path / "raid.yaml"
    board.write_bytes(brawl.read_bytes().replace(b"  evil:\n", b"  evil:\n    seat: raiders\n"))
    batch = run("simulate", board, "--seat", "Raiders=random", "--max-turns", 1, "--json").json
    assert batch["players"] == {"good": "novice", "raiders": "random"}
    assert list(batch["wins"]) == ["good", "raiders", "draw", "unfinished"]


def test_an_exception_in_a_game_is_a_failure_that_prints_the_seed(run, brawl, monkeypatch):
    monkeypatch.setitem(PLAYERS, "broken", lambda rng: None)
    ran = run("simulate", brawl, "--good", "broken", "--seed", 41, "--json")
    assert (ran.code, ran.out) == (1, "")
    assert "seed 41" in ran.err


def test_a_record_folder_that_cannot_be_used_is_refused(run, brawl):
    assert f"cannot write to {brawl}" in run("simulate", brawl, "--record", brawl).refusal


def test_a_save_is_not_a_game_to_simulate(run, save):
    assert "saved game" in run("simulate", save).refusal


def test_every_core_is_used_but_one_game_starts_no_process(run, brawl, monkeypatch):
    started = []

    def refuse(count):
        started.append(count)
        raise OSError("no more processes")

    monkeypatch.setattr("game.cli.simulate.cores", lambda: 3)
    monkeypatch.setattr("game.ai.workers.workers", refuse)
    assert run("simulate", brawl).code == 0
    assert "no more processes" in run("simulate", brawl, "--games", 5).refusal
    assert started == [3]


def test_swap_plays_each_seed_both_ways_and_scores_the_first_player(run, brawl, tmp_path):
    def played(good, evil, *flags):
        words = "--good", good, "--evil", evil, "--games", 2, "--jobs", 1, "--max-turns", 6
        return run("simulate", brawl, *words, "--json", *flags).json

    both = played("novice", "random", "--swap", "--record", tmp_path)
    first, second = played("novice", "random")["games"], played("random", "novice")["games"]
    assert both["games"][0::2] == [game | {"swapped": False} for game in first]
    assert both["games"][1::2] == [game | {"swapped": True} for game in second]
    points = sum({"good": 1, "evil": 0}.get(game["winner"], 0.5) for game in first)
    points += sum({"good": 0, "evil": 1}.get(game["winner"], 0.5) for game in second)
    score = both["score"]
    assert (score["player"], score["points"], score["games"]) == ("novice", points, 4)
    assert catalogue.load_match(tmp_path / "brawl-2-swapped.json").seats["evil"].player == "novice"
    assert len(list(tmp_path.iterdir())) == 4


def test_swap_refuses_a_side_with_two_players(run):
    five = "farmer-maggots-crop", "--variant", "five-players"
    assert "one player a side" in run("simulate", *five, "--seat", "sam=random", "--swap").refusal


@pytest.mark.skipif(os.name != "posix", reason="it signals a process group")
@pytest.mark.parametrize(("stop", "jobs"), [("SIGINT", 2), ("SIGTERM", 1)])
def test_an_interrupted_batch_reports_the_games_so_far(brawl, tmp_path, stop, jobs):
    words = brawl, "--games", 100_000, "--jobs", jobs, "--json", "--record", "saves"
    command = [sys.executable, ROOT / "main.py", "simulate", *map(str, words), "--report", "lab"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            while process.poll() is None and not list(tmp_path.glob("saves/*.json")):
                time.sleep(0.05)
            for _ in range(2):  # as `timeout` does, or an impatient person
                os.killpg(process.pid, signal.Signals[stop])
                time.sleep(0.05)
            out, err = process.communicate(timeout=100)  # no worker is left holding the pipes
        finally:
            process.kill()
    batch, kept = json.loads(out), len(list(tmp_path.glob("saves/*")))
    assert process.returncode == 128 + signal.Signals[stop]
    assert "Traceback" not in err
    assert batch["interrupted"] and len(batch["games"]) == sum(batch["wins"].values()) == kept
    report = (tmp_path / "lab" / "index.html").read_text("utf-8")
    assert f"interrupted after {kept} of" in report
    assert f"--games {max(game['seed'] for game in batch['games'])} --seed 1" in report


@pytest.mark.long
def test_jobs_change_nothing_in_a_real_scenario(launch):
    words = "simulate", "buckleberry-ferry", "--games", 4, "--json"
    assert json.loads(launch(*words, "--jobs", 2).out) == launch(*words, "--jobs", 1).json
