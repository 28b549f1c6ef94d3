"""Heights and depths: climbing, leaping, falling, and fighting at an edge."""

import pytest
from pytest import approx

from game.battle.state import Where
from game.core.errors import Illegal
from tests.battle.table import BASE, SOUTH

MAN, ORC, HOBBIT = "warrior-of-rohan", "orc-warrior", "meriadoc-brandybuck"
FOOT, TOP = 10 - BASE / 2, 10 + BASE / 2  # either side of an edge at x = 10


def ledge(table, height):
    table.terrain("ledge", rect=[10, 0, 24, 24], height=height)


def walkway(table, width=2):
    """It runs east and west along y = 12."""
    table.terrain("chasm", rect=[0, 0, 24, 24])
    table.terrain("walkway", rect=[0, 12 - width / 2, 24, 12 + width / 2])


def gap(table, width=1):
    table.terrain("chasm-marker", rect=[10, 0, 10 + width, 24])


def trials(table):
    return [event["what"] for event in table.events("dice")]


def hits(table):
    return [event["strength"] for event in table.events("hit")]


@pytest.mark.parametrize(("height", "tests"), [(0.5, []), (1, ["Jump"]), (1.5, ["Climb"])])
def test_a_rise_is_walked_jumped_or_climbed_by_its_height(table, height, tests):
    ledge(table, height)
    man = table.place(MAN, (9, 12))

    table.move(man, (11, 12), dice=[2] * len(tests))

    assert trials(table) == tests and man.body.elevation == height


@pytest.mark.parametrize(("face", "goes_on"), [(5, False), (6, True)])
def test_a_climb_ends_the_move_unless_it_is_a_six(table, face, goes_on):
    ledge(table, 1.5)
    man = table.place(MAN, (9, 12))

    table.move(man, (11, 12), dice=[face])

    assert table.offers("move", man) == goes_on


def test_a_climb_costs_twice_its_height_and_is_made_within_one_move(table):
    ledge(table, 2)
    near, far = table.place(MAN, (FOOT, 12)), table.place(MAN, (FOOT - 2.5, 16))

    assert table.route(near).judge([near.at, (TOP + 0.01, 12)]).leg.total == approx(4, abs=0.1)
    with pytest.raises(Illegal, match="this path costs"):
        table.move(far, (TOP + 0.01, 16))


def test_a_one_leaves_a_climber_prone_at_the_foot(table):
    ledge(table, 2)
    man = table.place(MAN, (9, 12))

    table.move(man, (TOP + 0.01, 12), dice=[1])

    assert man.is_prone and man.at[0] < 10 and not hits(table)


def test_cavalry_do_not_climb(table):
    ledge(table, 1.5)
    rider = table.place(MAN, (9, 12), mount="horse")

    with pytest.raises(Illegal, match="too high"):
        table.move(rider, (11, 12))


def test_stairs_need_no_test(table):
    ledge(table, 2)
    table.terrain("stairs", rect=[8, 11, 10, 13], height=1)
    man = table.place(MAN, (7, 12))

    assert table.move(man, (12, 12)).battle[man.id].body.elevation == 2


def test_a_drop_of_no_more_than_its_height_is_free(table):
    ledge(table, 1)
    man = table.place(MAN, (11, 12))

    table.move(man, (9, 12))

    assert man.body.elevation == 0 and table.offers("move", man)


def test_a_one_on_the_way_down_is_a_fall_with_a_hit_for_each_inch_over_its_height(table):
    ledge(table, 4)
    man = table.place(MAN, (TOP + 0.01, 12), move=10)

    table.move(man, (FOOT - 0.01, 12), dice=[1, 1, 1, 1])

    assert man.is_prone and man.at[0] < 10 and hits(table) == [3, 3, 3]


@pytest.mark.parametrize(("face", "goes_on"), [(2, False), (6, True)])
def test_a_leap_ends_the_move_on_the_far_side_unless_it_is_a_six(table, face, goes_on):
    gap(table)
    man = table.place(MAN, (9, 12))

    table.move(man, (13, 12), dice=[face])

    assert trials(table) == ["Leap"] and man.at[0] == approx(11 + BASE / 2, abs=0.05)
    assert table.offers("move", man) == goes_on


def test_a_failed_leap_slays_and_fate_cannot_stop_it(table):
    gap(table)
    hobbit = table.place(HOBBIT, (9, 12))

    table.move(hobbit, (12, 12), dice=[1])

    assert hobbit.state.where is Where.CASUALTY and hobbit.state.fate


