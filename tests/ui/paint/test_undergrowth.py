"""The small plants and pebbles on open ground."""

import numpy as np
import pytest

from game.ui.paint.canvas import Canvas
from game.ui.paint.fields import View
from game.ui.paint.ground import GROUNDS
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
