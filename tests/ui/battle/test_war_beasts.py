"""Mûmakil and their crews, by mouse."""

from math import dist

import pytest
from pygame import Rect
from pygame.mask import from_threshold

from game import catalogue
from game.battle.beasts.places import spot_of
from game.battle.beasts.stampede import Stampeding
from game.battle.state import Where
from game.core.words import inches
from game.ui.battle.ink import CLEAR_OF_A_BEAST
from game.ui.kit.theme import REACH
from game.ui.replay.battle import _landmarks
from tests.ui.battle.person import Person, script
from tests.ui.fitting import Survey

BEAST, DRIVER, ARCHER = "north-mumak", "north-commander", "north-archer-2"


@pytest.fixture
def road(table):
    table.open("ambush-at-ithilien")
    table.priority, table.turn = "evil", 4
    table.put(BEAST, (10, 24))
    table.put("ranger-1", (16, 25))
    table.put("faramir", (24, 20))
    return table


@pytest.mark.parametrize("notches", [0, -9])
def test_the_beast_and_each_of_its_crew_is_picked_out_at_any_zoom(user, road, sit, notches):
    person = sit()
    for _ in range(-notches):
        user.key("-")

    for model in (ARCHER, "north-archer-5", BEAST, "north-archer-12"):
        person.click(model)
        assert person.hand.selected == model
    person.click(DRIVER)
    assert person.hand.selected == BEAST


def test_a_rider_steps_to_a_free_place_and_nowhere_else(user, road, sit):
    person = sit()
    person.click(ARCHER)
    person.click((14, 20))
    assert user.sees("can only step to a free place in the howdah")

    person.click(spot_of(person[BEAST].base, 0))
    person.wait()
    assert person[ARCHER].state.place == 0


def test_a_trample_shows_its_victims_and_odds_and_then_is_made(user, road, sit):
    person = sit()
    person.click(BEAST)
    person.hover((20, 24))
    assert user.sees("Tramples 1 model") and user.sees("Ranger of Gondor 1: 96% to be slain")
    assert "Waypoints" not in user.app.labels()

    script(road, 6, 6, 6)
    person.click((20, 24))
    person.wait()
    assert not person["ranger-1"].on_table and dist(person[BEAST].at, (18, 24)) < 0.1


def test_the_crew_keep_their_places_while_it_turns_and_strides(user, road, sit):
    person = sit()
    person.click(BEAST)
    person.click((10, 30))
    looks = set()
    while not person.scene.playback.is_idle:
        user.wait(0.15)
        shown = {each.model.id: each for each in person.scene.table.standings({})}
        look = shown[BEAST].guise.look
        looks.add((look.facing, look.pose))
        base = person[BEAST].base_at(shown[BEAST].at, look.facing)
        assert dist(shown[DRIVER].at, spot_of(base, 1)) < 0.01

    assert len({facing for facing, _ in looks}) > 2 and len({pose for _, pose in looks}) > 2


def test_from_far_off_a_rider_is_shot_at_in_the_howdahs_panel(user, road, sit):
    person = sit("shoot")
    while person.match.decision.seat != "good":
        person.give(person.match.decision.passive)
        person.wait()
    user.key("F")
    user.settle()
    person.click("ranger-1")
    user.hover("Haradrim 2", rest=True)
    assert user.sees("to wound") or user.sees("to slay")

    script(road, 1)
    user.click("Haradrim 2")
    assert person.match.answers[-1].value == ARCHER


def test_a_stampede_is_aimed_at_the_other_beast_by_pointing_at_it(user, road, sit):
    road.afflict(road.put(BEAST, (10, 27)), Stampeding)
    road.put("south-mumak", (10, 19))
    person = sit()
    user.key("Space")
    person.wait()
    person.hover((10, 19))
    assert user.sees("Crashes into Mûmak 2") and user.sees("Both take 3 hits of Strength 9")
    assert "0%" not in user.app.texts() and person.hand.steering.run.end.at[1] > 25

    script(road, *[1] * 6)
    person.click((10, 19))
    person.wait()
    assert user.sees("Mûmak 1 crashes into Mûmak 2") or user.sees("The crash fails")


