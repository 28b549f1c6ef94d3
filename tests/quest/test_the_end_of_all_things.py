"""The End of All Things: its two boards, its special rules and its endings."""

from math import dist

import pytest
from pytest import approx

from game import catalogue
from game.battle import ground
from game.battle.courage import dreads
from game.battle.ratings import Stat, Store
from game.battle.state import Where
from game.core.game import Result
from game.quest.the_end_of_all_things.mount_doom import Corrupted, Exhausted
from tests.battle.table import NORTH
from tests.quest.staging import (
    GOOD_FIRST,
    arrivals,
    at_deaths_door,
    call_off,
    muster,
    offered,
    refusal,
    refused,
    set_up,
)

BOARD = "the-end-of-all-things"
CAPTAINS = ["aragorn", "gandalf", "legolas", "gimli", "merry", "pippin", "eomer"]
ROAD, BRINK = (60, 7.33), (70.4, 20.2)
PASSES, FAILS = [2, 2], [1, 2]  # at Courage 6
WON, LOST, TIED = [6, 1], [1, 6], [3, 3]
DESTROYED = Result("good", "The Ring is destroyed")
TAKEN = Result("evil", "The Ring has taken Frodo")


@pytest.fixture(autouse=True)
def at_the_end(table):
    table.open(BOARD)
    table.board["terrain"] = [p for p in table.board["terrain"] if not is_scattered(p)]


def is_scattered(piece):
    return piece["kind"] in ("rock", "rubble", "bush", "boulder")


def up_the_road(inches):
    return ROAD[0] + inches * 0.9864, ROAD[1] + inches * 0.1644


def power(table, name, dice):
    """Play on to the second turn, in which the Ring tries it and Good has Priority."""
    table.turns = max(table.turns, 2)
    table.play(until="ring-power")
    return table.do(name, dice=dice)


def exhausted(table):
    frodo = table.put("frodo", ROAD)
    table.afflict(frodo, Exhausted)
    return frodo


def test_who_takes_part():
    men, rohan, orc = "warrior-of-minas-tirith", "warrior-of-rohan", "morannon-orc"
    heroes = ["frodo-baggins", "samwise-gamgee + sting", "aragorn-king-elessar", "eomer", "gimli"]
    heroes += ["gandalf-the-white", "legolas-greenleaf", "peregrin-guard-of-the-citadel"]
    assert muster(BOARD, "good") == {
        **dict.fromkeys([*heroes, "meriadoc-knight-of-the-mark + shield"], 1),
        **{f"{men} + {gear}": 8 for gear in ("shield", "shield + spear", "bow")},
        **{f"{rohan} + {gear}": 8 for gear in ("shield", "shield + throwing-spears", "bow")},
        **{f"{each} + banner": 1 for each in (men, rohan)},
    }
    assert muster(BOARD, "evil") == {
        **dict.fromkeys(["mordor-troll-chieftain", "mouth-of-sauron + armoured-horse"], 1),
        "gollum": 1,
        "morannon-orc-captain + shield": 3,
        **{orc + gear: 12 for gear in ("", " + shield", " + spear", " + shield + spear")},
        f"{orc} + banner": 2,
    }


def test_where_they_begin():
    field = set_up(BOARD)
    host = [each for each in field.of("good") if each.id not in ("frodo", "sam")]

    assert all(dist(field[each].at, (54, 0)) < 2 for each in ("frodo", "sam"))
    assert len(host) == 57 and all(dist(each.at, (24, 24)) < 5.52 for each in host)
    assert all(orc.at[0] < 48 and min(map(orc.gap, host)) > 5.99 for orc in field.of("evil"))
    assert not field["gollum"].on_table
    assert field.state.turn == 1 and field.state.phase == "priority"


# The mountain


def test_frodo_cannot_put_on_the_ring(table):
    table.put("frodo", ROAD)

    assert "ring:frodo" not in offered(table.play())


def test_the_slopes_are_slow_and_the_lava_is_barred(table):
    frodo, sam = table.put("frodo", (64, 2)), table.put("sam", (68, 17))

    assert "costs 6" in refused(table, frodo, (67, 2)) and refused(table, sam, (70.5, 16))


@pytest.mark.parametrize(("name", "needs"), [("exhaustion", 3), ("corruption", 4), ("lure", 5)])
def test_a_power_fails_below_its_score_and_no_other_is_tried(table, name, needs):
    frodo = table.put("frodo", ROAD)

    power(table, name, [needs - 1, *GOOD_FIRST])

    (told,) = table.events("told", topic="power-of-the-ring")
    assert "fails" in told.text and told.details == (f"Rolled {needs - 1}; needed {needs}+",)
    assert not frodo.conditions and not frodo.is_engaged


