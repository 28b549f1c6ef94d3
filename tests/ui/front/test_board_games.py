"""The way from the menu to a board game, its variants and its options."""

from game import catalogue
from game.ai.batch import play_out
from tests.confrontation.table import setup
from tests.ui.front.steps import assert_controls_fit


def test_the_confrontation_begins_with_the_variant_and_options_chosen(user):
    user.click("The Confrontation")
    assert user.sees("Reiner Knizia") and "Variant: Classic" in user.app.labels()
    user.click("Variant: Draft")
    assert_controls_fit(user)
    user.click("Options")
    for switch in ("The loser scores too", "Special Cards", "Special Cards as a handicap"):
        user.click(switch)
    user.click("A secret draft")
    user.click("Done")
    user.click("Variant: Deluxe")
    user.click("Begin the game")
    scenario = user.app.scene.match.game.scenario
    assert scenario.variant == "deluxe"
    assert scenario.options == ["match", "both-score", "special-handicap"]


def test_continue_names_the_variant_being_played_and_no_other(user):
    user.click("The Confrontation")
    user.click("Variant: Deluxe")
    user.click("Begin the game")
    match = user.app.scene.match
    match.answer(match.decision.suggestion)
    user.key("Esc")
    user.click("Main menu")
    assert user.sees("The Confrontation: Deluxe ·")


def test_a_match_ends_with_each_games_score_and_leads_to_no_scenario(user):
    match = catalogue.new_match(setup(None, "match"), 4)
    play_out(match, 4)
    first = next(event for event in match.game.events if event.kind == "won")
    user.app.scene._front.play(match)
    user.settle()
    assert user.sees("Game 1: Player") and user.sees("{good}–{evil}".format(**first["scores"]))
    assert "Swap sides" in user.app.labels() and "Next scenario" not in user.app.labels()
