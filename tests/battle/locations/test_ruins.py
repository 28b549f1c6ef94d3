"""Haunted Ruins, and through their Barrow-wight, what all neutral creatures do."""

from itertools import chain

import pytest

from game.battle.locations.creatures import creatures, rouse
from game.battle.magic.paralysis import Paralysed
from game.battle.ratings import Stat, Store
from game.core.errors import BadFile
from tests.battle.table import NORTH, WEST

MAN, ORC, WIGHT = "warrior-of-rohan", "orc-warrior", "barrow-wight"
RADIUS = 12.5 / 25.4


@pytest.mark.parametrize(
    ("profile", "x", "courage"),
    [(MAN, 12, 2), (MAN, 10.1 - RADIUS, 2), (MAN, 9.9 - RADIUS, 3), (ORC, 12, 2)],
)
def test_a_ruin_chills_good_models_with_any_of_their_base_inside(table, profile, x, courage):
    table.terrain("ruin", rect=[10, 10, 14, 14])
    table.rule("chilling-aura")

    assert table.place(profile, (x, 12)).value(Stat.COURAGE) == courage


def test_any_piece_with_the_tag_is_a_ruin_and_two_chill_once(table):
    table.terrain("field", rect=[10, 10, 12, 14], tags=["Ruin"])
    table.terrain("road", rect=[12, 10, 14, 14], tags=["ruin"])
    table.rule("chilling-aura")

    assert table.place(MAN, (12, 12)).value(Stat.COURAGE) == 2


def test_a_rule_with_nothing_to_act_on_says_what_to_tag(table):
    table.rule("chilling-aura")

    with pytest.raises(BadFile, match="tag some terrain 'ruin'"):
        table.play()


def three_ruins(table):
    for west in (2, 10, 18):
        table.terrain("ruin", rect=[west, 10, west + 4, 14])
    table.rule("restless-dead")


def test_each_ruin_has_a_marker_and_standing_in_one_flips_nothing(table):
    three_ruins(table)
    table.place(MAN, (12, 12))

    table.play()

    assert len(table.battle.markers()) == 3


def test_a_blank_marker_is_removed_and_flipped_only_once(table):
    three_ruins(table)
    man = table.place(MAN, (12, 8))

    table.move(man, (12, 10), dice=[1]).move(man, (12, 11))

    assert len(table.battle.markers()) == 2 and not creatures(table.battle)


def test_the_marked_one_puts_a_wight_in_the_centre_of_its_ruin(table):
    three_ruins(table)
    man = table.place(MAN, (12, 8))

    table.move(man, (12, 9.8), dice=[2])

    (wight,) = creatures(table.battle)
    assert (wight.character.profile_id, wight.at) == (WIGHT, (12, 12))
    assert not table.battle.markers()


def test_passing_through_flips_a_marker_and_the_last_is_the_marked_one(table):
    table.terrain("ruin", rect=[10, 10, 16, 12])
    table.rule("restless-dead")
    orc = table.place(ORC, (10.5, 9))

    table.move(orc, (10.5, 13.5))

    assert [each.at for each in creatures(table.battle)] == [(13, 11)]


def test_a_wight_whose_place_is_taken_rises_beside_it_and_waits_for_the_next_turn(table):
    table.terrain("ruin", rect=[10, 10, 14, 14])
    table.rule("restless-dead")
    man = table.place(MAN, (12, 9))

    table.move(man, (12, 12)).play()

    (wight,) = creatures(table.battle)
    assert 0 <= wight.gap(table.battle[man.id]) < 0.3
    assert not table.events("duel") and not table.events("cast")


def haunt(table, at=(12, 12), will=None):
    """Returns a way to get at the wight, once play has begun."""
    table.terrain("ruin", rect=[0, 0, 1, 1])
    table.rule("restless-dead")

    def rise(battle):
        wight = rouse(battle, WIGHT, at, "{} rises.", "")
        if will is not None:
            battle.adjust(wight, Store.WILL, will - wight.state.will)

    table.prepare(rise)
    return lambda: creatures(table.battle)[0]


@pytest.mark.parametrize("nearest", [MAN, ORC])
def test_the_wight_charges_the_nearest_of_either_side_before_anyone_moves(table, nearest):
    wight = haunt(table, will=0)
    prey = table.place(nearest, (16, 12))
    table.place(ORC if nearest == MAN else MAN, (7, 12))

    table.play(until="move")

    assert [foe.id for foe in wight().foes] == [prey.id]
    assert wight().at == pytest.approx((16 - 2 * RADIUS, 12), abs=0.02)


