"""In every main scene, the keys reach each control, and the mouse can do what a key does."""

import pytest

from tests.sampling import sampled
from tests.ui.alone.users import Typist
from tests.ui.scenes import SCENES, opened

POINTING = {"tab", "shift+tab", "left", "right", "up", "down"}  # the mouse just points
ON_A_BOARD = {"enter", "backspace"}  # a click, and a right click
STANDS_FOR = {  # a key that is not written on a control, and those that do its work
    "esc": ("Done", "Game menu"),
    "=": ("Zoom in",),
    "b": ("Page: Chronicle",),
    **dict.fromkeys(("home", "end", "ctrl+left", "ctrl+right"), ("Timeline",)),
}
SHORT_CUTS = {"f3", "ctrl+z"}  # to the rules, which each game's menu has, and to Undo
TOOLS = ("companion", "editor", "desk")  # they are not games


@pytest.mark.parametrize("name", sampled(SCENES, "settings", "duel", "treachery"))
def test_tab_reaches_every_control(user, name):
    app = opened(name, user).app
    drawn = [each for each in app.controls if each.rect and each.walked]
    dials = [each.rect for each in drawn if each.dial]
    wanted = {e.label for e in drawn if e.dial or not any(d.contains(e.rect) for d in dials)}
    assert wanted <= Typist(app).tour()


@pytest.mark.parametrize(
    "name", sampled([each for each in SCENES if not each.startswith(TOOLS)], "move", "replay-cards")
)
def test_whatever_a_key_does_has_a_control(user, name):
    app = opened(name, user).app
    drawn = [each for each in app.controls if each.rect]
    for spot in (each for each in app.controls if not each.rect):
        key = spot.key.lower()
        assert (
            any(each.action == spot.action or each.key == spot.key for each in drawn)
            or key in POINTING | ON_A_BOARD | SHORT_CUTS
            or any(label in app.labels() for label in STANDS_FOR[key])
        ), spot.key