def test_a_move_cannot_end_over_a_gap(table):
    gap(table)

    with pytest.raises(Illegal, match="cannot end over a gap"):
        table.move(table.place(MAN, (9, 12)), (10.5, 12))


def test_nobody_leaps_more_than_twice_its_height(table):
    gap(table, 2)
    man, hobbit = table.place(MAN, (FOOT, 8)), table.place(HOBBIT, (FOOT, 16))

    assert table.route(man).allows([man.at, (12.6, 8)])
    with pytest.raises(Illegal, match="too wide"):
        table.move(hobbit, (12.6, 16))


def test_a_base_stays_wholly_on_a_walkway_that_is_wide_enough(table):
    walkway(table)
    man = table.place(MAN, (6, 12))

    assert table.route(man).allows([man.at, (8, 12.5)])
    with pytest.raises(Illegal, match="Nobody steps into"):
        table.move(man, (8, 12.7))


def test_a_base_wider_than_a_span_may_overhang_it(table):
    walkway(table, 1)
    troll = table.place("cave-troll", (6, 12))

    assert table.move(troll, (10, 12)).battle[troll.id].at == (10, 12)


def test_a_loser_backs_away_along_a_walkway_if_it_can(table):
    walkway(table)
    man = table.place(MAN, (12, 12.5))
    table.place(ORC, touching=man, side=SOUTH)

    assert table.fight([1, 6, 1]) == "evil" and man.on_table and man.state.on


def hemmed_in(table, at):
    man = table.place(MAN, at)
    for side in (200, 340):
        table.place(ORC, touching=man, side=side)
    return man


def test_a_loser_with_only_the_void_behind_takes_single_strikes_and_then_falls(table):
    walkway(table)
    man = hemmed_in(table, (12, 12.5))

    table.fight([1, 6, 6, 1, 1])

    assert table.strikes() == [False, False] and not table.events("trapped")
    assert table.events("removed", model=man.id)[0]["cause"] == "fell"


@pytest.mark.parametrize(("height", "strengths"), [(1, []), (2, [3])])
def test_a_loser_driven_off_a_ledge_lands_prone_and_a_long_drop_hurts(table, height, strengths):
    table.terrain("ledge", rect=[0, 0, 24, 13], height=height)
    man = hemmed_in(table, (12, 12.5))

    table.fight([1, 6, 6, 1, 1] + [1] * len(strengths))

    assert man.is_prone and man.body.elevation == 0 and hits(table) == strengths


def test_a_model_within_an_inch_of_a_gap_defends_it(table):
    gap(table)
    table.priority = "evil"
    man, orc = table.place(MAN, (11.9 + BASE / 2, 12)), table.place(ORC, (7, 12))

    table.charge(orc, man)

    assert orc.at[0] < 10 and man.engagements[0].barrier
    assert table.fight([1, 6, 1]) == "evil" and table.strikes() == [False]


@pytest.fixture
def defender(table):
    table.priority = "evil"
    return table.place(MAN, (TOP + 0.3, 12))


def test_a_brink_is_a_barrier_and_its_attacker_waits_at_the_foot(table, defender):
    ledge(table, 1)
    orc = table.place(ORC, (7, 12))

    table.charge(orc, defender)

    assert orc.body.elevation == 0 and defender.engagements[0].barrier
    assert table.fight([1, 6, 3]) == "evil" and not table.strikes() and not orc.is_prone


def test_the_killer_of_a_defender_may_take_its_place(table, defender):
    ledge(table, 1)
    orc = table.place(ORC, (7, 12))

    table.charge(orc, defender).fight([1, 6, 4, 6], cross="yes")

    assert not defender.on_table and orc.body.elevation == 1


def test_an_attacker_who_had_to_climb_falls_unless_it_kills(table, defender):
    ledge(table, 1.5)
    orc = table.place(ORC, (8, 12))

    table.charge(orc, defender).fight([1, 6, 3, 1])

    assert orc.is_prone and hits(table) == [3]


def test_a_charge_up_a_height_needs_the_move_for_the_climb(table, defender):
    ledge(table, 1.5)
    orc = table.place(ORC, (5, 12))

    assert defender.id not in table.route(orc).charges


def test_a_defended_brink_cannot_be_jumped(table, defender):
    ledge(table, 1)
    orc = table.place(ORC, (7, 13.1))

    with pytest.raises(Illegal, match="defends the ledge"):
        table.move(orc, (TOP + 0.01, 13.1))
