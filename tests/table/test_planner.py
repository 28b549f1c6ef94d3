import random
from dataclasses import replace
from math import acos, dist, pi, sqrt, tau

import pytest
from pytest import approx

from game.core.errors import Illegal
from game.table.base import Base, Body
from game.table.course import Course
from game.table.terrain import Going, Terrain
from game.table.units import length
from tests.table.tabletop import (
    MAN,
    RAFT,
    RIVER,
    check_path,
    ledge,
    model,
    piece,
    rock,
    scenes,
    table,
    towards,
    wall,
    wood,
)


def round_a_disc(distance, radius):
    """The way round a disc between two points that far from its centre on opposite sides."""
    return 2 * sqrt(distance**2 - radius**2) + radius * (pi - 2 * acos(radius / distance))


def test_the_way_round_a_model_is_two_tangents_and_an_arc():
    course = Course(table(), MAN, (5, 9), [model("sam", (8, 9))])
    assert length(course.plan((11, 9), 7)) == approx(round_a_disc(3, 1), abs=0.002)
    assert course.plan((11, 9), round_a_disc(3, 1) - 0.01) is None


def test_a_zone_is_given_its_full_inch():
    orc = [model("orc", (8, 9))]
    course = Course(table(), MAN, (5, 9), orc, orc)
    assert length(course.plan((11, 9), 9)) == approx(round_a_disc(3, 2), abs=0.003)
    assert course.plan((6.5, 9), 9) is None


def test_a_long_base_is_walked_round():
    mumak = Body("mumak", Base((8, 9), 0.5, half_spine=2), 6)
    path = Course(table(), MAN, (3, 9), [mumak]).plan((13, 9), 12)
    assert length(path) == approx(round_a_disc(3, 1) + 4, abs=0.003)


@pytest.mark.parametrize(("move", "rate", "covered"), [(6, 2, 3.5), (10, 4, 3.25)])
def test_an_inch_of_open_ground_and_then_difficult(move, rate, covered):
    course = Course(table(wood((5, 0, 20, 24))), replace(MAN, difficult=rate), (3.5, 12))
    assert course.plan_towards((19, 12), move)[-1] == approx((3.5 + covered, 12), abs=0.005)


def test_a_wood_is_skirted_when_that_is_cheaper():
    course = Course(table(wood((6, 8.5, 12, 14))), MAN, (4, 9))
    assert course.walk(course.plan((14, 9), 20)).total < 10.7


@pytest.mark.parametrize(("width", "passable"), [(1.0, True), (0.99, False)])
def test_a_base_fits_through_a_gap_of_exactly_its_width(width, passable):
    rng = random.Random(3)
    for _ in range(25):
        angle = rng.uniform(0, tau)
        row = [
            model(f"{side}{n}", towards((12, 12), angle, side * (0.5 + width / 2 + n)))
            for side in (1, -1)
            for n in range(7)
        ]
        start = towards((12, 12), angle + rng.uniform(0.7, 2.4), 2.2)
        goal = towards((12, 12), angle - rng.uniform(0.7, 2.4), 2.2)
        assert (Course(table(), MAN, start, row).plan(goal, 6) is not None) == passable


@pytest.mark.parametrize(("width", "passable"), [(1.0, True), (0.99, False)])
def test_and_along_a_corridor_of_exactly_its_width(width, passable):
    terrain = table(rock((8, 0, 10, 10)), rock((8, 10 + width, 10, 24), "other"))
    assert (Course(terrain, MAN, (7, 9)).plan((11, 12), 7) is not None) == passable


def test_going_round_is_preferred_to_jumping():
    course = Course(table(wall((8, 7, 8.5, 11))), MAN, (6, 9))
    assert course.walk(course.plan((10.5, 9), 9)).crossing is None
    assert course.walk(course.plan((10.5, 9), 5)).crossing.over == "wall"


def test_a_jump_is_taken_where_there_is_room_and_not_too_slantwise():
    course = Course(table(wall((8, 0, 8.5, 24))), MAN, (7.4, 5), [model("sam", (9, 8))])
    assert check_path(course, course.plan((9.1, 12), 8), 8).crossing.over == "wall"


def test_boarding_a_raft_from_the_bank_keeps_dry():
    course = Course(table(RIVER, RAFT), MAN, (9.5, 7))
    assert course.walk(course.plan((12, 11), 6)).water is None
    assert course.walk(course.plan_towards((12.5, 12.5), 4)).water is None
    assert course.walk(course.plan((12, 7), 6)).water == "river"


def test_the_way_up_is_by_the_stairs():
    cliff, stairs = ledge((10, 4, 20, 20)), piece("stairs", (8, 10, 10, 12), Going.STAIRS, 1)
    assert Course(table(cliff), replace(MAN, climbs=False), (8, 7)).plan((12, 7), 30) is None
    path = Course(table(cliff, stairs), MAN, (8, 7)).plan((12, 7), 12)
    assert max(y for _, y in path) == approx(10.5, abs=0.02)


