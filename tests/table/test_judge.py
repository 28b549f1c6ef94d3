from dataclasses import replace
from itertools import pairwise
from math import nan, tau

import pytest
import shapely
from pytest import approx

from game.core.errors import Illegal
from game.table.base import Base, Body
from game.table.course import Blocked, Course
from game.table.terrain import Going, Terrain
from tests.table.tabletop import (
    MAN,
    RAFT,
    RIVER,
    ledge,
    model,
    piece,
    rock,
    scenes,
    standing_room,
    table,
    towards,
    wall,
    wood,
)


def walk(terrain, *path, mover=MAN, bodies=(), zones=()):
    return Course(terrain, mover, path[0], bodies, zones).walk(path)


def culprit(terrain, *path, **options):
    with pytest.raises(Blocked) as refusal:
        walk(terrain, *path, **options)
    return refusal.value.by


def test_open_ground_costs_its_length():
    leg = walk(table(), (2, 2), (5, 6), (5, 7))
    assert (leg.path, leg.cost, leg.total) == (((2, 2), (5, 6), (5, 7)), 6, 6)


def test_standing_still_is_legal_even_when_overlapping():
    leg = walk(table(rock((2.3, 0, 4, 9))), (2, 2), (2, 2))
    assert (leg.path, leg.total) == (((2, 2),), 0)


@pytest.mark.parametrize("path", [[], [(3, 3), (4, 4)], [(2, 2), (nan, 2)], [(2, 2), (1e300, 2)]])
def test_nonsense_is_refused(path):
    with pytest.raises(Illegal):
        Course(table(), MAN, (2, 2)).walk(path)


def test_slow_ground_is_paid_for_each_time_the_base_is_on_it():
    assert walk(table(wood((5, 0, 9, 24))), (3.5, 9), (6, 9), (3.5, 9)).total == approx(8, abs=0.01)


def test_overlapping_slow_ground_costs_the_higher_rate():
    terrain = table(wood((5, 0, 9, 24)), piece("ford", (4, 0, 9, 24), Going.SHALLOW_WATER))
    leg = walk(terrain, (2.5, 9), (5.5, 9), mover=replace(MAN, difficult=4))
    assert leg.total == approx(1 + 2 + 4, abs=0.01)
    assert walk(terrain, (2.5, 9), (5.5, 9), mover=replace(MAN, difficult=1, shallows=1)).total == 3


def test_a_refusal_names_its_cause():
    with pytest.raises(Blocked, match="Rock is in the way"):
        walk(table(rock((4, 0, 5, 9))), (2, 2), (8, 2))
    assert culprit(table(), (2, 2), (8, 2), bodies=[model("sam", (5, 2.99))]) == "sam"


def test_a_long_base_blocks_along_its_whole_length():
    mumak = Body("mumak", Base((8, 8), 1.5, half_spine=2, facing=90), 6)
    assert culprit(table(), (2, 11.9), (12, 11.9), bodies=[mumak]) == "mumak"
    assert walk(table(), (2, 12), (12, 12), bodies=[mumak]).total == 10


def test_the_whole_base_stays_in_its_own_area():
    terrain = Terrain(((0, 0, 10, 10), (11, 0, 20, 10)))
    assert walk(terrain, (8, 5), (9.5, 5)).total == 1.5
    for end in [(9.51, 5), (13, 5)]:
        with pytest.raises(Illegal, match="playing area"):
            walk(terrain, (8, 5), end)


def test_a_base_that_starts_overlapping_may_leave_but_not_go_deeper():
    terrain = table(rock((2.4, 0, 4, 9)))
    assert walk(terrain, (2, 2), (1, 3)).cost == approx(2**0.5)
    assert culprit(terrain, (2, 2), (2.05, 3)) == "rock"


def test_a_model_thrown_into_barred_water_may_only_climb_out():
    wraith = replace(MAN, swims=False)
    assert walk(table(RIVER), (11, 5), (9, 5), mover=wraith).total == 2
    assert culprit(table(RIVER), (11, 5), (12, 5), mover=wraith) == "river"


