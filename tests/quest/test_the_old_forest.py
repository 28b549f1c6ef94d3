"""The Old Forest: its special rules and two endings, on the real board."""

from math import dist

import pytest
from pytest import approx

from game import catalogue
from game.battle import ground
from game.battle.magic.paralysis import Paralysed
from game.battle.ratings import Stat
from game.battle.shooting import shots_of
from game.core.game import Result
from tests.battle.table import NORTH, WEST
from tests.quest.staging import GOOD_FIRST, HOBBITS, deployed, knocked_out, refused

BOARD = "the-old-forest"
EDGE = 23.5
OUT = Result("good", "All four are out of the Forest")


@pytest.fixture(autouse=True)
def in_the_forest(table):
    table.open(BOARD)


def stirring(table, count):
    table.prepare(lambda battle: battle.note("living-trees", count))


def beside(table, tree_id, model, side=1):
    """A tree in base contact with a model, due east or west of it."""
    cast = catalogue.scenario(BOARD).cast
    (x, y), span = model[1], cast[tree_id].base((0, 0)).radius + cast[model[0]].base((0, 0)).radius
    return table.put(tree_id, (x + side * span, y)), table.put(*model)


def at_the_edge(table, *hobbits):
    return [table.put(hobbit, (EDGE, 5 + 2 * n)) for n, hobbit in enumerate(hobbits)]


def test_the_hobbits_start_in_a_row_at_the_middle_of_the_west_edge():
    field = deployed(catalogue.new_match(BOARD, seed=1))

    assert [field[hobbit].at[0] for hobbit in HOBBITS] == approx([0.49] * 4, abs=0.01)
    assert sorted(field[h].at[1] for h in HOBBITS) == approx([10.52, 11.51, 12.49, 13.48], abs=0.01)
    assert len(field.of("evil")) == 24


def test_the_trees_are_rolled_for_on_the_first_turn_too():
    match = catalogue.new_match(BOARD, seed=1)

    (roll,) = (event for event in match.game.events if event.kind == "dice")

    assert roll["force"] == "evil" and match.game.view().noted("living-trees") == roll["dice"][0]


def test_the_profile_of_a_tree(table):
    tree = table.put("tree-1")
    stats = (Stat.FIGHT, Stat.STRENGTH, Stat.DEFENCE, Stat.ATTACKS, Stat.COURAGE)

    assert [tree.value(stat) for stat in stats] == [2, 3, 3, 1, 2]
    assert not shots_of(table.battle["tree-1"])


@pytest.mark.parametrize(("die", "more"), [(2, False), (3, True)])
def test_a_die_at_the_start_of_each_turn_says_how_many_trees_may_move(table, die, more):
    table.turns = 2
    trees = [table.put(f"tree-{n}", (5 * n, 12)) for n in (1, 2, 3)]

    table.do("set-off", trees[0], dice=[die, *GOOD_FIRST, 1]).do("set-off", trees[1], dice=[1])

    assert table.offers("move", trees[1]) and table.offers("set-off", trees[2]) == more


def test_evil_need_not_move_any_tree(table):
    stirring(table, 6)

    table.reach("set-off", table.put("tree-1"))

    assert table.offers("finish")


@pytest.mark.parametrize("die", [1, 4, 6])
def test_each_tree_moves_its_own_d6_inches(table, die):
    stirring(table, 1)
    tree = table.put("tree-1")

    table.do("set-off", tree, dice=[die])

    assert table.route(tree).terms.left == die


def test_a_tree_may_charge(table):
    stirring(table, 1)
    tree, sam = table.put("tree-1"), table.put("sam", (8, 12))

    table.do("set-off", tree, dice=[3]).charge(tree, sam)

    assert sam.is_engaged


def test_a_tree_has_no_control_zone_but_a_hobbit_has(table):
    stirring(table, 1)
    tree, sam = table.put("tree-1"), table.put("sam", (10, 13.5))

    table.move(sam, (14, 13.5))
    assert not sam.is_engaged
    table.do("set-off", tree, dice=[6])

    assert "Control Zone of Sam" in refused(table, tree, (17, 12))


def test_a_tree_blocks_sight(table):
    table.put("sam", (9.5, 12))
    table.put("tree-1")
    table.put("merry", (15, 12))

    assert "in the way" in ground.why_unseen(table.battle["sam"], table.battle["merry"])


@pytest.mark.parametrize(("strike", "inches"), [(1, 1), (6, 2)])
def test_a_wound_does_not_slay_a_tree_but_drives_it_back_another_inch(table, strike, inches):
    tree, _ = beside(table, "tree-1", ("merry", (12, 12)))
    start = tree.at

    table.fight([6, 1, strike])

    assert tree.state.wounds == 1 and dist(start, tree.at) == approx(inches, abs=0.01)


