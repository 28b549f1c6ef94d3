"""Every command, given War of the Ring."""

import pytest

from game import catalogue
from tests.war_of_the_ring.table import GAME


def test_it_is_listed_with_its_variants_and_the_hunt_is_the_default(run):
    [listed] = (each for each in run("list", "--json").json if each["id"] == GAME)
    assert (listed["kind"], listed["variants"]) == ("board-game", ["hunt", "war", "sauron-returns"])
    assert run("show", GAME, "--json").json == run("show", GAME, "--variant", "hunt", "--json").json


def test_its_briefing_says_whose_numbers_are_whose(run):
    told = " ".join(run("show", GAME, "--option", "no_doom_ban").out.split())
    assert "these are not SPI’s rules" in told and "every other number are ours" in told
    assert "doom-ban (off)" in told and "radagast (on)" in told


@pytest.mark.parametrize("variant", ["hunt", "war", "sauron-returns"])
def test_a_recorded_game_is_checked_and_told(run, tmp_path, variant):
    batch = run("simulate", GAME, "--variant", variant, "--record", tmp_path, "--json").json
    save = tmp_path / f"{GAME}-1.json"
    assert batch["wins"]["unfinished"] == 0 and ": OK" in run("check", save).out
    assert batch["games"][0]["reason"] in (told := run("log", save).out) and " draws " in told


def test_the_log_of_an_unfinished_game_holds_no_secret(run, tmp_path):
    match = catalogue.new_match(GAME, 1)
    match.answer(match.decision.suggestion)
    match.answer(match.decision["go:A"].answer("hollin"))
    catalogue.save_match(match, save := tmp_path / "game.json")
    for flag in ("--json", "--details"):
        told = run("log", save, flag).out.lower()
        assert "eriador" in told and not any(
            w in told for w in ("hollin", "frodo", "draws", "lair")
        )
