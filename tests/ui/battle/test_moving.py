"""Moving with the mouse and with a finger."""

from dataclasses import replace
from math import dist

import pytest
import shapely

from game import catalogue
from game.battle.rule import Bound
from game.table.units import length
from game.ui.battle.hands.steering import Steering
from tests.sampling import sampled
from tests.ui.battle.person import Person

MAN, ORC = "ranger-of-gondor", "orc-warrior"
WINDOWS = [(1280, 720), (1920, 1080), (1400, 1050), (3840, 1080), (3840, 2160)]


@pytest.fixture
def man(table):
    table.place(MAN, (4, 4))
    return table.place(MAN, (10, 12))


@pytest.fixture
def orc(table):
    return table.place(ORC, (15, 12))


def test_a_click_moves_by_the_previewed_path_and_undo_takes_it_back(user, sit, man, orc):
    person = sit()
    person.click(man)
    person.hover((10, 15))
    assert user.sees('3" of 6"') and user.sees("could Charge")

    person.click((10, 15))
    person.wait()
    assert dist(man.at, (10, 15)) < 0.03
    user.click("Undo")
    assert man.at == (10, 12)


def test_a_click_beyond_reach_goes_as_far_as_it_can(sit, man, orc):
    person = sit()
    person.click(man)
    person.click((10, 21))

    assert dist(man.at, (10, 18)) < 0.05


@pytest.mark.parametrize("size", sampled(WINDOWS, *WINDOWS[:3]))
@pytest.mark.parametrize("text_size", sampled([1.0, 1.25], 1.0))
@pytest.mark.parametrize("notches", [-4, 3])
@pytest.mark.parametrize("density", [1, 2])
def test_a_click_lands_on_the_same_inch(user, sit, man, orc, size, text_size, notches, density):
    user.app.settings.text_size = text_size
    user.app.resize(size)
    person = sit()
    person.click(man)
    user.scroll(person.pixel(man.at), notches)
    x, y = person.pixel((9, 13))
    user.app.display.density = density
    user.click((x / density, y / density))

    assert dist(man.at, (9, 13)) < 0.01


def test_the_inch_under_the_pointer_stays_there_through_a_zoom(user, sit, man, orc):
    camera = sit().scene.camera
    held, zoom = camera.to_table((400, 300)), camera.zoom
    user.scroll((400, 300), 2)
    user.pinch((400, 300), 1.1)

    assert camera.zoom > zoom * 1.4 and dist(camera.to_table((400, 300)), held) < 0.02


def test_a_drag_slides_round_a_pillar(user, table, sit, man, orc):
    table.terrain("pillar", circle={"at": [10.2, 14], "radius": 0.5})
    person = sit()
    person.pixel((10, 14))
    user.drag(*(person.scene.camera.to_screen((10, 12 + n / 4)) for n in range(17)))

    path = table.events("moved")[-1]["path"]
    assert dist(man.at, (10, 16)) < 0.1 and min(x for x, _ in path) < 9.3


def test_waypoints_bend_the_path(user, table, sit, man, orc):
    person = sit()
    person.click(man)
    user.click("Waypoints")
    for point in ((8, 12), (8, 14), (8, 14)):
        assert man.at == (10, 12)
        person.click(point)

    assert length(table.events("moved")[-1]["path"]) == pytest.approx(4, abs=0.05)


def test_a_charge_shows_its_odds_first(user, sit, man, orc):
    person = sit()
    person.click(man)
    person.hover(orc)
    assert user.sees("Charge the Orc") or user.sees("Charge Orc")
    assert user.sees("58%")  # one die each, and the Ranger has the higher Fight: 21 in 36

    person.click(orc)
    assert man.is_engaged and man.gap(person.match.game.battle[orc.id]) < 0.01


def test_a_charge_out_of_reach_says_why(user, table, sit, man):
    orc = table.place(ORC, (19, 12))
    person = sit()
    person.click(man)
    person.click(orc)

    assert man.at == (10, 12) and user.sees('is 8" away')


def test_a_tap_previews_and_a_second_commits(user, sit, man, orc):
    person = sit()
    user.tap(person.pixel(man.at))
    spot = person.pixel((10, 14))
    user.tap(spot)
    user.settle()
    assert man.at == (10, 12) and user.sees('2" of 6"')

    user.tap((spot[0] + 6, spot[1]))
    assert dist(man.at, (10, 14)) < 0.03


def test_a_long_press_explains_terrain(user, table, sit, man, orc):
    table.terrain("rubble", rect=[11, 13, 13, 15])
    user.long_press(sit().pixel((12, 14)))

    assert user.sees("Difficult") or user.sees("difficult")


def test_the_camera_stays_still_while_a_person_aims(user, sit, man, orc):
    person = sit()
    person.click(man)
    camera = person.scene.camera
    before = camera.centre, camera.zoom
    for x in range(40, 900, 120):
        user.hover((x, 200))
        user.wait(0.3)

    assert (camera.centre, camera.zoom) == before


def test_ending_the_moves_names_who_is_left_and_space_does_not_end_them(user, sit, man, orc):
    person = sit()
    user.key("Space")
    assert person.match.decision.seat == "good" and "Go back" not in user.app.labels()

    user.key("Enter")
    assert user.sees("have not moved")
    user.click("End moves")
    assert person.match.decision.seat == "evil"


def test_deployment_can_be_dragged_about_and_nudges_the_others(user):
    person = Person.at(user, catalogue.new_match("weathertop", 1))
    before = dict(person.hand.layout)
    person.pixel(before["sam"])
    to_screen = person.scene.camera.to_screen
    user.drag(to_screen(before["sam"]), to_screen((12, 12)), to_screen(before["merry"]))
    user.click("Accept")
    person.wait()

    assert dist(person["sam"].at, before["merry"]) < 0.05
    assert person["merry"].gap(person["sam"]) > -0.001
    assert person["merry"].gap(person["frodo"]) <= 1.001


def test_a_bounded_move_that_may_also_stay_put_can_be_shown(table, man, orc):
    route = table.route(man)
    bound = Bound(shapely.Point(10, 14).buffer(1).union(shapely.Point(man.at)), "Orders")
    by_jump, on_foot, *_ = Steering(replace(route, terms=replace(route.terms, bound=bound))).patches

    assert by_jump.shape.is_empty and on_foot.shape.area == pytest.approx(bound.region.area)
