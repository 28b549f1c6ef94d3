"""Each bonus, in play on the board that the campaign makes for it."""

from math import dist

import pytest

from game import catalogue
from game.battle.ratings import Stat
from game.battle.rules.ring import WearingTheRing
from game.battle.rules.sentries import alarm_is_raised
from game.battle.state import Where
from game.campaign.fielding import source_of
from game.core.decisions import Answer
from game.quest.the_end_of_all_things.mount_doom import Exhausted
from game.quest.the_taming_of_smeagol import Asleep
from game.table.terrain import Going
from tests.battle.table import WIDER, Figure
from tests.campaign.staging import board_at, state_at, stores
from tests.quest.caradhras.stacked import play_turn, stacked
from tests.quest.staging import GOOD_FIRST, call_off, deployed, knocked_out, offered, refusal

TIE = [3, 3]


def stage(table, number, winner, *absent, alone=False):
    """With `alone`, the board keeps only the rules that the bonus has added or changed."""
    board = table.board = source_of(state_at(number, favoured=winner))
    board["terrain"] = [piece for piece in board["terrain"] if "id" in piece or number in (13, 14)]
    if alone:
        usual = source_of(state_at(number)).get("rules", ())
        board["rules"], board["victory"] = [r for r in board["rules"] if r not in usual], []
    call_off(table, *absent)


def begun(number, winner):
    return catalogue.new_match(board_at(number, favoured=winner), 1)


def kinds(table):
    return [decision.kind for decision in table.asked]


# Setting up


@pytest.mark.parametrize(
    ("number", "winner", "model", "allowed", "too_far"),
    [
        (2, "good", "gildor", (45.2, 24), (44, 24)),
        (2, "evil", "frodo", (11, 28), (13, 28)),
        (3, "good", "frodo", (14.4, 28), (15, 28)),
        (4, "good", "frodo", (2.9, 12), (4, 12)),
        (11, "good", "gandalf", (21.2, 13), (19.5, 15)),
        (21, "good", "frodo", (5.5, 24), (7, 24)),
        (21, "evil", "wraith", (42.2, 24), (40, 24)),
        (25, "good", "sam", (5.5, 23), (7, 23)),
    ],
)
def test_a_bonus_moves_where_a_model_may_start(number, winner, model, allowed, too_far):
    match = begun(number, winner)
    while model not in match.decision["place"].suggested:
        match.answer(match.decision.suggestion)

    assert refusal(match, **{model: too_far}) and not refusal(match, **{model: allowed})


@pytest.mark.parametrize(
    ("number", "winner", "model", "start"),
    [
        (8, "good", "witch-king", (1, 0, 4, 0)),
        (18, "good", "boromir", (2, 3, 1, 0)),
        (18, "evil", "boromir", (1, 2, 1, 0)),
    ],
)
def test_a_bonus_changes_the_starting_stores(number, winner, model, start):
    assert stores(begun(number, winner).game.state.models[model]) == start


def test_boromirs_shield_raises_his_defence():
    with_it, without = (begun(17, winner).game.view()["boromir"] for winner in ("good", None))

    assert with_it.value(Stat.DEFENCE) == without.value(Stat.DEFENCE) + 1


def test_evil_has_the_first_priority():
    assert deployed(begun(3, "evil")).state.priority == "evil"
    assert deployed(begun(3, None)).state.priority == "good"


def test_one_mumak_moves_before_the_first_turn():
    match = begun(22, "evil")
    start = deployed(match)["south-mumak"].at

    match.answer(Answer("pick", "south-mumak"))
    match.answer(Answer("move:south-mumak", [start, (30, start[1])]))

    assert match.game.view()["south-mumak"].at == pytest.approx((start[0] + 8, start[1]))
    assert match.game.state.turn == 0


# The card games


