"""The result slip: its endings, its refusals, and never losing what was typed."""

import pygame
import pytest

from game.tournament import pairing, results
from game.tournament.desk import Desk
from game.tournament.scenarios import Level
from game.tournament.scoring import totals
from game.tournament.state import Claim, Entry, Fate
from tests.ui.tournament.organiser import paired, played


@pytest.fixture
def user(at_desk):
    """With Anna's and Cleo's slip open, and their marshalling points typed in."""
    organiser = at_desk(paired())
    organiser.open_slip("Anna")
    organiser.fill("Anna: MP", 26)
    organiser.fill("Cleo: MP", 20)
    return organiser


def points(user):
    return [totals(user.saved)[name].points for name in ("Anna", "Cleo")]


@pytest.mark.parametrize(
    ("control", "ending", "expected"),
    [
        ("Time", "time", [3, 1]),
        ("Cleo: Destroyed the Ring", "One Ring", [1, 3]),
        ("Anna: Conceded", "concession", [0, 3]),
        ("Anna: No-show", "no-show", [0, 3]),
    ],
)
def test_each_ending(user, control, ending, expected):
    user.press(control, "Save the result")
    assert (results.ending(user.saved.table_of("Anna").slip), points(user)) == (ending, expected)


def test_the_checklist_shows_its_level_and_what_the_next_lacks(user):
    user.press("Cleo: #4", "Cleo: #4 haven")
    assert user.sees("Medium lacks: Faramir or Boromir II") and user.sees("3 SP + 1 VP = 4 TP")
    user.click("Cleo: #4 escort")
    assert user.sees("5 SP + 1 VP = 6 TP")
    user.click("Cleo: #4 untick")
    assert user.sees("0 SP + 1 VP = 1 TP")


def test_a_refusal_gives_its_reason_and_loses_nothing(user):
    user.press("Anna: Destroyed the Ring", "Cleo: Destroyed the Ring", "Save the result")
    assert user.sees("cannot both have destroyed The One Ring")
    user.click("Cleo: Played")
    for wrong, reason in (("x", "must be a whole number"), ("-1", "at least 0")):
        user.fill("Anna: malus", wrong)
        user.key("Enter")
        assert user.sees(reason)
    assert not user.saved.table_of("Anna").has_entries
    user.fill("Anna: malus", 1)
    user.key("Enter")
    assert points(user) == [2, 1] and user.saved.table_of("Anna").slip.entries[0].marshalling == 26


@pytest.mark.parametrize(
    "entry",
    [
        Entry(victory=5, claims=(Claim(scenario=13, level=Level.MEDIUM),), malus=1, reason="Late"),
        Entry(marshalling=-4, claims=(Claim(scenario=13, ticks={"allies": 2}),)),
        Entry(fate=Fate.RING),
        Entry(fate=Fate.ABSENT),
    ],
)
def test_a_slip_from_the_command_line_is_saved_again_unchanged(at_desk, entry):
    user = at_desk(results.enter(paired(), "Anna", entry))
    before = user.saved
    user.open_slip("Anna")
    user.click("Save the result")
    assert user.saved == before and not user.app.scenes[1:]
    user.open_slip("Anna")
    user.press("Cleo: malus +")
    assert user.app.scene._draft.slip().entries[0] == before.table_of("Anna").slip.entries[0]


def test_leaving_a_changed_slip_asks_first(user):
    user.keys("Esc", "Esc")
    assert user.sees("0 SP + 3 VP = 3 TP")
    user.press("Cancel", "Discard")
    assert not user.app.scenes[1:] and not user.saved.table_of("Anna").has_entries


def test_closing_the_window_on_a_changed_slip_asks_first(user):
    user.post(pygame.WINDOWCLOSE)
    user.post(pygame.QUIT)
    user.wait(0.1)
    assert user.app.running and len(user.app.scenes) == 3
    user.click("Save")
    assert not user.app.running and points(user) == [3, 1]


def test_another_copys_result_at_another_table_is_kept(user):
    Desk(user.path).do(results.enter, "Bert", Entry(fate=Fate.ABSENT))
    user.click("Save the result")
    assert user.saved.table_of("Bert").is_done and points(user) == [3, 1]


@pytest.mark.parametrize(
    ("answer", "expected"), [("Keep theirs", [0, 3]), ("Replace it with mine", [3, 1])]
)
def test_another_copys_result_at_this_table_is_shown_first(user, wall, answer, expected):
    Desk(user.path).do(results.enter, "Anna", Entry(fate=Fate.ABSENT))
    wall.now += 5
    user.press("Save the result", "Keep editing", "Save the result")
    assert user.sees("no-show") and points(user) == [0, 3]
    user.click(answer)
    assert points(user) == expected and not user.app.scenes[1:]


def test_a_slip_outlives_its_round(user):
    Desk(user.path).do(pairing.unpair)
    user.click("Save the result")
    assert user.sees("No round has been paired yet.") and user.sees("0 SP + 3 VP = 3 TP")


def test_an_earlier_result_is_corrected(at_desk):
    user = at_desk(pairing.pair(played(paired())))
    user.press("Earlier round", "Result 1")
    user.fill("Anna: MP", 30)
    user.key("Enter")
    assert points(user) == [3, 1] and "corrected" in user.saved.log[-1].text


def test_a_result_of_the_latest_round_is_cleared(at_desk):
    user = at_desk(played(paired()))
    user.press("Result 1", "Clear the result", "Clear")
    assert not user.saved.table_of("Anna").has_entries
