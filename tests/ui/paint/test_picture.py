"""Drawing the picture, keeping it on disk and refining it."""

import multiprocessing
import os
import time

import numpy as np
import pygame
import pytest

from game.table.scenery import Look, PieceSpec, lay_out
from game.ui.paint import BoardPicture, cache
from game.ui.paint.kinds import REMAINS
from game.ui.paint.level import SIDE, TABLE, TILE, Level, Tile
from game.ui.paint.painting import Painting
from game.ui.paint.viewer import Viewer

LOOK = Look(light="dusk", mist=0.2)
TERRAIN = lay_out(
    [(0, 0, 8, 6)],
    [
        PieceSpec(kind="tree", circle={"at": (1.5, 4.5), "radius": 0.3}),
        PieceSpec(kind="deep-water", rect=(3, 0, 8, 3)),
        PieceSpec(kind="raft", id="ferry", rect=(3.5, 1, 5, 2.5)),
    ],
)
TINY = lay_out([(0, 0, 2, 2)], [])
RAFT = lay_out([(0, 0, 3, 3)], [PieceSpec(kind="raft", rect=(0.5, 0.5, 2, 2))])
VIEWPORT = pygame.Rect(10, 20, 200, 160)


def drawn(picture, terrain=TERRAIN, centre=(4, 3), ppi=20, **options):
    screen = pygame.Surface((230, 200), 0, 32)
    screen.fill("magenta")
    picture.draw(screen, VIEWPORT, centre, ppi, terrain, **options)
    return pygame.surfarray.array3d(screen).astype(int)


def at(x, y):
    """The pixel that `drawn` puts a point of the board on."""
    return round(110 + (x - 4) * 20), round(100 - (y - 3) * 20)


def is_water(colour):
    return colour[2] > colour[0] + 20


def refined(picture):
    """The levels that arrive, until no more are coming."""
    arrived, deadline = [], time.monotonic() + 60
    while picture.progress is not None and time.monotonic() < deadline:
        if picture.poll():
            arrived.append(picture.ppi)
        time.sleep(0.01)
    return arrived


@pytest.mark.parametrize("moving", [False, True])
@pytest.mark.parametrize("ppi", [8, 13.7, 32, 33, 60, 160])
def test_a_point_of_the_page_lands_on_its_pixel_at_any_zoom(ppi, moving):
    tile = np.zeros((SIDE, SIDE, 3), np.uint8)
    tile[96:, 160:] = 255  # white from 5" across and 3" down
    viewer = Viewer(Level(32, [Tile((0, 0), tile.tobytes(), b"")]), (8, 8))
    screen = pygame.Surface((60, 60), 0, 32)
    origin = 30 - round(5 * ppi), 30 - round(3 * ppi)

    viewer.draw(screen, origin, ppi, (), moving)

    white = pygame.surfarray.array_red(screen) > 127
    assert white[:, 40].argmax() == pytest.approx(origin[0] + 5 * ppi, abs=1)
    assert white[40].argmax() == pytest.approx(origin[1] + 3 * ppi, abs=1)


@pytest.mark.parametrize("ppi", [9.3, 21, 32.1, 47, 160])
def test_patches_leave_no_gap_between_them(ppi):
    white = b"\xff" * (SIDE * SIDE * 3)
    viewer = Viewer(Level(32, [Tile((x, y), white, b"") for x in (0, 1) for y in (0, 1)]), (16, 16))
    screen = pygame.Surface((100, 100), 0, 32)
    corner = 50 - round(TILE / 32 * ppi)

    viewer.draw(screen, (corner, corner), ppi, (), moving=False)

    assert pygame.surfarray.array_red(screen).min() > 240


