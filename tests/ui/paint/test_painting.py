"""What the painters make of terrain."""

from typing import get_args

import numpy as np
import pygame
import pytest
import shapely

from game.table.scenery import KINDS, Hill, Lamp, Look, Patch, PieceSpec, lay_out
from game.ui.paint import BoardPicture, painting
from game.ui.paint.ground import GROUNDS
from game.ui.paint.kinds import PAINTERS
from game.ui.paint.lamps import LAMPS
from game.ui.paint.level import TABLE
from game.ui.paint.light import SKIES
from game.ui.paint.patches import PATCHES

PPI = 10
BOARD = (0, 0, 10, 10)
ELL = [(2.5, 3), (6.5, 2.4), (6.8, 4.2), (4.6, 4.5), (5, 7), (3.1, 7.3)]
PLAIN = Look()
HINDRANCES = [
    *("wood", "bush", "hedge", "wall", "rock", "rubble", "ledge", "fence", "standing-stone"),
    *("house", "townhouse", "shed", "palisade", "gate", "haystack", "cart", "barrels", "well"),
]


def pixels(*pieces, look=PLAIN, areas=(BOARD,), ppi=PPI):
    """The painted board, indexed [x, y] from the south-west like the rules."""
    terrain = lay_out(areas, [PieceSpec(**piece) for piece in pieces])
    size = round(terrain.bounds[2] * ppi), round(terrain.bounds[3] * ppi)
    picture = BoardPicture(terrain, look, ppi=ppi).thumbnail(size)
    return pygame.surfarray.array3d(picture)[:, ::-1].astype(int)


def inches_outside(outline):
    """For each pixel, how far outside the polygon it is; negative if inside."""
    xs, ys = (np.indices((10 * PPI, 10 * PPI)) + 0.5) / PPI
    polygon = shapely.Polygon(outline)
    distance = shapely.distance(shapely.points(xs, ys), polygon.boundary)
    return np.where(shapely.contains_xy(polygon, xs, ys), -distance, distance)


def test_everything_that_a_board_can_name_has_a_painter():
    assert PAINTERS.keys() == KINDS.keys()
    assert set(GROUNDS) == set(get_args(Look.model_fields["ground"].annotation))
    assert set(SKIES) == set(get_args(Look.model_fields["light"].annotation))
    assert set(LAMPS) == set(get_args(Lamp.model_fields["kind"].annotation))
    assert set(PATCHES) == set(get_args(Patch.model_fields["kind"].annotation))


@pytest.mark.parametrize("kind", KINDS)
def test_a_piece_fills_its_polygon_and_changes_nothing_beyond_its_shadow(kind):
    change = abs(pixels({"kind": kind, "polygon": ELL}) - pixels()).max(axis=2)
    outside = inches_outside(ELL)

    assert (change[outside < -0.2] > 5).mean() > 0.9
    assert change[outside > 2].max() <= 1


@pytest.mark.parametrize("kind", HINDRANCES)
def test_outside_a_piece_that_hinders_there_is_only_shadow(kind):
    lightened = (pixels({"kind": kind, "polygon": ELL}) - pixels()).max(axis=2)

    assert lightened[inches_outside(ELL) > 0.25].max() <= 8


@pytest.mark.parametrize("kind", KINDS)
def test_slivers_specks_and_pieces_over_the_edge_can_be_painted(kind):
    awkward = [
        {"kind": kind, "polygon": [(1, 1), (6, 3), (6, 3.02)]},
        {"kind": kind, "circle": {"at": (2, 6), "radius": 0.02}},
        {"kind": kind, "rect": (8, 8, 12, 13)},
        {"kind": kind, "rect": (40, 40, 42, 42)},
    ]

    change = abs(pixels(*awkward) - pixels())

    assert change[85:, 85:].mean() > 5


def test_the_same_board_is_painted_the_same_and_another_seed_differently(tmp_path, monkeypatch):
    wood = {"kind": "wood", "polygon": ELL}
    first = pixels(wood)
    monkeypatch.setenv("RINGBEARER_HOME", str(tmp_path / "elsewhere"))

    assert (pixels(wood) == first).all()
    assert (pixels(wood, look=Look(seed=2)) != first).any()


def test_every_level_shows_the_same_things_in_the_same_places():
    pieces = {"kind": "wood", "polygon": ELL}, {"kind": "ruin", "rect": (7, 5, 10, 10)}
    coarse = pixels(*pieces, ppi=12).reshape(20, 6, 20, 6, 3).mean(axis=(1, 3))
    fine = pixels(*pieces, ppi=24).reshape(20, 12, 20, 12, 3).mean(axis=(1, 3))

    assert abs(coarse - fine).mean() < 4


def test_tiles_painted_apart_join_without_a_seam(tmp_path, monkeypatch):
    pieces = {"kind": "wall", "rect": (5, 2, 9, 4)}, {"kind": "deep-water", "rect": (4, 6, 9, 9)}
    together = pixels(*pieces, ppi=32)
    monkeypatch.setenv("RINGBEARER_HOME", str(tmp_path / "elsewhere"))
    monkeypatch.setattr(painting, "BATCH", 1)

    assert abs(pixels(*pieces, ppi=32) - together).max() <= 3


def test_between_two_playing_areas_there_is_bare_table():
    picture = pixels(areas=[(0, 0, 4, 4), (9, 0, 13, 4)])

    assert abs(picture[55:75].mean(axis=(0, 1)) - pygame.Color(TABLE)[:3]).max() < 8
    assert picture[55:75, :, 0].std() > 1  # it has a grain
    assert picture[20, 20, 1] > 60 and picture[110, 20, 1] > 60


def test_a_fire_lights_the_night_but_not_behind_a_wall():
    wall = {"kind": "wall", "rect": (6, 2, 6.5, 8)}
    fire = Look(light="night", lamps=(Lamp(kind="campfire", at=(5, 5)),))

    gain = pixels(wall, look=fire)[..., 0] / pixels(wall, look=Look(light="night"))[..., 0]

    assert gain[25, 50] > 2
    assert gain[75, 50] < 1.6


def test_a_hill_is_lit_from_the_north_west():
    gain = pixels(look=Look(hills=(Hill(at=(5, 5), radius=4),))).sum(2) / pixels().sum(2)

    assert gain[25:35, 65:75].mean() > 1.05
    assert gain[65:75, 25:35].mean() < 0.95
