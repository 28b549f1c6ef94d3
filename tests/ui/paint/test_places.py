"""Buildings, decoration, weather and floods."""

import numpy as np
import pygame
import pytest

from game.table.scenery import KINDS, Door, Look, Patch, PieceSpec, lay_out
from game.ui.paint import BoardPicture, painting, sprites
from game.ui.paint.ground import GROUNDS
from game.ui.paint.light import SKIES
from game.ui.paint.patches import PATCHES
from tests.ui.paint.test_painting import BOARD, pixels

HOUSE = {"kind": "house", "rect": (2, 2, 8, 8)}
RIVER = (
    {"kind": "deep-water", "rect": (3, 6, 7, 10)},
    {"kind": "ford", "rect": (3, 3, 7, 6)},
    {"kind": "deep-water", "rect": (3, 0, 7, 3)},
)


def test_a_house_faces_south_unless_it_is_given_a_door():
    south, west = pixels(HOUSE), pixels(HOUSE, look=Look(doors=(Door(at=(2, 5)),)))
    change = abs(south - west).max(axis=2)

    assert change[45:55, 22:30].mean() > 30
    assert change[22:30, 45:55].mean() > 30
    assert (pixels(HOUSE, look=Look(doors=(Door(at=(0, 0)),))) == south).all()


def test_windows_light_the_ground_before_them_only_after_dark():
    def gain(light):
        look = Look(light=light)
        return (
            pixels(HOUSE, look=look)[30:70, 12:18, 0] / pixels(look=look)[30:70, 12:18, 0]
        ).mean()

    assert gain("lamplit") > gain("noon") * 1.4


def test_a_sign_shows_its_icon_and_is_blank_for_an_unknown_one():
    def signed(icon):
        return pixels(HOUSE, look=Look(doors=(Door(at=(5, 2), sign=icon),)))

    assert abs(signed("horse-head") - signed("no-such-icon")).max() > 100
    assert abs(signed("no-such-icon") - signed(None)).max() > 50


def test_a_barrow_glows_cold_at_its_door():
    barrow = {"kind": "barrow", "circle": {"at": (5, 5), "radius": 2}}
    picture = pixels(barrow, look=Look(light="night", doors=(Door(at=(7, 5)),)))

    assert picture[72, 50, 1] > picture[27, 50, 1] + 40


@pytest.mark.parametrize("kind", KINDS)
def test_pieces_of_any_size_can_be_painted_finely_at_night(kind):
    pieces = [
        {"kind": kind, "circle": {"at": (2, 2), "radius": 0.3}},
        {"kind": kind, "line": {"points": [(1, 9), (5, 9), (5, 7)], "width": 0.3}},
        {"kind": kind, "arc": {"at": (6, 4), "radius": 3, "width": 1.4, "bearings": (0, 300)}},
    ]
    look = Look(light="lamplit", doors=(Door(at=(9, 4), sign="ring"), Door(at=(1, 9), sign="ring")))

    assert abs(pixels(*pieces, look=look, ppi=20) - pixels(look=look, ppi=20)).max() > 30


@pytest.mark.parametrize("kind", PATCHES)
def test_a_patch_marks_the_ground_near_it_and_nothing_that_stands(kind):
    look = Look(patches=(Patch(kind=kind, at=(2, 5), radius=2),))
    change = abs(pixels(HOUSE, look=look, ppi=20) - pixels(HOUSE, ppi=20)).max(axis=2)

    assert change[:38].max() > 20
    assert change[44:].max() <= 1


def test_each_ground_and_each_light_looks_like_no_other():
    looks = [Look(ground=ground) for ground in GROUNDS]
    looks += [Look(light=light) for light in SKIES if light != "day"]
    looks += [Look(dapple=1), Look(sunbeams=1)]

    assert len({pixels(look=look, ppi=20).tobytes() for look in looks}) == len(looks)


def test_a_ford_is_paler_than_the_deeps_and_has_no_bank_between():
    red, _, blue = pixels(*RIVER)[45:55].mean(axis=0).T

    assert red[40:50].mean() > red[80:].mean() + 40
    assert (blue[55:70] > red[55:70] - 10).all()


def test_roofs_cobbles_and_sunbeams_cross_tiles_without_a_seam(tmp_path, monkeypatch):
    pieces = (
        {"kind": "street", "rect": (0, 0, 10, 10)},
        {"kind": "townhouse", "rect": (4, 5.5, 9.5, 9.5)},
        {"kind": "house", "rect": (4, 1, 9.5, 5)},
    )
    look = Look(ground="forest", light="lamplit", dapple=1, sunbeams=1)
    together = pixels(*pieces, look=look, ppi=32)
    monkeypatch.setenv("RINGBEARER_HOME", str(tmp_path / "elsewhere"))
    monkeypatch.setattr(painting, "BATCH", 1)

    assert abs(pixels(*pieces, look=look, ppi=32) - together).max() <= 3


class Flooding:
    def __init__(self):
        self.calm = self.flooded = lay_out([BOARD], [PieceSpec(**piece) for piece in RIVER])
        for number, piece in enumerate(self.calm.pieces):
            flood = PieceSpec(
                kind="rapids" if piece.kind == "ford" else "torrent", polygon=piece.outline
            )
            self.flooded = self.flooded.without(piece.id).with_piece(flood.piece(number))
        self.picture = BoardPicture(self.calm, Look(), ppi=20)

    def seen(self, terrain, centre=(5, 5), size=(240, 240)):
        screen = pygame.Surface(size, 0, 32)
        self.picture.draw(screen, screen.get_rect(), centre, 20, terrain)
        return pygame.surfarray.array3d(screen).astype(int)


def test_a_flood_whitens_the_river_and_keeps_to_its_banks_and_to_the_board():
    river = Flooding()
    change = river.seen(river.flooded) - river.seen(river.calm)

    assert change[84:156, 22:218].mean() > 30
    assert not change[:72].any() and not change[168:].any()
    assert not np.any(change[:, :18]) and not np.any(change[:, 222:])


def test_panning_over_a_flood_scales_nothing_again(monkeypatch):
    river = Flooding()
    river.seen(river.flooded)
    monkeypatch.setattr(sprites, "scaled", None)

    river.seen(river.flooded, centre=(5, 8), size=(100, 100))
