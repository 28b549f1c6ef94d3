import random
from dataclasses import replace

import pytest
import shapely

from game.table.base import Base, Body
from game.table.sight import sight, visible_region
from tests.table.tabletop import crowd, ledge, model, rock, scatter, table, wall, wood

ARCHER, ORC = model("archer", (4, 12)), model("orc", (14, 12))


def test_an_empty_table_is_a_clear_view():
    seen = sight(table(), ARCHER, ORC, [ARCHER, ORC])
    assert (seen.visible, seen.clear, seen.ray) == (True, True, ((4, 12), (14, 12)))


@pytest.mark.parametrize(("height", "visible"), [(1.19, True), (1.2, False)])
def test_a_wall_blocks_once_it_is_as_tall_as_both(height, visible):
    seen = sight(table(wall((8, 0, 9, 24), height=height)), ARCHER, ORC, [])
    assert (seen.visible, seen.clear, seen.concealed_by_terrain) == (visible, False, True)
    assert [blocker.id for blocker in seen.blockers] == ([] if visible else ["wall"])


def test_obstructions_come_nearest_first_and_say_what_the_viewer_touches():
    terrain = table(wood((10, 0, 12, 24)), wall((4.5, 0, 5, 24)))
    seen = sight(terrain, ARCHER, ORC, [model("sam", (7, 12))])
    assert seen.visible
    assert [(o.id, o.is_body, o.at, o.touching) for o in seen.obstructions] == [
        ("wall", False, (4.5, 12), True),
        ("sam", True, (6.502, 12), False),
        ("wood", False, (10, 12), False),
    ]


def test_a_shot_takes_the_ray_with_least_in_the_way():
    seen = sight(table(), ARCHER, ORC, [model("sam", (12, 12.4))])
    assert (seen.ray[1], seen.obstructions) == ((14, 11.75), ())
    assert not seen.clear
    assert not seen.concealed_by_terrain


def test_a_model_peering_round_a_corner_sees_and_is_seen():
    terrain = table(rock((4.5, 11.8, 5, 20)))
    seen = sight(terrain, ARCHER, ORC, [])
    assert seen.visible
    assert seen.ray == ((4, 11.75), (14, 12))
    assert sight(terrain, ORC, ARCHER, []).visible


def test_only_a_looming_body_taller_than_both_blocks():
    troll = model("troll", (9, 12), radius=1, height=2.4, looms=True)
    assert not sight(table(), ARCHER, ORC, [troll]).visible
    assert sight(table(), ARCHER, replace(ORC, height=3), [troll]).visible
    assert sight(table(), ARCHER, ORC, [replace(troll, looms=False)]).visible
    mumak = Body("mumak", Base((9, 14), 1, half_spine=2, facing=90), 6, looms=True)
    assert not sight(table(), ARCHER, ORC, [mumak]).visible


def test_from_a_ledge_a_wall_hides_only_those_close_behind_it():
    terrain = table(ledge((0, 8, 6, 16)), rock((12, 0, 13, 24), height=2))
    above = replace(ARCHER, elevation=2.0)
    # The line from 3.2" down to 1.2" is 2" high at three fifths of its length.
    assert not sight(terrain, above, model("orc", (18.9, 12)), []).visible
    seen = sight(terrain, above, model("orc", (19.1, 12)), [])
    assert seen.visible
    assert [obstruction.id for obstruction in seen.obstructions] == ["rock"]


def test_what_is_below_both_models_feet_is_ignored():
    terrain = table(ledge((0, 8, 6, 16)), ledge((12, 8, 16, 16), "far"), wall((8, 0, 9, 24)))
    up = [replace(body, elevation=2.0) for body in (ARCHER, ORC)]
    assert sight(terrain, *up, [model("sam", (10, 12))]).clear


def test_a_reloaded_table_gives_the_same_view():
    above = replace(ARCHER, elevation=2.0)
    for _ in range(2):
        assert sight(table(ledge((0, 8, 7, 16))), above, ORC, []).clear


def test_sight_is_mutual():
    rng, verdicts = random.Random(11), set()
    for _ in range(4):
        terrain = scatter(rng, kinds=("rock", "wall", "wood", "ledge"))
        bodies = [
            replace(body, elevation=terrain.elevation_at(body.base.at))
            for body in crowd(rng, terrain, 14)
        ]
        for n, one in enumerate(bodies):
            for other in bodies[:n]:
                visible = sight(terrain, one, other, bodies).visible
                assert visible == sight(terrain, other, one, bodies).visible
                verdicts.add(visible)
    assert verdicts == {True, False}


@pytest.mark.parametrize(("eye", "height"), [(1.2, 1.2), (5, 0.5), (0.5, 4)])
def test_the_overlay_agrees_with_the_judge_away_from_its_border(eye, height):
    rng, verdicts = random.Random(12), set()
    for _ in range(3):
        terrain = scatter(rng, kinds=("rock", "wall", "wood", "ledge"))
        viewer, *targets = [
            replace(body, elevation=terrain.elevation_at(body.base.at))
            for body in crowd(rng, terrain, 60)
        ]
        viewer = replace(viewer, height=eye)
        region = visible_region(terrain, viewer, height, 40)
        for target in targets:
            spot = shapely.Point(target.base.at)
            if region.boundary.distance(spot) > 0.1:
                slim = replace(target, base=Base(target.base.at, 0.001), height=height)
                visible = sight(terrain, viewer, slim, []).visible
                assert visible == region.contains(spot)
                verdicts.add(visible)
    assert verdicts == {True, False}
