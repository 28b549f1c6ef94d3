"""Every command, given The Confrontation."""

import pytest

from game import catalogue
from tests.confrontation.table import GAME

BOARD = "game: confrontation\ntitle: Mine\n"


def test_it_is_listed_with_its_variants(run):
    [listed] = (each for each in run("list", "--json").json if each["id"] == GAME)
    assert (listed["kind"], listed["variants"]) == ("board-game", ["deluxe", "draft"])


def test_its_briefing_gives_the_credit_the_options_and_the_variants_cast(run):
    told = " ".join(run("show", GAME).out.split())
    assert "unofficial implementation of Reiner Knizia" in told and "2018" not in told
    assert "special-cards (off)" in told and "deluxe: Both sides" in told
    shown = run("show", GAME, "--variant", "Deluxe", "--option", "match", "--json").json
    assert shown["variant"] == "deluxe" and shown["edition"] is None
    assert [each["rule"] for each in shown["options"] if each["on"]] == ["match"]
    assert "Treebeard" in [each["name"] for each in shown["forces"]["good"]]


@pytest.mark.parametrize(
    "flags, why",
    [
        (("--variant", "delux"), "did you mean 'deluxe'?"),
        (("--option", "mach"), "did you mean 'match'?"),
        (("--victory", "kill"), "--victory is for battles"),
    ],
)
def test_a_wrong_flag_is_refused(run, flags, why):
    refused = run("simulate", GAME, *flags)
    assert refused.code == 2 and why in refused.err


def test_a_recorded_match_keeps_its_terms_and_its_log_tells_each_move_once(run, tmp_path):
    terms = ("--variant", "draft", "--option", "match", "--option", "special-cards")
    batch = run("simulate", GAME, *terms, "--record", tmp_path, "--json").json
    save = tmp_path / f"{GAME}-1.json"
    scenario = catalogue.load_match(save).game.scenario
    assert (scenario.variant, scenario.options) == ("draft", ["match", "special-cards"])
    told = run("log", save).out
    assert batch["games"][0]["reason"] in told and "change sides" in told
    assert "sets up: " in told and "in secret" not in told and "Fellowship piece moves" not in told


def test_the_log_of_an_unfinished_game_names_no_hidden_piece(run, tmp_path):
    match = catalogue.new_match(GAME, 1)
    for _ in range(3):
        match.answer(match.decision.suggestion)
    catalogue.save_match(match, save := tmp_path / "game.json")
    assert "One of Sauron’s pieces moves" in run("log", save).out
    assert '"figure"' not in run("log", save, "--json").out


def test_a_board_of_ones_own_is_checked(run, tmp_path):
    (board := tmp_path / "mine.yaml").write_text(BOARD + "Cast: Deluxe\n", "utf-8-sig")
    assert "Elrond" in run("show", board).out
    board.write_text(BOARD + "cast: everybody\n", "utf-8")
    assert "mine.yaml:3" in (refused := run("check", board)).err + refused.out
