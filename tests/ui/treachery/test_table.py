"""The stairs, used only through posted events."""

from contextlib import closing
from zlib import crc32

import pytest

from game import catalogue
from game.core.cards import card_name
from game.core.match import Match, Seat
from game.recording import Recording
from game.ui.app import App
from game.ui.cards.curtain import LIFT
from game.ui.front.flow import Front
from game.ui.front.result import ResultScene
from game.ui.front.shelf import Shelf
from game.ui.replay.scene import ReplayScene
from game.ui.settings import PassingSettings
from tests.loading.boards import only_games
from tests.quest.treachery.stacked import GAME, OTHER_PATH, play, stacked
from tests.ui.cards_table import picture, sit, watch
from tests.ui.driver import Driver

COMPUTER_EVIL = {"evil": Seat("novice")}


@pytest.fixture
def app():
    with closing(App((1280, 720), headless=True, settings=PassingSettings())) as opened:
        yield opened


def play_card(user, card):
    user.click(card_name(card))
    user.click(card_name(card))


def film(app):
    """Every frame until the table is at rest, a third of a second apart."""
    frames = [crc32(picture(app))]
    while not app.scene.playback.is_idle:
        app.scene.update(1 / 3)
        frames.append(crc32(picture(app)))
    return frames


def test_two_people_play_a_whole_game_with_the_mouse(app, home):
    match, shelf = catalogue.new_match(GAME, 4), Shelf(home / "saves")
    user, seated = sit(app, match, shelf), None
    while decision := match.decision:
        assert (app.labels() == [LIFT]) == (decision.seat != seated)
        if decision.seat != seated:
            user.click(LIFT)
            watch(user)
        seated = decision.seat
        assert app.scene.playback.state == match.game.view(seated).state
        if card := decision.suggestion.value:
            user.click(card_name(card))
            user.click(f"Path card {match.game.state.target(seated) + 1}")
        else:
            user.click("Discard hand")
        watch(user)
    assert {"failed", "discarded"} <= {event.kind for event in match.game.events}
    assert isinstance(app.scene, ResultScene) and user.sees(match.result.reason)
    assert user.sees("Steps climbed") and [game.progress for game in shelf.games()] == ["finished"]


def test_a_finger_plays_a_whole_game_against_the_computer_with_no_curtain(app):
    match = catalogue.new_match(GAME, 2, COMPUTER_EVIL)
    user = sit(app, match)
    while decision := match.decision:
        assert LIFT not in app.labels() and not user.sees("Gollum holds")
        card = decision.suggestion.value
        for label in [card_name(card)] * 2 if card else ["Discard hand"]:
            user.tap(label)
        watch(user)
    assert user.sees(match.result.reason)


def test_no_frame_tooltip_or_sound_of_sams_depends_on_what_is_hidden(app, monkeypatch):
    def seen_by_sam(game):
        seen = []
        monkeypatch.setattr(app, "play", seen.append)
        user = sit(app, Match(game))
        user.click(LIFT)
        play_card(user, "5S")
        seen += film(app)
        play_card(user, "4S")
        seen += film(app)
        hidden_from_sam = len(seen)
        user.click(LIFT)
        play_card(watch(user), "3C")
        watch(user)
        del seen[hidden_from_sam:]
        seen.append(crc32(picture(app)))
        user.click(LIFT)
        seen += film(app)
        for place in (2, 7, 13):
            user.hover(f"Path card {place}", rest=True)
            seen.append(app.texts())
        user.hover((0, 0))
        return seen

    other = stacked(OTHER_PATH, evil="3C 4D JD KD KC", seed=2)
    assert seen_by_sam(stacked()) == seen_by_sam(other)


def test_a_replay_hides_the_secrets_until_the_game_is_over(app):
    def replay(game):
        app.reset(ReplayScene(Recording.of(Match(game)), lambda: None))
        user = Driver(app)
        user.key("End")
        return user

    replay(play(stacked(), "5S", "4S", "3C"))
    first = picture(app), app.texts()
    replay(play(stacked(OTHER_PATH, "4S 5S 6S 7S 8S", "3C 4D JD KD KC"), "5S", "4S", "3C"))
    assert (picture(app), app.texts()) == first
    user = replay(play(stacked(steps={"good": 6, "evil": 0}), "2S", "AC", "9S"))
    assert user.sees("Gollum is shown the Seven of Hearts")


def test_after_the_curtain_a_player_watches_what_they_missed_and_is_shown_the_card(app):
    user = sit(app, Match(stacked()))
    user.click(LIFT)
    play_card(user, "4S")
    assert watch(user).sees("Sam must look away")
    user.click(LIFT)
    user.wait(0.1)
    assert user.sees("Sam plays the Four of Spades") and "Discard hand" not in app.labels()
    watch(user).hover("Path card 1", rest=True)
    assert user.sees("Five of Hearts") and user.sees("Shown to Gollum")


def test_the_odds_of_each_card_and_the_hearts_that_are_left_are_on_show(app):
    user = sit(app, Match(play(stacked(), "5S", "4S", "3C"), COMPUTER_EVIL))
    assert {"Too low", "3 in 7", "Certain", "over 4"} <= set(app.texts())
    user.click("Nine of Spades")
    assert user.sees("7 hearts possible; the Nine gets past 3") and user.sees("43%")
    user.hover("Path card 2", rest=True)
    assert user.sees("It could be 6, 7, 9, 10, J, Q or K.")


def test_a_mistaken_click_is_explained_and_spends_nothing(app):
    match = Match(stacked(), COMPUTER_EVIL)
    user = sit(app, match)
    user.click("Path card 1")
    assert user.sees("First pick a card")
    user.key("3")
    user.click("Path card 7")
    assert user.sees("one card at a time") and not match.answers
    user.key("Space")
    watch(user).key("Ctrl+Z")
    assert user.sees("none can be taken back") and match.game.state.steps["good"] == 1


def test_the_menu_begins_continues_and_concedes_it(app, home, tmp_path):
    with only_games(tmp_path / "boards", GAME):
        Front(app, Shelf(home / "saves")).show_menu()
        user = Driver(app)
        user.click("Evil: Computer")
        user.click("Begin the game")
        watch(user).key("F1")
        assert user.sees("Falling short")
        user.key("Esc")
        user.key("Space")  # a game that nobody has touched is not saved
        state = watch(user).app.scene.match.game.state
        user.click("Game menu")
        user.click("Main menu")
        user.click("Continue")
        assert app.scene.match.game.state == state
        user.key("Esc")
        user.click("Concede")
        user.click("Good concedes")
        assert isinstance(watch(user).app.scene, ResultScene)
