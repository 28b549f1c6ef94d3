"""Lake-town's boats and ice floes."""

import pytest

from game.battle.state import Where
from game.core.errors import BadFile, Illegal

MAN, ORC = "warrior-of-rohan", "orc-warrior"
FORE, AFT, QUAY = (8.15, 12), (7.15, 12), (5.3, 12)


def harbour(table, west=6.15):
    table.terrain("lake", rect=[6, 0, 24, 24])
    table.terrain("rowboat", id="boat", rect=[west, 11.3, west + 3, 12.7])
    table.rule("boats")


def row(table, rower, to):
    return table.do("row", rower).do("place", value={"boat": to})


@pytest.mark.parametrize(("face", "on"), [(1, None), (2, "boat")])
def test_a_jump_test_boards_a_boat_and_a_failure_stays_put(table, face, on):
    harbour(table)
    man = table.place(MAN, QUAY)

    table.do(f"embark:{man.id}:boat", dice=[face])

    assert man.state.on == on and (man.at == QUAY) == (face == 1)
    assert not table.offers("row", man) and not table.offers("move", man)


@pytest.mark.parametrize(("face", "on", "goes_on"), [(1, "boat", 0), (2, None, 0), (6, None, 1)])
def test_a_jump_test_leaves_a_boat(table, face, on, goes_on):
    harbour(table)
    man = table.place(MAN, AFT)

    table.do("land", man, dice=[face])

    assert (man.state.on, table.offers("move", man)) == (on, goes_on)


@pytest.mark.parametrize("west", [6.15, 6.0, 5.8])
def test_nobody_walks_aboard_however_close_the_boat_lies(table, west):
    harbour(table, west)
    man = table.place(MAN, (4, 12))

    assert table.route(man).allows([man.at, (7.5, 12)]) is None
    assert table.offers(f"embark:{man.id}:boat")


def test_boarding_comes_with_the_walk_to_the_boat_if_it_is_alongside(table):
    harbour(table)
    table.terrain("rowboat", id="adrift", rect=[7, 8, 10, 9.4])
    man = table.place(MAN, (2, 10))

    table.reach("move", man)
    assert not table.offers(f"embark:{man.id}:adrift")
    table.do(f"embark:{man.id}:boat", dice=[2])

    assert man.state.on == "boat"


def test_a_boat_holds_two_and_only_the_man_sized(table):
    harbour(table)
    table.terrain("rowboat", id="skiff", rect=[6.15, 2.3, 9.15, 3.7])
    table.place(MAN, FORE)
    second, third = table.place(MAN, QUAY), table.place(MAN, (5.3, 13.2))
    rider = table.place(MAN, (5, 3), mount="horse")

    table.do(f"embark:{second.id}:boat", dice=[4])

    assert second.state.on == "boat"
    assert not table.offers(f"embark:{third.id}:boat")
    assert not table.offers(f"embark:{rider.id}:skiff")


def test_rowing_goes_six_inches_once_a_turn_and_is_the_whole_move(table):
    harbour(table)
    rower, mate = table.place(MAN, AFT), table.place(MAN, FORE)

    row(table, rower, (13.65, 12))

    assert (rower.at, mate.at) == (pytest.approx((13.15, 12)), pytest.approx((14.15, 12)))
    assert rower.state.move.over and not table.offers("row", mate)


@pytest.mark.parametrize(("to", "why"), [((13.8, 12), 'only 6"'), ((4, 12), "in the boat's way")])
def test_a_boat_goes_no_further_and_not_ashore(table, to, why):
    harbour(table)
    rower = table.place(MAN, AFT)

    with pytest.raises(Illegal, match=why):
        row(table, rower, to)


def test_boarding_an_enemy_is_a_charge_and_the_loser_is_trapped(table):
    harbour(table)
    man, orc = table.place(MAN, QUAY), table.place(ORC, FORE)

    table.do(f"embark:{man.id}:boat", dice=[3])
    assert man.did("charged") and orc.is_engaged and not table.offers("row", orc)
    table.fight([6, 1, 1, 1])

    assert table.strikes() == [False, False] and orc.state.on == "boat"


