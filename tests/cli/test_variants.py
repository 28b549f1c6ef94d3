"""Variants, and games with more than two seats."""

import pytest

import game
from game import catalogue
from game.core.match import Seat
from tests.loading.boards import FIVE_SEATS, MOUNTED, ORCHARD, only_games

FIVE = ("orchard", "--variant", "Five Players")


@pytest.fixture(autouse=True)
def orchard(tmp_path):
    with only_games(tmp_path / "boards", "weathertop", orchard=ORCHARD):
        yield tmp_path / "boards" / "orchard.yaml"


def players(match):
    return [seat.player for seat in match.seats.values()]


def test_list_and_check_mention_the_variants(run, orchard):
    assert [each["variants"] for each in run("list", "--json").json] == [["five-players"], []]
    assert "(variants: five-players)" in run("list").out
    assert "5 models and 1 variant" in run("check", orchard).out


def test_show_gives_the_variant_its_seats_and_who_can_win(run):
    shown, plain, text = (
        run("show", *FIVE, "--json").json,
        run("show", "orchard"),
        run("show", *FIVE),
    )
    assert (shown["variant"], shown["seats"]) == ("five-players", FIVE_SEATS)
    assert "five-players: Five players. Each hobbit" in plain.out
    assert "Evil (The Hobbits) wins: The apples are gone" in plain.out
    assert "The Hobbits (seats: frodo, sam, merry, pippin)" in text.out
    assert "Sam wins: Sam is out first" in text.out


def test_a_rider_and_mount_count_as_one(run, orchard):
    orchard.write_text(MOUNTED)
    [miller] = run("show", orchard, "--json").json["forces"]["good"]
    assert (miller["count"], miller["wargear"]) == (1, ["cob"])
    assert run("show", orchard).out.count("Cob") == 1 and "5 models" in run("check", orchard).out


@pytest.mark.parametrize("command", ["show", "play", "simulate", "screenshot --out a.png"])
def test_a_misspelt_variant_gets_advice(run, command):
    refusal = run(*command.split(), "orchard", "--variant", "five").refusal
    assert "did you mean 'five-players'?" in refusal


def test_a_side_is_filled_except_where_a_seat_is_named(run, opened):
    run("play", *FIVE, "--seat", "SAM=human", "--evil", "novice", "--seat", "pippin=random")
    ((_, match),) = opened
    assert players(match) == ["human", "novice", "human", "novice", "random"]
    assert "did you mean 'merry'?" in run("play", *FIVE, "--seat", "mery=novice").refusal


def test_a_save_keeps_its_variant_and_the_name_of_a_player_who_stays(run, opened, tmp_path):
    saved = catalogue.new_match("orchard", 1, {"sam": Seat(name="Ann")}, variant="five-players")
    catalogue.save_match(saved, path := tmp_path / "game.json")
    run("play", path, "--evil", "novice", "--seat", "sam=human")
    ((_, match),) = opened
    assert players(match) == ["human", "novice", "human", "novice", "novice"]
    assert (match.game.scenario.variant, match.name_of("sam")) == ("five-players", "Ann")
    assert "Five players" in run("check", path).out and "Ann (Sam): human" in run("log", path).out
    for subject in (path, "menu"):
        words = "screenshot", subject, "--variant", "five-players", "--out", tmp_path / "a.png"
        assert "leave it out" in run(*words).refusal


def test_simulate_counts_wins_by_seat(run, tmp_path):
    batch = run("simulate", *FIVE, "--games", 2, "--record", tmp_path, "--json").json
    assert batch["variant"] == "five-players"
    assert list(batch["wins"]) == [*FIVE_SEATS, "draw", "unfinished"]
    assert sum(batch["wins"][seat] for seat in FIVE_SEATS[1:]) == 2
    winner = batch["games"][0]["winner"].title()
    assert f"{winner} wins on turn" in run("log", tmp_path / "orchard-1.json").out


def test_screenshot_and_the_api_take_a_variant(run, opened, tmp_path):
    run("screenshot", *FIVE, "--out", tmp_path / "a.png")
    assert list(opened[0][1].seats) == FIVE_SEATS
    assert list(game.new_match("orchard", 1, variant="FIVE-PLAYERS").seats) == FIVE_SEATS
    with pytest.raises(game.BadInput, match="Weathertop has none"):
        game.new_match("weathertop", 1, variant="five-players")
