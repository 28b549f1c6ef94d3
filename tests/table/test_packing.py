from itertools import pairwise
from math import dist, pi

import pytest
import shapely
from pytest import approx

from game.table.course import Course
from game.table.packing import nearest_fit, spots_in, spots_touching
from tests.table.tabletop import MAN, model, rock, scenes, standing_room, table, wall


def test_spots_fill_a_region_from_the_nearest_outwards():
    spots = list(spots_in(shapely.box(6, 0, 12, 48), (0, 24)))
    assert spots[0] == (6, 24)
    assert len(set(spots)) == 25 * 193
    assert all(dist(a, (0, 24)) <= dist(b, (0, 24)) + 1e-9 for a, b in pairwise(spots))


@pytest.mark.parametrize(
    "shape",
    [
        shapely.box(4, 4, 8, 6),
        shapely.Point(12, 12).buffer(6, quad_segs=18),
        shapely.Polygon([(0, 0), (6, 0), (6, 2), (2, 2), (2, 6), (0, 6)]),
        shapely.LineString([(2, 2), (5, 6)]),
        shapely.Point(3, 3),
    ],
)
def test_touching_spots_go_all_the_way_round_in_order(shape):
    spots = spots_touching(shape, 0.5)
    assert all(shape.distance(shapely.Point(spot)) == approx(0.5, abs=0.002) for spot in spots)
    assert max(dist(a, b) for a, b in pairwise([*spots, spots[0]])) < 0.15
    assert len(spots) >= 10 * pi


def test_fitting_does_not_depend_on_where_the_course_starts():
    course = Course(table(rock((4, 4, 12, 12)), wall((15, 0, 16, 9))), MAN, (3.7, 8))
    spots = [(3.5, 8), (3.7, 8), (8, 8), (15.5, 4), (0.4, 1), (-5, 1)]
    assert [course.fits(spot) for spot in spots] == [True] + [False] * 5


def test_the_nearest_fit_is_exact():
    pair = [model("left", (15.4, 12)), model("right", (16.6, 12))]
    course = Course(table(rock((4, 4, 12, 12))), MAN, (1, 1), pair)
    assert nearest_fit(course, (2, 2)) == (2, 2)
    assert nearest_fit(course, (5, 8)) == (3.5, 8)
    assert nearest_fit(course, (16, 12.1)) == (16, 12.8)
    assert nearest_fit(course, (-1, -1)) == (0.5, 0.5)
    assert nearest_fit(course, (8, 8)) is None


def test_the_nearest_fit_overlaps_nothing():
    for _, course in scenes(14, 3, 8):
        spot = nearest_fit(course, course.bodies[0].base.at, most=6)
        assert standing_room(course.terrain, course.bodies, spot) >= -0.002
