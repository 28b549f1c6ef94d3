"""Priority, and moving: distance, ground, Control Zones, Charges, Jumps and lying down."""

import pytest
from pytest import approx

from game import catalogue
from game.core.dice import Dice
from game.core.errors import Illegal
from game.core.match import Match
from game.core.saves import dumps
from tests.battle.table import BASE, NORTH, WEST

MAN, ORC = "warrior-of-rohan", "orc-warrior"


def test_good_has_priority_on_the_first_turn_without_a_roll(table):
    table.priority, table.turn, table.turns = "evil", 0, 2

    table.play(dice=[])

    assert table.events("priority", tied=False)[0]["force"] == "good"


@pytest.mark.parametrize(
    ("held", "good", "evil", "holder"),
    [
        ("good", 4, 4, "evil"),
        ("evil", 4, 4, "good"),
        ("good", 5, 2, "good"),
        ("good", 2, 5, "evil"),
    ],
)
def test_priority_goes_to_the_higher_die_and_changes_hands_on_a_tie(
    table, held, good, evil, holder
):
    table.priority, table.turns = held, 2

    table.play(dice=[good, evil])

    assert table.events("priority")[-1]["force"] == holder
    assert table.events("priority")[-1]["tied"] == (good == evil)


def test_the_side_with_priority_moves_first(table):
    table.priority = "evil"
    table.place(MAN, (4, 4))
    table.place(ORC, (20, 20))

    table.play()

    assert [decision.seat for decision in table.asked] == ["evil", "good"]


def test_a_curved_move_is_measured_along_its_path(table):
    man = table.place(MAN, (4, 4))

    with pytest.raises(Illegal, match='has 6" left; this path costs 7"'):
        table.move(man, (7, 4), (7, 8))
    table.move(man, (7, 4), (7, 7))

    assert man.at == (7, 7)


def test_a_move_stays_open_until_another_model_begins(table):
    first, second = table.place(MAN, (4, 4)), table.place(MAN, (4, 12))

    table.move(first, (6, 4))
    assert table.route(first).terms.left == 4
    table.move(second, (6, 12))

    assert table.decision.excuse(first.id).endswith("has finished moving.")


def test_a_base_must_fit_between_its_friends(table):
    man = table.place(MAN, (4, 4))
    table.place(MAN, (6, 4.9))
    table.place(MAN, (6, 3.1))

    with pytest.raises(Illegal, match="is in the way"):
        table.move(man, (8, 4))


def test_the_edge_of_the_board_is_a_wall(table):
    man = table.place(MAN, (2, 4))

    with pytest.raises(Illegal, match="playing area"):
        table.move(man, (0.3, 4))


def test_difficult_ground_costs_double_from_when_the_base_touches_it(table):
    table.terrain("rubble", rect=[5 + BASE / 2, 0, 20, 24])
    man = table.place(MAN, (4, 4))

    with pytest.raises(Illegal):
        table.move(man, (7.55, 4))
    table.move(man, (7.5, 4))

    assert man.state.move.left == approx(0, abs=0.01)


def test_a_control_zone_may_be_skirted_but_not_crossed(table):
    man = table.place(MAN, (9, 12))
    table.place(ORC, (12, 13.9))

    with pytest.raises(Illegal, match="Control Zone of Orc Warrior"):
        table.move(man, (15, 12))
    table.move(man, (12, 11.9), (14.5, 11.9))

    assert not man.is_engaged


@pytest.mark.parametrize("how", ["prone", "engaged"])
def test_a_prone_or_engaged_model_has_no_control_zone(table, how):
    man = table.place(MAN, (9, 12))
    orc = table.place(ORC, (12, 13.2), prone=how == "prone")
    if how == "engaged":
        table.place(MAN, touching=orc, side=NORTH)

    table.move(man, (15, 12))

    assert man.at == (15, 12)


def test_a_model_that_starts_in_a_zone_may_leave_but_not_come_nearer(table):
    orc = table.place(ORC, (12, 12))
    man = table.place(MAN, touching=orc, side=WEST, gap=0.5)

    with pytest.raises(Illegal, match="Control Zone"):
        table.move(man, (man.at[0] + 0.2, 12))
    table.move(man, (man.at[0], 15))

    assert man.at[1] == 15


def test_a_model_that_leaves_one_zone_may_charge_somebody_else(table):
    near, far = table.place(ORC, (12, 12)), table.place(ORC, (7, 12))
    man = table.place(MAN, touching=near, side=WEST, gap=0.5)

    table.charge(man, far)

    assert [foe.id for foe in man.foes] == [far.id]


