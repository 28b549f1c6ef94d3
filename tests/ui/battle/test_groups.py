"""Boxing some models, and moving them together."""

from math import dist

import pytest

from tests.ui.battle.person import script

MAN, ORC = "ranger-of-gondor", "orc-warrior"


@pytest.fixture
def file(table):
    """Three men, one behind another, and a fourth apart."""
    table.place(ORC, (22, 12))
    return [table.place(MAN, at) for at in ((9, 12), (10, 12), (11, 12), (10, 15))]


def box(person):
    with person.user.holding("shift"):
        person.drag((8, 11), (12, 13))


def are_at(models, *spots):
    return all(dist(model.at, spot) < 0.06 for model, spot in zip(models, spots, strict=True))


def test_a_boxed_group_keeps_its_order_and_can_be_undone_one_by_one(user, sit, file):
    person = sit()
    box(person)
    assert user.sees("Choose where the 3 models go")
    person.hover((14, 12))
    assert len(person.hand.paths) == 3 and file[0].at == (9, 12)

    person.click((14, 12))
    person.wait()
    assert are_at(file, (13, 12), (14, 12), (15, 12), (10, 15))
    user.click("Undo")
    assert are_at(file, (9, 12), (14, 12), (15, 12), (10, 15))


def test_a_button_does_for_shift_and_the_group_can_be_dragged(user, sit, file):
    person = sit()
    user.click("Move a group")
    person.drag((8, 11), (12, 13))
    person.drag(file[2], (10.9, 10))

    assert [round(man.at[1]) for man in file] == [10, 10, 10, 15]


def test_a_group_stays_out_of_deep_water(table, sit, file):
    table.terrain("deep-water", rect=[13, 0, 18, 24])
    person = sit()
    box(person)
    person.click((15, 12))

    assert file[2].at[0] > 12 and not table.events("dice")


def test_a_group_stops_when_dice_are_rolled(table, sit, file):
    table.rule("straying", models=[file[3].id], strays_on=[1])
    person = sit()
    script(table, 6)
    move = person.match.decision[f"move:{file[0].id}"].answer([(9, 12), (8, 12)])
    person.scene.seating.give_in_turn([person.match.decision.suggestion, move])

    assert table.events("dice") and file[0].at == (9, 12)


def test_an_empty_box_says_so(user, sit, file):
    with user.holding("shift"):
        sit().drag((13, 13), (14, 14))

    assert user.sees("Nobody in that box")
