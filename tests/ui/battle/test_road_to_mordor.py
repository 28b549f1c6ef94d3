"""Moves that must be made, flight, levels and the other rules of the last battles, by mouse."""

from itertools import product
from math import dist

import pytest
import shapely

from game import catalogue
from game.ui.battle.guises import guise_of
from game.ui.battle.reaches import reach_of
from tests.ui.battle.person import Person, script


def assert_the_pale_area_is_truthful(person):
    """Well inside it every move is allowed, and ends where it was aimed."""
    route = person.hand.steering.route
    area, (x, y) = reach_of(route)[0].buffer(-0.12), route.model.at
    spots = [(x + dx * 0.7, y + dy * 0.7) for dx, dy in product(range(-17, 18), repeat=2)]
    inside = [spot for spot in spots if area.covers(shapely.Point(spot))]
    zones = [each.shape for each in person.hand.steering.patches[2:]]
    open_ground = [s for s in inside if all(z.distance(shapely.Point(s)) > 1.3 for z in zones)]
    assert open_ground
    for spot in open_ground[:: 1 + len(open_ground) // 60]:
        person.hand.steering.aim(spot, None)
        preview = person.hand.steering.preview
        assert not preview.refusal and dist(preview.path[-1], spot) < 0.6, spot


@pytest.fixture
def column(table):
    table.open("plateau-of-gorgoroth")
    table.priority = "evil"
    orcs = next(
        rule.models
        for rule in catalogue.scenario("plateau-of-gorgoroth").rules
        if rule.name == "on-the-march"
    )[-4:]
    for number, orc in enumerate(orcs):
        table.put(orc, (12, 8 + 1.1 * number))
    table.put("frodo", (10.5, 8))
    table.put("sam", (3, 3))
    return orcs


def test_a_marcher_is_shown_only_where_it_may_stop_and_told_why(user, column, sit):
    person = sit()
    person.click(column[-1])
    assert_the_pale_area_is_truthful(person)

    person.click((14, 11))
    assert user.sees('must march at least 2" to the north') and not person.match.answers


def test_one_click_marches_the_whole_column_and_one_undo_takes_it_back(user, column, sit):
    person = sit()
    before = [person[each].at for each in column]
    user.click("Send 4 models on")
    person.wait()
    assert all(person[m].at[1] >= y + 2 for m, (_, y) in zip(column, before, strict=True))

    user.click("Undo")
    person.wait()
    assert [person[each].at for each in column] == before


def test_one_in_disguise_is_dragged_through_the_column(table, column, sit):
    table.priority = "good"
    person = sit()
    person.click("frodo")
    assert not reach_of(person.hand.steering.route)[0].covers(shapely.Point(12, 8))

    person.drag("frodo", (13.6, 8))
    person.wait()
    assert dist(person["frodo"].at, (13.6, 8)) < 0.1


def test_a_fell_beast_is_dragged_over_a_wall_and_cannot_land_on_it(user, table, sit):
    table.priority = "evil"
    table.terrain("house", rect=[9, 4, 12, 20])
    wraith = table.place("ringwraith", (6, 12), mount="fell-beast")
    table.place("ranger-of-gondor", (20, 20))
    person = sit()
    person.click(wraith)
    assert guise_of(person[wraith]).look.bulk == "Winged"
    assert_the_pale_area_is_truthful(person)

    person.drag(wraith, (15, 12))
    user.wait(0.3)
    person.wait()
    assert dist(person[wraith].at, (15, 12)) < 0.1


def test_by_turns_one_click_places_a_model_and_the_other_player_is_next(user):
    person = Person.at(user, catalogue.new_match("cirith-ungol", 1))
    first = person.match.decision.seat
    swap = next(label for label in user.app.labels() if label.startswith("Instead:"))
    user.click(swap)
    person.wait()
    (model,) = person.hand.drafted
    person.click((8, 16))
    person.wait()
    assert dist(person[model].at, (8, 16)) < 0.1 and person.match.decision.seat != first

    user.click("Place the rest for me")
    person.wait()
    assert person.match.decision.seat == first and len(person.scene.field.models) == 3


@pytest.fixture
def tower(table):
    table.open("cirith-ungol")
    table.put("sam", (1, 1))
    table.put("shagrat", (14.36, 20.5))
    table.put("gorbag", (20, 8))
    return table


def test_a_door_is_a_button_and_the_plinth_tells_the_level(user, tower, sit):
    person = sit()
    assert [guise_of(person[each]).storeys for each in ("gorbag", "shagrat")] == [0, 3]

    person.click("shagrat")
    user.click("Go up")
    person.wait()
    assert guise_of(person["shagrat"]).storeys == 6


def test_a_move_that_must_be_made_in_full_runs_on_past_the_click(user, tower, sit):
    person = sit()
    person.click("sam")
    assert_the_pale_area_is_truthful(person)

    person.click((2.5, 2.5))
    person.wait()
    assert dist(person["sam"].at, (1, 1)) == pytest.approx(4, abs=0.1)


def test_a_click_just_short_of_a_door_takes_sam_to_it(user, tower, sit):
    tower.put("sam", (22.8, 13.3))
    person = sit()
    person.click("sam")
    person.click((20.5, 14.1))
    person.wait()

    assert person["sam"].base.gap_to(shapely.box(19.75, 14.85, 21.25, 15)) <= 0


def test_sams_token_changes_sides_with_priority(tower, sit):
    person = sit()
    script(tower, 1, 6)
    while person.scene.field.state.turn == 1:
        person.give(person.match.decision.passive)
        person.wait()

    shown = {each.model.id: each.guise.look.side for each in person.scene.table.standings({})}
    assert shown["sam"] == "evil"


def test_a_ring_that_would_be_fatal_asks_first_and_enter_does_not_say_yes(user, table, sit):
    frodo = table.place("frodo-baggins", (10, 10), gear=["sting"])
    table.place("orc-warrior", (20, 20))
    table.rule("consuming-ring", model=frodo.id)
    person = sit()
    assert user.sees("Sting") and "Dagger" not in user.app.texts()

    user.click("Put on the Ring")
    user.key("Enter")
    assert user.sees("he would be a casualty") and not person.match.answers
    user.click("Put on the Ring")
    assert person.match.answers


def test_a_spectre_lures_a_hobbit_into_the_marsh(user, table, sit):
    table.priority = "evil"
    table.terrain("marsh", rect=[11, 8, 15, 14])
    spectre = table.place("dead-marsh-spectre", (17, 11))
    sam = table.place("samwise-gamgee", (10, 11), might=0, will=0)
    table.place("frodo-baggins", (2, 2))
    table.rule("marsh-lights", models=[sam.id])
    person = sit()
    person.select(spectre)
    user.click("Lure")
    person.hover(sam)
    assert user.sees("to fail the Courage test")

    script(table, 1, 1, 1)
    person.click(sam)
    person.wait()
    person.click((12, 11))
    person.wait()
    assert "sinking" in guise_of(person[sam]).marks and user.sees("sinks at the end of turn 2")


@pytest.mark.parametrize("gear", ["banner", "throwing-spears", "whip"])
def test_a_token_holds_its_wargear(table, gear):
    model = table.place("warrior-of-rohan", (10, 10), gear=[gear])

    assert gear in guise_of(table.battle[model.id]).look.wargear
