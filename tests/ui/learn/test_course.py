"""The first launch's offer, the list of lessons, and the ways on from one."""

from contextlib import closing

import pytest

from game import catalogue
from game.ui import launch
from game.ui.front.menu import MenuScene
from game.ui.settings import Settings
from tests.ui.driver import Driver
from tests.ui.learn.pupil import Pupil

pytestmark = pytest.mark.usefixtures("coarse_boards")


def launched():
    return closing(launch.new_app((1280, 720), headless=True, greeting=True))


def test_the_guided_battle_is_offered_once():
    with launched() as app:
        Driver(app).click("Not now")
        assert isinstance(app.scene, MenuScene)
    with launched() as app:
        assert isinstance(app.scene, MenuScene)


def test_somebody_with_a_save_is_not_offered_it(home):
    (home / "saves").mkdir()
    catalogue.save_match(catalogue.new_match("weathertop", 1), home / "saves" / "ours.json")
    with launched() as app:
        assert isinstance(app.scene, MenuScene)


@pytest.mark.parametrize(("choice", "evil"), [("One player", False), ("Two players", True)])
def test_the_offer_seats_the_players_and_can_be_left(choice, evil):
    with launched() as app:
        user = Driver(app)
        user.click(choice)
        assert user.sees("Raiders at the Ford") and app.scene.match.seats["evil"].is_human == evil
        user.click("Leave")
        user.click("Main menu")
        assert isinstance(app.scene, MenuScene) and not Settings.load().lessons_done


def test_an_ending_leads_to_the_next_lesson_and_the_list_remembers(user):
    user.app.settings.lessons_done = ["first-battle"]
    Pupil.taking(user, "magic").follow()
    user.click("Next: Shooting")
    assert user.sees("Arrows in Ithilien")
    user.key("Esc")
    user.click("All lessons")
    assert user.app.texts().count("Done") == 2
    assert Settings.load().lessons_done == ["first-battle", "magic"]


@pytest.mark.long
def test_an_ending_can_be_played_on_from_and_leads_to_a_first_scenario(user):
    pupil = Pupil.taking(user, "magic")
    pupil.follow()
    user.click("Play on")
    pupil.follow()
    assert pupil.scene.match.result
    user.click("On to Weathertop")
    user.click("Begin the battle")
    match = user.app.scene.match
    assert match.game.id == "weathertop" and match.seats["evil"].player == "novice"
