"""A campaign in the window, by the mouse."""

import subprocess
import sys

import pytest

from game import catalogue
from game.campaign.journal import FILE, Journal, folders_in
from game.campaign.state import Lot
from game.core import saves
from game.core.match import Match, Seat
from game.ui.campaign.camp import CampScene
from game.ui.front.road import SEAL
from game.ui.journey import STOPS, to_window
from game.ui.kit import text
from game.ui.kit.ui import Ui
from tests.campaign.staging import ARAGORN, FRODO, GIMLI, SAM, at, fallen, fought, hero
from tests.ui.front import steps


@pytest.fixture
def shelf(home):
    return home / "campaigns"


def take_up(user, shelf, campaign, **seats):
    saves.save(Match(campaign, seats), shelf / "staged" / FILE)
    user.click("Campaign")
    user.click("Continue The Test")


def saved(shelf):
    return Journal.open(folders_in(shelf)[0]).campaign


def test_from_the_menu_through_a_battle_and_the_camp_to_the_next_briefing(user, shelf):
    user.click("Campaign")
    user.click("Campaign: name")
    user.type("Tuesdays")
    user.key("Enter")
    steps.name_players(user, "Ann", "Bob")
    user.click("Set out")
    steps.begin(user)
    steps.accept(user)
    steps.leave(user)

    user.click("Campaign")
    user.click("Continue Tuesdays")
    user.click("Return to the battle")
    assert steps.battle(user).match.game.view().models
    steps.concede(user, "Bob (Evil)")
    assert "Play again" not in user.app.labels()
    user.click("Make camp")
    assert user.sees("Ann (Good) wins before the first turn") and user.sees("Elves on the road")
    user.click("Break camp")

    assert user.sees("Short Cuts Make Long Delays") and user.sees("Gildor may start")
    assert saved(shelf).state.turn == 1 and not (shelf.parent / "saves").exists()
    user.click("Chronicle")
    user.click("Replay 1")
    assert type(user.app.scene).__name__ == "ReplayScene"


def test_the_camp_takes_every_choice_by_touch(user, shelf):
    heroes = fallen(SAM, might=1), hero(ARAGORN, wounds=1, might=0, will=0), hero(GIMLI)
    take_up(user, shelf, fought(at(10, dice=[1, 2], seed=1), "evil", *heroes, dealt={GIMLI: 3}))

    for label in "Roll the die", "Spend 1 Might: live", "Aragorn", "Agree", "Nobody", "Keep it":
        user.tap(label)
    user.tap("+1 Wound")
    user.tap("Undo")
    user.tap("+1 Will")
    user.tap("+1 Will")

    heroes = saved(shelf).state.heroes
    assert heroes[ARAGORN] == hero(ARAGORN, wounds=1, might=0, will=2)
    assert heroes[SAM].lot is Lot.HURT and user.sees("Sam recovers nothing")
    assert "Break camp" in user.app.labels()


def test_one_click_settles_it_all_and_the_computer_answers_for_itself(user, shelf):
    campaign = fought(at(10, seed=1), "good", fallen(SAM), hero(ARAGORN, might=0))
    take_up(user, shelf, campaign, evil=Seat("novice"))

    user.click("Settle it all")

    assert saved(shelf).awaits_battle and saved(shelf).state.heroes[ARAGORN].might


@pytest.mark.parametrize("choice", ["Replay this scenario", "Let the Quest end here"])
def test_frodos_death_is_put_to_a_person_even_if_the_computer_plays_good(user, shelf, choice):
    campaign = fought(at(7, dice=[1], seed=1), "evil", fallen(FRODO, might=0))
    take_up(user, shelf, campaign, good=Seat("novice"))

    assert isinstance(user.app.scene, CampScene)
    user.click(choice)

    if choice.startswith("Replay"):
        user.click("Break camp")
        assert user.sees("Scenario 7 of 28")
    else:
        user.click("Read the chronicle")
        assert user.sees("Evil has won the campaign")
        user.click("Close")
        assert user.sees("Evil wins")


def test_a_second_click_on_the_die_does_not_end_the_quest(user, shelf):
    take_up(user, shelf, fought(at(7, dice=[1], seed=1), "evil", fallen(FRODO, might=0)))
    die = user.locate("Roll the die")

    user.click(die)
    user.click(die)

    assert saved(shelf).awaits_battle and saved(shelf).state.route[0] == "weathertop"


