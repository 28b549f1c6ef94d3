import time
from contextlib import closing
from itertools import combinations
from math import dist

import pygame
import pytest

from game import catalogue, kinds
from game.catalogue import save_match
from game.core.match import Seat
from game.ui import launch
from game.ui.front import thumbnail
from game.ui.front.card import card_rect
from game.ui.front.road import CHOSEN
from game.ui.journey import STOPS, to_window
from game.ui.journey.geography import COMPASS
from game.ui.paint.refiner import Refiner
from game.ui.settings import Settings
from tests.loading.boards import ORCHARD, only_games
from tests.sampling import sampled
from tests.ui.driver import Driver
from tests.ui.front.steps import assert_controls_fit, battle, begin, name_players


def test_it_opens_on_weathertop(user):
    for words in ("Scenario 7 of 28 · about 20 minutes", "Slay every Ringwraith", "Morgul Blade"):
        assert user.sees(words)
    assert "Continue" not in user.app.labels()


def test_opening_the_menu_reads_only_one_board_in_full(start, tmp_path, monkeypatch):
    read, read_board = [], kinds.read_board
    monkeypatch.setattr(
        kinds, "read_board", lambda *a, **k: read.append(a[1]) or read_board(*a, **k)
    )
    with only_games(tmp_path / "boards", "weathertop", orchard=ORCHARD):
        assert start().sees("Scenario 7 of 28")
    assert read == ["weathertop"]


def test_a_seal_chooses_its_scenario_by_touch(user):
    user.tap("Buckleberry Ferry")
    user.long_press("The Search")
    assert user.sees("Get Frodo off the east edge") and user.sees("Until the alarm")
    user.tap("Begin the battle")
    assert battle(user).match.game.id == "buckleberry-ferry"


def test_a_stop_that_is_not_listed_says_so(start, monkeypatch):
    kept = tuple(each for each in catalogue.listings() if each.id == "weathertop")
    monkeypatch.setattr(catalogue, "listings", lambda: kept)
    user = start()
    user.hover("Buckleberry Ferry", rest=True)
    assert user.sees("Not in this edition")
    user.click("Buckleberry Ferry")
    assert user.sees("Scenario 7 of 28")


def test_the_arrow_keys_go_round_every_scenario_and_each_card_fits(user):
    seen, places = [], set()
    for _ in catalogue.ids():
        user.key("Right")
        seen.append(user.app.scene.card.scenario.id)
        assert_controls_fit(user)
        staying = [each for each in user.app.labels() if each.endswith((": Person", "us battle"))]
        places.add(tuple(user.app.find(label).topleft for label in staying))
    assert [len(each) for each in places] == [3], "the seats and the arrows must stay put"
    assert sorted(seen) == sorted(catalogue.ids()) and seen[-1] == "weathertop"


def test_players_and_names_are_seated_and_remembered(start):
    user = start()
    name_players(user, " Éowyn ", "Grima")
    user.click("Evil: Computer")
    user.click("Evil: weaker")
    assert begin(user).seats == {"good": Seat("human", "Éowyn"), "evil": Seat("random")}

    user = start()
    user.click("Evil: Person")
    assert [seat.name for seat in begin(user).seats.values()] == ["Éowyn", "Grima"]


def test_watching_seats_two_novices_and_saves_nothing(user, home):
    user.click("Watch a battle")
    match = battle(user).match
    while len(match.answers) < 5:
        battle(user).skip()
        user.wait(0.1)
    assert {seat.player for seat in match.seats.values()} == {"novice"}
    assert not (home / "saves").exists()


@pytest.mark.parametrize(
    "size", sampled([(1280, 960), (2560, 1080), (3840, 1080), (3840, 2160)], (1280, 960))
)
def test_every_control_fits_and_none_hides_another(start, home, size):
    save_match(catalogue.new_match("weathertop", 1), home / "saves" / "a.auto.json")
    user = start(size)
    for user.app.settings.text_size in (1.0, 1.25):
        user.wait(0)
        assert_controls_fit(user)


def test_tab_takes_the_ways_in_their_order(start, home):
    save_match(catalogue.new_match("weathertop", 1), home / "saves" / "a.auto.json")
    user = start()
    for label in (
        *("Continue", "Campaign", "Skirmish", "The Confrontation", "War of the Ring"),
        *("Saves and replays", "Learn to play", "Rules", "Editor"),
    ):
        user.key("Tab")
        assert user.app.ringed.label == label


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("J", "A new journey"),
        ("2", "Bring the Ring to Mount Doom"),
        ("L", "No saved games yet"),
        ("H", "4 · Fight"),
        ("T", "New tournament"),
    ],
)
def test_a_key_takes_its_way(user, key, words):
    user.key(key)
    assert user.sees(words)