@pytest.mark.parametrize(("height", "jumped"), [(0.59, False), (0.6, True), (1.2, True)])
def test_an_obstacle_from_half_height_to_full_height_takes_a_jump(height, jumped):
    leg = walk(table(wall((5, 0, 5.5, 24), height=height)), (2, 9), (8, 9))
    assert (leg.crossing is not None) == jumped


def test_an_obstacle_is_solid_if_too_tall_or_the_mover_cannot_jump():
    assert culprit(table(wall((5, 0, 5.5, 24), height=1.21)), (2, 9), (8, 9)) == "wall"
    prone = replace(MAN, jumps=False)
    assert culprit(table(wall((5, 0, 5.5, 24))), (2, 9), (8, 9), mover=prone) == "wall"


@pytest.mark.parametrize("thickness", [0.5, 2.4])
def test_a_jump_cuts_the_path_from_touching_to_touching(thickness):
    leg = walk(table(wall((5, 0, 5 + thickness, 24))), (2, 9), (9, 9), (9, 10))
    assert leg.path[-1] == approx((4.5, 9), abs=0.002)
    assert leg.crossing.landing == approx((5.5 + thickness, 9), abs=0.002)
    assert (leg.cost, leg.crossing.cost, leg.total) == approx((2.5, 1 + thickness, 8), abs=0.004)
    assert leg.crossing.rest == (leg.crossing.landing, (9, 9), (9, 10))


def test_a_jump_may_begin_and_end_touching_the_wall():
    leg = walk(table(wall((5, 0, 5.5, 24))), (4.5, 9), (6, 9))
    assert (leg.cost, leg.crossing.cost) == approx((0, 1.5), abs=0.003)


def test_nobody_walks_along_a_wall_or_stops_on_one():
    terrain = table(wall((5, 0, 5.5, 24)))
    with pytest.raises(Blocked, match="across Wall"):
        walk(terrain, (4, 2), (6.5, 12))
    with pytest.raises(Blocked, match="cannot end on it"):
        walk(terrain, (4, 2), (5.9, 2))


def test_a_prone_model_is_jumped_but_not_stood_on():
    prone = [model("sam", (5, 9), jumpable=True)]
    assert walk(table(), (2, 9), (8, 9), bodies=prone).crossing.over == "sam"
    assert culprit(table(), (2, 9), (5.5, 9), bodies=prone) == "sam"


def test_deep_water_cuts_the_path_as_the_centre_enters():
    terrain = table(RIVER)
    leg = walk(terrain, (8, 5), (13, 5))
    assert leg.water == "river"
    assert terrain.deep_water_at(leg.path[-1])
    assert (leg.cost, leg.total) == approx((2, 5), abs=0.005)
    assert leg.rest == (leg.path[-1], (13, 5))
    assert walk(terrain, *leg.rest).water is None


def test_stopping_exactly_on_the_waterline_is_entering():
    assert walk(table(RIVER), (8, 5), (10, 5)).water == "river"


def test_a_swimmer_is_cut_only_on_entering_again():
    leg = walk(table(RIVER, RAFT), (11, 8), (11, 15))
    assert leg.water == "river"
    assert leg.path[-1] == approx((11, 13), abs=0.005)


def test_a_raft_is_open_ground_even_to_a_model_barred_from_water():
    terrain, wraith = table(RIVER, RAFT), replace(MAN, swims=False)
    assert walk(terrain, (8, 11), (12.9, 11)).water is None
    assert walk(terrain, (8, 11), (12.5, 11), mover=wraith).total == 4.5
    assert culprit(terrain, (8, 11), (12.6, 11), mover=wraith) == "river"


