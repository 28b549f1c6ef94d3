from itertools import combinations
from math import pi
from random import Random

import pytest
import shapely

from game.table.base import Base
from game.table.units import SLACK, snap
from game.ui.kit.physics import Slider, nudge

TABLE = (0, 0, 12, 12)
WALL = shapely.Polygon([(4, 3), (7, 3), (7, 3.4), (4.4, 3.4), (4.4, 7), (4, 7)])


def test_a_base_slides_along_a_wall_and_the_table_edge():
    slider = Slider((2, 4), 0.5, [WALL], area=TABLE)
    assert slider.drag_to((6, 5))[-1] == pytest.approx((3.5, 5), abs=0.02)
    assert slider.drag_to((-3, 9))[-1] == pytest.approx((0.5, 9), abs=0.02)
    assert len(slider.path) == 2


def test_a_base_in_contact_may_leave():
    slider = Slider((5, 5), 0.5, bases=[Base((5.999, 5), 0.5)])
    assert slider.drag_to((3, 5)) == ((5, 5), (3, 5))


def test_a_wide_sweep_is_pulled_taut_and_retracing_shortens_it():
    slider = Slider((3, 6), 0.5, bases=[Base((5, 6), 0.5)])
    for cursor in [(3, 10), (7, 10), (7, 6)]:
        slider.drag_to(cursor)
    two_tangents_and_an_arc = 2 * 3**0.5 + pi / 3
    assert slider.length == pytest.approx(two_tangents_and_an_arc, abs=0.04)
    assert slider.drag_to((6, 9)) == ((3, 6), (6, 9))


@pytest.mark.parametrize("seed", range(6))
def test_a_wandering_drag_never_cuts_into_anything(seed):
    rng, bases = Random(seed), [Base((8, 8), 0.5), Base((9, 8), 0.5), Base((2, 9), 0.6, 0.8, 30)]
    slider = Slider((2, 2), 0.5, [WALL], bases, TABLE)
    for _ in range(30):
        line = shapely.LineString(slider.drag_to((rng.uniform(-1, 13), rng.uniform(-1, 13))))
        assert line.distance(WALL) >= 0.5 <= line.distance(shapely.box(*TABLE).boundary)
        assert all(line.distance(base.core) >= 0.5 + base.radius for base in bases)


def test_a_nudge_moves_only_what_is_in_the_way():
    before = {"frodo": (1, 1), "sam": (9, 9), "merry": (2, 10), "pippin": (3, 10)}
    after = nudge(before, dict.fromkeys(before, 0.5), "frodo", (8.6, 9), area=TABLE)
    assert after == {**before, "frodo": (8.6, 9), "sam": pytest.approx((9.6, 9), abs=0.02)}


@pytest.mark.parametrize("seed", range(4))
def test_nudged_bases_never_overlap(seed):
    rng, zone, fixed = Random(seed), shapely.box(0, 0, 7, 5), Base((2, 4), 0.5)
    at = {f"orc {i}": (0.6 + i % 6 * 1.1, 0.6 + i // 6 * 1.1) for i in range(12)}
    for _ in range(12):
        point = rng.uniform(-1, 8), rng.uniform(-1, 6)
        at = nudge(at, dict.fromkeys(at, 0.5), rng.choice(list(at)), point, [WALL], [fixed], zone)
        bases = [Base(place, 0.5) for place in at.values()]
        assert all(a.gap(b) >= -SLACK for a, b in combinations([*bases, fixed], 2))
        assert all(min(b.gap_to(WALL), b.gap_to(zone.boundary)) >= -SLACK for b in bases)
        assert all(zone.contains(b.core) and b.at == pytest.approx(snap(b.at)) for b in bases)


def test_with_no_room_nothing_moves():
    before = {"frodo": (0.5, 0.5), "sam": (1.5, 0.5)}
    assert nudge(before, dict.fromkeys(before, 0.5), "frodo", (1, 0.5), area=(0, 0, 2, 1)) == before
