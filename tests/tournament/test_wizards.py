import pytest

from game.core.errors import BadInput
from game.tournament import pairing, registration, wizards
from tests.tournament.events import event_of


def at_the_table(seed=1):
    event = pairing.pair(event_of("AB", seed), ["AB"], "a test")
    return event, event.table_of("A")


def after(*throws, **choices):
    event, table = at_the_table()
    for throw in throws:
        event = wizards.throw(event, table, throw)
    return wizards.choose(event, table, **choices).table_of("A")


def test_a_tie_is_rolled_again_and_the_winner_who_starts_leaves_the_wizard_to_the_other():
    assert wizards.summary(after((7, 7))) == "Rolled 7–7. A tie: roll again."
    table = after((7, 7), (9, 5), privilege="start", starter=0, named="saruman", other="Alatar")
    assert table.roll.is_settled
    assert wizards.summary(table) == (
        "Rolled 7–7, then 9–5. B plays Saruman. A plays Alatar. A starts."
    )


def test_the_loser_may_play_without_a_wizard():
    table = after((7, 7), (9, 5), privilege="start", starter=1, without=True)
    assert wizards.summary(table).endswith("B plays without a Wizard. B starts.")


@pytest.mark.parametrize(
    ("throws", "choices", "cause"),
    [
        ([(9, 5)], {"privilege": "start", "named": "Gandalf", "other": "gandalf"}, "so A cannot"),
        ([(9, 5)], {"privilege": "wizard", "without": True}, "A chose to name a Wizard"),
        ([(5, 9)], {"named": "Gandalf"}, "B must first take a privilege"),
        ([(7, 7)], {"privilege": "start"}, "nobody has won"),
        ([(9, 5), (2, 3)], {}, "A has won this roll already"),
        ([(13, 5)], {}, "two dice show 2 to 12"),
    ],
)
def test_refusals_give_their_reason(throws, choices, cause):
    with pytest.raises(BadInput, match=cause):
        after(*throws, **choices)


def test_the_desks_dice_are_fair_settle_ties_and_cannot_be_rolled_afresh():
    rolls = [wizards.throw(*at_the_table(seed)).table_of("A").roll for seed in range(200)]
    assert 80 <= sum(roll.winner for roll in rolls) <= 120
    assert any(roll.throws[1:] for roll in rolls)
    event, table = at_the_table(5)
    again = wizards.throw(wizards.forget(wizards.throw(event, table), table), table)
    assert again.table_of("A").roll == rolls[5]


def test_a_warning_when_both_prefer_one_wizard():
    event, table = at_the_table()
    assert wizards.contested(event, table) is None
    for name in "AB":
        event = registration.amend(event, name, wizard="radagast")
    assert wizards.contested(event, table) == "A and B both prefer Radagast."
