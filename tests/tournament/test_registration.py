import pytest

from game.core.errors import BadInput
from game.tournament import clock, pairing, registration, results, scenarios
from game.tournament.scenarios import Scenario
from game.tournament.standings import standings
from game.tournament.state import Claim, Entry, Player
from game.tournament.terms import Variation
from tests.tournament.events import DECLARED, entry, event_of, example


@pytest.mark.parametrize(("votes", "carried"), [(0, False), (3, False), (4, True), (6, True)])
def test_a_variation_needs_more_than_half_and_is_voted_on_by_itself(votes, carried):
    terms = registration.vote(event_of(DECLARED), Variation.UNDECLARED, votes).terms
    assert terms.allows(Variation.UNDECLARED) is carried
    assert not terms.allows(Variation.EQUAL_SCENARIOS)


def test_names_are_found_in_any_case_and_without_accents_unless_that_leaves_doubt():
    event = event_of(["Éva", "Eva", "Jörg", "=1+1", "???"])
    typed = ["eva", "E\u0301VA", " jorg ", "=1+1", "???"]
    assert [event.player(each).name for each in typed] == ["Eva", "Éva", "Jörg", "=1+1", "???"]
    with pytest.raises(BadInput, match="unknown player '!'"):
        event.player("!")


def test_a_new_name_follows_its_player_through_every_round():
    event = registration.amend(example(), "dirk", name="Dirk B.")
    assert (standings(event)[0].player, standings(event)[0].points) == ("Dirk B.", 17)


def test_a_declaration_can_be_corrected_and_the_log_says_so():
    event = registration.amend(example(1), "Anna", scenarios=(4,))
    assert event.log[-1].text == "The declaration of Anna was corrected from #13 to #4."


def test_a_player_can_come_back():
    event = registration.rejoin(registration.drop(example(1), "Eva"), "eva")
    assert "Eva" in pairing.pair(event).round().players


def test_an_added_scenario_scores_like_any_other():
    event = registration.add_scenarios(event_of("AB"), [Scenario(number=7, name="Veins of Arda")])
    event = results.enter(pairing.pair(event), "A", entry(None, "7D 4M", victory=0))
    assert standings(event)[0].points == 10


def test_a_checklist_that_has_been_used_cannot_be_replaced():
    used = Entry(victory=0, claims=(Claim(scenario=4, ticks={"haven": 1}),))
    event = results.enter(pairing.pair(event_of("AB")), "A", used)
    assert registration.add_scenarios(event, scenarios.built_in()) == event
    with pytest.raises(BadInput, match="slips have used its checklist"):
        registration.add_scenarios(event, [Scenario(number=4, name="Another")])


def joins(**typed):
    return lambda event: registration.register(event, Player.of(**typed))


@pytest.mark.parametrize(
    ("rounds", "act", "cause"),
    [
        (0, joins(name=" ANNA "), "a player called Anna already"),
        (0, joins(name="  "), "blank"),
        (0, joins(name="x" * 81), "at most 80"),
        (0, joins(name="a\x1b[2Jb"), "control character"),
        (0, joins(name="Gil", scenarios=(6,)), "unknown scenario #6"),
        (0, joins(name="Gil", wizard="Gandolf"), "did you mean 'Gandalf'"),
        (0, lambda e: registration.vote(e, Variation.UNDECLARED, 7), "6 players cannot cast 7"),
        (0, lambda e: registration.amend(e, "Eva", name="finn"), "called Finn already"),
        (0, lambda e: registration.set_terms(e, minutes=0), "at least 1"),
        (1, lambda e: registration.set_terms(e, rounds=2), "fixed once round 1"),
        (1, lambda e: registration.vote(e, Variation.UNDECLARED, 6), "fixed once round 1"),
        (1, lambda e: registration.amend(e, "Cleo", scenarios=(5,)), "#4 on a slip"),
        (1, lambda e: registration.strike_off(e, "Cleo"), "can only drop out"),
        (1, lambda e: registration.rejoin(e, "Cleo"), "has not dropped out"),
        (3, joins(name="Gil"), "the event is over"),
    ],
)
def test_refusals_give_their_reason(rounds, act, cause):
    with pytest.raises(BadInput, match=cause):
        act(example(rounds))


def test_the_clock_runs_pauses_and_takes_extra_time():
    event = clock.start(pairing.pair(event_of("AB")), 1000)
    assert clock.left(clock.start(event, 1050), 1060) == 79 * 60
    event = clock.pause(event, 1120)
    assert (clock.is_running(event), clock.left(event, 9999)) == (False, 78 * 60)
    event = clock.start(clock.extend(event, 5), 2000)
    assert clock.reading(clock.left(event, 2000 + 84 * 60)) == "+1:00"
    assert clock.left(event, 0) == 83 * 60  # the computer's clock has been put back
    assert clock.left(clock.reset(event), 9999) == 80 * 60