def test_the_forest_says_that_its_kind_is_rolled_for(user):
    user.app.scene.select("forest")
    user.wait(0)
    assert user.sees("Rolled at random") and not user.sees("Standard")


def test_the_thumbnail_is_painted_by_another_process(start, home, monkeypatch):
    (home / "cache").unlink()
    monkeypatch.setattr(thumbnail, "Refiner", Refiner)
    user = start()
    middle = user.app.find("Next battle").move(-150, 60)
    deadline = time.monotonic() + 60
    while max(pygame.transform.average_color(user.app.surface, middle)[:3]) < 70:
        assert time.monotonic() < deadline
        time.sleep(0.1)
        user.wait(0.1)
    assert list((home / "cache").glob("board-*.zip"))


def test_the_card_behind_the_welcome_gets_its_picture(coarse_boards):
    with closing(launch.new_app((1280, 720), headless=True, greeting=True)) as app:
        user, corner = Driver(app), card_rect(app.ui).move(20, 50).move_to(size=(100, 30))
        blank = pygame.transform.average_color(app.surface, corner)
        for _ in range(3):
            user.wait(thumbnail.FADE)
        assert app.scene is not app.scenes[0]
        assert pygame.transform.average_color(app.surface, corner) != blank


def test_the_manual_has_the_turn_controls_briefing_and_rulings(user):
    user.click("How to play")
    assert user.sees("4 · Fight")
    user.click("Controls")
    assert user.sees("Shift+click")
    user.click("Briefing")
    user.scroll("Briefing page", -2)
    assert user.sees("4 × Ringwraith")
    user.key("Right")
    assert user.sees("Amon Sûl")
    user.key("Right")
    assert user.sees("4 · Fight")
    user.click("Close")
    assert "Begin the battle" in user.app.labels()


def test_the_credits_name_the_artists_and_the_project(user):
    user.click("Credits")
    assert user.sees("unofficial fan project") and user.sees("Delapouite")


def test_settings_are_kept(start):
    Settings(tips=False, tips_seen=["charge"]).save()
    user = start()
    user.click("Settings")
    for control in (
        "Animation speed: Fast",
        "Volume",
        "Mute",
        "The game asks: Everything",
        "Show the tips again",
        "Done",
    ):
        user.click(control)
    assert Settings.load() == Settings(2.0, 0.5, muted=True, ask_everything=True)


def test_quit(user):
    user.click("Quit")
    assert not user.app.running


def test_the_chosen_seal_hides_no_neighbour_and_the_stops_are_the_boards():
    gaps = (dist(one.at, other.at) for one, other in combinations(STOPS, 2))
    assert min(gaps) > CHOSEN / 2 + 14  # its rim, and half of a number
    quest = [
        (each.number, each.id, each.title.replace("'", "’"))
        for each in catalogue.listings()
        if each.number
    ]
    assert [(stop.number, stop.id, stop.title) for stop in STOPS] == quest


def test_the_ways_to_vary_a_battle_stand_clear_of_its_card(user):
    user.click("Farmer Maggot’s Crop")
    assert_controls_fit(user)
    card = card_rect(user.app.ui)
    assert not any(card.colliderect(user.app.find(each)) for each in ("Options", "Make it easier"))


def test_the_last_scenarios_tag_stays_off_the_card_at_the_largest_text(user, monkeypatch):
    ui, tags = user.app.ui, {}
    draw = ui.tag
    monkeypatch.setattr(ui, "tag", lambda words, *rest: tags.setdefault(words, draw(words, *rest)))
    user.key("F10")
    user.click("Text size: Largest")
    user.click("Done")
    tags.clear()
    user.click(STOPS[-1].title)
    assert tags[f"28 · {STOPS[-1].title}"].right < card_rect(ui).left


def test_nothing_on_the_menu_covers_the_compass(user):
    ui = user.app.ui
    rose = ui.rect(0, 0, 100, 100).move_to(center=to_window(COMPASS, ui.surface.size))
    assert rose.collidelist([card_rect(ui), *map(user.app.find, user.app.labels())]) < 0
