"""Breaking of the Fellowship: its special rules and its endings, on the real board."""

import pytest

from tests.quest.staging import (
    GOOD_FIRST,
    SCOUTS,
    at_deaths_door,
    ending,
    muster,
    open_bare,
    scouts,
    set_up,
)

BOARD = "breaking-of-the-fellowship"
HUNTERS = ["aragorn", "legolas", "gimli"]


@pytest.fixture(autouse=True)
def in_the_woods(table):
    open_bare(table, BOARD)


def test_four_in_elven_cloaks_face_lurtz_a_captain_and_twenty_four_scouts():
    four = ["aragorn-strider + bow", "legolas-greenleaf", "gimli", "boromir-of-gondor"]
    leaders = {"lurtz + shield": 1, "uruk-hai-scout-captain + two-handed-weapon": 1}

    assert muster(BOARD, "good") == {f"{each} + elven-cloak": 1 for each in four}
    assert muster(BOARD, "evil") == leaders | scouts(8)


def test_the_captain_and_nine_start_near_boromir_and_fifteen_near_the_other_three():
    field = set_up(BOARD)
    boromir, hunters, uruks = field["boromir"], field.standing(HUNTERS), field.standing(SCOUTS)

    assert (boromir.at, field["lurtz"].at) == ((6, 24), (24, 24))
    assert all(hunter.at[0] > 42 for hunter in hunters) and field["captain"].within(12, boromir)
    assert sum(uruk.within(12, boromir) for uruk in uruks) == 9
    assert sum(any(uruk.within(12, hunter) for hunter in hunters) for uruk in uruks) == 15


def test_boromir_starts_with_three_might_and_one_wound():
    boromir = set_up(BOARD)["boromir"].state

    assert (boromir.might, boromir.wounds, boromir.will) == (3, 1, 1)


def test_boromir_rolls_his_duel_dice_and_his_failed_strikes_again(table):
    scout = table.put("sword-1", touching=table.put("boromir", (24, 24)))

    assert table.fight([1, 1, 1, 5, 1, 1, 6, 1, 6], reroll=["yes"]) == "good"
    assert not scout.on_table


def test_lurtz_throws_his_shield_once_at_strength_four_and_it_knocks_a_man_down(table):
    table.turns = 2
    lurtz, aragorn = table.put("lurtz", (24, 24)), table.put("aragorn", (28, 24))

    table.shoot(lurtz, "shield-throw", aragorn, dice=[6, 1, *GOOD_FIRST])
    assert aragorn.is_prone and table.events("hit")[0]["strength"] == 4
    table.reach("shoot:lurtz:uruk-hai-bow")

    assert not table.offers("shoot:lurtz:shield-throw")


def test_good_wins_by_slaying_the_last_uruk_with_two_heroes_alive(table):
    table.lose("boromir", "gimli", "lurtz", "captain", *SCOUTS[1:])
    table.put(SCOUTS[0], touching=table.put("legolas", (24, 24)))

    assert ending(table, [6, 6, 1, 6]) == ("good", "The last of the Uruk-hai is down")


def test_evil_wins_by_slaying_a_third_hero(table):
    table.lose("boromir", "gimli")
    table.put("sword-1", touching=at_deaths_door(table, "legolas", (24, 24)))

    assert ending(table, [1, 1, 6, 6]) == ("evil", "Three of the four have fallen")
