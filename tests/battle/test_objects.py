"""Light and Heavy Objects."""

import pytest
from pytest import approx

from game.battle.magic.powers import Transfixed
from game.battle.victory import score_of
from tests.battle.table import BASE, NORTH, WEST, WIDER

MAN, ORC, WRAITH, PRIZE = "warrior-of-rohan", "orc-warrior", "ringwraith", "object-1"
BOTH = ["good", "evil"]


def finder(table, profile=MAN, heavy=False, rule=None, **changes):
    """A model that stands on the prize."""
    table.rule("objects", **{"models": BOTH, "at": [[8, 12]], "heavy": heavy, **(rule or {})})
    return table.place(profile, (8, 12), **changes)


def lift(table, model):
    return table.do(f"lift:{model.id}:{PRIZE}")


def prize(table):
    return table.battle.state.things[PRIZE]


def can_lift(table, model):
    return bool(table.route(model)) and table.offers(f"lift:{model.id}:{PRIZE}")


# Light


def test_a_light_object_is_picked_up_by_touch_and_slows_nobody(table):
    man = finder(table)

    lift(table, man).move(man, (14, 12))

    assert prize(table).bearer == man.id and man.at == (14, 12)


@pytest.mark.parametrize(("away", "reached"), [(6.9, True), (7.2, False)])
def test_a_model_can_fetch_an_object_that_its_base_can_reach(table, away, reached):
    man = finder(table, rule={"at": [[8 + away, 12]]})

    assert can_lift(table, man) == reached


def test_fetching_an_object_costs_only_the_walk_to_touch_it(table):
    man = finder(table, rule={"at": [[11 + BASE, 12]]})

    lift(table, man)

    assert table.route(man).terms.left == approx(3, abs=0.11)


def test_an_object_in_reach_is_offered_though_a_nearer_one_is_not(table):
    table.terrain("rock", rect=[8.6, 0, 9.4, 24])
    man = finder(table, rule={"at": [[4, 12], [10.5, 12]]})

    assert can_lift(table, man)


def test_only_those_named_can_pick_it_up(table):
    assert not can_lift(table, finder(table, rule={"models": "evil"}))


def test_it_is_handed_over_once_a_turn(table):
    man = finder(table)
    friend, third = table.place(MAN, touching=man), table.place(MAN, (8 + 2 * BASE, 12))

    lift(table, man).do(f"hand:{man.id}", friend)

    assert prize(table).bearer == friend.id and table.offers("move", friend)
    assert not table.offers(f"hand:{friend.id}", third)


def test_it_is_moved_once_a_turn(table):
    man, friend = finder(table), table.place(MAN, (12 + BASE, 12))

    lift(table, man).move(man, (11.99, 12)).do(f"hand:{man.id}", friend)

    assert prize(table).bearer == friend.id and not table.offers("move", friend)


def test_it_is_kept_in_a_charge_but_can_then_be_neither_dropped_nor_handed_on(table):
    man, orc = finder(table), table.place(ORC, (12, 12))
    table.place(MAN, (11, 13))

    lift(table, man).charge(man, orc)

    assert prize(table).bearer == man.id
    assert not any(offer.id.startswith(("drop", "hand")) for offer in table.decision.offers)


def test_a_dropped_object_lies_touching_its_bearer(table):
    man = finder(table)

    lift(table, man).move(man, (12, 12)).do(f"drop:{man.id}:flying-flag")

    assert prize(table).bearer is None and prize(table).at == approx((12, 12 - BASE), abs=0.01)


def test_whoever_slays_its_bearer_in_a_fight_takes_it(table):
    man, orc = finder(table), table.place(ORC, (12, 12))

    lift(table, man).charge(man, orc).play([1, 6, 5])

    assert prize(table).bearer == orc.id


def test_it_lies_where_a_bearer_is_shot(table):
    man, orc = finder(table), table.place(ORC, (20, 12), gear=["orc-bow"])

    lift(table, man).move(man, (10, 12)).shoot(orc, "orc-bow", man, dice=[5, 5])

    assert (prize(table).bearer, prize(table).at) == (None, (10, 12))


def test_it_falls_from_the_saddle_when_a_passenger_is_slain(table):
    man, wraith = finder(table), table.place(WRAITH, (20, 12))
    rider = table.place(MAN, touching=man, gap=WIDER, mount="horse")
    lift(table, man).do(f"board:{man.id}", rider, dice=[6]).move(rider, (14, 12))

    table.cast(wraith, "black-dart", man, dice=[5, 3])

    assert (prize(table).bearer, prize(table).at) == (None, (14, 12))


