import random
from dataclasses import replace
from math import cos, dist, pi, sin, tau

import numpy as np
import pytest
from pytest import approx

from game.core.errors import Illegal
from game.table.base import Base
from game.table.course import Blocked, Course
from game.table.platforms import drift
from game.table.sweep import sweep
from game.table.terrain import Going, Piece
from tests.table.tabletop import (
    MAN,
    RAFT,
    RIVER,
    check_path,
    crowd,
    model,
    rock,
    scenes,
    table,
    towards,
    wall,
    wood,
)

EAST, NORTH, WEST = (1, 0), (0, 1), (-1, 0)


def test_a_slide_ignores_slow_ground_and_stops_at_walls_and_edges():
    course = Course(table(wood((3, 0, 6, 24)), wall((8, 0, 8.5, 24))), MAN, (2, 9))
    assert course.slide(EAST, 5) == (7, 9)
    assert course.slide(EAST, 12) == (7.5, 9)
    assert course.slide(WEST, 12) == (0.5, 9)


def test_a_slide_keeps_short_only_of_those_it_approaches():
    course = Course(table(), MAN, (5, 9), [model("behind", (4, 9)), model("ahead", (9, 9))])
    assert course.slide(EAST, 6) == (8, 9)
    assert course.slide(EAST, 6, keep=0.1) == course.slide(EAST, 2.95, keep=0.1) == (7.9, 9)
    assert course.slide(WEST, 6, keep=0.1) == (5, 9)


def test_only_a_swimmer_slides_into_water():
    assert Course(table(RIVER), MAN, (8, 9)).slide(EAST, 3) == (11, 9)
    assert Course(table(RIVER), replace(MAN, swims=False), (8, 9)).slide(EAST, 3) == (9.5, 9)


def test_every_slide_is_a_legal_walk():
    for rng, course in scenes(8, 4, 15):
        angle = rng.uniform(0, tau)
        end = course.slide((cos(angle), sin(angle)), 6, keep=rng.choice([0, 0.1]))
        assert course.fits(end)
        assert not check_path(course, tuple(dict.fromkeys([course.start, end])), 12).crossing


def test_backing_away_prefers_straight_back():
    ends = Course(table(), MAN, (9, 9), [model("orc", (10, 9))]).clear_headings(1, [(10, 9)])
    assert ends[0] == (8, 9)
    assert len(ends) >= 13
    assert all(dist(end, (9, 9)) == approx(1, abs=0.001) and end[0] <= 9.07 for end in ends)


@pytest.mark.parametrize(("width", "trapped"), [(1.0, False), (0.98, True)])
def test_a_gap_of_exactly_one_base_is_a_way_out(width, trapped):
    rng = random.Random(9)
    for _ in range(20):
        angle = rng.uniform(0, tau)
        gate = towards((12, 12), angle, 0.5)
        posts = [towards(gate, angle + side, 0.5 + width / 2) for side in (pi / 2, -pi / 2)]
        foe = towards((12, 12), angle + pi, 1)
        bodies = [model(str(at), at) for at in (*posts, foe)]
        assert (not Course(table(), MAN, (12, 12), bodies).clear_headings(1, [foe])) == trapped


def test_trapped_agrees_with_trying_every_half_degree():
    rng, verdicts = random.Random(10), set()
    ways = np.exp(1j * np.radians(np.arange(0, 360, 0.5)))[:, None]
    for _ in range(4):
        bodies = crowd(rng, table(), 22, between=(9, 15))
        for loser in bodies:
            others = [body for body in bodies if body is not loser]
            foe = min(others, key=lambda body: body.base.gap(loser.base)).base.at
            centres = np.array([complex(*b.base.at) for b in others]) - complex(*loser.base.at)
            nearest = ways * np.clip((centres / ways).real, 0, 1)
            behind = complex(*foe) - complex(*loser.base.at)
            free = (abs(nearest - centres) >= 1).all(axis=1) & (
                abs(ways[:, 0] - behind) > abs(behind) + 0.005
            )
            course = Course(table(), MAN, loser.base.at, others)
            ends = course.clear_headings(1, [foe])
            verdicts.add(bool(ends))
            assert ends or not free.any()
            for end in ends[::5]:
                check_path(course, (course.start, end), 1)
                assert dist(end, foe) > dist(course.start, foe)
    assert verdicts == {True, False}


MUMAK = Base((6, 12), 1.5, half_spine=2)


def test_a_long_base_pivots_and_stops_against_the_first_thing_ahead():
    assert sweep(table(), MUMAK, 90, 3, []) == Base((6, 15), 1.5, 2, 90)
    assert sweep(table(), MUMAK, 90, 30, []).at == (6, 20.5)
    assert sweep(table(), MUMAK, 0, 8, [model("sam", (14, 12))]).at == (10, 12)
    assert sweep(table(wall((10, 0, 11, 24)), rock((15, 0, 16, 24))), MUMAK, 0, 8, []).at == (
        11.5,
        12,
    )


def test_a_long_base_needs_room_to_turn():
    with pytest.raises(Blocked) as refusal:
        sweep(table(), MUMAK, 90, 3, [model("sam", (6, 15))])
    assert refusal.value.by == "sam"
    with pytest.raises(Illegal, match="playing area"):
        sweep(table(), MUMAK.moved_to((6, 2)), 90, 3, [])


def test_a_raft_floats_from_bank_to_bank_and_along_them():
    terrain = table(RIVER, RAFT)
    assert drift(terrain, "raft", EAST, 2, [], []) == (2, 0)
    assert drift(terrain, "raft", EAST, 6, [], []) == (3, 0)
    assert drift(terrain, "raft", (0.6, 0.8), 6, [], []) == (3, 4)
    assert drift(terrain, "raft", WEST, 6, [], []) == (0, 0)
    assert drift(terrain, "raft", NORTH, 20, [], []) == (0, 11)


def test_a_raft_stops_at_a_rock_or_a_swimmer_but_not_for_someone_on_the_bank():
    assert drift(table(RIVER, RAFT, rock((15, 11, 15.5, 12))), "raft", EAST, 6, [], []) == (2, 0)
    terrain = table(RIVER, RAFT)
    assert drift(terrain, "raft", EAST, 6, [], [model("swimmer", (15, 11))]) == (1.5, 0)
    assert drift(terrain, "raft", EAST, 6, [], [model("waiting", (16.1, 11))]) == (3, 0)


def test_a_raft_neither_crushes_a_rider_nor_strands_a_bystander():
    terrain, rider = table(RIVER, RAFT), model("rider", (12.9, 11))
    assert drift(terrain, "raft", EAST, 6, [rider], [model("waiting", (16.1, 11))]) == (2.2, 0)
    assert drift(terrain, "raft", EAST, 6, [], [model("left", (11, 11))]) == (0.99, 0)


def test_a_raft_docks_on_a_slanting_bank():
    lake = Piece("lake", "lake", "Lake", ((10, 0), (14, 0), (22, 24), (10, 24)), Going.DEEP_WATER)
    assert drift(table(lake, RAFT), "raft", EAST, 9, [], []) == (4.333, 0)
