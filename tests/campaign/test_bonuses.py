"""Every bonus makes a sound board, and each rule that the bonuses need does what it says."""

import json
from itertools import combinations
from math import dist
from random import Random

import pytest

from game import catalogue
from game.battle.rules.ring import WearingTheRing
from game.campaign import bonuses
from game.campaign.fielding import followed, source_of
from game.campaign.plan import Change, plan
from game.core import saves
from game.core.errors import BadInput
from game.core.setup import Setup
from game.table.terrain import Going
from tests.battle.table import Figure
from tests.campaign.staging import FRODO, board_at, dead, starts, state_at
from tests.quest.staging import GOOD_FIRST, call_off, deployed, offered, refusal
from tests.sampling import sampled

NUMBERS = range(1, 29)
WON = [(n, side) for n in NUMBERS if n not in (1, 19) for side in ("good", "evil")]
TIE, EVIL_FIRST = [3, 3], [1, 6]


def checked(state, tmp_path):
    """By the same reading as `check` gives a file."""
    path = tmp_path / "board.yaml"
    path.write_text(json.dumps(source_of(state), ensure_ascii=False), "utf-8")
    return catalogue.scenario(path)


def assert_starts(board):
    match = catalogue.new_match(board, 1)
    while match.game.state.turn < 1:
        match.answer(match.decision.suggestion)
    assert not match.result


def stage(table, number, winner, *absent):
    table.board = source_of(state_at(number, favoured=winner))
    table.board["terrain"] = [
        piece for piece in table.board["terrain"] if "id" in piece or number in (13, 14)
    ]
    call_off(table, *absent)


def rule(board, name):
    return [each for each in board.rules if each.name == name]


def kinds(table):
    return [decision.kind for decision in table.asked]


@pytest.mark.parametrize(("number", "winner"), WON)
def test_every_bonus_changes_its_board_and_is_shown_on_it(number, winner):
    board, bonus = board_at(number, favoured=winner), plan().legs[number - 1].bonus_for(winner)

    if isinstance(board, Setup):
        assert (
            board.record != board_at(number, favoured={"good": "evil"}.get(winner, "good")).record
        )
    else:
        *rules, notice = source_of(state_at(number, favoured=winner))["rules"]
        assert {**board.source, "rules": rules} != {"rules": [], **board_at(number).source}
        assert (notice["title"], board.rules[-1].explain(board)) == (bonus.title, bonus.text)


@pytest.mark.parametrize("number", sampled(range(2, 29), 2, 3, 4, 6, 8, 9, 11, 13, 14, 21, 24, 25))
def test_every_bonus_passes_check_and_starts(number, tmp_path):
    for winner in "good", "evil":
        assert_starts(checked(state_at(number, favoured=winner), tmp_path))


def mortals(number):
    heroes = {plan().new_profiles.get(c.profile_id, c.profile_id) for c in cast_of(number)}
    return sorted(heroes & set(plan().heroes) - {FRODO})


def cast_of(number):
    board = board_at(number)
    return board.roster.values() if followed(board) else ()


@pytest.mark.parametrize("number", sampled(NUMBERS, 2, 4, 5, 6, 8, 11, 14, 18, 19, 21, 27))
def test_a_board_passes_check_and_starts_with_everybody_but_frodo_dead(number, tmp_path):
    assert_starts(checked(state_at(number, *map(dead, mortals(number)), favoured="good"), tmp_path))


@pytest.mark.soak
@pytest.mark.parametrize("number", NUMBERS)
def test_and_with_any_one_dead_or_a_few(number, tmp_path):
    rng, heroes = Random(number), mortals(number)
    several = [each for size in (2, 3, 5) for each in combinations(heroes, size)]
    for lost in [*combinations(heroes, 1), *rng.sample(several, min(4, len(several)))]:
        state = state_at(number, *map(dead, lost), favoured=rng.choice(["good", "evil"]))
        assert_starts(checked(state, tmp_path))


def test_a_save_holds_the_board_as_it_was_played():
    match = catalogue.new_match(board_at(7, favoured="evil"), 1)

    board = catalogue.loads_match(saves.dumps(match)).game.scenario

    assert rule(board, "arrival")[0].roll == 5
    assert board.rules[-1].status(None) == "Aragorn returns only on a 5+"
    assert rule(catalogue.scenario("weathertop"), "arrival")[0].roll == 4


def test_a_change_that_finds_nothing_says_so():
    board = board_at(7)

    with pytest.raises(BadInput, match="needs one 'ferry' in Weathertop"):
        bonuses.apply(Change(rule="ferry", set={"crew": "good"}), dict(board.source), board, "A")


@pytest.mark.parametrize(
    ("number", "name", "key", "good", "evil"),
    [
        (5, "call-for-help", "roll", [4], [5]),
        (5, "sacrifice", "roll", [4], [3]),
        (7, "arrival", "roll", [3], [5]),
        (16, "drawing-nearer", "total", [9], [11]),
        (20, "sleeping", "ignores_first_six", [False], [True]),
        (23, "rallying", "roll", [3, 4], [4, 3]),
        (27, "disguise", "roll", [6], [5]),
        (26, "rerolls", "models", [("shagrat",)], [("gorbag",)]),
        (28, "power-of-the-ring", "exhaustion", [3], [2]),
    ],
)
def test_the_numbers_are_those_of_the_table(number, name, key, good, evil):
    for winner, values in ("good", good), ("evil", evil):
        rules = rule(board_at(number, favoured=winner), name)
        assert [getattr(each, key) for each in rules] == values


