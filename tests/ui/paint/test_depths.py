"""Chasms, what crosses them, and the halls round them."""

import pygame
import pytest

from game.table.scenery import Lamp, Look, PieceSpec, lay_out
from game.ui.paint import BoardPicture, painting
from tests.ui.paint.test_painting import pixels

HALL = Look(ground="hall", light="underground")
AREA = (0, 0, 16, 16)
VOID = ({"kind": "chasm", "rect": AREA}, {"kind": "walkway", "rect": (0, 7, 16, 9)})
RIFT = (
    {"kind": "chasm", "rect": (5, 0, 11, 16)},
    {"kind": "bridge", "id": "bridge", "rect": (5, 7, 11, 9)},
)


def board(pieces):
    terrain = lay_out([AREA], [PieceSpec(**piece) for piece in pieces])
    return terrain, BoardPicture(terrain, HALL, ppi=10)


def green(picture, terrain):
    """Stone has plenty, and both darkness and fire have little. Indexed in tenths of an inch."""
    screen = pygame.Surface((160, 160), 0, 32)
    picture.draw(screen, screen.get_rect(), (8, 8), 10, terrain)
    return pygame.surfarray.array_green(screen)[:, ::-1].astype(int)


def test_a_walkway_stands_out_from_the_depths():
    terrain, picture = board(VOID)
    seen = green(picture, terrain)

    assert seen[:, 72:88].mean() > seen[:, :68].mean() + 30
    assert seen[:, 72:88].mean() > seen[:, 92:].mean() + 30


def test_a_gap_breaks_the_walkway_there_and_nowhere_else():
    terrain, picture = board(VOID)
    gap = PieceSpec(kind="chasm-marker", rect=(8, 7, 9, 9)).piece(3)

    whole, broken = green(picture, terrain), green(picture, terrain.with_piece(gap))

    assert broken[82:88, 70:90].mean() < whole[82:88, 70:90].mean() / 2
    assert (broken[:70, 70:] == whole[:70, 70:]).all()
    assert (broken[100:, 70:] == whole[100:, 70:]).all()


def test_a_fallen_bridge_leaves_the_chasm_open():
    terrain, picture = board(RIFT)

    standing, fallen = green(picture, terrain), green(picture, terrain.without("bridge"))

    assert fallen[58:72, 72:88].mean() < standing[58:72, 72:88].mean() / 2
    assert (fallen[:44] == standing[:44]).all()
    assert (green(picture, terrain) == standing).all()


@pytest.mark.parametrize("pieces", [VOID, RIFT])
def test_the_depths_cross_tiles_without_a_seam(pieces, tmp_path, monkeypatch):
    together = pixels(*pieces, look=HALL, areas=[AREA], ppi=20)
    monkeypatch.setenv("RINGBEARER_HOME", str(tmp_path / "elsewhere"))
    monkeypatch.setattr(painting, "BATCH", 1)

    assert abs(pixels(*pieces, look=HALL, areas=[AREA], ppi=20) - together).max() <= 3


def test_a_ledge_is_paler_than_the_floor_and_darkens_it_at_its_foot():
    bare, built = pixels(look=HALL), pixels({"kind": "ledge", "rect": (0, 0, 3, 10)}, look=HALL)

    assert built[5:25].mean() > bare[5:25].mean() * 1.2
    assert built[31:36].mean() < bare[31:36].mean() * 0.7


def test_a_shaft_of_daylight_slants_in_from_the_north_west():
    lit = HALL.model_copy(update={"lamps": (Lamp(kind="daylight", at=(7, 3)),)})
    gain = (pixels(look=lit) - pixels(look=HALL)).mean(axis=2)

    assert gain[70, 30] > 30
    assert gain[39, 69] > gain[99, 69] + 15


@pytest.mark.parametrize(
    ("kind", "tag"),
    [
        ("tree", "holly"),
        ("wood", "dead"),
        ("shallow-water", "stagnant"),
        ("doorway", "moon-letters"),
    ],
)
def test_a_tag_changes_how_a_piece_is_painted(kind, tag):
    piece = {"kind": kind, "rect": (3, 3, 7, 6)}

    assert abs(pixels({**piece, "tags": [tag]}) - pixels(piece)).max() > 40
