"""Casting and resisting, the seven powers, Will of Evil and the Morgul Blade."""

import pytest
from pytest import approx

from game.battle.magic.powers import Transfixed
from game.battle.ratings import Stat, Store
from game.battle.rules.ring import WearingTheRing
from game.core.errors import Illegal
from tests.battle.table import NORTH, WEST

MAN, ORC, WRAITH, KING = "warrior-of-rohan", "orc-warrior", "ringwraith", "witch-king"
FRODO, ARAGORN = "frodo-baggins", "aragorn-strider"


@pytest.fixture
def king(table):
    table.priority = "evil"
    return table.place(KING, (4, 12), might=2)


def test_a_paid_six_resists_and_is_refunded(table, king):
    frodo = table.place(FRODO)

    table.cast(king, "transfix", frodo, will=2, resist=1, dice=[2, 5, 6, 1])

    assert not frodo.is_helpless and (frodo.state.will, king.state.will) == (3, 8)


def test_a_free_six_resists_and_refunds_nothing(table, king):
    frodo = table.place(FRODO)

    table.cast(king, "transfix", frodo, resist=1, dice=[5, 1, 6])

    assert not frodo.is_helpless and frodo.state.will == 2


def test_resisting_must_match_the_score_not_the_casting_value(table, king):
    frodo = table.place(FRODO)

    table.cast(king, "transfix", frodo, will=2, resist=1, dice=[2, 5, 4, 3])

    assert frodo.is_helpless


def test_a_failed_casting_spends_its_will_and_the_turns_one_attempt(table, king):
    man = table.place(MAN)

    table.cast(king, "transfix", man, dice=[2])

    assert king.state.will == 9 and not table.offers(f"cast:{king.id}:drain-courage")
    assert table.offers("move", king)


def test_might_can_raise_both_the_casting_and_the_resisting(table, king):
    frodo = table.place(FRODO)

    table.cast(king, "transfix", frodo, dice=[2, 3], might=["might:2", "might:1"])

    assert not frodo.is_helpless and (king.state.might, frodo.state.might) == (0, 1)


def test_a_target_must_be_in_range_and_in_sight(table, king):
    table.terrain("rock", rect=[2, 15, 6, 16])
    far, hidden = table.place(MAN, touching=king, gap=12.1), table.place(MAN, (4, 18))

    for target, why in [(far, 'the range is 12"'), (hidden, "cannot see")]:
        with pytest.raises(Illegal, match=why):
            table.cast(king, "transfix", target)


def test_a_power_may_be_cast_in_mid_move(table, king):
    man = table.place(MAN, (19, 12))

    table.move(king, (7, 12)).cast(king, "transfix", man, dice=[3]).move(king, (4, 12))

    assert man.is_helpless and king.at == (4, 12)


@pytest.mark.parametrize(("channelled", "dice", "courage"), [(False, [2], 4), (True, [2, 5], 2)])
def test_drain_courage_lasts_the_game(table, king, channelled, dice, courage):
    man = table.place(MAN, courage=6)
    if channelled:
        table.do("heroic-channelling", king)

    table.cast(king, "drain-courage", man, dice=dice).play()

    assert man.value(Stat.COURAGE) == courage  # with 1 off for the Harbinger


def test_a_transfixed_model_duels_but_neither_moves_nor_strikes_until_the_turn_ends(table, king):
    man = table.place(MAN, (9, 12))

    table.cast(king, "transfix", man, dice=[3]).charge(king, man)

    assert table.fight([6, 1]) == "good"
    assert not table.strikes() and not man.is_helpless


def test_a_channelled_transfix_halves_fight_and_attacks(table, king):
    aragorn = table.place(ARAGORN)

    table.do("heroic-channelling", king).cast(king, "transfix", aragorn, dice=[3])

    assert (aragorn.value(Stat.FIGHT), aragorn.value(Stat.ATTACKS)) == (3, 2)


def test_a_transfixed_hobbit_throws_no_stone_but_still_resists(table, king):
    frodo, second = table.place(FRODO, (9, 12)), table.place(WRAITH, (9, 18))
    table.afflict(frodo, Transfixed)

    table.cast(second, "drain-courage", frodo, dice=[2, 2]).play()

    assert table.events("test", topic="resist", passed=True)
    assert "good" not in [decision.seat for decision in table.asked if decision.kind != "resist"]


def test_a_spell_lapses_when_its_caster_is_slain(table, king):
    man, archer = table.place(MAN), table.place("ranger-of-gondor", (4, 20))
    table.place("ranger-of-gondor", (12, 20))
    table.place(ORC, (20, 20))

    table.cast(king, "transfix", man, dice=[3]).shoot(archer, "bow", king, dice=[6, 6, 5])

    assert table.decision.kind == "shoot" and not man.is_helpless