@pytest.mark.parametrize(("winner", "wounds"), [("good", 2), (None, 1)])
def test_frodo_ignores_his_first_wound_on_the_mountain(winner, wounds):
    game = play_turn(stacked(board_at(9, favoured=winner)), "AS", frodo="a1")

    assert game.state.walkers["frodo"].wounds == wounds


def test_evil_first_buries_a_card_in_the_first_column():
    decision = begun(9, "evil").decision

    assert decision.seat == "evil" and set(decision["bury"].among) == {"a1", "a2", "a3", "a4"}


@pytest.mark.parametrize("winner", ["good", "evil"])
def test_the_winner_goes_first_on_the_stairs(winner):
    board = board_at(24, favoured=winner)

    assert {catalogue.new_match(board, seed).decision.seat for seed in range(6)} == {winner}


# Moving


@pytest.mark.parametrize("number", [4, 6])
@pytest.mark.parametrize(("turn", "far"), [(1, 2), (2, 4)])
def test_half_move_on_the_first_turn(table, number, turn, far):
    table.turn = turn
    stage(table, number, "evil", alone=True)

    assert table.route(table.put("sam", (2, 12))).terms.left == far


@pytest.mark.parametrize(("number", "held", "free"), [(11, "frodo", "sam"), (25, "sam", "frodo")])
@pytest.mark.parametrize("turn", [1, 2])
def test_no_move_on_the_first_turn(table, number, held, free, turn):
    table.turn = turn
    stage(table, number, "evil", alone=True)
    held = table.put(held, (18, 14))

    table.route(table.put(free, (20, 20)))

    assert table.offers("move", held) == (turn == 2)


@pytest.mark.parametrize(
    ("is_first", "dice", "worn"),
    [(True, [1, 1, 6, 6], False), (True, [1, 1, 1, 1], True), (False, [1, 1], True)],
)
def test_frodo_takes_only_his_first_failed_test_against_the_lure_again(table, is_first, dice, worn):
    table.turns = 2
    stage(table, 6, "good", alone=True)
    frodo = table.put("frodo", (12, 12))
    if not is_first:
        table.prepare(lambda battle: battle.note("lure-of-the-ring", True))

    table.do("set-off", frodo, dice=dice)

    assert bool(frodo.has(WearingTheRing)) == worn


@pytest.mark.parametrize(("again", "dice", "far"), [("yes", [6, 3], 7), ("no", [1], 5)])
def test_a_horses_distance_may_be_rolled_again(table, again, dice, far):
    stage(table, 8, "evil", alone=True)
    rider = table.put("witch-king", (6, 12))

    table.do("set-off", rider, dice=dice, reroll=again)

    assert table.route(rider).terms.left == far and not rider.did("overridden")


def test_evil_seizes_priority_once_and_good_then_calls_no_heroic_move(table):
    table.turns = 3
    stage(table, 10, "evil", alone=True)
    aragorn = table.put("aragorn", (4, 4))
    table.put("north-1", (20, 20))

    table.play(GOOD_FIRST, until="seize-priority").do("yes")
    assert table.battle.state.priority == "evil"
    table.asked.clear()
    table.route(aragorn)
    assert "heroic-move:aragorn" not in offered(table)
    table.play(GOOD_FIRST)

    assert "seize-priority" not in kinds(table) and "heroic-move:aragorn" in offered(table)


# Rolling again


@pytest.mark.parametrize(
    ("number", "winner", "good", "evil", "side", "face"),
    [
        (12, "evil", "boromir", "troll", "evil", 2),
        (17, "evil", "boromir", "sword-1", "evil", 2),
        (20, "good", "sam", "smeagol", "good", 2),
        (26, "good", "shagrat", "shield-1", "good", 1),
        (26, "evil", "uruk-1", "gorbag", "evil", 1),
        (27, "good", "sam", "shield-1", "good", 2),
    ],
)
def test_a_failure_to_wound_is_rolled_again(table, number, winner, good, evil, side, face):
    """Every strike fails but the very last, which only a second roll can reach."""
    stage(table, number, winner, alone=True)
    cast = board_at(number).cast
    gap = WIDER if evil == "troll" else 0
    table.put(evil, touching=table.put(good, (8, 8)), gap=gap)
    ours, theirs = cast[good].profile.attacks, cast[evil].profile.attacks
    duel, strikes = ([6] * ours + [1] * theirs, ours)
    if side == "evil":
        duel, strikes = [1] * ours + [6] * theirs, theirs

    table.play([*duel, *[face] * (2 * strikes - 1), 6])

    assert table.strikes() == [False] * (strikes - 1) + [True]


