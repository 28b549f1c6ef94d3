"""Opening the reference, and finding a rule in it."""

import pygame
import pytest

from game import catalogue
from game.ui.cards.curtain import LIFT
from game.ui.front.manual import manual_for
from game.ui.reference.scene import Reference
from tests.sampling import sampled
from tests.ui.battle.person import Person
from tests.ui.driver import Driver
from tests.ui.front import steps

WITH_SECRETS = "the-confrontation", "war-of-the-ring", "smeagols-treachery"


def opened(user):
    assert isinstance(user.app.scene, Reference), user.app.texts()
    return user.app.scene.article


def test_typing_searches_and_the_arrows_choose(user):
    user.key("F3")
    user.type("TRAPx")
    assert user.sees("No rule has those words")
    user.key("Down")
    user.key("Backspace")
    assert opened(user).title == "Trapped" and user.sees("two Strikes for each Attack")
    user.key("Down")
    assert opened(user).title != "Trapped"
    user.key("Up")
    user.key("F3")
    assert opened(user).title == "Trapped"
    user.key("Esc")
    assert len(user.app.scenes) == 1


def test_the_mouse_alone_browses_and_follows_a_name(user):
    user.click("Rules")
    while "Core rules: Trapped" not in user.app.labels():
        assert user.app.time < 5
        user.scroll("Rules found", -5)
    user.click("Core rules: Trapped")
    user.click("See Prone")
    assert opened(user).title == "Prone" and "Core rules: Prone" in user.app.labels()
    user.click("Close")
    assert "Begin the battle" in user.app.labels()


def test_a_search_finds_another_games_rule_once_its_board_is_read(user):
    user.click("Rules")
    user.type("palantir")
    user.settle()
    assert opened(user).place == "The Confrontation · Special Cards"


@pytest.mark.parametrize("act", [Driver.click, Driver.tap])
def test_a_name_on_the_card_opens_its_rule(user, act):
    user.hover("Morgul Blade", rest=True)
    assert user.sees("Click, or F3")
    act(user, "Morgul Blade")
    assert opened(user).title == "Morgul Blade" and user.sees("slays outright")


def test_the_keyboard_alone_reaches_a_name_and_opens_its_rule(user):
    user.key("F2")
    for _ in user.app.labels() * 2:
        if user.app.ringed.label != "Morgul Blade":
            user.key("Shift+Tab")
    user.wait(1)
    user.key("F3")
    assert opened(user).title == "Morgul Blade"


def test_how_to_play_leads_to_the_search_and_to_each_rule(user):
    user.click("The Confrontation")
    user.click("How to play")
    user.click("Rule: Moving")
    assert opened(user).place == "The Confrontation · Rules"
    user.key("Esc")
    user.click("Search")
    assert opened(user).game == "The Confrontation"


def test_in_battle_a_model_card_and_the_ground_open_their_rules(user):
    user.app.settings.tips = False
    steps.begin(user)
    steps.accept(user, 2)
    person = Person(user)
    person.wait()
    person.click("frodo")
    user.click("The One Ring")
    assert opened(user).title == "The One Ring"
    user.key("Esc")
    user.key("Esc")
    piece = next(
        p for p in steps.battle(user).match.game.state.terrain.pieces if p.kind == "pillar"
    )
    user.hover(person.scene.camera.to_screen(piece.centre), rest=True)
    assert user.sees("F3: open in the rules") and not user.sees("Click, or F3")
    user.key("F3")
    assert opened(user).title == piece.name


def test_in_a_board_game_a_character_of_the_roster_opens_its_rule(user):
    user.app.scene._front.play(catalogue.new_match("the-confrontation", 1))
    user.settle()
    user.click(LIFT)
    user.hover("Roster: Shelob", rest=True)
    user.key("F3")
    assert opened(user).place == "The Confrontation · Classic characters"
    assert user.sees("Strength 5")


@pytest.mark.parametrize("game_id", sampled(WITH_SECRETS, "the-confrontation"))
def test_over_the_curtain_it_looks_the_same_whatever_is_hidden_and_lifts_nothing(user, game_id):
    front, pictures = user.app.scene._front, []
    for seed in (1, 2):
        front.play(catalogue.new_match(game_id, seed))
        user.settle()
        user.key("F3")
        user.settle()
        pictures.append(pygame.image.tobytes(user.app.surface, "RGB"))
        user.key("Enter")
        user.key("Esc")
        assert LIFT in user.app.labels()
    assert pictures[0] == pictures[1]


def test_without_a_librarian_as_in_the_kiosk_the_manual_keeps_a_glossary():
    user = Driver.showing(manual_for(catalogue.scenario("weathertop")))
    user.key("F3")
    user.click("Glossary")
    user.scroll("Glossary page", -100)
    assert user.sees("Trapped") and "Search" not in user.app.labels()
    assert len(user.app.scenes) == 1
