"""The rules of Mordor's captains, of Gollum, of Spectres and of spiders."""

from fractions import Fraction

import pytest

from game.battle.fights.forecast import charge_odds, charge_prospect
from game.battle.magic.paralysis import Paralysed
from game.battle.magic.powers import Transfixed
from game.battle.ratings import Stat, Store
from game.battle.rule import Roll
from game.battle.rules.ring import TheOneRing
from game.battle.state import Where
from game.core.decisions import Answer
from tests.battle.table import NORTH, WEST
from tests.quest.staging import offered, refused

MAN, ORC, SPECTRE = "warrior-of-rohan", "orc-warrior", "dead-marsh-spectre"
HER_BULK = 17.5 / 25.4
FAILS = [1, 1]


@pytest.mark.parametrize(("second", "value"), [("sword", (5, 3)), ("spear", (4, 2))])
def test_gorbag_brawls_when_outnumbered_but_not_by_spears(table, second, value):
    gorbag = table.place("gorbag")
    man = table.place(MAN, touching=gorbag)
    if second == "spear":
        table.place(MAN, touching=man, gear=["spear"])
    else:
        table.place(MAN, touching=gorbag, side=WEST)

    assert (gorbag.value(Stat.FIGHT), gorbag.value(Stat.ATTACKS)) == value


@pytest.mark.parametrize(("victim", "might"), [("damrod", 2), (MAN, 1)])
def test_shagrat_regains_might_for_a_hero(table, victim, might):
    shagrat = table.place("shagrat")
    table.place(victim, touching=shagrat)
    table.prepare(lambda battle: battle.adjust(battle[shagrat.id], Store.MIGHT, -2))

    table.play([1, 6, 1, 1, 6])

    assert shagrat.state.might == might


@pytest.mark.parametrize(("gap", "dice", "might"), [(5.9, [4], 2), (5.9, [3], 1), (6.1, [], 1)])
def test_the_whip_makes_a_heroic_march_free_on_a_four(table, gap, dice, might):
    captain = table.place("orc-captain")
    for side in (WEST, NORTH):
        table.place("orc-taskmaster", touching=captain, side=side, gap=gap)

    table.do("heroic-march", captain, dice=dice)

    assert captain.state.might == might


def test_the_whip_does_nothing_for_a_heroic_combat(table):
    master = table.place("orc-taskmaster")
    table.place(MAN, touching=master)

    table.do("heroic-combat", master)

    assert master.state.might == 0


def test_the_whip_reaches_two_inches_at_strength_one(table):
    master = table.place("orc-taskmaster")
    near = table.place(MAN, touching=master, gap=1.9)
    far = table.place(MAN, touching=master, side=WEST, gap=2.1)

    assert table.reach(f"shoot:{master.id}:whip").why_not(far.id)
    table.shoot(master, "whip", near, dice=[5, 6])

    assert table.events("hit")[0]["strength"] == 1


def whirling(table, at):
    return table.place("orc-taskmaster", at, weapon="whip", special_strike=True)


@pytest.mark.parametrize(("duel", "strikes"), [([1, 1, 6, 1], 2), ([6, 1, 6, 1], 2)])
def test_a_whirl_is_fought_at_fight_one_and_strikes_each_foe_once(table, duel, strikes):
    master = whirling(table, (12, 12))
    men = [table.place(MAN, touching=master, side=side) for side in (0, 90)]

    table.play([*duel, *[1] * strikes])

    struck = [each["target"] for each in table.events("strike")]
    assert struck == ([master.id] * 2 if duel[0] == 6 else [man.id for man in men])


def test_the_odds_of_a_whirl(table):
    master, man = whirling(table, (8, 12)), table.place(MAN, (12, 12))
    route = table.route(master)

    ours, _ = charge_odds(route.model, route.charges[man.id])

    assert (ours.wins, ours.wounds) == (Fraction(125, 216), Fraction(125, 432))


def test_gollum_is_never_unarmed(table):
    gollum = table.place("gollum", gear=["unarmed"])

    assert [sum(m.amount for m in gollum.modifiers(r)) for r in (Roll.DUEL, Roll.TO_WOUND)] == [
        0,
        0,
    ]


def test_gollum_takes_the_ring_from_a_bearer_slain_in_his_fight(table):
    gollum = table.place("gollum")
    table.place("frodo-baggins", touching=gollum, wounds=1)
    assert not gollum.has(TheOneRing)

    table.play([1, 6, 1, 6])

    assert gollum.has(TheOneRing)


def test_a_scenario_may_field_smeagol_without_frodo(table):
    assert table.place("smeagol").on_table


