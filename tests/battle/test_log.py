"""The JSON log, read as an outside program would read it: from its lines alone."""

import json
from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from math import dist
from random import Random

import pytest

from game import catalogue
from game.ai.players import make_player
from tests.sampling import sampled
from tests.test_random_play import CROWDED, board, eager_answer, is_large

MAN, ORC = "warrior-of-rohan", "orc-warrior"
GAMES = [*catalogue.battle_ids(), CROWDED]
QUICK = ("buckleberry-ferry", "flight-to-the-ford", "balins-tomb", CROWDED)
PHASES = ["deploy", "priority", "move", "shoot", "fight", "end"]
SIZE = int | float | list
FIELDS = {
    "placed": {"model": str, "profile": str, "force": str, "at": list, "base_mm": SIZE},
    "moved": {"model": str, "path": list, "cause": str},
    "removed": {"model": str, "cause": str},
    "priority": {"force": str},
    "duel": {"models": list, "supports": list, "winner": str, "apart": bool},
    "strike": {
        "attacker": str,
        "target": str,
        "strength": int,
        "defence": int,
        "needs": str,
        "dice": list,
        "wounded": bool,
    },
}
NEEDS = ["3", "4", "4", "5", "5", "6", "6", "6/4", "6/5", "6/6", "-"]  # from Strength − 2 upwards


def lines_of(game):
    return [json.loads(event.as_json) for event in game.events]


@cache
def played(game_id):
    """The log of a game, and where the models really stood each time that it stopped to ask."""
    match = catalogue.new_match(board(game_id), 1)
    game, novice, rng, truth = match.game, make_player("novice", 1, "both"), Random(1), {}
    while True:
        truth[len(game.events)] = {model.id: list(model.at) for model in game.battle.models}
        if not (decision := game.decision) or game.state.turn > (2 if is_large(game_id) else 12):
            return lines_of(game), truth
        if game_id == CROWDED:
            match.answer(eager_answer(decision, rng))
        else:
            match.answer(novice.answer(game.view(decision.seat), decision))


def with_positions(log):
    """Each line, and where everybody stands once it has happened."""
    at = {}
    for line in log:
        if line["kind"] == "placed":
            at[line["model"]] = line["at"]
        elif line["kind"] == "moved":
            assert line["path"][0] == at[line["model"]]
            at[line["model"]] = line["path"][-1]
        elif line["kind"] == "removed":
            at.pop(line["model"], None)  # a Passenger is off the table already
        yield line, at


def with_gaps(log, across=min):
    """Each line, who is on the ground, and a measure of the gap between two bases.

    A long base counts as a disc, as wide as `across` makes of its width and its length.
    """
    widths, crews = {}, {}
    for line, at in with_positions(log):
        if line["kind"] == "placed":
            size = line["base_mm"]
            widths[line["model"]] = across(size) if isinstance(size, list) else size
            crews[line["model"]] = line.get("on")
        below = [model for model in at if not crews[model]]
        yield line, below, lambda a, b, at=at: dist(at[a], at[b]) - (widths[a] + widths[b]) / 50.8


@pytest.fixture(params=sampled(GAMES, *QUICK))
def game_id(request):
    return request.param


@pytest.fixture
def log(game_id):
    return played(game_id)[0]


def test_each_kind_has_its_fields(log):
    for line in log:
        promised = {"turn": int, "phase": str, "kind": str, **FIELDS.get(line["kind"], {})}
        assert all(isinstance(line[name], kind) for name, kind in promised.items()), line
    assert {"placed", "moved", "priority"} <= {line["kind"] for line in log}


def test_the_games_above_have_every_kind_between_them():
    assert set(FIELDS) <= {line["kind"] for game_id in QUICK for line in played(game_id)[0]}


