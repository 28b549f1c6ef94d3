"""The Duel, Backing Away, Strikes, Fate and pairing. Good's Duel dice come first."""

import pytest
from pytest import approx

from game.battle.fights.fight import fights_on
from game.battle.magic.powers import Transfixed
from game.core.decisions import Answer
from game.core.errors import Illegal
from tests.battle.table import BASE, EAST, NORTH, SOUTH, WEST

MAN, ORC, GOBLIN = "warrior-of-rohan", "orc-warrior", "moria-goblin-warrior"


def corner(table, model_profile=ORC, **changes):
    """A model at the closed end of an alley that opens to the west."""
    table.terrain("rock", rect=[11.8, 12.52, 16, 14])
    table.terrain("rock", rect=[11.8, 10, 16, 11.48])
    table.terrain("rock", rect=[12.6, 11, 13, 13])
    return table.place(model_profile, (12, 12), **changes)


def test_a_drawn_duel_goes_to_the_higher_fight_value(table):
    table.place(GOBLIN, touching=table.place(MAN))

    assert table.fight([4, 4, 1]) == "good"


def test_the_best_single_die_wins_not_the_total(table):
    table.place(ORC, touching=table.place(MAN, attacks=3))

    assert table.fight([4, 4, 4, 5, 1]) == "evil"


@pytest.mark.parametrize(
    ("gear", "die", "winner"),
    [
        ((), 3, "evil"),
        ((), 4, "good"),
        (["elven-made-sword"], 3, "good"),
        (["elven-made-sword"], 2, "evil"),
    ],
)
def test_a_dead_level_duel_is_rolled_off_and_an_elven_blade_is_worth_a_pip(
    table, gear, die, winner
):
    table.place(ORC, touching=table.place(MAN, fight=5, gear=gear), fight=5)

    assert table.fight([6, 6, die, 1]) == winner


def test_one_might_turns_a_duel_for_the_better_fighter(table):
    sam = table.place("samwise-gamgee", fight=6)
    table.place(ORC, touching=sam, fight=4)

    assert table.fight([4, 5, 1], might="might:1") == "good"
    assert sam.state.might == 1


def test_might_is_not_offered_where_it_could_change_nothing(table):
    table.place("uruk-hai-scout", touching=table.place("samwise-gamgee"))

    table.fight([5, 6, 1])

    assert "might" not in [decision.kind for decision in table.asked]


def test_the_sides_bid_might_in_turn(table):
    sam = table.place("samwise-gamgee")
    captain = table.place("orc-captain", touching=sam, might=1)

    assert table.fight([3, 3, 1, 1], might=["might:1", "might:1", "might:1"]) == "good"
    assert (sam.state.might, captain.state.might) == (0, 0)


def test_in_a_dead_heat_the_side_without_priority_is_offered_might_first(table):
    table.place("moria-goblin-captain", touching=table.place("samwise-gamgee"))

    table.fight([3, 3, 1, 6, 1])

    assert [d.seat for d in table.asked if d.kind == "might"] == ["evil", "good"]


@pytest.mark.parametrize(("dice", "wounds"), [([5], False), ([6, 3], False), ([6, 4], True)])
def test_strength_3_needs_a_six_and_then_a_four_against_defence_8(table, dice, wounds):
    table.place(ORC, touching=table.place(MAN), defence=8)

    table.fight([6, 1, *dice])

    assert table.strikes() == [wounds]


def test_a_point_of_might_counts_on_both_dice_of_a_wound(table):
    sam = table.place("samwise-gamgee")
    orc = table.place(ORC, touching=sam, defence=9)

    table.fight([6, 1, 5, 5], might="might:1")

    offered = next(d for d in table.asked if d.kind == "might").offers[0]
    assert offered.label == "Spend 1 Might: roll the second die"
    assert not orc.on_table and sam.state.might == 1


def test_no_die_is_rolled_for_a_wound_that_is_impossible(table):
    table.place(ORC, touching=table.place(MAN, strength=1), defence=9)

    table.fight([6, 1])

    assert table.events("strike")[0]["needs"] == "-"


