"""The ring that every scene has."""

from functools import partial

import pytest

from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.hotspots import TIP_DELAY
from game.ui.kit.picker import Item, Picker
from game.ui.kit.scene import Scene
from tests.ui.driver import Driver


class Page(Scene):
    def __init__(self):
        self.done, self.volume = [], 0.5

    def draw(self, ui):
        def button(rect, label, deed, **details):
            ui.button(rect, label, partial(self.done.append, deed), **details)

        button(ui.rect(20, 20, 200, 50), "Hidden", "hidden")
        ui.panel(ui.rect(0, 0, 1600, 900))
        button(ui.rect(20, 100, 200, 50), "Begin", "begin", key="Enter", tip="To war.")
        ui.slider(
            ui.rect(20, 200, 200, 50), "Volume", self.volume, partial(setattr, self, "volume")
        )
        ui.explain(ui.rect(400, 20, 200, 50), "Only to be read.", "Note")
        for number, row in ui.rows(ui.rect(20, 300, 300, 200), "Saves", 30, 50):
            button(row, "Load", number)
        ui.hotkey("Right", partial(self.done.append, "next"))


@pytest.fixture
def page():
    return Page()


@pytest.fixture
def user(page):
    user = Driver.showing(page)
    yield user
    user.app.close()


def test_a_scenes_keys_are_its_own_until_the_ring_shows(user, page):
    user.keys("Right", "Enter", "Tab", "Tab", "Right", "Right")
    assert page.done == ["next", "begin"] and page.volume == pytest.approx(0.6)


def test_esc_gives_enter_back_to_the_gold_button(user, page):
    user.keys(*["Tab"] * 3)
    assert "Enter" not in user.app.texts()
    user.keys("Esc", "Enter")
    assert page.done == ["begin"]


def test_the_ring_passes_by_what_is_covered_and_shows_a_tooltip(user):
    assert not user.sees("Enter: press")
    user.key("Tab")
    user.wait(TIP_DELAY + 0.1)
    assert user.app.ringed.label == "Begin" and user.sees("To war.") and user.sees("Enter: press")


def test_it_scrolls_down_a_list_whose_buttons_all_read_the_same(user, page):
    user.keys(*["Tab"] * 3, *["Down"] * 20, "Enter", *["Tab"] * 5, "Space")
    assert page.done == [20, 25]


def test_f2_reads_what_cannot_be_pressed(user, page):
    user.keys("F2", "Shift+Tab")
    user.wait(TIP_DELAY + 0.1)
    assert user.sees("Only to be read.")
    user.keys("Enter", "Esc")
    assert not page.done and not user.app.ringed


def test_a_dialog_has_a_ring_of_its_own_and_the_scene_keeps_its_place(user, page):
    user.keys("Tab", "Tab")
    choices = [Choice("Delete", partial(page.done.append, "delete")), Choice("Keep", key="Enter")]
    user.app.push(Dialog("Sure?", buttons=choices))
    user.keys("Tab", "Enter")
    assert page.done == ["delete"] and user.app.ringed.label == "Volume"


@pytest.mark.parametrize(("keys", "chosen"), [(("Down", "Down", "Enter"), ["10"]), (("Esc",), [])])
def test_a_picker_opens_at_its_search_and_one_esc_closes_it(user, page, keys, chosen):
    items = [Item(str(number), f"Orc {number}") for number in range(20)]
    user.app.push(Picker("Who?", items, page.done.append))
    user.wait(0.1)
    user.type("Orc 1")
    user.keys(*keys)
    assert page.done == chosen and user.app.scene is page
