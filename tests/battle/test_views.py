"""What a seat is shown, and the playable copies that a computer imagines from it."""

import gc
from dataclasses import replace
from random import Random
from types import FunctionType, ModuleType

import pytest

from game import catalogue
from game.battle.game import imagine
from game.core.dice import Dice
from game.core.game import Result
from tests.test_random_play import crowded, eager_answer


def moments(seed, steps):
    game, rng = catalogue.new_match(crowded(), seed).game, Random(seed)
    while game.decision and (steps := steps - 1):
        yield game
        game.answer(eager_answer(game.decision, rng))


def in_mid_action(kind):
    return next(
        game for game in moments(2, 200) if game.decision.kind == kind and game.battle.faces
    )


def dice_within(thing):
    seen, waiting = set(), [thing]
    while waiting:
        each = waiting.pop()
        if id(each) not in seen and not isinstance(each, type | FunctionType | ModuleType):
            seen.add(id(each))
            waiting += gc.get_referents(each)
            if isinstance(each, Dice):
                yield each


def next_dice(game):
    return game.state.dice.roll(20)[0]


def test_a_view_is_the_state_without_its_dice():
    game = in_mid_action("back-away")

    view = game.view("good")

    assert view.state.told() == game.state.told()
    assert set(dice_within(view)) == {Dice()}
    assert any(dice.seed == 2 for dice in dice_within(game))


def test_a_view_stays_as_it_was_while_play_goes_on():
    game = in_mid_action("back-away")
    view, then = game.view("good"), game.state.told()

    game.answer(game.decision.suggestion)

    assert view.state.told() == then != game.state.told()


def test_an_imagined_game_is_at_the_same_decision_whenever_it_is_made():
    kinds = set()
    for game in moments(2, 120):
        copy = imagine(game.view(game.decision.seat), Random(0))
        kinds.add(game.decision.kind)

        assert copy.state.told() == game.state.told() and copy.state.agenda == game.state.agenda
        assert copy.decision.prompt == game.decision.prompt and not copy.state.dice.script
    assert {"deploy", "move", "resist", "back-away"} <= kinds


@pytest.mark.parametrize("kind", ["resist", "back-away"])
def test_an_imagined_game_goes_on_with_dice_of_its_own(kind):
    game = in_mid_action(kind)
    before, view = (game.state.copy(), len(game.events)), game.view(game.decision.seat)
    first, again, other = (imagine(view, Random(seed)) for seed in (1, 1, 2))

    assert next_dice(first) == next_dice(again)
    assert len({next_dice(each) for each in (game, first, other)}) == 3
    while first.decision and first.state.turn == game.state.turn:
        first.answer(first.decision.suggestion)
    assert (game.state, len(game.events)) == before


def test_what_is_imagined_does_not_depend_on_the_real_dice():
    game = in_mid_action("back-away")
    first = imagine(game.view("good"), Random(1))

    game.state.dice = replace(game.state.dice, seed=99)
    game.battle.forget()

    assert imagine(game.view("good"), Random(1)).state == first.state


def test_a_game_that_ended_in_mid_action_is_imagined_as_over():
    game = in_mid_action("back-away")
    game.end(Result(None, "Enough"))

    copy = imagine(game.view(), Random(1))

    assert (copy.result, copy.decision) == (game.result, None)