@pytest.mark.parametrize(
    ("way", "number"), [("In three battles", 16), ("In one great battle", 19), ("Both ways", 16)]
)
def test_the_players_choose_the_way_at_amon_hen(user, shelf, way, number):
    take_up(user, shelf, fought(at(15), "good", hero(SAM)), good=Seat("novice"))

    user.click(way)
    user.click("Break camp")

    assert user.sees(f"Scenario {number} of 28")


@pytest.mark.parametrize("number", [9, 24])
def test_a_card_game_is_left_taken_up_again_and_drawn(user, shelf, number):
    take_up(user, shelf, at(number))
    user.click("Begin the game")
    steps.leave(user)
    user.click("Campaign")
    user.click("Continue The Test")
    user.click("Return to the game")

    steps.open_game_menu(user)
    user.click("Agree a draw")
    user.click("We both agree")
    user.settle()
    user.click("Make camp")

    assert user.sees(f"Next, scenario {number + 1}") and user.sees("Neither side has a bonus")


def test_continue_takes_up_whichever_was_played_last_of_a_campaign_and_a_game(user):
    user.click("Campaign")
    user.click("Set out")
    steps.begin(user)
    steps.accept(user)
    steps.leave(user)
    assert user.sees("Campaign · 1 · Farmer Maggot")

    user.click("Weathertop")
    steps.begin(user)
    steps.accept(user)
    steps.leave(user)
    assert user.sees("Weathertop · deployment")

    user.click("Campaign")
    user.click("Continue The Quest of the Ring")
    user.click("Return to the battle")
    steps.leave(user)
    user.key("C")
    assert steps.battle(user).match.game.id == "farmer-maggots-crop"


def test_a_damaged_campaign_is_listed_with_its_fault_and_can_be_deleted(user, shelf):
    folder = Journal.begin(shelf, "Spoilt", {}, 1).folder
    (folder / FILE).write_text((folder / FILE).read_text()[:200])

    user.app.scene.resume()
    user.click("Campaign")
    assert user.sees("cut off or damaged")
    user.click(f"Delete Campaign {folder.name}")
    user.click("Keep it")
    assert folder.exists()
    user.click(f"Delete Campaign {folder.name}")
    user.click("Delete")

    assert not folder.exists() and user.sees("Nobody has set out yet")


def test_a_damaged_battle_can_be_begun_again(user, shelf):
    Journal.begin(shelf, "The Test", {}, 1).battle_file().write_text("{")
    user.click("Campaign")
    user.click("Continue The Test")

    user.click("Return to the battle")
    user.click("Begin it again")

    assert steps.battle(user).match.game.id == "farmer-maggots-crop"


@pytest.mark.parametrize("title", ["Osgiliath", "The End of All Things"])
def test_no_token_hides_another_on_the_card_of_an_army(user, title, monkeypatch):
    user.click(title)
    places = []
    monkeypatch.setattr("game.ui.front.card._draw_model", lambda _, rect, *__: places.append(rect))

    user.app.draw()

    cores = [place.inflate(-4, -4) for place in places]
    assert len(cores) > 10 and all(len(core.collidelistall(cores)) == 1 for core in cores)


def test_no_card_cuts_a_line_short_or_needs_scrolling(user, monkeypatch):
    lines, fit = [], text.fit
    monkeypatch.setattr(text, "fit", lambda *args: lines.append(fit(*args)) or lines[-1])
    monkeypatch.setattr(Ui, "_scrollbar", lambda *_: pytest.fail("the card needs scrolling"))

    for _ in catalogue.ids():
        user.key("Right")

    assert lines and not [words for words, _ in lines if words.endswith("…")]


def test_the_menu_imports_nothing_of_the_campaign():
    code = "import sys, game.ui.front.flow; print([m for m in sys.modules if 'campaign' in m])"

    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)

    assert ran.stdout.endswith("[]\n")


def test_nine_heroes_and_a_bonus_hide_no_stop_of_the_road(user, shelf, monkeypatch):
    campaign = fought(at(10), "good", hero(ARAGORN))
    while not campaign.awaits_battle:
        campaign.answer(campaign.decision.suggestion)
    take_up(user, shelf, campaign)
    panels = []
    monkeypatch.setattr(Ui, "panel", lambda ui, rect, *_, **__: panels.append(rect))
    user.wait(0)

    assert user.sees("Good’s bonus") and user.sees("Boromir")
    for stop in STOPS:
        seal = user.app.ui.rect(0, 0, SEAL, SEAL)
        seal.center = to_window(stop.at, user.app.surface.size)
        assert seal.collidelist(panels) < 0, stop.title