def test_time_runs_forward_and_every_turn_has_one_priority(log):
    clock = [(line["turn"], PHASES.index(line["phase"])) for line in log]
    priorities = [line["turn"] for line in log if line["kind"] == "priority"]

    assert clock == sorted(clock)
    is_yet_to_roll = (log[-1]["phase"], log[-1]["kind"]) == ("priority", "phase")  # it asks first
    assert priorities == list(range(1, log[-1]["turn"] + 1 - is_yet_to_roll))


def test_three_kinds_tell_every_change_of_position(game_id):
    log, truth = played(game_id)

    told = {number: dict(at) for number, (_, at) in enumerate(with_positions(log), 1)}

    assert all(told.get(number, {}) == at for number, at in truth.items())


def test_a_models_own_moves_stay_within_their_allowance(log):
    gone = Counter()
    for line in log:
        if line["kind"] == "moved" and line["cause"] == "move":
            move = line["turn"], line["phase"], line["model"]
            gone[move] += sum(dist(a, b) for a, b in pairwise(line["path"]))
            assert gone[move] <= line["allowance"] + 0.02, line
    assert gone


def test_no_bases_overlap_once_a_move_is_done(log):
    for (line, at, gap), following in zip(with_gaps(log), log[1:], strict=False):
        unfinished = following.get("cause") in ("carried", "displaced")
        if line["kind"] in ("placed", "moved") and not unfinished and line.get("over") is None:
            assert all(gap(*pair) > -0.006 for pair in combinations(at, 2)), line


def test_duellists_touch_unless_apart_and_only_winners_strike(game_id, log):
    forces = {line["model"]: line["force"] for line in log if line["kind"] == "placed"}
    parts = {  # a mount or a Passenger is struck as part of its rider's base
        each.id for each in board(game_id).cast.values() if each.rider or each.passenger_of
    }
    for line, _, gap in with_gaps(log, across=max):
        if line["kind"] == "duel":
            duel = line
            for one in line["models"]:
                foes = [other for other in line["models"] if forces[other] != forces[one]]
                assert line["apart"] or min(gap(one, foe) for foe in foes) <= 0.006
        elif line["kind"] == "strike":
            assert line["attacker"] in (*duel["models"], *duel["supports"])
            assert line["target"] in (*duel["models"], *parts)
            assert forces[line["attacker"]] == duel["winner"] != forces.get(line["target"])
            assert line["needs"] == NEEDS[min(max(line["defence"] - line["strength"] + 2, 0), 10)]


def test_a_fight_is_told_as_duel_back_away_strike_and_removal(table):
    man = table.place(MAN, strength=3)
    orc = table.place(ORC, touching=man, defence=8)

    table.fight([6, 1, 6, 4])

    fight = [line for line in lines_of(table.game) if line["phase"] == "fight"]
    told = [
        [line[name] for name in FIELDS[line["kind"]]] for line in fight if line["kind"] in FIELDS
    ]
    assert told == [
        [[man.id, orc.id], [], "good", False],
        [orc.id, [[12.984, 12], [13.984, 12]], "back-away"],
        [man.id, orc.id, 3, 8, "6/4", [6, 4], True],
        [orc.id, "slain"],
    ]


def test_a_strike_gives_the_charts_entry_even_if_a_rule_makes_it_easier(table):
    king = table.place("aragorn-king-elessar")
    table.place(ORC, touching=king, defence=8, wounds=9)

    table.fight([6, 6, 6, 1, 4, 4, 4])

    strike = table.events("strike")[0]
    assert (strike["needs"], strike["dice"], strike["wounded"]) == ("6", [4], True)


def test_a_duel_over_a_wall_is_apart(table):
    table.terrain("wall", rect=[10, 0, 10.5, 24])
    man, orc = table.place(MAN, (8, 12)), table.place(ORC, (11, 12))

    table.charge(man, orc).fight([1, 6, 1])

    assert table.events("duel")[0]["apart"] is True


def test_a_long_base_is_placed_with_its_width_and_length(table):
    table.place(MAN, base_mm=50, base_length_mm=150)

    assert table.events("placed")[0]["base_mm"] == [50, 150]
