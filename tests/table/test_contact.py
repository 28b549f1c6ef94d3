import random
from dataclasses import replace
from math import dist, pi, tau

import pytest
from pytest import approx

from game.core.errors import Illegal
from game.table.base import Base, Body
from game.table.course import Course
from game.table.units import length
from tests.table.tabletop import MAN, check_path, ledge, model, scenes, table, towards, wall

ORC = model("orc", (12, 12))


def touches(path, target):
    return -0.002 <= Base(path[-1], 0.5).gap(target.base) <= 0.005


def test_a_charge_goes_straight_in_and_no_further_than_its_limit():
    course = Course(table(), MAN, (5, 12), [ORC], [ORC])
    assert course.plan_contact(ORC, 6) == ((5, 12), (11, 12))
    assert course.plan_contact(ORC, 5.98) is None


def test_a_model_already_in_contact_stays_where_it_is():
    assert Course(table(), MAN, (10.996, 12), [ORC], [ORC]).plan_contact(ORC, 0) == ((10.996, 12),)


def test_a_charger_slides_round_to_the_spot_asked_for():
    course = Course(table(), MAN, (9, 12), [ORC], [ORC])
    assert course.plan_contact(ORC, 6, near=(15, 12))[-1] == (13, 12)
    path = course.plan_contact(ORC, 3, near=(15, 12.1))
    assert touches(path, ORC)
    assert 2.7 < length(path) <= 3.005


@pytest.mark.parametrize(("squeeze", "room"), [(0, True), (0.02, False)])
def test_the_last_free_spot_round_a_model_is_found(squeeze, room):
    rng = random.Random(6)
    for _ in range(20):
        gap = rng.uniform(0, tau)
        angles = [pi / 3 - squeeze, 2.4, -2.4, squeeze - pi / 3]
        ring = [model(f"friend{a}", towards((12, 12), gap + a, 1)) for a in angles]
        start = towards((12, 12), gap + rng.uniform(-1, 1), 4)
        path = Course(table(), MAN, start, [ORC, *ring], [ORC]).plan_contact(ORC, 6)
        assert (path is not None) == room
        assert not path or dist(path[-1], towards((12, 12), gap, 1)) < 0.01


def test_a_model_screened_by_another_zone_is_reached_only_by_going_round():
    both = [ORC, model("guard", (10, 12))]
    course = Course(table(), MAN, (7, 12), both, both)
    assert course.plan_contact(ORC, 5) is None
    path = course.plan_contact(ORC, 7)
    assert touches(path, ORC)
    assert "orc" in course.walk(path).zones


def test_a_model_in_a_rank_is_charged_though_every_spot_is_in_another_zone():
    rank = [ORC, model("left", (12, 13)), model("right", (12, 11))]
    course = Course(table(), MAN, (8, 15), rank, rank)
    leg = course.walk(course.plan_contact(ORC, 6))
    assert "orc" in leg.zones
    assert Base(leg.path[-1], MAN.radius).gap(rank[1].base) < 1


def test_starting_in_the_targets_zone_ignores_the_others():
    both = [ORC, model("guard", (11, 13.5))]
    assert touches(Course(table(), MAN, (10.2, 11.6), both, both).plan_contact(ORC, 1), ORC)


def test_a_target_without_a_zone_is_protected_by_its_neighbours():
    guards = [model("left", (12, 13)), model("right", (12, 11))]
    assert Course(table(), MAN, (8, 12), [ORC, *guards], guards).plan_contact(ORC, 9) is None


def test_contact_needs_level_ground():
    high = replace(ORC, elevation=2.0)
    course = Course(table(ledge((11.8, 8, 12.2, 16))), MAN, (8, 12), [high])
    assert course.plan_contact(high, 9) is None


def test_a_long_base_is_charged_on_its_flank():
    mumak = Body("mumak", Base((12, 12), 1.5, half_spine=2, facing=90), 6)
    course = Course(table(), MAN, (6, 13), [mumak], [mumak])
    assert course.plan_contact(mumak, 4) == ((6, 13), (10, 13))


def test_a_charge_jumps_a_wall_if_it_must():
    course = Course(table(wall((9, 0, 9.5, 24))), MAN, (7, 12), [ORC], [ORC])
    assert course.walk(course.plan_contact(ORC, 6)).crossing.over == "wall"


def test_a_zone_may_be_entered_in_mid_jump():
    rank = [ORC, model("left", (12, 13)), model("right", (12, 11))]
    course = Course(table(wall((9.6, 0, 10.1, 24))), MAN, (7, 12), rank, rank)
    leg = course.walk(course.plan_contact(ORC, 6))
    assert (leg.crossing.over, leg.zones) == ("wall", ("orc",))


def test_a_defender_is_charged_across_its_wall():
    barrier = wall((11, 6, 11.5, 18))
    course = Course(table(barrier), MAN, (8, 16), [ORC], [ORC])
    path = course.plan_across(ORC, barrier, 6)
    assert path[-1][0] == 10.5
    assert dist(path[-1], (12, 12)) == approx(2, abs=0.13)
    assert dist(path[-1], (12, 12)) <= 2
    assert course.walk(path).crossing is None
    assert course.plan_across(ORC, barrier, 6, near=(10, 12))[-1] == (10.5, 12)
    assert Course(table(barrier), MAN, (15, 12), [ORC], [ORC]).plan_across(ORC, barrier, 6) is None


def test_a_charge_across_a_wall_may_end_just_where_it_enters_the_zone():
    barrier, neighbour = wall((11, 6, 11.5, 18)), model("neighbour", (12, 9.5))
    for thousandths in range(125):  # at one of these, a spot on the wall is on the zone's very edge
        orc = model("orc", (12, 11.9 + thousandths / 1000))
        course = Course(table(barrier), MAN, (10, 16), [orc, neighbour], [orc, neighbour])

        end = course.plan_across(orc, barrier, 6)[-1]

        assert end[0] == 10.5
        assert dist(end, orc.base.at) <= 2


def test_charges_are_sound_and_as_cheap_as_any_straight_one():
    found = 0
    for _, course in scenes(7, 4, 8):
        for target in course.zones:
            gap = Base(course.start, 0.5).gap(target.base)
            path = course.plan_contact(target, 6)
            if path:
                found += 1
                leg = check_path(course, path, 6)
                assert touches(path, target)
                assert gap < 1 or target.id in leg.zones
            for n in range(12 if gap < 6 else 0):
                try:
                    rival = course.walk([course.start, towards(target.base.at, tau * n / 12, 1)])
                except Illegal:
                    continue
                if rival.total <= 6 and target.id in rival.zones:
                    assert path
                    assert rival.crossing or rival.water or leg.total <= rival.total + 0.1
    assert found > 25