# Spectres


def haunted(table, **man):
    return table.place(SPECTRE, (4, 12)), table.place(MAN, (12, 12), **man)


def test_a_lured_model_makes_a_full_move_for_the_spectre_even_after_its_own(table):
    spectre, man = haunted(table)
    table.move(man, (13, 12))

    table.do("lure", spectre, man.id, dice=[3, 3])

    assert table.decision.seat == "evil" and refused(table, man, (19.1, 12))
    assert table.move(man, (19, 12)).battle[man.id].at == (19, 12)


def test_a_lured_model_loses_its_own_move(table):
    spectre, man = haunted(table)
    table.priority = "evil"

    table.do("lure", spectre, man.id, dice=FAILS).move(man, (13, 12)).asked.clear()

    assert f"move:{man.id}" not in offered(table.play())


def test_a_lured_model_neither_charges_nor_enters_a_zone_nor_jumps(table):
    table.terrain("hedge", rect=[0, 14, 24, 14.5])
    spectre, man = table.place(SPECTRE, (8, 12)), table.place(MAN, (12, 12))

    table.do("lure", spectre, man.id, dice=FAILS)

    assert not table.route(man).charges
    assert refused(table, man, (9.5, 12)) and refused(table, man, (12, 16))


@pytest.mark.parametrize("dice", [FAILS, [3, 4]])
def test_each_spectre_tries_once_and_each_victim_is_tried_once(table, dice):
    spectre, man = haunted(table)
    other = table.place(SPECTRE, (4, 16))

    table.do("lure", spectre, man.id, dice=dice).play(until="move")

    assert not table.offers("lure", spectre) and not table.offers("lure", other)


@pytest.mark.parametrize("case", ["far", "hidden", "engaged", "transfixed"])
def test_who_cannot_be_lured(table, case):
    spectre, man = (
        table.place(SPECTRE, (4, 12)),
        table.place(MAN, (17.1 if case == "far" else 12, 12)),
    )
    if case == "hidden":
        table.terrain("tower", rect=[7, 8, 9, 16])
    if case == "engaged":
        table.place(ORC, touching=man)
    if case == "transfixed":
        table.afflict(man, Transfixed)

    assert table.reach("lure", spectre).refusal


def test_the_chance_shown_for_a_lure(table):
    spectre, man = haunted(table)

    assert table.reach("lure", spectre).prospect(man.id).chance == 15 / 36


# Spiders


def in_her_grip(table, profile=MAN, **changes):
    shelob = table.place("shelob")
    return shelob, table.place(profile, touching=shelob, gap=HER_BULK, **changes)


def test_venom_rolls_each_failed_strike_again(table):
    _, man = in_her_grip(table)

    table.play([1, 6, 2, 3])

    assert not man.on_table


@pytest.mark.parametrize(
    ("dice", "answers", "is_caught"),
    [([3], {}, True), ([2], {}, False), ([3, 4], {"fate": "yes"}, False)],
)
def test_the_web_paralyses_only_with_an_unsaved_wound_and_has_no_venom(
    table, dice, answers, is_caught
):
    _, sam = in_her_grip(table, "samwise-gamgee")

    table.play([1, 6, *dice, *[1] * is_caught], brutal=Answer("caught-in-a-web", sam.id), **answers)

    assert bool(sam.has(Paralysed)) == is_caught and sam.state.wounds == 2 - is_caught


@pytest.mark.parametrize(("courage", "flees"), [([3, 3], False), ([2, 3], True)])
def test_she_tests_for_each_wound_and_flees_on_a_failure(table, courage, flees):
    shelob, _ = in_her_grip(table, attacks=2, strength=7)

    table.play([6, 1, 1, 4, 3, 3, 4, *courage])

    assert (shelob.state.where is Where.CASUALTY) == flees


def test_she_is_not_slowed_by_rubble_and_takes_no_test_at_a_wall(table):
    table.terrain("rubble", rect=[0, 0, 24, 24])
    table.terrain("wall", rect=[8, 0, 8.5, 24])
    shelob = table.place("shelob", (4, 12))

    table.move(shelob, (14, 12)).move(shelob, (14, 12))

    assert shelob.at == (14, 12) and not table.events("dice")


def test_her_charge_over_a_wall_is_shown_with_no_test(table):
    table.terrain("wall", rect=[7, 0, 7.5, 24])
    shelob, man = table.place("shelob", (4, 12)), table.place(MAN, (13, 12))
    route = table.route(shelob)

    assert "Jump" not in " ".join(charge_prospect(route.model, route.charges[man.id]).lines)
