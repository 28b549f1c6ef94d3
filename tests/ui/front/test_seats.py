"""Who plays: on a first launch, and after a change in the middle of a game."""

from contextlib import closing

from game import catalogue
from game.core.match import Seat
from game.ui import launch
from game.ui.front.flow import Front
from game.ui.front.reseating import PLAYERS
from game.ui.front.shelf import Shelf, open_game
from tests.ui.cards_table import watch
from tests.ui.driver import Driver
from tests.ui.front.steps import accept, battle, begin, name_players, open_game_menu


def change(user, *clicks):
    open_game_menu(user)
    for label in (PLAYERS, *clicks):
        user.click(label)


def test_a_newcomer_plays_the_computer(coarse_boards):
    with closing(launch.new_app((1280, 720), headless=True, greeting=True)) as app:
        user = Driver(app)
        user.key("Esc")
        assert begin(user).seats == {"good": Seat(), "evil": Seat("novice")}


def test_a_seat_goes_to_the_computer_and_comes_back(user, home):
    name_players(user, "Ann", "Bo")
    match = begin(user)
    accept(user)
    change(user, "Evil: Computer", "Cancel")
    assert match.seats["evil"] == Seat(name="Bo")
    change(user, "Evil: Computer", "Play on")
    assert match.seats == {"good": Seat(name="Ann"), "evil": Seat("novice")}
    assert open_game(Shelf(home / "saves").latest_unfinished()).seats == match.seats
    user.settle()
    assert match.decision.seat == "good"
    change(user, "Evil: Person", "Play on")
    assert battle(user).match is match and not battle(user).seating.computers


def test_the_computer_takes_over_a_hand_of_cards(user):
    match = catalogue.new_match("the-pass-of-caradhras", 1)
    Front(user.app, None).play(match)
    asked = match.decision.seat
    watch(user)
    change(user, f"{asked.title()}: Computer", "Play on")
    watch(user)
    assert match.answers and match.decision.seat != asked


def test_enter_sets_out_on_a_campaign_which_keeps_its_players(user):
    user.click("Campaign")
    user.key("Enter")
    match = begin(user)
    change(user)
    assert user.sees("A campaign keeps its players") and match.seats["evil"] == Seat()
