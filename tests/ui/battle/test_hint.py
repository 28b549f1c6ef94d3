"""The Hint button."""

import pytest

from game import catalogue
from game.ai.players import advice_for
from game.core.match import Seat
from tests.sampling import sampled
from tests.ui.battle.person import Person


def test_a_hint_gives_its_reason_and_changes_nothing_until_it_is_taken(user, table, sit):
    hero = table.place("aragorn-strider", (10, 10))
    orc = table.place("moria-goblin-warrior", (14, 10))
    person = sit()
    user.click("Hint")
    assert user.sees("should Charge") and person.match.answers == []
    user.key("Esc")
    assert not user.sees("should Charge") and user.app.scene is person.scene
    user.key("H")
    user.click("Do that")
    person.wait()
    assert person[orc] in person[hero].foes and "Do that" not in user.app.labels()


def test_the_odds_under_the_crosshair_make_way_for_it(user, table, sit):
    table.place("aragorn-strider", (10, 10))
    table.place("moria-goblin-warrior", (14, 10))
    sit()
    user.keys("Tab", "T")
    assert user.sees("Charge Goblin")
    user.key("H")
    assert user.sees("should Charge") and "Charge Goblin" not in user.app.texts()


def test_it_is_about_the_model_in_hand(user, table, sit):
    table.place("aragorn-strider", (10, 10))
    other = table.place("gimli", (10, 13))
    table.place("moria-goblin-warrior", (14, 11))
    person = sit()
    user.click(person.pixel(other.at))
    user.click("Hint")
    assert user.sees("Gimli should Charge")


def test_it_says_so_if_the_model_in_hand_should_stay(user):
    person = Person.at(user, catalogue.new_match("the-gates-of-moria", 2, {"evil": Seat("novice")}))
    while person.match.decision.kind != "move":
        person.scene.asking.give(person.match.decision.suggestion)
        person.wait()
    said = []
    for model in "legolas", "aragorn", "gimli", "boromir", "gandalf":
        person.hand.select(model)
        user.click("Hint")
        assert person.scene.asking.hint.advice.reason.startswith(model.title())
        said.append(user.sees("is best left there"))
        user.click("No, thanks")
    assert any(said)


def test_where_two_declare_at_once_it_advises_whichever_has_something_to_call(user):
    person = Person.at(user, catalogue.new_match("breaking-of-the-fellowship", 1))
    while not user.sees("Aragorn should call a Heroic Combat"):
        assert person.match.game.state.turn < 2
        if "Do that" in user.app.labels():
            user.click("Do that")
            person.wait()
        user.click("Hint")
    assert person.scene.asking.is_shared and person.match.decision.seat == "evil"
    user.click("Do that")
    assert person.match.game.view()["aragorn"].did("heroic-fight")


@pytest.mark.parametrize("game_id", sampled(catalogue.battle_ids(), "shelobs-lair"))
def test_a_person_can_play_by_hints_alone(user, game_id):
    match = catalogue.new_match(game_id, 2, {"evil": Seat("novice")})
    person = Person.at(user, match)
    while match.decision and len(match.answers) < 60:
        given = len(match.answers)
        user.click("Hint")
        user.click("Do that")
        assert len(match.answers) > given
        person.wait()


def test_a_hint_to_declare_nothing_says_what_the_might_is_better_kept_for(user, table, sit):
    user.app.settings.ask_everything = True
    table.place("gimli", (10, 10))
    table.place("moria-goblin-warrior", (16, 10))
    sit("declare")
    user.key("H")
    assert user.sees("Might is better kept for mending a roll")


@pytest.mark.parametrize(
    ("game_id", "words"),
    [("weathertop", "screens Frodo"), ("the-dead-marshes", "least use to its own side")],
)
def test_hints_say_whom_and_what_they_are_for_and_never_plead_mere_habit(game_id, words):
    match, reason = catalogue.new_match(game_id, 1), ""
    while words not in reason:
        advice = advice_for(match.game.view(match.decision.seat), match.decision)
        reason = advice.reason
        assert reason and "usual" not in reason and match.game.state.turn <= 3
        match.answer(advice.answer)
