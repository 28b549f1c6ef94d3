"""Sight, shooting, things In The Way, and thrown stones."""

import pytest

from game.battle.ground import look
from game.battle.missiles import Missile
from game.battle.shooting import aim
from game.core.errors import Illegal
from tests.battle.table import NORTH

MAN, RANGER, ORC, SAM = "warrior-of-rohan", "ranger-of-gondor", "orc-warrior", "samwise-gamgee"


def refusal(table, shooter, target):
    shooter = table.battle[shooter.id]
    return aim(shooter, shooter.has(Missile), table.battle[target.id]).refusal


@pytest.mark.parametrize(
    ("moved", "dice", "hits"), [(0, [4, 1], True), (3, [4], False), (3, [5, 1], True)]
)
def test_moving_makes_a_shot_one_harder(table, moved, dice, hits):
    archer, orc = table.place(MAN, (4, 12), gear=["bow"]), table.place(ORC, (20, 12))

    table.move(archer, (4 + moved, 12)).shoot(archer, "bow", orc, dice=dice)

    assert table.events("shot")[0]["hits"] == hits


def test_a_six_always_hits(table):
    archer, orc = table.place(RANGER, (4, 12), shoot=6), table.place(ORC, (20, 12))

    table.move(archer, (5, 12)).shoot(archer, "bow", orc, dice=[6, 5])

    assert not orc.on_table


def test_an_archer_that_moved_over_half_has_no_shot(table):
    archer, orc = table.place(RANGER, (4, 12)), table.place(ORC, (20, 12))

    table.move(archer, (7.1, 12))

    assert "more than half" in refusal(table, archer, orc)


def test_difficult_ground_counts_double_against_the_archers_half_move(table):
    table.terrain("rubble", rect=[0, 0, 10, 24])
    archer, orc = table.place(RANGER, (4, 12)), table.place(ORC, (20, 12))

    table.move(archer, (5.6, 12))

    assert "more than half" in refusal(table, archer, orc)


def test_there_is_no_shot_after_a_jump(table):
    table.terrain("wall", rect=[4.6, 0, 5, 24])
    archer, orc = table.place(RANGER, (4, 12)), table.place(ORC, (20, 12))

    table.move(archer, (6, 12), dice=[6])

    assert "jumped" in refusal(table, archer, orc)


def test_there_is_no_shot_from_the_ground_the_water_or_a_fight(table):
    table.terrain("deep-water", rect=[0, 0, 6, 6])
    prone, wet = table.place(RANGER, (4, 12), prone=True), table.place(RANGER, (4, 4))
    busy, orc = table.place(RANGER, (4, 20)), table.place(ORC, (20, 12))
    table.place(ORC, touching=busy)

    assert "Prone" in refusal(table, prone, orc)
    assert "deep water" in refusal(table, wet, orc)
    assert "Engaged" in refusal(table, busy, orc)


def test_each_model_has_one_shot_a_turn(table):
    first, orc = table.place(RANGER, (4, 12)), table.place(ORC, (20, 12))
    table.place(RANGER, (4, 16))

    table.shoot(first, "bow", orc, dice=[1])

    assert "already shot" in table.decision.excuse(first.id)


def test_a_shot_passes_the_bush_and_is_stopped_by_the_wall(table):
    table.terrain("wall", rect=[14, 0, 14.5, 24])
    table.terrain("bush", rect=[8, 0, 9, 24])
    elf, orc = table.place(MAN, (4, 12), shoot=3, gear=["elf-bow"]), table.place(ORC, (20, 12))

    table.shoot(elf, "elf-bow", orc, dice=[3, 3, 3])

    told = [event.text for event in table.events("test", topic="in-the-way")]
    assert told == ["It passes the bushes.", "It strikes the low wall."]


def test_cover_that_the_shooter_touches_is_not_in_the_way(table):
    table.terrain("wall", rect=[4.492, 0, 5, 24])
    archer, orc = table.place(RANGER, (4, 12)), table.place(ORC, (20, 12))

    table.shoot(archer, "bow", orc, dice=[3, 5])

    assert not orc.on_table