def test_boarding_a_terrifying_enemy_takes_courage(table):
    harbour(table)
    man = table.place(MAN, QUAY)
    table.place("barrow-wight", FORE)

    table.do(f"embark:{man.id}:boat", dice=[1, 1])

    assert man.at == QUAY and not man.is_engaged


def test_enemies_in_one_boat_fight_again_every_turn(table):
    harbour(table)
    man = table.place(MAN, AFT)
    table.place(ORC, touching=man)
    table.turns = 2

    table.play([6, 1, 1, 1, 6, 1, 1, 6, 1, 1])

    assert [event["winner"] for event in table.events("duel")] == ["good", "evil"]


def test_a_boat_that_cannot_float_is_refused(table):
    table.terrain("rock", id="stone", rect=[1, 1, 3, 3], tags=["rowboat"])
    table.rule("boats")

    with pytest.raises(BadFile, match="'stone' cannot float"):
        table.play()


def ice(table, *floes):
    """Play begins as the turn before ends: the first two dice give Good Priority."""
    table.terrain("lake", rect=[6, 0, 24, 24])
    for n, rect in enumerate(floes or ([13, 10, 17, 14],)):
        table.terrain("ice-floe", id=f"floe-{n}", rect=rect)
    table.rule("ice-floes")
    table.turns = 2


def centres(table):
    return [piece.centre for piece in table.battle.terrain.pieces if piece.movable]


@pytest.mark.parametrize(
    ("dice", "centre"),
    [([1, 2], (15, 13)), ([2, 3], (17, 12)), ([3, 5], (15, 9)), ([4, 6], (12, 12))],
)
def test_a_floe_drifts_d3_inches_with_the_current_and_carries_its_rider(table, dice, centre):
    ice(table)
    man = table.place(MAN, (15, 12))

    table.play([6, 1, *dice])

    assert centres(table) == [centre] and man.at == centre
    assert not table.events("dice", what="Ice Floes")


@pytest.mark.parametrize("face", [5, 6])
def test_on_a_five_or_six_priority_chooses_the_current(table, face):
    ice(table)

    table.play([1, 6, face, 1], current="south")

    assert centres(table) == [(15, 11)]
    assert [each.seat for each in table.asked if each.kind == "current"] == ["evil"]


def test_each_floe_rolls_for_itself_and_stops_on_contact(table):
    ice(table, [7, 2, 9, 4], [10, 2, 12, 4], [14, 12, 16, 14])

    table.play([6, 1, 4, 6, 6, 1])

    assert centres(table) == [pytest.approx(at, abs=0.02) for at in [(7, 3), (9, 3), (14, 13)]]


@pytest.mark.parametrize(("face", "where"), [(1, Where.CASUALTY), (2, Where.TABLE)])
def test_whoever_ends_a_move_on_a_floe_falls_in_on_a_one(table, face, where):
    ice(table, [6, 10, 10, 14])
    man, table.turns = table.place("aragorn-strider", (4, 12)), 1

    table.move(man, (8, 12)).play([face])

    assert man.state.where is where and table.events("dice", what="Ice Floes")


def test_crossing_a_floe_to_the_shore_takes_no_roll(table):
    ice(table, [6, 10, 10, 14])
    man, table.turns = table.place(MAN, (8, 12)), 1

    table.move(man, (4, 12)).play()

    assert man.on_table and not table.events("dice")


@pytest.mark.parametrize(("face", "on"), [(1, None), (2, "floe-0")])
def test_the_water_before_a_floe_is_leapt(table, face, on):
    ice(table, [7, 10, 11, 14])
    man = table.place(MAN, (4, 12))

    table.do(f"leap:{man.id}:floe-0", dice=[face])

    assert man.on_table == bool(on) and (man.state.on == on)


def test_a_model_leaps_ashore_from_a_floe(table):
    ice(table, [7, 10, 11, 14])
    man = table.place(MAN, (9, 12))

    table.do("leap", man, dice=[3])

    assert man.on_table and man.at[0] < 6
