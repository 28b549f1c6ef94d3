"""Slips as they are handed in: in any order, and typed in a hurry."""

import pytest

from game.tournament import pairing
from game.tournament.state import Entry
from game.ui.tournament.lobby import Lobby
from tests.ui.driver import Driver
from tests.ui.tournament.organiser import crowd, event_of, paired, played


def find(user, words):
    user.key("F")
    user.type(words)


def enter(user, *figures):
    for figure in figures:
        user.type(str(figure))
        user.key("Enter")


@pytest.mark.parametrize("sought", ["finn", "3"])
def test_enter_opens_the_slip_that_was_found_and_not_the_first(at_desk, sought):
    user = at_desk(paired())
    find(user, sought)
    assert user.sees("Enter table 3’s result") and user.sees("Dirk v Finn")
    user.key("Enter")
    enter(user, 12, 20)
    assert [table.is_done for table in user.saved.round().tables] == [False, False, True]
    assert user.sees("Enter table 1’s result") and "Result 2" in user.app.labels()


def test_a_table_number_goes_before_names_with_those_digits(at_desk):
    user = at_desk(pairing.pair(crowd(24)))
    find(user, "1")
    user.key("Enter")
    assert "Round 1, table 1" in user.app.texts()


def test_a_search_that_leaves_a_doubt_opens_nothing(at_desk):
    user = at_desk(paired())
    desk = user.app.scene
    find(user, "n")
    user.key("Enter")
    assert user.app.scene is desk


def test_a_search_follows_a_player_to_an_earlier_round(at_desk):
    user = at_desk(pairing.pair(played(paired())))
    find(user, "Eva")
    user.press("Earlier round", "Amend table 2’s result")
    assert user.sees("Round 1, table 2")


def test_a_search_hides_no_table_of_a_new_round(at_desk):
    user = at_desk(played(paired()))
    find(user, "nobody")
    user.press("Pair round 2", "Pair")
    assert {"Result 1", "Result 2", "Result 3"} <= set(user.app.labels())


def test_enter_opens_the_player_who_was_found(at_desk):
    user = at_desk(event_of())
    find(user, "cle")
    user.key("Enter")
    assert user.sees("Preferred Wizard")


def test_half_a_slip_is_saved_only_by_a_second_enter(at_desk):
    user = at_desk(paired())
    user.key("Enter")
    enter(user, 12)
    assert not user.saved.round().tables[0].has_entries
    user.key("Enter")
    assert user.saved.round().tables[0].slip.entries == (Entry(marshalling=12), None)


def test_a_figure_out_of_range_is_refused_in_the_slips_own_words(at_desk):
    user = at_desk(paired())
    user.key("Enter")
    enter(user, 1220, 20)
    assert user.sees("The marshalling points of Anna must be at most 999, not 1220.")


@pytest.mark.parametrize(("size", "lacking"), [(6, "tables 1, 2 and 3"), (26, "13 tables")])
def test_many_awaited_results_are_given_by_table(at_desk, size, lacking):
    assert at_desk(pairing.pair(crowd(size))).sees(f"Round 1 still lacks the results of {lacking}.")


def test_a_no_show_asks_for_no_ticks_and_no_roll(at_desk):
    user = at_desk(paired())
    user.press("Result 1", "Cleo: No-show")
    assert user.sees("This counts as a bye")
    assert not user.sees("Elrond is in play") and not user.sees("No Wizard roll")


def test_ticks_made_before_a_no_show_can_be_taken_off(at_desk):
    user = at_desk(paired())
    user.press("Result 1", "Anna: #13 elrond", "Cleo: No-show", "Anna: #13 untick")
    user.click("Save the result")
    assert user.saved.round().tables[0].is_done


def test_a_roll_that_was_begun_is_not_called_missing(at_desk):
    user = at_desk(played(paired()))
    user.press("Wizard roll 1", "Roll for them", "Done")
    assert user.sees("Finish roll")
    user.click("Result 1")
    assert user.sees("Wizard roll is not finished")


def test_enter_begins_the_first_tournament():
    user = Driver.showing(Lobby())
    user.key("Enter")
    assert "Create" in user.app.labels()
