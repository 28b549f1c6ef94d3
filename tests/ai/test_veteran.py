"""The veteran, in every kind of game."""

from random import Random

import pytest

from game import catalogue
from game.ai.players import AnyVeteran, make_player
from game.core.decisions import Answer
from game.quest.treachery.game import DISCARD, PLAY
from tests.quest.treachery.stacked import OTHER_PATH, stacked
from tests.sampling import sampled

GAMES = [listing.id for listing in catalogue.listings()]
QUICK = "weathertop", "shelobs-lair", "the-pass-of-caradhras", "smeagols-treachery"
TURNS = 6


def advice_in(game, seed=1):
    return AnyVeteran(Random(seed)).advise(game.view(game.decision.seat), game.decision)


@pytest.mark.parametrize("game_id", sampled(GAMES, *QUICK))
def test_every_answer_is_legal_and_comes_with_a_sentence(game_id):
    match = catalogue.new_match(game_id, 3)
    players = {seat: make_player("veteran", 3, seat) for seat in match.seats}
    reasons = set()
    while (decision := match.decision) and match.game.state.turn <= TURNS:
        before = match.game.state.copy()
        advice = players[decision.seat].advise(match.game.view(decision.seat), decision)
        assert match.game.state == before
        match.answer(advice.answer)
        reasons.add(advice.reason)
    assert len(reasons) > 2
    assert [each for each in reasons if each[0].islower() or not each.endswith(".")] == []


def test_on_the_stairs_it_keeps_a_king_that_the_step_does_not_need():
    game = stacked("2 9 5 K 3 J 7 A 4 6 Q 10 8", good="3S 4S JS QS KS")
    advice = advice_in(game)
    assert advice.answer.offer == PLAY and advice.answer.value != "KS"


def test_on_the_stairs_it_changes_a_hand_that_cannot_climb():
    assert advice_in(stacked("K 9 5 2 3 J 7 A 4 6 Q 10 8", good="2S 3S 4S 5S 6S")).answer == Answer(
        DISCARD
    )


def test_on_the_stairs_the_hidden_hearts_have_no_bearing_on_its_choice():
    assert advice_in(stacked()) == advice_in(stacked(OTHER_PATH))
