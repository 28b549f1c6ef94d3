"""A game survives being saved: at any moment, on a failing disk, and through later changes."""

import errno
import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

import pytest

from game import catalogue
from game.battle import profiles
from game.battle.report import report
from game.battle.route import Route
from game.battle.rule import RULES
from game.battle.rules.arrival import Arrival
from game.battle.story import tell
from game.core import saves
from game.core.errors import BadFile
from game.core.match import Seat
from game.core.saves import dumps
from game.core.words import listed
from tests.loading.boards import SAMPLE
from tests.loading.damage import damaged, places

ROOT = Path(__file__).parents[2]
USUAL_KINDS = {
    *("deploy", "arrive", "declare", "move", "cast", "resist", "shoot"),
    *("fight-order", "might", "back-away", "fate"),
}


@cache
def board():
    return catalogue.scenario(SAMPLE)


def warlike(decision, rng):
    """A random answer that Charges when it can, so that a short game has its Fights."""
    for route in [offer for offer in decision.offers if isinstance(offer, Route)][:2]:
        enemies = sorted(route.model.enemies, key=route.model.gap)
        if enemies and rng.random() < 0.6 and (plan := route.charge(enemies[0])):
            return route.answer(plan.path)
    return decision.sample(rng)


def log_of(match):
    return [event.as_json for event in match.game.events]


def moment(match):
    asked = match.decision
    question = asked and (asked.seat, asked.kind, asked.prompt, [o.id for o in asked.offers])
    return match.game.state.copy(), log_of(match), question, match.seats


def resume_at_each_kind(seed, kinds):
    """Plays a game. At each new kind of decision, a reloaded copy must go on just as it does."""
    match, rng = catalogue.new_match(board(), seed, {"good": Seat(name="Éowyn 🐎")}), Random(seed)
    while decision := match.decision:
        answer, copy = warlike(decision, rng), None
        if decision.kind not in kinds and not decision.forced:
            kinds.add(decision.kind)
            copy = catalogue.loads_match(dumps(match))
            assert moment(copy) == moment(match)
        match.answer(answer)
        if copy:
            copy.answer(answer)
            while copy.game.mark != match.game.mark:  # one may wait, for the sake of undo
                assert match.decision.forced
                match.answer(match.decision.forced)
            assert moment(copy) == moment(match)
    assert moment(catalogue.loads_match(dumps(match))) == moment(match)


@cache
def mid_fight():
    """A save with a Duel's dice on the table, and answers given since its checkpoint."""
    for seed in range(50):
        match, rng = catalogue.new_match(board(), seed), Random(seed)
        while decision := match.decision:
            if decision.kind == "back-away" and match.game.mark.answers and not decision.forced:
                return dumps(match)
            match.answer(warlike(decision, rng))
    raise AssertionError("nobody fought")


def resealed(record):
    """As a release with other rules would have written it."""
    return json.dumps({**record, "checksum": saves.checksum(record)})


def play_on(match, answers, seed=0):
    rng = Random(seed)
    for _ in range(answers):
        if match.decision:
            match.answer(match.decision.sample(rng))
    return match


# Resuming


def test_a_game_resumes_at_every_kind_of_decision_with_the_same_dice():
    kinds = set()
    for seed in range(30):
        if not kinds >= USUAL_KINDS:
            resume_at_each_kind(seed, kinds)

    assert kinds >= USUAL_KINDS


@pytest.mark.long
def test_a_game_resumes_at_the_rare_kinds_too():
    met = set()
    for seed in range(100):
        resume_at_each_kind(seed, kinds := set())
        met |= kinds

    assert met >= USUAL_KINDS | {"compel", "courage", "guide", "once-a-game", "strike"}


def test_reloading_again_and_again_changes_nothing():
    text = mid_fight()

    assert dumps(catalogue.loads_match(dumps(catalogue.loads_match(text)))) == text


def test_a_game_conceded_in_mid_fight_stays_conceded():
    match = catalogue.loads_match(mid_fight())
    match.concede("evil")

    again = catalogue.loads_match(dumps(match))

    assert again.result.winner == "good" and moment(again) == moment(match)


FINISH = """
import sys
from random import Random
from game import catalogue
from game.core.saves import dumps
match, rng = catalogue.load_match(sys.argv[1]), Random(0)
while match.decision:
    match.answer(match.decision.sample(rng))
print(dumps(match), end="")
"""