def test_exhaustion_lasts_one_turn(table):
    frodo = table.put("frodo", ROAD)

    power(table, "exhaustion", [3, *GOOD_FIRST])

    assert frodo.has(Exhausted)
    assert not table.play().battle["frodo"].has(Exhausted)


def test_exhausted_he_tests_for_each_inch_however_the_move_is_split(table):
    frodo = exhausted(table)

    table.move(frodo, up_the_road(1.5), dice=PASSES * 2).move(frodo, up_the_road(1.9))
    table.move(frodo, up_the_road(3.9), dice=PASSES * 2)

    assert not frodo.is_prone


def test_he_collapses_where_he_fails(table):
    frodo = exhausted(table)

    table.move(frodo, up_the_road(3.9), dice=[*PASSES, *PASSES, *FAILS])

    assert frodo.is_prone and dist(frodo.at, ROAD) == approx(2, abs=0.01)
    assert not table.offers("stand", frodo)


def test_sam_carries_him_at_half_speed_with_no_tests(table):
    frodo = table.put("frodo", ROAD, prone=True)
    table.afflict(frodo, Exhausted)
    sam = table.put("sam", up_the_road(1))

    table.do("lift:sam:frodo")

    assert refused(table, sam, up_the_road(3.2))
    table.move(sam, up_the_road(2.9))
    assert frodo.at == sam.at and not table.events("dice")


def test_sam_cannot_pick_him_up_while_he_stands(table):
    table.put("frodo", ROAD), table.put("sam", up_the_road(1))

    assert "lift:sam:frodo" not in offered(table.play())


@pytest.mark.parametrize(("lost", "face", "courage"), [(0, 5, 6), (0, 6, 5), (2, 4, 3), (2, 3, 4)])
def test_corruption_takes_a_point_if_a_die_reaches_his_courage(table, lost, face, courage):
    frodo = table.put("frodo", ROAD)
    for _ in range(lost):
        table.afflict(frodo, Corrupted)

    power(table, "corruption", [4, face, *GOOD_FIRST]).play()

    assert frodo.value(Stat.COURAGE) == courage


def test_with_no_courage_left_he_is_taken(table):
    frodo = table.put("frodo", ROAD)
    for _ in range(5):
        table.afflict(frodo, Corrupted)

    assert power(table, "corruption", [4, 1]).game.result == TAKEN


def test_gollum_springs_fights_and_hides_again_with_his_hurts(table):
    frodo = table.put("frodo", ROAD)

    power(table, "lure", [5, *GOOD_FIRST])

    gollum = table.battle["gollum"]
    assert gollum.foes == [table.battle["frodo"]] and not table.offers("move", frodo)
    table.play([6, 1, 1, 6, 1], fate="yes")
    assert (gollum.state.where, gollum.state.wounds, gollum.state.fate) == (Where.RESERVE, 1, 0)


def test_gollum_must_be_put_touching_frodo(table):
    table.put("frodo", ROAD)
    table.turns = 2

    table.play([5], until="arrive", ring_power="lure")

    assert table.decision.seat == "evil" and refusal(table.game, gollum=up_the_road(1.5))


def test_a_slain_gollum_cannot_be_lured(table):
    table.put("frodo", ROAD)
    table.lose("gollum")
    table.turns = 2

    assert table.play(until="ring-power").decision["lure"].refusal == "Gollum is slain."


def test_sam_drops_frodo_when_gollum_springs(table):
    frodo, sam = table.put("frodo", ROAD, prone=True), table.put("sam", up_the_road(1))
    table.turns = 2
    table.do("lift:sam:frodo")

    power(table, "lure", [6, *GOOD_FIRST])

    assert frodo.is_prone and frodo.is_engaged and not sam.carried


def test_evil_wins_if_gollum_slays_frodo(table):
    at_deaths_door(table, "frodo", ROAD)

    power(table, "lure", [5, *GOOD_FIRST]).play([1, 6, 1, 6])

    assert table.game.result == Result("evil", "Frodo is slain")


@pytest.mark.parametrize(
    ("dice", "result"),
    [
        (WON * 3, DESTROYED),
        (LOST * 3, TAKEN),
        ([*WON, *TIED, *WON, *TIED, *WON], DESTROYED),
        ([*WON * 2, *LOST * 3], TAKEN),
        ([*LOST * 2, *WON, *LOST, *WON * 3], DESTROYED),
    ],
)
def test_the_contest_goes_to_three_wins_running(table, dice, result):
    table.put("frodo", BRINK)

    assert table.play(dice).game.result == result


