"""Pairing, the overrides, the Wizard roll and the clock."""

from game.tournament import clock, pairing, registration
from game.tournament.desk import Desk
from tests.ui.tournament.organiser import event_of, paired, played


def test_the_gold_button_says_why_a_round_cannot_be_paired(at_desk):
    user = at_desk(event_of({"Anna": []}))
    user.click("Pair round 1")
    assert user.sees("A round needs at least 2 players") and not user.saved.rounds


def test_a_dead_end_offers_to_end_or_to_pair_by_hand(at_desk):
    event = registration.set_terms(event_of(dict.fromkeys("ABCD", ())), rounds=3)
    event = played(pairing.pair(event, [("A", "B")], "By lot"))
    user = at_desk(registration.drop(registration.drop(event, "C"), "D"))
    user.press("Pair round 2", "Pair", "End the event")
    assert user.saved.is_over
    user.press("Resume the event", "Pair round 2", "Pair")
    user.press("Pair by hand", "Add a table", "A", "B", "Pair")
    assert user.sees("so it needs a reason")
    user.fill("Reason", "A final")
    user.key("Enter")
    assert user.sees("have been paired before")
    user.click("Log")
    assert user.sees("Reason: A final")


def test_two_players_are_reseated_and_the_round_is_taken_back(at_desk):
    user = at_desk(paired())
    user.press("Reseat two players", "Player", "Anna", "Opponent", "Bert")
    user.fill("Reason", "Siblings")
    user.key("Enter")
    assert user.sees("Anna and Bert both declared #13.")
    user.press("Take the round back", "Take back")
    assert not user.saved.rounds


def test_a_round_with_a_result_is_refused_before_anything_is_confirmed(at_desk):
    user = at_desk(played(paired()))
    user.click("Take the round back")
    assert user.sees("clear it first") and "Take back" not in user.app.labels()


def test_a_round_that_another_copy_paired_is_not_taken_back_unseen(at_desk):
    user = at_desk(paired())
    user.click("Take the round back")
    Desk(user.path).do(lambda event: pairing.pair(played(event)))
    user.click("Take back")
    assert len(user.saved.rounds) == 2 and user.sees("Another copy has just changed the rounds")


def test_typed_dice_tie_and_then_the_winner_chooses_to_start(at_desk):
    event = paired()
    for name in ("Anna", "Cleo"):
        event = registration.amend(event, name, wizard="Gandalf")
    user = at_desk(event)
    user.click("Wizard roll 1")
    assert user.sees("Anna and Cleo both prefer Gandalf.")
    for throw in ((13, 7), (7, 7), (9, 5)):
        for name, total in zip(("Anna", "Cleo"), throw, strict=True):
            user.fill(f"Dice of {name}", total)
        user.key("Enter")
    user.press("Decide who starts", "Named Wizard", "Gandalf", "Other Wizard", "Gandalf")
    assert user.sees("Cleo has named Gandalf, so Anna cannot play him.")
    user.press("Named Wizard", "Without a Wizard", "Starts: Anna", "Done")
    roll = user.saved.table_of("Anna").roll
    assert (roll.throws, roll.without, roll.starter) == (((7, 7), (9, 5)), True, 0)


def test_the_roll_closes_if_its_table_goes(at_desk, wall):
    user = at_desk(paired())
    user.click("Wizard roll 1")
    Desk(user.path).do(pairing.unpair)
    wall.now += 1
    user.wait(1)
    assert not user.app.scenes[1:]


def test_the_clock_runs_out_and_is_reset(at_desk, wall):
    user = at_desk(paired())
    user.click("Start the clock")
    wall.now += 600
    user.press("Pause the clock", "+1 min", "+1 min", "−1 min")
    wall.now += 600
    assert clock.left(user.saved, wall.now) == 71 * 60 and user.sees("Paused")
    user.key("C")
    wall.now += 71 * 60
    user.wait(1)
    assert user.sees("Time is up") and not user.app.busy
    user.press("Reset", "Reset")
    assert clock.left(user.saved, wall.now) == 80 * 60