def test_the_same_answers_reach_the_same_ending_in_a_fresh_process(tmp_path):
    (tmp_path / "game.json").write_text(mid_fight())
    here = play_on(catalogue.loads_match(mid_fight()), answers=10_000)

    there = subprocess.check_output(
        [sys.executable, "-c", FINISH, tmp_path / "game.json"],
        cwd=ROOT,
        env={**os.environ, "PYTHONHASHSEED": "1937"},
        text=True,
    )

    assert here.result and there == dumps(here)


# The disk

STALL_WHILE_SAVING = """
import os, pathlib, sys
from game.core.files import write_atomically
def stall(*_):
    print("saving", flush=True)
    sys.stdin.read()
setattr({"fsync": os, "replace": pathlib.Path}[sys.argv[2]], sys.argv[2], stall)
write_atomically(pathlib.Path(sys.argv[1]), b'{"format": "ringbearer-save", "half": ')
"""


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_being_killed_while_saving_leaves_a_file_that_loads(tmp_path, step):
    path, match = tmp_path / "game.json", catalogue.loads_match(mid_fight())
    catalogue.save_match(match, path)
    command = [sys.executable, "-c", STALL_WHILE_SAVING, path, step]

    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as saver:
        assert saver.stdout.readline().strip() == b"saving"
        saver.kill()

    assert moment(catalogue.load_match(path)) == moment(match)
    assert [each for each in tmp_path.iterdir() if not each.name.startswith(".")] == [path]