@pytest.mark.parametrize(
    ("number", "archer", "weapon", "target", "dice"),
    [(10, "aragorn", "bow", "north-1", [1, 6, 6]), (22, "damrod", "bow", "spearman-1", [6, 2, 6])],
)
def test_a_failed_shot_is_rolled_again(table, number, archer, weapon, target, dice):
    stage(table, number, "good", alone=True)
    archer, target = table.put(archer, (4, 4)), table.put(target, (12, 4))

    table.shoot(archer, weapon, target, dice=dice)

    assert not target.on_table


def test_frodo_rolls_his_failed_fate_again(table):
    stage(table, 12, "good", alone=True)
    frodo = table.put("frodo", (8, 8))
    table.put("shield-1", touching=frodo)

    table.play([1, 6, 6, 1, 4], fate="yes")

    assert stores(frodo.state) == (2, 2, 3, 2)


# The boards' own rules


@pytest.mark.parametrize(("face", "comes"), [(3, False), (4, True)])
def test_tom_comes_on_a_four(table, face, comes):
    table.turns = 2
    stage(table, 5, "good", alone=True)
    table.put("sam", (20, 24))
    table.put("wight-1", (20, 27))
    table.prepare(lambda battle: battle.note("has-seen:sam", True))

    table.do("call-for-help", dice=[face]).play(GOOD_FIRST)

    assert table.battle["tom"].on_table == comes


@pytest.mark.parametrize(("face", "where"), [(2, Where.CARRIED), (3, Where.CASUALTY)])
def test_a_sacrifice_succeeds_on_a_three(table, face, where):
    stage(table, 5, "evil", "tom", "goldberry")
    table.put("wight-1", (14.493, 12))
    merry = knocked_out(table, "merry", (30, 30))
    table.prepare(lambda b: b.remove(b["merry"], Where.CARRIED, "boarded", host="wight-1"))

    table.do("sacrifice:wight-1:merry", dice=[face])

    assert merry.state.where is where


@pytest.mark.parametrize(("winner", "needs"), [("good", 3), ("evil", 5)])
@pytest.mark.parametrize("short", [0, 1])
def test_aragorn_returns_sooner_or_later(table, winner, needs, short):
    table.turn = 2
    stage(table, 7, winner)
    table.put("frodo")

    assert table.do("finish", dice=[needs - short]).battle["aragorn"].on_table != short


@pytest.mark.parametrize(("turn", "breaks"), [(3, False), (4, True)])
def test_no_chasm_marker_comes_before_turn_five(table, turn, breaks):
    table.turn, table.turns = turn, 2
    stage(table, 13, "good", alone=True)

    assert ("chasm" in kinds(table.play(TIE))) == breaks


def test_one_chasm_marker_is_placed_first_six_inches_from_good():
    match = catalogue.new_match(board_at(13, favoured="evil"), 1)
    deployed(match)

    assert match.decision.seat == "evil" and refusal(match, **{"chasm-marker": (7, 6)})
    match.answer(match.decision.suggestion)
    field = match.game.view()
    [gap] = field.terrain.with_going(Going.GAP)
    assert all(model.base.gap_to(gap.polygon) >= 6 for model in field.of("good"))


