import json
import os
import subprocess
import sys
import time
from random import Random

import pytest
from filelock import FileLock

from game.core.errors import BadFile, BadInput
from game.paths import ROOT
from game.tournament import export, pairing, registration, results, storage
from game.tournament.desk import Desk
from game.tournament.state import Player
from tests.tournament.events import entry, event_of, example

SCRIBBLER = """
import sys
from pathlib import Path
from game.tournament import registration
from game.tournament.desk import Desk
from game.tournament.state import Player

desk = Desk(Path(sys.argv[1]))
print("ready", flush=True)
sys.stdin.readline()
for n in range(int(sys.argv[3])):
    desk.do(registration.register, Player(name=f"{sys.argv[2]}{n}"))
    print(f"{sys.argv[2]}{n}", flush=True)
"""


@pytest.fixture
def desk(tmp_path):
    return Desk.create(tmp_path / "cup.json", pairing.pair(event_of("ABCD"), ["AB", "CD"], "x"))


def scribblers(desk, prefixes, count):
    """Processes that all start registering players at one moment."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    command = [sys.executable, "-c", SCRIBBLER, desk.path]
    started = [subprocess.Popen([*command, each, str(count)], **pipes) for each in prefixes]
    assert all(each.stdout.readline() == "ready\n" for each in started)
    for each in started:
        print(file=each.stdin, flush=True)
    return started


def names(desk):
    return {player.name for player in Desk(desk.path).event.players}


def test_a_copy_that_is_behind_keeps_the_other_copys_result(desk):
    other = Desk(desk.path)
    desk.do(results.enter, "A", entry(victory=3))
    other.do(results.enter, "C", entry(victory=2))
    assert (desk.refresh(), desk.refresh()) == (True, False)
    assert [table.slip.entries[0].victory for table in desk.event.tables()] == [3, 2]


def test_processes_that_write_at_once_lose_nothing(desk):
    done = [each.communicate(timeout=100)[0].split() for each in scribblers(desk, "xyz", 15)]
    assert [len(each) for each in done] == [15] * 3
    assert names(desk) == set("ABCD").union(*done)


def test_killing_the_program_loses_no_change_that_it_confirmed_and_leaves_no_lock(desk):
    rng, confirmed = Random(1), set()
    for process in scribblers(desk, "wxyz", 60):
        confirmed.add(process.stdout.readline().strip())
        time.sleep(rng.random() / 50)
        process.kill()
        confirmed.update(process.communicate()[0].split())
        assert confirmed <= names(desk)
    Desk(desk.path, patience=1).do(registration.drop, "A")


def test_a_refused_change_leaves_the_file_as_it_was(desk):
    before = desk.path.read_bytes()
    with pytest.raises(BadInput, match="called A already"):
        desk.do(registration.register, Player(name="E"), Player(name="a"))
    with pytest.raises(BadInput, match="nothing is changed"):
        desk.do(lambda event: event.but(players=()))
    assert (desk.path.read_bytes(), len(desk.event.players)) == (before, 4)


def test_a_full_disk_is_reported_and_changes_nothing(desk, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInput, match="No space left on device; nothing is changed"):
        desk.do(registration.drop, "A")
    assert not desk.event.player("A").dropped and not Desk(desk.path).event.player("A").dropped


def test_a_copy_that_holds_the_lock_too_long_is_reported(desk):
    with FileLock(desk.path.with_name(".cup.json.lock")), pytest.raises(BadInput, match="busy"):
        Desk(desk.path, patience=0.05).do(registration.drop, "A")


def test_a_link_leads_to_the_same_file(desk, tmp_path):
    (tmp_path / "link.json").symlink_to(desk.path)
    Desk(tmp_path / "link.json").do(registration.register, Player(name="E"))
    assert "E" in names(desk)


def test_a_new_event_never_replaces_a_file(desk):
    with pytest.raises(BadInput, match="is there already"):
        Desk.create(desk.path, example())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_opens(desk, encoding):
    desk.path.write_text(desk.path.read_text(), encoding=encoding, newline="\r\n")
    assert Desk(desk.path).event == desk.event


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "empty"),
        (lambda text: text[:900], "cut off"),
        (lambda text: "[" * 100_000, "too deeply nested"),
        (lambda text: '{"format": "ringbearer-save"}', "not a tournament"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer Ringbearer"),
        (lambda text: text.replace('"name": "Anna"', '"name": "Ann"'), "Anna plays in round 1"),
        (lambda text: text.replace('"malus": 1', '"malus": -1'), "'malus' should be at least 0"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(spoil, cause):
    with pytest.raises(BadFile, match=rf"cup\.json:\d+: .*{cause}"):
        storage.loads(spoil(storage.dumps(example())), "cup.json")


def places_in(value):
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in children:
        yield value, key
        if isinstance(child, dict | list):
            yield from places_in(child)


def test_a_file_with_any_value_changed_is_refused_or_works():
    rng, text, outcomes = Random(1), storage.dumps(example(2)), set()
    junk = [None, True, -1, 0, 1, 4, 10**30, 1.5, float("nan"), "", "Anna", "ring", [], {}, [None]]
    for _ in range(400):
        record = json.loads(text)
        parent, key = rng.choice([*places_in(record)])
        if rng.random() < 0.2:
            del parent[key]
        else:
            parent[key] = rng.choice(junk)
        try:
            event = storage.loads(json.dumps(record), "cup.json")
            outcomes.add(all(make(event) for make, _ in export.KINDS.values()))
            pairing.pair(event)
        except BadInput:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}
