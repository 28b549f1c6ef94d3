"""Immobilise, Banishment, the Wrath of Bruinen, Fortify Spirit, and magic against cavalry."""

import pytest
from pytest import approx

from game.battle.ratings import Stat
from game.core.decisions import Answer
from tests.battle.table import NORTH, WEST, WIDER

MAN, ORC, WRAITH, WIGHT = "warrior-of-rohan", "orc-warrior", "ringwraith", "barrow-wight"
GILDOR, TOM, ARWEN, GLORFINDEL = "gildor-inglorion", "tom-bombadil", "arwen-undomiel", "glorfindel"
WRATH = "wrath-of-bruinen"


def hits(table):
    return [(hit["target"], hit["strength"]) for hit in table.events("hit")]


@pytest.mark.parametrize(("die", "held"), [(2, False), (3, True)])
def test_gildor_immobilises_on_three_or_more(table, die, held):
    gildor = table.place(GILDOR, (4, 12))
    orc = table.place(ORC, touching=gildor, gap=12)

    table.cast(gildor, "immobilise", orc, dice=[die])

    assert orc.is_helpless == held


def test_a_channelled_immobilise_halves_fight_and_attacks(table):
    gildor, orc = table.place(GILDOR, (4, 12)), table.place(ORC, fight=5, attacks=3)

    table.do("heroic-channelling", gildor).cast(gildor, "immobilise", orc, dice=[3])

    assert (orc.value(Stat.FIGHT), orc.value(Stat.ATTACKS)) == (3, 2)


def test_banishment_wounds_a_spirit_with_no_roll_to_wound(table):
    tom, wight = table.place(TOM, (6, 12)), table.place(WIGHT)
    table.place(MAN, (2, 2))

    table.cast(tom, "banishment", wight, dice=[3])

    assert wight.state.wounds == 1


def test_channelled_banishment_deals_d3_wounds(table):
    tom = table.place(TOM, (6, 12), might=1, heroic_actions=["channelling"])
    wight = table.place(WIGHT, wounds=4)
    table.place(MAN, (2, 2))

    table.do("heroic-channelling", tom).cast(tom, "banishment", wight, dice=[3, 5])

    assert wight.state.wounds == 1


def test_banishment_touches_only_spirits(table):
    tom, wraith = table.place(TOM, (6, 12)), table.place(WRAITH, mount="horse")
    orc = table.place(ORC, (6, 16))
    table.place(MAN, (2, 2))

    offer = table.reach(f"cast:{tom.id}:banishment")

    assert [not offer.why_not(each.id) for each in (wraith, wraith.steed, orc)] == [1, 0, 0]


def test_the_wrath_fells_every_enemy_within_three_inches_with_a_strength_2_hit(table):
    arwen = table.place(ARWEN)
    near = table.place(ORC, touching=arwen, gap=3)
    far = table.place(ORC, touching=arwen, side=NORTH, gap=3.1)
    friend = table.place(MAN, touching=arwen, side=WEST)

    table.cast(arwen, WRATH, dice=[4, 4])

    assert hits(table) == [(near.id, 2)]
    assert near.is_prone and not far.is_prone and not friend.is_prone


@pytest.mark.parametrize(
    ("water", "channelled", "dice", "strength"),
    [
        ("shallow-water", False, [4, 1], 8),
        ("shallow-water", True, [4, 1], 9),
        ("deep-water", False, [4, 3, 1], 8),
        (None, True, [4, 1], 3),
    ],
)
def test_the_wrath_is_far_stronger_in_water(table, water, channelled, dice, strength):
    if water:
        table.terrain(water, rect=[13, 0, 18, 24])
    arwen, orc = table.place(ARWEN), table.place(ORC, (15, 12))
    if channelled:
        table.do("heroic-channelling", arwen)

    table.cast(arwen, WRATH, dice=dice)

    assert hits(table) == [(orc.id, strength)]


