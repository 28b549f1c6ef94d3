"""Chasms, walkways and the Sound of Battle."""

from math import dist

import pytest

from game.battle.locations.creatures import creatures, rouse
from game.battle.ratings import Stat
from game.battle.state import Where

MAN, ORC, TROLL = "warrior-of-rohan", "orc-warrior", "cave-troll"
RADIUS = 12.5 / 25.4


@pytest.mark.parametrize(("kind", "rule"), [("chasm", "chasms"), ("lake", "freezing-lake")])
def test_a_loser_with_only_the_drop_behind_goes_in_whatever_its_fate(table, kind, rule):
    table.terrain(kind, rect=[0, 0, 24, 24])
    table.terrain("walkway", rect=[8, 11.45, 12.55, 12.55])
    table.rule(rule)
    orc = table.place("orc-captain", (12, 12), attacks=1, might=0)
    table.place(MAN, touching=orc, side=180)

    table.fight([6, 1, 1])

    assert orc.state.where is Where.CASUALTY and orc.state.fate == 1


@pytest.mark.parametrize(("face", "lives"), [(1, False), (2, True)])
def test_a_failed_leap_is_the_end(table, face, lives):
    table.terrain("chasm-marker", rect=[12, 0, 13, 24], tags=["chasm"])
    table.rule("chasms")
    man = table.place(MAN, (11, 12))

    table.move(man, (14, 12), dice=[face])

    assert man.on_table == lives


def test_a_mount_and_a_passenger_go_down_with_their_rider(table):
    table.terrain("chasm-marker", rect=[12, 0, 13, 24])
    rider = table.place("warg-rider", (10, 12))
    passenger = table.seat("moria-goblin-warrior", rider)

    table.move(rider, (15, 12), dice=[1])

    assert {each.state.where for each in (rider, rider.steed, passenger)} == {Where.CASUALTY}


def test_any_piece_can_be_tagged_as_a_chasm(table):
    table.terrain("field", rect=[12, 0, 16, 24], tags=["chasm"])
    table.rule("chasms")
    man = table.place(MAN, (11, 12))

    table.move(man, (13, 12))

    assert man.state.where is Where.CASUALTY


def walkways(table, *load, chasm=True):
    """The load stands on the western of two."""
    if chasm:
        table.terrain("chasm", rect=[0, 6, 24, 18])
    table.terrain("rickety-walkway", id="west", rect=[0, 10, 20, 14])
    table.terrain("rickety-walkway", id="east", rect=[20, 10, 24, 14])
    table.rule("rickety-walkways")
    step = 18 / len(load)
    return [
        table.place(profile, (1.5 + n * step, 12), force="good", **extra)
        for n, (profile, extra) in enumerate(load)
    ]


FOOT, RIDER, MONSTER = (MAN, {}), (MAN, {"mount": "horse"}), (TROLL, {})
WINGED = "ringwraith", {"mount": "fell-beast"}


@pytest.mark.parametrize(
    ("load", "rolls"),
    [
        ([FOOT] * 9, 0),
        ([FOOT] * 10, 1),
        ([RIDER] * 4 + [FOOT], 0),
        ([RIDER] * 5, 1),
        ([MONSTER] + [FOOT] * 4, 0),
        ([MONSTER] * 2, 1),
        ([WINGED] + [FOOT] * 4, 0),
        ([WINGED, MONSTER], 1),
    ],
)
def test_a_walkway_is_rolled_for_under_a_load_of_ten(table, load, rolls):
    crowd = walkways(table, *load)

    table.play([2] * rolls)

    assert len(table.events("dice", what="Rickety Walkways")) == rolls
    assert all(each.on_table for each in crowd)


def test_a_model_loads_only_the_walkway_under_its_centre(table):
    walkways(table, *[FOOT] * 9)
    table.place(MAN, (20.1, 12))

    table.play()

    assert not table.events("dice")


@pytest.mark.parametrize("chasm", [True, False])
def test_on_a_one_it_falls_with_all_who_are_on_it_and_leaves_a_chasm(table, chasm):
    crowd = walkways(table, MONSTER, RIDER, ("warg-rider", {}), FOOT, chasm=chasm)
    bystander = table.place(MAN, (22, 12))

    table.play([1])

    assert all(each.state.where is Where.CASUALTY for each in crowd)
    assert [each.id for each in table.battle.models] == [bystander.id]
    assert table.battle.terrain.void_at((10, 12)) and not table.battle.terrain.void_at((22, 12))


