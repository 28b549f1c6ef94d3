"""Whole games: their soundness, their secrets and the computer players."""

import json
from random import Random

import pytest

from game import catalogue
from game.ai.batch import Batch
from game.ai.players import make_player
from game.core import saves
from game.core.decisions import Answer
from game.core.errors import BadFile
from game.core.match import Match, Seat
from game.core.report import report
from game.quest.caradhras.setup import imagine
from game.quest.caradhras.state import Crossing, apply
from tests.quest.caradhras.soundness import faults
from tests.quest.caradhras.stacked import GAME, altered, walking


def assert_events_add_up(game):
    for seat in (None, *game.seats):
        folded = Crossing.opening(game.scenario.board)
        for event in game.events:
            if event.is_seen_by(seat):
                apply(folded, event)
        assert folded == game.view(seat).state


@pytest.mark.parametrize(
    "seed", [1, 2, *(pytest.param(n, marks=pytest.mark.long) for n in range(3, 60))]
)
def test_random_play_stays_sound(seed):
    narrow = "columns: 3, rows: 2, last_column: 2}\nopening_avalanche: true"
    setup = GAME if seed % 2 else altered("columns: 6, rows: 4, last_column: 2}", narrow)
    match, rng, kinds = catalogue.new_match(setup, seed), Random(seed), set()
    while decision := match.decision:
        game, before = match.game, match.game.state.copy()
        assert not list(faults(game))
        decision.check(decision.suggestion)
        if decision.kind not in kinds or len(match.answers) % 40 == 0:
            again = catalogue.loads_match(saves.dumps(match)).game
            assert again.state == before
            assert [e.as_json for e in again.events] == [e.as_json for e in game.events]
            assert_events_add_up(game)
        kinds.add(decision.kind)
        match.answer(answer := decision.sample(rng))
        if not match.why_no_undo and rng.random() < 0.2:
            match.undo()
            assert game.state == before
            match.answer(answer)
    assert_events_add_up(match.game)
    assert kinds == {"lay", "step", "brace", "bury"} and match.game.state.turn <= 26
    assert catalogue.loads_match(saves.dumps(match)).result == match.result


def test_nothing_that_good_is_given_depends_on_the_hidden_card():
    def given(card):
        game = walking(card)
        view, decision = game.view("good"), game.decision
        return (
            view.state,
            game.view().state,
            [event for event in game.events if event.is_seen_by("good")],
            (decision.prompt, decision.detail, decision.suggestion),
            [(offer.id, offer.among) for offer in decision.offers],
            make_player("novice", 1, "good").answer(view, decision),
            imagine(view, Random(1)).state,
            report(Match(game), details=True),
        )

    assert given("AS") == given("KC")
    assert walking("AS").view("evil").state.laid == "AS"
    assert walking("AS").view("good").state.dice.seed is None


def test_an_imagined_game_guesses_only_what_its_seat_cannot_see():
    game = walking("AS")
    guesses = {
        seat: {imagine(game.view(seat), Random(n)).state.laid for n in range(6)}
        for seat in game.seats
    }
    assert guesses["evil"] == {"AS"} and len(guesses["good"]) > 1
    imagine(game.view("good"), Random(1)).answer(Answer("sam", "a1"))
    assert game.state.walkers["sam"].at == "west"


def test_a_save_whose_state_does_not_fit_is_refused():
    record = json.loads(saves.dumps(Match(walking())))
    record["checkpoint"]["laid"] = None
    with pytest.raises(BadFile, match="does not fit"):
        catalogue.loads_match(json.dumps({**record, "checksum": saves.checksum(record)}))


def winners(good, evil, games):
    batch = Batch(catalogue.scenario(GAME), {"good": Seat(good), "evil": Seat(evil)})
    return {played.winner for played in batch.run(range(1, games + 1))}


def test_each_novice_wins_some_and_both_beat_a_random_player():
    assert winners("novice", "novice", 5) == {"good", "evil"}
    assert winners("novice", "random", 1) == {"good"}
    assert winners("random", "novice", 1) == {"evil"}
