"""Riding behind a friend."""

import pytest
from pytest import approx

from game.battle.magic.powers import Transfixed
from game.battle.rules.ring import WearingTheRing
from game.battle.state import Where
from tests.battle.table import WIDER

MAN, ORC, WRAITH, FRODO = "warrior-of-rohan", "orc-warrior", "ringwraith", "frodo-baggins"


@pytest.fixture
def rider(table):
    return table.place(MAN, (8, 12), mount="horse")


@pytest.mark.parametrize(
    ("die", "aboard", "rides_on"), [(1, False, False), (2, True, False), (6, True, True)]
)
def test_getting_up_behind_a_rider_takes_a_jump_test(table, rider, die, aboard, rides_on):
    man = table.place(MAN, touching=rider, gap=WIDER)

    table.do(f"board:{rider.id}:{man.id}", dice=[die])

    assert (man.state.where is Where.CARRIED) == aboard
    assert table.offers("move", rider) == rides_on and not table.offers("move", man)


def test_the_mount_goes_on_less_what_the_passenger_walked(table, rider):
    man = table.place(MAN, touching=rider, gap=WIDER + 3)

    table.do(f"board:{man.id}:{rider.id}", dice=[6])

    assert table.route(rider).terms.left == approx(7, abs=0.1)


def test_a_rider_can_ride_up_to_a_friend_and_take_him_up(table, rider):
    man = table.place(MAN, touching=rider, gap=WIDER + 8)

    table.do(f"board:{rider.id}:{man.id}", dice=[6])

    assert rider.passenger.id == man.id and table.route(rider).terms.left == approx(2, abs=0.1)


@pytest.mark.parametrize("who", [{"profile": "grip"}, {"profile": MAN, "base_mm": 40}])
def test_only_the_man_sized_ride(table, rider, who):
    other = table.place(touching=rider, gap=1, **who)

    table.route(rider)

    assert not table.offers(f"board:{rider.id}", other) and not table.offers(
        f"board:{other.id}", rider
    )


def test_a_mount_takes_one_passenger(table, rider):
    man = table.place(MAN, touching=rider, gap=WIDER)
    table.seat(FRODO, rider)

    assert table.route(man) and not table.offers(f"board:{man.id}", rider)


def test_the_ring_is_not_worn_on_horseback(table, rider):
    frodo = table.place(FRODO, touching=rider, gap=WIDER)
    table.afflict(frodo, WearingTheRing)

    assert table.route(rider) and not table.offers(f"board:{rider.id}", frodo)


def test_a_passenger_goes_where_the_mount_goes_and_does_nothing_himself(table, rider):
    frodo = table.seat(FRODO, rider)
    table.place(ORC, (16, 16))

    table.move(rider, (12, 12))
    assert frodo.at == (12, 12) and not table.offers("ring", frodo)

    table.play()
    assert not any(frodo.id in offer.id for asked in table.asked for offer in asked.offers)


def test_a_passenger_alights_in_touch_and_is_done_while_the_mount_goes_on(table, rider):
    frodo = table.seat(FRODO, rider)

    table.move(rider, (12, 12)).do("alight", rider)

    assert frodo.on_table and frodo.touches(table.battle[rider.id])
    assert not table.offers("move", frodo) and not table.offers(f"board:{rider.id}", frodo)
    assert table.route(rider).terms.left == 6


def test_a_passenger_does_not_alight_in_a_control_zone(table, rider):
    frodo, _ = table.seat(FRODO, rider), table.place(ORC, (11, 12))

    table.game.answer(table.reach("alight", rider).answer())

    assert table.decision["place"].why_not({frodo.id: (9.32, 12)})
    assert not table.decision["place"].why_not({frodo.id: (6.68, 12)})


def test_a_passenger_adds_no_dice_but_can_be_struck(table, rider):
    table.place(ORC, touching=rider, gap=WIDER)
    man = table.seat(MAN, rider)

    table.play([1, 6, 5], strike=man)

    assert man.state.where is Where.CASUALTY and rider.mount and not rider.passenger


@pytest.mark.parametrize(("die", "hits_passenger"), [(3, True), (4, False)])
def test_a_shot_that_would_hit_the_rider_hits_the_passenger_on_one_to_three(
    table, rider, die, hits_passenger
):
    orc, frodo = table.place(ORC, (18, 12), gear=["orc-bow"]), table.seat(FRODO, rider)

    table.shoot(orc, "orc-bow", rider, dice=[5, 4, die, 1])

    assert table.events("hit")[-1]["target"] == (frodo if hits_passenger else rider).id


def test_the_odds_of_a_shot_count_the_passenger(table, rider):
    orc = table.place(ORC, (18, 12), gear=["orc-bow"])
    table.seat(MAN, rider, defence=2)

    prospect = table.reach(f"shoot:{orc.id}:orc-bow").prospect(rider.id)

    assert prospect.chance == approx(1 / 3 * (3 / 4 * 1 / 3 + 1 / 4 * 1 / 2))


@pytest.mark.parametrize(
    "dice", [[5, 4, 4, 5, 1, 1], [5, 3, 5, 6, 1, 1]], ids=["rider slain", "mount slain"]
)
def test_a_passenger_is_thrown_when_the_rider_falls(table, rider, dice):
    orc, man = table.place(ORC, (18, 12), gear=["orc-bow"]), table.seat(MAN, rider)

    table.shoot(orc, "orc-bow", rider, dice=dice)

    assert man.on_table and man.is_prone and abs(man.at[0] - 8) < 1.5


def test_a_passenger_is_thrown_when_the_rider_dismounts(table, rider):
    frodo = table.seat(FRODO, rider)

    table.do("dismount", rider, dice=[3])

    assert frodo.on_table and table.offers("move", rider)
    assert not table.offers("move", frodo) and not table.offers("ring", frodo)


def test_a_passenger_whose_rider_drowns_is_left_in_the_water(table):
    table.terrain("deep-water", rect=[2, 0, 20, 24])
    rider = table.place(MAN, (11, 12), mount="horse", gear=["heavy-armour"])
    man = table.seat(MAN, rider)

    table.do("begin", rider, dice=[1, 6])

    assert not rider.on_table and man.is_swimming


def test_a_power_can_single_out_the_passenger_measured_to_the_mounts_base(table, rider):
    wraith = table.place(WRAITH, touching=rider, gap=WIDER + 12)
    man = table.seat(MAN, rider)

    table.cast(wraith, "transfix", man, dice=[3])

    assert man.is_helpless and not rider.is_helpless


def test_a_transfixed_passenger_cannot_get_down(table, rider):
    table.afflict(table.seat(MAN, rider), Transfixed)

    assert table.route(rider) and not table.offers("alight", rider)


def test_compel_neither_moves_a_passenger_nor_puts_the_ring_on_him(table, rider):
    wraith, frodo = table.place(WRAITH, (16, 12)), table.seat(FRODO, rider)

    table.cast(wraith, "compel", frodo, dice=[6, 1])

    assert frodo.is_helpless and frodo.host and not frodo.has(WearingTheRing)
    assert not {"compel", "guide"} & {
        asked.kind for asked in (*table.asked, table.decision) if asked
    }
