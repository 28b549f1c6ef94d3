"""The real program in a real window, worked by a real pointer. Run it under `xvfb-run`."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.ui import launch
from tests.ui.driver import Driver

pytestmark = pytest.mark.window

ROOT = Path(__file__).parent.parent
SIZE = (1280, 720)


def xdotool(*words):
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=True).stdout


def until(condition, action, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "the window did not respond"
        action()
        time.sleep(1)


def places_of_the_buttons(monkeypatch, folder):
    """From a rehearsal without a window, in another player's folder."""
    monkeypatch.setenv("RINGBEARER_HOME", str(folder))
    user = Driver(launch.new_app(SIZE, headless=True))
    begin = user.locate("Begin the battle")
    user.click(begin)
    user.settle()
    accept = user.locate("Accept")
    user.app.close()
    return begin, accept


def test_a_battle_is_begun_and_deployed_with_the_mouse(home, monkeypatch, tmp_path):
    real = {key: value for key, value in os.environ.items() if not key.startswith("SDL_")}
    (home / "settings.json").write_text("{}")  # a newcomer would be offered the guided battle
    begin, accept = places_of_the_buttons(monkeypatch, tmp_path)

    def placed():
        saves = [json.loads(path.read_text()) for path in home.glob("saves/*.json")]
        return [event for save in saves for event in save["events"] if event["kind"] == "priority"]

    def click(*points):
        for x, y in points:
            xdotool("mousemove", "--window", window, x, y, "sleep", 0.1, "click", 1, "sleep", 0.4)

    command = [sys.executable, "main.py"]
    with subprocess.Popen(command, cwd=ROOT, env=real, stderr=subprocess.PIPE, text=True) as game:
        try:
            # The first window to be seen must be the one that stays.
            window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid).split()[0]
            xdotool("windowsize", "--sync", window, *SIZE, "windowmove", window, 0, 0)
            until(placed, lambda: click(begin, accept))
        finally:
            game.send_signal(signal.SIGTERM)  # SDL turns this into closing the window
            messages = game.communicate(timeout=30)[1]

    assert game.returncode == 0 and "Traceback" not in messages
    assert not list(home.glob("logs/*"))


@pytest.mark.parametrize("way_out", ["the chord", "SIGTERM"])
def test_only_its_operator_closes_the_kiosk(home, way_out):
    real = {key: value for key, value in os.environ.items() if not key.startswith("SDL_")}
    command = [sys.executable, "main.py", "kiosk"]
    with subprocess.Popen(command, cwd=ROOT, env=real, stderr=subprocess.PIPE, text=True) as kiosk:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--pid", kiosk.pid).split()[0]
            xdotool("windowfocus", "--sync", window)
            until(lambda: list(home.glob("cache/*.zip")), lambda: None)
            xdotool("key", "Escape", "Escape", "ctrl+q", "alt+F4", "F11", "sleep", 2)
            assert kiosk.poll() is None
            if way_out == "SIGTERM":
                kiosk.terminate()
            else:
                xdotool("key", "ctrl+shift+q")
            messages = kiosk.communicate(timeout=30)[1]
        finally:
            kiosk.kill()

    assert kiosk.returncode == 0 and "Traceback" not in messages
    assert [path.name for path in home.iterdir()] == ["cache"]
