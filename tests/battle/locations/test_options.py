"""Location rules and breaking, as options on the Quest's boards."""

from random import Random

import pytest

from game import catalogue
from game.battle.house_rules import offered, with_options
from game.core.errors import BadInput
from game.core.saves import dumps
from tests.battle.soundness import faults, folded
from tests.sampling import sampled

FORESTS = {
    f"{kind}-forest"
    for kind in ("unknown", "haunted", "spider-infested", "guarded", "wrathful", "haven")
}
WOODED = (
    "short-cuts-make-long-delays",
    "buckleberry-ferry",
    "the-old-forest",
    "lothlorien",
    "aragorns-stand",
    "boromirs-redemption",
    "breaking-of-the-fellowship",
    "ambush-at-amon-hen",
    "ambush-at-ithilien",
)
SUITS = {
    **dict.fromkeys(WOODED, FORESTS),
    **dict.fromkeys(("weathertop", "osgiliath"), frozenset({"chilling-aura", "restless-dead"})),
    **dict.fromkeys(("balins-tomb", "the-bridge-of-khazad-dum"), frozenset({"sound-of-battle"})),
    "escape-from-dwarrowdelf": {"sound-of-battle", "rickety-walkways"},
}
CASES = [f"{board}:{name}" for board in SUITS for name in sorted({*SUITS[board], "breaking"})]


def names(rules):
    return {rule.name for rule in rules}


@pytest.mark.parametrize("board", SUITS)
def test_a_board_offers_what_suits_it_and_has_none_of_it_by_default(board):
    scenario = catalogue.scenario(board)

    assert names(offered(scenario)) == {*SUITS[board], "breaking"}
    assert not names(scenario.rules) & names(offered(scenario))


def test_a_location_does_not_offer_what_it_has_already():
    assert not offered(catalogue.scenario("forest"))


@pytest.mark.parametrize(
    ("typed", "why"),
    [(["haven-forest", "guarded-forest"], "cannot go together"), (["boats"], "unknown option")],
)
def test_two_forests_or_an_option_not_on_offer_are_refused(typed, why):
    with pytest.raises(BadInput, match=why):
        with_options(catalogue.scenario("lothlorien"), typed)


def test_the_walking_trees_of_the_old_forest_are_no_wrathful_wood():
    scenario = with_options(catalogue.scenario("the-old-forest"), ["wrathful-forest"])
    field = catalogue.new_match(scenario, 0).game.view()

    (rule,) = (each for each in scenario.rules if each.name == "wrathful-forest")

    assert {piece.kind for piece in rule.pieces(field)} == {"wood"}


@pytest.mark.parametrize(
    "case",
    sampled(
        CASES,
        "weathertop:restless-dead",
        "weathertop:breaking",
        "the-old-forest:wrathful-forest",
        "buckleberry-ferry:spider-infested-forest",
        "balins-tomb:sound-of-battle",
    ),
)
def test_an_option_survives_some_turns_of_random_play_and_a_reload(case):
    board, option = case.split(":")
    match, rng = (
        catalogue.new_match(with_options(catalogue.scenario(board), [option]), 1),
        Random(1),
    )

    while (decision := match.decision) and match.game.state.turn <= 4:
        is_idle = decision.passive and rng.random() < 0.2
        match.answer(decision.passive if is_idle else decision.sample(rng))
        assert not list(faults(match.game))

    again = catalogue.loads_match(dumps(match)).game
    assert option in names(again.scenario.rules)
    assert again.state.told() == match.game.state.told() == folded(match.game)
