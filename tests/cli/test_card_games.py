"""Every command, given a game that is not a battle."""

import json

from game import catalogue
from game.core.decisions import Answer
from tests.quest.caradhras.stacked import GAME, board_text


def test_it_is_listed_and_shown_with_the_fields_of_a_battle(run):
    [listed] = (each for each in run("list", "--json").json if each["id"] == GAME)
    assert (listed["kind"], listed["number"], listed["game"]) == ("quest", 9, "caradhras")
    shown = run("show", GAME, "--json").json
    assert list(shown) == list(run("show", "weathertop", "--json").json)
    assert [len(shown["forces"][side]) for side in shown["seats"]] == [9, 0]
    assert "Legolas may take two" in " ".join(run("show", GAME).out.split())
    assert "has none" in run("show", GAME, "--variant", "x").refusal


def test_check_reads_the_game_key(run, tmp_path):
    (board := tmp_path / "pass.yaml").write_text(board_text(), "utf-8")
    assert ": OK (The Pass of Caradhras" in run("check", board).out
    board.write_text(board_text().replace("game: caradhras", "game: caradras"), "utf-8")
    assert f"{board}:2: unknown game 'caradras'; did you mean" in run("check", board).refusal


def test_a_simulated_game_can_be_checked_and_logged(run, tmp_path):
    batch = run("simulate", GAME, "--evil", "random", "--record", tmp_path, "--json").json
    save = tmp_path / f"{GAME}-1.json"
    assert batch["players"] == {"good": "novice", "evil": "random"}
    assert "a save of The Pass of Caradhras" in run("check", save).out
    told = run("log", save).out
    assert "Saruman chooses the" in told and batch["games"][0]["reason"] in told


def test_the_log_of_an_unfinished_game_keeps_the_secret(run, opened, tmp_path):
    match = catalogue.new_match(GAME, 1)
    match.answer(Answer("lay", "QS"))
    catalogue.save_match(match, save := tmp_path / "game.json")
    lines = run("log", save, "--json").out
    assert "laid" in [json.loads(line)["kind"] for line in lines.splitlines()]
    assert "QS" not in lines and "Spades" not in lines + run("log", save, "--details").out
    assert run("play", save, "--evil", "novice").code == 0
    [(_, resumed)] = opened
    assert (resumed.game.state.laid, resumed.seats["evil"].player) == ("QS", "novice")