def test_a_cliff_is_climbed_from_both_sides_except_at_the_stairs():
    terrain = table(ledge((10, 4, 20, 20)), piece("stairs", (8, 10, 10, 12), Going.STAIRS, 1))
    for leg in (walk(terrain, (7, 6), (12, 6)), walk(terrain, (12, 6), (7, 6))):
        assert leg.crossing.over == "ledge"
        assert leg.total == approx(4 + 2 * 2, abs=0.02)  # level ground, and twice the height
    assert walk(terrain, (7, 11), (12, 11)).total == 5


def test_a_step_between_surfaces_is_measured_from_the_lower():
    terrain = table(
        ledge((4, 4, 20, 20)), ledge((8, 8, 12, 12), "dais", 2.5), ledge((14, 8, 18, 12), "tomb", 3)
    )
    assert walk(terrain, (6, 10), (13, 10)).total == 7
    assert walk(terrain, (13, 10), (16, 10)).crossing.over == "tomb"


def test_a_surface_hides_what_is_beneath_it_but_not_what_stands_on_it():
    below = wood((6, 6, 9, 9)), rock((9, 6, 10, 9), height=1)
    terrain = table(ledge((4, 4, 20, 20)), *below, wall((14, 5, 14.5, 19), height=2.75))
    leg = walk(terrain, (5, 7), (16, 7))
    assert (leg.total, leg.crossing.over) == (11, "wall")


def test_only_the_first_zones_are_reported_and_together_if_simultaneous():
    zones = [model("far", (12, 10.5)), model("left", (8, 10.5)), model("right", (8, 7.5))]
    leg = walk(table(), (2, 9), (13, 9), zones=zones)
    assert set(leg.zones) == {"left", "right"}


def test_a_zone_that_the_mover_starts_in_shrinks_to_the_gap():
    zones = [model("orc", (6.5, 9))]
    assert walk(table(), (5, 9), (5, 12), zones=zones).zones == ()
    assert walk(table(), (5, 9), (5.1, 9), zones=zones).zones == ("orc",)


def test_the_judge_agrees_with_shapely_on_random_paths():
    verdicts = set()
    for rng, course in scenes(1, 4, 12, kinds=("rock", "wood")):
        rocks = course.terrain.with_going(Going.IMPASSABLE)
        woods = [p.polygon.buffer(0.5, 32) for p in course.terrain.with_going(Going.DIFFICULT)]
        slow = shapely.union_all(woods)
        for _ in range(6):
            bend = towards(course.start, rng.uniform(0, tau), rng.uniform(0, 3))
            path = [course.start, bend, towards(bend, rng.uniform(0, tau), rng.uniform(0, 3))]
            line = shapely.LineString(path)
            gaps = [line.distance(p.polygon) - 0.5 for p in rocks]
            gaps += [line.distance(body.base.core) - 1 for body in course.bodies]
            gaps += [min(x, y, 24 - x, 24 - y) - 0.5 for x, y in path]
            room = standing_room(course.terrain, course.bodies, path[-1])
            legal = min(gaps) >= -0.005 and room >= -0.002
            verdicts.add(legal)
            if legal:
                extra = sum(slow.intersection(shapely.LineString(s)).length for s in pairwise(path))
                assert course.walk(path).total == approx(line.length + extra, abs=0.06)
            else:
                with pytest.raises(Illegal):
                    course.walk(path)
    assert verdicts == {True, False}


def test_every_cut_leaves_a_remainder_that_can_be_walked():
    cuts = 0
    for rng, course in scenes(2, 6, 16, count=22):
        for _ in range(4):
            leg = course.walk(course.sample(rng, 6))
            while rest := (leg.crossing.rest if leg.crossing else leg.rest):
                cuts += 1
                for spot in (leg.path[-1], rest[0]):
                    assert standing_room(course.terrain, course.bodies, spot) >= -0.00201
                left = leg.total - leg.cost - (leg.crossing.cost if leg.crossing else 0)
                leg = walk(course.terrain, *rest, bodies=course.bodies)
                assert leg.total == approx(left, abs=0.02)
    assert cuts > 20
