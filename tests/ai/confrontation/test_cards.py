from collections import Counter
from random import Random

import numpy as np
import pytest
from scipy.optimize import linprog

from game.ai.confrontation import Veteran
from game.ai.confrontation.equilibrium import solve
from game.confrontation.regions import EVIL
from tests.ai.confrontation.games import play, staged

ARMIES = {"shire": "frodo sam", "cardolan": "merry boromir", "mordor": "warg orcs saruman"}


def answers(game, seeds):
    view = game.view(game.decision.seat)
    return Counter(Veteran(Random(seed)).answer(view, game.decision).value for seed in range(seeds))


def test_a_lopsided_rock_paper_scissors_has_its_known_mix():
    rows, columns = solve(np.array([[0.0, -1, 2], [1, 0, -1], [-2, 1, 0]]))

    assert rows == pytest.approx([0.25, 0.5, 0.25])
    assert columns == pytest.approx([0.25, 0.5, 0.25])


@pytest.mark.parametrize("seed", range(20))
def test_no_reply_gains_on_a_mix(seed):
    rng = np.random.default_rng(seed)
    payoffs = rng.integers(1, 5, rng.integers(1, 10, 2)).astype(float)
    height, width = payoffs.shape
    value = -1 / linprog(-np.ones(width), A_ub=payoffs, b_ub=np.ones(height)).fun

    rows, columns = solve(payoffs)

    assert (rows @ payoffs).min() == pytest.approx(value)
    assert (payoffs @ columns).max() == pytest.approx(value)


def test_a_secret_card_is_not_always_the_same():
    game = staged({**ARMIES, "eregion": "aragorn", "caradhras": "witch-king"})

    played = answers(play(game, "aragorn caradhras"), 30)

    assert len(played) > 1
    assert max(played.values()) < 27


def test_gandalf_beats_the_card_that_he_is_shown_as_cheaply_as_he_can():
    game = staged({**ARMIES, "eregion": "gandalf", "caradhras": "witch-king"}, EVIL)

    assert answers(play(game, "witch-king eregion", "card 1"), 3) == {"2": 3}
