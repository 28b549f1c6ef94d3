"""The card table, used only through posted events."""

from contextlib import closing

import pytest

from game import catalogue
from game.core.cards import card_name
from game.core.match import Match, Seat
from game.ui.app import App
from game.ui.cards.curtain import LIFT
from game.ui.front.flow import Front
from game.ui.front.result import ResultScene
from game.ui.front.shelf import Shelf
from game.ui.settings import PassingSettings
from tests.loading.boards import only_games
from tests.quest.caradhras.stacked import GAME, stacked, walking
from tests.ui.cards_table import picture, sit, watch
from tests.ui.driver import Driver

COMPUTER_EVIL = {"evil": Seat("novice")}


@pytest.fixture
def app():
    with closing(App((1280, 720), headless=True, settings=PassingSettings())) as opened:
        yield opened


def click_card(user, spot):
    """Near its top, which no token covers."""
    cards = user.app.scenes[0].match.game.state.cards
    rect = user.app.find(card_name(cards[spot]) if spot in cards else "Safety")
    user.click((rect.centerx, rect.y + 10))


def places(match, *members):
    return [match.game.state.walkers[member].at for member in members]


def test_two_people_play_a_whole_game_with_the_mouse(app, home):
    match, shelf = catalogue.new_match(GAME, 4), Shelf(home / "saves")
    user, curtains = sit(app, match, shelf), 0
    while decision := match.decision:
        if LIFT in app.labels():
            curtains += 1
            user.click(LIFT)
        if decision.kind == "lay":
            user.click("Suggest a card")
            user.click("Lay it face down")
        elif decision.kind == "step":
            click_card(user, decision.suggestion.value)
            if match.decision and match.decision.kind == "step":
                user.click("Move all")
        elif decision.suggestion.value:
            click_card(user, decision.suggestion.value)
        else:
            user.click(decision.offers[-1].label)
        watch(user)
    assert curtains == 2 * match.game.state.turn and match.game.state.buried
    assert isinstance(app.scene, ResultScene) and user.sees(match.result.reason)
    assert user.sees("Cards that hit") and [game.progress for game in shelf.games()] == ["finished"]


def test_the_curtain_and_the_table_behind_it_are_the_same_whatever_was_laid(app):
    def seen_by_good(rank):
        user = sit(app, Match(stacked()))
        user.click(LIFT)
        user.click(f"Saruman’s {rank}")
        if rank == "Aces":
            user.click("Safety")  # a refusal, whose toast must not outlast the hand-over
        user.click("Lay it face down")
        watch(user)
        assert app.labels() == [LIFT] and user.sees("Pass the mouse to Good")
        curtain = picture(app)
        user.click(LIFT)
        return curtain, picture(app), app.texts()

    assert seen_by_good("Aces") == seen_by_good("Kings")


def test_against_the_computer_there_is_no_curtain_and_only_saruman_sees_his_card(app):
    user = sit(app, Match(stacked(), COMPUTER_EVIL))
    assert user.sees("Move Frodo") and not user.sees("Saruman chooses")
    user = sit(app, Match(stacked(), {"good": Seat("novice")}))
    click_card(user, "a3")
    user.key("Space")
    user.wait(0.1)
    assert user.sees("Saruman chooses the Three of Clubs")
    assert LIFT not in watch(user).app.labels() and user.sees("Bring down an avalanche?")


def test_a_group_moves_with_one_click_and_comes_back_with_one_undo(app):
    match = Match(walking(frodo="b2", sam="b2", gimli="b3"), COMPUTER_EVIL)
    user = sit(app, match)
    user.click("Group")
    with user.holding("shift"):
        user.click("Gimli")
    click_card(user, "c1")
    assert user.sees("too far: Gimli takes one step")
    click_card(user, "c2")
    assert places(match, "frodo", "sam", "gimli", "merry") == ["c2", "c2", "c2", "west"]
    user.click("Undo")
    assert places(match, "frodo", "sam", "gimli") == ["b2", "b2", "b3"]
    assert app.scene.playback.state == match.game.view("good").state


def test_the_turning_card_follows_the_speed_setting_and_can_be_skipped(app):
    match = Match(walking("AS"), COMPUTER_EVIL)
    user = sit(app, match)
    user.key("A")
    watch(user).key("Space")
    assert user.sees("Saruman turns his card") and not user.sees("Ace of Spades")
    app.settings.animation_speed = 4
    user.wait(0.25)
    assert user.sees("Saruman turns the Ace of Spades")
    user.key("Space")
    assert app.scene.playback.state.reveals == 1 and app.scene.playback.beat is None


def test_the_menu_begins_continues_and_concedes_it(app, home, tmp_path):
    with only_games(tmp_path / "boards", GAME):
        Front(app, Shelf(home / "saves")).show_menu()
        user = Driver(app)
        user.click("Good: Computer")
        user.click("Begin the game")
        watch(user).click("Saruman’s Tens")
        user.click("Lay it face down")
        user.key("F1")
        assert user.sees("Avalanches")
        user.key("Esc")
        user.click("Game menu")
        user.click("Main menu")
        user.click("Continue")
        assert app.scene.match.game.state.laid == "10C"
        user.key("Esc")
        user.click("Concede")
        user.click("Evil concedes")
        watch(user).click("Swap sides")
        assert [seat.player for seat in app.scene.match.seats.values()] == ["human", "novice"]


def test_a_hint_says_why_and_can_be_taken(app):
    match = catalogue.new_match(GAME, 4, COMPUTER_EVIL)
    user = sit(app, match)
    watch(user).click("Hint")
    assert user.sees("Hint: ") and not match.game.state.walkers["frodo"].has_moved
    assert app.texts().count("Hint") == 2  # the button, and the tag on the card
    given = len(match.answers)
    user.click("Do that")
    assert len(match.answers) == given + 1 and not user.sees("Hint: ")


def test_a_skip_that_comes_just_too_late_commits_nothing(app):
    match = Match(walking("AS"), COMPUTER_EVIL)
    user = sit(app, match)
    user.key("A")
    watch(user).key("Space")
    while not app.scene.asking:
        user.wait(0.2)
    given = len(match.answers)
    user.key("Space")
    assert len(match.answers) == given
    watch(user).key("Space")
    assert len(match.answers) > given