@pytest.mark.parametrize("ppi", [16, 20, 60])
def test_the_centre_is_in_the_middle_of_the_viewport_with_north_up(ppi):
    terrain = lay_out([(2, 1, 8, 7)], [])

    screen = drawn(BoardPicture(terrain, Look(), ppi=16), terrain, centre=(7.5, 6.5), ppi=ppi)

    grass = (screen[..., 1] > screen[..., 0] + 5)[10:210, 20:180]
    assert np.flatnonzero(grass[:, 80]).max() + 1 == pytest.approx(100 + ppi / 2, abs=1)
    assert np.flatnonzero(grass[100]).min() == pytest.approx(80 - ppi / 2, abs=1)


def test_the_viewport_is_filled_and_nothing_else_is_touched():
    picture = BoardPicture(TERRAIN, LOOK, ppi=10)

    for centre in (4, 3), (-2, 9), (500, 500):
        painted = (drawn(picture, centre=centre) != (255, 0, 255)).any(axis=2)
        assert painted[10:210, 20:180].all()
        assert painted.sum() == 200 * 160
    assert abs(drawn(picture, centre=(500, 500))[100, 100] - pygame.Color(TABLE)[:3]).max() < 20


def test_a_view_that_comes_to_rest_is_the_same_however_it_got_there():
    picture = BoardPicture(TERRAIN, LOOK, ppi=10)
    direct = drawn(picture)

    drawn(picture, centre=(1, 1), ppi=50, faded=[((1.5, 4.5), 0.5)])
    drawn(picture, centre=(3, 2), moving=True)

    assert (drawn(picture) == direct).all()


def test_the_raft_is_drawn_where_it_now_is():
    picture = BoardPicture(TERRAIN, LOOK, ppi=10)
    crossed = TERRAIN.with_piece(TERRAIN["ferry"].shifted(2.5, 0))

    before, after = drawn(picture), drawn(picture, crossed)

    assert not is_water(before[at(4.2, 1.7)]) and is_water(before[at(6.7, 1.7)])
    assert is_water(after[at(4.2, 1.7)]) and not is_water(after[at(6.7, 1.7)])


def test_a_piece_that_a_rule_adds_is_drawn():
    picture = BoardPicture(TERRAIN, LOOK, ppi=10)
    flooded = TERRAIN.with_piece(PieceSpec(kind="deep-water", rect=(5, 4, 7.5, 5.8)).piece(9))

    assert not is_water(drawn(picture)[at(6.2, 4.9)])
    assert is_water(drawn(picture, flooded)[at(6.2, 4.9)])


def test_a_canopy_fades_over_a_model_and_nothing_else_does():
    picture = BoardPicture(TERRAIN, LOOK, ppi=10)

    change = abs(drawn(picture, faded=[((1.5, 4.5), 0.5), ((6, 4), 0.5)]) - drawn(picture))

    assert change[at(1.5, 4.5)].max() > 10
    assert change[at(3.5, 0)[0] :].max() <= 1


def test_a_thumbnail_fits_the_board_or_is_filled_by_it():
    picture = BoardPicture(TERRAIN, LOOK, ppi=10)

    fitted, cropped = picture.thumbnail((120, 30)), picture.thumbnail((120, 30), crop=True)

    assert fitted.size == cropped.size == (120, 30)
    assert fitted.get_at((5, 15)).g < 30 < cropped.get_at((5, 15)).g


def test_a_warm_cache_gives_the_same_picture_without_painting(monkeypatch):
    cold = drawn(BoardPicture(TERRAIN, LOOK, ppi=10))
    monkeypatch.delattr(Painting, "tiles")

    assert (drawn(BoardPicture(TERRAIN, LOOK, ppi=10)) == cold).all()


def test_moving_the_raft_keeps_the_cache_but_a_new_look_does_not(cache_folder):
    BoardPicture(TERRAIN, LOOK, ppi=4)
    BoardPicture(TERRAIN.with_piece(TERRAIN["ferry"].shifted(1, 0)), LOOK, ppi=4)
    assert len(list(cache_folder.iterdir())) == 1

    BoardPicture(TERRAIN, Look(light="night"), ppi=4)
    assert len(list(cache_folder.iterdir())) == 2


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:500], lambda data: data[:500] + b"oops" + data[504:]],
    ids=["empty", "cut short", "scribbled on"],
)
def test_a_damaged_cache_is_painted_again(cache_folder, damage):
    first = drawn(BoardPicture(TERRAIN, LOOK, ppi=10))
    (stored,) = (each for each in cache_folder.iterdir() if "-piece-" not in each.name)
    stored.write_bytes(damage(stored.read_bytes()))

    assert (drawn(BoardPicture(TERRAIN, LOOK, ppi=10)) == first).all()


