"""What can be bought for a Mûmak."""

from fractions import Fraction

import pytest

from game.battle.beasts.stampede import Stampeding
from game.battle.magic.casting import free_resist_dice
from game.battle.missiles import Missile
from game.battle.ratings import Stat, Store
from game.battle.rule import Deed
from game.battle.rules.mumak_gear import Rocks
from game.battle.shooting import aim
from tests.battle.herd import mumak

RANGER, EAST = "ranger-of-gondor", (40, 24)
A_WOUND = [3, 6, 4]  # a Ranger's arrow hits, and gets through Defence 7


def fitted(table, gear, **keys):
    return mumak(table, wargear=[gear], **keys)


def test_a_gnarled_hide_makes_defence_eight(table):
    beast, driver = fitted(table, "gnarled-hide")

    assert (beast.value(Stat.DEFENCE), driver.value(Stat.DEFENCE)) == (8, 5)


def test_tusk_weapons_trample_four_times_and_the_odds_say_so(table):
    beast, _ = fitted(table, "tusk-weapons")
    table.place(RANGER, (14, 24))

    [meeting] = table.route(beast).run(EAST).met
    assert meeting.slain == 1 - Fraction(1, 3) ** 4

    table.move(beast, EAST, dice=[1, 1, 1, 1])
    assert len(table.events("hit")) == 4


@pytest.mark.parametrize(("dice", "stampedes"), [([3, 3], True), ([3, 4], False)])
def test_a_foul_temper_adds_an_attack_and_takes_one_from_a_stampede_test(table, dice, stampedes):
    beast, driver = fitted(table, "foul-temperament")
    table.prepare(
        lambda b: [b.adjust(b[driver.id], store, -9) for store in (Store.MIGHT, Store.WILL)]
    )

    table.shoot(table.place(RANGER, (20, 24)), "bow", beast, dice=A_WOUND + dice)

    assert beast.value(Stat.ATTACKS) == 4 and bool(beast.has(Stampeding)) is stampedes


def test_sigils_guard_the_beast_and_its_crew_against_magic(table):
    beast, driver = fitted(table, "sigils-of-defiance")
    orc = table.place("orc-warrior", (30, 30))

    assert [free_resist_dice(table.battle[m.id]) for m in (beast, driver, orc)] == [1, 1, 0]


@pytest.mark.parametrize(("dice", "wounds"), [([6], 10), ([5, 6, 6], 9)])
def test_sigils_cancel_a_wound_on_a_six(table, dice, wounds):
    beast, _ = fitted(table, "sigils-of-defiance")

    table.shoot(table.place(RANGER, (20, 24)), "bow", beast, dice=A_WOUND + dice)

    assert beast.state.wounds == wounds


def test_a_rock_is_thrown_eight_inches_at_strength_six(table):
    *_, archer = mumak(table, archers=1)
    table.board["forces"]["evil"]["models"][-1]["rules"] = ["rocks"]
    near, far = table.place(RANGER, (9, 31)), table.place(RANGER, (9, 13))
    thrower = table.battle[archer.id]
    assert 'range is 8"' in aim(thrower, thrower.has(Rocks), table.battle[far.id]).refusal

    table.shoot(archer, "rocks", near, dice=[6, 6])

    assert table.events("hit")[0]["strength"] == 6


def test_a_rope_lets_a_rider_down_to_charge_but_not_to_shoot(table):
    beast, driver, archer = fitted(table, "rappelling-lines", archers=1)
    table.place(RANGER, (30, 30))
    table.route(beast)
    assert not table.offers("alight", archer)

    table.move(beast, EAST)
    assert not table.offers("alight", driver)
    table.do("alight", archer, dice=[2])

    assert archer.aboard is None and archer.touches(table.battle[beast.id])
    assert table.offers("move", archer) and not archer.why_not(Deed.CHARGE)
    shooter = table.battle[archer.id]
    assert aim(shooter, shooter.has(Missile), shooter.enemies[0]).refusal


def test_a_one_on_the_rope_is_a_fall(table):
    beast, _, archer = fitted(table, "rappelling-lines", archers=1)

    table.move(beast, EAST).do("alight", archer, dice=[1, 6])

    assert not archer.on_table
