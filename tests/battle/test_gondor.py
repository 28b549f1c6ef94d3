"""The rules and weapons of Gondor, Rohan and the Captains of the West."""

import pytest

from game.battle import ground
from game.battle.fights.forecast import charge_odds
from game.battle.magic.boons import Fortified
from game.battle.ratings import Stat, Store
from game.battle.rule import Roll, Rule
from tests.battle.table import NORTH, SOUTH, WEST

GUARD, MAN, ORC = "warrior-of-minas-tirith", "warrior-of-rohan", "orc-warrior"


def shieldwall(table, gear=("shield",), **second):
    middle = table.place(GUARD, (12, 12), gear=["shield"])
    table.place(GUARD, touching=middle, side=NORTH, gear=["shield"])
    table.place(GUARD, touching=middle, side=SOUTH, gear=gear, **second)
    return middle


@pytest.mark.parametrize(
    ("second", "defence"), [({}, 7), ({"gear": ()}, 6), ({"prone": True}, 6), ({"gap": 0.3}, 6)]
)
def test_a_shieldwall_needs_two_standing_shields_in_touch(table, second, defence):
    assert shieldwall(table, **second).value(Stat.DEFENCE) == defence


def test_a_shieldwall_still_counts_once_the_loser_has_backed_out_of_it(table):
    middle = shieldwall(table)
    table.place(ORC, touching=middle, strength=4)

    table.play([1, 6, 5])

    assert table.events("strike")[0]["defence"] == 7 and middle.on_table
    assert middle.value(Stat.DEFENCE) == 6


@pytest.mark.parametrize(
    ("captain", "gap", "fight"),
    [("faramir", 5.9, 4), ("boromir-of-gondor", 1, 4), ("faramir", 6.1, 3), ("madril", 1, 3)],
)
def test_a_veteran_is_loyal_to_the_captains(table, captain, gap, fight):
    veteran = table.place("osgiliath-veteran")
    table.place(captain, touching=veteran, gap=gap)

    assert veteran.value(Stat.FIGHT) == fight


@pytest.mark.parametrize("lord", ["madril", "damrod"])
def test_under_his_lords_eye_faramir_is_fearless_and_must_charge(table, lord):
    faramir = table.place("faramir", (8, 12), rules=[{"rule": "his-lords-will", "lord": "madril"}])
    table.place(lord, (2, 2))
    table.place(ORC, (12, 12))

    assert table.play(until="move").offers("finish") == (lord != "madril")
    assert bool(table.battle.any_rule(Rule.is_fearless, table.battle[faramir.id])) == (
        lord == "madril"
    )


@pytest.mark.parametrize("is_slain", [True, False])
def test_eomer_pays_the_price_of_grief(table, is_slain):
    eomer, _ = table.place("eomer", (8, 12)), table.place(ORC, (12, 12))
    table.board["profiles"]["theoden"] = {"like": "eomer", "name": "Théoden", "short": "Théoden"}
    table.board["forces"]["good"]["models"].append({"profile": "theoden"})
    table.put("theoden", (2, 2))
    table.lose(*["theoden"] * is_slain)

    assert table.play(until="move").offers("finish") != is_slain
    assert len(eomer.modifiers(Roll.TO_WOUND)) == is_slain


def test_madril_shifts_a_roll_to_arrive_by_one(table):
    table.place("madril", (2, 2))
    table.board["forces"]["good"]["models"].append({"id": "late", "profile": MAN})
    table.rule("drawing-nearer", models="late", edges=["north"])

    table.play([2], until="arrival-roll")

    assert (table.decision["face"].least, table.decision["face"].most) == (1, 3)


def test_anborn_has_a_free_point_for_his_shot_and_nothing_else(table):
    anborn, orc = table.place("anborn", (4, 12), might=0), table.place(ORC, (14, 12))
    assert anborn.points(Store.MIGHT) == 0

    table.shoot(anborn, "bow", orc, dice=[2, 5], might="might:1")

    assert not orc.on_table


def test_anborns_point_is_not_kept_once_the_arrow_has_landed(table):
    anborn, orc = table.place("anborn", (4, 12), might=0), table.place(ORC, (14, 12))

    table.shoot(anborn, "bow", orc, dice=[6, 1])

    assert anborn.points(Store.MIGHT) == 0


@pytest.mark.parametrize(
    ("profile", "gap", "hides"),
    [("ranger-of-gondor", 5.9, True), ("ranger-of-gondor", 6.1, False), (GUARD, 2, False)],
)
def test_birdcalls_hide_the_rangers_near_mablung(table, profile, gap, hides):
    table.terrain("hedge", rect=[10, 0, 10.5, 24])
    friend, orc = table.place(profile, (8, 12)), table.place(ORC, (18, 12))
    table.place("mablung", touching=friend, side=WEST, gap=gap)

    assert bool(ground.why_unseen(table.battle[orc.id], table.battle[friend.id])) == hides


def test_birdcalls_let_them_shoot_at_one_who_stalks_unseen(table):
    table.terrain("hedge", rect=[10, 0, 10.5, 24])
    mablung = table.place("mablung", (4, 12))
    orc = table.place(ORC, (14, 12), gear=["elven-cloak"])

    assert table.shoot(mablung, "bow", orc, dice=[1]).events("shot")


@pytest.mark.parametrize(
    ("defence", "two_handed", "needs"), [(10, False, 4), (10, True, 3), (2, False, 3)]
)
def test_anduril_never_needs_more_than_a_four(table, defence, two_handed, needs):
    king = table.place("aragorn-king-elessar", two_handed=two_handed)
    table.place(ORC, touching=king, defence=defence, wounds=3)

    table.play([6, 6, 6, 1, needs - 1, needs, 1])

    assert table.strikes() == [False, True, False]


def test_the_odds_count_anduril(table):
    king, orc = table.place("aragorn-king-elessar", (8, 12)), table.place(ORC, defence=10)
    route = table.route(king)

    ours, _ = charge_odds(route.model, route.charges[orc.id])

    assert ours.wounds * 8 == ours.wins * 7


@pytest.mark.parametrize(("gap", "reaches"), [(7.9, True), (8.1, False)])
def test_a_throwing_spear_goes_eight_inches(table, gap, reaches):
    man = table.place(MAN, (4, 12), gear=["throwing-spears"])
    table.place(ORC, touching=man, gap=gap)

    assert (table.play(until="shoot").offers(f"shoot:{man.id}:throwing-spears")) == reaches


def test_a_spear_thrown_on_the_charge_has_strength_three_and_no_penalty(table):
    man, orc = table.place(MAN, (8, 12), gear=["throwing-spears"]), table.place(ORC, (12, 12))

    table.charge(man, orc, dice=[4, 5], throw="yes")

    assert not orc.on_table and table.events("hit")[0]["strength"] == 3


def test_fortify_spirit_gives_two_free_dice_to_resist(table):
    gandalf, man = table.place("gandalf-the-white", (4, 12)), table.place(MAN, (8, 12))
    wraith = table.place("ringwraith", (16, 12))

    table.cast(gandalf, "fortify-spirit", man, dice=[3])
    table.cast(wraith, "transfix", man, dice=[4, 1, 4])

    assert not man.is_helpless


def test_fortify_spirit_ends_with_the_casters_will(table):
    gandalf = table.place("gandalf-the-white", (4, 12), will=1, without=["staff-of-power"])
    man = table.place(MAN, (8, 12))

    table.cast(gandalf, "fortify-spirit", man, dice=[3])

    assert table.events("effect-begun", effect="fortified") and not man.has(Fortified)
