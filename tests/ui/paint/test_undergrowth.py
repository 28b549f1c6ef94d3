"""The small plants and pebbles on open ground."""

import numpy as np
import pytest
from pygame import Vector2

from game.ui.paint.canvas import Canvas
from game.ui.paint.carpets import CARPETS
from game.ui.paint.fields import View
from game.ui.paint.ground import GROUNDS
from game.ui.paint.patches import PATCHES
from game.ui.paint.undergrowth import GROWTHS, grow


def grown_in(view, kind):
    canvas = Canvas.blank(view, 128)
    grow(canvas, [kind], seed=3)
    return canvas.colours


def test_each_kind_grows_on_some_ground():
    assert {kind for soil in GROUNDS.values() for kind in soil.undergrowth} == GROWTHS.keys()


@pytest.mark.parametrize("kind", GROWTHS)
def test_it_leaves_most_ground_bare_and_is_the_same_in_any_view(kind):
    whole, part = (
        grown_in(View(0, 0, 400, 400, 24), kind),
        grown_in(View(90, 130, 200, 99, 24), kind),
    )

    assert 0.002 < (abs(whole - 128).max(axis=0) > 20).mean() < 0.2
    assert np.allclose(whole[:, 90:290, 130:229], part, atol=1)


@pytest.mark.parametrize("ppi", [10, 24])
@pytest.mark.parametrize("kind", [*CARPETS, "swathes", "shingle", "roundel"])
def test_a_drift_has_no_seam_between_tiles_and_ends_within_its_box(kind, ppi):
    whole, part = (Canvas.blank(View.over(box, ppi), 40) for box in [(0, 0, 12, 12), (5, 4, 9, 7)])
    for canvas in whole, part:
        PATCHES[kind](Vector2(6, 6), 3, 1)(canvas)
    change, (xs, ys) = abs(whole.colours - 40).max(axis=0), whole.view.grid()

    assert change.max() > 15 and change[np.maximum(abs(xs - 6), abs(ys - 6)) > 4].max() < 1
    inside = whole.part(part.view.rect).colours
    assert np.allclose(inside[:, 2:-2, 2:-2], part.colours[:, 2:-2, 2:-2], atol=1)
