"""Courage, Terror, the Heroic Actions, and the heroes' special rules."""

import pytest

from game.battle.heroic.action import followers
from game.battle.ratings import Stat, Store
from game.core.errors import BadFile, Illegal
from tests.battle.table import NORTH, WEST, scenario_of

MAN, RANGER, ORC, WRAITH = "warrior-of-rohan", "ranger-of-gondor", "orc-warrior", "ringwraith"
SAM, FRODO, ARAGORN, CAPTAIN = "samwise-gamgee", "frodo-baggins", "aragorn-strider", "orc-captain"


def before_two_wraiths(table, profile, **changes):
    model = table.place(profile, (8, 12), courage=4, **changes)
    table.place(WRAITH, (16, 16))
    return model, table.place(WRAITH, (12, 12))


def test_failing_against_terror_forfeits_the_move_and_two_harbingers_count_once(table):
    man, wraith = before_two_wraiths(table, MAN)

    table.charge(man, wraith, dice=[3, 3])

    assert man.value(Stat.COURAGE) == 3
    assert man.at == (8, 12) and not table.offers("move", man)


@pytest.mark.parametrize(("spend", "will", "might"), [("will:1", 1, 2), ("will:0", 2, 1)])
def test_a_point_of_will_or_might_makes_up_a_courage_test(table, spend, will, might):
    sam, wraith = before_two_wraiths(table, SAM)

    table.charge(sam, wraith, dice=[3, 3], courage=spend)

    assert sam.is_engaged and (sam.state.will, sam.state.might) == (will, might)


def test_a_harbinger_reaches_twelve_inches(table):
    wraith = table.place(WRAITH, (2, 2))
    near = table.place(MAN, touching=wraith, gap=12)
    far = table.place(MAN, touching=wraith, gap=12.1, side=NORTH)

    assert (near.value(Stat.COURAGE), far.value(Stat.COURAGE)) == (2, 3)


def test_terror_faced_first_obliges_nothing_and_is_not_tested_again(table):
    man, wraith = before_two_wraiths(table, MAN)

    table.do(f"face:{man.id}:Terror", dice=[3, 4]).move(man, (8, 13)).charge(man, wraith)

    assert man.is_engaged


def test_terror_cannot_be_faced_once_the_model_has_moved(table):
    man, wraith = before_two_wraiths(table, MAN)

    table.move(man, (9, 12))

    assert "before anything else" in table.route(man).why_no_charge(table.battle[wraith.id])


def test_the_side_without_priority_declares_first(table):
    table.place(SAM, (4, 4))
    table.place(CAPTAIN, (12, 12))

    table.play(until="move")

    assert [decision.seat for decision in table.asked] == ["evil", "good"]


def test_a_heroic_action_costs_one_might_and_a_hero_has_one_a_phase(table):
    captain = table.place(CAPTAIN)

    table.do("heroic-march", captain)

    assert captain.state.might == 1 and not table.offers("heroic-move", captain)


def test_a_hero_has_only_the_common_actions_and_its_own(table):
    sam = table.place(SAM)
    table.place(ORC, touching=sam)

    table.reach("heroic-combat", sam)

    names = {offer.id.split(":")[0] for offer in table.decision.offers}
    assert names == {"heroic-combat", "heroic-strike", "heroic-strength", "stance", "continue"}


def test_a_heroic_move_goes_ahead_of_priority(table):
    table.place(MAN, (4, 4))
    captain = table.place(CAPTAIN)

    table.do("heroic-move", captain).play(until="move")
    assert table.decision.seat == "evil"
    table.do("finish").do("finish")

    assert table.decision is None  # it had had its move


@pytest.mark.parametrize(("die", "first"), [(3, "evil"), (4, "good")])
def test_a_die_decides_between_rival_heroic_moves(table, die, first):
    sam, captain = table.place(SAM, (4, 4)), table.place(CAPTAIN)

    table.play([die], "move", declare=[("heroic-move", captain), ("heroic-move", sam)])

    assert table.decision.seat == first


def test_a_heroic_move_is_lost_if_the_hero_is_charged_first(table):
    sam, captain = table.place(SAM, (8, 12)), table.place(CAPTAIN)
    table.play([3], "move", declare=[("heroic-move", captain), ("heroic-move", sam)])

    table.charge(captain, sam).do("finish")

    assert sam.state.might == 1 and table.events("told")[-1].text.startswith("Sam has lost")


def test_with_me_brings_friends_who_must_end_near_the_hero(table):
    captain, near, far = table.place(CAPTAIN), table.place(ORC, (8, 12)), table.place(ORC, (2, 2))
    table.play(until="move", declare=("heroic-move", captain), rally="yes")

    table.move(captain, (16, 12)).do("finish")
    assert not table.offers("move", far)
    with pytest.raises(Illegal, match='within 6" of'):
        table.move(near, (8.9, 12))
    table.move(near, (9.1, 12)).do("finish")

    assert table.offers("move", far) and not table.offers("move", near)


