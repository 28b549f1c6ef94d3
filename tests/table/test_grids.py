from dataclasses import replace
from math import dist, inf, pi

import numpy as np
import shapely
from pytest import approx

from game.table.course import Course
from game.table.distances import distance_field
from game.table.reach import reach
from game.table.terrain import Going, Terrain
from tests.table.tabletop import MAN, RAFT, RIVER, ledge, piece, rock, scenes, table, wall, wood


def cell(region, point):
    return tuple(round((point[n] - region.origin[n]) / region.step) for n in (0, 1))


def test_reach_on_open_ground_is_a_disc():
    region = reach(Course(table(), MAN, (12, 12)), 6)
    assert np.isfinite(region.cost).sum() * region.step**2 == approx(pi * 36, rel=0.005)
    assert region.cost[cell(region, (15, 16))] == approx(5)
    assert not region.by_jump.any()


def test_reach_counts_slow_ground_and_marks_jumps():
    region = reach(Course(table(wood((14, 0, 24, 24)), wall((9, 0, 9.5, 24))), MAN, (12, 12)), 6)
    assert region.cost[cell(region, (15, 12))] == approx(4.5, abs=0.1)
    assert region.cost[cell(region, (7, 12))] == inf
    assert region.by_jump[cell(region, (7, 12))]
    assert not region.by_jump[cell(region, (9.25, 12))]


def test_reach_gets_through_a_gap_of_exactly_one_base():
    terrain = table(rock((8, 0, 10, 10.03)), rock((8, 11.03, 10, 24), "other"))
    region = reach(Course(terrain, MAN, (7, 9)), 7)
    assert region.cost[cell(region, (11, 12))] < 7


def test_reach_agrees_with_the_planner():
    agreed = []
    for rng, course in scenes(13, 3, 4):
        region = reach(course, 6)
        for _ in range(15):
            ix, iy = rng.randrange(12, 85), rng.randrange(12, 85)
            goal = region.origin[0] + ix * region.step, region.origin[1] + iy * region.step
            painted = region.cost[ix, iy] <= 6 or region.by_jump[ix, iy]
            agreed.append(painted == (course.plan(goal, 6) is not None))
    assert np.mean(agreed) > 0.97


GOAL = shapely.Point(20, 12)


def test_a_field_on_open_ground_is_the_distance():
    field = distance_field(table(), MAN, GOAL)
    assert field.at((3.3, 5.1)) == approx(dist((3.3, 5.1), (20, 12)), rel=0.03)
    assert field.downhill((4, 12), 5.2) == approx((9.2, 12), abs=0.01)
    assert field.downhill((4, 12), 50) == (20, 12)


def test_a_field_charges_for_woods_jumps_and_water():
    def cost(*pieces, mover=MAN):
        return distance_field(table(*pieces), mover, GOAL).at((4, 12))

    assert cost(wood((10, 0, 13, 24))) == approx(16 + 4, abs=0.6)
    assert cost(wall((10.2, 0, 10.3, 24))) == approx(16 + 3, abs=0.1)
    assert cost(RIVER) == approx(10 + 6 * 6, abs=3)
    assert cost(RIVER, RAFT) == approx(13 + 3 * 6, abs=3)
    assert cost(RIVER, mover=replace(MAN, swims=False)) == inf
    assert cost(rock((10.24, 0, 10.26, 24))) == inf


def test_a_field_does_not_join_two_areas():
    field = distance_field(Terrain(((0, 0, 10, 24), (10, 0, 24, 24))), MAN, GOAL)
    assert field.at((9.5, 12)) == inf
    assert field.downhill((9.5, 12), 6) == (9.5, 12)


def follow(terrain, goal, start, move, turns):
    field, at = distance_field(terrain, MAN, goal), start
    for _ in range(turns):
        at = Course(terrain, MAN, at).plan_towards(field.downhill(at, move), move)[-1]
    return at


def test_following_a_field_climbs_the_stairs():
    terrain = table(ledge((10, 0, 24, 24)), piece("stairs", (8, 2, 10, 4), Going.STAIRS, 1))
    assert follow(terrain, GOAL, (9, 20), 6, 7) == (20, 12)


def test_following_a_field_crosses_a_wall_and_reaches_a_table_edge():
    east_edge = shapely.LineString([(24, 0), (24, 24)])
    assert follow(table(wall((10, 0, 10.6, 24))), east_edge, (4, 12), 3, 10)[0] == 23.5
