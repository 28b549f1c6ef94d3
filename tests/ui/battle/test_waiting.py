"""The window while somebody else has the move."""

import multiprocessing

import pygame
import pytest

from game import catalogue
from game.ai.computers import Computers
from game.core.match import Seat
from game.ui.cards.curtain import LIFT
from game.ui.front.flow import Front
from tests.ui.battle.person import Person


@pytest.fixture
def never_answers(monkeypatch):
    """The thinking process is real, but its answer never seems to come."""
    monkeypatch.setattr(Computers, "_consult", lambda *_: None)


def test_the_window_lives_and_closes_while_the_computer_thinks(user, never_answers):
    user.app.thinks_apart = True
    match = catalogue.new_match("weathertop", 1, dict.fromkeys(("good", "evil"), Seat("master")))
    Front(user.app, shelf=None).play(match)
    scene, asked = user.app.scene, match.decision
    user.wait(2)
    [thinker] = multiprocessing.active_children()
    before = scene.camera.zoom

    user.key("+")
    user.wait(1)
    assert scene.camera.zoom > before and match.decision is asked

    user.post(pygame.QUIT)
    user.wait(0.1)
    assert not user.app.running
    user.app.close()
    assert not thinker.is_alive()


def test_two_people_in_a_battle_hand_over_with_no_curtain(user):
    person, seats = Person.at(user, catalogue.new_match("weathertop", 1)), set()
    while person.match.game.state.turn < 2:
        person.wait()
        assert LIFT not in user.app.labels()
        seats.add(person.match.decision.seat)
        person.give(person.match.decision.suggestion)
    assert seats == {"good", "evil"}


def test_name_tags_keep_with_their_tokens_while_the_table_is_dragged(user):
    person = Person.at(user, catalogue.new_match("weathertop", 1))
    scene, frodo = person.scene, person["frodo"]

    def offset():
        return pygame.Vector2(scene.table.names.tags[frodo].center) - scene.camera.to_screen(
            frodo.at
        )

    before, seen_at = offset(), scene.camera.to_screen(frodo.at)
    user.drag((120, 420), (150, 430), (190, 440), release=False)
    assert scene.camera.to_screen(frodo.at) != seen_at
    assert offset().distance_to(before) < 2