def test_the_starting_stores_are_those_of_the_table():
    assert starts(board_at(8, favoured="good"), "witch-king")[2] == 4
    assert starts(board_at(18, favoured="good"), "boromir")[:2] == (2, 3)
    assert starts(board_at(18, favoured="evil"), "boromir")[:2] == (1, 2)


@pytest.mark.parametrize(
    ("number", "winner", "model", "allowed", "too_far"),
    [
        (2, "good", "gildor", (45.2, 24), (44, 24)),
        (2, "evil", "frodo", (11, 28), (13, 28)),
        (3, "good", "frodo", (14.4, 28), (15, 28)),
        (11, "good", "gandalf", (21.2, 13), (19.5, 15)),
        (25, "good", "sam", (5.5, 23), (7, 23)),
    ],
)
def test_a_bonus_moves_where_a_model_may_start(number, winner, model, allowed, too_far):
    match = catalogue.new_match(board_at(number, favoured=winner), 1)
    while model not in match.decision["place"].suggested:
        match.answer(match.decision.suggestion)

    assert refusal(match, **{model: too_far}) and not refusal(match, **{model: allowed})


def test_evil_has_the_first_priority():
    assert deployed(catalogue.new_match(board_at(3, favoured="evil"), 1)).state.priority == "evil"


@pytest.mark.parametrize(("turn", "far"), [(1, 2), (2, 4)])
def test_half_move_on_the_first_turn(table, turn, far):
    table.turn = turn
    stage(table, 4, "evil")

    assert table.route(table.put("sam", (2, 12))).terms.left == far


@pytest.mark.parametrize("turn", [1, 2])
def test_no_move_on_the_first_turn(table, turn):
    table.turn = turn
    stage(table, 25, "evil")
    sam, frodo = table.put("sam", (2, 24)), table.put("frodo", (24, 20))

    table.route(frodo)

    assert table.offers("move", sam) == (turn == 2)


@pytest.mark.parametrize(("dice", "worn"), [([1, 1, 6, 6], False), ([1, 1, 1, 1], True)])
def test_frodo_takes_his_first_failed_test_against_the_lure_again(table, dice, worn):
    frodo = table.place("frodo-baggins", (12, 12))
    table.rule("lure-of-the-ring", model=frodo.id, second_chance=True)

    table.do("set-off", frodo, dice=dice)

    assert bool(frodo.has(WearingTheRing)) == worn


def test_but_not_his_second(table):
    table.turns = 2
    frodo = table.place("frodo-baggins", (12, 12))
    table.rule("lure-of-the-ring", model=frodo.id, second_chance=True)
    table.prepare(lambda battle: battle.note("lure-of-the-ring", True))

    assert table.do("set-off", frodo, dice=[1, 1]).battle[frodo.id].has(WearingTheRing)


@pytest.mark.parametrize(("again", "dice", "far"), [("yes", [6, 3], 7), ("no", [1], 5)])
def test_a_horses_distance_may_be_rolled_again(table, again, dice, far):
    rider = table.place("ringwraith", (12, 12), mount="horse")
    table.rule("rolled-move", models=rider.id, plus=4, mounts=True, reroll=True)

    table.do("set-off", rider, dice=dice, reroll=again)

    assert table.route(rider).terms.left == far and not rider.did("overridden")


def test_evil_seizes_priority_once_and_good_then_calls_no_heroic_move(table):
    table.turns = 3
    aragorn = table.place("aragorn-strider", (4, 4))
    table.place("wild-warg", (20, 20))
    table.rule("seize-priority", force="evil")

    table.play(GOOD_FIRST, until="seize-priority").do("yes")
    assert table.battle.state.priority == "evil"
    table.asked.clear()
    table.route(aragorn)
    assert f"heroic-move:{aragorn.id}" not in offered(table)
    table.play(GOOD_FIRST)

    assert "seize-priority" not in kinds(table) and f"heroic-move:{aragorn.id}" in offered(table)


@pytest.mark.parametrize(("turn", "breaks"), [(3, False), (4, True)])
def test_no_chasm_marker_comes_before_turn_five(table, turn, breaks):
    table.turn, table.turns = turn, 2
    stage(table, 13, "good")
    table.board["rules"] = [each for each in table.board["rules"] if each["rule"] != "pursuit"]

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


@pytest.mark.parametrize(("face", "wounds"), [(5, 1), (6, 2)])
def test_frodo_ignores_a_wound_on_a_six(table, face, wounds):
    frodo = table.place("frodo-baggins", (12, 12), might=0, fate=0)
    table.place("orc-warrior", touching=frodo)
    table.rule("hardy", models=frodo.id)

    table.fight([1, 6, 6, face])

    assert frodo.state.wounds == wounds