def test_starting_beside_an_engaged_enemy_is_no_leave_to_cross_another_zone(table):
    busy = table.place(ORC, (12, 12))
    table.place(MAN, touching=busy)
    man = table.place(MAN, (10.2, 12))
    table.place(ORC, (11, 14.7))

    with pytest.raises(Illegal, match="Control Zone"):
        table.move(man, (11, 13), (12, 13), (12, 12 + BASE))


def test_a_charge_ends_in_exact_contact_and_engages_both(table):
    man, orc = table.place(MAN, (8, 9)), table.place(ORC, (12, 12))

    table.charge(man, orc)

    assert man.gap(orc) == approx(0, abs=0.005)
    assert man.is_engaged and orc.is_engaged
    table.play(until="fight-order")
    assert "evil" not in [decision.seat for decision in table.asked if decision.kind == "move"]


@pytest.mark.parametrize(("gap", "reaches"), [(6.0, True), (6.02, False)])
def test_a_charge_reaches_exactly_as_far_as_the_move(table, gap, reaches):
    man = table.place(MAN, (4, 12))
    orc = table.place(ORC, touching=man, gap=gap)

    assert (orc.id in table.route(man).charges) == reaches


def test_stopping_just_short_of_contact_is_no_charge(table):
    man = table.place(MAN, (8, 12))
    table.place(ORC, (12, 12))

    with pytest.raises(Illegal, match="Only a Charge"):
        table.move(man, (12 - BASE - 0.03, 12))


def test_a_charge_needs_sight_from_where_the_move_began(table):
    table.terrain("rock", rect=[9.5, 11, 10, 13])
    man, orc = table.place(MAN, (8.8, 12)), table.place(ORC, (11.5, 12))

    table.move(man, (8.8, 13.7), (9.6, 13.7))

    assert "cannot see" in table.route(man).why_no_charge(table.battle[orc.id])


def test_the_first_zone_entered_fixes_the_target(table):
    man = table.place(MAN, (8, 12))
    table.place(ORC, (11, 13.5))
    table.place(ORC, (14, 12))

    with pytest.raises(Illegal, match="Control Zone of Orc Warrior"):
        table.move(man, (14 - BASE, 12))


def test_one_charge_may_touch_two_enemies(table):
    man = table.place(MAN, (8, 12))
    table.place(ORC, (12, 12 + 0.6 * BASE))
    table.place(ORC, (12, 12 - 0.6 * BASE))

    table.move(man, (12 - 0.8 * BASE, 12))

    assert len(man.foes) == 2


@pytest.mark.parametrize(
    ("profile", "die", "x", "goes_on"),
    [
        (MAN, 1, 9.508, False),
        (MAN, 2, 10.992, False),
        (MAN, 5, 10.992, False),
        (MAN, 6, 10.992, True),
        ("moria-goblin-warrior", 5, 10.992, True),  # a Cave Dweller
    ],
)
def test_the_jump_chart(table, profile, die, x, goes_on):
    table.terrain("wall", rect=[10, 0, 10.5, 24])
    model = table.place(profile, (9, 12))

    table.move(model, (13, 12), dice=[die])

    assert model.at == approx((x, 12), abs=0.01)
    assert table.offers("move", model) == goes_on


def test_a_jump_costs_only_the_distance_across(table):
    table.terrain("wall", rect=[10, 0, 10.5, 24])
    man = table.place(MAN, (9, 12))

    table.move(man, (13, 12), dice=[6])

    assert table.route(man).terms.left == approx(4, abs=0.02)


def test_an_obstacle_under_half_a_models_height_is_stepped_over(table):
    table.terrain("wall", rect=[10, 0, 10.5, 24], height=0.5)
    man = table.place(MAN, (9, 12))

    table.move(man, (13, 12), dice=[])

    assert man.at == (13, 12)


def test_might_can_carry_a_jump(table):
    table.terrain("hedge", rect=[10, 0, 10.5, 24])
    sam = table.place("samwise-gamgee", (9, 12))

    table.move(sam, (12, 12), dice=[1], might="might:1")

    assert sam.at[0] > 10.5 and sam.state.might == 1


def test_a_jump_that_lands_against_its_target_is_a_charge(table):
    table.terrain("wall", rect=[10, 0, 10.5, 24])
    man, orc = table.place(MAN, (9, 12)), table.place(ORC, (10.5 + 1.5 * BASE, 12))

    table.charge(man, orc, dice=[3])

    assert man.is_engaged


def test_standing_up_costs_half_the_move(table):
    merry = table.place("meriadoc-brandybuck", (8, 12), prone=True)
    table.place(ORC, touching=merry, gap=2.5)

    table.do("stand", merry)

    assert table.route(merry).terms.left == 2 and not table.route(merry).charges
    assert not table.offers("lie", merry)