@pytest.mark.parametrize(
    ("dice", "answers", "wounds", "fate"),
    [
        ([2, 4], {"fate": ["yes", "yes"]}, 2, 0),
        ([2, 3], {"fate": ["yes", "yes"]}, 1, 0),
        ([2], {"fate": ["yes", "no"]}, 1, 1),
        ([3], {"fate": "yes", "might": "might:1"}, 2, 1),
    ],
)
def test_fate_is_spent_a_point_at_a_time_and_saves_on_four(table, dice, answers, wounds, fate):
    sam = table.place("samwise-gamgee")
    table.place(ORC, touching=sam)

    table.fight([1, 6, 4, *dice], **answers)

    assert (sam.state.wounds, sam.state.fate) == (wounds, fate)


def test_the_loser_backs_away_an_inch_on_a_heading_of_its_own(table):
    orc = table.place(ORC, (12, 12))
    table.place(MAN, touching=orc, side=WEST)

    table.play([6, 1], until="back-away")
    assert table.decision.seat == "evil"
    for wrong, why in [((12.5, 12), 'exactly 1"'), ((11.2, 12.6), "further from every winner")]:
        with pytest.raises(Illegal, match=why):
            table.game.answer(Answer("place", {orc.id: wrong}))
    table.play([1], back_away=Answer("place", {orc.id: (12.6, 12.8)}))

    assert orc.at == (12.6, 12.8)


def test_backing_away_ignores_difficult_ground_and_control_zones(table):
    table.terrain("rubble", rect=[0, 0, 24, 24])
    orc = table.place(ORC, (12, 12))
    table.place(MAN, touching=orc, side=WEST)
    table.place(MAN, (14.2, 12))

    table.fight([6, 1, 1])

    assert orc.at == (13, 12)


def test_a_trapped_loser_takes_two_strikes_for_each_attack(table):
    orc = corner(table, defence=5, wounds=3)
    man = table.place(MAN, touching=orc, side=WEST, attacks=2, strength=4)

    table.fight([6, 1, 1, 5, 2, 6, 1])

    assert table.strikes() == [True, False, True, False] and orc.state.wounds == 1
    assert not man.base.touches(orc.base)


def test_the_edge_of_the_board_traps(table):
    orc = table.place(ORC, (0.5, 0.5))
    table.place(MAN, touching=orc, side=45)

    table.fight([6, 1, 1, 1])

    assert table.events("trapped", model=orc.id)


def blocked_alley(table):
    table.terrain("rock", rect=[11.8, 12.52, 18, 14])
    table.terrain("rock", rect=[11.8, 10, 18, 11.48])
    orc = table.place(ORC, (12, 12))
    table.place(MAN, touching=orc, side=WEST)
    return orc, table.place(ORC, touching=orc, gap=0.5)


def test_a_friend_makes_way_by_as_little_as_it_can(table):
    orc, friend = blocked_alley(table)

    table.fight([6, 1, 1], make_way="yes")

    assert orc.at[0] == approx(13, abs=0.01)
    assert friend.at[0] == approx(13 + BASE, abs=0.12)


def test_a_loser_is_trapped_if_its_friend_will_not_make_way(table):
    orc, _ = blocked_alley(table)

    table.fight([6, 1, 1, 1], make_way="no")

    assert orc.at[0] == approx(12, abs=0.06) and table.events("trapped")


def test_nobody_makes_way_if_it_would_take_two(table):
    _, friend = blocked_alley(table)
    table.place(ORC, touching=friend)

    table.fight([6, 1, 1, 1])

    assert "make-way" not in [decision.kind for decision in table.asked]


def test_a_transfixed_friend_cannot_make_way(table):
    _, friend = blocked_alley(table)
    table.afflict(friend, Transfixed)

    table.fight([6, 1, 1, 1])

    assert "make-way" not in [decision.kind for decision in table.asked]


def test_a_loser_that_has_room_backs_away_first_and_leaves_room_for_the_next(table):
    table.terrain("rock", rect=[0, 12.99, 24, 14])
    table.terrain("rock", rect=[12.5, 12.2, 14, 13])
    hemmed_in = table.place(ORC, (12, 12.49))
    man = table.place(MAN, touching=hemmed_in, side=SOUTH)
    free = table.place(ORC, touching=man, side=150)

    table.fight([6, 1, 1, 1], back_away=Answer("place", {free.id: (10.348, 11.398)}))

    assert not table.events("trapped")