@pytest.mark.parametrize(
    ("rules", "heavy", "able"),
    [([], False, False), (["expert-rider"], False, True), (["expert-rider"], True, False)],
)
def test_from_the_saddle_only_an_expert_rider_lifts_and_only_what_is_light(
    table, rules, heavy, able
):
    assert can_lift(table, finder(table, heavy=heavy, mount="horse", rules=rules)) == able


@pytest.mark.parametrize("profile", ["tom-bombadil", "goldberry"])
def test_tom_and_goldberry_carry_nothing(table, profile):
    model = finder(table, profile)
    table.place("tom-bombadil", (2, 2))
    table.place(MAN, (2, 6))

    assert not can_lift(table, model)


def test_the_transfixed_handle_nothing(table):
    man = finder(table)
    table.afflict(man, Transfixed)

    assert table.route(table.place(MAN, (2, 2))) and not table.offers(f"lift:{man.id}:{PRIZE}")


def test_compel_can_make_a_bearer_drop_it(table):
    man, wraith = finder(table), table.place(WRAITH, (16, 12))

    lift(table, man).cast(wraith, "compel", man, dice=[4], compel=f"drop:{man.id}:{PRIZE}")

    assert prize(table).bearer is None


def test_an_object_brought_home_is_scored_and_leaves_the_table(table):
    man = finder(table, rule={"home": [13, 12]})

    lift(table, man).move(man, (13 - BASE, 12))

    assert score_of(table.battle, (man.id,)) == 1 and not table.battle.state.things


# Heavy


@pytest.mark.parametrize(
    ("bearer", "left"), [({}, 3), ({"rules": ["burly"]}, 6), ({"keywords": ["Monster"]}, 6)]
)
def test_a_heavy_object_halves_the_move_of_all_but_the_burly_and_monsters(table, bearer, left):
    man = finder(table, heavy=True, **bearer)

    assert lift(table, man).route(man).terms.left == left


def test_taken_up_in_mid_move_it_halves_what_is_left_and_all_of_the_next(table):
    table.turns = 2
    man = finder(table, heavy=True, rule={"at": [[10, 12]]})

    lift(table.move(man, (10, 12)), man)
    assert table.route(man).terms.left == 2

    table.do("finish", dice=[6, 1])
    assert table.route(man).terms.left == 3


def test_compel_moves_its_bearer_half_of_a_halved_move(table):
    man, wraith = finder(table, heavy=True), table.place(WRAITH, (16, 12))

    lift(table, man).cast(wraith, "compel", man, dice=[4])

    assert table.route(man).terms.left == 1.5


def test_two_bearers_move_together_at_full_speed(table):
    man = finder(table, heavy=True)
    friend = table.place(MAN, touching=man, side=WEST)

    lift(table, man).do(f"share:{man.id}", friend).move(man, (14, 12))

    assert friend.touches(table.battle[man.id]) and not table.offers("move", friend)


@pytest.mark.parametrize("charging", [True, False])
def test_it_is_dropped_on_charging_or_being_charged(table, charging):
    man, orc = finder(table, heavy=True), table.place(ORC, (11, 12))

    lift(table, man).charge(*((man, orc) if charging else (orc, man)))

    assert prize(table).bearer is None


def test_a_monster_keeps_it_in_a_charge(table):
    man, orc = finder(table, heavy=True, keywords=["Monster"]), table.place(ORC, (11, 12))

    lift(table, man).charge(man, orc)

    assert prize(table).bearer == man.id


def test_a_free_second_bearer_keeps_it_when_the_first_is_charged(table):
    man, orc = finder(table, heavy=True), table.place(ORC, (12, 12))
    friend = table.place(MAN, touching=man, side=WEST)

    lift(table, man).do(f"share:{man.id}", friend).charge(orc, man)

    assert prize(table).bearer == friend.id


def test_lying_down_drops_it_and_the_prone_cannot_lift_it(table):
    man = finder(table, heavy=True)
    other = table.place(MAN, touching=man, side=NORTH, prone=True)
    assert not can_lift(table, other)

    lift(table, man).do("lie", man)

    assert prize(table).bearer is None


@pytest.mark.parametrize("heavy", [True, False])
def test_a_passenger_can_bring_only_a_light_object(table, heavy):
    man = finder(table, heavy=heavy)
    rider = table.place(MAN, touching=man, gap=WIDER, mount="horse")

    lift(table, man)

    assert table.offers(f"board:{man.id}", rider) != heavy
