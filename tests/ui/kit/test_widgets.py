from functools import partial

import pygame
import pytest

from game.ui.app import Scene
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.gestures import RIGHT, Click, DragEnd, Hover, Scroll
from game.ui.kit.tooltips import Tip, draw_tip
from tests.ui.driver import Driver


class Form(Scene):
    def __init__(self):
        self.done, self.gestures, self.names = [], [], ["Sam", ""]
        self.tips, self.speed, self.volume = True, 1, 0.5
        self.ended, self.lines, self.explained = False, 50, 0

    def handle(self, gesture):
        self.gestures.append(gesture)

    def got(self, kind):
        return [gesture for gesture in self.gestures if isinstance(gesture, kind)]

    def end(self):
        self.done.append("end")
        self.ended = True

    def courage(self):
        self.explained += 1
        return Tip("Courage 2", lines=[("Cry of the Nazgûl", "−3")])

    def draw(self, ui):
        note, store = self.done.append, partial(setattr, self)
        ui.button(ui.rect(20, 20, 100, 48), "Buried", partial(note, "buried"))
        ui.panel(ui.rect(0, 0, 700, 900))
        ui.button(ui.rect(200, 20, 200, 48), "Undo", partial(note, "undo"), key="Z", tip="Go back")
        ui.button(ui.rect(420, 20, 200, 48), "Charge", self.end, key="C", disabled="Not in sight")
        if not self.ended:
            ui.button(ui.rect(20, 80, 200, 48), "End moves", self.end, kind="gold", key="Enter")
        ui.icon_button(ui.rect(240, 80, 48, 48), "zoom-in", "Zoom in", partial(note, "+"), key="+")
        ui.toggle(ui.rect(20, 140, 300, 42), "Tips", self.tips, partial(store, "tips"))
        speeds = {"Normal": 1, "Fast": 2}
        ui.choice(ui.rect(20, 200, 300, 42), speeds, self.speed, partial(store, "speed"))
        ui.slider(ui.rect(20, 260, 300, 42), "Volume", self.volume, partial(store, "volume"))
        for i, name in enumerate(self.names):
            rect, rename = ui.rect(20 + i * 320, 320, 300, 44), partial(self.names.__setitem__, i)
            ui.text_field(rect, f"Name {i + 1}", name, rename, limit=8)
        for i, row in ui.rows(ui.rect(20, 400, 300, 200), "Log", self.lines, 40, follow=True):
            ui.button(row, f"Line {i}", partial(note, i), kind="quiet")
        ui.explain(ui.rect(1500, 850, 100, 50), self.courage)


@pytest.fixture
def form():
    return Form()


@pytest.fixture
def user(form):
    return Driver.showing(form)


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (3440, 1440)])
def test_a_button_answers_to_mouse_finger_and_key_once_each(form, size):
    user = Driver.showing(form, size)
    user.click("Undo")
    user.tap("Undo")
    user.key("Z")
    user.key("Ctrl+Z")
    user.click("Undo", RIGHT)
    user.key("+")
    assert form.done == ["undo", "undo", "undo", "+"]
    assert not form.got(Click)


def test_a_press_that_slips_counts_only_if_it_stays_on_the_button(form, user):
    x, y = user.locate("Undo")
    user.drag((x, y), (x + 20, y))
    user.drag((x, y), (x, y + 200))
    assert form.done == ["undo"]


def test_two_keys_in_one_frame_cannot_use_a_button_that_the_first_removed(form, user):
    user.post(pygame.KEYDOWN, key=pygame.K_RETURN)
    user.key("Enter")
    assert form.done == ["end"]


def test_a_panel_hides_the_scene_and_the_controls_beneath_it(form, user):
    user.click("Buried")
    user.scroll("Buried", 1)
    assert not form.done and not form.got(Click | Scroll)
    assert form.got(Hover)[-1].covered
    user.click((900, 300))
    assert form.got(Click) == [Click((900, 300))]


