"""Choosing the computer's strength, the simple rules and a handicap."""

from game import catalogue
from game.battle.easing import Easing
from game.core.match import Seat
from game.ui.front.seats import swapped_match
from tests.ui.front.steps import begin


def test_the_computer_has_four_strengths(user):
    user.click("Evil: Computer")
    for strength in "Veteran", "Master":
        user.click("Evil: stronger")
        assert user.sees(strength)
    assert "Evil: stronger" not in user.app.labels()
    assert begin(user).seats["evil"] == Seat("master")


def test_what_is_chosen_is_labelled_on_the_menu_and_in_the_battle(user):
    user.click("Make it easier")
    for control in "Simple rules", "Handicap: Good", "Re-rolls":
        user.click(control)
    user.click("Done")
    assert user.sees("Simple rules · Handicap for Good")
    assert Easing.of(begin(user).game.scenario) == Easing(True, "good", rerolls=False)
    assert user.sees("Handicap: extra Fate for Good") and user.sees("Simple rules")


def test_a_handicap_changes_sides_with_its_player(user):
    user.click("Make it easier")
    user.click("Handicap: Good")
    user.click("Done")
    match = begin(user)
    assert Easing.of(swapped_match(match.game.scenario, match.seats).game.scenario).helped == "evil"


def test_it_stays_with_a_person_who_only_moves_along_within_a_force():
    scenario = catalogue.scenario("farmer-maggots-crop", "five-players")
    seats = dict.fromkeys(scenario.seats, Seat("novice")) | {"sam": Seat()}
    swapped = swapped_match(Easing(helped="evil").applied_to(scenario), seats)
    assert Easing.of(swapped.game.scenario).helped == "evil"
