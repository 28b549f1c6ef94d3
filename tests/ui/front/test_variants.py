"""Variants, five seats and large forces, on every screen outside the battle."""

import pytest

from game import catalogue
from game.core import saves
from game.core.match import Seat
from game.ui.front.menu import MenuScene
from tests.loading.boards import FIVE_SEATS, MOUNTED, ORCHARD, only_games
from tests.ui.front.steps import (
    accept,
    assert_controls_fit,
    await_result,
    battle,
    begin,
    concede,
    leave,
    open_game_menu,
)

TITLE = "The Orchard Behind the Mill"
CROWD = ORCHARD.replace("number: 1", "number: 2").replace(
    "name: The Miller}]", "name: The Miller}, {profile: orc-warrior, count: 24}]"
) + ("  short: {title: Short, minutes: 5}\n  long: {title: Long, minutes: 90}\n")


@pytest.fixture(autouse=True)
def games(tmp_path):
    with only_games(tmp_path / "boards", "weathertop", orchard=ORCHARD, crowd=CROWD):
        yield


@pytest.fixture
def five(user):
    user.key("Right")
    user.click("Variant: Five players")
    return user


def name(user, seat, who):
    user.click(f"{seat}: name")
    user.type(who)
    user.key("Enter")


def test_the_picker_changes_the_seats_and_belongs_to_one_scenario(five):
    assert five.sees("only the first one out wins") and "Evil: Computer" not in five.app.labels()
    five.click("Variant: Standard")
    assert "Evil: Computer" in five.app.labels() and not five.sees("first one out")
    five.click("Variant: Five players")
    five.key("Left")
    assert not [label for label in five.app.labels() if label.startswith("Variant")]
    assert begin(five).game.scenario.variant is None


def test_five_seats_fit_without_scrolling(five):
    assert_controls_fit(five)
    before = five.app.find("Pippin: name")
    five.scroll(f"{TITLE} briefing", -5)
    assert five.app.find("Pippin: name") == before and five.sees("The mill race")


def test_every_seat_has_its_own_player_and_name_and_they_are_remembered(five, start):
    five.click("Merry: Computer")
    five.click("Merry: weaker")
    name(five, "Pippin", "Eve")
    name(five, "Good", "Ann")
    seats = [Seat(name="Ann"), Seat(), Seat(), Seat("random"), Seat(name="Eve")]
    assert begin(five).seats == dict(zip(FIVE_SEATS, seats, strict=True))
    user = start()
    user.key("Right")
    user.click("Variant: Five players")
    assert list(begin(user).seats.values()) == seats


def test_a_shared_side_concedes_together_and_the_seats_rotate(five):
    name(five, "Good", "Ann")
    begin(five)
    open_game_menu(five)
    five.click("Concede")
    five.click("Concede for The Hobbits")
    await_result(five)
    assert five.sees("Ann (The Miller) wins") and five.sees("Frodo, Sam, Merry and Pippin concede")
    assert five.sees("Ann (The Miller) against Frodo, Sam, Merry and Pippin")
    five.click("Swap sides")
    assert battle(five).match.seats["pippin"] == Seat(name="Ann")


def test_conceding_to_a_shared_side_asks_who_wins_and_the_variant_is_played_again(five):
    name(five, "Sam", "Bo")
    match = begin(five)
    open_game_menu(five)
    five.click("Concede")
    five.click("Good concedes")
    assert match.result is None
    five.click("Bo (Sam)")
    await_result(five)
    assert match.result.winner == "sam" and five.sees("Bo (Sam) wins")
    five.click("Play again")
    again = battle(five).match
    assert (again.game.scenario.variant, again.seats) == ("five-players", match.seats)


def test_all_five_agree_a_draw_and_the_menu_stays_on_the_variant(five):
    begin(five)
    open_game_menu(five)
    five.click("Agree a draw")
    five.click("We all agree")
    await_result(five)
    assert five.sees("A draw")
    five.click("Main menu")
    assert five.app.scene.card.scenario.variant == "five-players"


def test_the_only_person_keeps_a_seat_in_the_next_scenario(five):
    for seat in ("Good", "Frodo", "Sam", "Pippin"):
        five.click(f"{seat}: Computer")
    name(five, "Merry", "Cy")
    begin(five)
    concede(five, "Cy (Merry)")
    five.click("Next scenario")
    match = battle(five).match
    assert (match.game.id, match.game.scenario.variant) == ("crowd", None)
    assert match.seats == {"good": Seat("novice"), "evil": Seat(name="Cy")}


def test_continue_and_load_name_the_variant(five, start):
    begin(five)
    accept(five)
    leave(five)
    user = start()
    assert user.sees(f"{TITLE}: Five players · ")
    user.click("Saves and replays")
    assert user.sees("The Miller, Frodo, Sam, Merry and Pippin")
    user.click("Close")
    user.click("Continue")
    assert list(battle(user).match.seats) == FIVE_SEATS


def test_a_save_of_a_variant_that_is_gone_leads_back_to_the_plain_game(user, home, tmp_path):
    (board := tmp_path / "orchard.yaml").write_text(ORCHARD.replace("five-players", "old"))
    saves.save(catalogue.new_match(board, 1, variant="old"), home / "saves" / "old.json")
    user.click("Saves and replays")
    user.click("Load old")
    leave(user)
    assert isinstance(user.app.scene, MenuScene) and user.sees(TITLE)
    assert user.app.scene.card.scenario.variant is None


def test_the_manual_gives_each_seat_its_way_to_win(five):
    five.click("How to play")
    five.click("Briefing")
    assert five.sees(f"{TITLE}: Five players") and five.sees("Or: Sam is out first.")


def test_a_mount_is_listed_with_its_rider(start, tmp_path):
    with only_games(tmp_path / "mounted", orchard=MOUNTED):
        user = start()
        user.click("How to play")
        user.click("Briefing")
        assert user.sees("Cob, ") and not user.sees("'s cob")


def test_many_variants_are_stepped_through_and_like_models_are_counted(user):
    user.key("Left")
    user.click("Previous variant")
    assert user.sees("about 90 minutes") and user.sees("×24")
    assert_controls_fit(user)
    user.click("Next variant")
    assert begin(user).game.scenario.variant is None
    concede(user, "Good")
    assert user.sees("×24") and user.sees("Victory for the Hobbits")
