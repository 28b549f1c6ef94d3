import json
import subprocess
import sys

from game.core import saves
from game.paths import ROOT

WATCH_THE_END = """
import sys
import pygame
from game.battle import turn
from game.cli import main
from game.ui import launch
from game.ui.app import App
from game.ui.paint import picture

def no_process(*_):
    raise OSError

def watch(app):
    for key in (pygame.K_END, pygame.K_LEFT, pygame.K_LEFT, pygame.K_SPACE):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0, unicode=""))
        app.step()
    while app.busy:
        app.step(1)
    print(*app.texts(), sep="\\n")

App.run, picture.Refiner, turn.perform = watch, no_process, None  # so no rule can be run
launch.has_display = lambda: True
sys.exit(main(["replay", sys.argv[1]]))
"""


def test_a_replay_reaches_the_same_ending_in_a_fresh_process(recorded, coarse_boards, home):
    played, save = recorded
    before = save.read_bytes()
    command = [sys.executable, "-X", "utf8", "-c", WATCH_THE_END, save]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=ROOT, timeout=120)
    assert ran.returncode == 0, ran.stderr
    seen = ran.stdout.splitlines()
    assert f"Novice ({played['winner'].title()}) wins: {played['reason']}." in seen
    assert f"Turn {played['turns']}" in seen
    assert save.read_bytes() == before
    assert not (home / "saves").exists()


def test_without_a_display_it_says_so(run, save, monkeypatch):
    monkeypatch.setattr("game.ui.launch.has_display", lambda: False)
    assert "no display" in run("replay", save).refusal


def test_a_bad_save_is_refused_before_any_window_opens(run, save, brawl, tmp_path):
    assert "missing.json" in run("replay", tmp_path / "missing.json").refusal
    assert "not a saved game" in run("replay", brawl).refusal
    record, changed = saves.read(save), tmp_path / "changed.json"
    next(event for event in record["events"] if event["kind"] == "moved")["model"] = "nobody"
    changed.write_text(json.dumps(record))
    assert "changed since it was saved" in run("replay", changed).refusal
    changed.write_text(json.dumps(record | {"checksum": saves.checksum(record)}))
    assert "'nobody' is missing or unknown" in run("replay", changed).refusal