def test_a_model_may_charge_once_it_has_stood_up(table):
    man = table.place(MAN, (8, 12), prone=True)
    orc = table.place(ORC, touching=man, gap=0.5)

    assert not table.route(man).charges
    table.do("stand", man).charge(man, orc)

    assert man.is_engaged


def test_a_crawl_is_one_inch_on_any_ground_and_leaves_only_standing_up(table):
    table.terrain("rubble", rect=[0, 0, 24, 24])
    man = table.place(MAN, (8, 12), prone=True)

    with pytest.raises(Illegal):
        table.move(man, (9.1, 12))
    table.move(man, (9, 12)).do("stand", man)

    assert not man.is_prone and not table.offers("move", man)


def test_crossing_a_prone_friend_takes_a_jump(table):
    man = table.place(MAN, (9, 12))
    table.place(MAN, (11, 12), prone=True)

    table.move(man, (14, 12), dice=[3])

    assert man.at == approx((11 + BASE, 12), abs=0.01)


@pytest.mark.parametrize(("die", "engaged"), [(1, True), (3, False)])
def test_stumbling_over_a_prone_enemy_is_a_charge_and_clearing_it_is_not(table, die, engaged):
    man, orc = table.place(MAN, (9, 12)), table.place(ORC, (11, 12), prone=True)

    table.move(man, (14, 12), dice=[die])

    assert man.is_engaged == man.base.touches(orc.base) == engaged


@pytest.mark.parametrize(("die", "distance"), [(2, 1), (5, 1), (6, 2)])
def test_a_swimmer_has_half_its_remaining_move_or_all_on_a_six(table, die, distance):
    table.terrain("deep-water", rect=[10, 0, 20, 24])
    man = table.place(MAN, (6, 12))

    table.move(man, (12, 12), dice=[die])

    assert table.route(man).terms.left == approx(distance, abs=0.02)


def test_drowning_is_beyond_fate(table):
    table.terrain("deep-water", rect=[10, 0, 20, 24])
    merry = table.place("meriadoc-brandybuck", (9, 12))

    table.move(merry, (11, 12), dice=[1])

    assert table.events("removed", cause="drowned") and merry.state.fate == 1


@pytest.mark.parametrize(("die", "lives"), [(2, False), (3, True)])
def test_heavy_armour_takes_one_from_the_swim_test(table, die, lives):
    table.terrain("deep-water", rect=[10, 0, 20, 24])
    man = table.place(MAN, (12, 12), gear=["heavy-armour"])

    table.do("begin", man, dice=[die])

    assert man.on_table == lives


def test_a_swimmer_must_test_even_to_stay_put_and_might_can_save_it(table):
    table.terrain("deep-water", rect=[10, 0, 20, 24])
    sam = table.place("samwise-gamgee", (12, 12))

    table.reach("begin", sam)
    assert not table.offers("finish")
    table.do("begin", sam, dice=[1], might="might:1")

    assert sam.on_table and table.offers("finish")


def test_stumbling_short_of_a_prone_enemy_is_no_charge(table):
    table.terrain("hedge", rect=[5, 4.7, 8, 5.3])  # grazed first, so the Jump begins beside it
    sam = table.place("samwise-gamgee", (3.996, 4.302), prone=True)
    orc = table.place(ORC, (4.509, 5.159))

    table.move(orc, (4.503, 3), dice=[1])

    assert table.events("test")[0].text.endswith("stumbles at Sam.")
    assert not orc.base.touches(sam.base) and not orc.is_engaged


def test_a_step_too_short_to_measure_is_logged_but_not_told(table):
    man = table.place(MAN, (8, 12))

    table.move(man, (8.02, 12))

    assert [event.text for event in table.events("moved")] == [""]


def test_contact_survives_a_move_to_nowhere_a_new_turn_and_a_reload(table):
    table.turns = 3
    man = table.place(MAN, (8, 9))
    friend, orc = table.place(MAN, touching=man, side=37), table.place(ORC, (12, 12))
    table.move(man).move(friend)
    assert man.base.touches(friend.base)

    table.do("finish").do("finish", dice=[6, 1])
    assert table.game.state.turn == 2 and man.base.touches(friend.base)

    table.charge(friend, orc)
    table.game.mark.checkpoint.dice = Dice(1)  # a save has seeded dice
    again = catalogue.loads_match(dumps(Match(table.game))).game.battle
    assert again[friend.id].base.touches(again[orc.id].base) and again[orc.id].is_engaged


def test_a_model_that_already_touches_an_enemy_charges_by_a_move_to_nowhere(table):
    man = table.place(MAN)
    table.place(ORC, touching=man, side=37)
    table.prepare(lambda battle: battle.disengage(battle[man.id]))

    table.move(man)

    assert man.at == (12, 12) and man.is_engaged