@pytest.mark.parametrize(
    ("owner", "step", "code"),
    [(Path, "open", errno.EROFS), (os, "fsync", errno.ENOSPC), (Path, "replace", errno.EACCES)],
)
def test_a_refusing_disk_is_reported_and_play_goes_on(tmp_path, monkeypatch, owner, step, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    path, match = tmp_path / "game.json", catalogue.loads_match(mid_fight())
    catalogue.save_match(match, path)
    with monkeypatch.context() as patch, pytest.raises(OSError, match=os.strerror(code)):
        patch.setattr(owner, step, refuse)
        catalogue.save_match(play_on(match, 1), path)

    assert path.read_text() == mid_fight() and list(tmp_path.iterdir()) == [path]
    catalogue.save_match(play_on(match, 3), path)
    assert log_of(catalogue.load_match(path))[: len(match.game.events)] == log_of(match)


# Files that are not good saves


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: b"", "is empty"),
        (lambda good: b" \r\n", "is empty"),
        (lambda good: good[:40], "cut off"),
        (lambda good: good[: len(good) // 2], "cut off"),
        (lambda good: good[:-3], "cut off"),
        (lambda good: good + good, "cut off or damaged"),
        (lambda good: good[:999] + bytes(len(good) - 999), "binary"),
        (lambda good: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (lambda good: b"Buy mushrooms", "not a saved game"),
        (lambda good: b'{"name": "left-pad"}', "not a saved game"),
        (lambda good: b"[1, 2]", "not a saved game"),
        (lambda good: b"[" * 100_000, "not a saved game"),
        (lambda good: b"9" * 100_000, "not a saved game"),
        (lambda good: good.replace(b'"version": 1', b'"version": 2', 1), "newer Ringbearer"),
        (lambda good: good.replace(b'"rolled": ', b'"rolled": 1', 1), "has been changed"),
        (lambda good: resealed({**json.loads(good), "game": "chess"}).encode(), "'chess'"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, spoil, cause):
    (tmp_path / "game.json").write_bytes(spoil(mid_fight().encode()))

    with pytest.raises(BadFile, match=rf"game\.json(:\d+)?: .*{cause}"):
        catalogue.load_match(tmp_path / "game.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_laid_out_afresh_loads(tmp_path, encoding):
    text = json.dumps(json.loads(mid_fight()), indent=2, ensure_ascii=False)
    (tmp_path / "game.txt").write_bytes(text.replace("\n", "\r\n").encode(encoding))

    assert catalogue.is_save(tmp_path / "game.txt")
    assert dumps(catalogue.load_match(tmp_path / "game.txt")) == mid_fight()


@pytest.mark.parametrize("field", [*json.loads(dumps(catalogue.new_match(board(), 1)))])
def test_damage_to_any_field_is_refused_at_once(field):
    good, rng = json.loads(mid_fight()), Random(field)
    among = [where for where in places(good) if where[0] == field]
    for _ in range(8):
        record, what = damaged(good, rng, among)
        if json.dumps(record) != json.dumps(good):
            with pytest.raises(BadFile, match=r"^save:1: .*(damaged|not a saved|newer)") as refusal:
                catalogue.loads_match(json.dumps(record))
            assert "\n" not in str(refusal.value), what


def test_a_bug_in_opening_a_sound_save_is_not_passed_off_as_damage():
    record = json.loads(mid_fight())

    def faulty(setup, checkpoint, events, name):
        return listed(None)

    told = r"damaged, or else Ringbearer has a bug \(TypeError in game.core.words, line \d+\)$"
    with pytest.raises(BadFile, match=told) as refusal:
        saves.restore(record, "save", {record["game"]: faulty})
    assert isinstance(refusal.value.__cause__, TypeError)


# Later changes


def test_a_save_outlives_its_board_file(tmp_path):
    path = tmp_path / "ford.yaml"
    path.write_bytes(SAMPLE.read_bytes())
    match = play_on(catalogue.new_match(path, seed=1), 6)
    text = dumps(match)
    path.write_text("title: Something else")

    again = catalogue.loads_match(text)

    assert again.game.scenario.cast == match.game.scenario.cast
    assert again.game.scenario.rules == match.game.scenario.rules


def test_a_save_keeps_its_profiles_as_they_were(monkeypatch):
    text, library = mid_fight(), profiles.library()
    monkeypatch.setitem(library, "frodo-baggins", {**library["frodo-baggins"], "fight": 9})
    monkeypatch.delitem(library, "witch-king")  # which the board's own profile is like

    cast = catalogue.loads_match(text).game.scenario.cast

    assert cast["frodo"].profile.fight == 3 and cast["king"].profile.will == 10


def test_a_save_loads_after_a_rule_has_grown_stricter(monkeypatch):
    text = mid_fight()
    monkeypatch.setattr(Arrival, "fault", lambda *_: "no board may use this now")

    assert dumps(catalogue.loads_match(text)) == text


def test_answers_that_no_longer_apply_give_way_to_the_checkpoint():
    record = json.loads(mid_fight())
    at_checkpoint = catalogue.loads_match(resealed({**record, "answers": []}))
    record["answers"].append(["an-offer-since-withdrawn", None])

    match = catalogue.loads_match(resealed(record))

    assert moment(match) == moment(at_checkpoint)
    assert play_on(match, 20).game.state.dice.rolled > record["checkpoint"]["dice"]["rolled"]


def test_answers_left_over_from_a_shorter_action_are_not_given_to_the_next():
    match = catalogue.new_match(board(), seed=1)
    record, before = json.loads(dumps(match)), moment(match)
    for _ in range(2):  # two steps of the deployment, each an action of its own
        match.answer(match.decision.suggestion)
    record["answers"] = [[answer.offer, answer.value] for answer in match.answers]

    assert moment(catalogue.loads_match(resealed(record))) == before


def test_a_save_that_needs_a_rule_we_lack_names_it(monkeypatch):
    text = mid_fight()
    monkeypatch.delitem(RULES, "fear-of-water")

    with pytest.raises(BadFile, match="unknown rule 'fear-of-water'"):
        catalogue.loads_match(text)


@pytest.mark.parametrize(
    ("key", "entry", "cause"),
    [
        ("effects", {"name": "petrified", "on": "frodo", "until": "game"}, "petrified"),
        ("effects", {"name": "drained", "on": "frodo", "until": "game"}, "amount"),
        ("effects", {"name": "stab", "on": "frodo", "until": "teatime"}, "until"),
        ("agenda", {"name": "second-breakfast"}, "second-breakfast"),
    ],
)
def test_a_state_that_this_release_cannot_play_is_refused_at_once(key, entry, cause):
    record = json.loads(mid_fight())
    record["checkpoint"][key].append(entry)

    with pytest.raises(BadFile, match=cause):
        catalogue.loads_match(resealed(record))


def test_a_reloaded_game_tells_the_same_story():
    match = play_on(catalogue.loads_match(mid_fight()), 40)

    again = catalogue.loads_match(dumps(match))

    assert report(again, details=True) == report(match, details=True)
    assert tell(board(), again.game.events) == tell(board(), match.game.events)
