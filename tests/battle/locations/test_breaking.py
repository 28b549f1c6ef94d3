"""Broken forces, and Stand Fast!"""

import pytest

from game.battle.magic.powers import Transfixed
from game.battle.state import Where
from tests.battle.locations.turns import end_turn

MAN, ORC, CAPTAIN = "warrior-of-rohan", "orc-warrior", "orc-captain"
PRIORITY = [1, 6]  # to Evil


def lose(table, count, profile=ORC, **how):
    models = table.board["forces"]["evil"]["models"]
    ids = [f"lost-{len(models) + n}" for n in range(count)]
    models += [{"id": each, "profile": profile, **how} for each in ids]
    table.lose(*ids)


def next_turn(table):
    """Losses are counted as a turn begins, so this plays to Evil's moves in the second."""
    table.rule("breaking", models=["good", "evil"])
    table.turns, table.priority = 2, "evil"
    return end_turn(table, PRIORITY)


def broken(table):
    lose(table, 12)
    return next_turn(table)


@pytest.mark.parametrize(
    ("left", "lost", "is_broken"), [(7, 6, False), (6, 7, True), (2, 2, False), (1, 3, True)]
)
def test_a_force_breaks_once_it_has_lost_more_than_half(table, left, lost, is_broken):
    orcs = [table.place(ORC, (2 + 2 * n, 12)) for n in range(left)]
    lose(table, lost)

    next_turn(table)

    assert table.offers("begin", orcs[0]) == is_broken != table.offers("move", orcs[0])


def test_losses_count_only_from_the_start_of_the_next_turn(table):
    orc = table.place(ORC)
    lose(table, 3)
    table.rule("breaking", models=["good", "evil"])

    table.reach("finish")

    assert table.offers("move", orc)


@pytest.mark.parametrize(("dice", "where"), [([4, 3], Where.CASUALTY), ([4, 4], Where.TABLE)])
def test_a_broken_model_tests_even_to_stand_still_and_flees_if_it_fails(table, dice, where):
    orc = table.place(ORC)

    assert not broken(table).offers("finish")
    table.do("begin", orc, dice=dice)

    assert orc.state.where is where and table.offers("move", orc) == (where is Where.TABLE)


def test_the_engaged_and_the_immobile_take_no_test(table):
    held, charged = table.place(ORC, (4, 4)), table.place(ORC, (12, 12))
    man = table.place(MAN, (8, 12))
    table.afflict(held, Transfixed)
    lose(table, 3)
    table.rule("breaking", models=["good", "evil"])
    table.turns = 2

    table.reach("move", charged)
    table.do("finish", dice=[6, 1]).charge(man, charged).play([6, 1, 1])

    assert table.battle.noted("broken:evil") and not table.events("test")


def test_the_escaped_and_the_captured_are_no_losses(table):
    orc, away, taken = (table.place(ORC, (x, 12)) for x in (4, 8, 12))
    table.prepare(lambda b: b.remove(b[away.id], Where.ESCAPED, "escaped"))
    table.prepare(lambda b: b.remove(b[taken.id], Where.CAPTURED, "captured"))

    assert next_turn(table).offers("move", orc)


def test_models_yet_to_arrive_count_towards_the_whole(table):
    orc = table.place(ORC)
    table.board["forces"]["evil"]["models"].append({"profile": ORC, "id": "late"})
    lose(table, 2)

    assert next_turn(table).offers("move", orc)


@pytest.mark.parametrize(("mounts", "is_broken"), [(1, False), (2, True)])
def test_a_cavalry_loss_takes_a_rider_and_a_mount(table, mounts, is_broken):
    orc = table.place(ORC)
    riders = [table.place("warg-rider", (x, 4)) for x in (4, 8)]
    for n, rider in enumerate(riders):
        fate = Where.CASUALTY if n < mounts else Where.TABLE
        table.prepare(lambda b, each=rider, fate=fate: part(b, b[each.id], fate))

    assert next_turn(table).offers("begin", orc) == is_broken


def part(battle, rider, fate):
    """The rider falls, and the mount falls too or fights on."""
    mount, at = rider.mount, rider.at
    battle.lose_mount(rider, Where.CASUALTY if fate is Where.CASUALTY else Where.RESERVE)
    battle.remove(rider, Where.CASUALTY, "slain")
    if fate is Where.TABLE:
        battle.place(mount, at)


def test_warriors_who_see_a_hero_within_six_inches_stand_fast(table):
    table.terrain("house", rect=[10, 9, 14, 10])
    captain = table.place(CAPTAIN, (12, 12))
    near, far = table.place(ORC, touching=captain, gap=6), table.place(ORC, (4.9, 12))
    blind, hero = table.place(ORC, (12, 8)), table.place(CAPTAIN, (12, 15))

    broken(table).do("begin", captain, dice=[6, 6])

    assert table.offers("move", near)
    assert all(table.offers("begin", each) for each in (far, blind, hero))


def test_stand_fast_is_measured_from_where_the_hero_ends_its_move(table):
    captain = table.place(CAPTAIN, (12, 12))
    behind, ahead = table.place(ORC, (8, 12)), table.place(ORC, (22, 12))

    broken(table).do("begin", captain, dice=[6, 6]).move(captain, (17, 12))

    assert table.offers("begin", behind) and table.offers("move", ahead)


def test_a_hero_who_charges_gives_no_stand_fast(table):
    captain, orc = table.place(CAPTAIN, (12, 12)), table.place(ORC, (10, 12))
    man = table.place(MAN, (15, 12))

    broken(table).do("begin", captain, dice=[6, 6]).charge(captain, man)

    assert table.offers("begin", orc)


def test_an_automatic_pass_gives_a_stand_fast(table):
    captain = table.place(CAPTAIN, (12, 12), rules=["fearless"])
    orc = table.place(ORC, (10, 12))

    broken(table).do("begin", captain)

    assert table.offers("move", orc) and not table.events("test")


def test_a_legend_who_leads_passes_the_first_test_only(table):
    legend = table.place(CAPTAIN, tier="legend")
    lose(table, 12)
    table.rule("breaking", models=["good", "evil"])
    table.turns = 3

    end_turn(table, PRIORITY).do("begin", legend)
    assert not table.events("test")
    end_turn(table, PRIORITY).do("begin", legend, dice=[6, 6])

    assert len(table.events("test")) == 1


def test_the_rest_can_be_tested_together_once_every_hero_has_had_its_turn(table):
    captain = table.place(CAPTAIN, (12, 12))
    near, brave, faint = (table.place(ORC, at) for at in ((10, 12), (2, 2), (22, 22)))

    assert not broken(table).offers("test-all")
    table.do("begin", captain, dice=[6, 6]).do("test-all", dice=[6, 6, 1, 1])

    assert table.offers("move", near) and table.offers("move", brave) and not faint.on_table


def test_the_panel_counts_towards_the_break(table):
    table.place(MAN, (2, 2))
    for x in (8, 10, 12):
        table.place(ORC, (x, 12))
    lose(table, 1)

    (rule,) = next_turn(table).battle.scenario.rules

    assert rule.status(table.battle) == "Good: 0 lost, breaks at 1; Evil: 1 lost, breaks at 3"
