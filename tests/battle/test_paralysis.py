"""Paralysis: falling into it, lying helpless, and waking."""

import pytest

from game.battle.fights.fight import fights_on
from game.battle.fights.forecast import forecast
from game.battle.magic.paralysis import Paralysed
from game.battle.magic.powers import Drained, Transfixed
from game.battle.ratings import Stat
from tests.battle.table import NORTH, WEST

MAN, ORC, WIGHT = "warrior-of-rohan", "orc-warrior", "barrow-wight"
SAM, TOM, ARAGORN = "samwise-gamgee", "tom-bombadil", "aragorn-strider"


def sleeper(table, profile=MAN, knocked_out=False, **changes):
    model = table.place(profile, (12, 12), prone=True, **changes)
    table.afflict(model, Paralysed, knocked_out=knocked_out)
    return model


def banisher(table):
    return table.place(WIGHT, (8, 12), powers=[{"rule": "banishment", "casting": 3}])


@pytest.mark.parametrize(("die", "paralysed"), [(3, False), (4, True)])
def test_a_wight_paralyses_on_four_or_more(table, die, paralysed):
    table.priority = "evil"
    wight, man = table.place(WIGHT, (6, 12)), table.place(MAN)
    table.place(MAN, (2, 2))

    table.cast(wight, "paralyse", man, dice=[die]).do("finish").reach("finish")

    assert man.is_prone == man.is_helpless == paralysed
    assert table.offers("move", man) != paralysed and not table.offers("stand", man)


def test_paralysis_outlasts_its_caster(table):
    table.priority = "evil"
    wight, man = table.place(WIGHT, (6, 12), wounds=1), table.place(MAN)
    tom = table.place(TOM, (6, 16))

    table.cast(wight, "paralyse", man, dice=[4]).cast(tom, "banishment", wight, dice=[3])

    assert not wight.on_table and man.is_helpless


def test_a_paralysed_rider_is_knocked_flying(table):
    wight, rider = table.place(WIGHT, (6, 12)), table.place(MAN, mount="horse")

    table.cast(wight, "paralyse", rider, dice=[4, 1])

    assert rider.is_prone and not rider.mount and table.events("hit", strength=3)


def test_channelled_paralysis_is_a_strength_5_hit_for_each_turn_that_it_lasts(table):
    wight = table.place(WIGHT, (6, 12), might=1, heroic_actions=["channelling"])
    man = table.place(MAN)

    table.do("heroic-channelling", wight).cast(wight, "paralyse", man, dice=[4]).play([1, 4])

    assert table.events("hit", strength=5) and not man.on_table


def test_alone_it_rolls_no_dice_and_is_struck_as_trapped(table):
    table.place(ORC, touching=sleeper(table, fight=6))

    assert forecast(table.battle, fights_on(table.battle)[0])[1].wins == 1
    assert table.fight([1, 1, 1, 1]) == "evil" and len(table.strikes()) == 2


def test_it_lends_its_side_neither_fight_nor_strikes(table):
    orc = table.place(ORC, touching=sleeper(table, fight=6))
    table.place(MAN, touching=orc, fight=2)

    assert table.fight([4, 4, 1, 1, 1]) == "evil"


def test_it_stays_down_when_a_friend_wins_its_fight(table):
    man = sleeper(table)
    table.place(MAN, touching=table.place(ORC, touching=man))

    assert table.fight([6, 1, 1, 1]) == "good"
    assert man.is_prone and len(table.strikes()) == 1


def test_fate_still_guards_the_paralysed(table):
    sam = sleeper(table, SAM)
    table.place(ORC, touching=sam)

    table.play([1, 6, 4, 1, 1], fate="yes")

    assert (sam.state.wounds, sam.state.fate) == (2, 1)


@pytest.mark.parametrize(("die", "wakes"), [(5, False), (6, True)])
def test_a_six_in_the_end_phase_wakes_it_and_stands_it_up(table, die, wakes):
    man = sleeper(table)

    table.play([die])

    assert man.is_helpless == man.is_prone == (not wakes)


def test_each_idle_friend_in_touch_adds_a_die(table):
    man = sleeper(table)
    table.place(MAN, touching=man)
    table.place(MAN, touching=man, side=WEST, gap=0.2)

    table.play([2, 6])

    assert not man.is_helpless


def test_a_friend_who_fought_adds_none(table):
    man = sleeper(table)
    table.place(ORC, touching=table.place(MAN, touching=man))

    table.play([6, 1, 1, 2])

    assert man.is_helpless


def test_its_own_might_can_wake_it(table):
    sam = sleeper(table, SAM)

    table.play([4], might="might:2")

    assert not sam.is_helpless and sam.state.might == 0


def test_the_unconscious_ignore_further_wounds(table):
    man = sleeper(table, knocked_out=True, keywords=["Spirit"])

    table.cast(banisher(table), "banishment", man, dice=[6])

    assert man.on_table and man.state.wounds == 1


def test_no_fate_is_spent_on_a_wound_that_the_unconscious_ignore(table):
    aragorn = sleeper(table, ARAGORN, knocked_out=True, keywords=["Spirit"])

    table.cast(banisher(table), "banishment", aragorn, dice=[6])

    assert "fate" not in {asked.kind for asked in table.asked}


def test_the_odds_give_no_chance_of_wounding_the_unconscious(table):
    table.place(ORC, touching=sleeper(table, knocked_out=True))

    assert forecast(table.battle, fights_on(table.battle)[0])[1].wounds == 0


def test_compel_cannot_move_the_paralysed(table):
    man, wraith = sleeper(table), table.place("ringwraith", (6, 12))

    table.cast(wraith, "compel", man, dice=[4])

    assert table.decision.kind == "move"


# Refreshing Song


@pytest.mark.parametrize("singer", [TOM, "goldberry"])
def test_the_song_wakes_a_sleeper_who_can_then_move(table, singer):
    man = sleeper(table)
    singer = table.place(singer, touching=man, gap=3)
    table.place(TOM, (2, 2))

    table.cast(singer, "refreshing-song", man, dice=[2])

    assert not man.is_prone and table.route(man).terms.left == 6


def test_the_song_gives_back_one_of_everything_and_no_more_than_was_lost(table):
    start = {"wounds": 1, "might": 0, "will": 3, "fate": 1}
    aragorn, tom = table.place(ARAGORN, start=start), table.place(TOM, (10, 12))

    table.cast(tom, "refreshing-song", aragorn, dice=[2])

    assert [getattr(aragorn.state, store) for store in start] == [2, 1, 3, 2]
    assert "resist" not in {asked.kind for asked in table.asked}


def test_the_channelled_song_gives_back_every_wound(table):
    aragorn = table.place(ARAGORN, start={"wounds": 1})
    tom = table.place(TOM, (10, 12), might=1, heroic_actions=["channelling"])

    table.do("heroic-channelling", tom).cast(tom, "refreshing-song", aragorn, dice=[2])

    assert aragorn.state.wounds == 3


def test_the_song_lifts_other_spells(table):
    man, tom = table.place(MAN), table.place(TOM, (10, 12))
    table.afflict(man, Transfixed)
    table.afflict(man, Drained, amount=2)

    table.cast(tom, "refreshing-song", man, dice=[2])

    assert not man.is_helpless and man.value(Stat.COURAGE) == 3


def test_the_song_reaches_three_inches(table):
    man = sleeper(table)
    tom = table.place(TOM, touching=man, side=NORTH, gap=3.1)

    assert table.route(tom) and not table.offers(f"cast:{tom.id}:refreshing-song")
