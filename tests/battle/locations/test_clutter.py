"""Lake-town's barrels, fenders and fish."""

import pytest

from game.battle.ratings import Stat
from tests.battle.locations.turns import end_turn
from tests.battle.table import BASE, NORTH

MAN, ORC = "warrior-of-rohan", "orc-warrior"


def holding(table, kind):
    table.terrain(kind, circle={"at": [6, 12], "radius": 0.4})
    table.rule(f"{kind}s", models=["good", "evil"])
    return table.place(MAN, (6, 12))


def lift(table, model):
    return table.do(f"lift:{model.id}:object-1")


def things(table):
    return list(table.battle.state.things.values())


@pytest.mark.parametrize(("kind", "left"), [("barrel", 3), ("fender", 6)])
def test_a_barrel_is_heavy_and_a_fender_is_light(table, kind, left):
    man = holding(table, kind)

    lift(table, man)

    assert table.route(man).terms.left == left


@pytest.mark.parametrize(("face", "falls"), [(2, True), (3, False)])
def test_a_kicked_barrel_fells_on_a_one_or_two_with_a_strength_one_hit(table, face, falls):
    man = holding(table, "barrel")
    orc = table.place(ORC, (9, 12))

    lift(table, man).do("kick", man, orc.id, dice=[5, face] + [1] * falls)

    assert orc.is_prone == falls
    assert [event["strength"] for event in table.events("hit")] == [1] * falls
    assert things(table)[0].at == pytest.approx((6 + BASE / 2 + 5, 12), abs=0.01)
    assert things(table)[0].bearer is None and not table.offers("move", man)


def test_a_barrel_goes_through_friends_too_and_only_as_far_as_the_die(table):
    man = holding(table, "barrel")
    friend, aside = table.place(MAN, (8, 12)), table.place(MAN, (8, 14))
    orc = table.place(ORC, (12, 12))

    lift(table, man).do("kick", man, orc.id, dice=[3, 1, 1])

    assert [each.is_prone for each in (friend, aside, orc)] == [True, False, False]


def test_a_barrel_stops_at_a_wall(table):
    man = holding(table, "barrel")
    table.terrain("wall", rect=[9, 8, 9.3, 16])
    orc = table.place(ORC, (11, 12))

    lift(table, man).do("kick", man, orc.id, dice=[6])

    assert 8 < things(table)[0].at[0] < 9 and len(table.events("dice")) == 1


def test_a_barrel_that_reaches_the_lake_is_gone(table):
    man = holding(table, "barrel")
    table.terrain("lake", rect=[8, 0, 10, 24])
    orc = table.place(ORC, (11, 12))

    lift(table, man).do("kick", man, orc.id, dice=[6])

    assert not things(table) and len(table.events("dice")) == 1


def test_the_enemy_can_kick_it_back(table):
    man = holding(table, "barrel")
    orc = table.place(ORC, (11, 12))

    lift(table, man).do("kick", man, orc.id, dice=[3])
    lift(table, orc).do("kick", orc, man.id, dice=[6, 1, 1])

    assert man.is_prone


def test_a_barrel_passes_by_one_whom_nothing_touches(table):
    man = holding(table, "barrel")
    tom, orc = table.place("tom-bombadil", (8, 12)), table.place(ORC, (14, 12))

    lift(table, man).do("kick", man, orc.id, dice=[3])

    assert not tom.is_prone and len(table.events("dice")) == 1


@pytest.mark.parametrize(("face", "falls"), [(3, False), (4, True)])
def test_a_fender_fells_on_a_four_without_a_charge_once_a_turn(table, face, falls):
    man = holding(table, "fender")
    orc, other = table.place(ORC, (10, 12)), table.place(ORC, (8, 15))

    lift(table, man).do(f"swing:{man.id}:{orc.id}", dice=[face])

    assert orc.is_prone == falls and not man.is_engaged
    assert man.gap(table.battle[orc.id]) == pytest.approx(1, abs=0.06)
    assert table.offers("move", man) and not table.offers(f"swing:{man.id}:{other.id}")


def test_a_fender_must_be_held_and_in_reach(table):
    man = holding(table, "fender")
    near, far = table.place(ORC, (10, 12)), table.place(ORC, (6, 20.2))

    table.reach("move", man)
    assert not table.offers(f"swing:{man.id}:{near.id}")
    lift(table, man)

    assert table.offers(f"swing:{man.id}:{near.id}")
    assert not table.offers(f"swing:{man.id}:{far.id}")


def by_the_basket(table, gap=0.0, **changes):
    table.terrain("fish-basket", rect=[10, 11.5, 12 - BASE / 2 - gap, 12.5])
    table.rule("fish-baskets")
    man = table.place(MAN, (12, 12), **changes)
    return man, table.place(ORC, touching=man)


def test_a_fish_is_one_strength_one_hit_in_place_of_every_strike(table):
    by_the_basket(table, attacks=2)

    table.fight([6, 6, 1, 1], fish="yes")

    assert [event["strength"] for event in table.events("hit")] == [1] and not table.strikes()


def test_the_fish_may_be_left_in_the_basket(table):
    _, orc = by_the_basket(table)

    table.fight([6, 1, 1], fish="no")

    assert table.strikes() == [False] and orc.value(Stat.FIGHT) == 3


@pytest.mark.parametrize(("gap", "dice"), [(0.2, [6, 1, 1]), (0, [1, 6, 1])])
def test_only_a_winner_who_touches_the_basket_has_a_fish(table, gap, dice):
    by_the_basket(table, gap)

    table.fight(dice)

    assert "fish" not in [decision.kind for decision in table.asked]


def test_one_of_two_losers_is_slapped(table):
    man, first = by_the_basket(table)
    second = table.place(ORC, touching=man, side=NORTH)

    table.fight([6, 1, 1, 1], fish="yes", strike=second)

    assert (first.value(Stat.FIGHT), second.value(Stat.FIGHT)) == (3, 1)


def test_the_slapped_cannot_move_and_have_fight_one_until_the_next_turn_ends(table):
    _, orc = by_the_basket(table)
    friend, table.turns = table.place(ORC, (20, 20)), 3

    end_turn(table, [6, 1, 1, 1, 6], fish="yes")
    assert (orc.value(Stat.FIGHT), orc.value(Stat.SHOOT)) == (1, 6)
    assert table.offers("move", friend) and not table.offers("move", orc)
    end_turn(table, [1, 6])

    assert table.offers("move", orc)
    assert (orc.value(Stat.FIGHT), orc.value(Stat.SHOOT)) == (3, 5)
