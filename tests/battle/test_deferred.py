"""What is worked out late, or from near models only, must agree with the plain way."""

import pytest

from game import catalogue
from game.ai.players import make_player
from game.battle import ground
from game.battle.deferred import Deferred
from game.battle.field import Field
from game.battle.fights.fight import fight_of, fights_on
from game.battle.fights.support import supported_by, supports
from game.battle.rule import Rule
from game.ui.bench.armies import pitched_battle, play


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


def test_what_is_kept_through_a_pitched_battle_is_what_a_fresh_field_would_say():
    match, supported = pitched_battle(20), False
    for _ in play(match, last_turn=2):
        battle = match.game.battle
        fresh = Field(battle.scenario, battle.state.copy())
        fights = {each: fight for fight in fights_on(fresh) for each in fight.models}
        supported |= bool(supports(fresh))
        for model in battle.models:
            twin = fresh[model.id]
            near = [[each.id for each in m.field.near(m.base, 2)] for m in (model, twin)]
            assert (model.body, near[0]) == (twin.body, near[1])
            assert model.conditions == twin.conditions
            assert battle.rules(Rule.stat, model) == fresh.rules(Rule.stat, twin)
            assert fight_of(model) == fights.get(model.id)
            assert supported_by(model) == supports(fresh).get(model.id)
            for enemy in model.enemies[:1]:
                assert ground.look(model, enemy) == ground.look(twin, fresh[enemy.id])

    assert supported
    assert any(event.kind == "removed" for event in match.game.events)


def test_a_stance_is_weighed_as_things_stood_when_it_was_offered():
    def stances():
        match = pitched_battle(20)
        for _ in play(match, last_turn=1):
            if match.decision.kind == "declare":
                yield from (offer for offer in match.decision.offers if "shield" in offer.id)

    at_once = [(offer.hint, offer.advised) for offer in stances()]

    assert any("To win" in hint for hint, _ in at_once)
    assert [(offer.hint, offer.advised) for offer in list(stances())] == at_once


def test_a_snapshot_cannot_be_changed():
    battle = catalogue.new_match("weathertop", 1).game.battle
    with pytest.raises(TypeError):
        battle.snapshot().note("seen", True)