def test_no_plan_joins_two_areas():
    course = Course(Terrain(((0, 0, 10, 10), (11, 0, 20, 10))), MAN, (8, 5))
    assert course.plan((13, 5), 20) is None
    assert course.plan_towards((13, 7), 20)[-1] == (9.5, 7)


def test_a_blocked_goal_is_approached_as_nearly_as_possible():
    course = Course(table(), MAN, (5, 9), [model("sam", (8, 9))])
    assert course.plan_towards((8.4, 9), 8)[-1] == approx((9, 9), abs=0.002)
    assert course.plan_towards((-3, -3), 12)[-1] == (0.5, 0.5)
    assert course.plan_towards((20, 20), 0) == ((5, 9),)


def test_a_goal_beyond_an_edge_is_approached_along_it():
    end = Course(table(), MAN, (3.5, 10)).plan_towards((-4, 20), 5)[-1]
    assert end == approx((0.5, 14), abs=0.005)
    end = Course(table(), MAN, (1.9, 10)).plan_towards((-2, 17), 5)[-1]
    assert end == approx((0.5, 14.8), abs=0.005)


def test_a_distant_goal_is_approached_round_what_is_in_the_way():
    path = Course(table(), MAN, (5, 9), [model("sam", (8, 9))]).plan_towards((20, 9), 6)
    whole_way = (round_a_disc(3, 1) + round_a_disc(12, 1)) / 2
    assert dist(path[-1], (20, 9)) == approx(whole_way - 6, abs=0.005)


def test_a_distant_goal_is_worth_a_jump_or_a_swim_only_if_it_lies_beyond():
    course = Course(table(wall((8, 0, 8.5, 24))), MAN, (7, 5))
    assert course.walk(course.plan_towards((20, 5), 6)).crossing
    assert not course.walk(course.plan_towards((7.5, 22), 6)).crossing
    course = Course(table(RIVER), MAN, (9, 5))
    assert course.walk(course.plan_towards((22, 5), 6)).water
    assert not course.walk(course.plan_towards((9.9, 22), 6)).water


def test_a_base_that_starts_overlapping_is_planned_out():
    course = Course(table(), MAN, (5, 9), [model("sam", (5.9, 9))])
    assert course.plan((8, 9), 5)[-1] == (8, 9)


def test_the_planner_matches_any_path_found_by_chance():
    for rng, course in scenes(4, 5, 10):
        for _ in range(3):
            chance = course.sample(rng, 6)
            known = check_path(course, chance, 6)
            assert not known.zones
            leg = check_path(course, course.plan(chance[-1], 6.2), 6.2)
            assert not leg.zones
            if not known.crossing and not known.water and not course.starts_wet:
                assert not leg.crossing
                assert not leg.water
                assert leg.total <= known.total + 0.2


def test_no_safe_random_path_ends_much_nearer_than_plan_towards():
    for rng, course in scenes(5, 4, 10):
        goal = towards(course.start, rng.uniform(0, tau), rng.uniform(2, 10))
        path = course.plan_towards(goal, 6)
        assert not check_path(course, path, 6).zones
        for _ in range(12):
            chance = (course.start, towards(course.start, rng.uniform(0, tau), rng.uniform(0, 6)))
            try:
                leg = course.walk(chance)
            except Illegal:
                continue
            if leg.total <= 6 and not (leg.zones or leg.crossing or leg.water):
                assert dist(path[-1], goal) <= dist(chance[-1], goal) + 0.25


def test_a_goal_under_another_base_gives_the_straight_way_to_its_nearest_side():
    course = Course(table(), MAN, (2, 12), [model("friend", (6, 12))])

    assert course.plan_towards((6, 12.25), limit=6)[-1] == approx((6, 13), abs=0.003)
    assert course.plan_towards((5.7, 12.3), limit=6) == ((2, 12), (5.293, 12.707))


def test_a_charge_that_may_not_jump_finds_no_way_over_a_wall():
    target = model("orc", (7, 12))
    course = Course(table(wall((4, 0, 4.5, 24))), MAN, (2, 12), [target])

    assert course.walk(course.plan_contact(target, 6)).crossing.over == "wall"
    assert course.plan_contact(target, 6, may_jump=False) is None


@pytest.mark.parametrize(("at", "gap"), [((12, 19), 2.5), ((15, 12), 1.5), ((15, 19), 3.5)])
def test_the_gap_to_a_long_base_is_measured_to_its_spine(at, gap):
    long, disc = Base((12, 12), 1, half_spine=3, facing=90), Base(at, 0.5)

    assert (long.gap(disc), disc.gap(long)) == approx((gap, gap))