def test_gandalf_rolls_one_casting_die_again_at_the_bridge(table):
    stage(table, 14, "good", "balrog")
    gandalf = table.put("gandalf", (39, 24))

    table.do("breakable-bridge", gandalf, dice=[1, 2, 6, 3], cast=2, reroll="yes")

    assert table.battle.noted("breakable-bridge") == 1


@pytest.mark.parametrize(
    ("face", "answers", "comes"), [(2, ["yes"], True), (2, ["no"], False), (3, [], False)]
)
def test_evil_may_take_one_from_the_balrogs_roll(table, face, answers, comes):
    stage(table, 14, "evil")

    assert table.play([face], hasten=answers).battle["balrog"].on_table == comes


@pytest.mark.parametrize("winner", ["good", "evil"])
def test_the_winner_may_have_the_elves_marker_rolled_again(table, winner):
    stage(table, 15, winner, "chieftain", *(f"warg-{n}" for n in range(1, 19)))
    for number in range(1, 7):
        table.prepare(lambda battle, n=number: battle.note(f"hidden:{n}", [28, 7 * n]))

    table.move(table.put("sam", (34, 24)), (36, 24), dice=[1, 6], reroll="yes")

    assert [each.seat for each in table.asked if each.kind == "reroll"] == [winner]
    assert dist(Figure(table, "haldir").at, (28, 42)) < 7


@pytest.mark.parametrize(("winner", "needs"), [("good", 4), ("evil", 6)])
@pytest.mark.parametrize("short", [0, 1])
def test_the_rescue_is_one_easier_or_harder(table, winner, needs, short):
    table.turn = 5
    stage(table, 16, winner, alone=True)

    assert table.play([needs - short]).battle["legolas"].on_table != short


def test_only_the_first_waking_six_is_ignored(table):
    table.turns = 3
    stage(table, 20, "evil")
    sam, smeagol = table.put("sam", (12.5, 12), prone=True), table.put("smeagol", (21, 12))
    table.afflict(sam, Asleep)

    table.do("begin", smeagol, dice=[6])
    assert sam.has(Asleep)
    table.do("begin", smeagol, dice=[*GOOD_FIRST, 6])
    assert not sam.has(Asleep)


@pytest.mark.parametrize("winner", ["good", "evil"])
@pytest.mark.parametrize("loser", ["good", "evil"])
def test_only_the_winners_fallen_return_on_a_three(table, winner, loser):
    table.turns = 2
    stage(table, 23, winner)
    ranger = table.put("ranger-1", (18, 6))
    orc = table.put("orc-archer-1", touching=ranger)
    fallen, duel = (ranger, [1, 6]) if loser == "good" else (orc, [6, 1])

    table.play([*duel, 6, 3, *GOOD_FIRST])

    assert fallen.on_table == (loser == winner)


@pytest.mark.parametrize("face", [4, 5])
def test_the_hobbits_are_discovered_on_a_five(table, face):
    stage(table, 27, "evil")
    table.put("frodo", (8, 12)), table.put("shield-1", (14.9, 10)), table.put("shield-2", (12, 10))

    assert alarm_is_raised(table.play([face]).battle) == (face == 5)


@pytest.mark.parametrize(("face", "wounds"), [(5, 1), (6, 2)])
def test_frodo_ignores_a_wound_on_a_six(table, face, wounds):
    stage(table, 28, "good", alone=True)
    frodo = table.put("frodo", (60, 7.33))
    table.put("gollum", touching=frodo)

    table.play([1, 6, 6, 6, face, 1], fate="no")

    assert frodo.state.wounds == wounds


@pytest.mark.parametrize("face", [1, 2])
def test_exhaustion_works_on_a_two(table, face):
    table.turns = 2
    stage(table, 28, "evil")
    frodo = table.put("frodo", (60, 7.33))

    table.play(until="ring-power").do("exhaustion", dice=[face, *GOOD_FIRST])

    assert bool(frodo.has(Exhausted)) == (face == 2)
