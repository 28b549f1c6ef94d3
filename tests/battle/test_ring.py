"""The One Ring."""

import pytest

from game.battle.ratings import Stat
from game.battle.rules.ring import WearingTheRing
from game.battle.shooting import shots_of
from game.core.errors import Illegal
from tests.battle.table import WEST

ORC, WRAITH = "orc-warrior", "ringwraith"


@pytest.fixture
def wearer(table):
    frodo = table.place("frodo-baggins", (12, 12))
    table.afflict(frodo, WearingTheRing)
    return frodo


def test_the_ring_goes_on_in_mid_move_and_not_off_again_that_turn(table):
    frodo = table.place("frodo-baggins", (12, 12))

    table.move(frodo, (14, 12)).do("ring", frodo).move(frodo, (16, 12))

    assert frodo.has(WearingTheRing) and not table.offers("ring", frodo)


def test_the_wearer_must_roll_even_to_stand_still_and_keeps_control_on_three(table, wearer):
    table.reach("begin", wearer)
    assert not table.offers("finish") and not table.offers("ring", wearer)

    table.do("begin", wearer, dice=[3])

    assert table.decision.seat == "good" and table.offers("move", wearer)


def test_might_can_master_the_ring(table, wearer):
    table.do("begin", wearer, dice=[1], might="might:2")

    assert table.decision.seat == "good" and wearer.state.might == 0


def test_on_a_two_the_enemy_moves_the_wearer_even_into_terror(table, wearer):
    wraith = table.place(WRAITH, (16, 12))

    table.do("begin", wearer, dice=[2])
    assert table.decision.seat == "evil"
    table.charge(wearer, wraith)

    assert wearer.is_engaged


def test_the_ring_cannot_drown_its_wearer_or_walk_it_off_the_board(table):
    table.terrain("deep-water", rect=[0, 13, 24, 20])
    table.rule("exit", models="good", edge="east")
    frodo = table.place("frodo-baggins", (22, 12))
    table.afflict(frodo, WearingTheRing)

    table.do("begin", frodo, dice=[1])
    with pytest.raises(Illegal):
        table.move(frodo, (22, 14))
    table.move(frodo, (23.5, 12))

    assert frodo.on_table


@pytest.mark.parametrize("moved", [False, True])
def test_a_wearer_whom_the_ring_has_moved_throws_no_stone(table, wearer, moved):
    table.place(ORC, (18, 12))

    table.do("begin", wearer, dice=[1]).move(wearer, (12, 12 + moved))

    assert bool(shots_of(table.battle[wearer.id])) != moved


@pytest.mark.parametrize(("dice", "worn"), [([2, 2], False), ([1, 2], True)])
def test_taking_it_off_is_one_courage_test_a_turn(table, wearer, dice, worn):
    table.do("begin", wearer, dice=[3]).do("ring", wearer, dice=dice)

    assert bool(wearer.has(WearingTheRing)) == worn and not table.offers("ring", wearer)


@pytest.mark.parametrize(("dice", "charges"), [([4, 5], False), ([5, 5], True)])
def test_charging_the_wearer_takes_courage_at_one_less_an_inch(table, wearer, dice, charges):
    table.priority = "evil"
    orc = table.place(ORC, touching=wearer, gap=3.5, courage=3)

    table.charge(orc, wearer, dice=dice)

    assert orc.is_engaged == charges and not table.offers("move", orc)


def test_enemies_walk_through_the_wearer(table, wearer):
    table.priority = "evil"
    orc = table.place(ORC, (9, 12))

    table.move(orc, (15, 12))

    assert wearer.at == (12, 12) and orc.at == (15, 12)


def test_an_enemy_that_stops_on_the_wearer_displaces_it(table, wearer):
    table.priority = "evil"
    orc = table.place(ORC, (9, 12))

    table.move(orc, (11.5, 12))

    assert 0.005 < orc.gap(wearer) < 0.3 and not orc.is_engaged


def test_the_wearer_is_no_target_and_in_nobodys_way(table, wearer):
    orc = table.place(ORC, (18, 12), gear=["orc-bow"])
    ranger = table.place("ranger-of-gondor", (6, 12))

    for shooter, target in [(orc, ranger), (ranger, orc)]:
        (shot,) = shots_of(table.battle[shooter.id])
        assert shot.target.id == target.id and not shot.hindrances


def test_foes_halve_their_fight_against_the_wearer_but_ringwraiths_do_not(table, wearer):
    orc = table.place(ORC, touching=wearer)
    wraith = table.place(WRAITH, touching=wearer, side=WEST)

    assert (orc.value(Stat.FIGHT), wraith.value(Stat.FIGHT)) == (2, 5)


def test_a_ringwraith_casts_at_the_wearer_and_charges_it_freely(table, wearer):
    table.priority = "evil"
    wraith = table.place(WRAITH, (8, 12))

    table.cast(wraith, "transfix", wearer, dice=[3, 1]).charge(wraith, wearer)

    assert wearer.is_helpless and wearer.is_engaged
