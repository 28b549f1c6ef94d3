"""Drawing, moving and reshaping with the pointer."""

import pygame
import pytest

from game.ui.kit.gestures import RIGHT
from tests.ui.editor.author import Author


def piece(author):
    [only] = author.board["terrain"]
    return only


@pytest.fixture
def house(author):
    author.pick("Add terrain", "House")
    author.drag((8.1, 7.9), (12.2, 11.1))
    author.user.key("Esc")
    return author


@pytest.fixture
def wood(author):
    author.pick("Add terrain", "Wood")
    author.click((8, 8), (14, 8), (14, 14), (14, 14))
    author.user.key("Esc")
    return author


def test_a_shape_snaps_to_the_grid(house):
    assert piece(house) == {"kind": "house", "rect": [8, 8, 12, 11]}


@pytest.mark.parametrize(("snap", "west"), [('1"', 9), ('½"', 9.5), ('¼"', 9.25), ("Off", 9.3)])
def test_a_piece_is_moved_in_steps_of_the_chosen_size(house, snap, west):
    house.user.click(f"Snap: {snap}")
    house.drag((10, 10), (11.3, 10))
    assert piece(house)["rect"] == [west, 8, west + 4, 11]


def test_alt_suspends_the_snapping(house):
    with house.user.holding("alt"):
        house.drag((10, 10), (11.3, 10))
    assert piece(house)["rect"][0] == 9.3


def test_a_corner_is_pulled_and_the_opposite_one_stays(house):
    house.drag((12, 11), (6, 15))
    assert piece(house)["rect"] == [6, 8, 8, 15]


def test_a_corner_is_added_along_a_side_and_taken_away_again(wood):
    wood.drag((11, 11), (8, 14))
    assert piece(wood)["polygon"] == [[8, 8], [14, 8], [14, 14], [8, 14]]

    wood.click((14, 8), (14, 14), button=RIGHT)
    assert piece(wood)["polygon"] == [[8, 8], [14, 14], [8, 14]]


def test_an_outline_that_crosses_itself_is_a_fault_and_can_still_be_mended(wood):
    wood.drag((11, 11), (17, 11))
    assert any("crosses itself" in each for each in wood.faults)

    wood.drag((17, 11), (9, 13))
    assert not any("crosses itself" in each for each in wood.faults)


def test_a_drag_that_is_called_off_changes_nothing(house):
    house.drag((10, 10), (15, 15), release=False)
    house.user.post(pygame.WINDOWFOCUSLOST)
    house.user.app.step()
    assert piece(house)["rect"] == [8, 8, 12, 11]


def test_the_keys_nudge_duplicate_turn_and_delete(house, user):
    for key in "Right", "Up", "Ctrl+D", "R":
        user.key(key)
    first, second = house.board["terrain"]
    assert first["rect"] == [8.5, 8.5, 12.5, 11.5] and len(second["polygon"]) == 4

    user.key("Delete")
    assert house.board["terrain"] == [first]


def test_each_step_is_undone_and_redone_whole(house, user):
    boards = [house.board]
    house.drag((10, 10), (11, 10), (13, 12))
    boards.append(house.board)
    user.click("Name")
    for letter in "Inn":
        user.type(letter)
    boards.append(house.board)

    for earlier in boards[1], boards[0]:
        user.key("Ctrl+Z")
        assert house.board == earlier
    for later in boards[1:]:
        user.click("Redo")
        assert house.board == later


def test_the_painting_follows_the_terrain(house, user):
    def colour():
        user.key("Esc")
        user.settle()
        return user.app.surface.get_at([round(n) for n in house.pixel((9.4, 9.4))])

    roof = colour()
    house.drag((10, 10), (10, 18))
    grass = colour()
    assert roof.r > roof.g and grass.g > grass.r


def test_zooming_keeps_the_inch_under_the_pointer_and_a_right_drag_pans(house, user):
    before = house.pixel((10, 10))
    user.scroll(before, 4)
    assert house.pixel((10, 10)) == pytest.approx(before)

    user.drag(before, (before[0] + 40, before[1]), button=RIGHT)
    assert house.pixel((10, 10)) == pytest.approx((before[0] + 40, before[1]))
    assert piece(house)["rect"] == [8, 8, 12, 11]


def test_a_piece_that_is_clicked_on_the_board_is_brought_into_view_in_the_list(user):
    author = Author.starting_from(user, "The Haunted Ruins")
    assert "Standing stone" not in user.app.labels()
    author.click((29.6, 15))
    assert "Standing stone" in user.app.labels()


def press_by_keys(user, label):
    for _ in range(120):
        user.key("Tab")
        if user.app.ringed and user.app.ringed.label == label:
            return user.key("Space")
    raise AssertionError(f"Tab never reaches {label!r} among {user.app.labels()}")


def take_up_by_keys(user, kind):
    press_by_keys(user, "Add terrain")
    user.type(kind)
    user.key("Enter")


def test_a_box_is_drawn_by_keys_alone(author):
    user, (x, y) = author.user, author.scene.drawing.lens.centre
    take_up_by_keys(user, "House")
    user.keys("Space", "Shift+Right", "Up", "Up", "Space", "Esc")
    assert piece(author)["rect"] == [x, y, x + 4, y + 2 * author.scene.session.snap]


def test_a_polygon_is_drawn_by_keys_alone_and_stays_on_the_board_and_in_view(author):
    user, lens = author.user, author.scene.drawing.lens
    (x, y), east = lens.centre, lens.bounds[2]
    take_up_by_keys(user, "Wood")
    user.keys("+", "+", "Space", "Left", "Space", "Backspace", *["Shift+Right"] * 9, "Space")
    assert lens.window.collidepoint(author.pixel((east, y)))
    user.keys("Shift+Up", "Space", "Enter")
    assert piece(author)["polygon"] == [[x, y], [east, y], [east, y + 4]]


def test_a_point_is_marked_by_keys_and_the_ring_makes_way_for_the_arrows(author):
    marked, (x, y) = [], author.scene.drawing.lens.centre
    author.user.key("Tab")
    author.scene.drawing.ask_for_points(marked.extend, 1)
    author.user.wait(0)
    author.user.keys("Shift+Down", "Space")
    assert marked == [(x, y - 4)]


def test_a_corner_is_pulled_by_keys_and_undone_at_one_go(house):
    house.user.keys("H", "H", "H", "Right", "Right", "Up")
    assert piece(house)["rect"] == [8, 8, 13, 11.5] and house.user.sees("pull the handle")
    house.user.key("Ctrl+Z")
    assert piece(house)["rect"] == [8, 8, 12, 11]


def test_taking_a_handle_brings_up_only_the_keys_that_apply(house):
    house.click((10, 10))
    house.user.key("H")
    assert house.user.sees("pull the handle") and not house.user.sees("remove the corner")


def test_after_the_last_handle_the_arrows_move_the_whole_shape_again(house):
    house.user.keys(*"HHHHH", "Left")
    assert piece(house)["rect"] == [7.5, 8, 11.5, 11]


def test_a_corner_is_added_and_removed_by_keys(wood):
    wood.user.keys(*"HHHH", "Down", "Down")
    assert piece(wood)["polygon"] == [[8, 8], [11, 7], [14, 8], [14, 14]]
    wood.user.key("Backspace")
    assert piece(wood)["polygon"] == [[8, 8], [14, 8], [14, 14]]