def test_a_volley_counts_together_those_with_the_same_odds(user, road, sit):
    road.priority = "good"
    for number in (2, 3, 4):
        road.put(f"ranger-{number}", (16, 25 - 1.2 * (number - 1)))
    person = sit("shoot")
    person.hover(BEAST)

    assert user.sees("5 models: 6% each")


def test_each_who_falls_is_put_in_place_before_they_are_accepted(user, road, sit):
    road.priority = "good"
    road.prepare(lambda battle: battle.wound(battle[BEAST], 9, None))
    person = sit("shoot")
    person.click("ranger-1")
    script(road, 6, 6, 6, *[1] * 65)
    person.click(BEAST)
    person.wait()
    spots = {ARCHER: (10, 26), "north-archer-7": (9, 21.8)}
    for rider, spot in spots.items():
        person.drag(person.hand.drafted[rider], spot)
    user.click("Accept")
    person.wait()

    for rider, spot in spots.items():
        assert person[rider].at == pytest.approx(spot, abs=0.1)


def test_the_opponent_steers_a_stampede(user, road, sit):
    road.afflict(road.put(BEAST, (10, 24)), Stampeding)
    person = sit()
    user.key("Space")
    person.wait()
    assert user.sees("moves a foe") and user.sees("straight on")

    person.click((10, 30))
    person.wait()
    assert person[BEAST].at[1] > 31


def test_where_both_must_leave_the_distance_to_go_is_that_of_the_hindmost(user, road, sit):
    road.put("south-mumak", (30, 12))
    person = sit()
    east = person.scene.field.terrain.edge_line("east")
    assert user.sees(f"{inches(person[BEAST].base.gap_to(east))} to go")


def test_a_crew_that_leaves_with_its_beast_is_not_told_of_one_by_one(user, road, sit):
    road.put(BEAST, (42, 24))
    person = sit()
    person.click(BEAST)
    person.click((47.9, 24))
    person.wait()
    game = person.match.game
    told = [each.text for each in _landmarks(game.scenario, game.events)]
    assert person[ARCHER].state.where is Where.ESCAPED
    assert any("escapes" in each for each in told) and not any("Haradrim" in each for each in told)


@pytest.mark.parametrize("notches", [0, -2, -4])
def test_no_tag_covers_its_head_and_a_bold_ring_says_that_it_may_move(user, road, sit, notches):
    person = sit()
    camera, beast = person.scene.camera, person[BEAST]
    person.hand.select(None)
    user.keys(*"-" * -notches)
    user.wait(0.2)
    (x, y), reach = beast.at, beast.base.radius
    nose = camera.to_screen((x + beast.base.half_spine + reach * 1.25, y))
    assert beast in person.scene.table.names.tags
    assert not any(tag.collidepoint(nose) for tag in person.scene.table.names.tags.values())
    flank = Rect(0, 0, 1, 12).move_to(
        center=camera.to_screen((x - 0.5, y + reach * CLEAR_OF_A_BEAST))
    )
    assert from_threshold(user.app.surface.subsurface(flank), REACH, (9, 9, 9)).count() >= 3


def test_the_odds_over_a_tramples_victims_never_lie_on_one_another(user, road, sit):
    for number in range(2, 6):
        road.put(f"ranger-{number}", (14 + number, 24))
    person = sit()
    person.click(BEAST)
    user.keys("-", "-", "-")
    person.hover((20, 24))
    odds = [line.box for line in Survey(user.app).lines if line.name == "96%"]
    assert odds and all(box.collidelistall(odds) == [n] for n, box in enumerate(odds))


def test_both_are_named_where_they_deploy_side_by_side(user):
    scene = Person.at(user, catalogue.new_match("ambush-at-ithilien", 3)).scene
    assert sum(model.is_war_beast for model in scene.table.names.tags) == 2


def test_a_host_that_can_still_shoot_is_counted_and_not_listed(table):
    table.open("ambush-at-ithilien")
    table.put(BEAST, (10, 24))
    for number in range(1, 9):
        table.put(f"ranger-{number}", (26, 19 + 1.1 * number))
    assert table.play(until="shoot").decision.detail == "8 Rangers of Gondor can still shoot."
