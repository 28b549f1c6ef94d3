"""The Hint button."""

import pytest

from game import catalogue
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


def test_it_is_about_the_model_in_hand(user, table, sit):
    table.place("aragorn-strider", (10, 10))
    other = table.place("gimli", (10, 13))
    table.place("moria-goblin-warrior", (14, 11))
    person = sit()
    user.click(person.pixel(other.at))
    user.click("Hint")
    assert user.sees("Gimli should Charge")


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