def test_compel_moves_its_target_half_a_move_and_then_transfixes_it(table, king):
    man = table.place(MAN)

    table.cast(king, "compel", man, dice=[4])
    assert table.decision.seat == "evil"
    with pytest.raises(Illegal, match='3" left'):
        table.move(man, (8.9, 12))
    table.move(man, (9, 12))

    assert man.is_helpless and table.events("moved", cause="compelled")


def test_a_compelled_charge_skips_terror(table, king):
    man = table.place(MAN, (7, 12))

    table.do("heroic-channelling", king).cast(king, "compel", man, dice=[4]).charge(man, king)

    assert man.is_engaged and man.value(Stat.FIGHT) == 2


def test_compel_makes_nobody_jump(table, king):
    table.terrain("wall", rect=[13, 0, 13.3, 24])
    man = table.place(MAN)

    table.cast(king, "compel", man, dice=[4])

    with pytest.raises(Illegal, match="wall"):
        table.move(man, (14.5, 12))


def test_compel_leaves_an_engaged_model_in_its_fight(table, king):
    man = table.place(MAN)
    table.place(ORC, touching=man)

    table.cast(king, "compel", man, dice=[4])

    assert man.is_helpless and man.is_engaged and table.decision.kind == "move"


def test_compel_can_put_the_ring_on(table, king):
    frodo = table.place(FRODO)

    table.cast(king, "compel", frodo, dice=[4, 1], compel=("ring", frodo))

    assert frodo.has(WearingTheRing)


@pytest.mark.parametrize(
    ("channelled", "dice", "wounds"), [(False, [5, 3], 2), (True, [5, 3, 4], 1)]
)
def test_the_black_dart_is_a_strength_9_hit(table, king, channelled, dice, wounds):
    aragorn = table.place(ARAGORN)
    if channelled:
        table.do("heroic-channelling", king)

    table.cast(king, "black-dart", aragorn, dice=dice)

    assert table.events("hit", strength=9) and aragorn.state.wounds == wounds


def test_one_point_of_fate_stops_the_whole_of_a_channelled_dart(table, king):
    aragorn = table.place(ARAGORN)

    table.do("heroic-channelling", king)
    table.cast(king, "black-dart", aragorn, dice=[5, 3, 4], fate="yes")

    assert aragorn.state.wounds == 3


def test_a_model_freed_by_a_dart_gets_its_move(table, king):
    man = table.place(MAN)
    orc = table.place(ORC, touching=man)

    table.cast(king, "black-dart", man, dice=[5, 3])

    assert table.offers("move", orc)


def test_instill_fear_sends_those_who_fail_a_full_move_directly_away(table, king):
    coward, brave = table.place(MAN, (7, 12)), table.place(MAN, (4, 15))
    table.place(MAN, (4, 7.9))

    table.cast(king, "instill-fear", dice=[4, 3, 4, 4, 4]).do("finish")

    assert coward.at == (13, 12) and brave.at == (4, 15)
    assert table.offers("move", brave) and not table.offers("move", coward)


def test_neither_the_engaged_nor_the_transfixed_run_from_fear(table, king):
    fighting, held = table.place(MAN, (7, 12)), table.place(MAN, (4, 15))
    table.place("orc-warrior", touching=fighting, side=90)
    table.afflict(held, Transfixed)

    table.cast(king, "instill-fear", dice=[4])

    assert table.events("cast")[0]["targets"] == [fighting.id, held.id]
    assert (fighting.at, held.at) == ((7, 12), (4, 15))


def test_channelled_fear_drops_the_highest_of_three_dice_and_flight_stops_at_a_rock(table, king):
    table.terrain("rock", rect=[10, 10, 11, 14])
    man = table.place(MAN, (7, 12))

    table.do("heroic-channelling", king).cast(king, "instill-fear", dice=[4, 6, 4, 3])

    assert man.at == approx((9.508, 12), abs=0.01)


def test_one_model_resists_an_area_power_for_all(table, king):
    man, frodo = table.place(MAN, (7, 12)), table.place(FRODO, (4, 15))

    table.cast(king, "instill-fear", dice=[4, 4], resister=frodo)

    assert man.at == (7, 12) and not table.events("test", topic="courage")


def test_one_pass_against_fear_is_good_for_the_turn(table, king):
    man, second = table.place(MAN, (7, 12)), table.place(WRAITH, (10, 12))

    table.cast(king, "instill-fear", dice=[4, 6, 6]).cast(second, "instill-fear", dice=[5])

    assert man.at == (7, 12)