def test_a_prone_loser_backs_away_and_is_trapped_all_the_same(table):
    orc = table.place(ORC, (12, 12), prone=True)
    table.place(MAN, touching=orc, side=WEST)

    table.fight([6, 1, 1, 1])

    assert orc.at == (13, 12) and orc.is_prone and len(table.strikes()) == 2


def test_a_prone_winner_may_stand_but_makes_no_strikes(table):
    man = table.place(MAN, prone=True)
    table.place(ORC, touching=man)

    table.fight([6, 1], stand="yes")

    assert not man.is_prone and not table.strikes()


def test_a_side_wins_as_one_and_every_winner_strikes(table):
    man = table.place(MAN, wounds=2)
    table.place(ORC, touching=man, side=EAST)
    table.place(ORC, touching=man, side=NORTH)

    assert table.fight([5, 1, 6, 5, 4]) == "evil"
    assert table.strikes() == [True, False]


def test_the_best_fight_value_on_a_side_breaks_its_tie(table):
    man = table.place(MAN)
    table.place(GOBLIN, touching=man, side=EAST)
    table.place("uruk-hai-scout", touching=man, side=NORTH)

    assert table.fight([5, 5, 1, 1, 1]) == "evil"


def test_each_attack_is_aimed_after_seeing_the_last(table):
    man = table.place(MAN, attacks=3)
    first, second = table.place(ORC, touching=man), table.place(ORC, touching=man, side=WEST)

    table.fight([6, 1, 1, 2, 2, 1, 6, 6], strike=[second, second])

    assert [e["target"] for e in table.events("strike")] == [second.id, second.id, first.id]


def line_of_four(table):
    models = [table.place(MAN, (8, 12))]
    for profile in (ORC, MAN, ORC):
        models.append(table.place(profile, touching=models[-1]))
    return [model.id for model in models]


def test_pairing_leaves_a_lone_model_on_one_side_of_every_fight(table):
    a, b, c, d = line_of_four(table)

    table.play(until="fight-order")

    assert [fight.models for fight in fights_on(table.battle)] == [(a, b), (c, d)]


def test_the_player_with_priority_chooses_how_to_pair(table):
    table.priority = "evil"
    a, b, c, d = line_of_four(table)
    e = table.place(MAN, (8 + 4 * BASE, 12)).id

    table.play(until="fight-order", pairing=f"split:{c}:{d}")

    assert [decision.seat for decision in table.asked if decision.kind == "pairing"] == ["evil"]
    assert [fight.models for fight in fights_on(table.battle)] == [(a, c, b), (e, d)]


def test_the_player_with_priority_orders_the_fights(table):
    table.place(ORC, touching=table.place(MAN, (4, 4)))
    second = table.place(MAN, (16, 16))
    table.place(ORC, touching=second)

    table.fight([6, 1, 1, 1, 6, 1], fight_order=("fight", second))

    assert second.id in table.events("duel")[0]["models"]


def test_a_feint_can_cost_the_duel(table):
    man = table.place(MAN, fight=6)
    table.place(ORC, touching=man, fight=5)

    assert table.fight([4, 5, 5, 1], declare=("stance", man)) == "evil"


@pytest.mark.parametrize(("enemy", "feint_die"), [(ORC, [1]), ("uruk-hai-scout", [])])
def test_a_feint_or_a_stab_rerolls_a_one_to_wound_once(table, enemy, feint_die):
    table.place(enemy, touching=table.place(MAN, special_strike=True, attacks=2))

    table.fight([*feint_die, 6, 6, 1, 1, 1, 1, 5])

    assert table.strikes() == [False, True]


def test_a_stab_that_loses_takes_a_strength_2_hit_after_the_fight(table):
    man = table.place(MAN, special_strike=True)
    table.place("uruk-hai-scout", touching=man)

    table.fight([1, 6, 1, 5])

    assert table.events("hit")[0]["strength"] == 2 and not man.on_table


def test_claws_have_no_special_strike(table):
    table.place(MAN, (12, 12))
    warg = table.place("wild-warg", (12 + (25 + 40) / 50.8, 12), special_strike=True)

    assert table.fight([1, 6, 1]) == warg.state.force