def test_each_wound_drives_a_tree_an_inch(table):
    tree = table.put("tree-1")
    span = 0.4921 + catalogue.scenario(BOARD).cast["tree-1"].base((0, 0)).radius
    table.put("merry", (12 - span, 12))
    table.put("pippin", (12, 12 - span))

    table.fight([6, 1, 1, 6, 6])

    pushes = table.events("moved", cause="driven-back")
    assert [dist(*push["path"]) for push in pushes] == approx([1, 1], abs=0.01) and tree.on_table


def test_a_tree_with_no_room_behind_it_stays_and_lives(table):
    span = catalogue.scenario(BOARD).cast["tree-1"].base((0, 0)).radius
    tree, _ = beside(table, "tree-1", ("merry", (23.507 - 2 * span, 12)))

    table.fight([6, 1, 6])

    assert tree.on_table and tree.at[0] == approx(24 - span, abs=0.01)


def test_a_hobbits_last_wound_knocks_him_out(table):
    _, merry = beside(table, "tree-1", ("merry", (12, 12)))

    table.fight([1, 6, 4, 5], fate="no")

    assert merry.on_table and merry.is_prone and merry.has(Paralysed)


def test_an_earlier_wound_does_not(table):
    _, sam = beside(table, "tree-1", ("sam", (12, 12)))

    table.fight([1, 6, 4], fate="no")

    assert sam.state.wounds == 1 and not sam.has(Paralysed)


@pytest.mark.parametrize(("dice", "wakes"), [([5, 5], False), ([5, 6], True)])
def test_a_sleeper_wakes_on_a_six_with_a_die_more_for_a_friend(table, dice, wakes):
    merry = knocked_out(table, "merry")
    table.put("pippin", touching=merry)

    table.play(dice)

    assert merry.is_helpless != wakes and merry.is_prone != wakes


def test_a_sleeper_who_is_struck_takes_no_harm_and_wastes_no_fate(table):
    _, sam = beside(table, "tree-1", ("sam", (12, 12)))
    table.afflict(sam, Paralysed, knocked_out=True)

    table.play([4, 1])

    assert sam.state.wounds == 2 and "fate" not in [asked.kind for asked in table.asked]


def test_a_hobbit_carries_a_sleeper_at_half_speed(table):
    merry = knocked_out(table, "merry")
    sam = table.put("sam", touching=merry, side=WEST)

    table.do("lift:sam:merry")

    assert sam.carried.id == "merry" and table.route(sam).terms.left == 2


def test_a_sleeper_who_is_carried_still_rolls_to_wake(table):
    merry = knocked_out(table, "merry")
    table.put("sam", touching=merry, side=WEST)

    table.do("lift:sam:merry").play([6, 1])

    assert merry.on_table and not merry.is_helpless


def test_nobody_leaves_alone(table):
    at_the_edge(table, "sam", "merry")
    table.put("pippin")
    frodo = table.put("frodo", (21, 15))

    table.move(frodo, (EDGE, 15))

    assert frodo.on_table and not table.game.result


def test_good_wins_when_all_four_are_at_the_east_edge(table):
    at_the_edge(table, "sam", "merry", "pippin")

    table.move(table.put("frodo", (21, 15)), (EDGE, 15))

    assert table.game.result == OUT


def test_a_hobbit_who_is_fighting_holds_up_the_escape(table):
    at_the_edge(table, "sam", "merry")
    beside(table, "tree-1", ("pippin", (EDGE, 18)), side=-1)

    table.move(table.put("frodo", (21, 15)), (EDGE, 15))

    assert not table.game.result


def test_a_sleeper_at_the_edge_gets_out_only_by_being_carried(table):
    at_the_edge(table, "sam", "pippin")
    table.put("frodo", touching=knocked_out(table, "merry", (EDGE, 15)), side=NORTH)

    table.play(until="move")
    assert not table.game.result
    table.do("lift:frodo:merry")

    assert table.game.result == OUT


@pytest.mark.parametrize(("die", "winner"), [(5, "evil"), (6, None)])
def test_evil_wins_if_all_four_are_still_unconscious_as_the_turn_ends(table, die, winner):
    table.turns = 2
    for number, hobbit in enumerate(["frodo", "sam", "pippin"]):
        knocked_out(table, hobbit, (4, 6 + 3 * number))
    beside(table, "tree-1", ("merry", (12, 12)))

    table.play([1, 6, 4], until="fate")
    table.do("no", dice=[1, 1, 1, die, *([] if winner else [1, *GOOD_FIRST])])

    assert table.game.result == (winner and Result(winner, "The Forest has them all"))
