"""Random input, from the start of every main scene, and on into whatever it opens."""

from dataclasses import replace

import pytest

from tests.soak.monkey import Monkey
from tests.ui.scenes import SCENES, opened


def jumble(user, name, seed, gestures):
    monkey = Monkey(opened(name, user), f"{name} {seed}")
    monkey.app.settings.text_size = (1.0, 1.25)[seed % 2]
    if match := monkey.match:  # a staged game has only the dice of its script
        for state in (match.game.state, match.game.mark.checkpoint):
            state.dice = replace(state.dice, seed=seed)
    monkey.play(f"monkey {name} seed {seed}", gestures)
    return monkey


@pytest.mark.parametrize("name", ["settings", "duel"])
def test_a_little_random_input_breaks_nothing(user, name):
    assert len({gesture[0] for gesture in jumble(user, name, 0, 40).done}) > 4


@pytest.mark.soak
@pytest.mark.parametrize("name", SCENES)
@pytest.mark.parametrize("seed", (1, 2))
def test_much_random_input_breaks_nothing(user, name, seed):
    assert len(jumble(user, name, seed, 200).done) == 200
