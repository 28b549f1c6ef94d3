"""Defended barriers. The wall runs north and south; its defender stands against its east face."""

import pytest
from pytest import approx

from game.core.errors import Illegal
from tests.battle.table import BASE, EAST

MAN, ORC = "warrior-of-rohan", "orc-warrior"
WEST_FACE, EAST_FACE = 10 - BASE / 2, 10.5 + BASE / 2


@pytest.fixture
def defender(table):
    table.priority = "evil"
    table.terrain("wall", rect=[10, 0, 10.5, 24])
    return table.place(MAN, (EAST_FACE, 12))


def attack(table, *orcs):
    for orc in orcs:
        table.move(orc, (WEST_FACE, orc.at[1]))


def test_a_defender_is_charged_by_touching_the_far_face(table, defender):
    orc = table.place(ORC, (6, 12))

    table.charge(orc, defender)

    assert orc.at == approx((WEST_FACE, 12), abs=0.01) and defender.is_engaged


def test_a_defenders_zone_reaches_an_inch_beyond_the_barrier(table, defender):
    orc = table.place(ORC, (6, 12))

    with pytest.raises(Illegal, match="Control Zone"):
        table.move(orc, (WEST_FACE - 0.9, 12))
    table.move(orc, (WEST_FACE - 1.05, 12))

    assert not orc.is_engaged


def test_a_defended_stretch_cannot_be_jumped_even_while_it_is_attacked(table, defender):
    first, second = table.place(ORC, (7, 12)), table.place(ORC, (7, 13.2))
    attack(table, first)

    with pytest.raises(Illegal, match="defends the low wall"):
        table.move(second, (12, 13.2))
    table.move(second, (7, 15), (11, 15), dice=[3])

    assert second.at[0] > 10.5


def test_the_barrier_can_stop_a_strike_and_the_attacker_backs_away_though_it_won(table, defender):
    orc = table.place(ORC, (7, 12))
    attack(table, orc)

    assert table.fight([1, 6, 3]) == "evil"
    assert not table.strikes() and table.events("duel")[0]["apart"]
    assert defender.at == approx((EAST_FACE, 12), abs=0.001)
    assert orc.at == approx((WEST_FACE - 1, 12), abs=0.01)


def test_the_defender_strikes_freely_and_before_the_back_away(table, defender):
    attack(table, table.place(ORC, (7, 12)))

    table.fight([6, 1, 2])

    kinds = [e.get("cause", e.kind) for e in table.game.events]
    assert kinds.index("strike") < kinds.index("back-away")


def test_an_attacker_with_no_room_behind_it_is_trapped(table, defender):
    table.terrain("rock", rect=[7, 10, 8.9, 14])
    table.terrain("rock", rect=[7, 10, 10, 11.4])
    table.terrain("rock", rect=[7, 12.6, 10, 14])
    orc = table.place(ORC, (WEST_FACE, 12))
    attack(table, orc)

    table.fight([6, 1, 2, 2])

    assert table.events("trapped", model=orc.id)


def test_the_killer_may_cross(table, defender):
    orc = table.place(ORC, (7, 12))
    attack(table, orc)

    table.fight([1, 6, 4, 5], cross="yes")

    assert not defender.on_table and orc.at == approx((EAST_FACE, 12), abs=0.01)


def test_several_attackers_fight_one_at_a_time_in_their_own_order(table, defender):
    first, second = table.place(ORC, (7, 12.55)), table.place(ORC, (7, 11.45))
    attack(table, first, second)

    table.fight([6, 1, 1, 6, 1, 1], fight_order=second)

    duels = [event["models"] for event in table.events("duel")]
    assert duels == [[defender.id, second.id], [defender.id, first.id]]


def test_attackers_still_waiting_cross_with_the_killer(table, defender):
    first, second = table.place(ORC, (7, 12.55)), table.place(ORC, (7, 11.45))
    attack(table, first, second)

    table.fight([1, 6, 4, 5], cross=["yes", "yes"])

    assert first.at[0] > 10.5 and second.at[0] > 10.5


def test_a_friend_joins_the_defence_and_one_attacker_faces_them_together(table, defender):
    friend, orc = table.place(MAN, (14, 13.1)), table.place(ORC, (7, 12))
    attack(table, orc)

    table.move(friend, (EAST_FACE, 13.1))

    assert table.events("engaged")[-1]["model"] == friend.id  # who Charged, though it defends
    assert table.fight([1, 6, 5, 1, 1]) == "good"
    assert len(table.events("duel")[0]["models"]) == 3 and len(table.strikes()) == 2


def test_one_attacker_that_kills_one_of_two_defenders_may_take_its_place(table, defender):
    table.place(MAN, (EAST_FACE, 13.1))
    orc = table.place(ORC, (7, 12.55))
    attack(table, orc)

    table.fight([1, 1, 6, 4, 5], strike=defender, cross="yes")

    assert orc.at == approx((EAST_FACE, 12), abs=0.01)


def test_a_flanked_defender_fights_a_plain_fight_and_its_killers_may_cross(table, defender):
    across, behind = (
        table.place(ORC, (7, 12)),
        table.place(ORC, touching=defender, side=EAST, gap=2),
    )
    attack(table, across)
    table.charge(behind, defender)

    table.fight([1, 6, 1, 5], cross="yes")  # no roll to pass the wall

    assert table.events("moved", model=defender.id, cause="back-away")
    assert across.at[0] > 10.5


def test_a_flanked_attacker_fights_a_plain_fight_and_may_not_cross(table, defender):
    orc, behind = table.place(ORC, (8, 12)), table.place(MAN, (4, 12))
    attack(table, orc)
    table.charge(behind, orc)

    table.fight([1, 1, 6, 5], strike=defender)

    assert not defender.on_table and "cross" not in [decision.kind for decision in table.asked]


def test_an_attacker_over_twice_the_barriers_height_ignores_it(table, defender):
    attack(table, table.place(ORC, (7, 12), height=1.6))

    table.fight([1, 6, 1])

    assert table.strikes() == [False] and defender.at[0] == approx(EAST_FACE + 1, abs=0.01)


def test_a_prone_model_defends_nothing(table):
    table.terrain("wall", rect=[10, 0, 10.5, 24])
    table.place(MAN, (EAST_FACE, 12), prone=True)
    orc = table.place(ORC, (7, 12))

    attack(table, orc)

    assert not orc.is_engaged


def test_a_hedge_is_passed_on_three(table):
    table.terrain("hedge", rect=[10, 0, 10.5, 24])
    table.place(MAN, (EAST_FACE, 12))
    attack(table, table.place(ORC, (7, 12)))

    table.fight([1, 6, 3, 1])

    assert table.strikes() == [False]


def test_a_defended_stretch_cannot_be_jumped_together_with_something_else(table):
    table.terrain("wall", rect=[10, 0, 10.5, 24])
    table.terrain("hedge", rect=[9.8, 0, 10, 24])
    table.place("warrior-of-rohan", (11, 12))
    orc = table.place("orc-warrior", (8, 13.2))

    with pytest.raises(Illegal, match="defends the low wall"):
        table.move(orc, (11.1, 13.2))