def test_might_turns_a_roll_of_the_contest(table):
    frodo = table.put("frodo", BRINK)

    table.play([*WON * 2, 3, 4], might="might:2")

    assert table.game.result == DESTROYED and frodo.state.might == 0


def test_there_is_no_contest_short_of_the_precipice(table):
    table.put("frodo", (69.5, 19))

    assert table.play().game.result.reason == "Time"


def test_there_is_no_contest_while_he_is_carried(table):
    table.put("frodo", BRINK, prone=True), table.put("sam", (69.8, 19.4))

    assert table.do("lift:sam:frodo").play().game.result.reason == "Time"


@pytest.mark.parametrize(("dead", "winner"), [(6, "good"), (7, None)])
def test_with_all_seven_heroes_dead_it_is_at_best_a_draw(table, dead, winner):
    table.put("frodo", BRINK)
    table.lose(*CAPTAINS[:dead])

    result = table.play(WON * 3).game.result

    assert result.winner == winner and result.reason.startswith("The Ring is destroyed")


# The gate


def test_gandalf_has_no_free_will_and_the_troll_is_the_greatest(table):
    gandalf, troll = table.put("gandalf", (24, 24)), table.put("troll", (30, 24))
    field = table.battle

    assert gandalf.points(Store.WILL) == 6
    assert (troll.state.might, troll.state.will, troll.state.fate) == (3, 2, 2)
    table.cast(gandalf, "terrifying-aura", dice=[6])
    assert gandalf.conditions and not dreads(field["troll"], field["gandalf"])


def test_good_keeps_within_twelve_inches_of_the_middle(table):
    aragorn = table.put("aragorn", (33, 24))

    assert '12"' in refused(table, aragorn, (36.6, 24))
    assert table.route(aragorn).allows([aragorn.at, (36.4, 24)])


def test_nobody_charges_out_of_the_twelve_inches(table):
    aragorn, _ = table.put("aragorn", (35, 24)), table.put("orc-1", (38, 24))

    assert not table.route(aragorn).charges


def test_one_who_was_forced_out_may_not_go_further(table):
    aragorn = table.put("aragorn", (38, 24))

    assert refused(table, aragorn, (38.5, 24))
    assert table.route(aragorn).allows([aragorn.at, (37.5, 24)])


def test_slain_orcs_come_again_by_the_gate_with_no_roll(table):
    table.put("aragorn", (36, 24))
    table.prepare(lambda battle: battle.adjust(battle["captain-1"], Store.MIGHT, -2))
    table.prepare(lambda battle: battle.wound(battle["captain-1"], 2, None))
    table.lose("orc-1", "captain-1", "troll", "mouth")
    call_off(table, *catalogue.scenario(BOARD).roster)

    table.play(until="arrive")

    assert sorted(arrivals(table)) == ["captain-1", "orc-1"]
    assert refusal(table.game, **{"orc-1": (42.4, 8)})
    captain = table.play(until="move").battle["captain-1"]
    assert captain.at[0] > 40 and (captain.state.wounds, captain.state.might) == (2, 0)
    assert not table.route(captain).charges


def test_orcs_who_are_held_back_may_come_later(table):
    table.put("aragorn", (24, 24))
    table.lose("orc-1")
    call_off(table, *catalogue.scenario(BOARD).roster)
    table.turns = 2

    table.play(GOOD_FIRST, arrive="wait")

    assert table.events("placed", model="orc-1")[0].turn == 2


def test_the_gate_is_played_no_more_once_good_has_nobody_there(table):
    table.put("frodo", ROAD), table.put("captain-1", (24, 24))
    table.lose("orc-1")

    table.play()

    assert all(decision.seat == "good" for decision in table.asked)


def test_nothing_is_seen_or_reaches_from_one_board_to_the_other(table):
    table.board["terrain"] = [p for p in table.board["terrain"] if "id" in p]
    frodo, gollum = table.put("frodo", (54.6, 3)), table.put("gollum", (54.6, 8))
    table.put("troll", (46.5, 3)), table.put("gandalf", (47.4, 10))
    table.put("legolas", touching=table.put("aragorn", (47.4, 6)), side=NORTH)
    table.put("mouth", (44, 0.9))
    field = table.battle

    for near in ("troll", "gandalf", "legolas", "mouth"):
        for far in (frodo.id, gollum.id):
            assert ground.why_unseen(field[near], field[far])
            assert not field[near].within(24, field[far])
    assert refused(table, frodo, (51, 3))
