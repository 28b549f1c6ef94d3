"""Spears, shields and banners."""

from fractions import Fraction

import pytest

from game.battle.fights.fight import fights_on
from game.battle.fights.forecast import charge_odds, forecast
from game.battle.fights.support import supports
from game.battle.magic.powers import Transfixed
from game.battle.ratings import Stat
from game.battle.rule import Roll
from tests.battle.table import NORTH, SOUTH, WEST

MAN, ORC, HOBBIT, BILL = "warrior-of-rohan", "orc-warrior", "peregrin-took", "bill-the-pony"


def ranks(table, **spearman):
    """A Man against an Orc to his east, with a spear to his west."""
    man = table.place(MAN)
    orc = table.place(ORC, touching=man, fight=4)
    return man, table.place(MAN, touching=man, side=WEST, gear=["spear"], **spearman), orc


def odds(table):
    return forecast(table.battle, fights_on(table.battle)[0])


def test_a_spear_adds_one_die_and_one_strike_at_its_own_fight_and_strength(table):
    man, spear, _ = ranks(table, fight=5, strength=5, attacks=3)

    assert table.fight([2, 5, 5, 1, 1]) == "good"
    assert table.events("duel")[0]["supports"] == [spear.id]
    strikes = [(each["attacker"], each["strength"]) for each in table.events("strike")]
    assert strikes == [(man.id, 3), (spear.id, 5)]


def test_a_spear_is_not_struck(table):
    man, spear, _ = ranks(table)

    table.fight([1, 1, 6, 1])

    assert [each["target"] for each in table.events("strike")] == [man.id]
    assert not table.events("moved", model=spear.id)


def test_a_spear_in_support_gains_nothing_from_its_other_weapon(table):
    ranks(table, wargear=["two-handed-pick"])

    assert table.fight([1, 6, 5, 1, 4]) == "good"
    assert table.strikes() == [False, False]


@pytest.mark.parametrize("hindrance", ["prone", "apart", "transfixed", "shot", "fought", "small"])
def test_some_spears_cannot_support(table, hindrance):
    how = {"prone": {"prone": True}, "apart": {"gap": 0.3}, "small": {"base_mm": 24}}
    _, spear, _ = ranks(table, **how.get(hindrance, {}))
    if hindrance == "transfixed":
        table.afflict(spear, Transfixed)
    table.prepare(lambda battle: battle.record(battle[spear.id], hindrance))

    assert supports(table.battle) == {}


def two_fights(table):
    """One spear touches both Men, and another only the first."""
    first, second = table.place(MAN, (12, 12)), table.place(MAN, (12, 14))
    table.place(ORC, touching=first)
    table.place(ORC, touching=second)
    return first, second, table.place(MAN, (12, 13), gear=["spear"])


def test_the_suggestion_finds_a_place_for_every_spear_and_one_answer_accepts_it(table):
    first, second, between = two_fights(table)
    behind = table.place(MAN, touching=first, side=WEST, gear=["spear"])

    table.play([6, 1, 1, 6, 6, 1, 1, 6])

    assert [duel["supports"] for duel in table.events("duel")] == [[behind.id], [between.id]]
    assert [each.routine for each in table.asked if each.kind == "supports"] == [True]
    assert not second.is_engaged


def test_a_spear_can_be_sent_to_another_friend_and_supports_only_once(table):
    _, second, spear = two_fights(table)

    table.play([6, 1, 6, 6, 1, 1, 6], supports=f"support:{spear.id}:{second.id}")

    assert [duel["supports"] for duel in table.events("duel")] == [[], [spear.id]]


def test_a_player_may_ask_to_look_again_before_each_fight(table):
    _, second, spear = two_fights(table)
    answers = [f"support:{spear.id}:nobody", "each-fight", f"support:{spear.id}:{second.id}"]

    table.play([6, 1, 6, 6, 1, 1, 6], supports=answers)

    assert [duel["supports"] for duel in table.events("duel")] == [[], [spear.id]]


def test_a_spear_can_hold_back(table):
    _, spear, _ = ranks(table)

    table.fight([6, 1, 6], supports=f"support:{spear.id}:nobody")

    assert table.events("duel")[0]["supports"] == []


def test_a_friend_has_only_one_spear(table):
    man, _, _ = ranks(table)
    better = table.place(MAN, touching=man, side=NORTH, gear=["spear"], fight=5)

    assert supports(table.battle) == {better.id: man.id}


def test_the_odds_of_a_charge_count_the_enemys_spear(table):
    man, orc = table.place(MAN, (8, 12), fight=4), table.place(ORC, (12, 12))
    table.place(ORC, touching=orc, gear=["spear"])
    route = table.route(man)

    ours, theirs = charge_odds(route.model, route.charges[orc.id])

    assert ours.wins == Fraction(91, 216) and theirs.wounds == Fraction(125, 216) * Fraction(5, 9)