@pytest.mark.parametrize(("channelled", "die", "will"), [(False, 2, 2), (True, 2, 1), (True, 6, 0)])
def test_sap_will(table, king, channelled, die, will):
    aragorn = table.place(ARAGORN)
    if channelled:
        table.do("heroic-channelling", king)

    table.cast(king, "sap-will", aragorn, dice=[5, die])

    assert aragorn.state.will == will


@pytest.mark.parametrize(("channelled", "dice"), [(False, [4]), (True, [4, 3])])
def test_a_broken_staff_gives_no_more_will(table, king, channelled, dice):
    wizard = table.place(MAN, gear=["staff-of-power"], wounds=2)
    if channelled:
        table.do("heroic-channelling", king)

    assert wizard.points(Store.WILL) == 1
    table.cast(king, "your-staff-is-broken", wizard, dice=dice)

    assert wizard.points(Store.WILL) == 0
    assert len(table.events("hit", strength=7, wounded=True)) == channelled


def test_a_ringwraith_never_casts_with_its_last_will(table):
    man = table.place(MAN)
    two, one = table.place(WRAITH, (4, 12), will=2), table.place(WRAITH, (20, 12), will=1)

    table.reach("move", one)
    assert not table.offers(f"cast:{one.id}:transfix")

    with pytest.raises(Illegal, match="from 1 to 1"):
        table.cast(two, "transfix", man, will=2)


@pytest.mark.parametrize("wears_the_ring", [False, True])
def test_fighting_costs_a_ringwraith_its_last_will_unless_it_fought_the_ring(table, wears_the_ring):
    frodo = table.place(FRODO)
    wraith = table.place(WRAITH, touching=frodo, will=1)
    if wears_the_ring:
        table.afflict(frodo, WearingTheRing)

    assert table.fight([1, 6, 1]) == "evil"
    assert wraith.on_table == wears_the_ring


def test_two_fights_in_a_phase_cost_one_will(table):
    wraith = table.place(WRAITH, might=1)
    table.place(MAN, touching=wraith)
    second = table.place(MAN, (8, 12))

    table.do("heroic-combat", wraith).play([1, 6, 6], "move").charge(wraith, second)
    table.fight([1, 6, 1])

    assert wraith.state.will == 6


@pytest.mark.parametrize(("dice", "fate", "lives"), [([], "no", False), ([4], "yes", True)])
def test_the_morgul_blade_slays_outright_unless_fate_saves(table, dice, fate, lives):
    frodo = table.place(FRODO)
    table.place(KING, touching=frodo, gear=["morgul-blade"])

    table.fight([1, 6, 4, *dice], once_a_game="yes", fate=fate)

    assert frodo.on_table == lives
    asked = next(decision for decision in table.asked if decision.kind == "fate")
    assert "will slay Frodo outright" in asked.detail and asked["no"].label == "Be slain"


def test_the_morgul_blade_sends_every_strike_at_one_enemy(table):
    king = table.place(KING, gear=["morgul-blade"], attacks=2)
    table.place(MAN, touching=king, side=WEST)
    victim = table.place(MAN, touching=king, side=NORTH)

    table.fight([1, 1, 6, 1, 4], once_a_game="yes", strike=victim)

    assert [event["target"] for event in table.events("strike")] == [victim.id]


def test_the_morgul_blade_is_spent_even_if_it_misses(table):
    table.priority, table.turns = "evil", 2
    frodo = table.place(FRODO)
    king = table.place(KING, touching=frodo, gear=["morgul-blade"])

    table.play([1, 6, 1, 1, 6], "move", once_a_game="yes").charge(king, frodo).fight([1, 6, 4])

    assert frodo.state.wounds == 1
    assert [decision.kind for decision in table.asked].count("once-a-game") == 1


@pytest.mark.parametrize(
    ("target", "will", "face", "spends"),
    [(MAN, 0, 4, []), (MAN, 0, 2, [1]), (ARAGORN, 1, 4, [1, 2]), (FRODO, 0, 4, [1, 2])],
)
def test_might_is_offered_past_the_casting_value_only_against_one_who_can_resist(
    table, king, target, will, face, spends
):
    victim = table.place(target, will=will)
    resisting = {"resist": will} if will else {}

    table.cast(king, "transfix", victim, dice=[face, *[1] * (target != MAN)], **resisting)

    asked = [each for each in table.asked if each.kind == "might" and each.subject == king.id]
    offered = [offer.id for each in asked for offer in each.offers if offer.id != "keep"]
    assert offered == [f"might:{points}" for points in spends]
