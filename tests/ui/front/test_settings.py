"""The Settings dialog, and what each of its choices does."""

import json
from contextlib import closing

import pygame
import pytest

from game import catalogue
from game.battle.easing import Easing
from game.ui import launch
from game.ui.app import App
from game.ui.front.flow import Front
from game.ui.front.house_rules import switches_of, with_chosen
from game.ui.front.preferences import Preferences
from game.ui.learn.lesson import lessons
from game.ui.settings import Settings
from tests.sampling import sampled
from tests.ui.battle.person import Person
from tests.ui.cards_table import picture
from tests.ui.driver import Driver
from tests.ui.fitting import Survey
from tests.ui.front.steps import begin
from tests.ui.learn.pupil import Pupil
from tests.ui.scenes import opened

BREAKING = "breaking"


def choose(user, *controls):
    user.key("F10")
    for control in (*controls, "Done"):
        user.click(control)


def rules_of(scenario):
    return {rule.name for rule in scenario.rules}


def test_all_is_on_disk_as_soon_as_the_dialog_closes(user):
    choose(user, "Text size: Large", "Reduced motion", "Louder", "The game asks: Less")
    kept = Settings.load()
    assert (kept.text_size, kept.volume) == (1.125, 0.8) and kept.reduced_motion and kept.ask_less


def test_the_keyboard_alone_reaches_every_control(user):
    user.key("F10")
    reached = set()
    for _ in user.app.labels():
        user.key("Tab")
        reached.add(label := user.app.ringed.label)
        if label in ("Text size: Largest", "Quieter", "Mute"):
            user.key("Space")
    user.key("Esc")

    assert {"Full screen", "Reduced motion", "The game asks: Less", "Tips", "Done"} <= reached
    kept = Settings.load()
    assert kept.text_size == 1.25 and kept.volume < 0.7 and kept.muted


GAMES = ["deploy", "caradhras", "treachery", "confrontation", "war", "campaign-road"]


@pytest.mark.parametrize("name", sampled(GAMES, "campaign-road"))
def test_the_mouse_alone_reaches_it_from_every_game(user, name):
    opened(name, user)
    if "Game menu" in user.app.labels():
        user.click("Game menu")
    user.click("Settings")
    assert isinstance(user.app.scene, Preferences)


def test_larger_text_takes_effect_at_once_and_goes_back_exactly(user):
    opened("hint", user)
    before, usual = picture(user.app), Survey(user.app).sizes
    choose(user, "Text size: Largest")
    user.hover((0, 0))
    with_caches, large = picture(user.app), Survey(user.app).sizes

    scene = user.app.scene
    running = [scene.chronicle.lines[-1].text, scene.asking.hint.advice.reason, "Wounds"]
    assert all(large[words] >= usual[words] * 1.2 for words in running)
    assert with_caches == picture(user.app) != before
    choose(user, "Text size: Normal")
    assert Survey(user.app).sizes == usual


@pytest.mark.parametrize(
    "stored",
    [
        {"text_size": 9, "reduced_motion": "yes", "house_rules": {"weathertop": 3}, "easing": []},
        {"house_rules": {"weathertop": ["gone"], "gone": ["x"]}, "easing": {"simple": "", "x": ""}},
    ],
)
def test_choices_that_make_no_sense_are_passed_over(start, home, stored):
    (home / "settings.json").write_text(json.dumps(stored))
    user = start()
    choose(user)
    user.app.scene.select("weathertop")
    user.app.draw()
    assert rules_of(begin(user).game.scenario) == rules_of(catalogue.scenario("weathertop"))


def test_of_two_house_rules_that_clash_only_one_is_applied():
    for scenario in map(catalogue.scenario, catalogue.battle_ids()):
        families = [rule.family for rule in scenario.options if rule.family]
        if len(set(families)) < len(families):
            everything = {switch.name for switch in switches_of(scenario)}
            applied = [rule.family for rule in with_chosen(scenario, everything).rules]
            assert all(applied.count(family) == 1 for family in families)
            return
    pytest.fail("No board offers two rules of one family")


@pytest.fixture
def with_house_rules(start):
    """The next run, after some were chosen and the menu had moved on."""
    user, plain = start(), catalogue.scenario("weathertop")
    user.app.scene.select(plain.id)
    user.app.draw()
    title = next(switch.title for switch in switches_of(plain) if switch.name == BREAKING)
    for control in "Options", title, "Done", "Make it easier", "Simple rules", "Done":
        user.click(control)
    user.click("Next battle")
    user = start()
    user.app.scene.select(plain.id)
    user.app.draw()
    return user


def test_house_rules_are_remembered_for_their_own_game(with_house_rules):
    user = with_house_rules
    user.click("Previous battle")
    assert BREAKING not in rules_of(user.app.scene.card.scenario)
    user.click("Next battle")
    scenario = begin(user).game.scenario
    assert BREAKING in rules_of(scenario) and Easing.of(scenario).simple


def test_settings_shows_the_house_rules_and_forgets_them(with_house_rules):
    user = with_house_rules
    user.key("F10")
    assert user.sees("Single battles: simple rules") and user.sees("Weathertop: Forces break")
    user.click("Forget the house rules")
    user.click("Done")

    assert not Settings.load().house_rules and not Settings.load().easing
    assert rules_of(begin(user).game.scenario) == rules_of(catalogue.scenario("weathertop"))


@pytest.mark.long
def test_house_rules_stay_out_of_the_campaign_and_of_a_game_that_is_named(start):
    plain = catalogue.scenario("weathertop")
    everywhere = {game: [BREAKING] for game in catalogue.ids()}
    Settings(house_rules=everywhere, easing={"simple": True}).save()
    user = opened("campaign-road", start())
    user.click("Begin the battle")
    fought = user.app.scene.match.game.scenario
    assert BREAKING not in rules_of(fought) and not Easing.of(fought).simple

    Front.at_home(user.app).play(catalogue.new_match(plain.id, 1))
    assert rules_of(user.app.scene.match.game.scenario) == rules_of(plain)


def test_settings_still_lists_the_house_rules_of_a_board_that_has_gone(start):
    Settings(house_rules={"my-orchard": ["haunted-forest"]}).save()
    user = start()
    user.key("F10")
    assert user.sees("My orchard: haunted forest")


def test_house_rules_stay_out_of_the_lessons(start):
    board = lessons()["magic"].board
    Settings(house_rules={board.id: [BREAKING]}, easing={"helped": "good"}).save()
    taught = Pupil.taking(start(), "magic").scene.match.game.scenario
    assert BREAKING not in rules_of(taught) and not Easing.of(taught).helped


@pytest.mark.long
def test_a_screenshot_owes_nothing_to_the_settings(coarse_boards, home):
    launch.screenshot(None, home / "plain.png", (1280, 720))
    Settings(text_size=1.25, easing={"simple": True}).save()
    launch.screenshot(None, home / "later.png", (1280, 720))
    assert (home / "plain.png").read_bytes() == (home / "later.png").read_bytes()


def test_it_starts_and_plays_with_no_audio_device(coarse_boards, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    pygame.mixer.quit()
    with closing(App((1280, 720))) as app:  # a real window, whose speaker is not hushed
        Front.at_home(app).show_menu()
        user = Driver(app)
        choose(user, "Louder")
        person = Person.at(user, catalogue.new_match("weathertop", 1))
        while not person.match.game.state.turn:
            user.key("Space")
            person.wait()
        assert user.sees("Turn 1") and not pygame.mixer.get_init()