def test_a_disabled_button_says_why(form, user):
    user.hover("Charge", rest=True)
    assert user.sees("Not in sight")
    user.hover((900, 300))
    assert not user.sees("Not in sight")
    user.key("C")
    assert user.sees("Not in sight") and not form.done
    user.wait(10)
    assert not user.sees("Not in sight")


def test_a_tip_waits_and_is_worked_out_only_when_shown(form, user):
    user.hover((1270, 710))
    assert form.explained == 0
    user.wait(0.5)
    assert user.sees("Cry of the Nazgûl")


def test_a_long_press_explains_and_does_not_click(form, user):
    user.long_press("Undo")
    assert user.sees("Go back") and not form.done
    user.tap((900, 300))
    assert not user.sees("Go back")


@pytest.mark.parametrize("corner", [(0, 0), (1279, 0), (0, 719), (1279, 719)])
def test_a_tip_stays_on_screen(user, corner):
    box = draw_tip(user.app.ui, pygame.Rect(corner, (1, 1)), Tip("Terror", "Test Courage. " * 20))
    assert user.app.surface.get_rect().contains(box)


def test_toggle_choice_and_slider(form, user):
    user.click("Tips")
    user.click("Fast")
    user.drag("Volume", (1200, 50))
    assert (form.tips, form.speed, form.volume) == (False, 2, 1.0)


def test_typing_edits_the_field_and_silences_hotkeys(form, user):
    user.click("Name 1")
    user.type("Fodo\0")
    for key in ("Home", "Right", "Z"):
        user.key(key)
    user.type("r")
    user.key("Tab")
    user.type("Meriadoc Brandybuck")
    user.key("Backspace")
    user.key("Enter")
    assert form.names == ["Frodo", "Meriado"] and not form.done
    user.key("Z")
    assert form.done == ["undo"]


def test_the_key_that_opens_a_field_is_not_typed_into_it(form, user):
    class Naming(Dialog):
        extra_height, name = 50, ""

        def draw_extra(self, ui, rect):
            ui.text_field(
                rect, "Save as", self.name, partial(setattr, self, "name"), autofocus=True
            )

    dialog = Naming("Save")
    form.handle = lambda _: user.app.push(dialog)
    user.post(pygame.KEYDOWN, key=pygame.K_s)
    user.type("s")
    user.type("Bree")
    assert dialog.name == "Bree"


def test_a_list_follows_its_end_until_scrolled_back(form, user):
    form.lines = 60
    user.wait(0)
    assert "Line 59" in user.app.labels() and "Line 0" not in user.app.labels()
    user.scroll("Log", 100)
    form.lines = 70
    user.wait(0)
    user.click("Line 0")
    assert form.done == [0]


def test_dragging_a_list_scrolls_it_without_clicking_and_clips_its_rows(form, user):
    x, y = user.locate("Line 47")
    user.drag((x, y), (x, y + 12))
    assert not form.done
    assert user.app.find("Line 44").height == 12


def test_a_dialog_takes_all_input_until_it_is_answered(form, user):
    undo = user.locate("Undo")
    user.app.push(Dialog("Concede?", ["Evil will win."], [Choice("Yes", form.end)]))
    user.click(undo)
    user.key("Z")
    assert user.sees("Evil will win.") and "Undo" not in user.app.labels()
    user.click("Yes")
    assert form.done == ["end"] and user.app.scene is form


def test_a_dialog_with_too_much_to_say_still_fits(form, user):
    user.app.push(Dialog("Rules", ["Long. " * 80] * 20, [Choice(f"Choice {i}") for i in range(12)]))
    user.wait(0)
    screen = user.app.surface.get_rect().inflate(-20, -20)
    assert all(screen.contains(user.app.find(f"Choice {i}")) for i in range(12))
    user.key("Esc")
    assert user.app.scene is form


def test_a_dialog_calls_off_the_drag_beneath_it(form, user):
    user.drag((900, 300), (950, 300), release=False)
    user.app.push(Dialog("Paused"))
    user.key("Esc")
    user.release((960, 300))
    assert [end.cancelled for end in form.got(DragEnd)] == [True]