def test_a_walkway_is_weighed_only_after_both_sides_have_moved(table):
    walkways(table, MONSTER, *[FOOT] * 4)
    orc = table.place(ORC, (23, 12))

    table.move(orc, (19.5, 12))
    assert not table.events("dice")
    table.play([1])

    assert not orc.on_table


def test_evil_wins_if_the_fall_cuts_goods_only_way_out(table):
    table.terrain("chasm", rect=[8, 0, 16, 24])
    table.terrain("rickety-walkway", rect=[7.5, 10, 16.5, 14])
    table.rule("rickety-walkways")
    table.rule("exit", models="good", edge="east")
    table.board["victory"].append({"winner": "good", "escaped": "good", "reason": "Away"})
    table.place(MAN, (2, 12))
    table.place(TROLL, (10, 12))
    table.place(TROLL, (14, 12))

    table.play([1])

    assert (table.game.result.winner, table.game.result.reason) == (
        "evil",
        "The only way out has fallen",
    )


def hold(table, turn=3, **parameters):
    table.board["size"], table.turn = [36, 36], turn
    table.rule("sound-of-battle", **parameters)


def holes(table):
    return [marker.shape.centroid.coords[0] for marker in table.battle.markers()]


@pytest.mark.parametrize(
    ("parameters", "spots"),
    [
        ({}, [(6, 18), (18, 18), (30, 18)]),
        ({"along": "north-south"}, [(18, 6), (18, 18), (18, 30)]),
    ],
)
def test_three_markers_lie_twelve_inches_apart_between_the_edges(table, parameters, spots):
    hold(table, 1, **parameters)

    assert holes(table) == [pytest.approx(spot) for spot in spots]


def test_a_marker_over_a_chasm_goes_to_the_nearest_floor(table):
    hold(table, 1)
    table.terrain("chasm", rect=[17, 0, 22, 36])

    assert holes(table)[1] == pytest.approx((17 - RADIUS, 18), abs=0.01)


@pytest.mark.parametrize(("turn", "dice", "count"), [(2, [], 0), (3, [3], 0), (3, [4], 3)])
def test_from_turn_three_one_roll_of_four_brings_three_goblins(table, turn, dice, count):
    hold(table, turn)

    table.play(dice)

    assert (len(creatures(table.battle)), len(table.events("dice"))) == (count, len(dice))


def test_each_goblin_has_a_shield_and_touches_its_marker(table):
    hold(table)

    table.play([6])

    for goblin, hole in zip(creatures(table.battle), holes(table), strict=True):
        assert goblin.value(Stat.DEFENCE) == 5 and goblin.is_a("Moria")
        assert dist(goblin.at, hole) <= 2 * RADIUS + 0.01


def test_the_goblins_move_first_the_oldest_leading_and_spare_no_kin(table):
    hold(table)
    kin, table.turns = table.place("moria-goblin-warrior", (6, 22)), 2
    table.place(MAN, (2, 35))

    table.reach("move", kin)
    table.do("finish", dice=[4, 6, 1])

    first, *rest = pack = creatures(table.battle)
    assert [foe.id for foe in first.foes] == [kin.id]
    assert [event["model"] for event in table.events("moved")] == [each.id for each in pack]
    assert [each.state.move.spent for each in rest] == pytest.approx([5, 5], abs=0.2)
    assert table.decision.kind == "move" and table.decision.seat == "good"


def test_ground_that_neutral_creatures_hold_counts_for_nobody(table):
    table.terrain("ruin", rect=[10, 10, 14, 14], tags=["objective"])
    table.terrain("ruin", rect=[2, 2, 6, 6], tags=["objective"])
    table.rule("sound-of-battle")
    table.rule("control")
    table.place(MAN, (4, 4))
    table.prepare(lambda battle: rouse(battle, "moria-goblin-warrior", (12, 12), "{}", ""))

    control = next(rule for rule in table.battle.scenario.rules if rule.name == "control")
    assert len(creatures(table.battle)) == 1 and control.ahead(table.battle) == "good"