def test_one_felled_in_deep_water_swims_at_one_less(table):
    table.terrain("deep-water", rect=[13, 0, 18, 24])
    arwen, orc = table.place(ARWEN), table.place(ORC, (15, 12))

    table.cast(arwen, WRATH, dice=[4, 2])

    assert table.events("removed", model=orc.id, cause="drowned")


def test_the_wrath_knocks_a_rider_flying_and_catches_his_passenger_too(table):
    arwen, rider = table.place(ARWEN), table.place(ORC, (15, 12), mount="horse")
    passenger = table.seat(ORC, rider)

    table.cast(arwen, WRATH, dice=[4, 1, 6, 1, 1])

    assert hits(table) == [(rider.id, 3), (rider.id, 2), (passenger.id, 2)]
    assert rider.is_prone and passenger.is_prone and not rider.mount


def test_the_odds_of_an_area_power_reckon_with_the_best_resister(table):
    arwen = table.place(ARWEN)
    table.place(ORC, (15, 12))
    table.place(ORC, (12, 15), rules=["resistant-to-magic"])

    table.game.answer(table.reach(f"cast:{arwen.id}:{WRATH}").answer())

    assert table.decision["will"].notes[1] == "50% to cast, 33% to work"  # 3 + 4 + 5 in 36


def test_glorfindel_has_two_free_dice_to_resist_even_with_no_will(table):
    glorfindel, wraith = table.place(GLORFINDEL, start={"will": 0}), table.place(WRAITH, (4, 12))

    table.cast(wraith, "transfix", glorfindel, dice=[5, 1, 5])

    assert not glorfindel.is_helpless


def test_fortify_spirit_counts_once_but_adds_to_resistance_to_magic(table):
    glorfindel = table.place(GLORFINDEL, rules=["unbending-resolve", "resistant-to-magic"])
    wraith = table.place(WRAITH, (4, 12))
    table.rule("sanctuary", models="good", zone={"rect": [10, 0, 24, 24]})

    prospect = table.reach(f"cast:{wraith.id}:transfix").prospect(glorfindel.id)

    assert prospect.chance == approx((2**3 + 3**3 + 4**3 + 5**3) / 6**4)


def test_transfix_holds_rider_and_mount_as_one(table):
    rider, wraith = table.place(MAN, mount="horse"), table.place(WRAITH, (4, 12))

    assert table.reach(f"cast:{wraith.id}:transfix").candidates == (rider.id,)


def test_a_mount_with_will_can_resist_for_its_rider(table):
    table.board["profiles"]["wise-horse"] = {"like": "horse", "will": 2}
    rider, wraith = table.place(MAN, mount="wise-horse"), table.place(WRAITH, (4, 12))

    table.cast(wraith, "transfix", rider, resist=1, dice=[3, 3])

    assert not rider.is_helpless and rider.steed.state.will == 1


def test_a_riders_resistance_is_no_help_against_a_dart_at_the_mount(table):
    frodo, wraith = table.place("frodo-baggins", mount="asfaloth"), table.place(WRAITH, (4, 12))

    table.cast(wraith, "black-dart", frodo.steed, dice=[5, 3, 6])

    assert not frodo.mount and frodo.state.wounds == 2


def test_compel_moves_cavalry_half_the_mounts_move(table):
    rider = table.place(MAN, mount="horse")
    wraith = table.place(WRAITH, touching=rider, side=WEST, gap=WIDER + 4)

    table.cast(wraith, "compel", rider, dice=[4])

    assert table.route(rider).terms.left == 5 and not table.offers("dismount", rider)


def test_compel_can_put_the_ring_on_a_rider_who_is_then_thrown(table):
    frodo, wraith = table.place("frodo-baggins", mount="asfaloth"), table.place(WRAITH, (4, 12))

    table.cast(wraith, "compel", frodo, dice=[6, 1, 6], compel=Answer(f"ring:{frodo.id}"))

    assert not frodo.mount and table.route(frodo).terms.left == 2