def test_good_shoots_past_a_touching_friend_but_through_no_other(table):
    close, far = table.place(RANGER, (4, 4)), table.place(RANGER, (4, 20))
    table.place(MAN, touching=close)
    table.place(MAN, touching=far, gap=2)
    south, north = table.place(ORC, (20, 4)), table.place(ORC, (20, 20))

    assert not refusal(table, close, south)
    assert "will not risk hitting" in refusal(table, far, north)


def test_a_model_that_stops_a_shot_is_hit_by_it(table):
    archer = table.place(ORC, (4, 12), gear=["orc-bow"])
    friend, man = table.place(ORC, (10, 12)), table.place(MAN, (16, 12))

    table.shoot(archer, "orc-bow", man, dice=[5, 3, 5])

    assert man.on_table and not friend.on_table


@pytest.mark.parametrize(("die", "slain"), [(2, "friend"), (3, "friend"), (4, "man")])
def test_evil_may_shoot_into_a_fight_and_hit_either(table, die, slain):
    archer = table.place(ORC, (4, 12), gear=["orc-bow"])
    man = table.place(MAN, (16, 12))
    friend = table.place(ORC, touching=man, side=NORTH)

    table.shoot(archer, "orc-bow", man, dice=[5, die, 5])

    assert table.events("removed")[0]["model"] == {"friend": friend, "man": man}[slain].id


def test_good_never_shoots_into_a_fight(table):
    archer, orc = table.place(RANGER, (4, 12)), table.place(ORC, (16, 12))
    table.place(MAN, touching=orc)

    assert "will not risk hitting" in refusal(table, archer, orc)


def test_tall_terrain_blocks_sight_both_ways_and_is_named(table):
    table.terrain("rock", rect=[10, 10, 11, 14])
    archer, orc = table.place(RANGER, (4, 12)), table.place(ORC, (16, 12))

    assert refusal(table, archer, orc).endswith("the rock is in the way.")
    assert not look(table.battle[orc.id], table.battle[archer.id]).visible


def test_seeing_the_edge_of_a_base_is_enough(table):
    table.terrain("rock", rect=[14, 8, 15, 12.2])
    archer, orc = table.place(RANGER, (4, 12)), table.place(ORC, (16, 12))

    assert not refusal(table, archer, orc)


def test_might_can_raise_the_rolls_to_hit_to_pass_and_to_wound(table):
    table.terrain("wall", rect=[8, 0, 8.5, 24])
    sam, orc = table.place(SAM, (4, 12), might=3), table.place(ORC, (11, 12))

    table.shoot(sam, "throw-stones", orc, dice=[2, 3, 5], might=["might:1"] * 3)

    assert not orc.on_table and sam.state.might == 0
    assert any(each.prompt.endswith("scores 2 To Hit. Spend Might?") for each in table.asked)


def test_a_stone_carries_eight_inches_at_strength_one(table):
    sam = table.place(SAM, (4, 12))
    near = table.place(ORC, touching=sam, gap=8)
    far = table.place(ORC, touching=sam, gap=8.1, side=NORTH)

    with pytest.raises(Illegal, match='the range is 8"'):
        table.shoot(sam, "throw-stones", far)
    table.shoot(sam, "throw-stones", near, dice=[3, 6])

    assert table.events("hit", strength=1, needs="6", wounded=True)


def test_a_hobbit_who_has_moved_at_all_throws_no_stone(table):
    sam, orc = table.place(SAM, (4, 12)), table.place(ORC, (10, 12))

    table.move(sam, (4.1, 12))

    assert "has moved" in refusal(table, sam, orc)


@pytest.mark.parametrize(
    ("dice", "answers", "wounds", "fate"),
    [
        ([4], {"might": "retry", "fate": "yes"}, 2, 0),
        ([], {"might": "keep", "fate": ["yes", "no"]}, 1, 1),
    ],
)
def test_another_fate_is_offered_beside_the_might_for_a_failed_one(
    table, dice, answers, wounds, fate
):
    sam, orc = table.place(SAM, (4, 12)), table.place(ORC, (11, 12), gear=["orc-bow"])

    table.shoot(orc, "orc-bow", sam, dice=[6, 6, 3, *dice], **answers)

    assert (sam.state.wounds, sam.state.fate, sam.state.might) == (wounds, fate, 2)
    assert [each.kind for each in table.asked].count("fate") == 2 - len(dice)
