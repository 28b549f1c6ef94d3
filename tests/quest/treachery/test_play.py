"""Whole climbs: at random, by the novice, and through saves."""

from collections import Counter

import pytest

from game import catalogue
from game.ai.batch import Batch
from game.core import saves
from game.core.match import Match, Seat
from game.quest.treachery.setup import is_sound
from tests.quest.treachery.stacked import GAME, moments, play, stacked


def winners(good, evil, games):
    batch = Batch(catalogue.scenario(GAME), {"good": Seat(good), "evil": Seat(evil)})
    return Counter(played.winner for played in batch.run(range(games)))


@pytest.mark.parametrize("seeds", [range(8), pytest.param(range(8, 400), marks=pytest.mark.long)])
def test_random_play_loses_no_card_and_ends_with_one_climber_at_frodos_side(seeds):
    for seed in seeds:
        for game in moments(seed):
            assert is_sound(game.state)
        assert [seat for seat, steps in game.state.steps.items() if steps == 7] == [
            game.result.winner
        ]


def test_a_save_made_at_any_moment_opens_as_the_same_game():
    for number, game in enumerate(moments(3)):
        if number % 7 == 0 or game.result:
            opened = catalogue.loads_match(saves.dumps(Match(game))).game
            assert (opened.state, opened.events) == (game.state, game.events)


def test_the_novice_beats_random_play_from_either_end():
    assert winners("novice", "random", 20)["good"] >= 17
    assert winners("random", "novice", 20)["evil"] >= 17


def test_two_novices_finish_and_each_wins_some():
    won = winners("novice", "novice", 30)
    assert set(won) == {"good", "evil"} and min(won.values()) >= 9


def test_the_suggestion_is_the_lowest_certain_card_or_a_new_hand_for_a_hopeless_one():
    game = play(stacked(evil="3C 7C 8C QC", steps={"good": 6, "evil": 6}), "2S")
    assert game.decision.suggestion.value == "7C"
    assert stacked(good="AS 2S 3S").decision.suggestion.offer == "discard"