def test_a_heroic_march_adds_three_inches_and_forbids_the_charge(table):
    captain, orc = table.place(CAPTAIN), table.place(ORC, (10, 12))
    table.place(MAN, (12, 18))

    table.do("heroic-march", captain).do("begin", captain, rally="yes")
    assert not table.route(captain).charges
    table.move(captain, (21, 12))
    with pytest.raises(Illegal, match='within 6" of'):
        table.move(orc, (11, 12))
    table.move(orc, (19, 12))

    assert orc.at == (19, 12)


def test_heroic_resolve_roots_the_hero_and_gives_friends_a_free_die(table):
    aragorn, man = table.place(ARAGORN, (8, 12)), table.place(MAN, (8, 16))
    wraith = table.place(WRAITH, (16, 16))

    table.do("heroic-resolve", aragorn).reach("move", man)
    assert not table.offers("move", aragorn)
    table.cast(wraith, "transfix", man, dice=[5, 5])

    assert not man.is_helpless


def test_a_heroic_shoot_goes_ahead_of_priority_and_those_who_hold_fire_lose_it(table):
    ranger, captain = table.place(RANGER, (4, 12)), table.place(CAPTAIN, (16, 4))
    table.place(ORC, (16, 8), gear=["orc-bow"])

    table.play(until="shoot", declare=("heroic-shoot", captain), rally="yes")
    assert table.decision.seat == "evil"
    table.do("finish").shoot(ranger, "bow", captain, dice=[1])

    assert table.decision is None


def test_heroic_accuracy_rerolls_a_friends_failure_in_the_way(table):
    table.terrain("wall", rect=[10, 0, 10.5, 24])
    aragorn, ranger = table.place(ARAGORN, (4, 8)), table.place(RANGER, (4, 12))
    orc = table.place(ORC, (16, 12))

    table.do("heroic-accuracy", aragorn).shoot(ranger, "bow", orc, dice=[3, 1, 4, 5])

    assert not orc.on_table


def test_a_heroic_combat_goes_first_and_its_victors_charge_and_fight_again(table):
    table.place(ORC, touching=table.place(MAN, (2, 2)))
    sam = table.place(SAM)
    slain = table.place(ORC, touching=sam)
    friend, next_orc = table.place(MAN, touching=slain, side=NORTH), table.place(ORC, (9, 12))

    table.do("heroic-combat", sam).play([6, 1, 1, 5], until="move")
    assert table.offers("move", friend)
    table.charge(sam, next_orc).fight([1, 6, 1, 1, 6, 1])

    assert [sam.id in duel["models"] for duel in table.events("duel")] == [True, False, True]


def test_a_heroic_combat_gives_no_move_while_an_enemy_in_it_lives(table):
    sam = table.place(SAM)
    table.place(ORC, touching=sam)

    table.do("heroic-combat", sam).play([6, 1, 1], until="move")

    assert table.decision is None


@pytest.mark.parametrize(("die", "fight"), [(1, 7), (6, 10)])
def test_heroic_strike_adds_a_die_to_fight_up_to_ten(table, die, fight):
    aragorn = table.place(ARAGORN, attacks=1)
    table.place(ORC, touching=aragorn)

    table.fight([die, 1, 6, 1], declare=("heroic-strike", aragorn))

    assert table.events("fight-begun")[0]["fight_values"][aragorn.id] == fight


def test_heroic_strength_adds_a_d3_for_the_phase(table):
    sam = table.place(SAM)
    table.place(ORC, touching=sam)

    table.fight([3, 6, 1, 4], declare=("heroic-strength", sam))

    assert table.events("strike", strength=4, wounded=True) and sam.value(Stat.STRENGTH) == 2


def test_only_a_natural_six_wounds_through_heroic_defence(table):
    frodo = table.place(FRODO)
    table.place(CAPTAIN, touching=frodo)

    table.fight([1, 6, 6, 5, 6], declare=("heroic-defence", frodo))

    assert table.strikes() == [False, True]
    assert "might" not in [decision.kind for decision in table.asked]


def challenged(table):
    aragorn = table.place(ARAGORN)
    king = table.place("witch-king", touching=aragorn)
    return aragorn, king


def test_a_challenge_needs_a_hero_of_equal_or_higher_rank(table):
    aragorn = table.place(ARAGORN)
    table.place(WRAITH, touching=aragorn)

    table.play(until="declare").do("continue")

    assert table.offers("heroic-strike", aragorn) and not table.offers("heroic-challenge", aragorn)


