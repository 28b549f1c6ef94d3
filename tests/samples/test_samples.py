"""Files that earlier releases wrote. They are never edited: a new format adds new samples."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from random import Random

from pydantic import TypeAdapter

from game import catalogue
from game.ai.players import make_player
from game.battle import game as battle_game
from game.battle.report import report
from game.battle.rule import RULES
from game.battle.state import BattleState
from game.core import saves
from game.core.match import Seat
from game.ui.settings import Settings

HERE = Path(__file__).parent
BOARD, SAVE, SETTINGS = HERE / "board-1.yaml", HERE / "save-1.json", HERE / "settings-1.json"


def holds(now, then):
    """Whether every value of an old record is in a new one, which may have gained keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def play_to_turn(match, turn):
    rng = Random(1)
    while match.decision and match.game.state.turn < turn:
        match.answer(match.decision.sample(rng))
    return match.game.state.turn == turn or match.result is not None


def test_the_first_board_opens_whole():
    board = catalogue.scenario(BOARD)
    hob, king = board.cast["hob"], board.cast["king"]

    assert (board.title, board.heading.size, board.turn_limit) == (
        "The Ford of Éothen",
        (14, 10),
        6,
    )
    assert list(board.cast) == ["frodo", "hob", "ranger", "king", "orc-1", "orc-2"]
    assert board.seats == ("good", "evil") and board.forces["good"].name == "Travellers"
    assert [rule.name for rule in hob.rules] == ["sword", "bow", "flaming-brand"]
    assert hob.rules[1].range == 18 and hob.rules[2].throwable
    assert (king.name, king.profile.might, king.profile.will) == ("the Old King", 2, 10)
    assert board.rules[0].label == "Help at hand" and board.rules[3].crew == ("frodo", "hob")
    assert [len(part) for part in (board.rules, board.deployment, board.victory)] == [7, 4, 4]
    assert [piece.kind for piece in board.terrain.pieces] == [
        *("deep-water", "raft", "rock", "hedge", "wall", "rubble")
    ]
    assert board.terrain["river"].polygon.bounds == (9, 0, 12, 10)
    assert (board.terrain["hedge-4"].height, board.terrain["hedge-4"].in_the_way) == (0.8, 4)
    assert board.forces["hunters"].goals[1].hold.geometry().area == 30
    assert (board.look.light, board.look.captions[0].note) == ("dusk", "Deep water")


def test_novices_play_the_first_board_to_a_result():
    match = catalogue.new_match(BOARD, 1, dict.fromkeys(("good", "evil"), Seat("novice")))
    players = {seat: make_player("novice", 1, seat) for seat in match.seats}

    while decision := match.decision:
        match.answer(players[decision.seat].answer(match.game.view(decision.seat), decision))

    assert match.result.reason in [way.reason for way in match.game.scenario.victory]


def test_the_first_save_opens_whole_and_plays_on():
    written, match = json.loads(SAVE.read_bytes()), catalogue.load_match(SAVE)
    again, logged = json.loads(saves.dumps(match)), written["log_length"]

    assert holds(again["checkpoint"], written["checkpoint"])
    assert holds(again["setup"], written["setup"])
    assert holds(again["events"][:logged], written["events"][:logged])
    assert match.seats == {"good": Seat("human", "Éowyn"), "evil": Seat("novice")}
    assert match.decision.prompt.startswith("Hob") and match.decision.kind == "back-away"
    assert [event["dice"] for event in match.game.events if event.kind == "dice"] == [
        event["dice"] for event in written["events"] if event["kind"] == "dice"
    ]
    assert play_to_turn(match, 3) and "The Ford of Éothen" in report(match, details=True)


def test_the_first_save_loads_when_the_state_gains_a_field(monkeypatch):
    @dataclass
    class LaterState(BattleState):
        weather: str = "fair"

    monkeypatch.setattr(battle_game, "_records", lambda: TypeAdapter(LaterState))

    match = catalogue.load_match(SAVE)

    assert match.game.state.weather == "fair" and play_to_turn(match, 2)


def test_the_first_save_loads_when_rules_gain_a_parameter(monkeypatch):
    for name in ("arrival", "bow", "heroic-strength"):  # a board's, a profile's and an effect

        class Later(RULES[name]):
            patience: int = 7

        monkeypatch.setitem(RULES, name, Later)

    match = catalogue.load_match(SAVE)

    board, [effect] = match.game.scenario, match.game.state.effects
    assert {
        rule.patience for rule in (board.rules[0], board.cast["hob"].rules[1], effect.rule)
    } == {7}
    assert play_to_turn(match, 2)


def test_a_save_from_before_a_model_or_a_piece_had_some_field_loads():
    record = json.loads(SAVE.read_bytes())
    for model in record["checkpoint"]["models"].values():
        del model["facing"], model["host"], model["special_strike"]
    for piece in record["checkpoint"]["terrain"]["pieces"][:4]:
        del piece["tags"]
    del record["checkpoint"]["effects"][0]["source"], record["checkpoint"]["reveals"]

    older = catalogue.loads_match(json.dumps({**record, "checksum": saves.checksum(record)}))

    assert older.game.state == catalogue.load_match(SAVE).game.state


def test_the_first_settings_open_whole(home):
    shutil.copy(SETTINGS, home / "settings.json")
    written = json.loads(SETTINGS.read_bytes())
    del written["format"]

    assert holds(vars(Settings.load()), written)
