"""The End of All Things: one board in view, the other in an inset, and the fight for the Ring."""

import re

import pytest

from game import catalogue
from game.core.match import Match, Seat
from game.table.scenery import lamps_of
from game.ui.battle.scenery import lamps_in_view
from game.ui.front.flow import Front
from tests.ui.battle.person import Person, script

GATE, MOUNTAIN = (0, 0, 48, 48), (54, 0, 78, 24)


@pytest.fixture
def battle(table):
    table.open("the-end-of-all-things")
    spots = {"aragorn": (24, 24), "gimli": (22, 24), "orc-1": (34, 24), "orc-2": (34, 26)}
    for model, at in (spots | {"frodo": (57, 5.3), "sam": (56.2, 3.9)}).items():
        table.put(model, at)
    return table


@pytest.fixture
def person(battle, sit):
    return sit()


@pytest.mark.parametrize("control", ["Swap boards", "The other board", "B"])
def test_a_key_a_button_or_the_inset_swaps_boards_and_each_is_as_it_was_left(user, person, control):
    camera, swap = person.scene.camera, user.key if control == "B" else user.click
    user.key("+")
    before = camera.bounds, camera.centre, camera.zoom
    swap(control)
    assert camera.bounds == MOUNTAIN and camera.sees(person["frodo"].at)

    swap(control)
    assert (camera.bounds, camera.centre, camera.zoom) == before


def test_the_prompt_says_who_is_still_to_move_on_the_other_board(user, person):
    assert user.sees("Still to move on the other board: Frodo and Sam.")
    user.key("B")
    assert user.sees("Still to move on the other board: Aragorn and Gimli.")

    person.click("frodo")
    person.click((58, 7))
    person.wait()
    assert person.scene.camera.bounds == MOUNTAIN
    user.key("B")
    assert user.sees("Still to move on the other board: Sam.")


def test_fitting_panning_and_the_minimap_keep_to_the_board_in_view(user, person):
    camera = person.scene.camera
    user.key("B")
    for _ in range(2):
        user.key("F")
        user.settle()
        assert camera.bounds == MOUNTAIN
    user.click("Minimap")
    assert camera.sees((66, 12))

    for _ in range(6):
        user.drag((300, 400), (330, 400), (900, 400))
    assert camera.centre[0] == 54


def test_everyone_means_everyone_on_this_board(user, person):
    user.key("E")
    assert person.hand.group == ["aragorn", "gimli"]

    user.key("B")
    assert not person.hand.group
    user.key("E")
    assert person.hand.group == ["frodo", "sam"]


def test_a_model_is_let_go_when_its_board_is_and_cannot_be_sent_across(user, person):
    person.click("aragorn")
    user.key("B")
    person.click((58, 7))

    assert person.hand.selected is None and not person.match.answers


def test_finding_a_hero_goes_to_his_board(user, person):
    user.click("Find Frodo")
    user.settle()

    assert person.scene.camera.bounds == MOUNTAIN and person.hand.selected == "frodo"


def end_the_turn(battle, person, *dice):
    script(battle, *dice)
    while (decision := person.match.decision) and decision.kind not in ("ring-power", "might"):
        person.give(decision.passive or decision.suggestion)
        person.wait()


def test_the_ring_is_asked_for_on_the_mountain_with_frodos_courage_in_view(user, battle, person):
    end_the_turn(battle, person)
    assert person.scene.camera.bounds == MOUNTAIN and user.sees("Frodo has Courage 6")

    script(battle, 6, 6, 2, 1)
    user.click("Corruption (4+)")
    person.wait()
    assert user.sees("Frodo has Courage 5")


def test_gollum_springs_where_he_is_put(user, battle, person):
    end_the_turn(battle, person)
    script(battle, 6, 2, 1)
    user.click("Lure of the Ring (5+)")
    person.wait()
    person.click((57.5, 6.2))
    user.click("Accept")
    person.wait()

    assert person["gollum"].touches(person["frodo"]) and person["gollum"].at[1] > 6


def test_the_contest_of_wills_shows_how_it_stands(user, battle, sit):
    battle.put("frodo", (70.2, 19.9))
    person = sit()
    end_the_turn(battle, person, 6, 1, 6, 1, 3, 4, 6, 1)
    assert person.scene.camera.bounds == MOUNTAIN and person.scene.contest.round["run"] == 2
    assert user.sees("Destroying the Ring") and user.sees("Rolled 6, against 1")

    person.give(person.match.decision.suggestion)
    assert person.match.result.winner == "good"


def test_a_swap_finds_those_who_are_to_act_if_the_board_was_left_elsewhere(user, person):
    camera = person.scene.camera
    camera.centre, camera.zoom = (44, 4), 62
    user.key("B")
    user.key("B")
    assert camera.bounds == GATE and camera.sees(person["aragorn"].at)


def test_the_flames_of_one_board_do_not_show_beside_the_other(user, person):
    user.key("B")
    camera, field = person.scene.camera, person.scene.field
    camera.zoom = 8
    lamps = lamps_of(field.scenario.terrain, field.scenario.look)
    assert any(camera.hides(lamp.at) and camera.sees(lamp.at) for lamp in lamps)
    assert not any(camera.hides(lamp.at) for lamp in lamps_in_view(camera, field).values())


def test_the_objectives_say_how_far_the_ring_has_to_go(user, person):
    assert any(text.startswith("Frodo has") and "to go" in text for text in user.app.texts())


def test_a_host_that_is_yet_to_deploy_is_counted_and_not_said_to_be_coming(user):
    Person.at(user, catalogue.new_match("the-end-of-all-things", 1))
    assert any(re.fullmatch(r"Deploy \d+ models", text) for text in user.app.texts())
    assert not user.sees("may come")


@pytest.mark.parametrize("swaps", [0, 1])
def test_the_whole_board_is_fitted_above_the_row_of_buttons(user, person, swaps):
    camera = person.scene.camera
    user.keys(*"B" * swaps, "F")
    user.settle()
    west, south, east, north = camera.bounds
    assert camera.to_screen((west, south))[1] <= camera.layout.buttons[2].top + 1
    assert camera.sees((east, north))


def test_a_board_swapped_to_while_the_computer_moves_stays_until_a_person_is_asked(user, battle):
    battle.priority = "evil"
    match = Match(battle.play(until="move").game, {"good": Seat(), "evil": Seat("novice")})
    Front(user.app, shelf=None).play(match)
    scene, seen = user.app.scene, set()
    user.wait(0.1)
    user.key("B")
    while not scene.is_at_rest:
        assert scene.camera.bounds == MOUNTAIN
        seen |= set(scene.playback.beat.walks if scene.playback.beat else ())
        user.wait(0.05)
    assert "orc-2" in seen