def test_in_a_challenge_the_others_stand_aside_and_the_killer_gains_might(table):
    aragorn, king = challenged(table)
    table.place(ORC, touching=aragorn, side=NORTH)

    dice = [6, 1, 1, 5, 6, 6, 1, 1]  # the Duel, a Strike, D3 Might, and two Strikes on the Orc
    table.fight(dice, declare=("heroic-challenge", aragorn), challenge="yes")

    assert not king.on_table and aragorn.state.might == 6


def test_challengers_must_charge_each_other_and_nobody_else_may(table):
    table.turns = 2
    aragorn, king = challenged(table)
    man = table.place(MAN, (14, 16))

    dice = [6, 1, 1, 5, 1, 1, 1, 6, 1]
    table.reach("heroic-challenge", aragorn)
    table.play(dice, "move", declare=("heroic-challenge", aragorn), challenge="yes")

    assert not table.offers("finish") and king.id not in table.route(man).charges
    with pytest.raises(Illegal, match="must Charge"):
        table.move(aragorn, (8, 12))


def test_a_hero_who_refuses_a_challenge_leads_nobody(table):
    aragorn, king = challenged(table)
    table.place(ORC, (14, 16))

    table.do("heroic-challenge", aragorn, challenge="no")

    assert king.friends and not followers(table.battle[king.id])


def test_a_mighty_hero_spends_a_free_point_first_and_has_another_next_turn(table):
    table.turns = 2
    aragorn = table.place(ARAGORN)

    table.do("heroic-march", aragorn)
    assert (aragorn.state.might, aragorn.points(Store.MIGHT)) == (3, 3)
    table.do("finish", dice=[6, 1])

    assert aragorn.points(Store.MIGHT) == 4


def sam_and_frodo_fighting(table, frodo_at):
    sam, frodo = table.place(SAM, (8, 12)), table.place(FRODO, frodo_at)
    table.place(ORC, touching=sam, side=WEST)
    return sam, frodo, table.place(ORC, touching=frodo, side=NORTH)


def test_sams_heroic_combat_is_free_near_frodo_and_must_go_to_his_aid(table):
    sam, _, frodos_foe = sam_and_frodo_fighting(table, (11, 12))

    table.do("heroic-combat", sam).play([6, 1, 5], until="move")
    assert sam.state.might == 2 and not table.offers("finish")
    with pytest.raises(Illegal, match="aid of Frodo"):
        table.move(sam, (8, 10))
    table.charge(sam, frodos_foe)

    assert len(frodos_foe.foes) == 2


def test_sam_runs_towards_a_fight_that_he_cannot_reach(table):
    sam, _, _ = sam_and_frodo_fighting(table, (14.5, 12))

    table.do("heroic-combat", sam).play([6, 1, 5], until="move").do("begin", sam)

    assert sam.at == pytest.approx((12, 12), abs=0.05)


def test_sam_pays_for_his_heroic_combat_when_frodo_is_far_off(table):
    sam, _, _ = sam_and_frodo_fighting(table, (16, 12))

    table.do("heroic-combat", sam)

    assert sam.state.might == 1


@pytest.mark.parametrize(("gap", "might"), [(3, 2), (3.1, 0)])
def test_merry_may_spend_the_might_of_boromir_nearby(table, gap, might):
    table.board["profiles"]["boromir-of-gondor"] = {"like": SAM, "short": "Boromir"}
    boromir = table.place("boromir-of-gondor", force="good")
    merry = table.place("meriadoc-brandybuck", touching=boromir, gap=gap)

    assert merry.points(Store.MIGHT) == might
    if might:
        table.do("heroic-move", merry)
        assert boromir.state.might == 1


def test_a_horse_lord_lends_his_fate_only_to_his_own_mount(table):
    riders = table.place(ARAGORN, mount="horse"), table.place(MAN, (4, 4), mount="horse")
    horse, stray = (rider.mount for rider in riders)

    assert (horse.points(Store.FATE), stray.points(Store.FATE)) == (3, 0)


def test_there_are_only_nine_ringwraiths(table):
    table.board["forces"]["evil"]["models"] = [{"profile": WRAITH, "count": 9}]
    table.board["victory"] = [{"winner": "good", "slain": "evil", "reason": "Gone"}]
    table.place(SAM)
    table.place("witch-king")

    with pytest.raises(BadFile, match="10 Ringwraiths"):
        scenario_of(table.board)


def test_better_armour_replaces_what_a_profile_has(table):
    man, sam = table.place(MAN, gear=["heavy-armour"]), table.place(SAM, (4, 4), gear=["armour"])

    assert (man.value(Stat.DEFENCE), sam.value(Stat.DEFENCE)) == (5, 4)