def test_a_full_cache_loses_the_board_longest_unused(cache_folder, monkeypatch):
    BoardPicture(TINY, Look(seed=1), ppi=4)
    (oldest,) = cache_folder.iterdir()
    os.utime(oldest, (0, 0))
    monkeypatch.setattr(cache, "MOST_BYTES", oldest.stat().st_size * 2.5)

    BoardPicture(TINY, Look(seed=2), ppi=4)
    BoardPicture(TINY, Look(seed=3), ppi=4)

    assert not oldest.exists()
    assert len(list(cache_folder.iterdir())) == 2


def test_finer_levels_arrive_quietly_and_are_kept(capfd, monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    picture = BoardPicture(TINY, LOOK)

    assert refined(picture) == [32, 64]
    assert capfd.readouterr() == ("", "")
    again = BoardPicture(TINY, LOOK)
    assert (again.ppi, again.progress) == (64, None)


def test_the_progress_is_short_of_the_whole_until_the_painting_has_been_loaded():
    picture = BoardPicture(TINY, LOOK)
    while multiprocessing.active_children():  # its painter
        time.sleep(0.05)
    picture.poll(0)

    assert 0.5 < picture.progress < 0.99
    assert refined(picture) == [32, 64]


@pytest.mark.parametrize("kind", ["raft", *REMAINS])
def test_a_piece_drawn_apart_sharpens_with_the_board_and_is_not_painted_twice(monkeypatch, kind):
    terrain = lay_out([(0, 0, 3, 3)], [PieceSpec(kind=kind, rect=(0.5, 0.5, 2, 2))])
    picture = BoardPicture(terrain, LOOK)
    picture.thumbnail((200, 200))
    assert refined(picture) == [32, 64]
    monkeypatch.setattr("game.ui.paint.picture.cut_out", None)

    sharpened = picture.thumbnail((200, 200))
    again = BoardPicture(terrain, LOOK).thumbnail((200, 200))

    assert sharpened.get_buffer().raw == again.get_buffer().raw


@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_damaged_piece_in_the_cache_is_painted_again(cache_folder, kept):
    before = BoardPicture(RAFT, LOOK, ppi=16).thumbnail((200, 200))
    [file] = cache_folder.glob("*-piece-*")
    file.write_bytes(file.read_bytes()[: int(file.stat().st_size * kept)])

    after = BoardPicture(RAFT, LOOK, ppi=16).thumbnail((200, 200))

    assert after.get_buffer().raw == before.get_buffer().raw


def test_a_board_is_refined_even_if_the_cache_cannot_be_written(cache_folder):
    cache_folder.parent.write_text("a file where the folder should be")

    assert refined(BoardPicture(TINY, LOOK)) == [32, 64]


def test_closing_stops_the_painting_but_not_the_drawing():
    others = set(multiprocessing.active_children())
    picture = BoardPicture(TERRAIN, LOOK)
    before = drawn(picture)

    picture.close()

    assert picture.progress is None and not picture.poll()
    assert set(multiprocessing.active_children()) <= others
    assert (drawn(picture) == before).all()


@pytest.mark.parametrize("ppi", [12, 17, 23])
def test_an_enlarged_page_leaves_no_line_undrawn_at_its_edge(ppi):
    pixels = drawn(BoardPicture(TINY, LOOK, ppi=4), TINY, centre=(1, 1), ppi=ppi)
    inside = pixels[VIEWPORT.left : VIEWPORT.right, VIEWPORT.top : VIEWPORT.bottom]

    assert not (inside == (255, 0, 255)).all(axis=-1).any()
