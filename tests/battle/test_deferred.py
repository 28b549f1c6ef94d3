"""What is worked out late, or from near models only, must agree with the plain way."""

import pytest

from game import catalogue
from game.ai.players import make_player
from game.battle.deferred import Deferred
from game.battle.field import Field


def novices(game, answers):
    match = catalogue.new_match(game, 1)
    players = {seat: make_player("novice", 1, seat) for seat in match.seats}
    while (decision := match.decision) and len(match.answers) < answers:
        yield match
        match.answer(players[decision.seat].answer(match.game.view(decision.seat), decision))


def wording(decision):
    offers = [(offer.id, offer.label, offer.hint, offer.refusal) for offer in decision.offers]
    return decision.prompt, decision.detail, decision.suggestion, decision.passive, offers


def test_a_decision_reads_the_same_after_the_battle_has_moved_on():
    at_once = [wording(match.decision) for match in novices("weathertop", 50)]
    kept = [match.decision for match in novices("weathertop", 50)]

    assert any(isinstance(decision, Deferred) for decision in kept)
    assert list(map(wording, kept)) == at_once


def test_kept_bodies_and_neighbours_are_those_of_a_fresh_field():
    for match in novices("flight-to-the-ford", 40):
        battle = match.game.battle
        fresh = Field(battle.scenario, battle.state)
        assert [m.body for m in battle.everyone] == [m.body for m in fresh.everyone]
        for model in fresh.models:
            near = {each.id for each in battle.near(model.base, 3)}
            assert {each.id for each in fresh.models if model.within(3, each)} <= near


def test_a_snapshot_cannot_be_changed():
    battle = catalogue.new_match("weathertop", 1).game.battle
    with pytest.raises(TypeError):
        battle.snapshot().note("seen", True)
