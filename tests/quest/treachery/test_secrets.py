"""Games that differ only in their secrets must look the same to whoever may not know them."""

from random import Random

import pytest

from game import catalogue
from game.ai.players import make_player
from game.core.match import Match
from game.core.report import report
from game.quest.treachery.setup import is_sound
from game.quest.treachery.state import SEATS, UNSEEN, Climb, apply
from game.recording import Recording
from tests.quest.treachery.imagining import imagine
from tests.quest.treachery.stacked import GAME, OTHER_PATH, moments, play, stacked


def known_to(seat, game):
    decision, asked = game.decision, None
    if decision.seat == seat:
        offers = [(o.id, o.label, o.hint, getattr(o, "among", ())) for o in decision.offers]
        novice = make_player("novice", 1, seat).answer(game.view(seat), decision)
        asked = decision.prompt, decision.detail, decision.suggestion, offers, novice
    return game.view(seat), decision.seat, decision.forced, asked


def test_a_failed_card_is_shown_to_the_rival_alone_who_goes_on_seeing_it():
    game = play(stacked(), "4S", "discard", "discard")
    assert [game.view(seat).state.path[0] for seat in ("good", "evil", None)] == ["?", "5H", "?"]


def test_each_learns_frodos_card_only_from_the_others_failure():
    game = play(stacked(steps={"good": 6, "evil": 6}), "2S")
    assert [game.view(seat).state.path[6] for seat in SEATS] == [UNSEEN, "7H"]
    assert game.view("evil").chance("7C", "evil") == 1
    assert [play(game, "AC").view("good").state.path[6], game.view().state.path[6]] == ["7H", "?"]


def test_nothing_that_sam_or_an_onlooker_gets_depends_on_what_is_hidden():
    def trace(game):
        match, seen = Match(game), []
        for move in ("5S", "4S", "3C", "2S", "discard"):
            play(game, move)
            told = [event for event in game.events if event.is_seen_by("good")]
            public = game.view(), report(match, details=True), Recording.of(match).events
            seen.append((known_to("good", game), told, public, match.why_no_undo))
        return seen

    assert trace(stacked()) == trace(stacked(OTHER_PATH, evil="3C 4D JD KD KC", seed=2))
    assert trace(stacked()) != trace(stacked("5 9 2 K 3 J 7 A 4 6 Q 8 10"))


def test_no_go_can_be_undone():
    match, rng = catalogue.new_match(GAME, 2), Random(2)
    while match.decision:
        match.answer(match.decision.sample(rng))
        assert match.why_no_undo


def test_a_finished_game_is_replayed_with_nothing_hidden():
    *_, game = moments(1)
    assert len(Recording.of(Match(game)).events) == len(game.events)


@pytest.mark.parametrize("seed", range(3))
def test_a_seats_events_add_up_to_exactly_its_view(seed):
    folded, done = {seat: Climb() for seat in (*SEATS, None)}, 0
    for game in moments(seed):
        for seat, state in folded.items():
            for event in game.events[done:]:
                if event.is_seen_by(seat):
                    apply(state, event)
            assert state == game.view(seat).state
        done = len(game.events)


@pytest.mark.parametrize("seed", range(3))
def test_an_imagined_game_is_sound_and_cannot_be_told_from_the_real_one(seed):
    rng = Random(seed)
    for game in moments(seed):
        for seat in (*SEATS, None) if game.decision else ():
            dream = imagine(game.view(seat), rng)
            assert is_sound(dream.state)
            assert known_to(seat, dream)[:2] == known_to(seat, game)[:2]
            if game.decision.seat == seat:
                assert known_to(seat, dream) == known_to(seat, game)


def test_imagining_tries_every_heart_that_is_possible_and_no_other():
    view, rng = play(stacked(), "5S", "4S", "3C").view("good"), Random(1)
    assert {imagine(view, rng).state.path[1] for _ in range(80)} == set(view.possible(1))


def test_a_hand_held_through_a_shuffle_is_never_imagined_to_hold_what_was_shuffled():
    game, rng = play(stacked(), *["discard"] * 6), Random(1)
    shuffled = {each.card for each in game.state.recycled if each.owner == "evil"}

    def imagined_with_sam():
        states = [imagine(game.view("evil"), rng).state for _ in range(30)]
        thrown = {each.card for s in states for each in s.discards if each.owner == "good"}
        return {card for state in states for card in state.hands["good"]}, thrown

    assert not imagined_with_sam()[0] & shuffled
    play(game, "discard")
    held, thrown = imagined_with_sam()
    assert held & shuffled and thrown and not thrown & shuffled