def test_an_enemy_spear_turns_a_feint_into_a_stab(table):
    man = table.place(MAN)
    table.place(ORC, touching=table.place(ORC, touching=man), gear=["spear"], fight=5)

    assert table.reach("stance", man).label == "Stab"


@pytest.mark.parametrize(
    ("gear", "defence"), [([], 5), (["bow"], 4), (["two-handed-weapon"], 4), (["spear"], 5)]
)
def test_a_shield_adds_defence_unless_the_arm_is_needed(table, gear, defence):
    man = table.place(MAN, gear=["shield", *gear])

    assert man.value(Stat.DEFENCE) == defence
    assert [modifier.amount for modifier in man.modifiers(Roll.SWIM)] == [-1]


def test_a_shield_is_no_help_to_one_who_fights_with_both_hands(table):
    man = table.place(MAN, wargear=["shield", "hand-and-a-half-hammer"], two_handed=True)
    table.place(ORC, touching=man)

    assert man.value(Stat.DEFENCE) == 3


def test_shielding_doubles_the_dice_and_makes_no_strikes(table):
    man = table.place(MAN, gear=["shield"])
    orc = table.place(ORC, touching=man)
    table.place(MAN, touching=man, side=WEST, gear=["spear"])

    table.do(f"stance:{man.id}:shield")

    assert odds(table)[0].wins == Fraction(125 + 161, 432) and odds(table)[0].wounds == 0
    assert table.fight([2, 6, 5]) == "good"
    assert table.events("moved", model=orc.id, cause="back-away") and not table.strikes()
    assert man.state.shielding


def test_nobody_shields_beside_a_friend_who_cannot(table):
    orc = table.place(ORC)
    man = table.place(MAN, touching=orc, gear=["shield"], shielding=True)
    table.place(MAN, touching=orc, side=SOUTH)

    assert table.fight([6, 1, 1, 6]) == "good"
    assert table.events("strike", attacker=man.id)


def test_shielding_is_advised_to_one_who_could_not_strike_anyway(table):
    man = table.place(MAN, gear=["shield"], prone=True)
    table.place(ORC, touching=man)

    assert table.reach(f"stance:{man.id}:shield").advised


def hobbit_and_bill(table, gap=2.0, **hobbit):
    pippin = table.place(HOBBIT, **({"might": 0, "fate": 0} | hobbit))
    table.place(BILL, touching=pippin, side=NORTH, gap=gap)
    return pippin, table.place(ORC, touching=pippin, fight=4)


def test_bill_is_a_banner_for_hobbits(table):
    hobbit_and_bill(table)

    assert odds(table)[0].wins == Fraction(125, 216)
    assert table.fight([2, 4, 5, 1]) == "good"


def test_bill_is_no_banner_from_afar(table):
    hobbit_and_bill(table, gap=3.4)

    assert table.fight([2, 4, 1]) == "evil"


def test_the_banner_serves_only_the_hobbits_dice(table):
    _, orc = hobbit_and_bill(table, wargear=["unarmed"])
    table.place(MAN, touching=orc, side=SOUTH)
    fail = sum(Fraction(n, 6) * Fraction(min(6, n + 1), 6) ** 2 for n in range(1, 7)) / 6

    assert odds(table)[0].wins == 1 - fail
    assert table.fight([3, 1, 4, 6, 1, 1]) == "good"
    assert table.events("told", topic="banner")[0].details == ("3 becomes 6",)


def test_a_hero_may_keep_a_die_that_might_could_raise(table):
    hobbit_and_bill(table, might=1)

    assert table.fight([5, 5, 1], reroll="no", might="might:1") == "good"


@pytest.mark.parametrize("face", [3, 4])
def test_on_a_dead_level_duel_a_banner_is_used_only_if_it_helps(table, face):
    hobbit_and_bill(table, fight=4)

    assert table.fight([face, face, 6, 1]) == "good"
    assert bool(table.events("told", topic="banner")) == (face == 3)


@pytest.mark.parametrize(("x", "heartened"), [(20, True), (3, False)])
def test_near_aragorn_haldir_has_a_banner_and_no_fear(table, x, heartened):
    haldir = table.place("haldir", (20, 20))
    table.place("aragorn-strider", (x, 10))
    troll = table.place("cave-troll", (20, 23))

    table.charge(haldir, troll, dice=[] if heartened else [6, 6])

    assert haldir.is_engaged
    assert (odds(table)[0].wins > Fraction(1, 2)) == heartened
