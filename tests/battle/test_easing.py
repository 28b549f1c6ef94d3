"""The simple rules, and handicaps."""

import pytest

from game import catalogue
from game.ai.batch import play_out
from game.ai.players import make_player
from game.battle.easing import Easing
from game.battle.ratings import Store
from game.battle.rule import Roll, Rule
from game.core.match import Seat
from tests.sampling import sampled


def eased(easing, game="weathertop", variant=None):
    return easing.applied_to(catalogue.scenario(game, variant))


def offers_in(scenario):
    match, seen = catalogue.new_match(scenario, 3), set()
    novice = make_player("novice", 3, "good")
    while (decision := match.decision) and match.game.state.turn < 5:
        seen |= {offer.label for offer in decision.offers}
        match.answer(novice.answer(match.game.view(decision.seat), decision))
    return {each for each in seen if each.startswith("Heroic") or each in ("Feint", "Stab")}


def test_the_simple_rules_offer_no_heroic_action_or_special_strike():
    assert {"Heroic Move", "Stab"} <= offers_in(eased(Easing()))
    assert offers_in(eased(Easing(simple=True))) == set()


@pytest.mark.parametrize(("fate", "rerolls"), [(True, False), (False, True), (True, True)])
def test_a_handicap_helps_one_force_in_the_ways_chosen(fate, rerolls):
    match = catalogue.new_match(eased(Easing(False, "good", fate, rerolls)), 1)
    play_out(match, 1, max_turns=0)
    view = match.game.view()
    assert view["merry"].points(Store.FATE) == 1 + fate and not view["witch-king"].points(
        Store.FATE
    )
    for roll in Roll.DUEL, Roll.TO_WOUND:
        assert bool(view.any_rule(Rule.rerolls, view["merry"], roll)) == rerolls
        assert not view.any_rule(Rule.rerolls, view["witch-king"], roll)


def test_a_save_keeps_them_and_the_variant(tmp_path):
    easing = Easing(True, "evil", fate=False)
    scenario = eased(easing, "flight-to-the-ford", "glorfindel")
    catalogue.save_match(catalogue.new_match(scenario, 1), tmp_path / "save.json")
    loaded = catalogue.load_match(tmp_path / "save.json").game.scenario
    assert Easing.of(loaded) == easing and loaded.variant == scenario.variant == "glorfindel"


def test_one_handicap_takes_the_place_of_another():
    scenario = Easing(True, "evil").applied_to(eased(Easing(True, "good")))
    assert [r.name for r in scenario.rules][2:] == ["simple-rules", "handicap"]
    assert Easing.of(scenario) == Easing(True, "evil")


@pytest.mark.parametrize("game_id", sampled(catalogue.battle_ids(), "weathertop", "shelobs-lair"))
def test_every_battle_can_be_eased_and_played(game_id):
    scenario = catalogue.scenario(game_id)
    easing = Easing(True, next(iter(scenario.forces)))
    match = catalogue.new_match(
        easing.applied_to(scenario), 1, dict.fromkeys(scenario.seats, Seat())
    )
    play_out(match, 1, max_turns=3)
    assert Easing.of(match.game.scenario) == easing
    assert not [e for e in match.game.events if e.get("topic", "").startswith("heroic-")]