def test_the_wight_moves_even_before_a_heroic_move(table):
    wight = haunt(table, will=0)
    hero = table.place("aragorn-strider", (16, 12))
    table.place(MAN, (20, 20))

    table.do("heroic-move", hero).play(until="move")

    assert wight().is_engaged and hero.at == (16, 12)


def test_out_of_reach_it_comes_as_fast_as_it_can(table):
    wight = haunt(table, (4, 12))
    table.place(MAN, (20, 12))

    table.play(until="move")

    assert wight().at == pytest.approx((10, 12), abs=0.3)
    assert not table.events("cast")


def test_it_goes_round_what_it_cannot_cross(table):
    table.terrain("house", rect=[6, 8, 8, 24])
    wight = haunt(table, (4, 12))
    table.place(MAN, (14, 12))

    table.play(until="move")

    assert wight().at[1] < 8


@pytest.mark.parametrize(("face", "works"), [(3, False), (4, True)])
def test_it_first_spends_one_will_to_paralyse_the_closest(table, face, works):
    wight = haunt(table)
    near, far = table.place(ORC, (16, 12)), table.place(MAN, (7, 12))

    table.play([face], until="move")

    assert wight().state.will == 4 and wight().is_engaged
    assert (bool(near.has(Paralysed)), far.has(Paralysed)) == (works, None)


@pytest.mark.parametrize(("gap", "dice"), [(6, [1]), (6.1, [])])
def test_its_spell_reaches_six_inches(table, gap, dice):
    haunt(table)
    table.place(MAN, (12 + 2 * RADIUS + gap, 12))
    table.place(MAN, (1, 23))

    table.play(dice, until="move")

    assert len(table.events("cast")) == len(dice)


def test_its_spell_passes_over_the_unseen_and_the_paralysed(table):
    table.terrain("house", rect=[10, 13, 14, 13.5])
    haunt(table)
    table.place(MAN, (12, 14.5))
    table.afflict(table.place(MAN, (15, 12)), Paralysed)
    mark = table.place(ORC, (7, 12))

    table.play([1], until="move")

    assert table.events("cast")[0]["targets"] == [mark.id]


def test_the_player_with_priority_settles_a_tie(table):
    wight, table.priority = haunt(table, will=0), "evil"
    table.place(ORC, (16, 12))
    man = table.place(MAN, (8, 12))

    table.play(until="move", prey=man)

    assert [each.seat for each in table.asked if each.kind == "prey"] == ["evil"]
    assert wight().foes[0].id == man.id


def test_a_neutral_takes_no_test_against_terror(table):
    wight = haunt(table, will=0)
    table.place("ringwraith", (16, 12))
    table.place(MAN, (1, 23))

    table.play(until="move")

    assert wight().is_engaged and not table.events("test")


def test_a_neutrals_kill_counts_as_slain(table):
    haunt(table, will=0)
    table.place(MAN, (16, 12))
    table.board["victory"].append({"winner": "evil", "slain": "good", "reason": "None is left"})

    table.play([1, 6, 6])

    assert table.game.result.reason == "None is left"


def test_a_neutral_strikes_at_the_lowest_defence(table):
    wight = haunt(table, will=0)
    stout = table.place(MAN, (12 + 2 * RADIUS + 0.5, 12), defence=7)
    frail = table.place(MAN, (12.5, 16), defence=2)

    table.play(until="move").charge(frail, wight(), dice=[6, 6]).play([1, 1, 6, 1])

    assert [each["target"] for each in table.events("strike")] == [frail.id]
    assert stout.on_table


def test_a_neutral_sides_against_the_model_that_it_charged(table):
    wight = haunt(table, (8, 12), will=0)
    man = table.place(MAN, (12, 12))
    orc = table.place(ORC, touching=man)

    table.play([6, 1, 1, 1])

    assert table.events("fight-begun")[0]["sides"] == [[man.id], [orc.id, wight().id]]


def test_a_scrum_of_three_sides_is_split_if_it_can_be(table):
    haunt(table, (12, 6), will=0)
    man = table.place(MAN, (12, 12))
    orc = table.place(ORC, touching=man, side=NORTH)
    other = table.place(MAN, touching=orc, side=WEST)

    table.play([1, 6, 1, 1, 6, 1])

    fights = {frozenset(chain(*each["sides"])) for each in table.events("fight-begun")}
    wight_id = table.events("placed", profile=WIGHT)[0]["model"]
    assert fights == {frozenset({man.id, wight_id}), frozenset({orc.id, other.id})}
